id: campaign-lead-handover
domain: market-analysis
persona: Demand Generation Manager
cast: {campaign: campaign}
period: a recent month
question: >-
  Sales and marketing disagree about the leads from {campaign}, and I have to settle whether it is
  lead quality or follow-up that deserves our attention. I was told that sales rejected
  {rejected-leads.rumour} of them in {period}, so I plan to tighten our screening. How long did
  leads wait for a first call that month, what is the usual reason for rejecting one, and how many
  leads are expected for {coming-period}? Name the manager responsible for the campaign as well.
insights:
  - id: rejected-leads
    measure: campaigns.rejected-leads
    distractors: [rumour, draft]
  - id: follow-up-time
    measure: campaigns.follow-up-time
    distractors: [draft, other-scope]
  - id: rejection-reason
    measure: campaigns.rejection-reason
    distractors: [superseded, look-alike]
  - id: leads
    measure: campaigns.leads
    answer: forecast
    distractors: [other-period, look-alike]
  - id: owner
    measure: campaigns.owner
    distractors: [superseded, off-topic]
