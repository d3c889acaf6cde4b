id: ko-system-outages
language: ko
domain: it-service-management
persona: 정보시스템 팀장
cast: {system: system}
period: a recent quarter
question: >-
  {system}<이/가> 자주 멈춘다는 말이 현업에서 나옵니다. {period}의 장애 중단 시간과 변경 작업 실패율,
  운영비는 각각 얼마였고, 장애의 주된 원인은 무엇인가요? 개선 품의에 넣을 수 있게 중단 시 시간당
  손실액과 제조사 기술 지원 종료일도 함께 정리해 주세요.
insights:
  - id: downtime
    measure: service-reliability.downtime
    distractors: [other-scope, look-alike]
  - id: failed-changes
    measure: service-reliability.failed-changes
    distractors: [draft, other-period]
  - id: running-cost
    measure: service-reliability.running-cost
    distractors: [forecast, off-topic]
  - id: outage-cause
    measure: service-reliability.outage-cause
    distractors: [rumour, look-alike]
  - id: outage-cost
    measure: service-reliability.outage-cost
    distractors: [superseded, draft]
  - id: platform-expiry
    measure: service-reliability.platform-expiry
    distractors: [superseded, rumour]
