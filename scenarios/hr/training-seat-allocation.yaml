id: training-seat-allocation
domain: hr
persona: Learning Operations Manager
cast: {programme: programme}
period: a recent quarter
question: >-
  Before adding seats to {programme}, I want to know whether we make good use of those we have and
  whether the price to departments plays a part. Give me the average wait for a place and the
  no-show rate in {period}, along with the number of active learners expected for {coming-period}.
  What was the internal recharge per place before it was last changed?
insights:
  - id: wait-for-place
    measure: learning.wait-for-place
    distractors: [draft, rumour]
  - id: no-shows
    measure: learning.no-shows
    distractors: [other-scope, forecast]
  - id: enrolled
    measure: learning.enrolled
    answer: forecast
    distractors: [other-period, look-alike]
  - id: recharge
    measure: learning.recharge
    answer: former
    distractors: [current, look-alike]
