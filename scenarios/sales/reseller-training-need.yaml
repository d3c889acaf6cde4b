id: reseller-training-need
domain: sales
persona: Partner Enablement Manager
cast: {reseller: partner}
period: a recent quarter
question: >-
  Would a training programme make any difference at {reseller}, or does the main obstacle to its
  growth lie elsewhere? For {period}, I would like to see how many deals it registered, what share
  of its orders we sent back for correction, how long it took on average to get a new customer up
  and running, and what share of its sellers were certified by the end. We compete for those
  sellers' attention, so tell me too how many brands it carries.
insights:
  - id: sales-obstacle
    measure: partners.sales-obstacle
    distractors: [draft, rumour]
  - id: registrations
    measure: partners.registrations
    distractors: [superseded, forecast]
  - id: order-errors
    measure: partners.order-errors
    distractors: [draft, other-scope]
  - id: onboarding-time
    measure: partners.onboarding-time
    answer: none
    distractors: [rumour, look-alike]
  - id: certified-share
    measure: partners.certified-share
    distractors: [draft, other-period]
  - id: brands-carried
    measure: partners.brands-carried
    distractors: [superseded, look-alike]
