id: carriers
domain: supply-chain
about: carrier
names: |
  outbound transport
  carrier management
  freight
measures:
  late-share:
    label: Late deliveries
    names: |
      late delivery rate
      share of late deliveries
    unit: percent
    time: rate
    range: [3, 32]
    decimals: 1
    better: lower
    says: |
      {subject} delivered {value} of our [shipments|consignments] late {when}
      {when}, {value} of the loads [carried|handled] by {subject} missed their delivery [window|slot]
      late deliveries by {subject} [ran at|came to|stood at] {value} {when}
      {subject} was [late|behind schedule] on {value} of its drops {when}
    asks: |
      How often was {subject} late {when}?
      What share of our [loads|shipments] did {subject} deliver late {when}?
    scopes: |
      on express consignments alone
      counting only the export lanes
  freight-spend:
    label: Freight spend
    names: |
      freight spend
      total haulage spend
    of: with
    unit: money
    time: flow
    range: [18000, 190000]
    billed: true
    says: |
      we spent {value} on freight with {subject} {when}
      {subject} [billed|invoiced] us {value} for [haulage|freight] {when}
      freight charges from {subject} [came to|totalled|added up to] {value} {when}
      {when}, our transport bill with {subject} was {value}
    asks: |
      How much did we spend with {subject} {when}?
      What did {subject} bill us for freight {when}?
    scopes: |
      for palletised loads alone
      counting only weekday collections
  damage-claims:
    label: Damage claims
    names: |
      value of transit damage claims
      value of damage claims lodged
    of: against
    unit: money
    time: flow
    range: [600, 11000]
    better: lower
    says: |
      we [lodged|filed] {value} of damage claims against {subject} {when}
      claims for goods damaged in the care of {subject} [came to|totalled] {value} {when}
      {when}, we asked {subject} to make good {value} of transit damage
      {subject} received claims from us worth {value} for [damaged|spoilt] freight {when}
    asks: |
      How much did we claim from {subject} for damage {when}?
      What were our transit damage claims against {subject} worth {when}?
    scopes: |
      counting only damage noted at the door
      on part loads alone
  refused-loads:
    label: Loads declined
    names: |
      share of offered loads turned down
      share of bookings refused
    of: by
    unit: percent
    time: rate
    range: [1, 19]
    decimals: 1
    better: lower
    says: |
      {subject} [turned down|declined] {value} of the loads we offered it {when}
      {when}, {value} of our booking requests came back from {subject} as refused
      {subject} said no to {value} of the [jobs|work] we put its way {when}
      load refusals by {subject} [ran at|stood at] {value} {when}
    asks: |
      What share of our loads did {subject} [turn down|decline] {when}?
      How often did {subject} refuse a booking {when}?
    scopes: |
      on short-notice bookings alone
      counting only the long-distance lanes
  dock-wait:
    label: Wait at our dock
    names: |
      average dock waiting time
      average pre-loading wait
    unit: minutes
    time: rate
    range: [14, 105]
    better: lower
    says: |
      drivers from {subject} waited an average of {value} at our dock {when}
      {when}, we kept vehicles from {subject} standing for {value} on average before loading [began|started]
      the average wait for a loading door was {value} for {subject} {when}
      {subject} [lost|spent] an average of {value} per collection queuing in our yard {when}
    asks: |
      How long did drivers from {subject} wait at our dock {when}?
      How long, on average, did we keep {subject} waiting to load {when}?
    scopes: |
      on evening collections alone
      counting only articulated vehicles
  misbilled-share:
    label: Misbilled consignments
    names: |
      freight billing error rate
      share of misbilled consignments
    unit: percent
    time: rate
    range: [0.6, 12]
    decimals: 1
    better: lower
    says: |
      {subject} billed {value} of our consignments [wrongly|incorrectly] {when}
      our freight bill check found [errors|mistakes] in {value} of the charges from {subject} {when}
      {when}, {value} of the consignments invoiced by {subject} did not [match|agree with] the rate card
      billing errors [affected|touched] {value} of the jobs that {subject} did for us {when}
    asks: |
      How often did {subject} get its charges wrong {when}?
      What share of consignments did {subject} bill incorrectly {when}?
    scopes: |
      on multi-drop runs alone
      counting only jobs booked by phone
  trailer-fill:
    label: Vehicle fill
    names: |
      average vehicle fill
      trailer utilisation rate
    unit: percent
    time: rate
    range: [46, 94]
    decimals: 1
    better: higher
    says: |
      we [filled|used] {value} of the trailer space we booked with {subject} {when}
      vehicles booked with {subject} went out {value} full on average {when}
      {when}, vehicle fill on our runs with {subject} [averaged|worked out at] {value}
      our goods took up {value} of the deck space [reserved|booked] with {subject} {when}
    asks: |
      How full were the vehicles we booked with {subject} {when}?
      How much of our booked space with {subject} did we use {when}?
    scopes: |
      on the overnight trunk alone
      counting only direct runs to customers
  delivery-queries:
    label: Delivery queries
    names: |
      number of delivery queries
      count of customer queries
    of: about
    unit: count
    time: flow
    range: [12, 150]
    better: lower
    says: |
      customers raised {value} queries about deliveries by {subject} {when}
      the transport desk [logged|recorded] {value} customer queries on consignments with {subject} {when}
      {when}, we [fielded|took] {value} enquiries from customers about freight sent with {subject}
      deliveries by {subject} [prompted|gave rise to] {value} customer queries {when}
    asks: |
      How many customer queries did we get about {subject} {when}?
      How many times did customers contact us about a delivery by {subject} {when}?
    scopes: |
      counting only those made by phone
      from key accounts alone
  fleet-size:
    label: Fleet size
    names: |
      number of vehicles in service
      fleet size
    of: at
    unit: count
    time: level
    range: [110, 880]
    public: true
    says: |
      {subject} [operated|ran] {value} vehicles {when}
      the fleet of {subject} [numbered|stood at] {value} vehicles {when}
      {when}, {subject} had {value} [vehicles|lorries and vans] on the road
      there were {value} vehicles in service with {subject} {when}
    asks: |
      How many vehicles did {subject} [run|operate] {when}?
      How big a fleet did {subject} have {when}?
    scopes: |
      leaving out leased vehicles
      counting only those on domestic work
  tariff-rise:
    label: Announced tariff rise
    names: |
      announced general rate increase
      published tariff rise
    of: from
    unit: percent
    range: [1.8, 11.5]
    decimals: 1
    better: lower
    public: true
    says: |
      the general rate increase announced by {subject} is {value}
      {subject} has [published|announced] a rise of {value} in its standard tariff
      shippers using {subject} face an announced increase of {value} on list rates
      the next tariff from {subject} [adds {value} to|puts {value} on] its standard haulage rates
    asks: |
      What general rate increase has {subject} announced?
      By how much is {subject} [putting up|raising] its standard tariff?
  liability-cap:
    label: Liability cap
    names: |
      liability cap per load
      limit of liability per load
    unit: money
    range: [15000, 140000]
    better: higher
    says: |
      {subject} is liable for no more than {value} on any one load
      our contract with {subject} [caps its liability at|limits its liability to] {value} per load
      the most we can recover from {subject} for a single load is {value}
      compensation from {subject} for lost or damaged goods stops at {value} a load
    asks: |
      What is the most that {subject} will pay for a lost load?
      Where is the liability of {subject} capped?
  notice-deadline:
    label: Notice deadline
    names: |
      deadline for giving notice
      last day to give notice
    of: to
    unit: date
    range: [40, 330]
    says: |
      notice to end the contract with {subject} must be served by {value}
      we have until {value} to give {subject} notice
      the window for [terminating|ending] the haulage agreement with {subject} closes on {value}
      our contract with {subject} rolls over unless we give notice by {value}
    asks: |
      By when do we have to give {subject} notice?
      What is the last day on which we can serve notice on {subject}?
  contract-owner:
    label: Contract owner
    names: |
      haulage contract owner
      in-house contract manager
    unit: person
    says: |
      {value} [owns|manages] our contract with {subject}
      the haulage agreement with {subject} is [looked after|managed] by {value}
      on our side, {value} is [responsible|accountable] for the contract with {subject}
      contract questions about {subject} go to {value}
    asks: |
      Who [owns|manages] our contract with {subject}?
      Who on our side is responsible for the agreement with {subject}?
  damage-cause:
    label: Main cause of damage
    names: |
      main cause of transit damage
      chief reason for damaged loads
    of: with
    unit: choice
    says: |
      most transit damage with {subject} [comes down to|is caused by] {value}
      the damaged loads carried by {subject} were traced [mainly|chiefly] to {value}
      when goods arrive damaged with {subject}, the usual reason is {value}
      our claims file on {subject} points to {value} as the [main|leading] source of damage
    asks: |
      Why do loads get damaged with {subject}?
      What is behind most of the transit damage with {subject}?
    options: |
      [double-stacking of pallets|pallets being stacked two high]
      [leaking trailer roofs|rain getting in through trailer roofs]
      [worn load straps|frayed straps that let the load shift]
      [rough forklift handling at the hub|careless forklift work at the hub]
      [faulty tail lifts|tail lifts that jolt on the way down]
      [sharing vehicles with heavy steel freight|heavy steel travelling in the same vehicle]
      [harsh braking by subcontracted drivers|subcontracted drivers who brake hard]
      [a jamming parcel conveyor|jams on the parcel conveyor]
      [nails standing proud of vehicle floors|protruding nails in vehicle floors]
      [oil spilt from other shippers' drums|other shippers' drums dripping oil]
  lateness-cause:
    label: Main cause of lateness
    names: |
      main cause of late deliveries
      chief reason for missed delivery slots
    of: with
    unit: choice
    says: |
      when {subject} is late, the [usual|commonest] reason is {value}
      most missed slots with {subject} [come down to|are put down to] {value}
      late running at {subject} has been traced [mainly|chiefly] to {value}
      the delay codes from {subject} show {value} as the [leading|biggest] cause of lateness
    asks: |
      Why does {subject} deliver late?
      What is behind most of the missed slots with {subject}?
    options: |
      [a shortage of night drivers|too few drivers on the night shift]
      [breakdowns among its older lorries|ageing lorries breaking down]
      [too many drops on each route|routes planned with too many drops]
      [freight being missorted to the wrong depot|missorts that send freight to the wrong depot]
      [long-running motorway roadworks|prolonged roadworks on the motorway]
      [incomplete addresses on our labels|gaps in the addresses that we print]
      [queues at customers' gates|time lost queuing at customers' gates]
      [city-centre access restrictions|limits on lorry access to city centres]
      [out-of-date satnav maps|old maps in the cab satnavs]
      [freight being held back to make up full loads|holding freight back until there is a full load]
  negotiating-aim:
    label: Negotiating priority
    names: |
      top negotiating priority
      main aim in talks
    of: with
    unit: choice
    says: |
      our [first|top] priority in talks with {subject} is {value}
      the concession we most want from {subject} is {value}
      our negotiating brief for {subject} puts {value} [first|at the top]
      in any new deal with {subject} we will [press|push] hardest for {value}
    asks: |
      What do we most want from {subject} in negotiation?
      Which concession comes first in talks with {subject}?
    options: |
      [a ceiling on the fuel surcharge|a capped fuel surcharge]
      [a later evening collection|a later pick-up in the evening]
      [guaranteed vehicles at peak|a guarantee of vehicles in peak weeks]
      [service credits for missed slots|automatic credits when a slot is missed]
      [a volume rebate|a rebate tied to volume]
      [longer payment terms|more time to pay invoices]
      [free redelivery|redelivery at no charge]
      [a stand trailer parked in our yard|a spare trailer left standing in our yard]
      [weekend deliveries at the standard rate|standard rates for delivering at weekends]
      [carbon reporting for each consignment|consignment-level carbon reports]
events:
  missing-signatures:
    kind: issue
    title: |
      missing delivery signatures
      proof-of-delivery gaps
    matter: |
      the missing delivery signatures
      the gaps in proof of delivery
    news: |
      [A run of|A batch of|Several] deliveries by {subject} came back with no signature on the [proof of delivery|delivery note].
      Credit control [found|noticed|discovered] that {subject} could not produce signed delivery notes for [a number of|several] completed drops.
      Signed paperwork stopped [coming through|reaching us] for some of the orders that {subject} had marked as delivered.
    chat: |
      [Strange,|Odd one:] a load of PODs from {subject} have nothing in the signature box
      Credit control [just rang|are on at me], they can't get signed delivery notes out of {subject}
    details: |
      The tracking feed showed every affected order as delivered, [so|which meant that] nothing looked wrong from the transport desk.
      [Most|Nearly all] of the blank records came from drops made [before|ahead of] normal opening hours.
      Two customers [confirmed|told us] by phone that the goods had arrived, but would not put it in writing.
      The depot [still had|had kept] paper manifests for some of the routes, [filed|boxed] by vehicle rather than by order.
      Our first [estimate|count] of the orders affected had to be corrected when a second route turned up with the same gaps.
    reason: |
      An update to the drivers' handsets let them [close|complete] a job without passing through the signature screen.
      The signature step had become optional after the handset software was [updated|upgraded], and drivers in a hurry skipped it.
    effect: |
      Without a signature we could not [chase|press for] payment on the invoices that customers had queried.
      Each unsigned drop left us unable to prove delivery if the customer [disputed|challenged] the invoice.
    steps: |
      [list|pull together] every order that lacks a signed delivery note
      ask {subject} to make signatures [compulsory|mandatory] again on its drivers' handsets
      [collect|obtain] written confirmation of receipt from the affected customers
      add a weekly check for blank signatures to the transport desk routine
    asks: |
      Did the goods actually arrive? >> As far as we can tell, yes. The vehicle trackers put the lorries at the right addresses.
      Can we use the drivers' photos instead? >> Only [in a few cases|sometimes]. Most of them show a pallet and a wall, which proves very little.
      Does this touch collections as well? >> No, [just|only] deliveries. Collections are signed on our own paperwork at the dock.
    outcome: |
      Drivers can no longer close a job without a signature, and credit control has proof of receipt for the unsigned drops.
      Signatures are compulsory again on the drivers' handsets, and credit control has [the evidence|the paperwork] it needs for the unsigned drops.
    lessons: |
      A delivered status in a tracking feed is not proof of delivery, and we should [sample|spot-check] the documents behind it.
      Carriers should [warn|tell] us before they change the software that their drivers use.
  early-pull-away:
    kind: incident
    title: |
      drive-away at the loading dock
      early pull-away during loading
    matter: |
      the drive-away at the loading dock
      the near miss with the departing trailer
    news: |
      A driver from {subject} pulled away from our dock while the trailer was still being loaded.
      We had a [serious|bad] near miss when a lorry from {subject} [moved off|left] the bay before loading had finished.
      Loading was [halted|stopped] after a vehicle operated by {subject} drove off with the dock plate still resting on its trailer.
    chat: |
      A driver from {subject} has just pulled off the bay [mid-load|with the dock plate still down]
      [Heads up|Just so you know], loading's stopped. A wagon from {subject} drove off while we were still filling it
    details: |
      Our forklift had reversed out of the trailer [moments|seconds] before the wheels turned.
      The driver had [kept|held on to] the ignition key instead of hanging it on the board in the despatch office.
      Camera footage showed the lorry [rolling|travelling] about its own length before a loader's shout stopped it.
      The dock plate dropped off the back of the trailer and [bent|buckled] its hinge.
      An early [rumour|story] that a loader had been injured [proved|turned out to be] untrue.
    reason: |
      The driver saw the green light for the next bay in the mirror and took it as the signal to leave.
      The signal lamps for two neighbouring doors were mounted so close together that the driver [read|obeyed] the wrong one.
    effect: |
      The loading door was out of use until an engineer had inspected it, and the loading crew were [badly shaken|shaken up].
      We lost the use of a loading door pending inspection, after a scare that could [easily|very well] have ended in a fatal fall.
    steps: |
      take statements from the driver and the loading crew
      [move|refit] the dock signal lamps so that each can be seen only from its own bay
      [fit|install] airline locks for use on every docked trailer
      get {subject} to [rebrief|retrain] its drivers on handing in keys
    asks: |
      Was anybody hurt? >> No. The trailer was empty of people [at that moment|when it moved], which was luck more than anything.
      Was this a new driver? >> No, a regular, but one who [normally|usually] loads at the other end of the building.
      Did the carrier dispute what happened? >> Not at all. Its safety manager watched the footage with us and [accepted|agreed with] our account.
    outcome: |
      Every docked trailer is now locked at the airline until loading ends, and each bay's signal lamp can be seen [only from that bay|from that bay alone].
      A trailer can no longer be moved until our loader takes the lock off, and each bay has a signal that cannot be [mistaken for|confused with] its neighbour's.
    lessons: |
      A light tells a driver not to move, whereas a lock makes [moving|driving off] impossible.
      Regular drivers need the same key check as strangers, however well [we know them|the dock knows them].
  bogus-collection:
    kind: incident
    title: |
      attempted bogus collection
      impostor at the gatehouse
    matter: |
      the attempted bogus collection
      the attempt to collect a load under a false name
    news: |
      Somebody posing as a driver for {subject} tried to collect one of our loads and was [turned away|stopped] at the gate.
      Our gatehouse [refused entry to|turned back] an unmarked lorry whose driver falsely claimed to be working for {subject}.
      An attempt was made to steal a load with [forged|fake] collection papers in the name of {subject}.
    chat: |
      Someone's just tried to lift a load by [pretending|claiming] to be from {subject}. Gate sent them packing
      [Heads up|FYI], we've had a fake driver at the gate with paperwork that looks like it's from {subject}
    details: |
      The impostor quoted a genuine booking reference and knew [how many pallets were waiting|the pallet count].
      The guard [became suspicious|grew wary] because the registration did not match the one on the day's list.
      The phone number on the impostor's paperwork rang through to a mobile [rather than|instead of] the traffic office.
      The lorry left as soon as the guard [offered|asked] to photograph the driver's licence.
      Police mentioned unconfirmed reports of the same vehicle at [another|a second] firm on the estate.
    reason: |
      A traffic clerk's mailbox at {subject} had been broken into, and our booking confirmations were being read.
      The thieves got the collection details from a [hacked|compromised] email account in the carrier's traffic office.
    effect: |
      Nothing was taken, but every open booking reference had to be treated as known to [the thieves|criminals].
      We kept the load, though we could no longer [trust|rely on] any collection reference already sent by email.
    steps: |
      [hand|pass] the gate footage and the impostor's paperwork to the police
      cancel and reissue every open booking reference with {subject}
      get the carrier's written assurance on the security of its mailboxes
      [introduce|bring in] telephone release codes for drivers
    asks: |
      Did they get as far as the dock? >> No. The lorry never [got past|passed] the barrier.
      Is anyone at the carrier suspected? >> No. [Everything|All we have seen] points to outsiders, and the carrier has been open with us throughout.
      What became of the real collection? >> It went ahead as booked. The genuine driver [arrived|turned up] later the same afternoon.
    outcome: |
      Every booking reference that the thieves could have seen has been withdrawn, and no load is released without a code that never travels by email.
      Drivers now [quote|give] a phoned release code at the gate, and a booking reference alone no longer gets anyone a load.
    lessons: |
      A correct booking reference does not prove who is [behind the wheel|driving].
      To check a driver, ring the number we hold on file and never the one [printed on the paperwork|the driver offers].
  customs-authority:
    kind: renewal
    title: |
      customs authorisation renewal
      renewal of the customs agent's mandate
    matter: |
      the renewal of the customs authorisation
      the new mandate for export declarations
    news: |
      We [began|started] renewing the authorisation that lets {subject} make export declarations in our name.
      {Subject} asked us to sign a fresh mandate so that it could [go on|continue] acting as our customs agent.
      The letter appointing {subject} to lodge customs entries for us [came up|fell due] for renewal.
    chat: |
      {Subject} [needs|wants] a new customs authority letter from us, as the old one is running out
      [Reminder|FYI], the customs mandate for {subject} is up for renewal and they've sent over a new form
    details: |
      The carrier's draft would have allowed it to appoint sub-agents without [telling|informing] us.
      The previous letter had been signed by a director who [had since left|no longer worked for] the company.
      The mandate's list of commodity codes still [included|showed] several lines that we had stopped selling.
      The customs team at {subject} would accept only a signed original on our headed paper.
      Finance [asked|pressed] for a copy of every declaration, having had trouble finding export evidence for the tax records.
    reason: |
      {Subject} requires every exporter to confirm its written authority at fixed intervals, and our turn had come.
      The mandate is given for a fixed period under the carrier's compliance rules, and ours was [running out|about to lapse].
    effect: |
      Export bookings depended on a new letter of authority, since the carrier would not lodge an entry without a valid one.
      Had the mandate lapsed, we would have needed a separate [broker|customs agent] for every export load.
    steps: |
      [check|review] the commodity codes against what we currently export
      strike out the draft wording that would allow sub-agents
      get the letter of authority signed by a serving director
      [send|courier] the signed mandate to the customs team at {subject}
    asks: |
      Does this change the haulage contract? >> No. It is a separate letter and [covers|deals with] customs entries only.
      Who is liable if a declaration is wrong? >> We are, as the exporter. That is why the commodity codes matter [so much|as much as they do].
      Are domestic deliveries affected? >> Not at all. Nothing that stays in the country needs [an entry|a declaration].
    outcome: |
      The new mandate is on file with {subject}, with corrected commodity codes and no right to appoint sub-agents.
      {Subject} holds a freshly signed authority, limited to its own staff and to the goods we [actually|really] export.
    lessons: |
      Letters of authority should be [reviewed|looked at again] whenever the person who signed them leaves.
      An agent's standard form [deserves|needs] as careful a reading as a contract.
  drivers-hours-audit:
    kind: audit
    title: |
      drivers' hours audit
      audit of driver records
    matter: |
      the audit of drivers' hours
      the check on tachograph and licence records
    news: |
      We [opened|began] an audit of the drivers' hours and licence records kept by {subject}.
      Our transport team visited {subject} to [examine|go through] tachograph files and licence checks for the drivers on our work.
      {Subject} opened its driver records to us for a [routine|scheduled] compliance audit.
    chat: |
      Out at {subject} today [auditing|checking] their drivers' tacho records
      Drivers' hours audit at {subject} has [kicked off|started]. They've given us a portable cabin and a kettle
    details: |
      We [chose|picked] the sample ourselves from the gatehouse log, without telling the depot which runs we wanted.
      Licence checks were up to date for every employed driver in the sample.
      Several agency drivers had finished their placements without their tachograph cards being downloaded.
      A few infringement letters had been printed and filed but never [signed|countersigned] by the driver concerned.
      The depot manager challenged one provisional finding, which was withdrawn when a ferry ticket explained the rest break.
    reason: |
      Our policy is to inspect each carrier's driver records in rotation, because a shipper can share the blame for illegal schedules.
      We audit every carrier in turn, since the law expects us to know that our work can be driven within legal hours.
    effect: |
      The visit took two people off the transport desk and left {subject} with a short list of record-keeping [gaps|faults] to put right.
      The desk ran short-handed during the visit, and the carrier came away with [a few|several] paperwork corrections to make.
    steps: |
      send the draft findings to {subject} for comment
      [obtain|get hold of] the tachograph downloads that are missing for agency drivers
      ask the depot to add a tachograph card download to its leaving checklist
      [check|test] a fresh sample of agency drivers
    asks: |
      Is there any sign of illegal driving? >> None. The only gaps we have seen are in the [records|filing], and the vehicle data looks sound.
      Do we have the right to see these files? >> Yes, under the audit clause, [provided|as long as] we look only at drivers who worked on our loads.
      Do bookings need to stop? >> No. [Carry on|Keep] booking as normal.
    outcome: |
      The gaps in agency drivers' records have been filled, and a second sample [came back clean|showed no faults].
      {Subject} now downloads every agency driver's tachograph card before the placement ends, and the audit is closed.
    lessons: |
      Agency drivers belong in every audit sample, because theirs are the records that [go missing|get lost].
      Choosing runs from our own gate log tells us more than [accepting|reading] the files a carrier has prepared.
  arrival-alerts:
    kind: launch
    title: |
      arrival alerts for customers
      launch of delivery text alerts
    matter: |
      the launch of arrival alerts
      the new delivery text messages
    news: |
      {Subject} [started|began] sending our customers a text message when their delivery was the next stop.
      We [switched on|launched] arrival alerts for consignments travelling with {subject}.
      A next-stop message with a map link went live for customers served by {subject}.
    chat: |
      Arrival texts to our customers from {subject} are live [as of now|from this morning]
      First next-stop text has just gone out to a customer via {subject}, and the map link [actually|even] works
    details: |
      Many of the mobile numbers on our orders [belonged to|were those of] buyers who sat nowhere near the loading bay.
      The first draft of the message named only the carrier, and testers [took it for|mistook it for] a scam.
      The map link in each message was set to [expire|stop working] as soon as the delivery had been signed for.
      One customer with a shared goods-in desk asked for email [instead of|in place of] texts.
      The estimated arrival time came from the vehicle's tracker, so drivers had nothing extra to do.
    reason: |
      Customers had asked for [warning|notice] of the lorry's approach so that they could have a forklift and driver ready.
      Goods-in teams wanted [a little|some] time to clear a bay and find a forklift before the vehicle pulled in.
    effect: |
      Order entry had to start [asking for|collecting] a goods-in contact for each delivery address.
      The sales office gained an extra field to fill in, as every address [needed|required] its own receiving contact.
    steps: |
      [collect|gather] a goods-in mobile number for each regular delivery address
      put our name and the customer's order number in the message
      [show|tell] the sales office how to opt a customer out
      ask a handful of customers whether the alerts reach the right person
    asks: |
      Can a customer rebook by replying? >> No, replies [go nowhere|are not read]. Changes still come through the transport desk.
      Can customers see the other drops on the route? >> No. The map shows [only|just] the vehicle and their own address.
      Is it compulsory? >> No. Any customer can ask to be left out.
    outcome: |
      Alerts now carry our name and reach the goods-in contact at [every|each] regular address.
      The messages are going to the people who unload, with an order number that they [recognise|can match].
    lessons: |
      The person who places an order is [seldom|rarely] the person who receives it.
      Messages sent on our behalf should be [tried|tested] on somebody who is not expecting them.
  pallet-exchange-fee:
    kind: price-change
    title: |
      new pallet exchange fee
      charge for unreturned pallets
    matter: |
      the new pallet exchange fee
      the charge for pallets that are not swapped
    news: |
      {Subject} [introduced|brought in] a fee for every exchange pallet that a customer fails to hand back.
      We were told by {subject} that pallets not swapped at the delivery point would [be charged to our account|become chargeable].
      {Subject} wrote to say that it would no longer [absorb|carry] the cost of unreturned pallets.
    chat: |
      [Letter|Note] in from {subject}: they're going to charge us whenever a customer doesn't swap pallets
      Turns out {subject} is adding a fee for pallets that customers don't swap. [First I've heard of it|News to me]
    details: |
      Notice of the charge was [tucked|buried] at the foot of a statement and reached accounts payable before the transport desk.
      The carrier's opening pallet balance was an estimate, and our dock sheets did not [support|bear out] all of it.
      A handful of customers with no room to store empties accounted for most of the missed swaps.
      Drivers had been [noting|recording] exchanges on paper slips that nobody at either end added up.
      Goods sent on one-way pallets fell outside the [fee|charge] altogether.
    reason: |
      {Subject} had been buying new pallets to replace those left with consignees, and decided to pass the cost to shippers.
      The carrier's pallet pool kept shrinking as empties stayed at delivery points, and it was no longer [willing|prepared] to top it up for free.
    effect: |
      We became answerable for whether our customers handed back empties, which nobody here had ever [tracked|monitored].
      The transport desk had to start keeping a pallet account for each customer.
    steps: |
      [reconcile|check] the carrier's pallet balance against our dock sheets
      ask {subject} to show exchanges on the delivery note
      write to the customers who [seldom|rarely] return empties
      switch customers with no pallets to exchange to one-way pallets
    asks: |
      Are they allowed to do this? >> Yes. Pallet exchange is an optional service that sits outside the rate card.
      Can we pass it on to customers? >> Only where their terms mention pallet exchange, and [most do not|few do].
      Does a broken pallet count as a swap? >> No. The driver can [refuse|reject] anything that is not fit to load.
    outcome: |
      A corrected pallet balance has been agreed, and customers who cannot swap now receive one-way pallets.
      Both sides work from the same pallet account, and the addresses that never returned empties are off the exchange scheme.
    lessons: |
      Anything a carrier does for nothing should be [written down|recorded], because one day it will have a price.
      Accounts payable should [forward|pass on] any notice printed on a carrier's statement.
profile: |
  {Subject} [collects|picks up] from us late in the afternoon and trunks overnight to its own hub.
  Our account at {subject} is run from its regional depot rather than from head office.
  {Subject} began as a family removals firm and [moved|branched] into general haulage later.
  Bookings reach {subject} by electronic message, with a phone call for anything [out of the ordinary|unusual].
  For islands and remote postcodes, {subject} hands over to local partners that we have approved.
  {Subject} [maintains|services] its vehicles in its own workshop.
  The night traffic office at {subject} answers the phone [more readily|faster] than it answers email.
  {Subject} likes to have our volume forecast by lane, since it plans its rosters [that way|on that basis].
  We first used {subject} as cover for another haulier, and the work grew from there.
  {Subject} [insists on|requires] its own barcode label on every pallet, alongside ours.
context: |
  Loads are offered to carriers in the order set by the routing guide, so the cheapest quote does not always get the job.
  The transport desk [closes|freezes] the next day's plan in mid-afternoon, [after which|and from then on] changes need a phone call.
  We own no lorries, so every delivery of {goods} depends on somebody else's driver.
  For many customers the driver is the only person connected with {company} whom they ever [meet|see].
  Work is [split|shared] between several hauliers so that no single failure can stop despatch.
  Carriers get a rolling volume forecast from us, which is a guide and [not a promise|commits neither side].
  A delivery is judged against the slot agreed with the customer, [whatever|regardless of what] the carrier's own system says.
  Freight is charged by space as much as by weight, and an overhanging pallet can [cost as much as|be billed as] two.
  Month-end freight costs are provisional until the last carrier invoices have been [matched to|checked against] consignments.
  Larger customers run their own booking portals, each with different rules on how early a vehicle may [arrive|turn up].
  Review meetings alternate between our offices and the carrier's depot, because [much|a lot] can be learnt from walking its dock.
  Returns travel on the same vehicles as deliveries wherever the route [allows|permits].
  Export loads take longer to arrange, since the paperwork must be [complete|finished] before a vehicle is booked.
  Sales [hears|learns] about a failed delivery from the transport desk, ideally before the customer rings.
  Any special handling or storage conditions travel with the booking and are printed on the manifest.
  A new haulier starts on a few [easy|undemanding] lanes before it is trusted with timed deliveries.
rules: |
  A vehicle must not leave the dock until the seal number has been written on the manifest.
  Only the transport desk may [book|order] a vehicle in the name of {company}.
  Every carrier must [show|provide] a current operator's licence and insurance certificate before its first load.
  Visiting drivers hand in their keys and wait in the marked area [during loading|until loading is finished].
  Loaders must [refuse|reject] any trailer that is dirty, smells strongly or shows signs of pests.
  Same-day and dedicated vehicles need the approval of the manager whose budget will [pay for them|bear the cost].
  Nobody may ask a driver to [shorten|cut] or skip a legal rest break.
  Damaged goods and their packaging are to be kept until the carrier has had the chance to inspect them.
  Rates quoted by one carrier must never be [shown|disclosed] to another.
  A superseded rate card is archived and must not be used to check new invoices.
  Declared weights come from the scales, and an estimate is not acceptable on export paperwork.
  A change of delivery address in transit must be confirmed in writing by a known contact at the customer.
  Waiting charges are paid only where the times are [backed|supported] by a gate log or tracker record.
  Loaded trailers may be left overnight only in a fenced and [attended|guarded] yard.
procedures:
  book an urgent collection: |
    Check that the order has been picked and [wrapped|packed], because carriers charge for waiting.
    Get the budget holder's approval for the extra cost in writing.
    Confirm that somebody will be at the customer's premises to [unload|take the goods in].
    Ring the carrier's traffic office with the weight, the pallet count and the delivery postcode.
    Enter the booking reference against the order so that the dock knows which vehicle to expect.
    [Send|Give] the customer an estimated arrival time once the vehicle has left.
  claim for goods damaged in transit: |
    Ask the customer for photographs of the goods, the wrapping and the pallet label.
    [Download|Fetch] the signed delivery note and see whether the damage was written on it.
    Tell the carrier in writing that a claim is coming, even if the amount is still provisional.
    Get the cost value of the goods from finance, since carriers do not pay the selling price.
    [Submit|Send] the claim form with the photographs, the manifest and the loading record.
    Keep the claim open in the log until the credit note has [arrived|been received].
  add a new lane to the routing guide: |
    Write down the collection point, the delivery area and the forecast number of pallets a week.
    Find out about access limits, opening hours and unloading equipment at the far end.
    [Ask for|Request] quotes from the approved carriers, giving each the same information.
    Compare the quotes with all surcharges included.
    Run a trial load and ask the customer how it went.
    Enter a first and a second choice of carrier, and mark the previous edition of the guide as superseded.
faq: |
  Can sales book a carrier directly for a customer? >> No. Bookings made outside the transport desk are not [insured|covered] under our terms.
  Where do I find a proof of delivery? >> Search the carrier's portal by our order number. If nothing [shows|comes up], the transport desk can ask the depot.
  Can I promise a customer an exact delivery time? >> Only once a timed slot has been booked. Until then, any time you see is an estimate.
  Will the driver carry the goods inside? >> Not normally. Standard delivery ends at the customer's [loading bay|goods-in door].
  What should a customer do if a pallet looks damaged? >> Describe the damage on the delivery note before signing, take photographs and [tell us|get in touch] the same day.
  Can a customer send its own vehicle? >> Yes, with a collection slot. The goods are at the customer's risk [once they are loaded|from the moment of loading].
  Why has one order gone with two carriers? >> [Usually|Most often] because part of it was small enough to travel as a parcel, or came from a different warehouse.
  Can I add a box to a load that has been sealed? >> No. Breaking the seal means a recount and a corrected manifest, so it goes on the next vehicle.
risks: |
  Vehicles are scarce in the weeks before public holidays >> Reserve trailers ahead and bring large orders forward
  A carrier stops trading with our goods in its network >> Watch credit reports and keep a second haulier active on every main lane
  Severe weather closes trunk routes >> Follow the forecast and warn customers before the loads leave
  A trailer is broken into during a rest stop >> [Specify|Insist on] secure parking and keep our name off the outer wrap
  The booking link to a carrier fails >> Hold blank consignment notes and phone numbers at the dock
  Industrial action holds up a port >> Agree an alternative crossing in advance and treat strike dates as unconfirmed until notice is served
  A load is worth more than the carrier's cover >> Split the consignment or [arrange|buy] extra transit insurance
  Knowledge of customers' delivery quirks rests with one planner >> Record access notes against each address and rotate the desk
terms: |
  Trunking >> Moving consolidated loads between depots, usually overnight.
  Lane >> A regular route between one collection point and one delivery area.
  Groupage >> Freight from several shippers [sharing|travelling in] one vehicle.
  Backhaul >> A load carried on the return leg of a journey that would otherwise run empty.
  POD >> Proof of delivery, the record signed by whoever [received|took in] the goods.
  Claused note >> A delivery note on which the receiver has written down a shortage or damage.
  Routing guide >> Our list of which carrier is offered each lane first, and who comes next.
  Spot rate >> A price quoted for a single job, outside any rate card.
requests: |
  Driver turned away, no booking slot at customer >> Rebooked for the next morning
  Copy of signed delivery note needed for a disputed invoice >> [Downloaded|Retrieved] from the portal and sent to credit control
  Customer has no forklift on site >> Address flagged for a tail-lift vehicle
  Tracking has not moved since collection >> Depot found an unreadable label and [reprinted|replaced] it
  Freight estimate wanted for a sales quote >> Provisional price given, subject to final weight
  Wrong postcode on a consignment already collected >> Corrected with the carrier before the trunk left
  One pallet short at delivery >> [Found|Located] at the hub and sent on
  Login needed for the carrier portal >> Read-only account [set up|created]
  Order cancelled after the vehicle was booked >> Booking withdrawn before the driver set off
  Collection needed from a customer's premises >> Added to the return leg of the next delivery
  Export load held for a missing packing list >> Document sent to the agent and the load released
  Stand materials to go to a trade show >> Dedicated van booked for the organiser's slot
  Another shipper's pallet left with our customer >> Carrier [collected|removed] it on its next round
  Seal number does not match the manifest >> Copying error confirmed from the dock photograph
items: |
  Pallet deliveries, next day
  Pallet deliveries, economy
  Full loads, contracted lanes
  Waiting time at delivery point
  Fuel surcharge
  Timed delivery supplement
  Tail-lift deliveries
  Export groupage
  Redelivery after failed attempt
  Collection of customer returns
clauses: |
  Subcontracting >> {Subject} shall not pass a consignment to another haulier without the written consent of {company}.
  Vehicles >> {Subject} shall [provide|supply] vehicles that are roadworthy, clean and suited to the goods described in the booking.
  Proof of delivery >> {Subject} shall obtain the name and signature of the recipient and make the record available to {company} on request.
  Volumes >> Any forecast given by {company} is an estimate only and does not oblige it to offer any load.
  Lien >> {Subject} waives any right to [hold|retain] or sell the goods as security for sums owed to it.
  Licences >> {Subject} shall hold every licence needed for the services and shall tell {company} at once if one is suspended or withdrawn.
  Site rules >> Drivers engaged by {subject} shall [observe|follow] the safety rules in force at each collection and delivery point.
  Audit >> {Company} may inspect the depots and records of {subject} so far as they [relate to|concern] the services.
  Undelivered goods >> Where delivery cannot be made, {subject} shall keep the goods in the conditions stated on the manifest and [seek|ask for] instructions.
  Customer details >> {Subject} shall use the names and addresses of consignees only for the purpose of delivery.
press: |
  Shippers that once tendered every lane each year are signing longer deals in return for guaranteed vehicles.
  Haulage remains a business of thin margins, in which one lost contract can [sink|finish] a regional operator.
  The average lorry driver is getting older, and training schemes have yet to [close|fill] the gap.
  Electric trucks are appearing on urban rounds, though depot grid connections are [holding back|slowing] wider use.
  Rumours of further mergers among pallet networks [persist|refuse to go away], all of them so far unconfirmed.
  Cargo thieves increasingly [rely on|use] false identities and forged bookings in place of bolt cutters.
  Analysts disagree in their forecasts for spot rates, which tend to turn well before contract prices do.
  Live tracking, once sold as an extra, is now something that [buyers|shippers] take for granted.
  Drivers' groups say that a lack of toilets and rest rooms at delivery points is pushing people out of the job.
  Empty running has proved [stubbornly hard|difficult] to reduce, despite years of load-matching schemes.
