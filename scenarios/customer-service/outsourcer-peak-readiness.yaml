id: outsourcer-peak-readiness
domain: customer-service
persona: Workforce Planning Manager
cast: {provider: outsourcer}
period: a recent quarter
question: >-
  Can we rely on {provider} to carry us through the next peak? I have been planning around the
  {unfilled-hours.rumour} of ordered hours that I hear it left unfilled in {period}. Round out the
  picture with its reported headcount at the end of that quarter, agent turnover on our account,
  the share of contacts it handed back to our own staff and the number of complaints that
  customers made about its agents.
insights:
  - id: unfilled-hours
    measure: service-outsourcing.unfilled-hours
    distractors: [rumour, draft]
  - id: headcount
    measure: service-outsourcing.headcount
    distractors: [other-period, look-alike]
  - id: attrition
    measure: service-outsourcing.attrition
    distractors: [superseded, other-scope]
  - id: hand-backs
    measure: service-outsourcing.hand-backs
    distractors: [look-alike, rumour]
  - id: complaints
    measure: service-outsourcing.complaints
    distractors: [superseded, forecast]
