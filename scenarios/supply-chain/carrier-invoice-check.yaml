id: carrier-invoice-check
domain: supply-chain
persona: Transport Manager
cast: {carrier: carrier}
period: a recent quarter
question: >-
  I want to know whether we are paying {carrier} for more than we get. I was told that it
  misbilled {misbilled-share.rumour} of our consignments in {period}, and I mean to raise that
  alongside how well we filled the trailers we booked in the same period. What freight spend do we
  expect with it in {coming-period}, what is our top negotiating priority, and who owns the
  contract on our side?
insights:
  - id: misbilled-share
    measure: carriers.misbilled-share
    distractors: [rumour, draft]
  - id: trailer-fill
    measure: carriers.trailer-fill
    distractors: [draft, other-scope]
  - id: freight-spend
    measure: carriers.freight-spend
    answer: forecast
    distractors: [other-period, look-alike]
  - id: negotiating-aim
    measure: carriers.negotiating-aim
    distractors: [superseded, draft]
  - id: contract-owner
    measure: carriers.contract-owner
    distractors: [superseded, rumour]
