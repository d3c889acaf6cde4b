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
      share of shipments delivered late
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
      total freight bill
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
      counting only weekend collections
  notice-deadline:
    label: Notice deadline
    names: |
      deadline for giving notice
      last day to serve notice
    unit: date
    range: [40, 330]
    says: |
      notice to end the contract with {subject} must be served by {value}
      we have until {value} to give {subject} notice
      the window for [terminating|ending] the haulage agreement with {subject} closes on {value}
    asks: |
      By when do we have to give {subject} notice?
  damage-cause:
    label: Main cause of damage
    names: |
      main cause of transit damage
      chief reason for damaged loads
    unit: choice
    says: |
      most transit damage with {subject} [comes down to|is caused by] {value}
      the damaged loads carried by {subject} were traced [mainly|chiefly] to {value}
      when goods arrive broken with {subject}, the usual reason is {value}
    asks: |
      Why do loads get damaged with {subject}?
    options: |
      [double-stacking of pallets|pallets being stacked two high]
      [leaking trailer roofs|rain getting in through trailer roofs]
      [worn load straps|frayed straps that let the load shift]
      [rough forklift handling at the hub|careless forklift work at the hub]
      [faulty tail lifts|tail lifts that jolt on the way down]
      [sharing vehicles with heavy steel freight|heavy steel travelling in the same vehicle]
      [harsh braking by subcontracted drivers|subcontracted drivers who brake hard]
      [a jamming parcel conveyor|jams on the parcel conveyor]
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
      [Is it just me or|Odd one:] half the PODs from {subject} have nothing in the signature box
      Credit control [just rang|are on at me], they can't get signed delivery notes out of {subject}
    details: |
      The tracking feed showed every affected order as delivered, [so|which meant that] nothing looked wrong from the transport desk.
      [Most|Nearly all] of the blank records came from drops made [before|ahead of] normal opening hours.
      Two customers [confirmed|told us] by phone that the goods had arrived, but would not put it in writing.
      The depot [still had|had kept] paper manifests for some of the routes, [filed|boxed] by vehicle rather than by order.
    reason: |
      An update to the drivers' handsets let them [close|complete] a job without passing through the signature screen.
      The signature step had become optional after the handset software was [updated|upgraded], and drivers in a hurry skipped it.
    effect: |
      Without a signature we could not [chase|press for] payment on the invoices that customers had queried.
      Each unsigned drop left us unable to prove delivery if the customer [disputed|challenged] the invoice.
    steps: |
      [list|pull together] every order that lacks a signed delivery note
      ask {subject} to make the signature screen [compulsory|mandatory] again
      [collect|obtain] written confirmation of receipt from the affected customers
      add a weekly check for blank signatures to the transport desk routine
    asks: |
      Did the goods actually arrive? >> As far as we can tell, yes. The vehicle trackers put the lorries at the right addresses.
      Can we use the drivers' photos instead? >> Only [in a few cases|sometimes]. Most of them show a pallet and a wall, which proves very little.
      Does this touch collections as well? >> No, [just|only] deliveries. Collections are signed on our own paperwork at the dock.
    outcome: |
      Drivers can no longer close a job without a signature, and the queried invoices have been released for payment.
      The signature screen is compulsory again and credit control has [the evidence|the paperwork] it was waiting for.
    lessons: |
      A delivered status in a tracking feed is not proof of delivery, and we should [sample|spot-check] the documents behind it.
      Carriers should [warn|tell] us before they change the software that their drivers use.
profile: |
  {Subject} [collects|picks up] from us late in the afternoon and trunks overnight to its own hub.
  Our account at {subject} is run from its regional depot rather than from head office.
context: |
  Loads are offered to carriers in the order set by the routing guide, so the cheapest quote does not always get the job.
  The transport desk [closes|freezes] the next day's plan in mid-afternoon, [after which|and from then on] changes need a phone call.
rules: |
  A vehicle must not leave the dock until the seal number has been written on the manifest.
procedures:
  book an urgent collection: |
    Check that the order has been picked and [wrapped|packed], because carriers charge for waiting.
    Ring the carrier's traffic office with the weight, the pallet count and the delivery postcode.
    Enter the booking reference against the order so that the dock knows which vehicle to expect.
faq: |
  Can I book a carrier directly for my customer? >> Please don't. Bookings made outside the transport desk are not [insured|covered] under our terms.
risks: |
  Vehicles are scarce in the weeks before public holidays >> Reserve trailers ahead and bring large orders forward
terms: |
  Trunking >> Moving consolidated loads between depots, usually overnight.
requests: |
  Driver turned away, no booking slot at customer >> Rebooked for the next morning
items: |
  Pallet deliveries, next day
  Waiting time at delivery point
clauses: |
  Subcontracting >> {Subject} shall not pass a consignment to another haulier without the written consent of {company}.
press: |
  Shippers that once tendered every lane each year are signing longer deals in return for guaranteed vehicles.
