id: plant-waste-savings
domain: product-quality
persona: Manufacturing Finance Controller
cast: {plant: plant}
period: a recent quarter
question: >-
  I have to find savings at {plant} without cutting output, so I am starting with waste. What were
  the scrap rate and the cost of rework in {period}, how many batches were completed, and what is
  the main cause of the scrap? Give me the energy bill expected for {coming-period} too, and the
  name of whoever leads continuous improvement there.
insights:
  - id: scrap-rate
    measure: production.scrap-rate
    distractors: [draft, other-scope]
  - id: rework-cost
    measure: production.rework-cost
    distractors: [superseded, forecast]
  - id: batches-made
    measure: production.batches-made
    distractors: [look-alike, other-period]
  - id: scrap-cause
    measure: production.scrap-cause
    distractors: [superseded, draft]
  - id: energy-cost
    measure: production.energy-cost
    answer: forecast
    distractors: [other-period, look-alike]
  - id: improvement-lead
    measure: production.improvement-lead
    answer: none
    distractors: [rumour, off-topic]
