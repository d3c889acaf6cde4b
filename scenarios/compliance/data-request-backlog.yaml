id: data-request-backlog
domain: compliance
persona: Data Protection Officer
cast: {subsidiary: subsidiary}
period: a recent quarter
question: >-
  Is {subsidiary} coping with people's requests for their personal data? I need the workload and
  turnaround for {period}, what holds requests up, what people complain of and who is responsible.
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
