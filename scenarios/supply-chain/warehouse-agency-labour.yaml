id: warehouse-agency-labour
domain: supply-chain
persona: Warehouse Operations Manager
cast: {warehouse: warehouse}
period: last month
question: >-
  The shift leaders at {warehouse} want temps replaced with permanent staff, on grounds of
  accuracy and safety. Before I back them, what share of hours did agency staff work in {period},
  what was the picking error rate, and how many near misses were reported? Tell me too what mainly
  causes the mispicks, and who leads stock control there so that I can talk it through.
insights:
  - id: agency-share
    measure: warehouses.agency-share
    distractors: [rumour, other-scope]
  - id: mispick-rate
    measure: warehouses.mispick-rate
    distractors: [draft, look-alike]
  - id: near-misses
    measure: warehouses.near-misses
    answer: none
    distractors: [draft, rumour]
  - id: mispick-cause
    measure: warehouses.mispick-cause
    distractors: [rumour, off-topic]
  - id: stock-controller
    measure: warehouses.stock-controller
    distractors: [superseded, look-alike]
