id: territory-quota-appeal
domain: sales
persona: Sales Compensation Manager
cast: {territory: territory}
period: a recent quarter
question: >-
  The manager of {territory} says that its quota is unfair, and I owe an answer before the next
  quota review. When is that, what was quota attainment in {period}, and how many target accounts
  does the territory have to work with? The appeal also turns on the main reason for its lost
  deals, on what the local discount limit was before it was last changed, and on what has been
  agreed as the way to lift sales there.
insights:
  - id: quota-review
    measure: territories.quota-review
    distractors: [superseded, draft]
  - id: quota-attainment
    measure: territories.quota-attainment
    distractors: [draft, forecast, rumour]
  - id: target-accounts
    measure: territories.target-accounts
    distractors: [superseded, rumour]
  - id: loss-reason
    measure: territories.loss-reason
    distractors: [rumour, off-topic]
  - id: discount-authority
    measure: territories.discount-authority
    answer: former
    distractors: [current, look-alike]
  - id: recovery-plan
    measure: territories.recovery-plan
    distractors: [draft, superseded]
