id: territory-forecast-confidence
domain: sales
persona: Revenue Operations Director
cast: {territory: territory}
period: last quarter
question: >-
  How far can I trust the forecast coming out of {territory}? My model uses the win rate of
  {win-rate.rumour} that I was given for {period}, and it still needs the open pipeline at the end
  of that quarter, the share of committed deals that slipped and the average length of the sales
  cycle. Add the average deal size expected for {coming-period}.
insights:
  - id: win-rate
    measure: territories.win-rate
    distractors: [rumour, draft]
  - id: pipeline
    measure: territories.pipeline
    distractors: [superseded, look-alike]
  - id: slippage
    measure: territories.slippage
    distractors: [draft, other-scope]
  - id: sales-cycle
    measure: territories.sales-cycle
    distractors: [superseded, other-period]
  - id: deal-size
    measure: territories.deal-size
    answer: forecast
    distractors: [other-period, look-alike]
