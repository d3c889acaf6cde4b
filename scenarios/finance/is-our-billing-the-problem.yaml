id: is-our-billing-the-problem
domain: finance
persona: Billing Manager
cast: {customer: customer}
period: a recent quarter
question: >-
  {Customer} says that our invoicing makes it hard to pay us, and I have to decide whether to
  overhaul how we bill it. I have heard that it disputed {disputed-share.rumour} of our invoices in
  {period}, which is my starting point. What are the disputes mainly about, how long did they take
  to settle, what did we issue in credit notes and how much of its cash sat unallocated? Name its
  credit controller too, as I will need their help.
insights:
  - id: disputed-share
    measure: receivables.disputed-share
    distractors: [rumour, other-scope]
  - id: dispute-cause
    measure: receivables.dispute-cause
    distractors: [draft, look-alike]
  - id: dispute-time
    measure: receivables.dispute-time
    distractors: [draft, other-period]
  - id: credit-notes
    measure: receivables.credit-notes
    distractors: [superseded, forecast]
  - id: unallocated-cash
    measure: receivables.unallocated-cash
    distractors: [draft, rumour]
  - id: credit-controller
    measure: receivables.credit-controller
    distractors: [superseded, rumour]
