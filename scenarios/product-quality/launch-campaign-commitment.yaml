id: launch-campaign-commitment
domain: product-quality
persona: Product Marketing Manager
cast: {development: development}
period: a recent quarter
question: >-
  I am about to commit campaign money to the product coming out of {development}, on the strength
  of hearing that {interested-accounts.rumour} customers had registered an interest in {period}.
  Does the user panel score for that period support going ahead? The agency's brief also needs the
  planned launch date, the lead selling point and the agreed route to market.
insights:
  - id: interested-accounts
    measure: product-development.interested-accounts
    distractors: [rumour, draft]
  - id: panel-score
    measure: product-development.panel-score
    answer: none
    distractors: [draft, look-alike]
  - id: launch-date
    measure: product-development.launch-date
    distractors: [superseded, rumour]
  - id: selling-point
    measure: product-development.selling-point
    distractors: [draft, superseded]
  - id: launch-route
    measure: product-development.launch-route
    distractors: [superseded, look-alike]
