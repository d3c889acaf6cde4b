id: phishing-campaign-targeting
domain: cybersecurity
persona: Security Awareness Lead
cast: {office: office}
period: a recent quarter
question: >-
  Does {office} need a phishing campaign of its own? I heard that {click-rate.rumour} of its staff
  clicked in the drills in {period}, and I want to weigh that against how many suspicious emails
  they reported, how long the first report of a drill took and what share were overdue for security
  training. If we go ahead, I will need to know which lure works best on them and who their security
  champion is.
insights:
  - id: click-rate
    measure: security-awareness.click-rate
    distractors: [rumour, other-scope]
  - id: reported-mail
    measure: security-awareness.reported-mail
    distractors: [draft, superseded]
  - id: first-report
    measure: security-awareness.first-report
    distractors: [draft, forecast]
  - id: training-overdue
    measure: security-awareness.training-overdue
    distractors: [superseded, look-alike]
  - id: best-lure
    measure: security-awareness.best-lure
    distractors: [draft, rumour]
  - id: champion
    measure: security-awareness.champion
    distractors: [superseded, off-topic]
