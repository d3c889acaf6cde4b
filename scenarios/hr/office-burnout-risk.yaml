id: office-burnout-risk
domain: hr
persona: Occupational Health and Wellbeing Manager
cast: {office: office}
period: a recent month
question: >-
  I am worried about burnout at {office} and must decide whether to step in. A paper I saw put
  sickness absence at {absence.draft} in {period}, which is my starting point; set beside it that
  month's overtime bill and the average balance of untaken leave. What is the leading cause of sick
  leave there, what does a week on call pay, and which HR business partner should I take this to?
insights:
  - id: absence
    measure: workforce.absence
    distractors: [draft, rumour]
  - id: overtime-cost
    measure: workforce.overtime-cost
    distractors: [other-scope, forecast]
  - id: untaken-leave
    measure: workforce.untaken-leave
    distractors: [draft, other-period]
  - id: absence-cause
    measure: workforce.absence-cause
    distractors: [rumour, look-alike]
  - id: on-call-allowance
    measure: workforce.on-call-allowance
    distractors: [superseded, draft]
  - id: hr-partner
    measure: workforce.hr-partner
    distractors: [superseded, off-topic]
