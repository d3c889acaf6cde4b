id: it-project-go-live-decision
domain: it-service-management
persona: Release Manager
cast: {project: project}
period: a recent quarter
question: >-
  I chair the go or no-go meeting for {project} and want to form my own view first. Where did it
  stand in {period} on open defects, test failure rate and business readiness score? Confirm the
  planned go-live date and the chosen rollout approach, and tell me what would be dropped from scope
  first if we had to make room.
insights:
  - id: open-defects
    measure: it-projects.open-defects
    distractors: [draft, other-period]
  - id: test-failures
    measure: it-projects.test-failures
    distractors: [rumour, other-scope]
  - id: readiness
    measure: it-projects.readiness
    distractors: [draft, forecast]
  - id: go-live
    measure: it-projects.go-live
    distractors: [superseded, rumour]
  - id: rollout
    measure: it-projects.rollout
    distractors: [draft, superseded]
  - id: first-cut
    measure: it-projects.first-cut
    distractors: [rumour, off-topic]
