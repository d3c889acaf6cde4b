id: outsourcer-rate-negotiation
domain: customer-service
persona: Outsourcing Commercial Manager
cast: {provider: outsourcer}
period: a recent quarter
question: >-
  I am taking over the renewal talks with {provider} and need an opening position. What rise in
  hourly rates has it announced, what is the main commercial sticking point between us, and which
  sourcing option do we prefer? Find me the number of contacts it handled for us in {period} and
  the bill we expect from it for {coming-period}, as well as the name of our contract manager,
  whom I should bring along.
insights:
  - id: rate-rise
    measure: service-outsourcing.rate-rise
    distractors: [superseded, rumour]
  - id: sticking-point
    measure: service-outsourcing.sticking-point
    distractors: [draft, rumour]
  - id: sourcing-plan
    measure: service-outsourcing.sourcing-plan
    distractors: [draft, superseded]
  - id: contacts
    measure: service-outsourcing.contacts
    distractors: [draft, other-scope]
  - id: fees
    measure: service-outsourcing.fees
    answer: forecast
    distractors: [other-period, look-alike]
  - id: contract-manager
    measure: service-outsourcing.contract-manager
    distractors: [superseded, off-topic]
