id: cash-tied-up-in-stock
domain: supply-chain
persona: Inventory Manager
cast: {warehouse: warehouse, supplier: supplier}
period: a recent quarter
question: >-
  Finance wants cash released from inventory, and I am looking first at {warehouse} and at what we
  buy from {supplier}. For {period}, what was the value of slow-moving stock at the warehouse, how
  much stock did it write off, and what was its average dock-to-stock time? On the buying side,
  give me our stock cover on that supplier's materials for the same period, and the minimum annual
  spend we were committed to before it was last changed, since I may ask to go back to it.
insights:
  - id: slow-stock
    measure: warehouses.slow-stock
    distractors: [draft, look-alike]
  - id: stock-write-off
    measure: warehouses.stock-write-off
    distractors: [superseded, forecast]
  - id: dock-to-stock
    measure: warehouses.dock-to-stock
    distractors: [draft, other-scope]
  - id: stock-cover
    measure: suppliers.stock-cover
    distractors: [look-alike, superseded]
  - id: minimum-commitment
    measure: suppliers.minimum-commitment
    answer: former
    distractors: [current, look-alike]
