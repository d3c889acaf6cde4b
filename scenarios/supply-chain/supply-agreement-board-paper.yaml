id: supply-agreement-board-paper
domain: supply-chain
persona: Chief Procurement Officer
cast: {supplier: supplier}
period: a recent quarter
question: >-
  The board will ask me whether {supplier} deserves another term. Give me its record for {period}:
  what we spent with it, the share of lots we rejected, the share of order lines delivered short
  and how our buyers scored its responsiveness. Then set out the commercial position, meaning the
  list price increase it has announced, the minimum annual spend we are committed to and when the
  agreement expires. Close with our agreed sourcing strategy and the lead buyer who should join me
  in the room.
insights:
  - id: purchase-spend
    measure: suppliers.purchase-spend
    distractors: [draft, forecast]
  - id: rejected-lots
    measure: suppliers.rejected-lots
    distractors: [superseded, other-scope]
  - id: short-lines
    measure: suppliers.short-lines
    distractors: [draft, other-period]
  - id: scorecard
    measure: suppliers.scorecard
    distractors: [rumour, other-scope]
  - id: list-price-rise
    measure: suppliers.list-price-rise
    distractors: [rumour, superseded]
  - id: minimum-commitment
    measure: suppliers.minimum-commitment
    distractors: [draft, superseded]
  - id: agreement-expiry
    measure: suppliers.agreement-expiry
    distractors: [superseded, look-alike]
  - id: sourcing-plan
    measure: suppliers.sourcing-plan
    distractors: [draft, look-alike]
  - id: lead-buyer
    measure: suppliers.lead-buyer
    distractors: [superseded, off-topic]
