id: product-claims-handling-rethink
domain: product-quality
persona: Head of Aftersales
cast: {product: product}
period: a recent quarter
question: >-
  I am deciding whether to change how we handle claims on {product}. In {period}, how long did a
  complaint take to close on average, what share of returns showed no fault, and what share of the
  accounts that had complained went on to reorder? I need the number of complaints expected in
  {coming-period} to plan the workload, and what the limit for settling without inspection was
  before it was last changed. Name the product's quality owner as well, who will have to agree.
insights:
  - id: days-to-close
    measure: field-quality.days-to-close
    distractors: [draft, other-scope]
  - id: no-fault-found
    measure: field-quality.no-fault-found
    distractors: [rumour, superseded]
  - id: reorder-share
    measure: field-quality.reorder-share
    distractors: [draft, rumour]
  - id: complaints
    measure: field-quality.complaints
    answer: forecast
    distractors: [other-period, look-alike]
  - id: settlement-limit
    measure: field-quality.settlement-limit
    answer: former
    distractors: [current, look-alike]
  - id: quality-owner
    measure: field-quality.quality-owner
    distractors: [superseded, rumour]
