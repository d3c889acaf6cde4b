id: software-renewal-negotiation
domain: it-service-management
persona: IT Procurement Manager
cast: {vendor: vendor}
period: a recent quarter
question: >-
  Help me settle our opening position for the renewal with {vendor}. I am working on the basis that
  our negotiated discount is {discount.superseded}; how does that sit with the list price rise it
  has announced, our software spend with it in {period} and the share of licences unused then? I
  also need the renewal date, our top negotiating aim and, in case we threaten to walk away, the
  main barrier to switching.
insights:
  - id: discount
    measure: software-vendors.discount
    distractors: [superseded, draft]
  - id: list-price-rise
    measure: software-vendors.list-price-rise
    distractors: [rumour, look-alike]
  - id: software-spend
    measure: software-vendors.software-spend
    distractors: [draft, other-scope]
  - id: unused-share
    measure: software-vendors.unused-share
    distractors: [rumour, forecast]
  - id: renewal-date
    measure: software-vendors.renewal-date
    distractors: [superseded, off-topic]
  - id: renewal-aim
    measure: software-vendors.renewal-aim
    distractors: [draft, rumour]
  - id: lock-in
    measure: software-vendors.lock-in
    distractors: [rumour, look-alike]
