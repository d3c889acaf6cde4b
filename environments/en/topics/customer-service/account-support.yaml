id: account-support
domain: customer-service
about: customer
names: |
  key account support
  service to major customers
  account service management
measures:
  cases:
    label: Cases raised
    names: |
      number of support cases
      case volume
    of: from
    unit: count
    time: flow
    range: [40, 290]
    better: lower
    says: |
      {subject} [raised|opened] {value} support cases {when}
      the service desk [logged|recorded] {value} cases for {subject} {when}
      {when}, staff at {subject} came to us for help with {value} separate [matters|problems]
      {value} new [tickets|cases] [arrived|came in] from {subject} {when}
    asks: |
      How many support cases did {subject} raise {when}?
      What was the case volume from {subject} {when}?
    scopes: |
      from its head office alone
      counting only those reported by phone
  escalation-rate:
    label: Escalated cases
    names: |
      escalation rate
      share of cases escalated
    unit: percent
    time: rate
    range: [1.5, 17]
    decimals: 1
    better: lower
    says: |
      {value} of the cases from {subject} were escalated to a manager {when}
      {subject} [escalated|asked for a manager on] {value} of its cases {when}
      {when}, the escalation rate for {subject} [ran at|was] {value}
      management had to [step in|get involved] on {value} of the tickets raised by {subject} {when}
    asks: |
      What share of its cases did {subject} escalate {when}?
      How often did cases from {subject} [reach|go up to] a manager {when}?
    scopes: |
      among high-priority cases alone
      counting only cases from its branches
  satisfaction:
    label: Support satisfaction
    names: |
      support satisfaction score
      average case survey score
    of: from
    unit: score
    time: rate
    range: [3.6, 9.6]
    decimals: 1
    better: higher
    says: |
      {subject} [rated|scored] our support {value} out of ten {when}
      satisfaction with support at {subject} averaged {value} {when}
      {when}, case surveys [returned|completed] by {subject} gave us an average mark of {value}
      our service [earned|received] a satisfaction score of {value} from {subject} {when}
    asks: |
      How did {subject} rate our support {when}?
      What satisfaction score did we get from {subject} {when}?
    scopes: |
      among its managers alone
      on cases handled by email only
  service-credits:
    label: Service credits
    names: |
      value of service credits
      service credit total
    unit: money
    time: flow
    range: [400, 9500]
    better: lower
    says: |
      we [granted|issued] {value} in service credits to {subject} {when}
      service credits for {subject} [came to|totalled] {value} {when}
      {when}, missed service commitments to {subject} cost us {value} in credits
      {subject} was credited {value} under the service [agreement|schedule] {when}
    asks: |
      How much did we give {subject} in service credits {when}?
      What did service credits for {subject} cost us {when}?
    scopes: |
      for top-priority cases alone
      counting only the credits applied automatically
  resolution-time:
    label: Resolution time
    names: |
      average resolution time
      average time to resolve a case
    unit: hours
    time: rate
    range: [6, 78]
    better: lower
    says: |
      cases from {subject} took an average of {value} to [resolve|put right] {when}
      {subject} waited {value} on average for a [fix|solution] {when}
      {when}, resolution time for {subject} [averaged|worked out at] {value}
      we needed an average of {value} to [see a case through|settle a case] for {subject} {when}
    asks: |
      How long did we take to resolve cases for {subject} {when}?
      What was the average wait for a fix at {subject} {when}?
    scopes: |
      on cases that needed a specialist
      leaving out time spent waiting for the customer
  late-responses:
    label: Late first responses
    names: |
      late response rate
      share of cases answered late
    unit: percent
    time: rate
    range: [1, 21]
    decimals: 1
    better: lower
    says: |
      we missed the response target on {value} of the cases from {subject} {when}
      {when}, {value} of our first replies to {subject} [went out|were sent] late
      {subject} waited longer than [agreed|promised] for a first response on {value} of its tickets {when}
      late first responses to {subject} [ran at|came to] {value} {when}
    asks: |
      How often did we miss the response target for {subject} {when}?
      What share of first replies to {subject} were late {when}?
    scopes: |
      for cases raised at weekends
      on routine requests alone
  oldest-case:
    label: Oldest open case
    names: |
      age of the oldest open case
      longest outstanding wait
    unit: days
    time: level
    range: [12, 130]
    better: lower
    says: |
      the oldest unresolved case from {subject} had been open for {value} {when}
      {when}, {subject} had been waiting {value} on its [longest-running|oldest] ticket
      the age of the [oldest|earliest] case still open for {subject} was {value} {when}
      the queue for {subject} [went|stretched] back {value} {when}
    asks: |
      How old was the oldest open case for {subject} {when}?
      How far back did the open tickets from {subject} go {when}?
    scopes: |
      leaving out suggestions for improvement
      among cases sitting with the front line
  support-cost:
    label: Cost of support
    names: |
      cost of support time
      support labour cost
    unit: money
    time: flow
    range: [4500, 24000]
    better: lower
    says: |
      supporting {subject} cost us {value} in staff time {when}
      the service team [booked|recorded] time worth {value} against {subject} {when}
      {when}, the labour cost of looking after {subject} [came to|was] {value}
      we put {value} of support [effort|time] into {subject} {when}
    asks: |
      What did it cost us to support {subject} {when}?
      What was the support time spent on {subject} worth {when}?
    scopes: |
      for second-line specialists alone
      counting only visits to its premises
  review-rating:
    label: Public review rating
    names: |
      public review rating
      average online review score
    of: of
    unit: score
    time: level
    range: [2.3, 4.85]
    decimals: 2
    better: higher
    public: true
    says: |
      {subject} was rated {value} out of five by its own customers {when}
      {when}, online reviews of {subject} averaged {value} stars
      the [public|published] review score of {subject} stood at {value} {when}
      review sites [gave|awarded] {subject} an average of {value} stars {when}
    asks: |
      How did its own customers rate {subject} {when}?
      What was the public review score of {subject} {when}?
    scopes: |
      among verified buyers alone
      counting only reviews from its home market
  locations:
    label: Customer locations
    names: |
      number of locations run
      number of sites operated
    of: by
    unit: count
    range: [6, 120]
    public: true
    says: |
      {subject} [operates|trades] from {value} locations
      the website of {subject} lists {value} [sites|business addresses]
      {subject} has staff at {value} [separate|different] sites
      the operations of {subject} are spread [over|across] {value} locations
    asks: |
      How many locations does {subject} operate from?
      How many sites does {subject} have?
  urgent-response:
    label: Urgent response target
    names: |
      contractual urgent response time
      urgent response target
    unit: minutes
    range: [15, 120]
    says: |
      we are [bound|obliged] to respond to an urgent case from {subject} within {value}
      the service agreement with {subject} [allows|gives] us {value} to respond to a top-priority case
      {subject} is entitled to a reply within {value} when it reports something urgent
      on urgent tickets from {subject}, the response clock runs out after {value}
    asks: |
      How quickly must we respond to an urgent case from {subject}?
      What is the top-priority response target for {subject}?
  service-review:
    label: Next service review
    names: |
      date of the next formal service review
      date of the next support review
    of: with
    unit: date
    range: [20, 170]
    says: |
      the next formal service review with {subject} is [on|set for] {value}
      we [present|show] our service record to {subject} on {value}
      {subject} is due to review our support with us on {value}
      the service review meeting with {subject} is [booked|in the diary] for {value}
    asks: |
      When is the next formal service review with {subject}?
      When do we next present our service record to {subject}?
  service-manager:
    label: Service manager
    names: |
      named service manager
      escalation owner
    unit: person
    says: |
      {value} is the named service manager for {subject}
      escalations from {subject} go to {value}
      {value} [answers|is accountable] for the support that {subject} receives
      when {subject} is unhappy with a case, the person it [rings|turns to] is {value}
    asks: |
      Who is the service manager for {subject}?
      Who [takes|handles] escalations from {subject}?
  top-complaint:
    label: Top service complaint
    names: |
      top complaint about our support
      chief service grievance
    of: from
    unit: choice
    says: |
      what {subject} [dislikes|minds] most about our support is {value}
      the complaint that we hear most often from {subject} is about {value}
      survey comments from {subject} [keep coming back to|dwell above all on] {value}
      asked what spoils our service, people at {subject} put {value} first
    asks: |
      What does {subject} complain about most in our support?
      What is the chief grievance that {subject} has with our service?
    options: |
      [having to repeat the story to each new agent|explaining the same problem to one agent after another]
      [cases being closed without its agreement|our closing cases before it has agreed]
      [long silences between updates|the lack of progress updates]
      [replies full of jargon|the jargon in our replies]
      [promised callbacks that never come|our failure to call back as promised]
      [workarounds being offered as permanent fixes|getting a workaround instead of a permanent fix]
      [priorities being downgraded|our habit of downgrading priorities]
      [contradictory advice|advice that contradicts itself]
      [the length of the case form|the long form needed to raise a case]
      [stock template answers|answers pasted from a template]
  case-driver:
    label: Main source of cases
    names: |
      main source of support cases
      biggest driver of case volume
    of: at
    unit: choice
    says: |
      the largest share of cases from {subject} can be [traced|put down] to {value}
      our analysis of tickets from {subject} points to {value} as the main [driver|source]
      {subject} would need us far less often [but for|were it not for] {value}
      what [generates|creates] the most support work at {subject} is {value}
    asks: |
      Why does {subject} raise the cases that it does?
      What generates the most support work at {subject}?
    options: |
      [untrained temporary staff|temporary workers who have had no training]
      [a heavily customised specification|the heavy customisation of its specification]
      [a rushed initial rollout|corners cut in the initial rollout]
      [gaps in our written instructions|our incomplete written instructions]
      [frequent last-minute order amendments|its habit of amending orders at the last minute]
      [its attachment to a line that we are phasing out|its continued reliance on a line being phased out]
      [expectations raised during the sale|over-generous promises made during the sale]
      [a poor fit with another supplier's service|a mismatch with what another supplier provides]
      [each branch working in its own way|differing practices from branch to branch]
      [changes that we make without warning|unannounced changes on our side]
  remedy:
    label: Agreed service remedy
    names: |
      agreed service remedy
      main commitment in the service plan
    unit: choice
    says: |
      our main [promise|offer] to {subject} on service is {value}
      the service improvement plan for {subject} [rests|is built] on {value}
      we have agreed with {subject} that the best remedy is {value}
      our chief service commitment to {subject} is {value}
    asks: |
      What have we promised {subject} to improve its service?
      What is the main commitment in the service plan for {subject}?
    options: |
      [a dedicated pair of agents|two agents dedicated to the account]
      [a weekly triage call|a triage call every week]
      [a resident specialist on its premises|one of our specialists based on its premises]
      [a direct line to second-line experts|direct access to second-line experts]
      [a network of trained champions on its staff|a group of its own people trained by us as champions]
      [an earlier start to the support day|support that opens earlier in the morning]
      [a tailored self-help library|a library of self-help articles written for it]
      [a regular preventive health check|preventive health checks at regular intervals]
      [a written root cause report on every serious case|a root cause write-up after each serious case]
      [an exchange of staff for job shadowing|job shadowing between the two teams]
events:
  quarantined-mail:
    kind: incident
    title: |
      quarantined support emails
      customer mail caught by the spam filter
    matter: |
      the quarantined support emails
      the customer mail caught by our spam filter
    news: |
      Emails from {subject} to the support address were [caught|held] by our spam filter and never became cases.
      We [discovered|found] a batch of requests for help from {subject} sitting in mail quarantine.
      Messages that {subject} had sent to support [turned out to have been|had been] blocked as junk.
    chat: |
      Found out why {subject} has been so quiet. Their emails to support are all in our spam quarantine
      {Subject} [just rang|has phoned] to ask why we're ignoring them. [Turns out|Looks like] the spam filter ate their mail
    details: |
      The senders got no bounce message, [so|which meant that] they assumed we had their requests.
      Cases raised through the portal or by phone [came through|arrived] as normal.
      The daily quarantine digest went to a mailbox that nobody [read|looked at].
      One of the held messages was a third [chaser|reminder], and its tone showed it.
      The quiet queue had been taken as a [good sign|sign that all was well].
    reason: |
      {Subject} had moved to a new mail provider, whose servers our filter did not [recognise|trust].
      After a change of mail provider at {subject}, its messages failed our filter's sender checks.
    effect: |
      People at the customer [believed|thought] that we had read their requests and chosen not to reply.
      Requests sat unseen while the customer [waited|went on waiting] for answers.
    steps: |
      release the held messages and open a case for each
      ring everyone at {subject} who was left waiting
      [update|correct] the spam filter so that it trusts the customer's mail
      [set up|add] an alert for when a key account goes unusually quiet
    asks: |
      Was anything deleted? >> No. Quarantine keeps messages long enough, and they were all [still there|intact].
      Which time counts as the start of each case? >> The time that the email was sent. The delay was [ours|on our side].
      Were other customers caught too? >> We [searched|went through] the quarantine and found none.
    outcome: |
      Mail from {subject} reaches the desk again, and every held request has been answered.
      The filter has been corrected and the people who were kept waiting have [had|received] a call and an apology.
    lessons: |
      When a busy customer falls silent, ring and ask why.
      Somebody has to [own|look after] the quarantine for any address that customers write to.
  stale-contacts:
    kind: issue
    title: |
      outdated emergency contacts
      stale call-out list
    matter: |
      the outdated emergency contacts
      the stale call-out list
    news: |
      Our list of emergency contacts at {subject} [proved|turned out] to be badly out of date.
      A duty manager trying to reach {subject} after hours found that none of the listed numbers [led to the right person|was any use].
      An attempted night-time call showed that the call-out list we held for {subject} had long been superseded.
    chat: |
      Tried the emergency list for {subject}: [a dead number, a voicemail and someone who's retired|not one of the numbers is any good]
      We have no [current|working] out-of-hours number for {subject}. The ones on our emergency list are all duds
    details: |
      The first name on the list [belonged to|was that of] someone who had retired.
      The account manager had the right numbers, [saved|stored] in a phone and nowhere else.
      The list had no date on it, so nobody could [tell|see] how old it was.
      The customer's list of our own duty managers was [out of date too|no better].
      The security lodge at their head office eventually [found|tracked down] someone for us.
    reason: |
      The list was compiled when the account was set up, and nobody was [given the job of|made responsible for] maintaining it.
      Neither side had named an owner for the list, so it was never [revised|updated] as people moved on.
    effect: |
      Had there been a real emergency, we could not have warned the customer [promptly|in good time].
      We were left without a [reliable|dependable] way to reach the customer at night.
    steps: |
      get a current list of duty contacts from {subject}
      send the customer our own duty numbers
      [ring|test] every emergency number that either side holds
      name an owner on each side to keep the contact lists [current|up to date]
    asks: |
      Did the customer come to any harm? >> No. The call that exposed the problem was not about anything [serious|critical], [luckily|fortunately].
      Can we hold personal mobile numbers? >> With the owner's consent, yes, but a duty phone is [better|preferable].
      Where should the list live? >> On the account's support record, [and nowhere else|with no private copies].
    outcome: |
      Both sides now hold tested duty numbers, and each side's list has a named owner.
      The contact list for {subject} has been [rebuilt|replaced], dated and checked by ringing every number.
    lessons: |
      A number for a role [outlasts|lasts longer than] a number for a person.
      An emergency list that has never been tested should be treated as unconfirmed.
  site-passes:
    kind: renewal
    title: |
      site pass renewal
      renewal of security clearances
    matter: |
      the renewal of our site passes
      the renewal of our staff's security clearances
    news: |
      The passes that let our support staff onto the premises of {subject} came up for renewal.
      {Subject} asked us to [renew|refresh] the security clearance of everyone who visits its sites.
      We [began|started] reapplying to {subject} for our support team's contractor passes.
    chat: |
      Site passes for {subject} are due for renewal. That means new photos, [sorry|I'm afraid]
      Site passes for {subject} are being renewed, so every holder [is about to get|will be getting] a vetting form
    details: |
      Each pass holder had to [retake|repeat] the customer's safety induction online.
      The customer's list of our pass holders [included|still showed] a colleague who had left.
      The vetting form had been revised, and applications on the superseded version were [sent back|returned].
      One application was held up because the name on the form did not match the passport.
      Passes had to be [collected|picked up] in person from the security office.
    reason: |
      {Subject} issues contractor passes for a fixed period and vets each holder again before extending them.
      The customer's security policy [requires|calls for] fresh vetting of all contractors at set intervals.
    effect: |
      Staff awaiting clearance had to be escorted on site, which made visits harder to [arrange|schedule].
      Visits [depended on|needed] an escort from the customer while the applications were being processed.
    steps: |
      [confirm|decide] who still needs a pass
      [submit|send in] the vetting forms and photographs
      get every pass holder through the customer's safety induction
      return the old passes to {subject}
    asks: |
      Can I borrow a colleague's pass? >> No. That would get both of you [barred|banned] from the site.
      Does this affect help by phone or email? >> No, [only|just] visits in person.
      Who sees the details I give for a new pass? >> The customer's security office. We are told only whether you [passed|were cleared].
    outcome: |
      Everyone who visits {subject} has a new pass and can again go in unescorted.
      The clearances have been renewed and the old passes [handed back|returned].
    lessons: |
      Customer passes [belong|should be] on the leaver's checklist alongside our own.
      Keep our own record of when passes expire, [rather than|instead of] waiting to be told.
  case-access-audit:
    kind: audit
    title: |
      audit of access to case records
      customer's review of ticket confidentiality
    matter: |
      the audit of access to case records
      the customer's review of ticket confidentiality
    news: |
      {Subject} [began|opened] an audit of who in our company can read its support cases.
      The information security team at {subject} asked to [examine|inspect] how we store its tickets and attachments.
      We were [notified|told] by {subject} that it would review our handling of the files it sends to support.
    chat: |
      {Subject} is auditing us and wants a list of everyone who can open its tickets. It's [longer than I'd like|not a short list]
      Security audit [coming|on the way] from {subject}, all about case attachments and who sees them
    details: |
      Several people who had moved to other departments [still had|had kept] access to the queue.
      Some old attachments were spreadsheets that the customer's own staff should [never|not] have sent.
      The auditors asked to watch an agent [work|handle] a case from start to finish.
      Our access log recorded who had edited a case but not who had [merely|only] read it.
      The draft report confused our test system with the live one and had to be corrected.
    reason: |
      {Subject} had been asked by its insurer to [check|assess] every supplier that holds its data.
      The review was a condition of the customer's own insurance and [covered|extended to] all suppliers holding its data.
    effect: |
      A team leader was taken off the queue for several days to [assemble|gather] the evidence.
      Answering the auditors [occupied|tied up] a team leader for much of a week.
    steps: |
      export the list of people with access to cases from {subject}
      take case access away from those who no longer [need it|work on the account]
      [agree|settle] a deletion list for old attachments with the customer
      send a written [response|reply] to the findings
    asks: |
      Has there been a leak? >> No. Nothing has gone astray, and the auditors have not [suggested|claimed] otherwise.
      Can they see other customers' cases? >> No. They are shown their own records and nothing [else|more].
      Should I tidy up my case notes? >> No. Leave them exactly as they are, [since|as] every edit is logged.
    outcome: |
      Access to the customer's cases is limited to people who work on them, and {subject} has closed the audit.
      {Subject} has accepted our response, now that [surplus|unneeded] access and old attachments are gone.
    lessons: |
      Access should be reviewed when someone changes job, and not only when they leave.
      Ask customers for the least information that will [solve|settle] the case.
  case-dashboard:
    kind: launch
    title: |
      shared case dashboard
      launch of the customer's case overview
    matter: |
      the shared case dashboard
      the launch of the customer's case overview
    news: |
      We [launched|switched on] a dashboard that lets managers at {subject} see all of their company's cases in one place.
      {Subject} was given a live overview of its support cases in place of the emailed spreadsheet.
      A shared view of cases for {subject} [went live|opened] on the support portal.
    chat: |
      Case dashboard for {subject} is live, so they can [see|read] whatever we put in a subject line
      No more spreadsheet for {subject}, they can [see|look up] their cases on a dashboard now
    details: |
      Internal notes were hidden from the customer, but case titles were [visible|on show].
      Cases sent in from personal email addresses did not [appear|show] until they were linked to the account.
      The first thing that the customer asked for was a way to export it all to a spreadsheet.
      Branch managers were given a view of their own location [only|and no other].
      Figures for the current month were labelled provisional, [since|because] cases can be reclassified.
    reason: |
      The emailed case list was compiled by hand and was out of date by the time it [arrived|was read].
      We wanted to stop [building|putting together] by hand a list that went stale as soon as it was sent.
    effect: |
      The service manager got back the morning each week that had [gone on|been spent on] a spreadsheet of cases.
      Nobody had to [spend|give up] a morning a week copying cases into a report.
    steps: |
      [reword|tidy] any case titles that only we would understand
      link any stray cases to {subject}
      [show|take] the customer's managers round the dashboard
      add an export button to the dashboard
    asks: |
      Can they change anything from it? >> They can add a comment. Status and owner [stay|remain] under our control.
      Who decides who gets a login? >> Their own administrator [approves|authorises] each one.
      Are we charging for it? >> No. It saves us more time than it [costs|takes].
    outcome: |
      Managers at {subject} use the dashboard routinely, and the old emailed case list has been withdrawn.
      The dashboard shows every case, with an export for those who [still want|prefer] a spreadsheet.
    lessons: |
      Write every case title as if the customer will read it.
      When replacing a report, find out first what its readers [do|were doing] with it.
  customer-helpdesk:
    kind: reorganisation
    title: |
      customer's new internal helpdesk
      single route for the customer's cases
    matter: |
      the customer's new internal helpdesk
      the move to a single route for the customer's cases
    news: |
      {Subject} [announced|told us] that its staff would reach suppliers through one internal helpdesk.
      {Subject} [set up|formed] a helpdesk of its own to collect problems and pass them on to suppliers.
      Responsibility for contacting our support moved from individual departments at {subject} to a central desk.
    chat: |
      {Subject} is putting its own helpdesk between us and its users. [Details to follow|More when I have it]
      [Heads up|FYI], cases from {subject} will come via their internal desk, with their reference numbers on top of ours
    details: |
      Their ticket system and ours [kept|went on] acknowledging each other's automatic replies.
      Forwarded cases [often|frequently] left out the name of the person who had the problem.
      Long-standing users went on ringing the agents they knew.
      Their helpdesk staff had been given a draft guide to our service that we had never [seen|been shown].
      Every case [ended up with|acquired] two reference numbers.
    reason: |
      {Subject} wanted a single record of the problems that its staff have with all of its suppliers.
      The customer's management had no [overall|complete] view of supplier problems while each department made its own calls.
    effect: |
      Our agents had to go through an intermediary to ask even a [simple|basic] question.
      We lost direct contact with many of the people who [actually use|work with] what we supply.
    steps: |
      stop their ticket system and ours from answering each other's automatic messages
      settle with {subject} what a forwarded case must [contain|include]
      add a field for the customer's own reference number
      [brief|train] their helpdesk staff on the commonest questions
    asks: |
      What if a user rings us directly? >> Help them, then copy in their helpdesk so that it [has a record|knows].
      Do we quote their ticket number or ours? >> Both, with theirs first. It is the only one that their people can [look up|search for].
      Does the service agreement change? >> No. Our commitments are the same [whoever|no matter who] reports the problem.
    outcome: |
      Cases from {subject} now come through its helpdesk in an agreed form, with the user's name and both sides' reference numbers.
      The two desks work to an agreed handover, and our agents may [ring|contact] the user when they need to.
    lessons: |
      Test automatic replies before two ticket systems are [allowed|left] to write to each other.
      Offer to [write|draft] the customer's guide to our service, or someone else will guess at it.
  standby-rate:
    kind: price-change
    title: |
      revised standby charge
      new rate for special-event cover
    matter: |
      the revised standby charge
      the new rate for special-event cover
    news: |
      We [told|notified] {subject} of a higher charge for keeping someone on standby during its special events.
      {Subject} was sent a revised rate for the optional standby cover that it books for year ends and office moves.
      The price of booking a standby specialist was [raised|put up] for {subject}.
    chat: |
      New standby rate has gone to {subject}, so the old sheet is superseded
      {Subject} [has had|has now got] the letter about standby cover costing more. Normal support isn't affected
    details: |
      The old rate had been [set|fixed] for a single occasion and then simply reused.
      On most past bookings the person on standby had never been called.
      Cover that had already been confirmed was [kept|left] at the earlier price.
      The customer's project team had built the old rate into a draft budget.
      Our letter explained the charge but [did not|failed to] say how to book.
    reason: |
      The allowance that we pay staff for being on call had gone up, and the old rate no longer covered it.
      We were paying our own people more for standby duty than we [recovered|got back] from the customer.
    effect: |
      The customer's project team had to [revise|redo] its cost estimate.
      A project budget at {subject} had to go back for [approval|sign-off] a second time.
    steps: |
      [explain|go through] the new rate on a call with {subject}
      ask which dates the customer expects to need cover for
      offer a half-day booking for [smaller|shorter] jobs
      [update|amend] the rate on the account's support record
    asks: |
      Does everyday support cost more? >> No. This is only for extra cover that they [choose to book|ask for] in advance.
      Do they pay if nobody is called? >> Yes. The charge is for keeping someone [free|available].
      Can they go without it? >> Yes, and they would [still get|keep] everything in the service agreement.
    outcome: |
      {Subject} has accepted the rate and uses a new half-day option for smaller jobs.
      The new standby rate is in force, with a half-day booking that [suits|fits] most of the customer's needs.
    lessons: |
      A price given for one occasion should say so, or it [becomes|turns into] the tariff.
      Review on-call charges whenever on-call pay [changes|is changed].
profile: |
  Staff at {subject} [tend to|usually] ring first and put things in writing afterwards.
  {Subject} keeps its own log of cases and [compares it with|checks it against] ours before each review.
  A few experienced people at {subject} [raise|send in] the most useful reports that the desk receives.
  {Subject} is busiest at its own month end, and has [little|the least] patience with delays then.
  Managers at {subject} would rather hear bad news early than wait for a [complete|full] explanation.
  {Subject} does not allow screen sharing, so our agents [rely on|work from] descriptions and photographs.
  People at {subject} use their own names for what we supply, and the desk keeps a [glossary|list of them].
  {Subject} [expects|likes] the service report to fit on one page, with the detail in an appendix.
  The operations director at {subject} reads the case notes personally when something goes [badly|seriously] wrong.
  {Subject} is [generous with|quick to offer] thanks and often names the agent who helped.
context: |
  Key accounts have a named service manager, but their cases are worked by whoever is best [placed|able] to solve them.
  Priority depends on the effect on the customer's business, [not|rather than] on the seniority of the caller.
  An account can meet every target and still be unhappy, so we read the comments as well as the scores.
  The service clock [pauses|stops] while we wait for information that only the customer can give.
  An escalation is a request for attention and is not [held|counted] against the agent.
  Service credits are worked out by us and offered [unprompted|without being asked for].
  Monthly service figures stay provisional until the customer has had a chance to [query|challenge] them.
  The account manager is told of every serious case, so as not to [walk into a meeting unprepared|be caught out in a meeting].
  A fall in cases is not always good news, since people who have given up on us stop [calling|reporting things].
  Cases with a common cause are linked to one problem record, which stays open until the cause is [removed|dealt with].
  Only a minority of surveys come back, and one bad week can [move|shift] an account's score a long way.
  Customers who buy {goods} from us judge the whole company by what happens when something goes wrong.
  During a serious case one person works on the fix and another [keeps the customer informed|does the talking].
  Each key account has a support record that [holds|sets out] its entitlements, contacts and peculiarities.
  We give an estimate for a fix only when the person doing the work [agrees with|stands behind] it.
  Support joins the handover from sales, because that is when unusual promises [come to light|surface].
rules: |
  Every request from a key account is logged as a case, [however|no matter how] it arrives.
  A top-priority case is acknowledged by phone as well as in writing.
  A case must have one named owner at all times.
  The clock may be paused only when we have asked the customer a [specific|clear] question.
  Time stamps on a case must never be [altered|edited].
  An unconfirmed cause must not be [given|presented] to the customer as fact.
  Agents must not promise credits or compensation, and should [refer|pass] any such request to the service manager.
  Changes to an account are accepted only from its authorised contacts.
  Incident reports are [checked|read] by a second person before they go to the customer.
  Case notes must be fit for the customer to read.
  Passwords and card numbers sent in by a customer are [removed|deleted] from the case at once.
  Surveys go to everyone, and nobody may [hold one back|suppress one] because a case went badly.
  Any mention of legal action is [reported|passed] to the legal team the same day.
  If a service report proves wrong, a corrected version is sent with the change [pointed out|clearly marked].
procedures:
  handle an escalation: |
    Read the whole case before you [ring|contact] anybody.
    Call the person who escalated and ask what the problem is [stopping them from doing|holding up].
    Agree what will happen next and when they will hear from you.
    [Bring in|Find] the people needed for the fix, and tell the account manager.
    Give each update on time, even if there is nothing new to [say|report].
    Ask the customer whether the escalation can be closed, and record the answer.
  calculate a service credit: |
    Export the account's cases for the period, with their time stamps.
    Check the targets against the signed service schedule, not a draft or a summary.
    [Deduct|Take out] any time during which the clock was properly paused.
    Apply the formula in the schedule to each missed target.
    Have a colleague [check|rework] the figures independently.
    Send the calculation to finance and show it in the service report.
  bring a new key account into support: |
    Get the signed service schedule and the handover notes from sales.
    [Set up|Load] the targets and covered hours in the case system.
    Ask the customer for its authorised contacts and emergency numbers.
    Write a one-page briefing for the agents on what the customer does and [cares about|depends on].
    Raise a test case by each route and [follow|trace] it to the right queue.
    Hold a welcome call and explain how to escalate.
faq: |
  A customer has emailed me personally about a problem. What should I do? >> Forward it to the desk so that it [becomes|is logged as] a case, and tell the customer you have done so.
  Can sales ask for a case to jump the queue? >> They can tell the service manager why it matters. The priority still [follows|depends on] the impact.
  Where do I see what an account is entitled to? >> On its support record, which [summarises|sums up] the signed service schedule.
  Does an automatic acknowledgement count as a response? >> No. The clock stops when a person has read the case and [replied|written back].
  Is a service credit the same as a goodwill payment? >> No. A credit is owed under the contract, while goodwill is [our own choice|at our discretion].
  The customer wants a fix date and I haven't got one. What do I say? >> Say so, and [give|promise] a time for the next update instead.
  When should I reopen a case instead of starting another? >> When it is the same problem and the fix did not [hold|last].
  Can I tell a customer that others have the same problem? >> You can say that it is not [confined|limited] to them. Never say who else is affected.
risks: |
  Knowledge of an account [sits|rests] with a single agent >> Rotate its cases and keep the support record current
  Sales agrees targets that the desk cannot meet >> Have service management [approve|sign off] every non-standard schedule
  Targets are set up wrongly in the case system >> Check them against the contract with a test case
  The loudest customer draws effort from the others >> Review priorities across all key accounts each morning
  A run of small cases hides one [larger|serious] fault >> Look for patterns by account and open a problem record
  A hasty explanation has to be withdrawn later >> Label early findings as provisional
  An urgent case is dropped at a change of shift >> Hand over by voice and [name|record] the new owner
  We give away work that the agreement does not cover >> Record the time and raise it at the service review
terms: |
  Service credit >> A sum [due|owed] to the customer when we miss a contractual service target.
  First response >> The first reply to a case from a person, as [opposed to|distinct from] an automatic message.
  Stopped clock >> Time that does not count against a target because we are waiting for the customer.
  Problem record >> A record of the underlying cause [shared by|behind] several cases.
  Workaround >> A way of carrying on while the fault itself is still [unfixed|there].
  Authorised contact >> A person whom the customer has [named|nominated] to give us instructions.
  Hypercare >> A short spell of closer attention after a launch or a serious incident.
  Watermelon account >> One whose reports are green on the outside while the customer is [seeing red|privately furious].
requests: |
  Add an authorised contact for a key account >> Confirmed with the customer's administrator and added
  Case logged against the wrong company >> Moved to the right account and its targets [reapplied|recalculated]
  Customer disputes a figure in the service report >> Time stamps rechecked and a corrected report [issued|sent]
  Several cases opened for the same fault >> [Merged|Combined] under the earliest, with all senders copied
  Customer cannot see colleagues' cases on the portal >> Company-wide view [enabled|granted] with their manager's approval
  Service clock ran through a public holiday >> Holiday calendar [attached to|added to] the account
  Incident report wanted for the customer's board >> Draft reviewed by legal and the final version sent
  Surveys going to someone who has left >> Contact [retired|deactivated] and the replacement added
  Attachment too large to send to support >> Secure upload link [provided|sent]
  Case history needed before a sales visit >> Summary of open and recent cases sent to the account manager
  Cover needed during service manager's leave >> Deputy named and introduced to the customer
  Agreed service credit not showing on the account >> Approval [found|traced] and passed to finance
  Customer wants updates sent to a shared mailbox >> Address added to all its cases by default
  Escalation raised in error >> Withdrawn by the customer and the case returned to its owner
clauses: |
  Reporting problems >> {Subject} shall report problems through the support portal or the service desk and give the information reasonably needed to [investigate|look into] them.
  Priority >> {Company} shall assign a priority to each case in good faith, according to its effect on the business of {subject}.
  Suspension of targets >> Time spent waiting for information or access from {subject} does not count towards any service target.
  Authorised contacts >> {Subject} shall keep {company} informed of the people entitled to give instructions on its behalf.
  Service reports >> {Company} shall report regularly on its performance, and each report is provisional until {subject} has had an opportunity to comment.
  Form of credits >> Service credits are [set off against|deducted from] future charges and are not payable in cash.
  Exclusions >> Service targets do not apply to problems caused by use contrary to the written instructions of {company}.
  Access to premises >> {Subject} shall give support staff safe access to its premises where a visit is [needed|necessary].
  Case information >> {Company} shall use material supplied with a case only to resolve it and to improve its service.
  Treatment of staff >> {Company} may end a call in which its staff are abused, and shall report the matter to {subject}.
press: |
  Business customers increasingly expect the [speed|pace] of reply that they get as consumers.
  Service credits [seldom|rarely] come near the cost of a failure, and buyers value them mainly for the attention they command.
  Some large buyers now write measures of user experience into contracts alongside response times.
  Suppliers in {trade} are finding that their support record is [raised|brought up] early in every renewal talk.
  Survey fatigue has cut response rates so far that some firms have gone back to [ringing|telephoning] their customers.
  A named contact remains the [part|feature] of premium support that customers say they value most.
  Analysts estimate that most dissatisfied business customers never make a formal complaint.
  Frank incident reports, once [resisted|discouraged] by company lawyers, are becoming a mark of a confident supplier.
  Few companies can say with any [precision|confidence] what it costs them to support an individual customer.
  Automated assistants are taking on routine queries, but large accounts still [insist on|demand] a person for anything serious.
