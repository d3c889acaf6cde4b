id: training-dropout-remedy
domain: hr
persona: Training Manager
cast: {programme: programme}
period: last quarter
question: >-
  Are we asking too much of the people on {programme}? I heard that the dropout rate in {period} was
  {dropout.rumour}, and I mean to rethink the coursework on that basis. Before I do, find me the
  weekly study time and the learner satisfaction score for the same period, the main reason people
  give up, the skill they find hardest, and any improvement that has already been agreed.
insights:
  - id: dropout
    measure: learning.dropout
    distractors: [rumour, draft]
  - id: study-time
    measure: learning.study-time
    distractors: [other-scope, other-period]
  - id: learner-rating
    measure: learning.learner-rating
    distractors: [draft, other-period]
  - id: dropout-reason
    measure: learning.dropout-reason
    distractors: [rumour, look-alike]
  - id: hardest-skill
    measure: learning.hardest-skill
    distractors: [draft, off-topic]
  - id: planned-change
    measure: learning.planned-change
    distractors: [superseded, draft]
