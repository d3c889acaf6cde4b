id: supplier-failure-exposure
domain: supply-chain
persona: Supply Risk Manager
cast: {supplier: supplier}
period: a recent quarter
question: >-
  How exposed would we be if {supplier} stopped delivering? I would like its published credit
  score, our stock cover on its materials and its average order lead time for {period}, together
  with what we regard as the main threat to continuity of supply. To size the business at stake,
  add the purchasing spend we expect with it in {coming-period}.
insights:
  - id: credit-score
    measure: suppliers.credit-score
    distractors: [rumour, superseded]
  - id: stock-cover
    measure: suppliers.stock-cover
    distractors: [draft, other-scope]
  - id: lead-time
    measure: suppliers.lead-time
    answer: none
    distractors: [draft, look-alike]
  - id: supply-risk
    measure: suppliers.supply-risk
    distractors: [rumour, draft]
  - id: purchase-spend
    measure: suppliers.purchase-spend
    answer: forecast
    distractors: [other-period, look-alike]
