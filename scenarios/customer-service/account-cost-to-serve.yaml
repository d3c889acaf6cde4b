id: account-cost-to-serve
domain: customer-service
persona: Customer Success Director
cast: {customer: customer}
period: a recent quarter
question: >-
  I am thinking of moving {customer} to a paid support tier and want to be sure that the case
  stands up. What did supporting it cost us in staff time in {period}, what is the main source of
  its cases, and how many cases do we expect from it in {coming-period}? It will argue that its
  own reputation is at stake at every site, so check how many locations it runs and what its
  public review rating was at the end of {period}.
insights:
  - id: support-cost
    measure: account-support.support-cost
    distractors: [draft, rumour, other-scope]
  - id: case-driver
    measure: account-support.case-driver
    distractors: [draft, rumour]
  - id: cases
    measure: account-support.cases
    answer: forecast
    distractors: [other-period, look-alike]
  - id: locations
    measure: account-support.locations
    distractors: [superseded, look-alike]
  - id: review-rating
    measure: account-support.review-rating
    answer: none
    distractors: [rumour, look-alike]
