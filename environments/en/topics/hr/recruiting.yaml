id: recruiting
domain: hr
about: agency
names: |
  agency recruitment
  talent acquisition
  external hiring
measures:
  agency-spend:
    label: Agency spend
    names: |
      recruitment spend
      total recruitment bill
    of: with
    unit: money
    time: flow
    range: [9000, 72000]
    billed: true
    says: |
      we spent {value} on recruitment with {subject} {when}
      {subject} [billed|invoiced] us {value} for [recruitment and temporary staff|placements and temps] {when}
      charges from {subject} [came to|totalled|added up to] {value} {when}
      {when}, our [recruitment|hiring] bill with {subject} was {value}
    asks: |
      How much did we spend with {subject} {when}?
      What did {subject} [bill|invoice] us {when}?
    scopes: |
      for finance roles alone
      counting only head office bookings
  time-to-fill:
    label: Time to fill
    names: |
      average time to fill
      average time to hire
    of: with
    unit: days
    time: rate
    range: [19, 88]
    better: lower
    says: |
      {subject} took {value} on average to fill a [vacancy|role] {when}
      {when}, [vacancies|roles] handled by {subject} ran for an average of {value} from brief to accepted offer
      time to fill through {subject} [averaged|worked out at] {value} {when}
      hiring managers who used {subject} waited an average of {value} for a signed acceptance {when}
    asks: |
      How long did {subject} take to fill a vacancy {when}?
      What was the time to fill with {subject} {when}?
    scopes: |
      for technical roles alone
      counting only replacement hires
  cvs-submitted:
    label: CVs submitted
    names: |
      number of CVs submitted
      number of candidates put forward
    of: by
    unit: count
    time: flow
    range: [24, 150]
    says: |
      {subject} [sent us|submitted] {value} CVs {when}
      {when}, we received {value} candidate [profiles|submissions] from {subject}
      {value} candidates were put forward by {subject} {when}
      the hiring portal [logged|recorded] {value} CVs from {subject} {when}
    asks: |
      How many CVs did {subject} send us {when}?
      How many candidates did {subject} put forward {when}?
    scopes: |
      for sales vacancies alone
      counting only permanent roles
  interview-share:
    label: CVs reaching interview
    names: |
      CV-to-interview rate
      interview invitation rate
    unit: percent
    time: rate
    range: [14, 62]
    decimals: 1
    better: higher
    says: |
      {value} of the CVs from {subject} led to an interview {when}
      {when}, we [invited|called] {value} of the candidates from {subject} to interview
      {subject} got {value} of its submissions through to [interview|a first interview] {when}
      the CV-to-interview rate for {subject} [was|ran at|came to] {value} {when}
    asks: |
      What share of the candidates from {subject} did we interview {when}?
      How often did a CV from {subject} lead to an interview {when}?
    scopes: |
      for management posts alone
      on roles shared with other agencies
  offer-declines:
    label: Offers declined
    names: |
      offer decline rate
      share of job offers turned down
    of: with
    unit: percent
    time: rate
    range: [5, 38]
    decimals: 1
    better: lower
    says: |
      candidates from {subject} [turned down|declined] {value} of our offers {when}
      {when}, {value} of the job offers made through {subject} were [refused|rejected]
      the offer decline rate with {subject} [ran at|stood at|was] {value} {when}
      candidates [said no to|turned down] {value} of the offers that {subject} handled {when}
    asks: |
      How often did candidates from {subject} turn us down {when}?
      What share of offers made through {subject} were declined {when}?
    scopes: |
      among candidates already in work
      for specialist posts alone
  probation-failures:
    label: Probation not completed
    names: |
      probation dropout rate
      early leaver rate
    of: with
    unit: percent
    time: rate
    range: [3, 27]
    decimals: 1
    better: lower
    says: |
      {value} of the hires from {subject} who were due to finish probation {when} did not [complete|get through] it
      {when}, the probation dropout rate among people placed by {subject} [was|ran at] {value}
      {subject} saw {value} of its placements with us end during probation {when}
      early exits [accounted for|made up] {value} of probation outcomes for recruits from {subject} {when}
    asks: |
      What share of the hires from {subject} failed to complete probation {when}?
      How often did placements by {subject} end during probation {when}?
    scopes: |
      in junior grades alone
      counting only customer-facing hires
  manager-rating:
    label: Hiring manager rating
    names: |
      hiring manager satisfaction score
      hiring manager rating
    unit: score
    time: rate
    range: [3.2, 9.4]
    decimals: 1
    better: higher
    says: |
      our hiring managers [rated|scored] {subject} {value} out of ten {when}
      {subject} [averaged|earned] {value} on the hiring manager feedback form {when}
      {when}, manager satisfaction with {subject} [came out at|stood at] {value}
      feedback from the managers who recruited through {subject} {when} gave it a score of {value}
    asks: |
      How did hiring managers rate {subject} {when}?
      What satisfaction score did our managers give {subject} {when}?
    scopes: |
      among first-time hiring managers
      in the operations departments alone
  consultants:
    label: Consultants employed
    names: |
      number of recruitment consultants
      consultant headcount
    of: at
    unit: count
    time: level
    range: [18, 240]
    public: true
    says: |
      {subject} [employed|had] {value} recruitment consultants {when}
      {when}, consultant headcount at {subject} [stood at|was] {value}
      there were {value} fee-earning recruiters [at|working for] {subject} {when}
      {subject} [reported|listed] a team of {value} consultants {when}
    asks: |
      How many consultants did {subject} employ {when}?
      How many recruiters worked at {subject} {when}?
    scopes: |
      on its permanent desks alone
      leaving out its regional branches
  candidate-rating:
    label: Candidate review score
    names: |
      published candidate review score
      public jobseeker rating
    of: of
    unit: score
    time: level
    range: [2.4, 4.9]
    decimals: 2
    better: higher
    public: true
    says: |
      jobseekers rated {subject} {value} out of five on public review sites {when}
      {when}, the published candidate rating of {subject} [stood at|was] {value}
      {subject} [held|had] an online review score of {value} from candidates {when}
      public reviews by applicants [gave|earned] {subject} an average of {value} stars {when}
    asks: |
      How did jobseekers rate {subject} online {when}?
      What was the published candidate score for {subject} {when}?
    scopes: |
      among temporary workers alone
      counting only verified reviews
  fee-rate:
    label: Placement fee
    names: |
      placement fee rate
      agreed permanent hire fee
    of: with
    unit: percent
    range: [11, 28]
    decimals: 1
    better: lower
    says: |
      {subject} charges us {value} of first-year salary for a permanent [hire|placement]
      our terms with {subject} [set|fix] the placement fee at {value} of base pay
      each permanent recruit from {subject} costs us {value} of starting salary in fees
      the introduction fee [agreed|negotiated] with {subject} is {value} of annual salary
    asks: |
      What does {subject} charge for a permanent placement?
      What fee rate have we agreed with {subject}?
  rebate-period:
    label: Rebate period
    names: |
      rebate period
      placement guarantee period
    of: with
    unit: days
    range: [45, 180]
    better: higher
    says: |
      {subject} [owes|gives] us a rebate if a recruit leaves within {value} of starting
      the rebate period in our contract with {subject} [is|runs for] {value}
      placements from {subject} are guaranteed for {value} from the start date
      we have {value} of rebate [cover|protection] on every permanent hire from {subject}
    asks: |
      How long is the rebate period with {subject}?
      For how long does {subject} guarantee a placement?
  panel-expiry:
    label: Agreement end date
    names: |
      end date of our agreement
      expiry date of our contract
    of: with
    unit: date
    range: [35, 420]
    says: |
      our agreement with {subject} [ends|expires|runs out] on {value}
      {subject} is appointed to our agency panel until {value}
      the current terms with {subject} [hold|apply] until {value}
      unless it is renewed, the contract with {subject} [lapses|comes to an end] on {value}
    asks: |
      When does our agreement with {subject} end?
      Until when is {subject} on the agency panel?
  relationship-owner:
    label: Relationship owner
    names: |
      relationship owner
      internal contract owner
    unit: person
    says: |
      {value} [owns|manages] our relationship with {subject}
      on our side, day-to-day business with {subject} is [run|looked after] by {value}
      {value} is our contract owner for {subject}
      questions about our dealings with {subject} go to {value}, who owns the contract
    asks: |
      Who manages our relationship with {subject}?
      Who on our side owns the contract with {subject}?
  decline-reason:
    label: Main reason for declined offers
    names: |
      main reason for declined offers
      commonest cause of refused offers
    of: with
    unit: choice
    says: |
      when candidates from {subject} turn us down, the usual reason is {value}
      offers made through {subject} are [mostly|most often] lost because of {value}
      follow-up calls to candidates from {subject} who said no point [mainly|chiefly] to {value}
      the [commonest|leading] cause of refused offers with {subject} is {value}
    asks: |
      Why do candidates from {subject} turn down our offers?
      What loses us the most offers made through {subject}?
    options: |
      [counter-offers from current employers|the current employer making a counter-offer]
      [salary expectations inflated by the consultant|the consultant overstating the likely salary]
      [confusion over home working|mixed messages about working from home]
      [too many interview rounds|the number of interview rounds]
      [slow contract paperwork|the wait for a written contract]
      [the amount of travel in the job|travel demands that come as a surprise]
      [a job title that sounds like a step down|the junior-sounding job title]
      [a less generous pension|disappointment with the pension scheme]
      [the lack of relocation help|having to pay for their own relocation]
      [an inflexible start date|our unwillingness to move the start date]
  manager-complaint:
    label: Top manager complaint
    names: |
      top hiring manager complaint
      most common complaint from managers
    of: about
    unit: choice
    says: |
      the [commonest|most frequent] complaint from our managers about {subject} is {value}
      what hiring managers [dislike|object to] most about {subject} is {value}
      criticism of {subject} on our feedback forms centres on {value}
      when managers grumble about {subject}, it is [usually|mostly] about {value}
    asks: |
      What do hiring managers complain about most with {subject}?
      What is the main criticism of {subject} among our managers?
    options: |
      [pushy sales calls|being pestered with sales calls]
      [constant changes of consultant|never dealing with the same consultant twice]
      [embellished CVs|CVs that exaggerate experience]
      [a weak grasp of technical jobs|its poor understanding of technical work]
      [badly prepared interviewees|candidates arriving unprepared for interview]
      [shortlists that lack diversity|the lack of diversity on its shortlists]
      [recycled applicants|seeing the same applicants recycled for every job]
      [unanswered emails|emails that go unanswered for days]
      [sloppy advert wording|sloppily written job adverts]
      [muddled diary arrangements|mix-ups over diaries and meeting times]
  strongest-field:
    label: Strongest field
    names: |
      strongest recruitment field
      strongest specialism
    of: of
    unit: choice
    says: |
      {subject} does its best work for us in {value}
      the field in which {subject} serves us best is {value}
      our recruiters [rate|regard] {value} as the strongest suit of {subject}
      {subject} has its deepest candidate [network|pool] in {value}
    asks: |
      What kind of role is {subject} best at filling?
      In which field is {subject} strongest?
    options: |
      [accountancy|accounting and credit control]
      [field sales|territory-based selling]
      [software development|programming]
      [customer service|customer service and helpdesk work]
      [procurement|buying and procurement]
      [legal and compliance work|compliance and legal support]
      [marketing|marketing and communications]
      [project management|the management of projects]
      [data analysis|data and analytics]
      [secretarial support|secretarial and reception work]
events:
  duplicate-introduction:
    kind: issue
    title: |
      disputed candidate introduction
      rival claims to one candidate
    matter: |
      the disputed candidate introduction
      the rival claims to the same candidate
    news: |
      {Subject} [claimed|demanded] a fee for a new employee whom another agency had also introduced.
      A dispute [arose|broke out] with {subject} over which agency had first put forward a candidate we went on to hire.
      We learned that {subject} and a second agency both [regarded|counted] the same recruit as their placement.
    chat: |
      [Oh good|Lovely], {subject} says our new analyst is their candidate. So does another agency
      Two agencies sent us the same CV, we made one hire, and now {subject} [wants|is after] a fee as well
    details: |
      The CVs from the two agencies were laid out so differently that nobody [recognised|spotted] them as the same person.
      The candidate [remembered|recalled] a phone call from {subject} but not agreeing to be put forward.
      The other agency had arranged both interviews and [handled|negotiated] the offer.
      The hiring manager had answered the CV with a polite thank-you, which {subject} [took|treated] as acceptance of the introduction.
      The first letter of claim from {subject} [quoted|cited] a superseded set of terms.
    reason: |
      {Subject} had emailed the CV straight to the hiring manager, so the portal's duplicate check never saw it.
      The CV from {subject} [bypassed|went round] the hiring portal, where a second introduction would have been flagged.
    effect: |
      We faced the prospect of paying twice for one hire, and the recruit was [embarrassed|made uncomfortable] by calls from both sides.
      Two fees were being [claimed|sought] for a single appointment, with the new employee caught in the middle.
    steps: |
      [assemble|put together] a timeline from the portal and the manager's mailbox
      [get|obtain] the employee's own account in writing
      [set out|explain] our position in a letter to {subject}
      remind managers to [report|flag] any direct approach from an agency without answering it
    asks: |
      Is the person's job in any doubt? >> None at all. This is between us and the agencies.
      Doesn't the first CV to arrive win? >> Only if it comes through the portal with the candidate's consent.
      What should the manager say if the agency rings? >> Nothing about the case. [Refer|Send] the caller to the recruitment team.
    outcome: |
      {Subject} has withdrawn its claim, and a single fee has [gone|been paid] to the agency that arranged the interviews.
      The claim from {subject} has been dropped, so we have paid for the hire only once.
    lessons: |
      Even a courteous reply to an unsolicited CV can be [read|presented] as accepting an introduction.
      Asking candidates at first interview who represents them [heads off|prevents] most fee disputes.
  wrong-rejection:
    kind: incident
    title: |
      rejection emails sent in error
      shortlist rejected by mistake
    matter: |
      the rejection emails that were sent in error
      the mistaken rejection of a shortlist
    news: |
      {Subject} sent a rejection email to every candidate on one of our shortlists [by mistake|in error].
      Candidates booked for final interviews with us were wrongly told in an email from {subject} that they had been unsuccessful.
      An automatic message from {subject} [turned down|rejected] the very people we had asked to meet.
    chat: |
      [You won't believe this|Unbelievable], {subject} has just rejected our entire shortlist by email
      Nobody turned up for interview, and it [seems|looks like] {subject} emailed them all to say they hadn't got the job
    details: |
      The message carried our name and logo, so candidates [assumed|believed] that it came from us.
      The mistake came to light when the panel sat waiting for an interviewee who never [arrived|appeared].
      One candidate had already [booked|reserved] a train and a day's leave.
      The emails went out overnight and did not [show|appear] in the consultant's own sent folder.
      Each message was individually addressed, and no candidate saw another's details.
    reason: |
      A consultant closed a [duplicate|second] copy of the vacancy, and the agency's system automatically rejected everyone linked to it.
      The software at {subject} sends rejections whenever a job record is closed, and someone closed one while [tidying up|removing] duplicates.
    effect: |
      A day of interviews was lost, and people we wanted to impress were left thinking us [careless|disorganised].
      The panel's day was [wasted|lost] and we had to win back candidates who had been told they were not wanted.
    steps: |
      [ring|phone] each candidate to apologise and explain
      [rebook|rearrange] the interviews at times that suit the candidates
      have {subject} [refund|cover] any wasted travel costs
      get automatic rejections switched off for our vacancies
    asks: |
      Were other vacancies affected? >> No, [just|only] the one. The agency's mail log shows nothing else going out.
      Did anyone on our side trigger it? >> No. The portal showed every candidate as shortlisted throughout.
      Does it count as a data breach? >> No, nothing was disclosed. It was [simply|just] the wrong message.
    outcome: |
      The interviews have been held, and {subject} now sends no rejection for us without a consultant's approval.
      The candidates accepted our apology and have been seen, and automatic rejections are off for our roles.
    lessons: |
      We should confirm final interviews with candidates ourselves, whoever arranged them.
      Any message sent under our name needs to be [seen|approved] by us first.
  confidential-advert:
    kind: incident
    title: |
      confidential vacancy advertised
      leaked search
    matter: |
      the confidential vacancy that was advertised
      the leak of a confidential search
    news: |
      {Subject} [posted|published] an advert for a role that we had asked it to handle in confidence.
      A confidential search that we had given to {subject} [appeared|turned up] on public job boards.
      One of our employees [came across|spotted] an advert from {subject} for a post that had not been announced internally.
    chat: |
      Our confidential role is on a job board. {Subject} has [posted|put up] the whole brief
      [Bad news:|Oh no,] {subject} has advertised the job nobody is meant to know about
    details: |
      The advert did not name us, but it [copied|repeated] a description of the business from our own website.
      The text [came|was taken] from a draft brief and showed a reporting line that had never been agreed.
      Aggregator sites had picked up the listing within hours of its [appearing|going live].
      The post was a new one, and no current employee was being replaced.
      Our instruction to keep the search quiet had been given by phone and [noted|recorded] only in a comments box.
    reason: |
      A colleague covering for our usual consultant [published|released] every open job in the queue without reading the notes.
      The job was posted by a stand-in at {subject} who had not [seen|read] the note marking it confidential.
    effect: |
      Rumours of a restructuring [ran|spread] through the department before its head could explain the new role.
      The team heard about the post from a job board, and several people feared for their own [positions|jobs].
    steps: |
      have {subject} take the advert down from every site
      brief the affected team [in person|face to face]
      open the role to internal applicants
      [draw up|introduce] a written form for confidential assignments
    asks: |
      Was the salary shown? >> No, the advert said only that it was competitive.
      Did any candidate's name get out? >> No. The listing described the job and nothing else.
      What about people who answered the advert? >> They are [treated|considered] like any other applicant.
    outcome: |
      The advert has been withdrawn everywhere, the team has been briefed and confidential searches now need a signed form.
      No copies of the listing remain online, staff know what the role is, and {subject} takes confidential briefs in writing.
    lessons: |
      An instruction that matters should never be given by phone alone.
      Before a quiet search begins, we should have a statement ready in case it [leaks|gets out].
  vetting-audit:
    kind: audit
    title: |
      audit of temporary worker vetting
      agency compliance check
    matter: |
      the audit of temporary worker vetting
      the compliance check on agency files
    news: |
      We [began|opened] an audit of the checks that {subject} carries out on the temporary workers it sends us.
      {Subject} was asked to [produce|open up] its vetting files for a sample of our temps.
      Our compliance team [visited|went to] {subject} to inspect identity and reference records for temporary staff.
    chat: |
      We're auditing the vetting files at {subject} for [a sample|a batch] of our temps
      [FYI|For info], our audit of temp vetting at {subject} has started. Identity checks, references, the usual
    details: |
      We chose the sample of temps ourselves from door pass records [instead of|rather than] from the agency's list.
      Identity documents were [present|on file] for everyone whose file we checked.
      Several references had been taken by phone, with no note of who had given them.
      One worker's qualification was [marked|shown] as unconfirmed, although the job did not require it.
      The branch kept its checklist on paper, while the agency's head office [believed|assumed] that it was online.
    reason: |
      A customer had asked us for evidence that everyone with access to its data, temps included, had been screened.
      We had assured a customer that temporary staff are vetted like employees, and it [wanted|asked for] proof.
    effect: |
      New bookings needed an extra sign-off while the files were being [read|examined].
      Managers had to get compliance approval for each new temp for as long as the audit [lasted|ran].
    steps: |
      send {subject} the draft findings to check for errors of fact
      have any undocumented references taken again in writing
      introduce a one-page vetting certificate for every new temp
      [report|send] the result to the customer whose query prompted the audit
    asks: |
      Do current temps have to stop work? >> No. Nothing in the files [calls for|justifies] that.
      Are we allowed to see these records? >> Yes. The contract gives us the right, and workers consent when they register.
      Are permanent hires covered too? >> No, we do those checks ourselves before the start date.
    outcome: |
      The gaps in the references have been [filled|closed], and each temp from {subject} now arrives with a vetting certificate.
      {Subject} has completed its files and certifies every new worker, and the customer that asked for proof is [satisfied|content].
    lessons: |
      We should see the evidence before we give a customer an assurance about somebody else's checks.
      A reference with no name and date on it [proves nothing|is worthless] in an audit.
  online-timesheets:
    kind: launch
    title: |
      online timesheets for temps
      end of paper timesheets
    matter: |
      the move to online timesheets for temps
      the switch from paper timesheets
    news: |
      {Subject} [launched|introduced] online timesheets for the temporary staff it places with us.
      Temps from {subject} began [recording|entering] their hours in an app instead of on paper.
      {Subject} [announced|told us] that managers would approve temporary workers' hours online.
    chat: |
      No more paper timesheets from {subject}, [hooray|at last]. Temps put their hours in an app and we get an approval link
      Temps from {subject} are doing their timesheets in an app now, so the approval emails are [genuine|real]
    details: |
      Approvers get an emailed link and do not need [a password|an account] of their own.
      Our mail filter [treated|flagged] the first approval messages as junk.
      Hours [show|appear] as provisional until a manager has approved them.
      Workers without a smartphone can use any office computer.
      The timesheet app asks for a cost centre, which many temps had never been [told|given].
    reason: |
      Signed paper sheets kept [going astray|getting lost], and temps were being paid late as a result.
      Too many temps had missed a pay run because a paper timesheet was [lost|mislaid] on its way to the agency.
    effect: |
      Managers could approve hours from anywhere, but each had to name a deputy for days off.
      Temps no longer had to [hunt for|track down] a signature, and managers had a new weekly email to act on.
    steps: |
      give {subject} a list of approvers and their deputies
      ask IT to [let|allow] the timesheet approval emails through the mail filter
      run paper and online sheets side by side for one pay cycle
      [withdraw|remove] the paper form from the intranet
    asks: |
      Does the app track where people are? >> No. It records the hours they type in and nothing more.
      What if the hours are wrong? >> Reject the sheet with a comment, and the worker sends a corrected one.
      Do we pay for the app? >> No, the agency [bears|carries] the cost.
    outcome: |
      All temps from {subject} now submit their hours online, and every approver has a deputy.
      Paper timesheets are no longer used with {subject}, and approvals reach managers [reliably|without trouble].
    lessons: |
      IT should be told before a supplier starts sending links to our managers.
      Any approval step that affects someone's pay needs a deputy from the [start|outset].
  data-agreement:
    kind: renewal
    title: |
      candidate data agreement renewal
      renewal of data-sharing terms
    matter: |
      the renewal of the candidate data agreement
      the new data-sharing terms for candidates
    news: |
      The side agreement that lets us exchange candidate data with {subject} came up for renewal.
      We [opened|started] talks with {subject} on renewing the terms under which applicants' details are shared.
      Legal sent {subject} a fresh draft of the candidate data agreement ahead of its expiry.
    chat: |
      Data-sharing agreement with {subject} needs renewing. [Just|Only] the privacy one, not the main contract
      Legal [say|tell me] the candidate data terms with {subject} are about to run out, so we're renewing them
    details: |
      The old wording [said nothing about|made no mention of] recorded video interviews.
      {Subject} had [changed|switched] its database host since the agreement was last signed.
      The privacy contact named on our side had [left the company|moved on] some time before.
      The two sides [differed|disagreed] at first on how long to keep the details of unsuccessful applicants.
      Commercial terms sit in the main contract and were not [reopened|part of the discussion].
    reason: |
      Our privacy policy requires every data-sharing agreement to be [reviewed and signed|read and signed] again at fixed intervals.
      The agreement has a limited life by design, so that it keeps pace with how candidate data is really [used|handled].
    effect: |
      Recruiters had to stop sharing interview recordings with {subject} while the wording was [settled|worked out].
      Video interviews could not be passed between us and the agency during the talks, so managers [relied on|made do with] written notes.
    steps: |
      list the candidate data that passes between us and {subject}
      [review|check] the security of the agency's database host
      get the revised agreement signed by both parties
      [update|revise] the privacy notice that applicants see
    asks: |
      Can we still receive CVs? >> Yes. CVs are covered by both the old wording and the new.
      Do candidates have to be asked again? >> No, not for applications already under way.
      Who signs for us? >> The data protection lead, [once|after] legal has approved the text.
    outcome: |
      The renewed agreement with {subject} is signed and covers video interviews as well as CVs.
      Both parties have signed, recordings can be shared again and the earlier agreement is marked as superseded.
    lessons: |
      Agreements should name a role as the contact, since individuals [move on|leave].
      A new hiring tool should [prompt|trigger] a look at the privacy terms before anyone uses it.
  screening-charge:
    kind: price-change
    title: |
      higher charge for background checks
      screening price rise
    matter: |
      the higher charge for background checks
      the rise in screening prices
    news: |
      {Subject} [gave notice|told us] that it would charge more for the background checks it orders on our behalf.
      A letter from {subject} announced higher prices for criminal record and qualification checks.
      {Subject} [raised|put up] the price of pre-employment screening.
    chat: |
      {Subject} is putting up the price of background checks. Small sums, but [they add up|we order plenty]
      Price letter in from {subject}. [Background checks are|Candidate screening is] getting dearer
    details: |
      Checks on overseas qualifications [took|bore] the steepest rise.
      Checks that had already been ordered were honoured at the old price.
      Managers [turned out|were found] to be ticking the fullest package for jobs that needed only the basic one.
      The agency's new price list [gave|showed] the wrong start date and was replaced by a corrected copy.
      The price notice went to accounts payable and took some time to reach the recruitment team.
    reason: |
      The screening bureau used by {subject} had raised its own tariff, which the agency passes on at cost.
      {Subject} recharges checks at cost, and the bureau that [performs|does] them had increased its prices.
    effect: |
      Open purchase orders no longer covered the checks, and some invoices were [held|blocked] as a result.
      Invoices for screening stopped matching their purchase orders and had to be [cleared|released] by hand.
    steps: |
      ask {subject} for its screening bureau's own price notice
      decide which level of check each kind of job really needs
      [amend|update] the open purchase orders
      make the basic screening package the default on the request form
    asks: |
      Is the agency allowed to do this? >> Yes. Third-party costs are recharged as they are incurred.
      Does it touch the placement fee? >> No, that is a separate term of the contract.
      Could candidates pay for their own checks? >> No. We never [ask|expect] applicants to pay for anything.
    outcome: |
      The new prices have been [verified|checked] and loaded, and checks are now matched to the job.
      Purchase orders reflect the new screening prices, and the full package is ordered only where a role [needs|calls for] it.
    lessons: |
      People order whatever a form has ticked by default, so the default should be the [modest|cheaper] choice.
      Suppliers should send price notices to the contract owner as well as to accounts payable.
profile: |
  {Subject} [supplies|provides] us with both permanent recruits and temporary cover.
  {Subject} was [founded|set up] by former in-house recruiters and still likes to say so.
  Consultants from {subject} ask to [walk round|visit] a department before they take a brief from it.
  {Subject} publishes a yearly salary guide, whose figures we treat as estimates.
  We first used {subject} for [a single|one] urgent vacancy, and the relationship grew from there.
  {Subject} runs the payroll for its temps [in-house|itself] rather than through a bureau.
  {Subject} has interview rooms that we can [borrow|use] when a meeting needs to be discreet.
  Invoices from {subject} are [raised|issued] centrally, whichever branch did the work.
  {Subject} asks for our hiring forecast each quarter so that it can start [sounding people out|looking] early.
  {Subject} also recruits for other employers in {trade}, using a separate team.
context: |
  We [advertise directly|run our own adverts] first and turn to agencies when a role is urgent, scarce or confidential.
  Keeping the panel small gives each agency enough work to be worth its [effort|attention].
  Most agencies are paid only when they place someone, so they work hardest on the jobs they expect to fill.
  A [vague|woolly] brief costs more time than any other mistake in hiring.
  The hiring portal stamps every CV on arrival, which [settles|ends] most arguments about who introduced whom.
  Candidates [seldom|rarely] distinguish between us and the agency, so its manners become our reputation.
  Placement fees are charged to the hiring department, [not to|rather than to] HR.
  The hiring forecast is [rebuilt|redone] each quarter from approved posts and known leavers.
  Temporary workers are paid by the agency, although our managers [direct|supervise] their daily work.
  Giving one role to many agencies tends to produce a race to send CVs rather than a [careful|proper] search.
  Agency figures for a month stay provisional until start dates have been confirmed.
  Every panel agency has a quarterly review, based on our portal data [and not|rather than] on its own slides.
  Interviews follow set questions and a scoring sheet, so that candidates from any source are [judged|assessed] alike.
  Good candidates are [usually|generally] talking to other employers at the same time as us.
  Small numbers of hires make percentages jumpy, so we [look at|read] several periods together.
  We would [rather|sooner] leave a post open a little longer than appoint someone the panel has doubts about.
rules: |
  No agency may be [briefed|instructed] until the vacancy has been approved by the budget holder and finance.
  Only the recruitment team may [release|send] a role to an agency.
  CVs that arrive outside the hiring portal must not be opened, answered or forwarded.
  Managers must not sign or accept an agency's own terms of business.
  Every interview panel [has|includes] at least two people.
  Interview notes are written on the scoring sheet and may be shown to the candidate on request.
  Offers are provisional until references and the right to work have been [checked|verified].
  An offer may be withdrawn only after advice from HR.
  Anyone who knows a candidate personally must [declare it|say so] and step back from the decision.
  Gifts and hospitality from agencies go in the register, and none may be accepted during a tender.
  Candidates must not be asked about their health, age or family plans.
  A temp's booking must have an end date, and any extension [needs|requires] fresh approval.
  Draft adverts are [checked|approved] by the recruitment team before an agency publishes them.
  Every candidate who attends an interview [is given|receives] a decision and the offer of feedback.
procedures:
  brief an agency on a vacancy: |
    Confirm that the post is approved and has a requisition number.
    Separate what the person must have on arrival from what can be [taught|learned] in the job.
    [Hold|Arrange] a call with the consultant, the hiring manager and one of our recruiters.
    [Block out|Reserve] interview dates in the panel's diaries before the search begins.
    Check the agency's draft advert for accuracy and tone.
    Release the role in the hiring portal with a closing date for submissions.
  make an offer through an agency: |
    [Collect|Gather] the panel's scoring sheets and record the decision in the portal.
    Agree the salary and start date with HR before anything is said to the consultant.
    Ring the candidate yourself, then tell the agency what was [said|discussed].
    Send the written offer, [making clear|stating] which checks it depends on.
    Keep the runner-up informed until the acceptance is signed.
    Raise the purchase order for the fee once the start date is [firm|confirmed].
  book a temporary worker: |
    Write down the duties, the hours and an estimate of how long cover is needed.
    Get the budget holder's approval for the whole booking.
    Send the request to the recruitment team, who will [choose|pick] the agency.
    Ask for written confirmation that the worker has been vetted.
    Order a pass and a login that expire on the last day of the booking.
    Meet the worker on the first morning and go through the safety induction.
faq: |
  Can I use an agency that I know from a previous job? >> Not unless it is on the panel. Tell the recruitment team, who can consider it at the next review.
  A recruiter has sent me a CV out of the blue, so what do I do? >> Don't reply or open the attachment. [Tell|Alert] the recruitment team and then delete it.
  Can a manager offer a temp a permanent job? >> Yes, but the agency's terms need checking first, because a transfer fee may be [due|payable].
  May I contact an agency's candidate directly? >> Yes, once an interview is booked. Keep the consultant [informed|in the picture].
  Can I start a search while approval is pending? >> You can write a draft brief, but nothing goes to an agency until the post is approved.
  Do internal applicants go through the agency? >> No. They apply on the intranet and meet the same panel as everyone else.
  Who tells unsuccessful candidates? >> The agency does, using the feedback that you [enter|write] in the portal.
  What if a candidate needs an adjustment for the interview? >> Tell the recruitment team, who will arrange it. It [has no bearing on|must not affect] the scoring.
risks: |
  Managers engage agencies outside the panel >> [Refuse|Reject] invoices that carry no requisition number
  An agency approaches people it has placed with us >> Enforce the non-solicitation clause and ask leavers who contacted them
  A temp starts work without being vetted >> Issue no pass until the agency's confirmation is on file
  Candidate details linger in managers' mailboxes >> Share CVs by portal link [only|alone], never as attachments
  Hiring runs well ahead of the forecast >> Keep a reserve agency signed up and ready to brief
  A short booking drifts into a permanent arrangement >> [Review|Go through] all long-running temps with budget holders each quarter
  Fraudsters advertise fake jobs in our name >> List every genuine vacancy on our own site and report impostors
  An agency fails and leaves its temps unpaid >> Run credit checks on the panel and follow up any rumour of late wages
terms: |
  Contingent search >> An assignment on which the agency is paid only if its candidate is hired.
  Retained search >> An exclusive assignment paid for in stages, whatever the result.
  Preferred supplier list >> The panel of agencies that have signed our terms and may be briefed.
  Right to represent >> A candidate's written consent for one agency to put them forward for a given job.
  Temp-to-perm >> The move of an agency worker on to our own payroll.
  Passive candidate >> Someone who is not looking for a job but might listen to an approach.
  Requisition >> The approved request to fill a post, without which no search can [start|begin].
  Longlist >> The provisional set of possible candidates from which a shortlist is [drawn|chosen].
requests: |
  Agency cannot log in to the hiring portal >> Account [unlocked|reactivated] and a new link sent to the consultant
  Candidate appears twice under different agencies >> Records merged and the earlier submission kept
  Interview panel member has dropped out >> Trained stand-in found and the time left unchanged
  Placement invoice shows the wrong salary >> Credit note and corrected invoice received
  Temp booking needs extending >> Budget holder approved and the end date [moved|updated]
  Requisition stuck with an approver on leave >> [Rerouted|Passed] to the deputy and approved
  Candidate asks for a copy of interview notes >> Scoring sheets sent with other people's names removed
  Advert still live for a filled role >> Listing withdrawn by the agency
  Travel expenses for a second interview >> Rail fare [refunded|reimbursed] against the receipt
  Referee not responding >> Alternative referee supplied by the candidate
  Start date moved after offer accepted >> Contract reissued and IT told of the new date
  Repeated cold calls from an off-panel recruiter >> Standard letter sent asking the firm to stop
  Need a fee estimate for next year's budget >> Worked out from the planned posts and sent to the manager
  Video interview link not working for candidate >> Interview held by phone and the link [reissued|replaced] for the next round
items: |
  Permanent placement fee
  Temporary staff, approved hours
  Temporary staff, out-of-hours premium
  Retained search, shortlist stage
  Temp-to-perm transfer fee
  Fixed-term contract placement
  Background checks, recharged at cost
  Job board advertising
  Skills testing for shortlisted candidates
  Assessment day facilitation
clauses: |
  Introductions >> A candidate is introduced only when {subject} submits the CV through the hiring portal of {company} against an open vacancy.
  Candidate consent >> {Subject} shall [obtain|secure] the written consent of each candidate before putting that person forward.
  Non-solicitation >> {Subject} shall not approach any employee of {company} with a view to employment elsewhere.
  Vetting >> {Subject} shall verify the identity and right to work of every temporary worker before the assignment [begins|starts].
  Equal treatment >> {Subject} shall select candidates on merit and shall refuse any instruction to discriminate unlawfully.
  Advertising >> {Subject} shall not use the name or logo of {company} in an advertisement until the draft has been approved in writing.
  Payment of workers >> {Subject} is responsible for the wages, tax and holiday pay of its temporary workers and shall pay them whether or not it has itself been paid.
  No charges to candidates >> {Subject} shall not [demand|seek] or accept any payment from a person for finding that person work.
  Records >> {Company} may, on reasonable request, inspect the records that {subject} keeps of work done under this agreement.
  Entire agreement >> Any standard terms of {subject}, including those attached to a CV or timesheet, are superseded by this agreement.
press: |
  Employers are [trimming|shortening] their agency lists and asking more of the firms that remain.
  Recruiters say that machine-written applications have made a short phone call more [valuable|useful] than ever.
  Demand for temps is [often|widely] read as an early signal of where the wider job market is heading.
  Rumours of mergers are a constant in an industry where anyone with a phone can set up shop.
  In-house talent teams have taken over the easy vacancies, leaving agencies with the hard ones.
  Jobseekers' [commonest|most frequent] grievance is still the application that is never answered.
  Analysts forecast that specialist recruiters will [fare|do] better than generalists in the next downturn.
  Fake job adverts have become enough of a nuisance for trade bodies to issue warnings.
  More employers are [dropping|abandoning] degree requirements in favour of practical tests.
  Staffing firms pay their temps weekly and are paid much later, which leaves the smaller ones [exposed|vulnerable] when credit tightens.
