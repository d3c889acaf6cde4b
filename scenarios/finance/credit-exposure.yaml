id: credit-exposure
domain: finance
persona: Chief Financial Officer
cast: {customer: customer}
period: a recent quarter
question: >-
  How worried should I be about what {customer} owes us? Tell me its overdue balance in {period},
  how many days late it paid on average and how often we had to chase it, with the usual reason when
  it pays late. I also want to know its credit limit and what we have agreed to do if the arrears
  get worse.
insights:
  - id: overdue-balance
    measure: receivables.overdue-balance
    distractors: [draft, look-alike]
  - id: days-late
    measure: receivables.days-late
    distractors: [other-period, other-scope]
  - id: chasers
    measure: receivables.chasers
    distractors: [draft, forecast]
  - id: late-cause
    measure: receivables.late-cause
    distractors: [rumour, look-alike]
  - id: credit-limit
    measure: receivables.credit-limit
    distractors: [superseded, draft]
  - id: fallback
    measure: receivables.fallback
    distractors: [superseded, off-topic]
