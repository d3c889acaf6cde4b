id: plant-maintenance-business-case
domain: product-quality
persona: Engineering Manager
cast: {plant: plant}
period: a recent month
question: >-
  Is there a case for more maintenance fitters at {plant}? My sums cost an hour of downtime at
  {downtime-cost.superseded}, and I want to apply that to the unplanned downtime in {period}. Add
  the number of overdue maintenance jobs and the overtime share of production hours for the same
  period, and say what mainly causes the stoppages.
insights:
  - id: downtime-cost
    measure: production.downtime-cost
    distractors: [superseded, draft]
  - id: unplanned-downtime
    measure: production.unplanned-downtime
    distractors: [draft, forecast, other-scope]
  - id: maintenance-backlog
    measure: production.maintenance-backlog
    distractors: [rumour, superseded]
  - id: overtime-share
    measure: production.overtime-share
    distractors: [draft, other-period]
  - id: downtime-cause
    measure: production.downtime-cause
    distractors: [rumour, look-alike]
