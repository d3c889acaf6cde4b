id: contact-centre-call-routing
domain: customer-service
persona: Director of Service Operations
cast: {home: centre, alternative: centre}
period: a recent quarter
question: >-
  A new customer line has to be routed to either {home} or {alternative}, and I need to pick the
  one better able to absorb it. Compare the number of agent positions at each, the contacts that
  each handled in {period}, and how long their callers waited on average. What share of callers to
  each abandoned the call?
insights:
  - id: seats-home
    measure: service-centres.seats
    of: home
    distractors: [superseded, rumour]
  - id: seats-alternative
    measure: service-centres.seats
    of: alternative
    distractors: [draft, look-alike]
  - id: contacts-home
    measure: service-centres.contacts
    of: home
    distractors: [draft, forecast]
  - id: contacts-alternative
    measure: service-centres.contacts
    of: alternative
    distractors: [superseded, other-scope]
  - id: wait-home
    measure: service-centres.wait
    of: home
    distractors: [rumour, other-period]
  - id: wait-alternative
    measure: service-centres.wait
    of: alternative
    distractors: [draft, superseded]
  - id: abandonment-home
    measure: service-centres.abandonment
    of: home
    distractors: [draft, other-scope]
  - id: abandonment-alternative
    measure: service-centres.abandonment
    of: alternative
    distractors: [rumour, superseded]
