# Short labels, names for files, and the fixed wording of the answer key.
key-actual: "{clause}."
key-scoped: "{clause}, {scope}."
key-forecast: "A forecast gave the {measure} {of} {subject} {when} as {value}."
key-draft: "A draft, later withdrawn, gave the {measure} {of} {subject} {when} as {value}."
key-superseded: "A record that has since been superseded gave the {measure} {of} {subject} {when} as {value}."
key-asked-forecast: "The {measure} {of} {subject} {when} is forecast to be {value}."
key-asked-former: "The {measure} {of} {subject} was previously {value}."
key-unanswered: "No document gives the {measure} {of} {subject} {when}."
key-rumour: "An unconfirmed rumour says that {clause}."
quotation: "On {sent}, {sender} wrote:"
all-staff: All Staff
publication: |
  Business Review
  Trade Journal
  Weekly
  Monitor
  Industry News
  Briefing
  Observer
  Intelligence
footer: |
  {company} [- Internal|- Confidential|- Internal use only]
  {company}, {department}
  {department} - [not for external distribution|company confidential]
file-name: |
  {title}
  {title}[| v1| v2| (draft)| - final]
  {today.iso} {title}
  {title} ({me})
copy-mark: |
  v2 FINAL
  FINAL
  - Copy
  v3 final (use this one)
  {me} edits
stray-folder: |
  Misc
  To sort
  New folder
  Old stuff
  {me} temp
other-business: |
  General
  Other news
  Also noted
open-state: |
  Open
done-state: |
  Done
caption-subjects: |
  {Topic}, {period}
  Figures for {period}, by {kind}
  [Results|Comparison] for {period}
caption-measures: |
  {Name}, {period}
  [Figures|Results|Measures] for {subject}, {period}
caption-periods: |
  {Name} [over time|by period]
  [Recent figures|Track record] for {subject}
caption-invoice: "Charges from {subject} for {period}"
column-measure: Measure
column-month: Month
column-quarter: Quarter
column-item: Description
column-date: Date
column-amount: Amount
row-total: Total
response: |
  Response
  Mitigation
  Our plan
next-review: |
  Next quarter
  In six months
  To be arranged
