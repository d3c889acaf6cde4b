id: patching-exposure
domain: cybersecurity
persona: Chief Information Security Officer
cast: {system: system}
period: a recent quarter
question: >-
  How exposed was {system} to known vulnerabilities in {period}, why are we slow to fix them, and
  who should I hold to account for what?
insights:
  - id: open-vulnerabilities
    measure: system-security.open-vulnerabilities
    distractors: [draft, look-alike]
  - id: patch-time
    measure: system-security.patch-time
    distractors: [other-period, other-scope]
  - id: patch-obstacle
    measure: system-security.patch-obstacle
    distractors: [rumour, superseded]
  - id: security-lead
    measure: system-security.security-lead
    distractors: [superseded, look-alike]
  - id: hardening-priority
    measure: system-security.hardening-priority
    distractors: [draft, off-topic]
