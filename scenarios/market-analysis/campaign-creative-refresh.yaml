id: campaign-creative-refresh
domain: market-analysis
persona: Digital Marketing Manager
cast: {campaign: campaign}
period: last quarter
question: >-
  Is it time for new creative on {campaign}, or should we be looking at our bidding? Judge by the
  click-through rate, landing page bounce rate, email unsubscribes and advertising recall in
  {period}, and by which message performs best. I also need to know what the maximum bid per click
  was before it was last changed.
insights:
  - id: click-rate
    measure: campaigns.click-rate
    distractors: [draft, other-period]
  - id: bounce-rate
    measure: campaigns.bounce-rate
    distractors: [superseded, other-scope]
  - id: unsubscribes
    measure: campaigns.unsubscribes
    distractors: [draft, forecast]
  - id: recall
    measure: campaigns.recall
    answer: none
    distractors: [draft, rumour]
  - id: best-message
    measure: campaigns.best-message
    distractors: [rumour, superseded]
  - id: click-cap
    measure: campaigns.click-cap
    answer: former
    distractors: [current, look-alike]
