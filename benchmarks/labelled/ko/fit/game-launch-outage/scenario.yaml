id: game-launch-outage
company: 별무리게임즈
persona: 인프라운영팀장
language: ko
question: "신작 '천공의 나루' 출시 직후 접속 장애의 원인과 피해는 무엇이며, 재발을 어떻게 막을 수 있습니까?"
insights:
  - id: outage-length
    text: "'천공의 나루'는 2026년 9월 출시 주간에 모두 36시간 동안 접속이 불가능했다."
    source: wiki
  - id: refund-total
    text: "별무리게임즈는 2026년 9월 접속 장애로 이용자에게 7억 5,000만 원을 환불했다."
    source: xlsx
  - id: player-churn
    text: "'천공의 나루' 출시 첫 주 가입자의 58.4%가 2026년 10월에 한 번도 접속하지 않았다."
    source: pptx
  - id: outage-cause
    text: "접속 장애의 근본 원인은 로그인 서버의 데이터베이스 연결 수 한도를 너무 낮게 설정한 것이다."
    source: docx
  - id: migration-date
    text: "게임 서버는 2027년 2월 9일에 구름재클라우드로 이전된다."
    source: email
  - id: load-test-rule
    text: "기술위원회는 부하 시험을 통과하지 못한 업데이트의 배포를 금지하기로 결정했다."
    source: wiki
distractors:
  - id: beta-outage
    text: "2026년 4월 비공개 테스트 기간에 '천공의 나루'의 접속 불가 시간은 모두 5시간이었다."
    mimics: outage-length
    source: pdf
  - id: byeolmaru-refund
    text: "이름이 비슷한 경쟁사 별마루게임스는 2026년 9월 자사 게임의 접속 장애로 1억 8,000만 원을 환불했다."
    mimics: refund-total
    source: web
  - id: forecast-churn
    text: "출시 전에 작성했다가 폐기한 예측 자료는 첫 주 가입자의 22%가 2026년 10월에 접속하지 않을 것으로 내다봤다."
    mimics: player-churn
    source: pptx
  - id: ddos-rumour
    text: "해외 해커의 디도스 공격이 접속 장애를 일으켰다는 검증되지 않은 소문이 이용자 커뮤니티에 퍼졌다."
    mimics: outage-cause
    source: chat
  - id: old-deploy-rule
    text: "2026년 10월에 폐지된 배포 지침은 담당 PD가 승인하면 부하 시험 없이도 업데이트를 배포할 수 있게 했다."
    mimics: load-test-rule
    source: pdf
  - id: plush-sales
    text: "별무리게임즈의 캐릭터 인형은 2026년 여름 팝업 매장에서 3,400개가 팔렸다."
    source: web
