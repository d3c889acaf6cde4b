# The sentences that state facts. Planted facts and background figures draw on the same pools.
#
# {clause} is a measure's own clause: "Acme delivered 12% of our shipments late in Q3 2026".
# {what} is "the late delivery rate for Acme in Q3 2026", and {is} is "was" ("is" with no period).
# {value} may be a figure, a date, a person or a noun phrase. A pool ending in -dated or -standing
# is for facts with or without a period, and one ending in -figure for numbers.
# Every line is one sentence, and holds {clause} or else both {what} and {value}.
what-dated: |
  the {measure} for {subject} {when}
what-standing: |
  the {measure} for {subject}
is-dated: was
is-standing: is

# The fact, told as true.
say-plain: |
  {clause}.
  {Clause}.
  {what} {is} {value}.
  [Our|The] records show that {clause}.
say-plain.paper: |
  It [should be|is worth being] noted that {clause}.
say-plain.chat: |
  [Just checked|Had a look], and {clause}.
say-plain.email: |
  I can confirm that {clause}.
say-plain.web: |
  Published figures show that {clause}.
say-plain-dated: |
  Now that the period has closed, we know that {clause}.
say-plain-standing: |
  As things stand, {clause}.
say-plain-figure: |
  {what} {is} [recorded|reported] as {value}.

# True, but only of a part. {scope} is a trailing phrase: "on express consignments alone".
say-scoped: |
  {clause}, {scope}.
  {Scope}, {clause}.

# Written before the period ended. These use {what} and {value}, since {clause} is in the past.
say-forecast: |
  The [current|latest] forecast puts {what} at {value}.
  We [expect|are expecting] {what} to come in at {value}.

# A draft or provisional value, plainly marked as one.
say-draft: |
  An early draft, [since withdrawn|which was never signed off], gave {what} as {value}.

# A value that no longer holds, plainly marked as such.
say-superseded: |
  An older record, [now superseded|since replaced], shows {what} as {value}.

# Hearsay, plainly marked as such. Only in mail and chat, and in the press.
say-rumour: |
  There is an unconfirmed story going round that {clause}.

# Taking back a value that an earlier document told as true. The true value is not given.
retract-draft: |
  Please [disregard|ignore] the earlier statement that {clause}, as it came from a draft that has been withdrawn.
retract-superseded: |
  The earlier note giving {what} as {value} relied on a record that has been superseded.
retract-rumour: |
  The claim that {clause} turns out to be hearsay with nothing behind it.

# A figure beside the one before: {before} for {before.period}, and {value} for {period}.
# Each line holds all four, with {measure} and {subject}.
trend-up: |
  The {measure} for {subject} [rose|went up] from {before} in {before.period} to {value} in {period}.
trend-down: |
  The {measure} for {subject} [fell|came down] from {before} in {before.period} to {value} in {period}.
trend-better: |
  For {subject}, the {measure} improved to {value} in {period}, from {before} in {before.period}.
trend-worse: |
  For {subject}, the {measure} worsened to {value} in {period}, from {before} in {before.period}.

# Questions that the fact answers, one pool for each way of telling it. {question} is the
# measure's own question, with its capital and its question mark.
ask-for-plain: |
  {question}
  [Do you have|Can you give me] {what}?
ask-for-scoped: |
  Is there any breakdown of {what}?
ask-for-forecast: |
  What are we expecting for {what}?
ask-for-draft: |
  Was anything drafted earlier on {what}?
ask-for-superseded: |
  What did the old records have for {what}?
ask-for-rumour: |
  Have you heard anything about {what}?
ask-for-retraction: |
  Can I rely on what went round earlier about {what}?
# Asked where the answer is a user's own sentence, about a company, a system or a person.
ask-for-news: |
  Is there anything I should know about {subject}?
  Anything [new|else] on file that I should know about?
# Names a subject of any kind and says nothing about it that could be true or false.
mention: |
  The papers on {subject} are in the usual folder.
  Questions about {subject} can come to {me.full} in the first instance.
