id: privacy
domain: compliance
about: subsidiary
names: |
  data protection
  privacy
  privacy compliance
measures:
  data-requests:
    label: Data requests received
    names: |
      number of personal data requests
      volume of privacy rights requests
    of: at
    unit: count
    time: flow
    range: [4, 70]
    says: |
      {subject} received {value} requests from people about their personal data {when}
      {when}, {value} privacy rights requests were [logged|recorded] for {subject}
      requests to see, correct or erase personal data held by {subject} [numbered|totalled] {value} {when}
      individuals [exercised|used] their data rights with {subject} {value} times {when}
    asks: |
      How many personal data requests did {subject} [receive|get] {when}?
      How often did people exercise their data rights with {subject} {when}?
    scopes: |
      counting only requests for erasure
      from former employees alone
  response-time:
    label: Request response time
    names: |
      average time to answer a data request
      turnaround on privacy rights requests
    of: at
    unit: days
    time: rate
    range: [8, 41]
    decimals: 1
    better: lower
    says: |
      {subject} took an average of {value} to answer a personal data request {when}
      {when}, people who asked {subject} about their data waited {value} on average for a full [reply|response]
      turnaround on privacy rights requests at {subject} averaged {value} {when}
      the data requests that {subject} [closed|completed] {when} had been open for {value} on average
    asks: |
      How long did {subject} take to answer personal data requests {when}?
      What was the turnaround on privacy rights requests at {subject} {when}?
    scopes: |
      for access requests alone
      counting only requests made through a lawyer
  advice-cost:
    label: Outside privacy advice
    names: |
      cost of outside privacy advice
      spend on data protection counsel
    of: at
    unit: money
    time: flow
    range: [900, 21000]
    better: lower
    says: |
      {subject} spent {value} on outside privacy advice {when}
      data protection counsel cost {subject} {value} {when}
      {when}, fees for external privacy specialists at {subject} [came to|totalled] {value}
      {value} was [charged|booked] to {subject} for advice on data protection law {when}
    asks: |
      How much did {subject} spend on outside privacy advice {when}?
      What did data protection counsel cost {subject} {when}?
    scopes: |
      on employment matters alone
      counting only contract reviews
  over-retained:
    label: Records past retention
    names: |
      share of records past their retention date
      over-retention rate
    of: at
    unit: percent
    time: level
    range: [2, 37]
    decimals: 1
    better: lower
    says: |
      {value} of the personal records held by {subject} were past their retention date {when}
      {when}, {subject} was overdue to delete {value} of its personal records
      records kept longer than the schedule allows [made up|accounted for] {value} of the personal data at {subject} {when}
      the retention scan [flagged|marked] {value} of personal records at {subject} as due for disposal but still held {when}
    asks: |
      What share of personal records at {subject} were past their retention date {when}?
      How much of its personal data was {subject} overdue to delete {when}?
    scopes: |
      on shared drives alone
      counting only records about customer contacts
  records-erased:
    label: Records erased
    names: |
      number of personal records erased
      volume of records disposed of under the schedule
    of: at
    unit: count
    time: flow
    range: [400, 16000]
    says: |
      {subject} [erased|deleted] {value} personal records under the retention schedule {when}
      {when}, scheduled disposal removed {value} personal records at {subject}
      the disposal log for {subject} [showed|listed] {value} records destroyed {when}
      {value} expired records were [purged|cleared] from the files of {subject} {when}
    asks: |
      How many personal records did {subject} [erase|delete] under the schedule {when}?
      How many expired records were purged at {subject} {when}?
    scopes: |
      from the sales database alone
      counting only automatic deletions
  consent-gap:
    label: Contacts without consent evidence
    names: |
      share of marketing contacts lacking proof of consent
      consent evidence gap
    of: at
    unit: percent
    time: level
    range: [1.5, 31]
    decimals: 1
    better: lower
    says: |
      {subject} had no proof of consent for {value} of its marketing contacts {when}
      {when}, {value} of the names on the mailing lists of {subject} lacked a consent record
      evidence of consent was [missing|absent] for {value} of the marketing database at {subject} {when}
      {subject} could not show how {value} of its subscribers had opted in, as things stood {when}
    asks: |
      What share of marketing contacts at {subject} had no proof of consent {when}?
      How [big|wide] was the gap in consent records at {subject} {when}?
    scopes: |
      among contacts gathered at events alone
      counting only telephone marketing
  consent-withdrawals:
    label: Consent withdrawals
    names: |
      number of consent withdrawals
      count of marketing opt-outs
    of: at
    unit: count
    time: flow
    range: [25, 480]
    better: lower
    says: |
      {value} people withdrew their consent to marketing from {subject} {when}
      {subject} [recorded|logged] {value} marketing opt-outs {when}
      {when}, {value} contacts told {subject} to stop using their details for marketing
      withdrawals of consent at {subject} [came to|numbered] {value} {when}
    asks: |
      How many people withdrew marketing consent from {subject} {when}?
      How many opt-outs did {subject} [record|receive] {when}?
    scopes: |
      through the preference page alone
      counting only contacts at current customers
  transfers:
    label: Cross-border data flows
    names: |
      number of cross-border data flows
      count of registered international transfers
    of: from
    unit: count
    time: level
    range: [9, 78]
    says: |
      {subject} had {value} cross-border flows of personal data on its register {when}
      {when}, personal data was leaving {subject} for other countries by {value} [separate|distinct] routes
      the transfer register for {subject} [listed|showed] {value} international data flows {when}
      {value} arrangements for sending personal data abroad were [in use|active] at {subject} {when}
    asks: |
      How many cross-border data flows did {subject} have {when}?
      How many international transfers were on the register for {subject} {when}?
    scopes: |
      counting only flows within the group
      for employee data alone
  unassessed-transfers:
    label: Data exported without assessment
    names: |
      share of exported records lacking a transfer assessment
      share of data sent abroad without an assessment
    of: at
    unit: percent
    time: rate
    range: [2, 42]
    decimals: 1
    better: lower
    says: |
      {value} of the personal records that {subject} sent abroad {when} were not covered by a current transfer assessment
      {when}, {subject} had no up-to-date risk assessment for {value} of the personal data that it exported
      unassessed transfers [carried|accounted for] {value} of the records sent to other countries by {subject} {when}
      a valid transfer assessment was [missing|lacking] for {value} of the data exported by {subject} {when}
    asks: |
      What share of the data that {subject} sent abroad {when} lacked a transfer assessment?
      How much of the personal data exported by {subject} {when} was unassessed?
    scopes: |
      counting only data sent to outside processors
      for customer records alone
  maturity:
    label: Privacy maturity score
    names: |
      privacy maturity score
      score on the group privacy scorecard
    unit: score
    time: level
    range: [34, 94]
    decimals: 1
    better: higher
    says: |
      {subject} scored {value} for privacy maturity {when}
      {when}, the group privacy scorecard [put|had] {subject} at {value}
      the privacy office [gave|awarded] {subject} {value} points for data protection practice {when}
      the privacy maturity of {subject} was assessed at {value} {when}
    asks: |
      What was the privacy maturity score of {subject} {when}?
      Where did {subject} stand on the group privacy scorecard {when}?
    scopes: |
      on record keeping alone
      counting only the questions about staff data
  applicant-retention:
    label: Applicant file retention
    names: |
      retention period for unsuccessful applications
      time limit on rejected candidates' files
    of: at
    unit: days
    range: [90, 540]
    says: |
      {subject} may keep the files of unsuccessful job applicants for {value}
      the retention schedule gives {subject} {value} before a rejected candidate's details must be [erased|deleted]
      at {subject}, unsuccessful applications fall due for deletion after {value}
      the limit on holding rejected candidates' data at {subject} is {value}
    asks: |
      How long may {subject} keep the files of unsuccessful applicants?
      What is the retention period for rejected candidates at {subject}?
  register-signoff:
    label: Processing register sign-off
    names: |
      deadline for signing off the processing register
      due date of the next processing register sign-off
    of: at
    unit: date
    range: [25, 320]
    says: |
      the directors of {subject} must sign off its processing register by {value}
      {subject} has until {value} to [certify|confirm] that its record of processing is complete
      the next sign-off of the processing register for {subject} [falls due|is due] on {value}
      the privacy office [expects|needs] the signed register of data uses from {subject} by {value}
    asks: |
      By when must {subject} sign off its processing register?
      When is the record of processing for {subject} next due to be certified?
  privacy-lead:
    label: Privacy lead
    names: |
      privacy lead
      local data protection contact
    unit: person
    says: |
      {value} is the privacy lead for {subject}
      data protection questions at {subject} [go to|are handled by] {value}
      {subject} has {value} as its [named|designated] privacy contact
      day-to-day responsibility for privacy at {subject} [rests|lies] with {value}
    asks: |
      Who is the privacy lead for {subject}?
      Who [deals with|handles] data protection at {subject}?
  request-bottleneck:
    label: Main delay on requests
    names: |
      main bottleneck in answering data requests
      slowest step in handling a data request
    of: at
    unit: choice
    says: |
      the slowest part of answering a data request at {subject} is {value}
      when {subject} is slow with a privacy request, the time has [usually|mostly] gone on {value}
      case handlers at {subject} [name|identify] {value} as the main bottleneck in data requests
      what holds up personal data requests at {subject} more than anything else is {value}
    asks: |
      What holds up personal data requests at {subject}?
      Where does the time go when {subject} answers a data request?
    options: |
      [blacking out other people's names|redacting the names of other people]
      [verifying the requester's identity|establishing who the requester is]
      [retrieving paper files from storage|fetching boxes of paper from the archive]
      [searching former managers' mailboxes|trawling the email of managers who have left]
      [waiting for extracts from the payroll bureau|getting the payroll bureau to send its extracts]
      [translating documents|having documents translated]
      [checking for legal privilege|the lawyers' review for privileged material]
      [listening through call recordings|playing back recorded calls]
      [matching duplicate customer records|piecing together duplicated customer entries]
      [obtaining a director's signature on the reply|getting a director to sign the reply]
  top-complaint:
    label: Top privacy complaint
    names: |
      most common privacy complaint
      leading subject of privacy complaints
    of: at
    unit: choice
    says: |
      the privacy complaint that {subject} hears most is about {value}
      people who complain to {subject} about their data [mostly|chiefly] object to {value}
      the complaints log at {subject} has more privacy entries about {value} than about anything else
      at {subject}, the [commonest|most frequent] data protection grievance concerns {value}
    asks: |
      What do people complain to {subject} about most where their data is concerned?
      What is the top privacy complaint at {subject}?
    options: |
      [mail that continues after unsubscribing|being mailed again after unsubscribing]
      [sales calls to personal mobiles|being rung on a personal mobile by salespeople]
      [a confusing cookie banner|the confusing design of the cookie banner]
      [contact details being passed to resellers|the sharing of contact details with resellers]
      [photographs from events being published|the publication of event photographs]
      [location tracking in company vehicles|trackers fitted to company vehicles]
      [credit checks on sole traders|sole traders being credit-checked]
      [forms that demand a date of birth|having to give a date of birth on forms]
      [letters going to old addresses|post sent to out-of-date addresses]
      [references taken up without warning|referees being approached without notice]
  transfer-purpose:
    label: Main reason for transfers
    names: |
      main reason for sending data abroad
      chief purpose of international transfers
    of: from
    unit: choice
    says: |
      {subject} sends personal data abroad [mainly|chiefly] for {value}
      the largest cross-border flow of personal data from {subject} is for {value}
      more of the personal data exported by {subject} is sent for {value} than for any other purpose
      the transfer register gives {value} as the [principal|leading] reason for data leaving {subject}
    asks: |
      Why does {subject} send personal data abroad?
      What is the largest cross-border data flow from {subject} for?
    options: |
      [group-wide HR reporting|HR reporting across the group]
      [round-the-clock customer support|customer support outside local hours]
      [offsite backup storage|the storage of backups]
      [sanctions screening|screening against sanctions lists]
      [website analytics|the analysis of website visits]
      [business travel booking|the booking of business travel]
      [invoice processing|the processing of invoices]
      [the delivery of newsletters|newsletter distribution]
      [online training courses|the hosting of online training]
      [electronic contract signing|the electronic signing of contracts]
events:
  sold-cabinet:
    kind: incident
    title: |
      files left in a sold cabinet
      second-hand cabinet disclosure
    matter: |
      the files left in the sold cabinet
      the papers found in the second-hand cabinet
    news: |
      A filing cabinet that {subject} had sold to a dealer as surplus [turned out|proved] to have old interview notes still inside.
      A second-hand furniture dealer [found|came across] job applicants' papers in a cabinet bought from {subject}.
      Recruitment files belonging to {subject} left the building [by accident|unnoticed] in a cabinet sent to a dealer for resale.
    chat: |
      Possible breach at {subject}: a furniture dealer has [rung|phoned] to say one of our old cabinets is full of CVs
      [Oh no|Argh]. {Subject} has sold a filing cabinet to a dealer with interview notes still in it
    details: |
      The folders held CVs and interviewers' comments, but no identity documents or bank details.
      The dealer drilled out the lock, saw our letterhead and [rang|called] the switchboard.
      The cabinet had been [standing|kept] in a closed storeroom and had not yet gone on display.
      The first estimate of the number of people affected was corrected once duplicate copies had been [weeded out|set aside].
      [Some|A few] of the handwritten remarks about candidates were blunter than their authors would have wished.
    reason: |
      The key to the bottom drawer had been lost, and the people clearing the room [assumed|took it] that the drawer was empty.
      Nobody could open one locked drawer, so the cabinet was [passed|signed off] as empty without anyone seeing inside.
    effect: |
      Each of the candidates concerned had to be traced and written to, and some were understandably [upset|unhappy].
      We had to tell people who had applied to us that their papers had left our hands, which [cost|lost us] some goodwill.
    steps: |
      [collect|fetch] the files and get the dealer's written confirmation that nothing was copied
      [record|log] the breach and decide whether {subject} must notify the regulator
      write to the candidates whose papers were in the cabinet
      add a signed check of every drawer to the furniture disposal form
    asks: |
      Did the dealer read the files? >> Only enough to see whose they were, we are told, and we have no reason to [doubt|question] that.
      Does it count as a breach if it was only paper? >> Yes. What [matters|counts] is that the data reached someone who should not have had it.
      What if I need to get rid of a cabinet that won't open? >> Ask facilities to [force|drill] the lock while you are there to see what is inside.
    outcome: |
      The files are back, the candidates have been told, and no furniture [leaves|goes out] without a signed check of its drawers.
      We have [recovered|retrieved] every folder and written to those affected, and the disposal form now requires someone to look inside.
    lessons: |
      A locked drawer should be [presumed|treated as] full until someone has opened it.
      Furniture needs the same care on disposal as [a laptop|a computer] does.
  meeting-bot:
    kind: incident
    title: |
      uninvited transcription bot
      automatic transcript of a private meeting
    matter: |
      the uninvited transcription bot
      the transcript that was circulated automatically
    news: |
      A note-taking bot recorded a confidential staff meeting at {subject} and [mailed|sent] the transcript to everyone on the invitation.
      The transcript of a private discussion about employees at {subject} was [sent out|circulated] automatically by an unapproved meeting assistant.
      {Subject} [found|discovered] that an automated note-taker had joined a call on staff matters and shared what it heard.
    chat: |
      A notes bot sat in on a people meeting at {subject} and has emailed the transcript to the whole invite list
      A transcription bot that keeps joining calls at {subject} has just [sent round|mailed out] every word of a private staff meeting
    details: |
      The bot [stayed|remained] on the call after its owner had left, and caught the part meant for managers only.
      In the list of participants the bot appeared under its owner's name, so nobody [queried|questioned] it.
      The automatic summary [presented|reported] a provisional view about one employee as a firm decision.
      The tool's terms [allowed|permitted] its maker to use recordings to improve the product.
      [Several|Some] remarks in the transcript were attributed to the wrong speaker.
    reason: |
      An employee [trying out|testing] a free tool had given it access to a calendar, and it joined every meeting by default.
      A free trial had been [linked|connected] to one person's diary, with a standard setting that sent it to all their calls.
    effect: |
      An employee [read|saw] in a machine's summary what should have come from a manager, if at all.
      Remarks about a named colleague reached people with no business reading them, including the colleague.
    steps: |
      disconnect the note-taking tool and remove the transcript from mailboxes at {subject}
      [arrange|organise] a personal apology to the employee discussed in the meeting
      [require|instruct] the maker of the note-taking tool to erase the recording
      make outside bots wait in the lobby until a host admits them
    asks: |
      Are we allowed to transcribe meetings at all? >> Yes, with the approved tool and after telling everyone on the call.
      I received the transcript. What should I do? >> Don't read or forward it. If you already have, tell the privacy office.
      Did the bot's owner know that it was recording? >> No. The owner [thought|believed] that it ran only when asked.
    outcome: |
      The tool's maker has [confirmed|certified] that the recording is erased, the employee who was discussed has had an apology, and bots can no longer join a call unless admitted.
      The recording [is gone|has been erased], an apology has been made in person, and hosts now decide whether any note-taker gets in.
    lessons: |
      Before a sensitive discussion, the host should [read down|check] the list of participants.
      A tool that asks for access to a calendar is asking for access to everyone in it.
  absence-calendar:
    kind: issue
    title: |
      sickness details on a shared calendar
      over-shared absence notes
    matter: |
      the sickness details on the shared calendar
      the over-shared absence notes
    news: |
      A team calendar at {subject} was found to be [showing|displaying] the medical reasons for people's absences to all staff.
      An employee of {subject} [pointed out|noticed] that colleagues' sickness details could be read in a shared calendar.
      Notes on why people were off sick [turned out|proved] to be visible to everyone at {subject} through an absence calendar.
    chat: |
      The absence calendar at {subject} shows WHY people are off. To everyone. I'm getting it [locked|shut down]
      Just clicked on a sick day in a team calendar at {subject} and got a diagnosis. That can't be right
    details: |
      The reasons appeared only when an entry was opened, so the monthly view looked [harmless|innocent].
      [Some|A few] entries mentioned the illnesses of employees' children.
      The calendar [kept no record|had no log] of who had viewed it.
      Managers had written the notes in good faith, [believing|thinking] that only HR would read them.
      Entries for people who had since [left|moved on] were as easy to open as the rest.
    reason: |
      A link from the HR system copied the [whole|entire] comment field into the calendar along with the dates.
      The feed that fills the calendar had been set up to [bring across|carry over] managers' comments as well as the days off.
    effect: |
      Health information given in confidence had been open to colleagues, and we could not [say|tell] who had seen it.
      Staff who had confided in their managers had to be told that others [might|could] have read what they said.
    steps: |
      close the calendar while the medical details are [stripped out|removed]
      [change|alter] the calendar so that it shows only that a person is away
      speak [privately|in private] to each affected employee at {subject}
      check the other calendars that draw on the HR system
    asks: |
      Can the team still know that someone is off? >> Yes. Colleagues need to know who is away, but not why.
      Is health data treated differently from other data? >> Yes. It needs a stronger justification and a [much|far] smaller audience.
      Should managers stop recording reasons? >> No, but the reason belongs in the HR system and nowhere else.
    outcome: |
      The calendar now [says|shows] only that a person is away, and everyone affected has been spoken to.
      The medical details have been [removed|cleared] from past and future entries, and those concerned have had a private explanation.
    lessons: |
      When two systems are linked, [somebody|someone] should look at the result as an ordinary employee would see it.
      Free-text boxes [collect|attract] sensitive information whatever they were designed for.
  regulator-registration:
    kind: renewal
    title: |
      data protection registration renewal
      renewal of the regulator's register entry
    matter: |
      the renewal of the data protection registration
      the renewal of the entry on the regulator's register
    news: |
      The registration that {subject} holds with a data protection regulator [came up|fell due] for renewal.
      {Subject} [received|was sent] notice that its entry on a privacy regulator's register had to be renewed.
      Work [began|started] on renewing the data protection registration of {subject}.
    chat: |
      Data protection registration for {subject} needs renewing with the regulator, once we [find|track down] the portal login
      Renewal notice in from the privacy regulator for {subject}. Routine, [before anyone panics|no need to panic]
    details: |
      The existing entry [gave|showed] a superseded postal address and a general switchboard number.
      A trading name used on the website was [missing|absent] from the register.
      An official-looking letter offering to handle the renewal for a fee [proved|turned out] to be from a private agency.
      The regulator's portal sent its sign-in codes to the phone of someone who had left.
      The form asked for staff numbers and turnover, for which finance could [at first|initially] give only provisional figures.
    reason: |
      Entries on the register [last|run] for a fixed term and lapse unless the company confirms its details.
      The regulator requires each registered company to [reconfirm|restate] its particulars when the term runs out.
    effect: |
      A bid that asked for [proof|evidence] of registration had to go in with a covering note.
      Sales had to explain to a prospective customer why the certificate on file was about to [run out|expire].
    steps: |
      [recover|regain] access to the regulator's portal for {subject}
      check the address and trading names against the company records
      [submit|file] the renewal and pay the fee
      put the new certificate in the bid library
    asks: |
      Does this mean that the regulator is investigating us? >> No. It is [an administrative|a routine] renewal that every registered company goes through.
      Can one registration cover the whole group? >> No. Each legal entity that has to register does so in its own name.
      Do we have to stop using personal data in the meantime? >> No, work [carries on|continues] as normal.
    outcome: |
      The registration has been renewed with corrected details, and the certificate is in the bid library.
      The register now shows the [right|correct] address and trading names, and sales have the new certificate.
    lessons: |
      Logins to official portals should be [tied|linked] to a role and not to one person's phone.
      A change of address needs a checklist of every register on which the old one appears.
  customer-audit:
    kind: audit
    title: |
      customer's privacy audit
      client review of data handling
    matter: |
      the customer's privacy audit
      the client's review of our data handling
    news: |
      A large customer [began|opened] an audit of how {subject} handles the personal data that the customer shares with it.
      {Subject} was told that one of its customers would [use|exercise] its contractual right to audit our data protection arrangements.
      Auditors acting for a customer asked {subject} to [show|demonstrate] what happens to the contact details that the customer supplies.
    chat: |
      A customer is sending privacy auditors to {subject}. They want to follow one record from start to finish
      [Heads up,|FYI] {subject} has a client data protection audit coming. If you get an evidence request, it's real
    details: |
      The auditors [chose|picked] one of the customer's employees and asked to see every place where that name appeared.
      The customer's checklist was written for a hosting company, and [much|a good deal] of it did not apply.
      The two [sides|parties] were working from different versions of the data processing agreement, one of them an unsigned draft.
      Screens had to be prepared so that no other customer's data was [on view|visible].
      The auditors wanted to [talk|speak] to the people who do the work as well as to the privacy office.
    reason: |
      The customer's board had [ordered|called for] checks on all its main suppliers after a data leak at one of the others.
      A leak at an unrelated supplier had [prompted|led] the customer to review every firm that holds its people's details.
    effect: |
      The account team lost several days to [gathering|collecting] evidence and sitting in interviews.
      Preparing for the auditors took the account team away from customer work for [the better part|most] of a week.
    steps: |
      [settle|confirm] with the customer the scope of the audit and which data processing agreement applies
      [map|chart] where the customer's data is held within {subject}
      [brief|prepare] the staff who are to be interviewed
      [reply|respond] to the draft audit report in writing
    asks: |
      Has the customer complained about us? >> No. It is putting all its main suppliers through the same [exercise|process].
      Can the auditors have a login? >> No. One of our people drives, and they watch.
      Can we reuse the evidence for other customers? >> The general parts, yes. The report itself belongs to the customer that commissioned it.
    outcome: |
      The customer has [closed|concluded] its audit, and both sides now hold the same signed data processing agreement.
      The audit is [finished|complete] and our response accepted, with a stray draft of the data processing agreement marked as superseded.
    lessons: |
      Tracing a single record through our systems is a test worth [running|trying] on ourselves.
      Signed agreements should be [stored|kept] where they cannot be confused with drafts.
  plain-notice:
    kind: launch
    title: |
      plain-language staff privacy notice
      rewritten employee privacy notice
    matter: |
      the plain-language staff privacy notice
      the rewrite of the employee privacy notice
    news: |
      {Subject} [began|started] work on a shorter, plainer privacy notice for its employees.
      A rewrite of the staff privacy notice was announced at {subject}, with the aim of making it readable [in one sitting|at one go].
      {Subject} [launched|set up] a project to replace its employee privacy notice with one in everyday language.
    chat: |
      We're rewriting the staff privacy notice for {subject} in actual human language. A draft goes to test readers first
      New employee privacy notice on the way at {subject}. The aim is that somebody [gets to|reaches] the end of it
    details: |
      The old notice was [arranged|organised] by article of law, and the new draft by stage of employment.
      Test readers stumbled over the term "controller", which they [took to mean|read as] someone in finance.
      More than one version of the old notice was in circulation, none of them dated.
      The lawyers were [concerned|worried] that shortening the text might drop something compulsory.
      A rumour [went round|circulated] that the rewrite was a cover for new monitoring, although no use of data was being added.
    reason: |
      Staff representatives had shown that employees could not find answers to [simple|basic] questions in the existing notice.
      The existing notice was legally complete, but employees had told their representatives that they could not [understand|follow] it.
    effect: |
      Many employees took their first real look at how their data is used, and HR had a [flurry|rush] of questions.
      The attention brought HR a [run|string] of questions about practices that had been in the old notice all along.
    steps: |
      [try|test] a draft on employees from different parts of {subject}
      have the lawyers check the new notice against the list of required contents
      publish the new notice with a summary of what has changed
      [take down|remove] every copy of the superseded versions
    asks: |
      Do I have to sign it? >> No. A notice tells you what we do, and it does not ask for your agreement.
      Is anything new being collected? >> No. Only the wording and the layout are [different|new].
      Does it cover contractors? >> Yes, it has a short section for them.
    outcome: |
      The new notice is published and dated, and the [older|earlier] versions have been withdrawn.
      Employees now have one short, dated notice [in place|instead] of the several that were in circulation.
    lessons: |
      The [test|measure] of a notice is whether a reader can find an answer in it.
      Every published notice needs a date and a single home.
  assessments-devolved:
    kind: reorganisation
    title: |
      local handling of impact assessments
      handover of privacy screening
    matter: |
      the move to local handling of impact assessments
      the handover of privacy screening to project teams
    news: |
      It was announced that project teams at {subject} would [write|draft] their own privacy impact assessments, with the privacy office reviewing them.
      The privacy office [began|started] handing the drafting of impact assessments to project managers at {subject}.
      Responsibility for the first draft of each privacy impact assessment at {subject} began moving to the team proposing the work.
    chat: |
      Project managers at {subject} will be drafting their own privacy assessments from now on. We still review, don't worry
      [FYI|Note] the privacy office is handing first drafts of impact assessments over to the teams at {subject}
    details: |
      The existing template assumed legal training and had to be [reworded|rewritten] as plain questions.
      Project managers asked for a [finished|completed] example more often than for guidance.
      Assessments involving health data or children were [kept with|reserved for] the privacy office.
      Some teams [feared|worried] that they were being asked to take on personal liability.
      Work that was already in draft was left with its original author.
    reason: |
      Assessments written centrally described projects at second hand and [often|frequently] got the practical details wrong.
      The privacy office was too [far|remote] from the work to describe accurately what each project did with data.
    effect: |
      Project managers had to [allow|find] time in their plans for a document that someone else used to write.
      Teams gained a task, and had to think about personal data [earlier|sooner] than they were used to.
    steps: |
      rewrite the assessment template as questions that a project manager can answer
      [run|hold] a workshop at {subject} using a real past project
      pair each first-time author with a reviewer
      add the assessment to the standard project plan
    asks: |
      Who signs the assessment off? >> The project's sponsor, after the privacy office has given its advice. That has not changed.
      Does every project need one? >> No. [A few|Some short] screening questions show whether it is required.
      Am I personally liable if I miss something? >> No. The company is responsible, and the review is there to [catch|pick up] gaps.
    outcome: |
      Project teams now write the first draft of each assessment on a new template, and the privacy office reviews each one.
      The drafting of assessments sits with the teams, who have a plainer template and a named reviewer.
    lessons: |
      The people who know a process describe it best, [provided that|so long as] the form speaks their language.
      One good worked example saves [many pages|pages] of guidance.
profile: |
  {Subject} decides for itself how its staff and customer data is used, and so answers for it in its own name.
  {Subject} has signed the group's data sharing agreement, which [covers|governs] what it passes to its sister companies.
  Most of the personal data at {subject} is ordinary business contact information, with the sensitive material [concentrated|held mainly] in HR.
  For some customers {subject} acts only on instructions, and requests about that data are [passed|referred] back to them.
  {Subject} follows the group retention schedule, with a local annex where the law [differs|requires something else].
  Staff representatives at {subject} expect to [see|be shown] a draft of anything that changes how employees' data is used.
  {Subject} keeps its own marketing lists, and permission given to it does not [extend to|cover] the rest of the group.
  Some older personnel files at {subject} [exist|are held] only on paper.
  The directors of {subject} receive a [short|brief] privacy report with their board papers.
  {Subject} shares several systems with other group companies, with access [divided|separated] by legal entity.
context: |
  We sell to businesses, but every contact at a customer is a person with rights over their data.
  Each company in the group is a separate legal entity, so passing data between them needs the same [thought|care] as any other disclosure.
  A request does not have to mention the law or use a form, and it counts from the moment that anyone here [receives|gets] it.
  The hardest access requests [tend to|usually] come from people who are already in dispute with us.
  Data that we have deleted cannot be leaked, searched for or argued over.
  Consent is only one ground for using data, and it is [seldom|rarely] the right one for employees, who may not feel free to refuse.
  [Letting someone in another country|Allowing someone abroad to] view a record is a transfer, even if the record never moves.
  The privacy office advises and checks, while decisions about data [stay|remain] with the managers who use it.
  Where local laws differ we [generally|normally] follow the stricter one, because running two processes invites mistakes.
  The first [count|tally] of people affected by a breach is always an estimate, and we say so when we report it.
  Draft guidance from a regulator is read [with interest|closely], but we change our procedures only when it is final.
  The processing register is only as good as what departments tell us about their work.
  We keep a [short|brief] record of people who have opted out, since forgetting them entirely would risk contacting them again.
  Removing names does not make data anonymous if a job title and a location still [point to|identify] one person.
  Customers ask about privacy in [tenders|their tenders], and a clear answer shortens the sale.
  Superseded privacy notices are [archived|kept on file], because we may need to show what a person was told at the time.
rules: |
  [Pass|Forward] any request about personal data to the privacy office on the day that it arrives.
  Collect only the details that are [needed|necessary] for the stated purpose.
  A suspected breach must be reported [at once|immediately], even while the facts are unconfirmed.
  Records must not be [altered|changed] or deleted because someone has asked to see them.
  Consent boxes must never be [ticked in advance|pre-ticked].
  When consent is withdrawn, the change must be passed to every list on which the person appears.
  Contact lists may not be bought or rented without the [approval|consent] of the privacy office.
  No new flow of personal data to another country may [start|begin] until it has been entered in the transfer register.
  A legal hold [overrides|takes precedence over] the retention schedule until it is lifted in writing.
  Copies of identity documents must be destroyed once the check has been [made|completed].
  Real personal data must not be used in training material or demonstrations.
  Health information may be seen only by those who need it to do their jobs.
  Only the privacy office may [correspond|deal] with a data protection regulator.
  Personal data must not be [given|handed] to the police or any other authority without a written request.
procedures:
  answer a request for personal data: |
    [Log|Record] the request with the date on which it first reached anyone in the company.
    [Satisfy yourself|Make sure] that the requester is who they claim to be, asking for no more proof than you need.
    Agree the systems, people and period to be searched.
    [Gather|Collect] the results and remove what is about other people or is legally privileged.
    Have [a second person|a colleague] check the draft reply and the redactions.
    Send it by a secure route and keep a copy of exactly what went.
  dispose of expired records: |
    [Look up|Find] the class of record in the retention schedule and any local annex.
    List the records that have passed their date, [including|along with] copies and exports.
    Ask the legal team whether any of them are under a hold.
    [Get|Obtain] the owner's written agreement to the provisional list.
    Delete or shred the records, and tell any processor that holds them to do the same.
    Enter the class, the quantity and the date in the disposal log.
  set up a transfer of data abroad: |
    [Write down|Set out] what data will go, to whom, in which country and why.
    Consider whether the purpose could be [met|achieved] with less data or with none that identifies people.
    Ask the privacy office which legal safeguard applies to the destination.
    Complete the transfer assessment, covering any onward transfer by the recipient.
    Have the contract clauses signed by the right group company.
    Add the flow to the register and check that the privacy notice mentions it.
faq: |
  Is a work email address personal data? >> Yes, if it identifies someone. A general address for a department is not.
  Can people really ask to see my messages about them? >> Yes, including chat and drafts. Write what you would be [content|prepared] for them to read.
  Someone gave me a business card. Can I add them to the newsletter? >> Not on the [strength|basis] of the card alone. Follow up on your conversation and invite them to subscribe.
  Must we erase everything if someone asks? >> Not always. We keep what the law or a live contract [requires|calls for], and explain what has been kept and why.
  Can I hold on to old files in case they come in [useful|handy]? >> No. We need a present purpose, and the schedule says how long each purpose lasts.
  I sent an email to the wrong person. Is that a breach? >> It may be. Tell the privacy office what was in it and let them [judge|decide].
  Can I share a customer list with a sister company? >> [Ask|Check with us] first. It depends on what the customers were told and on what the other company means to do with it.
  Is a sales forecast personal data? >> The totals are not, but the contact names and notes behind them are.
risks: |
  A request sits unrecognised in someone's inbox >> [Teach|Show] front-line staff what a request looks like and where to send it
  Data is [released|disclosed] to an impostor >> Reply only through contact details that have been verified
  Records needed for a dispute are deleted on schedule >> Check the list of legal holds before every disposal
  An old list is imported and overwrites people's opt-outs >> [Screen|Check] every import against the suppression list
  A court ruling [undermines|weakens] a transfer safeguard >> Know which flows rely on it and keep alternative clauses in draft
  Data [gathered|collected] for one purpose is quietly used for another >> Require a screening check before any new use
  Exports [pile up|accumulate] in personal folders >> Limit who can export and clear download areas automatically
  Data restored from backup brings erased people back >> Reapply the erasure log after every restore
terms: |
  Controller >> The organisation that [decides|determines] why and how personal data is used.
  Processor >> An organisation that [handles|works with] personal data on another's instructions.
  Lawful basis >> The legal ground on which a particular use of personal data [rests|relies].
  Suppression list >> The minimal record of people who must not be contacted, kept so that their wishes are [honoured|respected].
  Legal hold >> An instruction to keep records that would otherwise be deleted, because of a dispute or an inquiry.
  Pseudonymised data >> Data in which names have been replaced by codes, but which can still be traced back with a key.
  Processing register >> The list of what a company does with personal data, for what purpose and with whom.
  Onward transfer >> The passing of data by its recipient to someone else, often in a further country.
requests: |
  Former employee wants a copy of their personnel file >> Identity [confirmed|verified] and the file sent securely
  Customer contact says we have their name wrong >> Record corrected in each system and the contact told
  Wording needed for an event sign-up form >> Standard text [supplied|provided] with a separate box for marketing
  Can these old expense files be [destroyed|shredded] >> Past their date and under no hold, disposal approved
  Customer has sent its own data processing agreement >> Draft marked up and returned through the account manager
  Colleague wants their photo taken off the website >> Image [removed|taken down] and the library copy deleted
  Manager needs a file from an absent employee's mailbox >> Named file [retrieved|fetched] by IT with HR's approval
  Team wants home addresses to send gifts >> Staff [invited|asked] to supply an address if they wish
  Does this survey need an impact assessment >> Screening questions answered, no full assessment needed
  Requester no longer wants their data >> Confirmed in writing and the case closed as withdrawn
  Landlord asks us to confirm an employee's salary >> Answered after the employee gave written permission
  Web form links to an [old|outdated] privacy notice >> Link pointed at the current version
  Received someone else's CV [by mistake|in error] >> Deleted, sender told and the slip logged
  Need customer data for a pricing analysis >> Extract [provided|supplied] with names and contact details removed
press: |
  Access requests have become a standard opening [move|gambit] in employment disputes.
  Regulators are showing more interest in how long companies keep data, a subject that many had [put off|left for later].
  Each new framework for international data transfers is [greeted|met] with forecasts of a legal challenge.
  Firms that sell only to other businesses are often [surprised|taken aback] by how much personal data they hold.
  Marketers who have [pruned|trimmed] their lists report smaller audiences and better response.
  Misaddressed email remains a [more common|commoner] cause of reported breaches than hacking.
  Privacy teams are being [handed|given] responsibility for artificial intelligence, usually without extra staff.
  Draft privacy laws in several countries would require more data to be stored locally.
  Headline fines are often [reduced|cut] on appeal, but the cost of the investigation is never refunded.
  Buyers increasingly want to know in which country a supplier's support staff [sit|are based].
