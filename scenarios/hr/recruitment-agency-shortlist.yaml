id: recruitment-agency-shortlist
domain: hr
persona: Resourcing Manager
cast: {first: agency, second: agency}
period: last quarter
question: >-
  Our next hiring drive will go to either {first} or {second}, and I care more about a good
  shortlist than a long one. How did the two compare in {period} on the number of CVs submitted and
  the share of those that led to an interview? I would also like to know each one's strongest field.
insights:
  - id: first-cvs-submitted
    measure: recruiting.cvs-submitted
    of: first
    distractors: [draft, superseded]
  - id: second-cvs-submitted
    measure: recruiting.cvs-submitted
    of: second
    distractors: [draft, forecast]
  - id: first-interview-share
    measure: recruiting.interview-share
    of: first
    distractors: [rumour, other-scope]
  - id: second-interview-share
    measure: recruiting.interview-share
    of: second
    distractors: [superseded, draft]
  - id: first-strongest-field
    measure: recruiting.strongest-field
    of: first
    distractors: [rumour, superseded]
  - id: second-strongest-field
    measure: recruiting.strongest-field
    of: second
    distractors: [draft, off-topic]
