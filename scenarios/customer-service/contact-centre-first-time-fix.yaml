id: contact-centre-first-time-fix
domain: customer-service
persona: Customer Experience Manager
cast: {centre: centre}
period: a recent quarter
question: >-
  Would giving the agents at {centre} more discretion leave customers happier? Start from its
  first-contact resolution rate and caller satisfaction score in {period}, the commonest reason
  for contacting it and how much goodwill an agent may offer without approval. I don't want to cut
  across the improvement it has already agreed to put first, so find out what that is and who
  leads call quality there.
insights:
  - id: first-contact
    measure: service-centres.first-contact
    distractors: [draft, other-scope]
  - id: satisfaction
    measure: service-centres.satisfaction
    distractors: [superseded, forecast]
  - id: contact-reason
    measure: service-centres.contact-reason
    distractors: [draft, rumour]
  - id: goodwill-limit
    measure: service-centres.goodwill-limit
    distractors: [superseded, look-alike]
  - id: improvement
    measure: service-centres.improvement
    distractors: [draft, superseded]
  - id: quality-lead
    measure: service-centres.quality-lead
    answer: none
    distractors: [rumour, look-alike]
