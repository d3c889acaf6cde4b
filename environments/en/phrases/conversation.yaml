# Mail and chat. A pool's variants join it by medium (.email, .chat), by the speaker's voice
# (.formal, .brisk, .warm, .casual) and by the event's stage (.new, .open, .closed) or kind.

# Each person keeps one greeting, sign-off and signature. A slash starts a new line.
greeting: "Hi {you},"
greeting.formal: "Dear {you},"
greeting.brisk: "{you},"
greeting-all: "Hi all,"
sign-off: "Thanks, / {me}"
sign-off.formal: "Kind regards, / {me}"
signature: "{me.full} / {me.title} / {company}"

# Subject lines. Some lines in each pool must do without {name}, {subject} and {fact.name}.
request-subject: |
  {Name}: {fact.name}
  Question about {subject}
  Quick question
note-subject: |
  {Name}: [update|for information]
  For information
meeting-subject: |
  Time to go through {subject}?
  Catch-up on {topic}
cover-subject: |
  {title}
  Attached: {title}
# A mail that carries a file called {title}, and what it asks of the reader.
cover: |
  I have attached "{title}".
cover-request: |
  Let me know by {soon} if anything needs changing.

# Why somebody is about to ask a question.
asking-because: |
  I am putting some slides together for {soon.weekday}.
by-when: |
  Any time before {soon} is fine.
# A few words before an answer. They must suit any question, so never yes or no.
answering: |
  Here is what I have.
# A phrase ending in a colon, before another figure on the same subject.
also: |
  In case it helps:
offer: |
  Let me know if you need more.
# Suits any answer or news, good or bad.
acknowledgement: |
  Thanks, noted.
# A phrase ending in a colon, before a question on another matter.
new-question: |
  Different question:
# Opens an unprompted note. Some lines must do without {subject}.
note-opening: |
  A quick note on {subject}.
  Passing this on in case you have not seen it.
# Opens a fuller account of an event that is under way.
alert-opening: |
  I want to make sure that you have the full picture on {event.matter}.
# A first response to news of an event. The variants are for bad news.
reaction: |
  Thanks for letting me know.
reaction.incident: |
  That is not good.
# Asks where an event stands, naming {event.matter} and {subject}.
chase: |
  {Name}: where are we on {event.matter}?
# {mine} is the speaker's own next step, and {step} somebody else's.
next-action: |
  I will {mine} by {mine.date}.
  {step.owner} is going to {step} by {step.date}.
finished-action: |
  The action to {done} was finished on {done.date}.
will-write-up: |
  I will put the details in a mail.
# Says that an event is closed, naming {event.matter} and {subject}.
closing-opening: |
  We have finished the work on {event.matter} for {subject}.
credit: |
  Thanks to everyone who helped.
# The head's reply to news that an event is closed.
praise: |
  Well done, all of you.
# Turns a digest to its main item. Some lines must do without {subject}.
turning-to: |
  First, {subject}.
  One item to begin with.
# Asks for a meeting. Some lines must do without {subject}.
meeting-ask: |
  Could we find half an hour on {soon.weekday} to talk about {subject}?
  Could we find half an hour on {soon.weekday}?
# A phrase ending in a colon, before a fact to read before the meeting.
pre-read: |
  So that you have it beforehand:
meeting-answer: |
  That works for me. I will send an invitation.
help-opening: |
  Sorry if this has been asked before.
# What somebody is doing today, in the first person.
stand-up-line: |
  Today I am mostly in meetings, back at my desk after three.
# The same, leading to a fact. Some lines must do without {subject}.
stand-up-subject: |
  I am on {subject} today.
  One thing from me.
# A phrase ending in a colon, before one department's news for the whole company.
company-news: |
  And one from {department}:
