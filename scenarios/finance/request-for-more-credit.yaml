id: request-for-more-credit
domain: finance
persona: Credit Risk Manager
cast: {customer: customer}
period: a recent quarter
question: >-
  Sales would like us to extend more credit to {customer}. Before I take a view, give me its
  published credit score and reported debt in {period}, the share of its promises to pay that it
  broke, and the revenue we expect from the account in {coming-period}. What was its credit limit
  before it was last changed, and when is the next credit review at which I could raise this?
insights:
  - id: credit-score
    measure: receivables.credit-score
    distractors: [rumour, other-period]
  - id: borrowings
    measure: receivables.borrowings
    distractors: [draft, look-alike]
  - id: broken-promises
    measure: receivables.broken-promises
    distractors: [draft, other-scope]
  - id: revenue
    measure: accounts.revenue
    answer: forecast
    distractors: [other-period, look-alike]
  - id: credit-limit
    measure: receivables.credit-limit
    answer: former
    distractors: [current, look-alike]
  - id: credit-review
    measure: receivables.credit-review
    distractors: [superseded, draft]
