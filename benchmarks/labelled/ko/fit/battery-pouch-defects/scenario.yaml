id: battery-pouch-defects
company: 누리온셀텍
persona: 품질보증팀장
language: ko
question: "파우치 셀 불량이 늘어난 원인과 손실은 무엇이고, 어떤 조치가 진행되고 있습니까?"
insights:
  - id: scrap-loss
    text: "누리온셀텍은 2026년 4분기에 불량 셀 폐기로 3억 2,000만 원의 손실을 입었다."
    source: xlsx
  - id: film-reject-rate
    text: "다솔필름이 2026년 11월에 납품한 파우치 필름의 26.8%가 수입검사에서 불합격했다."
    source: xlsx
  - id: line-stoppage
    text: "오창 2라인은 2026년 12월에 실링 불량으로 48시간 동안 가동을 멈췄다."
    source: pptx
  - id: audit-date
    text: "고객사 한르모터스의 품질 실사는 2027년 4월 30일에 열린다."
    source: email
  - id: leak-cause
    text: "전해액 누액의 주된 원인은 다솔필름이 사전 통보 없이 접착제를 바꾼 것이다."
    source: docx
  - id: task-force-lead
    text: "불량 개선 전담반은 공정기술팀의 서문하 수석이 총괄한다."
    source: wiki
distractors:
  - id: draft-scrap-loss
    text: "집계 오류로 철회된 결산 초안은 2026년 4분기 불량 셀 폐기 손실을 1억 1,000만 원으로 적었다."
    mimics: scrap-loss
    source: email
  - id: dason-reject-rate
    text: "다솔필름과 무관한 별개 업체인 다손필름은 2026년 11월 납품분의 수입검사 불합격률이 4.1%였다."
    mimics: film-reject-rate
    source: xlsx
  - id: last-year-stoppage
    text: "1년 전인 2025년 12월에 오창 2라인이 실링 불량으로 멈춘 시간은 7시간이었다."
    mimics: line-stoppage
    source: pdf
  - id: old-audit-date
    text: "새 일정표로 대체된 구 일정표에는 한르모터스의 품질 실사일이 2027년 2월 16일로 되어 있었다."
    mimics: audit-date
    source: wiki
  - id: humidity-rumour
    text: "야간조가 드라이룸 제습기를 꺼 두어 전해액 누액이 생겼다는 확인되지 않은 소문이 현장에 돌고 있다."
    mimics: leak-cause
    source: chat
  - id: futsal-win
    text: "누리온셀텍 풋살 동호회는 2026년 가을 산업단지 대회에서 우승했다."
    source: web
