id: returns-problem
domain: product-quality
persona: Quality Director
cast: {product: product}
period: a recent quarter
question: >-
  Do we have a problem with {product} in customers' hands? Size it for {period} by the return rate
  and the value of quality credits we issued. Then tell me what customers complain about most, the
  main source of confirmed faults, and what next step on quality has been agreed.
insights:
  - id: return-rate
    measure: field-quality.return-rate
    distractors: [other-period, draft]
  - id: quality-credits
    measure: field-quality.quality-credits
    distractors: [forecast, other-scope]
  - id: top-complaint
    measure: field-quality.top-complaint
    distractors: [look-alike, superseded]
  - id: fault-origin
    measure: field-quality.fault-origin
    distractors: [rumour, draft]
  - id: quality-response
    measure: field-quality.quality-response
    distractors: [superseded, off-topic]
