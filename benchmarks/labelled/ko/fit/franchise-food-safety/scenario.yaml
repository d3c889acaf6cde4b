id: franchise-food-safety
company: 소담골김밥
persona: 가맹사업본부장
language: ko
question: "가맹점 식중독 사고의 원인과 영향은 무엇이며, 본사는 어떤 조치를 해야 하는가?"
insights:
  - id: settlement-total
    text: "소담골김밥은 2026년 6월 식중독 사고 피해자에게 합의금으로 총 2억 8,600만 원을 지급했다."
    source: xlsx
  - id: audit-fail-rate
    text: "2026년 3분기 위생 점검에서 소담골김밥 가맹점의 12.5%가 부적합 판정을 받았다."
    source: pptx
  - id: patient-count
    text: "2026년 6월 소담골김밥 식중독 사고의 환자는 147명이었다."
    source: pdf
  - id: training-deadline
    text: "모든 가맹점주는 2026년 12월 15일까지 위생 재교육을 이수해야 한다."
    source: email
  - id: outbreak-cause
    text: "2026년 6월 식중독 사고는 달걀지단을 냉장하지 않고 상온에서 운송한 탓에 발생했다."
    source: pdf
  - id: carrier-decision
    text: "경영회의는 식자재 배송 업체 누리길물류와의 계약을 해지하기로 결정했다."
    source: docx
distractors:
  - id: draft-settlement
    text: "철회된 보상안 초안에는 2026년 6월 식중독 사고의 합의금 총액이 9,000만 원으로 적혀 있었다."
    mimics: settlement-total
    source: docx
  - id: earlier-fail-rate
    text: "2025년 3분기 위생 점검에서는 소담골김밥 가맹점의 4.2%가 부적합 판정을 받았다."
    mimics: audit-fail-rate
    source: xlsx
  - id: lookalike-patients
    text: "소담골김밥과 무관한 브랜드인 소담뜰김밥에서는 2026년 6월 식중독 환자 31명이 나왔다."
    mimics: patient-count
    source: web
  - id: old-training-deadline
    text: "새 공문으로 대체된 이전 공문은 가맹점주 위생 재교육 기한을 2027년 1월 29일로 안내했다."
    mimics: training-deadline
    source: wiki
  - id: spinach-rumour
    text: "2026년 6월 식중독 사고가 씻지 않은 시금치 때문이라는 확인되지 않은 소문이 점주들 사이에 돌았다."
    mimics: outbreak-cause
    source: chat
  - id: mascot-emoticon
    text: "디자인팀은 2026년 9월에 브랜드 캐릭터 '말이'의 메신저 이모티콘을 출시했다."
    source: web
