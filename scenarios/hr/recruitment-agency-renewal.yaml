id: recruitment-agency-renewal
domain: hr
persona: Head of Talent Acquisition
cast: {agency: agency}
period: a recent quarter
question: >-
  Should we sign again with {agency}, and on what terms? Build me a negotiating brief from our
  recruitment spend with them in {period}, their time to fill, the share of their hires who did not
  get through probation and the rating our hiring managers gave them. It should set out the
  placement fee and rebate period we have now, when the agreement ends, who owns the relationship on
  our side, and the field in which they do their best work for us.
insights:
  - id: agency-spend
    measure: recruiting.agency-spend
    distractors: [draft, forecast, other-scope]
  - id: time-to-fill
    measure: recruiting.time-to-fill
    distractors: [rumour, other-period]
  - id: probation-failures
    measure: recruiting.probation-failures
    distractors: [draft, rumour]
  - id: manager-rating
    measure: recruiting.manager-rating
    distractors: [draft, other-scope]
  - id: fee-rate
    measure: recruiting.fee-rate
    distractors: [superseded, draft]
  - id: rebate-period
    measure: recruiting.rebate-period
    distractors: [superseded, look-alike]
  - id: panel-expiry
    measure: recruiting.panel-expiry
    distractors: [superseded, rumour]
  - id: relationship-owner
    measure: recruiting.relationship-owner
    distractors: [superseded, off-topic]
  - id: strongest-field
    measure: recruiting.strongest-field
    distractors: [rumour, look-alike]
