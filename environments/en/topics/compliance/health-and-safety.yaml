id: health-and-safety
domain: compliance
about: site
names: |
  health and safety
  safety and environment
  workplace safety
measures:
  near-misses:
    label: Near misses reported
    names: |
      number of near misses reported
      count of near-miss reports
    of: at
    unit: count
    time: flow
    range: [5, 72]
    says: |
      staff at {subject} reported {value} near misses {when}
      {when}, {value} near-miss reports were [logged|filed] at {subject}
      {when}, {subject} recorded {value} close calls in which nobody was hurt
      reports of near misses from {subject} [numbered|totalled] {value} {when}
    asks: |
      How many near misses were reported at {subject} {when}?
      How many close calls did {subject} [log|record] {when}?
    scopes: |
      in outdoor areas alone
      counting only those that involved vehicles
  injury-rate:
    label: Injury rate
    names: |
      annualised injury rate per hundred workers
      yearly rate of injuries per hundred staff
    of: at
    unit: score
    time: rate
    range: [1.5, 14]
    decimals: 1
    better: lower
    says: |
      injuries at {subject} ran at an annual rate of {value} per hundred workers {when}
      {when}, {subject} had an annualised injury rate of {value} for every hundred staff
      the accident book at {subject} [gave|showed] a yearly rate of {value} injuries per hundred people {when}
      on an annualised basis, {subject} recorded {value} injuries per hundred employees {when}
    asks: |
      What was the injury rate at {subject} {when}?
      At what rate were people being [hurt|injured] at {subject} {when}?
    scopes: |
      counting only injuries that needed more than first aid
      among permanent staff alone
  days-lost:
    label: Working days lost
    names: |
      number of working days lost to work-related harm
      count of work-related absence days
    of: at
    unit: count
    time: flow
    range: [3, 66]
    better: lower
    says: |
      {subject} lost {value} working days to injury and work-related illness {when}
      {when}, harm caused by work kept people at {subject} off for a total of {value} days
      work-related absence at {subject} [came to|added up to] {value} days {when}
      {value} days of work were [lost|missed] at {subject} {when} through occupational injury or ill health
    asks: |
      How many working days did {subject} lose to injury and work-related illness {when}?
      How much time off did work-related harm cause at {subject} {when}?
    scopes: |
      for back and joint problems alone
      counting only absences longer than a week
  overdue-actions:
    label: Overdue safety actions
    names: |
      number of overdue safety actions
      backlog of late safety actions
    of: at
    unit: count
    time: level
    range: [3, 68]
    better: lower
    says: |
      {subject} had {value} safety actions overdue {when}
      {when}, {value} items on the safety action log at {subject} were past their due date
      the backlog of late safety actions at {subject} [stood at|was] {value} {when}
      {value} agreed safety fixes at {subject} had missed their deadline and were still open {when}
    asks: |
      How many safety actions were overdue at {subject} {when}?
      How [big|large] was the backlog of late safety actions at {subject} {when}?
    scopes: |
      counting only those arising from inspections
      for building repairs alone
  inspection-score:
    label: Safety inspection score
    names: |
      safety inspection score
      average mark in safety inspections
    of: at
    unit: score
    time: rate
    range: [54, 98]
    decimals: 1
    better: higher
    says: |
      {subject} scored {value} in our safety inspections {when}
      {when}, workplace inspections gave {subject} an average mark of {value}
      our safety advisers [marked|rated] {subject} at {value} on their rounds {when}
      the inspection checklist [produced|yielded] a safety score of {value} for {subject} {when}
    asks: |
      How did {subject} score in safety inspections {when}?
      What mark did the safety advisers give {subject} {when}?
    scopes: |
      on housekeeping alone
      counting only unannounced inspections
  lapsed-training:
    label: Lapsed safety training
    names: |
      share of staff with lapsed safety training
      safety training lapse rate
    of: at
    unit: percent
    time: level
    range: [2, 33]
    decimals: 1
    better: lower
    says: |
      safety training had lapsed for {value} of staff at {subject} {when}
      {when}, {value} of the people at {subject} were overdue for a safety refresher
      the training matrix for {subject} [showed|listed] {value} of employees with an expired safety course {when}
      {subject} had {value} of its workforce out of date on required safety training {when}
    asks: |
      What share of staff at {subject} had lapsed safety training {when}?
      How far behind was {subject} on safety refreshers {when}?
    scopes: |
      among supervisors alone
      counting only the fire safety course
  contractor-checks:
    label: Failed contractor checks
    names: |
      contractor spot check failure rate
      share of contractor safety checks failed
    of: at
    unit: percent
    time: rate
    range: [3, 30]
    decimals: 1
    better: lower
    says: |
      contractors at {subject} failed {value} of our safety spot checks {when}
      {when}, {value} of the checks on contractors working at {subject} found a breach of site rules
      the failure rate in contractor safety checks at {subject} [was|ran at] {value} {when}
      we found fault with {value} of the contractors' jobs that we [observed|inspected] at {subject} {when}
    asks: |
      What share of contractor safety checks failed at {subject} {when}?
      How often did spot checks find contractors breaking the rules at {subject} {when}?
    scopes: |
      for work at height alone
      counting only jobs done out of hours
  safety-spend:
    label: Safety spend
    names: |
      spend on safety measures
      cost of safety equipment and works
    of: at
    unit: money
    time: flow
    range: [1500, 29000]
    says: |
      {subject} spent {value} on safety equipment and works {when}
      {when}, safety measures at {subject} cost {value}
      we put {value} into safety [work|provision] at {subject} {when}
      health and safety spending at {subject} [came to|totalled] {value} {when}
    asks: |
      How much did {subject} spend on safety {when}?
      What did safety equipment and works cost at {subject} {when}?
    scopes: |
      on fire precautions alone
      counting only unplanned work
  hazardous-waste:
    label: Kilograms of hazardous waste
    names: |
      weight in kilograms of hazardous waste
      number of kilograms of hazardous waste collected
    of: from
    unit: count
    time: flow
    range: [30, 780]
    better: lower
    says: |
      {subject} sent {value} kilograms of hazardous waste for disposal {when}
      {when}, licensed carriers [collected|removed] {value} kilograms of hazardous waste from {subject}
      consignment notes for {subject} [showed|recorded] {value} kilograms of hazardous waste {when}
      hazardous waste leaving {subject} weighed {value} kilograms {when}
    asks: |
      How much hazardous waste did {subject} send for disposal {when}?
      How many kilograms of hazardous waste left {subject} {when}?
    scopes: |
      in electrical items alone
      counting only liquids
  missorted-waste:
    label: Wrongly sorted waste
    names: |
      share of waste wrongly sorted
      waste segregation error rate
    of: at
    unit: percent
    time: rate
    range: [3, 35]
    decimals: 1
    better: lower
    says: |
      {value} of the waste sampled at {subject} was in the wrong bin {when}
      {when}, bin checks at {subject} found {value} of waste wrongly sorted
      {subject} put {value} of its waste into the wrong stream {when}
      the error rate in separating waste at {subject} [was|came to] {value} {when}
    asks: |
      What share of waste at {subject} was wrongly sorted {when}?
      How well did {subject} separate its waste {when}?
    scopes: |
      in the kitchen areas alone
      counting only the outdoor bins
  evacuation-time:
    label: Evacuation time
    names: |
      full evacuation time
      time needed to clear the buildings
    of: at
    unit: minutes
    range: [2.5, 10]
    decimals: 1
    better: lower
    says: |
      a full evacuation of {subject} takes {value}
      it takes {value} to get everyone out of {subject} once the alarm sounds
      the fire plan for {subject} [gives|records] an evacuation time of {value}
      {subject} can be [cleared|evacuated] in {value} in an emergency
    asks: |
      How long does it take to evacuate {subject}?
      What evacuation time does the fire plan give for {subject}?
  fire-assessment:
    label: Next fire risk assessment
    names: |
      date of the next fire risk assessment
      due date of the fire risk review
    of: at
    unit: date
    range: [25, 340]
    says: |
      the next fire risk assessment at {subject} [is|falls] due on {value}
      {subject} must have its fire risks reassessed by {value}
      the fire risk assessment for {subject} comes up for review on {value}
      we have until {value} to [renew|redo] the fire risk assessment for {subject}
    asks: |
      When is the next fire risk assessment due at {subject}?
      By what date must fire risks at {subject} be reassessed?
  coordinator:
    label: Safety coordinator
    names: |
      safety coordinator
      named health and safety contact
    unit: person
    says: |
      {value} is the safety coordinator for {subject}
      health and safety at {subject} is [coordinated|looked after] by {value}
      safety concerns at {subject} [go|should be taken] to {value}
      {subject} has {value} as its [named|appointed] health and safety contact
    asks: |
      Who is the safety coordinator for {subject}?
      Who should I [go to|talk to] about health and safety at {subject}?
  injury-cause:
    label: Leading cause of injury
    names: |
      leading cause of injury
      commonest source of accidents
    of: at
    unit: choice
    says: |
      the [leading|commonest] cause of injury at {subject} is {value}
      more people at {subject} are hurt by {value} than by anything else
      entries in the accident book at {subject} most often [involve|come down to] {value}
      accident investigations at {subject} [point to|identify] {value} as the main source of harm
    asks: |
      What causes the most injuries at {subject}?
      How do people [usually|most often] get hurt at {subject}?
    options: |
      [slipping on wet floors|slips where the floor is wet]
      [lifting heavy boxes|the lifting of heavy boxes]
      [tripping over trailing cables|trips on loose cables]
      [cuts from opening packaging|knife cuts while unpacking]
      [falls on the stairs|missing a step on the stairs]
      [scalds from hot water|contact with scalding water]
      [fingers being trapped in doors|doors closing on fingers]
      [repetitive hand movements|repeating the same hand movement]
      [collisions with trolleys|being struck by trolleys]
      [objects dropping from high shelves|items falling off high shelving]
  safety-priority:
    label: Agreed safety priority
    names: |
      agreed safety priority
      next planned safety improvement
    of: at
    unit: choice
    says: |
      the safety committee at {subject} has [decided on|settled on] {value} as its priority
      the next safety improvement [agreed|approved] for {subject} is {value}
      the safety plan for {subject} puts {value} at the top of the list
      at {subject}, the safety improvement that comes before all others is {value}
    asks: |
      What is the agreed safety priority at {subject}?
      Which safety improvement comes next at {subject}?
    options: |
      [separating pedestrians from vehicles|keeping vehicles and people on foot apart]
      [replacing the emergency lighting|putting in new emergency lighting]
      [issuing alarms to lone workers|giving lone workers personal alarms]
      [fitting guard rails on the roof|putting edge protection round the roof]
      [improving the ventilation|upgrading the ventilation system]
      [assessing stress team by team|carrying out team stress assessments]
      [rehanging the fire doors|overhauling the fire doors]
      [building a proper chemical store|providing a purpose-built store for chemicals]
      [rewiring the oldest circuits|renewing the oldest electrical wiring]
      [creating refuges for disabled staff|providing evacuation refuges for disabled people]
  environmental-concern:
    label: Main environmental concern
    names: |
      main environmental concern
      top entry on the environmental register
    of: at
    unit: choice
    says: |
      the main environmental concern at {subject} is {value}
      the environmental register for {subject} ranks {value} [first|highest]
      of all the environmental matters at {subject}, {value} [gets|receives] the closest attention
      our environmental review of {subject} [singles out|identifies] {value} as the most significant issue
    asks: |
      What is the main environmental concern at {subject}?
      Which issue [tops|heads] the environmental register for {subject}?
    options: |
      [leakage of refrigerant gas|the escape of refrigerant from cooling units]
      [night-time noise|noise reaching the neighbours at night]
      [exhaust from idling engines|pollution from engines left idling]
      [glare from the floodlights|light spilling from the floodlights]
      [windblown litter|litter blowing over the boundary]
      [an ageing fuel tank|the age of the fuel tank]
      [the spread of invasive weeds|an infestation of invasive weeds]
      [the output of the boiler flue|flue gas from the boilers]
      [contaminated ground left by an earlier occupier|historic contamination of the soil]
      [disturbance to roosting bats|the risk of disturbing a bat roost]
events:
  ceiling-panel:
    kind: incident
    title: |
      fallen ceiling panel
      corridor ceiling collapse
    matter: |
      the fallen ceiling panel
      the partial collapse of the corridor ceiling
    news: |
      A ceiling panel and its light fitting fell into a corridor at {subject}, [narrowly|only just] missing a member of staff.
      Part of a corridor ceiling came down at {subject} during working hours, though nobody was [hurt|injured].
      A section of suspended ceiling [gave way|collapsed] at {subject} moments after someone had walked under it.
    chat: |
      Bit of ceiling has come down in a corridor at {subject}. Nobody hurt, and it's [taped|cordoned] off
      Everyone's OK, but a panel and a light just fell out of the ceiling at {subject}
    details: |
      A light fitting was left [hanging|dangling] by its cable and was still live.
      Staff said afterwards that the ceiling had been [sagging|bowing] for some time, but each had assumed that it was already reported.
      A rumour of asbestos [went round|spread], although the building survey showed the panels to be mineral fibre.
      The debris was [cleared away|swept up] before anyone had photographed it.
      The same type of ceiling had been used in [several|a number of] other rooms.
    reason: |
      Installers running new cables had [unhooked|detached] some of the support wires and not put them back.
      Some of the hangers holding up the grid had been [removed|taken out] during cabling work and never refitted.
    effect: |
      The corridor was closed for several days, and one escape route had to be [diverted|redirected].
      People had to take a [long way round|detour], with temporary fire exit signs, while the corridor was shut.
    steps: |
      isolate the lighting circuit and [barrier off|close off] the corridor
      [inspect|examine] the other suspended ceilings at {subject}
      have any missing ceiling supports refitted at the cable installer's [expense|cost]
      add a check above the ceiling to the sign-off for cabling jobs
    asks: |
      Is the structure of the building sound? >> Yes. What fell was a lightweight false ceiling, and the floor above is unaffected.
      Why investigate when nobody was hurt? >> Because a few seconds made the difference, and that was [luck|pure chance].
      What should I do if I see a sagging panel? >> Keep people from under it and report it, even if you think that somebody else has.
    outcome: |
      The ceiling supports have been refitted wherever they were missing, and the corridor [is open again|has reopened].
      Every ceiling of that type has been checked and made good, and the corridor is [back in use|in use again].
    lessons: |
      Work that is hidden when finished needs to be [looked at|checked] before it is covered up.
      A defect that everyone can see is the one most likely to go [unreported|unmentioned].
  battery-fire:
    kind: incident
    title: |
      smouldering battery
      battery fire in a locker room
    matter: |
      the smouldering battery
      the battery fire in the locker room
    news: |
      A bicycle battery left on charge at {subject} overheated and [filled a locker room with smoke|sent smoke through a locker room].
      The fire service was called to {subject} after an electric bike battery [began|started] to smoulder in a locker room.
      A small fire broke out at {subject} when a cyclist's battery failed while charging in a locker room, but nobody was [hurt|injured].
    chat: |
      That's not a drill at {subject}, an e-bike battery has gone up in the locker room. Everyone's out and fine
      Fire crew at {subject} for a smoking bike battery. No injuries, [smells awful|but the smell is something else]
    details: |
      The battery had been left under a coat, which [kept the heat in|trapped the heat].
      A smoke detector [raised the alarm|went off] before anyone had noticed the smell.
      The fire crew carried the battery outside and left it in a tub of water, warning that it could [reignite|flare up again].
      Other batteries were [found|discovered] charging under desks in the same building.
      The first estimate of the damage was corrected upwards once soot was [found|seen] in the ducting.
    reason: |
      The battery was connected to a replacement charger that did not match it and failed to [cut off|stop] when full.
      A substitute charger of the wrong rating had gone on [feeding|charging] the battery after it was full.
    effect: |
      Work stopped for [much|a large part] of the day while the smoke cleared, and the locker room was out of use for longer.
      Staff were kept [outside|out of the building] for hours, and some lost clothing and belongings to smoke damage.
    steps: |
      [stop|ban] the charging of bike and scooter batteries indoors at {subject}
      have the locker room and its ducting cleaned and tested
      send the insurer the fire service's report
      [install|put up] a fire-resistant charging cabinet outside
    asks: |
      Can I still charge my phone and laptop? >> Yes, with the [proper|correct] charger. The concern is the much larger batteries in bikes and scooters.
      Should someone have used an extinguisher? >> No. These batteries [give off|release] toxic fumes and can flare suddenly, so leaving was the right thing to do.
      Had the owner broken a rule? >> No. We had no rule on it at the time.
    outcome: |
      The locker room is [back in use|open again], and cyclists charge their batteries in a cabinet outside.
      Cleaning is complete, and an outdoor cabinet has [taken the place of|replaced] charging indoors.
    lessons: |
      If we encourage people to cycle, we [have|need] to give them somewhere safe to charge.
      Risk assessments should [cover|take in] what people bring to work as well as what we provide.
  water-sample:
    kind: issue
    title: |
      legionella in a shower sample
      failed water sample
    matter: |
      the legionella result from the showers
      the failed water sample
    news: |
      A routine water sample from the showers at {subject} [showed|revealed] legionella bacteria above the action level.
      The showers at {subject} were [closed|taken out of use] after a laboratory found legionella in a sample.
      Water testing at {subject} [picked up|detected] legionella at a shower outlet.
    chat: |
      Showers at {subject} are shut, a water sample came back positive for legionella. Drinking water is fine
      Lab has [found|flagged] legionella in one of the shower samples from {subject}. Signs and tape are going up
    details: |
      The laboratory [phoned through|rang with] a provisional result so that we could act before the written report came.
      Samples from the kitchen taps and the drinking fountains were [clear|negative].
      [Nobody|No one] had reported any symptoms.
      The pipework drawings were [out of date|outdated] and did not show the branch that feeds the showers.
      Temperature readings at the main tank had been within limits [throughout|all along].
    reason: |
      A length of pipe had been capped off when a basin was removed, and warm water had been [standing|sitting] in it ever since.
      Water was stagnating in a dead end of pipe [left behind|created] by the removal of an old basin.
    effect: |
      People who cycle or run to work had nowhere to [wash|shower] until the repeat samples came back.
      The showers [stayed|remained] closed through the wait for fresh results, and regular users had to be told about the symptoms to watch for.
    steps: |
      tell regular users of the showers at {subject} what symptoms to look out for
      [cut out|remove] any dead length of pipe near the showers
      disinfect the system and take [fresh|new] samples
      have the pipework drawings corrected
    asks: |
      Can I catch it from a colleague? >> No. It comes from breathing in fine spray, and does not [pass|spread] from person to person.
      Is it safe to make tea? >> Yes. The kitchen supply is separate and its samples were clear.
      Can the water be retested quickly? >> Not very. The bacteria have to be grown in the laboratory, and that cannot be [hurried|rushed].
    outcome: |
      A dead end of pipe has been removed, repeat samples were clear and the showers have reopened.
      The showers are open again after disinfection and a [clean|clear] set of results.
    lessons: |
      When a fitting is removed, its pipe should be cut back to the main.
      Good readings at the tank do not [prove|guarantee] that every outlet is safe.
  inspector-visit:
    kind: audit
    title: |
      safety inspector's visit
      unannounced regulatory inspection
    matter: |
      the safety inspector's visit
      the unannounced inspection by the regulator
    news: |
      An inspector from the safety regulator [arrived|turned up] at {subject} without notice and asked for a tour.
      {Subject} had an [unannounced|unexpected] visit from a health and safety inspector.
      The workplace safety regulator [began|opened] an inspection at {subject}, with no warning given.
    chat: |
      There's a safety inspector in reception at {subject}. Routine, [they say|apparently]. I'm finding someone to walk round with them
      A safety inspector has [turned up|dropped in] at {subject} unannounced. Work carries on as normal
    details: |
      The inspector [spoke|talked] to staff representatives without managers in the room.
      Reception was [unsure|not certain] whom to call and kept the inspector waiting.
      One notice board [carried|displayed] a superseded version of the safety policy.
      The examination reports for the lifting equipment were held by a contractor and could not be [shown|produced] on the day.
      The inspector spent [more time|longer] in the plant room and the cleaners' cupboard than anywhere else.
    reason: |
      The regulator was visiting every employer in the [district|area] as part of a local campaign.
      Our address fell within an area that the regulator had [chosen|picked] for a round of routine visits.
    effect: |
      Managers [dropped|abandoned] their plans for the day to escort the inspector and hunt for documents.
      The visit took the site's managers away from their work for a day, much of it spent [finding|looking for] paperwork.
    steps: |
      [write up|record] what the inspector saw and said at {subject}
      [obtain|get] the equipment examination reports that the inspector asked for and forward them
      replace any out-of-date safety policy on the notice boards
      give reception a card explaining what to do when an inspector calls
    asks: |
      Did someone complain about us? >> No. The inspector said that [neighbouring|nearby] businesses were being visited too.
      Could we have asked them to come back later? >> No. Inspectors have a right of entry, though we should always check their identification.
      Am I allowed to speak to an inspector? >> Yes, freely. [Stick|Keep] to what you know and say if you are unsure.
    outcome: |
      The inspector has received the documents requested and closed the visit without [serving|issuing] any notice.
      The regulator has written to say that it has the documents it wanted and [plans|intends] no further action.
    lessons: |
      A record that we cannot produce on the day is of little [use|value], however well the contractor keeps it.
      Reception should know whom to [ring|call] when an official arrives.
  defibrillators:
    kind: launch
    title: |
      defibrillator scheme
      new defibrillators and training
    matter: |
      the defibrillator scheme
      the introduction of the new defibrillators
    news: |
      {Subject} [launched|started] a scheme to put a defibrillator within quick reach of every work area.
      [Extra|More] defibrillators were announced for {subject}, along with short practice sessions open to all staff.
      Work [began|started] at {subject} on installing more defibrillators and showing people how to use them.
    chat: |
      More defibs are coming to {subject}, plus drop-in practice sessions. No experience needed
      The plastic torso on a table at {subject} is for practice sessions with the new defibrillators. They're open to everyone
    details: |
      Locations were [chosen|picked] by timing a brisk walk from the farthest corners of the site.
      Many people said that they would have been afraid to use one in case they did harm.
      The draft plan [put|placed] one defibrillator in a room that is locked in the evening.
      The supplier offered cabinets with keypads, which the first aiders firmly [rejected|turned down].
      The local ambulance service asked for the defibrillators to be [listed|shown] on its map.
    reason: |
      A first aider had timed the trip to fetch the only existing unit and shown that it would [come|arrive] too late.
      The single unit at reception was too far from much of the site to be fetched in time, as a first aider had [demonstrated|shown].
    effect: |
      Teams had to [release|free up] people for the sessions, and the first aiders gained another item for their weekly checks.
      The first aiders took on the [upkeep|care] of the units, and supervisors had to find cover for those attending practice.
    steps: |
      [mount|install] the defibrillators in unlocked cabinets around {subject}
      register each location with the ambulance service
      [run|hold] practice sessions at times that suit every working pattern
      put the expiry dates of pads and batteries in the maintenance diary
    asks: |
      Do I have to be trained to use one? >> No. The machine [talks|guides] you through it, and the sessions are just for confidence.
      Could I shock someone who doesn't need it? >> No. It checks the heart rhythm first and will not fire unless a shock is [called for|needed].
      Do we still ring for an ambulance? >> Yes, always, and [straight away|at once]. Send someone else for the defibrillator.
    outcome: |
      The defibrillators are on the walls and registered with the ambulance service, and staff from every area have had a practice.
      Every work area now has a defibrillator [close by|within reach], with people who have tried one out.
    lessons: |
      Emergency equipment should be [placed|positioned] by stopwatch and not by floor plan.
      A few minutes of practice does more for confidence than any poster.
  drainage-consent:
    kind: renewal
    title: |
      drainage consent renewal
      renewal of the surface water permit
    matter: |
      the renewal of the drainage consent
      the application to renew the surface water permit
    news: |
      The consent that allows {subject} to discharge rainwater from its roofs and car park [came up|fell due] for renewal.
      We [began|started] the application to renew the surface water permit for {subject}.
      The drainage authority [wrote to say|gave notice] that {subject} needed to renew its discharge consent.
    chat: |
      The rainwater drainage permit for {subject} is due for renewal, and I can't find a plan of the drains that's actually right
      Turns out {subject} needs a permit for its rainwater, and it's renewal time. Form is [enormous|longer than you'd think]
    details: |
      The drainage plan on file had been drawn before the car park was [extended|enlarged].
      Dye testing was needed to [establish|work out] which gullies ran to the stream and which to the sewer.
      One inspection cover had been [surfaced|paved] over and took some finding.
      The authority's draft conditions [asked|called] for a sampling point that could be reached without entering a chamber.
      The existing consent was allowed to [run on|continue] while the application was considered.
    reason: |
      The authority [grants|issues] such consents for a fixed term and asks for a fresh application at the end of each.
      The consent was time-limited, and the authority does not [extend|prolong] one without a new application.
    effect: |
      Parts of the car park were [coned off|closed] for the drain survey, and some staff had to park on the road.
      Parking was [tight|scarce] for a few days while surveyors had the drain covers up.
    steps: |
      [commission|order] a camera survey of the drains at {subject}
      redraw the drainage plan and colour-code the drain covers
      [submit|send in] the application with recent sample results
      brief the maintenance team on the conditions of the new consent
    asks: |
      What do I tell people who ask why rainwater needs a permit? >> Tell them that it runs off the car park into a watercourse without treatment, carrying whatever has been spilt there.
      Does the renewal mean that we have polluted something? >> No. It falls due [whatever|regardless of] our record.
      Can I empty a mop bucket into an outside drain? >> No. Use a sink, which goes to the sewer.
    outcome: |
      The consent has been renewed, and the site has [an accurate|a correct] drainage plan with colour-coded covers.
      The authority has [issued|granted] the new consent on the basis of a corrected plan of the drains.
    lessons: |
      Any building work outside should end with an [updated|amended] drainage plan.
      Permit renewals need starting early enough to [allow|leave time] for a survey.
  occupational-health-fees:
    kind: price-change
    title: |
      occupational health fee change
      new charges for health appointments
    matter: |
      the change in occupational health fees
      the new charges for occupational health appointments
    news: |
      The occupational health provider for {subject} announced a [higher|larger] fee for holding clinics on site.
      We were told that visits to {subject} by the occupational health nurse would [cost more|be dearer].
      {Subject} received a new price list from its occupational health service, with a [dearer|higher] rate for on-site clinics.
    chat: |
      Occ health are putting up their day rate for {subject}, and no-shows will be charged in full
      New price list from the occupational health people for {subject}. On-site clinics are the bit that [stings|hurts]
    details: |
      The new list [charged in full|billed the full fee] for appointments that were missed or cancelled late.
      Telephone and video consultations were [left|held] at the old price.
      The nurse had often been booked for a whole day to see only [a handful of|a few] people.
      The first price list contained [an error|a mistake] in the mileage rate and was withdrawn.
      The provider offered a discount for clinics booked [well in advance|well ahead].
    reason: |
      The provider had [closed|shut] its nearest branch, so its nurses had much farther to travel.
      Nurses were having to come from a more distant base after the provider shut its local one.
    effect: |
      Clinics had to be held less often and filled more fully, so routine appointments took longer to [come round|be offered].
      Staff waited [a little|slightly] longer for routine checks, as bookings were saved up to fill a day.
    steps: |
      [work out|draw up] a forecast of the appointments that {subject} will need
      book full clinic days in advance to earn a discount
      offer video consultations where no examination is needed
      send a reminder to each person before their appointment
    asks: |
      Should I hold back from referring someone? >> No. If a person needs to be seen, refer them.
      Will employees have to pay anything? >> No, the company [meets|covers] the whole cost.
      Can every appointment be done by video? >> No. Hearing tests and other physical checks have to be done [in person|face to face].
    outcome: |
      Clinics are now booked ahead as full days at a discounted rate, with video used for other appointments.
      The site has moved to fewer, fuller clinics and sends reminders, which [offsets|absorbs] much of the rise.
    lessons: |
      A service charged by the day should be booked by the day.
      People miss fewer appointments when they [are told|know] what the appointment is for.
profile: |
  The safety committee at {subject} [brings together|includes] managers and representatives chosen by staff.
  {Subject} has been [altered|remodelled] several times, and its drawings do not always match what is behind the walls.
  Contractors at {subject} sign in at one point and get the site rules before they [start|begin work].
  The assembly point for {subject} is at the [far|other] end of the car park, clear of the route that a fire engine would take.
  Cleaners and maintenance staff are often at {subject} when [hardly anyone|almost nobody] else is.
  {Subject} has neighbours close enough to notice what goes on there, and they ring when something [bothers|troubles] them.
  Waste from {subject} is [gathered|stored] in a locked compound to await collection.
  Managers at {subject} take turns to [lead|conduct] the safety walk, usually in an area that is not their own.
  Draft risk assessments at {subject} are [pinned up|posted] for comment before they are signed.
  A grab bag with plans and emergency contacts is [kept|stored] by the main entrance of {subject}.
context: |
  Line managers are [responsible|accountable] for the safety of their people, and the safety team is there to advise and check.
  A rise in near-miss reports is often good news, since it [usually|generally] means that people are telling us more.
  Injuries are rare enough at any one site that a single accident can [move|shift] the rate a long way.
  We [try|aim] to remove a hazard before we guard it, and to guard it before we ask anyone to wear protection.
  Offices have fewer [dramatic|obvious] hazards than operations, but bad backs and stress keep people off work for just as long.
  Absence figures [stay|remain] provisional until the person is back, and earlier months are sometimes corrected.
  An investigation that ends at carelessness has stopped too [soon|early].
  Our duty [extends to|covers] visitors, contractors and neighbours as well as employees.
  We remain [answerable|responsible] for our waste after it has left the gate, so we check who takes it and where it goes.
  The people who do a job know its short cuts, which is why they help to [write|draft] its risk assessment.
  Unusual jobs, such as repairs and office moves, [carry|involve] more risk than the daily routine.
  Ill health builds slowly and is easier to [overlook|miss] than an accident.
  Each site [keeps|maintains] a register of the permits and legal duties that apply to it.
  After an accident we [issue|put out] a short factual note quickly, because rumour fills any silence.
  Bonuses are not [tied|linked] to low accident figures, as that would reward keeping quiet.
  Driving on company business is work, and we treat it as one of our [larger|bigger] risks.
rules: |
  Anyone may [stop|halt] a job that they believe to be unsafe, and nobody will be penalised for doing so.
  Every injury must be recorded, however [slight|minor].
  Fire doors must not be [wedged|propped] open, and escape routes must be kept clear.
  When the alarm sounds, leave by the nearest exit and do not go back until [told to|instructed].
  Hot work, roof work and entry to confined spaces [require|need] a written permit.
  No chemical may be brought [on site|in] without its safety data sheet.
  [Nothing but|Only] rainwater may go down an outside drain.
  Waste may be [handed|given] only to a carrier whose licence has been checked.
  Faulty equipment must be labelled and withdrawn from use [at once|immediately].
  Chairs and desks must not be used as [steps|ladders].
  The scene of a serious accident must be left [undisturbed|as it is], except to help the injured or make it safe.
  Work must not start on the [strength|basis] of a draft risk assessment.
  Anyone working alone out of hours must arrange for someone to check on them.
  The asbestos records must be [consulted|checked] before anyone drills into a wall or ceiling.
procedures:
  report an accident at work: |
    [Make sure|Check] that the area is safe, then call a first aider or an ambulance.
    Tell the injured person's manager and the site's safety coordinator.
    Photograph the scene before anything is moved, and note who saw what happened.
    [Fill in|Complete] the accident form the same day, marking anything unconfirmed as such.
    Let the safety team decide whether the regulator has to be [told|notified].
    Update the form if the person later takes time off or needs treatment.
  carry out a risk assessment: |
    [Watch|Observe] the job being done, and ask what happens when it goes wrong or time is short.
    List the hazards and who could be harmed, [not forgetting|including] cleaners and visitors.
    Note the precautions already in place and whether people [really|actually] use them.
    Decide what more is needed, starting with ways to remove the hazard altogether.
    [Show|Take] the draft to those who do the work, and give each action an owner and a date.
    Sign it, brief the team and take the superseded version out of circulation.
  deal with a spill: |
    Keep people [away|back] and find out what the liquid is from its label or data sheet.
    If it is unknown or giving off fumes, leave the area and call for help.
    Put on the gloves and goggles from the spill kit and stop the flow if you safely can.
    [Cover|Block] nearby drains, then lay absorbent from the edge of the spill inwards.
    Bag and label the used materials as hazardous waste.
    Report the spill with an estimate of the quantity, and have the kit [restocked|refilled].
faq: |
  Do I need to report something if nobody was hurt? >> Yes, please. A near miss teaches the same [lesson|thing] as an accident without the injury.
  My chair is giving me backache. What can I do? >> Fill in the workstation assessment and tell your manager. Adjusting what you have [often|frequently] helps, and we will replace it if not.
  Does any of this apply when I work at home? >> Yes. We still need to know that your set-up is suitable and to hear about any injury caused by the work.
  Can a first aider give me painkillers? >> No. First aid boxes [hold|contain] no medicines.
  I am on crutches for a while. What happens if there is a fire? >> Tell your manager, who will agree a temporary evacuation plan with you.
  Where do dead batteries go? >> In the marked tub, never in a bin. Crushed batteries [start|cause] fires in refuse lorries.
  A contractor is doing something that looks dangerous. Is it my business? >> Yes. Ask them to [pause|stop], then ring whoever is hosting them.
  Why aren't we told about fire drills in advance? >> Because we want to see what people really do. Anyone who would be put at risk by the surprise is told [privately|in private].
risks: |
  Minor injuries go unreported and a pattern [is missed|goes unseen] >> Keep the form short and tell people what came of their reports
  No first aider is present on a quiet day >> Plan cover against the rota and train more than the minimum
  Severe weather makes paths and roads dangerous >> [Watch|Check] the forecast and decide early whether to send people home
  Two contractors' jobs [interfere|clash] with each other >> Issue all permits from one desk
  A statutory examination is missed >> [Keep|Maintain] one calendar for all equipment and take overdue items out of use
  Our waste is dumped illegally by a carrier >> Check licences and follow a load to its destination [from time to time|now and then]
  A change in the law goes unnoticed >> Subscribe to an update service and review the legal register
  [Tired|Exhausted] staff drive home after long days >> Pay for a room or a taxi and plan journeys into working time
terms: |
  Near miss >> An event that [hurt|injured] nobody but easily could have.
  Hazard >> Anything with the potential to [cause|do] harm.
  Lost-time injury >> An injury that keeps someone off work beyond the day on which it happened.
  Permit to work >> Written authority for a dangerous job, [stating|setting out] the precautions and the time allowed.
  Method statement >> A contractor's account of how a job will be done safely, step by step.
  Bund >> A wall or tray around a container that [catches|holds] the contents if it leaks.
  Consignment note >> The document that travels with hazardous waste and records who has handled it.
  Competent person >> Someone with the training and experience to [carry out|perform] a particular safety duty.
requests: |
  First aid box is [short of|low on] dressings >> Restocked and the checklist updated
  Workstation assessment needed after a desk move >> Screen raised and a footrest [supplied|provided]
  Boxes [stacked|piled] in front of a fire exit >> Moved the same day and the floor marked
  Alarm cannot be heard in a meeting room >> Extra sounder [fitted|installed] and tested
  Roofing contractor needs a permit >> Method statement reviewed and the permit issued
  Unlabelled container found in a cupboard >> Identified as floor stripper and sent for disposal
  Risk assessment needed for an expectant mother >> Completed with the employee, review date agreed
  [Wrong|Incorrect] date on an accident record >> Entry corrected and the original kept on file
  Would like to volunteer as a fire warden >> Provisional place booked on the next course
  Extinguisher has a broken seal >> [Swapped|Exchanged] for a spare and sent for servicing
  Customer wants our accident figures for a tender >> Summary [supplied|sent] with the signed policy statement
  Wasps' nest beside an entrance >> Door closed off until pest control had [dealt with|removed] it
  Waste carrier's licence on file has expired >> Renewed licence checked on the public register and filed
  Eye test wanted for screen work >> Voucher issued
press: |
  Safety regulators are [giving|paying] as much attention to work-related stress as they once gave to ladders.
  A long run without a minor injury says little about a company's exposure to a major one, specialists [warn|caution].
  Insurers are asking [pointed|searching] questions about where lithium batteries are stored and charged.
  Hybrid working has left many employers [unsure|uncertain] whether there is a first aider in the building on any given day.
  Official estimates of workplace injury are widely [thought|believed] to understate the true number.
  Courts increasingly set safety fines by the size of the company and the harm that was risked.
  Forecasts of more frequent heatwaves have [revived|renewed] calls for a maximum working temperature.
  Waste crime is [drawing|dragging] respectable firms into prosecutions for failing to check their carriers.
  Large buyers now ask for a supplier's safety record before they ask for its price.
  Wearable sensors promise to [spot|detect] fatigue and poor posture, though unions want to know who sees the data.
