id: defending-overseas-data-transfers
domain: compliance
persona: Group General Counsel
cast: {subsidiary: subsidiary}
period: a recent quarter
question: >-
  If a regulator asked tomorrow, could we defend the way {subsidiary} sends personal data abroad?
  Explain the main reason it does so, how many cross-border flows it had on its register in {period}
  and what share of the exported records lacked a transfer assessment. I must also plan the work
  ahead, so I need the deadline for its directors to sign off the processing register and the
  expected cost of its outside privacy advice in {coming-period}.
insights:
  - id: transfer-purpose
    measure: privacy.transfer-purpose
    distractors: [rumour, off-topic]
  - id: transfers
    measure: privacy.transfers
    distractors: [draft, look-alike]
  - id: unassessed-transfers
    measure: privacy.unassessed-transfers
    distractors: [draft, rumour, other-scope]
  - id: register-signoff
    measure: privacy.register-signoff
    distractors: [superseded, draft]
  - id: advice-cost
    measure: privacy.advice-cost
    answer: forecast
    distractors: [other-period, look-alike]
