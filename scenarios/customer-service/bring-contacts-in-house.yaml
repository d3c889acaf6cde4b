id: bring-contacts-in-house
domain: customer-service
persona: Chief Operating Officer
cast: {provider: outsourcer, centre: centre}
period: a recent quarter
question: >-
  It has been proposed that we take the work back from {provider} and give it to {centre}. To
  judge what we would be taking on, I need the volume of contacts that the provider handled in
  {period}, its hand-back rate and the early exit fee. Could our own centre cope, given its
  seating capacity and its first-contact resolution rate and overtime bill in that quarter?
insights:
  - id: contacts
    measure: service-outsourcing.contacts
    distractors: [superseded, forecast]
  - id: hand-backs
    measure: service-outsourcing.hand-backs
    distractors: [draft, other-scope]
  - id: exit-fee
    measure: service-outsourcing.exit-fee
    distractors: [draft, look-alike]
  - id: seats
    measure: service-centres.seats
    distractors: [superseded, look-alike]
  - id: first-contact
    measure: service-centres.first-contact
    distractors: [rumour, other-period]
  - id: overtime
    measure: service-centres.overtime
    distractors: [draft, rumour]
