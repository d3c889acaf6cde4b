id: carrier-for-valuable-loads
domain: supply-chain
persona: Distribution Director
cast: {incumbent: carrier, alternative: carrier}
period: a recent quarter
question: >-
  We have a run of high-value loads to place, and I must choose between {incumbent} and
  {alternative}. For {period}, compare the share of offered loads that each turned down, the size
  of their fleets and the number of delivery queries our customers raised about each. If a load
  were lost, what is the liability cap with either one?
insights:
  - id: incumbent-refused-loads
    measure: carriers.refused-loads
    of: incumbent
    distractors: [draft, other-scope]
  - id: alternative-refused-loads
    measure: carriers.refused-loads
    of: alternative
    distractors: [draft, rumour]
  - id: incumbent-fleet-size
    measure: carriers.fleet-size
    of: incumbent
    distractors: [rumour, other-period]
  - id: alternative-fleet-size
    measure: carriers.fleet-size
    of: alternative
    distractors: [superseded, forecast]
  - id: incumbent-delivery-queries
    measure: carriers.delivery-queries
    of: incumbent
    distractors: [draft, forecast]
  - id: alternative-delivery-queries
    measure: carriers.delivery-queries
    of: alternative
    distractors: [superseded, other-scope]
  - id: incumbent-liability-cap
    measure: carriers.liability-cap
    of: incumbent
    distractors: [superseded, draft]
  - id: alternative-liability-cap
    measure: carriers.liability-cap
    of: alternative
    answer: none
    distractors: [rumour, draft]
