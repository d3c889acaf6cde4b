id: ko-carrier-renewal
language: ko
domain: supply-chain
persona: 물류 팀장
cast: {carrier: carrier}
period: a recent quarter
question: >-
  {carrier}<과/와>의 운송 계약을 갱신해야 할까요? {period} 지연 배송률, 우리가 청구한 파손 배상액,
  운송비를 근거로 판단하고, 화물이 파손되는 주된 원인도 알려 주세요. 이 운송사가 발표한 기본 운임
  인상률과 계약 해지 통보 기한도 함께 확인 부탁드립니다.
insights:
  - id: late-share
    measure: carriers.late-share
    distractors: [draft, look-alike]
  - id: damage-claims
    measure: carriers.damage-claims
    distractors: [other-period, other-scope]
  - id: freight-spend
    measure: carriers.freight-spend
    distractors: [forecast, look-alike]
  - id: tariff-rise
    measure: carriers.tariff-rise
    distractors: [rumour, superseded]
  - id: notice-deadline
    measure: carriers.notice-deadline
    distractors: [superseded, off-topic]
  - id: damage-cause
    measure: carriers.damage-cause
    distractors: [rumour, look-alike]
