# Connecting prose for reports, decks, sheets and pages. No line states a figure or judges one.

# Where an event stands. It follows a sentence about the event, or a question about it.
# An earlier step may just have been named, so no line calls its own step the next or the last.
# The lines without a step are spread out, as they take over when the steps are used up.
progress.open: |
  Work on this is [due|expected|scheduled] to [finish|be complete] by {event.due}.
  We [still need|have yet|still have] to {step}, and the [date|target|deadline] for that is {step.date}.
  {step.owner.full} [is due|has agreed|has undertaken] to {step} by {step.date}.
  The plan [gives us until|allows until] {step.date} to {step}.
  By {step.date} we [aim|intend|expect] to {step}.
  The [target|planned] date for [finishing|closing this|completion] is {event.due}.
  It [falls to|is down to] {step.owner.full} to {step}.
  [Among the open actions|Still on the action list] is one to {step}, due on {step.date}.
  {step.owner} has until {step.date} to {step}.
  The work is [not finished|still going on|under way], and we have yet to {step}.
  We [aim|hope|expect] to have this [finished|closed|behind us] by {event.due}.
  Before this can be [closed|signed off], we [need|have] to {step}.
  {step.owner.full} [will|is going to] {step}, [working to|with a deadline of] {step.date}.
  Between now and {step.date}, the [job|task|plan] is to {step}.
  We have [asked|arranged for] {step.owner.full} to {step} [by|no later than] {step.date}.
  The [matter|item|file] stays open for now, with {event.due} as the [planned|expected] end date.
  [Part|Some] of the work that remains is to {step}.
  The action to {step} [sits with|belongs to|is with] {step.owner.full}.
  The [timetable|schedule|action plan] calls for us to {step} by {step.date}.
  {step.owner} is [down|listed] to {step}, and the date against it is {step.date}.
  Our [current|working] estimate is that this will [run until|be finished by] {event.due}.
  We have [set|given] ourselves [a deadline|a target] of {step.date} to {step}.
  This is [still open|in hand|in progress], and {step.owner} [will|is to] {step} by {step.date}.
  There is [more|work still] to do, including the action to {step}.
  [Time has been set aside|There is time in the diary] before {step.date} to {step}.
  The [last|final] action on the plan falls due on {event.due}.
  {step.owner.full} has [taken on|picked up] the action to {step}.
  It remains for {step.owner.full} to {step}, [which is due|and that is expected] by {step.date}.
  The [tracker|action log] shows {step.date} as the date by which we should {step}.
  We [cannot|do not plan to] close this until we {step}.
  This has been [open|running|on our list] since {event.began} and should [end|be finished] by {event.due}.
  The team has [committed|agreed] to {step} on or before {step.date}.
  {step.owner} [expects|plans|intends] to {step} by {step.date}.
  [Under|According to] the plan, {step.owner.full} will {step}.
  A date of {step.date} has been [set|agreed] for us to {step}.
  [If the dates hold|Unless something slips|On the present timetable], the work will be [done|complete] on {event.due}.
  We are [relying|counting] on {step.owner} to {step} by {step.date}.
  Work [began|started] on {event.began}, and we still [need|have] to {step}.
  The [coming|next few] weeks should see us {step}.
  {step.owner.full} [holds|owns] the action to {step}, [due|which falls due] on {step.date}.
  [Completion|Sign-off|The finish] is [pencilled in|planned] for {event.due}.
  What is [needed|wanted] by {step.date} is for {step.owner} to {step}.
  [Not everything is done yet|The work goes on]. {step.owner} has still to {step}.
  As part of the [remaining|outstanding] work, we [will|are to] {step} by {step.date}.
  It has been [agreed|settled] that {step.owner.full} will {step}.
  There are actions [outstanding|still open], none of them due later than {event.due}.
progress.closed: |
  {event.outcome}
  This was [closed|signed off|wrapped up] on {event.closed}. {event.outcome}
  {event.outcome} [No actions remain open|Nothing is outstanding|The action list is clear].
  The work [finished|ended|was completed] on {event.closed}. {event.outcome}
  {event.outcome} We [closed|signed off] the [item|matter|file] on {event.closed}.
  [That|This] is [now|all] behind us. {event.outcome}
  {event.outcome} The [papers|notes|records] have been [filed|archived].
  The [last|final] action was [completed|ticked off] on {event.closed}. {event.outcome}
  {event.outcome} {owner.full} [has|keeps|holds] the closing [note|papers].
  The [matter|item] has since been closed. {event.outcome}
  {event.outcome} [That|This] brought the work to [an end|a close].
  Work ran from {event.began} to {event.closed}. {event.outcome}
  Every action on the [plan|list|tracker] had been [completed|carried out] by {event.closed}.
  {event.outcome} It came off the [tracker|action log|open list] on {event.closed}.
  The [agreed|planned] [actions|steps] are all [done|complete]. {event.outcome}
  {event.outcome} No [further|more] [work is|updates are] planned.
  We [finished|were done] on {event.closed}. {event.outcome}
  {event.outcome} The [log|tracker|record] gives {event.closed} as the closing date.
  {owner.full} [signed this off|closed this|marked this complete] on {event.closed}. {event.outcome}
  {event.outcome} We [regard|treat|count] the matter as closed.
  The team has [seen this through|finished its work on this]. {event.outcome}
  {event.outcome} That has been the position since {event.closed}.
  This is no longer [open|a live item|on our list]. {event.outcome}
  {event.outcome} Any [late|remaining|follow-up] questions can go to {owner.full}.
  It was all [settled|concluded|finished] by {event.closed}. {event.outcome}
  The [item|file] was opened on {event.began} and closed on {event.closed}.
  {event.outcome} [Thanks are due|Our thanks go] to [those involved|everyone who helped].
  That work is [over|finished] now. {event.outcome}
  {event.outcome} The [working|draft] plan has been [archived|filed away].
  [Sign-off|Completion] was [recorded|logged] on {event.closed}. {event.outcome}
  {event.outcome} Nobody has [an action|anything] left on it.
  The follow-up [work is|actions are] [finished|complete]. {event.outcome}
  {event.outcome} This supersedes [earlier|any previous] progress [notes|updates].
  We drew a line under [this|it] on {event.closed}. {event.outcome}
  {event.outcome} The [item|matter] needs no [more|further] [chasing|meetings].
  There is nothing left to [do|chase] on this. {event.outcome}
  {event.outcome} Routine [follow-up|business] [stays|rests] with {owner.full}.
  The plan has [now|since] been carried out. {event.outcome}
  Nothing has been [outstanding|left open] on this since {event.closed}.
  {event.outcome} The [job|work] was [done|over] by {event.closed}.
  Here is how it [ended|was left|turned out]. {event.outcome}
  {event.outcome} What we learned has been [written up|noted for next time].
  The file was [closed|put away] on {event.closed}. {event.outcome}
  {event.outcome} [With that, the|The] [item|matter] is closed.
  The [tracker|action log] now shows this as [complete|closed|done]. {event.outcome}
# A medium's pool is added at every stage, so each line holds a slot that only one stage can fill.
# Open and closed lines take turns, since a line that cannot be filled passes to the next.
progress.chat: |
  [Still open|Not done yet|Still going]. {step.owner} is [down|due] to {step} by {step.date}.
  [All done|Finished|Done and closed]. {event.outcome}
  I [still need|still have|have yet] to {mine}. [Aiming for|Due|Should be done by] {mine.date}.
  Closed on {event.closed}. {event.outcome}
  [Getting there|It's moving|In hand]. We've got until {step.date} to {step}.
  That one's [finished|closed|wrapped up]. {event.outcome}
  Waiting [for|on] {step.owner} to {step}, due {step.date}.
  {event.outcome} Nothing left [to do|to chase|on my side].
  [Should be|Hoping to be|Aiming to be] [done|finished|wrapped up] by {event.due}.
  [Just checked|Had a look], and it's closed. {event.outcome}
  It's [on me|my job|down to me] to {mine}, by {mine.date}.
  {event.outcome} You can [cross it off|take it off your list].
  [Tracker says|According to the plan,] we {step} by {step.date}.
  We [wrapped up|finished|signed it off] on {event.closed}. {event.outcome}
  Can't close it yet, as we still [need|have] to {step}.
  It's off my [list|desk|plate] now. {event.outcome}
  {step.owner} is going to {step}. I'll [post here|say] when that's done.
  {event.outcome} [Sorry, I|I] should have [said|posted that here].
  I've [blocked out|put aside] some time before {mine.date} to {mine}.
  [Short version|In short], it's [done|finished]. {event.outcome}
  Not [quite there|finished] yet. The end date is {event.due}.
  {event.outcome} Notes are in the [team|usual] folder.
progress.email: |
  I will [write again|send an update|let you know] once we have [managed|been able] to {step}.
  I [closed|signed off] this [item|one] on {event.closed}. {event.outcome}
  I have asked {step.owner} to {step} by {step.date}.
  {event.outcome} You [need not|do not need to] do anything [further|more].
  You [should|can expect to] hear from me when this closes, [probably|most likely] around {event.due}.
  I can [now report|tell you] that it is finished. {event.outcome}
  For your [diary|planning], we are due to {step} by {step.date}.
  {event.outcome} I can send the closing note if you [want it|would like it].
  I will [check with|hear from] {step.owner}, who is due to {step} by {step.date}.
  In case [it did not reach you|you missed it], this is now closed. {event.outcome}
  My [list|own note] says that we have until {step.date} to {step}.
  {event.outcome} I have taken it off my [list|tracker].
  Please bear with us [while|until] we {step}.
  You can [treat|count] this as [closed|finished]. {event.outcome}
  I am [working to|planning on] {event.due} as the [finishing|end] date.
  {event.outcome} I do not [expect|plan] to write about it again.
  You may hear from {step.owner}, who [has|is going] to {step}.
  My [notes|records] have this closing on {event.closed}. {event.outcome}
  I am keeping this open [because|as] we have still to {step}.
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
  [Carried forward|Still open]: {step.owner} to {step} by {step.date}.
  {step.owner.full} has until {step.date} to {step}.
  For {step.date}: {step.owner} to {step}.
  {step.owner} [took|accepted] an action to {step} by {step.date}.
  {step.owner} to {step}. [Target date|Deadline] {step.date}.
  It was left with {step.owner} to {step} by {step.date}.
  To do by {step.date}: {Step} ({step.owner.full}).
  The [chair|meeting] asked {step.owner.full} to {step}, with {step.date} as the [deadline|target].
  {step.owner} is down to {step}, [aiming for|working to] {step.date}.
  {Step} by {step.date}. [With|Assigned to] {step.owner}.
  {step.owner} to {step}; the [agreed date|date on the log] is {step.date}.

# A short sentence that leaves an event for other figures on the same subject.
wider: |
  The following is for [context|background] and is not part of this matter.
  What follows concerns {subject} more [generally|widely].
  The file on {subject} [also covers|goes into] other ground.
  Some [general|wider] background on {subject} may be [useful|of use|helpful] here.
  This is not the only matter on file for {subject}.
  Readers [new to|who seldom deal with] {subject} may want some background.
  For completeness, we [include|add] something from [outside this work|our routine records].
  The [record|file] on {subject} goes beyond this [one matter|piece of work].
  We also looked at what else [is on file|has been recorded] about {subject}.
  The next [point|note] stands apart from the [work|matter] described here.
  It [may help|can help] to step back from the [detail|particulars] for a moment.
  Other papers on {subject} [supply|provide] some [context|background].
  This part [leaves|sets] the [main|immediate] matter to one side.
  Routine [reporting|record-keeping] on {subject} has [carried on|continued] alongside this work.
  The background given here was [gathered|collected|put together] separately.
  We were asked to [add|include] a word on {subject} in general.
  What comes next is [included|given] for reference [only|and needs no action].
  The {department} team [keeps|holds] other information on {subject} as well.
  To save a search through the [files|folders], some background is [repeated|copied] here.
  A [little|bit] more about {subject} is worth having to hand.
  The rest of this [section|part] is [general background|for information].
  Our interest in {subject} is [wider|broader] than this [matter|one item].
  No link with the [present|main] matter is [implied|intended] by what follows.
  [Reviewers|Readers|Colleagues] [often|usually] ask what else we know about {subject}.
  The following comes from the [general|main] file on {subject}.
  A reader of the first draft asked for more [context|background] on {subject}.
  There is more to [say|record] about {subject} than this [matter|work] alone.
  This [section|part] [draws on|borrows from] our wider work on {topic}.
  Here we [turn|move] from the matter in hand to {subject} in general.
  [Some|A little] context from elsewhere in {department} is [added|given] here.
  The same folder holds other [notes|material] on {subject}.
  We [note|record] the following so that the papers on {subject} stay together.
  What follows was not [gathered|collected] for this [purpose|piece of work].
  Anyone picking this up [later|cold] may want the wider picture too.
  A few lines of general background [follow|are added here].
  Our [regular|day-to-day] work on {topic} also touches on {subject}.
  The background that follows can be read [on its own|separately].
  {owner.full} [supplied|passed on] some further background on {subject}.
  A look through the other [records|papers] on {subject} [turned up|produced] the following.
  None of the actions [depends|rests] on the background that follows.

# A short sentence that changes the matter but not the subject. It is used in memos and in mail.
separately: |
  There is [something else|another matter] to [mention|report|pass on].
  I [also have|have] something [separate|different] to [add|pass on].
  The next [point|part] is a [separate|different] matter.
  [Now|And now] to a [different|separate] [matter|point].
  There is more [to say|on file] about {subject}.
  I [should|ought to] [mention|add] something else.
  I have something else on {subject} [too|as well].
  While I am writing, there is [another|a further] [point|matter].
  That is not [all|everything] on {subject}.
  A [separate|different] [item|point] has also [come up|reached me].
  The rest is [about|on] [something else|another matter].
  I will [add|include] this while I [remember|think of it].
  You [may|might] [also want|want] to know the following.
  Here is [something else|another item] on {subject}.
  This next [part|point] stands on its own.
  My notes on {subject} have [another|a further] [entry|item].
  To save a second [note|message], I will add this here.
  Let me [turn|move on] to [something else|another matter].
  I have been meaning to [mention|pass on] something else.
  The name {name} [comes up|appears] elsewhere on my list.
  What follows is [separate|distinct] from the above.
  Another [matter|item] belongs in the same [file|folder].
  I am staying with {subject} but changing [tack|topic].
  There is other business [concerning|to do with] {subject}.
  This is a [good|convenient] place to [raise|mention] something else.
  A [different|separate] matter [deserves|needs] a line or two.
  I was [also asked|asked] to pass [this|the following] on.
  Please [also note|note] the following [separately|as a separate point].
  My [other|next] [point|item] is on a different [matter|theme].
  The following is a matter in its own right.
  Before I [finish|stop|close], there is something else.
  The file on {subject} has more in it.
  This next [point|part] comes from a different [file|thread].
  [So much for that|That covers that]. There is [something else|another matter] as well.
  It [seems|is] [sensible|simplest] to cover another matter here.
  You may [already have|have] [seen|heard] this next part.
  I left the following out of my first draft.
  We have [something else|another item] [noted|logged] under {name}.
  A word on [something else|another matter] while I have your attention.
  I [would|should] like to [record|mention] a separate point.
separately.formal: |
  I should also like to [draw your attention to|bring to your notice] another matter.
  Allow me to [add|raise] a [separate|further] point.
  I [take|shall take] this opportunity to mention another matter.
  A further matter may be of interest to you.
separately.brisk: |
  [Separate|Different] [point|matter|item].
  Also on {subject}.
  [Next|Other] [item|business].
  Changing [tack|topic].
separately.warm: |
  I [thought|felt] you would [want|like] to hear this too.
  I hope you don't mind if I [add|slip in] something else.
  While I have you, there's something else to [share|pass on].
  Do bear with me for a [different|separate] point.
separately.casual: |
  Oh, and there's [something else|this too].
  [Totally|Completely] different thing now.
  While I'm [at it|here], here's something else.
  [Right|OK], on to something else.

# A remark that can follow any fact, whether a figure, a date, a name, a draft or a correction.
comment: |
  We [will|can] come back to this at the next [review|team meeting|catch-up].
  [Questions|Any questions] on this [point|item] [can|should] go to {owner.full}.
  This is [included|mentioned|recorded] [for information|for completeness|for the record].
  No [decision|action|response] is being [asked for|sought] on this point.
  A [note|line] to this effect has gone [on file|into the team's log].
  There will be time to [discuss|talk about] this on {soon}.
  [Comments|Views|Thoughts] on this are welcome [before|up to|until] {soon}.
  Anyone with [more|something] to add should [speak to|contact|tell] {owner.full}.
  This has been [added to|put on] the agenda for {soon}.
  It is [mentioned|noted] here so that nobody [misses it|has to go looking].
  [Colleagues|People] who work on {topic} may [want|wish] to make a note.
  The same [wording|note] has gone to the rest of {department}.
  We [have not yet|have still not] [discussed|talked about] this as a team.
  Please [pass this on to|share this with] anyone in your team who [needs|ought] to know.
  {owner.full} can [give|supply|fill in] the background.
  This will go into the next {department} [update|round-up|report] as well.
  It may come up when we next [meet|go through the open items].
  We [offer|add] no commentary on it [here|at this stage].
  The point is [logged|filed] under {name} for [future|later] reference.
  [Somebody|A colleague] asked about this [recently|the other day|on {earlier}].
  A [short|quick] call can be [arranged|set up] for anyone who wants to talk it over.
  This is one for the handover notes when cover is next [arranged|needed].
  We have kept this [brief|short], and can say more on request.
  Other teams are welcome to [ask|get in touch with] {department} about it.
  Please keep the [full|whole] wording if you [pass this on|quote this|copy this elsewhere].
  It was [mentioned|touched on] [briefly|in passing] at the meeting on {earlier}.
  Anyone [preparing|writing] a paper on {topic} should [read this first|be aware of this].
  The [related|relevant] [correspondence is|notes are] in the team folder.
  We will [add to|expand on] this if there is more to say.
  Not everyone will have [seen|come across] this [yet|before].
  It is [set down|written down] here for those who missed the last [meeting|catch-up].
  What to do about it, if anything, is a [question|matter] for another day.
  This can be taken up [separately|one to one] with anyone who is interested.
  {owner.full} is [collecting|gathering] any [comments|questions] on it.
  A few minutes have been [kept|set aside] for this at the next team meeting.
  New [starters|colleagues] in {department} will find this in their reading [pack|folder].
  The point is also [covered|mentioned] in the draft of the next team briefing.
  Nobody [needs|is expected] to [reply|respond] on this point.
  We would [like|be glad] to hear how this looks from other departments.
  It [seemed|felt] better to [mention this|put this in] than to leave it out.
  If this touches your own work, [please say so|do let us know].
  This [belongs|sits] with our other notes on {subject}.
  Any follow-up will be [agreed|arranged] [after|at] the meeting on {soon}.
  [Managers|Team leads] may want to mention this at their own meetings.
  The [detail|background] can wait for a [conversation|separate discussion].
  We have made a diary note to look at this again on {soon}.
  This is [shared|passed on] for awareness [rather than for action|only].
  Whoever [next reviews|is next to review] {topic} will want to have seen this.
  Please [check with|talk to] {owner.full} before taking this outside the company.
  It is [worth having|useful to have] this to hand in case anyone asks.
  The team's running notes [carry|have] the same entry, dated {earlier}.
  Questions sent in by {soon} will be answered together.
  We [leave|will leave] it there for [now|the moment|the time being].
  There is no [form to fill in|paperwork to complete] as a result.
  Those closest to [the work|it] may have heard this already.
  This was [picked up|noted] while [we were tidying|going through] the team's files.
  A copy of this has gone to {owner.full}.
  It can go on a future agenda if [anyone asks|there is enough interest].
  The [quarterly|monthly] review is the [natural|usual] place to [discuss|raise] it.
  We are not [proposing|suggesting] anything on the strength of this alone.
  Anyone covering for a colleague in {department} should [note this too|know this as well].
  If the wording is unclear, please [ask|say so] and we will [explain|try again].
  This is here because [readers|colleagues] asked to be kept informed.
  It has [a line|its own entry] on the team's list of things to talk about.
  We will let [people|everyone] know if [anything further comes in|we hear more].
  Do [raise|bring up] any concerns about this with your [manager|team lead].
  The point will be [carried|taken] forward to the next set of notes.
  For more on {subject}, [start with|ask] {owner.full}.
  Discussion of this is being [saved|held over] until everyone is [back|available].
  It should not [take|need] long to cover when we [meet|next speak].
  This [item|point] was on the list sent round on {earlier}.
  Please read this alongside [your own|any earlier] notes on {topic}.
  We [mention|raise] it now [to save time later|so that it is not forgotten].
  Others may have [context|background] to add, and it would be welcome.
  No separate [announcement|circular] is planned on this.
  A provisional slot to talk this over is being held on {soon}.
  Replies on this point are best kept in one [thread|place].
  This will be [filed|kept] with the papers for {month}.
  Anyone who would like to be kept [posted|informed] should tell {owner.full}.
  It is [up to|for] each team to decide whether this [affects|matters to] its plans.
  The subject can be [reopened|raised again] at any {department} meeting.
  We have [tried|done our best] to put this in plain words.
  That is as much as we have [to report|written down] on the point.
  Suggestions for any follow-up [can go|should be sent] to the {department} mailbox.
  It [took|needed] only a line, so it has not been given a paper of its own.
  Please bring any questions about it to the [drop-in|open session] on {soon}.
  This may be of [interest|use] beyond {department}.
  Having it in writing should save [a few|some] [phone calls|messages].
  Whoever drafts the next [agenda|update] may want to [include|pick up] this point.
  {owner.full} is [happy|willing|on hand] to talk anyone through it.
comment.email: |
  I [thought|felt] you would rather hear it from me.
  I have made a note of it [at my end|for our next catch-up].
  You will know better than I do whether it [affects|touches] your work.
  I am [only|simply] passing it on, so there is no need to reply.
  Tell me if you would like it on the agenda for {soon}.
  I can go over it with you on {soon.weekday} if that [helps|suits].
  I was not sure whether it had [reached|been sent to] you.
  I will leave it to you to decide who else should [see|hear] it.
  Forgive me if you [knew|had seen] this already.
  I had it on a sticky note and did not want to lose it.

# Where figures come from and how to treat them, without casting doubt on any one.
# It may follow a fact that is no figure, so it speaks of the team's records in general.
data-note: |
  The workings are kept in the {department} folder for anyone who wants to [check|see] them.
  [Source|Supporting] [records|papers] are [held|kept] by {department} and can be seen on request.
  {owner.full} can [point you to|help you find] the [underlying|original] records.
  Please [give|name] the source and the date when you quote from our [records|reports].
  Our working files on {topic} are on the [shared drive|team site].
  The {department} team keeps a log of where each [entry|item] in its reports came from.
  [Requests|Any requests] for [an extract|the raw data|the source files] should go to {owner.full}.
  Definitions of the terms we use are [in the team glossary|on the {department} wiki pages].
  Superseded versions of our [workbooks|reports] are moved to the archive folder[, not deleted|].
  Read access to the {department} [records|working files] can be [arranged|granted] on request.
  When comparing our reports, [check|make sure] that they cover the same period.
  The team's records are [maintained|kept up] by the people who do the work.
  Anything [taken|copied] from our files should keep its [original heading|date and heading].
  We keep a copy of each report as it was [issued|sent out].
  The [folder|index] for {topic} is arranged by [date|name], with the [notes|correspondence] alongside.
  Please ask before sending {department} [data|records|material] outside the company.
  If you cannot open the [source files|team folder], the service desk can [sort out|arrange] access.
  Our [reporting calendar|timetable for reporting] is pinned at the top of the team's page.
  Changes to the team's [master|main] workbook are logged with a name and a date.
  [A note on|A short guide to] how we keep our records is in the {department} folder.
  The papers behind our reporting are [retained|kept] for as long as the records policy requires.
  {somebody.full} [looks after|keeps] the [index|filing] for our papers on {topic}.
  It is [better|safer] to link to our files than to [copy|paste] from them.
  Queries about [sources|where something came from] are [usually|normally] answered within a few days.
  Our practice is to label forecasts and estimates as such wherever they appear.
  The source [material|paperwork] is too [long|bulky] to [include|reproduce], but it is on file.
  Anyone who needs a different [cut|breakdown] of our data can [ask|put in a request to] {department}.
  Older records on {topic} are in the archive and take a [day or two|little longer] to retrieve.
  We [note|record] the date on which each extract is [taken|run].
  The team's [spreadsheets|workbooks] are read-only, so take a copy before [experimenting|sorting or filtering].
  There is a list of our data sources, with [a contact|an owner] for each, on the wiki.
  Personal details are [removed from|taken out of] our working files before they are shared.
  A walk through the {department} records can be booked with {owner.full}.
  Where one of our reports is corrected, the earlier version stays on file with a note.
  Our files follow the [usual|standard] naming pattern, with the date [first|at the end].
  Supporting [e-mails|letters and e-mails] are saved [with|next to] the papers they relate to.
  The [background|supporting] papers for {month} are [filed|being collected] in one folder.
  Please use the {department} mailbox for questions about sources, so that anyone on the team can answer.
  Paper originals, where there are any, are [scanned and filed|kept in the team's locked cabinet].
  Auditors and reviewers [can have|are given] access to the same records that we use.
  We [try to|aim to] use the same [terms|names for things] from one report to the next.
  If you keep your own copy of our data, please [mark it with|note] the day you took it.
  The team folder has a read-me file that explains what is kept where.
  Everything we [hold|have] on {subject} is filed under that name.
  Drafts are kept in a [separate|different] folder from issued papers.
  Larger extracts are shared by link, as they are too big to [send by e-mail|attach].
  {owner.full} keeps the list of who [receives|is sent] our reports on {topic}.
  Our records are for internal use and are [written|kept] with colleagues in mind.
  The [templates|forms] we use for reporting are open to any team that wants to borrow them.
  A fuller trail of who recorded what, and when, is [available|there] if needed.
  Please [allow|give us] a few working days for any request that means going back to source.
  Anyone curious about how our records are kept is welcome to [ask the team|come and look].
  The {department} files are backed up [overnight|with the rest of the shared drive].
  Abbreviations used in the team's files are [spelt out|listed] in the glossary.
  When quoting from our papers, please keep any qualifying words with the statement.
  Each of our [regular|routine] reports has a named owner, who can explain how it is put together.
  The filing for {topic} was last [tidied|reorganised] on {earlier}, so old links may need updating.
  Some of our source [documents|files] are restricted, and {owner.full} can say who may see them.
  We keep notes of [calls|conversations] and meetings in the same place as the written records.
  Suggestions for making our records easier to [search|use|follow] are always welcome.
  The [search box|search] on the team site is the quickest way to find a source document.
  Printed copies of our [papers|reports] should go in confidential waste when finished with.
  Material that reaches us from other departments is filed with the sender's name.
  Anyone building on our work is welcome to the [working papers|files behind it].
  Our [provisional and final papers|drafts and issued papers] carry different labels in the folder.
  There is no need to ask permission to use {department} reports inside the company.
  We would [rather|sooner] answer a question about sources than have anyone guess.
  The history of each shared file shows who [last changed it|has edited it].
  Links to our records [work only|open only] from a company account.
  The steps for [producing|preparing] our regular reports are written down, so that anyone can repeat them.
  If you need our records in another [format|layout], say what it is for and we will [try to help|see what we can do].
  Earlier reports on {topic} are stored together for anyone who wants to look back.
  {somebody.full} can add you to the [group|list] that has access to the source folders.
  We do not [circulate|send round] the working papers unless somebody asks.
  Please do not edit the source files directly; send any [additions|changes] to {owner.full}.
  The way {department} keeps its records is described in the induction pack.
  A request for source papers is quickest to deal with if it names the [subject|topic] and the period.
  Records about individuals are held [separately|apart], with tighter access.
  Our next routine [tidy-up|review] of the team's files is on {soon}.
  Documents from outside the company are saved as they were received.
  The shared folder, [rather than|and not] anyone's inbox, is where our papers on {topic} belong.
  An index of the team's [reports|papers] is kept [on the wiki|at the top of the folder].
  If two of our documents seem to differ, {owner.full} can explain how each was prepared.
  We keep the questions people ask about our reporting, with the answers, in a file anyone can read.
  Screenshots lose their dates and labels, so please share [the file itself|a link] instead.
  The team's forecast files are stored apart from its other records.
  Any {department} colleague can show you where the source [papers|documents] are.
  Copies of supporting documents can be [sent|supplied] to anyone who cannot reach the shared drive.
  Please tell us if you use our data in a regular report, so that we can warn you of layout changes.
  Our record-keeping on {topic} follows the company's [usual|standard] [rules|procedure].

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
  [This week's|The usual] reminder:
  For the avoidance of doubt:
  To pass on to [new starters|temporary staff|anyone providing cover]:
  A point of [procedure|good practice]:
  No change here, but it bears repeating:
  Since [somebody|a colleague] asked [recently|the other day]:
  A line from the team handbook:
  This [still applies|applies] however busy we are:
  Everyone is asked to [remember|note] the following:
  One for the [noticeboard|top of the checklist]:
  A refresher on how we [handle|approach] {topic}:
  Whatever older drafts may say, the rule is this:
  Before anyone has to ask:
  On the subject of [house rules|doing things properly]:

# In the minutes, {head}, {lead}, {peer} and {other} are listed as present; anyone else may not be.
minutes-opening: |
  The [notes|minutes] of the last meeting were [agreed|approved|accepted] without changes.
  {head} [opened the meeting|welcomed everyone] and ran through the agenda.
  The previous minutes were [agreed|approved] once [a misspelt name|the list of those present] had been corrected.
  The meeting [started|began] a few minutes late, as the room was [still in use|locked|double-booked].
  {peer} joined by [phone|video], and everyone else was in the room.
  The draft minutes of {earlier} were taken as read.
  {head} [checked|confirmed] that everyone had [received|seen] the papers.
  No [interests were declared|apologies had been received], and the agenda was [agreed|adopted] as circulated.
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
  Superseded agendas have been moved to the archive folder.
  {peer} reported that the link to the meeting folder [has been mended|now works].
  The terms of reference are due for review, and {head} will circulate them.
  A [short|brief] break was agreed for any meeting that runs past the hour.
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
  The item on {subject} was [carried over|held over] from the last meeting.
  {peer} had asked for {subject} to be [put on|added to] the agenda.
  {lead} [summarised|went over] the [recent correspondence|latest papers] on {subject}.
  There was a [short|brief] [discussion of|exchange about] {subject}.
  {other} spoke to a [slide|one-page summary|handout] on {subject}.
  The paper on {subject} was taken as read.
  {head} invited {peer} to [speak|say a few words] about {subject}.
  [Members|Those present] were brought up to date on {subject}.
  {lead} [recapped|went over] the background on {subject} for those who missed last time.
  The standing item on {subject} was [taken|covered] [briefly|as usual].
  {peer} [shared|put up] the [tracker|team's notes] for {subject} on screen.
  Questions on {subject} had been sent in [beforehand|ahead of the meeting].
  {other} [reported|reported back] on {subject}[, working from notes| without slides|].
  Time had been [kept|set aside] for {subject}.
  The update on {subject} was [prepared|put together] by {owner.full}.
  {head} wanted a few minutes on {subject}.
  {lead} [tabled|handed round] a draft note on {subject}.
  The [chair|meeting] [heard|received] a [short|spoken] report on {subject}.
  {peer} [picked up|returned to] {subject} from the previous meeting.
  [Discussion|Attention] [moved|turned] to {subject}, with {other} leading.
  {lead} answered questions about {subject}.
  The group [looked at|went through] what is on file for {subject}.
  {other} had [read up on|gone through the folder on] {subject} and gave the main points.
  This item [concerned|covered|dealt with] {subject}.
  {peer} kept the update on {subject} [short|to the essentials].
  {head} [introduced|opened] the discussion of {subject} and handed over to {other}.
  No paper had been [written|circulated] on {subject}, so {lead} spoke from notes.
  The meeting [reviewed|considered] {subject} [at the request of {head}|as planned].
  {other} passed on what had [come in|been heard] about {subject} since {earlier}.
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
  The chair [moved the discussion on|closed the item] in the interests of time.
  {other} asked for the wording to be read back for the notes.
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
  {other} was called away briefly and was given a recap afterwards.
  Views were invited around the table, and none needed minuting.
  {peer} will add this to the team's running notes.
  It was left to {head} to decide whether this needs a longer slot.
  {other} asked how this would be passed on to new [starters|colleagues].
  The item took [less|a little more] time than had been allowed.
  {lead} will let the group know if there is more to report.
  {head} summed up, and the [item|discussion] was closed.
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
  {head} said that a rumour about losing the meeting room was unfounded.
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
  The meeting closed when the next group arrived for the room.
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
  We were asked for a plain account of {topic}, and this is it.
  This report is [intended|meant] to be read before the discussion of {topic} on {soon}.
  Each section of this report on {topic} can be read on its own.
  This paper [describes|records] the [present|current] position on {topic} and asks for no decision.
  Colleagues often ask about {topic}, and this report [gathers|collects] the answers in one place.
  The pages that follow cover {topic} [from the point of view of|as handled by] {department}.
  This report [supersedes|replaces] the working draft on {topic} that went round on {earlier}.
  Our [aim|intention] here is to [describe|explain] {topic} without assuming much background.
  This is the [written|fuller] version of the update on {topic} given on {earlier}.
  [Managers|Readers] short of time can go straight to whichever part of this report on {topic} concerns them.
  In this report {department} gives an account of its work on {topic}.
  This [paper|report] puts our position on {topic} on record for {month}.
  Several people in {department} [contributed to|had a hand in] this report on {topic}.
  The report deals with {topic} and leaves the rest of the department's work for other papers.
  We have kept this report on {topic} as short as the [subject|material] allows.
  This [review|report] looks at {topic} one {kind} at a time.
  Anyone taking on work in {topic} should find this report a [useful|reasonable] place to start.
  This document is the [regular|latest] [briefing|report] from {department} on {topic}.
  The [leadership team|management team] likes to see {topic} in writing from time to time, hence this report.
  This report [offers|gives] a view of {topic} across {company}.
  We set out here what a manager would [need|want] to know about {topic}.
  This paper on {topic} is [circulated|issued] for information and comment.
  The following [account|summary] of {topic} was [compiled|drawn up] during {month}.
  This report saves readers a search through the {department} files on {topic}.
  As in earlier reports on {topic}, the general picture comes first and the particulars after.
  This is a working report on {topic}, written for use inside {company}.
  Questions about {topic} reach us from [all over the business|many teams], so this report is written for a general reader.
  With {last-month} behind us, this report [looks at|returns to] {topic}.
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
  Earlier drafts of this report are superseded and can be [deleted|thrown away].
  Managers are asked to share the relevant sections with their teams.
  We would like to know which parts of this report are [most|least] useful.
  Anything urgent will be reported as it happens and will not wait for another report.
  A copy has been [placed|filed] in the {department} folder with its supporting papers.
  To join or leave the circulation list, [tell|write to] {me.full}.
  Nothing in this report changes anyone's existing responsibilities.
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
  Work on the next forecast is a separate exercise with its own timetable.
  We have tried to keep opinion out of this report and leave readers to form their own.
  Points raised by readers will be [gathered|collected] and answered together.

memo-opening: |
  You asked for a [short|brief] note on {subject}.
  This note records a few points for the file.
  Here is the [note|summary] on {subject} that I promised [you|on {earlier}].
  I am writing to bring you up to date on {subject}.
  This follows our [conversation|call|chat] on {earlier.weekday}.
  Before we meet on {soon}, you may [want|like] some background on {subject}.
  I have been through the file on {subject} and picked out what you are likely to need.
  I thought it [best|better] to put this in writing.
  This is for information, and nothing in it needs a decision [from you|today].
  In case you are asked about {subject}, here is what I have.
  As you [missed|could not make] the last meeting, I have written down the part about {subject}.
  The notes on {subject} were [scattered across several threads|in several places], so I have pulled them together.
  I have kept this [short|brief], knowing how much you have to read.
  This memo [concerns|is about|deals with] {subject}.
  Your question about {subject} deserved [more than a corridor answer|a proper reply].
  I am sorry that this note has taken [a few days|longer than I said].
  This replaces the rough draft I [showed|sent] you on {earlier}.
  A few things to do with {topic} are worth [setting down|having on paper].
  We ran out of time on {earlier.weekday} before we got to {subject}.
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
  Thank you for your message about {subject}.
  I said I would look into {subject} and come back to you.
  What follows is my own summary of the position on {subject}.
  This is meant to save you reading the whole folder on {subject}.
  For your files, here is a note on {subject} as at {today}.
  I have written this so that it can be read without the earlier papers.
  You wanted the [main points|essentials] on {subject} in one place.
  Ahead of the next review of {topic}, I am putting a few things on record.
  The name {name} may come up in your meetings, so here is some background.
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
  If I have missed the point of your question, tell me and I will try again.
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
  I have left out the history, but can fill it in over a coffee.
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
  The following plan supersedes the [outline|draft] discussed earlier.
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
  The people closest to the events read this in draft and corrected it where needed.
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
  {you} and I went through most of this on {earlier.weekday}, and this is the written version.
  This is everything I could think of before [going on leave|switching off].
  I will be out of reach until {soon}, so I have written down more than usual.
  {you.full} has my [work on {topic}|desk] until I return.
  With luck, {you}, you will not need any of this.
  These notes supersede the list I scribbled for {you} earlier.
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
  Search my shared notes for {name} before starting anything from scratch.
  Please copy me in on anything about {subject}, so that I can catch up.
  If you are unsure about this one, ask {head}.
  There is no need to chase anyone about {subject} on my account.
  I have set mail about {subject} to forward to you.
  Anything in my folder marked draft should stay there until I return.
  Use your judgement here; I will back whatever you decide.
  If somebody wants a meeting about {subject}, offer a date after I am back.
  Get any request about {subject} in writing, even if it starts as a call.
  {other} has sat in on this before and can help.
  Please do not promise any new dates on {subject} without checking.
  A holding reply is fine for anything that is not urgent.
  The contact list for {subject} is at the front of the file.
  Add a dated line to my running notes if you hear anything.
  I may have left a reminder about {subject} in the team calendar, which you can ignore.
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
  Any unsent drafts of mine can stay unsent.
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
  Less rumour, more news, from {department}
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
  This issue is a little later than planned, for which the editor apologises.
  We have tried to keep the jargon down, and you can tell us if we have failed.
  People keep asking us about {topic}, so that is where we start.
  It is time again for news from our corner of {company}.
  The first draft of this issue was twice as long, so count yourself lucky.
  Read it all or skip to the notices; we will not be offended.
  There is no test at the end of this newsletter.
  Our {month} issue comes to you from the {department} team.
  Please share this with colleagues who are not often at a screen.
  As ever, {me.full} would love to have your stories for next time.
  Much of our work goes on out of sight, and this is our chance to show some of it.
  You told us you like these short, so we will get straight on.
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
  Suggest comparisons from your experience elsewhere.
  Challenge any assumption that looks too comfortable.
  Let us know what you would like to see in the next forecast.
  Comment on the draft work plan when it is circulated.
  Consider spending [an hour|a morning] with the {department} team.
  Identify any item that should go to the audit committee.
  Treat these slides as confidential until the minutes are agreed.
  Raise any interests that should be declared in connection with {topic}.
  Back the team in asking other departments for their time.
  Say what would count as a good year for {topic}.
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
  Superseded copies of this file are in the archive folder.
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
  Draft replies that were never sent are not shown.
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
  Keep drafts in your own space until they are ready to go here.
  Please do not add personal details or passwords to this page.
  Bookmark this page if you deal with {topic} often.
  When {me.full} is away, anyone in {department} can help with this page.
  Tell us if any of the wording here is hard to follow.
  This page grew out of questions put to the {department} team.
  Say what you changed, and why, whenever you edit this page.
  Several people have contributed to this page, so the style may vary.
  For anything urgent, ring the team instead of leaving a comment.
  Older notes on {topic} have been moved to the archive.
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
  Some of this came up on {earlier.weekday}, and is repeated for those who were not there.
  One update seemed kinder than a string of separate messages.
  Read what concerns you and skip the rest.
  This is the weekly summary for everyone who works on {topic}.
  The draft of this update was longer, and has been trimmed.
  Here is what to know before the week gets away from us.
  These notes pick up where the last ones left off.
  A look round {department}, as of [this morning|today].
  If something of yours is missing from this update, send it in for next week.
  This week the focus is on {topic}.
  Please share this with anyone on the team who [may not see it|has just joined].
  In place of a longer meeting, here is a written update.
  What follows is the week in brief.
  The format is the same as ever: updates first, reminders last.
  Here are this week's items for {department} and anyone else who is interested.
  It has been a week of meetings, so here is something to read instead.
  Before diaries fill up again, a word on {topic}.
  Better to read it here than to pick it up as rumour.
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
