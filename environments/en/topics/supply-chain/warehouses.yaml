id: warehouses
domain: supply-chain
about: warehouse
names: |
  warehousing
  warehouse operations
  storage and despatch
measures:
  orders-despatched:
    label: Orders despatched
    names: |
      number of orders despatched
      outbound order count
    of: at
    unit: count
    time: flow
    range: [1400, 9800]
    says: |
      {subject} [despatched|shipped] {value} orders {when}
      {value} customer orders [left|went out from] {subject} {when}
      {when}, the team at {subject} got {value} orders out of the door
      outbound volume at {subject} [came to|totalled] {value} orders {when}
    asks: |
      How many orders did {subject} [despatch|ship] {when}?
      What was the outbound order volume at {subject} {when}?
    scopes: |
      counting only domestic addresses
      on the day shift alone
  mispick-rate:
    label: Picking errors
    names: |
      picking error rate
      share of order lines mispicked
    of: at
    unit: percent
    time: rate
    range: [0.15, 2.9]
    decimals: 2
    better: lower
    says: |
      {value} of order lines at {subject} were picked [wrongly|incorrectly] {when}
      mispicks at {subject} [ran at|stood at] {value} of lines {when}
      {when}, pickers at {subject} made a mistake on {value} of lines
      {subject} [recorded|had] a picking error rate of {value} {when}
    asks: |
      What share of lines did {subject} mispick {when}?
      How often did picking go wrong at {subject} {when}?
    scopes: |
      on split-case orders alone
      counting only the late shift
  occupancy:
    label: Space occupied
    names: |
      racking occupancy
      share of pallet spaces in use
    of: at
    unit: percent
    time: level
    range: [54, 98]
    decimals: 1
    says: |
      {subject} was {value} full {when}
      {value} of the pallet spaces at {subject} were [occupied|in use] {when}
      {when}, racking occupancy at {subject} [stood at|was] {value}
      stock [took up|filled] {value} of the storage locations at {subject} {when}
    asks: |
      How full was {subject} {when}?
      What share of pallet spaces at {subject} was in use {when}?
    scopes: |
      in the narrow aisles alone
      counting only ground-level locations
  dock-to-stock:
    label: Dock-to-stock time
    names: |
      average dock-to-stock time
      average put-away time
    of: at
    unit: hours
    time: rate
    range: [2.2, 19]
    decimals: 1
    better: lower
    says: |
      incoming goods at {subject} took an average of {value} to get from dock to stock {when}
      {subject} needed {value} on average to book in and put away a delivery {when}
      {when}, dock-to-stock time at {subject} [averaged|worked out at] {value}
      the average receipt at {subject} became available to pick {value} after unloading {when}
    asks: |
      How long did {subject} take to put deliveries away {when}?
      What was the dock-to-stock time at {subject} {when}?
    scopes: |
      for mixed pallets alone
      counting only loads from our own plants
  stock-write-off:
    label: Stock written off
    names: |
      value of stock written off
      stock write-off
    of: at
    unit: money
    time: flow
    range: [1500, 36000]
    better: lower
    says: |
      {subject} wrote off {value} of stock {when}
      stock write-offs at {subject} [came to|totalled] {value} {when}
      {when}, goods worth {value} were written off at {subject}
      we took a charge of {value} for stock lost or [spoilt|ruined] at {subject} {when}
    asks: |
      How much stock did {subject} write off {when}?
      What did stock write-offs at {subject} cost us {when}?
    scopes: |
      on finished goods alone
      counting only the reserve locations
  slow-stock:
    label: Slow-moving stock
    names: |
      value of slow-moving stock
      amount tied up in slow movers
    of: at
    unit: money
    time: level
    range: [45000, 620000]
    better: lower
    says: |
      {subject} [held|was holding] {value} of slow-moving stock {when}
      slow movers at {subject} were [valued at|worth] {value} {when}
      {when}, we had {value} tied up in slow-moving lines at {subject}
      stock classed as slow-moving at {subject} [stood at|amounted to] {value} {when}
    asks: |
      How much slow-moving stock did {subject} hold {when}?
      What were the slow movers at {subject} worth {when}?
    scopes: |
      in customer-specific packs alone
      leaving out spare packaging
  agency-share:
    label: Agency labour
    names: |
      agency share of hours worked
      proportion of hours covered by temps
    of: at
    unit: percent
    time: rate
    range: [5, 44]
    decimals: 1
    better: lower
    says: |
      agency staff [worked|put in] {value} of the hours at {subject} {when}
      {subject} [relied on|used] temps for {value} of its labour hours {when}
      {when}, {value} of the hours worked at {subject} were bought in from agencies
      temporary workers [made up|accounted for] {value} of the time clocked at {subject} {when}
    asks: |
      How much of the work at {subject} was done by agency staff {when}?
      What share of hours at {subject} did temps cover {when}?
    scopes: |
      on weekend shifts alone
      counting only the packing benches
  running-cost:
    label: Running cost
    names: |
      running cost
      total operating cost
    of: of
    unit: money
    time: flow
    range: [95000, 380000]
    better: lower
    says: |
      {subject} cost {value} to run {when}
      operating costs at {subject} [came to|totalled] {value} {when}
      {when}, we spent {value} on running {subject}
      keeping {subject} staffed and working cost us {value} {when}
    asks: |
      What did {subject} cost to run {when}?
      How much were the operating costs of {subject} {when}?
    scopes: |
      leaving out rent and rates
      on the outbound side alone
  near-misses:
    label: Near misses
    names: |
      number of near misses reported
      near-miss count
    of: at
    unit: count
    time: flow
    range: [3, 66]
    says: |
      staff at {subject} reported {value} near misses {when}
      {subject} [logged|recorded] {value} near misses {when}
      {when}, {value} near-miss cards were handed in at {subject}
      the safety log at {subject} [shows|lists] {value} close calls {when}
    asks: |
      How many near misses were reported at {subject} {when}?
      How many close calls did {subject} log {when}?
    scopes: |
      counting only those that involved a truck
      inside the building alone
  pallet-capacity:
    label: Pallet capacity
    names: |
      number of pallet spaces
      pallet capacity
    of: at
    unit: count
    range: [2600, 14500]
    says: |
      {subject} has [room|space] for {value} pallets
      the racking at {subject} [provides|offers] {value} pallet spaces
      {subject} can hold {value} pallets when every location is filled
      storage capacity at {subject} is {value} pallet positions
    asks: |
      How many pallets can {subject} hold?
      What is the storage capacity of {subject}?
  lease-break:
    label: Lease break date
    names: |
      lease break date
      date of the next break option
    of: at
    unit: date
    range: [150, 900]
    says: |
      the lease on {subject} has a break option on {value}
      our next chance to [leave|give up] {subject} under the lease falls on {value}
      we can break the lease at {subject} on {value}
      the break clause for {subject} takes effect, if we use it, on {value}
    asks: |
      When can we break the lease on {subject}?
      What is the next lease break date for {subject}?
  stock-controller:
    label: Stock control lead
    names: |
      stock control lead
      inventory control lead
    of: at
    unit: person
    says: |
      {value} [leads|is in charge of] stock control for {subject}
      the stock records of {subject} are the responsibility of {value}
      {value} [answers|is accountable] for the inventory figures at {subject}
      stock control at {subject} [comes under|is overseen by] {value}
    asks: |
      Who is in charge of stock control for {subject}?
      Who answers for the stock records at {subject}?
  mispick-cause:
    label: Main cause of mispicks
    names: |
      main cause of picking errors
      chief reason for mispicks
    of: at
    unit: choice
    says: |
      most picking errors at {subject} [come down to|stem from] {value}
      mispicks at {subject} have been traced [mainly|chiefly] to {value}
      when {subject} picks an order wrongly, the usual reason is {value}
      the error log at {subject} points to {value} as the [leading|biggest] cause of wrong picks
    asks: |
      Why do orders get mispicked at {subject}?
      What is behind most of the picking errors at {subject}?
    options: |
      [look-alike items stored side by side|similar items sitting in neighbouring slots]
      [confusion between singles and cases|cases being mistaken for singles]
      [faded location labels|location labels that have worn faint]
      [dim lighting in the lower bays|poor light in the bottom bays]
      [scanners losing their wireless signal|wireless dead spots that cut off the scanners]
      [replenishment into the wrong slot|pick faces being refilled with the wrong item]
      [picking several orders on to one trolley|several orders sharing one trolley]
      [rushed training of new starters|new starters being trained in a hurry]
      [orders being edited after release|edits to orders that are already being picked]
      [duplicate barcodes in the item file|items that share a barcode in the system]
  bottleneck:
    label: Main bottleneck
    names: |
      main bottleneck
      chief constraint on throughput
    of: at
    unit: choice
    says: |
      throughput at {subject} is [limited|held back] mainly by {value}
      the [main|real] bottleneck at {subject} is {value}
      on a busy day, what slows {subject} down most is {value}
      the flow study of {subject} [identifies|singles out] {value} as the tightest constraint
    asks: |
      What limits throughput at {subject}?
      What is the main bottleneck at {subject}?
    options: |
      [a shortage of dock doors|having too few dock doors]
      [the single pallet wrapper|having just one wrapping machine]
      [the cramped marshalling area|a lack of floor space for marshalling]
      [the wait for truck batteries to charge|battery charging time for the trucks]
      [the slow mezzanine goods lift|the speed of the goods lift to the mezzanine]
      [a lack of licensed reach truck drivers|too few people licensed to drive reach trucks]
      [the tight turning circle in the yard|a yard in which lorries struggle to turn]
      [the manual checking of export paperwork|export documents being checked by hand]
      [a planning curfew on night-time loading|a council ban on loading at night]
      [the relabelling of goods for particular customers|customer-specific relabelling work]
  investment-priority:
    label: Next investment
    names: |
      top investment priority
      first call on the capital budget
    of: at
    unit: choice
    says: |
      the top investment priority at {subject} is {value}
      capital for {subject} is to go first on {value}
      the site plan for {subject} puts {value} ahead of any other spending
      of all the capital bids from {subject}, the one ranked [first|highest] is for {value}
    asks: |
      What is the top investment priority at {subject}?
      Where will capital be spent first at {subject}?
    options: |
      [voice-directed picking|voice headsets for the pickers]
      [mobile racking|racking on mobile bases]
      [rooftop solar panels|solar panels on the roof]
      [a resurfaced floor|resurfacing the floor]
      [an automatic carton erector|a machine to erect cartons]
      [a canopy over the loading area|a loading canopy]
      [a standby generator|a back-up generator]
      [new changing rooms and a canteen|a new canteen and changing rooms]
      [a checkweigher for outgoing orders|checkweighing of outgoing orders]
      [pedestrian detection on the forklifts|forklift sensors that detect pedestrians]
events:
  rack-strike:
    kind: incident
    title: |
      racking strike
      buckled rack upright
    matter: |
      the racking strike
      the damage to the rack upright
    news: |
      A reach truck [struck|hit] a rack upright at {subject} and buckled it badly enough to close the aisle.
      An aisle at {subject} was cordoned off after a truck [reversed|backed] into the racking.
      Part of the racking at {subject} had to be [unloaded|emptied] when a collision bent one of its legs.
    chat: |
      Truck's gone into the racking at {subject} and bent a leg. The aisle is [taped off|shut]
      [Bad bang|Rack strike] at {subject} just now, one upright is bent and we're keeping everyone out
    details: |
      The driver stopped [at once|immediately] and reported the impact to the shift leader.
      The frame [stayed standing|held] and no pallets fell.
      The bays on either side were emptied from the top down, with the neighbouring aisle closed as a precaution.
      The upright had no guard, [because|since] guards had been fitted only at the aisle ends.
      The repairer's first estimate assumed a splice, but its inspector [called for|insisted on] a whole new frame.
    reason: |
      The driver swerved to [avoid|miss] a stack of empty pallets that had been left in the aisle.
      Empty pallets had been [dumped|left] in the aisle, and steering round them swung the back of the truck into the frame.
    effect: |
      Orders for the stock in the damaged racking had to wait until it had been moved to other locations.
      Nothing could be picked from the closed aisle until its pallets had been [relocated|rehoused] and rescanned.
    steps: |
      have the whole run of racking [inspected|checked] by the racking maker
      [replace|renew] the damaged frame
      [fit|add] guards to the uprights along the busiest aisles
      mark out a [home|parking place] for empty pallets in each zone
    asks: |
      Was anybody hurt? >> No. The driver was [shaken|rattled] but fine, and nobody else was in the aisle.
      Can't the leg just be straightened? >> No. Bent steel loses its strength, and the maker [forbids|does not allow] it.
      Is the driver in trouble? >> No. Reporting it straight away was exactly the right thing to do.
    outcome: |
      The damaged rack frame has been replaced and [passed|signed off] by the inspector, and the aisle is back in use with guards fitted.
      The aisle has reopened with a new, guarded frame, and empty pallets have a marked place of their own.
    lessons: |
      If empty pallets have no proper place, they will [be left|end up] in the nearest aisle.
      Drivers report knocks promptly only when they [trust|believe] that they will be thanked for it.
  roof-leak:
    kind: incident
    title: |
      gutter overflow
      rainwater in the racking
    matter: |
      the gutter overflow
      the rainwater leak over the racking
    news: |
      Rainwater [poured|came] through the roof at {subject} during a downpour and ran down a row of racking.
      A valley gutter at {subject} [overflowed|spilled over] into the building in heavy rain.
      The early shift at {subject} arrived to find water [running|dripping] from the roof and a pool across one aisle.
    chat: |
      It's raining indoors at {subject}. [Everyone's|The whole shift is] moving pallets out from under it
      Water coming in over the back racks at {subject}, we've [isolated|switched off] the lights on that side
    details: |
      The top pallets had plastic covers, which [shed|threw off] most of the water.
      Every pallet under the leak was put on provisional hold for quality to [inspect|examine].
      The floor scrubber did more good than the mops and ran for most of a shift.
      An electrician [isolated|switched off] the lighting circuit under the leak as a precaution.
      A stain on the roof lining [suggested|hinted] that water had come in before, on a smaller scale.
    reason: |
      The gutter outlet was [blocked|choked] with moss and old nesting material, because nobody had been booked to clear it.
      Gutter clearing had [dropped off|been left off] the maintenance schedule, and debris had plugged the downpipe.
    effect: |
      People were [taken|pulled] off their normal work to move and inspect stock, and trucks were barred from the wet aisle.
      The clean-up [took up|swallowed] most of a shift and kept one aisle closed to trucks until it had dried.
    steps: |
      [get|book] a roofer to clear the gutters and flush the downpipes
      have quality open and check each pallet that stood under the leak
      [test|check] the lighting circuit under the leak and put it back into service
      add gutter clearing to the planned maintenance schedule
    asks: |
      Could wet goods have gone out to customers? >> No. Everything under the leak was put on hold before picking [started|began].
      Is this the landlord's problem? >> No. It came from a blocked gutter, and keeping those clear is [our job|down to us] under the lease.
      Is the roof itself sound? >> Yes. The water came over the edge of a gutter, and the sheets are [intact|undamaged].
    outcome: |
      The gutters are clear and on a regular schedule, and quality has checked every pallet that stood under the leak.
      The roof has [stayed|been] dry since the downpipes were cleared, and the racking under the leak is back in normal use.
    lessons: |
      A stain on the roof lining should be reported as a leak, even when it is dry.
      When heavy rain is forecast, somebody should check the outlets [beforehand|in advance].
  pigeons:
    kind: issue
    title: |
      pigeons in the loading bay
      roosting pigeons
    matter: |
      the pigeons in the loading bay
      the trouble with roosting birds
    news: |
      Pigeons were [found|discovered] roosting in the steelwork above the loading bay at {subject}.
      The pest contractor reported that [a small flock of|several] pigeons had settled inside the loading bay at {subject}.
      A hygiene walk at {subject} [turned up|found] feathers and droppings under the beams by the dock doors.
    chat: |
      We have pigeons at {subject}. Plural, and they look [settled|at home]
      There are pigeons roosting [right above|over] the end door at {subject}, so that bit of floor is out of use
    details: |
      The birds [kept|stuck] to the loading bay, and no trace of them was found in the storage areas.
      A plastic owl bought by the late shift made no difference [at all|whatever].
      Visiting drivers had been [throwing|tossing] crusts out of their cabs while they waited.
      The contractor [found|saw] no nests or eggs, so there was no legal bar to moving the birds.
      The beams could be reached only [with|from] a hired platform.
    reason: |
      A dock door with a failed motor had been left [part|partly] open so that staff need not wind it by hand.
      The birds got in under a door that was no longer being closed, because its motor had [burnt out|failed].
    effect: |
      The floor [beneath|under] the roost could not be used for goods and had to be disinfected every day.
      Staff had a daily cleaning job, and nothing could be set down under the affected beams.
    steps: |
      [repair|mend] the dock door that let the birds in
      have the contractor remove the birds humanely
      clean the steelwork and [net it off|fit netting under it]
      put a lidded bin and a notice in the drivers' waiting area
    asks: |
      Was any product fouled? >> None that we found. The pallets nearby were wrapped, and each was [inspected|checked].
      Can we deal with them ourselves? >> No. Wild birds are protected, so it is a job for the contractor.
      Do we have to tell customers? >> Not as a matter of course, but it is in the pest log and any auditor can read it.
    outcome: |
      The birds [have gone|are gone], the beams are netted and the door that let them in has been repaired.
      The bay is clean and netted, and the contractor's follow-up visit found no sign of pigeons.
    lessons: |
      A door that will not shut is a hygiene fault and should be [treated|handled] as one.
      The first bird [seen|spotted] indoors should go in the pest log.
  insurer-survey:
    kind: audit
    title: |
      insurer's fire survey
      fire protection survey
    matter: |
      the insurer's fire survey
      the survey of fire precautions
    news: |
      Our insurer sent a risk engineer to [survey|inspect] the fire precautions at {subject}.
      A fire protection survey of {subject} [began|got under way] at the request of our property insurer.
      {Subject} was visited by the insurer's surveyor, who went over the building from the pump house to the roof.
    chat: |
      Insurance surveyor is walking round {subject} today, [looking at|checking] our fire precautions
      Insurer's fire survey is under way at {subject}, so the sprinkler bell will [ring|go off] at some point
    details: |
      The sprinkler pump started [first time|at the first attempt] and held its pressure.
      Some tall pallets on the top beams [stood|sat] too close to the sprinkler heads.
      Idle wooden pallets were [stacked|piled] against an outside wall, within reach of the fence.
      The site plan in the fire brigade's box showed a superseded layout.
      The surveyor [praised|spoke well of] the way in which hot work permits were kept.
    reason: |
      The insurer [surveys|inspects] our main stock locations on a fixed cycle, and {subject} was due.
      [Periodic|Regular] inspection of the warehouses is a condition of the property policy.
    effect: |
      The site was given a list of improvements that the insurer expected to see [completed|carried out] as a condition of cover.
      Continued cover on the same terms [depended|hinged] on our acting on the surveyor's recommendations.
    steps: |
      [bring down|move] the pallets that crowd the sprinkler heads
      [shift|move] the stack of idle pallets away from the building
      put a corrected site plan in the fire brigade's box
      send the insurer photographs of the finished work
    asks: |
      Does this affect our cover? >> No. It [continues|carries on] as normal provided that we deal with any recommendations.
      Why do they care how high we stack? >> Sprinkler spray needs room to spread. A pallet right under a head acts as an umbrella.
      Is this the same as our fire risk assessment? >> No. Ours is about getting people out, and theirs is about saving the building and the stock.
    outcome: |
      The insurer has seen photographs of the improvements it asked for and [closed|signed off] all its recommendations.
      Every point from the survey has been dealt with, and the insurer has confirmed [as much|this] in writing.
    lessons: |
      Height limits for the top beam belong in the put-away rules, where nobody has to remember them.
      The fire brigade's plan should be [redrawn|updated] whenever the layout changes.
  returns-bay:
    kind: launch
    title: |
      new returns bay
      dedicated area for returns
    matter: |
      the new returns bay
      the opening of the returns area
    news: |
      {Subject} [opened|set up] a caged bay for goods coming back from customers.
      A dedicated returns area, with its own bench and scanner, [came into use|went live] at {subject}.
      We [started|began] routing all customer returns at {subject} through a separate, lockable bay.
    chat: |
      Returns cage at {subject} is open. Anything that comes back now gets locked [in there|away in it]
      No more mystery pallets by the door at {subject}, the returns cage is [in use|live] from today
    details: |
      The returns cage was [built|put together] from mesh panels left over from an old [tool store|spares store].
      A camera over the returns bench was set up to photograph each return as it is opened.
      Clearing the corner where returns used to be left [uncovered|brought to light] several boxes that nobody could match to a customer.
      Quality [asked for|wanted] a separate shelf for anything connected with a complaint.
      The draft layout had the gate opening into a truck route and was redrawn after a driver pointed this out.
    reason: |
      Returned goods used to be left [beside|next to] outgoing orders, where they could have been shipped again by mistake.
      There had been nothing to separate returns from saleable stock, and we wanted to rule out sending them to another customer.
    effect: |
      Goods-in staff had a new routine to [learn|pick up], and customer service could see a return as soon as it was scanned.
      The receiving team took on an extra scan, which [spared|saved] customer service from ringing to ask what had come back.
    steps: |
      [train|coach] every shift on booking in a return
      [identify|trace] the unlabelled boxes left over from earlier returns
      [fix|set] a regular time for quality to inspect the returned goods
      [tell|show] the carriers which door to use for returns
    asks: |
      Who holds the key? >> The shift leader, and quality has a spare.
      What about a delivery refused at the customer's door? >> It goes in the cage too. Anything that has left the site counts as a return.
      Can I take something out for a sample? >> Not until quality has [seen|inspected] it and signed it out.
    outcome: |
      All shifts are booking returns into the new bay, and none are left lying beside outgoing orders.
      Returns now stay locked away from good stock until quality has [ruled on|looked at] them.
    lessons: |
      Goods that have no marked place will [collect|pile up] in a corner and lose their paperwork.
      Show a draft layout to the truck drivers before anything is bolted to the floor.
  merged-teams:
    kind: reorganisation
    title: |
      merger of the inbound and outbound teams
      single warehouse crew
    matter: |
      the merger of the inbound and outbound teams
      the move to one crew per shift
    news: |
      The goods-in and despatch teams at {subject} were [merged|combined] into one crew on each shift.
      {Subject} announced that receiving and loading would be run as a single team under each shift leader.
      We [reorganised|regrouped] the floor staff at {subject} so that the same people handle both inbound and outbound work.
    chat: |
      It's official, goods-in and despatch at {subject} are becoming one team
      Briefing just finished at {subject}: goods-in and despatch [will be|are to be] one crew on each shift
    details: |
      A rumour of redundancies went round before the announcement and had to be [denied|scotched] on every shift.
      Pay, grades and contracted hours were [left as they were|not touched].
      The two teams had kept separate tea breaks, separate radios and separate names for the same doors.
      Some long-serving receivers had never loaded a trailer and asked for time [alongside|working with] someone who had.
      The draft rota was [changed|revised] after staff pointed out that it broke up several car shares.
    reason: |
      Receiving is busiest in the morning and loading in the afternoon, so each team had been [standing about|idle] while the other was stretched.
      The two teams peaked at different times of day, and neither was [allowed|set up] to help the other.
    effect: |
      Most people had to [learn|pick up] a second job, and some found themselves reporting to a different leader.
      The change brought new duties for most of the floor and a new line manager for [some|a few].
    steps: |
      hold a one-to-one with everybody whose manager changes
      [pair|match] each receiver with an experienced loader
      give the whole crew both sets of scanner menus
      [review|go over] the new rota with the staff representatives
    asks: |
      Is anyone losing their job? >> No. It is the same people, [organised|arranged] differently.
      Does it affect holidays already booked? >> No, all approved leave stands.
      Who do I ring about a delivery? >> The shift leader, whether it is coming in or going out.
    outcome: |
      Each shift works as one crew, and everybody has been signed off on both receiving and loading.
      Cross-training is [complete|finished] and the staff representatives have [accepted|agreed] a new rota.
    lessons: |
      Brief all shifts on the same day, or the last one will hear a worse version first.
      Ask how people get to work before [drawing up|drafting] a rota.
  truck-hire:
    kind: renewal
    title: |
      forklift hire renewal
      renewal of the truck maintenance and hire deal
    matter: |
      the forklift hire renewal
      the renewal of the lift truck agreement
    news: |
      The hire agreement for the lift trucks at {subject} [came up|fell due] for renewal.
      We [opened|began] talks with the dealer on renewing the forklift hire at {subject}.
      {Subject} [began|started] reviewing its lift trucks ahead of signing a new hire agreement.
    chat: |
      Forklift hire at {subject} is up for renewal. The drivers [have already started|are already] moaning about the seats
      Forklift dealer is coming to {subject} to read the hour meters and quote for the hire renewal
    details: |
      The hour meters showed that drivers [favoured|preferred] the trucks parked nearest the canteen.
      The dealer's provisional quote [left out|omitted] tyres and call-outs after hours.
      The agreement still listed a clamp attachment that had gone back to the dealer long before.
      Drivers who tried a demonstration truck liked the view through the mast and [disliked|complained about] the armrest.
      The dealer wanted to charge for scuffed paint, which we [regarded|saw] as fair wear.
    reason: |
      The trucks are hired for a fixed term, and the dealer's maintenance cover [stops|ends] when that term does.
      The hire term was [nearly|almost] over, and without a new one the trucks would have had no maintenance cover.
    effect: |
      Each truck had to be taken off the floor in turn for a condition report.
      Shift leaders had to [plan|work] round the dealer's inspections, which took one truck out of service at a time.
    steps: |
      photograph every truck and agree its condition with the dealer
      [get|obtain] a corrected quote that includes tyres and call-outs
      [remove|strike] the missing attachments from the hire schedule
      sign the new agreement and set up a rota to even out truck hours
    asks: |
      Has this anything to do with the building lease? >> No, it covers the trucks only.
      Why not buy them? >> Finance looked at it. Hiring [wins|comes out ahead] once repairs and a loan truck are counted.
      Will drivers need retraining? >> No. The truck types stay the same, so a short familiarisation is enough.
    outcome: |
      The new hire agreement [is|has been] signed, with tyres and call-outs included.
      The trucks at {subject} are covered for a further term, on a schedule that matches what is really on site.
    lessons: |
      Photograph hired equipment on the day it arrives, ready for the argument on the day it leaves.
      Check the hire schedule against the floor [every year|annually], and not just at renewal.
profile: |
  {Subject} stands on an industrial estate a short drive from the [trunk road|main road].
  Most of what {subject} holds is finished goods, with one aisle given over to spare packaging.
  We took over {subject} from a furniture importer and [kept|inherited] some of its fittings.
  At {subject}, deliveries come in at one end of the building and orders leave from the other.
  Many of the staff at {subject} [share cars|travel in together by car], as the buses do not fit the shifts.
  {Subject} can [take over|serve] another site's customers for a few days in an emergency.
  Sales samples and exhibition stock are [kept|held] in a locked cage at {subject}.
  The shift leaders at {subject} [mostly|nearly all] started there as pickers.
  {Subject} has a small mezzanine where loose items are packed by hand.
  Visitors to {subject} [report to|sign in at] the gatehouse and are walked to the office.
context: |
  The warehouse system [decides|chooses] where each pallet goes, and the scan is what makes the move real to everyone else.
  We count a few locations [every day|daily], so that the business does not have to stop for a full stocktake.
  The fastest sellers are [kept|stored] nearest the dock and at waist height.
  Labour is planned from the sales forecast and [adjusted|fine-tuned] each morning once the real orders are in.
  Stock that shows on the screen is not always [free|available] to sell, since some is allocated and some is on hold.
  Orders are released to the floor in waves, timed to the carriers' collections.
  A warehouse slows down [well|long] before it is full, because every put-away becomes a search for a gap.
  Each shift [begins|opens] with a short briefing on safety, volumes and anything left over.
  Several customers have their own rules on pallet height and labelling, which print on the pick note.
  Batch numbers are [captured|recorded] at despatch so that we can tell who received what.
  The last days of the month are [the busiest|the most hectic], as sales tries to get everything invoiced.
  Count differences are [treated as|regarded as] provisional until a second person has recounted.
  Transfers between our sites stay in transit on the system until the receiving end scans them.
  Trucks and people on foot are [kept apart|separated] by barriers wherever the layout allows.
  Storage conditions are set on the item record, and the system offers only locations that meet them.
  The warehouse looks after the stock, but it is planning that decides how much of it there should be.
rules: |
  High-visibility clothing and safety shoes must be worn [beyond|past] the office door.
  Only trained and authorised people may [drive|operate] a lift truck.
  Every truck is checked at the start of the shift, and a faulty one is tagged and its key withdrawn.
  No stock [may|is to] be moved without being scanned.
  Any impact with the racking must be reported [immediately|at once], however slight it seems.
  The oldest batch is picked first unless the order [specifies|names] another.
  Only quality [may|can] release goods from hold.
  Nobody may [approve|sign off] an adjustment arising from their own count.
  Counts must be physical, and an estimate made from the floor is not a count.
  Fire exits, extinguishers and sprinkler valves are to be kept [clear|unobstructed] at all times.
  Climbing on racking or riding on forks is [forbidden|prohibited].
  Goods leave the building only against a despatch note, samples included.
  Broken pallets must [not|never] be put into the racking.
  Superseded pick notes are to be [destroyed|thrown away] as soon as the new one has printed.
procedures:
  receive a delivery: |
    [Check|Match] the vehicle against the booking list and take the driver's keys.
    Compare the seal with the paperwork before the doors are opened.
    Look over the load for damage, and confirm that any stated storage conditions were kept.
    Count the goods and write any difference on the delivery note before signing.
    Scan each pallet in with its batch number and [apply|attach] our label.
    Put the pallets away in the locations that the scanner gives.
  investigate a count difference: |
    [Freeze|Block] the location so that nobody picks from it.
    Have a second person recount without seeing the first figure.
    Look in the slots above, below and on either side.
    [Go through|Review] the recent receipts, moves and picks for the item.
    Check the returns area and any orders that are picked but not yet loaded.
    Submit the corrected quantity for approval, with a note of what you found.
  put a batch on hold: |
    Get the item code and batch number in writing from whoever is asking.
    Block the batch in the system before going to look for it.
    [List|Print] every location that holds it, including pick faces and the loading lanes.
    [Fix|Attach] a hold label to each pallet where it can be seen from the aisle.
    Compare the quantity found with the quantity on record.
    Tell quality how much is secured and which customers have had the rest.
faq: |
  Can I pop in and take a sample off the shelf? >> No. Raise a sample order and it will be waiting at the office.
  The system shows stock, so why won't my order release? >> The stock is [probably|most likely] allocated to another order, on hold or not yet put away.
  Can I change an order that is being picked? >> Ring the shift leader first. The order has to be withdrawn from the wave and released again.
  Can my department store some boxes in the warehouse? >> Only by agreement, labelled with an owner and a date for review.
  May I bring a customer to look round? >> Yes, with notice. Everyone needs an escort, a vest and suitable shoes.
  Why does the warehouse want to hear about promotions? >> Because extra people and a bigger pick face take time to arrange. Even a rough estimate [helps|is useful].
  Can a delivery come without a booking? >> It can come, but it waits until the booked vehicles have been [dealt with|unloaded].
  What does picked mean on my order? >> The goods are off the shelf and in the loading lane. They have not left until the status says despatched.
risks: |
  Fire destroys a building and its stock >> Test the sprinklers weekly and hold key lines at more than one site
  A truck [hits|strikes] somebody on foot >> Keep walkways behind barriers and limit truck speeds
  The warehouse system goes down during picking >> Keep a recent stock listing and rehearse despatch on paper
  Goods on hold are shipped [by mistake|in error] >> Block them in the system as well as labelling the pallet
  Orders run [far|well] above forecast >> Cross-train office staff and agree which customers are served first
  Repeated lifting causes back injuries >> Store heavy cases at waist height and rotate tasks
  Stock is stolen from the yard or the dock >> Control the gate, seal trailers and count attractive lines more often
  A long power cut stops doors, chargers and plant >> Agree priority hire of emergency equipment and practise the shutdown
terms: |
  Pick face >> The easily reached location from which an item is picked, topped up from reserve stock.
  Put-away >> Moving received goods from the dock to their storage location.
  Cycle count >> A count of a few locations, made while normal work goes on.
  Wave >> A group of orders released for picking together.
  Cross-docking >> Passing goods straight from an incoming vehicle to an outgoing one without storing them.
  Slotting >> Deciding which item should live in which location.
  Blind count >> A count made without sight of the quantity on record.
  Advance shipping notice >> A message listing what is on a vehicle, treated as unconfirmed until the load is scanned.
requests: |
  Scanner will not [hold|keep] its charge >> Battery replaced from the spares drawer
  Pallet not in the location shown >> Found one bay along and the record corrected
  New item has no dimensions on the system >> Case measured and weighed at goods-in
  Urgent order needs adding to the current wave >> Released by hand and loaded with the rest
  Label printer smudging barcodes >> Print head cleaned and the labels reprinted
  Customer wants a lower pallet height >> Packing note added to the account
  Scanner login for a new starter >> Created once the induction was signed off
  Dock leveller [stuck|jammed] in the raised position >> Door closed until the engineer replaced a hose
  Stock figure needed for a draft budget >> Provisional valuation sent, with the count date noted
  Order cancelled after picking >> Pick withdrawn and the goods put back
  Transfer still showing as in transit >> Missed receipt scan [completed|carried out]
  Photograph wanted of a batch label >> Taken and sent to quality
  Walkway lines worn away by the dock >> Repainted over a quiet weekend
  Extra space needed for a promotion >> Floor lanes reserved on the basis of the sales forecast
press: |
  Modern warehouse space near the main motorways remains [scarce|hard to find], and landlords know it.
  Robots [get|grab] the headlines, but most orders are still picked by somebody walking with a trolley.
  Operators on the same estate often compete for the same workers, who will [cross the road|move] for a slightly better rate.
  Developers [say|report] that the power connection now matters as much as the road junction.
  Companies that built up buffer stock are finding out what it costs to [house|store] it.
  Insurers are taking a [harder|tougher] line on battery charging and densely packed automated stores.
  Forecasts of rental growth for big sheds have been [trimmed|scaled back], though few agents expect a fall.
  Residents' objections to night-time lorry movements have seen several depot applications withdrawn.
  Smaller and more frequent orders are [straining|putting pressure on] buildings that were designed for full pallets.
  Warehouse roofs are being [eyed|looked at] as solar sites, where the structure and the lease allow.
