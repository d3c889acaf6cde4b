id: market-brand-push
domain: market-analysis
persona: Brand Director
cast: {market: market, campaign: campaign}
period: a recent quarter
question: >-
  There is a proposal to put {campaign} to work on building our name in {market}, and I have yet to
  be persuaded. My working figure is that {market-awareness.draft} of buyers there had heard of us
  in {period}; what share were open to a new supplier then, and what were our sales there? For the
  campaign itself, I want its advertising recall in the same period, its best-performing channel and
  its winning message.
insights:
  - id: market-awareness
    measure: markets.awareness
    of: market
    distractors: [draft, superseded]
  - id: market-switching-intent
    measure: markets.switching-intent
    of: market
    distractors: [rumour, other-scope]
  - id: market-our-sales
    measure: markets.our-sales
    of: market
    distractors: [draft, forecast]
  - id: campaign-recall
    measure: campaigns.recall
    of: campaign
    distractors: [draft, other-period]
  - id: campaign-best-channel
    measure: campaigns.best-channel
    of: campaign
    distractors: [superseded, look-alike]
  - id: campaign-best-message
    measure: campaigns.best-message
    of: campaign
    distractors: [rumour, draft]
