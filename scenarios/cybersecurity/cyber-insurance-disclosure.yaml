id: cyber-insurance-disclosure
domain: cybersecurity
persona: Risk and Insurance Manager
cast: {vendor: vendor, office: office}
period: a recent quarter
question: >-
  Our cyber insurer has picked {vendor} and {office} as its samples, and I need to know whether
  anything there argues for more cover. For the vendor, how many of our confidential records did it
  hold in {period}, what did we then put our potential loss from a serious breach at, and how soon
  must it notify us of one under the contract? For the office, the underwriter wants the share of
  staff overdue for security training in that period and the value of lost and stolen devices that
  we expect in {coming-period}.
insights:
  - id: records-held
    measure: third-party-risk.records-held
    distractors: [draft, rumour, other-scope]
  - id: breach-exposure
    measure: third-party-risk.breach-exposure
    distractors: [superseded, draft]
  - id: notification-window
    measure: third-party-risk.notification-window
    distractors: [superseded, look-alike]
  - id: training-overdue
    measure: security-awareness.training-overdue
    distractors: [draft, other-scope]
  - id: lost-equipment
    measure: security-awareness.lost-equipment
    answer: forecast
    distractors: [other-period, look-alike]
