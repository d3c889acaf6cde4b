id: on-call-rota-strain
domain: it-service-management
persona: Site Reliability Engineering Manager
cast: {system: system}
period: last quarter
question: >-
  I am wondering whether {system} needs an on-call rota of its own. How many out-of-hours pages did
  it cause in {period}, and how did it stand then on the things that tend to wake people up, namely
  changes rolled back, open known errors and peak capacity utilisation? The rota would start in
  {coming-period}, so give me the unplanned downtime expected then as well.
insights:
  - id: night-alerts
    measure: service-reliability.night-alerts
    distractors: [look-alike, rumour]
  - id: failed-changes
    measure: service-reliability.failed-changes
    distractors: [superseded, other-scope]
  - id: known-errors
    measure: service-reliability.known-errors
    distractors: [draft, superseded]
  - id: peak-load
    measure: service-reliability.peak-load
    answer: none
    distractors: [draft, rumour]
  - id: downtime
    measure: service-reliability.downtime
    answer: forecast
    distractors: [other-period, look-alike]
