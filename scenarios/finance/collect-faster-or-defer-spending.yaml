id: collect-faster-or-defer-spending
domain: finance
persona: Group Treasurer
cast: {customer: customer, division: division}
period: a recent quarter
question: >-
  If I need to free up cash, should I press {customer} to pay or ask {division} to hold back
  spending? On the customer's side, look at its overdue balance in {period}, the share of payment
  promises it broke and how much of its cash we had yet to match to an invoice. On the division's, I
  want the cost savings it delivered in that period, its expected capital spend in {coming-period}
  and the largest purchase it can approve on its own authority.
insights:
  - id: overdue-balance
    measure: receivables.overdue-balance
    distractors: [superseded, rumour]
  - id: broken-promises
    measure: receivables.broken-promises
    distractors: [draft, forecast]
  - id: unallocated-cash
    measure: receivables.unallocated-cash
    distractors: [superseded, other-scope]
  - id: savings
    measure: budgets.savings
    distractors: [look-alike, rumour]
  - id: capital-spend
    measure: budgets.capital-spend
    answer: forecast
    distractors: [other-period, look-alike]
  - id: approval-limit
    measure: budgets.approval-limit
    distractors: [draft, look-alike]
