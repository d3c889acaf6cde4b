id: market-expansion-case
domain: market-analysis
persona: Director of Corporate Strategy
cast: {market: market}
period: a recent quarter
question: >-
  The investment committee wants my recommendation on expanding in {market}. Describe the
  opportunity through total buyer spend, our own sales, the number of active suppliers and the
  largest supplier's share in {period}, and name the main barrier to entry. Then lay out the
  proposal as it stands: our preferred route to expansion, the up-front cost, the payback period and
  the date of the committee's decision.
insights:
  - id: market-size
    measure: markets.market-size
    distractors: [superseded, forecast, other-scope]
  - id: our-sales
    measure: markets.our-sales
    distractors: [draft, other-period]
  - id: active-suppliers
    measure: markets.active-suppliers
    distractors: [superseded, other-scope]
  - id: leader-share
    measure: markets.leader-share
    distractors: [rumour, draft]
  - id: barrier
    measure: markets.barrier
    distractors: [rumour, look-alike]
  - id: entry-route
    measure: markets.entry-route
    distractors: [superseded, draft]
  - id: entry-cost
    measure: markets.entry-cost
    distractors: [draft, superseded, rumour]
  - id: payback
    measure: markets.payback
    distractors: [draft, superseded]
  - id: decision-date
    measure: markets.decision-date
    distractors: [superseded, off-topic]
