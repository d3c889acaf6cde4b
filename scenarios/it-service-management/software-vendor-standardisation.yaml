id: software-vendor-standardisation
domain: it-service-management
persona: Software Asset Manager
cast: {vendor: vendor}
period: a recent quarter
question: >-
  It has been suggested that we standardise more of our software on {vendor}, and I want to know
  whether it has earned that. How many of its licences did we hold in {period}, what share sat idle,
  and how did our application owners score it on value for money? Since we would depend on it more,
  check its total headcount and its score in our security assessment for the same period, and tell
  me what software spend with it is already expected for {coming-period}.
insights:
  - id: licences-held
    measure: software-vendors.licences-held
    distractors: [draft, superseded]
  - id: unused-share
    measure: software-vendors.unused-share
    distractors: [draft, other-scope]
  - id: value-rating
    measure: software-vendors.value-rating
    distractors: [superseded, rumour]
  - id: vendor-staff
    measure: software-vendors.vendor-staff
    distractors: [other-period, look-alike]
  - id: assessment-score
    measure: third-party-risk.assessment-score
    distractors: [draft, forecast]
  - id: software-spend
    measure: software-vendors.software-spend
    answer: forecast
    distractors: [other-period, look-alike]
