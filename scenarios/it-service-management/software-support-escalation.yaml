id: software-support-escalation
domain: it-service-management
persona: Application Support Manager
cast: {vendor: vendor}
period: a recent quarter
question: >-
  Is there a case for a formal escalation over the support we get from {vendor}? I want the record
  for {period}: how many support cases we opened, the average first response time, the share we had
  to reopen and the value of the service credits we claimed. Add our administrators' main complaint
  about its support, and tell me who owns the contract, as the letter would go out in their name.
insights:
  - id: support-cases
    measure: software-vendors.support-cases
    distractors: [draft, look-alike]
  - id: first-response
    measure: software-vendors.first-response
    distractors: [rumour, other-scope]
  - id: reopened-share
    measure: software-vendors.reopened-share
    distractors: [draft, other-period]
  - id: service-credits
    measure: software-vendors.service-credits
    answer: none
    distractors: [draft, look-alike]
  - id: support-complaint
    measure: software-vendors.support-complaint
    distractors: [rumour, off-topic]
  - id: contract-owner
    measure: software-vendors.contract-owner
    distractors: [superseded, rumour]
