id: suppliers
domain: supply-chain
about: supplier
names: |
  materials purchasing
  supplier management
  inbound supply
measures:
  purchase-spend:
    label: Purchases
    names: |
      purchasing spend
      materials spend
    of: with
    unit: money
    time: flow
    range: [35000, 420000]
    billed: true
    says: |
      we bought {value} of [materials|supplies] from {subject} {when}
      {subject} [invoiced|billed] us {value} for goods supplied {when}
      our purchases from {subject} [came to|totalled|amounted to] {value} {when}
      {when}, we spent {value} with {subject}
    asks: |
      How much did we buy from {subject} {when}?
      What did {subject} [invoice|bill] us {when}?
    scopes: |
      on call-off orders alone
      counting only items made to our specification
  rejected-lots:
    label: Lots rejected
    names: |
      incoming rejection rate
      goods-in failure rate
    unit: percent
    time: rate
    range: [0.5, 9.5]
    decimals: 1
    better: lower
    says: |
      we rejected {value} of the lots delivered by {subject} {when}
      {when}, {value} of the lots from {subject} failed [incoming|goods-in] inspection
      goods-in [turned down|refused] {value} of the batches that {subject} sent {when}
      rejections of material from {subject} [ran at|stood at] {value} of lots {when}
    asks: |
      What share of lots from {subject} did we reject {when}?
      How often did material from {subject} fail incoming inspection {when}?
    scopes: |
      on newly introduced items alone
      counting only lots that were fully sampled
  short-lines:
    label: Lines delivered short
    names: |
      short delivery rate
      share of incomplete order lines
    unit: percent
    time: rate
    range: [1.5, 22]
    decimals: 1
    better: lower
    says: |
      {subject} delivered {value} of our order lines short {when}
      {when}, {value} of the lines we ordered from {subject} [arrived|came in] incomplete
      {subject} sent less than the ordered quantity on {value} of lines {when}
      short deliveries [affected|accounted for] {value} of our order lines with {subject} {when}
    asks: |
      How often did {subject} deliver short {when}?
      What share of order lines from {subject} arrived incomplete {when}?
    scopes: |
      on top-up orders alone
      counting only the high-volume items
  lead-time:
    label: Lead time
    names: |
      average order lead time
      average order-to-receipt time
    unit: days
    time: rate
    range: [7, 72]
    better: lower
    says: |
      {subject} took an average of {value} to [fill|deliver] an order {when}
      lead times from {subject} [averaged|worked out at] {value} {when}
      {when}, we waited {value} on average between ordering from {subject} and receiving the goods
      the average order placed with {subject} needed {value} to reach us {when}
    asks: |
      How long did {subject} take to deliver an order {when}?
      What was the average lead time from {subject} {when}?
    scopes: |
      for made-to-order items alone
      leaving out expedited orders
  stock-cover:
    label: Stock cover
    names: |
      stock cover on materials
      length of cover on items bought
    of: from
    unit: days
    time: level
    range: [5, 68]
    says: |
      we held enough material from {subject} to last {value} {when}
      our stock of items from {subject} [gave|provided] {value} of cover {when}
      {when}, we could have kept producing for {value} without another delivery from {subject}
      cover on the lines we buy from {subject} [stood at|was] {value} {when}
    asks: |
      How many days of material from {subject} did we hold {when}?
      How long would our stock from {subject} have lasted {when}?
    scopes: |
      counting only what was stored at the plants
      for the fastest-moving items alone
  expediting-cost:
    label: Expediting cost
    names: |
      cost of expediting orders
      premium freight bill on goods
    of: from
    unit: money
    time: flow
    range: [500, 14000]
    better: lower
    says: |
      we paid couriers {value} to rush in material from {subject} {when}
      [expediting|speeding up] orders from {subject} cost us {value} {when}
      {when}, premium freight on goods from {subject} [came to|totalled] {value}
      emergency collections from {subject} [ran up|produced] a bill of {value} {when}
    asks: |
      What did it cost us to expedite orders from {subject} {when}?
      How much premium freight did we pay on goods from {subject} {when}?
    scopes: |
      on same-day vans alone
      counting only jobs booked by the planners
  order-amendments:
    label: Order amendments
    names: |
      number of order amendments sent
      count of order changes issued
    of: to
    unit: count
    time: flow
    range: [4, 85]
    better: lower
    says: |
      we made {value} changes to confirmed orders with {subject} {when}
      our planners sent {value} order amendments to {subject} {when}
      {when}, {subject} received {value} amendments from us to orders it had already [accepted|confirmed]
      purchase orders with {subject} were [amended|altered] {value} times at our request {when}
    asks: |
      How many times did we amend orders with {subject} {when}?
      How many order changes did we send {subject} {when}?
    scopes: |
      counting only changes of date
      on scheduled call-offs alone
  scorecard:
    label: Responsiveness score
    names: |
      responsiveness score
      buyers' responsiveness rating
    unit: score
    time: rate
    range: [3.1, 9.6]
    decimals: 1
    better: higher
    says: |
      our buyers [scored|rated] {subject} at {value} out of ten for responsiveness {when}
      {subject} [earned|received] a responsiveness score of {value} {when}
      {when}, the scorecard gave {subject} a mark of {value} for how well it answers us
      on responsiveness, {subject} was marked at {value} {when}
    asks: |
      How did our buyers rate {subject} for responsiveness {when}?
      What responsiveness score did {subject} get {when}?
    scopes: |
      on technical questions alone
      counting only the senior buyers' marks
  credit-score:
    label: Credit score
    names: |
      published credit score
      credit agency score
    unit: score
    time: level
    range: [24, 96]
    better: higher
    public: true
    says: |
      {subject} had a published credit score of {value} {when}
      the credit agency [scored|rated] {subject} at {value} out of a hundred {when}
      {when}, the commercial credit file on {subject} showed a score of {value}
      the creditworthiness of {subject} was [put|assessed] at {value} on the agency's scale {when}
    asks: |
      What was the credit score of {subject} {when}?
      How did the credit agency rate {subject} {when}?
    scopes: |
      for its export arm alone
      on the strength of filed accounts alone
  list-price-rise:
    label: Announced price rise
    names: |
      announced list price increase
      published price rise
    of: from
    unit: percent
    range: [1.5, 14]
    decimals: 1
    better: lower
    public: true
    says: |
      {subject} has announced an increase of {value} in its list prices
      the price rise [published|announced] by {subject} is {value}
      customers of {subject} face a general increase of {value}
      the next price list from {subject} carries an uplift of {value} across its range
    asks: |
      What price rise has {subject} announced?
      By how much is {subject} [raising|putting up] its list prices?
  minimum-commitment:
    label: Annual commitment
    names: |
      minimum annual spend agreed
      contracted yearly minimum
    of: with
    unit: money
    range: [90000, 400000]
    says: |
      we are committed to buying at least {value} a year from {subject}
      the contract with {subject} sets a minimum annual spend of {value}
      {subject} is guaranteed orders worth {value} from us in each contract year
      our yearly purchases from {subject} must reach {value} under the supply agreement
    asks: |
      How much are we committed to buying from {subject} each year?
      What minimum annual spend does our contract with {subject} set?
  agreement-expiry:
    label: Agreement expiry
    names: |
      expiry date of the supply agreement
      end date of the contract
    of: with
    unit: date
    range: [60, 640]
    says: |
      our supply agreement with {subject} [expires|runs out] on {value}
      our contract with {subject} runs until {value}
      {subject} is under contract to supply us until {value}
      the current term with {subject} [ends|finishes] on {value}
    asks: |
      When does our supply agreement with {subject} expire?
      Until when is {subject} under contract to us?
  lead-buyer:
    label: Lead buyer
    names: |
      lead buyer
      responsible buyer
    unit: person
    says: |
      {value} is our lead buyer for {subject}
      buying from {subject} is [led|headed] by {value}
      {value} [holds|owns] the commercial relationship with {subject}
      negotiations with {subject} are in the hands of {value}
    asks: |
      Who is our lead buyer for {subject}?
      Who [handles|leads] our negotiations with {subject}?
  reject-reason:
    label: Top rejection reason
    names: |
      most common reason for rejecting lots
      leading fault in deliveries
    of: from
    unit: choice
    says: |
      lots from {subject} are [most often|usually] rejected for {value}
      when goods-in fails a delivery from {subject}, the [usual|commonest] reason is {value}
      the rejection notes we send {subject} mostly [cite|concern] {value}
      incoming inspection puts {value} at the top of its fault list for {subject}
    asks: |
      Why do we reject material from {subject}?
      What fault does goods-in find most often in lots from {subject}?
    options: |
      [measurements outside tolerance|out-of-tolerance measurements]
      [water damage|signs of water damage]
      [a poor match to the approved sample|differences from the approved sample]
      [missing test certificates|a lack of test certificates]
      [dust and debris in the containers|containers with debris inside]
      [crushed outer packs|outer packs that arrive squashed]
      [illegible lot codes|lot codes that cannot be read]
      [mixed grades in one delivery|different grades being mixed together]
      [the use of an out-of-date specification|working to an old issue of the specification]
      [broken tamper seals|tamper seals that arrive broken]
  supply-risk:
    label: Main supply risk
    names: |
      main threat to continuity of supply
      biggest risk to deliveries
    of: from
    unit: choice
    says: |
      the [main|chief] threat to our supply from {subject} is {value}
      our risk assessment of {subject} ranks {value} above everything else
      what [worries|concerns] purchasing most about {subject} is {value}
      if supply from {subject} ever fails, the likeliest cause is {value}
    asks: |
      What is the biggest risk to our supply from {subject}?
      What is most likely to interrupt deliveries from {subject}?
    options: |
      [its location on a flood plain|the exposure of its works to flooding]
      [its reliance on one ageing machine|a single old machine with no back-up]
      [an unresolved pay dispute with its union|a union pay dispute that remains unsettled]
      [its dependence on raw material from one country|raw material that all comes from a single country]
      [the lack of a successor to its owner|an owner with nobody lined up to take over]
      [a larger customer taking its capacity|the loss of its capacity to a bigger customer]
      [an unreliable electricity supply|the unreliability of its mains power]
      [the short lease on its premises|a premises lease with little time left]
      [its weak cyber security|its poor defences against cyber attack]
      [a patent suit against its process|litigation over a process patent]
  sourcing-plan:
    label: Sourcing strategy
    names: |
      agreed sourcing strategy
      chosen sourcing approach
    unit: choice
    says: |
      our sourcing strategy for {subject} [centres on|rests on] {value}
      for the business we place with {subject}, purchasing has settled on {value}
      the category plan for {subject} [calls for|commits us to] {value}
      the agreed way forward with {subject} is {value}
    asks: |
      What is our sourcing strategy for {subject}?
      What has purchasing decided to do about the business we place with {subject}?
    options: |
      [qualifying a second source|approving a second source of supply]
      [putting the whole category out to tender|running a full tender for the category]
      [moving to consignment stock|switching to stock held on consignment]
      [linking prices to a commodity index|tying prices to a commodity index]
      [bringing part of the work in-house|doing some of the work in-house]
      [adopting open-book costing|moving to open-book costs]
      [replacing bespoke items with standard ones|swapping bespoke items for standard equivalents]
      [pooling our orders with a buying group|ordering through a buying group]
      [seconding one of our engineers to its works|placing an engineer of ours at its works]
      [paying early in return for a discount|trading early payment for a discount]
events:
  false-bank-letter:
    kind: incident
    title: |
      fraudulent change of bank details
      forged bank details letter
    matter: |
      the forged request to change bank details
      the attempted payment fraud
    news: |
      We received a forged letter, [apparently|supposedly] from {subject}, asking us to pay into a new bank account.
      A fraudster [posing as|impersonating] the accounts office at {subject} tried to have our payments redirected.
      Accounts payable [stopped|caught] a false request to change the bank details that we hold for {subject}.
    chat: |
      We've had a letter about new bank details for {subject}, and it's [a fake|not from them]
      Just rang {subject} about the letter giving their "new bank account" and they've [never heard of it|no idea what I'm talking about]
    details: |
      The fraudster's email address differed from the real one by [a single letter|one character].
      The false request [carried|bore] the signature of the supplier's finance director, lifted from a published annual report.
      A follow-up caller [pressed|urged] our clerk to make the change before the next payment run.
      The request had been forwarded by one of our own buyers, which made it look [more trustworthy|safer] than it was.
      {Subject} had unconfirmed reports that other customers were sent the same request.
    reason: |
      [Criminals|Fraudsters] had registered a look-alike web address and were writing to the customers named on the supplier's website.
      The supplier's website listed us as a customer, which told the fraudsters whom to [approach|target] from their copycat address.
    effect: |
      [No money was lost|We lost no money], but a genuine payment to {subject} was held while the account was verified.
      [We paid nothing|Nothing was paid] to the fraudsters, although the checks [held up|delayed] a payment that was properly due.
    steps: |
      [confirm|verify] the true account with {subject} on a number we already hold
      [block|bar] the fraudster's email address and report it to our bank
      [review|go back over] all recent changes to supplier bank details
      [remind|warn] buyers not to pass on bank changes as if they were verified
    asks: |
      Did any money leave us? >> No. The supplier record was never [changed|altered].
      Were our systems broken into? >> [There is no sign of that|Nothing suggests so]. Everything in the letter could be found in public.
      What gave it away? >> The call-back. The clerk [rang|phoned] the number on our file instead of the one in the letter.
    outcome: |
      {Subject} has been paid into its true account, and [no other supplier record was found to have been|we found no other supplier record that had been] tampered with.
      {Subject} has been paid as normal, the fraudster's address is blocked and a review of other bank changes found nothing [amiss|wrong].
    lessons: |
      A request is no more [genuine|trustworthy] for having been forwarded by a colleague.
      Pressure to change bank details quickly is [itself|in itself] a reason to slow down.
  undeclared-change:
    kind: issue
    title: |
      undeclared change of cleaning agent
      unapproved cleaning agent
    matter: |
      the undeclared change of cleaning agent
      the switch to an unapproved cleaning agent
    news: |
      We [learnt|found out] that {subject} had changed a cleaning agent used in its process without telling us.
      {Subject} [admitted|acknowledged] that the equipment on which it makes our orders was being cleaned with a product we had not approved.
      A revised data sheet [revealed|brought to light] an undeclared change of cleaning agent at {subject}.
    chat: |
      The data sheet from {subject} has [changed|been revised] and shows a new cleaning agent that we never approved
      [Turns out|Seems] {subject} swapped the cleaning agent on their line a while back and didn't think to mention it
    details: |
      The change [came to light|was spotted] when a technologist compared the supplier's latest data sheet with the superseded one.
      The item code had stayed the same, so lots from before and after the change [sat|were stored] together in our stores.
      Nothing in our goods-in checks would have [shown|revealed] the difference.
      The supplier's batch records [pinpointed|identified] the first lot made after the change.
      [Our own account contact|The person who runs our account] at {subject} had not been told either.
    reason: |
      The original cleaning agent had been withdrawn by its maker, and the supplier's buyer treated the replacement as like for like.
      When its old cleaning agent was discontinued, {subject} [assumed|took it] that the successor product needed no approval.
    effect: |
      The substance declarations that we had given our own customers were no longer [accurate|correct].
      We had been making declarations to customers [on the strength of|on the basis of] an out-of-date specification.
    steps: |
      [obtain|get] the full composition of the new cleaning agent from {subject}
      [run|carry out] residue tests on lots from before and after the change
      [issue|send] corrected substance declarations to the customers who hold one
      have {subject} sign a list of the changes that need our approval
    asks: |
      Does any of it stay on what we buy? >> It shouldn't, as it is rinsed off, but the specification names it because traces are possible.
      Can they go back to the old one? >> No. It is [no longer made|out of production], so the choice is between this and another substitute.
      Was it done to save money? >> [It doesn't look that way|Apparently not]. They showed us a letter from the maker discontinuing the old one.
    outcome: |
      The new cleaning agent has [passed|come through] our tests and is written into the specification, and customers hold corrected declarations.
      We have approved the replacement cleaning agent after testing, and the paperwork matches what is [actually|really] supplied.
    lessons: |
      What counts as like for like is for us to [decide|judge], and suppliers need to hear that plainly.
      Every reissued data sheet should be [read against|compared with] the one it replaces.
  yard-spill:
    kind: incident
    title: |
      diesel spill during a delivery
      fuel leak at goods-in
    matter: |
      the diesel spill at goods-in
      the fuel leak from the delivery lorry
    news: |
      A lorry delivering for {subject} [split|ruptured] its fuel tank in our yard and leaked diesel across the goods-in apron.
      Goods-in was [shut|closed] for part of a day after a vehicle from {subject} spilt diesel outside the doors.
      Our spill team was called out when a delivery vehicle from {subject} [holed|punctured] its tank while turning.
    chat: |
      Goods-in yard is [shut|closed], the wagon from {subject} is leaking diesel everywhere
      Spill kit's out. Driver from {subject} has [caught|clipped] the fuel tank on something in the yard
    details: |
      A forklift driver [got|threw] a mat over the nearest drain before the fuel reached it.
      The closest spill kit was half empty, and more granules had to be [fetched|brought] from maintenance.
      The load stayed shut inside the vehicle and [picked up|took on] no smell.
      Other deliveries queued on the estate road until a side gate was [unlocked|opened].
      The driver's first estimate of the fuel lost was [well above|much higher than] what the clean-up contractor found.
    reason: |
      A loose drain grating tipped up under the front wheel and [struck|hit] the underside of the tank.
      The tank was pierced by a grating that had worked loose in our yard and [flipped|kicked] up as the lorry crossed it.
    effect: |
      Unloading [stopped|was suspended] until the surface had been degreased, as forklifts could not [brake|stop] safely on it.
      The apron was too slippery for forklifts, so incoming materials had to wait [for the clean-up|until it had been cleaned].
    steps: |
      have the diesel-soaked spill granules [removed|taken away] by a licensed contractor
      [bolt down|secure] every drain grating on the vehicle route
      [restock|refill] the spill kits and fit them with seals
      settle the fuel tank repair with {subject} through our insurers
    asks: |
      Did any fuel get into the drains? >> No. The interceptor was [checked|inspected] afterwards and was clean.
      Was the driver at fault? >> No. The lorry was on the marked route at walking pace.
      Was anyone hurt? >> Nobody, though a few pairs of boots had to be [thrown away|binned].
    outcome: |
      The yard's drain gratings are bolted down, the spill kits are full and sealed, and {subject} has been paid for the repair to its lorry.
      The yard has been made good and our insurers have settled with {subject} over the damaged fuel tank.
    lessons: |
      Yard inspections should [include|cover] the things that lorries drive over.
      A spill kit that people can [borrow from|dip into] will be half empty when it is needed.
  labour-audit:
    kind: audit
    title: |
      labour standards audit
      ethical trading audit
    matter: |
      the labour standards audit
      the audit of working conditions
    news: |
      An independent auditor [began|started] a review of working conditions at {subject} on our behalf.
      We [commissioned|arranged] an ethical trading audit of the works where {subject} makes our orders.
      {Subject} [received|hosted] our auditor for an inspection of its employment records and welfare facilities.
    chat: |
      Ethical audit at {subject} [starts|kicks off] today, so they may be slow on the phone
      Our labour standards auditor is on site at {subject}. Worker interviews first, then [the personnel files|the paperwork]
    details: |
      Workers were interviewed in private, with an interpreter [whom the auditor had brought|supplied by the auditor].
      Right-to-work and age checks were complete in every file [sampled|examined].
      Safety notices were [posted|displayed] in one language, which part of the night shift could not read.
      The grievance box hung [directly|right] outside the supervisors' office and had never been used.
      A draft finding about a blocked fire exit was withdrawn once the door was shown to lead to a cupboard.
    reason: |
      Our customers [require|expect] evidence of decent working conditions from the firms that supply us, and {subject} was due a visit.
      {Subject} had reached its turn in the audit cycle that we run to meet our customers' sourcing codes.
    effect: |
      We could not [complete|finish] a customer's sourcing questionnaire until the auditor had reported.
      A customer's responsible sourcing return had to wait for the [findings|audit report].
    steps: |
      [draw up|settle] a corrective action plan with {subject}
      get the safety notices translated for the night shift
      ask for the grievance box to be moved out of sight of the supervisors
      [send|forward] the closing report to the customers who ask about working conditions
    asks: |
      Is there any sign of forced or under-age labour? >> None. The only points raised are about how well workers are informed and heard.
      Did they know the auditor was coming? >> They were given a window, but not the [exact day|date].
      Should we hold orders? >> No. Nothing has been found that would [justify|warrant] it.
    outcome: |
      Safety notices are now translated for the night shift, grievances can be raised in private and the auditor has closed the findings.
      {Subject} has [completed|worked through] a corrective action plan, and the auditor has issued a closing report.
    lessons: |
      An empty grievance box is [not evidence|no proof] that nobody has a grievance.
      Audits should [take in|include] the night shift, where conditions can be quite different.
  tooling-loan:
    kind: renewal
    title: |
      equipment loan renewal
      renewal of the equipment loan agreement
    matter: |
      the renewal of the equipment loan
      the new loan agreement for our equipment
    news: |
      The side agreement under which {subject} holds some of our equipment [came up|fell due] for renewal.
      We [began|started] renewing the loan of the equipment that {subject} uses for our orders.
      Purchasing sent {subject} a new loan agreement for the equipment that we own and it keeps.
    chat: |
      Our equipment loan to {subject} needs renewing, and the list of what they've got of ours is years old
      Draft renewal for the equipment we lend {subject} has gone out, [now for|next job is] the asset list
    details: |
      Our asset register and the supplier's equipment list [used|had] different numbers for the same items.
      One test instrument had lost its ownership plate [during|in the course of] a repair.
      Equipment for lines that we no longer buy was still being stored and insured.
      The old agreement [said nothing about|was silent on] who pays for [servicing|upkeep].
      {Subject} [photographed|sent pictures of] each item beside its record card, which saved a day's travel.
    reason: |
      The loan runs for a fixed term, separately from the supply contract, and our insurers cover the equipment only while it is in force.
      Our insurance on equipment kept off site depends on a current loan agreement, and the existing one was [running out|near its end].
    effect: |
      Finance and purchasing had to [agree|establish], for the first time in years, exactly what equipment we owned.
      The renewal [forced|obliged] us to reconcile the asset register with what was really on the supplier's premises.
    steps: |
      match the supplier's equipment list to our asset register
      [send|supply] ownership plates for any items that lack one
      [authorise|allow] {subject} to scrap whatever is obsolete
      get the new agreement signed and copied to our insurers
    asks: |
      Is this the main supply contract? >> No, it covers the loaned equipment and nothing else.
      Can they use our equipment for other customers? >> No. Both the old wording and the new [forbid that|rule that out].
      Is anything missing? >> No. Every item is there, although some took a while to [identify|put a name to].
    outcome: |
      The new loan agreement is signed, with one numbered schedule of equipment that both sides accept.
      Every item of ours at {subject} is plated, listed and insured under the renewed agreement.
    lessons: |
      Equipment should [get|be given] its asset number before it is first sent to a supplier.
      When an item is discontinued, somebody should decide [there and then|at once] what happens to the equipment lent for it.
  returnable-crates:
    kind: launch
    title: |
      returnable crate scheme
      switch to returnable crates
    matter: |
      the returnable crate scheme
      the move to returnable crates
    news: |
      {Subject} [began|started] delivering some of our regular items in returnable plastic crates.
      We launched a returnable crate loop with {subject} to replace single-use packaging.
      The first deliveries in reusable crates [arrived|came in] from {subject}.
    chat: |
      First returnable crates from {subject} are in. [No more skip runs, the empties go back|They go back on the lorry once they're empty]
      Crate loop with {subject} is [live|up and running]. Empties fold flat and go by the goods-in door
    details: |
      The crates were [sized|made] to fit the lineside racks, so that nothing had to be decanted.
      Empties travelled back on the delivery lorry and were washed by {subject} before reuse.
      Several crates [turned up|were found] in the maintenance workshop holding spare parts.
      Old labels [proved|were] hard to peel off, and some crates came round with more than one.
      The size of the pool was based on a provisional estimate of how long each crate would stay with us.
    reason: |
      We wanted to [cut|reduce] the amount of cardboard that was being opened, baled and carted away at the plants.
      The [aim|idea] was to stop paying to dispose of outer cartons that had made [only one|a single] journey.
    effect: |
      Line feeders no longer had to cut boxes open, but goods-in [gained|took on] the job of counting empties.
      The change spared operators the box cutting and gave the stores team a stack of empties to account for.
    steps: |
      mark out a [bay|space] for folded crates at goods-in
      [round up|recover] the crates that have strayed to other departments
      ask {subject} to fit card holders in place of sticky labels
      [set up|arrange] a monthly crate count with the supplier
    asks: |
      Who owns the crates? >> {Subject} does. We sign for them in and out.
      Does it apply to everything we order? >> No, only the regular lines. Occasional items still come in cardboard.
      What do I do with a cracked one? >> Tag it and send it back with the rest, so that it [comes off|is taken off] the count.
    outcome: |
      The crates are circulating with card holders fitted, and our count agrees with the supplier's.
      The loop has [settled down|bedded in], with empties going back on every delivery and the strays [recovered|returned].
    lessons: |
      A good crate will be borrowed unless it is [plainly|clearly] marked as somebody else's.
      Space for the empties should be found before a returnable scheme [starts|begins].
  order-desk-move:
    kind: reorganisation
    title: |
      supplier's order desk move
      centralised order desk
    matter: |
      the move of the supplier's order desk
      the change to a central order desk
    news: |
      {Subject} announced that its local sales offices would be merged into one central order desk.
      We were told that our orders to {subject} would go to a central team [instead of|in place of] the branch.
      {Subject} [reorganised|restructured] its order handling and moved our account to head office.
    chat: |
      So the rumour was right, {subject} is [moving|shifting] all order handling to head office
      New order address for {subject} is coming. The branch desk is being folded into a central team
    details: |
      The branch clerk who had [looked after us|handled our orders] chose to stay local and took a job in despatch.
      Our delivery instructions turned out to be [kept|written] in a notebook at the branch and not in the supplier's system.
      The central team [worked|went] by the supplier's item codes and did not recognise our nicknames for things.
      Our purchase order template had the branch mailbox built into it.
      Manufacturing and technical staff at {subject} were not part of the [change|reorganisation].
    reason: |
      {Subject} wanted one team able to cover holidays and sickness, which its small branch offices could not do.
      The branch desks were too small to cover absences, so the supplier [pooled|gathered] its order staff in one place.
    effect: |
      Our planners lost a contact who knew the account [by heart|inside out] and had to spell out things that had gone unsaid for years.
      Arrangements that had rested on one clerk's memory had to be explained [afresh|again] to strangers.
    steps: |
      [update|change] the order address in our purchasing system
      write down our delivery instructions for the central team
      send {subject} a table matching our item codes to its own
      invite the new desk leader to see our goods-in
    asks: |
      Do open orders need to be sent again? >> No. They keep their numbers and move across with the account.
      Does the contract change? >> No, it is the same company on the same terms.
      Will the goods come from somewhere else? >> No. [Only|Just] the office work is moving.
    outcome: |
      Orders are going to the central desk, which has our instructions and item codes on its system.
      The new team at {subject} has visited us and works from written instructions [rather than|instead of] memory.
    lessons: |
      Whatever a helpful contact does for us from memory should also be [written down|put on paper].
      Orders should go to a team mailbox that will outlast any one [person|office].
profile: |
  {Subject} [supplies us with|sells us] a mixture of standard items and lines made to our own specification.
  {Subject} makes some of what it sells us and buys in the rest.
  We [came to|first approached] {subject} on the recommendation of one of our equipment makers.
  {Subject} plans its production from our rolling forecast and [ships|delivers] against call-offs.
  The laboratory at {subject} will run small trials for us [without much formality|at short notice].
  {Subject} delivers [mostly|mainly] on its own vehicles and prefers a morning slot.
  Several firms in {trade} buy from {subject}, so we are careful about what we share with it.
  {Subject} [keeps|holds] a retained sample from every lot that it sends us.
  Technical questions for {subject} are best put to the works, as the sales office [only|merely] passes them on.
  {Subject} [packs|ships] in fixed multiples and rounds any odd quantity up.
context: |
  Bought-in materials and packaging are the [largest|biggest] part of what it costs us to make {goods}.
  Buyers [agree|negotiate] the terms, while planners place the day-to-day orders against them.
  Suppliers see a rolling forecast, of which only the nearest weeks are firm.
  A missing label can stop a line as surely as a missing raw material, so cheap items get [their share of|real] attention.
  We compare offers on landed cost, which [takes in|includes] freight, duty and the stock we would have to hold.
  Changing supplier [is slow|takes time], because each new material has to be trialled on the line before it is approved.
  Every purchased item has a written specification, and both sides sign each revision.
  Quality can [veto|block] a supplier, but only purchasing can appoint one.
  How much of a delivery is inspected depends on the item and on the supplier's record.
  Printed packaging carries the most risk of write-off, since any change of artwork makes the old stock useless.
  Savings are [treated as|counted as] provisional until finance can see them in the invoices.
  We try to [learn|find out] who supplies our suppliers, as two sources sometimes turn out to [share|depend on] one producer.
  Scorecards go to the supplier in draft, so that errors of fact can be corrected before the review.
  An invoice is paid without anyone touching it when it agrees with the order and the receipt.
  Buyers are [expected|meant] to visit the works they buy from, and to look at more than the meeting room.
  In a shortage, suppliers tend to look after the customers who pay on time and [order steadily|keep their orders steady].
rules: |
  Production materials may be [bought|ordered] only from firms on the approved supplier list.
  No supplier is to [start|begin] work without a purchase order number.
  The person who raises an order must not also book in the goods.
  A change of bank details is [verified|checked] by phoning a number that we already hold.
  Every order must [quote|state] the current revision of the specification.
  Rejected material is labelled and moved to the quarantine area [at once|straight away].
  Material that is out of specification may be used only under a written concession from quality.
  Buyers must [declare|disclose] any family or financial connection with a supplier.
  No hospitality may be accepted from a bidder while a tender is open.
  Drawings, formulations and artwork go out only after a confidentiality agreement has been signed.
  Draft artwork must never be released to a printer, even for a quotation, without being marked as such.
  Forecasts sent to suppliers must [say|show] clearly which quantities are firm.
  Free samples [are not to|must not] be used in goods for sale.
  An order placed by phone in an emergency must be confirmed in writing on the next working day.
procedures:
  approve a new supplier: |
    Check that no approved supplier can already [meet the need|provide the item].
    Send the supplier questionnaire together with our code of conduct.
    Ask finance for a credit report and quality for a review of the certificates.
    Visit the works if the item goes into the product or touches it.
    Order a trial lot and run it under normal production conditions.
    Add the firm to the list as provisional until its first regular deliveries have passed inspection.
  return a rejected delivery: |
    Block the lot in the system and put a hold label on every pallet.
    Photograph the fault and keep a sample with the lot code [showing|visible].
    Tell the planner, who will [work out|decide] how soon a replacement is needed.
    Send the supplier a rejection note and ask for a returns reference.
    Have the collecting driver sign for the quantity taken.
    Raise a debit note and keep the case open until the supplier has explained the cause.
  respond to a supplier's request for higher prices: |
    Acknowledge the letter without [accepting|agreeing to] anything in it.
    Read what the contract says about when prices may change.
    Ask for a breakdown by material, labour, energy and transport.
    Compare each element with the published indices, including those that have fallen.
    Give finance an estimate of the effect over a full year.
    Record whatever is agreed in writing and mark the old price list as superseded.
faq: |
  I have found the same thing cheaper online. Can I order it? >> Not for production use. Send the link to purchasing, who will check whether it really is the same.
  A supplier is chasing me for payment. What should I say? >> Refer them to accounts payable, and check that the delivery has been booked in, as that is the usual [hold-up|snag].
  Can I ask a supplier for samples? >> Yes, but [copy in|tell] the buyer and make no promise of business.
  Does our forecast commit us to buy? >> Only the part marked firm. The rest is an estimate to help the supplier plan.
  Who can accept a substitute material? >> Quality, in writing. Neither the buyer nor the shift manager can [do so|agree to it] alone.
  What if more arrives than we ordered? >> Book in what is really there and tell the planner, who decides whether the [surplus|extra] stays.
  I have heard that a supplier is in trouble. Who needs to know? >> Tell the buyer, even if it is only a rumour. Please don't repeat it outside the company.
  May a supplier name us in its advertising? >> Only with written permission, and we [would want|ask] to see the draft first.
risks: |
  A supplier [alters|changes] a material without telling us >> Require notice of changes and compare deliveries with retained samples
  Printed packaging is left over after an artwork change >> Agree a run-out date before the new design is released
  Exchange rates move against us on imported materials >> Give treasury a forecast of purchases in each currency
  A certificate [lapses|expires] unnoticed >> Keep expiry dates on the supplier record and chase renewals early
  Labour abuses occur further up the chain >> Map the sources of high-risk materials and commission independent audits
  A buyer [grows|gets] too close to a supplier >> Rotate categories and have a second person at negotiations
  Our tooling is trapped at a failed supplier >> Mark every tool as our property and keep the drawings ourselves
  A supplier works to a superseded specification >> Print the revision on each order and check it at goods-in
terms: |
  Call-off >> An instruction to deliver part of a quantity already agreed under a larger order.
  Landed cost >> The price of an item plus everything it costs to get it to our door.
  MOQ >> Minimum order quantity, the smallest amount that a supplier will make or ship at once.
  Concession >> Written permission to use a particular lot that does not fully meet the specification.
  Three-way match >> The check that order, receipt and invoice agree before payment.
  Firm period >> The stretch of the forecast in which quantities count as orders.
  Certificate of conformity >> The supplier's signed statement that a lot meets the specification.
  Debit note >> Our notice to a supplier that we are deducting a sum, [usually|typically] for rejected goods.
requests: |
  Delivery at the gate with no order number >> Order traced through the planner and the goods booked in
  Invoice price differs from the purchase order >> Supplier sent a corrected invoice
  New supplier account needed for a trial >> Set up as provisional, limited to the trial order
  Order raised in cases instead of pallets >> Order withdrawn and [reissued|raised again] in the right unit
  Safety data sheet out of date >> Current version [obtained|downloaded] and filed
  Can a delivery be brought forward >> Supplier agreed to send part of it early
  Supplier says it has not had our forecast >> Contact address corrected and the file [resent|sent again]
  Same delivery booked in twice >> Duplicate receipt [reversed|cancelled]
  Proof of origin needed for a customer >> Declaration obtained from the supplier and passed to sales
  Pre-production sample waiting for approval >> Signed off by quality and the order released
  Supplier's engineer needs site access >> Induction booked and a host [named|assigned]
  Old order still showing as open >> Small balance cancelled with the supplier's agreement
  Budget price wanted for a new item >> Estimate supplied, excluding set-up costs
  Credit for returned material not received >> Chased, and matched to our debit note
items: |
  Production materials, scheduled call-off
  Production materials, spot order
  Standard items, stock order
  Items made to our specification
  Top-up order, short notice
  Small order surcharge
  Pallets and transit packaging
  Set-up charge
  Trial lot to new specification
  Batch testing and certification
clauses: |
  Specification >> {Subject} shall supply goods that conform to the revision of the specification stated on the order.
  Changes >> {Subject} shall not alter the materials, method or place of manufacture without the written approval of {company}.
  Traceability >> {Subject} shall mark each lot so that it can be traced to its raw materials and date of manufacture.
  Rejection >> {Company} may reject non-conforming goods, which {subject} shall collect and replace at its own [cost|expense].
  Title and risk >> Ownership and risk pass to {company} once the goods have been unloaded and signed for.
  Loaned equipment >> Equipment paid for by {company} remains its property and shall be used for no other customer of {subject}.
  Forecasts >> A forecast is an estimate given in good faith and is not an order, except for quantities marked as firm.
  Right of audit >> {Subject} shall admit {company} or its auditors to any premises where the goods are made or stored.
  Labour standards >> {Subject} shall use no forced or child labour and shall [require|demand] the same of its own suppliers.
  Recall assistance >> {Subject} shall inform {company} without delay if any goods delivered may be unsafe, and shall help to have them withdrawn.
press: |
  Manufacturers that spent years [trimming|cutting] their supplier lists are now paying to qualify second sources.
  Buyers complain that material prices rise with the index and [come down|fall] only after an argument.
  Draft rules on supply chain reporting have sent purchasing teams [hunting|searching] for data that many suppliers have never kept.
  Demand for materials of certified origin continues to [outrun|exceed] supply, and the premium shows it.
  Small suppliers [say|complain] that long payment terms have turned them into their customers' bankers.
  Talk of [bringing|moving] supply closer to home has so far produced more studies than contracts.
  A rumour of a plant closure can be enough to set off the shortage that buyers [fear|were afraid of].
  Suppliers report growing [fatigue|impatience] with audits, as each customer sends its own inspector to ask much the same questions.
  Private equity has been buying up family-owned suppliers, leaving fewer independent names on tender lists.
  Commodity forecasts have been revised so often that some finance directors now budget on a range.
