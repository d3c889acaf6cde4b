id: training-programme-funding
domain: hr
persona: Head of Learning and Development
cast: {programme: programme}
period: a recent quarter
question: >-
  I have to make the case for keeping {programme} or else let it close. For {period}, what did it
  cost to run, how many active learners did it have, what share passed first time, and how many of
  those who finished were using the skills on the job? Tell me also when the next funding decision
  falls and who the business sponsor is, so that I can brief them beforehand.
insights:
  - id: running-cost
    measure: learning.running-cost
    distractors: [draft, forecast]
  - id: enrolled
    measure: learning.enrolled
    distractors: [superseded, other-scope]
  - id: first-time-pass
    measure: learning.first-time-pass
    distractors: [draft, look-alike]
  - id: skills-applied
    measure: learning.skills-applied
    distractors: [rumour, draft]
  - id: funding-review
    measure: learning.funding-review
    distractors: [superseded, look-alike]
  - id: sponsor
    measure: learning.sponsor
    distractors: [superseded, look-alike]
