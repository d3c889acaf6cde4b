id: adviser-panel-place
domain: finance
persona: Finance Director
cast: {adviser: adviser}
period: a recent quarter
question: >-
  Does {adviser} deserve to keep its place on our panel, and when does that come up for review? Set
  the fees it billed us in {period} against our managers' rating of its advice, the share of its
  work delivered late and the strength they value most in it. Depth matters to me too, so say how
  many professional staff it had.
insights:
  - id: panel-review
    measure: professional-fees.panel-review
    distractors: [superseded, draft]
  - id: fees
    measure: professional-fees.fees
    distractors: [draft, other-scope]
  - id: quality-score
    measure: professional-fees.quality-score
    distractors: [rumour, forecast]
  - id: late-advice
    measure: professional-fees.late-advice
    distractors: [draft, look-alike]
  - id: main-strength
    measure: professional-fees.main-strength
    distractors: [rumour, off-topic]
  - id: fee-earners
    measure: professional-fees.fee-earners
    distractors: [other-period, look-alike]
