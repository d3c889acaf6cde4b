id: controls
domain: compliance
about: division
names: |
  internal controls
  controls and conduct
  internal control and ethics
measures:
  test-failures:
    label: Failed control tests
    names: |
      control test failure rate
      share of control tests failed
    of: in
    unit: percent
    time: rate
    range: [2, 28]
    decimals: 1
    better: lower
    says: |
      {subject} failed {value} of its control tests {when}
      {when}, {value} of the controls tested in {subject} were found not to be working
      the failure rate in control testing at {subject} [was|ran at] {value} {when}
      testers marked {value} of the checks that they [sampled|examined] in {subject} as ineffective {when}
    asks: |
      What share of its control tests did {subject} fail {when}?
      How did {subject} do in control testing {when}?
    scopes: |
      on purchasing controls alone
      counting only key controls
  manual-controls:
    label: Manual controls
    names: |
      share of controls performed by hand
      proportion of manual controls
    of: in
    unit: percent
    time: level
    range: [24, 88]
    decimals: 1
    better: lower
    says: |
      {value} of the controls in {subject} were performed by hand {when}
      {when}, {subject} relied on people [rather than|instead of] software for {value} of its controls
      manual checks [made up|accounted for] {value} of the control register for {subject} {when}
      {subject} had {value} of its controls classed as manual {when}
    asks: |
      What share of the controls in {subject} were manual {when}?
      How far did {subject} rely on checks done by hand {when}?
    scopes: |
      in the sales process alone
      counting only controls that run daily
  duty-conflicts:
    label: Conflicting duties
    names: |
      number of segregation of duties conflicts
      count of incompatible role combinations
    of: in
    unit: count
    time: level
    range: [4, 85]
    better: lower
    says: |
      {subject} had {value} unresolved segregation of duties conflicts {when}
      {when}, there were {value} cases in {subject} of one person holding duties that should be kept apart
      the conflicts report [listed|showed] {value} incompatible combinations of roles in {subject} {when}
      we [counted|found] {value} clashes of duties in {subject} {when}
    asks: |
      How many segregation of duties conflicts did {subject} have {when}?
      How many incompatible role combinations were there in {subject} {when}?
    scopes: |
      among managers alone
      counting only those that involve payments
  open-findings:
    label: Open audit findings
    names: |
      number of open audit findings
      backlog of internal audit findings
    of: in
    unit: count
    time: level
    range: [3, 64]
    better: lower
    says: |
      {subject} had {value} internal audit findings [open|outstanding] {when}
      {when}, the audit tracker [showed|listed] {value} unresolved findings against {subject}
      {value} points raised by internal audit were [awaiting|waiting for] action in {subject} {when}
      the backlog of audit findings in {subject} [stood at|came to] {value} {when}
    asks: |
      How many audit findings were open in {subject} {when}?
      How [big|large] was the backlog of internal audit findings for {subject} {when}?
    scopes: |
      counting only those rated medium or above
      for repeat findings alone
  closure-time:
    label: Time to close findings
    names: |
      average time to close an audit finding
      audit finding closure time
    of: in
    unit: days
    time: rate
    range: [30, 210]
    better: lower
    says: |
      {subject} took an average of {value} to close an audit finding {when}
      the audit findings that {subject} [cleared|closed] {when} had been open for {value} on average
      {when}, the time from audit report to verified fix in {subject} averaged {value}
      putting an audit point right took {subject} {value} on average {when}
    asks: |
      How long did {subject} take to close its audit findings {when}?
      How quickly were audit points [cleared|put right] in {subject} {when}?
    scopes: |
      for high-rated findings alone
      counting only findings that needed a system change
  gifts-declared:
    label: Gifts and hospitality received
    names: |
      value of gifts and hospitality received
      declared value of gifts and hospitality accepted
    of: by
    unit: money
    time: flow
    range: [400, 7800]
    says: |
      staff in {subject} declared gifts and hospitality worth {value} {when}
      {when}, the gifts register recorded {value} of presents, meals and invitations accepted by {subject}
      gifts and hospitality received in {subject} [came to|were valued at] {value} {when}
      people in {subject} accepted {value} in declared gifts and entertainment {when}
    asks: |
      What was the value of the gifts and hospitality declared in {subject} {when}?
      How much did people in {subject} accept in gifts and entertainment {when}?
    scopes: |
      from suppliers alone
      counting only meals
  late-declarations:
    label: Late gift declarations
    names: |
      share of gift declarations made late
      rate of late gift declarations
    of: in
    unit: percent
    time: rate
    range: [4, 45]
    decimals: 1
    better: lower
    says: |
      {value} of gift declarations from {subject} were made late {when}
      {when}, {subject} missed the deadline on {value} of its entries in the gifts register
      late entries [made up|accounted for] {value} of the gifts and hospitality logged by {subject} {when}
      staff in {subject} were late in declaring {value} of their gifts and invitations {when}
    asks: |
      What share of gift declarations from {subject} were late {when}?
      How often did {subject} miss the deadline for declaring gifts {when}?
    scopes: |
      among senior managers alone
      counting only invitations to events
  speak-up-rate:
    label: Speak-up reporting rate
    names: |
      annualised speak-up rate per hundred staff
      yearly rate of speak-up reports per hundred employees
    of: in
    unit: score
    time: rate
    range: [1.5, 12]
    decimals: 1
    says: |
      speak-up reports from {subject} ran at an annual rate of {value} per hundred staff {when}
      {when}, people in {subject} raised concerns at a yearly rate of {value} for every hundred employees
      {subject} had an annualised speak-up rate of {value} per hundred people {when}
      on an annualised basis, we received {value} speak-up reports per hundred staff in {subject} {when}
    asks: |
      What was the speak-up reporting rate in {subject} {when}?
      At what rate did people in {subject} raise concerns {when}?
    scopes: |
      counting only anonymous reports
      through the web form alone
  case-time:
    label: Speak-up case duration
    names: |
      average time to conclude a speak-up case
      average length of a speak-up investigation
    of: in
    unit: days
    time: rate
    range: [14, 110]
    better: lower
    says: |
      speak-up cases from {subject} took an average of {value} to conclude {when}
      {when}, a person who had raised a concern in {subject} waited {value} on average for the outcome
      investigations into concerns raised in {subject} [lasted|ran for] {value} on average {when}
      the time from speak-up report to decision averaged {value} for {subject} {when}
    asks: |
      How long did speak-up cases from {subject} take to conclude {when}?
      How long did people in {subject} wait for the outcome of a concern {when}?
    scopes: |
      for anonymous cases alone
      counting only cases that needed interviews
  speak-up-confidence:
    label: Confidence to speak up
    names: |
      speak-up confidence score
      speak-up survey score
    unit: score
    time: rate
    range: [42, 91]
    decimals: 1
    better: higher
    says: |
      {subject} scored {value} for confidence in speaking up {when}
      {when}, the ethics survey gave {subject} a mark of {value} for feeling safe to raise a concern
      the speak-up confidence index for {subject} [was|stood at] {value} {when}
      asked how safe they felt reporting wrongdoing, staff in {subject} [returned|gave] a score of {value} {when}
    asks: |
      How did {subject} score for confidence in speaking up {when}?
      How safe did people in {subject} feel about raising concerns {when}?
    scopes: |
      among recent joiners alone
      counting only staff who manage nobody
  gift-limit:
    label: Gift approval threshold
    names: |
      gift approval threshold
      limit on unapproved gifts
    of: in
    unit: money
    range: [40, 200]
    says: |
      staff in {subject} need approval to accept any gift worth more than {value}
      the gift approval threshold in {subject} is set at {value}
      in {subject}, a gift worth up to {value} may be accepted without asking first
      {subject} requires a manager's [consent|sign-off] for gifts above {value}
    asks: |
      Above what value does a gift need approval in {subject}?
      What is the most that someone in {subject} can accept as a gift without asking?
  next-audit:
    label: Next internal audit
    names: |
      start date of the next internal audit
      opening day of the next internal audit
    of: of
    unit: date
    range: [20, 330]
    says: |
      the next internal audit of {subject} [starts|begins] on {value}
      internal audit is due to open its fieldwork in {subject} on {value}
      the audit plan has {subject} down for a start on {value}
      {subject} should expect the internal auditors on {value}
    asks: |
      When does the next internal audit of {subject} start?
      On what date are the internal auditors due in {subject}?
  controls-lead:
    label: Controls lead
    names: |
      controls lead
      internal controls contact
    unit: person
    says: |
      {value} is the controls lead for {subject}
      the control register for {subject} is [kept|maintained] by {value}
      questions about internal controls in {subject} [go to|are answered by] {value}
      {subject} has {value} [coordinating|looking after] its internal controls
    asks: |
      Who is the controls lead for {subject}?
      Who looks after internal controls in {subject}?
  failure-cause:
    label: Main cause of control failures
    names: |
      main cause of control failures
      usual reason for a failed control test
    of: in
    unit: choice
    says: |
      control failures in {subject} [mostly|mainly] come down to {value}
      when a control fails its test in {subject}, the usual reason is {value}
      testers trace most of the exceptions in {subject} to {value}
      the [chief|leading] cause of failed controls in {subject} is {value}
    asks: |
      Why do controls fail in {subject}?
      What lies behind most of the failed control tests in {subject}?
    options: |
      [evidence not being saved|a failure to keep the evidence]
      [the lack of holiday cover|nobody covering during holidays]
      [approvals given after the event|retrospective approvals]
      [broken spreadsheet formulas|errors in spreadsheet formulas]
      [poor handovers when people change job|duties being dropped at job handovers]
      [reports that leave out transactions|incomplete transaction reports]
      [vaguely written instructions|instructions that are too vague to follow]
      [overrides by senior managers|senior managers overriding the process]
      [differences being noted but never investigated|a failure to follow up differences]
      [source data arriving too late|the late arrival of source data]
  speak-up-theme:
    label: Top speak-up theme
    names: |
      most common speak-up theme
      leading subject of speak-up reports
    of: in
    unit: choice
    says: |
      the concern raised most often in {subject} is {value}
      speak-up reports from {subject} are more often about {value} than about anything else
      the [commonest|leading] theme in concerns from {subject} is {value}
      when people in {subject} use the speak-up channels, they most often allege {value}
    asks: |
      What do people in {subject} speak up about most?
      What is the leading theme of the concerns raised in {subject}?
    options: |
      [bullying by supervisors|bullying behaviour from supervisors]
      [favouritism in promotions|unfair favour in promotion decisions]
      [padding of expense claims|the inflation of expense claims]
      [falsification of timesheets|false recording of hours worked]
      [private use of company property|the use of company property for private ends]
      [misleading statements to customers|the misleading of customers]
      [pressure to book sales early|pressure to record sales before they are made]
      [discriminatory remarks|the use of discriminatory language]
      [moonlighting in company time|working a second job during company hours]
      [the leaking of confidential plans|disclosure of confidential plans]
  agreed-remedy:
    label: Agreed control improvement
    names: |
      agreed control improvement
      main step in the controls plan
    unit: choice
    says: |
      the control improvement that {subject} has promised the audit committee is {value}
      {subject} has committed to {value} as its main step on controls
      the controls plan for {subject} [centres on|is built around] {value}
      to strengthen its controls, {subject} has [settled on|opted for] {value}
    asks: |
      What has {subject} promised the audit committee on controls?
      Which control improvement has been agreed for {subject}?
    options: |
      [automating its reconciliations|making its reconciliations automatic]
      [hiring a dedicated controls analyst|recruiting a full-time analyst for controls]
      [retiring duplicate checks|weeding out checks that duplicate each other]
      [rotating staff in sensitive posts|moving people in sensitive posts on a rota]
      [scanning every payment for anomalies|running anomaly scans on all payments]
      [writing controls into managers' objectives|making controls part of each manager's objectives]
      [arranging peer reviews with another division|swapping peer reviews with a sister division]
      [remapping its core processes|drawing fresh maps of its core processes]
      [centralising changes to master data|passing all master data changes to one central team]
      [holding a monthly exceptions meeting|meeting every month to go through exceptions]
events:
  tender-hamper:
    kind: incident
    title: |
      hamper sent during a tender
      bidder's gift to an evaluator
    matter: |
      the case of the hamper sent during the tender
      the bidder's gift to a member of the panel
    news: |
      A firm bidding for work with {subject} sent [a luxury|an expensive] hamper to the home of someone on the evaluation panel.
      A member of a tender panel in {subject} reported [receiving|being sent] an expensive hamper from one of the bidders.
      A tender run by {subject} was [paused|put on hold] after a bidder had a hamper delivered to an evaluator's house.
    chat: |
      One of the bidders has sent a hamper to a panel member in {subject}. At home. Mid-tender
      [Awkward|Tricky] one from {subject}: a tender evaluator has had a big hamper from a bidder and, to their credit, rang us straight away
    details: |
      The card looked forward to a long and [happy|fruitful] partnership.
      The evaluator [reported|declared] the delivery the same day and brought it in unopened.
      Provisional scores had already been [lodged|filed] with procurement before the parcel arrived.
      [Nobody|No one] else on the panel had received anything.
      The home address had been [taken|picked up] from a public register of charity trustees.
    reason: |
      The bidder's marketing team had sent gifts to a list of [prospects|potential clients] without checking which were running tenders.
      A promotional mailing at the bidder [went ahead|was sent] with no word to its own bid team, and the evaluator was on the list.
    effect: |
      The award was [held up|delayed] while the scoring was checked, and the other bidders had to extend their offers.
      Every bidder had to be asked to [keep|hold] its price open for longer while the evaluation was reviewed.
    steps: |
      [return|send back] the hamper with a letter explaining why
      ask the bidder for a written [account|explanation] of how it came to be sent
      have someone outside {subject} [review|check] the tender scores
      add a warning about gifts to the standard invitation to tender
    asks: |
      Did the evaluator do anything wrong? >> No. Reporting it at once was [exactly right|the right thing to do].
      Couldn't we just share it round the office? >> Not during a tender. Anything from a bidder goes back, [whatever it is worth|whatever its value].
      Was it a bribe? >> We have seen nothing to suggest that it was meant as one, but a losing bidder could [fairly|reasonably] wonder.
    outcome: |
      The hamper has gone back, an independent review left the scores unchanged, and the tender has [resumed|restarted].
      The tender is [running|under way] again with its scores confirmed, and the bidder has apologised and taken back its gift.
    lessons: |
      Bidders should be told [at the outset|from the start] that we accept nothing during a tender.
      [Lodging|Filing] scores early protects the panel as well as the process.
  pasted-signature:
    kind: incident
    title: |
      pasted signature
      reuse of a scanned signature
    matter: |
      the pasted signature
      the reuse of a director's scanned signature
    news: |
      A letter went out from {subject} [bearing|carrying] the scanned signature of a director who had never seen it.
      A director [found|discovered] that an image of their signature had been pasted on to a customer letter by staff in {subject}.
      {Subject} reported that a director's scanned signature had been [applied|added] to a customer letter without the director's knowledge.
    chat: |
      A customer has thanked a director for a letter from {subject} that the director never signed. [Looking into it|On it now]
      Seems there's a picture of a director's signature in a shared folder in {subject}, and it's been used on a customer letter without asking
    details: |
      The letter confirmed a commitment that [existed|appeared] only in a draft proposal.
      The signature image was [stored|saved] in a template folder that the whole team could open.
      The matter [came to light|emerged] when the customer thanked the director in person.
      Nobody gained anything personally, and the sender made no attempt to [hide|conceal] what had been done.
      No [record|log] had been kept of when the signature image was used.
    reason: |
      The director had once [allowed|permitted] the scanned signature to be used for a batch of greetings, and the team took that as standing permission.
      Permission given for a single mailing had been [treated|understood] as covering any routine letter.
    effect: |
      We were held to a promise that nobody with authority had made, and had to [check|find out] what else had gone out the same way.
      The company had to [honour|stand by] the letter, and other correspondence had to be searched for the same signature.
    steps: |
      [delete|remove] the signature image from every shared folder in {subject}
      [find|trace] any other letters that carry the signature and show them to the director
      send the customer a properly signed replacement
      move routine letters to the electronic signing service
    asks: |
      Is the letter binding? >> We are treating it as binding. The customer had every reason to [think|believe] it genuine.
      Can I sign for my manager if they ask me to? >> Sign your own name and say that it is on their behalf. Never [reproduce|copy] theirs.
      Is this being treated as fraud? >> No. It was a misguided short cut, with no [sign|hint] of dishonesty.
    outcome: |
      The signature image has been deleted, the director has [confirmed|endorsed] the other letters that carried it, and signing is now done electronically.
      [Past|Earlier] letters have been reviewed and ratified, and there is no longer a signature on file for anyone to paste.
    lessons: |
      Permission for one occasion should [say|state] that it is for one occasion.
      When the proper route is slow, people will find another, so signing has to be [easy|simple].
  family-supplier:
    kind: issue
    title: |
      undeclared family connection
      supplier run by a relative
    matter: |
      the undeclared family connection
      the case of the supplier run by a manager's relative
    news: |
      A small supplier to {subject} [turned out|proved] to be run by a relative of the manager who approved its orders.
      A routine data match [revealed|showed] an undeclared family link between a manager in {subject} and a supplier.
      We [learned|found out] that a manager in {subject} had been placing work with a relative's firm without declaring the connection.
    chat: |
      Looks like an approver in {subject} has an undeclared family link to a supplier. I'm keeping names out of here
      A data match has thrown up a family link between a supplier and an approver in {subject}. Keeping the circle small
    details: |
      The supplier's address matched the manager's emergency contact in the HR system.
      The work ordered had all been delivered, and those who used it had no [complaints|criticisms].
      The manager [confirmed|acknowledged] the relationship as soon as the question was put.
      Several colleagues knew of the connection and [assumed|supposed] that it had been cleared.
      A rumour that money had changed hands was [looked into|investigated] and had no basis.
    reason: |
      The supplier was [taken on|appointed] before the two became related by marriage, and the manager never thought to update the declaration.
      The family [tie|link] arose through a marriage after the firm had been appointed, and the earlier declaration was left as it stood.
    effect: |
      Orders to the supplier were [frozen|suspended] during the review, and a piece of work was delayed.
      The team had to [manage|do] without the supplier while past orders were examined.
    steps: |
      [pass|transfer] approval of the supplier's orders to someone outside the manager's line
      [compare|benchmark] the prices paid with quotes from other firms
      [record|enter] the family link and the agreed safeguards in the register
      remind everyone in {subject} to update declarations when circumstances change
    asks: |
      Is it [forbidden|against the rules] to buy from a relative's firm? >> No, provided that the link is declared and somebody else makes the decisions.
      Who counts as a relative? >> Anyone close enough that an outsider would wonder, including in-laws and partners.
      Can you tell me who it is? >> No. Those who need to know have been [told|informed].
    outcome: |
      The supplier's prices [proved|were found to be] fair, the interest is on the register, and another manager now approves the orders.
      The review found no [overcharging|sign of overcharging], and the supplier is back in use under an independent approver.
    lessons: |
      A declaration is [true|reliable] only on the day that it is made.
      Something that [everybody|everyone] knows may still never have been declared.
  dead-hotline-number:
    kind: issue
    title: |
      wrong number on speak-up posters
      outdated speak-up posters
    matter: |
      the wrong number on the speak-up posters
      the outdated speak-up posters
    news: |
      Some speak-up posters in {subject} were found to [give|show] a telephone number that no longer worked.
      A test call [showed|revealed] that the speak-up number displayed in parts of {subject} had been disconnected.
      An employee in {subject} [pointed out|told us] that the hotline number on a notice board led nowhere.
    chat: |
      Just rang the speak-up number on a poster in {subject} and got a dead line. The intranet one works
      [Embarrassing:|Not great,] some of the speak-up posters in {subject} still have the old hotline number
    details: |
      The number on the intranet and the web form were both working [normally|as usual].
      The superseded posters looked [almost|nearly] identical to the current ones.
      The old number also [appeared|featured] in a locally printed welcome booklet.
      Callers heard a continuous tone, with no message to [redirect|guide] them.
      One poster hung [directly|right] outside a senior manager's door, where few would have stopped to read it.
    reason: |
      A local administrator had [reprinted|run off] the posters from a saved file that predated a change of hotline provider.
      The posters were run off from an [old|outdated] copy of the artwork, made before the line moved to its present provider.
    effect: |
      We could not [rule out|exclude the possibility] that someone had tried to raise a concern and given up.
      There was no way [to know|of knowing] whether any call had been lost, so staff had to be invited to try again.
    steps: |
      [replace|swap] every poster and booklet in {subject} that shows the old number
      send staff an explanation and an invitation to repeat any failed call
      ask the former hotline provider to put a redirecting message on the old line
      add a test call to the routine compliance checks
    asks: |
      Could my call have gone to a stranger? >> No. The old number had not been [given|reassigned] to anyone else.
      Where can I be sure of finding the right number? >> On the speak-up page of the intranet, which is the master copy.
      Were existing cases affected? >> No. They are [held|kept] in the case system and have nothing to do with the posters.
    outcome: |
      Corrected posters are up, and the old line now plays a message giving the [right|correct] number.
      All the old material has been withdrawn, and anyone who [dials|rings] the former number is told the current one.
    lessons: |
      The only way to [know|be sure] that a hotline works is to ring it.
      Posters should [carry|show] a date, and local copies of artwork should be discouraged.
  surprise-count:
    kind: audit
    title: |
      surprise count of valuables
      unannounced check of cards and vouchers
    matter: |
      the surprise count of valuables
      the unannounced check of cards and vouchers
    news: |
      The compliance team [made|carried out] an unannounced count of the vouchers, payment cards and petty cash held in {subject}.
      {Subject} had a [surprise|snap] check of everything in its safes and cash boxes.
      Without [prior notice|warning], compliance staff began counting the cash, cards and gift vouchers kept by {subject}.
    chat: |
      Compliance are in {subject} counting vouchers and petty cash. No warning, and they'll be having a word with each keyholder
      Surprise count of petty cash and vouchers under way in {subject}. Nobody's suspected of anything, it's just their turn
    details: |
      A [bundle|batch] of vouchers left over from a staff competition had expired in a drawer.
      The key to one cash box was [kept|left] on top of the cash box.
      An envelope of foreign notes from a [past|previous] trip appeared in no record.
      One payment card was in the name of someone who had [moved|transferred] to another team.
      A provisional shortfall [disappeared|vanished] when a receipt was found folded inside another.
    reason: |
      Each division is counted without warning at some point in the compliance cycle, in an order drawn by lot.
      The division's name came up in the draw that decides where the next unannounced count [takes place|is held].
    effect: |
      Keyholders had to drop what they were doing and stay with the [counters|checkers] until everything was agreed.
      Those who look after cash and cards [lost|gave up] a morning to witnessing the count.
    steps: |
      [go through|sign off] the count sheets with each keyholder in {subject}
      bank any stray currency and write off any expired vouchers
      [cancel|close] any unneeded payment cards
      [start|open] a single log for vouchers received and handed out
    asks: |
      Why weren't we warned? >> A count that is expected shows only that people can [tidy up|put things straight beforehand].
      Why bother over such small sums? >> Vouchers are [as good as|the same as] cash, and proper records protect the people who hold them.
      Will anyone look in my own drawers? >> No. The count covers company valuables only, and the keyholder is present [throughout|the whole time].
    outcome: |
      Everything has been accounted for, [surplus|unneeded] cards are cancelled and vouchers are now logged.
      The count has been agreed with nothing [missing|unaccounted for], and the division holds fewer valuables under a single log.
    lessons: |
      Prizes and leftovers need an owner once the occasion [is over|has passed].
      The [simplest|easiest] control over petty cash is to hold less of it.
  powers-of-attorney:
    kind: renewal
    title: |
      renewal of signing powers
      power of attorney renewal
    matter: |
      the renewal of signing powers
      the renewal of the powers of attorney
    news: |
      The powers of attorney that let managers in {subject} sign for the company [came up|fell due] for renewal.
      The company secretary [began|started] renewing the formal signing powers held in {subject}.
      {Subject} was asked to confirm who still needed a power of attorney before the current ones [ran out|expired].
    chat: |
      Powers of attorney for {subject} are up for renewal, so I'm finding out when each was last used
      Signing powers in {subject} need renewing, and yes, that means a trip to the notary for some
    details: |
      [Some|Several] holders had never used their power and had forgotten that they had it.
      One deed was worded so [broadly|widely] that it would have allowed the holder to sell a building.
      The originals were [scattered|spread] among desk drawers and outside lawyers' files.
      Powers for use [abroad|overseas] had to be notarised and translated.
      The first draft of the new deeds used job titles that had since been superseded.
    reason: |
      The board grants signing powers for a [limited|fixed] term so that they cannot outlive the need for them.
      Every power of attorney is written to [lapse|expire] after a set period unless the board grants it again.
    effect: |
      A few documents had to wait for a director's signature while the new deeds were [prepared|drawn up].
      Directors had to sign some [routine|everyday] papers themselves until the replacements were ready.
    steps: |
      [confirm|establish] which roles in {subject} need to sign for the company
      [narrow|tighten] the wording of each deed to the documents concerned
      put the new deeds to the board for approval
      [collect|gather in] the old originals and mark them as withdrawn
    asks: |
      Is this the same as my approval limit? >> No. Approval is our internal decision, while a power of attorney lets you bind the company to outsiders.
      Are documents signed under the old powers still valid? >> Yes, provided that the power was [in force|current] on the day of signing.
      Can I pass my power to a deputy? >> No. It is personal, so a deputy needs a separate deed.
    outcome: |
      The board has granted narrower powers to fewer people, and the old deeds have been [handed in|returned].
      New deeds are in force for those who need them, and the company secretary [holds|keeps] the cancelled originals.
    lessons: |
      A power that is never used should not be renewed out of [courtesy|politeness].
      Original deeds [belong|should be kept] in one place, with a record of who has borrowed them.
  dilemma-sessions:
    kind: launch
    title: |
      ethical dilemma sessions
      team discussions on the code of conduct
    matter: |
      the ethical dilemma sessions
      the team discussions on the code of conduct
    news: |
      {Subject} [launched|began] a series of short team discussions on everyday ethical dilemmas.
      Managers in {subject} started leading sessions in which teams [talk through|discuss] awkward cases from the code of conduct.
      A programme of dilemma discussions was [introduced|started] in {subject}, using disguised cases from our own business.
    chat: |
      Ethics dilemma sessions are starting in {subject}. No slides, no quiz, just each team arguing over a tricky case
      {Subject} is trying out the ethics discussion cards. Packs for team sessions are on the way
    details: |
      The case that [divided|split] people most concerned a competitor's price list left in a meeting room.
      One draft scenario was withdrawn because the people in it could be [recognised|identified].
      Some managers were [uneasy|nervous] about leading a discussion of questions that they could not answer themselves.
      Teams [talked|spoke] more freely when the manager gave an opinion last.
      Remote staff [asked for|wanted] a version that worked without printed case cards.
    reason: |
      People were passing the online conduct course easily, yet said that it did not help with the cases they [really|actually] met.
      Feedback on the conduct course was that its examples were too obvious to be [of use|helpful] in real situations.
    effect: |
      Teams [gave up|set aside] part of their regular meetings, and managers had to prepare for an unfamiliar kind of conversation.
      Managers needed time to prepare, and ordinary team business was [squeezed|cut short] to make room.
    steps: |
      [gather|collect] real situations from around {subject} and disguise them
      [hold|run] a practice session for the managers who will lead
      [produce|prepare] an on-screen version for remote teams
      publish answers to the questions that teams could not [settle|resolve]
    asks: |
      Is what I say written down? >> No. Only unanswered questions are passed on, and without names.
      Does this replace the online conduct course? >> No, it [sits|runs] alongside it.
      What if a real case comes up in the discussion? >> The manager should stop there and take it up [privately|in private], or point the person to compliance.
    outcome: |
      Every team has held a session, and answers to the questions left [open|unresolved] are on the intranet.
      The sessions have reached all the teams, remote ones included, and compliance has answered what they could not.
    lessons: |
      People learn more from a case on which reasonable colleagues [disagree|differ].
      A manager who admits to being [unsure|uncertain] makes it easier for others to ask.
profile: |
  {Subject} keeps its own control register, [built|based] on the group's standard list with some local additions.
  Some of the controls that {subject} relies on are [performed|carried out] for it by central finance.
  The head of {subject} signs a personal [statement|declaration] on its controls for the audit committee.
  {Subject} has a few teams so small that duties cannot be fully separated, and a manager's review [stands in|makes up for it].
  People in {subject} deal with customers and suppliers in person, so invitations are [a normal|an ordinary] part of the job.
  Managers in {subject} read draft audit reports closely and tend to [contest|debate] the ratings more than the facts.
  Speak-up cases about {subject} are [investigated|looked into] by people from outside it.
  The external auditors take some of their samples from {subject} and [make use of|draw on] our own testing there.
  {Subject} puts controls on the agenda of its management meeting, after trading and before the forecast.
  Several procedures in {subject} [date from|go back to] an earlier structure and still use its job titles.
context: |
  Managers own their controls, compliance advises and tests, and internal audit gives the board [an independent|an impartial] view of both.
  A check that leaves no evidence cannot be [told apart|distinguished] from one that was never done.
  Even an honest [lapse|slip] in a control leaves the same gap that a fraudster would use.
  We would rather have a few controls that are [done|performed] properly than many that are ticked.
  Audit ratings [are|remain] provisional until management has answered the draft report.
  A finding [stays|remains] open until internal audit has seen the fix working, which can be well after the work is done.
  The gifts register is there to protect the recipient, since something declared is [hard|difficult] to misrepresent later.
  The timing of a gift and the position of the giver [matter|count for] more than its price.
  A division that raises few concerns may be healthy or may be [afraid|frightened], and the count alone does not say which.
  Most people take a [worry|concern] to their own manager first, so how managers react matters more than the hotline does.
  An allegation is [treated|regarded] as unconfirmed until it has been investigated, in fairness to everyone named.
  The head of internal audit reports to the chair of the audit committee and can go there without [asking anyone|anyone's permission].
  Controls are most likely to be [dropped|forgotten] during a reorganisation or a change of system.
  Testing works by samples, so a failure rate is an estimate and small differences [mean|tell us] little.
  A weakness that a team reports itself is viewed [far|much] more kindly than one that an auditor finds.
  We can be held [responsible|liable] for what agents and intermediaries do in our name.
rules: |
  Nobody may approve a transaction that they [raised|originated] or from which they benefit.
  An order must not be [split|divided] to bring it under an approval limit.
  Evidence of a check must [show|record] who did it, when, and what they looked at.
  Documents must [never|not] be backdated, and a corrected record must show the original entry.
  Cash and vouchers must not be accepted as gifts, [whatever|regardless of] the amount.
  Nothing may be accepted from, or offered to, a party to [a live|an open] tender.
  Any gift or hospitality for a public official [needs|requires] prior approval from compliance.
  Personal interests that could [affect|influence] a decision must be declared before the decision is made.
  Retaliation against someone who raises a concern in good faith is a disciplinary [offence|matter].
  Nobody may try to [discover|find out] the identity of an anonymous reporter.
  A manager who receives an allegation must pass it on and must not investigate [alone|on their own].
  Internal audit is entitled to see any record and to [speak|talk] to any employee.
  Draft audit reports must not be [circulated|shared] beyond those asked to comment.
  A key control may be changed or withdrawn only with the [agreement|consent] of compliance.
procedures:
  declare a gift or an invitation: |
    [Note|Write down] what was offered, by whom and on what occasion.
    Find out its value, or make [an honest|a fair] estimate from public prices.
    [Check|Confirm] with procurement that the giver is not involved in a tender or a negotiation.
    If it is above your division's threshold, [get|obtain] your manager's approval before accepting.
    Enter it in the gifts register, even if you [turned it down|declined it].
    Where it has to go back, send it with the standard letter of thanks.
  close an audit finding: |
    [Reread|Go back to] the finding and the action that was agreed in the final report.
    Fix the cause as well as the examples that the auditors happened to [pick|choose].
    Let the new control run for long enough to leave [a trail|evidence].
    [Test|Check] a few cases yourself and gather the evidence.
    Upload the evidence to the tracker and mark the action as ready for review.
    Treat the closure as provisional until internal audit has [confirmed|verified] it.
  handle a concern raised with you: |
    Find somewhere private, listen, and thank the person for [coming forward|speaking up].
    Explain that you will share it only with those who need to know, but do not promise secrecy.
    Write down what was said, [separating|distinguishing] what the person saw from what is rumour.
    [Pass|Send] your note to compliance the same day, without approaching anyone who is named.
    Keep any documents safe and [unaltered|unchanged].
    Check with the person later that they have heard back and are being treated fairly.
faq: |
  Do I need [proof|evidence] before I raise a concern? >> No. An honest suspicion is enough, and finding the facts is the investigator's job.
  Can I report something without giving my name? >> Yes. Keep the case [code|reference] that you are given, so that you can answer questions and see the reply.
  Will I be told what happened? >> You will [hear|be told] when the case is closed and whether it was upheld, but not what action was taken about any individual.
  Do I have to declare a working lunch? >> Not sandwiches in a meeting. A restaurant meal paid for by an outside firm should [go|be entered] in the register.
  Refusing a gift would [cause|give] offence. What should I do? >> Accept it on behalf of the company, then declare it and hand it to compliance.
  I forgot to do a check last month. Should I sign it now? >> Do the check now and put the true date on it, with a note. A late control is a [small|minor] matter and a false date is not.
  What if I disagree with an audit finding? >> Say so while the report is in draft, and bring evidence. If you still [differ|disagree], your view is printed beside the auditor's.
  Who approves things while my manager is [away|on leave]? >> The deputy named in the system, or else the next level up. Never use your manager's login.
risks: |
  Approvers sign without [looking|reading] >> Ask reviewers to record what they queried, and sample the results
  Two people collude to [defeat|get round] a check >> Analyse transactions for patterns independently of the team
  A reporter is identified from the details of a case >> [Limit|Restrict] who sees the file and disguise the source when interviewing
  Many small gifts from one firm [add up|mount up] unnoticed >> Review the register by giver as well as by entry
  An agent pays a bribe on our behalf >> [Vet|Screen] intermediaries and match their fees to work actually done
  A fix lapses once the auditors have [gone|left] >> Retest a sample of closed findings
  Staff follow a superseded procedure >> [Keep|Maintain] one published copy and remove the old ones
  Pressure to meet a forecast leads to corners being cut >> Look [closely|hard] at entries made just before and after the period end
terms: |
  Key control >> A check whose failure could [by itself|on its own] let a serious error or fraud through.
  Segregation of duties >> [Dividing|Splitting] a task so that no one person can both commit and conceal a wrong.
  Walkthrough >> Following one transaction from [start to finish|end to end] to see how a process really works.
  Exception >> A sampled item for which the control did not [operate|work] as described.
  Management response >> The audited team's written answer to a finding, with an action, an owner and a date.
  Facilitation payment >> A small unofficial payment to [speed up|hurry along] a routine service, which we treat as a bribe.
  Substantiated >> Said of an allegation that the investigation found to be [supported|borne out] by the evidence.
  Delegation of authority >> The schedule that [says|sets out] who may approve what, and up to what amount.
requests: |
  Invited to a supplier's awards dinner, may I go >> Approved, with travel paid by us and an entry in the register
  Entered the wrong value for a gift >> Entry corrected and the approver informed
  Control owner has left the company >> Control reassigned and the new owner briefed
  [More|Extra] time needed on an audit action >> Revised date agreed with internal audit and recorded
  Asked to become a trustee of a charity >> No conflict found, interest [recorded|noted]
  Cannot upload evidence to the audit tracker >> Permissions [fixed|put right] and the files attached
  Customer wants us to sign its code of conduct >> Reviewed by legal, and our own code accepted as equivalent
  Need a deputy approver during leave >> Temporary delegation [set up|created] with an end date
  Won a prize in a draw at a supplier's stand >> Declared and [donated|given] to the charity raffle
  Test marked as failed but the evidence exists >> Evidence dated at the time was accepted and the exception withdrawn
  Which version of the gifts policy is current >> Link sent and the superseded copy [removed|deleted] from the team site
  Background check needed on a new sales agent >> Screening [completed|finished] with nothing of concern
  Want to sponsor a customer's charity run >> Approved as a payment direct to the charity
  Control description no longer [matches|fits] the process >> New wording drafted with the owner and approved
press: |
  Boards are being asked to [state|declare] publicly that their controls work, and many are finding out what it takes to be sure.
  Tips from employees [uncover|expose] more fraud than audits do, according to most studies of the subject.
  Estimates of what businesses lose to insider fraud are large and, by their nature, hard to [verify|check].
  Lavish corporate hospitality has faded as guests grow [reluctant|unwilling] to put it in a register.
  Whistleblowers who go to the press have [usually|generally] tried their employer first.
  Internal auditors are [moving|switching] from small samples to software that reads every transaction.
  Draft legislation in several countries would make it [easier|simpler] to prosecute a company for failing to prevent fraud.
  Reports to company hotlines are more often about [behaviour|conduct] at work than about money.
  Inquiries into corporate failures [keep finding|repeatedly find] warnings that were written down and never acted on.
  Companies that have piled up controls for years are [starting|beginning] to ask which of them could be dropped.
