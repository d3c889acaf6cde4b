id: agency-candidate-experience
domain: hr
persona: Employer Brand Manager
cast: {agency: agency}
period: a recent quarter
question: >-
  {Agency} is the first that many candidates see of us, and I need to judge whether it helps or
  harms our name. What share of our offers did its candidates decline in {period}, how did
  jobseekers rate it on public review sites, and how many consultants did it employ? Add the usual
  reason its candidates turn us down and the complaint our own managers make about it most.
insights:
  - id: offer-declines
    measure: recruiting.offer-declines
    distractors: [draft, look-alike]
  - id: candidate-rating
    measure: recruiting.candidate-rating
    distractors: [other-period, look-alike]
  - id: consultants
    measure: recruiting.consultants
    distractors: [superseded, other-scope]
  - id: decline-reason
    measure: recruiting.decline-reason
    distractors: [rumour, draft]
  - id: manager-complaint
    measure: recruiting.manager-complaint
    answer: none
    distractors: [rumour, look-alike]
