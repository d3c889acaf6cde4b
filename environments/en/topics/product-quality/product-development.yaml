id: product-development
domain: product-quality
about: development
names: |
  product development
  new product development
  product innovation
measures:
  development-spend:
    label: Development spend
    names: |
      project spend
      amount spent
    of: "on"
    unit: money
    time: flow
    range: [11000, 68000]
    says: |
      we spent {value} on {subject} {when}
      {subject} cost {value} {when}
      {when}, spending on {subject} [came to|totalled] {value}
      costs of {value} were [booked|charged] to {subject} {when}
    asks: |
      How much did we spend on {subject} {when}?
      What did {subject} cost {when}?
    scopes: |
      on outside services alone
      leaving out staff time
  test-failures:
    label: Tests failed
    names: |
      prototype test failure rate
      share of prototype tests failed
    of: "on"
    unit: percent
    time: rate
    range: [4, 42]
    decimals: 1
    better: lower
    says: |
      prototypes from {subject} failed {value} of their tests {when}
      {when}, {value} of the tests run for {subject} ended in a fail
      the test failure rate on {subject} [was|stood at] {value} {when}
      trial samples from {subject} missed the pass mark in {value} of tests {when}
    asks: |
      What share of tests did prototypes from {subject} fail {when}?
      What was the test failure rate on {subject} {when}?
    scopes: |
      in accelerated ageing alone
      counting only samples made on the pilot line
  open-issues:
    label: Open technical issues
    names: |
      number of open technical issues
      count of unresolved technical problems
    of: "on"
    unit: count
    time: level
    range: [5, 92]
    better: lower
    says: |
      {subject} had {value} technical issues [open|outstanding] {when}
      {when}, {value} technical problems on {subject} were still unresolved
      the issue log for {subject} [showed|listed] {value} open entries {when}
      the team on {subject} had {value} technical points left to [solve|settle] {when}
    asks: |
      How many technical issues were open on {subject} {when}?
      How many unresolved problems did {subject} have {when}?
    scopes: |
      counting only those that affect manufacture
      leaving out cosmetic points
  spec-changes:
    label: Change requests
    names: |
      number of specification change requests
      count of requested specification changes
    of: "on"
    unit: count
    time: flow
    range: [2, 62]
    better: lower
    says: |
      {value} changes to the specification were requested on {subject} {when}
      {subject} received {value} change requests {when}
      {when}, the team on {subject} was asked for {value} specification changes
      we [logged|recorded] {value} requests to alter the specification for {subject} {when}
    asks: |
      How many specification changes were requested on {subject} {when}?
      How many change requests did {subject} get {when}?
    scopes: |
      counting only those raised by the plants
      on the packaging alone
  schedule-slip:
    label: Schedule slip
    names: |
      slip against the original plan
      delay against the baseline schedule
    of: "on"
    unit: days
    time: level
    range: [6, 140]
    better: lower
    says: |
      {subject} was {value} behind its original plan {when}
      {when}, the slip on {subject} [stood at|amounted to] {value}
      work on {subject} was running {value} late {when}
      {subject} [trailed|lagged] its baseline schedule by {value} {when}
    asks: |
      How far behind plan was {subject} {when}?
      What was the schedule slip on {subject} {when}?
    scopes: |
      on the packaging workstream alone
      for the export version alone
  panel-score:
    label: User panel score
    names: |
      user panel score
      average mark from the user panel
    unit: score
    time: rate
    range: [4.2, 9.1]
    decimals: 2
    better: higher
    says: |
      the user panel gave samples from {subject} an average of {value} out of ten {when}
      {subject} scored {value} with the user panel {when}
      {when}, panellists [marked|rated] the prototypes from {subject} at {value}
      panel sessions for {subject} produced an average mark of {value} {when}
    asks: |
      How did the user panel rate {subject} {when}?
      What panel score did {subject} get {when}?
    scopes: |
      among users of rival products alone
      in unbranded comparisons alone
  cost-gap:
    label: Unit cost over target
    names: |
      excess of unit cost over target
      unit cost gap
    of: "on"
    unit: percent
    time: level
    range: [1.5, 29]
    decimals: 1
    better: lower
    says: |
      the unit cost of the product from {subject} was {value} above target {when}
      {when}, the costing for {subject} [exceeded|overshot] its target per unit by {value}
      {subject} was {value} over its target unit cost {when}
      the gap between costed and target unit cost on {subject} [stood at|was] {value} {when}
    asks: |
      How far above its target unit cost was {subject} {when}?
      What was the unit cost gap on {subject} {when}?
    scopes: |
      on bought-in materials alone
      for the smallest version alone
  interested-accounts:
    label: Interested accounts
    names: |
      number of accounts interested
      count of customers with an interest
    of: in
    unit: count
    time: level
    range: [4, 78]
    better: higher
    says: |
      {value} customers had a registered interest in {subject} {when}
      {when}, sales had {value} accounts on its interest list for {subject}
      {subject} had written expressions of interest from {value} customers {when}
      we counted {value} accounts waiting to try the product from {subject} {when}
    asks: |
      How many customers had registered an interest in {subject} {when}?
      How many accounts were on the interest list for {subject} {when}?
    scopes: |
      counting only existing customers
      in the home market alone
  diverted-time:
    label: Team time diverted
    names: |
      share of team time diverted
      proportion of planned hours diverted
    of: from
    unit: percent
    time: rate
    range: [4, 38]
    decimals: 1
    better: lower
    says: |
      the team on {subject} lost {value} of its planned time to other work {when}
      {when}, {value} of the hours set aside for {subject} went on other jobs
      other duties [took up|absorbed] {value} of the time allotted to {subject} {when}
      {subject} gave up {value} of its scheduled staff hours to competing work {when}
    asks: |
      How much of the time planned for {subject} went on other work {when}?
      What share of its staff hours did {subject} lose to other jobs {when}?
    scopes: |
      among the technicians alone
      counting only unplanned call-aways
  approved-budget:
    label: Approved budget
    names: |
      total approved budget
      budget through to launch
    unit: money
    range: [1500000, 4600000]
    says: |
      {subject} has an approved budget of {value} in total
      the funding [authorised|approved] for {subject} through to launch is {value}
      {subject} may spend up to {value} from start to finish, tooling included
      the overall budget for {subject} is set at {value}
    asks: |
      What is the total approved budget for {subject}?
      How much may {subject} spend through to launch?
  first-year-sales:
    label: First-year sales target
    names: |
      first-year sales target
      opening-year sales goal
    unit: money
    range: [1400000, 8500000]
    says: |
      the business case for {subject} [calls for|commits to] sales of {value} in the first year
      the product from {subject} has a first-year sales target of {value}
      {subject} is meant to bring in {value} in its first year on the market
      the sales goal set for the first year after {subject} launches is {value}
    asks: |
      What is the first-year sales target for {subject}?
      How much is {subject} meant to bring in during its first year on sale?
  launch-date:
    label: Planned launch
    names: |
      planned launch date
      scheduled on-sale date
    unit: date
    range: [90, 560]
    says: |
      the product from {subject} is due to go on sale on {value}
      {subject} is working to a launch date of {value}
      the plan for {subject} puts the launch on {value}
      first customer orders for the product from {subject} are to be taken on {value}
    asks: |
      When is the product from {subject} due to launch?
      What launch date is {subject} working to?
  sponsor:
    label: Sponsor
    names: |
      business sponsor
      gate review sponsor
    unit: person
    says: |
      {value} [sponsors|is the sponsor of] {subject}
      {subject} is sponsored by {value}
      {value} answers for {subject} at gate reviews
      the business case for {subject} is [owned|signed for] by {value}
    asks: |
      Who is the sponsor of {subject}?
      Who answers for {subject} at gate reviews?
  delay-cause:
    label: Main cause of delay
    names: |
      main cause of delay
      biggest obstacle to progress
    of: "on"
    unit: choice
    says: |
      the slip on {subject} is [mainly|chiefly] down to {value}
      what holds {subject} back most is {value}
      the team blames the delay to {subject} [mostly|largely] on {value}
      more time has been lost on {subject} through {value} than through anything else
    asks: |
      Why is {subject} behind plan?
      What is the main cause of delay on {subject}?
    options: |
      [the late delivery of production tooling|production tooling arriving late]
      [a lack of line time for factory trials|difficulty in getting trial slots on the line]
      [a slow regulatory approval|the wait for regulatory clearance]
      [trouble in scaling up from the bench|bench results that do not hold at full scale]
      [the search for a supplier of one key material|difficulty in sourcing one key material]
      [the need to work around a rival's patent|a competitor's patent that has to be avoided]
      [disagreement between sales and marketing over the brief|a dispute about the brief between sales and marketing]
      [the departure of a key specialist|the loss of a specialist who left the company]
      [repeated breakdowns of the test chamber|a test chamber that keeps breaking down]
      [late feedback from the lead customer|a lead customer that is slow to give feedback]
  selling-point:
    label: Lead selling point
    names: |
      lead selling point
      headline customer benefit
    unit: choice
    says: |
      the product from {subject} will be sold [mainly|chiefly] on {value}
      the [lead|main] selling point chosen for {subject} is {value}
      the brief for {subject} puts {value} ahead of every other benefit
      marketing is building the story for {subject} around {value}
    asks: |
      What is the main selling point of the product from {subject}?
      Which benefit comes first in the brief for {subject}?
    options: |
      [a longer life|a longer usable life]
      [a lower carbon footprint|reduced carbon emissions]
      [a space-saving format|a format that saves storage space]
      [an entry-level price|a low entry price]
      [premium quality|top-of-the-range quality]
      [local sourcing|sourcing from local suppliers]
      [easier recycling|greater ease of recycling]
      [quicker preparation for use|less time spent getting it ready for use]
      [a wider choice of sizes|a broader range of sizes]
      [the option of customers' own branding|own-brand versions for customers]
  launch-route:
    label: Launch approach
    names: |
      agreed launch approach
      chosen route to market
    unit: choice
    says: |
      the product from {subject} is to come to market by way of {value}
      for the launch of {subject}, the gate committee has [settled on|opted for] {value}
      the launch plan for {subject} [rests on|is built around] {value}
      the product from {subject} will reach its first buyers through {value}
    asks: |
      How will the product from {subject} be brought to market?
      Which launch approach has been agreed for {subject}?
    options: |
      [an exclusive period with one large customer|a spell of exclusivity for a single large customer]
      [a pilot in one region|a single-region pilot]
      [a release in all markets at once|a simultaneous release everywhere]
      [an unveiling at a trade show|a trade show debut]
      [online-only sales at first|an initial period of selling only online]
      [a push by selected distributors|a handful of chosen distributors]
      [a small first batch sold by invitation|an invitation-only first batch]
      [a direct swap for an older line|the outright replacement of an older line]
      [bundling with an established best seller|a bundle with one of the best sellers]
      [an export-first release|a release abroad ahead of the home market]
events:
  misdirected-brief:
    kind: incident
    title: |
      misdirected confidential brief
      specification sent to the wrong firm
    matter: |
      the misdirected confidential brief
      the specification that went to the wrong firm
    news: |
      A confidential draft specification from {subject} was [emailed|sent] to the wrong company.
      Details of {subject} [went|were sent] by mistake to an outside firm that had no confidentiality agreement with us.
      A member of the team on {subject} reported sending the product brief to [an unintended recipient|the wrong person].
    chat: |
      One of the team has just mailed the draft spec for {subject} to the wrong firm. [Legal have been told|I've told legal]
      The brief for {subject} has gone to an outside address by mistake. We couldn't pull the mail back, [legal are on it|legal know]
    details: |
      The sender [noticed|realised] within minutes and reported it straight away.
      The document sent described the product but [held|contained] no costs or customer names.
      The recipient worked for a print broker that also [has dealings|does business] with some of our competitors.
      An attempt to recall the message [failed|came too late], as it had already left our mail system.
      The document had been attached to an email because the intended reader found our shared folder [hard|awkward] to use.
    reason: |
      The mail program [completed|filled in] the address with a different contact of the same first name.
      Two outside contacts shared a first name, and the sender [accepted|clicked on] the wrong suggestion from the address list.
    effect: |
      Legal had to [consider|assess] whether the disclosure had harmed our ability to protect the idea.
      For a [time|while] we could not be sure who outside the company knew what we were working on.
    steps: |
      ask the recipient to delete the message and confirm it in writing
      [get|take] legal advice on whether any rights are affected
      move all outside sharing for {subject} to revocable links
      [switch|turn] on a warning for attachments sent outside the company
    asks: |
      Has a competitor seen it? >> We have no reason to think so. The recipient [says|assures us] that it went no further.
      Was any personal data in it? >> No, only technical and marketing material.
      Is the sender in trouble? >> No. [Owning up|Speaking up] so quickly gave us the best chance of containing it.
    outcome: |
      The recipient has signed an undertaking and deleted the file, and legal is satisfied that our rights are [intact|unharmed].
      We [hold|have] written confirmation that the brief was destroyed unshared, and documents now go out only as links.
    lessons: |
      A link can be withdrawn after it has been sent, and an attachment cannot.
      If the secure way of sharing is awkward, people will [go|find a way] round it.
  prototypes-shipped:
    kind: incident
    title: |
      trial samples shipped in error
      prototypes sent to a customer by mistake
    matter: |
      the trial samples shipped in error
      the prototypes that reached a customer
    news: |
      A box of trial samples from {subject} was [delivered|sent] to a customer as part of a normal order.
      Prototypes from {subject} [left|went out of] the warehouse by mistake, in place of an existing product.
      A customer [rang|phoned] to ask about some unfamiliar goods, which turned out to be trial samples from {subject}.
    chat: |
      A customer has just sent us a photo of our own prototype from {subject}. It came in their regular order
      We're a box short on trial samples for {subject}, and I know where it went. It's been shipped to a customer
    details: |
      The customer's goods-in team [noticed|spotted] the plain, unbranded inner packaging and set the samples aside.
      None of the samples had been used or [sold on|resold].
      The only mark on the outside was a handwritten note, which the pallet wrap had [covered|hidden].
      The rest of the trial batch was still in the warehouse, in [an ordinary|a normal] location.
      The customer was more curious than [cross|annoyed] and asked when it could order some.
    reason: |
      The trial batch had been packed in [spare|leftover] cases from a current product, whose barcode scanned as saleable stock.
      Nobody had covered the barcode on the borrowed outer cases, so the warehouse system [took|mistook] the samples for normal goods.
    effect: |
      An unapproved product had left our control, and the customer was short of what it had [really|actually] ordered.
      We had to replace part of an order and account for goods that had never been [cleared|approved] for sale.
    steps: |
      [collect|retrieve] the samples and send the customer the right goods
      count the whole trial batch and lock it away
      [create|set up] a blocked item code for trial material
      [buy|order] brightly coloured cases for all future trials
    asks: |
      Are the samples unsafe? >> We have no reason to think so, but they had not been approved for sale.
      Did any other customer get some? >> No. The warehouse records show [a single|just one] box picked.
      Will the customer keep quiet about it? >> It has said that it will, and it saw no name or description.
    outcome: |
      Every sample [is|has been] accounted for, and trial goods now have their own cases and a code that cannot be picked.
      The samples have been [recovered|brought back] and the customer's order made good, and the system no longer lets trial stock be shipped.
    lessons: |
      A scanner reads the barcode and ignores whatever is written [beside|next to] it.
      Trial material should look [nothing like|quite different from] the goods that we sell.
  name-clash:
    kind: issue
    title: |
      clash over the proposed product name
      trade mark conflict
    matter: |
      the clash over the proposed product name
      the trade mark conflict
    news: |
      A trade mark search [showed|revealed] that the selling name proposed for the product from {subject} was already taken.
      Our trade mark agent [advised|warned] against the brand name that had been pencilled in for {subject}, because of an earlier mark.
      The provisional brand name for the product from {subject} [turned out|proved] to be too close to another company's mark.
    chat: |
      Bad news on the brand name for {subject}, someone else has registered nearly the same thing
      The proposed brand name for {subject} is off. The trade mark search [has come back against us|found a clash]
    details: |
      The other mark differed by [one|a single] letter and was registered for the same class of goods.
      The name had [reached|got as far as] draft artwork and a few internal presentations, but nothing had been printed.
      The owner of the earlier mark had a [record|history] of opposing similar applications.
      The runner-up on the original shortlist meant something [unfortunate|embarrassing] in one export market.
      The internal code name was [not affected|unaffected].
    reason: |
      The name had been checked only with [a web|an internet] search, which missed a mark that was registered but little advertised.
      Nobody had searched the official register before the team [adopted|took up] the name, since nothing had shown up online.
    effect: |
      Marketing had to reopen a question it thought was settled, and the draft pack designs [needed redoing|had to be redone].
      The team lost a name that it had grown [fond of|attached to], along with the design work done around it.
    steps: |
      [remove|strip] the name from all artwork and presentations
      [draw up|put together] a new shortlist and have it searched professionally
      check the names that pass the search with native speakers in the export markets
      [file|submit] an application for the chosen name
    asks: |
      Have we infringed anything? >> No. The name was never used in public.
      Could we buy the other mark? >> Our trade mark agent thinks it unlikely, and asking would show our hand.
      Does the technical work have to stop? >> No. It [carries on|continues] under the code name.
    outcome: |
      A new name has [passed|cleared] the searches, and our application has been filed.
      The old name has been withdrawn from all drafts, and its replacement is cleared in the markets that matter.
    lessons: |
      Search the register before anybody has had time to [fall in love with|grow attached to] a name.
      [Keep|Hold] at least one cleared name in reserve.
  design-file-audit:
    kind: audit
    title: |
      audit of the development file
      development records audit
    matter: |
      the audit of the development file
      the review of the development records
    news: |
      The quality team [began|opened] an audit of the records kept for {subject}.
      {Subject} was [picked|selected] for an internal audit of its development file.
      An internal auditor [started|set about] tracing each requirement of {subject} through to its evidence.
    chat: |
      {Subject} has been picked for an audit of its development file, [raw results and all|right down to the raw results]
      Auditor wants to see the development file for {subject}, lab notebooks included
    details: |
      Every requirement that the auditor [sampled|looked at] could be traced to a test plan.
      Some raw results [existed|were held] only on one technician's laptop.
      Two documents were both [marked as|labelled] final, and neither said that it superseded the other.
      A few decisions had been [taken|made] in chat and never copied into the file.
      The auditor [praised|commended] the team for keeping full notes of the experiments that led nowhere.
    reason: |
      Our quality system requires a sample of live developments to be audited each year, and this one was [drawn|selected].
      A sample of live developments is [audited|checked] every year, so that gaps in the evidence are found while they can still be filled.
    effect: |
      The team spent [several|a few] days gathering and indexing records that had been kept in different places.
      People had to [stop|break off] and file their work, some of it for the first time since the start.
    steps: |
      [copy|move] any raw results held on laptops into the controlled folder
      mark all but the latest version of each document as superseded
      [write up|record] the decisions that were made in chat
      show the auditor a [complete|full] index of the file
    asks: |
      Is the audit judging the product? >> No, only whether we can show how and why it came to be as it is.
      If a note is missing, can we backdate one? >> No. Write it with the [true|real] date and say what it is based on.
      Has any data been lost? >> No. It is all there, just not all in the right place.
    outcome: |
      The file is complete and indexed, and the auditor has [closed|signed off] the findings.
      All records for {subject} now [sit|are kept] in the controlled folder, with one current version of each.
    lessons: |
      A decision made in chat [should|ought to] be copied into the file on the same day.
      Use issue numbers on documents, because the word final never stays true.
  sample-library:
    kind: launch
    title: |
      prototype library
      new register of trial samples
    matter: |
      the new prototype library
      the register of trial samples
    news: |
      The team on {subject} [opened|set up] a library in which every trial version is labelled, photographed and logged.
      We [launched|introduced] a searchable register of all the prototypes made for {subject}.
      The technicians on {subject} [began|started] giving each trial sample a scannable tag linked to its record.
    chat: |
      Prototype library for {subject} is open. Each sample has a tag that brings up its whole history
      Every trial sample from {subject} is getting a tag and a place in the new prototype library
    details: |
      Earlier versions had [gone|been known] by nicknames that meant different things to different people.
      A few old samples could not be identified by anybody and were [thrown away|disposed of].
      Where a sample could not be kept, the entry [held|contained] photographs and measurements instead.
      The first sample tags [came unstuck|peeled off] in the test chamber.
      Marketing [turned out|proved] to have been showing colleagues a superseded version.
    reason: |
      People had been comparing results without being [sure|certain] that they were talking about the same version.
      So many trial versions had been made that nobody could say [with confidence|for certain] which was which.
    effect: |
      Making a sample took a few minutes longer, and looking up its history became [far|much] quicker.
      Technicians gained a logging step and were spared the [hunt|search] through notebooks for a sample's history.
    steps: |
      tag and photograph the samples already in store
      find a tag that [survives|withstands] the test chamber
      [call in|collect] the superseded versions held by other departments
      [name|appoint] a keeper for the register
    asks: |
      Can I borrow a sample? >> Yes. Scan it out, so that we know who has it.
      Do failed versions go in too? >> Especially those. They [stop|keep] us from trying the same thing twice.
      Can suppliers see the records? >> No, it is for the team only.
    outcome: |
      Every surviving sample from {subject} has a tag and a record, and the register has a keeper.
      The library is in [daily|everyday] use, and test reports now quote a sample number instead of a nickname.
    lessons: |
      Number prototypes from the very first one, while it still [seems|feels] unnecessary.
      Whoever lends out a sample should ask for it back when it is superseded.
  university-agreement:
    kind: renewal
    title: |
      university laboratory agreement renewal
      renewal of access to the university's instruments
    matter: |
      the renewal of the university agreement
      the new agreement with the university laboratory
    news: |
      The agreement that gives {subject} the use of a university laboratory [came up|fell due] for renewal.
      We [opened|began] talks on renewing the university's analytical support for {subject}.
      The university sent over a [fresh|new] contract for the measurements that it carries out for {subject}.
    chat: |
      University lab agreement for {subject} needs renewing, and their contracts office has a new template. Of course it has
      Got the draft renewal for the university lab work on {subject}. The bit about publishing is going to legal
    details: |
      The university's draft would have [let its researchers|allowed its researchers to] publish results without showing them to us first.
      A research student who [handled|worked with] our samples had never signed the confidentiality undertaking.
      The academic in charge was [happy|content] with the old terms and had not seen the new template.
      The laboratory was still [holding|storing] a box of our early samples.
      Ownership of the results [stayed|remained] with us under both the old wording and the new.
    reason: |
      The university contracts for one academic year at a time, and we still needed instruments that we do not own.
      The arrangement lapses [annually|every year] under the university's rules, and the team had further measurements to make.
    effect: |
      Legal and the development lead were [drawn|pulled] into several rounds of drafting over a fairly small contract.
      A modest agreement took up [a good deal|a lot] of legal time, most of it on the right to publish.
    steps: |
      [negotiate|secure] a right to review any paper before it is submitted
      [get|obtain] undertakings from everyone who handles our samples
      have the university return or destroy our early samples
      sign the renewal and raise a new purchase order
    asks: |
      Have they published anything about our work? >> No. We asked, and nothing has been written up.
      Why not do the measurements ourselves? >> We would use the instruments for a few days a year, and they need a specialist to run them.
      Does testing stop in the meantime? >> No. Work already booked [goes ahead|proceeds] on the old terms.
    outcome: |
      The agreement has been renewed, with our right to review publications [written in|included].
      The university has signed for [a further|another] year, and everyone who sees our samples is bound to confidence.
    lessons: |
      Universities exist to publish, so the subject should be [raised|brought up] at the first meeting.
      Ask who will really handle the samples, as it is [seldom|rarely] the person who signs.
  one-team:
    kind: reorganisation
    title: |
      move to a shared team room
      co-location of the development team
    matter: |
      the move to a shared team room
      the co-location of the development team
    news: |
      The people working on {subject} were [brought together|gathered] in one room under a single team leader.
      We [regrouped|reorganised] {subject} so that its technical, buying and marketing staff sit as one team.
      {Subject} was given its own team room, with members [drawn|moved] out of their home departments.
    chat: |
      {Subject} is getting its own room, and the whole team is moving in
      It's confirmed, everyone on {subject} will sit together with one team lead
    details: |
      Members kept their [line managers|existing managers] for pay and appraisals.
      The new room had [been|served as] a store for old exhibition stands and had too few sockets.
      The team room's glass wall [faced|looked on to] the corridor that visitors use.
      A rumour that the move meant the end of home working had to be corrected at the [first|opening] briefing.
      The buyer's desk was a shared one, since purchasing could [spare|offer] only part of the week.
    reason: |
      Management wanted buying and marketing to [hear|follow] technical discussions as they happened, and not from the minutes.
      The [aim|idea] was for the different functions to shape the product together instead of passing documents between departments.
    effect: |
      People [changed|moved] desks and took their daily priorities from somebody who was not their own manager.
      Team members saw more of each other and less of their home departments, which not all of them [welcomed|liked].
    steps: |
      [settle|clarify] with each department head who sets whose priorities
      have extra sockets and a lockable cupboard [fitted|installed]
      frost the glass wall between the team room and the visitors' corridor
      ask the team how the arrangement is working
    asks: |
      Is it permanent? >> It lasts as long as the development does. After that people go back to their departments.
      Who approves my holiday? >> Your line manager, after a [word|chat] with the team leader.
      Does the laboratory work move as well? >> No, only the desks.
    outcome: |
      The team has settled into its [room|new room], with reporting lines agreed in writing.
      Everyone on {subject} now works from the same room and knows who decides what.
    lessons: |
      When somebody has two bosses, [write down|record] which one decides what.
      Walk the visitors' route before putting confidential work on a wall.
profile: |
  {Subject} [grew out of|began with] a remark that a customer made during a routine visit.
  The idea behind {subject} was [shelved|set aside] once and revived when the market changed.
  {Subject} is [meant|intended] to use our existing lines as far as possible.
  The team on {subject} keeps a [collection|selection] of rival products for comparison.
  {Subject} goes by its code name in all [dealings|contact] with outsiders.
  A production engineer has been [attached|assigned] to {subject} since the concept stage.
  The first prototypes for {subject} were [made|put together] by hand with borrowed equipment.
  Some of what has been learnt on {subject} is expected to [benefit|help] the current range too.
  An outside studio is [helping with|contributing to] the look of the product from {subject}.
  The team on {subject} holds an open session [now and then|from time to time] for colleagues who want to see the latest samples.
context: |
  Each development [passes|goes] through a series of gates, and money is released one stage at a time.
  Most ideas are dropped early, [which is the cheapest time to drop them|when dropping them costs least].
  The brief says what the customer needs, and the specification says how we will meet that need.
  Sales forecasts for a new product are the least [reliable|certain] numbers in its business case.
  Unit costs [start|begin] as estimates and firm up as suppliers' quotes come in.
  Making one good sample [proves|says] little about making thousands, hence the factory trials.
  Tests of how a product ages can be [speeded up|accelerated] only so far.
  The plants are [consulted|involved] early, since they will live with the product long after the team has moved on.
  A change costs little on paper and [a great deal|a lot] once tooling has been ordered.
  What panellists do with a sample often [tells|teaches] us more than what they say about it.
  New {goods} usually take some sales from our existing range, and the business case must [allow for|take account of] that.
  Developments share one laboratory, so priorities are [settled|decided] across the whole portfolio.
  Packaging is developed [alongside|in step with] the product and tested with it.
  Complaints about the current range are one of our [best|richest] sources of ideas.
  Any date given to a customer before the final gate is provisional.
  The team [stays|remains] with a product through its first production runs before handing it over.
rules: |
  No development may spend beyond its current stage without the [approval|consent] of the gate committee.
  Unreleased products are discussed with outsiders only under a confidentiality agreement.
  Every prototype must [be labelled with its version and|show its version and be] marked as not for sale.
  Pass criteria are [written down|recorded] before a test is run.
  Failed tests are recorded as [fully|carefully] as successful ones.
  No sample goes to a panel or a customer until it has [had|passed] a safety assessment.
  Sales [may|must] not quote a price or accept an order for a product that is still in development.
  After the specification is frozen, any change [needs|requires] a written request and a cost estimate.
  A claim may appear on the pack only if the evidence for it is [on file|documented].
  Tooling must [not|never] be ordered from a draft drawing.
  Legal must be [consulted|asked] before a possible invention is shown or described in public.
  Rival products for comparison are bought openly, like any other purchase.
  Superseded specifications are [archived and|kept in the archive and are] never deleted.
  Photographs of prototypes must not be taken on personal phones.
procedures:
  prepare for a gate review: |
    List what the last gate asked for and gather the evidence on each point.
    [Refresh|Update] the costing and the sales forecast, showing what has changed.
    Get written comments from production, quality and purchasing.
    Set out the remaining risks, marking any result that is still provisional.
    [Circulate|Send] the draft paper to the sponsor before it goes to the committee.
    Bring the latest samples to the meeting, along with a clear recommendation.
  run a factory trial: |
    Write down what the trial is meant to prove and how that will be measured.
    Book the line with the planner and get quality's approval for any new material.
    [Brief|Talk to] the crew who will be on shift.
    Record the settings and take samples at the start, the middle and the end.
    Label all output as trial material and see that the line is cleared afterwards.
    Write up the [result|outcome] while it is fresh, including what the operators thought.
  request a change to a specification: |
    Check that you are looking at the current issue.
    [Describe|Explain] the change and the problem that it solves.
    Ask purchasing and production for an estimate of the cost and time involved.
    List the tests that would have to be repeated.
    [Submit|Send] the request to the development lead for a decision.
    If it is approved, issue the new version and tell everyone who holds the superseded one.
faq: |
  I have an idea for a product. Where do I send it? >> To the development mailbox. A few lines on who would buy it and why [are enough|will do].
  Can I tell my customer what is coming? >> Only with the sponsor's consent and a confidentiality agreement in place.
  May I [borrow|take] a prototype for a sales meeting? >> Ask the development lead. It must be cleared for showing and signed back in.
  Why do developments have code names? >> So that they can be mentioned without giving much away, and because the selling name comes later.
  Can staff join a user panel? >> For early screening, yes. The scored sessions use outsiders, who are less polite.
  Can I put a new product in my sales forecast? >> Not until it has passed the final gate. Before that it is shown separately as unconfirmed.
  Why can't we add one small feature? >> Because small changes can mean repeating long tests. Raise a request and it will be [weighed|considered] properly.
  A customer has heard a rumour about a new product. What do I say? >> That we are always working on things and will tell them when there is news. Then let the sponsor know.
risks: |
  A competitor [launches|brings out] something similar first >> Watch trade shows and patent filings, and review the case at each gate
  The sales forecast proves too [hopeful|optimistic] >> Test the business case against a low estimate
  A product that works in the laboratory cannot be made at speed >> Hold factory trials before committing to launch stock
  Too many developments compete for the same people >> Limit the number that may be active at once
  News of a successor [stalls|slows] sales of the current product >> Restrict who is told and plan the run-out of old stock
  Regulations change before launch >> Follow draft legislation and design to the stricter reading
  The team [grows|becomes] too attached to stop a weak idea >> Agree the grounds for stopping at the outset and include an outsider at each gate
  An outside designer claims rights in the result >> Have ownership assigned in writing before work starts
terms: |
  Gate >> A review at which a development is continued, sent back or stopped.
  Brief >> A short statement of whom a product is for and what it must do for them.
  Specification freeze >> The point after which the specification ceases to be a draft and changes need formal approval.
  Scale-up >> Moving from small hand-made quantities to full production equipment.
  Target cost >> The most that a unit may cost to make if the product is to earn its planned margin.
  Accelerated ageing >> Testing under harsh conditions to estimate how a product will fare over time.
  Freedom to operate >> Legal advice that a product can be sold without infringing other people's patents.
  Cannibalisation >> Sales that a new product takes from our own existing ones.
requests: |
  Confidentiality agreement needed for a supplier meeting >> Standard form [signed|completed and signed] by both sides
  Item code wanted for a trial material >> Provisional code created and blocked from sale
  Access to the development folder >> Granted with the development lead's approval
  Space needed in the test chamber >> Shelf booked after a finished test was cleared out
  Hours booked to the wrong development >> Timesheet [corrected|amended]
  Rival product wanted for comparison >> [Bought|Purchased] through a reseller and logged
  Samples to go to an outside laboratory >> Sent by courier in plain packaging
  Cost estimate needed for an alternative pack >> Purchasing obtained a budget quote
  Supplier quoted from a superseded drawing >> Current issue sent and a new quote received
  Room wanted for a panel session >> Booked, with the blinds down and visitors escorted
  Change request no longer needed >> Marked as withdrawn
  Draft label wording needs a legal check >> Reviewed, with one claim [toned down|softened]
  Mock-up needed for a photograph >> Dummy pack made by the design studio
  Old prototypes [filling|cluttering] the store >> Photographed, then destroyed securely
press: |
  Most of what is launched as new in {trade} is a variation on something already on sale.
  Estimates of how many new products fail vary [widely|a great deal], but none of them is encouraging.
  Companies are [cutting|reducing] the number of developments they run in the hope of finishing more of them.
  Large customers increasingly [expect|demand] a say in new products long before there is anything to buy.
  Independent test laboratories report [long|lengthy] queues as new rules come into force.
  Several environmental claims have been [quietly|discreetly] withdrawn since regulators began asking for the evidence.
  Trade mark filings have become a [favourite|rich] source of rumours about what manufacturers are planning.
  Small firms often [reach|get to] the market first, while larger rivals are still holding reviews.
  Volatile material prices are [forcing|obliging] developers to recost products more than once before launch.
  Buyers have grown [wary|suspicious] of trade show prototypes with unconfirmed delivery dates.
