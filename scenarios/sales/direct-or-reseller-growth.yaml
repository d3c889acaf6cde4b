id: direct-or-reseller-growth
domain: sales
persona: Chief Revenue Officer
cast: {territory: territory, reseller: partner}
period: a recent quarter
question: >-
  There is money either for more direct reps in {territory} or for a bigger push through
  {reseller}, and the board will ask why I chose as I did. On the direct side, give me the average
  deal size and the quota attainment in {period}, with the bill for travel and entertaining. On
  the partner's side, I want the revenue through it in the same quarter, its contractual reseller
  discount and the main obstacle to its growth.
insights:
  - id: deal-size
    measure: territories.deal-size
    distractors: [draft, other-scope]
  - id: quota-attainment
    measure: territories.quota-attainment
    distractors: [superseded, other-period]
  - id: travel-cost
    measure: territories.travel-cost
    distractors: [rumour, draft]
  - id: channel-revenue
    measure: partners.channel-revenue
    distractors: [superseded, forecast]
  - id: reseller-margin
    measure: partners.reseller-margin
    distractors: [draft, look-alike]
  - id: sales-obstacle
    measure: partners.sales-obstacle
    distractors: [rumour, superseded]
