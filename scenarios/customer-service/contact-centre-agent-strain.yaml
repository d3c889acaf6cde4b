id: contact-centre-agent-strain
domain: customer-service
persona: Contact Centre Operations Manager
cast: {centre: centre}
period: a recent month
question: >-
  Staff representatives say that the agents at {centre} are overstretched, and I want to know
  whether they are right. What do agent turnover, unplanned absence and the overtime bill for
  {period} show, and how large was the email backlog at the end of it? Tell me also the reason
  that agents most often give for leaving, and the date of the next staffing review, where I could
  act on all this.
insights:
  - id: attrition
    measure: service-centres.attrition
    distractors: [draft, rumour]
  - id: absence
    measure: service-centres.absence
    distractors: [superseded, other-scope]
  - id: overtime
    measure: service-centres.overtime
    distractors: [draft, forecast]
  - id: backlog
    measure: service-centres.backlog
    distractors: [look-alike, other-period]
  - id: leaving-reason
    measure: service-centres.leaving-reason
    distractors: [rumour, off-topic]
  - id: staffing-review
    measure: service-centres.staffing-review
    distractors: [superseded, draft]
