id: data-request-backlog
domain: compliance
persona: Data Protection Officer
cast: {subsidiary: subsidiary}
period: a recent quarter
question: >-
  Is {subsidiary} coping with people's requests for their personal data, or should I step in? I need
  to know how many it received in {period}, how long it took on average to answer one and which step
  is the bottleneck. Tell me too what its most common privacy complaint is and who its privacy lead
  is, so that I can take it up with them.
insights:
  - id: data-requests
    measure: privacy.data-requests
    distractors: [other-period, forecast]
  - id: response-time
    measure: privacy.response-time
    distractors: [draft, look-alike]
  - id: request-bottleneck
    measure: privacy.request-bottleneck
    distractors: [rumour, look-alike]
  - id: top-complaint
    measure: privacy.top-complaint
    distractors: [superseded, off-topic]
  - id: privacy-lead
    measure: privacy.privacy-lead
    distractors: [superseded, rumour]
