id: grocery-dawn-delivery
company: 들녘마켓
persona: 물류운영실장
language: ko
question: "새벽배송 위탁사 바로온로지스와의 계약을 연장해야 합니까?"
insights:
  - id: late-share
    text: "바로온로지스는 2026년 3분기에 새벽배송 주문의 18.7%를 약속 시각보다 늦게 배송했다."
    source: xlsx
  - id: compensation-paid
    text: "들녘마켓은 2026년 8월에 배송 지연 보상금으로 8,400만 원을 고객에게 지급했다."
    source: xlsx
  - id: drivers-left
    text: "2026년 7월에 바로온로지스 배송 기사 63명이 퇴사했다."
    source: email
  - id: contract-end
    text: "바로온로지스와의 위탁 계약은 2027년 3월 31일에 만료된다."
    source: pdf
  - id: delay-cause
    text: "새벽배송 지연의 주된 원인은 김포 센터 자동 분류기의 잦은 고장이다."
    source: docx
  - id: split-decision
    text: "경영회의는 인천 권역 배송을 직영으로 전환하기로 결정했다."
    source: wiki
distractors:
  - id: baroen-late-share
    text: "들녘마켓과 거래가 없는 다른 회사인 바른온로지텍의 2026년 3분기 새벽배송 지연율은 2.4%였다."
    mimics: late-share
    source: web
  - id: forecast-compensation
    text: "나중에 철회된 연초 전망은 2026년 8월 배송 지연 보상금을 2,500만 원으로 예상했다."
    mimics: compensation-paid
    source: pptx
  - id: earlier-drivers-left
    text: "2025년 7월에 퇴사한 바로온로지스 배송 기사는 12명이었다."
    mimics: drivers-left
    source: xlsx
  - id: old-contract-end
    text: "변경 계약으로 효력을 잃은 최초 계약서는 바로온로지스 위탁 계약의 만료일을 2026년 12월 15일로 정했었다."
    mimics: contract-end
    source: pdf
  - id: sale-rumour
    text: "경영회의가 인천 권역 배송을 번개나래택배에 넘기기로 했다는 근거 없는 소문이 있다."
    mimics: split-decision
    source: chat
  - id: cafeteria-menu
    text: "들녘마켓 본사 구내식당은 2026년 9월부터 채식 메뉴를 운영하고 있다."
    source: wiki
