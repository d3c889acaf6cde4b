id: rival-launch-response
domain: market-analysis
persona: Head of Product Marketing
cast: {rival: competitor, campaign: campaign}
period: last quarter
question: >-
  When {rival} launches its next product line, {campaign} will be our reply, and I need to know
  whether we risk being drowned out. Find the launch date, and gauge the weight behind it from the
  competitor's advertising spend and headcount in {period}, against our own spend on the campaign
  over the same time. Who is our lead analyst on this competitor, so that I can go through the plan
  with them?
insights:
  - id: rival-next-launch
    measure: competitors.next-launch
    of: rival
    distractors: [superseded, rumour]
  - id: rival-advertising
    measure: competitors.advertising
    of: rival
    distractors: [draft, forecast]
  - id: rival-headcount
    measure: competitors.headcount
    of: rival
    distractors: [superseded, other-scope]
  - id: rival-watcher
    measure: competitors.watcher
    of: rival
    answer: none
    distractors: [rumour, look-alike]
  - id: campaign-media-spend
    measure: campaigns.media-spend
    of: campaign
    distractors: [draft, superseded]
