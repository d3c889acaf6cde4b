id: professional-fees
domain: finance
about: adviser
names: |
  professional fees
  adviser spend
  outside advisers
measures:
  fees:
    label: Fees billed
    names: |
      fee spend
      total advisory spend
    of: with
    unit: money
    time: flow
    range: [16000, 135000]
    billed: true
    says: |
      {subject} [billed|invoiced] us {value} {when}
      we spent {value} on [advice from|the services of] {subject} {when}
      fees [charged|billed] by {subject} [came to|totalled|added up to] {value} {when}
      {when}, our bill from {subject} was {value}
    asks: |
      How much did {subject} bill us {when}?
      What did we spend on advice from {subject} {when}?
    scopes: |
      for work ordered by head office alone
      counting only one-off assignments
  overrun:
    label: Overrun on estimates
    names: |
      average overrun on fee estimates
      average fee overshoot
    of: with
    unit: percent
    time: rate
    range: [2, 38]
    decimals: 1
    better: lower
    says: |
      {subject} [exceeded|overshot] its fee estimates by an average of {value} {when}
      work [finished|completed] by {subject} {when} cost {value} more than the firm had estimated
      {when}, final bills from {subject} [came in|were] {value} above estimate on average
      the average overrun against quotes from {subject} [was|stood at] {value} {when}
    asks: |
      How far did {subject} exceed its estimates {when}?
      By how much did final bills from {subject} overrun {when}?
    scopes: |
      on urgent instructions alone
      counting only work lasting more than a month
  partner-share:
    label: Partner share of hours
    names: |
      partner share of hours
      proportion of time billed at partner level
    of: at
    unit: percent
    time: rate
    range: [6, 44]
    decimals: 1
    says: |
      partners [worked|recorded] {value} of the hours that {subject} spent on our business {when}
      {value} of the time [charged|billed] by {subject} was partner time {when}
      {when}, {subject} staffed {value} of our work at partner level
      time records from {subject} put the partners' share of hours at {value} {when}
    asks: |
      What share of the hours from {subject} was partner time {when}?
      How much of our work did {subject} give to partners {when}?
    scopes: |
      on routine work alone
      counting only time spent in meetings
  instructions:
    label: Requests for advice
    names: |
      number of new instructions
      volume of advice requests
    of: to
    unit: count
    time: flow
    range: [4, 65]
    says: |
      we sent {value} [new|separate] requests for advice to {subject} {when}
      {subject} [received|took] {value} new instructions from us {when}
      {when}, our managers [turned|went] to {subject} with {value} new questions and assignments
      the adviser register [logged|recorded] {value} fresh instructions to {subject} {when}
    asks: |
      How many times did we ask {subject} for advice {when}?
      How many new instructions did {subject} get from us {when}?
    scopes: |
      from the executive team alone
      counting only those marked urgent
  unbilled:
    label: Unbilled work
    names: |
      value of unbilled work
      work-in-progress balance
    of: with
    unit: money
    time: level
    range: [5000, 120000]
    better: lower
    says: |
      {subject} was [holding|carrying] {value} of unbilled work for us {when}
      {when}, work done by {subject} but not yet invoiced [stood at|amounted to] {value}
      our accrual for unbilled time at {subject} was {value} {when}
      {subject} had {value} on the clock and still to bill {when}
    asks: |
      How much unbilled work did {subject} have for us {when}?
      What was the value of the work that {subject} had yet to invoice {when}?
    scopes: |
      counting only time more than a quarter old
      on finished assignments alone
  challenged-share:
    label: Charges challenged
    names: |
      share of invoice lines challenged
      bill challenge rate
    of: with
    unit: percent
    time: rate
    range: [1.5, 21]
    decimals: 1
    better: lower
    says: |
      we [challenged|queried] {value} of the lines on invoices from {subject} {when}
      {value} of the entries billed by {subject} were [questioned|contested] on review {when}
      {when}, our reviewers objected to {value} of the charges [listed|itemised] by {subject}
      bill review [flagged|sent back] {value} of the invoice lines from {subject} {when}
    asks: |
      What share of the invoice lines from {subject} did we challenge {when}?
      How often did we [query|question] a charge from {subject} {when}?
    scopes: |
      on final invoices alone
      counting only time recorded by junior staff
  late-advice:
    label: Work delivered late
    names: |
      share of work delivered late
      share of deadlines missed
    of: by
    unit: percent
    time: rate
    range: [3, 33]
    decimals: 1
    better: lower
    says: |
      {subject} [missed|overran] the agreed deadline on {value} of its work for us {when}
      {value} of the advice due from {subject} [arrived|reached us] late {when}
      {when}, {subject} was behind schedule with {value} of its deliverables
      late work [made up|accounted for] {value} of what {subject} delivered {when}
    asks: |
      How often did {subject} miss a deadline {when}?
      What share of the work from {subject} arrived late {when}?
    scopes: |
      for written reports alone
      counting only papers meant for the board
  quality-score:
    label: Quality rating
    names: |
      internal quality rating
      manager feedback score
    unit: score
    time: rate
    range: [3.4, 9.6]
    decimals: 1
    better: higher
    says: |
      our managers [rated|scored] the advice of {subject} at {value} {when}
      {subject} [earned|received] a quality score of {value} from the people who instructed it {when}
      {when}, internal feedback on {subject} averaged {value}
      our feedback forms gave {subject} a mark of {value} for quality {when}
    asks: |
      How did our managers rate {subject} {when}?
      What quality score did we give {subject} {when}?
    scopes: |
      among first-time users of the firm alone
      counting only replies from directors
  unapproved-share:
    label: Work without an order
    names: |
      share of work begun without an order
      retrospective order rate
    of: with
    unit: percent
    time: rate
    range: [3, 46]
    decimals: 1
    better: lower
    says: |
      {value} of the work we gave {subject} [began|started] without a purchase order {when}
      {when}, the order was raised after the event for {value} of our work with {subject}
      managers instructed {subject} ahead of any purchase order in {value} of cases {when}
      retrospective orders [covered|accounted for] {value} of the work placed with {subject} {when}
    asks: |
      How much of the work given to {subject} began without a purchase order {when}?
      How often was {subject} instructed before an order had been raised {when}?
    scopes: |
      for follow-on work alone
      counting only instructions given by phone
  fee-earners:
    label: Professional staff
    names: |
      number of professional staff
      fee earner headcount
    of: at
    unit: count
    time: level
    range: [70, 1400]
    public: true
    says: |
      {subject} had {value} [fee earners|professional staff] {when}
      {when}, the professional staff of {subject} numbered {value}
      {subject} [reported|listed] {value} fee earners across its offices {when}
      {value} professionals were [working|practising] at {subject} {when}
    asks: |
      How many fee earners did {subject} have {when}?
      How large was the professional staff of {subject} {when}?
    scopes: |
      in its main office alone
      leaving out trainees
  rate-rise:
    label: Announced rate rise
    names: |
      announced rise in standard rates
      published uplift in charge-out rates
    of: at
    unit: percent
    range: [2.5, 13]
    decimals: 1
    better: lower
    public: true
    says: |
      {subject} has announced an uplift of {value} in its standard rates for the next fee year
      clients of {subject} face standard rates that are {value} higher in the next fee year
      the coming rate card published by {subject} adds {value} to its hourly charges
      {subject} [puts|sets] the next [rise|increase] in its charge-out rates at {value}
    asks: |
      What rise in its rates has {subject} announced?
      How much is {subject} adding to its standard rates?
  partner-rate:
    label: Partner hourly rate
    names: |
      agreed hourly partner rate
      price of an hour of partner time
    of: with
    unit: money
    range: [290, 920]
    better: lower
    says: |
      {subject} charges us {value} an hour for a partner
      an hour of partner time at {subject} costs us {value}
      our agreed rate card with {subject} [puts|prices] partners at {value} an hour
      we pay {value} for each hour that a partner at {subject} [works|spends] on our business
    asks: |
      What does {subject} charge us for an hour of partner time?
      What partner rate have we agreed with {subject}?
  panel-review:
    label: Panel review date
    names: |
      panel review date
      panel appointment end date
    unit: date
    range: [35, 520]
    says: |
      the place of {subject} on our adviser panel [comes up|is due] for review on {value}
      {subject} is appointed to our panel until {value}
      we must decide by {value} whether to keep {subject} on the panel
      our panel agreement with {subject} [runs|lasts] until {value}
    asks: |
      When is the panel appointment of {subject} up for review?
      Until when is {subject} on our adviser panel?
  overrun-cause:
    label: Main cause of overruns
    names: |
      main cause of fee overruns
      chief driver of excess fees
    of: with
    unit: choice
    says: |
      when {subject} goes over its estimate, the usual [reason|cause] is {value}
      fee overruns with {subject} [come down|are due] mainly to {value}
      our bill reviews [trace|attribute] most of the excess cost at {subject} to {value}
      nothing pushes bills from {subject} past the quote as much as {value}
    asks: |
      Why does {subject} exceed its estimates?
      What lies behind the fee overruns with {subject}?
    options: |
      [loose briefs from our own managers|our own managers briefing too loosely]
      [extra questions added along the way|new questions that we raise midway]
      [too many people attending meetings|overstaffed meetings]
      [endless rounds of redrafting|repeated redrafts]
      [our slowness in supplying documents|documents reaching the firm late from us]
      [low opening quotes made to win the work|underquoting to win the work]
      [new team members learning the background|time spent bringing new team members up to speed]
      [calling in overseas offices|the involvement of its overseas offices]
      [weekend working to meet rushed deadlines|rush jobs done at weekends]
      [research that goes deeper than needed|over-thorough research]
  fee-model:
    label: Preferred fee arrangement
    names: |
      preferred future fee arrangement
      target pricing model
    of: with
    unit: choice
    says: |
      finance wants to move {subject} to {value}
      the fee arrangement we [intend|plan] to propose to {subject} is {value}
      for future work with {subject}, we [favour|prefer] {value}
      our negotiating position with {subject} is built on {value}
    asks: |
      What fee arrangement do we want with {subject}?
      How would finance like {subject} to charge in future?
    options: |
      [a fixed price for each assignment|fixed pricing by assignment]
      [a flat monthly retainer|a retainer paid monthly]
      [a single blended rate for all grades|one blended rate whatever the grade]
      [hourly billing under a hard cap|capped hourly billing]
      [a success fee tied to results|a results-based success fee]
      [a rebate that grows with annual volume|an annual volume rebate]
      [a prepaid bank of hours|a block of hours bought in advance]
      [payment on accepted milestones|milestone payments]
      [an equal split of any overrun|sharing overruns equally]
      [a holdback released on good feedback|a holdback that depends on our feedback]
  main-strength:
    label: Main strength
    names: |
      main selling point
      most valued strength
    of: of
    unit: choice
    says: |
      what our managers value most in {subject} is {value}
      we keep going back to {subject} [mainly|chiefly] for {value}
      the case for retaining {subject} rests on {value}
      feedback on {subject} [singles out|picks out] {value} as the firm's best point
    asks: |
      Why do we use {subject}?
      What do our managers value most about {subject}?
    options: |
      [its long memory of our affairs|its knowledge of our history]
      [its depth in our industry|its industry expertise]
      [its international network|its reach across borders]
      [its plainly written advice|the plain language of its advice]
      [its standing with regulators|the respect it has from regulators]
      [its credibility with our lenders|the weight its name carries with lenders]
      [its skill in negotiation|its ability as a negotiator]
      [its willingness to tell us we are wrong|its readiness to disagree with us]
      [its benchmarking data|the benchmarks it can draw on]
      [its coaching of our own staff|the way it coaches our people]
events:
  misdirected-bill:
    kind: incident
    title: |
      confidential invoice sent to the shared mailbox
      exposed billing narrative
    matter: |
      the confidential invoice in the shared mailbox
      the exposed billing narrative
    news: |
      An invoice from {subject} describing confidential work was sent to the general payables mailbox.
      {Subject} emailed a detailed bill for a sensitive assignment to an address that the whole payables team can read.
      An invoice from {subject}, with time notes on a confidential matter, was scanned into our system for [anyone in finance|all of finance] to see.
    chat: |
      {Subject} has sent a confidential invoice to the shared payables box, time notes and all
      {Subject} has sent payables the full bill for a confidential job instead of the summary. I'm getting it [locked down|restricted] now
    details: |
      The time notes on the invoice gave the subject of each meeting and who had attended.
      The scanning software had [indexed|read] the text, so it could be found by searching.
      The payables clerk who first saw the invoice [reported|flagged] the mistake straight away.
      The access log showed that [very few|only a handful of] people had opened the file.
      The work described was exploratory, and the proposals in it were still in draft.
    reason: |
      A new billing clerk at {subject} used the default address on our account and missed the note about special handling.
      The instruction to send detail to the sponsor alone was in a file note that the firm's new billing clerk had not [seen|read].
    effect: |
      The sponsor had to brief several people earlier than planned, to head off rumour.
      People who were not meant to know of the work had to be told of it and asked to keep it [quiet|to themselves].
    steps: |
      remove the document from the mailbox and the invoice system
      speak to each person who opened the invoice
      have {subject} reissue the invoice under a code name with no narrative
      get special handling for confidential work written into the firm's billing system
    asks: |
      Did it go outside the company? >> No. It came to the wrong place within {company} and went no further.
      What was the work about? >> That is still confidential, so please don't [ask around|speculate].
      Is the amount in question? >> No. The trouble was where the bill went, not what it [came to|charged].
    outcome: |
      The invoice has been withdrawn and replaced, and detailed narratives now go to the sponsor alone.
      Payables holds only a summary invoice, and {subject} has changed its billing set-up for confidential work.
    lessons: |
      Sensitive work needs a code name and a billing route before the first hour is [recorded|charged].
      An invoice can give away as much as the advice itself.
  conflict-check:
    kind: issue
    title: |
      possible conflict of interest
      late conflict disclosure
    matter: |
      the possible conflict of interest
      the late conflict disclosure
    news: |
      {Subject} told us that another of its teams was acting for a company on the other side of one of our negotiations.
      A possible conflict of interest with another client came to light at {subject} after work for us had [begun|started].
      {Subject} disclosed that it also advises a business with which we are in commercial talks.
    chat: |
      Turns out {subject} also acts for the other side in one of our negotiations. Different team, they say. We're [holding back|not sending] any more papers for now
      {Subject} has just rung about a conflict, they also advise a company we're negotiating with. [Legal are on it|It's with legal] and that piece of work is paused
    details: |
      The firm raised the matter itself, by phone and then in writing.
      The teams acting for us and for the other client work in different offices and have no members in common.
      The other client's assignment is on [an unrelated|a different] subject.
      The firm's access records showed that nobody outside the team acting for us had opened our files.
      Our other work with {subject} was not [touched|affected].
    reason: |
      The other client was listed under a former name, so the firm's opening conflict search [missed it|did not find it].
      The conflict search used the company's current name, while the firm's records still [held|showed] its old one.
    effect: |
      The assignment was paused, and our negotiators went into a meeting with only provisional advice.
      Our team had to carry on talks without the firm's help while the position was [checked|examined].
    steps: |
      get a written account of the other engagement from {subject}
      ask our legal team whether the work can properly continue
      have {subject} put a formal information barrier in place
      record any consent that we give, with its conditions, in the adviser register
    asks: |
      Has anything of ours leaked? >> There is no sign of it. The file logs show access by the team that acts for us [only|and nobody else].
      Are we charged for the time spent on this? >> No. Conflict checks are at the firm's own [cost|expense].
      Is a firm allowed to act for both? >> On unrelated work it often is, provided that both clients know and agree.
    outcome: |
      An information barrier is in place and the assignment has resumed with our written consent.
      Legal is satisfied with the safeguards at {subject}, and the work has [restarted|started again].
    lessons: |
      Give advisers the former names and parent companies of everyone involved.
      Ask for the conflict check to be [repeated|run again] whenever a new party appears.
  letter-audit:
    kind: audit
    title: |
      audit of engagement letters
      review of adviser paperwork
    matter: |
      the audit of engagement letters
      the review of the adviser paperwork
    news: |
      Internal audit [began|opened] a review of the engagement letters that we hold for {subject}.
      Our files on work done by {subject} were [selected|chosen] for a check by internal audit.
      Auditors asked to see the signed terms behind a sample of assignments given to {subject}.
    chat: |
      Audit are checking our engagement letters for {subject}, and I suspect half of them are sitting in people's [inboxes|email]
      {Subject} is this round's pick for the adviser file audit. They [need|want] signed engagement letters, not drafts
    details: |
      The engagement letters were scattered across the mailboxes of the managers who had signed them.
      For one assignment we held only a draft with tracked changes.
      {Subject} was able to supply its own copies of everything that was asked for.
      One engagement letter [attached|brought in] the firm's standard terms instead of our panel terms.
      The quality of the advice was outside the [scope|remit] of the review.
    reason: |
      The audit committee has the files of one adviser examined in each cycle, and {subject} was next on the list.
      The review was a routine one, since audit takes the panel firms in turn.
    effect: |
      Managers had to search old email for documents they had [long forgotten|not seen since signing].
      Finance spent days [collecting|gathering] letters that should have been in one place.
    steps: |
      collect every signed engagement letter with {subject} into the adviser register
      obtain a signed copy where we hold only a draft
      have {subject} confirm that the panel terms [prevail|take precedence]
      send audit the completed file
    asks: |
      Is the firm under suspicion? >> No. The review is about our own record keeping.
      Does an email count as an engagement letter? >> For a quick question under the panel terms, yes. An assignment needs a signed letter.
      Should work stop during an audit like this? >> No, it [carries on|continues] as normal.
    outcome: |
      The register holds a signed letter for every sampled assignment, and audit has closed the review.
      Our file on {subject} is complete and audit has no [further|more] questions.
    lessons: |
      A letter should be filed on the day it is signed, by the person who signs it.
      Read the attachments to an engagement letter as carefully as the fee.
  partner-change:
    kind: reorganisation
    title: |
      change of lead partner
      new client team at the firm
    matter: |
      the change of lead partner
      the handover to the new lead partner
    news: |
      {Subject} announced a regrouping of its practices, which gives us a new lead partner.
      We were told that our lead partner at {subject} would hand us over to a colleague.
      A reshuffle at {subject} moved our account from one practice group to another, under a different partner.
    chat: |
      We're getting a new lead partner at {subject}. Ours has been [promoted|moved up] to run a practice
      {Subject} is reshuffling, so we'll be meeting a new lead partner. [Not billable, I checked|No charge, I asked]
    details: |
      The associates who do most of our day-to-day work are staying on the account.
      The outgoing partner remains at the firm and can be [consulted|asked] about past assignments.
      The firm [offered|proposed] two candidates for lead partner and let us meet both.
      A rumour that the team was leaving for a rival proved [false|unfounded].
      Several working arrangements had been agreed by word of mouth and never written down.
    reason: |
      {Subject} merged two practice groups and asked our lead partner to run the combined one.
      Our lead partner was [chosen|picked] to head a newly merged practice and had to give up most client work.
    effect: |
      Our directors had to find time for a round of introductory meetings.
      Senior people on our side spent several hours getting to know the [new|incoming] partner.
    steps: |
      ask {subject} for a written handover note on each open assignment
      get the firm's agreement to a free handover
      introduce the new partner to the firm's main contacts here
      update the contacts in the adviser register
    asks: |
      Do the engagement letters need signing again? >> No. They are with the firm, not with the individual.
      Do the rates change because of this? >> No, the same rate card [applies|holds].
      Whom do I ring about work in progress? >> The same associate as before.
    outcome: |
      The new partner has taken over, and the handover was done at the firm's expense.
      {Subject} has completed the handover without charge, and our managers know whom to call.
    lessons: |
      Informal understandings with a partner should be written down while that partner is still there.
      We should know a second partner at every firm we [rely|depend] on.
  electronic-billing:
    kind: launch
    title: |
      electronic billing
      move to line-by-line e-billing
    matter: |
      the move to electronic billing
      the e-billing rollout
    news: |
      {Subject} [began|started] submitting its bills through our electronic billing tool.
      We launched e-billing with {subject}, so that its time entries arrive as data.
      Finance [invited|asked] {subject} to switch from emailed invoices to the e-billing system.
    chat: |
      {Subject} is going onto e-billing. Approvers, you'll get a link instead of an attachment
      First e-bill from {subject} is in the tool. You can [actually|finally] sort the time entries
    details: |
      Each time entry carries a date, a grade and a code for the type of task.
      The firm's own software used different task codes from ours.
      The first test file was rejected because it lacked our assignment references.
      Bills for confidential work are visible to the sponsor of that work and nobody else.
      The firm can upload a draft bill for comment before it issues the tax invoice.
    reason: |
      Finance was retyping figures from emailed bills in order to see what each assignment had cost.
      The cost of each assignment could be [worked out|found] only by copying figures from the firm's invoices by hand.
    effect: |
      Managers who approve bills from {subject} had to learn a new screen.
      Approvers needed a short lesson in the tool before they could [pass|release] their first bill.
    steps: |
      send {subject} our references for all open assignments
      map the firm's task codes to ours
      run one billing cycle both ways and compare the totals
      stop accepting emailed invoices from {subject}
    asks: |
      Does the system approve bills by itself? >> No. It checks the arithmetic and the rates, and a person still approves.
      Are old invoices being loaded? >> No, only those [issued|raised] after the switch.
      Does the firm pay to use it? >> No, the licence is ours.
    outcome: |
      All bills from {subject} now arrive through the tool, and nothing is retyped.
      {Subject} is fully on e-billing and emailed invoices have [stopped|ceased].
    lessons: |
      Agree the reference numbers before the first file is sent.
      The firm's billing clerk matters more to a change like this than its partner does.
  indemnity-certificate:
    kind: renewal
    title: |
      indemnity insurance certificate
      renewal of the firm's proof of cover
    matter: |
      the renewal of the indemnity insurance certificate
      the firm's new proof of cover
    news: |
      The professional indemnity certificate that we hold for {subject} came up for renewal.
      We asked {subject} for fresh evidence of its professional indemnity insurance.
      {Subject} [told|informed] us that it was renewing its indemnity policy and would send a new certificate.
    chat: |
      Indemnity certificate for {subject} is about to [expire|run out], I've asked for the new one
      We need new proof of indemnity insurance from {subject}. [Just the annual certificate|Only the yearly paperwork], nothing sinister
    details: |
      The firm was changing insurer, so the paperwork took longer than usual.
      The firm's broker sent a provisional cover note ahead of the certificate.
      The broker's cover note named the main firm but not the affiliate that does some of our work.
      Policies of this kind respond according to when a claim is made, so they matter for past advice too.
      {Subject} does not [disclose|show] the full policy wording to clients.
    reason: |
      The firm's policy runs for a year at a time, and our panel terms [require|call for] current proof of it.
      We must hold an in-date certificate for every panel firm, and the one from {subject} was reaching its end.
    effect: |
      New engagement letters with {subject} needed an extra sign-off until the certificate came.
      Managers had to get finance's [clearance|permission] before signing anything new with the firm.
    steps: |
      [obtain|get] the final certificate from the firm's broker
      check that the certificate names every entity that works for us
      have our insurance manager confirm that there was no gap in cover
      file the certificate in the adviser register and mark {subject} as covered
    asks: |
      Are we making a claim? >> No. We collect this from every adviser each year.
      Does work in progress have to stop for it? >> No, existing assignments [carry on|continue].
      Would a note from their broker be enough? >> As a stopgap, yes. The file needs the certificate itself.
    outcome: |
      A current certificate is on file, covering both {subject} and its affiliate.
      {Subject} has shown unbroken cover and the adviser register has been [updated|brought up to date].
    lessons: |
      Ask for the new certificate well before the old one [expires|runs out].
      Check the names on a certificate as well as the dates.
  hosting-charge:
    kind: price-change
    title: |
      new document hosting charge
      fee for the firm's data rooms
    matter: |
      the new document hosting charge
      the fee for the firm's data rooms
    news: |
      {Subject} announced a monthly charge for each online document room that it keeps open for a client.
      We were told that {subject} would no longer host our online document rooms for nothing.
      A notice from {subject} [introduced|brought in] a hosting fee for the document rooms used on our assignments.
    chat: |
      {Subject} is going to charge for data rooms. We've got some open from [years ago|way back], so it will add up
      New line coming on bills from {subject}: a hosting fee for each document room. [Time for a clear-out|We have plenty of dead ones]
    details: |
      The charge is separate from the firm's hourly rates.
      Most of our rooms [belong to|date from] assignments that ended long ago.
      For some old work, the room held the only complete set of final documents.
      The firm's first list of our rooms included another client's by mistake and had to be corrected.
      A closed room can be handed over as an indexed archive at no cost.
    reason: |
      The supplier of the firm's document platform had begun charging by the room, and {subject} chose to pass that on.
      {Subject} said that it was passing on a new per-room fee from the company that [runs|provides] the platform.
    effect: |
      Sponsors had to go back through old assignments and say what should be kept.
      Managers were asked to [sift|sort] files from work they had thought finished.
    steps: |
      get a full list of our document rooms from {subject}
      ask each sponsor which rooms are still in use
      download the rooms for finished work into our own records system
      tell {subject} in writing which rooms to close
    asks: |
      Can we refuse to pay? >> Not for rooms we choose to keep. The terms let the firm pass on outside costs once it has told us.
      Does closing a room destroy the firm's own file? >> No. It keeps its working papers separately.
      Could we use our own file sharing instead? >> For most work, yes. A hosted room is [useful|worthwhile] mainly when outsiders need access.
    outcome: |
      The old rooms are archived with us and closed, so only live ones attract the charge.
      We hold our own copies of the finished work and pay {subject} only for rooms in use.
    lessons: |
      Collecting the final documents should be part of closing any assignment.
      An adviser's platform is no substitute for our own archive.
profile: |
  {Subject} first worked for us on a single assignment and was added to the panel [afterwards|later].
  Several of our departments use {subject}, each through its own contact at the firm.
  {Subject} is owned by its partners and has no outside shareholders.
  {Subject} bills from a central office, so invoice queries [go|are best sent] there and not to the partner.
  The nearest office of {subject} is close enough for meetings to be held in person.
  {Subject} runs free briefings for clients, which our managers are welcome to attend.
  Reports from {subject} stay marked as draft until its internal reviewer has signed them off.
  {Subject} is not our statutory auditor, so the limits on non-audit work do not apply to it.
  A former employee of {subject} now works for us and takes no part in approving its bills.
  {Subject} has lent us junior staff on secondment from time to time.
context: |
  We go outside for advice when we lack the skill, the time or the independence to do the work ourselves.
  Fees are charged to the department that asked for the advice, while finance [watches|tracks] the total for each firm.
  A panel of firms on agreed terms saves us from negotiating afresh each time.
  Advisers often bill long after the work is done, so we ask for their unbilled time at every month end.
  An estimate is not a cap unless the engagement letter says so.
  The person who commissioned the work reviews the bill, because nobody else can tell whether the time was well spent.
  A short phone call to an adviser is chargeable, which [surprises|catches out] many first-time users.
  The cheapest hourly rate does not always [produce|give] the smallest bill.
  Past advice is kept in the adviser register so that we do not pay twice for the same answer.
  Professional fees are among the hardest costs to forecast, since disputes and deals arrive unannounced.
  We expect consultants to leave our own people able to carry on without them.
  Confidential assignments appear in the ledger under code names.
  The audit committee sees a summary of fees by firm [twice a year|every half year].
  Advice informs a decision, but the responsibility for it [stays|remains] with our own managers.
  Each panel firm has an annual meeting with finance, at which feedback goes in both directions.
  Fees that relate directly to a capital project or a financing may be accounted for differently, so the coding matters.
rules: |
  An adviser may not start an assignment until an engagement letter has been signed.
  Every assignment must have one sponsor, who approves its scope and its bills.
  A written estimate must be obtained before any assignment is [commissioned|ordered].
  Firms outside the panel may be used only with the finance director's [consent|approval].
  Lawyers must be instructed through the legal team.
  Any work for our statutory auditor beyond the audit needs prior approval from the audit committee.
  Staff must declare any personal connection with a firm before helping to select it.
  We do not pay for time spent preparing bills or proposals.
  Advisers' travel must follow the same policy as our own.
  Draft advice must not be quoted or relied on as though it were final.
  An adviser's report may not be given to a third party without checking the terms on which it was written.
  A revised estimate must be approved in writing before the earlier one is treated as superseded.
  Follow-on work is a new assignment and needs its own approval.
  The sponsor must complete a feedback form before the final invoice is [passed|released] for payment.
procedures:
  engage an adviser: |
    Write down the question you need answered and the decision that depends on it.
    Check whether our own specialists or past advice can answer it.
    Send the brief to suitable panel firms and ask for an estimate and a named team.
    Have the chosen firm confirm that it has no conflict of interest.
    Get the engagement letter reviewed and signed, and raise a purchase order.
    Enter the assignment in the adviser register before the first meeting.
  review an adviser's bill: |
    Match the bill to its engagement letter and purchase order.
    Check each person's rate against the agreed rate card.
    Read the time entries for anything vague, repeated or outside the scope.
    Compare the total to date with the estimate and with the progress made.
    Send your queries to the firm in one list and ask for a corrected bill if one is needed.
    Approve what is right without delay and note any reduction in the register.
  close an assignment: |
    Confirm that everything promised in the engagement letter has been delivered.
    Ask for final versions of any documents still marked as draft.
    Collect the models and working files that our staff will need.
    Tell the firm in writing to stop recording time and to send its last bill.
    Have the firm's passes and system access [removed|cancelled].
    Fill in the feedback form and close the purchase order.
faq: |
  Can I ring an adviser with a quick question? >> Try our own specialists first. If you do ring, ask whether the clock is running and log the call.
  May I use a firm that I know from a previous job? >> Declare the connection and make the case to finance. The answer is [usually|generally] to try the panel first.
  Whose budget pays? >> That of the department that asks for the work, unless finance has agreed otherwise beforehand.
  The bill is above the estimate. Must we pay it? >> It depends on the letter and on whether we were warned. Check both before you [say|promise] anything to the firm.
  What are disbursements? >> Outside costs that the firm pays on our behalf, such as filing fees. They should be passed on without a mark-up.
  Is it rude to question a time entry? >> Not at all. Firms expect it, and entries that cannot be explained are often withdrawn.
  A firm has offered a free review. Can I accept? >> Get approval first. Free reviews tend to [conclude|find] that paid work is needed.
  Can I forward an adviser's report to a customer? >> Not without asking. Most reports are written for us alone, and sharing legal advice can strip it of legal privilege.
risks: |
  A large bill arrives for work that nobody accrued >> Collect unbilled time from each firm before the close
  Two departments buy the same advice >> Search the adviser register before approving a new assignment
  Consultants drift into permanent roles >> Give every assignment an end date and a handover plan
  The senior people who pitched vanish once work starts >> Name the team in the engagement letter
  A close relationship softens the review of bills >> Have finance [sample|check] approved invoices independently
  Reports are paid for and never acted on >> Ask the sponsor some months later what was done
  The fee forecast is upset by a sudden dispute >> Hold a central reserve and ask for estimates stage by stage
  A firm's liability is capped far below what is at stake >> Have legal read the cap before the letter is signed
terms: |
  Engagement letter >> The document that [sets out|records] what an adviser will do, who will do it and on what terms.
  Disbursement >> An outside cost that a firm pays on our behalf and adds to its bill.
  Rate card >> The agreed list of hourly charges for each grade of staff.
  Work in progress >> Time that a firm has recorded but not yet billed.
  Narrative >> The description of the work that accompanies each time entry.
  Panel >> The group of firms approved to work for us on terms agreed in advance.
  Fee estimate >> A firm's forecast of what an assignment will cost, on stated assumptions.
  Information barrier >> Arrangements inside a firm that keep one client's affairs from the team acting for another.
requests: |
  Which panel firm should I use for an overseas question >> Suggested two and sent the briefing template
  Adviser's invoice has no sponsor named >> Traced the sponsor through the firm's billing office
  Purchase order used up before the work is finished >> Increased after the sponsor approved a revised estimate
  Need the current rate card >> Sent it and deleted a superseded copy from the wiki
  Engagement letter needs checking >> Legal returned it with changes to the liability wording
  Fees charged to the wrong department >> Recoded with the agreement of both budget holders
  Code name wanted for a confidential assignment >> Issued one and restricted the ledger entries
  Firm is chasing an unpaid bill >> Found it waiting with an absent approver and passed it to the deputy
  Looking for advice we had on this before >> Found the earlier note in the adviser register
  Consultants need desks and building passes >> Arranged until the end date of the assignment
  Invoice addressed to the wrong group company >> Firm cancelled it and sent a corrected one
  Fee summary needed for the audit committee >> Supplied by firm, with the latest month marked provisional
  Hotel bill on an invoice is above policy >> Firm [credited|refunded] the difference
  Assignment is finished but still shows as open >> Closed once the firm confirmed that no time was left to bill
items: |
  Professional services, partner time
  Professional services, senior associate time
  Professional services, junior staff time
  Review of documents and written advice
  Preparation for and attendance at meetings
  Research and analysis
  Drafting of report
  Advice by telephone and email
  Travel and subsistence, at cost
  Third-party disbursements
clauses: |
  Standard of care >> {Subject} shall perform the services with the skill and care reasonably expected of a firm experienced in such work.
  Estimates >> {Subject} shall give a written estimate for each assignment and shall warn {company} as soon as it expects to exceed it.
  Key people >> {Subject} shall consult {company} before replacing anyone named in an engagement letter.
  Conflicts of interest >> {Subject} shall check for conflicts before accepting an instruction and shall disclose promptly any that [arise|emerge] later.
  Time records >> {Subject} shall support each invoice with a record of who did the work, when, and for how long.
  Expenses >> Expenses and disbursements shall be charged at cost, and {subject} shall produce receipts on request.
  Confidentiality >> {Subject} shall use the information of {company} only for the assignment for which it was [supplied|provided].
  Draft advice >> {Subject} shall mark provisional advice as such and shall tell {company} if any advice is later withdrawn or corrected.
  Use of deliverables >> {company} may use, copy and adapt for its own business anything that {subject} delivers under this agreement.
  Insurance >> {Subject} shall maintain professional indemnity insurance and shall provide evidence of it [on request|when asked].
press: |
  The billable hour has survived another year of forecasts of its [death|demise].
  Corporate clients are cutting their adviser panels and expecting more from the firms that remain.
  Pay wars for junior professionals are finding their way into clients' bills.
  Boutiques founded by former partners are winning work that once went [automatically|by default] to the largest firms.
  Merger rumours continue to circle the mid-sized advisory firms, most of them unconfirmed.
  Procurement departments have gained a say in appointments that used to be settled over lunch.
  Clients are asking why work speeded up by software should cost the same as before.
  More companies in {trade} are hiring their own specialists for work they used to send out.
  Outside investors are taking stakes in professional firms, to the unease of some of their clients.
  Buyers of consultancy increasingly want help with carrying out a plan as well as with [writing|drawing up] one.
