id: development-gate-decision
domain: product-quality
persona: Research and Development Director
cast: {development: development}
period: a recent quarter
question: >-
  {Development} is coming to its gate review, and I must recommend that we continue, reshape or
  stop it. For {period}, show me the prototype test failure rate, the number of open technical
  issues, the slip against the original plan, the user panel score and the gap between unit cost
  and target. Put what we spent on it in that period beside its total approved budget and its
  first-year sales target. Who is the sponsor I should brief beforehand?
insights:
  - id: test-failures
    measure: product-development.test-failures
    distractors: [draft, other-scope]
  - id: open-issues
    measure: product-development.open-issues
    distractors: [superseded, look-alike]
  - id: schedule-slip
    measure: product-development.schedule-slip
    distractors: [draft, other-period]
  - id: panel-score
    measure: product-development.panel-score
    distractors: [rumour, other-scope]
  - id: cost-gap
    measure: product-development.cost-gap
    distractors: [draft, look-alike]
  - id: development-spend
    measure: product-development.development-spend
    distractors: [forecast, draft]
  - id: approved-budget
    measure: product-development.approved-budget
    distractors: [superseded, draft]
  - id: first-year-sales
    measure: product-development.first-year-sales
    distractors: [look-alike, superseded]
  - id: sponsor
    measure: product-development.sponsor
    distractors: [superseded, off-topic]
