id: rival-price-war-stamina
domain: market-analysis
persona: Head of Pricing
cast: {rival: competitor}
period: a recent quarter
question: >-
  If we took on {rival} over price, could it outlast us? I need its reported revenue and operating
  margin for {period}, the average gap between its prices and ours, and the annual value of the
  existing business we lost to it in that time. Bear in mind how long it gives customers to pay and
  how much it has committed to investment under its current plan.
insights:
  - id: revenue
    measure: competitors.revenue
    distractors: [superseded, forecast]
  - id: operating-margin
    measure: competitors.operating-margin
    distractors: [rumour, other-scope]
  - id: price-gap
    measure: competitors.price-gap
    distractors: [draft, rumour]
  - id: business-lost
    measure: competitors.business-lost
    distractors: [draft, look-alike]
  - id: payment-terms
    measure: competitors.payment-terms
    distractors: [superseded, look-alike]
  - id: investment-plan
    measure: competitors.investment-plan
    distractors: [superseded, rumour]
