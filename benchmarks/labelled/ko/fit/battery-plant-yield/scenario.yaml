id: battery-plant-yield
company: 미르온셀
persona: 생산기술 담당 전무
language: ko
question: "배터리 2공장의 수율이 낮은 이유는 무엇이며, 어떻게 끌어올려야 하는가?"
insights:
  - id: scrap-loss
    text: "2공장의 2026년 3분기 불량 셀 폐기 손실은 126억 5,000만 원이었다."
    source: xlsx
  - id: plant-yield
    text: "2공장의 2026년 3분기 셀 수율은 81.3%였다."
    source: pptx
  - id: line-stops
    text: "2공장 코팅 라인은 2026년 3분기에 36차례 비계획 정지했다."
    source: xlsx
  - id: customer-audit
    text: "고객사 하람모터스의 2공장 공정 실사는 2026년 12월 8일에 열린다."
    source: email
  - id: yield-cause
    text: "2공장 수율 저하의 주원인은 마모된 절단 칼날에서 떨어진 금속 가루가 전극에 섞인 것이다."
    source: pdf
  - id: recovery-owner
    text: "2공장 수율 개선의 총괄 책임자는 공정기술팀장 편도현이다."
    source: wiki
distractors:
  - id: forecast-loss
    text: "철회된 연초 전망은 2공장의 2026년 3분기 불량 셀 폐기 손실을 48억 원으로 예상했다."
    mimics: scrap-loss
    source: pptx
  - id: lookalike-yield
    text: "미르온셀과는 다른 회사인 미르원셀의 2026년 3분기 셀 수율은 94.6%였다."
    mimics: plant-yield
    source: web
  - id: earlier-stops
    text: "2공장 코팅 라인은 2025년 4분기에 11차례 비계획 정지했다."
    mimics: line-stops
    source: xlsx
  - id: old-audit-date
    text: "변경 통보로 대체된 최초 안내문에는 하람모터스의 2공장 공정 실사일이 2027년 1월 19일로 적혀 있었다."
    mimics: customer-audit
    source: docx
  - id: cathode-rumour
    text: "2공장 수율 저하가 값싼 양극재로 바꾼 탓이라는 확인되지 않은 소문이 있다."
    mimics: yield-cause
    source: chat
  - id: futsal-win
    text: "미르온셀 풋살 동호회는 2026년 9월 산업단지 친선 대회에서 우승했다."
    source: email
