id: key-account-renewal
domain: sales
persona: Key Account Director
cast: {customer: customer}
period: a recent quarter
question: >-
  We are preparing to renegotiate with {customer}. How valuable was the account in {period}, on
  what pricing, how long do we have, and what could decide the renewal?
insights:
  - id: revenue
    measure: accounts.revenue
    distractors: [forecast, other-period]
  - id: discount
    measure: accounts.discount
    distractors: [look-alike, draft]
  - id: wallet-share
    measure: accounts.wallet-share
    distractors: [other-scope, rumour]
  - id: contract-end
    measure: accounts.contract-end
    distractors: [superseded, look-alike]
  - id: renewal-threat
    measure: accounts.renewal-threat
    distractors: [rumour, off-topic]
  - id: negotiating-demand
    measure: accounts.negotiating-demand
    distractors: [superseded, look-alike]
