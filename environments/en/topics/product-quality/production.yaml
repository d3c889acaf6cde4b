id: production
domain: product-quality
about: plant
names: |
  production
  manufacturing
  plant performance
measures:
  scrap-rate:
    label: Scrap rate
    names: |
      scrap rate
      share of material scrapped
    of: at
    unit: percent
    time: rate
    range: [0.9, 8.6]
    decimals: 1
    better: lower
    says: |
      {subject} scrapped {value} of the material it used {when}
      scrap at {subject} [ran at|came to] {value} of input {when}
      {when}, {value} of the material issued to the lines at {subject} ended up as waste
      {subject} [recorded|reported] a scrap rate of {value} {when}
    asks: |
      What was the scrap rate at {subject} {when}?
      What share of its material did {subject} scrap {when}?
    scopes: |
      on the night shift alone
      counting only short runs
  unplanned-downtime:
    label: Unplanned downtime
    names: |
      amount of unplanned downtime
      line time lost to stoppages
    of: at
    unit: hours
    time: flow
    range: [18, 165]
    better: lower
    says: |
      {subject} lost {value} of line time to unplanned stops {when}
      unplanned downtime at {subject} [came to|totalled|added up to] {value} {when}
      {when}, lines at {subject} stood idle for {value} when they should have been running
      unscheduled stoppages cost {subject} a total of {value} {when}
    asks: |
      How much unplanned downtime did {subject} have {when}?
      How many hours did {subject} lose to stoppages {when}?
    scopes: |
      on the packing lines alone
      leaving out the briefest stops
  rework-cost:
    label: Rework cost
    names: |
      cost of rework
      rework bill
    of: at
    unit: money
    time: flow
    range: [4000, 62000]
    better: lower
    says: |
      rework at {subject} cost {value} {when}
      {subject} spent {value} on [reworking|putting right] substandard output {when}
      {when}, the bill for rework at {subject} [came to|was] {value}
      we booked {value} of labour and materials to rework at {subject} {when}
    asks: |
      What did rework cost at {subject} {when}?
      How much did {subject} spend on putting output right {when}?
    scopes: |
      for repacking and relabelling alone
      counting only work done off the line
  audit-score:
    label: Internal audit score
    names: |
      internal audit score
      factory standards score
    of: at
    unit: score
    time: rate
    range: [61, 98]
    decimals: 1
    better: higher
    says: |
      {subject} scored {value} out of a hundred in internal audits {when}
      our own auditors marked {subject} at {value} for factory standards {when}
      {when}, the internal audit score for {subject} [was|worked out at] {value}
      factory standards audits gave {subject} a mark of {value} {when}
    asks: |
      How did {subject} score in internal audits {when}?
      What mark did {subject} get for factory standards {when}?
    scopes: |
      on record keeping alone
      counting only unannounced visits
  batches-made:
    label: Batches completed
    names: |
      number of batches completed
      completed batch count
    of: at
    unit: count
    time: flow
    range: [160, 740]
    says: |
      {subject} [completed|finished] {value} production batches {when}
      {value} batches came off the lines at {subject} {when}
      {when}, output at {subject} [came to|totalled] {value} batches
      the crews at {subject} [turned out|made] {value} batches {when}
    asks: |
      How many batches did {subject} complete {when}?
      What was the output of {subject} in batches {when}?
    scopes: |
      counting only standard lines
      for the home market alone
  changeover-time:
    label: Changeover time
    names: |
      average changeover time
      average length of a changeover
    of: at
    unit: minutes
    time: rate
    range: [18, 115]
    better: lower
    says: |
      changeovers at {subject} [took|lasted] an average of {value} {when}
      {subject} needed {value} on average to switch a line from one product to the next {when}
      {when}, the average changeover at {subject} ran to {value}
      crews at {subject} averaged {value} per changeover {when}
    asks: |
      How long did a changeover take at {subject} {when}?
      What was the average changeover time at {subject} {when}?
    scopes: |
      on the oldest line alone
      counting only changes of product size
  schedule-misses:
    label: Orders behind schedule
    names: |
      share of works orders finished late
      schedule miss rate
    of: at
    unit: percent
    time: rate
    range: [2, 27]
    decimals: 1
    better: lower
    says: |
      {subject} finished {value} of its works orders late {when}
      {when}, {value} of the runs planned at {subject} missed their completion date
      {subject} fell behind schedule on {value} of its production orders {when}
      schedule misses at {subject} [ran at|stood at] {value} of works orders {when}
    asks: |
      What share of works orders did {subject} finish late {when}?
      How often did {subject} miss its production schedule {when}?
    scopes: |
      on made-to-order work alone
      counting only rush orders
  maintenance-backlog:
    label: Overdue maintenance jobs
    names: |
      number of overdue maintenance jobs
      number of jobs in the maintenance backlog
    of: at
    unit: count
    time: level
    range: [8, 190]
    better: lower
    says: |
      {subject} had {value} maintenance jobs overdue {when}
      {when}, {value} planned maintenance tasks at {subject} were past their due date
      the engineers at {subject} were behind on {value} jobs {when}
      the maintenance backlog at {subject} [stood at|numbered] {value} jobs {when}
    asks: |
      How many maintenance jobs were overdue at {subject} {when}?
      How big was the maintenance backlog at {subject} {when}?
    scopes: |
      counting only electrical work
      on production machinery alone
  overtime-share:
    label: Production overtime
    names: |
      overtime share of production hours
      shop-floor overtime share
    of: at
    unit: percent
    time: rate
    range: [2, 19]
    decimals: 1
    better: lower
    says: |
      overtime [made up|accounted for] {value} of production hours at {subject} {when}
      {when}, {value} of the shop-floor hours at {subject} were paid at overtime rates
      crews at {subject} worked {value} of their hours as overtime {when}
      {subject} [relied on|used] overtime for {value} of its line labour {when}
    asks: |
      What share of production hours at {subject} was overtime {when}?
      How heavily did {subject} rely on overtime {when}?
    scopes: |
      among skilled operators alone
      counting only the day crews
  energy-cost:
    label: Energy cost
    names: |
      energy bill
      cost of gas and electricity
    of: at
    unit: money
    time: flow
    range: [28000, 150000]
    better: lower
    says: |
      {subject} used {value} of gas and electricity {when}
      the energy bill for {subject} [came to|was] {value} {when}
      {when}, we spent {value} on energy at {subject}
      power and fuel for {subject} cost {value} {when}
    asks: |
      What was the energy bill for {subject} {when}?
      How much did {subject} spend on gas and electricity {when}?
    scopes: |
      for the production halls alone
      leaving out network charges
  downtime-cost:
    label: Cost of a lost hour
    names: |
      standard cost of an hour of downtime
      cost of a lost line hour
    of: at
    unit: money
    range: [450, 3900]
    says: |
      an hour of line downtime at {subject} is costed at {value}
      finance puts a [value|price] of {value} on each lost line hour at {subject}
      every hour that a line stands still at {subject} costs us {value}
      business cases for {subject} use {value} as the cost of an hour's stoppage
    asks: |
      What does an hour of downtime cost at {subject}?
      What value does finance put on a lost line hour at {subject}?
  certification-audit:
    label: Next certification audit
    names: |
      date of the next certification audit
      recertification audit date
    of: at
    unit: date
    range: [25, 320]
    says: |
      the next certification audit at {subject} [starts|begins] on {value}
      {subject} is due to be audited for its quality certificate on {value}
      the certification body [visits|comes to] {subject} on {value}
      recertification of {subject} is booked for {value}
    asks: |
      When is the next certification audit at {subject}?
      When does the certification body next visit {subject}?
  improvement-lead:
    label: Improvement lead
    names: |
      continuous improvement lead
      owner of the improvement plan
    of: at
    unit: person
    says: |
      {value} leads continuous improvement for {subject}
      the improvement plan for {subject} is [owned|run] by {value}
      {value} is in charge of the work to cut losses at {subject}
      improvement projects at {subject} [come under|are overseen by] {value}
    asks: |
      Who leads continuous improvement for {subject}?
      Who owns the improvement plan for {subject}?
  downtime-cause:
    label: Main cause of downtime
    names: |
      main cause of unplanned downtime
      chief reason for line stoppages
    of: at
    unit: choice
    says: |
      most unplanned downtime at {subject} [comes down to|is caused by] {value}
      when a line stops at {subject}, the [usual|commonest] reason is {value}
      the stoppage log at {subject} puts {value} at the top of the list
      lost line time at {subject} has been traced [mainly|chiefly] to {value}
    asks: |
      Why do the lines stop at {subject}?
      What causes most of the unplanned downtime at {subject}?
    options: |
      [jams in the packing machinery|the packing machines jamming]
      [drops in compressed air pressure|a compressed air supply that loses pressure]
      [conveyor bearing failures|failing bearings on the conveyors]
      [waiting for materials from stores|materials arriving late from stores]
      [crashes of an obsolete control system|an obsolete controller that keeps crashing]
      [false trips of the guard switches|guard switches tripping for no reason]
      [gaps in operator cover|having no trained operator available]
      [waiting for laboratory clearance|slow clearance from the laboratory]
      [faults on the batch code printer|an unreliable batch code printer]
      [voltage dips on the mains|dips in the mains voltage]
  scrap-cause:
    label: Main cause of scrap
    names: |
      main cause of scrap
      biggest source of material waste
    of: at
    unit: choice
    says: |
      most of the scrap at {subject} [comes from|results from] {value}
      the [biggest|largest] source of waste at {subject} is {value}
      sorting through the scrap at {subject} points to {value} as the main cause
      {subject} loses more material through {value} than in any other way
    asks: |
      Where does most of the scrap at {subject} come from?
      Why does {subject} scrap material?
    options: |
      [trial-and-error adjustment at start-up|start-up settings being found by trial and error]
      [variation in incoming materials|inconsistent incoming materials]
      [drifting process temperatures|temperature drift in the process]
      [product falling off at transfer points|drops at the transfer points between machines]
      [misaligned cutting tools|cutters that are out of alignment]
      [making more than the order calls for|overproduction against the order]
      [part-finished work being left too long|long waits that spoil part-finished work]
      [residue from the previous run|carry-over from the run before]
      [oversensitive automatic rejection|an automatic reject station that is set too tight]
      [mistakes in manual measuring|errors made when measuring by hand]
  capacity-plan:
    label: Capacity plan
    names: |
      preferred way to add capacity
      chosen route to more output
    of: at
    unit: choice
    says: |
      the preferred way to get more output from {subject} is {value}
      the capacity plan for {subject} [rests on|is built around] {value}
      to make room for growth at {subject}, operations has [opted for|settled on] {value}
      of the options for adding capacity at {subject}, the one approved is {value}
    asks: |
      How do we plan to add capacity at {subject}?
      Which option was chosen for getting more output from {subject}?
    options: |
      [adding a weekend shift|putting on a weekend crew]
      [buying a second-hand line|installing a used line]
      [robot palletising|palletising by robot]
      [sending small runs to a contract manufacturer|contracting out the small runs]
      [building an extension|extending the building]
      [staggering breaks to keep the lines running|running through breaks with staggered cover]
      [dropping the slowest-selling variants|pruning the variants that sell least]
      [dedicating each line to one product family|giving every product family its own line]
      [moving some products to a sister plant|transferring part of the range to a sister plant]
      [building stock in the quiet weeks|making ahead during quiet periods]
events:
  hand-injury:
    kind: incident
    title: |
      hand injury during cleaning
      operator's cut hand
    matter: |
      the hand injury during cleaning
      the accident with the cutting blade
    news: |
      An operator at {subject} [suffered|received] a deep cut to the hand while cleaning a blade.
      A member of the crew at {subject} was [taken|sent] to hospital for stitches after being cut while cleaning a blade.
      A colleague at {subject} [injured|hurt] a hand when a blade slipped as it was being wiped down.
    chat: |
      Someone's cut their hand cleaning a blade at {subject}. First aider is with them and they're off to get stitches
      Accident at {subject}, an operator has cut a hand on a blade. Not life-threatening, but it needs stitches
    details: |
      The machine had been isolated [correctly|properly] and the blade was already out of it.
      A first aider [reached|got to] the operator within a minute or two.
      The cleaning instruction [called for|specified] a cut-resistant glove but did not say how the blade should be held.
      Others on the crew [said|admitted] that they had done the job in the same way when gloves ran out.
      An unconfirmed account of a lost finger went round the canteen and was [quite|entirely] wrong.
    reason: |
      The store had no cut-resistant gloves in the operator's size, so the job was done in [ordinary|everyday] ones.
      Small protective gloves were out of stock, and the operator [made do with|used] a thin disposable pair.
    effect: |
      The operator was put on light duties while the wound healed, and the crew were [upset|shaken] by what they had seen.
      A colleague was left with a painful injury and could not do normal work for [some time|a while].
    steps: |
      [interview|talk to] the operator and the witnesses
      [stock|keep] protective gloves in every size at each wash station
      have a blade-cleaning holder made
      [brief|update] all shifts on the corrected cleaning instruction
    asks: |
      Will there be lasting damage? >> [The hospital thinks not|The doctors do not expect any]. No tendons were [cut|involved].
      Was a guard missing? >> No. It happened at the wash station, away from the machine.
      Is the operator being disciplined? >> No. We failed to provide the right glove.
    outcome: |
      The operator is back [on normal duties|at normal work], and blades are now cleaned in a holder.
      Every wash station has a blade holder and a full range of gloves, and our colleague has [recovered|made a full recovery].
    lessons: |
      Protective equipment is available only if it is there in the wearer's size.
      Cleaning tasks [need|deserve] the same risk assessment as running the machine.
  wrong-drain:
    kind: incident
    title: |
      wash water in the surface drain
      discharge to the wrong drain
    matter: |
      the discharge to the wrong drain
      the wash water that reached the ditch
    news: |
      Soapy wash water from {subject} was [tipped|poured] into a rainwater drain and reached the ditch beyond the fence.
      A neighbour [reported|spotted] foam in the ditch behind {subject}, and we traced it to our own yard.
      {Subject} [notified|informed] the environmental regulator after wash water went down the wrong drain and into a ditch.
    chat: |
      There's foam in the ditch behind {subject} and I'm afraid it's our wash water
      Wash water has gone down the wrong yard drain at {subject} and got into the ditch
    details: |
      The site's outfall valve was [shut|closed] within minutes of the alarm being raised.
      The liquid was [diluted|dilute] floor detergent, and a walk along the ditch found no sign of harm to wildlife.
      The site drainage drawing [dated from before|was older than] the last building work and showed a yard gully in the wrong place.
      A tanker was [brought|called] in to empty the drain run and a short length of the ditch.
      An officer from the environmental regulator took samples and [gave|offered] a provisional view that the harm was slight.
    reason: |
      The colour markings on the drain covers had worn [off|away], and a relief cleaner could not tell the rainwater gully from the foul one.
      A stand-in cleaner [chose|picked] the wrong one of two neighbouring drains, neither of which had any paint left on it.
    effect: |
      We had to [explain ourselves|account for ourselves] to the regulator and to a neighbour whose goodwill we value.
      The site [faced|had] a clean-up bill, an official visit and an annoyed neighbour.
    steps: |
      send the environmental regulator a written [account|report]
      dye-test the yard drains and correct the site drainage drawing
      repaint and label [every|each] drain cover
      show relief cleaners where to empty wash water as part of their induction
    asks: |
      Was any product affected? >> No. It all happened [outside|outdoors], in the yard.
      Did we report it ourselves? >> Yes, as soon as we knew that it came from our yard.
      What do I say if a neighbour asks? >> That it was floor detergent and that we are sorry. Pass any further questions to the site office.
    outcome: |
      The drains are marked and mapped, and the regulator has closed the [matter|case] with a letter of advice.
      The ditch is clear, the drain covers are repainted and no further action is being taken against us.
    lessons: |
      Relief staff [need to|have to] be shown the things that regulars no longer notice.
      Drain markings [wear out|fade] and belong on the inspection round.
  bench-scale:
    kind: issue
    title: |
      check scale reading high
      inaccurate bench scale
    matter: |
      the inaccurate bench scale
      the check scale that was reading high
    news: |
      A bench scale used for quality checks at {subject} was found to be reading [high|heavy].
      The calibration engineer [failed|rejected] one of the check scales at {subject}.
      {Subject} took a bench scale out of [use|service] after it disagreed with the test weights.
    chat: |
      One of the check scales at {subject} has failed calibration. Now we get to work out since when
      The check scale on the end bench at {subject} is reading heavy, so [it's been tagged|I've tagged it] out of use
    details: |
      The daily check sheet had been ticked, but it had no [space|box] for the actual reading.
      The error was [small|slight] and always in the same direction.
      The calibration sticker was in date, so operators had no reason to [doubt|question] the display.
      The other scales in the same hall [all passed|were all within tolerance].
      Batches checked on the faulty scale were put on provisional hold while their records were reviewed.
    reason: |
      The scale had been [carried|taken] to a different bench and was not levelled or recalibrated afterwards.
      Somebody had moved the scale to make [room|space], not knowing that it needed setting up again in its new place.
    effect: |
      Every weight recorded on the scale since its last good calibration was [open to doubt|in question].
      Quality had to [go back through|re-examine] weeks of check records to see whether any decision would have changed.
    steps: |
      have the scale levelled and recalibrated
      apply the measured error to the recorded weights and review each batch
      fix every check scale to a marked position
      [change|redesign] the daily sheet to include a box for the reading
    asks: |
      Is this the only place where weight is checked? >> No. It is a second check, and the equipment on the line passed its own calibration.
      Do we need a new scale? >> No. There is nothing wrong with it [when|once] it stands level.
      Should the weights already recorded be rewritten? >> Never. The corrected values go on a separate sheet attached to the originals.
    outcome: |
      Once corrected for the error, the recorded weights were all within limits, and the scale is back in use in a fixed position.
      A review of past weights [found|turned up] no batch out of specification, and daily checks now record a reading instead of a tick.
    lessons: |
      A tick shows that somebody held a pen, whereas a reading shows that the check was done.
      Measuring equipment should [carry|display] a notice that it must not be moved.
  customer-audit:
    kind: audit
    title: |
      customer's unannounced audit
      surprise customer inspection
    matter: |
      the customer's unannounced audit
      the surprise inspection by a customer
    news: |
      An auditor from one of our larger customers [arrived|turned up] at {subject} without notice.
      {Subject} [received|had] an unannounced inspection from a major customer's technical team.
      A customer [used|exercised] its right of audit to walk the lines at {subject} with no warning.
    chat: |
      Customer auditor in reception at {subject}, unannounced. [Lines are running as normal|We're carrying on as normal]
      [Heads up|FYI], surprise customer audit at {subject}. They've taken over the small meeting room
    details: |
      The auditor [asked to go|went] straight to the shop floor and left the paperwork until the afternoon.
      Operators who were stopped and questioned explained their checks [clearly|well].
      A superseded work instruction was found [taped|stuck] inside a control cabinet.
      A temporary repair made with cable ties had no job number [against it|attached].
      One draft finding was withdrawn at the closing meeting when the missing training record was [produced|found].
    reason: |
      The customer had moved all its main suppliers to unannounced visits, in order to see them on [an ordinary|a normal] day.
      It is the customer's policy to inspect its [principal|main] suppliers without notice, and it was our turn.
    effect: |
      Managers [cleared|emptied] their diaries for the day, and we were left owing the customer a written response.
      The visit took up the site's management for a day and produced a short list of findings to [answer|respond to].
    steps: |
      [search|check] every cabinet and workstation for unofficial copies of instructions
      log all temporary repairs and give each a date for a proper fix
      send the customer our response with photographs
      [share|go through] the findings with the other plants
    asks: |
      Was it prompted by a complaint? >> No. They are doing the same with all their main suppliers.
      Does it count towards our certificate? >> No, that is a separate audit by a different body.
      Could we have turned them away? >> Not without breaking our terms with them, and it would have looked [far|much] worse.
    outcome: |
      The customer has accepted our evidence and [closed|signed off] its findings.
      All the points raised have been [put right|dealt with], and {subject} remains on the customer's approved list.
    lessons: |
      When people keep private copies of an instruction, the official one is [probably|most likely] too far away.
      Every shift needs [somebody|a person] who can host an auditor at no notice.
  line-tablets:
    kind: launch
    title: |
      electronic batch records
      tablets on the production lines
    matter: |
      the move to electronic batch records
      the introduction of tablets on the lines
    news: |
      {Subject} [began|started] recording its line checks on tablets instead of paper.
      Electronic batch records [went live|came into use] on the first line at {subject}.
      We [launched|introduced] tablet-based check sheets for the operators at {subject}.
    chat: |
      Tablets for batch records are live on the first line at {subject}. Clipboards stay for now, just in case
      First electronic batch record has just been signed off on a tablet at {subject} [and nothing caught fire|without a hitch]
    details: |
      The tablet screens [would|did] not respond to the gloves that operators normally wear.
      Paper and tablet were run [side by side|in parallel] at first, so each check was written down twice.
      The draft electronic forms had been copied from the paper ones, including boxes that nobody had [used|filled in] for years.
      The night shift [got|received] less coaching than the day shift, as the trainer went home at teatime.
      A reading outside limits [brought up|triggered] an alert for the team leader straight away.
    reason: |
      Paper records were [slow|laborious] to search and reached the quality office only after the batch had been finished.
      We wanted quality to see the checks as they were made, instead of [reading|wading through] a pile of sheets the next day.
    effect: |
      Operators had a new routine to learn, and the quality office no longer had to [decipher|puzzle over] handwriting.
      The crews needed training time, while the people who review records got them [sooner|earlier] and in legible form.
    steps: |
      [buy|order] styluses that work with gloves
      [strip|take] out of the electronic forms any boxes that nobody uses
      put a trainer on the night shift
      withdraw the paper sheets once the two sets of records agree
    asks: |
      What if the network goes down? >> The tablets [store|keep] the entries and send them when it comes back.
      Can a wrong entry be corrected? >> Yes, with a reason. The original [stays|remains] visible underneath.
      Are the tablets being used to time people? >> No. They record when a check was made and by whom, as the paper did.
    outcome: |
      The first line to change over now runs without paper check sheets, and [all shifts have|every shift has] been trained.
      Tablets are the official record wherever they have been introduced, with shorter forms and a stylus at every station.
    lessons: |
      [Try|Test] new equipment in the gloves that people really wear.
      [Simplify|Prune] a form before putting it on a screen.
  effluent-permit:
    kind: renewal
    title: |
      effluent permit renewal
      renewal of the discharge consent
    matter: |
      the renewal of the effluent permit
      the application for a new discharge consent
    news: |
      The permit that lets {subject} discharge process water to the sewer [came up|fell due] for renewal.
      We [applied to|asked] the water company to renew the trade effluent consent for {subject}.
      {Subject} [began|started] gathering samples and flow records for its new discharge permit.
    chat: |
      Effluent consent for {subject} is up for renewal, so there's a round of extra sampling coming
      We're renewing the effluent permit for {subject}, and the water company wants a full list of the chemicals we use
    details: |
      The flow in the old application had been an estimate made before the meter was [fitted|installed].
      Two cleaning products in regular use were [missing from|not on] the list that the water company held.
      The sampling chamber was [often|frequently] blocked by parked cars.
      Routine samples had [been|stayed] within the permitted limits throughout.
      The draft permit [asked|called] for acidity to be logged continuously instead of by hand.
    reason: |
      The consent is [granted|issued] for a fixed term, and the site may not put process water down the sewer without one.
      The existing permit was [nearing|approaching] the end of its term, and the water company requires a fresh application each time.
    effect: |
      The site engineer had to [set|put] other work aside for a round of sampling and form-filling.
      Engineering spent [several|some] weeks on extra sampling and paperwork, since washing down depends on the permit.
    steps: |
      send the water company metered flows and a corrected chemical list
      mark the effluent sampling chamber as a no-parking area
      [install|fit] a logging probe at the sewer outlet
      brief the shift engineers on the new conditions
    asks: |
      Can we keep discharging during the application? >> Yes. The old consent [runs on|stays in force] until the new one is issued.
      Have we broken the limits? >> No. This is a routine renewal.
      Do I need to tell anyone before trying a new detergent? >> Yes, the site engineer. It may have to be declared.
    outcome: |
      The new consent has [been issued|come through], and a logging probe is in place at the sewer outlet.
      {Subject} holds a renewed permit that [reflects|matches] its real flows and the chemicals now in use.
    lessons: |
      Buying a new cleaning chemical should [trigger|prompt] a look at the discharge permit.
      Replace an estimate with a measurement as soon as there is one, and tell whoever [relied on|was using] it.
  waste-charges:
    kind: price-change
    title: |
      new charges for mixed waste
      waste contractor's sorting surcharge
    matter: |
      the new charges for mixed waste
      the waste contractor's sorting surcharge
    news: |
      The waste contractor for {subject} [introduced|brought in] a surcharge on skips that contain mixed materials.
      {Subject} was [told|warned] that any recycling skip with the wrong things in it would be charged as general waste.
      Our waste collector [changed|revised] its prices at {subject}, making unsorted skips dearer and clean bales cheaper.
    chat: |
      Skip prices are changing at {subject}. One coffee cup in the cardboard and we pay for the lot as general waste
      Waste contractor has sent {subject} a new price list, with a surcharge for mixed skips and photos to prove its point
    details: |
      The contractor's photographs showed gloves and strapping [among|mixed in with] the cardboard.
      The cardboard skip stood [nearest|closest to] the door and so got whatever people were carrying.
      Bin colours [differed|varied] between the halls, having been bought at different times.
      The contractor's estimate of the yearly cost assumed that we would [change nothing|carry on as before].
      Clean, baled film [qualified for|earned] a small rebate under the new list.
    reason: |
      The recycling plant that takes the contractor's loads had [begun|started] rejecting contaminated material, and the cost was being passed on.
      The contractor was itself being penalised for mixed loads by its reprocessor and decided to [recover|claw back] the money from customers.
    effect: |
      Careless sorting, which had cost the site nothing before, began to [show|appear] on the invoice.
      Team leaders were made [answerable|responsible] for what went into the bins in their areas.
    steps: |
      [use|adopt] one set of bin colours across the site
      put a general waste skip [beside|next to] the cardboard one
      put picture signs on every bin
      ask the contractor for a photograph of every skip that it surcharges
    asks: |
      Would another contractor be cheaper? >> We asked around, and the others have [much|more or less] the same rule.
      Does this change how scrap is booked? >> No. Weigh and record it as usual, then put it in the right bin.
      Where do used gloves go? >> In general waste, however clean they look.
    outcome: |
      Bin colours now match throughout {subject}, and recent skips have [gone|been collected] without a surcharge.
      Waste is being sorted [where it arises|at source], and the contractor has stopped finding mixed loads.
    lessons: |
      People use the [nearest|closest] bin, so every kind should be within the same few steps.
      A picture of what goes in [works better|is more use] than a list of what does not.
profile: |
  {Subject} has grown [by additions|piecemeal], and work crosses between the old hall and the new more than anyone would like.
  Several families have more than one generation working at {subject}.
  {Subject} has its own workshop and can make [simple|basic] machine parts on site.
  There are houses [close to|near] the fence at {subject}, so yard work is kept quiet in the evening.
  {Subject} is often [chosen|picked] for trials of new products, as its crews are used to short runs.
  The lines at {subject} come from different makers and [share few|have few common] spare parts.
  Customers who [tour|visit] {subject} can see most of the process from a viewing corridor.
  {Subject} [takes|recruits] engineering apprentices from the local college.
  The laboratory at {subject} opens [directly|straight] on to the production floor.
  {Subject} has little storage of its own and sends finished goods out [every day|daily].
context: |
  The weekly schedule is [built|drawn up] from firm orders first and topped up from the forecast.
  Each day [begins|starts] with a short meeting at the line, covering safety, quality and the previous day's output.
  Operators check their own work, and the quality team checks that the checks are being done.
  Products are run in [an order|a sequence] that keeps cleaning and resetting to a minimum.
  Shift figures are provisional until the materials used have been reconciled with what was made.
  Rework can [hide|mask] a problem, since the goods get shipped and the output figure looks normal.
  Each plant makes its own mix of {goods}, so comparisons between them need [care|some caution].
  Planned maintenance has its own slots in the schedule, like any other [order|job].
  The slowest machine [sets|dictates] the pace of a line, and time saved anywhere else is mostly an illusion.
  An urgent order can be [fitted|squeezed] in, but something else always moves to make room.
  A skills chart on each line shows who is [trained|qualified] for which station.
  Internal auditors come from another department or plant, so that nobody [marks|assesses] their own work.
  Trials are booked [apart|separately] from normal production and do not count against the crew's figures.
  The best ideas for improvement [tend to|usually] come from the people who stand at the machine all day.
  Shifts overlap briefly so that the handover can be made [face to face|in person].
  Standard run rates began as engineers' estimates and are corrected as real data [builds up|accumulates].
rules: |
  Anyone may stop a line for a safety or quality concern, and nobody is to be [criticised|blamed] for doing so.
  Machinery must be isolated and locked off before a guard is [removed|taken off].
  A run may not [start|begin] until the first-off sample has been approved.
  All materials and labels from the previous order must be [cleared|removed] from the line at a changeover.
  Records are [filled in|completed] at the time of the check, never afterwards from memory.
  A wrong entry is corrected with a single line and initials, leaving the original [legible|readable].
  Scrap must be weighed and given a reason code before it leaves the line.
  Rework is [done|carried out] only to a written instruction and keeps its original batch identity.
  Process settings may not be taken outside the approved range without a [signed|written and approved] deviation.
  Superseded instructions must be removed from the floor on the day the new issue takes effect.
  A gauge that is past its calibration date is withdrawn from [use|service].
  Contractors [need|must hold] a permit before starting any work in a production area.
  Jewellery, personal phones, food and drink are [not allowed|forbidden] on the lines.
  Nobody works a station alone until signed off as competent on it.
procedures:
  change a line over to a new product: |
    Bring the tools, materials and paperwork for the next order to the line while it is still running.
    [Finish|Complete] the current order and book its good quantity and its scrap.
    Isolate the machines and remove everything that belongs to the old product.
    Clean to the standard on the changeover card, and have a second person check that the line is clear.
    [Fit|Mount] the change parts and load the approved settings.
    Run a first-off sample and get it signed before going up to speed.
  deal with output that fails a check: |
    Stop the line and call the team leader.
    [Set aside|Segregate] and label everything made since the last good check.
    [Repeat|Retake] the measurement with a second gauge.
    Record what was found, with an estimate of the quantity involved.
    Put the cause right and prove it with a fresh sample before restarting.
    Leave it to quality to decide whether the held goods are released, reworked or scrapped.
  hand over a shift: |
    Bring the line record up to date before the next crew arrives.
    Walk the line with the incoming team leader.
    [Point out|Flag] any temporary repair, open permit or isolated equipment.
    Show where held goods are and say why they are held.
    [Go through|Run through] the schedule, noting any order that is still unconfirmed.
    Sign the handover sheet together.
faq: |
  Can I ask the line to [squeeze|fit] in an order for my customer? >> Ask the planner. The crew works to the schedule and cannot see what else would be delayed.
  What is the difference between scrap and rework? >> Rework can be brought up to specification and sold. Scrap cannot.
  Does a changeover count as downtime? >> It is planned time and is recorded separately from breakdowns and other stops.
  Why has last week's output figure changed? >> The first figure was provisional. It is corrected once held goods have been released or rejected.
  Can I bring visitors on to the floor? >> Yes, if it is booked ahead. They must be briefed, [properly|suitably] dressed and escorted throughout.
  What should I do if an auditor asks me something? >> Answer [truthfully|honestly] and show what you do. If you don't know, say whom you would ask.
  The instruction does not match how we really do the job. Which is right? >> Tell your team leader at once. One of them has to change, and until then the instruction stands.
  May I take rejected goods home? >> No. They have to be accounted for and disposed of properly.
risks: |
  A critical machine [fails|breaks down] and the part is no longer made >> Hold key spares and plan the replacement of obsolete equipment
  The wrong label is applied after a changeover >> Require a second signature on line clearance and scan the first pack
  Skilled setters retire without successors >> Pair each with a trainee and write down the settings they carry in their heads
  Demand runs [well|far] above the forecast >> Agree beforehand which products take priority
  A loose object [finds its way|gets] into a pack >> Count tools on and off the line and control small items
  Malware reaches the machine controls >> Keep them off the office network and hold offline copies of the programs
  Pressure for output leads to [skipped|missed] checks >> Review records on every shift and back anyone who stops the line
  Hot work starts a fire >> Use permits and keep a fire watch after the job ends
terms: |
  First-off >> The first item from a run, checked and approved before the rest are made.
  Line clearance >> The check that nothing from the previous order remains on the line.
  Works order >> The instruction to make a stated quantity of one product.
  Yield >> The good output [obtained|produced] from a given amount of material.
  Deviation >> Written approval to depart from the standard process for a limited time.
  Lock-off >> Securing a machine's energy supply with a personal padlock before working on it.
  Work in progress >> Material that has entered production but is not yet finished goods.
  Firm schedule >> The part of the plan that is no longer a draft and can be changed only by the planner.
requests: |
  Works order [will not|refuses to] close >> Missing material issue booked and the order closed
  Scrap entered under the wrong reason code >> Entry corrected by the team leader
  Line time wanted for a trial >> Provisional slot given at the end of a run
  Gauge dropped on the floor >> Withdrawn, checked and returned to use
  Work instruction shows the old version of the product >> New issue approved and the superseded copy removed
  Air leak hissing behind the packing bench >> Fitting [replaced|changed] at the next planned stop
  Contractor needs a permit for roof work >> Issued after the method statement was reviewed
  Batch record needed for a complaint >> Scanned and [sent|emailed] to quality
  New starter missing from the skills chart >> Added, with training dates
  Light out over the inspection table >> Lamp replaced and the light level checked
  Bill of materials has the wrong quantity >> Corrected, and open orders updated
  Estimate wanted for moving a conveyor >> Engineering supplied a budget figure
  Safety shoes worn through >> New pair issued from stores
  Customer would like to watch its order being made >> Visit [arranged|booked] with an escort
press: |
  Manufacturers [say|report] that maintenance engineers are now harder to find than orders.
  Energy costs have [pushed|driven] factories to meter individual machines, often with uncomfortable results.
  Customers' demand for shorter runs is [testing|straining] plants that were built for volume.
  Unannounced audits, once rare, are becoming a [normal|routine] condition of supply.
  Sensors that forecast breakdowns are selling well, though many plants have nobody [free|available] to act on the warnings.
  Smaller robots are finding work at the end of the line, where lifting jobs are hardest to fill.
  Provisional survey figures [suggest|indicate] that many firms are repairing machinery that they had meant to replace.
  Firms in {trade} are paying [more|closer] attention to waste now that material is dear both to buy and to throw away.
  Rumours of plant closures tend to follow any merger, and skilled staff [seldom|rarely] wait for confirmation.
  Much factory equipment still runs on software that its makers stopped supporting [long|years] ago.
