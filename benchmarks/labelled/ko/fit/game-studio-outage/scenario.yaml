id: game-studio-outage
company: 도깨비불게임즈
persona: 라이브서비스 총괄 이사
language: ko
question: "2026년 7월 '천랑전기' 서버 장애의 원인과 피해는 무엇이며, 재발을 어떻게 막아야 하는가?"
insights:
  - id: refund-total
    text: "2026년 7월 천랑전기 서버 장애로 이용자에게 환불한 금액은 4억 3,500만 원이다."
    source: xlsx
  - id: user-drop
    text: "2026년 7월 장애 직후 일주일 동안 천랑전기의 일일 접속자 수는 19% 감소했다."
    source: pptx
  - id: outage-length
    text: "2026년 7월 천랑전기 서버 장애는 9시간 30분 동안 이어졌다."
    source: pdf
  - id: failover-date
    text: "천랑전기 서버 이중화 작업의 완료 기한은 2026년 11월 20일이다."
    source: wiki
  - id: outage-cause
    text: "2026년 7월 천랑전기 서버 장애는 로그인 서버의 보안 인증서가 만료되어 발생했다."
    source: docx
  - id: deploy-ban
    text: "기술위원회는 천랑전기의 금요일 업데이트 배포를 금지하기로 결정했다."
    source: email
distractors:
  - id: estimated-refund
    text: "나중에 철회된 초기 추산은 2026년 7월 천랑전기 장애의 환불액을 12억 원으로 내다봤다."
    mimics: refund-total
    source: email
  - id: lookalike-drop
    text: "다른 회사인 도깨비숲게임즈의 게임은 2026년 7월 자체 장애 직후 일일 접속자 수가 6% 감소했다."
    mimics: user-drop
    source: web
  - id: earlier-outage
    text: "2025년 2월에 있었던 천랑전기 서버 장애는 2시간 10분 동안 이어졌다."
    mimics: outage-length
    source: pdf
  - id: old-failover-date
    text: "개정판으로 대체된 이전 계획서에는 천랑전기 서버 이중화 완료 기한이 2027년 3월 31일로 적혀 있었다."
    mimics: failover-date
    source: pptx
  - id: ddos-rumour
    text: "2026년 7월 천랑전기 장애가 해외발 디도스 공격 때문이라는 확인되지 않은 소문이 퍼졌다."
    mimics: outage-cause
    source: chat
  - id: cafe-menu
    text: "사내 카페는 2026년 8월부터 비건 샌드위치를 판매하고 있다."
    source: chat
