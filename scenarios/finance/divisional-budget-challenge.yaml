id: divisional-budget-challenge
domain: finance
persona: Head of Financial Planning and Analysis
cast: {division: division}
period: last quarter
question: >-
  I am preparing to challenge the next budget from {division} and need to decide how hard to push.
  Take me through {period}: the gross margin it made, what it spent on its own overheads, the
  central recharge it bore, the savings it delivered and how far it missed its cost forecast. What
  is the main pressure on its costs, and how much can it approve under its delegated spending limit?
  Let me have the budget submission deadline and the name of its finance business partner as well.
insights:
  - id: gross-margin
    measure: budgets.gross-margin
    distractors: [draft, other-scope]
  - id: overheads
    measure: budgets.overheads
    distractors: [superseded, forecast]
  - id: central-charge
    measure: budgets.central-charge
    distractors: [draft, look-alike]
  - id: savings
    measure: budgets.savings
    distractors: [draft, rumour, forecast]
  - id: forecast-error
    measure: budgets.forecast-error
    distractors: [superseded, other-period]
  - id: cost-pressure
    measure: budgets.cost-pressure
    distractors: [rumour, off-topic]
  - id: approval-limit
    measure: budgets.approval-limit
    distractors: [superseded, draft]
  - id: submission-date
    measure: budgets.submission-date
    distractors: [superseded, look-alike]
  - id: finance-partner
    measure: budgets.finance-partner
    distractors: [superseded, off-topic]
