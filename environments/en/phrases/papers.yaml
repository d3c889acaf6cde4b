# Connecting prose for reports, decks, sheets and pages. No line states a figure or judges one.

# Where an event stands. It follows a sentence about the event, or answers "where are we on this?".
# An earlier step may just have been named, so no line calls its own step the next or the last.
# A step may be a long phrase, so little but its date comes after it.
# The lines without a step are spread out, as they take over when the steps are used up.
progress.open: |
  Work on this is [due|expected|scheduled] to [finish|be complete] by {event.due}.
  We [still need|have yet|still have] to {step}, and the [target|deadline] for that is {step.date}.
  This is still open, and {step.owner.full} [is due|has agreed] to {step} by {step.date}.
  The work is [under way|in progress], and we have until {step.date} to {step}.
  This is in hand, and by {step.date} we [aim|intend|expect] to {step}.
  This is still open, with {event.due} as the [target|planned] date for [finishing|completion].
  Work continues, and {step.owner} has until {step.date} to {step}.
  The work is [not finished|still going on|under way], and we have yet to {step}.
  We [aim|hope|expect] to have the remaining work [finished|done] by {event.due}.
  Before this can be [closed|signed off], we [need|have] to {step}.
  Work is under way, and {step.owner.full} [will|is going to] {step} by {step.date}.
  This is not finished yet, and we have asked {step.owner.full} to {step} by {step.date}.
  The [matter|item] stays open for now, with {event.due} as the [planned|expected] end date.
  We are partway through the plan, and [are due|still have] to {step} by {step.date}.
  {step.owner.full} [still has|has yet] to {step}, and the date for that is {step.date}.
  Our [current|working] estimate is that the remaining work will be finished by {event.due}.
  This is [still open|in hand|in progress], and {step.owner} [will|is to] {step} by {step.date}.
  There is [more|work still] to do, and {step.owner} is due to {step} by {step.date}.
  Work continues, and the [last|final] action falls due on {event.due}.
  We are waiting for {step.owner.full} to {step}, and expect that by {step.date}.
  We [cannot|will not] close this until we {step}.
  This has been open since {event.began} and should be [closed|finished] by {event.due}.
  The team is still working on this, and [aims|has agreed] to {step} by {step.date}.
  The work is in hand, and {step.owner} [expects|plans] to {step} by {step.date}.
  [If the dates hold|Unless something slips|On the present timetable], the work will be [done|complete] on {event.due}.
  Work [began|started] on {event.began}, and we still [need|have] to {step}.
  One action still open, due on {step.date}, is to {step}.
  This is still in progress, with a provisional end date of {event.due}.
  Not everything is done yet, as {step.owner} still has to {step}.
  The matter remains open, and we [plan|are due] to {step} by {step.date}.
  Some actions are [outstanding|still open], and all are due by {event.due}.
progress.closed: |
  {event.outcome}
  This was [closed|signed off|wrapped up] on {event.closed}. {event.outcome}
  {event.outcome} No actions [remain open|are outstanding].
  The work [finished|ended|was completed] on {event.closed}. {event.outcome}
  {event.outcome} We [closed|signed off] the [item|matter] on {event.closed}.
  The [last|final] action was completed on {event.closed}. {event.outcome}
  The [matter|item] is now closed. {event.outcome}
  Work ran from {event.began} to {event.closed}. {event.outcome}
  Every action on the [plan|list|tracker] was [completed|carried out] by {event.closed}.
  {event.outcome} The item came off the [tracker|action log] on {event.closed}.
  The [agreed|planned] [actions|steps] are all [done|complete]. {event.outcome}
  {event.outcome} No [further|more] work is planned.
  We finished the work on {event.closed}. {event.outcome}
  {owner.full} [signed off the follow-up work|closed the item|marked the work complete] on {event.closed}. {event.outcome}
  {event.outcome} We [regard|treat] the matter as closed.
  The team has [finished|completed] [its work on this|this work]. {event.outcome}
  This is no longer [open|a live item]. {event.outcome}
  {event.outcome} Any [remaining|follow-up] questions can go to {owner.full}.
  The [item|matter] was opened on {event.began} and closed on {event.closed}.
  The work is now [finished|complete]. {event.outcome}
  The follow-up [work is|actions are] [finished|complete]. {event.outcome}
  [There is nothing left to do|No work remains] on this. {event.outcome}
  {event.outcome} The work was [done|complete] by {event.closed}.
  {event.outcome} The [item|matter] is closed.
  The [tracker|action log] now shows this as [complete|closed|done]. {event.outcome}
# A medium's pool is added at every stage, so each line holds a slot that only one stage can fill.
# Open and closed lines take turns, since a line that cannot be filled passes to the next.
progress.chat: |
  [Still open|Not done yet|Still going]. {step.owner} is [down|due] to {step} by {step.date}.
  [All done|Finished|Done and closed]. {event.outcome}
  Still open. I [need|have yet] to {mine}, and I'm aiming for {mine.date}.
  Closed on {event.closed}. {event.outcome}
  [Getting there|It's moving|In hand]. We've got until {step.date} to {step}.
  The whole thing's [finished|closed|wrapped up]. {event.outcome}
  Waiting [for|on] {step.owner} to {step}. That's due {step.date}.
  {event.outcome} Nothing left [to do|to chase|on my side].
  [Should be|Hoping to be|Aiming to be] [done|finished|wrapped up] by {event.due}.
  [Just checked|Had a look], and it's closed. {event.outcome}
  In hand. It's [on me|down to me] to {mine} by {mine.date}.
  {event.outcome} You can [cross it off|take it off your list].
  Still in progress. We're due to {step} by {step.date}.
  We [wrapped up|finished|signed it off] on {event.closed}. {event.outcome}
  Can't close it yet, as we still [need|have] to {step}.
  It's off my [list|desk|plate] now. {event.outcome}
  Not done yet. {step.owner} is going to {step}, and I'll [post here|say] when that's happened.
  That's done. {event.outcome}
  Still working on it. I've put time aside to {mine} by {mine.date}.
  [Short version|In short], it's [done|finished]. {event.outcome}
  Not [quite there|finished] yet. The end date is {event.due}.
  It's closed now. {event.outcome}
progress.email: |
  This is still open, and I will [write again|let you know] once we have been able to {step}.
  I [closed|signed off] this [item|one] on {event.closed}. {event.outcome}
  This is in hand, and I have asked {step.owner} to {step} by {step.date}.
  {event.outcome} You [need not|do not need to] do anything [further|more].
  I expect to close this [by|around] {event.due}, and will let you know when I do.
  I can [now report|tell you] that it is finished. {event.outcome}
  We are still working on this, and are due to {step} by {step.date}.
  It is not finished yet, as {step.owner} still has to {step}.
  This is now closed. {event.outcome}
  I still have this open, and we have until {step.date} to {step}.
  {event.outcome} I have taken it off my [list|tracker].
  You can [treat|count] this as [closed|finished]. {event.outcome}
  I am aiming to have the remaining work finished by {event.due}.
  I am keeping this open [because|as] we still have to {step}.
  {event.outcome} I am [glad|pleased] to have it finished.

# An action in the minutes.
action-line: |
  Action: {step.owner} to {step} by {step.date}.
  {step.owner.full} to {step} (due {step.date}).
  {step.owner} [agreed|undertook|offered] to {step} by {step.date}.
  Action for {step.owner.full}, [due|by] {step.date}: {Step}.
  By {step.date}, {step.owner} [will|is to] {step}.
  {Step} ({step.owner}, {step.date}).
  {step.owner} was asked to {step} [by|no later than] {step.date}.
  [Agreed|It was agreed] that {step.owner} will {step} by {step.date}.
  {Step}. [Owner|Lead|Responsible]: {step.owner.full}. Due: {step.date}.
  {step.owner} will {step}, and [report back|confirm it is done] by {step.date}.
  Action ({step.owner}): {Step} by {step.date}.
  {step.owner.full} has until {step.date} to {step}.
  For {step.date}: {step.owner} to {step}.
  {step.owner} [took|accepted] an action to {step} by {step.date}.
  {step.owner} to {step}. [Target date|Deadline] {step.date}.
  It was left with {step.owner} to {step} by {step.date}.
  To do by {step.date}: {Step} ({step.owner.full}).
  The [chair|meeting] asked {step.owner.full} to {step}, with {step.date} as the [deadline|target].
  {step.owner} is down to {step}, [aiming for|working to] {step.date}.
  {Step}. Assigned to {step.owner}, due {step.date}.
  {step.owner} to {step}; the [agreed date|date on the log] is {step.date}.

# A short sentence that leaves an event for other facts on the same subject.
wider: |
  The following on {subject} is for [context|background] only.
  What follows concerns {subject} more [generally|widely].
  Some [general|wider] background on {subject} may be [useful|helpful] here.
  Readers [new to|who seldom deal with] {subject} may want some background.
  We also looked at what else [is on file|has been recorded] about {subject}.
  Other papers on {subject} [supply|provide] some [context|background].
  The following note on {subject} is [included|given] for reference.
  The {department} team [keeps|holds] other information on {subject} as well.
  A little more about {subject} is worth having to hand.
  The following comes from the [general|main] file on {subject}.
  This background on {subject} comes from our wider work on {topic}.
  Some further background on {subject} [follows|is given here].
  A look through the other [records|papers] on {subject} [turned up|produced] the following.
  Apart from this work, the following is on file for {subject}.

# A phrase ending in a colon that changes the matter but not the subject, in memos and in mail.
separately: |
  Separately:
  On [a separate|another|a different] [matter|point]:
  Also on {subject}:
  While I am writing:
  One [other|more] thing on {subject}:
  On a [different|separate] note:
  [A separate|One further] point:
  You [may|might] also want to know this:
  I should also mention this:
  [Another|A further] thing to mention:
  While we are on {subject}:
  Something else on {subject}:
  Before I [finish|close], one other point:
  Turning to [something else|another matter]:
  In other news:
  Also worth [knowing|a mention]:
separately.formal: |
  I should also like to draw your attention to the following:
  Allow me to [add|raise] a [separate|further] point:
  A further matter may be of interest:
separately.brisk: |
  [Separate|Different] [point|matter]:
  Also:
  Next:
separately.warm: |
  I thought you would [want|like] to hear this too:
  While I have you:
  One more thing, if you don't mind:
separately.casual: |
  Oh, and another thing:
  [One more|Another] thing while I remember:
  While I'm at it:

# A remark that can follow any fact, whether a figure, a date, a name, a draft or a correction.
comment: |
  We [will|can] come back to this at the next [review|team meeting|catch-up].
  [Questions|Any questions] on this [can|should] go to {owner.full}.
  This is [included|mentioned] [for information|for completeness].
  No [decision|action] is [needed|being asked for] on this point.
  There will be time to [discuss|talk about] this on {soon}.
  [Comments|Views|Thoughts] on this are welcome [before|by] {soon}.
  Anyone with [more|something] to add should [speak to|contact] {owner.full}.
  This can be [discussed|taken up] on {soon} if anyone wishes.
  [Colleagues|People] who work on {topic} may [want|wish] to note this.
  Please [pass this on to|share this with] anyone in your team who [needs|ought] to know.
  {owner.full} can [give|supply|fill in] the background.
  This will go into the next {department} [update|round-up] as well.
  A [short|quick] call can be [arranged|set up] for anyone who wants to talk it over.
  Anyone drafting a paper on {topic} should [bear this in mind|be aware of this].
  If this affects your own work, please [say so|let us know].
  Any follow-up will be [agreed|arranged] by {soon}.
  We will look at this again on {soon}.
  This is [shared|passed on] for awareness [rather than for action|only].
  Please [check with|talk to] {owner.full} before sharing this outside the company.
  Any questions on this can [wait for|be taken at] the next [quarterly|monthly] review.
  Questions about this can be [brought to|raised at] the next team meeting.
  For more on {subject}, [speak to|ask] {owner.full}.
  A provisional slot to talk this over is being held on {soon}.
  This may be of [interest|use] outside {department} too.
  {owner.full} is [happy|available] to talk anyone through it.
comment.email: |
  I have made a note of it [at my end|for our next catch-up].
  You will know better than I do whether it [affects|touches] your work.
  Tell me by {soon} if you would like to talk about it.
  I can go over it with you on {soon.weekday} if that [helps|suits].
  I will leave it to you to decide who else should [see|hear] it.
  Forgive me if you [knew|had seen] this already.

# Where to find the source of what has just been said or shown, without vouching for it or doubting
# it. It may follow a table, a report's opening or a fact that is no figure.
data-note: |
  The [source|supporting] [records|papers] are in the {department} folder.
  The [source|underlying] [records|papers] are [held|kept] by {department} and can be seen on request.
  The [underlying|original] records are [kept|held] by {owner.full}.
  The [working papers|files] behind this are on the [shared drive|team site].
  Requests for the source [files|records] should go to {owner.full}.
  This [comes|is taken] from the team's [records|files] on {topic}.
  The information here is [drawn|taken] from our [own|working] [records|files] on {topic}.
  Please ask before [sending|sharing] [this|any of this] outside the company.
  Questions about [sources|where this comes from] can go to {somebody.full}.
  {Department} can supply [more detail|the background papers] on request.
  This reflects what was on file [on|at] {today}.
  The source is the {department} team's own [records|files].
  {somebody.full} can [arrange|give you] access to the source [files|folder].
  Copies of the supporting [documents|papers] can be [sent|supplied] on request.
  [More|Further] detail is in the team's [folder|files] on {topic}.

# How a review or an audit was carried out.
method: |
  The work drew on [system records|the files] and on conversations with the people closest to it.
  We read the [papers|procedures] first and then [asked|talked to] the people who use them.
  A sample of records was [traced|followed] from start to finish.
  The [review|work] combined desk research with [short|a round of] interviews.
  We compared what is written down with what [happens|is done] [in practice|day to day].
  Evidence was [gathered|collected] from the shared files, from correspondence and from staff in {department}.
  Those interviewed were [shown|sent] our notes and could [correct|amend] them.
  A draft was [shared with|read by] the managers concerned, who checked it for errors of fact.
  The scope was agreed [in writing|with {department}] before [work began|any records were requested].
  We [chose|picked] the records to examine ourselves, [at random|without notice].
  Staff [walked|took] us through their routine work, using recent cases as examples.
  Earlier [reviews|reports] on {topic} were read for background.
  A [short|written] list of questions went out in advance, and the answers were followed up [in person|by phone].
  Most of the work was done from documents, with calls to [fill the gaps|clear up particular points].
  A colleague who took no part in the work read through the [findings|working papers].
  We asked everyone the same questions, so that the answers could be compared.
  The approach was to start from the records and work back to the people who made them.
  Interviews were held [one to one|in small groups], and no remark is attributed by name.
  We used the standard checklist, with a few questions added for {topic}.
  The reviewers sat with the team and watched the work being done.
  Notes were [written up|typed up] after each conversation and are held with the working papers.
  We looked at both routine cases and [exceptions|awkward ones].

# A phrase ending in a colon that introduces a rule.
reminder: |
  A [reminder|quick reminder] for [everyone|the whole team]:
  [Worth|This is worth] repeating:
  From the [rules|guidance] on {topic}:
  For anyone [new to|who has just joined] {department}:
  A standing rule, in case it has [slipped anyone's mind|been forgotten]:
  Please [keep|bear] this in mind:
  As the policy [has it|puts it|says]:
  One rule that [prompts|gets] [regular|a lot of] questions:
  For the avoidance of doubt:
  To pass on to [new starters|temporary staff|anyone providing cover]:
  A point of [procedure|good practice]:
  A line from the team handbook:
  This [still applies|applies] however busy we are:
  Everyone is asked to [remember|note] the following:
  A refresher on how we [handle|approach] {topic}:
  On the subject of [house rules|procedure]:

# In the minutes, {head}, {lead}, {peer} and {other} are listed as present; anyone else may not be.
minutes-opening: |
  The [notes|minutes] of the last meeting were [agreed|approved|accepted] without changes.
  {head} [opened the meeting|welcomed everyone] and ran through the agenda.
  The previous minutes were [agreed|approved] once [a misspelt name|the list of those present] had been corrected.
  The meeting [started|began] a few minutes late, as the room was [still in use|locked|double-booked].
  {peer} joined by [phone|video], and everyone else was in the room.
  The draft minutes of {earlier} were taken as read.
  {head} [checked|confirmed] that everyone had [received|seen] the papers.
  No interests were declared, and the agenda was [agreed|adopted] as circulated.
  The action log was [reviewed|gone through] before the main business.
  {other} had to leave early, so the [agenda was reordered|items were taken out of order].
  There were no matters arising that the agenda did not already cover.
  {head} thanked everyone for [making the time|coming at short notice].
  This meeting had been moved from {earlier} [because of a diary clash|to suit those travelling].
  Some members joined [online|by video], so papers were shared on screen.
  {me} [agreed|offered] to take the notes.
  After some trouble with the [screen|sound|projector], the meeting got under way.
  {head} asked for short updates, [as the agenda was full|to leave time for questions].
  The group last met on {earlier}, and the notes of that meeting were [agreed|approved].
  Everyone gave a [brief|one-line] update before the first item.
  These notes record the main points and are not a [full|word-for-word] account.
  {peer} asked for a small change to the wording of the last minutes, which was [agreed|accepted].
  The agenda had been sent round on {earlier.weekday}, and nothing was added to it.
minutes-housekeeping: |
  {head} asked for papers to be sent round [a day|a little] earlier in future.
  {peer} will [look for|try to book] a [larger|quieter] room for next time.
  The recurring invitation is to be [reissued|sent again], as it has dropped out of some calendars.
  {other} [offered|agreed] to tidy the [action log|meeting folder].
  Members were asked to update their own actions before each meeting.
  It was agreed to keep the [present|usual] [time slot|start time] for now.
  Anyone who cannot attend should send [a deputy|a few lines in writing].
  The distribution list is being [checked|pruned], and {peer} will take any changes.
  {head} reminded the meeting that minutes are drafts until [agreed|approved].
  Papers will be shared by link from now on, [not as attachments|and not printed].
  {other} asked for acronyms to be spelt out in the papers.
  The job of taking notes will [rotate|be shared round] in future.
  It was noted that the room had to be [given up|cleared] on the hour.
  People dialling in were asked to [mute when not speaking|say their name before speaking].
  {peer} reported that the link to the meeting folder [has been mended|now works].
  The terms of reference are due for review, and {head} will circulate them.
  It was agreed that any meeting of more than an hour should include a [short|brief] break.
  Slides are to be kept to a minimum, at the request of {head}.
  {other} was thanked for [the biscuits|bringing cake|finding a spare cable].
  Guests are welcome for single items if the chair is told beforehand.
  Closed actions will [drop off|be removed from] the log after one further meeting.
# Opens the item on {subject}.
minutes-item: |
  {lead} took the meeting through the position on {subject}.
  {peer} [gave|provided] [an update|a short update|a verbal update] on {subject}.
  The [meeting|group] [turned|moved on] to {subject}.
  A [note|short paper] from {owner} on {subject} had been circulated.
  {head} asked where things [stood|had got to] with {subject}.
  {other} [introduced|opened|led] the item on {subject}.
  {peer} had asked for {subject} to be [put on|added to] the agenda.
  {lead} [summarised|went over] the [recent correspondence|latest papers] on {subject}.
  There was a [short|brief] [discussion of|exchange about] {subject}.
  {other} spoke to a [slide|one-page summary|handout] on {subject}.
  The paper on {subject} was taken as read.
  {head} invited {peer} to [speak|say a few words] about {subject}.
  [Members|Those present] were brought up to date on {subject}.
  {lead} [recapped|went over] the background on {subject}.
  The standing item on {subject} was [taken|covered] [briefly|as usual].
  {peer} [shared|put up] the [tracker|team's notes] for {subject} on screen.
  Questions on {subject} had been sent in [beforehand|ahead of the meeting].
  {other} [reported|reported back] on {subject}[, working from notes| without slides|].
  Time had been [kept|set aside] for {subject}.
  The update on {subject} was [prepared|put together] by {owner.full}.
  {head} wanted a few minutes on {subject}.
  {lead} [tabled|handed round] a draft note on {subject}.
  The [chair|meeting] [heard|received] a [short|verbal] report on {subject}.
  [Discussion|Attention] [moved|turned] to {subject}, with {other} leading.
  {lead} answered questions about {subject}.
  The group [looked at|went through] what is on file for {subject}.
  {other} had [read up on|gone through the folder on] {subject} and gave the main points.
  This item [concerned|covered|dealt with] {subject}.
  {peer} kept the update on {subject} [short|to the essentials].
  {head} [introduced|opened] the discussion of {subject} and handed over to {other}.
  No paper had been [written|circulated] on {subject}, so {lead} spoke from notes.
  The meeting [reviewed|considered] {subject}[, as {head} had asked| as planned].
  A written update on {subject} was read out by {peer}.
  {lead} [outlined|set out] the main points on {subject}.
  The group spent [a few minutes|part of the meeting] on {subject}.
  {peer} and {other} [both spoke on|shared the item on] {subject}.
  {head} asked for the [short version|headlines] on {subject}.
minutes-discussion: |
  {peer} asked for this to stay on the agenda.
  [This|The point] was noted[ without discussion| by the meeting|].
  There were no [questions|further questions|comments].
  {head} thanked [those involved|everyone|the team] for the update.
  {other} asked who else [should|needed to] be told, and {head} will consider it.
  It was agreed to [return|come back] to this [next time|on {soon}].
  {peer} asked where the [background|supporting] papers are kept and was [given the link|pointed to the team folder].
  {head} asked for this to be [recorded|set down] in the minutes.
  A [short|brief] discussion followed, with no [decision|new action] taken.
  {peer} and {other} will [talk this over|go through the detail] outside the meeting.
  {other} offered to [brief|update] those who were [absent|not able to come].
  [Time was short|The meeting was running late], so questions will be taken by e-mail.
  {head} asked whether anyone had more to add, and nobody did.
  {lead} will [answer|pick up] any follow-up questions [directly|in writing].
  {peer} [wanted|asked for] time to read the papers before commenting.
  The chair [moved the discussion on|cut the discussion short] in the interests of time.
  It was [felt|agreed] that no separate meeting was needed.
  {head} will mention this [to the other department heads|at the next managers' meeting].
  {peer} had [not heard|missed] this before and asked to be copied in from now on.
  Members were invited to send comments to {lead} by {soon}.
  {other} suggested a line in the next team update, which was agreed.
  The discussion [strayed|wandered] into other matters and was brought back by {head}.
  {lead} [agreed|offered] to put the relevant papers in the meeting folder.
  {peer} asked to see the draft of anything that goes out about this.
  Nobody asked for anything further [on this item|at this stage].
  {head} [would like|asked for] a few lines in writing before the next meeting.
  {other} had a question of detail, to be [taken up|settled] afterwards with {lead}.
  The meeting [took note|noted this] and moved on.
  {peer} wondered whether other teams would want to know, and will ask.
  A provisional slot was [kept|reserved] on the next agenda in case of questions.
  {head} asked that any queries go through {lead}, to save duplication.
  {peer} will add this to the team's running notes.
  It was left to {head} to decide whether this needs a longer slot.
  {other} asked for this to be [recorded|included] in the notes.
  The item took [less|a little more] time than had been allowed.
  {lead} will let the group know if there is more to report.
  {head} summed up [the discussion|what had been said].
minutes-other: |
  Nothing further was raised.
  There was no other business[, and the meeting finished early|].
  {head} went round the table, and nobody had anything to add.
  {peer} mentioned some [leave|time off] coming up and will arrange cover.
  {other} asked about [training dates|desk moves], and {head} will find out.
  A question about [parking|the heating|lockers] was passed to the facilities team.
  {head} thanked the team for its work [over a busy few weeks|since the last meeting].
  {peer} is collecting ideas for a team [lunch|outing].
  Other business was held over for lack of time.
  {other} reported that the [printer|scanner] near the team's desks is playing up again.
  A card is going round for a colleague, and {peer} has it.
  {other} offered to share notes from a recent [course|conference].
  The [holiday|cover] rota was checked, and no clashes were found.
  {peer} asked for a volunteer to show a new starter round.
  A suggestion to [shorten the meeting|meet less often] found little support.
  {head} encouraged everyone to finish any outstanding training.
  One [staffing|private] matter was discussed and is not minuted.
  {other} raised the state of the shared drive, and a clear-out was [agreed|suggested].
  The only other item was a plea from {peer} for borrowed [chargers|adaptors] to be returned.
  No other items had been notified to the chair.
  {peer} asked whether a colleague from another team could sit in, and nobody objected.
minutes-closing: |
  The next meeting is on {soon}[, in the same room|, at the usual time|].
  The group [meets|will meet] again on {soon}.
  Next meeting: {soon}.
  {head} closed the meeting and thanked everyone for [coming|their time].
  A provisional date of {soon} was [set|agreed] for the next meeting.
  {me} will send an invitation for {soon}.
  The meeting [ended|finished] [on time|a few minutes over].
  Corrections to these notes should reach {me} by {soon}.
  Items for the next agenda [go|should be sent] to {head} by {soon}.
  The date of the next meeting will be [fixed|settled] by e-mail.
  {peer} will [chair|take the notes] next time, on {soon}.
  The next meeting, on {soon}, will be held [online|in person].
  These notes will be put to the meeting on {soon} for approval.
  Diaries were compared, and {soon} suited [everyone|most people].
  {other} will book a room for {soon}.
  Unless something urgent comes up, the group will not meet before {soon}.
  {head} read back the main points before closing.
  A shorter catch-up was [arranged|pencilled in] for {soon}.
  The draft agenda for {soon} will go round [beforehand|a few days ahead].
  Anyone unable to make the next date, {soon}, should tell {head}.

report-opening: |
  This report sets out where we stand on {topic}.
  [These pages bring|This report brings] together what {department} [knows|has on record] about {topic}.
  This is the {department} team's [account|review] of {topic} as at {today}.
  The [purpose|aim] of this report is to give [colleagues|managers|readers] one place to read about {topic}.
  We report here on {topic}, taking each {kind} covered in turn.
  This [paper|report] is [written|meant] for readers who do not deal with {topic} every day.
  What follows is [a summary|an overview] of {topic} at {company}.
  {department} has [prepared|put together] this report to keep other teams informed about {topic}.
  This report on {topic} [reflects|uses] what was on file [when it was written|at {today}].
  Here we [take stock of|look over] {topic} and the work [connected with it|that goes with it].
  This [edition|issue] of our report on {topic} follows the [usual|familiar] layout.
  The subject of this [paper|report] is {topic}, as seen from {department}.
  This report is [intended|meant] to be read before the discussion of {topic} on {soon}.
  Each section of this report on {topic} can be read on its own.
  This paper [describes|records] the [present|current] position on {topic} and asks for no decision.
  Colleagues often ask about {topic}, and this report [gathers|collects] the answers in one place.
  The pages that follow cover {topic} [from the point of view of|as handled by] {department}.
  Our [aim|intention] here is to [describe|explain] {topic} without assuming much background.
  [Managers|Readers] short of time can go straight to whichever part of this report on {topic} concerns them.
  In this report {department} gives an account of its work on {topic}.
  This [paper|report] puts our position on {topic} on record for {month}.
  Several people in {department} [contributed to|had a hand in] this report on {topic}.
  The report deals with {topic} and leaves the rest of the department's work for other papers.
  We have kept this report on {topic} as short as the [subject|material] allows.
  This [review|report] looks at {topic} one {kind} at a time.
  Anyone taking on work in {topic} should find this report a [useful|reasonable] place to start.
  This document is the [regular|latest] [briefing|report] from {department} on {topic}.
  This report was written to keep the [leadership|management] team informed about {topic}.
  This report [offers|gives] a view of {topic} across {company}.
  We set out here what a manager would [need|want] to know about {topic}.
  This paper on {topic} is [circulated|issued] for information and comment.
  The following [account|summary] of {topic} was [compiled|drawn up] during {month}.
  This report saves readers a search through the {department} files on {topic}.
  This is a working report on {topic}, written for use inside {company}.
  Questions about {topic} reach us from [all over the business|many teams], so this report is written for a general reader.
# Two of these may stand side by side, so each is about something different.
report-closing: |
  Comments should reach {me.full} by {soon}.
  The next [report|edition] will follow the same layout unless readers ask for a change.
  {me.full} is [happy|available] to [present|talk through] this report at team meetings.
  [Thanks are due|We are grateful] to the colleagues who [supplied material|answered our questions].
  Any errors of fact will be corrected in the next edition.
  This report will be [discussed|on the agenda] at the {department} meeting on {soon}.
  Please [do not forward this report|ask before sharing this report] outside {company}.
  Actions arising will be [tracked|followed up] through the department's usual log.
  We will keep the risks [described|listed] here under review.
  A [shorter|one-page] version can be prepared for anyone who needs one.
  Managers are asked to share the relevant sections with their teams.
  We would like to know which parts of this report are [most|least] useful.
  Anything urgent will be reported as it happens and will not wait for another report.
  A copy has been [placed|filed] in the {department} folder with its supporting papers.
  To join or leave the circulation list, [tell|write to] {me.full}.
  Any proposal that needs money will come forward in a paper of its own.
  Suggestions for subjects to cover [next time|in future] are welcome.
  The team will go on [watching|following] {topic} as part of its ordinary work.
  Readers who see things differently are [encouraged|invited] to say so.
  {peer.full} read this report in draft and made it [clearer|shorter].
  The tables can be supplied as a spreadsheet on request.
  Other departments may [reuse|borrow from] this material if they say where it came from.
  We will draw on this report when the department next [plans its work|sets its priorities].
  Some detail has been left out for length and can be had from the team.
  Owners of open actions should keep their dates up to date.
  A drop-in session for questions will be arranged if there is demand.
  This report should be read alongside the [policy|standing guidance] on {topic}.
  The main points will go into the next update for the leadership team.
  Colleagues named in this report have been sent a copy.
  No formal [reply|response] to this report is [needed|expected].
  We intend to look at {topic} in this way again [next quarter|before long].
  New members of {department} will be given this report as background reading.
  Day-to-day queries should go through the usual contacts in {department}.
  Large-print and plain-text copies are available from the author.
  If a decision of yours depends on something here, talk to us [first|before you make it].
  We have tried to keep opinion out of this report and leave readers to form their own.
  Points raised by readers will be [gathered|collected] and answered together.

memo-opening: |
  This note records a few points for the file.
  I am writing to bring you up to date on {subject}.
  Before we meet on {soon}, you may [want|like] some background on {subject}.
  I have been through the file on {subject} and picked out what you are likely to need.
  I thought it [best|better] to put this in writing.
  This is for information, and nothing in it needs a decision [from you|today].
  In case you are asked about {subject}, here is what I have.
  The notes on {subject} were [scattered across several threads|in several places], so I have pulled them together.
  I have kept this [short|brief], knowing how much you have to read.
  This memo [concerns|is about|deals with] {subject}.
  A few things to do with {topic} are worth [setting down|having on paper].
  Please read this when you have a quiet [moment|few minutes].
  I would like us both to be working from the same notes on {subject}.
  This is a [short|quick] briefing from {department} on {subject}.
  You may know some of this already, but I will start from the beginning.
  While it is fresh in my mind, here is where we are with {subject}.
  I was asked to [send you|let you have] something in writing about {subject}.
  The purpose of this note is to [record|set down] what we hold on {subject}.
  Since your work touches on {topic}, you [should|ought to] see this.
  Here is some reading for our next [one-to-one|catch-up].
  I came across the following while [tidying|updating] our papers on {topic}.
  This note on {subject} is for you to keep or pass on as you see fit.
  It seemed quicker to write this down than to find a time in both our diaries.
  What follows is my own summary of the position on {subject}.
  This is meant to save you reading the whole folder on {subject}.
  For your files, here is a note on {subject} as at {today}.
  Ahead of the next review of {topic}, I am putting a few things on record.
  {Subject} may come up in your meetings, so here is some background.
  Here is a [short|brief] [note|summary] on {subject}.
memo-closing: |
  I am happy to talk this through if that would help.
  [Let me know|Tell me] if you [need|would like] more detail on any of this.
  No reply is needed unless something here is unclear.
  I will write again if there is [more to tell|anything to add].
  We can pick this up when we [meet|speak] on {soon}.
  A copy of this note is in the {department} folder.
  Please pass this to anyone in your team who [should see it|needs it].
  I would be grateful for any comments by {soon}.
  I am [at my desk|in the office] on {soon.weekday} if you want to go over it.
  The supporting papers are with me, and you are welcome to borrow them.
  I hope this is [enough to be going on with|what you needed].
  Please check with me before this goes any further than your own team.
  I can turn this into a slide if you need to present it.
  That is all I have for [now|the moment].
  If you know something that I do not, I would be glad to hear it.
  I have not sent this to anyone else [yet|so far].
  A phone call is probably the quickest way to deal with any questions.
  Thank you for [reading this far|taking the time to read this].
  I will assume you are content unless I hear from you by {soon}.
  Should you want a fuller paper, I can have a draft ready by {soon}.
  Do mark up this copy and send it back if that is easier.
  I leave it to you whether this needs a place on the next agenda.
  Anyone in {department} can find the file for you if I am out.
  Please keep this with your other papers on {topic}.
  I have made a diary note to look at this again on {soon}.
  If you spot a slip, tell me and I will send a corrected copy.
  There is no hurry on any of this from my side.
  Your view would be welcome, even if it is only a line.
  I can come to your team meeting and take questions, if you like.
  Feel free to quote from this, with the date.
  I will bring a printed copy next time we meet.
  Tell me if notes like this are useful, or if you would rather have a call.
  More on {subject} is on file if you [want it|ever need it].
  Put something in my diary if you would like to discuss it.
  A quick word to say that this reached you would be appreciated.
  If others ask you about {subject}, send them to me.
  I will keep you on the list for anything further about {topic}.
  The rest can wait until we next see each other.

# Introduces a table of actions, some of which may be done.
proposal: |
  We ask for the plan below to be [endorsed|approved].
  We recommend [carrying on with|seeing through] the following actions.
  The plan is set out here, with an owner and a date for each action.
  Approval is sought for these steps, including any already taken.
  Our recommendation is to keep to the following [timetable|plan].
  These are the actions that {department} [proposes|puts forward], and where each one stands.
  Readers are asked to [support|back] this plan or say what they would change.
  The work [breaks down|divides] into the following steps.
  We [propose|intend] to finish by {event.due}, by way of the actions listed here.
  Each owner has [seen and accepted|agreed to] the date shown.
  Unless there are objections, we will work to this plan.
  We would like agreement to the actions and dates below.
  This is what we think should be done, and by whom.
  The table shows the whole plan, from the first action to the last.
  We see no need for anything more elaborate than the following.
  The [team|department] has talked through the options and settled on these steps.
  Please confirm that the people named can be spared for this work.
  Our proposed course is below, with the status of each action as at {today}.
  The decision needed is whether to see the following plan through.
  We suggest handling {event.matter} as follows.
  Any change to these owners or dates will be brought back for agreement.
blameless: |
  This review looks at what happened and why, not at who was at fault.
  The aim is to learn something, and nobody is being blamed.
  Names appear here only to show who did what in the response.
  We assume that everyone acted sensibly on what they knew at the time.
  This is a review of the process and not of any person.
  Hindsight makes things look more obvious than they were, so please read with that in mind.
  Nothing in this [review|document] will be used in anyone's appraisal.
  Those involved spoke openly, and we thank them for it.
  We write these reviews so that the next team has an easier time.
  Our question throughout was how this could happen, never whose fault it was.
  As with all our reviews, this one is [blameless|written without blame].
  Please use this account to improve things and not to point fingers.
  Anyone in the same position might have made the same choices.
  We would rather hear about problems early, and that depends on reviews being fair.
  Where a step was missed, we ask what made it easy to miss.
  The review was held as an open conversation, with no one on trial.
  This account sticks to events and leaves out opinions of individuals.
  It is easier to change a procedure than a person, so procedures are what we looked at.
  Reporting a problem is always the right thing to do, and nobody is criticised here for it.
  Responsibility for the lessons belongs to the whole of {department}.

handover-opening: |
  I am away for a few days, and {you} has kindly agreed to cover.
  I am on leave until {soon}, and {you.full} is [looking after|minding] things in the meantime.
  These notes are for {you}, who is covering {topic} while I am [off|away].
  Thank you for [standing in|holding the fort], {you}.
  Here is what you need while I am away, {you}.
  I am back on {soon}; until then, questions about {topic} go to {you.full}.
  My out-of-office reply points people to {you}, so here is some background.
  I have tried to leave things tidy, but a few items may need an eye kept on them.
  This is everything I could think of before [going on leave|switching off].
  I will be out of reach until {soon}, so I have written down more than usual.
  {you.full} has my [work on {topic}|desk] until I return.
  With luck, {you}, you will not need any of this.
  Before I go, here is where I have got to with {topic}.
  I am taking some leave, and this note should save {you} from searching my inbox.
  Sorry to add to your pile, {you}; I have kept this as short as I can.
  While I am off, {you} can decide anything routine without waiting for me.
  My leave starts [tomorrow|after today], and I return on {soon}.
  Read this once now, {you}, and then keep it for when somebody rings.
  I have given {you} access to my folders on {topic} for the time I am away.
handover-tip: |
  If anything comes up on {subject}, keep a note and I will pick it up when I am back.
  My papers on {subject} are in the team folder, newest first.
  Check my shared notes on {subject} before starting anything from scratch.
  Please copy me in on anything about {subject}, so that I can catch up.
  If you are unsure about this one, ask {head}.
  There is no need to chase anyone about {subject} on my account.
  I have set mail about {subject} to forward to you.
  Use your judgement here; I will back whatever you decide.
  If somebody wants a meeting about {subject}, offer a date after I am back.
  Get any request about {subject} in writing, even if it starts as a call.
  {other} knows the background and can help.
  Please do not promise any new dates on {subject} without checking.
  A holding reply is fine for anything that is not urgent.
  The contact list for {subject} is at the front of the file.
  Add a dated line to my running notes if you hear anything.
  Read the latest thread on {subject} from the bottom up; it makes more sense that way.
  Anything that needs a signature should go to {head}.
  Do not spend long on this one unless somebody asks.
  If you are asked for an estimate of timing, say that I will confirm on my return.
  Save any new documents under {name}, where I will look first.
handover-closing: |
  Everything else can wait until I am back.
  Thank you again, {you}. I owe you [a coffee|lunch|one].
  In a real emergency, {head} knows how to reach me.
  I will not be reading mail, so please do not wait for a reply.
  Let us have half an hour on my first morning back to hand things over again.
  If I have forgotten something, it probably was not important.
  I will happily return the favour when your turn comes.
  Scribble on these notes as you go, and I will read them when I return.
  The biscuits in my top drawer are yours.
  Whatever you do not get to, leave in a pile for me.
  I hope it stays quiet for you.
  For anything not covered here, try the team wiki and then {other}.
  Please water the plant on my desk if you remember.
  I have declined my regular meetings, so you need not go in my place.
  Do not let my work crowd out your own.
  A few lines on what happened would be welcome when I am back, however rough.
  If people say I promised them something, ask them to show you the message.
  That is the lot, as far as I can tell.
  Ring me only if you would want to be rung yourself.
  You know more about this than you think, so trust yourself.

newsletter-strap: |
  News from the {department} team for everyone at {company}
  What {department} has been [up to|working on]
  The {department} [newsletter|bulletin] for {month}
  A few minutes with {department}
  Notes and notices from {department}
  Keeping {company} in touch with {department}
  From our desks to yours
  [Written|Put together] by {department}, for anyone who is curious
  Your [regular|occasional] look inside {department}
  News, answers and notices for colleagues across {company}
  A coffee-break read from the {department} team
  This issue: {Topic} and more
  The latest on {topic}, in plain words
  For all staff at {company}
  Edited by {me.full} for the {department} team
  Behind the scenes in {department}
  What is going on, and who to ask
  Short items from {department}, {month}
  The staff bulletin of {department} at {company}
  One for the kitchen noticeboard
newsletter-opening: |
  Welcome to another round-up from {department}.
  Here is what has been keeping {department} busy.
  Put the kettle on; this will not take long.
  This time we look at {topic}, with the usual notices at the end.
  Hello from all of us in {department}.
  Thank you to everyone who sent in [items|questions|suggestions] for this issue.
  If you have ever wondered what {department} does all day, read on.
  A warm welcome to [new readers|anyone who has joined since the last issue].
  We have tried to keep the jargon down, and you can tell us if we have failed.
  People keep asking us about {topic}, so that is where we start.
  It is time again for news from our corner of {company}.
  Read it all or skip to the notices; we will not be offended.
  There is no test at the end of this newsletter.
  Our {month} issue comes to you from the {department} team.
  Please share this with colleagues who are not often at a screen.
  As ever, {me.full} would love to have your stories for next time.
  Much of our work goes on out of sight, and this is our chance to show some of it.
  Whether you work with us daily or hardly at all, there should be something here for you.

# A bullet on the last slide for the board. Several stand together, so each asks something different.
board-request: |
  Note the [position|update] on {topic}.
  Agree [when|how often] {topic} should come back to this meeting.
  Tell us which [measures|areas] you would like to see in more depth.
  Confirm that the risks shown are the right ones to watch.
  [Endorse|Support] the responses proposed for the main risks.
  Name a sponsor for {topic} from among the members.
  Send any further questions to {me.full} by {soon}.
  Say whether this level of detail is [about right|what you need].
  Consider whether {department} has its priorities in the right order.
  Advise on anything here that should be shared more widely.
  Agree that routine decisions stay with {department}.
  Point out any links with work in other departments.
  Decide whether a longer session on {topic} would be useful.
  Give a steer on how much risk is acceptable in this area.
  Take this update into account in the next planning round.
  Allow us to bring urgent matters to the chair between meetings.
  Record in the minutes that this update was received.
  Consider how this compares with practice elsewhere.
  Challenge any assumption that looks too comfortable.
  Let us know what you would like to see in the next forecast.
  Comment on the draft work plan when it is circulated.
  Consider spending [an hour|a morning] with the {department} team.
  Identify any item that should go to the audit committee.
  Treat these slides as confidential until the minutes are agreed.
  Raise any interests that should be declared in connection with {topic}.
  Back the team in asking other departments for their time.
  Say what you would count as success in our work on {topic}.
  Confirm that {me.full} remains the point of contact.
  Agree what should trigger an earlier report.
  Tell us what could be dropped from future packs.
  Hold a provisional slot on {soon} for any follow-up.
  Discuss whether an outside view of {topic} would be worth having.
  Pass on anything you hear that bears on {topic}.
  Note that this update makes no request for extra funding.
  Check that the ownership of each risk is clear enough.
  Indicate whether you want more on {subject} next time.
  Approve the use of this material in staff briefings.
  Offer introductions to anyone the team could learn from.
  Consider how {topic} should feature in the company's wider plans.
  Join us in thanking the {department} team for its work.

# A task for new starters, about the example on the slide.
exercise: |
  Exercise: Find where the information on this slide comes from.
  Try it: Explain this example to the person next to you in your own words.
  In pairs, list the questions you would ask about {subject}.
  Over to you: Who in {department} would you go to for more on this?
  Look up {name} on the wiki and see what else you can find.
  Write a short note passing this on to your manager.
  For discussion: What would you want to check before repeating this to someone else?
  Pick out any word here that is new to you, and ask what it means.
  Find the team folder for {subject} and bookmark it.
  Think about who outside {department} might need to know this.
  Task: Draft a reply to a colleague who asks about {subject}.
  What does this slide not tell you? Make a list.
  Before the next session, ask your buddy how they would use this.
  Decide which of the rules from earlier, if any, would apply here.
  Sum up this example in a single sentence.
  Choose another {kind} and build the same slide for it.
  Ask yourself how you would find out whether anything has changed since.
  In your group, agree what you would do next, if anything.
  Practice: Work out where in our files this would be kept.
  Discuss how you would tell a forecast from a result in any of our papers.
  Homework: Read the most recent paper on {subject} and bring one question.

sheet-note: |
  Please do not sort the monthly tab, as other workbooks link to it.
  Take a copy before adding your own [columns|calculations].
  The first tab is a snapshot, and the second shows the months behind it.
  This workbook is [maintained|looked after] by {me.full}.
  Please do not rename the tabs.
  Clear any filters before you close the file.
  New months are added by {department}; please do not type them in yourself.
  If the file opens as read-only, somebody else has it open.
  Put remarks on this tab and not in the cells beside the data.
  Set the page to landscape before printing.
  Saved copies do not update, so come back to the shared version.
  Ask {me.full} if you would like another measure added.
  This workbook covers {subject} only.
  Copies saved elsewhere are superseded by this one.
  Please do not merge cells, as it breaks the [lookups|filters] that people use.
  Paste as values if you take anything into another workbook.
  Keep your own forecasts and estimates in a separate file.
  If you overwrite something by accident, say so and we will restore it.
  There are no macros in this file.
  Last saved by {me.full} on {today}.
  Include the column headings when you copy rows into a message or a slide.
  Share a link to this workbook [rather than|instead of] attaching it.
export-note: |
  The export leaves out tickets that were merged or cancelled.
  Only closed tickets are [listed|included]; open ones are in the live queue.
  [Exported|Run] by {me.full} on {today}.
  Requesters' names have been [removed|left out].
  Attachments and internal comments are not [exported|included].
  Priority is shown as it stood when the ticket was closed.
  The assignee is whoever held the ticket last.
  This is a selection from the queue and should not be used to count volumes.
  Editing this file changes nothing in the ticket system.
  Quote the ticket reference if you want to ask about a row.
  Summaries are as typed by the person who logged the request.
  A ticket reopened since the export will still show as closed here.
  The queue was filtered to {topic} before exporting.
  Test tickets and duplicates have been taken out.
  The resolution column holds the closing note only, not the whole exchange.
  Requests settled in person and never logged do not appear.
  This file supersedes any earlier export for the same dates.
  Restricted tickets are omitted from all exports.
  Ask {me.full} for a longer date range.
  Closing times have been dropped, leaving the date alone.
  Please delete your copy when you have finished with it.
# A CRM's next step, without a full stop.
next-contact: |
  Book a review call
  Send [meeting notes|a recap]
  [Ring|Call] again next [week|month]
  Confirm contact details
  Arrange a [visit|site visit]
  Wait for their reply
  No action for now
  Share the draft agenda
  Agree a date to meet
  Follow up by e-mail
  Brief {head}
  Introduce {somebody}
  Check in next quarter
  Ask who covers holidays
  Update the file
  Send a thank-you note
  Reread the agreement
  Collect our open questions
  Hold a provisional date
  Invite them to our office
  Raise at the team meeting
  Ask for feedback
  Return their call
  Prepare for the next review

# It may open or close a page, and a how-to may be a file with no edit button.
wiki-note: |
  If anything here is out of date, tell {me.full}.
  This page is [looked after|maintained|kept] by {me.full} in {department}.
  [Corrections|Additions|Suggestions] are welcome and can go to {me.full}.
  Last [read through|looked over] on {earlier}.
  Please link to this page [rather than|instead of] copying it.
  If you cannot find what you need, ask in the {department} channel.
  This page is for staff at {company} and should not be shared outside.
  More on {topic} can be found in the {department} [space|section of the wiki].
  Superseded versions of this page are kept in its history.
  The next [check|review] of this page is due on {soon}.
  Printed copies go stale, so check the online version.
  New to {department}? Ask a colleague to go through this with you.
  Report broken links to {me.full}.
  We try to keep this page short, so some detail is left out.
  Small fixes need no permission, but talk to {me.full} before a rewrite.
  If you had to ask somebody for an answer, it probably belongs on this page.
  This page is a guide and does not replace the policy on {topic}.
  Please do not add personal details or passwords to this page.
  Bookmark this page if you deal with {topic} often.
  When {me.full} is away, anyone in {department} can help with this page.
  Tell us if any of the wording here is hard to follow.
  This page grew out of questions put to the {department} team.
  Say what you changed, and why, whenever you edit this page.
  Several people have contributed to this page, so the style may vary.
  For anything urgent, ring the team instead of leaving a comment.
  {me.full} reads the comments on this page [most weeks|from time to time].
  Volunteers to help keep this page current should speak to {me.full}.
  The page is written for colleagues in any department.
  If a linked file will not open, ask {department} for access.
  Please leave the title as it is, since other pages point to it.
  You can follow this page to be told when it changes.
  This page is on the reading list for new starters in {department}.
  Long discussions are better held in chat than in the comments here.
  Thanks to {peer.full} for [reading this over|tidying this page].
  Before starting a new page on {topic}, see whether it would fit here.
  Put a date on anything you add, so that later readers know its age.
  Found this useful? Pass it to whoever is likely to ask next.
  Ask {me.full} if you need this in another format.
how-to-opening: |
  Follow these steps in order.
  Read [to the end|all the steps] before you start.
  This is the usual way to {procedure}.
  Use this guide whenever you need to {procedure}.
  If this is your first time, ask a colleague in {department} to sit with you.
  These steps cover the ordinary case; for anything unusual, ask {me.full}.
  Even if you have done this before, it is worth a quick look down the list.
  The order matters, so please do not skip ahead.
  Here is how we {procedure} at {company}.
  This guide supersedes any notes you may have been handed.
  Keep this open beside you as you work.
  If you get stuck, stop and ask [rather than|instead of] guessing.
  The {department} team wrote this down so that everyone does it the same way.
  Allow a little longer than you expect the first time.
  You do not need to be an expert in {topic} to follow this.
  Tick off each step as you go, in case you are interrupted.
  Check that you have the access you need before you begin.
  Anyone who has to {procedure} should start here.
  The steps are short on purpose, and {me.full} can explain the reasons behind them.
  If you hand over partway through, say which step you reached.
  What follows is the method we teach new starters.

# It opens a wiki page and a mail from the head of the department.
weekly-opening: |
  Here is where things stand this week.
  [A few|Some] notes from the week in {department}.
  This week's update on {topic} follows.
  Here is the [usual|regular|weekly] round-up[ for the team|].
  A [short|quick] update, for those who like to keep up with {topic}.
  These are the points worth passing on this week.
  For anyone who missed the team meeting, here is the gist.
  This should take only a couple of minutes to read.
  Time for the weekly look at {topic}.
  Thank you to everyone who sent in [a line|something] for this update.
  Here is what has crossed the {department} desks lately.
  The week's notes are in no particular order.
  If you have been away, this should help you catch up.
  This update covers things as they stood on {today}.
  Please skim this before the next team [meeting|catch-up].
  Another week, another update from {department}.
  The main points on {topic} are gathered here to save you hunting.
  As usual, this is the short version, and questions are welcome.
  This week's notes were written between meetings, so forgive any rough edges.
  Here is the latest, with the housekeeping left to the end.
  Welcome to this week's [notes|update].
  Read what concerns you and skip the rest.
  This is the weekly summary for everyone who works on {topic}.
  A look round {department}, as of [this morning|today].
  If something of yours is missing from this update, send it in for next week.
  This week the focus is on {topic}.
  Please share this with anyone on the team who [may not see it|has just joined].
  In place of a longer meeting, here is a written update.
  What follows is the week in brief.
  The format is the same as ever: updates first, reminders last.
  Here are this week's items for {department} and anyone else who is interested.
  This is the state of play on {topic}, in a few lines.

# A small piece of department housekeeping.
team-notice: |
  Leave requests for next month are due with {head.full} by {soon}.
  Please [submit|send in] any outstanding expenses by {soon}.
  The team meeting on {soon} will be [online|in a different room|shorter than usual].
  {somebody} is [away|on a course|on leave] on {soon}, so plan around that.
  Timesheets [close|are due] on {soon.weekday}[ at midday|].
  The shared drive is being tidied on {soon}; move anything you want to keep out of the scratch folder.
  Please keep the team calendar up to date with your [days in the office|leave and travel].
  The draft cover rota is in the team folder, and swaps should be agreed by {soon}.
  One-to-ones [restart|are being rebooked] from {soon}.
  {somebody} is organising a team lunch for {soon} and needs to know numbers.
  Check that your [emergency contact is|phone number is] right in the staff system.
  Anyone with required training outstanding should finish it by {soon}.
  We need a volunteer to [take the notes|run the meeting] on {soon}.
  Stationery requests go to {somebody}, who is placing an order on {soon.weekday}.
  Please set an out-of-office reply that names your cover when you are away.
  Objectives are due for a look, so book time with your manager before {soon}.
  The {department} mailbox rota changes on {soon}.
  A colleague from another team will be shadowing us on {soon}.
  Whoever has the spare [laptop charger|headset|screen adaptor], please bring it back.
  Ideas for the next team day can go to {somebody} until {soon}.
  Estimates of training costs for next quarter are wanted by {soon}.
  Please cancel any recurring room bookings that you no longer use.
  The team contact list has been corrected, so throw away any printed copies.
  {somebody} will give a short show-and-tell after the meeting on {soon}.
  Please look over the wiki pages you own before {soon}.
  We are keeping {soon} free of internal meetings.
  Access to the {department} folders is being reviewed, and you may be asked what you still need.
  Book any travel early, and get it approved first.
  The old slide template is superseded; the new one is in the team folder.
  Items for next week's update should reach {me.full} by {soon.weekday}.
  Please lock papers away before you leave for the day.
  A provisional date of {soon} is being held for the planning session.
  If you have leave left to take, talk to your manager about when.
  {somebody} has offered to be buddy to our next new starter.
  The team photograph is being retaken on {soon}, for those who are willing.
  Close any finished actions on the tracker before {soon.weekday}.
  Tell {somebody} if your chair, screen or keyboard needs replacing.
  The morning catch-up starts a little [later|earlier] from {soon}.
  Purchase requests for this month need to be in by {soon}.
  The cupboard by our desks is being cleared on {soon}, so claim what is yours.

# A notice for the whole company about the building, social life or administration.
# Several stand together, so each is about something different.
notice: |
  The fire alarm will be tested on {soon}, and there is no need to leave the building.
  The [kitchen|staff] fridges will be emptied on {soon}, so label anything you want to keep.
  Part of the car park will be closed on {soon} for [line painting|resurfacing|drain repairs].
  The [main|goods] lift is being serviced on {soon} and will be out of use for the [morning|afternoon].
  Window cleaners are in on {soon}; please clear the sills.
  [A set of keys|A pair of glasses|A blue scarf|A single earbud] has been handed in at reception.
  The book club meets on {soon}, and finishing the book is optional.
  Quiz night is on {soon}. Give your team name to {somebody.full}.
  There is a cake sale [in reception|in the main kitchen] on {soon}, and bakers are still wanted.
  Please wear your pass where it can be seen, even if everyone knows you.
  Visitors must be [booked in with|announced to] reception the day before they arrive.
  The lunchtime walking group sets off from the front door on {soon.weekday}, whatever the forecast.
  We are looking for more first aiders, and training is provided.
  Electrical safety testing takes place on {soon}, so leave chargers and extension leads on your desk.
  The coffee machine [by the stairs|on the top floor|near reception] is working again.
  A mechanic will be at the bike shed on {soon} to do free safety checks.
  Eye test vouchers are available to anyone who works at a screen.
  The staff survey closes on {soon} and takes only a few minutes.
  A pensions adviser is offering short appointments on {soon}.
  Changes to bank details must reach payroll by {soon} to count for the next pay run.
  Used batteries go in the tub by the post room, not in the general bins.
  The water will be off in the [ground-floor|upstairs] kitchen for an hour on {soon}.
  Meeting rooms left empty after the start of a booking may be taken by others.
  The choir needs more [low voices|singers], and there is no audition.
  Five-a-side is short of players for {soon}. All standards are welcome.
  Carpets are being cleaned on the evening of {soon}; please lift bags and boxes off the floor.
  The guest wireless password changes on {soon}, and reception will have the new one.
  Please restart your laptop before you leave on {soon.weekday} so that updates can finish.
  Unclaimed coats and umbrellas will be given away after {soon}.
  The confidential waste collection has moved to {soon}.
  Mugs have been gathering on desks again, and the kitchen would like them back.
  A blood donation session is being held nearby on {soon}, and you may go in work time.
  The food bank box in reception will be collected on {soon}. Tins and dried goods are best.
  Nominations for the colleague thank-you awards are open until {soon}.
  The showers will be closed on {soon} while the [tiling is repaired|boiler is serviced].
  Please move your car off the charging points once it is charged.
  Roadworks start outside the main entrance on {soon}, so allow extra time.
  A photographer will be taking [profile|staff directory] pictures on {soon} for anyone who wants one.
  The quiet room is for rest and reflection, so please do not take calls in it.
  There are spare [tomato seedlings|spider plants|houseplant cuttings] in the kitchen, free to a good home.
  Outgoing post must be in the tray by mid-afternoon to leave the same day.
  The rumour that the vending machine is going is untrue; it is only being moved.
  The provisional date for the staff party is {soon}, with details to follow.
  A draft of the new travel guidance is on the intranet, and comments are open until {soon}.
  The floor plan on the intranet has been corrected and now shows the right room names.
  The printed phone list is superseded by the online directory and can be recycled.
  Lockers without a name on them will be opened and cleared on {soon}.
  A lunchtime [yoga|stretching|pilates] class starts on {soon}. Bring a mat or a towel.
  The mentoring scheme is taking names, for both mentors and mentees, until {soon}.
  The next all-staff question session is on {soon}, and questions can be sent in without a name.
  Engineers will be checking the [heating|ventilation] on {soon} and may need to get above some desks.
  Please do not prop open the fire doors, even for a moment.
  The side gate is [sticking|being repaired], so use the main entrance for now.
  New printers arrive on {soon}, and the old ones will be taken away the same day.
  Anyone interested in sharing lifts to work can add their name to the list in reception.
  The swap shelf in the break area needs fresh [paperbacks|jigsaws|board games].
  Desk assessments can be booked for {soon} if your back or wrists are complaining.
  Personal parcels should be collected from reception on the day they arrive.
  The service desk is holding a drop-in on {soon} for slow laptops and small annoyances.
  Old company phones and cables can be handed in for recycling until {soon}.
  A group of school students will be touring the building on {soon}. Do say hello.
  Volunteers are wanted for a litter pick on {soon}; gloves are supplied.
  The board games group meets after work on {soon} and is happy to teach beginners.
  Painters will be working in the [stairwell|main corridor] from {soon}, so mind your sleeves.
  The emergency lighting is being checked on {soon}, and corridors may be dim for a short while.
  Please wipe the whiteboard when you leave a meeting room.
  Parking permits are due for renewal by {soon}.
  The staff forum has a vacant seat, and {somebody.full} can tell you what is involved.
  Fruit is now delivered to the kitchens [twice a week|at the start of the week]. Please leave some for the late shift.
  The intranet will be unavailable on the evening of {soon} for maintenance.
  Entries for the staff photo competition close on {soon}. Pets are allowed.
  A language exchange table is starting at lunchtime on {soon}, for any level.
  The dishwasher is not a cupboard; if it has finished, please empty it.
  If you are last out, please switch off the lights and shut the windows.
  The employee support line is free and confidential, and its number is on the intranet.
  Tree surgeons will be on site on {soon}, so expect some noise.
  Door passes are being reprogrammed on {soon}. See reception if yours stops working.
  Spare monitors are available from the store on a first come, first served basis.
  The running club goes out after work on {soon.weekday}, and nobody gets left behind.
  A demonstration of the defibrillator is being given in reception on {soon}.
  The menu survey is open until {soon}, so now is the time to speak up about the soup.
  Please flatten cardboard boxes before putting them out for recycling.
  A [grey|silver|red] hatchback has been parked across two bays lately; please leave room for others.
  Report drips, flickering lights and loose carpet tiles to facilities as soon as you see them.
  The craft circle meets at lunchtime on {soon}, with spare wool for anyone who wants a go.
  Loans for annual travel tickets can be applied for through payroll.
  A lunchtime talk on spotting scams at home is planned for {soon}.
  Reception will close early on {soon} for training, so ring the bell for deliveries.
  The outdoor benches have been [repainted|mended] and are ready for use.
  A table tennis ladder has gone up in the break area, and {somebody.full} is taking names.
