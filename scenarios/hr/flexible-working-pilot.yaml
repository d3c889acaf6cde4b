id: flexible-working-pilot
domain: hr
persona: Head of People Policy
cast: {office: office}
period: a recent quarter
question: >-
  Would {office} be the right place to pilot a new flexible working policy? I would like a picture
  of {period}: the share of staff working part-time, how long flexible working requests took to
  decide, the engagement score and average desk occupancy. Find out too which working pattern people
  there ask for most.
insights:
  - id: part-time-share
    measure: workforce.part-time-share
    distractors: [superseded, other-scope]
  - id: flexible-request-wait
    measure: workforce.flexible-request-wait
    answer: none
    distractors: [draft, rumour]
  - id: engagement
    measure: workforce.engagement
    distractors: [look-alike, other-period]
  - id: preferred-pattern
    measure: workforce.preferred-pattern
    distractors: [rumour, look-alike]
  - id: desk-occupancy
    measure: facilities.desk-occupancy
    distractors: [rumour, forecast]
