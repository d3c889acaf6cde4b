id: rival-bids-for-capital
domain: finance
persona: Capital Planning Manager
cast: {first: division, second: division}
period: a recent quarter
question: >-
  Both {first} and {second} are bidding for what is left of the capital budget. Compare their
  capital spend and gross margins in {period}, and tell me what each has as its top capital priority
  and the hurdle rate its projects must clear. Which has the better claim?
insights:
  - id: first-capital-spend
    measure: budgets.capital-spend
    of: first
    distractors: [draft, other-scope]
  - id: second-capital-spend
    measure: budgets.capital-spend
    of: second
    distractors: [superseded, forecast]
  - id: first-gross-margin
    measure: budgets.gross-margin
    of: first
    distractors: [rumour, other-scope]
  - id: second-gross-margin
    measure: budgets.gross-margin
    of: second
    distractors: [draft, superseded]
  - id: first-capital-priority
    measure: budgets.capital-priority
    of: first
    distractors: [draft, rumour]
  - id: second-capital-priority
    measure: budgets.capital-priority
    of: second
    distractors: [superseded, off-topic]
  - id: first-hurdle-rate
    measure: budgets.hurdle-rate
    of: first
    distractors: [superseded, rumour]
  - id: second-hurdle-rate
    measure: budgets.hurdle-rate
    of: second
    distractors: [draft, look-alike]
