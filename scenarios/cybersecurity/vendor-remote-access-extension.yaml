id: vendor-remote-access-extension
domain: cybersecurity
persona: Identity and Access Manager
cast: {vendor: vendor, system: system}
period: a recent quarter
question: >-
  {Vendor} has asked for administrator access to {system}, and I want to see how it uses the access
  it has before I answer. How many of its people held our logins in {period}, how many remote
  sessions did it open, what share of those had no ticket, and what is its main reason for
  connecting? On the system's side, tell me how many privileged accounts there were in that period
  and how long its security logs are retained.
insights:
  - id: vendor-accounts
    measure: third-party-risk.vendor-accounts
    distractors: [superseded, look-alike]
  - id: remote-sessions
    measure: third-party-risk.remote-sessions
    distractors: [draft, other-period]
  - id: unticketed-sessions
    measure: third-party-risk.unticketed-sessions
    distractors: [rumour, other-scope]
  - id: access-purpose
    measure: third-party-risk.access-purpose
    distractors: [rumour, off-topic]
  - id: privileged-accounts
    measure: system-security.privileged-accounts
    distractors: [draft, forecast]
  - id: log-retention
    measure: system-security.log-retention
    distractors: [superseded, draft]
