id: facilities
domain: workplace
about: office
names: |
  office facilities
  workplace services
  premises management
measures:
  desk-occupancy:
    label: Desk occupancy
    names: |
      average desk occupancy
      share of desks in use
    of: at
    unit: percent
    time: rate
    range: [27, 86]
    decimals: 1
    better: higher
    says: |
      {value} of the desks at {subject} were [in use|occupied] on an average working day {when}
      desk occupancy at {subject} [averaged|ran at] {value} {when}
      {when}, floor counts at {subject} found [somebody|someone] sitting at {value} of the workstations
      {subject} [filled|made use of] {value} of its desks on a typical day {when}
    asks: |
      How full were the desks at {subject} {when}?
      What was desk occupancy at {subject} {when}?
    scopes: |
      in the bookable area alone
      counting only afternoons
  electricity:
    label: Electricity used (kWh)
    names: |
      electricity consumption in kilowatt-hours
      number of kilowatt-hours used
    of: at
    unit: count
    time: flow
    range: [6200, 29000]
    better: lower
    says: |
      {subject} [used|consumed|got through] {value} kilowatt-hours of electricity {when}
      the meters at {subject} [recorded|clocked up] {value} kilowatt-hours {when}
      {when}, electricity [use|consumption] at {subject} came to {value} kilowatt-hours
      we [drew|took] {value} kilowatt-hours from the grid at {subject} {when}
    asks: |
      How much electricity did {subject} use {when}?
      What did the electricity meters at {subject} record {when}?
    scopes: |
      outside working hours alone
      counting only the lighting and socket circuits
  repair-spend:
    label: Repair spend
    names: |
      spend on building repairs
      building repair bill
    of: at
    unit: money
    time: flow
    range: [1400, 12500]
    better: lower
    says: |
      we spent {value} on [building repairs|repairs to the premises] at {subject} {when}
      repairs at {subject} [cost|came to] {value} {when}
      {when}, tradespeople [charged|billed] us {value} for putting things right at {subject}
      {subject} [ran up|had] a repair bill of {value} {when}
    asks: |
      What did repairs at {subject} cost {when}?
      How much went on mending things at {subject} {when}?
    scopes: |
      for plumbing work alone
      counting only emergency call-outs
  fix-time:
    label: Time to fix a building fault
    names: |
      average time to fix a building fault
      average wait for a repair
    of: at
    unit: days
    time: rate
    range: [1.5, 16]
    decimals: 1
    better: lower
    says: |
      building faults at {subject} took {value} on average to [fix|put right] {when}
      {when}, people who [reported|logged] something broken at {subject} waited an average of {value} for the repair
      the average maintenance job at {subject} [stayed|was] open for {value} {when}
      from report to repair, a fault at {subject} [averaged|typically took] {value} {when}
    asks: |
      How long did repairs take at {subject} {when}?
      How quickly were building faults put right at {subject} {when}?
    scopes: |
      for jobs that needed a part ordering
      counting only electrical faults
  room-no-shows:
    label: Unused room bookings
    names: |
      meeting room no-show rate
      share of room bookings left unused
    of: at
    unit: percent
    time: rate
    range: [6, 38]
    decimals: 1
    better: lower
    says: |
      nobody [turned up for|came to] {value} of the meeting room bookings at {subject} {when}
      {when}, {value} of room [reservations|bookings] at {subject} went unused
      the no-show rate for meeting rooms at {subject} [was|ran at] {value} {when}
      booked rooms at {subject} [stood|sat] empty {value} of the time {when}
    asks: |
      How often did booked rooms stand empty at {subject} {when}?
      What share of room bookings at {subject} went unused {when}?
    scopes: |
      for recurring meetings alone
      in the largest room alone
  catering-score:
    label: Catering score
    names: |
      staff rating of the catering
      food and drink satisfaction score
    of: at
    unit: score
    time: rate
    range: [3.1, 9.3]
    decimals: 1
    better: higher
    says: |
      staff at {subject} [rated|marked] the catering {value} out of ten {when}
      the food and drink at {subject} [scored|averaged] {value} out of ten {when}
      {when}, comment cards from the lunch counter at {subject} [gave|produced] an average mark of {value}
      {subject} had a catering satisfaction score of {value} {when}
    asks: |
      How did staff rate the catering at {subject} {when}?
      What score did the food and drink at {subject} get {when}?
    scopes: |
      for hot lunches alone
      among vegetarians alone
  parking-queue:
    label: Staff waiting for parking
    names: |
      share of staff waiting for a parking permit
      proportion of staff on the parking waiting list
    of: at
    unit: percent
    time: level
    range: [2, 31]
    decimals: 1
    better: lower
    says: |
      {value} of the staff at {subject} were [waiting|queuing] for a parking permit {when}
      the parking waiting list at {subject} [held|took in] {value} of the people based there {when}
      {when}, {value} of employees at {subject} wanted a parking space and [did not have|were without] one
      {subject} had {value} of its people [in the queue|on the list] for a place in the car park {when}
    asks: |
      What share of staff were waiting for a parking permit at {subject} {when}?
      How big was the unmet demand for parking at {subject} {when}?
    scopes: |
      counting only those who come in every day
      leaving out recent joiners
  charity-raised:
    label: Raised for charity
    names: |
      sum raised for charity
      staff fundraising total
    of: at
    unit: money
    time: flow
    range: [120, 1900]
    better: higher
    says: |
      staff at {subject} [raised|collected] {value} for charity {when}
      fundraising at {subject} [brought in|made] {value} {when}
      {when}, raffles, sponsorship and collections at {subject} [added up to|totalled] {value}
      {subject} [handed over|passed on] {value} in staff donations to good causes {when}
    asks: |
      How much did {subject} raise for charity {when}?
      What did staff fundraising at {subject} raise {when}?
    scopes: |
      from cake sales alone
      counting only online donations
  rent:
    label: Annual rent
    names: |
      annual rent
      yearly rent under the lease
    unit: money
    range: [135000, 620000]
    says: |
      we pay {value} a year in rent for {subject}
      the lease on {subject} [sets|fixes] the rent at {value} a year
      the landlord of {subject} [charges|receives] an annual rent of {value}
      renting {subject} costs [us|the company] {value} a year before service charges
    asks: |
      What is the rent on {subject}?
      How much do we pay the landlord of {subject} each year?
  social-allowance:
    label: Social budget per head
    names: |
      yearly social budget per head
      annual allowance per person for staff events
    of: at
    unit: money
    range: [30, 145]
    says: |
      {subject} [gets|is allowed] {value} a head each year for staff social events
      the social committee at {subject} [can|may] spend {value} per person per year
      the company [puts|contributes] {value} a year per employee towards get-togethers at {subject}
      staff outings at {subject} are funded at {value} [a head|per person] for the year
    asks: |
      What is the social budget per head at {subject}?
      How much can {subject} spend on staff events for each person?
  lease-break:
    label: Lease break date
    names: |
      next lease break date
      date of the break option in the lease
    unit: date
    range: [120, 900]
    says: |
      the lease on {subject} has [a break option|its next break] on {value}
      our next [chance|opportunity] to hand {subject} back to the landlord is {value}
      the break clause for {subject} [can take effect|operates] on {value}
      we are [committed|tied] to the premises at {subject} until the lease break on {value}
    asks: |
      When is the next lease break at {subject}?
      What is the earliest date on which we could give up {subject}?
  building-contact:
    label: Building contact
    names: |
      named building contact
      facilities lead
    unit: person
    says: |
      {value} is the facilities lead for {subject}
      {value} [looks after|is in charge of] the premises at {subject}
      building matters at {subject} [go to|are handled by] {value}
      the landlord of {subject} deals with {value} [on our side|as our named contact]
    asks: |
      Who looks after the building at {subject}?
      Who is the facilities lead for {subject}?
  top-grumble:
    label: Top complaint about the building
    names: |
      most common complaint about the building
      chief grumble about the premises
    of: at
    unit: choice
    says: |
      what staff at {subject} [dislike|mind] most about the building is {value}
      complaints about the premises at {subject} are [mostly|mainly] about {value}
      the suggestion box at {subject} gets more notes on {value} than on anything else
      the first thing that people at {subject} [mention|bring up] about their surroundings is {value}
    asks: |
      What do people at {subject} complain about most in the building?
      What is the biggest grumble about the premises at {subject}?
    options: |
      [noise in the open-plan area|the din of the open-plan floor]
      [draughts near the windows|draughty windows]
      [the lack of booths for private calls|having no booth for a private call]
      [glare on screens|sunlight glaring off screens]
      [the shortage of lockers|having too few lockers]
      [stuffy meeting rooms|the stale air in meeting rooms]
      [the cramped kitchen|the lack of elbow room in the kitchen]
      [poor mobile reception|the weak mobile signal indoors]
      [the state of the toilets|the shabby toilets]
      [the lack of covered bicycle storage|having nowhere dry to leave a bicycle]
  energy-plan:
    label: Agreed energy saving
    names: |
      agreed energy-saving measure
      first priority for saving energy
    of: at
    unit: choice
    says: |
      the energy-saving measure [agreed|chosen] for {subject} is {value}
      the plan for cutting energy use at {subject} [starts with|centres on] {value}
      to save energy at {subject}, we have [settled|decided] on {value}
      [top of|first on] the energy action list for {subject} is {value}
    asks: |
      How do we plan to save energy at {subject}?
      Which energy measure comes first at {subject}?
    options: |
      [fitting motion sensors to the lights|putting the lighting on motion sensors]
      [installing solar panels|putting up solar panels]
      [replacing the boiler with a heat pump|switching from the boiler to a heat pump]
      [shortening the ventilation timer settings|running the ventilation on a shorter timer]
      [insulating the ceiling void|laying insulation above the ceilings]
      [shutting one wing on quiet days|closing off a wing when few people are in]
      [raising the network room's cooling set point|cooling the network room less]
      [cutting standby power to monitors overnight|switching monitors off at the socket overnight]
      [replacing the old fridges and dishwashers|buying more efficient fridges and dishwashers]
      [adding an inner door to the lobby|building a second set of lobby doors]
  favourite-social:
    label: Favourite social event
    names: |
      most popular staff social event
      best-attended staff get-together
    of: at
    unit: choice
    says: |
      the social event that [draws|attracts] most people at {subject} is {value}
      nothing on the social calendar at {subject} is as [popular|well attended] as {value}
      staff at {subject} turn out for {value} more than for any other get-together
      the [favourite|best-loved] staff event at {subject} is {value}
    asks: |
      Which social event is most popular at {subject}?
      What kind of get-together do people at {subject} turn out for?
    options: |
      [the pub quiz|the quiz at the local pub]
      [the family barbecue|the barbecue for families]
      [the bowling night|the trip to the bowling alley]
      [the rounders match|the game of rounders in the park]
      [the bring-a-dish lunch|the lunch to which everyone brings a dish]
      [the board games evening|the after-work board games session]
      [the countryside ramble|the group ramble in the country]
      [the karaoke party|the karaoke contest]
      [the treasure hunt|the treasure hunt around town]
      [the river cruise|the boat cruise on the river]
events:
  kitchen-leak:
    kind: incident
    title: |
      overnight water leak
      burst hose in the kitchen
    matter: |
      the overnight water leak
      the flooding from the kitchen
    news: |
      A hose [burst|gave way] under the kitchen sink at {subject} overnight and flooded the floor under the nearest desks.
      The first people into {subject} [found|arrived to find] water from the kitchen spreading across the carpet.
      Part of {subject} had to be [cordoned|taped] off after a kitchen leak ran all night.
    chat: |
      [Heads up|Warning], the kitchen at {subject} has flooded. Carpet's squelching as far as the printers
      The kitchen at {subject} [flooded|sprang a leak] overnight and we're hunting for the stopcock
    details: |
      The stopcock [turned out to be|was eventually found] behind a stack of archive boxes.
      Water had [got|run] into several floor sockets, which were isolated as a precaution.
      The landlord's provisional view was that the subfloor had [escaped damage|come to no harm].
      Laptops were [unharmed|untouched], but a box of brochures left on the floor was ruined.
      The only floor plan showing the pipework was a superseded one from before the fit-out.
    reason: |
      The flexible hose to the dishwasher had been [rubbing|chafing] against a cupboard hinge until it split.
      A cupboard hinge had [slowly|gradually] worn through the hose that feeds the dishwasher.
    effect: |
      The nearest team had to [camp|work] in a meeting room while the carpet dried.
      One team lost its [corner|part of the floor] to dehumidifiers and decamped to a meeting room.
    steps: |
      have the floor sockets at {subject} [tested|checked] by an electrician
      lift and [replace|renew] the sodden carpet tiles
      send photographs and an estimate to the buildings insurer
      fit a valve that shuts off the water [when it senses a leak|if a leak is detected]
    asks: |
      Was the water clean? >> Yes, it came from the mains supply and not from a drain.
      Was anybody hurt? >> No. The building was empty, and the first people in [kept clear|stayed on the dry side].
      What about personal things that got wet? >> Send facilities a photograph and a rough value, and [we'll|we will] add them to the claim.
    outcome: |
      The floor is dry, the floor sockets have been tested and the kitchen has an automatic shut-off valve.
      New carpet tiles are down, and any further leak will [cut|shut] off the water by itself.
    lessons: |
      Whoever opens up in the morning should know where the stopcock is and be able to [reach|get at] it.
      Hoses inside cupboards belong on the inspection round, [precisely because|since] nobody sees them.
  nesting-gulls:
    kind: issue
    title: |
      gulls on the roof
      gull nuisance at the entrance
    matter: |
      the gulls on the roof
      the trouble with gulls at the entrance
    news: |
      Gulls that had [settled|taken up residence] on the roof of {subject} began swooping at people near the entrance.
      Staff at {subject} [reported|told facilities about] gulls diving at anyone who carried food across the forecourt.
      A colony of gulls on the roof started to [harass|pester] people arriving at {subject}.
    chat: |
      A gull has just [taken|had] a visitor's sandwich outside {subject}. Out of the visitor's hand
      The gulls at {subject} are [going for|diving at] anyone holding food
    details: |
      The birds are protected by law, [so|which means that] they can be discouraged but not harmed.
      Reception took to [lending|handing out] umbrellas for the walk to the street.
      A plastic owl [bought|put up] by a member of staff was being used as a perch by the next morning.
      A rumour that somebody had needed stitches [proved|turned out] to be untrue.
      The neighbouring building had [netted|put netting over] its own roof not long before.
    reason: |
      The lid of the food waste bin did not [close|shut] properly, and the birds had learnt to feed from it.
      A food waste bin with a [warped|bent] lid was giving the gulls a regular meal.
    effect: |
      People stopped eating outside, and visitors had to be [brought|shown] in by the side door.
      The outdoor benches went unused, and guests were [steered|directed] to the side entrance.
    steps: |
      [exchange|swap] the food waste bin for one with a locking lid
      ask everyone at {subject} not to feed the birds
      get the landlord's [consent|permission] for deterrent wires on the parapet
      have deterrent wires fitted once an ecologist has [checked|inspected] the roof
    asks: |
      Can't we just have the gulls removed? >> No. Harming the birds or disturbing a nest in use is an offence.
      Can we put gulls off without hurting them? >> Yes. Wires along a roof only make it [awkward|difficult] to land.
      What should I do if one swoops? >> Keep walking and put any food out of sight. They [rarely|seldom] make contact.
    outcome: |
      With the food waste bin locked and deterrent wires on the parapet, the gulls have [moved on|gone elsewhere].
      The birds have lost both their food supply and their perch, and the main entrance is [peaceful|quiet] again.
    lessons: |
      Look for what a pest is eating before paying anyone to [scare|frighten] it off.
      A broken bin lid is worth reporting, however [trivial|minor] it seems.
  access-audit:
    kind: audit
    title: |
      accessibility audit
      disabled access survey
    matter: |
      the accessibility audit
      the survey of disabled access
    news: |
      An access consultant [began|started] an audit of how well {subject} works for disabled staff and visitors.
      {Subject} was [surveyed|assessed] for accessibility, from the pavement to the furthest desk.
      We [commissioned|ordered] an independent survey of disabled access at {subject}.
    chat: |
      The person with the tape measure at {subject} is doing [a disabled access audit|an audit of disabled access] for us
      Accessibility survey has [started|kicked off] at {subject}. It covers every door we have to fight with
    details: |
      The hearing loop at reception was found [unplugged|disconnected] in a drawer.
      Several internal doors [needed|took] more force to open than the guidance allows.
      The alarm cord in the accessible toilet had been [tied up|looped] out of reach for mopping.
      The draft report [praised|spoke well of] the level entrance and the width of the corridors.
      Staff were [invited|able] to speak to the consultant in confidence, and several did.
    reason: |
      A job candidate who uses a wheelchair had written to [describe|tell us about] an awkward visit.
      The survey was [prompted|triggered] by a letter from an interviewee who had struggled to get around in a wheelchair.
    effect: |
      Facilities came away with a long list of small jobs, most of them [cheap|inexpensive] to do.
      The survey [turned up|exposed] many minor obstacles that regular occupants had stopped noticing.
    steps: |
      reconnect the hearing loop at reception and show the front desk how to [test|check] it
      [adjust|ease] the closers on any heavy doors
      go through the draft report with staff who gave their views
      [publish|write] an access guide for visitors to {subject}
    asks: |
      Do I have to declare a disability to comment? >> No. Anyone can comment, and no names go in the report.
      Does it cover more than wheelchairs? >> Yes, it takes in sight, hearing and sensory needs [too|as well].
      Is this an official inspection? >> No, we asked for it ourselves, and the report comes [only to us|to us alone].
    outcome: |
      Heavy doors have been eased, the hearing loop at reception works and visitors are sent an access guide in advance.
      The consultant's recommendations have been [carried out|acted on], and an access guide goes out with each invitation.
    lessons: |
      Equipment provided for occasional use needs a regular test, or it will fail the one person who [needs|relies on] it.
      Ask visitors about access needs when they are invited, not when they [arrive|reach the door].
  music-licence:
    kind: renewal
    title: |
      music licence renewal
      licence for playing music
    matter: |
      the renewal of the music licence
      the paperwork for the music licence
    news: |
      The licence that allows music to be played at {subject} [came up|fell due] for renewal.
      The licensing body [wrote|sent a notice] asking us to renew the music licence for {subject}.
      Facilities [began|started] renewing the licence that covers radios and background music at {subject}.
    chat: |
      Music licence for {subject} is up for renewal. Yes, the kitchen radio [counts|needs one]
      [Odd job|New one for me], I'm counting the speakers at {subject} for the music licence renewal
    details: |
      The renewal form asks for the floor area of every room in which music can be heard.
      The previous declaration had [left out|omitted] the television in reception.
      The renewal notice was addressed to somebody who had [left|retired from] the company.
      One team [turned out|proved] to be playing a personal streaming account through a shared speaker.
      The first quotation rested on an estimate of the whole building's area and was [later|soon] withdrawn.
    reason: |
      Playing music in a workplace counts as a public performance, and the licence for it runs for a fixed term.
      The law treats music at work as a public performance, so the licence cannot be [allowed|left] to lapse.
    effect: |
      Somebody had to walk the building listing speakers, which [reopened|revived] an old argument about the choice of station.
      Every radio and speaker had to be [counted|listed], and the quarrel over which station to play started up again.
    steps: |
      [list|record] each place at {subject} where music is played
      send the licensing body an up-to-date declaration
      have future notices [sent|addressed] to the facilities mailbox
      pay the fee and file the new certificate
    asks: |
      Do headphones count? >> No. Listening on your own [needs no licence|is not a performance].
      Does it cover a party on the premises? >> Yes, as long as it is for staff and no tickets are sold.
      Can we use somebody's own streaming account? >> No, personal subscriptions [don't allow|rule out] use at work, whatever licence we hold.
    outcome: |
      The licence has been renewed on an accurate declaration, and reminders now reach the facilities mailbox.
      A new certificate is on file, covering every room where music is [played|heard].
    lessons: |
      Licences should be registered to a shared mailbox, [never|and not] to an individual.
      Check last time's declaration against the building before [copying|reusing] it.
  repair-cafe:
    kind: launch
    title: |
      lunchtime repair club
      staff mending club
    matter: |
      the lunchtime repair club
      the launch of the staff mending club
    news: |
      Volunteers at {subject} [started|set up] a lunchtime club to mend colleagues' broken belongings.
      A repair club [opened|held its first session] at {subject}, mending lamps, clothes and bicycles brought from home.
      Staff at {subject} were invited to bring in [broken|damaged] household things for a new volunteer repair club.
    chat: |
      Repair club is [starting|on] at {subject}. Dead toasters welcome, no promises
      There's a new mending club at {subject} for broken things from home. It even has [a sewing machine|a soldering iron]
    details: |
      Owners are [expected|asked] to stay and watch, so that they can do the job themselves next time.
      The first thing brought in was a cuckoo clock, which [defeated|baffled] everybody.
      The tools were [given|donated] by a retired colleague and live in a locked cupboard.
      The draft ground rules were [amended|changed] to exclude microwaves and anything that runs on petrol.
      Whatever has a plug is safety tested before it goes home.
    reason: |
      People kept asking the maintenance team for favours, and several colleagues [offered|volunteered] to share the job.
      The maintenance team was getting so many requests to look at things from home that volunteers [stepped in|offered to help].
    effect: |
      Colleagues who had never spoken [ended up|found themselves] sharing a workbench over lunch.
      The sessions [brought together|mixed] people from teams that otherwise had little to do with each other.
    steps: |
      [confirm|check] that our liability insurance covers the sessions
      find a room at {subject} with a hard floor and enough sockets
      [write|draw up] a short form for owners to sign
      put up a rota of volunteers and what each can mend
    asks: |
      Is there a charge? >> No, but you [buy|pay for] any parts yourself.
      Will they look at my work laptop? >> No. Company equipment goes to IT as usual.
      What if something I bring in comes back worse? >> That is the owner's risk, so don't bring [anything precious|an heirloom].
    outcome: |
      The club meets regularly, with insurance confirmed and enough volunteers to keep it going.
      Repair sessions are now a fixture, with their own room, a rota and the insurer's [blessing|agreement].
    lessons: |
      A staff club lasts longer when more than one person holds the key.
      Ask about insurance before the posters go up.
  post-points:
    kind: reorganisation
    title: |
      change to post and parcels
      central collection point for post
    matter: |
      the change to post and parcels
      the move to a central collection point for post
    news: |
      {Subject} announced that post would be [collected from|picked up at] one point and no longer taken to desks.
      The daily post round at {subject} was [replaced by|dropped in favour of] a collection point beside reception.
      Staff at {subject} were told that reception would [take over|be handling] letters and parcels, and email them when something arrived.
    chat: |
      No more post trolley at {subject}. You'll get [an email|a message] and fetch it from reception
      [FYI|Note that] letters and parcels at {subject} are moving to the shelves by reception
    details: |
      Clearing the old post trays [uncovered|turned up] unopened letters for teams that no longer exist.
      Anything that looks like a legal notice is still [taken|carried] to its owner by hand.
      No jobs were affected, despite a rumour to the contrary.
      Personal shopping [made up|accounted for] a good part of what the post trolley had been carrying.
      People who are away can ask for a letter to be opened and scanned.
    reason: |
      Letters were lying for days on desks whose owners were [elsewhere|away], with no record of where they had gone.
      Nothing recorded where an item had been left, so post for absent colleagues [sat unnoticed|went unseen] for days.
    effect: |
      Everyone had a short walk to fetch their post, and reception [gained|took on] the job of logging it.
      Reception had more to log, and staff had to get into the habit of [collecting|fetching] their own letters.
    steps: |
      put up lockable shelving beside reception at {subject}
      [train|coach] the front desk in logging and scanning post
      ask each team to name someone to collect for absent colleagues
      return or shred any old post that is left [unclaimed|uncollected]
    asks: |
      What about heavy boxes? >> Ask at reception and somebody will bring [them|the load] over on a trolley.
      Will my post be opened? >> Only if you ask, or if there is no way to tell whom it is for.
      Does outgoing post change? >> No, it goes in the same tray [as before|as it always has].
    outcome: |
      All incoming post is logged at reception, and its owner is told the same day.
      Collecting post from reception is [working|running] smoothly, and any item can be traced from a log.
    lessons: |
      Find out who depends on a routine before [stopping|ending] it.
      When a team is renamed or dissolved, somebody should inherit its post.
  window-cleaning:
    kind: price-change
    title: |
      higher window cleaning charge
      window cleaner's new rates
    matter: |
      the higher window cleaning charge
      the window cleaner's new rates
    news: |
      The firm that cleans the windows at {subject} [gave notice of|announced] a higher charge per visit.
      We were told that window cleaning at {subject} would cost more [in future|from the next visit].
      New and higher rates [arrived|came in] from the window cleaner for {subject}.
    chat: |
      Window cleaner at {subject} is putting the price up. [Something to do with|Apparently it's] the ladders
      [Just had|Got] a letter about the window cleaning at {subject}, each visit is going to cost more
    details: |
      The same family firm has done the windows since we moved in.
      The firm's notice quoted a superseded schedule that still [included|listed] a skylight long since boarded over.
      Inside glass is priced separately and was not [affected|part of the increase].
      A neighbouring business uses the same firm and was told the same thing.
      The one rival estimate to hand was lower but [left out|excluded] the glass over the entrance.
    reason: |
      The firm's insurer no longer allows ladders for the high panes, so it has to hire a platform.
      A platform has to be hired for the high glass, because the contractor's insurer has [ruled out|banned] ladder work.
    effect: |
      The cleaning budget had to be [reworked|revised] part-way through the year.
      Facilities had to find the difference [elsewhere in|from the rest of] the cleaning budget.
    steps: |
      [count|check] the panes at {subject} against the cleaning schedule
      ask the neighbours about sharing the hire of an access platform
      [agree|negotiate] a revised cleaning schedule with the firm
      raise a new purchase order at the agreed rate
    asks: |
      Isn't this the landlord's job? >> No, the lease makes the glass our responsibility.
      Could the evening cleaners do it? >> Not the outside. They are neither trained nor insured to work at height.
      Can we have them done less often? >> Not by much, as the lease [requires|obliges] us to keep them clean.
    outcome: |
      We have kept the same firm, and sharing an access platform with the neighbours has [offset|absorbed] part of the rise.
      A revised cleaning schedule is in place, with visits timed so that the neighbours [split|share] the cost of hiring an access platform.
    lessons: |
      A price rise is a good moment to check that we still have everything we are being charged for.
      Neighbours often buy the same services and are worth a [call|knock on the door].
profile: |
  {Subject} was [fitted out|laid out] by a previous tenant, whose colours survive in the back corridor.
  The meeting rooms at {subject} are named after local rivers, [chosen|picked] by a staff vote.
  {Subject} is a short walk from a bus stop and a [parade|row] of shops.
  The landlord of {subject} works through a managing agent and [likes|wants] every request in writing.
  The plants at {subject} are watered by volunteers, with [uneven|mixed] results.
  {Subject} has a shelf of books to swap, which [runs heavily to|is mostly] crime novels.
  Deliveries to {subject} go to the side door, although drivers' maps [send|direct] them to the front.
  The largest room at {subject} has a folding wall and [doubles|also serves] as a training room.
  Paintings by a local art group hang in reception at {subject} and are [changed|swapped] from time to time.
  A rumour that {subject} stands on the site of an old brewery has never been [confirmed|proved].
context: |
  We lease our offices, so most [alterations|changes to a building] need the landlord's consent.
  The landlord looks after the structure, and [nearly everything|most of what is] inside the walls falls to us.
  Service charges are billed on an estimate and [settled|squared up] after the landlord's year end.
  Attendance peaks in the middle of the week, [so|which is why] an average can hide a crowded day.
  Floor counts record whether a desk is in use, [never|and not] who is sitting at it.
  Planned servicing is cheaper than a breakdown and can be [booked|arranged] for a quiet time.
  Energy figures are provisional until the supplier's bill has been [checked|compared] against our own readings.
  A building goes on using power when it is empty, and the overnight load [shows|tells us] how much.
  Jobs are [ranked|ordered] by safety first and then by the number of people affected.
  No temperature suits everyone, and we aim for the setting that [bothers|annoys] fewest people.
  The caterer orders against a forecast of attendance, which it takes from desk bookings.
  Social committees are run by volunteers, with facilities [helping with|seeing to] rooms and suppliers.
  Money [raised|collected] for charity is kept apart from company funds.
  Reception is the first part of {company} that most visitors [see|meet].
  Spare furniture is offered to our other offices before anything new is [bought|ordered].
  Leaving a building takes far longer than people expect, [largely|mostly] because it must be put back as we found it.
rules: |
  Building faults must be [logged with|reported to] the facilities desk, even if you have told someone in person.
  Only facilities may [call out|instruct] a tradesperson.
  Nothing may be [fixed|screwed] to a wall or ceiling without approval.
  Personal heaters and cooking appliances are not [allowed|permitted] at desks.
  Cancel a room booking as soon as you know that you will not [need|use] it.
  Shared desks must be left clear for the next person.
  Parking permits are personal and may not be lent or [passed on|swapped].
  Accessible bays are [kept|reserved] for those who need them, however full the car park is.
  Food [left|remaining] in the fridges at the end of the week is thrown away.
  Home-made food offered for sale must carry a list of its ingredients.
  Charity cash is counted by two people, who both sign for the [total|amount].
  Nobody may be [pressed|pressured] to donate or to attend a social event.
  Draft floor plans must not be [shared|circulated] until the teams affected have been consulted.
  Letters from a landlord go to the Head of Facilities on the day they [arrive|are received].
procedures:
  report a building fault: |
    If there is any danger, keep people away and ring reception first.
    Check whether the fault has already been [logged|reported].
    Raise a ticket giving the office, the room and the nearest desk number.
    [Attach|Add] a photograph if it would help to find the spot.
    Say whether the fault is stopping anyone from working.
    Reply to the ticket if the repair has not [held|worked].
  run a charity collection: |
    Agree the cause and the date with the social committee.
    Check that the charity is registered and ask it for sealed tins or a payment link.
    [Book|Reserve] a table that does not block a corridor.
    Count the cash with a colleague and lock it in the safe.
    Pay the money over and send the receipt to finance.
    Tell everyone the result, marking it provisional if pledges are still [due|to come].
  move a team to different desks: |
    Send facilities the names, a preferred date and any special equipment.
    [Go through|Review] the draft seating plan with the team.
    Ask IT to check the sockets and screens at the new desks.
    Have everyone pack and label a crate, including a label on any adjusted chair.
    Leave the [lifting|carrying] to the porters.
    Return the empty crates and [correct|update] the floor plan.
faq: |
  Can I have the same desk every day? >> Yes, if you need adapted equipment or your job ties you to one spot. Otherwise [book|reserve] one as you go.
  Why can't I change the thermostat? >> Each control serves a whole zone. Log a ticket and we will [measure|check] the temperature where you sit.
  Can I bring my dog in? >> Only if it is an assistance dog.
  How do I get a parking space for a visitor? >> Give reception the name and registration [the day before|a day ahead].
  Where does lost property go? >> To reception. Anything [unclaimed|not claimed] in the end goes to a charity shop.
  Can I use a meeting room for a club after work? >> Yes, if a member of staff stays throughout and the room is [put back|left] as it was.
  I heard a rumour about an office move. Is it true? >> Treat it as unconfirmed. We look at other buildings routinely, and staff would be consulted before any move.
  Can the caterer cope with an allergy? >> Yes, with notice. Put it on the order and the food will come wrapped and labelled [separately|on its own].
risks: |
  A lease deadline passes unnoticed >> Keep every lease date in a shared diary, with reminders to legal
  The heating fails in cold weather >> Service it beforehand and keep a hire firm's number [to hand|on file]
  The cost of reinstating a building is underestimated >> Have a surveyor [refresh|update] the estimate regularly
  Energy is billed on estimated readings for months >> Read the meters ourselves and [submit|send in] the figures
  A caterer serves food with an undeclared allergen >> Check labels against the order and [inspect|review] the caterer's records
  Only one person knows how the building controls work >> Write down the settings and train a deputy
  Overflow parking [annoys|upsets] the neighbours >> Tell staff which streets to avoid and answer complaints promptly
  The headcount forecast [outgrows|outruns] the space >> Compare hiring plans with floor plans before each budget
terms: |
  Dilapidations >> The work or payment owed to a landlord to put a building right at the end of a lease.
  Break clause >> A right to end a lease early on a set date, if notice is [properly|correctly] given.
  Service charge >> The tenant's share of what the landlord spends on the common parts.
  Base load >> The power that a building [draws|uses] when nobody is in it.
  Planned maintenance >> Servicing done to a calendar, before anything has broken.
  Snagging list >> The small defects that a contractor must [put right|fix] before a job is accepted.
  Soft services >> Cleaning, catering, reception and other work that does not touch the fabric of the building.
  Test fit >> A draft layout drawn to see whether our teams would go into a given space.
requests: |
  Light flickering above a bank of desks >> Fitting [replaced|changed] before the office opened
  Chair sinks when sat on >> New gas lift [fitted|put in]
  Locker key left at home >> Opened with the master key after an identity check
  Meeting room double-booked >> Second meeting moved and the calendar corrected
  Coffee machine showing an error >> Descaled and [restarted|back in use]
  Sandwiches needed for a customer visit >> Ordered, with numbers provisional until the day before
  New car to go on a parking permit >> Registration [updated|changed] and a new disc printed
  Dripping tap in the kitchen >> Washer [replaced|renewed]
  Table wanted for a cake sale >> Set up near reception, with allergen cards
  Whiteboard to be put up >> Mounted after a check for cables
  Estimate wanted for partitioning a room >> Two prices [obtained|gathered] and passed to the budget holder
  Request for a standing desk no longer needed >> Withdrawn, as a spare one was found
  Blind stuck halfway >> Cord [freed|untangled] and mechanism oiled
  Strange smell near the printers >> Traced to a forgotten lunchbox
press: |
  Companies are taking less office space than they did, and [paying more for|spending more on] each square metre of it.
  Landlords of older buildings face [heavy|large] bills to meet tighter energy standards.
  Agents forecast that the gap in rent between the best offices and the rest will [widen|keep growing].
  The staffed canteen is giving way to lunch counters and [visiting|travelling] food vans.
  Desk sensors remain [unpopular with|a sore point for] employees, whatever assurances come with them.
  Tenants are [challenging|querying] service charge estimates more readily than they used to.
  Maintenance contractors [report|complain of] a shortage of heating and ventilation engineers.
  Charging points have turned the office car park into a fresh source of [disputes|arguments].
  Small charities say that workplace collections have suffered now that few people carry cash.
  Employers in {trade} are finding that a free lunch fills more desks than a memo does.
