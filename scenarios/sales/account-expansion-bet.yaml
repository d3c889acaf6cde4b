id: account-expansion-bet
domain: sales
persona: Strategic Accounts Manager
cast: {customer: customer}
period: a recent quarter
question: >-
  Is {customer} worth a dedicated expansion campaign? Size it up by its published investment plan
  and by its headcount at the end of {period}, and tell me the value of the quotes we had open
  with it then and how long it took on average to decide on a quote during that quarter. If we go
  ahead I will need to brief our executive sponsor, so find out who that is, where our best growth
  opportunity lies and what revenue we expect from the account in {coming-period}.
insights:
  - id: investment-plan
    measure: accounts.investment-plan
    distractors: [superseded, rumour]
  - id: headcount
    measure: accounts.headcount
    distractors: [other-period, look-alike]
  - id: open-quotes
    measure: accounts.open-quotes
    distractors: [draft, other-scope]
  - id: decision-time
    measure: accounts.decision-time
    distractors: [draft, look-alike]
  - id: executive-sponsor
    measure: accounts.executive-sponsor
    distractors: [superseded, off-topic]
  - id: growth-opening
    measure: accounts.growth-opening
    distractors: [draft, rumour]
  - id: revenue
    measure: accounts.revenue
    answer: forecast
    distractors: [other-period, look-alike]
