id: gift-rules-fit-for-purpose
domain: compliance
persona: Anti-Bribery and Corruption Manager
cast: {division: division}
period: a recent quarter
question: >-
  Word is that staff in {division} accepted {gifts-declared.rumour} of gifts and hospitality in
  {period}, and I am using that figure to decide whether to reopen the gift rules. Set the declared
  value beside the share of declarations made late, and remind me what the gift approval threshold
  was before it was last changed. Who is the controls lead I should talk it through with?
insights:
  - id: gifts-declared
    measure: controls.gifts-declared
    distractors: [rumour, other-scope]
  - id: late-declarations
    measure: controls.late-declarations
    distractors: [draft, look-alike]
  - id: gift-limit
    measure: controls.gift-limit
    answer: former
    distractors: [current, look-alike]
  - id: controls-lead
    measure: controls.controls-lead
    distractors: [superseded, rumour]
