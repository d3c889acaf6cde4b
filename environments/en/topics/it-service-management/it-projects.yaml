id: it-projects
domain: it-service-management
about: project
names: |
  IT projects
  project delivery
  IT portfolio management
measures:
  project-spend:
    label: Project spend
    names: |
      spend
      delivery spend
    of: "on"
    unit: money
    time: flow
    range: [22000, 78000]
    says: |
      we spent {value} on {subject} {when}
      {subject} [used|drew] {value} of its funding {when}
      costs [booked|charged] to {subject} [came to|totalled] {value} {when}
      {when}, work on {subject} cost {company} {value}
    asks: |
      How much did we spend on {subject} {when}?
      What costs were [booked|charged] to {subject} {when}?
    scopes: |
      on testing alone
      counting only analysis and design work
  late-tasks:
    label: Tasks finished late
    names: |
      share of tasks finished late
      task slippage rate
    of: "on"
    unit: percent
    time: rate
    range: [6, 48]
    decimals: 1
    better: lower
    says: |
      {value} of the tasks on {subject} [finished|were completed] behind schedule {when}
      {subject} missed the planned date on {value} of its [tasks|work items] {when}
      {when}, {value} of the work items in the plan for {subject} [ran late|overran their dates]
      the team on {subject} delivered {value} of its tasks [late|after they were due] {when}
    asks: |
      What share of tasks on {subject} [ran|finished] late {when}?
      How much of the planned work on {subject} missed its date {when}?
    scopes: |
      on the critical path alone
      counting only the reporting workstream
  open-defects:
    label: Open defects
    names: |
      number of open defects
      defect backlog
    of: "on"
    unit: count
    time: level
    range: [14, 240]
    better: lower
    says: |
      {subject} had {value} [open|unresolved] defects {when}
      {when}, the defect log for {subject} [held|showed] {value} open entries
      {value} [bugs|defects] were waiting to be fixed on {subject} {when}
      testers on {subject} were [tracking|carrying] {value} unfixed defects {when}
    asks: |
      How many defects were open on {subject} {when}?
      How [big|large] was the defect backlog on {subject} {when}?
    scopes: |
      counting only those rated serious
      in the user screens alone
  scope-requests:
    label: Scope change requests
    names: |
      number of scope change requests
      scope change request count
    of: "on"
    unit: count
    time: flow
    range: [2, 62]
    better: lower
    says: |
      {subject} [received|logged] {value} scope change requests {when}
      the business [put in|submitted] {value} requests to alter the scope of {subject} {when}
      {when}, {value} changes to the requirements of {subject} were [proposed|requested]
      the project office [recorded|registered] {value} scope change requests against {subject} {when}
    asks: |
      How many scope changes were requested on {subject} {when}?
      How often did the business ask to alter the scope of {subject} {when}?
    scopes: |
      from the finance department alone
      counting only those marked urgent
  contractor-share:
    label: Contractor share of effort
    names: |
      contractor share of effort
      proportion of hours worked by contractors
    of: "on"
    unit: percent
    time: rate
    range: [8, 68]
    decimals: 1
    says: |
      contractors [worked|put in] {value} of the hours on {subject} {when}
      {subject} [relied|depended] on contractors for {value} of its effort {when}
      {when}, {value} of the time [booked|charged] to {subject} came from contract staff
      contract staff [made up|accounted for] {value} of the effort on {subject} {when}
    asks: |
      How much of the work on {subject} was done by contractors {when}?
      What share of the hours on {subject} came from contract staff {when}?
    scopes: |
      in the build team alone
      counting only testing work
  test-failures:
    label: Test failure rate
    names: |
      test failure rate
      share of test cases failing
    of: "on"
    unit: percent
    time: rate
    range: [3, 34]
    decimals: 1
    better: lower
    says: |
      {value} of the test cases run for {subject} failed {when}
      {subject} failed {value} of its [tests|test cases] {when}
      {when}, testers on {subject} [marked|recorded] {value} of their scripts as failed
      test runs on {subject} [showed|produced] a failure rate of {value} {when}
    asks: |
      What share of tests failed on {subject} {when}?
      How often did test cases for {subject} fail {when}?
    scopes: |
      in the automated suite alone
      counting only end-to-end scenarios
  readiness:
    label: Business readiness
    names: |
      business readiness score
      user readiness rating
    unit: score
    time: rate
    range: [2.6, 9.1]
    decimals: 1
    better: higher
    says: |
      {subject} scored {value} for business readiness {when}
      future users [rated|put] their readiness for {subject} at {value} {when}
      {when}, the readiness survey for {subject} [returned|gave] an average of {value}
      the departments affected by {subject} gave themselves a readiness [mark|score] of {value} {when}
    asks: |
      How ready did the business feel for {subject} {when}?
      What did {subject} score in the readiness survey {when}?
    scopes: |
      among team leaders alone
      counting only staff outside head office
  decision-time:
    label: Time to a decision
    names: |
      average wait for a steering decision
      steering group turnaround time
    of: "on"
    unit: days
    time: rate
    range: [3, 27]
    decimals: 1
    better: lower
    says: |
      the steering group for {subject} took an average of {value} to [reach|make] a decision {when}
      questions [escalated|referred upwards] from {subject} waited {value} on average for a ruling {when}
      {when}, the [mean|average] wait for a steering decision on {subject} was {value}
      getting an answer from the steering group of {subject} took {value} on average {when}
    asks: |
      How long did steering decisions on {subject} take {when}?
      How long did {subject} wait for rulings from its steering group {when}?
    scopes: |
      for funding questions alone
      counting only matters settled between meetings
  open-risks:
    label: Open risks
    names: |
      number of open risks
      live risk count
    of: "on"
    unit: count
    time: level
    range: [6, 72]
    better: lower
    says: |
      the risk register for {subject} [held|listed] {value} open risks {when}
      {subject} was [carrying|tracking] {value} [live|open] risks {when}
      {when}, {value} risks to {subject} [remained|were still] open
      the project office counted {value} [unresolved|outstanding] risks on {subject} {when}
    asks: |
      How many risks were open on {subject} {when}?
      How many live entries did the risk register for {subject} hold {when}?
    scopes: |
      counting only those rated red
      for technical risks alone
  approved-budget:
    label: Approved budget
    names: |
      approved lifetime budget
      total authorised funding
    unit: money
    range: [1800000, 5400000]
    says: |
      {subject} has an approved budget of {value} from start to finish
      the investment committee has [authorised|approved] {value} in all for {subject}
      total funding for {subject} is [set|fixed] at {value}
      {subject} may spend up to {value} over its [whole life|lifetime]
    asks: |
      What is the total approved budget for {subject}?
      How much is {subject} [allowed|authorised] to spend in all?
  annual-benefit:
    label: Expected annual benefit
    names: |
      expected annual benefit
      planned yearly saving
    of: from
    unit: money
    range: [420000, 1900000]
    says: |
      the business case for {subject} [promises|counts on] savings of {value} a year
      once in use, {subject} is [expected|meant] to save {value} [a year|annually]
      we [value|put] the yearly benefit of {subject} at {value}
      {subject} is justified by an annual saving of {value}
    asks: |
      How much is {subject} expected to save each year?
      What annual benefit does the business case for {subject} [claim|promise]?
  go-live:
    label: Go-live date
    names: |
      planned go-live date
      target launch date
    unit: date
    range: [45, 420]
    says: |
      {subject} is [due|scheduled] to go live on {value}
      the plan for {subject} [puts|has] go-live on {value}
      the team on {subject} is working towards going live on {value}
      live use of what {subject} is building [starts|begins] on {value}
    asks: |
      When is {subject} due to go live?
      What go-live date is {subject} [working to|aiming for]?
  sponsor:
    label: Sponsor
    names: |
      sponsor
      business sponsor
    of: of
    unit: person
    says: |
      {value} [sponsors|is the sponsor of] {subject}
      {subject} is sponsored by {value}
      as sponsor, {value} [answers|is accountable] for the results of {subject}
      the charter for {subject} [names|gives] {value} as sponsor
    asks: |
      Who sponsors {subject}?
      Who is accountable, as sponsor, for {subject}?
  delay-cause:
    label: Main cause of slippage
    names: |
      main cause of slippage
      biggest source of delay
    of: "on"
    unit: choice
    says: |
      when work on {subject} slips, the usual [reason|cause] is {value}
      most of the lost time on {subject} [comes down to|is explained by] {value}
      the project office [attributes|traces] late work on {subject} [mainly|chiefly] to {value}
      nothing holds {subject} up as much as {value}
    asks: |
      Why does work on {subject} slip?
      What is the main thing holding {subject} up?
    options: |
      [dirty data in the old system|the poor quality of the legacy data]
      [a shortage of test environments|queuing for a free test environment]
      [business experts being called back to their day jobs|day jobs pulling the business experts away]
      [undocumented interfaces|interfaces that nobody documented]
      [turnover among the developers|developers leaving the team]
      [late hardware deliveries|hardware arriving late]
      [vaguely written requirements|vagueness in the requirements]
      [slow purchase order approvals|waiting for purchase orders to be approved]
      [engineers being diverted to live incidents|live incidents taking engineers away]
      [unfamiliarity with the chosen technology|the team's inexperience with the technology]
  rollout:
    label: Rollout approach
    names: |
      chosen rollout approach
      agreed route to go-live
    unit: choice
    says: |
      {subject} will be brought into use by means of {value}
      for the rollout of {subject}, the steering group has [chosen|settled on] {value}
      the cutover plan for {subject} is [based on|built around] {value}
      the [agreed|approved] route into live use for {subject} is {value}
    asks: |
      How will {subject} be rolled out?
      Which approach to going live has been [chosen|agreed] for {subject}?
    options: |
      [a single weekend switch for everyone|one switch for all users over a weekend]
      [an office-by-office rollout|a rollout to one office at a time]
      [a parallel run of old and new|a spell of running old and new in parallel]
      [a module-by-module release|a release of one module after another]
      [a voluntary opt-in period|a period in which volunteers opt in]
      [a pilot in the smallest department|a trial confined to the smallest department]
      [a cut-off that sends only fresh records to the new system|a split in which only fresh records use the new system]
      [a gradual ramp of randomly chosen users|a random selection of users that widens gradually]
      [a managers-first sequence|a sequence that starts with managers]
      [a read-only opening phase|an initial phase of read-only access]
  first-cut:
    label: First item to drop
    names: |
      first descoping candidate
      most expendable scope item
    of: in
    unit: choice
    says: |
      if {subject} has to shed scope, the first thing to go will be {value}
      the steering group for {subject} [regards|treats] {value} as the most expendable part of the scope
      should time or money run short, {subject} will [drop|give up] {value} before anything else
      the lowest priority in the scope of {subject} is {value}
    asks: |
      What would {subject} [drop|cut] first if it had to?
      Which part of the scope of {subject} is the most expendable?
    options: |
      [the mobile app|the app for mobile phones]
      [the management dashboards|the set of dashboards for management]
      [the migration of archived history|the transfer of historical archives]
      [foreign-language support|translation into other languages]
      [offline working|the ability to work offline]
      [electronic signing|the electronic signature feature]
      [calendar synchronisation|the link to staff calendars]
      [the built-in help assistant|the on-screen help assistant]
      [automatic document scanning|the automated scanning of documents]
      [personalised home pages|the option to personalise the home page]
events:
  deleted-board:
    kind: incident
    title: |
      deleted planning board
      loss of the team workspace
    matter: |
      the deleted planning board
      the loss of the team workspace
    news: |
      The online planning board for {subject} was deleted during a [tidy-up|clear-out] of old workspaces.
      The team on {subject} [arrived|logged in] to find that its planning workspace had gone.
      An administrator [removed|deleted] the workspace in which {subject} keeps its cards and meeting notes, believing it unused.
    chat: |
      The planning board for {subject} has been deleted by mistake, all I get is [page not found|an error page]
      Nobody panic, but the whole planning workspace for {subject} [has been deleted|got deleted] in a clear-out
    details: |
      Source code and signed documents are kept elsewhere and were never [at risk|in danger].
      The deletion warning went to the person who created the workspace, who had [moved to another role|changed jobs].
      The planning tool's recycle bin kept the task cards but not the [pictures|images] attached to them.
      One analyst had a recent export, [made|taken] for reading on a train.
      An unconfirmed story that the project had been cancelled [spread|went round] within the hour.
    reason: |
      The workspace still had the word draft in its name, so it was [taken|mistaken] for an abandoned trial.
      A clear-out picked old workspaces by name, and this one had never been renamed from its [original|first] draft title.
    effect: |
      The team ran its daily meeting from sticky notes and [memory|recollection].
      People could not see who was working on what, and had to [ask around|ask each other].
    steps: |
      [halt|stop] the clear-out of old workspaces before anything else is removed
      restore the task cards for {subject} from the recycle bin
      use people's own copies to [reattach|put back] the images lost from the task cards
      rename the workspace and give it two current owners
    asks: |
      Does this mean the project is being stopped? >> No. It was a housekeeping [mistake|error] and nothing more.
      Were other projects hit? >> No, the other deleted workspaces [really were|were indeed] abandoned.
      Was any code lost? >> None. The code has never been [stored|kept] in that tool.
    outcome: |
      The planning board is back under a proper name, with two owners and a weekly export.
      The workspace has been [restored|recovered] and renamed, and it is now exported every week.
    lessons: |
      A workspace should be [archived|locked] for a while before anyone deletes it.
      Last activity is a better [test|sign] of whether something is in use than its name.
  stray-invitations:
    kind: incident
    title: |
      welcome message sent in error
      stray test mailing
    matter: |
      the welcome message that was sent in error
      the stray test mailing
    news: |
      A trial run for {subject} sent real staff a message [saying|announcing] that their new accounts were ready.
      Colleagues across the company [received|got] a welcome email from {subject} that was meant for testers alone.
      A test mailing from {subject} [escaped|went out] to the full staff list.
    chat: |
      A welcome email has gone to all staff saying {subject} is live. [It isn't|Not true], that was a test
      The welcome email from {subject} was only a test, and it [got out|went] to everybody
    details: |
      The message was an early draft and still [had|contained] placeholder text in its last paragraph.
      The link in the message led to a page that [only the project team can open|is closed to anyone outside the team].
      Nobody outside the company [received|was sent] a copy.
      An attempt to recall the email [drew|attracted] more attention than the email itself.
      Several people replied to ask [whether|if] they had missed their training.
    reason: |
      A tester [picked|chose] the all-staff list in place of a test list with almost the same name.
      The test list and the real staff list sat next to each other with [near-identical|very similar] names, and the wrong one was selected.
    effect: |
      Some staff believed that they had to [stop using|give up] their current tools at once.
      Managers spent a morning [reassuring|telling] their teams that nothing had changed yet.
    steps: |
      send a short correction from the sponsor of {subject}
      give the service desk a few lines to use with callers
      [block|stop] mail from the test system to any address outside the team
      rename the test mailing list so that it cannot be [confused with|mistaken for] the real one
    asks: |
      I clicked the link in the email. Does that matter? >> Not at all. It [does|changes] nothing.
      Should I stop using the current system? >> No, carry on as [usual|normal]. The email had no [bearing on|connection with] the plan.
      Do I have an account now? >> No. The message was sent without any accounts being [created|set up].
    outcome: |
      The message has been withdrawn, and the test system can write [only to|to nobody but] the project team.
      Staff have had a correction, and test mail can no longer [leave|get beyond] the team.
    lessons: |
      A test system should be unable to reach real people, [however careful the tester is|whoever is at the keyboard].
      One plain correction works better than [a recall|trying to recall a message].
  miscoded-time:
    kind: issue
    title: |
      hours on the wrong activity codes
      timesheet coding muddle
    matter: |
      the miscoded hours
      the timesheet coding muddle
    news: |
      Finance [found|noticed] that people on {subject} had been booking all their time to one activity code.
      Timesheets for {subject} turned out to [show|record] workshops, coding and meetings alike as design.
      A routine check [showed|revealed] that the hours on {subject} had not been split by type of work.
    chat: |
      Timesheets say everyone on {subject} has been doing nothing but design. [They need recoding|We have to recode them], sorry
      Finance have [noticed|spotted] that all the time on {subject} is on one activity code, so the timesheets need recoding
    details: |
      The hours themselves were accurate and had been charged to the [right|correct] project.
      Approvers saw only weekly totals, so the pattern was [hidden from|invisible to] them.
      Most people had been copying the previous week's timesheet [forward|without looking at it].
      Calendars and the planning board [gave|offered] a fair record of what each person had really done.
      The guidance note on activity codes had never [got|progressed] beyond a draft.
    reason: |
      The timesheet tool [filled in|preselected] the first code on the list and did not ask anyone to confirm it.
      Design was the default activity in the timesheet tool, and [hardly anyone|almost nobody] changed it.
    effect: |
      Finance could not tell which work [counted|qualified] as building an asset, so the split was left provisional.
      The accountants had to [hold back|postpone] their decision on which hours could be capitalised.
    steps: |
      remove the default activity from the timesheet for {subject}
      ask each person to [reallocate|recode] past hours using their calendar
      send the corrected split to the project accountant
      [issue|publish] a one-page guide to the activity codes
    asks: |
      Does this affect anybody's pay? >> No. Pay [does not depend on|has nothing to do with] the activity code.
      Does it alter what the project has cost? >> No, the total is the same. Only the [breakdown|split] is in question.
      How exact does the recoding have to be? >> An honest estimate to the nearest half day is [enough|fine].
    outcome: |
      Past hours have been recoded and finance has [accepted|agreed] the new split.
      Finance has a breakdown it can use, and the timesheet now makes people [choose|pick] an activity.
    lessons: |
      Whatever a form offers by default is what most people will [submit|send in].
      People code their time more carefully once they know what the codes are [for|used for].
  health-check:
    kind: audit
    title: |
      independent health check
      project assurance review
    matter: |
      the independent health check
      the assurance review
    news: |
      An independent health check of {subject} [began|got under way], led by a manager from another department.
      The project office [called in|appointed] reviewers to look at how {subject} keeps its records.
      {Subject} was [put forward|selected] for an assurance review of its controls and paperwork.
    chat: |
      Health check on {subject} is starting, and the reviewers will be [interviewing|talking to] the team
      {Subject} is getting an assurance review. The reviewers want interviews and the [whole|full] document trail
    details: |
      Interviews were held one to one, and nobody is quoted by name in the [notes|write-up].
      The reviewers found two versions of the design document, each [marked|labelled] final.
      Several approvals [existed|survived] only as messages in a chat channel.
      The team's habit of showing working software to users was [singled out for praise|commended].
      The project manager was [allowed|invited] to correct facts in the reviewers' draft report but not its conclusions.
    reason: |
      Every large project is reviewed at intervals by somebody with no stake in it, and the turn of {subject} had come.
      The review was a routine one, [required|called for] by the project office for all work of this size.
    effect: |
      The project manager lost [several days|the best part of a week] to interviews and requests for papers.
      Team members had to fit interviews and document [hunts|searches] around their usual work.
    steps: |
      give the reviewers access to the files of {subject}
      [settle|establish] which design document is current and mark the other superseded
      copy the approvals given in chat into the decision log
      [present|take] the reviewers' findings and the team's response to the steering group
    asks: |
      Is the project in trouble? >> The review is no sign of that either way. All large projects [get|have] one.
      Will my manager hear what I tell the reviewers? >> No. Points are reported as themes, [without names|with no names attached].
      Can the reviewers stop the project? >> No. They recommend, and the steering group [decides|makes the decisions].
    outcome: |
      The review is closed, with one current design document and every approval [on file|in the log].
      The steering group has [accepted|received] the report and the gaps in the records have been filled.
    lessons: |
      An approval should be logged on the day it is given, [wherever|however] it was given.
      A file name [is no guide to|cannot be trusted to show] which version of a document is current.
  champions:
    kind: launch
    title: |
      new champions network
      launch of departmental champions
    matter: |
      the new champions network
      the launch of the champions network
    news: |
      {Subject} [launched|set up] a network of champions, with a volunteer in each department it affects.
      Departments were [invited|asked] to name a local champion for {subject}.
      The team on {subject} [began|started] recruiting volunteers to act as its voice among their colleagues.
    chat: |
      We're looking for champions for {subject}, one per department. [Biscuits provided|There will be biscuits]
      Champions network for {subject} [is kicking off|is starting], one volunteer per department. Sceptics especially welcome
    details: |
      Champions see new screens before anyone else and [report back|pass on] what their colleagues think.
      Being a champion [needs|calls for] no technical knowledge, only a good grasp of how the department works.
      Line managers were asked to agree each volunteer's time commitment [in writing|by email].
      The first volunteers came [mostly|largely] from head office.
      A shared channel lets champions [check|test] a rumour with the project team before it spreads.
    reason: |
      Staff said that they would rather hear about {subject} from a colleague than from a newsletter.
      A survey of communications showed that people [trust|believe] someone at the next desk more than a project bulletin.
    effect: |
      Volunteers gave up a little of each week to briefings and [demonstrations|demos].
      Team leaders had to [arrange|find] cover while their champions attended briefings.
    steps: |
      write a short description of what a champion does
      [find|recruit] volunteers in the departments that have none
      hold a first briefing with a [demonstration|walk-through] of {subject}
      [publish|post] the list of champions on the wiki
    asks: |
      Is there extra pay for it? >> No, but it is done in working hours and [counts|is recognised] at appraisal.
      Do champions train everybody else? >> No. They answer [everyday|simple] questions, and proper training is arranged separately.
      Can a department have two? >> [Certainly|Of course], especially where people work in different places.
    outcome: |
      Every affected department has a champion, and the group meets [regularly|on a regular schedule].
      The network is [complete|fully staffed] and its members are listed on the wiki.
    lessons: |
      A respected sceptic makes a [better|more convincing] champion than an enthusiast.
      Volunteers [drift away|drop out] unless their managers have agreed the time.
  mixed-teams:
    kind: reorganisation
    title: |
      regrouping into mixed teams
      new workstream structure
    matter: |
      the regrouping into mixed teams
      the new workstream structure
    news: |
      {Subject} announced that its analysts, developers and testers would be regrouped into mixed teams.
      The people on {subject} were told that they would be [organised|grouped] by business process instead of by trade.
      A new structure was [set out|presented] for {subject}, with each team taking one business process from analysis to test.
    chat: |
      New team layout for {subject} is out, with analysts, developers and testers [mixed together|in the same groups]
      {Subject} is going to mixed teams. Same people, different [desks|tables]
    details: |
      Line management and contracts of employment are [unaffected|not changing].
      The architect stays outside the teams and [advises|works with] all of them.
      A provisional list of who goes in which team was [amended|revised] after people were asked for their preferences.
      Testers [asked|pressed] to keep a weekly meeting of their own.
      The planning board had been laid out by trade, with a column for each.
    reason: |
      Departments wanted one group to talk to about their process, rather than [explaining|describing] it to each trade in turn.
      The aim was to give each department a single team that knows its process [thoroughly|from end to end].
    effect: |
      Most people on {subject} [changed|moved] desks and got a new daily meeting.
      Team members had to hand over half-finished work and [get used to|settle in with] new neighbours.
    steps: |
      confirm who [belongs to|sits in] each team
      [share out|divide] the work in progress among the new teams
      rearrange the planning board for {subject} by business process
      tell each department which team is now its contact
    asks: |
      Is anybody leaving the project because of this? >> No. The same people are being [arranged|grouped] differently.
      Who approves my leave? >> Your line manager, [as before|just as before].
      Does the scope change? >> No. This is about who works with whom, not what gets [built|delivered].
    outcome: |
      The mixed teams are [in place|up and running], and each department knows which one to call.
      Each business process now has its own team, and the handovers are [complete|finished].
    lessons: |
      Asking for preferences before publishing names saves a second [announcement|round of changes].
      Specialists spread across teams still need somewhere to [compare notes|meet each other].
  prototype-licence:
    kind: renewal
    title: |
      prototyping tool renewal
      renewal of the design tool licence
    matter: |
      the prototyping tool renewal
      the renewal of the design tool licence
    news: |
      The licence for the prototyping tool used on {subject} [fell due|came up] for renewal.
      {Subject} [began|started] renewing its subscription to the tool in which its screens are designed.
      A renewal notice [arrived|came in] for the design tool that holds the screen mock-ups for {subject}.
    chat: |
      Design tool for {subject} is showing a renewal banner, so I'm [checking|working out] who still needs a paid seat
      Need to renew the prototyping licence for {subject} before the mock-ups [go read-only|get locked]
    details: |
      The subscription was first bought on a company card, outside the [usual|normal] purchasing route.
      People who only view and comment do not need a paid seat.
      The mock-ups can be exported as pictures, but they lose their [interactive|clickable] links on the way.
      Superseded designs [take up|fill] most of the space in the tool.
      The training team [also uses|borrows] the mock-ups for its course material.
    reason: |
      The tool is [sold|licensed] a year at a time and the designers were still working in it.
      The annual term was [running out|ending] while screens were still being designed.
    effect: |
      The designers broke off to [sort|go through] their files and justify each seat.
      Design work paused briefly while the team [worked out|established] who needed to edit and who only to look.
    steps: |
      list the people on {subject} who need to edit designs
      export the approved mock-ups to the project's own folder
      raise a purchase order for the tool [instead of|rather than] paying by card
      complete the renewal and [remove|cancel] the spare seats
    asks: |
      Could we switch to a free tool? >> We could, but redrawing the screens would cost more than the licence.
      Will my links to the mock-ups still work? >> Yes. Renewing does not [alter|change] any addresses.
      Do reviewers need a seat? >> No. Viewing and commenting are [free|not charged for].
    outcome: |
      The licence is renewed on a purchase order, with seats for the designers [alone|only].
      The designers keep their tool for another term, and it is now [bought|paid for] through purchasing.
    lessons: |
      Small subscriptions should be [listed|recorded] in the project plan with their renewal dates.
      Approved designs belong in our own files as well as in somebody else's [tool|service].
profile: |
  {Subject} grew out of a proposal from the people who [currently|still] do the work by hand.
  The team on {subject} works in fortnightly cycles and ends each with a [demonstration|show-and-tell].
  {Subject} [touches|affects] several departments, each of which has a seat on its steering group.
  The name of {subject} was [picked|chosen] by a team vote and has no hidden meaning.
  {Subject} has a room of its own, where the plan [covers|takes up] most of one wall.
  The first charter for {subject} was superseded after the discovery phase, so [check|look at] the version before quoting it.
  {Subject} shares its architect with [other projects|other work in the portfolio].
  Much of the work on {subject} is about changing how people work rather than [writing|building] software.
  {Subject} is meant to retire a [collection|tangle] of spreadsheets that departments built for themselves.
  An engineer from IT operations [attends|sits in on] the design reviews for {subject}.
context: |
  Every IT project has a sponsor from the business, because IT cannot [deliver|realise] the benefits by itself.
  Funding is [released|handed over] a stage at a time, even when the whole budget has been approved.
  The project office [collects|gathers] status reports monthly and challenges any that look too calm.
  An amber status is a request for [attention|help], and nobody is marked down for reporting it.
  Early estimates are given as ranges and [narrow|tighten] as the design firms up.
  We have more good ideas than people to deliver them, so starting one project means [delaying|putting off] another.
  Staff time is charged to projects at a standard rate through weekly timesheets.
  Small improvements are handled by the support teams and never [become|count as] projects.
  Acceptance testing is done by the people who will use the system, [with|using] cases from their own work.
  The cost forecast is [refreshed|updated] each month with the project accountant.
  A project is not finished until the support team has agreed to take on what it [built|delivered].
  Benefits are [checked|measured] well after go-live, once the novelty and the teething trouble have passed.
  We would rather change a process to suit standard software than [the other way round|bend the software to suit us].
  Steering groups are kept small so that they can [decide things|take decisions] in the room.
  Dependencies between projects are [mapped|tracked] by the project office and reviewed with all the managers together.
  Contractors work inside our teams and use our tools, so that what they know [stays|remains] when they go.
rules: |
  No project may [commit|spend] money before its charter has been signed.
  Any change to scope must be [logged|recorded] and costed before work on it begins.
  Only the steering group may [move|alter] a baselined milestone.
  Dates that have not been baselined must be marked provisional wherever they [appear|are shown].
  Each risk must have one named owner and a date for its next review.
  A forecast overspend must be reported as soon as it is [seen|known], without waiting for the next meeting.
  Nobody may sign off the testing of their own work.
  Live personal data must not be [copied into|used in] a project's test system.
  Time must be booked to the project in the week in which it was worked.
  Steering papers must [go out|be circulated] ahead of the meeting and state the decision that is wanted.
  A project must rehearse its cutover, including the way back, before it may go live.
  Contractors must hand over their work in writing before their last day.
  Contingency may be [drawn|used] only with the sponsor's written agreement.
  Every project must hold a lessons review before its team [disperses|breaks up].
procedures:
  request a change of scope: |
    Write down what you need and what [happens|goes wrong] if it is left out.
    Check with the analyst that it is not already [covered|included] under another name.
    Ask the team for an estimate of the effort and of the effect on the plan.
    Say what could be given up to make room for it.
    Send the request to the project manager, who [takes|brings] it to the sponsor or the steering group.
    Once it is decided, see that the answer is [entered|recorded] in the change log.
  prepare for a stage gate: |
    Get the current checklist from the project office, as older ones are superseded.
    [Collect|Gather] the evidence for each item and note any gaps openly.
    Update the plan, the risk register and the cost forecast.
    Ask the sponsor to confirm that the business case still [holds|stands].
    Send the pack to the panel in time for it to be read.
    Record the decision and any conditions, each with an owner and a date.
  run acceptance testing: |
    Agree with the department what must work before it will [accept|sign off] the system.
    Book the testers' time with their managers well [ahead|in advance].
    Load realistic sample data and check that every tester can sign in.
    Have the testers work through their own cases while the team [watches|observes] without prompting.
    [Go through|Review] the defects together each day and agree how serious they are.
    Retest the fixes and get the department's acceptance in writing.
faq: |
  How do I propose a project? >> Send the project office a page on the problem and who has it. Leave the solution [open|out] for now.
  What does a sponsor actually do? >> The sponsor owns the business case, [settles|resolves] disputes between departments and answers for the benefits.
  Can I ask a developer to slip in a small extra? >> Please don't. Small extras still need testing, so [put|send] it through the change log.
  Why has the estimate changed since the proposal? >> The first figure was made before any design work. It is [revised|reworked] at each gate as we learn more.
  Can I attend a project demonstration? >> Yes, they are open to [all staff|everyone]. The project's wiki page gives the times.
  If I am asked to help test a new system, who covers my usual job? >> Your manager arranges that, and should [raise|discuss] any need for backfill with the project manager.
  What is the difference between a risk and an issue? >> A risk [might|may yet] happen. An issue has happened already and needs dealing with.
  Can unspent money go to another project? >> Not directly. It [returns|goes back] to the investment committee, which decides where it is needed.
risks: |
  Status reports stay green until it is too late to help >> Compare each report with what the team can [demonstrate|show working]
  Knowledge leaves with the contractors >> Pair each contractor with a permanent member of staff
  Several projects land on the same department at once >> Keep a shared calendar of business change and [stagger|space out] the launches
  Testing is squeezed to protect a date >> Agree the exit criteria before testing [starts|begins]
  A rough estimate is remembered as a promise >> Always quote a range together with its assumptions
  Staff keep their old spreadsheets after go-live >> Find out what the spreadsheets do and [retire|withdraw] them one by one
  Two projects claim the same saving >> Have finance keep a single register of benefits
  The support team is handed a system it has never seen >> [Bring|Invite] support engineers into design reviews and rehearsals
terms: |
  Baseline >> The approved version of the plan, against which progress is [measured|judged].
  Stage gate >> A review at which a project must [earn|win] permission and funding for its next stage.
  Cutover >> The sequence of tasks that moves users and data from the old system to the new.
  Critical path >> The chain of tasks in which any delay [moves|pushes back] the end date.
  Hypercare >> A spell of extra support from the project team [straight|immediately] after go-live.
  Estimate to complete >> The current forecast of what the remaining work will cost.
  Descoping >> Taking something out of a project in order to [protect|save] its date or its budget.
  Backfill >> Temporary cover for the ordinary job of someone who is [lent|seconded] to a project.
requests: |
  Project code missing from my timesheet >> Added the requester to the project's resource list
  New contractor needs access to the planning board >> Access [granted|given] until the end of the assignment
  Status report submitted with the wrong colour >> Report withdrawn and a corrected one issued
  Need a room for a week of acceptance testing >> Booked the training room and [borrowed|reserved] spare laptops
  Cannot find the signed charter >> [Located|Found] it in the project office archive and linked it from the wiki
  Plan file locked for editing >> Closed a session left open on a shared machine
  Please review our draft business case >> Returned with comments on the benefits section
  Steering meeting clashes with the board >> [Moved|Rearranged] the meeting and reissued the papers
  Invoice charged to the wrong project >> Finance [moved|journalled] the cost to the right code
  Risk owner has changed jobs >> Reassigned the risks after a word with the project manager
  Need sample data for a demonstration >> Supplied a set of [invented|made-up] records
  Forecast sheet will not add up >> Mended a formula that left out the newest rows
  Would like to see lessons from earlier projects >> Sent the closing reports of comparable projects
  Milestone missing from the portfolio view >> [Tagged|Flagged] it as reportable in the project plan
press: |
  Companies are breaking large IT programmes into pieces small enough to [cancel|stop] without embarrassment.
  Researchers keep finding that first estimates for technology projects [err|lean] on the hopeful side.
  Experienced business analysts are [proving|becoming] harder to hire than developers.
  Few firms go back after a launch to [check|see] whether the promised savings arrived.
  Project offices are [reinventing|recasting] themselves as coaches after years of being seen as form collectors.
  Finance directors remain [wary|suspicious] of delivery methods that will not name a final price.
  Rumours of a troubled system replacement can [unsettle|worry] customers long before anything is announced.
  Many businesses in {trade} are replacing software that has outlasted the people who [installed|chose] it.
  Training is still the line most often [trimmed|cut] from a project budget, consultants say.
  The watermelon project, green outside and red within, remains a [familiar|standing] joke among auditors.
