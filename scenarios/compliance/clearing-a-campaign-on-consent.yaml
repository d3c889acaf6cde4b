id: clearing-a-campaign-on-consent
domain: compliance
persona: Senior Privacy Counsel
cast: {subsidiary: subsidiary}
period: a recent quarter
question: >-
  {Subsidiary} wants my sign-off for a campaign to everyone on its marketing list, and I need to
  know whether its data is in a fit state. In {period}, what share of its contacts lacked proof of
  consent, and how many people withdrew their consent? Old data worries me as much, so look at the
  share of records past their retention date and the number erased, and say what its most common
  privacy complaint is.
insights:
  - id: consent-gap
    measure: privacy.consent-gap
    distractors: [draft, look-alike]
  - id: consent-withdrawals
    measure: privacy.consent-withdrawals
    distractors: [superseded, other-scope]
  - id: over-retained
    measure: privacy.over-retained
    distractors: [draft, forecast]
  - id: records-erased
    measure: privacy.records-erased
    answer: none
    distractors: [rumour, look-alike]
  - id: top-complaint
    measure: privacy.top-complaint
    distractors: [superseded, look-alike]
