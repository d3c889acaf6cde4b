# Talk about an event, in mail and chat. Variants join as in conversation.yaml.
# {event.matter} may be singular or plural, so it never governs a verb or becomes "it".

# Opens a fuller account of an event that is under way.
alert-opening: |
  I want to make sure that you have the full picture on {event.matter}.
  Here is [a written|a proper] account of {event.matter}.
  You may have heard [something|bits and pieces] about {event.matter}, so I am setting it all down in one place.
  I have had [several|a few] questions about {event.matter}, and this is what I know.
  This is what you need to know about {event.matter}.
  In case you are asked about {event.matter}, here is the story so far.
  I am dealing with {event.matter} and want to bring you up to date.
  {Head} asked me to [brief you on|bring you up to date on] {event.matter}.
  This mail is about {event.matter}, and is a little longer than my usual.
alert-opening.formal: |
  I write to [inform you of|report] the position regarding {event.matter}.
  It is right that you should have a full account of {event.matter}.
  I should like to set out the circumstances of {event.matter}.
  Please allow me to bring you up to date on {event.matter}.
alert-opening.brisk: |
  Briefing on {event.matter}.
  {Event.matter}: what we know.
  Facts so far on {event.matter}.
  You need to know about {event.matter}.
alert-opening.warm: |
  I wanted to be the one to tell you about {event.matter}.
  I hope you have a few minutes, as I'd like to talk you through {event.matter}.
  I don't want you to feel left in the dark about {event.matter}.
alert-opening.casual: |
  Here's the lowdown on {event.matter}.
  Right, time I filled you in on {event.matter}.
  Grab a tea, this one's about {event.matter}.
  Quick catch-up on {event.matter}, in case you've missed the chatter.

# A first response to news of an event, before a question. Incidents and issues are bad news.
reaction: |
  Thanks for [letting me know|the news].
  [Right|I see], thank you.
  That is useful to know.
  Thanks for [flagging|mentioning] this.
  People [will|are bound to] ask me about this.
  I am glad you [said something|flagged it].
reaction.formal: |
  Thank you for bringing this to my attention.
  I am [grateful|obliged] to you for the information, and have one question.
reaction.brisk: |
  [Noted|Seen].
  [OK|Understood]. One question.
reaction.warm: |
  Thank you for putting [us|me] in the picture.
  I know you have [a fair bit|plenty] on your plate, so forgive me for asking.
reaction.casual: |
  [Ah|Oh], okay.
reaction.incident: |
  That is not [good|what I hoped to read today].
  Oh [dear|no].
  I am sorry that this has landed on you.
  [What|That is] a [rotten|miserable] thing to have to deal with.
  Tell me if you need another pair of hands.
reaction.issue: |
  That is [a nuisance|awkward].
  Better to know [now|than not].
  We could have done without that.
  That [does need|will need] sorting out.
  Not ideal, but I am glad it has been [noticed|raised].

# Asks where an event stands, naming {event.matter} and {subject}.
chase: |
  {Name}: where are we on {event.matter}?
  On {subject}, is there any [news of|word on] {event.matter}?
  I have lost track of where we are with {event.matter} ({name}). How do things stand?
  I am going through my list for {subject}. What is the latest on {event.matter}?
  I am not sure where we are with {event.matter} ({name}). Can you [tell me|fill me in]?
  Could you give me [a line or two|an update] on {event.matter} ({name})?
  I am drafting a few lines on {subject}. What should I say about {event.matter}?
  A question about {subject}: where have we got to with {event.matter}?
  I expect to be asked about {subject} on {soon.weekday}. Where have we got to with {event.matter}?
  On {subject}, is anything [outstanding|still to do] on {event.matter}?
chase.formal: |
  With regard to {subject}, may I ask how matters stand on {event.matter}?
  I should be grateful for a report on {event.matter} ({name}).
  I am reviewing our papers on {subject}. Would you kindly tell me the position on {event.matter}?
  Concerning {subject}, has there been any progress on {event.matter}?
chase.brisk: |
  {Name}. Status on {event.matter}?
  Update on {event.matter} ({name}), please.
  {Name}: latest on {event.matter}?
  Re {subject}. Anything left on {event.matter}?
chase.warm: |
  Sorry to chase about {subject}. How is the work on {event.matter} coming along?
  When you have a moment, I'd love to hear where we are with {event.matter} ({name}).
  I was wondering about {subject}. Is there any news on {event.matter}?
chase.casual: |
  What's the story with {event.matter} ({name})?
  Being nosy about {subject}. Any news on {event.matter}?
  {Name} question: where did we get to on {event.matter}?

# {mine} is the speaker's own next step, and {step} somebody else's. In chat the event has not
# been mentioned yet, so every line that chat can draw names {event.matter}.
next-action: |
  My next step on {event.matter}, due on {mine.date}, is to {mine}.
  As for {event.matter}, {step.owner} is going to {step} by {step.date}.
next-action.email: |
  By {mine.date}, I will {mine}.
  {step.owner} is going to {step} by {step.date}.
  I have until {mine.date} to {mine}.
  {step.owner} has [agreed|offered] to {step}, with {step.date} as the deadline.
  It falls to me to {mine}, and that is due on {mine.date}.
  I have asked {step.owner} to {step}, and the date for that is {step.date}.
  By {mine.date} I [mean|expect|intend] to {mine}.
  {step.owner} is due to {step} [no later than|on or before] {step.date}.
  I am down to {mine} by {mine.date}.
  By {step.date}, {step.owner} [will|is to] {step}.
  My own [job|task], due on {mine.date}, is to {mine}.
  {step.owner} expects to {step} by {step.date}.
  You can expect me to {mine} by {mine.date}.
  {step.owner} still needs to {step}, and is aiming for {step.date}.
  I still have to {mine}, and am aiming for {mine.date}.
  The plan has {step.owner} down to {step} by {step.date}.
next-action.chat: |
  Separately, on {event.matter}, I have until {mine.date} to {mine}.
  Also, on {event.matter}, {step.owner} will {step} by {step.date}.
  I am also dealing with {event.matter}, and [need|plan] to {mine} by {mine.date}.
  Meanwhile {step.owner} is helping with {event.matter}, and is due to {step} by {step.date}.
  My next job on {event.matter} is to {mine}, by {mine.date}.
  Next on {event.matter}: {step.owner} to {step} by {step.date}.
  For those following {event.matter}, {step.owner} has until {step.date} to {step}.
  Still on my list for {event.matter}: {mine}, due {mine.date}.
  On {event.matter}, I am waiting for {step.owner} to {step}, due {step.date}.
# {done} is a step whose date has passed, worded to follow "to".
finished-action: |
  We had agreed to {done}, and that was done on {done.date}.
  {done.owner} was asked to {done}, and did so on {done.date}.
  We set out to {done}, and had done so by {done.date}.
  We needed to {done}, and that was [done|finished] on {done.date}.
  The plan was to {done}, and we did that on {done.date}.
  {done.owner} had an action to {done}, and closed it on {done.date}.
  On {done.date} we [closed|completed] the action to {done}.
  One action, [finished|completed] on {done.date}, was to {done}.
finished-action.formal: |
  I can report that on {done.date} we completed the action to {done}.
  We undertook to {done}, and did so on {done.date}.
  {done.owner.full} was to {done}, and this was duly done on {done.date}.
finished-action.brisk: |
  Done on {done.date}: {done}.
  Had to {done}. Done {done.date}.
  Closed on {done.date}: {done}.
finished-action.warm: |
  I'm glad to say we were able to {done} by {done.date}.
  {done.owner} kindly agreed to {done}, and finished on {done.date}.
  We needed to {done}, and I'm pleased to say that was finished on {done.date}.
  With a bit of help, we managed to {done} by {done.date}.
finished-action.casual: |
  We said we'd {done}, and that got done on {done.date}.
  {done.owner} was down to {done}, and that got ticked off on {done.date}.
  We had to {done}, and that was sorted on {done.date}.
# Ends a thread that broke the news of an event.
will-write-up: |
  I will put the details in a mail.
  I will [write this up|send a proper note] once I have [a clear half-hour|caught my breath].
  A fuller account will follow by [mail|{soon.weekday}].
  I have a note in draft and will send it shortly.
  I will post here [when|as soon as] I know more.
  Keep the questions coming, and I will answer them together in a mail.
  I am starting a page for this, so that it is all in one place.
  I will [brief|speak to] {head} and then write to everyone.
  I will say more once I have [the full picture|pulled it all together].
  I will send round who is doing what by {soon.weekday}.
  The rest is too long for chat, so watch your inbox.
will-write-up.formal: |
  I shall circulate a written account in due course.
  A fuller note will reach you by {soon.weekday}.
  I shall write again as soon as there is more to report.
  Colleagues will receive the particulars by mail.
will-write-up.brisk: |
  Mail to follow.
  Details [later|by {soon.weekday}].
  More when I have it.
  Write-up coming.
will-write-up.warm: |
  I'll write it all up so nobody has to piece it together from here.
  I'll keep you all posted, I promise.
  Thanks for asking, and I'll send a proper note soon.
  I'll send a note round, and do message me if you'd like to talk before then.
will-write-up.casual: |
  I'll stick the rest in a mail.
  Proper write-up to come, once I've had a coffee ☕
  More soon, watch this space.
  Drafting something longer now.

# Says that an event is closed, naming {event.matter} and {subject}.
closing-opening: |
  We have finished the work on {event.matter} ({name}).
  An update on {subject}: we have closed the file on {event.matter}.
  I am writing to close off {event.matter} ({name}).
  For those following {subject}, there is nothing left to do on {event.matter}.
  The last action on {event.matter} ({name}) is [done|complete].
  On {subject}, nothing more is needed from anyone on {event.matter}.
  I have news on {subject}: our work on {event.matter} ended on {event.closed}.
  {Name}: we have [reached the end of|drawn a line under] the work on {event.matter}.
  As of {event.closed}, we have no open actions on {event.matter} ({name}).
closing-opening.formal: |
  With regard to {subject}, I am pleased to report that our work on {event.matter} is concluded.
  I write to confirm that the file on {event.matter} ({name}) was closed on {event.closed}.
  Colleagues concerned with {subject} will wish to know that all actions on {event.matter} are complete.
  No further action is required in respect of {event.matter} ({name}).
closing-opening.brisk: |
  {Name}: work on {event.matter} is done.
  Closing out {event.matter} ({name}).
  Re {subject}. Nothing left on {event.matter}.
  File on {event.matter} ({name}) closed {event.closed}.
closing-opening.warm: |
  I'm so pleased to tell you that we've finished the work on {event.matter} ({name}).
  In case you were wondering about {subject}, I'm glad to say the work on {event.matter} is done.
  Good news on {subject}: we've finished our work on {event.matter}.
  I'm happy to be able to say that the work on {event.matter} ({name}) is now complete.
closing-opening.casual: |
  That's a wrap on {event.matter} ({name}).
  News on {subject}: we've wrapped up the work on {event.matter}.
  {Name} update: I've crossed {event.matter} off my list.
# A phrase ending in a colon, before a lesson that would otherwise read as an order.
lesson-lead: |
  [One|A] lesson for next time:
  [Something|One thing] we learnt along the way:
  For whoever does this next:
  Worth remembering [in future|another time]:
  What I take from it:
  With hindsight, I would say this:
credit: |
  Thanks to everyone who [helped|lent a hand].
  {Somebody} did [much|a good deal] of the legwork and deserves the credit.
  Thank you to those who [put other work aside|rearranged their weeks] for this.
  I am grateful to {somebody} for [keeping the list straight|chasing the loose ends].
  Several people helped who did not have to, and it was noticed.
  My name is on this mail, but the work was shared.
  Thank you to everyone who [gave time to this|played a part].
  Thanks also to those who kept the everyday work going in the meantime.
  A particular thank you to {somebody} for [the steady support|all the help].
  Colleagues outside {department} helped too, so please pass on my thanks.
credit.formal: |
  I should like to record my thanks to all concerned.
  I am indebted to {somebody.full} for much patient assistance.
  The diligence of colleagues has been greatly appreciated.
  May I thank everyone who gave their time to this.
credit.brisk: |
  Thanks, all.
  Credit to {somebody}.
  Good work all round.
  Help appreciated.
credit.warm: |
  I couldn't have asked for better people to work with.
  A heartfelt thank you to {somebody}, who kept me going.
  Thank you all for being so generous with your time.
credit.casual: |
  Cheers to everyone who mucked in.
  I owe {somebody} [a large coffee|lunch].
  Big thanks, all. Biscuits are on me.
# The head's reply to news that an event is closed.
praise: |
  Well done, all of you.
  Thank you for seeing this through[| to the end].
  I am [glad|pleased] to see this closed. Please pass my thanks to everyone involved.
  That was [carefully|well] handled, and thank you for letting us know.
  Good work. I will mention it at the next [leadership|management] meeting.
  I know how much of this was [chasing|unglamorous work], and I am grateful.
  One fewer thing on my list, thanks to you.
  Thank you. I am drafting my monthly note, and this will be in it.
  Please make sure that other teams hear what you learnt.
  Thanks for letting everyone know how it ended.
praise.formal: |
  Please accept my thanks, and convey them to all who took part.
  I am most grateful for the care with which this was concluded.
  The matter has been handled in a way that does the team credit.
  I note the outcome with appreciation.
praise.brisk: |
  Good. Thanks, all.
  Well handled.
  Good job. On to the next.
  Glad that's closed.
praise.warm: |
  I'm really proud of how you all went about this.
  Thank you so much. I hope you can all take a breath now.
  What a good team you are. Thank you, every one of you.
  This has cheered up my whole day, well done.
praise.casual: |
  Nice one, everybody.
  Great stuff, glad that's off the pile.
  Top work. Cake's on me.
  Lovely, one less thing to think about.
