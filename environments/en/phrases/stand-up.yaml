# The daily stand-up thread. Variants join by voice, as in conversation.yaml.

# What somebody is doing today, in the first person. It suits any department and any hour.
stand-up-line: |
  Today I am mostly in meetings, with [a gap or two|short gaps] for messages.
  I am [finishing|reworking|cutting down] a draft for {head}, then [going through my inbox|on to the backlog].
  I am working from home today, [waiting for a plumber|waiting in for a delivery|with builders next door].
  My day is [slides|spreadsheets|paperwork], followed by more of the same.
  I am [pairing|sitting down] with {somebody} to go through [our open actions|the handover list|the team folder].
  I am catching up after [a day off|a course|two days away], so [nudge|remind] me if I owe you a reply.
  I have [interviews|one-to-ones|training] for much of today and will be slow to answer.
  I am [updating|checking] my part of the forecast, and [nothing is in my way|need nothing from anyone].
  I am writing up the notes from {earlier.weekday} while I can still [read them|remember who said what].
  I am preparing for {soon.weekday}'s [review|workshop|planning session].
  I am still waiting for [access to a folder|an approval|a signature], and doing small jobs meanwhile.
  Today is for [expenses|timesheets|filing] and everything else I have put off.
  I am showing a new starter round, so expect [introductions|us at your desk].
  I have blocked out [two hours|most of the day] for reading on {topic}.
  I am covering for {somebody} today, on top of the usual.
  I finished [the slides|my write-up] on {earlier.weekday} and am now working through the comments.
  I am leaving [a little|an hour] early for [the dentist|the school run|an eye test].
  I am moving superseded [files|templates] into the archive, so tell me if something vanishes.
  I am [reviewing|reading] a paper for {somebody} and hope to return it today.
  I have the compulsory [online training|refresher course] to get through.
  I am chasing [three|a handful of] people for replies, and they know who they are.
  My laptop is [being rebuilt|with the help desk], so I am on [a borrowed one|my phone].
  I am putting together [an estimate|a rough plan] for a piece of work that {head} asked about.
  I have a quiet day for once and can take something off [somebody's|anyone's] hands.
  I am trying to find a time that suits [five|six|seven] people, which may take all day.
  I am rewriting our wiki page on {topic} in plainer words.
  I am at another site today, and reachable [by phone|between sessions].
  I am [mending|untangling] a spreadsheet whose links broke when somebody renamed a tab.
  I am writing handover notes ahead of some leave.
  I have [objectives|appraisal notes] to write, and have run out of reasons not to.
  I am going through the action log and closing whatever is [really|already] done.
  I am sending out corrected [minutes|joining instructions], then back to the usual.
  I am on the team inbox today, so send any strays to me.
  I have calls [back to back|on and off] and a [paper|report] to finish in between.
  I am rehearsing a talk for {soon.weekday}, and would welcome an audience of one.
  I am holding a provisional date for our planning day and [looking for a room|pricing up lunch].
  I am clearing approvals today, so now is the time to send them.
  I am [testing|trying out] the new report template and keeping a list of grumbles.
  I need ten minutes with {somebody} at some point, and otherwise have what I need.
stand-up-line.formal: |
  I shall be occupied with [correspondence|committee papers] for most of today.
  I am preparing a paper for {head.full}, and have no obstacles to report.
  I expect to complete my draft today and to circulate it by {soon.weekday}.
  I am attending [a course|an external seminar] and will reply to messages during the breaks.
  My day is given over to a review of our [records|procedures] on {topic}.
  I am awaiting comments from {somebody.full}, and shall attend to routine matters meanwhile.
  I shall be working from home, and may be reached in the usual way.
  I have a private appointment today and shall be absent for about an hour.
  I am [revising|checking] the minutes of our last meeting before they are issued.
  I have nothing of note to report, and am available should anyone need assistance.
  I intend to devote today to the [plan|estimates] for next quarter.
  I am [interviewing|meeting visitors] today and would ask not to be disturbed unless it is urgent.
  I am reading the papers for {soon.weekday}, which are [numerous|of some length].
  I am bringing the team's filing into order, a task long overdue.
stand-up-line.brisk: |
  Meetings [all day|most of the day]. No blockers.
  [Slides|Report] today. Due {soon.weekday}.
  Inbox, then [planning|approvals|calls].
  Heads down on a draft. Ring if urgent.
  Waiting on {somebody}. Otherwise fine.
  At home. Online as usual.
  Off site. [Phone|Messages] only.
  Admin day.
  Clearing the backlog. Halfway.
  Reviewing for {head}. Nothing needed.
  Training today. Slow replies.
  Short day. Send things early.
  Two calls, one write-up.
stand-up-line.warm: |
  Hello all! I'm helping {somebody} with some slides today, which I'm looking forward to.
  I've a fairly gentle day, so do shout if you could use a hand.
  I'm taking our new starter to lunch, and everyone's welcome.
  I'm finishing my draft today, with thanks to {somebody} for the kind comments.
  I'm at home with a poorly child, so please bear with me if I go quiet.
  I'm catching up on all the replies I owe you lovely, patient people.
  I'm in the office today and have brought [flapjacks|shortbread], so come and say hello.
  I have mentoring today, which is always the best bit of my week.
  I'm getting ready for {soon.weekday}, and would love a friendly read-through if anyone has time.
  I'm popping out for a school [assembly|concert], but am otherwise all yours.
  I'm writing up some feedback today, and it's a pleasure when it's this easy.
  Hope everyone's well. It's paperwork and a large pot of tea for me.
  I'm picking up a few things for {somebody}, who has more than enough on.
  I'm planning our next team session, so tell me what you'd enjoy.
  I'm in meetings for much of today, but never too busy for a quick question.
stand-up-line.casual: |
  Me vs the inbox today. Inbox is winning.
  Slides, slides and [more slides|a sandwich].
  WFH, so apologies in advance for [the cat|the drilling].
  Still on the draft that wouldn't die.
  Doing my expenses, finally. Wish me luck 🤞
  Wall-to-wall calls, send [snacks|coffee].
  Poking a spreadsheet until it behaves.
  Nothing exciting, just chipping away at the list.
  Headphones on today, wave if you need me 🎧
  Rumour is I've got a day with no meetings. Not getting my hopes up.
  Doing the training I've had [four|five] reminders about.
  Nipping out to the dentist, otherwise about.
  Laptop's updating, so currently I'm mostly watching a bar.
  Tidying the team folder. Found three files called "final" so far.
  Tagging along with {somebody} today to see how it's done.
# The same, leading to a fact. Some lines must do without {subject}.
stand-up-subject: |
  I am looking at {subject} today.
  One thing from me.
  Most of my day is going on {subject}.
  I have been [reading up on|going through my notes on] {subject}.
  My day is routine, but I have something to pass on.
  I am drafting a note on {subject} for {head}.
  I am splitting today between {subject} and [my inbox|meetings].
  Nothing is in my way, and I have one thing to [share|mention].
  I have a call about {subject} on {soon.weekday} and am getting ready for it.
  I am working on {topic} today.
  I am bringing the file on {subject} up to date.
stand-up-subject.formal: |
  My attention today is on {subject}.
  I have one matter to report.
  I shall be reviewing the papers on {subject}.
  I am engaged on {topic}, and would mention the following.
stand-up-subject.brisk: |
  {Name} today.
  One item.
  No blockers. One note.
stand-up-subject.warm: |
  Hello everyone, I'm spending today with the file on {subject}.
  Just one little thing from me today.
  I'm looking at {subject}, with some very welcome help from {somebody}.
  I hope you're all well, and here's my bit.
stand-up-subject.casual: |
  Today's all about {subject}.
  Not much from me, just this.
  Up to my elbows in {name} stuff today.
