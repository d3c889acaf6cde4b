id: site-readiness-for-insurer-survey
domain: compliance
persona: Insurance and Risk Manager
cast: {site: site}
period: last month
question: >-
  Our insurer wants to survey {site}, and I would rather find any weak spots before it does. How
  long does a full evacuation take, and when is the next fire risk assessment due? It will also want
  the safety inspection score for {period}, the number of overdue safety actions and the share of
  staff whose safety training had lapsed, along with the name of the safety coordinator.
insights:
  - id: evacuation-time
    measure: health-and-safety.evacuation-time
    answer: none
    distractors: [rumour, look-alike]
  - id: fire-assessment
    measure: health-and-safety.fire-assessment
    distractors: [superseded, draft]
  - id: inspection-score
    measure: health-and-safety.inspection-score
    distractors: [draft, other-scope]
  - id: overdue-actions
    measure: health-and-safety.overdue-actions
    distractors: [rumour, forecast]
  - id: lapsed-training
    measure: health-and-safety.lapsed-training
    distractors: [draft, look-alike]
  - id: coordinator
    measure: health-and-safety.coordinator
    distractors: [superseded, look-alike]
