id: control-assurance-for-audit-committee
domain: compliance
persona: Head of Internal Audit
cast: {division: division}
period: last quarter
question: >-
  The audit committee will ask me whether it can rely on the controls in {division}, and I want to
  give a straight answer. For {period}, weigh its control test failure rate and the main cause of
  failures against the share of controls performed by hand, the number of manual journals and the
  unresolved segregation of duties conflicts. I also need to show whether it acts on what we tell
  it, so cover how many audit findings were open, how long they took to close and the control
  improvement it has promised. Finish with when the next internal audit starts and who the controls
  lead is.
insights:
  - id: test-failures
    measure: controls.test-failures
    distractors: [draft, other-scope]
  - id: failure-cause
    measure: controls.failure-cause
    distractors: [rumour, superseded]
  - id: manual-controls
    measure: controls.manual-controls
    distractors: [draft, forecast]
  - id: manual-journals
    measure: budgets.manual-journals
    distractors: [other-scope, other-period]
  - id: duty-conflicts
    measure: controls.duty-conflicts
    distractors: [look-alike, rumour]
  - id: open-findings
    measure: controls.open-findings
    distractors: [superseded, forecast]
  - id: closure-time
    measure: controls.closure-time
    distractors: [draft, look-alike]
  - id: agreed-remedy
    measure: controls.agreed-remedy
    distractors: [draft, superseded]
  - id: next-audit
    measure: controls.next-audit
    distractors: [superseded, look-alike]
  - id: controls-lead
    measure: controls.controls-lead
    distractors: [superseded, off-topic]
