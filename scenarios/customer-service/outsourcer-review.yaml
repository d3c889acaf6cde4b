id: outsourcer-review
domain: customer-service
persona: Head of Customer Service
cast: {provider: outsourcer}
period: a recent quarter
question: >-
  Should we stay with {provider}? Weigh what it billed us in {period} against the share of calls
  it answered late, its call quality score and the failing that costs its agents most marks. In
  case the answer is no, tell me the fee for an early exit and our deadline for giving notice.
insights:
  - id: late-answers
    measure: service-outsourcing.late-answers
    distractors: [draft, other-period]
  - id: quality
    measure: service-outsourcing.quality
    distractors: [draft, other-scope]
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
