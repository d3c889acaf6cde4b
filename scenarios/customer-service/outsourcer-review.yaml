id: outsourcer-review
domain: customer-service
persona: Head of Customer Service
cast: {provider: outsourcer}
period: a recent quarter
question: >-
  Should we stay with {provider}? Weigh the speed and quality of its service in {period} against
  what we pay and what it would take to leave.
insights:
  - id: late-answers
    measure: service-outsourcing.late-answers
    distractors: [draft, other-period]
  - id: quality
    measure: service-outsourcing.quality
    distractors: [look-alike, other-scope]
  - id: fees
    measure: service-outsourcing.fees
    distractors: [forecast, look-alike]
  - id: exit-fee
    measure: service-outsourcing.exit-fee
    distractors: [superseded, rumour]
  - id: notice-deadline
    measure: service-outsourcing.notice-deadline
    distractors: [superseded, off-topic]
  - id: quality-failing
    measure: service-outsourcing.quality-failing
    distractors: [rumour, look-alike]
