# Contracts, policies, invoices, letters and the public web.
contract-parties: |
  This agreement is between {company} and {name}, and replaces all earlier terms between them.
# A heading >> a clause that any commercial contract might have.
standard-clause: |
  Confidentiality >> Each party shall keep the other's confidential information secret and use it only for this agreement.
summary-caveat: |
  This summary is for day-to-day use, and the signed papers prevail.
policy-purpose: |
  This policy sets out how {company} manages {topic}.
policy-scope: |
  It applies to every employee and contractor.
policy-exception: |
  An exception needs the written approval of the {head.title}.
policy-review: |
  The policy is reviewed every year.
# How to pay, without a number of days.
invoice-terms: |
  Please pay by bank transfer within the agreed terms, quoting the invoice number.
invoice-note: |
  Send any query to {contact}.
# The first paragraph of a routine letter to another organisation >> its second paragraph.
letter-purpose: |
  We are updating our records of the people who may act for {name}. >> Please send us a current list of names and roles by {soon}.
letter-closing: |
  Thank you for your help with this.
# A trade journal's headline. Some lines must do without {name} and {subject}.
headline: |
  {Name} in focus as the sector takes stock
  What the latest reports say about {topic}
press-bridge: |
  Not everyone in the trade reads the signs the same way.
# Turns from the trade in general to the case in hand. Some lines must do without {subject}.
press-turn: |
  One name that keeps coming up is {subject}.
  One case has drawn particular attention.
press-closing: |
  We will return to the subject in a later issue.
analyst-caveat: |
  This note rests on public sources and is not advice.
release-opening: |
  {Subject} today published its regular update for customers and partners.
release-quote: |
  "We would rather people heard these things from us," said {contact}, speaking for {subject}.
release-closing: |
  Enquiries should go to {contact} in the {name} press office.
