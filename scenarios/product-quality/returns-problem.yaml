id: returns-problem
domain: product-quality
persona: Quality Director
cast: {product: product}
period: a recent quarter
question: >-
  What is going wrong with {product} in customers' hands? Size the problem for {period} in returns
  and money, trace it to its source, and say what has been agreed.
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
