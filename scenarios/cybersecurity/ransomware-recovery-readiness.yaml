id: ransomware-recovery-readiness
domain: cybersecurity
persona: Head of Cyber Resilience
cast: {system: system}
period: a recent quarter
question: >-
  If ransomware hit {system}, would we notice in time and could we get it back? Take {period} as the
  evidence: the number of security alerts it raised and how long they waited for triage, then how
  long test restores took and what share of the sampled backup files were unreadable. To show the
  executive team what is at stake, add what an hour of outage costs the business.
insights:
  - id: alerts
    measure: system-security.alerts
    distractors: [draft, other-scope]
  - id: triage-time
    measure: system-security.triage-time
    distractors: [look-alike, other-period]
  - id: restore-time
    measure: system-security.restore-time
    distractors: [draft, superseded, forecast]
  - id: unreadable-files
    measure: system-security.unreadable-files
    answer: none
    distractors: [draft, rumour]
  - id: outage-cost
    measure: service-reliability.outage-cost
    distractors: [superseded, rumour]
