id: warehouse-lease-break
domain: supply-chain
persona: Supply Chain Director
cast: {warehouse: warehouse}
period: a recent quarter
question: >-
  Do we stay at {warehouse} or use the break in the lease, and on what date does that break fall?
  Weigh its running cost and racking occupancy in {period} against the number of orders it is
  expected to despatch in {coming-period}. For the history, I need what its pallet capacity was
  before that was last changed, and, in case we stay, the top investment priority for the site.
insights:
  - id: lease-break
    measure: warehouses.lease-break
    distractors: [superseded, rumour]
  - id: running-cost
    measure: warehouses.running-cost
    distractors: [draft, forecast, other-scope]
  - id: occupancy
    measure: warehouses.occupancy
    distractors: [draft, look-alike]
  - id: orders-despatched
    measure: warehouses.orders-despatched
    answer: forecast
    distractors: [other-period, look-alike]
  - id: pallet-capacity
    measure: warehouses.pallet-capacity
    answer: former
    distractors: [current, look-alike]
  - id: investment-priority
    measure: warehouses.investment-priority
    distractors: [draft, superseded]
