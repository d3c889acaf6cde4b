id: where-to-run-speak-up-campaign
domain: compliance
persona: Chief Ethics Officer
cast: {first: division, second: division}
period: a recent quarter
question: >-
  I can fund one campaign to encourage people to speak up, in either {first} or {second}. Which
  needs it more, going by each one's speak-up rate per hundred staff and its confidence score in
  {period}? The message has to ring true, so tell me also how long speak-up cases took to conclude
  in each and which concern each raises most often.
insights:
  - id: first-speak-up-rate
    measure: controls.speak-up-rate
    of: first
    distractors: [draft, other-scope]
  - id: second-speak-up-rate
    measure: controls.speak-up-rate
    of: second
    distractors: [superseded, other-period]
  - id: first-speak-up-confidence
    measure: controls.speak-up-confidence
    of: first
    distractors: [rumour, forecast]
  - id: second-speak-up-confidence
    measure: controls.speak-up-confidence
    of: second
    distractors: [draft, look-alike]
  - id: first-case-time
    measure: controls.case-time
    of: first
    distractors: [superseded, other-scope]
  - id: second-case-time
    measure: controls.case-time
    of: second
    distractors: [draft, rumour]
  - id: first-speak-up-theme
    measure: controls.speak-up-theme
    of: first
    distractors: [rumour, off-topic]
  - id: second-speak-up-theme
    measure: controls.speak-up-theme
    of: second
    distractors: [draft, superseded]
