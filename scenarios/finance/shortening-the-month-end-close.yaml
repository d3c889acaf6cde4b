id: shortening-the-month-end-close
domain: finance
persona: Group Financial Controller
cast: {division: division}
period: a recent month
question: >-
  Could {division} report earlier without putting the numbers at risk? I have it down as taking
  {close-time.superseded} to close its books in {period}, and I mean to set the new timetable from
  there. Find out what the main month-end bottleneck is, how many manual journals it posted, the
  value of its unreconciled items and how many segregation of duties conflicts it had. Who is the
  finance business partner who would have to deliver the change?
insights:
  - id: close-time
    measure: budgets.close-time
    distractors: [superseded, other-scope]
  - id: close-bottleneck
    measure: budgets.close-bottleneck
    distractors: [rumour, draft]
  - id: manual-journals
    measure: budgets.manual-journals
    distractors: [draft, other-period]
  - id: unreconciled
    measure: budgets.unreconciled
    answer: none
    distractors: [rumour, look-alike]
  - id: duty-conflicts
    measure: controls.duty-conflicts
    distractors: [draft, superseded]
  - id: finance-partner
    measure: budgets.finance-partner
    distractors: [superseded, rumour]
