id: office-retention
domain: hr
persona: HR Director
cast: {office: office}
period: a recent quarter
question: >-
  Do we have a retention problem at {office}? Look at the resignation rate, staff engagement and the
  gap to local market pay in {period}, and at the main reason people give for leaving. If we need to
  act, how large is the retention fund there, and when is the next pay review?
insights:
  - id: turnover
    measure: workforce.turnover
    distractors: [other-scope, forecast]
  - id: engagement
    measure: workforce.engagement
    distractors: [other-period, look-alike]
  - id: market-pay-gap
    measure: workforce.market-pay-gap
    distractors: [draft, rumour]
  - id: leaving-reason
    measure: workforce.leaving-reason
    distractors: [rumour, look-alike]
  - id: retention-fund
    measure: workforce.retention-fund
    distractors: [superseded, off-topic]
  - id: pay-review-date
    measure: workforce.pay-review-date
    distractors: [superseded, draft]
