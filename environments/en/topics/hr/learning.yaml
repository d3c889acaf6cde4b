id: learning
domain: hr
about: programme
names: |
  learning and development
  staff training
  employee development
measures:
  enrolled:
    label: Active learners
    names: |
      number of active learners
      number of people enrolled
    of: in
    unit: count
    time: level
    range: [35, 210]
    says: |
      {subject} had {value} active learners {when}
      {when}, {value} [employees|members of staff] were enrolled in {subject}
      enrolment in {subject} stood at {value} people {when}
      there were {value} colleagues [working through|taking part in] {subject} {when}
    asks: |
      How many people were enrolled in {subject} {when}?
      How many active learners did {subject} have {when}?
    scopes: |
      counting only those outside head office
      leaving out people who manage a team
  running-cost:
    label: Running cost
    names: |
      running cost
      delivery cost
    of: of
    unit: money
    time: flow
    range: [6000, 46000]
    says: |
      {subject} cost {value} to [run|deliver] {when}
      we spent {value} on [running|delivering] {subject} {when}
      {when}, delivery costs for {subject} [came to|totalled|added up to] {value}
      {subject} [drew|took] {value} from the training budget {when}
    asks: |
      What did {subject} cost to run {when}?
      How much did we spend on {subject} {when}?
    scopes: |
      for the introductory modules alone
      counting only outside tutors and venues
  dropout:
    label: Dropout rate
    names: |
      dropout rate
      non-completion rate
    of: in
    unit: percent
    time: rate
    range: [4, 36]
    decimals: 1
    better: lower
    says: |
      {value} of the learners due to finish {subject} {when} had dropped out along the way
      the dropout rate [for|in] {subject} [ran at|was|came to] {value} {when}
      among intakes of {subject} that ended {when}, {value} of learners had left before the final module
      {when}, non-completion in {subject} [stood at|worked out at] {value}
    asks: |
      What was the dropout rate for {subject} {when}?
      What share of learners failed to finish {subject} {when}?
    scopes: |
      among part-time staff alone
      counting only those nominated by a manager
  first-time-pass:
    label: First-time pass rate
    names: |
      first-time pass rate
      share of assessments passed at the first attempt
    of: in
    unit: percent
    time: rate
    range: [48, 96]
    decimals: 1
    better: higher
    says: |
      {value} of those assessed in {subject} {when} passed [first time|at the first attempt]
      the first-time pass rate for {subject} [was|came to|stood at] {value} {when}
      {when}, learners in {subject} [cleared|passed] {value} of their assessments without a resit
      assessors for {subject} awarded a pass to {value} of first attempts {when}
    asks: |
      What share of learners in {subject} passed first time {when}?
      What was the first-time pass rate for {subject} {when}?
    scopes: |
      on the practical assessments alone
      among people in their first year with us
  learner-rating:
    label: Learner rating
    names: |
      learner satisfaction score
      average participant rating
    unit: score
    time: rate
    range: [2.6, 4.9]
    decimals: 2
    better: higher
    says: |
      [learners|participants] rated {subject} {value} out of five {when}
      {subject} [scored|averaged] {value} on its end-of-module feedback forms {when}
      {when}, learner satisfaction with {subject} [came out at|stood at] {value}
      feedback from the people taking {subject} gave it an average mark of {value} {when}
    asks: |
      How did learners rate {subject} {when}?
      What feedback score did {subject} get {when}?
    scopes: |
      for the online modules alone
      among the most experienced participants
  wait-for-place:
    label: Wait for a place
    names: |
      average wait for a place
      average waiting time for a seat
    of: in
    unit: days
    time: rate
    range: [12, 110]
    better: lower
    says: |
      people who joined {subject} {when} had waited {value} on average for a place
      the wait for a place in {subject} [averaged|ran at] {value} {when}
      {when}, it took an average of {value} to get from application to a first session in {subject}
      new entrants to {subject} {when} had spent an average of {value} on the waiting list
    asks: |
      How long did people wait for a place in {subject} {when}?
      What was the waiting time for {subject} {when}?
    scopes: |
      for applicants from the smaller offices
      counting only those who applied for themselves
  no-shows:
    label: No-shows
    names: |
      no-show rate
      share of booked seats left empty
    of: in
    unit: percent
    time: rate
    range: [2, 24]
    decimals: 1
    better: lower
    says: |
      {value} of the seats booked for sessions of {subject} [went unused|stayed empty] {when}
      no-shows at sessions of {subject} [ran at|came to] {value} {when}
      {when}, learners in {subject} failed to [turn up for|attend] {value} of their bookings
      tutors for {subject} marked {value} of expected attendees as absent {when}
    asks: |
      What was the no-show rate for {subject} {when}?
      How often did people miss the sessions they had booked in {subject} {when}?
    scopes: |
      at afternoon sessions alone
      counting only the sales teams
  skills-applied:
    label: Skills used at work
    names: |
      on-the-job use of skills
      rate of learning transfer
    of: from
    unit: percent
    time: rate
    range: [24, 86]
    decimals: 1
    better: higher
    says: |
      managers surveyed {when} said that {value} of those who had finished {subject} were using what they had learned
      {when}, follow-up checks found {value} of former learners from {subject} [applying|using] the skills on the job
      the on-the-job application rate for {subject} [was|came to] {value} {when}
      {value} of the past participants in {subject} whom we followed up {when} had put the training into practice
    asks: |
      What share of past learners were using what {subject} taught them {when}?
      How far were the skills from {subject} being applied at work {when}?
    scopes: |
      in customer-facing teams alone
      among those who finished over a year earlier
  study-time:
    label: Weekly study time
    names: |
      average weekly study time per learner
      weekly time spent on coursework
    of: in
    unit: minutes
    time: rate
    range: [40, 190]
    says: |
      learners in {subject} spent an average of {value} a week on [coursework|private study] {when}
      {when}, coursework for {subject} took up {value} of the average participant's week
      weekly study time in {subject} [averaged|worked out at] {value} per person {when}
      the learning platform [logged|recorded] {value} of study a week for the average learner in {subject} {when}
    asks: |
      How much time did learners in {subject} spend studying each week {when}?
      What was the weekly coursework load in {subject} {when}?
    scopes: |
      among those close to an assessment
      counting only time within working hours
  recharge:
    label: Recharge per place
    names: |
      internal recharge per place
      departmental charge per learner
    of: in
    unit: money
    range: [250, 1900]
    says: |
      a place in {subject} is recharged to the learner's department at {value}
      departments pay {value} for each person they [send to|enrol in] {subject}
      the internal price of a place in {subject} is {value}
      {subject} [carries|has] a cross-charge of {value} per learner
    asks: |
      What does a department pay for a place in {subject}?
      How much is the recharge per learner for {subject}?
  funding-review:
    label: Funding decision date
    names: |
      date of the next funding decision
      next funding review date
    unit: date
    range: [25, 300]
    says: |
      the next funding decision on {subject} is [due on|set for] {value}
      {subject} goes before the training budget panel on {value}
      future funding for {subject} will be [decided|settled] on {value}
      the case for continuing to fund {subject} will be heard on {value}
    asks: |
      When is the funding for {subject} next decided?
      On what date does {subject} go to the budget panel?
  sponsor:
    label: Sponsor
    names: |
      business sponsor
      named sponsor
    of: of
    unit: person
    says: |
      {value} is the business sponsor of {subject}
      {subject} is sponsored by {value}
      as its sponsor, {value} [answers|is accountable] for {subject}
      sponsorship of {subject} [sits|rests] with {value}
    asks: |
      Who sponsors {subject}?
      Who is the business sponsor for {subject}?
  dropout-reason:
    label: Main reason for dropping out
    names: |
      main reason for dropouts
      chief cause of early exits
    of: from
    unit: choice
    says: |
      people who give up on {subject} [mostly|usually] blame {value}
      the main reason that learners leave {subject} early is {value}
      dropouts from {subject} are [chiefly|mainly] put down to {value}
      calls to those who did not finish {subject} point above all to {value}
    asks: |
      Why do people drop out of {subject}?
      What stops learners from finishing {subject}?
    options: |
      [managers refusing to give time off|managers who will not release staff for sessions]
      [clashes with month-end deadlines|sessions that collide with month end]
      [the journey to the venue|the distance to the training venue]
      [material that is too basic|content pitched at too basic a level]
      [the long written assignment|the burden of the written assignment]
      [nerves about presenting to the group|a fear of presenting in front of others]
      [long gaps between modules|losing momentum in the gaps between modules]
      [childcare problems on workshop days|the difficulty of arranging childcare for workshops]
      [a misleading course description|a description that promises a different course]
      [isolation during self-study|feeling isolated when studying alone]
  hardest-skill:
    label: Hardest skill
    names: |
      hardest skill to master
      weakest skill in assessments
    of: in
    unit: choice
    says: |
      learners in {subject} struggle most with {value}
      assessors for {subject} [take off|deduct] the most marks for weakness in {value}
      the part of {subject} that people find hardest is {value}
      tutors for {subject} [name|single out] {value} as the biggest stumbling block
    asks: |
      What do learners in {subject} find hardest?
      Where do people lose the most marks in {subject}?
    options: |
      [reading financial statements|making sense of financial statements]
      [giving candid feedback|delivering frank feedback to a colleague]
      [negotiating|negotiation]
      [concise writing|writing concisely]
      [spreadsheet modelling|building spreadsheet models]
      [root cause analysis|tracing a problem to its root cause]
      [delegating|delegation]
      [assessing risk|risk assessment]
      [calming an angry customer|dealing with angry customers]
      [prioritising competing tasks|setting priorities among competing tasks]
  planned-change:
    label: Agreed improvement
    names: |
      agreed next improvement
      top planned change
    of: to
    unit: choice
    says: |
      the agreed next improvement to {subject} is {value}
      the steering group for {subject} has [settled on|chosen] {value} as its priority
      the plan for improving {subject} [centres|rests] on {value}
      of all the changes proposed for {subject}, the one with approval is {value}
    asks: |
      What change has been agreed for {subject}?
      How do we plan to improve {subject}?
    options: |
      [pairing each learner with a mentor|giving every participant a mentor]
      [splitting full days into half days|replacing whole-day workshops with half days]
      [adding an entry test|testing applicants before entry]
      [teaching in smaller groups|cutting the size of each group]
      [introducing job shadowing|adding a spell of job shadowing]
      [offering a refresher after completion|running a refresher for those who have finished]
      [bringing in guest speakers from customers|inviting customers in as guest speakers]
      [translating the materials|providing the materials in translation]
      [building a business simulation game|adding a simulation game]
      [producing audio lessons|recording lessons in audio form]
events:
  lost-progress:
    kind: incident
    title: |
      lost learner progress
      reset training records
    matter: |
      the loss of learner progress
      the training records that were reset
    news: |
      The learning platform [wiped|reset] the recorded progress of everyone taking {subject}.
      Learners in {subject} logged in to find their [finished|completed] modules marked as not started.
      Progress records for {subject} [vanished|disappeared] from the learning platform overnight.
    chat: |
      Everyone in {subject} is showing as not started, the platform has [lost|dropped] their progress
      [Oh no|Uh oh], the platform has forgotten all the progress for {subject}
    details: |
      The platform sent overdue notices to the learners and their managers [automatically|of its own accord].
      Uploaded assignments are stored separately and were [untouched|not affected].
      The old results [still existed|were still there], attached to a superseded version of the course that learners could not see.
      A few people [repeated|redid] a module before anyone could tell them not to.
      One tutor's habit of keeping a paper register proved [useful|its worth].
    reason: |
      An administrator [fixing|correcting] a typing error republished the course as a new version, which starts everybody from the beginning.
      A [small|minor] text correction was saved as a new version of the course, and the platform does not carry progress between versions unless told to.
    effect: |
      People were chased for work that they had already done, and certificates could not be [issued|printed].
      Certificates were held up, and conscientious learners were [annoyed|irritated] to be reported as overdue.
    steps: |
      [pause|suspend] the automatic reminders for {subject}
      ask the platform's support desk to [restore|recover] the learners' earlier results
      [check|verify] the restored records against the tutors' registers
      [limit|restrict] the right to publish new versions of a course to trained administrators
    asks: |
      Does anyone have to start again? >> No. Work that was done still counts.
      Were other courses hit? >> No, [just|only] this one.
      Was it a cyber attack? >> No. It was an ordinary edit to the course, saved in the wrong way.
    outcome: |
      All progress in {subject} has been restored and checked, and the overdue flags have been [cleared|removed].
      The records are back as they were, and only trained administrators can now publish a new version of a course.
    lessons: |
      Even a [trivial|tiny] edit to a live course should be tried on a copy first.
      Automatic reminders need an off switch that the whole team knows how to [find|use].
  double-booked-venue:
    kind: incident
    title: |
      double-booked workshop venue
      workshop without a room
    matter: |
      the double-booked workshop venue
      the workshop that was left without a room
    news: |
      A group from {subject} arrived for a workshop to find the room [let|given] to somebody else.
      A workshop in {subject} had to be [abandoned|called off] because the venue had no record of a firm booking.
      The hotel hosting a session of {subject} turned our learners away at reception.
    chat: |
      The whole group for {subject} is standing in a hotel lobby. There's a wedding fair in our room
      [Disaster|Nightmare], the venue for {subject} says we never confirmed. Tutor's there, learners are there, no room
    details: |
      The joining instructions had [gone out|been sent] on the strength of a provisional booking.
      The tutor ran an informal discussion in the coffee lounge, but the group exercises were [impossible|out of the question].
      The box of workbooks had been delivered and signed for by the venue the [day|afternoon] before.
      The venue's reminder had [been sent|gone] to a colleague who was on long leave.
      No other room of the right size was [free|available] anywhere nearby.
    reason: |
      The room had only been held, and the hold [lapsed|expired] when nobody returned the confirmation form.
      The venue released the room because its booking form was never signed and [sent back|returned].
    effect: |
      Learners lost a working day, and we still had to pay the [tutor|tutor's fee].
      The tutor's fee and everyone's time were [spent|used up] on a session that had to be held again.
    steps: |
      apologise to the group and their managers
      [find|fix] a new date with the tutor
      check that every other room booking for {subject} is confirmed in writing
      move venue correspondence to the team's shared mailbox
    asks: |
      Can people still claim their fares? >> Yes, in the usual way. The training budget [covers|bears] them.
      Does it count against anyone's attendance? >> No. The session is [recorded|logged] as cancelled by us.
      Can we claim anything from the venue? >> No. It [followed|kept to] its own terms, and the slip was ours.
    outcome: |
      The workshop has been held on a [new|later] date, and every remaining room for {subject} is confirmed in writing.
      The group has had its session, and venue bookings are now [tracked|managed] from the shared mailbox.
    lessons: |
      Joining instructions should [wait|be held back] until the venue has confirmed in writing.
      A call to the venue a few days ahead costs nothing and catches most [mistakes|mix-ups].
  real-data-in-case-study:
    kind: issue
    title: |
      recognisable case study
      real names in course material
    matter: |
      the recognisable case study
      the real names found in the course material
    news: |
      A learner in {subject} recognised a colleague in what was [meant|supposed] to be a fictional case study.
      A case study used in {subject} was [found|discovered] to describe a real dispute between members of staff.
      We [pulled|withdrew] an exercise from {subject} after real names were spotted in one of its exhibits.
    chat: |
      [Awkward one:|This is awkward,] the made-up case study in {subject} isn't made up, and someone's recognised the people in it
      We've pulled the team conflict exercise from {subject}, there are real names in a screenshot
    details: |
      People's names had been changed in the text but were still [legible|readable] in a screenshot of an email.
      The exercise had been taught to earlier groups without anyone [remarking on it|noticing].
      Both of the people [described|who feature] in the exercise still work for the company.
      A learner raised the matter [privately|quietly] with the tutor during a break.
      The file on the platform was [labelled|marked] as a draft and had never been reviewed.
    reason: |
      The author had adapted a real email exchange to save time and had not disguised it [thoroughly|properly].
      The exercise was built from [genuine|real] correspondence, and nobody checked that it had been made anonymous.
    effect: |
      Colleagues had a private [disagreement|dispute] discussed in class without their knowledge.
      Two employees [learned|found out] that an old quarrel of theirs had been used as teaching material.
    steps: |
      remove the exercise from the platform and [collect|gather in] the printed copies
      [say sorry|apologise] in person to the people described
      write a [wholly|completely] invented case study to replace the real one
      read the rest of the material for {subject} for anything similar
    asks: |
      Was any customer mentioned? >> No, the exchange was entirely internal.
      Do marks from that exercise still stand? >> It was a discussion piece and was never marked.
      What should people do with old handouts? >> Return them to the learning team or put them in confidential waste.
    outcome: |
      An invented case has replaced the old one, and the people concerned have accepted an apology.
      The exercise has been rewritten [from scratch|completely], and nothing else in {subject} was found to identify anyone.
    lessons: |
      Changing the names does not make a story anonymous to people who were there.
      Somebody other than the author should read every exercise, pictures included, before it is [taught|used].
  marking-audit:
    kind: audit
    title: |
      review of marking standards
      external check on assessors
    matter: |
      the review of marking standards
      the external check on our assessors
    news: |
      An outside moderator [began|started] a review of how assignments in {subject} are marked.
      A sample of marked work from {subject} was [sent|passed] to an independent moderator for a second opinion.
      The learning team [asked|engaged] an outside moderator to audit marking consistency in {subject}.
    chat: |
      External moderator is going through the marking for {subject}, starting with a sample of [assignments|marked work]
      [FYI|Heads up], an outside moderator is checking a sample of the marking on {subject}. It's about us, not the learners
    details: |
      The moderator received the scripts with names and original marks [removed|taken off].
      One assessor [was found|turned out] to be working from a superseded marking guide.
      Written feedback [ranged|varied] from a full page to a single tick.
      The assessors had never met as a group to mark the same piece of work.
      Notes from observed exercises were [harder to trace|less well kept] than those on written work.
    reason: |
      Results from {subject} had begun to be [quoted|cited] in promotion cases, so HR wanted to be sure that they were fair.
      Promotion panels were starting to [rely on|use] the results, which had never been independently checked.
    effect: |
      Recent results were treated as provisional during the review, and some learners had to wait for their certificates.
      Certificates for the latest group were [held back|delayed] while the moderator was at work.
    steps: |
      give the moderator the assessors' notes for the sampled work
      [issue|send] the current marking guide to every assessor
      [hold|run] a session at which all assessors mark the same script
      [set|lay down] a minimum standard for written feedback
    asks: |
      Could anyone lose a pass? >> No. Results already confirmed are not reopened.
      Who chose the sample? >> The moderator did, from a list of candidate numbers.
      Are assessors being graded? >> No, although each is [entitled|welcome] to see the comments on their own marking.
    outcome: |
      The moderator has judged the marking fair [overall|on the whole], and all assessors now work to the same guide.
      The review has closed with the results upheld, and assessors for {subject} [compare|check] their marking regularly.
    lessons: |
      Assessors drift apart unless they mark the same work together [from time to time|now and then].
      A marking guide should live in one place and [never|not] be sent round as an attachment.
  alumni-network:
    kind: launch
    title: |
      alumni network launch
      new network for past learners
    matter: |
      the launch of the alumni network
      the new network for past learners
    news: |
      Former participants in {subject} [launched|set up] an alumni network with the learning team's backing.
      An alumni network [opened|was started] for everyone who has completed {subject}.
      The learning team [announced|unveiled] a network to keep past learners from {subject} in touch with one another.
    chat: |
      There's now an alumni group for {subject}! First lunch is being [arranged|organised], all past intakes welcome
      New alumni network is starting for anyone who ever did {subject}, invites are [on their way|going out]
    details: |
      The network is run by volunteers and has [no budget beyond|nothing to spend except on] sandwiches.
      The network [grew out of|began as] a chat group that one intake had kept going on its own.
      Lists of the earliest intakes had to be [rebuilt|pieced together] from old certificates.
      At each meeting one member brings a live problem for the others to [pick apart|work on].
      The calendar of meetings went out in draft so that members could [vote on|choose] the times.
    reason: |
      Past learners said that the contacts they had made in other departments [faded|withered] once the course was over.
      People valued the colleagues they had met through {subject} and had no easy way to [stay|keep] in touch.
    effect: |
      People from different intakes met for the first time, and a few volunteers took on the [organising|running of it].
      Former learners gained contacts beyond their own intake, at the price of some lunch hours for the organisers.
    steps: |
      [compile|draw up] a list of everyone who has completed {subject}
      [open|set up] a chat channel and invite the members
      [book|arrange] a room and a video link for the first meeting
      mention the network in the letter that goes out with each certificate
    asks: |
      Is membership compulsory? >> No. People come when it is useful to them.
      Can current learners join? >> Not until they finish, though they are welcome at open meetings.
      Can people who have left the company take part? >> No, because members discuss [live|current] internal business.
    outcome: |
      The network meets [regularly|on a regular basis], and everyone who finishes {subject} is invited to join.
      The alumni group is up and running under its own volunteers, with new members invited as they finish.
    lessons: |
      A group that learners start for themselves needs a room and very little else from us.
      Lists of past participants are worth keeping [properly|in good order] from the first intake.
  licence-renewal:
    kind: renewal
    title: |
      questionnaire licence renewal
      renewal of licensed course material
    matter: |
      the renewal of the questionnaire licence
      the licence for the working styles questionnaire
    news: |
      The licence for the working styles questionnaire used in {subject} [came up|fell due] for renewal.
      The publisher of a questionnaire that we use in {subject} [sent|issued] its renewal notice.
      We [began|started] renewing our right to use a published self-assessment questionnaire in {subject}.
    chat: |
      Licence for the working styles questionnaire in {subject} is nearly up, and the publisher has a new edition out
      Renewal notice is in for the working styles questionnaire in {subject}, I'll [pick it up|deal with it]
    details: |
      The publisher has withdrawn the edition on which our slides were based.
      Only facilitators who hold the publisher's certificate may [talk|take] learners through their results.
      The old licence covered printed booklets and [made no mention of|said nothing about] online use.
      Unused booklets from earlier orders [turned up|were found] in a store cupboard.
      The renewal quote was based on the publisher's own estimate of our usage.
    reason: |
      The publisher grants its licence for a [fixed|set] term and does not extend it automatically.
      Our permission to use the questionnaire is time-limited and has to be [applied for|requested] afresh.
    effect: |
      Tutors had to [swap|change] the order of two modules while the paperwork went through.
      The session built on the questionnaire was moved later in the [timetable|schedule] to allow for the renewal.
    steps: |
      [count|work out] how many questionnaires {subject} really uses
      ask the publisher to add online use to the licence
      sign the renewal and [file|store] it with the course records
      [update|revise] the slides to match the current edition
    asks: |
      Are people's earlier results still valid? >> Yes. The new edition changes the wording, not the model.
      Could we just photocopy the booklets we have? >> No. Copying has never been allowed under the licence.
      Can managers use it with their own teams? >> No, the licence [covers|applies to] this course only.
    outcome: |
      The licence has been renewed with online use included, and the slides [follow|match] the current edition.
      {Subject} is licensed to use the questionnaire for a further term, on screen as well as on paper.
    lessons: |
      Every course should have a list of the third-party material in it and when each permission ends.
      We should count our own usage before [accepting|agreeing to] a publisher's figure.
  admin-handover:
    kind: reorganisation
    title: |
      handover of course administration
      move to the central learning desk
    matter: |
      the handover of course administration
      the move of bookings to the central learning desk
    news: |
      HR announced that the administration of {subject} would [move|pass] to the central learning desk.
      Bookings and records for {subject} [began|started] moving from its own coordinator to the central learning desk.
      {Subject} was told to hand its day-to-day administration to the desk that serves our other courses.
    chat: |
      Admin for {subject} is moving to the central learning desk, with one shared inbox for [everything|all bookings]
      [Change of plan|Small reshuffle] for {subject}: same tutors, but the learning desk is taking over bookings
    details: |
      The tutors and the content were not part of the change.
      Much of what the course coordinator knew, from dietary needs to parking, had never been [written down|recorded].
      The master list of learners was a colour-coded spreadsheet with no key.
      A rumour that the move was a first step towards outsourcing had no [basis|foundation].
      The course coordinator had asked for the change in order to [spend more time on|concentrate on] course design.
    reason: |
      All the arrangements for {subject} [depended|relied] on one person, and queries went unanswered whenever that person was away.
      With a single coordinator there was no cover, [whereas|while] the central desk is staffed every working day.
    effect: |
      Learners had a new address to write to, and for a [while|time] some received messages from the old one as well.
      Some people got duplicate invitations during the changeover and were unsure whom to [ask|contact].
    steps: |
      write down the routine for running an intake of {subject}
      [load|import] the learner list into the learning platform
      have the desk [shadow|work alongside] the course coordinator for one workshop
      redirect the old mailbox and tell the learners
    asks: |
      Do existing bookings stand? >> Yes. Nobody needs to book again.
      Is anyone losing a job? >> No. The coordinator stays in the learning team.
      Who answers questions about assignments? >> The tutors, as before. The desk [handles|deals with] dates, rooms and records.
    outcome: |
      The central desk now [runs|handles] all bookings for {subject}, and the old spreadsheet of learners has been archived.
      The handover is [complete|finished], with one inbox for learners and the records for {subject} held on the platform.
    lessons: |
      A course should have its routine written down long before anyone needs to hand it over.
      Old calendar invitations should be cancelled before new ones are [sent|issued].
profile: |
  {Subject} [mixes|combines] classroom workshops with online modules and a piece of assessed work.
  {Subject} began as a pilot in one department and [spread|grew] by word of mouth.
  Each intake of {subject} is [deliberately|purposely] drawn from several departments.
  Some sessions in {subject} are [taught|led] by our own managers alongside outside tutors.
  {Subject} [ends|closes] with learners presenting their work to a small panel.
  Intakes of {subject} overlap, so there is always a group starting or finishing.
  The workbook for {subject} is [revised|updated] between intakes, and superseded editions are taken off the platform.
  Dates for {subject} are published as provisional until the tutors have confirmed them.
  {Subject} has a small steering group that includes a recent participant.
  The exercises in {subject} are set in a fictional firm that, like us, sells {goods}.
context: |
  Most learning happens on the job, and courses are there to give it a [start|push] in the right direction.
  Training needs are [gathered|collected] from appraisals and from each department's plan for the year.
  We build a course ourselves when the subject is [particular|specific] to us and buy it in when it is not.
  Feedback forms tell us whether people enjoyed a session, which is not the same as whether they learned from it.
  The [largest|biggest] cost of any course is the working time of the people in the room.
  The learning platform [holds|keeps] the official record of who has completed what.
  Departments give us a forecast of the places they want, and the calendar is [built|planned] around it.
  A request for training sometimes [turns out|proves] to be a problem with a process or a tool.
  Line managers are asked to talk to their people before and after a course about how it will be used.
  Mixed groups take longer to warm up, but people leave knowing whom to [ring|call] in other departments.
  New modules are tried on a small group in draft form before they [enter|join] the calendar.
  Any figure for the return on training is an estimate, since so much else [affects|influences] performance.
  Compulsory compliance training is [tracked|reported] separately from development programmes.
  Colleagues who teach do so on top of their own jobs, so we try not to [call on|lean on] the same few each time.
  We follow up with managers some months after a course, when the first enthusiasm has [worn off|faded].
  An empty seat costs as much as a full one, because tutors and rooms are paid for by the day.
rules: |
  Applications need the line manager's approval before a place is [offered|allocated].
  Time spent at workshops [counts|is treated] as working time.
  Learners who cannot attend must [tell|notify] the learning team so that the seat can be offered to someone else.
  Assessed work must be the learner's own, and any help from people or software must be [declared|acknowledged].
  Nobody may assess a person who reports to them.
  Marks are provisional until the learning team has [confirmed|recorded] them.
  External courses are [booked|arranged] through the learning team and must not be put on expenses.
  What colleagues say about their own work during a session stays in the room.
  Sessions may be recorded only if everyone present [agrees|consents].
  Part-time and fixed-term staff have the same access to training as anyone else.
  Licensed material must not be copied or shared outside the course it was bought for.
  Tutors [take|complete] a register at every session and return it the same day.
  Withdrawn course material must be [deleted|removed] from shared drives as well as from the platform.
  Adjustments for a disability are [arranged|made] on request, and the learner need not tell the group.
procedures:
  apply for a place on a programme: |
    Read the outline on the learning platform and check that you can make all the dates.
    [Talk|Speak] to your manager about what you want to be able to do afterwards.
    [Fill in|Complete] the application, including any access needs.
    Ask your manager to approve it and add the cost centre.
    Treat the place as provisional until the joining instructions arrive.
    Put every session in your calendar and [arrange|line up] cover for your work.
  set up a training workshop: |
    [Agree|Fix] the date with the tutor, avoiding public and school holidays.
    Book a room with step-free access and space for group work.
    Create the session on the platform and open it for bookings.
    Send joining instructions with any [preparatory reading|reading to be done beforehand].
    [Test|Check] the screen and the video link before people arrive.
    [Upload|Enter] the register and send out the feedback form when the session ends.
  appeal against an assessment result: |
    Read the assessor's comments alongside the marking guide.
    Ask the assessor for an informal [conversation|chat] first.
    If you still disagree, write to the learning team saying which criteria you believe you met.
    Attach the work exactly as it was submitted, without [later edits|improvements].
    Wait for a second assessor to mark it without seeing the first result.
    Check that the platform shows the confirmed or corrected mark.
faq: |
  Can I send a colleague in my place? >> For a stand-alone session, yes, if you tell us first. Places on a full programme [cannot be swapped|are personal].
  Will my manager see my marks? >> Your manager [sees|can see] whether you have completed each module. The marks and comments are yours to share or not.
  What happens if someone fails an assessment? >> They get written feedback and [another attempt|a resit]. It does not go on their personnel file.
  Can I pause and come back later? >> Yes. Ask the learning team to defer you, and your completed modules will [carry over|still count].
  Will a tutor read my assignment before I submit it? >> Tutors will comment on one draft, provided that it reaches them [in good time|early enough].
  Does finishing a programme lead to promotion? >> Not by itself, although it is good evidence to bring to an application.
  Can I claim travel to a workshop? >> Yes, under the normal expenses policy, if it is away from your usual place of work.
  I did something similar at my last employer, so can I skip a module? >> Possibly. Send us the syllabus and your certificate, and the tutor will [decide|take a view].
risks: |
  A course [depends|relies] on a single tutor >> Keep full teaching notes and have a second person co-teach
  Material falls behind changes in our own processes >> Give [every|each] module an owner and a review date
  Places go to the keenest rather than to those who need them >> Compare nominations with appraisal records and ask about the gaps
  Demand falls short of the departments' forecast >> Agree cancellation terms with tutors and venues before [committing|booking]
  Quiz answers are passed from one intake to the next >> [Draw|Pick] questions at random from a larger bank
  Online modules do not work with screen readers >> [Test|Check] each module for accessibility before release
  People are trained for roles that are not there afterwards >> [Size|Check] each intake against the workforce plan
  Tutors teach from superseded slides >> Keep one master copy on the platform and date every page
terms: |
  Cohort >> A group of learners who start together and follow the same timetable.
  Blended learning >> A mix of taught sessions and online study.
  Moderation >> A second look at marked work to check that assessors apply the same standard.
  Training needs analysis >> A comparison of the skills a team has with those its work [requires|calls for].
  Learning transfer >> The use at work of something learned on a course.
  Action learning set >> A small group that meets to work through its members' real problems.
  Deferral >> An agreed move to a later intake, keeping credit for work already done.
  Storyboard >> A screen-by-screen draft of an online module, approved before it is built.
requests: |
  Module finished but still showing as incomplete >> Completion [entered|recorded] by hand after checking the activity log
  Name misspelt on certificate >> Corrected certificate [issued|sent]
  Need to move to a later intake >> Deferral agreed and completed modules carried over
  Course video will not play >> Worked after switching to the supported browser
  Assignment too large to upload >> Accepted by shared link and passed to the assessor
  Workbook needed in large print >> Printed and sent ahead of the session
  Extension wanted on coursework deadline >> New date agreed with the tutor
  Draft submitted instead of final assignment >> Submission reopened and the right file uploaded
  Training history needed for an appraisal >> Transcript [exported|downloaded] and sent to the employee
  Place charged to the wrong cost centre >> Recharge moved by journal
  Marked absent from a session I attended >> Register checked with the tutor and [amended|put right]
  Joining instructions never arrived >> Found in junk mail and [resent|sent again] for good measure
  Still getting reminders after leaving the course >> Status set to withdrawn and reminders stopped
  Would like to volunteer as an internal tutor >> Booked to observe a session and meet the course lead
press: |
  Training budgets are still among the first to be cut and the last to be restored.
  Employers that cannot hire the skills they want are [rediscovering|relearning] how to teach them.
  Vast online course libraries are easy to buy, but most of their titles are never opened.
  The classroom has made a modest comeback, [largely|mainly] because staff want to meet one another.
  Estimates of how much training is forgotten within a month are widely quoted and [poorly|thinly] sourced.
  Finance directors are [asking for|demanding] evidence of changed behaviour rather than hours of attendance.
  Many first-line managers are promoted for technical skill and receive no preparation for leading people.
  Providers forecast that short courses will go on taking share from long qualifications.
  Smaller firms in {trade} have [begun|started] to share training that none could afford alone.
  Digital badges have multiplied faster than employers' willingness to recognise them.
