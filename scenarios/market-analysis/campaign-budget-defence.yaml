id: campaign-budget-defence
domain: market-analysis
persona: Chief Marketing Officer
cast: {campaign: campaign}
period: a recent quarter
question: >-
  Finance will ask whether {campaign} earns its keep, and I want to know the answer before they do.
  Set what we spent on it in {period} against the number of leads and the value of new business
  credited to it, and tell me the attribution window behind that credit. When is its budget next
  reviewed, and which channel works best, in case I can keep only one?
insights:
  - id: media-spend
    measure: campaigns.media-spend
    distractors: [draft, forecast]
  - id: leads
    measure: campaigns.leads
    distractors: [superseded, other-scope]
  - id: revenue-won
    measure: campaigns.revenue-won
    distractors: [draft, rumour]
  - id: attribution-window
    measure: campaigns.attribution-window
    distractors: [superseded, look-alike]
  - id: budget-review
    measure: campaigns.budget-review
    distractors: [superseded, draft]
  - id: best-channel
    measure: campaigns.best-channel
    distractors: [rumour, off-topic]
