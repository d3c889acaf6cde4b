id: office-intruder-worry
domain: cybersecurity
persona: Physical Security Manager
cast: {office: office}
period: a recent quarter
question: >-
  I worry about how far a stranger could get inside {office}, and what they would find there. What
  do the tailgating alerts, the unreturned door passes and the clear desk failure rate for {period}
  tell us? Remind me which improvement to entry security has been agreed and, because I am reviewing
  an old incident, how long camera footage was kept before the retention period was last changed.
insights:
  - id: tailgating
    measure: security-awareness.tailgating
    distractors: [look-alike, rumour]
  - id: unreturned-passes
    measure: security-awareness.unreturned-passes
    distractors: [superseded, other-scope]
  - id: desk-check-failures
    measure: security-awareness.desk-check-failures
    distractors: [draft, forecast]
  - id: door-fix
    measure: security-awareness.door-fix
    distractors: [draft, superseded, rumour]
  - id: footage-retention
    measure: security-awareness.footage-retention
    answer: former
    distractors: [current, look-alike]
