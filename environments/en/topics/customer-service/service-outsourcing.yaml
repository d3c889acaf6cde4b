id: service-outsourcing
domain: customer-service
about: outsourcer
names: |
  outsourced customer service
  service outsourcing
  contact centre outsourcing
measures:
  fees:
    label: Outsourcing fees
    names: |
      outsourcing bill
      total service charge
    of: from
    unit: money
    time: flow
    range: [36000, 125000]
    billed: true
    says: |
      {subject} [invoiced|billed] us {value} for handling customer contacts {when}
      we spent {value} on outsourced support from {subject} {when}
      {when}, charges from {subject} [came to|totalled|added up to] {value}
      the service that {subject} runs for us cost {value} {when}
    asks: |
      How much did {subject} bill us {when}?
      What did the service from {subject} cost {when}?
    scopes: |
      for evening and weekend cover alone
      counting only telephone work
  contacts:
    label: Contacts handled
    names: |
      number of contacts handled
      volume of enquiries taken
    of: by
    unit: count
    time: flow
    range: [4200, 14000]
    says: |
      {subject} [handled|dealt with] {value} customer contacts for us {when}
      agents at {subject} answered {value} calls and messages in our name {when}
      {when}, {value} enquiries from our customers were [taken|fielded] by {subject}
      the volume worked by {subject} on our account was {value} contacts {when}
    asks: |
      How many contacts did {subject} handle for us {when}?
      What volume did {subject} take on our account {when}?
    scopes: |
      on web chat alone
      counting only overflow from our own centres
  late-answers:
    label: Answered outside target
    names: |
      share of calls answered late
      late answer rate
    of: at
    unit: percent
    time: rate
    range: [6, 39]
    decimals: 1
    better: lower
    says: |
      {subject} answered {value} of our calls outside the [agreed|target] time {when}
      {when}, {value} of the callers routed to {subject} waited longer than the contract [allows|specifies]
      late answers at {subject} [ran at|came to] {value} {when}
      {subject} missed the answering target on {value} of calls {when}
    asks: |
      How often did {subject} miss the answering target {when}?
      What share of our calls did {subject} answer late {when}?
    scopes: |
      in the morning peak alone
      on the foreign-language lines only
  quality:
    label: Quality score
    names: |
      call quality score
      average quality mark
    unit: score
    time: rate
    range: [58, 96]
    decimals: 1
    better: higher
    says: |
      our reviewers [marked|scored] the work of {subject} at {value} out of a hundred {when}
      {subject} [achieved|recorded] a quality score of {value} {when}
      {when}, the calls that we sampled from {subject} averaged {value} on our scorecard
      quality monitoring gave {subject} an average mark of {value} {when}
    asks: |
      What quality score did {subject} get {when}?
      How did calls handled by {subject} do on our scorecard {when}?
    scopes: |
      among newly trained agents alone
      on written replies only
  hand-backs:
    label: Cases handed back
    names: |
      hand-back rate
      share of contacts passed back
    of: from
    unit: percent
    time: rate
    range: [4, 28]
    decimals: 1
    better: lower
    says: |
      {subject} [passed|handed] {value} of its contacts back to our own staff {when}
      {when}, {value} of the enquiries sent to {subject} came back to us unresolved
      hand-backs from {subject} [ran at|came to] {value} {when}
      our own teams had to [finish|take over] {value} of the cases begun by {subject} {when}
    asks: |
      What share of its contacts did {subject} hand back {when}?
      How much of the work sent to {subject} came back to us {when}?
    scopes: |
      on technical questions alone
      counting only the night shift
  attrition:
    label: Agent turnover
    names: |
      annualised turnover on our account
      annualised agent attrition
    of: at
    unit: percent
    time: rate
    range: [16, 82]
    decimals: 1
    better: lower
    says: |
      annualised turnover among our agents at {subject} [was|ran at] {value} {when}
      {subject} was losing people from our account at a rate of {value} a year {when}
      {when}, attrition in the team that {subject} runs for us [came to|worked out at] {value} on an annual basis
      agents trained on our work left {subject} at a yearly rate of {value} {when}
    asks: |
      What was agent turnover on our account at {subject} {when}?
      How fast was {subject} losing the agents trained on our work {when}?
    scopes: |
      among home-based agents alone
      leaving out those still in training
  unfilled-hours:
    label: Unfilled hours
    names: |
      staffing shortfall
      share of ordered hours left unfilled
    of: at
    unit: percent
    time: rate
    range: [0.8, 15]
    decimals: 1
    better: lower
    says: |
      {subject} left {value} of the agent hours that we ordered unfilled {when}
      {when}, staffing at {subject} was {value} short of the agreed [schedule|plan]
      {value} of the hours booked with {subject} went [unstaffed|uncovered] {when}
      the gap between hours ordered from {subject} and hours worked was {value} {when}
    asks: |
      How far short of the agreed staffing was {subject} {when}?
      What share of our ordered hours did {subject} leave unfilled {when}?
    scopes: |
      at weekends alone
      for bilingual agents only
  complaints:
    label: Complaints about agents
    names: |
      number of complaints
      count of customer complaints
    of: about
    unit: count
    time: flow
    range: [4, 72]
    better: lower
    says: |
      customers made {value} complaints about agents at {subject} {when}
      we [logged|recorded] {value} complaints about the way {subject} handled a contact {when}
      {when}, the service given by {subject} [drew|prompted] {value} complaints
      {value} complaints [concerning|about] the work of {subject} reached us {when}
    asks: |
      How many complaints did we get about {subject} {when}?
      How often did customers complain about agents at {subject} {when}?
    scopes: |
      counting only those made in writing
      from long-standing customers alone
  headcount:
    label: Provider headcount
    names: |
      reported headcount
      size of the workforce
    of: at
    unit: count
    time: level
    range: [700, 8800]
    public: true
    says: |
      {subject} employed {value} people {when}
      {when}, {subject} had {value} staff [across|at] all of its sites
      the workforce of {subject} [numbered|stood at] {value} {when}
      {subject} [reported|gave] a company-wide headcount of {value} {when}
    asks: |
      How many people did {subject} employ {when}?
      How large was the workforce of {subject} {when}?
    scopes: |
      in its home country alone
      counting only permanent employees
  rate-rise:
    label: Announced rate rise
    names: |
      announced rise in hourly rates
      published renewal uplift
    of: at
    unit: percent
    range: [2, 11]
    decimals: 1
    better: lower
    public: true
    says: |
      {subject} has a published policy of adding {value} to its hourly rates at renewal
      clients that renew with {subject} face an announced uplift of {value}
      the rate rise that {subject} has [announced|made public] for renewing clients is {value}
      {subject} quotes agent rates that are {value} higher on any renewed contract
    asks: |
      What rate rise has {subject} announced for renewals?
      How much more does {subject} say that renewing clients will pay?
  exit-fee:
    label: Early exit fee
    names: |
      early exit fee
      early termination charge
    unit: money
    range: [40000, 320000]
    says: |
      leaving {subject} before the end of the term would cost us {value}
      the contract with {subject} [sets|fixes] the early exit fee at {value}
      {subject} is entitled to {value} if we [terminate|walk away] early
      an early break with {subject} carries a charge of {value}
    asks: |
      What would it cost to leave {subject} early?
      How much is the exit fee in the contract with {subject}?
  notice-deadline:
    label: Notice deadline
    names: |
      notice deadline
      cut-off date for non-renewal
    unit: date
    range: [35, 420]
    says: |
      the contract with {subject} renews itself unless we give notice by {value}
      we have until {value} to tell {subject} whether we are [staying|renewing]
      notice of non-renewal must [reach|be served on] {subject} by {value}
      our window for giving {subject} notice [closes|shuts] on {value}
    asks: |
      By when must we give {subject} notice?
      How long have we got to decide about renewing with {subject}?
  contract-manager:
    label: Contract manager
    names: |
      contract manager
      relationship owner
    unit: person
    says: |
      {value} manages our contract with {subject}
      our day-to-day relationship with {subject} is [run|looked after] by {value}
      {subject} takes its instructions from {value}
      {value} is the person who holds {subject} to its [targets|service levels]
    asks: |
      Who manages the contract with {subject}?
      Who on our side gives {subject} its instructions?
  quality-failing:
    label: Commonest quality failing
    names: |
      commonest quality failing
      main reason for lost quality marks
    of: at
    unit: choice
    says: |
      agents at {subject} lose most of their quality marks for {value}
      the fault that our reviewers find most often at {subject} is {value}
      when a call at {subject} fails review, it is usually because of {value}
      sampling at {subject} [shows|reveals] that the main weakness is {value}
    asks: |
      Why do calls at {subject} fail quality review?
      What is the commonest fault in the work of {subject}?
    options: |
      [sticking rigidly to the script|following the script too rigidly]
      [skipping identity checks|missed identity checks]
      [thin case notes|leaving case notes incomplete]
      [guessing at technical answers|technical guesswork]
      [long unexplained holds|leaving callers on hold without explanation]
      [rushing callers off the line|hurrying to end the conversation]
      [promising dates that cannot be met|giving unrealistic dates]
      [transferring to the wrong department|misdirected transfers]
      [failing to recognise a complaint|letting complaints go unrecognised]
      [an over-familiar tone|being too informal in tone]
  sourcing-plan:
    label: Preferred sourcing option
    names: |
      preferred sourcing option
      recommended course at renewal
    unit: choice
    says: |
      our preferred option for the work done by {subject} is {value}
      the sourcing review of {subject} recommends {value}
      for the next contract term with {subject}, the service leadership [favours|is backing] {value}
      the course that we [intend|mean] to take with {subject} is {value}
    asks: |
      What do we intend to do about the contract with {subject}?
      Which option does the sourcing review of {subject} recommend?
    options: |
      [running an open tender|putting the work out to open tender]
      [bringing daytime calls back in-house|taking the daytime calls in-house again]
      [splitting the volume with a second provider|sharing the volume with a second provider]
      [moving to payment per resolved case|paying by the resolved case]
      [a short extension on unchanged scope|extending briefly with the scope unchanged]
      [a longer term in return for a discount|committing for longer to earn a discount]
      [shifting written work to an offshore site|sending the written work offshore]
      [adding outbound courtesy calls|widening the service to outbound courtesy calls]
      [placing our own manager on its floor|basing a manager of ours on its floor]
      [tying part of the fee to satisfaction|a fee linked in part to satisfaction]
  sticking-point:
    label: Main commercial dispute
    names: |
      main commercial sticking point
      chief point of disagreement
    of: with
    unit: choice
    says: |
      our main commercial disagreement with {subject} is [over|about] {value}
      contract meetings with {subject} keep [returning|coming back] to {value}
      the point on which we and {subject} are furthest apart is {value}
      we have yet to [see eye to eye|reach agreement] with {subject} on {value}
    asks: |
      What is the main sticking point with {subject}?
      What do we and {subject} disagree about most?
    options: |
      [the cost of training replacement agents|payment for training replacements]
      [the accuracy of our volume forecasts|errors in our forecasts of volume]
      [the billing of idle time|charges for idle time]
      [the minimum monthly commitment|the floor on monthly hours]
      [the treatment of exchange rate movements|currency adjustments]
      [ownership of the knowledge articles|rights to the knowledge articles]
      [the sharing of automation savings|the split of savings from automation]
      [the formula for service credits|the way service credits are calculated]
      [the size of the management overhead|the mark-up for management overhead]
      [the cap on data breach liability|liability for data breaches]
events:
  wrong-greeting:
    kind: incident
    title: |
      calls answered in another company's name
      misrouted customer calls
    matter: |
      the calls answered in another company's name
      the misrouting of our customers' calls
    news: |
      Some of our customers were greeted in another company's name after {subject} [misrouted|misdirected] their calls.
      For part of a shift, {subject} sent our calls to a team that works for a different client.
      Callers to our support number [reached|were put through to] agents at {subject} who had never heard of us.
    chat: |
      Just rang our own support line and got a holiday firm. [Looks like|It seems] {subject} is putting our calls through to another client's team
      {Subject} is [sending|putting] our calls to another client's team, customers think they've misdialled
    details: |
      The agents who took the calls had no access to our systems and could see no customer records.
      The provider's dashboard [showed|reported] the calls as answered, so no alarm was raised.
      One of our own salespeople [noticed|spotted] the fault while ringing in for a customer.
      Several callers hung up and dialled again, [thinking|believing] that the mistake was theirs.
      The first account of the fault from {subject} gave the wrong start time and was later corrected.
    reason: |
      An engineer at {subject} [transposed|swapped] two queue numbers during a routine change to the phone system.
      Two queue numbers were entered the wrong way round in a routing change that nobody [tested|checked] afterwards.
    effect: |
      Customers were left wondering whether our support number was [genuine|really ours].
      People who needed help were told that they had the wrong number.
    steps: |
      get the list of misrouted calls from {subject}
      ring each misrouted customer back with an apology
      have any recordings of our callers [removed|deleted] from the other client's archive
      [require|insist on] a test call after every routing change
    asks: |
      Did we get the other client's calls? >> Yes, a few. Our agents there [took no details|recorded nothing] and told their supervisor.
      Were emails and chats affected? >> No, [only|just] the phones.
      Are we paying for those calls? >> No. {Subject} [accepts|agrees] that they are not chargeable.
    outcome: |
      The routing is correct, the callers have been contacted and {subject} now tests every change with a live call.
      Every affected customer has had a call back, and routing changes at {subject} are no longer closed without a test.
    lessons: |
      A call counted as answered has not necessarily been answered by the right people.
      We should ring our outsourced lines ourselves every day.
  leaver-logins:
    kind: issue
    title: |
      logins left open for former agents
      unclosed provider accounts
    matter: |
      the logins left open for former agents
      the unclosed provider accounts
    news: |
      We [found|discovered] that people who no longer work on our account at {subject} still had logins to our case system.
      A licence count showed more active users at {subject} than there were agents on its roster.
      Accounts belonging to former agents of {subject} turned out never to have been [closed|disabled].
    chat: |
      The user list for {subject} has people on it who left ages ago. [Not ideal|Oops]
      People who've come off our account at {subject} still have live logins. [Nobody told IT|IT was never told], apparently
    details: |
      The logs showed no use of any account after its owner's last shift.
      Some of the people had not left {subject} but had [moved|transferred] to other clients.
      Signing in was possible only from the provider's network, which [limited|reduced] the exposure.
      Requests for new logins had always [arrived|reached us] promptly.
      Our user list and their roster spelt several names differently, which made them [hard|awkward] to match.
    reason: |
      {Subject} sent its leaver notices to a colleague of ours who had changed jobs.
      Notices of leavers were going to one person's mailbox here, and that person had moved to another role.
    effect: |
      We had been paying for licences that nobody used and could not say for certain who had access.
      Unused accounts [tied up|consumed] licences and left a way into customer records that should have been shut.
    steps: |
      disable every login that is not on the current roster
      have the provider's leaver notices sent to the IT service desk
      set idle accounts to lock automatically
      [set up|arrange] a monthly comparison of user lists with {subject}
    asks: |
      Is this a reportable breach? >> The data protection lead thinks not, [as|since] nobody used the accounts.
      Whose fault is it? >> Mostly ours. They sent the notices to the address that we gave them.
      Does closing a login delete that agent's notes? >> No. The case history [stays|remains] as it is.
    outcome: |
      The user list matches the roster at {subject}, and idle accounts lock by themselves.
      The old logins are closed, and leaver notices now [raise|create] a ticket automatically.
    lessons: |
      Anything that a supplier must tell us should go to a queue, not to a person.
      Give outside users accounts that expire unless someone [renews|extends] them.
  security-certificate:
    kind: renewal
    title: |
      security certificate renewal
      provider's recertification
    matter: |
      the renewal of the provider's security certificate
      the provider's recertification
    news: |
      {Subject} [began|started] renewing the information security certificate that we require it to hold.
      The security certification of {subject} came up for renewal, and we asked to see the assessor's report.
      {Subject} told us that outside assessors had been booked to recertify its information security.
    chat: |
      Security certificate at {subject} is up for renewal. I've asked for the report, not just the [badge|logo]
      {Subject} has assessors coming to renew its security certificate, so their managers may be [slow to reply|hard to get hold of]
    details: |
      The old certificate named the provider's buildings and did not mention agents working from home.
      The assessor's draft report could be read on screen but not [copied|taken away].
      The copy in our own files was a superseded one from an earlier cycle.
      The assessors [asked|wanted] to see how paper is disposed of on the floor that serves us.
      {Subject} had changed to a different certification body since the last assessment.
    reason: |
      The certificate runs for a fixed term and can be renewed only after a full reassessment.
      A full reassessment falls due at the end of each certification cycle, and that point had been reached.
    effect: |
      One of our own tender responses had to describe the provider's certification as awaiting renewal.
      We could not give a prospect the up-to-date certificate that its tender [asked for|required].
    steps: |
      get the assessment timetable from {subject}
      ask for home working to be [included in|brought within] the scope of the certificate
      [verify|check] the new certificate with the body that issued it
      replace our copy of the certificate in the bid library
    asks: |
      Is this the renewal of our contract with them? >> No, it is their own certificate. The contract is a separate matter.
      Do we pay towards it? >> No. Holding it is one of their [obligations|duties].
      Does it mean that we can skip our own checks? >> No. It shows that they have a system, not how our account is run.
    outcome: |
      {Subject} holds a new certificate, which covers home working as well as its buildings.
      The certification has been renewed with a wider scope, and a verified copy is on file.
    lessons: |
      Read the scope of a certificate before [relying on|trusting] it.
      We should track suppliers' certificate dates ourselves, because our bids depend on them.
  floor-inspection:
    kind: audit
    title: |
      unannounced floor inspection
      clean desk audit at the provider
    matter: |
      the unannounced floor inspection
      the clean desk audit at the provider
    news: |
      Our compliance team made an unannounced visit to the floor where {subject} handles our calls.
      We [carried out|began] a spot audit of desk and door security at {subject}.
      {Subject} was inspected without warning under the audit clause of our contract.
    chat: |
      Compliance have just walked in at {subject} for a security spot check. [No, I didn't know either|News to me too]
      Surprise audit [under way|going on] at {subject}: desks, lockers, doors, the lot
    details: |
      Reception kept our auditors waiting until their identity had been confirmed, which [counted in its favour|they noted with approval].
      The door to our area had been [propped|wedged] open because the room was warm.
      Agents were using wipe-clean boards instead of paper, as the rules [require|demand].
      One screen could be read from a corridor used by staff on other accounts.
      There were too few lockers at the change of shift, and some phones were left in coat pockets.
    reason: |
      Our audit plan includes a visit without notice to every provider that sees customer data.
      Planned visits show a floor at its best, so each provider also gets one that it [does not expect|is not told about].
    effect: |
      The provider's site manager had to drop everything for a day, and relations were [cool|frosty] for a while.
      The visit took up the site manager's whole day and caused some [resentment|ill feeling].
    steps: |
      send {subject} the provisional findings for comment
      have an alarm fitted to the door of our area and the ventilation [seen to|repaired]
      have screens turned away from passers-by and more lockers installed
      [make|pay] a follow-up visit
    asks: |
      Was there a tip-off? >> No. The visit was in the plan from the start.
      Did they find any customer data lying about? >> [None|No]. The findings concern the room, not the records.
      Who pays for any fixes? >> {Subject} does. A secure area is part of what we [buy|pay for].
    outcome: |
      A follow-up visit found our area in order, with the door shut, screens out of sight and enough lockers for everyone.
      {Subject} has dealt with every finding, and the audit is closed.
    lessons: |
      When a rule is being broken for comfort, fix the discomfort as well.
      Visit at a change of shift, when the controls are under most [strain|pressure].
  translated-chat:
    kind: launch
    title: |
      translated chat pilot
      launch of chat in more languages
    matter: |
      the translated chat pilot
      the launch of chat in more languages
    news: |
      {Subject} [began|started] answering our web chats in additional languages with the help of machine translation.
      We [launched|opened] a pilot with {subject} in which chats are translated as they are typed.
      Customers abroad were given the option of chatting with agents at {subject} in their own language.
    chat: |
      Translated chat is live at {subject}. It [does best|copes best] with short sentences and no idioms
      {Subject} has just done its first translated chat for us and the customer [seemed happy|seemed pleased]
    details: |
      The software translated some of our product names literally, with [odd|comic] results.
      Customers were told at the start of each chat that a machine was translating.
      Both the original and the translation were saved [on|with] the case.
      Contractual and safety questions were kept out of translated chat.
      A native speaker who read the early transcripts found them clear but [rather abrupt|a little curt].
    reason: |
      We had too few enquiries in each of the less common languages to justify hiring speakers of them.
      Demand in the less common languages was real but too [thin|scattered] to fill an agent's day.
    effect: |
      Customers who had been struggling in English could [explain|describe] a problem in their own words.
      Some overseas customers got an answer in their own language for the first time.
    steps: |
      give {subject} a do-not-translate list of our product names
      have native speakers [review|read] a sample of transcripts
      rewrite the standard greetings to suit each language
      decide which languages to keep for good
    asks: |
      Does the translation service keep the text? >> No. That was a condition of [going ahead|the pilot].
      Does it work on phone calls? >> No, [only|just] on typed chat.
      What if the agent can't follow the translation? >> The agent says so and offers a written reply from someone who speaks the language.
    outcome: |
      Translated chat is a regular part of the service from {subject}, and our product names come through intact.
      Every language that we tried has been kept, with a glossary and [politer|more courteous] greetings.
    lessons: |
      Build the glossary before the first customer is [let in|invited].
      Plain English translates well, and it helps the customers who read it untranslated too.
  account-team-change:
    kind: reorganisation
    title: |
      provider's management reshuffle
      regrouping of the provider's client teams
    matter: |
      the provider's management reshuffle
      the regrouping of the provider's client teams
    news: |
      {Subject} [announced|told us] that it was regrouping its managers by client industry, giving us a new account director.
      Our account was moved to a different management team in a reshuffle at {subject}.
      {Subject} [reorganised|restructured] its client services department, and the managers we knew were reassigned.
    chat: |
      Reshuffle at {subject}. Same agents, new [bosses|management], and we get a different account director
      So the rumour about {subject} was true, our account is moving to another management team
    details: |
      The agents and their team leaders [stayed|remained] where they were.
      Several working arrangements had been agreed by phone with the outgoing account director and never recorded.
      The analyst who built our weekly report moved too, and the report [stopped for a time|lapsed for a while].
      The first organisation chart that we were shown was a draft with our name misspelt.
      The incoming account director had previously looked after consumer accounts.
    reason: |
      {Subject} wanted each group of managers to specialise in clients of a similar kind.
      The provider had decided to organise its managers around clients' industries instead of around its buildings.
    effect: |
      We had to explain our business from the beginning to a new set of managers.
      Small decisions that used to take a phone call [waited|had to wait] while the newcomers read the file.
    steps: |
      write down the informal arrangements made with the outgoing managers
      hold a joint handover meeting with {subject}
      invite the new account director to spend a day with our own service team
      [update|reissue] the escalation contacts
    asks: |
      Could we have refused? >> No. We have a right to be consulted about key people, but not a veto.
      Will customers notice? >> They should not. The same agents are [taking|answering] the calls.
      Is the company being sold? >> We have seen nothing to suggest it. This is an internal [change|matter].
    outcome: |
      A new account director has taken over, and our informal working arrangements are [written into|recorded in] the operations manual.
      The handover at {subject} is complete and both sides have current escalation contacts.
    lessons: |
      An understanding with one manager lasts only as long as that manager, unless it is written down.
      Know the people one level below our main contact at every provider.
  storage-charge:
    kind: price-change
    title: |
      new charge for recording storage
      call archive fee
    matter: |
      the new charge for recording storage
      the call archive fee
    news: |
      {Subject} gave notice that it would [start charging|begin to charge] for storing our older call recordings.
      A fee for archived recordings was [introduced|brought in] by {subject}, separate from its agent rates.
      We were told by {subject} that keeping our call archive would no longer be free.
    chat: |
      {Subject} wants paying for storing old call recordings, and I doubt we even need them all
      New line on the way from {subject}: storage for old call recordings. [Small, but it'll grow|Not much now, but it only goes one way]
    details: |
      Screen recordings took up far more space than the audio and had hardly ever been [viewed|watched].
      The provider's estimate of the charge assumed that nothing would ever be deleted.
      Recent recordings, which the quality team uses, [stayed|remained] free of charge.
      A few calls were being held for a legal matter and could not be [touched|deleted].
      Nobody had ever given {subject} a copy of our retention schedule.
    reason: |
      The provider's telephony supplier had begun billing it for storage, and it passed the cost on.
      {Subject} was itself being charged for archive space by the firm that runs its phone platform.
    effect: |
      The service budget [acquired|gained] a cost that nobody had forecast.
      We had to find money for something that had been assumed to be [included|part of the service].
    steps: |
      ask {subject} for a breakdown of the archive by age and type
      [confirm|check] with the legal team what must be kept
      instruct the provider in writing to delete the surplus recordings
      get a corrected estimate of the storage charge
    asks: |
      Are they allowed to do this? >> Yes. Third-party platform costs can be passed on if they show us the evidence.
      Could we store the recordings ourselves? >> We could, but we would lose the search tool that makes them [usable|useful].
      Does it change what we pay for agents? >> No, this is [only|purely] about storage.
    outcome: |
      The archive has been cut to what we need, and the charge is [a fraction of|well below] the provider's first estimate.
      {Subject} now deletes recordings to our schedule, which keeps the storage fee small.
    lessons: |
      Give providers our retention schedule on the first day.
      Ask what happens to the price of anything that is free and keeps growing.
profile: |
  {Subject} [runs|operates] our account from a screened-off area decorated in our colours.
  {Subject} [started out|began] as a telephone answering service and grew by taking on larger clients.
  Most of the other clients of {subject} sell to consumers, so our callers are [a change|something different] for its agents.
  {Subject} uses its own phone platform but works directly in our case system.
  The team leaders at {subject} have visited us and know their opposite numbers by name.
  Reports from {subject} are [punctual|on time] and long, and the useful part is usually near the back.
  {Subject} [recruits|hires] in groups and trains each intake together.
  Managers at {subject} will act on a phone call but [want|like] it confirmed in a change request.
  {Subject} has a second site that can take our calls if the first is out of action.
  Agents at {subject} send us a steady [trickle|stream] of suggestions for improving our help pages.
context: |
  We use providers for the hours, languages and peaks that our own centres cannot cover [economically|at a sensible cost].
  Customers do not know or care who employs the agent, so the same scorecard [applies|is used] everywhere.
  A provider staffs to the forecast that we give it, and cannot [conjure up|produce] trained agents at short notice.
  The forecast is provisional at first and is then locked, after which it [becomes|counts as] an order.
  Outsourcing the work does not outsource our responsibility for customers' data.
  Providers' figures are [checked against|compared with] our own call records before an invoice is approved.
  We train the provider's trainers, and they train the agents.
  Whatever we pay for is what we get more of, so each target is [balanced by|paired with] another.
  Weekly calls deal with operations, and questions of money are [kept|left] for the contract meeting.
  Agents at a provider cannot lean over and ask a colleague in another department, so they depend on what we write down.
  We keep some front-line work in-house, so as not to forget how it is done.
  Changing provider takes months, which is why an exit plan is [maintained|kept current] even when things are going well.
  Knowing {goods} well enough to advise on them takes longer than learning the systems.
  The operations manual records how the service runs from day to day and can be changed without reopening the contract.
  A provider's best people can be moved to other clients, so it pays to be an account that they enjoy.
  Providers are briefed on launches and price changes at the same time as our own agents.
rules: |
  Instructions to a provider go through the contract manager.
  No agent may take our calls before passing the [agreed|required] assessment.
  Each of a provider's agents must have an individual login.
  Customer data must not be copied into a provider's own systems without our written [consent|permission].
  Our staff must not discipline a provider's agents or discuss their pay.
  Extra hours need a purchase order before they are worked.
  Script changes are [issued|sent] in writing, and the superseded version is withdrawn the same day.
  Calls for quality sampling are [chosen|picked] by us, never by the provider.
  A suspected data breach must be reported to us at once, even if it is unconfirmed.
  Complaints that mention a regulator or a lawyer are handed back [immediately|without delay].
  An agent who is asked directly must not deny working for an outside firm.
  One provider's rates and results must not be [shared with|shown to] another.
  Service credits may be waived only by the head of customer service.
  Hospitality from a provider is [declined|refused] while a tender or renewal is under discussion.
procedures:
  check a provider's invoice: |
    Compare the hours billed with the locked forecast and any approved extras.
    Match the contact volumes to our own phone and case records.
    Check each rate against the current schedule.
    Make sure that any credits due have been [deducted|taken off].
    Send queries in one list and ask for a corrected invoice if needed.
    Approve the invoice and [file|save] the workings with it.
  brief a provider on a change: |
    Write down what is changing and what customers are likely to ask.
    Estimate the extra contacts and [add them to|include them in] the forecast.
    Send the draft briefing to the provider's trainer for questions.
    Publish the knowledge articles before the change takes effect.
    Get confirmation that every shift has been briefed, [including|not forgetting] nights.
    Listen to a sample of the first calls and pass back what you hear.
  run a calibration session: |
    Pick a handful of recent calls of different kinds.
    Have our reviewers and the provider's score them separately [beforehand|in advance].
    Reveal all the marks at the same time.
    Replay the passages where the scores are furthest apart.
    Agree the right mark and [note|record] the reasoning.
    Amend the scoring guide wherever it proved [unclear|ambiguous].
faq: |
  How can I tell whether a provider handled a case? >> The agent's name in the case history is followed by the provider's code.
  Can I ask a provider to take on a small extra task? >> Ask the contract manager. Small favours have a way of [appearing|turning up] on the invoice.
  An outsourced agent gave a wrong answer. Whom do I tell? >> Send the case number to our quality team, who will [take it up|raise it] with the provider.
  Can providers see everything in our systems? >> No. They see what they need for the contacts that they handle, and cannot export it.
  May I send a thank-you to a provider's agent? >> Please do, [through|by way of] the team leader. Check first before sending a gift.
  Can we hire one of their agents? >> Talk to the contract manager before saying anything, as the contract restricts it.
  A customer insists on speaking to our own staff. What happens? >> The agent transfers the call or books a callback, without [arguing|argument].
  Why does the provider's report differ from ours? >> [Usually|Most often] because of time zones or how very short calls are counted. The contract definitions decide.
risks: |
  A provider fails financially >> Watch its accounts and keep a plan for moving the calls
  A larger client draws away the best agents >> Ask for a named roster and [track|monitor] length of service
  Knowledge of our customers drains out of the company >> Keep part of the work in-house and listen to outsourced calls
  Targets are met on paper while service gets worse >> Read the raw data and make test calls
  An agent copies customer details >> Mask sensitive fields and inspect the floor
  A storm or power cut closes the provider's site >> [Test|Rehearse] the switch to its fallback location
  Poor working conditions at a provider damage our name >> Talk to agents privately during visits
  Our support numbers end up in the provider's name >> Hold every number on our own account
terms: |
  Locked forecast >> The volume estimate that can no longer be changed and to which the provider must staff.
  Hand-back >> A case that the provider returns to our own staff to finish.
  Productive hour >> An hour in which an agent is logged in and [available for|ready to take] our work.
  Bureau service >> An arrangement in which agents answer for several clients during the same shift.
  Overflow >> Calls sent to a provider when our own queue passes a set length.
  Ramp-up >> The period in which a provider recruits and trains towards full strength.
  Earn-back >> A provider's right to recover a service credit through later good performance.
  Step-in >> Our right to take over the running of the service for a time if the provider cannot.
requests: |
  Logins needed for a provider's new intake >> Accounts created once the assessment results were [confirmed|received]
  Provider cannot open a knowledge article >> Article [released|opened up] to external agents
  Invoice hours do not match the roster >> Duplicate shift removed and a corrected invoice received
  Extra cover wanted for a customer mailing >> Hours agreed and purchase order raised
  Overflow calls not reaching the provider >> Routing rule [repaired|fixed] and tested with a live call
  Recording needed from an outsourced call >> Retrieved by the provider and attached to the case
  Provider still using a superseded script >> Current version reissued and receipt confirmed by each shift
  Handed-back cases arriving in the wrong queue >> Form [changed|amended] to route by subject
  Provider's new site blocked by our firewall >> Address approved by security and added
  Quality score disputed by the provider >> Call marked again at calibration and the score [upheld|confirmed]
  Daily report has not arrived >> Distribution list [mended|fixed] and missing reports resent
  Visit to the provider's floor requested >> Date agreed and visitor names sent ahead
  Forecast sent in the wrong time zone >> File converted and the first version withdrawn
  Demonstration material wanted for agent training >> Pack put together and sent to the provider's trainer
items: |
  Agent hours, weekday daytime
  Agent hours, evenings and weekends
  Web chat handling
  Email handling
  Foreign-language support
  Team leader hours
  Agent training days
  Quality monitoring
  Telephony and platform charges
  Account management and reporting
clauses: |
  Standard of service >> {Subject} shall deal with customers courteously and in accordance with the operations manual.
  Personnel >> {Subject} shall assign only agents who have been vetted and trained to the standard [set|specified] by {company}.
  Customer data >> {Subject} shall process customer data only on the written instructions of {company}.
  Location >> {Subject} shall not move the service to another site or country without [prior|first obtaining] written consent.
  Subcontracting >> {Subject} shall not subcontract the handling of contacts without the approval of {company}.
  Audit >> {Company} may inspect the premises and records used for the service, with or without notice.
  Forecasts >> {Company} shall supply regular volume forecasts, each of which is provisional until locked.
  Continuity >> {Subject} shall maintain and test a plan for continuing the service if a site becomes unavailable.
  Non-solicitation >> Neither party shall [try to hire|seek to recruit] the other's staff engaged on the service without consent.
  Exit assistance >> When the service ends, {subject} shall return all customer records and [co-operate|work] with any successor.
press: |
  Rising wages in the established offshore locations are sending outsourcers in search of new ones.
  Clients want to pay for outcomes, but most contact centre contracts are still priced by the hour.
  Automation [poses|raises] an awkward question for providers whose income depends on the number of seats.
  Mergers have produced a few very large outsourcers, and mid-sized clients complain of being [overlooked|neglected].
  For every company announcing that it is bringing service back in-house, another is quietly sending it out.
  Advisers say that first estimates of the savings from outsourcing [seldom|rarely] allow for the cost of managing the provider.
  Regulators have made it clear that a company answers for its contractors' treatment of customers.
  Buyers in {trade} tend to outsource evenings and overflow first and keep their largest accounts close.
  A rumour of a lost contract can empty a provider's floor before any decision is announced.
  Smaller providers are competing on staff retention and specialist knowledge [rather than|instead of] on price.
