id: competitor-threat
domain: market-analysis
persona: Marketing Director
cast: {rival: competitor}
period: a recent quarter
question: >-
  How much of a threat is {rival}? Cover its standing in the market and how we fared against it in
  {period}, why buyers choose it, and what it will do next.
insights:
  - id: market-share
    measure: competitors.market-share
    distractors: [other-period, look-alike]
  - id: win-rate
    measure: competitors.win-rate
    distractors: [draft, other-scope]
  - id: price-gap
    measure: competitors.price-gap
    distractors: [rumour, look-alike]
  - id: loss-reason
    measure: competitors.loss-reason
    distractors: [rumour, off-topic]
  - id: next-launch
    measure: competitors.next-launch
    distractors: [superseded, rumour]
  - id: strategy
    measure: competitors.strategy
    distractors: [superseded, look-alike]
