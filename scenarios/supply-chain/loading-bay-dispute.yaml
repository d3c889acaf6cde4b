id: loading-bay-dispute
domain: supply-chain
persona: Regional Logistics Manager
cast: {carrier: carrier, warehouse: warehouse}
period: a recent month
question: >-
  {Carrier} and the team at {warehouse} blame each other whenever a delivery slot is missed, and I
  have to settle it. Set the carrier's late delivery rate and its drivers' average dock waiting
  time in {period} against the number of orders the warehouse despatched in that time. What do we
  know to be the main cause of the carrier's late deliveries, and what is the main bottleneck in
  the warehouse?
insights:
  - id: late-share
    measure: carriers.late-share
    distractors: [superseded, other-scope]
  - id: dock-wait
    measure: carriers.dock-wait
    distractors: [draft, rumour]
  - id: orders-despatched
    measure: warehouses.orders-despatched
    distractors: [forecast, draft]
  - id: lateness-cause
    measure: carriers.lateness-cause
    distractors: [rumour, superseded]
  - id: bottleneck
    measure: warehouses.bottleneck
    distractors: [draft, off-topic]
