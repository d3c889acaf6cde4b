id: rush-orders-whose-fault
domain: supply-chain
persona: Materials Planning Manager
cast: {supplier: supplier}
period: last quarter
question: >-
  The figure I have for the cost of expediting orders from {supplier} in {period} is
  {expediting-cost.draft}, and I am minded to ask them to pay it back. Would that be fair, given
  how many order amendments we sent them in that time, their average lead time and their short
  delivery rate? They may bring up the lots we refuse, so tell me our most common reason for
  rejecting them.
insights:
  - id: expediting-cost
    measure: suppliers.expediting-cost
    distractors: [draft, superseded, other-scope]
  - id: order-amendments
    measure: suppliers.order-amendments
    distractors: [rumour, forecast]
  - id: lead-time
    measure: suppliers.lead-time
    distractors: [superseded, other-period]
  - id: short-lines
    measure: suppliers.short-lines
    distractors: [look-alike, other-period]
  - id: reject-reason
    measure: suppliers.reject-reason
    distractors: [superseded, look-alike]
