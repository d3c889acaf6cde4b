id: key-account-renewal
domain: sales
persona: Key Account Director
cast: {customer: customer}
period: a recent quarter
question: >-
  We are preparing to renegotiate with {customer}, and I need to decide how hard to push. What did
  the account bring us in revenue in {period}, at what average discount, and what share of its
  wallet did we hold? I also need to know when the contract expires, what most threatens the
  renewal and what its top demand at the table will be.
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
    distractors: [superseded, draft]
