id: workforce
domain: hr
about: office
names: |
  workforce management
  employee relations
  people operations
measures:
  turnover:
    label: Voluntary turnover
    names: |
      annualised voluntary turnover rate
      annualised resignation rate
    of: at
    unit: percent
    time: rate
    range: [4, 29]
    decimals: 1
    better: lower
    says: |
      voluntary turnover at {subject} [ran at|came to|worked out at] an annualised {value} {when}
      {when}, people [resigned from|chose to leave] {subject} at an annual rate of {value}
      {subject} [recorded|reported] annualised voluntary attrition of {value} {when}
      resignations at {subject} {when} were [equivalent|equal] to {value} of its staff over a full year
    asks: |
      What was voluntary turnover at {subject} {when}?
      At what rate were people resigning from {subject} {when}?
    scopes: |
      among staff in their first two years
      counting only customer-facing roles
  absence:
    label: Sickness absence
    names: |
      sickness absence rate
      share of working time lost to illness
    of: at
    unit: percent
    time: rate
    range: [1.1, 7.9]
    decimals: 1
    better: lower
    says: |
      {subject} lost {value} of its [working|contracted] time to [sickness|illness] {when}
      sickness absence at {subject} [ran at|averaged|came to] {value} {when}
      {when}, sick leave [took up|accounted for] {value} of scheduled hours at {subject}
      staff at {subject} were off [sick|ill] for {value} of their working days {when}
    asks: |
      What was the sickness absence rate at {subject} {when}?
      How much working time did {subject} lose to illness {when}?
    scopes: |
      in the administrative teams alone
      among people with no management duties
  engagement:
    label: Engagement score
    names: |
      staff engagement score
      pulse survey engagement index
    of: at
    unit: score
    time: rate
    range: [42, 88]
    decimals: 1
    better: higher
    says: |
      {subject} scored {value} for engagement in the pulse survey {when}
      the engagement index at {subject} [averaged|came out at] {value} {when}
      {when}, the pulse survey put staff engagement at {subject} at {value} out of a hundred
      survey [answers|responses] from {subject} [gave|produced] an engagement score of {value} {when}
    asks: |
      How did {subject} score on engagement {when}?
      What did the pulse survey show for engagement at {subject} {when}?
    scopes: |
      among line managers alone
      counting only those with long service
  headcount:
    label: Headcount
    names: |
      headcount
      number of employees
    of: at
    unit: count
    time: level
    range: [55, 190]
    says: |
      {subject} [employed|had a staff of] {value} people {when}
      headcount at {subject} [stood at|was] {value} {when}
      {when}, {value} [employees|members of staff] were based at {subject}
      we had {value} people on the [payroll|books] at {subject} {when}
    asks: |
      How many people worked at {subject} {when}?
      What was the headcount at {subject} {when}?
    scopes: |
      counting only those past probation
      leaving out fixed-term contracts
  overtime-cost:
    label: Overtime cost
    names: |
      overtime bill
      cost of paid overtime
    of: at
    unit: money
    time: flow
    range: [1800, 24000]
    better: lower
    says: |
      we paid {value} in overtime at {subject} {when}
      overtime at {subject} [cost|cost us] {value} {when}
      {when}, approved claims for extra hours at {subject} [came to|totalled|added up to] {value}
      {subject} [ran up|had] an overtime bill of {value} {when}
    asks: |
      How much did overtime cost at {subject} {when}?
      What did we pay for extra hours at {subject} {when}?
    scopes: |
      for weekend working alone
      counting only the finance and admin teams
  market-pay-gap:
    label: Pay below market
    names: |
      pay shortfall against the market
      gap to local median pay
    of: at
    unit: percent
    time: level
    range: [0.8, 13.5]
    decimals: 1
    better: lower
    says: |
      salaries at {subject} [were|sat] {value} below the local market median {when}
      {when}, base pay at {subject} [trailed|lagged] the going local rate by {value}
      benchmarking [put|placed] {subject} {value} behind comparable local employers on pay {when}
      the shortfall between our pay at {subject} and the local median [was|stood at] {value} {when}
    asks: |
      How far below the local market was pay at {subject} {when}?
      How did salaries at {subject} compare with the local median {when}?
    scopes: |
      for specialist roles alone
      in the entry grades alone
  part-time-share:
    label: Part-time staff
    names: |
      share of staff working part-time
      part-time share of the workforce
    of: at
    unit: percent
    time: level
    range: [5, 34]
    decimals: 1
    says: |
      {value} of the [staff|people] at {subject} worked part-time {when}
      {when}, part-timers [made up|accounted for] {value} of the workforce at {subject}
      {subject} had {value} of its employees on part-time [contracts|hours] {when}
      part-time contracts covered {value} of [employees|staff] at {subject} {when}
    asks: |
      What share of staff at {subject} worked part-time {when}?
      How common was part-time working at {subject} {when}?
    scopes: |
      among team leaders and above
      in the support functions alone
  flexible-request-wait:
    label: Flexible working decision time
    names: |
      average flexible working decision time
      average wait for a flexible working decision
    of: at
    unit: days
    time: rate
    range: [6, 44]
    decimals: 1
    better: lower
    says: |
      flexible working requests at {subject} took {value} on average to [decide|answer] {when}
      {when}, staff at {subject} who asked to change their hours waited an average of {value} for [a decision|an answer]
      managers at {subject} [needed|took] {value} on average to rule on a flexible working request {when}
      the average wait for a flexible working decision at {subject} [was|came to] {value} {when}
    asks: |
      How long did flexible working requests take at {subject} {when}?
      How long did people at {subject} wait for an answer on changing their hours {when}?
    scopes: |
      for requests from carers alone
      counting only requests that were granted
  untaken-leave:
    label: Untaken leave per person
    names: |
      average balance of untaken leave
      accrued holiday balance per person
    of: at
    unit: days
    time: level
    range: [2, 12]
    decimals: 1
    better: lower
    says: |
      staff at {subject} had an average of {value} of [accrued|earned] leave still to take {when}
      {when}, untaken holiday at {subject} [stood at|averaged] {value} per [person|employee]
      the average employee at {subject} was owed {value} of [annual leave|holiday] {when}
      {subject} was carrying {value} of unused leave per head {when}
    asks: |
      How much untaken leave did people at {subject} have {when}?
      What was the average holiday balance at {subject} {when}?
    scopes: |
      among supervisors alone
      counting only full-time staff
  retention-fund:
    label: Retention fund
    names: |
      annual retention fund
      yearly retention allowance
    unit: money
    range: [9000, 85000]
    says: |
      {subject} [has|holds] a fund of {value} a year for retention payments
      managers at {subject} can [draw on|use] up to {value} a year to keep people in hard-to-replace roles
      the yearly retention [pot|fund] for {subject} is [set at|fixed at] {value}
      we [set aside|reserve] {value} a year for retention awards at {subject}
    asks: |
      How much can {subject} spend on retention payments in a year?
      How big is the retention fund at {subject}?
  on-call-allowance:
    label: Weekly on-call allowance
    names: |
      weekly on-call allowance
      weekly standby payment
    of: at
    unit: money
    range: [70, 290]
    says: |
      a week on call at {subject} [pays|earns] {value}
      staff at {subject} [receive|get] {value} for each week on standby
      the on-call allowance at {subject} is {value} [a|per] week
      {subject} pays {value} a week to [whoever|anyone who] carries the out-of-hours phone
    asks: |
      What is the on-call allowance at {subject}?
      How much do people at {subject} get for a week on standby?
  pay-review-date:
    label: Next pay review
    names: |
      date of the next pay review
      next salary review date
    of: at
    unit: date
    range: [25, 320]
    says: |
      the next pay review at {subject} [is set for|falls on] {value}
      salaries at {subject} are next [due|up] for review on {value}
      the pay panel will [consider|look at] {subject} on {value}
      {subject} has its next salary review on {value}
    asks: |
      When is the next pay review at {subject}?
      On what date will salaries at {subject} be looked at again?
  hr-partner:
    label: HR business partner
    names: |
      HR business partner
      named HR adviser
    unit: person
    says: |
      {value} is the HR business partner for {subject}
      managers at {subject} take [people|staffing] matters to {value}, their HR partner
      HR support for {subject} [comes from|is provided by] {value}
      {value} [looks after|covers] {subject} for HR
    asks: |
      Who is the HR business partner for {subject}?
      Who in HR [covers|looks after] {subject}?
  leaving-reason:
    label: Main reason for leaving
    names: |
      main reason for resignations
      top exit reason
    of: at
    unit: choice
    says: |
      the reason that leavers from {subject} give most often is {value}
      exit interviews at {subject} point [mainly|above all] to {value}
      people who resign from {subject} [mostly|usually] put it down to {value}
      the [chief|biggest] driver of resignations at {subject} is {value}
    asks: |
      Why do people leave {subject}?
      What comes up most in exit interviews at {subject}?
    options: |
      [a lack of promotion prospects|having no route to promotion]
      [the long commute|the length of the daily commute]
      [frequent changes of line manager|being passed from one line manager to another]
      [repetitive work|the repetitive nature of the work]
      [poaching by a large employer nearby|poaching by a big local employer]
      [the price of local housing|unaffordable housing in the area]
      [unpredictable rotas|rotas that change at short notice]
      [a bonus scheme that feels unfair|unfairness in the way bonuses are shared out]
      [outdated tools and software|having to work with antiquated tools]
      [being ignored by head office|a sense that head office does not listen]
  absence-cause:
    label: Main cause of absence
    names: |
      leading cause of sickness absence
      main reason for sick leave
    of: at
    unit: choice
    says: |
      the [leading|biggest] cause of sickness absence at {subject} is {value}
      {subject} loses more days to {value} than to any other health problem
      return-to-work forms at {subject} put {value} at the top of the list
      sick leave at {subject} is [mainly|chiefly] down to {value}
    asks: |
      Why are people off sick at {subject}?
      What is behind the sickness absence at {subject}?
    options: |
      [back and neck pain|trouble with backs and necks]
      [work-related stress|stress connected with the job]
      [coughs, colds and flu|colds and flu]
      [stomach bugs|stomach upsets]
      [migraine|migraine attacks]
      [recovery from planned surgery|convalescence after planned operations]
      [sports injuries|injuries picked up playing sport]
      [wrist and hand strain|strained wrists and hands]
      [asthma and allergies|allergies and asthma flare-ups]
      [insomnia and fatigue|exhaustion brought on by insomnia]
  preferred-pattern:
    label: Most requested working pattern
    names: |
      most requested working pattern
      most popular flexible working option
    of: at
    unit: choice
    says: |
      the change to working patterns that staff at {subject} ask for most is {value}
      when it comes to working patterns, people at {subject} [put|rank] {value} first
      the staff forum at {subject} is [pressing|pushing] for {value} ahead of any other working arrangement
      the most popular flexible working idea at {subject} is {value}
    asks: |
      Which working pattern do staff at {subject} want most?
      What change to working arrangements is most requested at {subject}?
    options: |
      [a nine-day fortnight|fitting a fortnight's work into nine days]
      [term-time contracts|working in school terms only]
      [job sharing|the chance to share a job]
      [staggered start times|staggering the morning start]
      [an extra day at home each week|one more weekly day of home working]
      [annualised hours|counting hours over the whole year]
      [self-rostering|letting teams write their own rosters]
      [phased retirement|a gradual step down into retirement]
      [unpaid sabbaticals|the right to an unpaid sabbatical]
      [short spells of working from abroad|permission to work abroad for a few weeks]
events:
  salaries-paid-late:
    kind: incident
    title: |
      delayed salary payment
      rejected payroll file
    matter: |
      the delayed salary payment
      the payroll file that the bank rejected
    news: |
      Salaries for staff at {subject} [did not arrive|failed to arrive] on payday after the bank rejected the payment file.
      The bank [turned down|bounced] the payroll file for {subject}, and nobody there was paid on the usual day.
      Payday [came and went|passed] at {subject} with no money in anyone's account, because the bank had rejected the payroll file.
    chat: |
      [Heads up|Urgent], nobody at {subject} has been paid. The bank [bounced|rejected] the payroll file
      My phone hasn't stopped, wages haven't [landed|gone in] for anyone at {subject}
    details: |
      The payslips were [correct|accurate] and had gone out on time, [so|which is why] many people first blamed their own bank.
      The bank's rejection notice went to a payroll mailbox that is [read|checked] only in the run-up to the cut-off.
      Each location is paid from its own payroll file, and the others [cleared|went through] normally.
      A rumour [went round|spread] that the company was short of cash, which was untrue.
      Pension contributions and tax travel separately and were paid over [on time|as usual].
    reason: |
      One new starter's account number had been [keyed|entered] with a digit missing, and the bank refuses a whole file for a single bad line.
      A single incomplete account number, [belonging to|entered for] a new starter, made the bank throw out the entire file.
    effect: |
      Several people had rent or mortgage payments [returned|bounce] and were charged for it.
      Standing orders timed for payday failed for [a number of|some] employees, who [incurred|ran up] bank charges.
    steps: |
      send a corrected payroll file by same-day transfer
      write to everyone at {subject} [explaining|setting out] what went wrong
      [refund|reimburse] any bank charges caused by the delay
      add a check on account numbers before each payroll file is [released|submitted]
    asks: |
      Were anyone's bank details exposed? >> No. The file went to our own bank and nowhere else.
      Does a late payment change anyone's tax? >> No, the pay date [reported|declared] to the tax authority stays the same.
      What should people keep if their bank charges them? >> A statement or screenshot showing the charge and its date. [That is enough|Nothing more is needed] for payroll.
    outcome: |
      Everyone has been paid, any bank charges have been refunded and account numbers are now checked before a file leaves.
      All salaries and refunds have [reached|gone to] staff, and a file with an incomplete account number can no longer be sent.
    lessons: |
      A payroll run is not finished until somebody has seen the bank [accept|confirm] it.
      Staff should hear about a pay problem from us before they [find|discover] it at a cash machine.
  home-addresses-shared:
    kind: incident
    title: |
      home addresses sent in error
      hidden tab in the staff list
    matter: |
      the home addresses that were sent in error
      the hidden tab in the staff list
    news: |
      A staff list [emailed|sent] to everyone at {subject} turned out to [contain|include] a hidden tab of home addresses.
      Home addresses of employees at {subject} were [circulated|sent round] internally by mistake, inside a spreadsheet of desk extensions.
      An employee at {subject} [reported|told HR] that the new telephone list also held colleagues' home addresses.
    chat: |
      The phone list that went to {subject} has a hidden tab with home addresses in it. We're trying to [recall it|get it back]
      [Bad news|Oh no], the extension list for {subject} went out with everyone's home address [still in it|behind it]
    details: |
      The hidden tab held names and addresses but no salaries, bank details or [medical|health] information.
      The message was [recalled|withdrawn] within the hour, although some people had already opened it.
      Mail logs showed no sign that the attachment had been [forwarded|sent on] outside the company.
      The sender had meant the list as a draft for colleagues to [check|confirm] their own extension numbers.
      The person who spotted the addresses [went straight to HR|rang HR at once] and did not mention it to anyone else.
    reason: |
      The list was built on a full export from the HR system, and the unwanted sheet was hidden [instead of|rather than] deleted.
      Whoever prepared the list started from a complete personnel export and [merely|only] hid the part that was not needed.
    effect: |
      Some employees who keep their address private for good reason were [badly shaken|very upset].
      The mistake had to be [logged|recorded] as a data breach and caused real worry for people who guard their address.
    steps: |
      have the spreadsheet [purged|removed] from every mailbox
      tell each person affected exactly what was [disclosed|shared]
      [hold|arrange] a private conversation with anyone who has a safety concern
      build a contact report that [leaves out|excludes] personal fields
    asks: |
      Were former employees included? >> No, the export covered current staff only.
      Was it deliberate? >> No. Nothing [suggests|points to] anything but an honest mistake.
      What if somebody printed it? >> Paper copies go to HR for shredding, [with no questions asked|and nobody gets into trouble].
    outcome: |
      The spreadsheet is gone from all mailboxes, everyone affected has been told, and contact lists come from a report with no personal fields.
      All known copies have been destroyed and those affected informed, and the new contact report [holds|carries] work details only.
    lessons: |
      Hiding a sheet does not remove it, so lists for circulation should [start|be built] from an empty workbook.
      Exports from the HR system should carry only the fields that the job [needs|calls for].
  personnel-file-audit:
    kind: audit
    title: |
      personnel file audit
      check of employment records
    matter: |
      the personnel file audit
      the check of employment records
    news: |
      Internal audit [began|started] a check of the personnel files held for staff at {subject}.
      {Subject} was [picked|selected] for an audit of its employment records, from signed contracts to right-to-work evidence.
      Auditors [asked to see|called for] a sample of staff files from {subject}.
    chat: |
      Internal audit want [a sample|a batch] of staff files from {subject}, so I'm off to find the cabinet key
      [FYI|Just so you know], it's the turn of {subject} for the personnel file audit
    details: |
      The sample of files was [weighted|tilted] towards people who had changed role since they joined.
      Older records turned out to be split between the HR system and a locked cabinet [behind|near] reception.
      A few files held a superseded contract with no copy of the one that replaced it.
      Some passport copies had been taken [properly|correctly] but never dated by the person who saw the original.
      The auditors' provisional view was that the gaps were clerical and that [nobody was working unlawfully|everyone had the right to work].
    reason: |
      The files had not been [examined|inspected] since personnel records moved from paper to the HR system.
      Nobody had tested whether the move from paper records to the HR system had left [anything|any documents] behind.
    effect: |
      Managers had to [dig out|search for] old letters, and some employees were asked to show their documents again.
      The exercise sent managers [back through|into] their old correspondence and meant a second document check for some staff.
    steps: |
      give the auditors supervised access to the paper files at {subject}
      [obtain|collect] a signed copy of every contract that is missing
      scan the remaining paper records into the HR system
      [answer|respond to] the draft audit report point by point
    asks: |
      Are individuals being investigated? >> No. The audit is about our record keeping, not about anyone's conduct.
      Do the auditors see medical notes? >> No, those are [held|kept] apart and are outside the scope.
      Can people look at their own file? >> Yes, at any time. They [just|only] need to ask HR in writing.
    outcome: |
      The audit has closed with minor findings, and every file is now complete and held in the HR system.
      The missing documents are on file, the paper has been scanned and the auditors have [signed off|closed] their findings.
    lessons: |
      A change of role should not be confirmed until the signed letter is on file.
      Records kept in two places [end up|tend to be] complete in neither.
  buddy-scheme:
    kind: launch
    title: |
      buddy scheme for new starters
      new starter buddy launch
    matter: |
      the buddy scheme for new starters
      the launch of new starter buddies
    news: |
      {Subject} [launched|introduced] a scheme that pairs every new starter with a buddy from another team.
      A buddy scheme [opened|got under way] at {subject}, giving each joiner someone to ask other than their manager.
      HR [announced|confirmed] that newcomers to {subject} would each be matched with a volunteer buddy.
    chat: |
      Buddy scheme for new starters is [live|up and running] at {subject}, all done by volunteers
      We're [starting|kicking off] buddies for new joiners at {subject}. Mostly it means coffee and answering daft questions
    details: |
      Buddies are volunteers and play no part in [assessing|judging] probation.
      Each pair gets a voucher for lunch in the newcomer's first week.
      The idea came from a receptionist who had been doing the job [informally|unofficially] for years.
      The first draft of the buddy guide ran to many pages and was cut to a single card.
      People transferring from another location can [ask for|request] a buddy too.
    reason: |
      New starters had said that they did not like to [bother|trouble] their manager with small practical questions.
      Recent joiners told HR that they had nobody obvious to ask about the [small|everyday] things.
    effect: |
      Volunteers gave up a little time each week, and newcomers got to know people outside their own team [sooner|earlier].
      Joiners had a friendly contact from their first morning, at the cost of [an occasional|the odd] hour from each volunteer.
    steps: |
      [recruit|sign up] volunteers from every team at {subject}
      hold a short briefing on what a buddy does and does not do
      add the matching of a buddy to the joiner checklist
      ask the first buddy pairs [how it went|what they would change]
    asks: |
      Is there extra pay for being a buddy? >> No, but the time counts as working time.
      What if a pair don't get on? >> Either of them can ask HR for a swap, [without giving a reason|and no reason is needed].
      Do temps get a buddy? >> Yes, if they are [booked|expected to stay] for more than a few weeks.
    outcome: |
      Every joiner now has a named buddy before the first day, and there are enough volunteers to share the load.
      Matching a buddy is a routine part of joining, with a [standing|ready] list of volunteers to call on.
    lessons: |
      It is worth asking who already does a job informally before [designing|setting up] a scheme for it.
      Volunteers come forward more readily when they know how little time is [involved|needed].
  admin-pool:
    kind: reorganisation
    title: |
      pooling of administrative support
      shared admin team
    matter: |
      the pooling of administrative support
      the move to a shared admin team
    news: |
      {Subject} announced that its departmental administrators would [be brought together in|join] one shared team.
      Consultation [opened|began] at {subject} on pooling the administrators who had each worked for a single department.
      Staff at {subject} were told that admin support would [in future|from then on] come from a common pool.
    chat: |
      It's official, the administrators at {subject} are [becoming|turning into] one team. Nobody is losing their job
      [News from|Update from] {subject}: admin is being pooled, with one team and one inbox for the lot
    details: |
      No posts were put at risk, and grades [stayed|were left] as they were.
      The administrators themselves drew up the list of tasks that the pool would [take on|accept].
      An early draft of the new structure chart was left on a printer before the team had been told.
      Confidential work for senior managers was [kept|left] with named individuals.
      Mapping the work [revealed|showed] that several departments were each keeping the same visitor log.
    reason: |
      Whenever a department's only administrator was away, its orders and travel bookings [simply stopped|came to a halt].
      Each department [depended|relied] on one administrator, with nobody able to step in as cover.
    effect: |
      Managers had to get used to sending requests to a shared inbox [instead of|rather than] to the next desk.
      Administrators had to learn other departments' routines, and managers lost the habit of asking one [familiar|particular] person.
    steps: |
      meet each administrator at {subject} individually
      [draw up|settle] a common job description with the team
      set up a shared inbox and a cover rota
      [publish|circulate] a guide to the pool's remit
    asks: |
      Is this a way of cutting jobs? >> No. The same people do the same work, with cover for one another.
      Can a manager still ask for a particular person? >> They can state a preference, but it [isn't guaranteed|can't be promised].
      Who decides what gets done first? >> The pool's coordinator, going by deadline [and not|rather than] by seniority.
    outcome: |
      The shared team is working from one inbox, and every routine task has at least two people who can do it.
      Admin requests now go to the pool, and work no longer stops when one person is [away|out].
    lessons: |
      The people affected by a new structure should see it before it goes anywhere near a printer.
      Writing down what a team really does is the slowest part of a reorganisation and should [be tackled|come] first.
  forum-agreement:
    kind: renewal
    title: |
      staff forum agreement renewal
      new terms for the staff forum
    matter: |
      the renewal of the staff forum agreement
      the new terms for the staff forum
    news: |
      The agreement that governs the staff forum at {subject} came up for renewal.
      Managers and elected representatives at {subject} [opened|began] talks on renewing the staff forum agreement.
      {Subject} started work on [a fresh|a new] term for the agreement under which its staff forum is consulted.
    chat: |
      The staff forum agreement at {subject} is due for renewal, and the reps have [a list|some changes in mind]
      The staff forum agreement for {subject} is [running out|nearly up], so we're renewing it with the reps
    details: |
      The existing text [still referred|was found to refer] to departments that no longer exist.
      Representatives asked to see papers a week before each meeting [instead of|rather than] on the day.
      Employees on fixed-term contracts had no vote under the old wording.
      The copy on the intranet proved to be a superseded version without the signatures.
      Both sides [wanted|preferred] to keep individual grievances out of the forum.
    reason: |
      The agreement runs for a fixed term and lapses unless both sides sign it again.
      The forum's terms were written to expire, so that both sides would have to [revisit|look again at] them.
    effect: |
      Elections for vacant seats were [put back|postponed] while the wording was under discussion.
      Empty seats on the forum could not be filled during the talks, which left some teams without a [voice|representative].
    steps: |
      [gather|collect] comments on the current terms from staff at {subject}
      [circulate|send round] a marked-up draft to the representatives
      get the final text signed by both sides
      call elections for any vacant seats on the forum
    asks: |
      Does the forum negotiate pay? >> No. It is informed and consulted, but it does not bargain.
      Do representatives get time for the role? >> Yes, meetings and [reasonable|sensible] preparation count as working time.
      Does this change anyone's contract? >> No, it covers only how the forum is elected and consulted.
    outcome: |
      The agreement has been signed for a further term, with a vote for fixed-term staff, and all seats are filled.
      Both sides have signed the new text, fixed-term employees can vote and the forum is back to full strength.
    lessons: |
      Agreements with staff need a renewal reminder just as supplier contracts do.
      Only the signed version of an agreement should be [published|posted] on the intranet.
  gym-price:
    kind: price-change
    title: |
      staff gym membership price rise
      dearer gym scheme
    matter: |
      the rise in the price of staff gym membership
      the new rate for the gym scheme
    news: |
      The leisure centre used by staff at {subject} [announced|gave notice of] a higher corporate membership rate.
      Members of the gym scheme at {subject} were told that their monthly deduction would [go up|rise].
      HR received notice that discounted gym membership for {subject} was to [become dearer|cost more].
    chat: |
      The gym near {subject} is putting its corporate rate up, so I'm [expecting|bracing for] questions
      [Heads up|FYI], gym deductions are going up for people at {subject}
    details: |
      Members pay through payroll, and a deduction cannot be raised without their written consent.
      The leisure centre's first letter quoted the public rate by mistake and was later corrected.
      The off-peak membership was left at its old price.
      The leisure centre's list of members [included|still showed] several people who had long since left us.
      Even at the new rate the scheme [undercuts|is cheaper than] joining as a member of the public.
    reason: |
      The leisure centre [attributed the rise|put the rise down] to the cost of heating its pool.
      Heating the swimming pool had become much dearer, and the centre passed the cost on to [all its members|everyone who uses it].
    effect: |
      Every member had to choose between paying more, moving to off-peak and [leaving the scheme|cancelling].
      Payroll had to collect a fresh instruction from each member, and [a few|some] gave up their membership.
    steps: |
      [reconcile|check] the leisure centre's membership list against payroll
      write to members at {subject} with their options
      [collect|obtain] signed consent from the members who are staying
      update the gym deductions in the payroll system
    asks: |
      Does the company take a cut? >> No. We pass on exactly what is deducted.
      Is there a fee for cancelling? >> No, the gym lets members leave [free of charge|without penalty] when its price changes.
      Are family members affected? >> Yes, if they joined on the corporate rate, but they pay the gym [directly|themselves].
    outcome: |
      All members have [made their choice|replied], and payroll deductions match the new gym rate.
      The new payroll deductions are in place for members who consented, and the membership list is [accurate|up to date].
    lessons: |
      Benefit providers should be told about leavers as a matter of routine.
      Any change to a payroll deduction needs enough warning for us to [collect|gather] consent.
profile: |
  {Subject} has a core of long-serving staff who remember how most of our processes [came about|started].
  Several managers at {subject} [lead|run] teams that are partly based elsewhere.
  The social committee at {subject} [raises money for|supports] a different local charity each year.
  {Subject} holds a short all-staff briefing every month, with questions taken [anonymously|on unsigned cards].
  HR runs a drop-in session at {subject}, in a room [well away from|out of sight of] the managers' desks.
  {Subject} takes [a few|a handful of] work experience students from a nearby college.
  Many people at {subject} first heard of us through a friend or relative who already worked there.
  The staffing forecast for {subject} is [prepared|put together] locally and then checked by finance.
  Rumours travel [fast|quickly] at {subject}, so changes are announced there in person before any email goes out.
  {Subject} has trained first aiders and wellbeing volunteers in [most|nearly all] of its teams.
context: |
  Line managers own the day-to-day relationship with their people, and HR [advises|gives advice] rather than decides.
  We report by location because company-wide averages [hide|mask] very different local labour markets.
  Workforce figures are provisional until payroll has closed, since late leaver forms can still [move|change] them.
  Exit interviews are [held|conducted] by somebody outside the leaver's reporting line.
  The pulse survey is kept [short|brief] on purpose, and its core questions never change.
  Survey results for very small teams are [merged|combined] with the level above so that nobody can be identified.
  One long illness can [distort|skew] a small team's absence figures for months.
  Pay benchmarks are matched on what a job involves, because titles mean [different things|something different] at every employer.
  The cost of replacing a leaver is an estimate, and most of it is lost output rather than [hiring fees|recruitment charges].
  Most disagreements at work are [settled|resolved] by a conversation long before they become a grievance.
  Retirements and the end of fixed-term contracts are [recorded|counted] separately from resignations.
  The HR system is the master record, and payroll and the staff directory both [take their data|feed] from it.
  Occupational health tells us what a person can do at work[, not what the diagnosis is| and leaves the diagnosis out].
  A team's working pattern has to [suit|fit] the hours when its customers need it.
  Proposed policy changes go to the staff forums in draft before they are [adopted|approved].
  People are more [willing|likely] to fill in a survey when they can see what came of the last one.
rules: |
  Employees who are [unwell|ill] must tell their manager before they are due to start work.
  Every spell of sickness is followed by a return-to-work conversation, however [short|brief] the absence.
  Overtime must be [approved|authorised] before it is worked.
  No manager may promise a pay rise or a promotion until HR has confirmed it in writing.
  A flexible working request [may|can] be refused only for a business reason that is given in writing.
  Medical information goes to HR and must not be [kept|stored] in a manager's own files.
  Nobody may try to [work out|discover] who wrote a survey comment.
  Resignations are [passed|forwarded] to HR on the day they are received.
  A resignation can be withdrawn only with the agreement of the head of department.
  An employee may bring a colleague or a union representative to any formal [hearing|meeting].
  Managers must not [take part in|influence] pay decisions about a relative or partner.
  Leave is booked in the HR system, and an entry in a team calendar does not count as approval.
  Disciplinary action must never rest on rumour or on an unconfirmed report.
  Employment references are [issued|given] by HR alone and state only dates and job title.
procedures:
  hold a return-to-work conversation: |
    [Find|Book] a private room for the person's first day back.
    Check the dates of the absence against the HR system and [correct|fix] any error.
    Ask how they are and whether anything at work played a part.
    Agree any temporary [adjustments|changes to duties], with a date to review them.
    Bring them up to date on what [happened|changed] while they were away.
    Complete the form together and send it to HR without keeping a copy.
  handle a resignation: |
    Ask for the resignation in writing, and allow time to reflect if it was given in [anger|the heat of the moment].
    [Forward|Send] the letter to HR with a provisional leaving date.
    Agree with the employee how and when the team will be told.
    [List|Write down] the work to be handed over and name a person for each item.
    Submit the leaver form so that payroll and IT can act on the right day.
    Collect the pass and any equipment on the last afternoon.
  deal with a flexible working request: |
    Acknowledge the request in writing and [log|record] it in the HR system.
    Meet the employee to understand what they need and where they have room to move.
    [Work out|Assess] the effect on customers and on the rest of the team.
    Consider a trial period if the effect is hard to [judge|predict].
    Have HR read your draft decision before you share it.
    Confirm the outcome by letter, [including|along with] any change to pay and the right of appeal.
faq: |
  Can my manager see my survey answers? >> No. Managers see [combined|pooled] results for the team and nothing by name.
  What happens if I fall ill while on holiday? >> Report it as you normally would, and those days can be [changed to|recorded as] sick leave.
  Do I have to give an exit interview? >> No, it is voluntary, and there is a written form if you would [prefer|rather use] that.
  Who do I talk to if the problem is my manager? >> Go to your manager's manager or straight to HR. You don't need [permission|anyone's permission] for either.
  Why does my holiday balance look different from last week? >> The figure for the year end is an estimate, and it is [recalculated|worked out again] whenever your hours change.
  Can I take time off instead of overtime pay? >> Yes, if you agree it with your manager [beforehand|before working the hours].
  My payslip is wrong, so what do I do? >> Raise a ticket with payroll. You will get a corrected payslip, and any shortfall is paid [separately|without waiting for the next run].
  Can I move to another of our offices? >> Often, yes. Both managers have to agree, and you should check first whether your terms would [change|be affected].
risks: |
  Essential knowledge [rests|sits] with one long-serving person >> Name a deputy for each critical role and have the routines written down
  Managers record absence inconsistently >> Compare the HR system with team rotas and [follow up|chase] the gaps
  Two people doing equal work are paid differently without good reason >> Run an equal pay check before salary changes are approved
  Staff stop believing that surveys lead to anything >> [Publish|Share] a few actions after each round and report on them
  Rumours of restructuring unsettle good people >> Brief managers early and answer questions [openly|in open meetings]
  A grievance is mishandled by an inexperienced manager >> Have an HR adviser [attend|sit in on] every formal meeting
  A leaver stays on the payroll after the last day >> Ask budget holders to confirm their staff list each month
  The staffing forecast misses a cluster of retirements >> Invite people to talk about their plans well ahead, [with no commitment|without holding them to anything]
terms: |
  Regretted leaver >> Someone who resigned and whom we would have [liked|wanted] to keep.
  Full-time equivalent >> Staff numbers adjusted for hours, so that two half-time posts count as one.
  Pulse survey >> A short, frequent questionnaire that [tracks|follows] how people feel about their work.
  Compa-ratio >> A salary divided by the midpoint of its pay band.
  Phased return >> Coming back from illness on reduced hours that [build up|increase] over an agreed period.
  Stay interview >> A conversation about what would keep someone here, held before they think of leaving.
  Time off in lieu >> Leave [taken|granted] in place of payment for extra hours.
  Span of control >> The number of people who report directly to one manager.
requests: |
  Employment letter needed for a mortgage application >> Letter issued with the employee's consent
  Holiday entitlement wrong after change of hours >> Entitlement recalculated and corrected in the HR system
  Approvals still going to previous manager >> Reporting line updated and pending items [reassigned|moved across]
  Sick note uploaded against the wrong dates >> Absence record [amended|put right] and payroll told
  Overtime claim missed the payroll cut-off >> Claim approved and [added to|included in] the next run
  Change of surname not showing on payslip >> Record updated after sight of the certificate
  Occupational health referral for a team member >> Consent obtained and appointment [booked|arranged]
  Pulse survey link says already completed >> New personal link [sent|issued] by the survey provider
  Estimate of pay during parental leave >> Month-by-month illustration sent to the employee
  Flexible working request entered twice >> Duplicate withdrawn and the original left open
  Called for jury service, unsure how to book it >> Recorded as special leave on receipt of the summons
  Probation review reminder for someone already confirmed in post >> Outcome [entered|recorded] and confirmation letter sent
  Cannot see team absence calendar >> Manager access [restored|granted again] after role change
  Long service award missed >> Start date checked against the old contract and award ordered
press: |
  Employers are finding that a counter-offer [seldom|rarely] keeps a restless employee for long.
  The annual staff survey is giving way to shorter and more frequent polls, with mixed results.
  Pay specialists forecast that published salary ranges will [soon be|become] the norm in job advertisements.
  Flexible hours now [rank|sit] alongside salary when candidates compare offers.
  Occupational health providers [report|say] that referrals are coming earlier than they used to.
  Many firms still cannot say with confidence how many people they employ on a given day.
  Estimates of the cost of replacing an employee vary so widely that finance directors [tend to ignore|often discount] them.
  Newly promoted managers are [often|commonly] left to handle their first grievance with no preparation at all.
  Companies with several offices are divided over whether pay should follow the job or the postcode.
  Older workers are staying on for longer, and personnel policies in {trade} have been slow to [catch up|adjust].
