id: support-escalation-meeting
domain: customer-service
persona: Chief Customer Officer
cast: {customer: customer}
period: a recent quarter
question: >-
  The chief executive of {customer} has asked to see me about our support, and I want to know
  whether to go in apologising or standing firm. Take me through {period}: how many cases it
  raised, what share were escalated, how long they took on average to resolve, what satisfaction
  score it gave us and how old its oldest open case was at the end. What is its top complaint, and
  what remedy have we promised? I should also know who its named service manager is and when the
  next formal service review falls.
insights:
  - id: cases
    measure: account-support.cases
    distractors: [draft, forecast]
  - id: escalation-rate
    measure: account-support.escalation-rate
    distractors: [rumour, other-scope]
  - id: resolution-time
    measure: account-support.resolution-time
    distractors: [draft, look-alike]
  - id: satisfaction
    measure: account-support.satisfaction
    distractors: [draft, other-period]
  - id: oldest-case
    measure: account-support.oldest-case
    distractors: [look-alike, superseded]
  - id: top-complaint
    measure: account-support.top-complaint
    distractors: [rumour, off-topic]
  - id: remedy
    measure: account-support.remedy
    distractors: [draft, superseded]
  - id: service-manager
    measure: account-support.service-manager
    distractors: [superseded, rumour]
  - id: service-review
    measure: account-support.service-review
    distractors: [superseded, look-alike]
