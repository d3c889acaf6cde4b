id: rival-to-target
domain: market-analysis
persona: Competitive Intelligence Manager
cast: {first: competitor, second: competitor}
period: last quarter
question: >-
  We can fund a push against only one competitor: should it be {first} or {second}? Compare our
  head-to-head win rate against each in {period} and their scores on independent review sites at the
  time. Then tell me what the customers of each complain about most, as that is where we would aim.
insights:
  - id: first-win-rate
    measure: competitors.win-rate
    of: first
    distractors: [draft, rumour]
  - id: second-win-rate
    measure: competitors.win-rate
    of: second
    distractors: [draft, other-scope]
  - id: first-review-score
    measure: competitors.review-score
    of: first
    distractors: [superseded, other-period]
  - id: second-review-score
    measure: competitors.review-score
    of: second
    distractors: [look-alike, rumour]
  - id: first-weak-spot
    measure: competitors.weak-spot
    of: first
    distractors: [rumour, look-alike]
  - id: second-weak-spot
    measure: competitors.weak-spot
    of: second
    distractors: [superseded, off-topic]
