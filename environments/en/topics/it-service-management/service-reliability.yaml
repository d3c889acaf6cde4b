id: service-reliability
domain: it-service-management
about: system
names: |
  service reliability
  IT operations
  application support
measures:
  downtime:
    label: Unplanned downtime
    names: |
      unplanned downtime
      time lost to outages
    of: "on"
    unit: minutes
    time: flow
    range: [12, 420]
    better: lower
    says: |
      {subject} was [down|unavailable|out of action] for {value} {when}
      unplanned outages on {subject} [added up to|came to|totalled] {value} {when}
      {when}, [staff|users] were without {subject} for {value} because of [faults|failures]
      [monitoring|the availability log] recorded {value} of [unplanned|unscheduled] downtime for {subject} {when}
      we lost {value} of service on {subject} to outages {when}
    asks: |
      How long was {subject} [down|out of action] {when}?
      How much unplanned downtime did {subject} have {when}?
    scopes: |
      counting only core office hours
      counting only failures that began overnight
  tickets:
    label: Tickets raised
    names: |
      number of tickets raised
      service desk ticket volume
    of: "on"
    unit: count
    time: flow
    range: [60, 520]
    better: lower
    says: |
      [users|staff] [raised|logged] {value} tickets about {subject} {when}
      the service desk [took|received] {value} tickets on {subject} {when}
      {when}, {subject} [generated|accounted for] {value} service desk tickets
      {value} new tickets were [opened|logged] against {subject} {when}
    asks: |
      How many tickets were [raised|logged] about {subject} {when}?
      What was the ticket volume for {subject} {when}?
    scopes: |
      counting only those phoned in
      from people working remotely alone
  resolution-time:
    label: Time to resolve
    names: |
      average ticket resolution time
      mean time to resolution
    of: "on"
    unit: hours
    time: rate
    range: [3, 38]
    decimals: 1
    better: lower
    says: |
      a ticket about {subject} took {value} on average to [resolve|sort out] {when}
      [users|staff] who reported a problem with {subject} waited an average of {value} for a [fix|resolution] {when}
      {when}, the [mean|average] time from logging to resolution for {subject} was {value}
      the support team [resolved|cleared] tickets about {subject} in an average of {value} {when}
    asks: |
      How long did tickets about {subject} take to resolve {when}?
      How long did users of {subject} wait for a fix {when}?
    scopes: |
      for high-priority tickets alone
      counting only tickets passed to second line
  failed-changes:
    label: Failed changes
    names: |
      change failure rate
      share of changes rolled back
    of: "on"
    unit: percent
    time: rate
    range: [2, 24]
    decimals: 1
    better: lower
    says: |
      {value} of the changes made to {subject} had to be [rolled back|backed out] {when}
      {when}, we [reversed|backed out] {value} of our changes to {subject}
      failed changes [made up|accounted for] {value} of all those [attempted|tried] on {subject} {when}
      the change log for {subject} showed a [failure|rollback] rate of {value} {when}
    asks: |
      What share of changes to {subject} [failed|were rolled back] {when}?
      How often did we have to back out a change to {subject} {when}?
    scopes: |
      for emergency changes alone
      counting only database changes
  running-cost:
    label: Running cost
    names: |
      running cost
      operating cost
    of: of
    unit: money
    time: flow
    range: [7000, 68000]
    better: lower
    says: |
      {subject} cost {value} to [run|operate] {when}
      we spent {value} [keeping {subject} running|on the upkeep of {subject}] {when}
      {when}, [running|operating] costs for {subject} [came to|totalled] {value}
      hosting and [supporting|looking after] {subject} took {value} out of the IT budget {when}
    asks: |
      What did it cost to [run|operate] {subject} {when}?
      How much did we spend on the upkeep of {subject} {when}?
    scopes: |
      for the test environments alone
      counting only storage and backup
  active-users:
    label: Active users
    names: |
      number of active users
      active user count
    of: "on"
    unit: count
    time: level
    range: [180, 940]
    says: |
      {subject} had {value} [active|regular] users {when}
      {value} [people|members of staff] were [actively|regularly] using {subject} {when}
      {when}, the active user base of {subject} [stood at|numbered] {value}
      the usage report [listed|counted] {value} colleagues as active on {subject} {when}
    asks: |
      How many people were [actively|regularly] using {subject} {when}?
      How many active users did {subject} have {when}?
    scopes: |
      at head office alone
      counting only those with editing rights
  user-rating:
    label: User rating
    names: |
      user satisfaction score
      average staff rating
    unit: score
    time: rate
    range: [3.1, 9.4]
    decimals: 1
    better: higher
    says: |
      [staff|users] [rated|scored] {subject} at {value} in the IT survey {when}
      {subject} [got|received] a user satisfaction score of {value} {when}
      {when}, satisfaction among the people who use {subject} averaged {value}
      the IT [pulse survey|user survey] [gave {subject} a mark of|put {subject} at] {value} {when}
    asks: |
      How did [staff|users] rate {subject} {when}?
      What did {subject} score in the IT survey {when}?
    scopes: |
      among recent joiners alone
      counting only replies from managers
  known-errors:
    label: Known errors
    names: |
      number of open known errors
      backlog of unfixed faults
    of: in
    unit: count
    time: level
    range: [4, 88]
    better: lower
    says: |
      {subject} had {value} known errors [awaiting|waiting for] a permanent fix {when}
      {when}, the problem register [held|listed] {value} [unfixed|unresolved] faults for {subject}
      we were [carrying|living with] {value} known errors on {subject} {when}
      {value} diagnosed faults in {subject} [remained|were still] open {when}
    asks: |
      How many known errors were open on {subject} {when}?
      How [long|large] was the backlog of unfixed faults in {subject} {when}?
    scopes: |
      counting only those with no workaround
      in the reporting screens alone
  night-alerts:
    label: Out-of-hours pages
    names: |
      number of out-of-hours pages
      out-of-hours page count
    of: from
    unit: count
    time: flow
    range: [3, 66]
    better: lower
    says: |
      the on-call engineer was paged {value} times [about|for] {subject} {when}
      {subject} [set off|triggered] {value} out-of-hours pages {when}
      {when}, the on-call rota [took|answered] {value} pages from {subject}
      alerts from {subject} [reached|went to] the on-call phone {value} times {when}
    asks: |
      How often was the on-call engineer paged about {subject} {when}?
      How many out-of-hours pages did {subject} [cause|trigger] {when}?
    scopes: |
      at weekends alone
      counting only those after midnight
  peak-load:
    label: Peak capacity used
    names: |
      peak capacity utilisation
      share of capacity used at peak
    of: "on"
    unit: percent
    time: rate
    range: [28, 96]
    decimals: 1
    better: lower
    says: |
      {subject} used {value} of its [processing|computing] capacity at the daily peak {when}
      {when}, the busiest hour of a typical day took {subject} to {value} of capacity
      peak load on {subject} [averaged|ran at] {value} of what it can [handle|take] {when}
      the servers behind {subject} were {value} [loaded|utilised] at peak times {when}
    asks: |
      How close to capacity did {subject} run at peak {when}?
      How heavily loaded was {subject} at its busiest times {when}?
    scopes: |
      on the standby servers alone
      counting only the reporting workload
  outage-cost:
    label: Cost of an hour's outage
    names: |
      business cost of an hour's outage
      hourly cost of downtime
    of: "on"
    unit: money
    range: [1500, 24000]
    says: |
      an hour without {subject} costs the business {value}
      the continuity plan [puts|values] each hour of downtime on {subject} at {value}
      we lose {value} for every hour that {subject} is [down|unavailable]
      when {subject} stops, [lost|interrupted] work costs {company} {value} an hour
    asks: |
      What does an hour without {subject} cost us?
      How much do we lose per hour when {subject} is [down|unavailable]?
  platform-expiry:
    label: End of platform support
    names: |
      platform end-of-support date
      last day of platform support
    unit: date
    range: [60, 700]
    says: |
      the platform [under|beneath] {subject} goes out of support on {value}
      {subject} runs on a platform version that is supported until {value}
      support for the platform that [hosts|carries] {subject} [ends|runs out] on {value}
      after {value}, {subject} will be on an unsupported platform unless we [act|do something]
    asks: |
      When does the platform under {subject} go out of support?
      Until when is the platform that hosts {subject} supported?
  service-manager:
    label: Service manager
    names: |
      service manager
      named service owner
    unit: person
    says: |
      {value} is the service manager for {subject}
      day-to-day running of {subject} is [the responsibility of|in the hands of] {value}
      the service catalogue [names|lists] {value} as service manager of {subject}
      {value} [answers|is accountable] for keeping {subject} [running|up and running]
    asks: |
      Who is the service manager for {subject}?
      Who [answers|is accountable] for the day-to-day running of {subject}?
  outage-cause:
    label: Main cause of outages
    names: |
      main cause of outages
      leading source of downtime
    of: "on"
    unit: choice
    says: |
      most outages on {subject} [come down to|are caused by] {value}
      when {subject} [goes down|falls over], the usual [reason|culprit] is {value}
      post-incident reviews [trace|attribute] the bulk of the downtime on {subject} to {value}
      {subject} [fails|stops] more often because of {value} than for any other reason
    asks: |
      Why does {subject} go down?
      What lies behind most of the outages on {subject}?
    options: |
      [database deadlocks|deadlocks in the database]
      [a memory leak|memory that leaks until a restart is needed]
      [log files filling the disks|disks filling up with log files]
      [overrunning batch jobs|batch jobs that overrun]
      [a misconfigured load balancer|wrong settings on the load balancer]
      [an unstable network link to the data centre|drops in the data centre's network link]
      [a jammed message queue|jams in the message queue]
      [cooling failures in the server room|overheating in the server room]
      [timeouts from a third-party interface|a third-party interface timing out]
      [mistyped commands during manual maintenance|typing slips in manual maintenance]
  top-complaint:
    label: Top user complaint
    names: |
      top user complaint
      most common user grievance
    of: about
    unit: choice
    says: |
      what users of {subject} [complain|grumble] about most is {value}
      the [commonest|most frequent] complaint about {subject} concerns {value}
      in survey comments on {subject}, nothing comes up more often than {value}
      people who work in {subject} [name|single out] {value} as their [biggest|chief] irritation
    asks: |
      What do users [dislike|complain about] most in {subject}?
      What is the most common complaint about {subject}?
    options: |
      [poor search results|a search that misses obvious matches]
      [being logged out in the middle of a task|getting logged out mid-task]
      [cryptic error messages|error messages that explain nothing]
      [the cramped layout on phones|screens that do not fit a phone]
      [garbled spreadsheet exports|exports that come out garbled in a spreadsheet]
      [having to enter the same details twice|double entry of the same details]
      [the size limit on attachments|attachments being refused as too large]
      [confusing menus|menus that are hard to navigate]
      [the lack of an undo button|having no way to undo a mistake]
      [printouts with the margins cut off|clipped margins on printed pages]
  roadmap:
    label: Long-term plan
    names: |
      long-term plan
      agreed long-term direction
    unit: choice
    says: |
      the architecture board's [long-term|lasting] answer for {subject} is {value}
      the roadmap for {subject} [commits us to|is built around] {value}
      for the future of {subject}, IT has [settled on|opted for] {value}
      our long-term plan for {subject} [consists of|amounts to] {value}
    asks: |
      What is the long-term plan for {subject}?
      What has the architecture board decided to do with {subject}?
    options: |
      [moving it to the public cloud|a migration to public cloud hosting]
      [replacing it with an off-the-shelf package|buying an off-the-shelf replacement]
      [rewriting it in-house|an in-house rewrite]
      [merging it into a sister application|a merger with a sister application]
      [handing it to a managed service provider|outsourcing it as a managed service]
      [freezing its features|a permanent feature freeze]
      [splitting it into smaller components|breaking it up into smaller components]
      [stripping out its customisations|removing the customisations made to it]
      [running a live duplicate in a second region|mirroring it live in a second region]
      [refreshing its hardware like for like|a like-for-like hardware refresh]
events:
  notification-flood:
    kind: incident
    title: |
      flood of duplicate notifications
      repeated reminder emails
    matter: |
      the flood of duplicate notifications
      the repeated reminder emails
    news: |
      {Subject} [began|started] sending the same reminder email to its users [over and over|again and again].
      Inboxes across the business [filled up|were swamped] with [duplicate|identical] reminders from {subject}.
      A single reminder from {subject} went out repeatedly until an engineer [paused|stopped] its outgoing mail.
    chat: |
      {Subject} is sending everyone the same reminder [over and over|again and again]. My phone won't stop
      [Heads up|FYI], {subject} is spamming everyone with one reminder. We're looking into it
    details: |
      The application itself kept working [normally|as usual], so no monitor raised an alarm.
      Every copy carried the same reference, and no [task|record] was actually duplicated.
      A rumour [went round|spread] that the messages were a phishing test, and many people reported them as one.
      The mail filter eventually [classed|marked] the sender as junk, which hid genuine messages too.
      People whose names came late in the alphabet [received|got] nothing at all.
    reason: |
      One malformed address made the mailing routine [give up|abort] partway through its list and start again from the top.
      The routine that sends reminders restarted from the first recipient [whenever|each time] it hit a badly formed address.
    effect: |
      Real approval requests were [buried|lost] among the copies and sat unanswered.
      Staff stopped reading mail from {subject}, so genuine approvals were [missed|overlooked].
    steps: |
      [purge|clear] the unsent duplicates from the outbox of {subject}
      change the mailing routine so that it [skips|passes over] a bad address and carries on
      take {subject} off the junk list in the mail filter
      [resend|reissue] any genuine approval requests that were lost among the duplicates
    asks: |
      Can I just delete them all? >> The reminders, yes. [Check|Look at] the subject lines first, because some real requests arrived in between.
      Did any go outside the company? >> No. That reminder [only goes|goes only] to staff addresses.
      Do I need to redo the task it mentions? >> Not if you have done it once. The copies [changed|altered] nothing in the system.
    outcome: |
      Each reminder now goes out once, and bad addresses are [set aside|listed] for the support team to mend.
      The mailing routine [steps over|skips] faulty addresses, and the duplicates have stopped.
    lessons: |
      Anything that retries by itself needs a limit on how many times it may [try|do so].
      We should [watch|monitor] how much mail a system sends as well as whether it is up.
  overwritten-records:
    kind: incident
    title: |
      records wiped by a bulk upload
      blanked notes fields
    matter: |
      the records wiped by the bulk upload
      the blanked notes fields
    news: |
      A bulk upload to {subject} [wiped|erased] the notes field on a large set of live records.
      Users of {subject} [found|discovered] that their notes had vanished after a routine bulk upload.
      Notes held in {subject} were [overwritten|replaced] with blanks when a spreadsheet of updates was imported.
    chat: |
      A bulk upload has emptied the notes in {subject}. Records are there, notes have [gone|disappeared]
      An upload has [blanked|wiped] the notes on a lot of records in {subject}, we're looking at it
    details: |
      The upload was meant to [change|update] nothing but department codes.
      The import screen reported success and [gave|showed] no warning about the fields it had emptied.
      A first estimate of the damage was corrected once archived records [had been checked|were included].
      Some people had already retyped their notes from memory, which [ruled out|prevented] a simple restore.
      Attachments and approval history were [untouched|not affected].
    reason: |
      The file was built on a superseded template with an empty notes column, which the importer [read|treated] as an instruction to clear the field.
      An old template still had a column for notes, and the importer [copied|wrote] its blank cells over the real text.
    effect: |
      Teams lost the background to work in progress and had to [piece it together|rebuild it] from email.
      People [picking up|taking over] a colleague's work could not see what had already been agreed.
    steps: |
      [suspend|switch off] bulk uploads to {subject}
      restore the last good backup to a separate copy
      merge the lost notes back without [disturbing|overwriting] anything typed since
      make the importer [ignore|skip] empty cells unless told otherwise
    asks: |
      Were any whole records deleted? >> No, [just|only] the text in the notes field.
      Why not roll the whole system back? >> Because that would [throw away|undo] everybody's work since the upload.
      Was the upload authorised? >> Yes. It was requested and approved in the [usual|normal] way, but nobody tried the file in test.
    outcome: |
      The notes are back, and an empty cell in an upload now leaves the existing value [alone|as it is].
      The lost text has been [recovered|restored] and the importer no longer clears fields by default.
    lessons: |
      A data load deserves the same [rehearsal|trial run] as a software release.
      Old templates should be [withdrawn|taken out of circulation] on the day a new one is issued.
  shifted-timestamps:
    kind: issue
    title: |
      timestamps an hour out
      wrong times on records
    matter: |
      the shifted timestamps
      the wrong times on records
    news: |
      Some entries in {subject} [turned out|were found] to carry a time that was an hour out.
      A team leader [noticed|spotted] that {subject} showed certain requests as approved before they had been submitted.
      The history screens in {subject} began [listing|showing] actions in the wrong order because their times were off.
    chat: |
      According to {subject} I approved something an hour before it existed. The timestamps are [off|wrong]
      The times on records in {subject} are [off|wrong]. Some are an hour out, some are fine
    details: |
      The error came and went, so the service desk could not [reproduce|repeat] it at first.
      Work saved close to midnight [landed|ended up] on the wrong day in the daily report.
      The times printed in confirmation emails were right [throughout|all along].
      Reports covering the affected days were [marked|labelled] provisional when the fault was confirmed.
      Every bad entry had been [written|saved] by the same server.
    reason: |
      One server had been rebuilt from an image that was set to a different time zone from [the rest|its neighbours].
      A rebuilt server kept the [default|factory] time zone of its image, and nobody compared it with the others.
    effect: |
      Managers could not [rely on|trust] the history to show who had acted first.
      Some work that was finished on time appeared to have missed its [cut-off|deadline].
    steps: |
      set every server behind {subject} to the same time zone
      [identify|list] the entries written with the wrong time
      correct the stored times and keep a [record|copy] of the originals
      [rerun|reissue] the daily reports for the affected days
    asks: |
      Is it the clock on my laptop? >> No. The time is stamped by the server, [whatever|no matter what] your laptop says.
      Is anything else on those records wrong? >> No, the content is [sound|fine]. It was only ever the time.
      Can I edit the time myself? >> No, that field is [locked|read-only] for users, and for good reason.
    outcome: |
      All the servers agree on the time, and the affected entries have been corrected.
      The stored times have been put right and the history reads in the [proper|right] order again.
    lessons: |
      A rebuilt server should be [compared with|checked against] its neighbours before it takes live work.
      It is safer to store every time in one zone and convert it [for display|on screen].
  address-renewal:
    kind: renewal
    title: |
      web address renewal
      renewal of the domain registration
    matter: |
      the renewal of the web address
      the domain registration renewal
    news: |
      The registration of the web address used by {subject} came up for renewal.
      IT [began|set about] renewing the domain name through which people reach {subject}.
      The registrar [gave notice|wrote to say] that the domain name for {subject} was due to be renewed.
    chat: |
      The domain for {subject} is up for renewal, both the current address and the old spelling. I'm [hunting|looking] for the registrar login
      Renewal notice in for the web address of {subject}, I'll [pick it up|deal with it]
    details: |
      The domain name was first registered by the team that [built|set up] the system, outside the company's main account.
      The renewal notice went to a shared mailbox that is [rarely|seldom] read.
      The payment card held by the registrar had [expired|run out].
      An older spelling of the address still redirects to the current one and [features|appears] in many bookmarks.
      The registrar [asked for|wanted] a letter on company paper before it would change the contact details.
    reason: |
      Domain names are [leased|held] for a fixed term, and this one was not set to renew by itself.
      The registration was nearing the end of its term with automatic renewal [switched|turned] off.
    effect: |
      Changes to the address settings were [put on hold|frozen] while the paperwork went through.
      The support team could not [alter|edit] the address records during the registrar's checks.
    steps: |
      [prove|confirm] our ownership of the domain name to the registrar
      renew both the current web address and its older spelling
      [move|transfer] the registration into the main {company} account
      turn on automatic renewal and send notices to the service desk
    asks: |
      Will the address change? >> No. Links and bookmarks [stay|remain] exactly as they are.
      Could we let the older spelling of the address lapse? >> Better not. Anyone could [register|take] it, and people still use it.
      Do users need to do anything? >> Nothing at all. This is [between IT and the registrar|paperwork for IT].
    outcome: |
      The address is renewed and [sits|is held] in the main company account, where it will renew automatically.
      The registration has been extended and moved in with our other domains, with automatic renewal [on|enabled].
    lessons: |
      Anything with an expiry date belongs in the operations calendar, however [cheap|small] it is.
      Domain names should be [bought|registered] centrally from the start.
  runbook-audit:
    kind: audit
    title: |
      runbook audit
      review of operating documents
    matter: |
      the runbook audit
      the review of the operating documents
    news: |
      Internal audit [opened|began] a review of the runbooks for {subject}.
      The operating documents for {subject} were [picked|selected] for a walk-through by internal audit.
      Auditors started [checking|testing] whether the written procedures for {subject} match what engineers really do.
    chat: |
      Audit are reviewing the runbooks for {subject}, and I suspect the best version is on somebody's [desktop|laptop]
      {Subject} has been [picked|chosen] for the runbook audit, they want to watch someone follow the steps
    details: |
      The auditors asked an engineer from another team to follow the instructions [unaided|without help].
      The restart procedure [named|referred to] a server that no longer exists.
      The most accurate guide was an unapproved draft in an engineer's own folder.
      The contact list [included|still showed] people who had left the company.
      The backup instructions were [found to be|judged] clear and complete.
    reason: |
      The audit plan [samples|takes] a few systems each year to see whether somebody new could operate them.
      It was the turn of {subject} in a rolling check that our systems can be run from their [documents|documentation] alone.
    effect: |
      Senior engineers were [taken off|pulled from] planned work to sit with the auditors.
      Routine improvement work [waited|was set aside] while the team gathered evidence and answered questions.
    steps: |
      [gather|collect] every version of the runbooks for {subject} in one place
      rewrite the restart procedure and [update|refresh] the contact list
      have an engineer from another team [try|test] the revised runbooks
      mark the old runbooks as superseded and send the evidence to audit
    asks: |
      Are individual engineers being assessed? >> No. The audit is of the documents, not of the people who [use|follow] them.
      Does it cover the user guides? >> No, [only|just] the instructions that IT uses to operate the system.
      Do the auditors need access to the live system? >> They don't. The walk-through [uses|is done in] the test environment.
    outcome: |
      There is one approved set of runbooks, and audit has [closed|signed off] its findings.
      Audit [accepted|approved] the rewritten runbooks after a newcomer followed them from start to finish.
    lessons: |
      The author of a runbook is the [worst|least suitable] person to test it.
      Updating the instructions should be part of the job that [makes them out of date|changes the system].
  practice-copy:
    kind: launch
    title: |
      new practice environment
      launch of a training copy
    matter: |
      the new practice environment
      the launch of the training copy
    news: |
      IT [announced|unveiled] a practice copy of {subject} in which staff can try things safely.
      A training version of {subject}, filled with [invented|made-up] records, was opened to a first group of users.
      The support team [began|started] rolling out a practice environment for {subject}.
    chat: |
      There's now a practice copy of {subject}. It has an orange banner and you can [break whatever you like|do no harm]
      Training version of {subject} is open to [a pilot group|its first users], made-up records and all
    details: |
      The practice copy is [wiped and refilled|reset] every night, so nothing saved there lasts.
      An orange banner across every screen [sets it apart from|distinguishes it from] the real thing.
      Outgoing messages are [caught|held] in a dummy mailbox and never delivered.
      Team leaders [helped write|contributed to] the draft exercises, using mistakes they had seen newcomers make.
      The sample records were [invented|made up] from scratch rather than copied from live data.
    reason: |
      New starters had nowhere to learn {subject} except on [real|live] records.
      Managers had asked for a place where newcomers could [practise|learn] without touching real work.
    effect: |
      Trainers had to [rework|redo] their induction sessions around hands-on exercises.
      Induction sessions were [rebuilt|redesigned], since trainers no longer had to teach from screenshots.
    steps: |
      [collect|gather] comments from the first group of users
      add sample records for the [awkward|unusual] cases that trainers asked for
      [publish|post] a set of practice exercises on the wiki
      open the practice copy to everyone who uses {subject}
    asks: |
      Do I need a separate login? >> No, your [usual|normal] sign-in works there.
      Can I move something I make there into the real system? >> No. The two are [deliberately|intentionally] not connected.
      Is it the same as the test environment? >> No. Test is for trying new releases, while this [matches|mirrors] what is live.
    outcome: |
      The practice copy is open to all users and [forms|is] part of induction.
      Every user can reach the training version, and new starters [begin|learn] there first.
    lessons: |
      People learn a system faster when a mistake costs [nothing|them nothing].
      Believable sample data takes longer to [prepare|make] than the environment that holds it.
  merged-support:
    kind: reorganisation
    title: |
      merger of the support teams
      move to a single support group
    matter: |
      the merger of the support teams
      the move to a single support group
    news: |
      IT announced that the application and infrastructure engineers who [support|look after] {subject} would form one team.
      Support for {subject} began moving from two separate groups to a [single|combined] one.
      The two teams that [share|split] the care of {subject} were told that they would be brought together.
    chat: |
      It's official, apps and infra support for {subject} are becoming one team
      [So the rumour was right|Not a rumour any more]: one support group for {subject}, one queue
    details: |
      No jobs were [put at risk|cut] as part of the move.
      The two groups had [kept|maintained] separate notes on the same components, under different names.
      Database specialists stay in their central team and are [borrowed|called in] as needed.
      A provisional seating plan was [circulated|sent round] before the engineers had been told.
      The service desk's routing rules [mentioned|named] the old groups in many places.
    reason: |
      Each group knew only half of {subject}, and management wanted engineers who [understand|know] all of it.
      The aim was to spread knowledge of the whole system, which had been [divided|split] between two groups.
    effect: |
      Engineers spent part of each week shadowing colleagues in [unfamiliar|less familiar] work.
      Everyone involved had to [learn|pick up] the other group's tools alongside the day job.
    steps: |
      talk to each engineer about the new [role|duties]
      pair people from the two groups for [cross-training|training in each other's work]
      [combine|merge] the two sets of support notes for {subject}
      point the service desk's routing rules at the new group
    asks: |
      Do I report problems differently? >> No, [carry on using|keep using] the service desk.
      What happens to requests that were already open? >> They keep their reference and [stay with|remain with] the same engineer.
      Is the service manager changing? >> Not as part of this. It [concerns|affects] the engineers only.
    outcome: |
      The combined team is in place and works from one queue and one set of notes.
      {Subject} is now [supported|looked after] by a single group with a shared queue.
    lessons: |
      Tell the people affected before any seating plan [goes round|is shared].
      Shadowing [happens|takes place] only when time for it is blocked out in the diary.
profile: |
  {Subject} [takes|draws] its list of staff and departments from the HR records overnight.
  {Subject} started as a tool for one department and [spread|grew] by word of mouth.
  Several management reports [depend on|are fed by] data from {subject}, though their readers may not know it.
  The busiest days for {subject} [fall|come] around month end.
  {Subject} has an active group of super users who [try out|test] each release.
  Long-serving staff still [call|refer to] {subject} by the name of the system it replaced.
  The original design papers for {subject} are superseded, and the wiki is the better [guide|reference].
  People reach {subject} through a browser, so there is nothing to [install|set up] on a laptop.
  {Subject} has its own test environment, which is [refreshed|rebuilt] on request.
  Older records in {subject} are moved to an archive that [can still be searched|remains searchable].
context: |
  We [count|treat] a system as down when people cannot do their work in it, even if the servers are running.
  Priority is set by how many people are affected and how badly, [not by|rather than by] who is asking.
  The change board meets weekly and spends most of its time on the few changes that are hard to [undo|reverse].
  Availability figures are provisional until the service manager has [checked|verified] them against the incident log.
  The service desk [fixes|deals with] what it can on first contact and passes the rest to second line.
  During an outage the first job is to restore service, and the search for the cause [comes afterwards|can wait].
  Post-incident reviews ask what [allowed the mistake|made the mistake possible] and do not name a culprit.
  Running costs [include|cover] hosting, support effort and backup, but not project work.
  Engineers take the on-call phone for a week at a time and [hand over|pass it on] in person.
  The capacity forecast is [built|put together] from recent usage and what departments tell us of their plans.
  Many faults are never reported, because people [assume|suppose] that somebody else has rung.
  Planned maintenance is left out of downtime [provided|as long as] it was announced and finished within its window.
  Most of our systems pass data to one another, so a fault often [shows up|surfaces] far from where it began.
  A workaround closes the ticket, but the fault [stays|remains] on the problem register until it is properly fixed.
  Each system has a [regular|routine] service review with the departments that rely on it most.
  Changes are [kept|held] to a minimum while finance is closing the books.
rules: |
  No change may be made to a live system without [an approved|an authorised] change record.
  Every change must have a back-out plan that has been [tried|rehearsed] in test.
  Nobody may approve a change that they [wrote|prepared] themselves.
  An emergency change must be [written up|documented] by the end of the next working day.
  Work asked for in a corridor or a chat must be logged as a ticket before it [starts|begins].
  Only the incident manager [issues|sends] updates to the business during a major incident.
  A suspected cause must be [described|labelled] as unconfirmed until the review has agreed it.
  Planned maintenance must be announced to users [in advance|beforehand], with a start and an end time.
  A ticket may not be closed until the person who raised it has been told what was done.
  Every alert that pages an engineer must [link|point] to a runbook.
  An alert may be [silenced|muted] only with an expiry time and a stated reason.
  A new system is not [accepted|taken] into support until monitoring and backups are in place.
  Superseded runbooks must be [archived|removed from the wiki] on the day their replacement is approved.
  An engineer who has worked through the night must [rest|take time off] before touching a live system again.
procedures:
  run a major incident: |
    Confirm from monitoring and from a user that the service is [really|in fact] affected.
    [Name|Appoint] an incident manager, who coordinates and does no fixing.
    Open a call for the engineers and start a timed log of what is [tried|attempted].
    Tell users what is not working and when the next update will [come|be sent], without guessing at a cause.
    Restore service by the quickest safe route and ask a user to [confirm|check] it.
    Save the logs, book the review and [circulate|send round] a draft timeline.
  raise a change to a live system: |
    Describe what will change and why, in words that a user [could follow|would understand].
    List the other systems that [send data to|feed] it or take data from it.
    Attach the test results and the back-out plan.
    Pick a slot that is [clear|free] in the change calendar, with an estimate of how long the work will take.
    Submit the record to the change board and [answer|deal with] any questions.
    After the work, record the result [honestly|as it was], including anything that had to be reversed.
  hand over the on-call phone: |
    Go through the pages received during your [turn|week] and say which may recur.
    Point out any alerts that are muted and when they [come back on|resume].
    [Review|Look through] the change calendar together for work planned at night.
    Check that the incoming engineer can reach every system from home.
    Switch the rota in the paging tool and send a test page.
    Note the handover in the operations log once the test page has been [acknowledged|answered].
faq: |
  How do I find out whether a system is down for everyone? >> Look at the status page first. If it shows nothing, ring the service desk, as you may be the first to [notice|spot it].
  Why was my ticket given a low priority? >> Usually because there is a workaround or few people are affected. If a deadline is at stake, [say so|tell us] and we will look again.
  Can I message an engineer directly? >> Please [go through|use] the service desk. A private message is lost as soon as that engineer is away.
  What should I put in a ticket? >> What you were trying to do, what happened instead and [roughly when|the approximate time]. A screenshot of the whole window helps.
  Why don't outage notices say when a system will be back? >> An estimate given before the fault is understood is [usually|generally] wrong. We promise a time for the next update instead.
  My ticket was closed but the problem is back. What now? >> Reply to the closing message and it will reopen with its history [intact|attached].
  Can planned maintenance be moved? >> Often, if you [ask|speak up] as soon as the notice goes out and tell us what it clashes with.
  Is a request for a new feature a fault? >> No. Log it as a suggestion and it will be [considered|discussed] at the next service review.
risks: |
  Only one engineer understands an older system >> Pair a second engineer on all its work and [write down|record] what is learned
  Engineers learn to ignore [noisy|frequent] alerts >> Review the week's alerts and remove those that needed no action
  The test environment drifts away from live >> Build both from the same scripts and compare them before each release
  Demand outruns the capacity forecast >> Ask departments about their plans at each service review
  Two changes [collide|clash] in the same window >> Keep one change calendar for all teams
  The status page fails along with the systems it reports on >> Host it [elsewhere|separately] and keep a phone list as a fallback
  A temporary workaround becomes permanent >> Give each one an owner and a review date
  A department comes to [depend|rely] on a tool that IT has never seen >> Offer to take such tools into support without blame
terms: |
  Known error >> A fault whose cause has been [found|diagnosed] but which has not yet been fixed for good.
  Runbook >> Step-by-step instructions for operating or [recovering|restoring] a system.
  Back-out plan >> The way to return a system to its earlier state if a change [goes wrong|fails].
  Standard change >> A routine, low-risk change that is approved in advance and need not go to the change board.
  Second line >> The specialists who take the tickets that the service desk cannot [resolve|fix] itself.
  Change freeze >> A period in which only emergency changes are [allowed|permitted].
  Failover >> Switching work to standby equipment when the main equipment [stops|fails].
  Maintenance window >> An agreed time at which a system may be taken out of service for planned work.
requests: |
  Blank page after signing in >> Cleared the browser cache and the page loaded
  Scheduled report did not arrive >> [Reassigned|Moved] the schedule from a leaver's account and reran it
  Record locked by a colleague who is on leave >> Released the lock after checking with the team leader
  Deleted a saved view by mistake >> [Recovered|Restored] it from the overnight backup
  Draft entry will not submit >> A required field was hidden in a collapsed section, and the user was shown where
  Need the test environment refreshed >> Refreshed overnight and [confirmed|checked] with the requester
  Maintenance notice clashes with a customer demonstration >> Notice withdrawn and the work [rebooked|rescheduled]
  Approvals still going to my old manager >> Corrected the reporting line and rerouted the waiting items
  Dates showing in the wrong format >> Changed the region in the user's profile
  Please add me to outage notices >> Added to the [mailing|distribution] list for that system
  Dashboard figures look [stale|out of date] >> Restarted the data refresh and checked the totals
  New team missing from the drop-down list >> Added the team to the reference data
  Bookmark leads to an error page >> Sent the current link and set up a redirect
  Alert keeps firing for a retired server >> Removed the server from monitoring and from the asset list
press: |
  IT departments are [learning|finding] that a dashboard full of green lights says little about how staff feel.
  Weekly change boards are falling out of favour as firms [move to|adopt] smaller and more frequent releases.
  On-call duty has become a [sticking point|bargaining point] in hiring experienced engineers.
  Published estimates of the cost of downtime [vary|differ] so widely that few finance directors believe them.
  Many mid-sized companies still depend on at least one system that nobody [dares|is willing] to restart.
  Self-service portals have taken the easy calls, leaving service desks with the [hard|difficult] ones.
  Early explanations of a large outage are often withdrawn once the logs have been [read|examined].
  Boards in {trade} are asking more [pointed|searching] questions about how long they could trade without their systems.
  Blame-free incident reviews, an idea borrowed from aviation, are now [common|widespread] in corporate IT.
  Analysts say that keeping existing systems running still [takes|absorbs] most of a typical technology budget.
