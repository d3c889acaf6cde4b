id: third-party-risk
domain: cybersecurity
about: vendor
names: |
  third-party risk
  vendor security
  vendor assurance
measures:
  assessment-score:
    label: Security assessment score
    names: |
      security assessment score
      security scorecard mark
    unit: score
    time: rate
    range: [38, 97]
    decimals: 1
    better: higher
    says: |
      {subject} scored {value} in our security assessment {when}
      our assessors [gave|awarded] {subject} a security score of {value} {when}
      {when}, our own security scorecard [put|had] {subject} at {value}
      our assessment of the security controls at {subject} [produced|yielded] a mark of {value} {when}
    asks: |
      How did {subject} score in our security assessment {when}?
      What mark did our security assessors give {subject} {when}?
    scopes: |
      on the governance section alone
      counting only the technical questions
  open-findings:
    label: Open security findings
    names: |
      number of open security findings
      backlog of assessment findings
    of: against
    unit: count
    time: level
    range: [3, 66]
    better: lower
    says: |
      {subject} had {value} of our security findings [open|outstanding] {when}
      {when}, our tracker [showed|listed] {value} unresolved security findings against {subject}
      {value} points raised by our security assessors were [awaiting|waiting for] action by {subject} {when}
      the list of open assessment findings for {subject} [ran to|stood at] {value} {when}
    asks: |
      How many security findings were open against {subject} {when}?
      How many of our assessors' points did {subject} have [outstanding|unresolved] {when}?
    scopes: |
      counting only those rated medium or above
      for technical controls alone
  fix-time:
    label: Time to close findings
    names: |
      average time to close a security finding
      remediation time on security findings
    of: at
    unit: days
    time: rate
    range: [14, 150]
    better: lower
    says: |
      {subject} took an average of {value} to [close|put right] a security finding {when}
      the security findings that {subject} closed {when} had been open for {value} on average
      {when}, remediation of our security findings by {subject} averaged {value}
      it took {value} on average to get a security finding [fixed|resolved] by {subject} {when}
    asks: |
      How long did {subject} take to [close|fix] our security findings {when}?
      What was the average remediation time at {subject} {when}?
    scopes: |
      for high-rated findings alone
      counting only findings that needed a software change
  unevidenced-answers:
    label: Answers without evidence
    names: |
      share of unevidenced security answers
      proportion of unsupported security answers
    of: from
    unit: percent
    time: rate
    range: [4, 46]
    decimals: 1
    better: lower
    says: |
      {value} of the security answers that {subject} gave us {when} came [without|with no] evidence
      {when}, {subject} [supplied|offered] no proof for {value} of its replies to our security questions
      unsupported statements [made up|accounted for] {value} of the assurance responses from {subject} {when}
      our assessors marked {value} of the answers from {subject} as [unevidenced|lacking evidence] {when}
    asks: |
      What share of the security answers from {subject} lacked evidence {when}?
      How often did {subject} answer our security questions without [proof|backing them up] {when}?
    scopes: |
      on questions about encryption alone
      counting only follow-up questions
  vendor-accounts:
    label: Vendor staff with access
    names: |
      number of people holding our logins
      count of authorised remote users
    of: at
    unit: count
    time: level
    range: [3, 68]
    better: lower
    says: |
      {value} people at {subject} [held|had] logins to our systems {when}
      {when}, {subject} had {value} of its staff [cleared|authorised] to sign in to our network
      our directory [listed|showed] {value} employees of {subject} with access to our systems {when}
      access to our environment was held by {value} personnel from {subject} {when}
    asks: |
      How many people at {subject} had access to our systems {when}?
      How many staff from {subject} could [sign in|log in] to our network {when}?
    scopes: |
      counting only those who can reach live data
      in its support team alone
  remote-sessions:
    label: Remote sessions
    names: |
      number of remote access sessions
      count of remote connections made
    of: by
    unit: count
    time: flow
    range: [15, 260]
    says: |
      {subject} opened {value} remote sessions into our systems {when}
      we [logged|recorded] {value} remote connections from {subject} {when}
      {when}, engineers from {subject} [connected to|logged in to] our network {value} times
      remote access sessions by {subject} [numbered|totalled] {value} {when}
    asks: |
      How many times did {subject} connect to our systems remotely {when}?
      How many remote sessions did we [log|record] for {subject} {when}?
    scopes: |
      outside our working hours alone
      counting only sessions on live servers
  unticketed-sessions:
    label: Sessions without a ticket
    names: |
      share of unticketed remote sessions
      proportion of unticketed connections
    of: by
    unit: percent
    time: rate
    range: [2, 34]
    decimals: 1
    better: lower
    says: |
      {value} of the remote sessions opened by {subject} {when} had no ticket behind them
      {when}, we could not [match|tie] {value} of the connections from {subject} to a support ticket
      {subject} [quoted|gave] no ticket reference for {value} of its remote logins {when}
      unticketed sessions [made up|accounted for] {value} of remote access by {subject} {when}
    asks: |
      What share of remote sessions by {subject} had no ticket {when}?
      How often did {subject} connect without a ticket reference {when}?
    scopes: |
      among weekend sessions alone
      counting only sessions on database servers
  records-held:
    label: Confidential records held
    names: |
      number of our confidential records held
      count of confidential records stored
    of: by
    unit: count
    time: level
    range: [4000, 180000]
    says: |
      {subject} [held|was holding] {value} of our confidential records {when}
      {when}, {value} confidential records of ours [sat|were stored] on systems run by {subject}
      the data inventory [showed|listed] {value} confidential records in the care of {subject} {when}
      we had {value} confidential records [lodged|stored] with {subject} {when}
    asks: |
      How many of our confidential records did {subject} hold {when}?
      How much confidential data did we have with {subject} {when}?
    scopes: |
      in its archive alone
      counting only records about customers
  breach-exposure:
    label: Estimated breach exposure
    names: |
      potential loss from a serious breach
      modelled cost to us of a breach
    of: at
    unit: money
    time: level
    range: [120000, 2400000]
    better: lower
    says: |
      {when}, we [put|estimated] our potential loss from a serious breach at {subject} at {value}
      our modelled exposure to a security failure at {subject} [stood at|was] {value} {when}
      the risk register [carried|showed] a breach exposure of {value} against {subject} {when}
      a major compromise of {subject} would have cost us {value}, on the figures [held|in use] {when}
    asks: |
      What was our estimated exposure to a breach at {subject} {when}?
      What loss did we put on a serious compromise of {subject} {when}?
    scopes: |
      in clean-up costs alone
      counting only claims from customers
  outside-rating:
    label: Published cyber rating
    names: |
      published cyber rating
      independent cyber risk rating
    of: of
    unit: score
    time: level
    range: [480, 890]
    better: higher
    public: true
    says: |
      {subject} had a published cyber rating of {value} {when}
      {when}, an independent ratings service [put|placed] the cyber rating of {subject} at {value}
      the public cyber risk index [listed|showed] {subject} on {value} points {when}
      the outside cyber rating [given|assigned] to {subject} stood at {value} {when}
    asks: |
      What was the published cyber rating of {subject} {when}?
      How many points did {subject} have on the public cyber risk index {when}?
    scopes: |
      for email security alone
      counting only its main web domain
  notification-window:
    label: Breach notification window
    names: |
      contractual breach notification window
      breach reporting time limit
    unit: hours
    range: [12, 96]
    says: |
      {subject} must [tell|notify] us of a security breach within {value} of discovering it
      the contract gives {subject} {value} to report a breach to us
      our security terms with {subject} [set|fix] the breach notification window at {value}
      once it knows of a breach, {subject} has {value} in which to [inform|alert] us
    asks: |
      How soon must {subject} tell us about a breach?
      What breach notification window is in the contract with {subject}?
  certificate-expiry:
    label: Security certification expiry
    names: |
      security certification expiry date
      security certificate end date
    unit: date
    range: [30, 640]
    public: true
    says: |
      the information security certification held by {subject} [expires|runs out] on {value}
      {subject} is certified to the international security standard until {value}
      the public register shows the security certification of {subject} as valid [until|up to] {value}
      {subject} has until {value} before its independent security certification [lapses|expires]
    asks: |
      When does the security certification of {subject} [expire|run out]?
      Until what date is {subject} certified to the security standard?
  weakest-area:
    label: Weakest control area
    names: |
      weakest control area
      main security weakness
    of: at
    unit: choice
    says: |
      the weakest part of security at {subject} is {value}
      our assessors' [main|chief] concern about {subject} is {value}
      where {subject} falls furthest short of our security standard is {value}
      our security assessment of {subject} [singles out|identifies] {value} as the main weakness
    asks: |
      Where is security at {subject} weakest?
      What [worries|concerns] our assessors most about {subject}?
    options: |
      [the vetting of new employees|background checking of new hires]
      [the handling of encryption keys|encryption key management]
      [the separation of one client's data from another's|segregation between clients' data]
      [the review of code before release|pre-release code review]
      [the disposal of old disks|the way retired disks are destroyed]
      [overnight monitoring|monitoring during the night]
      [the protection of engineers' laptops|laptop security among its engineers]
      [disaster recovery planning|its planning for recovery from a disaster]
      [physical entry control at its premises|the guarding of physical entry to its buildings]
      [the tracking of open-source components|keeping track of open-source libraries]
  access-purpose:
    label: Main reason for access
    names: |
      main reason for remote access
      chief purpose of remote connections
    of: by
    unit: choice
    says: |
      {subject} connects to our systems [mainly|chiefly] for {value}
      the main reason that {subject} holds access to our network is {value}
      most of the time that {subject} spends inside our systems goes on {value}
      the access register gives {value} as the [principal|primary] purpose of the logins held by {subject}
    asks: |
      Why does {subject} need access to our systems?
      What does {subject} [mostly|mainly] do when it connects to our network?
    options: |
      [tuning database performance|database tuning]
      [installing version upgrades|putting in new versions]
      [diagnosing faults reported by users|the diagnosis of user-reported faults]
      [repairing failed data feeds|mending data feeds that have failed]
      [building custom reports|writing bespoke reports]
      [loading reference tables|refreshing the reference tables]
      [migrating historical records|the migration of historical records]
      [running routine health checks|carrying out regular health checks]
      [configuring approval workflows|the set-up of approval workflows]
      [maintaining the training environment|the upkeep of the training environment]
  risk-condition:
    label: Condition of approval
    names: |
      main condition of security approval
      main required safeguard
    unit: choice
    says: |
      security approval for {subject} is conditional on {value}
      the risk committee [accepts|tolerates] the risk posed by {subject} in return for {value}
      the main safeguard that we [require|demand] of {subject} is {value}
      our security sign-off for {subject} [rests|depends] on {value}
    asks: |
      What condition is attached to the security approval of {subject}?
      Which safeguard does the risk committee [require|insist on] from {subject}?
    options: |
      [a deposit of its source code in escrow|source code being held in escrow]
      [a yearly penetration test by an outside firm|an independent penetration test every year]
      [a guarantee from its parent company|a parent company guarantee]
      [proof of cyber insurance|evidence that it carries cyber insurance]
      [a daily export of our data to our own storage|our data being exported to us every day]
      [a live feed of its audit logs|continuous delivery of its audit logs]
      [a ban on offshore support|support never being provided from offshore]
      [a signed attestation from its chief executive|its chief executive's signed attestation]
      [the right to inspect unannounced|a right of unannounced inspection]
      [a dedicated security officer for our account|our account having its own security officer]
events:
  hijacked-mailbox:
    kind: incident
    title: |
      hijacked vendor mailbox
      malicious mail from a vendor's account
    matter: |
      the hijacked vendor mailbox
      the malicious mail sent from the vendor's account
    news: |
      A mailbox at {subject} was taken over and used to send malicious links to [several|a number] of our staff.
      Criminals [got into|gained control of] the email account of an account manager at {subject} and wrote to our people from it.
      Messages carrying a harmful link reached us from a genuine address at {subject}, whose owner [knew nothing about them|had not sent them].
    chat: |
      The document link going round from {subject} is malicious, their account manager's mailbox has been [hijacked|taken over]
      Just [rang|phoned] {subject} about an odd link they mailed us. They didn't send it, someone's in their email
    details: |
      The messages were sent as replies in real threads, [complete with|including] the usual signature.
      Our mail filter let the messages through because they really did come from the vendor's server.
      A colleague who wrote back to ask whether a link was safe got a [prompt|cheerful] reassurance from the intruder.
      A hidden rule in the mailbox moved all replies to a folder that its owner never [opened|looked at].
      The vendor's first estimate of who had been written to was too low and had to be corrected.
    reason: |
      The owner of the mailbox had typed a password into a fake document-signing page.
      A bogus request to sign a document had [tricked|fooled] the mailbox's owner into giving away the password.
    effect: |
      All mail from the vendor had to be held for inspection, which [slowed|delayed] ordinary business with it for days.
      For several days every message from the vendor was quarantined and [released|let through] by hand.
    steps: |
      [pull|remove] the messages from every inbox that received them
      check the laptops of anyone who followed a link in the messages
      get a written account from {subject} of what the intruder could read
      stop screening mail from {subject} once it has shown that the mailbox is secure
    asks: |
      Was their service to us affected? >> There is no sign of that. The intruder had one person's email and, as far as we know, nothing else.
      How do I check that a message from them is real? >> Ring the number you already have for them. Don't ask by [replying|return of email].
      Could the intruder read what we had sent? >> We have to assume so. Tell the security team if you ever mailed that person anything [sensitive|confidential].
    outcome: |
      The vendor has secured the mailbox, our laptops were found to be clean, and its mail is flowing normally again.
      No laptop of ours was infected, and the vendor's mail is getting through again now that the account is back in its owner's hands.
    lessons: |
      A familiar sender and a familiar thread do not [prove|tell us] who is typing.
      Doubts about an email should be settled through [a different channel|some other channel], such as a phone call.
  undeclared-subcontractor:
    kind: issue
    title: |
      undeclared subcontractor
      unlisted firm on support tickets
    matter: |
      the undeclared subcontractor
      the unlisted firm handling our support tickets
    news: |
      We [found|discovered] that {subject} had been passing our support tickets to a firm missing from its list of subcontractors.
      An unfamiliar email signature [revealed|showed] that an undeclared subcontractor was working on our tickets at {subject}.
      {Subject} [admitted|acknowledged] that a company we had never assessed was helping to handle our support requests.
    chat: |
      A ticket we raised with {subject} was answered by a [completely|totally] different company, some subcontractor we've never heard of
      [So|Turns out] {subject} has a subcontractor on our tickets that isn't on any list we've been given
    details: |
      The other firm's staff could read ticket text and attachments but had no way into our network.
      [Some|A few] of the tickets had screenshots attached that showed customer names.
      The subcontractor appeared in a draft update to the vendor's list, which had never been [released|issued].
      Our own users had noticed nothing [beyond|apart from] a change in the style of the replies.
      The vendor did have a signed confidentiality agreement with the other firm and produced it [on request|when asked].
    reason: |
      The vendor's support manager had hired the firm as temporary help and did not think that this counted as subcontracting.
      The arrangement was booked as short-term staffing, so nobody at the vendor [thought|saw a need] to declare it.
    effect: |
      The list of third parties that we had been giving to our own customers was [incomplete|missing a name].
      Customers who asked which firms could see their data had been given [a wrong|an incomplete] answer.
    steps: |
      ask {subject} to keep our tickets away from the subcontractor until it has been assessed
      [establish|find out] which tickets the other firm opened
      put the subcontractor through our security assessment
      issue a corrected list of third parties to the customers entitled to one
    asks: |
      Has any data been misused? >> [Nothing suggests so|There is no sign of it]. The problem is that we were not told and had no chance to object.
      Can we still raise tickets? >> Yes. Just [crop|trim] screenshots so that they show no more than the fault.
      Should the vendor have asked us first? >> Yes. Our terms cover anyone who handles our data, however [briefly|short the engagement].
    outcome: |
      The subcontractor has been assessed and declared, and our customers have a corrected list of third parties.
      The other firm has passed our assessment and now appears on the list of third parties that our customers [receive|are given].
    lessons: |
      Asking a vendor who can see our data gets a fuller answer than asking who its subcontractors are.
      Support tickets carry more confidential material than [most people|their authors] realise.
  leak-site-claim:
    kind: incident
    title: |
      extortion site claim
      rumoured vendor breach
    matter: |
      the claim on the extortion site
      the rumoured breach at the vendor
    news: |
      An extortion gang named {subject} on its website and claimed, without [proof|clear evidence], to have stolen client files.
      Unconfirmed reports [circulated|went round] that a criminal leak site was advertising data taken from {subject}.
      Our threat intelligence service warned that {subject} had been listed as a victim on a criminal leak site.
    chat: |
      Unconfirmed, but {subject} has just [appeared|popped up] on a leak site. We're not speculating with customers
      There's a rumour going round that {subject} has been breached and named on a leak site. [Trying|Working] to get someone there on the phone
    details: |
      The listing showed [a countdown|a ticking clock] and a picture of some folder names, but no actual files.
      The vendor's first statement [said only|went no further than saying] that it was looking into the matter.
      The site displayed some folder names, none of which [matched|resembled] anything of ours.
      The gang behind the site had a record of exaggerating, and had withdrawn [earlier|previous] claims without explanation.
      A customer of ours saw the story on social media and [asked|rang] about it before we had anything to say.
    reason: |
      The gang had broken into an unrelated business with a similar name and [posted|listed] the wrong company.
      The criminals had confused the vendor with their real victim, a firm whose name was [almost|nearly] the same.
    effect: |
      We suspended our data feeds to the vendor as a precaution, and the teams that rely on them had to [work by hand|fall back on manual work].
      Data feeds to the vendor were paused while the claim was checked, leaving users to [rekey|enter] urgent items by hand.
    steps: |
      search our logs for anything unusual in traffic with {subject}
      give account managers a holding statement for customers who ask
      [obtain|get] a written report from the investigators hired by {subject}
      restart any data feeds that were paused as a precaution
    asks: |
      Can I look at the leak site myself? >> Please don't. The security team [watches|monitors] it through a service set up for the purpose.
      What do I tell a customer who asks? >> That we know of the claim and have seen no evidence that their data is involved. Then pass them to the security team.
      Why take a rumour so seriously? >> Because pausing our data feeds is easy to undo, and sending more data to a compromised vendor is not.
    outcome: |
      Independent investigators found no intrusion, the listing has been withdrawn, and our data feeds to the vendor are running normally.
      The claim proved false and has [gone|disappeared] from the site, so data is flowing to the vendor as before.
    lessons: |
      A holding statement is best drafted before there is any news to hold.
      We need a way of reaching each vendor's security staff that does not [go through|depend on] its sales team.
  on-site-visit:
    kind: audit
    title: |
      on-site security visit
      inspection of vendor premises
    matter: |
      the on-site security visit
      the inspection of the vendor's premises
    news: |
      We [gave notice to|notified] {subject} that our assessors would inspect its premises in person.
      An on-site security inspection of {subject} [began|got under way] under the audit clause in our contract.
      Our assessors [arranged|set up] a visit to {subject} to compare its written answers with daily practice.
    chat: |
      We're doing a security audit on site at {subject}, [in person for once|not just a questionnaire]
      On-site audit of {subject} is [on|confirmed]. Their proposed agenda is mostly lunch
    details: |
      The vendor's draft agenda gave more time to presentations than to the work floor, and we [sent it back|asked for another].
      Photography was not allowed, so the assessors [relied on|had to make do with] handwritten notes.
      Our assessors [insisted on choosing|made a point of picking] their own samples from the vendor's records.
      One area was declared off limits because it was [dedicated to|reserved for] another client.
      A manager from the team that uses the service joined the party to explain what [matters|counts] in practice.
    reason: |
      Our assurance plan calls for visiting vendors in rotation, and this one's turn had come.
      The vendor was next on the rota of visits that we make to [supplement|back up] the questionnaires.
    effect: |
      Other vendor assessments [waited|were held back] while the assessors prepared for the trip and wrote it up.
      The visit tied up the assessors for most of a week, and the queue of other reviews [stood still|did not move].
    steps: |
      send {subject} the list of people we want to interview
      [pick|select] the records to be sampled on the day
      share the draft visit report with {subject} for a check of the facts
      [present|take] the final report to the risk committee
    asks: |
      Does a visit mean that we distrust them? >> No. Vendors are visited in turn, whatever their record.
      Can the vendor refuse? >> Not under our contract, though it may [shield|keep back] anything that belongs to other clients.
      Who gets to read the report? >> The risk committee and whoever manages the relationship. It is too sensitive for [wider|general] circulation.
    outcome: |
      The visit report has been agreed with the vendor and [accepted|noted] by the risk committee.
      The vendor has confirmed the facts in the report, and the risk committee has the final version.
    lessons: |
      An hour beside the people who do the work [tells us|teaches us] more than a morning of slides.
      The agenda for a visit should be written by us and [sent|offered] to the vendor for comment.
  confidentiality-agreement:
    kind: renewal
    title: |
      confidentiality agreement renewal
      renewal of the audit report NDA
    matter: |
      the renewal of the confidentiality agreement
      the new NDA for audit reports
    news: |
      The confidentiality agreement that lets us read the audit reports of {subject} came up for renewal.
      {Subject} asked us to sign a fresh non-disclosure agreement before it would [release|share] any more audit reports.
      We [opened|began] talks with {subject} on renewing the side agreement under which we see its security reports.
    chat: |
      Can't download the audit reports from {subject}, [apparently|seems] our NDA needs renewing
      New NDA in from {subject} for their security reports. Legal [want|need] to see it before anyone clicks accept
    details: |
      The vendor's draft would have [stopped|prevented] us from showing the reports to our own auditors.
      The [reminder|renewal reminder] had gone to a shared mailbox that nobody [was watching|read].
      The [proposed|suggested] wording bound the individual reader as well as the company.
      The vendor's portal [stamped|watermarked] every page with the name of the person downloading it.
      The main service contract was separate and was not affected.
    reason: |
      The agreement had been signed for a fixed term, with no provision for rolling over.
      Unlike most of our side agreements, this one did not renew [automatically|by itself] when its term ran out.
    effect: |
      Our assessors could not open the vendor's audit reports while the wording was being [settled|agreed].
      Assurance work on the vendor had to [carry on|proceed] from summaries, as the full reports were locked until signature.
    steps: |
      add our auditors and insurers to the draft agreement's list of permitted readers
      [settle|finalise] the wording with the legal team at {subject}
      have the agreement signed on behalf of the company
      [download|collect] the latest reports and file them in the restricted folder
    asks: |
      Why are audit reports secret in the first place? >> They describe the vendor's defences in detail, [including|along with] the gaps.
      Can I just accept the new terms myself? >> No. It needs somebody who is authorised to sign for the company.
      Does this change the service we get? >> [Not at all|No]. It governs only who may read the security reports.
    outcome: |
      The renewed agreement is signed, allows our auditors to see the reports, and supersedes the old one.
      We can read the reports again under new wording that [extends to|also covers] our auditors.
    lessons: |
      Side agreements need a place in the contract diary just as main contracts do.
      Click-through terms on a vendor's portal [deserve|call for] the same reading as terms on paper.
  shared-incident-line:
    kind: launch
    title: |
      joint emergency channel
      direct security hotline
    matter: |
      the joint emergency channel
      the direct line between the two security teams
    news: |
      We [began|started] setting up a direct emergency channel between our security team and that of {subject}.
      {Subject} agreed to open a hotline that puts our duty analyst straight through to its own.
      A joint channel for security emergencies was announced with {subject}, separate from its ordinary help desk.
    chat: |
      We're getting a direct line to the security team at {subject}. No more [hold music|queueing behind password resets]
      [Good news,|Nice one:] {subject} said yes to a shared emergency channel with our analysts
    details: |
      The channel was [designed|built] to work without either company's email, in case that was the thing under attack.
      The two teams [turned out|proved] to use the same severity labels with [different|quite different] meanings.
      The provisional contact list gave office numbers only, which would have been [useless|no use] at night.
      Both sides wanted callers to prove who they were with an agreed phrase.
      The vendor asked that the line be kept for security matters and not used to chase ordinary faults.
    reason: |
      A desk exercise had shown that an urgent warning from us would sit in the same queue as routine support requests.
      We had found in a rehearsal that our only route to the vendor in an emergency was its general help desk.
    effect: |
      Duty analysts on both sides had a new procedure to learn and one more phone to answer.
      The on-call staff of both companies needed a briefing and had to add the line to their duties.
    steps: |
      [exchange|swap] out-of-hours contacts with {subject}
      [work out|draw up] a common scale for describing how serious an incident is
      place an unannounced test call in each direction
      add the channel to the incident runbook
    asks: |
      Can I use it to hurry up a support ticket? >> No. It is for suspected attacks only, and only the duty analyst [makes the call|may use it].
      Does it replace formal notice under the contract? >> No. Written notice is still [required|needed], and the call simply gets people working sooner.
      Does the vendor get any extra access from this? >> None. It is a way of talking and nothing more.
    outcome: |
      Test calls were answered in both directions, and the channel is now part of the incident runbook.
      The line is live and in the runbook, having passed an unannounced test from each end.
    lessons: |
      Two security teams should have spoken at least once before they meet in a crisis.
      Words such as critical and major need [defining|a shared definition] when another company is on the call.
  assurance-desk:
    kind: reorganisation
    title: |
      vendor's new assurance desk
      change of security contacts
    matter: |
      the vendor's move to a central assurance desk
      the change of security contacts at the vendor
    news: |
      {Subject} [told us|announced] that clients' security questions would be handled by a central desk instead of by account teams.
      The staff who answer security questions at {subject} were [brought together|regrouped] in a single assurance team.
      {Subject} began [routing|directing] all assurance requests to a new central team with its own portal.
    chat: |
      Security questions for {subject} now go to a central desk, [apparently|I'm told]. There's a portal, naturally
      [Heads up,|FYI] {subject} has reshuffled who answers our assurance queries, so the old threads are going nowhere
    details: |
      We learned of the change from an automatic reply, [ahead of|before] the official letter.
      Correspondence held in the account team's mailboxes was not [carried over|transferred] to the new team.
      The new desk's first response was a standard pack that [described|covered] a service we do not use.
      The new team's portal allowed one login per client unless more were [asked for|requested].
      A rumour of redundancies in the vendor's security department was denied in writing.
    reason: |
      The vendor's account teams had been giving clients [different|conflicting] answers to the same questions.
      The vendor wanted one consistent set of answers, having found that its account teams each [wrote|kept] their own.
    effect: |
      Our assessors had to explain from the beginning how we use the service and resend [earlier|their past] queries.
      Questions that we had already asked had to be [submitted|put] again to people who did not know our set-up.
    steps: |
      register our assessors on the {name} assurance portal
      send the new desk a summary of how we use the service
      [resubmit|re-enter] any queries that were lost in the move
      [replace|update] the superseded contacts in the vendor register
    asks: |
      Does this affect everyday support? >> No, [only|just] questionnaires, evidence and audit requests.
      Do the answers they gave before still stand? >> Yes. The vendor has said that nothing it told us has been withdrawn.
      Can I still ask the account manager? >> You can, but the question will [only|simply] be forwarded to the desk.
    outcome: |
      Our assessors have registered with the new desk, which has our history and has picked up our open queries.
      The central desk now knows our set-up, and any query that went astray has been logged again.
    lessons: |
      We should keep our own copy of everything that a vendor tells us about its security.
      A short description of how we use each service saves time whenever the people change.
profile: |
  {Subject} answers our security questionnaire from a library of standard replies, and the useful detail comes in the follow-up call.
  Engineers from {subject} reach our systems through the vendor gateway, [like|as do] those of other software firms.
  {Subject} runs its service on rented infrastructure, so part of our assurance [rests on|comes from] its host's reports.
  The security team at {subject} is separate from the people who sell to us and is [noticeably|rather] more candid.
  {Subject} publishes a list of its subcontractors and expects clients to [watch it|check it] for changes.
  More than one of our departments shares data with {subject}, and a single assessment covers them all.
  {Subject} likes to see our findings in draft and [usually|often] has comments on the wording.
  Our own customers [sometimes|occasionally] ask what checks we have made on {subject}.
  {Subject} [has|offers] a public address at which researchers can report security flaws.
  Evidence from {subject} is filed in the restricted folder, with superseded versions kept for comparison.
context: |
  Handing a job to a vendor does not hand over the blame if our customers' data is lost.
  How [closely|thoroughly] we examine a vendor depends on what it can see and reach, not on what we pay it.
  A questionnaire records what a vendor says about itself, so we ask for evidence on the points that matter [most|to us].
  We have most [influence|leverage] before the contract is signed, which is why the assessment comes [first|early].
  A certificate may cover only part of a vendor's business, and the scope statement is the first thing that we read.
  Each vendor has a sponsor in the business, who [owns|carries] the risk and does the chasing.
  Findings [stay|remain] provisional until the vendor has had a chance to correct errors of fact.
  Outside ratings see only what a vendor exposes to the internet, and they [need not|do not always] agree with our own assessment.
  Several of our vendors rely on the same few hosting companies, so one failure could reach us by [several|many] routes.
  Use of a service tends to [grow|spread] after approval, and what began as a harmless trial can end up holding sensitive data.
  Small vendors [often|frequently] have good habits and little paperwork, while large ones can be the other way round.
  The risk committee decides whether a risk is acceptable, and the assessors confine themselves to [describing|setting out] what it is.
  Any figure for the cost of a breach is an estimate, useful [mainly|chiefly] for ranking one vendor against another.
  Our customers put to us the same questions that we put to vendors, so the evidence gets used twice.
  We accept a vendor's standard assurance pack where it answers the question, and ask only for what is [missing|left over].
  Free tools go through the same checks as paid ones if company data is going into them.
rules: |
  No company data may be given to a vendor until the security assessment has been [signed off|approved].
  Every vendor must have a named sponsor on our staff.
  Vendor staff must sign in under their own names, and shared logins are [not allowed|forbidden].
  Vendors may connect only through the approved gateway, never through screen-sharing tools of their own.
  A finding is closed on evidence, not on a promise or a forecast date.
  Trials and demonstrations must use [invented|dummy] data.
  The sponsor must tell the security team before a vendor is given a new kind of data.
  Vendors' audit reports are confidential and must [stay|be kept] in the restricted folder.
  Any report of a breach at a vendor, even an unconfirmed one, must be passed to the security team [at once|immediately].
  Only the risk committee may accept a high-rated finding that a vendor [declines|refuses] to fix.
  Staff must not probe or scan a vendor's systems.
  Changes to our standard security terms [need|require] the agreement of both legal and security.
  A vendor that changes ownership must be assessed [again|afresh].
  When work with a vendor ends, its access is withdrawn and written proof of deletion is [obtained|collected].
procedures:
  have a new vendor assessed: |
    [Describe|Set out] what the vendor will do, what data it will see and which systems it must reach.
    Send the description to the security team, who will [assign|set] a risk tier.
    Give the vendor the questionnaire for that tier and ask for a contact who can answer technical questions.
    Join the follow-up call, since the assessor will need to know how you [mean|intend] to use the service.
    Read the draft findings and agree dates for the fixes with the vendor.
    Wait for written approval before signing anything or [sharing|sending] any data.
  give a vendor's engineer remote access: |
    [Check|Confirm] in the vendor register that the firm has a current security approval.
    Get the engineer's full name and work address from your usual contact at the vendor.
    List the servers that the work [requires|calls for], and no others.
    Raise the request with an end date and have the sponsor approve it.
    Ask the engineer to enrol on the gateway and [accept|sign] our conditions of use.
    Tell the service desk when the work is [finished|done] so that the account can be disabled.
  respond to a breach at a vendor: |
    Note when and how we heard, and [separate|distinguish] what is confirmed from what is rumour.
    Look up in the register what data the vendor holds and what it can connect to.
    Decide with the sponsor whether to suspend its accounts and data feeds.
    Ask the vendor in writing what was taken, when, and whether anything of ours was [involved|among it].
    [Bring in|Involve] the privacy and legal teams, who will judge who else has to be told.
    Restore the connections only when the vendor has shown that the intruder is [out|gone].
faq: |
  The vendor is a household name. Does it still need assessing? >> Yes. Much of the risk lies in how we set the service up and what we put into it.
  They have a security certificate. Isn't that enough? >> It helps, and it shortens the questionnaire. We still check that it covers the service we are buying.
  What if the vendor [won't|refuses to] fill in our questionnaire? >> Ask for its standard assurance pack. The assessor will read that and [come back with|send] whatever questions remain.
  Can I start a free trial while a vendor is being assessed? >> Yes, with [invented|made-up] data and no connection to our systems.
  Who chases a vendor about its findings? >> The sponsor does. Vendors listen [hardest|most closely] to the person who decides whether to keep them.
  A vendor's engineer wants to take control of my screen. Is that all right? >> No. Ask them to use the vendor gateway, where the session is tied to a name.
  Another department already [uses|works with] this vendor. Can I skip the review? >> Check with the security team first. The approval covers a particular use, and yours may [involve|need] different data.
  Can I show a vendor its draft assessment? >> Yes, its own, so that it can correct the facts. Never show it anything about another vendor.
risks: |
  An attacker enters our network through a vendor's account >> [Confine|Restrict] each vendor to the servers that it supports
  A vendor's software update arrives with malicious code inside >> Verify signatures and try updates on an isolated machine first
  A department signs up to a service without an assessment >> Compare card payments and web traffic with the vendor register
  A vendor [plays down|understates] a breach in its first report >> [Treat|Regard] early figures as provisional and ask for the investigators' findings
  Engineers leave a vendor but keep their logins with us >> Have the vendor [confirm|reconfirm] its list of names at every review
  Many vendors depend on one hosting company >> Record each vendor's host and report the concentration to the risk committee
  An assessment goes stale as the service changes >> Ask sponsors at intervals what has changed in their use
  Our data [lingers|remains] at a vendor after the work has ended >> Keep the file open until a deletion certificate [arrives|is received]
terms: |
  Fourth party >> A company that one of our vendors relies on, and with which we have no contract.
  Inherent risk >> The harm that a vendor could do us before any safeguards are [counted|taken into account].
  Residual risk >> The risk that [remains|is left] once the safeguards are allowed for.
  Bridge letter >> A vendor's statement that nothing important has changed since its last audit report.
  Risk tier >> The grade that decides how deeply and how often a vendor is assessed.
  Vendor gateway >> The single controlled route by which outside engineers connect to our systems.
  Security schedule >> The part of a contract that [sets out|lists] how the vendor must protect our data.
  Scope statement >> The lines on a certificate that say which services and locations it covers.
requests: |
  Security review needed for a new scheduling tool >> Assessed at the lowest tier and approved
  Vendor engineer cannot get through the gateway >> Account had reached its end date, [extended|renewed] with the sponsor's approval
  Customer asks which third parties see its data >> Current list sent through the account manager
  Vendor has returned a superseded questionnaire >> Answers carried across and the missing questions sent [separately|on their own]
  Sponsor has left, vendor has no owner >> New sponsor named by the head of department
  [Vendor disputes|Vendor contests] a finding >> Fresh evidence reviewed and the finding withdrawn
  Auditors want a vendor's assurance report >> Confidentiality terms checked and reading access [given|granted]
  Vendor has [struck out|deleted] our audit clause >> Alternative wording agreed with legal
  Want to send a database extract to vendor support >> Sensitive columns removed and the file sent by secure transfer
  Certificate supplied is for a different company in the group >> Correct certificate [obtained|received] and filed
  Vendor wants to install its own remote support tool >> Declined, engineer enrolled on the gateway instead
  Proof of deletion needed after a pilot >> Signed certificate received and [attached to|filed in] the register
  Vendor has changed the addresses it connects from >> Change confirmed by phone and the allow list updated
  Vendor has added an assistant feature that reads our files >> Feature switched off until it has been assessed
clauses: |
  Security measures >> {Subject} shall [maintain|keep in place] technical and organisational safeguards no weaker than those described in its answers to the security questionnaire.
  Audit >> {Subject} shall allow {company} or its appointed auditors to [examine|inspect] the premises, records and controls used to provide the service.
  Remote access >> Personnel of {subject} shall connect to the systems of {company} only by the approved route and under individual credentials.
  Subcontractors >> {Subject} shall not allow any other party to handle the data of {company} without prior written consent, and remains liable for any party that does.
  Incident co-operation >> Following a security incident, {subject} shall preserve all relevant evidence and give {company} such help as it reasonably [requires|requests].
  Remediation >> {Subject} shall answer each security finding with a written plan and carry out that plan at its own [cost|expense].
  Departing personnel >> {Subject} shall [inform|notify] {company} whenever a person holding access leaves its employment or ceases to work on the account.
  Suspension of access >> {Company} may suspend any connection from {subject} that it reasonably believes to [threaten|endanger] its systems.
  Return and deletion >> On request, {subject} shall return the data of {company} in a usable form, erase all remaining copies and certify that it has done so.
  Accuracy of statements >> {Subject} shall supply a corrected statement if any security information given to {company} proves to be, or becomes, [untrue|inaccurate].
press: |
  Attackers have learned that one software vendor can be a door into [a great many|any number] of its customers.
  Security questionnaires [keep getting|grow ever] longer, though few of the people who send them believe that they prevent much.
  Vendors are [building|opening] self-service assurance portals in the hope of answering each question only once.
  Cyber rating services are popular with boards and much disputed by the companies being rated.
  Regulators are [taking an interest in|looking into] how many businesses depend on the same handful of hosting providers.
  Customers often hear of a vendor's breach as a rumour well before the official letter [arrives|comes].
  Buyers are starting to ask for a list of the components inside the software they [purchase|pay for].
  Smaller vendors say that the cost of certification is [shutting|locking] them out of large accounts.
  Early estimates of how many clients a supply-chain attack has touched are [nearly|almost] always revised upwards.
  Liability for lost data has become one of the hardest-fought points in software contracts.
