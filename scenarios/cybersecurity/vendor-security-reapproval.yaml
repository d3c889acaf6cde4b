id: vendor-security-reapproval
domain: cybersecurity
persona: Third-Party Risk Manager
cast: {vendor: vendor}
period: a recent quarter
question: >-
  Should I sign off {vendor} on security for another term, and by what date does its contract come
  up for renewal? For {period}, set its score in our security assessment against its published cyber
  rating, and show how many of our findings were open, how long it took to close one and what share
  of its security answers came without evidence. My recommendation must also name its weakest
  control area, the main condition of its security approval and the date on which its security
  certification expires.
insights:
  - id: assessment-score
    measure: third-party-risk.assessment-score
    distractors: [draft, superseded]
  - id: outside-rating
    measure: third-party-risk.outside-rating
    distractors: [other-period, look-alike]
  - id: open-findings
    measure: third-party-risk.open-findings
    distractors: [rumour, other-scope]
  - id: fix-time
    measure: third-party-risk.fix-time
    distractors: [draft, forecast]
  - id: unevidenced-answers
    measure: third-party-risk.unevidenced-answers
    distractors: [draft, look-alike]
  - id: weakest-area
    measure: third-party-risk.weakest-area
    distractors: [rumour, look-alike]
  - id: risk-condition
    measure: third-party-risk.risk-condition
    distractors: [draft, superseded]
  - id: certificate-expiry
    measure: third-party-risk.certificate-expiry
    distractors: [superseded, look-alike]
  - id: renewal-date
    measure: software-vendors.renewal-date
    distractors: [superseded, rumour]
