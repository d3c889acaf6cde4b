# The parts of a mail, covering notes and invitations. Variants join as in conversation.yaml.

# Each person keeps one greeting, sign-off and signature, so these have no alternatives. A slash
# starts a new line. The pools differ in length so that people combine them differently.
greeting: "Hello {you},"
greeting.formal: |
  Dear {you},
  Dear {you.full},
  Dear {you}
  {you},
  Hello {you}
greeting.brisk: |
  {you},
  {you}
  {you}:
  Hi {you},
  Hi,
greeting.warm: |
  Hi {you},
  Dear {you},
  Hello there, {you},
  Hi there {you},
  Hello {you}!
greeting.casual: |
  Hi {you},
  Hey {you},
  Hiya {you},
  Hi {you}
  Hey,
greeting-all: "Hello all,"
greeting-all.formal: |
  Dear colleagues,
  Dear all,
  Colleagues,
  Dear team,
  Dear members of the team,
greeting-all.brisk: |
  All,
  Team,
  All:
  Everyone,
  Hi all,
greeting-all.warm: |
  Hello everyone,
  Hi everyone,
  Dear all,
  Hello team,
  Hello, all of you,
greeting-all.casual: |
  Hi all,
  Hey all,
  Hi folks,
  Hey team,
  Hiya everyone,
sign-off: "Best, / {me}"
sign-off.formal: |
  Kind regards, / {me}
  Yours sincerely, / {me.full}
  With best regards, / {me}
  Regards, / {me.full}
  With kind regards, / {me.full}
  Yours, / {me}
sign-off.brisk: |
  {me}
  Thanks, / {me}
  Regards, / {me}
  Rgds / {me}
  Thanks / {me}
  BR, / {me}
sign-off.warm: |
  Best wishes, / {me}
  Warm regards, / {me}
  Take care, / {me}
  All the best, / {me}
  Many thanks, / {me}
  Warmly, / {me}
sign-off.casual: |
  Cheers, / {me}
  Ta, / {me}
  Speak soon, / {me}
  Thanks! / {me}
  Cheers / {me}
  {me}
signature: "{me.full} / {me.title} / {company}"
signature.formal: |
  {me.full} / {me.title} / {company} / Intended for the addressees only.
  {me.full} / {me.title}, {company}
  {me.full} / {me.title} / {company} / If received in error, please delete.
  {me.full}, {me.title} / {company}
signature.brisk: |
  {me.full}, {me.title}
  {me.full} / {me.title}
  {me.full} / {company}
  {me.full} · {me.title} · {company}
signature.warm: |
  {me.full} / {me.title} at {company}
  {me.full} / {me.title} / {company} / Please reply in your own working hours.
  {me.full} / {me.title}, {company} / Always happy to talk instead.
  {me.full} / {me.title} / {company} / Please think before printing.
signature.casual: |
  {me.full} / {me.title} @ {company}
  {me.full} ({me.title})
  {me.full} / {me.title} / Quicker on chat
  {me.full} · {company}

# Subject lines. Some lines in each pool must do without {name}, {subject} and {fact.name}.
request-subject: |
  {Name}: {fact.name}
  [Question|Query] about {subject}
  [Quick|Short] question
  {Fact.name}: {name}
  {Fact.name} ({name})
  A question on {topic}
  {Name} [query|question]
  Query: {fact.name}, {name}
  Something for my [draft|notes]
  Checking a point on {subject}
  Looking for the {fact.name}
  {Topic}: [one query|a gap in my notes]
  {Name}, {fact.name}
  Can you help with {subject}?
request-subject.formal: |
  Enquiry [regarding|concerning] {subject}
  Request for information: {name}
  {Name}: enquiry about the {fact.name}
  Request for [assistance|information]
request-subject.brisk: |
  {Name}?
  Needed: {fact.name}, {name}
  {Fact.name}?
  Query
request-subject.warm: |
  A small favour on {subject}
  Could I pick your brains?
  Hoping you can help with {subject}
  A little help with the {fact.name}
request-subject.casual: |
  Quick one on {subject}
  {Name} thing
  Got a sec?
  Probably an easy one: {fact.name}
note-subject: |
  {Name}: [update|for information]
  For [information|your notes]
  {Name}: {fact.name}
  [Note|A note] on {subject}
  {Fact.name} ({name})
  {Topic}: [a short note|for the file]
  About {subject}
  {Name} ({topic})
  Worth knowing: {name}
  In case you are asked about {subject}
  Note on the {fact.name} ({name})
  Passing this on
  Background on {subject}
note-subject.formal: |
  For your information: {name}
  [Regarding|Concerning] {subject}
  Note for the record: {fact.name}
  A point for your attention
note-subject.brisk: |
  FYI: {name}
  {Name}
  {Name}, {fact.name}
  FYI
note-subject.warm: |
  Keeping you in the picture on {subject}
  Thought you would want to know
  A few lines on {subject}
  One for you on {topic}
note-subject.casual: |
  Heads up: {name}
  {Name} [stuff|bits]
  In case it's handy
  Bit of reading on {subject}
meeting-subject: |
  Time to go through {subject}?
  Catch-up on {topic}
  {Name}: [meeting|catch-up|time to talk]
  [Meeting|Conversation] about {subject}
  Are you free on {soon.weekday}?
  {Name} on {soon.weekday}?
  Finding a time for {subject}
  Looking for a slot: {name}
  {Topic}: can we meet?
  Comparing notes on {subject}
  {Name}: talking through the {fact.name}
  A slot in your diary
  Could we meet? ({name})
meeting-subject.formal: |
  Request for a meeting: {name}
  Proposed discussion of {subject}
  Your availability on {soon.weekday}
  Invitation to discuss {topic}
meeting-subject.brisk: |
  {Name}: meet?
  {soon.weekday}?
  Slot needed: {name}
  Meeting, {topic}
meeting-subject.warm: |
  Could we get together on {subject}?
  Coffee and a talk about {topic}?
  It would be good to catch up
  Borrowing you for {subject}
meeting-subject.casual: |
  Chat about {subject}?
  Got time on {soon.weekday}?
  Quick huddle on {topic}?
cover-subject: |
  {title}
  Attached: {title}
  {title} (attached)
  For [information|reference]: {title}
  Your copy: {title}
  For your files: {title}
  {title} (for reading)
  Sharing: {title}
  To read: {title}
  {title} (copy)
  Document: {title}
cover-subject.formal: |
  For your attention: {title}
  Enclosed: {title}
  For your consideration: {title}
  {title}, for your records
cover-subject.brisk: |
  FYI: {title}
  File: {title}
  Please read: {title}
  {title} (see file)
cover-subject.warm: |
  For you: {title}
  {title}, for when you have a moment
  {title}, in case it is useful
  In case it helps: {title}
cover-subject.casual: |
  One for you: {title}
  Some reading: {title}

# A mail that carries a file called {title}, and what it asks of the reader. The file may be of
# any kind and by anybody, so no line says how finished it is.
cover: |
  I have attached "{title}"[| for you].
  Here is "{title}"[| for your information].
  "{title}" is attached[| to this mail].
  I am sending "{title}" as a file, so that you have it [to hand|offline].
  {Somebody} [thought|said] you should have "{title}", so I have attached it.
  To save you [looking for it|a search], I have attached "{title}".
  Here is a copy of "{title}" for your [files|records].
  I am passing on "{title}" [in case it is of use|while I think of it].
  You will find "{title}" attached.
  I was not sure that you had "{title}", so it is attached.
  "{title}" is [in the shared folder|on the drive], but here is a copy as well.
  {Head} asked me to [send you|let you have] "{title}".
  I am sending you "{title}" to read when you have time.
cover.formal: |
  Please find attached "{title}".
  I enclose "{title}" for your [attention|consideration].
  I am pleased to [send|forward] you a copy of "{title}".
  The document entitled "{title}" accompanies this message.
  At the request of {head.full}, I am [sending|forwarding] "{title}".
  I attach "{title}", which I [believe|think] you will wish to see.
  For your records, a copy of "{title}" is [enclosed|attached].
cover.brisk: |
  Attached: "{title}".
  "{title}" attached.
  See "{title}", attached.
  File is "{title}".
  Your copy of "{title}".
  Sending "{title}".
cover.warm: |
  I hope you're well. I've attached "{title}" for you.
  I thought you might like your own copy of "{title}".
  I've popped "{title}" on this mail so that you have it handy.
  Sorry to add to your reading, but here's "{title}".
  I didn't want you to have to hunt for "{title}", so it's attached.
  Here's "{title}", best read with [a cup of tea|a biscuit].
cover.casual: |
  Here's "{title}".
  "{title}" is attached.
  Sending over "{title}" before I forget.
  Thought you might want "{title}".
  Remembered the attachment for once: "{title}".
  Bit of light reading for you: "{title}".
cover-request: |
  Let me know by {soon} if anything [puzzles you|catches your eye].
  [Comments|Questions] are welcome, [ideally|preferably] before {soon.weekday}.
  There is nothing you need to do [except|but] keep it somewhere safe.
  Could you [look|read] through it when you have [a moment|time]?
  Tell me if the file will not open and I will [send it again|try another way].
  Please ask me before you [forward it|send it on].
  If you spot anything that should be corrected, [tell me|mark the place].
  Please let me know that it has arrived.
  I would [like|value] your view on it by {soon}.
  We can go through it together on {soon.weekday} if [that helps|you prefer].
  Please send any [notes|remarks] in a reply rather than in the file.
  If somebody else should have a copy, [give me the name|tell me who].
  I will [assume|take it] that you have no questions unless I hear by {soon}.
  Send any [queries|questions] my way.
  {Somebody} can [help|answer questions] if I am not around.
  I can hold a provisional slot on {soon.weekday} if you want to discuss it.
cover-request.formal: |
  I should be grateful for any [observations|comments] by {soon}.
  Kindly [confirm|acknowledge] receipt at your convenience.
  Please [retain|keep] it with your papers.
  I would ask that you consult me before circulating it further.
  Should any point be unclear, I will gladly [explain it|make enquiries].
  Perhaps you would be good enough to read it before {soon.weekday}.
  Your views would be [most|very] welcome, whether in writing or in person.
  If you believe that anything should be corrected, please let me know by {soon}.
cover-request.brisk: |
  Comments by {soon}.
  Read before {soon.weekday}, please.
  No action needed.
  Flag [any queries|anything unclear].
  Confirm receipt, please.
  For your files only.
  Questions to me.
  Can discuss {soon.weekday} if needed.
cover-request.warm: |
  I'd love to hear what you [think|make of it], whenever suits.
  Please don't feel you have to read it [today|all at once].
  If you could glance at it by {soon}, I'd be [very|so] grateful.
  You have such a good eye, so do tell me if anything stands out.
  I'm happy to sit down and go through it with you.
  Do say if another format would be easier for you.
  No need to reply unless you'd like to.
cover-request.casual: |
  Have a [skim|flick through] when you get a sec.
  Shout if it won't open.
  Any thoughts, [chuck|send] them over by {soon.weekday}.
  There won't be a test.
  Let me know if anything [jumps out|makes no sense].
  Stick it wherever you keep these things.
  Give it a once-over before {soon} if you can.

# Turns a digest to its main item. Some lines must do without {subject}.
turning-to: |
  First, {subject}.
  One item to [begin|start] with.
  I will [start|begin] with {subject}.
  [Top|First] on my list this week is {subject}.
  Some of you may be wondering about {subject}.
  {Subject} [comes|goes] first this time.
  {Owner} [reminded|asked] me to say something about {subject}.
  We begin with {topic}.
  A word on {subject} before the housekeeping.
turning-to.formal: |
  I turn first to {subject}.
  I should like to [open|begin] with an item on {topic}.
  May I first draw your attention to {subject}?
  The principal item is as follows.
turning-to.brisk: |
  {Name} first.
  Straight to {subject}.
  To business.
turning-to.warm: |
  Let's start with {subject}, as I know some of you follow it closely.
  Here's the thing I most wanted to share.
  Do stay with me for a moment on {subject}.
turning-to.casual: |
  First up, {subject}.
  Right, on with it.
  Kicking off with {subject}.
  Main bit first, then you can [skim|get back to work].

# Asks for a meeting. Some lines must do without {subject}. The only day named is {soon.weekday},
# which the subject line and the answer may name too.
meeting-ask: |
  Could we find [half an hour|twenty minutes] on {soon.weekday} to talk about {subject}?
  Could we talk about {topic} on {soon.weekday}?
  Could we find [half an hour|a slot] on {soon.weekday}?
  I would like to go through {subject} with you, and {soon.weekday} [looks clear|is open] in my diary.
  Are you free on {soon.weekday}? I have a few things on {topic} that are easier said than typed.
  Before I start on a draft about {subject}, could we compare notes on {soon.weekday}?
  {Head} suggested that you and I [get together|sit down] on {subject}. How is {soon.weekday}?
  Your calendar shows a gap on {soon.weekday}. Could we meet then?
  I have a room on provisional hold for {soon.weekday}, if you can [join me|spare the time].
  Do you have time [before|after] lunch on {soon.weekday} to discuss {subject}?
meeting-ask.formal: |
  I should be grateful for a short meeting on {soon.weekday} to discuss {subject}.
  Might you be available on {soon.weekday}? I would value your advice.
  May I propose that we meet on {soon.weekday} to consider {subject}?
  Would it be convenient to [meet|speak] on {soon.weekday}, at an hour of your choosing?
meeting-ask.brisk: |
  Need [fifteen|twenty] minutes on {subject}. {soon.weekday}?
  Free {soon.weekday}? Short meeting.
  {Name}: let's talk {soon.weekday}.
  Can we meet {soon.weekday}? Any time.
meeting-ask.warm: |
  I'd really value your thoughts on {subject}. Could you spare a little time on {soon.weekday}?
  It would be good to catch up properly. Would {soon.weekday} suit you?
  Could I borrow you on {soon.weekday} to talk about {subject}? The coffee is on me.
  I know your diary is [full|crowded], but is there a corner of {soon.weekday} I could have?
meeting-ask.casual: |
  Fancy a quick chat about {subject} on {soon.weekday}?
  Any chance you're around on {soon.weekday}? Shouldn't take long.
  Can I grab you on {soon.weekday} about {subject}? No slides, promise.
# A phrase ending in a colon, before a fact to read before the meeting. The fact may be a correction
# or a small detail, so no line makes it the reason for meeting or calls it a paper.
pre-read: |
  So that you have it beforehand:
  [Some|A little] background before we [meet|talk]:
  While I am writing, one thing to note:
  To save time [on the day|when we meet]:
  There is nothing to [read|prepare], but do note this:
  One thing to [have in mind|think about] in the meantime:
  Whether or not you can make it, you should have this:
  In case you [get|have] a minute before then:
  So that we begin from the same place:
  I will bring my notes, but here is one [item|point] from them:
  Rather than spring it on you:
pre-read.formal: |
  By way of preparation, please note the following:
  You may find it helpful to have this in advance:
  I mention one point now, for your convenience:
  In the meantime, I should mention the following:
pre-read.brisk: |
  Meanwhile:
  Ahead of that:
  Before we talk:
  To note:
pre-read.warm: |
  So you aren't coming to it cold:
  There's nothing to prepare, but this may help:
  Here's a little something to mull over first:
  I didn't want to catch you unawares, so here's the background:
pre-read.casual: |
  Homework, such as it is:
  One thing in the meantime:
  So you're not going in blind:
  Sneak preview:
meeting-answer: |
  That works for me. I will send an invitation.
  {soon.weekday} is fine. [Pick|Choose] any gap in my calendar.
  Yes, [ideally|preferably] [before|after] lunch.
  I can do {soon.weekday}, though I may be a few minutes late from another meeting.
  I have put a provisional hold in the diary, and will confirm once I have moved something.
  Happy to. Shall I ask {somebody} to join us?
  I am working from home on {soon.weekday}, so could we make it a call?
  Yes. I will [read up|go through my notes] beforehand.
  {soon.weekday} is crowded, but I can [make room|manage first thing].
  Agreed. I will come to [your desk|you].
  Yes, and I have a couple of things of my own to [add|raise].
meeting-answer.formal: |
  I should be glad to meet, and {soon.weekday} is convenient.
  Thank you for the invitation, which I am pleased to accept.
  Certainly. I shall look over my own notes beforehand.
  By all means. Please name whichever hour suits you best.
meeting-answer.brisk: |
  Fine. Send an invite.
  {soon.weekday} works.
  Yes. Keep it short.
  OK. Morning is best.
meeting-answer.warm: |
  Of course, it'll be good to catch up.
  I'd be glad to, and thank you for sending the background.
  {soon.weekday} would be lovely. I'll bring the biscuits.
  I'll always make time for you. Just tell me when.
meeting-answer.casual: |
  Yep, stick it in the diary.
  Sure, {soon.weekday}'s pretty empty so far.
  Go on then. Somewhere near the kettle?
  Works for me, and it gets me out of drafting slides.
