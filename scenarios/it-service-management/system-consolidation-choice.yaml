id: system-consolidation-choice
domain: it-service-management
persona: Enterprise Architect
cast: {first: system, second: system}
period: a recent quarter
question: >-
  We may have room to keep only one of {first} and {second} as a strategic platform. Which makes the
  better case on running cost, the cost of security fixes, active users, user satisfaction and share
  of capacity used at peak in {period}? Put their platform end-of-support dates side by side too, in
  case the calendar decides it for us.
insights:
  - id: running-cost-first
    measure: service-reliability.running-cost
    of: first
    distractors: [draft, superseded]
  - id: running-cost-second
    measure: service-reliability.running-cost
    of: second
    distractors: [draft, other-scope]
  - id: active-users-first
    measure: service-reliability.active-users
    of: first
    distractors: [rumour, other-period]
  - id: active-users-second
    measure: service-reliability.active-users
    of: second
    distractors: [superseded, look-alike]
  - id: peak-load-first
    measure: service-reliability.peak-load
    of: first
    distractors: [draft, forecast]
  - id: peak-load-second
    measure: service-reliability.peak-load
    of: second
    distractors: [rumour, other-scope]
  - id: platform-expiry-first
    measure: service-reliability.platform-expiry
    of: first
    distractors: [superseded, rumour]
  - id: platform-expiry-second
    measure: service-reliability.platform-expiry
    of: second
    distractors: [superseded, draft]
  - id: user-rating-first
    measure: service-reliability.user-rating
    of: first
    distractors: [draft, look-alike]
  - id: user-rating-second
    measure: service-reliability.user-rating
    of: second
    distractors: [rumour, look-alike]
  - id: remediation-cost-first
    measure: system-security.remediation-cost
    of: first
    distractors: [superseded, look-alike]
  - id: remediation-cost-second
    measure: system-security.remediation-cost
    of: second
    distractors: [draft, rumour]
