id: which-product-to-showcase
domain: product-quality
persona: Product Portfolio Manager
cast: {favourite: product, contender: product}
period: a recent quarter
question: >-
  Either {favourite} or {contender} will front our next campaign, and I want the one whose quality
  will stand the attention. How did they compare in {period} on average review rating, number of
  complaints and return rate? I would also like to know how many corrective actions each had open
  then.
insights:
  - id: favourite-star-rating
    measure: field-quality.star-rating
    of: favourite
    distractors: [rumour, other-scope]
  - id: contender-star-rating
    measure: field-quality.star-rating
    of: contender
    distractors: [draft, superseded]
  - id: favourite-complaints
    measure: field-quality.complaints
    of: favourite
    distractors: [draft, forecast]
  - id: contender-complaints
    measure: field-quality.complaints
    of: contender
    distractors: [superseded, other-period]
  - id: favourite-return-rate
    measure: field-quality.return-rate
    of: favourite
    distractors: [draft, rumour]
  - id: contender-return-rate
    measure: field-quality.return-rate
    of: contender
    distractors: [superseded, other-scope]
  - id: favourite-open-actions
    measure: field-quality.open-actions
    of: favourite
    distractors: [superseded, draft]
  - id: contender-open-actions
    measure: field-quality.open-actions
    of: contender
    answer: none
    distractors: [rumour, look-alike]
