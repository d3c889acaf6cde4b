id: office-backfill-plan
domain: hr
persona: Workforce Planning Manager
cast: {office: office, agency: agency}
period: last quarter
question: >-
  We are thinking of handing all replacement hiring for {office} to {agency}, and I need to size the
  job before we commit. Start with the headcount and voluntary turnover there in {period}, then the
  overtime bill expected for {coming-period}, since that is how we cover empty posts. On the
  agency's side, what was its average time to fill in {period}, how many consultants did it have,
  and what placement fee would we pay?
insights:
  - id: office-headcount
    measure: workforce.headcount
    of: office
    distractors: [superseded, draft]
  - id: office-turnover
    measure: workforce.turnover
    of: office
    distractors: [rumour, other-scope]
  - id: office-overtime-cost
    measure: workforce.overtime-cost
    of: office
    answer: forecast
    distractors: [other-period, look-alike]
  - id: agency-time-to-fill
    measure: recruiting.time-to-fill
    of: agency
    distractors: [draft, forecast]
  - id: agency-consultants
    measure: recruiting.consultants
    of: agency
    distractors: [rumour, look-alike]
  - id: agency-fee-rate
    measure: recruiting.fee-rate
    of: agency
    distractors: [superseded, draft]
