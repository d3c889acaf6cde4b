id: account-controls-audit
domain: cybersecurity
persona: IT Audit Manager
cast: {system: system}
period: a recent quarter
question: >-
  I am deciding whether account controls on {system} deserve a full audit. My planning note says
  that leavers' accounts took {leaver-removal.draft} on average to disable in {period}, so set that
  beside the share of accounts lying dormant and the number with administrator rights at the time. I
  would rather not repeat the penetration testers' work: what was their most serious finding last
  time, and when does the next test start?
insights:
  - id: leaver-removal
    measure: system-security.leaver-removal
    distractors: [draft, other-scope]
  - id: dormant-accounts
    measure: system-security.dormant-accounts
    distractors: [superseded, look-alike]
  - id: privileged-accounts
    measure: system-security.privileged-accounts
    distractors: [rumour, other-period]
  - id: worst-test-finding
    measure: system-security.worst-test-finding
    distractors: [draft, rumour]
  - id: next-penetration-test
    measure: system-security.next-penetration-test
    distractors: [superseded, off-topic]
