id: site-waste-handling-review
domain: compliance
persona: Environmental Compliance Manager
cast: {site: site}
period: a recent quarter
question: >-
  Should {site} be next for a review of how it handles waste? My working figure for the share of
  waste wrongly sorted in {period} is {missorted-waste.draft}, and I plan to base the case on it.
  Put that in context with the weight of hazardous waste sent for disposal and the site's main
  environmental concern, and tell me which safety coordinator would host the visit.
insights:
  - id: missorted-waste
    measure: health-and-safety.missorted-waste
    distractors: [draft, other-scope]
  - id: hazardous-waste
    measure: health-and-safety.hazardous-waste
    distractors: [superseded, other-period]
  - id: environmental-concern
    measure: health-and-safety.environmental-concern
    distractors: [rumour, draft]
  - id: coordinator
    measure: health-and-safety.coordinator
    distractors: [look-alike, rumour]
