id: service-desk-complaint-fairness
domain: it-service-management
persona: Service Desk Manager
cast: {system: system}
period: a recent quarter
question: >-
  A department head says that we are letting down the users of {system}, and that tickets took
  {resolution-time.rumour} on average to resolve in {period}. Working from that figure, is the
  criticism fair, given how many tickets were raised, how many active users there were and the
  satisfaction score they gave it? Tell me what users complain about most, and who the service
  manager is, so that we can reply together.
insights:
  - id: resolution-time
    measure: service-reliability.resolution-time
    distractors: [rumour, other-scope]
  - id: tickets
    measure: service-reliability.tickets
    distractors: [draft, superseded]
  - id: active-users
    measure: service-reliability.active-users
    distractors: [draft, forecast]
  - id: user-rating
    measure: service-reliability.user-rating
    distractors: [superseded, other-period]
  - id: top-complaint
    measure: service-reliability.top-complaint
    distractors: [draft, rumour]
  - id: service-manager
    measure: service-reliability.service-manager
    distractors: [superseded, look-alike]
