id: it-project-extra-upgrade
domain: it-service-management
persona: IT Programme Manager
cast: {project: project, system: system}
period: a recent quarter
question: >-
  I have inherited {project} and must decide whether it can safely take on an upgrade of {system} as
  well. In {period}, how long did its steering group take to reach a decision and how many scope
  change requests came in, and what was its planned go-live date before that was last changed? As
  for the system, I want its change failure rate in the same period, the long-term plan agreed for
  it and the name of its service manager.
insights:
  - id: decision-time
    measure: it-projects.decision-time
    distractors: [draft, look-alike]
  - id: scope-requests
    measure: it-projects.scope-requests
    distractors: [superseded, other-period]
  - id: go-live
    measure: it-projects.go-live
    answer: former
    distractors: [current, look-alike]
  - id: failed-changes
    measure: service-reliability.failed-changes
    distractors: [draft, other-scope]
  - id: roadmap
    measure: service-reliability.roadmap
    distractors: [draft, superseded]
  - id: service-manager
    measure: service-reliability.service-manager
    distractors: [superseded, rumour]
