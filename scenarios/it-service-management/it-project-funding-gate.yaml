id: it-project-funding-gate
domain: it-service-management
persona: Head of IT Portfolio Management
cast: {project: project}
period: a recent quarter
question: >-
  The investment committee will soon decide whether {project} continues, and the paper is mine to
  write. Set its spend in {period} against the approved lifetime budget and the expected annual
  benefit, and say what we expect its contractor share of effort to be in {coming-period}. On
  delivery, I need the share of tasks finished late, the number of scope change requests and the
  number of open risks in {period}, along with the main cause of any slippage. Who is the sponsor
  who will have to answer for it?
insights:
  - id: project-spend
    measure: it-projects.project-spend
    distractors: [draft, superseded, other-scope]
  - id: approved-budget
    measure: it-projects.approved-budget
    distractors: [superseded, look-alike]
  - id: annual-benefit
    measure: it-projects.annual-benefit
    distractors: [draft, rumour]
  - id: contractor-share
    measure: it-projects.contractor-share
    answer: forecast
    distractors: [other-period, look-alike]
  - id: late-tasks
    measure: it-projects.late-tasks
    distractors: [rumour, forecast]
  - id: scope-requests
    measure: it-projects.scope-requests
    distractors: [draft, other-scope]
  - id: open-risks
    measure: it-projects.open-risks
    distractors: [superseded, look-alike]
  - id: delay-cause
    measure: it-projects.delay-cause
    distractors: [rumour, off-topic]
  - id: sponsor
    measure: it-projects.sponsor
    distractors: [superseded, rumour]
