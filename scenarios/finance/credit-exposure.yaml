id: credit-exposure
domain: finance
persona: Chief Financial Officer
cast: {customer: customer}
period: a recent quarter
question: >-
  How worried should I be about what {customer} owes us? Tell me how it paid in {period}, why, how
  much credit we give it and what we do if things get worse.
insights:
  - id: overdue-balance
    measure: receivables.overdue-balance
    distractors: [draft, look-alike]
  - id: days-late
    measure: receivables.days-late
    distractors: [other-period, other-scope]
  - id: late-cause
    measure: receivables.late-cause
    distractors: [rumour, look-alike]
  - id: credit-limit
    measure: receivables.credit-limit
    distractors: [superseded, draft]
  - id: fallback
    measure: receivables.fallback
    distractors: [superseded, off-topic]
