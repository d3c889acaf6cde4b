id: service-credit-fairness
domain: customer-service
persona: Service Level Manager
cast: {customer: customer}
period: a recent quarter
question: >-
  We are in a dispute with {customer} over whether it was fairly compensated for our service in
  {period}. My note says that we granted it {service-credits.superseded} in service credits; does
  that look proportionate to the share of its cases that we answered late and to our average
  resolution time? It keeps citing the old terms, so find what our contractual urgent response
  time was before it was last changed, and tell me how likely the account team thought it was to
  renew at the end of that quarter.
insights:
  - id: service-credits
    measure: account-support.service-credits
    distractors: [superseded, draft]
  - id: late-responses
    measure: account-support.late-responses
    distractors: [draft, other-scope]
  - id: resolution-time
    measure: account-support.resolution-time
    distractors: [rumour, other-period]
  - id: urgent-response
    measure: account-support.urgent-response
    answer: former
    distractors: [current, look-alike]
  - id: renewal-likelihood
    measure: accounts.renewal-likelihood
    distractors: [draft, rumour]
