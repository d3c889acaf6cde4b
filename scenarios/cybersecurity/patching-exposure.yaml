id: patching-exposure
domain: cybersecurity
persona: Chief Information Security Officer
cast: {system: system}
period: a recent quarter
question: >-
  I have to tell the risk committee whether {system} is being patched well enough. How many
  vulnerabilities were open on it in {period}, how long did critical patches take to apply, and what
  is the main obstacle when patching is held up? I also need to know who its security lead is and
  which agreed security priority I should hold them to.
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
