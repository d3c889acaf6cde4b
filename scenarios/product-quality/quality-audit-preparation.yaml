id: quality-audit-preparation
domain: product-quality
persona: Quality Assurance Manager
cast: {plant: plant, product: product}
period: last quarter
question: >-
  My team must prepare for both the next certification audit at {plant} and the next formal
  quality review of {product}, and I need the two dates to decide which gets our attention first.
  To judge how ready we are, find the plant's internal audit score and cost of rework for
  {period}. For the product, I want the value of stock on quality hold and the number of open
  corrective actions in the same period.
insights:
  - id: certification-audit
    measure: production.certification-audit
    distractors: [superseded, rumour]
  - id: range-review
    measure: field-quality.range-review
    distractors: [superseded, draft]
  - id: audit-score
    measure: production.audit-score
    distractors: [draft, other-scope]
  - id: rework-cost
    measure: production.rework-cost
    distractors: [rumour, forecast]
  - id: held-stock
    measure: field-quality.held-stock
    distractors: [draft, look-alike]
  - id: open-actions
    measure: field-quality.open-actions
    distractors: [superseded, rumour]
