id: union-challenge-on-site-injuries
domain: compliance
persona: Health and Safety Director
cast: {site: site}
period: a recent quarter
question: >-
  The staff representatives say that we do not do enough to keep people safe at {site}. Is that
  fair, judging by the injury rate, the working days lost and the near misses reported in {period},
  and by the leading cause of injury? I would like to go into the meeting able to say what priority
  the safety committee has agreed and what we expect to spend on safety equipment and works in
  {coming-period}.
insights:
  - id: injury-rate
    measure: health-and-safety.injury-rate
    distractors: [draft, rumour, other-scope]
  - id: days-lost
    measure: health-and-safety.days-lost
    distractors: [superseded, forecast]
  - id: near-misses
    measure: health-and-safety.near-misses
    distractors: [draft, other-period]
  - id: injury-cause
    measure: health-and-safety.injury-cause
    distractors: [rumour, superseded]
  - id: safety-priority
    measure: health-and-safety.safety-priority
    distractors: [draft, off-topic]
  - id: safety-spend
    measure: health-and-safety.safety-spend
    answer: forecast
    distractors: [other-period, look-alike]
