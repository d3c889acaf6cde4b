id: safety-or-privacy-assurance-visit
domain: compliance
persona: Chief Compliance Officer
cast: {site: site, subsidiary: subsidiary}
period: a recent quarter
question: >-
  There is room in the plan for one more assurance review: safety at {site} or privacy at
  {subsidiary}. For the site, I would judge by how often contractors failed our spot checks in
  {period}, the near misses reported and the safety actions overdue. For the subsidiary, I care
  about its privacy maturity score and the share of records past their retention date in the same
  period, and how long it may keep unsuccessful applicants' files. Where is the review better spent?
insights:
  - id: contractor-checks
    measure: health-and-safety.contractor-checks
    distractors: [draft, rumour]
  - id: near-misses
    measure: health-and-safety.near-misses
    distractors: [superseded, other-scope]
  - id: overdue-actions
    measure: health-and-safety.overdue-actions
    distractors: [draft, look-alike]
  - id: maturity
    measure: privacy.maturity
    distractors: [rumour, forecast]
  - id: over-retained
    measure: privacy.over-retained
    distractors: [superseded, other-period]
  - id: applicant-retention
    measure: privacy.applicant-retention
    distractors: [draft, look-alike]
