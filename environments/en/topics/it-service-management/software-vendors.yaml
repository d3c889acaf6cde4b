id: software-vendors
domain: it-service-management
about: vendor
names: |
  software vendor management
  software licensing
  software contracts
measures:
  software-spend:
    label: Software spend
    names: |
      software spend
      total software bill
    of: with
    unit: money
    time: flow
    range: [9000, 72000]
    billed: true
    says: |
      we [spent|paid out] {value} on software and services from {subject} {when}
      {subject} [billed|invoiced] us {value} {when}
      [charges|invoices] from {subject} [came to|totalled|added up to] {value} {when}
      {when}, our software bill with {subject} was {value}
    asks: |
      How much did we spend with {subject} {when}?
      What did {subject} [bill|invoice] us {when}?
    scopes: |
      for add-on modules alone
      counting only support and maintenance
  licences-held:
    label: Licences held
    names: |
      number of licences held
      paid seat count
    of: with
    unit: count
    time: level
    range: [190, 1150]
    says: |
      we held {value} licences from {subject} {when}
      {when}, our [entitlement|holding] with {subject} stood at {value} seats
      {company} was paying {subject} for {value} [seats|user licences] {when}
      the licence register [showed|listed] {value} seats with {subject} {when}
    asks: |
      How many licences did we hold with {subject} {when}?
      How many seats were we paying {subject} for {when}?
    scopes: |
      on the premium tier alone
      counting only those allocated to head office
  unused-share:
    label: Unused licences
    names: |
      share of licences unused
      idle seat rate
    of: with
    unit: percent
    time: rate
    range: [4, 42]
    decimals: 1
    better: lower
    says: |
      {value} of our licences from {subject} [went unused|sat idle] {when}
      {when}, {value} of the seats we buy from {subject} [saw no use|were never signed in to]
      idle seats [made up|accounted for] {value} of our holding with {subject} {when}
      usage [reports|data] showed no activity on {value} of our licences from {subject} {when}
    asks: |
      What share of our licences from {subject} went unused {when}?
      How much of what we license from {subject} sat idle {when}?
    scopes: |
      among editor seats alone
      counting only licences assigned to managers
  support-cases:
    label: Support cases
    names: |
      number of support cases opened
      support case volume
    of: with
    unit: count
    time: flow
    range: [5, 78]
    better: lower
    says: |
      we [opened|raised] {value} support cases with {subject} {when}
      {subject} [received|took] {value} support cases from our administrators {when}
      {when}, {value} problems were referred to the support desk at {subject}
      our engineers [logged|filed] {value} cases on the support portal of {subject} {when}
    asks: |
      How many support cases did we [open|raise] with {subject} {when}?
      How often did we have to go to {subject} for support {when}?
    scopes: |
      counting only those marked urgent
      for configuration problems alone
  first-response:
    label: First response time
    names: |
      average first response time
      mean wait for a first support reply
    of: from
    unit: hours
    time: rate
    range: [2, 30]
    decimals: 1
    better: lower
    says: |
      {subject} took an average of {value} to [respond to|answer] a new support case {when}
      we waited {value} on average for a first [reply|response] from {subject} {when}
      {when}, the first reply from support at {subject} came after {value} on average
      the [mean|average] gap between opening a case and hearing from {subject} was {value} {when}
    asks: |
      How quickly did {subject} respond to support cases {when}?
      How long did we wait for a first reply from {subject} {when}?
    scopes: |
      for cases raised outside office hours alone
      counting only the highest severity
  reopened-share:
    label: Cases reopened
    names: |
      case reopening rate
      share of support cases reopened
    of: with
    unit: percent
    time: rate
    range: [3, 31]
    decimals: 1
    better: lower
    says: |
      we had to reopen {value} of the cases that {subject} [closed|marked as solved] {when}
      {value} of the fixes [offered|supplied] by {subject} did not hold {when}
      {when}, {value} of the cases closed by {subject} came back [unsolved|unresolved]
      reopened cases [ran at|stood at] {value} of those closed by {subject} {when}
    asks: |
      What share of the cases closed by {subject} had to be reopened {when}?
      How often did a fix from {subject} fail to hold {when}?
    scopes: |
      for reporting faults alone
      counting only cases handled by chat
  value-rating:
    label: Value rating
    names: |
      internal value-for-money score
      vendor scorecard value rating
    unit: score
    time: rate
    range: [2.9, 9.3]
    decimals: 1
    better: higher
    says: |
      our application owners [rated|scored] {subject} at {value} for value for money {when}
      {subject} [earned|was given] a value-for-money score of {value} on our scorecard {when}
      {when}, our own [mark|rating] for the value we get from {subject} was {value}
      the vendor scorecard put {subject} at {value} on value for money {when}
    asks: |
      How did we rate {subject} on value for money {when}?
      What value score did {subject} get on our scorecard {when}?
    scopes: |
      among system administrators alone
      counting only replies from budget holders
  service-credits:
    label: Service credits
    names: |
      value of service credits claimed
      total claimed in service credits
    of: from
    unit: money
    time: flow
    range: [150, 2600]
    says: |
      we claimed {value} in service credits from {subject} {when}
      missed service levels led us to claim {value} [back |]from {subject} {when}
      {when}, our service credit claims against {subject} [came to|totalled] {value}
      {subject} [received|was sent] claims from us for {value} of service credits {when}
    asks: |
      How much did we claim from {subject} in service credits {when}?
      What were our service credit claims against {subject} worth {when}?
    scopes: |
      for missed availability targets alone
      counting only claims on the core product
  vendor-staff:
    label: Vendor headcount
    names: |
      total headcount
      workforce size
    of: at
    unit: count
    time: level
    range: [240, 4200]
    public: true
    says: |
      {subject} employed {value} [people|staff] {when}
      {when}, the workforce of {subject} [numbered|stood at] {value}
      {subject} [reported|gave] a headcount of {value} {when}
      there were {value} [employees|people] on the payroll at {subject} {when}
    asks: |
      How many people did {subject} employ {when}?
      How [big|large] was the workforce of {subject} {when}?
    scopes: |
      in engineering alone
      counting only its home country
  list-price-rise:
    label: Announced list price rise
    names: |
      announced list price rise
      published list price uplift
    of: at
    unit: percent
    range: [3, 19]
    decimals: 1
    better: lower
    public: true
    says: |
      {subject} has announced that its list prices will be {value} higher for customers who renew
      the published price list of {subject} carries an uplift of {value} at renewal
      customers of {subject} face a list price [rise|increase] of {value} when they next renew
      {subject} [puts|sets] its announced renewal uplift at {value}
    asks: |
      What list price rise has {subject} announced?
      How much more will {subject} charge at list price on renewal?
  discount:
    label: Contract discount
    names: |
      negotiated discount
      contractual discount
    of: with
    unit: percent
    range: [6, 38]
    decimals: 1
    better: higher
    says: |
      our contract with {subject} gives us {value} off list price
      {subject} [allows|grants] us a discount of {value} on its [published|list] prices
      we buy from {subject} at {value} below list
      the discount [written into|set out in] our agreement with {subject} is {value}
    asks: |
      What discount do we get from {subject}?
      How far below list price do we buy from {subject}?
  renewal-date:
    label: Renewal date
    names: |
      contract renewal date
      end date of the current term
    of: with
    unit: date
    range: [45, 540]
    says: |
      our main agreement with {subject} [comes up|is due] for renewal on {value}
      the current subscription term with {subject} [ends|runs out] on {value}
      we are [committed|contracted] to {subject} until {value}
      our contract with {subject} [runs|lasts] until {value}
    asks: |
      When is our contract with {subject} up for renewal?
      Until when are we committed to {subject}?
  contract-owner:
    label: Contract owner
    names: |
      contract owner
      commercial lead
    unit: person
    says: |
      {value} owns our contract with {subject}
      commercial [dealings|discussions] with {subject} go through {value}
      the contract register [names|lists] {value} as owner of the agreement with {subject}
      {value} [leads|speaks] for us in negotiations with {subject}
    asks: |
      Who owns the contract with {subject}?
      Who [leads|handles] our negotiations with {subject}?
  renewal-aim:
    label: Top negotiating aim
    names: |
      top negotiating aim
      chief renewal priority
    of: with
    unit: choice
    says: |
      what we most want from {subject} at renewal is {value}
      our negotiating brief for {subject} puts {value} [first|at the top]
      in renewal talks with {subject}, we will [press|push] hardest for {value}
      the concession that matters most to us from {subject} is {value}
    asks: |
      What do we most want from {subject} at renewal?
      What is our first priority in negotiating with {subject}?
    options: |
      [a cap on future price rises|a ceiling on later price increases]
      [the right to hand back seats mid-term|freedom to return seats during the term]
      [a break clause|an early break option]
      [a named support engineer|a support engineer assigned to us by name]
      [free administrator training|training for our administrators at no charge]
      [billing in arrears|invoices raised in arrears]
      [a larger storage allowance|more storage within the standard allowance]
      [a common end date for all our orders|one end date across every order]
      [coverage of our subsidiaries|an extension of the licence to our subsidiaries]
      [source code escrow|an escrow deposit of the source code]
  lock-in:
    label: Main barrier to switching
    names: |
      main barrier to switching
      biggest obstacle to moving away
    of: from
    unit: choice
    says: |
      the main thing that makes {subject} hard to leave is {value}
      any move away from {subject} would first have to [overcome|get past] {value}
      we are tied to {subject} [mainly|chiefly] by {value}
      our exit plan for {subject} [names|identifies] {value} as the biggest obstacle
    asks: |
      What makes it hard to leave {subject}?
      What is the biggest obstacle to replacing {subject}?
    options: |
      [its proprietary file format|a file format that nothing else can read]
      [the web of integrations we have built|the many integrations we have built around it]
      [the effort of retraining staff|the staff retraining that a move would need]
      [the lack of a credible rival product|the absence of any serious rival]
      [our library of custom scripts|the custom scripts we have written]
      [a major customer's insistence on the product|a key customer who requires us to use it]
      [the audit trail that cannot be transferred|an audit trail that would be left behind]
      [dedicated hardware that works with nothing else|the dedicated devices bought to go with it]
      [the need to recertify our processes|the recertification that a change would trigger]
      [the shortage of people to run a migration|having nobody free to run a migration]
  support-complaint:
    label: Main support complaint
    names: |
      main grievance about support
      chief complaint about service
    of: from
    unit: choice
    says: |
      our administrators' [main|chief] complaint about support from {subject} is {value}
      support from {subject} is let down [above all|most] by {value}
      at service reviews with {subject}, the grievance we [raise|bring up] most is {value}
      what [frustrates|annoys] our engineers most in dealing with {subject} is {value}
    asks: |
      What is our main complaint about support from {subject}?
      Where does support from {subject} fall down most?
    options: |
      [scripted replies that miss the question|canned replies that ignore what was asked]
      [repeated requests for the same log files|being asked for the same logs again and again]
      [the passing of cases from agent to agent|constant handovers between agents]
      [an outdated knowledge base|stale articles in the knowledge base]
      [the lack of a telephone line|having no number to telephone]
      [a habit of blaming our network|a tendency to blame our network]
      [sales pitches in place of answers|being steered towards sales instead of helped]
      [the downgrading of severity without notice|unannounced downgrades of case severity]
      [callbacks at awkward hours|calls returned from an awkward time zone]
      [a chatbot that blocks the way to a person|having to get past a chatbot first]
events:
  rejected-key:
    kind: incident
    title: |
      rejected licence key
      read-only lockout
    matter: |
      the rejected licence key
      the read-only lockout
    news: |
      Software from {subject} [dropped|switched] into read-only mode after rejecting our licence key.
      Our software from {subject} refused its licence key, declared itself unlicensed and would not let staff save their work.
      A replacement licence key from {subject} [failed to validate|was refused], leaving users able to view but not edit.
    chat: |
      Our software from {subject} is rejecting the licence key and won't let anyone save. [We did pay|It's all paid up], I checked
      New licence key from {subject} is being rejected, everyone's read-only. [Case is open|I've raised it with them]
    details: |
      Our account was fully paid up, [despite|in spite of] an on-screen warning that we were unlicensed.
      People who were already signed in could [carry on|keep] working until they closed the window.
      Our old licence key had been withdrawn as soon as a new one was issued, so there was no going back.
      No saved data was lost or [altered|changed].
      The new licence key had been tried in our test environment, which does not [check|verify] the company name.
    reason: |
      {Subject} had issued the key with our company name [misspelt|spelt wrongly], so it did not match the installation.
      The name embedded in the licence key differed by one letter from the name [registered|held] in our installation.
    effect: |
      Teams kept notes on paper and had to [key them in|enter them] afterwards.
      Work that needed saving [piled up|backed up] until editing was restored.
    steps: |
      [get|obtain] a temporary licence key from {subject}
      have our company name corrected in the vendor's records
      install a permanent licence key and [check|confirm] it with a few users
      ask {subject} to leave old licence keys valid for an overlap in future
    asks: |
      Were we using the software illegally? >> No. Our entitlement was valid [throughout|the whole time], and only the key was wrong.
      Would reinstalling help? >> No. The key is held centrally, so nothing you do to your laptop [makes a difference|will change it].
      Did it affect other vendors' software? >> No, the key [applies|belongs] to this product alone.
    outcome: |
      A correct licence key is installed and editing works [normally|as usual] for everyone.
      {Subject} has reissued the licence key under the right name, and users can save [again|once more].
    lessons: |
      A new licence key should go in while the old one still [works|has time to run].
      Read the details on a key against the contract before [installing|applying] it.
  licence-audit:
    kind: audit
    title: |
      licence compliance audit
      vendor's licence review
    matter: |
      the licence compliance audit
      the vendor's licence review
    news: |
      {Subject} gave notice that it would audit our use of its software.
      A letter from the compliance team at {subject} [opened|started] a formal review of our installations.
      {Subject} [invoked|exercised] its right to check our installations against what we have bought.
    chat: |
      Audit letter in from {subject}. They want to [check|count] our installations against our licences
      We're getting a licence audit from {subject}. [The letter has just arrived|Just had the letter]
    details: |
      The audit letter was addressed to the finance director [rather than|and not] to IT.
      The auditors [wanted|asked] to run their own discovery script on our servers.
      Proof of our earliest purchases was held by a reseller that we no longer use.
      The auditors' draft count [treated|listed] a switched-off standby server as a live installation.
      The account manager at {subject} had not been told that the audit letter was [coming|on its way].
    reason: |
      {Subject} audits its customers in rotation, and we had not been [checked|reviewed] for some years.
      Our name came up in the routine cycle of customer audits that {subject} [runs|operates].
    effect: |
      The asset team set aside its other work to [dig out|track down] old orders and certificates.
      Gathering purchase records [tied up|occupied] people in both IT and accounts payable.
    steps: |
      settle the scope of the audit with {subject} in writing
      run our own count before [sharing|handing over] any data
      [retrieve|obtain] any missing proofs of purchase from our former reseller
      challenge the errors in the draft findings and ask for a closing letter
    asks: |
      Can we refuse? >> No, the contract allows it. We can [insist on|require] a sensible scope and timetable.
      Should I uninstall copies that I don't use? >> Not during an audit. Removals show in the logs and [look like|could be taken for] concealment.
      Are we suspected of something? >> There is no sign of that. The letter is their standard [one|wording].
    outcome: |
      {Subject} has corrected its count and closed the audit in writing.
      The audit is over, and a closing letter from {subject} is [on file|filed] with the contract.
    lessons: |
      Proof of purchase should be kept by us, [whoever|no matter who] sold the licence.
      Never [accept|take] a vendor's count without making our own.
  retired-connector:
    kind: issue
    title: |
      withdrawn spreadsheet connector
      retirement of the spreadsheet add-in
    matter: |
      the withdrawn spreadsheet connector
      the retirement of the spreadsheet add-in
    news: |
      {Subject} [withdrew|retired] the connector add-in that lets staff pull its data into spreadsheets.
      Workbooks that draw on software from {subject} stopped refreshing when the vendor [dropped|discontinued] its old connector.
      An update from {subject} removed a spreadsheet connector that several teams were still [using|relying on].
    chat: |
      {Subject} has [killed|pulled] its spreadsheet add-in, so workbooks won't refresh until they're on the replacement
      Turns out {subject} has retired the spreadsheet connector. The replacement was in the release notes, [apparently|so they say]
    details: |
      The retirement was [mentioned|announced] near the end of a long set of release notes.
      Affected workbooks [kept|went on] showing their last figures, with no error message.
      IT had no list of who used the old connector, since anyone could install it.
      The replacement connector gives some columns different [names|headings].
      Downloading a file by hand [still worked|remained possible] throughout.
    reason: |
      {Subject} had rebuilt its data interface and chose not to [adapt|update] the old connector to match.
      The old connector depended on an older interface, which {subject} had replaced and no longer wished to [maintain|keep up].
    effect: |
      A few reports went out with stale figures and had to be corrected.
      Analysts [rebuilt|put together] their regular reports by hand, after some had been sent with old figures.
    steps: |
      find out which workbooks [use|depend on] the old connector
      package the replacement connector from {subject} for staff laptops
      help the owners [convert|rework] their workbooks
      give somebody the job of reading the release notes from {subject}
    asks: |
      Can I keep the old version? >> It would not help, because the interface it [talks to|calls] has gone.
      How do I tell whether my workbook is affected? >> Look at the date of the last refresh. If it [will not move|stays put] when you refresh, it is.
      Does the replacement cost extra? >> No, it [comes with|is included in] the licence.
    outcome: |
      The affected workbooks [run on|use] the new connector and refresh properly.
      Everyone who used the old connector has been moved to its replacement, and their reports are [current|up to date].
    lessons: |
      Release notes need a named reader, or [nobody reads them|they go unread].
      A report should show [plainly|clearly] when its data was last refreshed.
  sandbox-charge:
    kind: price-change
    title: |
      new charge for sandboxes
      end of free test environments
    matter: |
      the new charge for sandboxes
      the end of the free test environments
    news: |
      {Subject} announced that it would start charging for extra sandbox environments.
      Additional test environments, until then free, were moved onto the price list by {subject}.
      {Subject} [wrote to say|told customers] that every sandbox beyond the first would become a paid extra.
    chat: |
      {Subject} is going to charge for extra sandboxes, so any that nobody [claims|owns] will be going
      So much for free sandboxes from {subject}. First one stays free, the rest [get billed|we pay for]
    details: |
      The change is separate from the price of user licences and [applies to|covers] all of the vendor's customers.
      Several of our sandboxes were created for trials that [ended|finished] long ago.
      Our order form does not mention test environments [at all|anywhere].
      The first notice of the charge was withdrawn and reissued because it [named|listed] the wrong product.
      A sandbox can be saved as a template and [recreated|rebuilt] later.
    reason: |
      {Subject} said that test environments had become too [costly|expensive] to host for nothing.
      According to {subject}, the cost of keeping free sandboxes running could no longer be [absorbed|carried].
    effect: |
      Each team with a sandbox of its own had to [justify it or share|make a case for it or share one].
      Administrators had to [trace|find] an owner for every sandbox and ask whether it was still wanted.
    steps: |
      list our sandboxes with {subject} and who uses each
      save any sandbox worth keeping as a template
      [delete|remove] the sandboxes that nobody claims
      set up a booking sheet for the sandboxes that remain
    asks: |
      Can they do that during the contract? >> Yes. The free sandboxes were a courtesy and were never [written into|part of] our order.
      Is the live system affected? >> No, this [concerns|touches] test environments only.
      Could we test in the live system instead? >> No. The charge is [small|slight] beside the cost of one bad change.
    outcome: |
      The abandoned sandboxes are gone and teams book time on the [rest|remainder].
      We keep only the sandboxes that are in use, [shared|allocated] through a booking sheet.
    lessons: |
      If we depend on something that is free, it should [appear|be listed] on the order form anyway.
      Every test environment needs an owner and an end date from the [start|outset].
  account-reshuffle:
    kind: reorganisation
    title: |
      change of account team
      vendor's sales reshuffle
    matter: |
      the change of account team
      the vendor's sales reshuffle
    news: |
      {Subject} [reorganised|reshuffled] its sales force and moved our account to a new team.
      We were told that a different group at {subject} would be [looking after|taking over] our account.
      {Subject} announced that its account managers would be grouped by industry, which [gave us|left us with] new contacts.
    chat: |
      New account manager at {subject}. [Time to explain who we are again|Here we go with the introductions again]
      Our rep at {subject} has been moved, they're [reshuffling|reorganising] the whole sales side
    details: |
      We first [heard|learned] of the change from an automatic reply.
      Technical support is run separately at {subject} and was not part of the change.
      The outgoing account manager had promised us a product workshop, with nothing in writing.
      The incoming team was working from [an outdated|a superseded] list of our contacts.
      Talk of a takeover behind the change was never more than a rumour.
    reason: |
      {Subject} wanted its account managers to specialise by industry [instead of|rather than] by region.
      The vendor replaced its regional sales teams with teams that each [serve|cover] one industry.
    effect: |
      Quotes that we had asked for [stalled|sat unanswered] between the old team and the new.
      We had to [repeat|resubmit] our open requests for quotes and explain the background afresh.
    steps: |
      write down everything that the outgoing account manager had promised
      hold a handover call with both teams at {subject}
      send {subject} a current list of our contacts
      [update|amend] the escalation path in the contract register
    asks: |
      Does this alter our contract? >> No. The terms [stay|remain] the same whoever manages the account.
      Do I log support cases differently? >> No, use the same portal [as before|as ever].
      Are quotes from the old team still good? >> Written ones are, until the expiry date [printed|shown] on them.
    outcome: |
      The new team has taken over and has confirmed its predecessor's promises in writing.
      The handover is [complete|done], and {subject} has put the old team's commitments on paper.
    lessons: |
      A promise from an account manager should be confirmed by email [the same day|at once].
      We should know more than one [person|senior person] at every important vendor.
  licence-catalogue:
    kind: launch
    title: |
      self-service licence requests
      new catalogue ordering
    matter: |
      the launch of self-service licence requests
      the new catalogue ordering
    news: |
      IT [added|began adding] the products of {subject} to the self-service catalogue.
      Staff were [offered|given] a catalogue form for requesting licences from {subject}, in place of an email to IT.
      A self-service route for getting software from {subject} was opened to a pilot group.
    chat: |
      You can now ask for software from {subject} in the catalogue. [No more emailing me|My inbox thanks you]
      Catalogue form for requesting licences from {subject} is [live|open] for a pilot group
    details: |
      The request form shows the approving manager what the licence will cost the department.
      Once a request is approved, the software installs without a visit from IT.
      The draft catalogue entries used the vendor's edition names, which meant [nothing|little] to staff.
      Contractors still need a permanent colleague to [apply|ask] on their behalf.
      People who already have a licence [need do nothing|do not have to reapply].
    reason: |
      Requests by email depended on one administrator and [stopped|stalled] whenever that person was away.
      IT wanted licence requests to keep moving when the [sole|only] administrator who handled them was absent.
    effect: |
      Line managers found themselves approving software requests for the first time.
      Approval [moved|passed] from IT to line managers, some of whom were unsure what they were agreeing to.
    steps: |
      rewrite the catalogue descriptions of the {name} products in plain words
      send managers a short note on what to check before approving
      open the request form to all staff
      [redirect|point] the old request mailbox to the catalogue
    asks: |
      What if my manager is away? >> The request goes to the deputy [named|recorded] in the staff directory.
      Can I apply for a whole team? >> Yes. List the names on one form and it needs [a single|just one] approval.
      Which edition should I pick? >> Start with the basic one. Moving up later is [easy|simple] and keeps your work.
    outcome: |
      All requests for software from {subject} now [go|come] through the catalogue.
      The catalogue form is open to everybody and the old request mailbox [has been closed|is no longer used].
    lessons: |
      Describe software by what it lets people do, [not by|rather than by] the vendor's name for it.
      Approvers should hear about a new form before the first request [reaches|lands on] them.
  administrator-certificates:
    kind: renewal
    title: |
      administrator certificate renewal
      recertification of our administrators
    matter: |
      the renewal of the administrator certificates
      the recertification of our administrators
    news: |
      The certificates that our administrators hold from {subject} came up for renewal.
      {Subject} [reminded|notified] us that our administrators were due to recertify on its software.
      Our administrators [began|started] the exams needed to renew their accreditation with {subject}.
    chat: |
      Admin certs with {subject} are due again. [Revision time|Back to the books], everyone
      Just had the recertification reminder from {subject}. Our admins [are due to sit|have to take] the exam again
    details: |
      The certificates belong to the individuals and not to the company.
      The syllabus has been revised, so the old study guide is superseded.
      Exams are taken online, in a closed room with the camera on.
      Part of the recertification exam [covers|deals with] modules that we have never used.
      All our certificates fell due together because the team first [sat|took] the exam as a group.
    reason: |
      {Subject} lets its certificates lapse unless the holder passes an exam on the current version.
      Accreditation from {subject} [lasts|runs] for a fixed term and must then be earned again on the latest release.
    effect: |
      Routine configuration requests [waited|queued] while the administrators took study time.
      The team was [short-handed|thin on the ground] on study days, and minor requests had to wait.
    steps: |
      [check|confirm] whose certificates are due
      get the current study material from {subject}
      book staggered exam dates
      record the new certificates in the skills register
    asks: |
      Does their software stop if a certificate lapses? >> No. It has no [effect|bearing] on our licences.
      Who pays for the exam? >> The IT training budget does, including one [resit|retake].
      Can other staff sit it too? >> Yes, if their manager agrees and they have done the [basic|foundation] course.
    outcome: |
      Our administrators have passed and their certificates are [current|valid] again.
      The accreditation has been renewed for everyone who was due, and the register is up to date.
    lessons: |
      Certificates should be [staggered|spread out] so that the whole team is not revising at once.
      Study time has to be [booked|planned] like any other work.
profile: |
  {Subject} first came into the company through one department, and IT took over the contract [later|afterwards].
  We buy from {subject} directly [rather than|and not] through a reseller.
  {Subject} [issues|ships] updates on a fixed schedule and publishes notes beforehand.
  Our agreement with {subject} is a master contract with [several|a number of] order forms under it.
  {Subject} renames its editions often, so older orders [refer to|mention] products that are no longer on its price list.
  One of our administrators [attends|goes to] the customer user group run by {subject}.
  The roadmap that {subject} shares with customers is marked provisional on every page.
  {Subject} has grown partly by buying smaller firms, and its products do not all look [alike|the same].
  {Subject} has [other|several other] customers in {trade} and likes to mention them.
  Licences from {subject} are assigned through an online console that [only IT can open|is restricted to IT].
context: |
  Most of our software is now rented, so the bill [continues|carries on] whether or not anybody logs in.
  Work on a renewal starts months ahead, because our only real [leverage|bargaining power] is having time to go elsewhere.
  The licence register records what we have bought, and the discovery tool [shows|reports] what is installed.
  IT owns the relationship with each vendor, while procurement and legal [join|come in] for negotiations.
  Vendors tend to be most [flexible|generous] just before the end of their own financial year.
  The software forecast is [built|put together] contract by contract from renewal dates and hiring plans.
  A seat counts as idle when its holder has not signed in for a whole month.
  Software bought on company cards is hard to see and often [duplicates|overlaps with] something we already own.
  Service credits seldom cover the harm done, but claiming them puts the failure on record.
  Only named administrators open cases with vendors, so that one fault is not reported [many times over|repeatedly].
  We [judge|assess] a product on what it does now and give no weight to promised features.
  Licence costs are [recharged|passed on] to departments according to the seats they hold.
  Larger vendors have a quarterly service review, for which we [bring|prepare] our own figures.
  A vendor's first quote is treated as a draft, and vendors [expect|know] as much.
  Bundles look cheap on the day of signing and are [hard|difficult] to unpick afterwards.
  Every important contract has an exit plan, even where we have no [wish|intention] to leave.
rules: |
  All software must be [bought|ordered] through IT, including subscriptions that cost very little.
  Staff must not accept a vendor's online terms on behalf of {company}.
  A licence is for one named person and must not be shared.
  Free trials must be [registered|logged] with IT and may not use real company data.
  Nobody may tell a vendor our budget or what its rivals have quoted.
  Any letter about a licence audit must be [passed|forwarded] unanswered to the software asset manager.
  A leaver's licences must be [returned|released] to the pool on the last day of employment.
  Spare seats must be used up before more are [bought|ordered].
  Every contract must be entered in the register with an owner and its notice date.
  A quote that has been superseded or withdrawn must not be attached to a purchase order.
  Hospitality from a vendor must be [declined|refused] while a negotiation is open.
  Usage estimates may be given to a vendor only by the contract owner, and only as non-binding.
  Invoices must be [checked|matched] against the order form before they are approved.
  No vendor may use our name or logo in its marketing without written [consent|permission].
procedures:
  prepare for a software renewal: |
    Read the contract and [note|diarise] the last day for giving notice.
    Pull the usage report and compare it with the seats we hold.
    Ask each department for a forecast of what it will need over the next term.
    Get a price for at least one [realistic|credible] alternative.
    Agree our aims and our walk-away point with procurement before meeting the vendor.
    Check the final order form line by line against what was [agreed|negotiated].
  reclaim idle licences: |
    Export the last sign-in date for every seat from the vendor's console.
    [Take out|Exclude] people on long-term leave and accounts used by other systems.
    Write to the remaining holders and give them a week to [object|reply].
    Transfer any files they own to a colleague who [keeps|retains] a seat.
    Remove the licences and return them to the pool.
    Update the register and tell the contract owner how many are free.
  escalate a case with a vendor: |
    Make sure that we have answered every question the vendor has [asked|put].
    Write a few lines on what the fault is stopping the business from doing.
    Ask in the case itself for a higher severity, quoting the contract's definition.
    Ring the account manager if nothing [moves|happens] by the promised time.
    Agree a named contact and a [schedule|timetable] for updates.
    Keep the timeline, in case we [claim|ask for] a service credit.
faq: |
  Can I buy a subscription on my company card? >> No. Check the licence register first, as we may [already have|be paying for] something that does the job.
  Why was my licence taken away? >> Probably because it had not been used for a while. Request it again and it will be [restored|given back].
  A vendor has offered me a demonstration. May I accept? >> Yes, but tell the contract owner, and say nothing about budgets or [dates|timing].
  Can I install work software on my own computer? >> Only where the licence allows it. The catalogue entry [says|shows] whether it does.
  Do contractors need their own licences? >> Yes, and some agreements [exclude|do not cover] them, so check before they start.
  The vendor says its offer expires tomorrow. What should I do? >> Pass it to the contract owner. Offers that are withdrawn in a hurry [usually|generally] come back.
  Is free software allowed? >> Often, but free for personal use does not mean free for a business. IT will [read|check] the terms for you.
  Can I contact a vendor's support desk myself? >> Start with our service desk. Most vendors [accept|take] cases only from named administrators.
risks: |
  A contract renews automatically before anyone has reviewed it >> Set reminders from the notice date and send them to two people
  More copies are installed than we are entitled to >> [Reconcile|Compare] discovery data with the register each quarter
  A vendor is bought and its product is run down >> Keep an exit plan and [test|try] a full data export every year
  Usage charges run past the forecast >> Set alerts in the vendor's console well below the allowance
  Departments buy overlapping tools >> Search card statements for software and [publish|list] what we already own
  Exchange rates move against a contract priced abroad >> Ask for prices in our own currency or tell treasury early
  Online terms are changed without our noticing >> Attach a dated copy of the terms to each order
  The only person who understands a deal leaves >> File a plain summary of the negotiation with the contract
terms: |
  True-up >> A periodic count after which we pay for any use above what we have bought.
  Shelfware >> Software that has been paid for and is not [used|being used].
  Entitlement >> What our contracts and orders allow us to install or use.
  Named user >> A licence tied to one person, however [seldom|rarely] that person signs in.
  Co-terming >> Aligning several subscriptions so that they [end|expire] on the same day.
  Service credit >> A sum that a vendor owes when it misses an agreed service level.
  Order form >> The short document that [lists|sets out] products, quantities and prices under a master agreement.
  Budgetary quote >> A vendor's non-binding estimate, good for planning but not for ordering.
requests: |
  Licence needed for a new starter >> Assigned a spare seat from the pool
  Trial has ended and my work is locked inside it >> Vendor [reopened|extended] the trial long enough to export the files
  Feature greyed out in my edition >> Moved the user up a tier with the manager's approval
  Vendor invoice has no order number >> Returned it and received a corrected copy
  Need a copy of the signed agreement >> Sent a link to the contract register
  Transfer a licence to a colleague >> [Reassigned|Moved] the seat along with its saved files
  Salesperson keeps ringing our team >> Asked the vendor to deal with the contract owner only
  Estimate wanted for extra seats next year >> Supplied a provisional figure from the current order form
  Activation limit reached on a new laptop >> Released the activation held by the old machine
  Add me as a named support contact >> Added in place of an administrator who had [left|moved on]
  Cancel a subscription bought on a card >> Cancelled it and moved the user to the company's own tool
  Licence recharge has gone to the wrong department >> [Updated|Changed] the cost centre in the register
  Vendor wants us to appear in a case study >> Referred to communications for a decision
  Quote expired before the order was approved >> Vendor reissued it on the same terms
items: |
  User subscriptions, standard tier
  User subscriptions, premium tier
  Support and maintenance
  Additional storage
  Reporting add-on module
  Interface calls above allowance
  Seats added during the term, pro rata
  Configuration services, remote
  Upgrade assistance
  Data archiving service
clauses: |
  Grant of licence >> {Subject} grants {company} a non-exclusive right to use the software for its own business purposes during the term.
  Customer data >> All data entered into the software [remains|stays] the property of {company}, and {subject} shall use it only to provide the service.
  Verification >> {Subject} may, on written notice and during working hours, [verify|check] that the software is being used within the entitlement.
  Reassignment >> {company} may [reassign|transfer] a licence from one individual to another without charge.
  Infringement claims >> {Subject} shall defend {company} against any claim that the software infringes the intellectual property of a third party.
  Conformity >> {Subject} warrants that the software will perform in all material respects as its documentation [describes|states].
  Service reports >> {Subject} shall report monthly on its performance against the service levels and shall issue a corrected report if an error is found.
  Forecasts >> Any forecast of usage given by {company} is an estimate only and does not [oblige|commit] it to buy.
  Order of precedence >> This agreement prevails over any terms that {subject} displays on screen or [prints|includes] on an invoice.
  Change of control >> {Subject} shall [inform|notify] {company} promptly in writing if it comes under new ownership.
press: |
  Software buyers complain that features once included as standard are [reappearing|coming back] as paid extras.
  Charging by usage is spreading, and finance teams say that it makes the bill harder to forecast.
  Licence audits remain a [dependable|reliable] source of income for vendors whose sales have slowed.
  A rumour of a private equity bid is now enough to send a vendor's customers back to their contracts.
  The perpetual licence has all but [vanished|disappeared] from business software price lists.
  Mid-sized firms are often [surprised|startled] to learn how many applications they are paying for.
  Specialist negotiators, many of them former software salespeople, are doing [brisk|good] business.
  Vendors are [steering|nudging] customers towards longer terms in return for steadier prices.
  User groups have become more [outspoken|vocal] about products being retired at short notice.
  Buyers in {trade} are trying to [cut|reduce] the number of software suppliers they deal with.
