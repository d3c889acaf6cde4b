id: carrier-renewal
domain: supply-chain
persona: Head of Logistics
cast: {carrier: carrier}
period: a recent quarter
question: >-
  Should we renew with {carrier}? Judge it on its late delivery rate, the value of our damage
  claims and our freight spend in {period}, and tell me what mainly causes the damage. I also need
  the general rate increase it has announced and our deadline for giving notice.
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
