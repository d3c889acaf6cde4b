id: plant-room-for-new-product
domain: product-quality
persona: Operations Director
cast: {plant: plant, development: development}
period: a recent quarter
question: >-
  Could {plant} take on the product from {development}, given its planned launch date and
  first-year sales target? Judge the headroom from the number of batches the plant completed in
  {period}, its average changeover time and the share of works orders it finished late. Should it
  need more capacity, what is our preferred way to add it?
insights:
  - id: launch-date
    measure: product-development.launch-date
    distractors: [superseded, draft]
  - id: first-year-sales
    measure: product-development.first-year-sales
    distractors: [draft, rumour]
  - id: batches-made
    measure: production.batches-made
    distractors: [forecast, superseded]
  - id: changeover-time
    measure: production.changeover-time
    distractors: [rumour, other-scope]
  - id: schedule-misses
    measure: production.schedule-misses
    distractors: [draft, look-alike]
  - id: capacity-plan
    measure: production.capacity-plan
    distractors: [superseded, rumour]
