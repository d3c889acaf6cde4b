id: reseller-lead-allocation
domain: sales
persona: Channel Marketing Manager
cast: {incumbent: partner, challenger: partner}
period: a recent quarter
question: >-
  The leads from our next campaign can go to {incumbent} or to {challenger}, but not to both.
  Which has the better claim, judging by the share of our leads that each converted in {period},
  the number of deals each registered, and the headcount each had at the end of the quarter to
  follow them up?
insights:
  - id: lead-conversion-incumbent
    measure: partners.lead-conversion
    of: incumbent
    distractors: [draft, rumour]
  - id: lead-conversion-challenger
    measure: partners.lead-conversion
    of: challenger
    distractors: [superseded, other-scope]
  - id: registrations-incumbent
    measure: partners.registrations
    of: incumbent
    distractors: [draft, forecast]
  - id: registrations-challenger
    measure: partners.registrations
    of: challenger
    distractors: [rumour, superseded]
  - id: headcount-incumbent
    measure: partners.headcount
    of: incumbent
    distractors: [other-period, look-alike]
  - id: headcount-challenger
    measure: partners.headcount
    of: challenger
    distractors: [rumour, other-scope]
