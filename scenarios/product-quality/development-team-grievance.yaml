id: development-team-grievance
domain: product-quality
persona: Head of Project Management Office
cast: {development: development}
period: a recent quarter
question: >-
  The team on {development} says that it is never left alone to do the job, and I want to know
  whether that is fair. How many specification changes were requested in {period}, what share of
  its time was diverted to other work, and how far had it slipped against the original plan? Tell
  me what is held to be the main cause of delay and what the launch date was before it was last
  changed. If I am to argue for more people, I also need the project spend expected for
  {coming-period}.
insights:
  - id: spec-changes
    measure: product-development.spec-changes
    distractors: [draft, other-scope]
  - id: diverted-time
    measure: product-development.diverted-time
    distractors: [rumour, superseded]
  - id: schedule-slip
    measure: product-development.schedule-slip
    distractors: [look-alike, other-period]
  - id: delay-cause
    measure: product-development.delay-cause
    distractors: [rumour, off-topic]
  - id: launch-date
    measure: product-development.launch-date
    answer: former
    distractors: [current, look-alike]
  - id: development-spend
    measure: product-development.development-spend
    answer: forecast
    distractors: [other-period, look-alike]
