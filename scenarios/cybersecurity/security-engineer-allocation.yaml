id: security-engineer-allocation
domain: cybersecurity
persona: Security Engineering Manager
cast: {first: system, second: system}
period: a recent quarter
question: >-
  I can assign one more security engineer, and both {first} and {second} have a claim. Compare them
  for {period} on what security fixes cost and how many vulnerabilities stood open, and tell me the
  most serious finding of each one's last penetration test. For {first}, I also need the number of
  security alerts expected in {coming-period}, since the engineer would have to handle those too.
insights:
  - id: remediation-cost-first
    measure: system-security.remediation-cost
    of: first
    distractors: [draft, superseded]
  - id: remediation-cost-second
    measure: system-security.remediation-cost
    of: second
    distractors: [draft, forecast]
  - id: open-vulnerabilities-first
    measure: system-security.open-vulnerabilities
    of: first
    distractors: [rumour, other-scope]
  - id: open-vulnerabilities-second
    measure: system-security.open-vulnerabilities
    of: second
    distractors: [superseded, other-period]
  - id: worst-test-finding-first
    measure: system-security.worst-test-finding
    of: first
    distractors: [superseded, rumour]
  - id: worst-test-finding-second
    measure: system-security.worst-test-finding
    of: second
    distractors: [draft, look-alike]
  - id: alerts-first
    measure: system-security.alerts
    of: first
    answer: forecast
    distractors: [other-period, look-alike]
