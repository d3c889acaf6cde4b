id: lost-device-policy
domain: cybersecurity
persona: Data Protection Officer
cast: {office: office}
period: last quarter
question: >-
  Before I propose stricter rules on taking devices out of {office}, I want to be sure that they are
  warranted. What was the value of the devices lost or stolen in {period}, how long did people take
  to report a loss, and what is the main cause of the losses? Their average security quiz score for
  the same period would help me judge whether teaching would do more than rules, and I should like
  the name of the security champion to talk it over with.
insights:
  - id: lost-equipment
    measure: security-awareness.lost-equipment
    distractors: [draft, superseded, other-scope]
  - id: loss-report-time
    measure: security-awareness.loss-report-time
    answer: none
    distractors: [rumour, look-alike]
  - id: loss-place
    measure: security-awareness.loss-place
    distractors: [rumour, off-topic]
  - id: quiz-score
    measure: security-awareness.quiz-score
    distractors: [draft, other-period]
  - id: champion
    measure: security-awareness.champion
    distractors: [superseded, rumour]
