id: replace-or-repair
domain: it-service-management
persona: IT Director
cast: {system: system}
period: a recent quarter
question: >-
  Should we keep investing in {system} or replace it? Weigh its unplanned downtime and running cost
  in {period} against what an hour's outage costs the business, and tell me the main cause when it
  does go down. I also need to know when its platform goes out of support and what long-term plan
  the architecture board has agreed for it.
insights:
  - id: downtime
    measure: service-reliability.downtime
    distractors: [draft, other-period]
  - id: running-cost
    measure: service-reliability.running-cost
    distractors: [forecast, look-alike]
  - id: outage-cost
    measure: service-reliability.outage-cost
    distractors: [superseded, rumour]
  - id: outage-cause
    measure: service-reliability.outage-cause
    distractors: [rumour, look-alike]
  - id: platform-expiry
    measure: service-reliability.platform-expiry
    distractors: [superseded, off-topic]
  - id: roadmap
    measure: service-reliability.roadmap
    distractors: [draft, look-alike]
