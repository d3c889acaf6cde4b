id: carrier-renewal
domain: supply-chain
persona: Head of Logistics
cast: {carrier: carrier}
period: a recent quarter
question: >-
  Should we renew with {carrier}? Judge its punctuality, damage and cost in {period}, where its
  prices are heading, and how long we have to decide.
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
