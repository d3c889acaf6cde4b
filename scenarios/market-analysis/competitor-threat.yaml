id: competitor-threat
domain: market-analysis
persona: Marketing Director
cast: {rival: competitor}
period: a recent quarter
question: >-
  How much of a threat is {rival}? Cover its market share, our win rate against it and the gap
  between its prices and ours in {period}, and the factor that usually decides the deals we lose to
  it. I also want to know its stated strategic priority and when it launches its next product line.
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
