id: account-price-concession
domain: sales
persona: Head of Pricing
cast: {customer: customer}
period: a recent quarter
question: >-
  The account team wants a price concession for {customer}, and with a gross margin of
  {gross-margin.draft} on the account in {period} I need to work out whether we can afford one.
  Set that against the number of orders it placed, what supporting it cost us in staff time and
  the likelihood of renewal as the team rated it at the end of the quarter. For precedent, what
  was the annual price cap in its contract before it was last changed?
insights:
  - id: gross-margin
    measure: accounts.gross-margin
    distractors: [draft, other-scope]
  - id: orders
    measure: accounts.orders
    distractors: [draft, forecast]
  - id: support-cost
    measure: account-support.support-cost
    distractors: [rumour, other-scope]
  - id: renewal-likelihood
    measure: accounts.renewal-likelihood
    distractors: [rumour, superseded]
  - id: price-cap
    measure: accounts.price-cap
    answer: former
    distractors: [current, look-alike]
