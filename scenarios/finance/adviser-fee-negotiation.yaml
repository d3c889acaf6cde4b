id: adviser-fee-negotiation
domain: finance
persona: Commercial Finance Manager
cast: {adviser: adviser}
period: a recent quarter
question: >-
  I am about to renegotiate terms with {adviser} and want to know where our leverage lies. What
  hourly partner rate have we agreed, what rise in standard rates has it announced, and what share
  of its hours did partners work in {period}? Add its average overrun on fee estimates in that
  period and the usual cause, then tell me which fee arrangement finance wants to move it to.
insights:
  - id: partner-rate
    measure: professional-fees.partner-rate
    distractors: [superseded, look-alike]
  - id: rate-rise
    measure: professional-fees.rate-rise
    distractors: [draft, rumour]
  - id: partner-share
    measure: professional-fees.partner-share
    answer: none
    distractors: [rumour, look-alike]
  - id: overrun
    measure: professional-fees.overrun
    distractors: [draft, other-scope]
  - id: overrun-cause
    measure: professional-fees.overrun-cause
    distractors: [rumour, superseded]
  - id: fee-model
    measure: professional-fees.fee-model
    distractors: [draft, superseded]
