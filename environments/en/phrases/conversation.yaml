# Asking, answering and passing things on, in mail and chat. A pool's variants join it by medium
# (.email, .chat), by the speaker's voice (.formal, .brisk, .warm, .casual) and by the event's
# stage (.new, .open, .closed) or kind.

# Why somebody is about to ask a question, of one person or of a channel. {by-when} may follow, so
# no line sets a deadline.
asking-because: |
  I am putting [some slides|a short paper|a page of notes] together for [{head}|the team meeting|the next review].
  I am [halfway through|making a start on|nearly at the end of] a [draft|briefing] on {topic} and have [hit a gap|got stuck].
  {Somebody} has asked me a question that I [could not answer|said I would look into].
  There is a loose end in my [tracker|briefing note|slides] that I [would like to tie up|keep scrolling past].
  I have [a catch-up|a one-to-one|a call] with {head} coming up and [want to be ready|would rather not guess].
  I am [covering for|standing in for] {somebody} at [the next review|a planning meeting] and need to read up.
  I have been [through the shared folder|round the wiki] [twice|more than once] and come back with nothing.
  I am writing [handover notes|a few pages for a new starter] and want to get the details right.
  I came away from a [team meeting|planning session] with an action to follow up.
  I am [updating|rebuilding|checking] the [summary page|overview slide|reference sheet] on {topic}.
  I am working on [next quarter's|the team's] [forecast|plan] and collecting background as I go.
  {Head} has sent back a draft of mine with a [question mark|query] in the margin.
  I have [fallen behind|lost touch] with {topic} and am catching up.
  I am [pulling together|collecting] [examples|material] for [an induction session|a training slot].
  It is my turn to [write the team update|take the team through the month], so I am gathering material.
  I am replacing some superseded [slides|pages] in our [review pack|briefing pack].
  I have a [list of loose ends|page of queries] on {topic}, and I am working down it.
  I am [sketching out|drafting] the agenda for a [review|working session].
  I have been asked for [a paragraph|a few lines|half a page] on {topic}.
  I am [getting up to speed|reading up] on {subject} [between meetings|a little at a time].
  I have a provisional slot at the next [team|department] meeting and am preparing for it.
asking-because.email: |
  I am writing because [a search of my inbox|an hour in the shared drive] has got me nowhere.
  I am collecting a few details for a [briefing|summary] on {topic}.
  {Somebody} [thought|said] you would be the [person|one] to ask.
  I have a question that is more your area than mine.
asking-because.chat: |
  I am [in a meeting|on a call] and [a question has come up|have been put on the spot].
  Asking here in case [others want to know too|it saves someone else the search].
  I am away from my [desk|laptop] and cannot [get at|open] the files.
  {Somebody} and I are [going through|working on] some slides and have a question.
  This [seemed|felt] too small for a mail.
asking-because.formal: |
  I am preparing a [short paper|briefing|memorandum] for {head.full} and should be grateful for your help.
  I have been asked to [report|say a few words] on {topic} at a forthcoming meeting.
  In the course of [reviewing|updating] our records, I have come upon a point that I cannot settle.
  I am making enquiries on behalf of {somebody.full}.
  I am [revising|completing] a draft for circulation and wish to be accurate.
  I have consulted the [papers|files] available to me, [without success|but they are silent on one point].
  I should like to be properly informed before I [next meet|reply to] {head.full}.
  I apologise for [troubling|interrupting] you, but one point in my notes remains open.
  I am compiling the [background|supporting] papers for a [review|discussion] of {topic}.
  I am preparing a corrected [edition|copy] of our briefing notes and am checking each section in turn.
asking-because.brisk: |
  Need this for [a slide|a briefing|the review pack].
  {Head} is asking.
  [Filling|Closing] a gap in my [notes|draft].
  Prepping for [{head}|a review|a call].
  [Can't|Couldn't] find this [on the drive|in the folder].
  One [query|point] left on my list.
  Writing up {topic}. [One gap|Stuck on one point].
  Quicker to ask than [search|dig].
  Updating [the tracker|my summary].
  For a [paper|note] I'm [drafting|finishing].
  Picking this up from {somebody}.
  Checking before I [reply to|go back to] {somebody}.
asking-because.warm: |
  I hope [the week is going well|things are calm], and I'm sorry to add to the pile.
  I'm helping {somebody} with a first draft, and we've [both drawn a blank|run out of ideas].
  I'm showing a new colleague the ropes and [they've already stumped me|have been asked a very good question].
  I know everyone has [plenty|a lot] on, so I'll keep this short.
  I'm [writing|putting together] a little [guide|crib sheet] for the team and could do with a hand.
  I've [made a cup of tea|found a quiet corner] and am finally getting to my [notes on {topic}|reading pile].
  I'd like to do {topic} justice when I [present|speak] to the team.
asking-because.casual: |
  I'm [knee-deep in|wrestling with] some slides and I've got a [hole|blank box] to fill.
  {Head} asked me something and I [did my best thoughtful face|changed the subject].
  I've got [about thirty|far too many] tabs open and none of them is helping.
  My draft currently says ["check this"|"ask someone"] in big red letters.
  I've [somehow|apparently] volunteered to write something on {topic}.
  I'm doing my homework [early|properly] for once.
  I've [fallen down a rabbit hole|gone round in circles] on the wiki.
  Trying to [look|sound] like I know things at the next team meeting.

# Follows a question, or a request for an update.
by-when: |
  Any time [before|up to] {soon} is fine.
  [By|Before] {soon.weekday} would be [ideal|a help], if you can manage it.
  A [line or two|sentence] will do.
  I have a draft to [finish|hand in] on {soon.weekday}, so before then if possible.
  If it is easier to [talk|tell me in person], I am [around|at my desk] for most of {soon.weekday}.
  I [see|am seeing] {head} on {soon.weekday} and would like to have it by then.
  Please do not [drop anything|stay late] for this.
  If it will take longer than [a day or two|a few days], just [tell me|let me know].
  Whatever you have to hand [will do|is enough] for now.
  There is no need to [write much|go into detail].
  My own deadline is {soon}, and I [would like|need] a day in hand.
  If somebody else is better placed to answer, [point me to them|pass this along].
  I am [out|tied up] for much of {soon.weekday}, so a written reply is best.
  [First thing|Lunchtime|The end of the day] on {soon.weekday} would be soon enough.
  I have a provisional deadline of {soon}, [though it may move|but earlier is welcome].
  I [will be|am] writing my notes up on {soon.weekday}, if that helps you to plan.
by-when.formal: |
  I should be [grateful for|glad of] a reply by {soon}.
  A response [by|on or before] {soon.weekday} would be much appreciated.
  Please reply [at your convenience|when your other commitments allow].
  If a reply by {soon.weekday} is not [practicable|convenient], perhaps you would tell me when to expect one.
  A brief [written answer|note] will be [quite|entirely] sufficient.
  It would assist me to have your answer before {soon}, when I am to circulate a draft.
  I appreciate that [notice is short|you are busy], but a reply by {soon.weekday} would suit me best.
  May I ask for a [reply|response] by close of business on {soon.weekday}?
by-when.brisk: |
  By {soon.weekday}, please.
  [Today|Same day] if possible.
  Deadline is {soon}.
  [One line|Short answer] is fine.
  {soon.weekday} at the latest, please.
  [A few words|The gist] will do.
  Soon as you can.
  Need it [before|for] {soon.weekday}.
by-when.warm: |
  Whenever you [get a moment|come up for air] is absolutely fine.
  {soon.weekday} would be [lovely|wonderful], but do say if that's a squeeze.
  Please don't [skip lunch|lose your evening] over it.
  If you could manage it by {soon}, I'd be [so|really] grateful.
  I know it's a busy [week|patch], so just do what you can.
  There's a [coffee|slice of cake] in it for you if it's before {soon.weekday}.
  Even a couple of lines by {soon.weekday} would be a [great|real] help.
  Do [ring|call] me instead if that's kinder on your day.
by-when.casual: |
  No [mad|huge] rush, {soon.weekday} is fine.
  Whenever you [get a sec|surface].
  Before {soon.weekday} would be [ace|handy].
  Doesn't need to be [an essay|fancy].
  Finish your [tea|sandwich] first, obviously.
  I'll give you a [nudge|shout] on {soon.weekday} if I haven't heard.
  Any time before {soon} and I'm happy.
  Sooner's [better|nicer], but I'll live.

# A few words before an answer. They must suit any question, so never yes or no, and a reply may
# come within a minute, so none speaks of a wait.
answering: |
  Here is what I [have|can tell you].
  This is what I [could find|have on it].
  I can [help with|answer] that.
  I have the [file|folder] open, as it happens.
  I am between [meetings|calls], so I will be brief.
  I have [had a look at|looked through] my notes.
  I will give you the short [version|answer].
  [Good|Fair] question.
  Thanks for asking.
  That is one for me.
  I have a note of this.
answering.formal: |
  Thank you for your [enquiry|question].
  I am [pleased|glad] to be of assistance.
  I have [consulted|been through] the [file|papers].
  Allow me to set out what I [know|have].
  I hope that the following [meets your purpose|is of use].
answering.brisk: |
  Can do.
  [Short|Quick] version.
  Had a look.
  Between [calls|meetings], so briefly.
  Answer follows.
  Notes are [open|to hand].
answering.warm: |
  [Happy|Always glad] to help.
  It's no bother at all.
  I'm glad you asked rather than [hunting|struggling on] alone.
  Let me save you [the search|some rummaging].
answering.casual: |
  Right, [here goes|here you go].
  Had a quick look.
  Happy to help.
  Okay, [had a dig around|had a rummage].

# A phrase ending in a colon, before another fact on the same subject.
also: |
  In case it [helps|is useful]:
  While I had the [file|folder] open, I noted this too:
  [For|As] background:
  This may save you a second [mail|message]:
  One more for your notes:
  There is [also this|this as well]:
  For a fuller picture of {subject}:
also.formal: |
  For the sake of completeness:
  You may also [wish|care] to note the following:
  I add one further [point|particular]:
  The following may [also|likewise] be of interest:
also.brisk: |
  Also:
  Plus this:
  [Extra|One extra]:
  For reference:
also.warm: |
  Here's a little extra, just in case:
  I thought you might [like|want] this too:
  To save you [coming back|another trip]:
  And in case it comes in handy:
also.casual: |
  While I'm at it:
  Oh, and [this|there's this]:

# Ends an answer or an unprompted note.
offer: |
  Let me know if you [need|would like] [more|anything else].
  I can [go through|talk through] it on a call if that is easier.
  I am [in the office|at my desk] on {soon.weekday} if you want to talk.
  [Ask|Come back to me] if anything is unclear.
  There is more on {topic} in the [team|shared] folder, and I can point you to it.
  If you ever write about {topic}, I am happy to [read|look over] a draft.
  Tell me if you would like [the background|the longer version].
  If anyone [asks about this|has questions], send them to me.
  I can [set up|arrange] a short [meeting|call] about this if you like.
  You know where to find me.
  [Ring|Call] me if [typing is too slow|you would rather speak].
  Say if you want to be [copied in|kept posted] on {subject} in future.
  If I have [missed something|left anything out], please say.
  Questions are welcome, [however small|by mail or in person].
  Anything else on {subject} can come [straight|directly] to me.
offer.formal: |
  Please do not hesitate to [contact me|write] if I can be of further help.
  I should be [glad|pleased] to discuss this at a time that suits you.
  I remain at your disposal [for any questions|should you have questions].
  Should you require [further particulars|the background papers], I will gladly supply them.
  If a meeting would be [helpful|preferable], I can make myself available on {soon.weekday}.
  Should you have occasion to write on the subject, I would willingly [review|comment on] a draft.
  Do let me know if any point calls for [explanation|clarification].
  I trust that you will tell me if anything further is [needed|required].
offer.brisk: |
  Questions to me.
  More [on request|if needed].
  Call if [unclear|needed].
  Free {soon.weekday} if you want to talk.
  Anything else, ask.
  Can [expand|go into detail] if useful.
  [Chat|Phone] is quickest for any questions.
offer.warm: |
  Do [shout|say] if there's anything else I can do.
  I'm always happy to talk it over, [ideally with a coffee|especially if there's tea].
  Please ask [whatever|anything] you like about it, I really don't mind.
  Pop by [any time|on {soon.weekday}] if you'd like a chat about it.
  If you ever need a hand with {topic}, I'd be [glad|delighted] to help.
  I hope that's [useful|some help].
  Don't sit and puzzle over anything, just [ring|message] me.
  If I've explained that badly, tell me and I'll [try again|have another go].
offer.casual: |
  [Shout|Yell] if you want more.
  Give me a [nudge|poke] if that doesn't make sense.
  I'm around, [mostly|give or take lunch].
  Grab me [by the kettle|in the kitchen] if you want the long version.
  Happy to [natter|chat] about it whenever.
  Any questions, [fire away|you know where I sit].

# Suits any answer or news, good or bad, asked for or not. A further question may follow. It may
# follow one bare sentence, so no line thanks anybody for help, effort or an explanation.
acknowledgement: |
  Thanks, [noted|I have made a note].
  Thank you, [that is useful to know|it helps to know].
  [Noted|Understood], [thank you|with thanks].
  Thanks for [sharing that|passing that on].
  That has gone [into my notes|in the notebook], thanks.
  Thanks, I will [bear it|keep that] in mind.
  I appreciate [you telling me|the message].
  Thanks. I [may|might] come back to you on it.
  Thank you, I will keep this with my [other notes|papers] on {topic}.
  That is clear, [thanks|thank you].
  Thanks for [telling me|the note|the information].
  I have [saved|filed] this where I [will|might actually] find it again.
  Thanks, that [may|could] [come in useful|be worth knowing].
  Thank you. I [may|might] mention it to {somebody}.
  [Useful|Helpful] to have it written down, thanks.
  Message received, [and thank you|thanks].
  I am glad to [know that|have been told].
  Thanks, I will [keep a note of that|remember that].
  Right, [thanks for that|thank you].
  Thanks for [the information|letting me know].
  Thank you, I have added it to my [running|own] notes.
acknowledgement.email: |
  Thanks for your [mail|note], which I have [flagged|kept] for later.
  This is now in my folder for {topic}, [thank you|with thanks].
acknowledgement.chat: |
  Thanks, {you}.
  [Seen|Noted], thanks {you}.
  [Bookmarked|Starred], thank you.
  Thank you, {you}, [I have that now|that is clear].
  [OK|Right], thanks {you}.
acknowledgement.formal: |
  Thank you. I have taken [due|careful] note.
  I am [much obliged|most grateful] to you.
  That is duly noted, with my thanks.
  Thank you for [informing me|making me aware].
  I am grateful for [the information|your message].
  Thank you. I shall [retain this for reference|keep this on file].
  Your message is received and understood.
  Thank you. I shall [bear it in mind|make a note of it].
  I appreciate your [letting me know|telling me].
  Many thanks for [the information|your note].
  Thank you. I shall [raise|return to] it with you if the need arises.
acknowledgement.brisk: |
  Noted.
  Got it[, thanks|].
  Understood.
  Seen[, thanks|].
  OK. Thanks.
  Received.
  [Logged|Filed]. Thanks.
  Right. Noted.
  Will bear in mind.
  Useful, thanks.
  Read it. Thanks.
acknowledgement.warm: |
  Thank you so much, I [really|do] appreciate it.
  It's [kind|good] of you to let me know, thank you.
  Thanks for letting me know, especially when you [are so busy|have a lot on].
  Thanks [ever so much|a million] for that.
  Thank you, I feel [better informed|a little wiser] already.
  Much appreciated, as [always|ever].
  Thanks, it's [good|nice] to be kept in the picture.
  Thank you, I've tucked that away [safely|for later].
  Thanks, and I hope [the rest of your day is gentle|you get a proper break today].
acknowledgement.casual: |
  Cheers[ for that|].
  Ta, [noted|got it].
  Ah, [okay|right]. Thanks.
  Gotcha, [thanks|cheers].
  Righto, [ta|thanks].
  Good to know, [cheers|ta].
  Okay, [scribbled down|that's on a sticky note now].
  Ta, filing that in my brain [somewhere|for later].
  Fair enough, [thanks|cheers].
  Yep, [with you|I follow]. Cheers.
  Thanks, consider me [told|informed].

# A phrase ending in a colon, before a question on another matter. It may be the speaker's first
# question, or their first word in the thread, and it is often about the same subject, so no line
# calls it unrelated.
new-question: |
  A [quick|short] question:
  On [another|a different] [matter|point]:
  While I [think of it|remember]:
  Before I forget:
  Something I have been [wondering|meaning to ask]:
  I [need|ought] to ask this before it slips my mind:
  If you can spare [a minute|a moment]:
  Something [else|different] from my list:
  A question for a [draft|note] I am [writing|working on]:
  I was asked this [the other day|recently] and [could not say|did not know]:
  While I have your attention:
  You [may|might] know this one:
  This came up [in a meeting|on a call]:
  At the risk of [being a nuisance|adding to your list]:
  One for you, [if you have a moment|while I think of it]:
new-question.formal: |
  If I may raise a [separate|different] matter:
  I have a question on another point, if you would be so kind:
  Forgive me for troubling you with a question:
  Turning to [another matter|something else]:
  I should [value|welcome] your help with this:
  Permit me a brief [question|enquiry]:
  I take the opportunity to ask the following:
new-question.brisk: |
  Separately:
  Quick check:
  [Question|Query]:
  One from my list:
  Side [question|issue]:
  For my [draft|notes]:
new-question.warm: |
  While I've got you, if you don't mind:
  Sorry to [hop about|change tack], but I'd love your help with this:
  I hope you won't mind a [little|quick] detour:
  Only if you have a [minute|moment]:
  A small favour on something else:
  Forgive me for picking your brains:
new-question.casual: |
  Been meaning to [ask|check]:
  Random one:
  Oh, while you're [here|about]:
  [Bit of a|Slight] tangent:
  Oh, before I forget:
  Picking your brains for a sec:

# Opens an unprompted note, to one person or to a channel. Some lines must do without {subject}.
note-opening: |
  A [quick|short] note on {subject}.
  A [quick|short] update from my side on {topic}.
  Passing this on in case you have not [seen|come across] it.
  This is for information, and [needs no reply|there is no need to answer].
  Here is something for your notes on {subject}.
  {Somebody} [suggested|thought] that I should [let you know|mention this].
  I have had a couple of questions about {subject} [lately|this week].
  I am writing this down [before I forget|while it is fresh in my mind].
  I came across this while [looking for something else|working on a draft].
  One thing on {subject} before I [go into meetings|move on to other work].
  I have been [reading up on|catching up on] {subject} [today|this week].
  In case you keep [notes|a file] on {subject}, here is something to add.
  This is [easier|quicker] to put in writing than to tell you in person.
  I am clearing my list of things to [pass on|tell people].
  You may be asked about {subject}, so I wanted you to have this.
  A word on {subject}, for when you have a [minute|moment].
  While {subject} is [on my mind|at the top of my pile], here is a note for you.
  {Head} asked me to keep [people|you] posted on {subject}.
  I am not sure who has [heard|seen] this already, so forgive any repetition.
  Something to keep [to hand|by you] in case it comes up.
  This concerns {subject}.
note-opening.email: |
  I am putting this in a mail so that it can be found later.
  I thought you would want this note on {subject}.
  Apologies for adding to your inbox, but I wanted you to have this on {subject}.
  I was going through the file on {subject} and thought you should see this.
note-opening.chat: |
  [Posting|Leaving] this here so that it is [easy to find|searchable].
  This is for those following {subject}.
  Starting a new thread for {subject}.
note-opening.formal: |
  I write to [bring|draw] a point concerning {subject} to your attention.
  The following is [offered|provided] for your information.
  I thought it [proper|right] to let you have a note on {subject}.
  You may wish to be aware of the following.
  I should like to place a short note on record regarding {subject}.
  I hope you will forgive an unsolicited [note|message].
  {Head.full} has asked that colleagues be kept informed on {topic}.
  In reviewing the papers on {subject}, I noted something that may interest you.
  No action is [required|asked] of you, but I should be glad if you would read on.
  As a matter of courtesy, I am letting you know the following about {subject}.
  May I [take|have] a moment of your time on {subject}?
note-opening.brisk: |
  On {subject}.
  For information.
  {Name}, briefly.
  FYI.
  Re {subject}.
  No action needed.
  Note on {subject}.
  Passing this on.
  {Name}: [for the file|for your notes].
  Here's something you may find useful.
  Short one on {subject}.
  Read when [free|you can].
note-opening.warm: |
  I hope [all is well with you|your week is treating you kindly].
  I thought you'd [like|want] to be kept in the picture on {subject}.
  Just a little note, and please don't feel you have to reply.
  Here's a quick one before your next [cup of tea|coffee].
  I hope I'm not catching you in the middle of [something|a tricky draft].
  In the hope of saving you a search one day, here's a note on {subject}.
  Just a quick note about {subject}.
note-opening.casual: |
  Heads up on {subject}.
  Thought you'd want to [see|know] this.
  Bit of {name} reading for you.
  Sharing this before I forget.
  Just [sharing|passing this along].
  Was poking around in the {name} folder, as you do.
  Today's [thing|bit of reading] is about {subject}.
  Quick one on {subject} while the kettle boils.
  So, {subject}.
  Spotted this while I was meant to be doing [expenses|something else].

# Comes before a question in a channel about how things are done.
help-opening: |
  Sorry if this has been [asked|covered] before.
  I [searched|looked through] the [wiki|channel] first, without luck.
  I [ought to|feel I should] know this by now.
  I am [new to|still finding my way round] {topic}.
  {Somebody} [said|thought] this was the place to ask.
  This only comes my way [once in a while|now and then], and I always forget.
  I am asking [for|on behalf of] a new starter, and [partly|a little] for myself.
  The guide I [saved|printed] is marked superseded, so I had better ask.
  I have been told two different things, and would like to [settle it|be sure].
  I want to check before I [get it wrong|guess].
  Point me elsewhere if this is the wrong channel.
  I am drafting some notes for the team and am stuck on one point.
help-opening.formal: |
  I should be grateful for some [guidance|advice].
  Please forgive what may be an elementary question.
  I wonder whether a colleague could [advise|enlighten] me.
  I wish to be sure that I have understood our practice correctly.
help-opening.brisk: |
  Process question.
  Need a [pointer|steer].
  Not on the wiki, that I can see.
  Quick check.
help-opening.warm: |
  Hello all, I'm hoping some kind person can help.
  Sorry to interrupt everyone's day.
  I'd be [so|really] grateful for a nudge in the right direction.
help-opening.casual: |
  [Daft|Silly] question alert.
  Asking for a friend, who is me 🙈
  I definitely knew this [once|last week].
  Brain's gone blank, help.

# A phrase ending in a colon, before one department's news for the whole company.
company-news: |
  And one from {department}:
  [News|A word] from {department}:
  While people are reading this channel, {department} has something to add:
  For those who do not often hear from {department}:
  {Department} has asked me to [post|share] this:
  Also for the noticeboard, from {department}:
  From our corner of {company}:
  On a different note, from the {department} team:
  {Head} [suggested|asked] that I put this where everyone can see it:
  It is my turn to post for {department}:
  For anyone [curious about|following] what goes on in {department}:
company-news.formal: |
  On behalf of {department}, I should like to add the following:
  Colleagues may wish to note this item from {department}:
  The {department} team has one further [notice|announcement]:
  May I add a notice from {department}:
company-news.brisk: |
  From {department}:
  {Department} [item|update]:
  Also, {department}:
  Adding one for {department}:
company-news.warm: |
  All of us in {department} have something to share too:
  While you're all here, a little word from {department}:
  We in {department} wanted you to hear this too:
  I hope nobody minds me adding one from {department}:
company-news.casual: |
  Meanwhile, over in {department}:
  Squeezing in one from {department}:
  Oh, and a bit of {department} news:
