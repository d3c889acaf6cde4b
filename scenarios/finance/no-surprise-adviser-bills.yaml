id: no-surprise-adviser-bills
domain: finance
persona: Management Accountant
cast: {adviser: adviser}
period: a recent quarter
question: >-
  I do not want to be caught out by bills from {adviser} that we have not provided for. For
  {period}, how much unbilled work was it carrying, how many new instructions did we send it, and
  what share of the work began without a purchase order? To judge how much to set aside, I also need
  the share of its invoice lines that we challenged then and the fees we expect it to bill in
  {coming-period}.
insights:
  - id: unbilled
    measure: professional-fees.unbilled
    distractors: [draft, rumour]
  - id: instructions
    measure: professional-fees.instructions
    distractors: [superseded, other-scope]
  - id: unapproved-share
    measure: professional-fees.unapproved-share
    distractors: [draft, forecast]
  - id: challenged-share
    measure: professional-fees.challenged-share
    distractors: [look-alike, rumour]
  - id: fees
    measure: professional-fees.fees
    answer: forecast
    distractors: [other-period, look-alike]
