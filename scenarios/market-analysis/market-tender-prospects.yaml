id: market-tender-prospects
domain: market-analysis
persona: Business Development Director
cast: {market: market}
period: a recent quarter
question: >-
  I am weighing whether to dedicate a bid team to {market}, and I want to be sure that there is work
  an outsider can win and get paid for. How many tenders were published in {period}, what share of
  sales went to foreign suppliers, and how long did buyers take to pay? Looking ahead, tell me the
  total buyer spend expected for {coming-period} and which customer sector is growing fastest.
insights:
  - id: open-tenders
    measure: markets.open-tenders
    distractors: [look-alike, other-period]
  - id: foreign-share
    measure: markets.foreign-share
    distractors: [rumour, other-scope]
  - id: days-to-pay
    measure: markets.days-to-pay
    distractors: [draft, rumour]
  - id: market-size
    measure: markets.market-size
    answer: forecast
    distractors: [other-period, look-alike]
  - id: growth-sector
    measure: markets.growth-sector
    distractors: [rumour, superseded]
