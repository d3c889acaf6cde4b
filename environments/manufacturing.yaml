id: manufacturing
description: A maker of pumps, valves and controls for industrial customers.
trade: industrial equipment
goods: pumps and valves
company: "{coined} [Engineering|Flow Systems|Fluid Controls]"
keywords: [manufacturing, engineering, factory, machinery, pump, valve, motors, automotive, foundry, hydraulics, turbine, steel]
subjects:
  customer:
    label: Customer
    most: 200
    outside: true
    names: "{coined} [Water|Chemicals|Energy|Process Industries|Paper|Marine]"
  competitor:
    label: Competitor
    most: 20
    outside: true
    names: "{coined} [Pumps|Valves|Flow Control|Hydraulics]"
  supplier:
    label: Supplier
    most: 120
    outside: true
    names: "{coined} [Castings|Forgings|Seals|Alloys|Fasteners|Bearings]"
  product:
    label: Product
    most: 60
    names: "the {coined} [dosing pump|booster pump|ball valve|check valve|actuator]"
  development:
    label: Development
    most: 24
    names: "the {coined} [pump|valve|actuator] development"
  plant:
    label: Plant
    most: 8
    names: "the {town} [plant|factory]"
  # A customer's site where our equipment runs.
  installation:
    label: Installation
    most: 40
    names: "the {town} [treatment works|paper mill|chemical works|power station|refinery]"
topics:
  - id: pressure-testing
    domain: product-quality
    about: plant
    names: |
      pressure testing
      final test and certification
      pump and valve testing
    measures:
      shell-failures:
        label: Shell test failures
        unit: percent
        time: rate
        range: [0.4, 7.5]
        decimals: 1
        better: lower
        names: |
          shell test failure rate
          hydrostatic failure rate
        of: at
        says: |
          {value} of the casings and bodies tested at {subject} [leaked|wept] under hydrostatic pressure {when}
          {subject} [failed|rejected] {value} of its pressure parts at the shell test {when}
          {when}, hydrostatic failures at {subject} [ran at|came to] {value}
          the shell test at {subject} [found|showed up] a leak in {value} of the parts put through it {when}
        asks: |
          What share of parts failed the shell test at {subject} {when}?
          What was the hydrostatic failure rate at {subject} {when}?
        scopes: |
          on stainless steel parts alone
          counting only the highest pressure class
      seat-leakage:
        label: Seat test failures
        unit: percent
        time: rate
        range: [1, 12]
        decimals: 1
        better: lower
        names: |
          seat test failure rate
          share of valves failing the seat test
        of: at
        says: |
          {value} of the valves built at {subject} failed their first seat test {when}
          {when}, seat leakage was over the [allowance|permitted rate] on {value} of the valves tested at {subject}
          {subject} [recorded|logged] a seat test failure rate of {value} {when}
          testers at {subject} could not get an acceptable shut-off from {value} of valves {when}
        asks: |
          What share of valves failed the seat test at {subject} {when}?
          How often did valves at {subject} leak past the seat on test {when}?
        scopes: |
          on metal-seated valves alone
          counting only tests done with air
      duty-misses:
        label: Pumps off duty point
        unit: percent
        time: rate
        range: [1.5, 16]
        decimals: 1
        better: lower
        names: |
          share of pumps missing their duty point
          performance test failure rate
        of: at
        says: |
          {value} of the pumps run on the test loop at {subject} missed their guaranteed duty point {when}
          {when}, head or flow was [outside|out of] tolerance on {value} of the pumps tested at {subject}
          {subject} failed {value} of its pumps on their first performance run {when}
          performance test failures at {subject} [ran at|came to] {value} {when}
        asks: |
          What share of pumps missed their duty point at {subject} {when}?
          What was the performance test failure rate at {subject} {when}?
        scopes: |
          on multistage pumps alone
          counting only orders with the tightest acceptance grade
      test-queue:
        label: Wait for test
        unit: hours
        time: rate
        range: [10, 96]
        better: lower
        names: |
          average wait for a test bed
          average queuing time before test
        of: at
        says: |
          assembled units at {subject} [waited|queued] an average of {value} for a test bed {when}
          {when}, the average wait between assembly and test at {subject} was {value}
          it took {value} on average for a finished unit to [reach|get on to] a rig at {subject} {when}
          the queue for the test bay at {subject} averaged {value} {when}
        asks: |
          How long did units wait for a test bed at {subject} {when}?
          What was the average wait for the test bay at {subject} {when}?
        scopes: |
          for the largest bed alone
          leaving out repaired units
      witnessed-tests:
        label: Witnessed tests
        unit: count
        time: flow
        range: [6, 70]
        names: |
          number of witnessed tests
          witnessed test count
        of: at
        says: |
          {subject} [ran|carried out] {value} witnessed tests {when}
          customers' inspectors [attended|watched] {value} acceptance tests at {subject} {when}
          {when}, {value} tests at {subject} were run in front of the buyer's inspector
          the test bay at {subject} hosted {value} witnessed acceptance tests {when}
        asks: |
          How many witnessed tests did {subject} run {when}?
          How many acceptance tests did customers' inspectors attend at {subject} {when}?
        scopes: |
          for export orders alone
          counting only complete pump sets
      data-book-time:
        label: Data book turnaround
        unit: days
        time: rate
        range: [4, 68]
        better: lower
        names: |
          average time to issue a data book
          data book turnaround
        of: at
        says: |
          {subject} took an average of {value} after final test to [issue|send out] a data book {when}
          {when}, customers waited {value} on average for their certificate packs from {subject}
          data books from {subject} followed the final test by an average of {value} {when}
          [compiling|putting together] the certificates for a tested order took {subject} an average of {value} {when}
        asks: |
          How long did {subject} take to issue a data book {when}?
          How long did customers wait for certificate packs from {subject} {when}?
        scopes: |
          for project orders alone
          counting only books that needed translation
      witness-fee:
        label: Witness day charge
        unit: money
        range: [600, 2400]
        names: |
          daily witnessed testing charge
          witness day rate
        of: at
        says: |
          a day of witnessed testing at {subject} is [charged|priced] at {value}
          customers pay {value} a day to have an inspector present for tests at {subject}
          {subject} [quotes|charges] {value} for each witness day
          the day rate for a witnessed test at {subject} is {value}
        asks: |
          What do we charge for a day of witnessed testing at {subject}?
          What is the witness day rate at {subject}?
      signatory:
        label: Certificate signatory
        unit: person
        names: |
          authorised signatory for test certificates
          test authority
        of: at
        says: |
          {value} [signs|signs off] the test certificates for {subject}
          the test authority for {subject} is {value}
          {value} has the [last word|final say] on whether a unit at {subject} has passed its test
          test certificates from {subject} go out over the signature of {value}
        asks: |
          Who signs the test certificates for {subject}?
          Who is the test authority for {subject}?
      leak-cause:
        label: Main cause of shell leaks
        unit: choice
        names: |
          main cause of shell test leaks
          commonest cause of hydrostatic failure
        of: at
        says: |
          most shell test leaks at {subject} [come from|are caused by] {value}
          when a part fails the hydrostatic test at {subject}, the [usual|commonest] reason is {value}
          examination of leaking casings at {subject} points [mainly|chiefly] to {value}
          {subject} puts more shell failures down to {value} than to anything else
        asks: |
          Why do parts fail the shell test at {subject}?
          What causes most of the hydrostatic leaks at {subject}?
        options: |
          [shrinkage porosity in the castings|porous castings]
          [thin walls caused by core shift|shifted cores that leave a thin wall]
          [sand inclusions|moulding sand trapped in the metal]
          [scored gasket faces|scratches across the gasket faces]
          [lack of fusion in the nozzle welds|poorly fused nozzle welds]
          [uneven tightening of the cover bolts|unevenly torqued cover bolts]
          [elastomer rings nipped during assembly|pinched elastomer rings]
          [badly cut threads on the drain plugs|poor drain plug threads]
          [bolt holes drilled too deep|over-deep drilling of bolt holes]
          [cracks from heat treatment|cracking during heat treatment]
      bay-priority:
        label: Test bay priority
        unit: choice
        names: |
          top investment priority for the test bay
          first call on the test equipment budget
        of: at
        says: |
          the first call on the test equipment budget at {subject} is {value}
          test engineers at {subject} have put {value} at the top of their [list|spending plan]
          the [agreed|approved] priority for the test bay at {subject} is {value}
          the next money spent on testing at {subject} will go on {value}
        asks: |
          What is the top investment priority for the test bay at {subject}?
          Where will the next money for testing at {subject} go?
        options: |
          [hydraulic clamping for the valve rigs|valve rigs that clamp hydraulically]
          [a deeper sump|deepening the sump]
          [a high-voltage supply for large motors|high-voltage power to run large motors]
          [automatic logging of readings|a system that logs readings automatically]
          [a cryogenic tank|a tank for cryogenic work]
          [a heavier overhead crane|uprating the overhead crane]
          [an acoustic enclosure|a soundproof enclosure]
          [helium sniffing equipment|a helium sniffer]
          [a cooler for the loop water|cooling for the water in the loop]
          [a drying oven|an oven to dry tested parts]
    events:
      hose-burst:
        kind: incident
        title: |
          burst test hose
          hose failure in the test bay
        matter: |
          the burst test hose
          the hose failure in the test bay
        news: |
          A high-pressure hose [burst|split] during a hydrostatic test at {subject}.
          A test at {subject} was [abandoned|stopped] when the supply hose let go and whipped against the screen.
          {Subject} reported a near miss after a hose failed [under|at] full test pressure.
        chat: |
          Hose just let go on a hydro rig at {subject}. Nobody hurt, [but everything is soaked|lot of water about]
          That bang at {subject} was a hose bursting on a test rig. Everyone's fine, and the bay is closed for now
        details: |
          The tester was behind the safety screen, as the procedure [requires|demands].
          A restraint cable had been [left off|removed from] one end of the hose.
          The hose carried no tag, and its age could only be [estimated|guessed at].
          Water [got into|reached] a control panel, which had to be dried out and checked.
          A rumour that a casing had exploded was corrected at the shift briefing.
        reason: |
          The hose had been rubbing on the edge of a floor plate until its wire braid [wore|chafed] through.
          A sharp floor plate had [gradually|slowly] cut into the reinforcement on the underside of the hose.
        effect: |
          The rig was out of use during the investigation, and the testers were [shaken|unsettled] by how close it had been.
          We lost the use of a rig for a while, and anyone on the wrong side of the screen could have been badly [hurt|injured].
        steps: |
          [inspect|examine] every test hose along its whole length
          tag the hoses and give each a replacement date
          [reroute|run] the supply lines overhead
          add hose restraint cables to the pre-test check
        asks: |
          Was the unit on test damaged? >> No. It was [inspected|looked over] and found to be unmarked.
          Was the rig over pressure? >> No. The chart shows that it [stayed|was] within the test value throughout.
          Did the safety screen hold? >> Yes. It was [scuffed|marked] but not broken.
        outcome: |
          The hoses are tagged, restrained at both ends and [carried|routed] clear of the floor.
          The rig is back in [use|service], with its supply line overhead and a restraint at each end.
        lessons: |
          A hose is part of the pressure system and [needs|deserves] its own inspection record.
          The screen did its job because somebody took the trouble to stand behind it.
      mixed-bar:
        kind: issue
        title: |
          wrong grade of shaft steel
          mixed-up stainless bar
        matter: |
          the mix-up over shaft steel
          the stainless bar of the wrong grade
        news: |
          An alloy check at {subject} [showed|revealed] that some shafts had been turned from the wrong grade of stainless steel.
          {Subject} quarantined a set of shafts whose metal did not match the mill certificate.
          An inspector at {subject} found ordinary stainless in shafts that [should have been|were specified as] duplex.
        chat: |
          Alloy gun says the duplex shafts at {subject} aren't duplex. [Quarantining|Red-tagging] the lot
          We have a grade mix-up at {subject}, some shafts have been turned from the wrong stainless bar
        details: |
          The right grade and the wrong one look [exactly alike|the same] once they have been machined.
          The mill certificate was genuine but [belonged to|described] a different bar.
          The shafts were [meant|intended] for pumps on seawater duty.
          An outside laboratory [confirmed|backed up] the provisional reading from the handheld analyser.
          The steel came from an offcut rack in which several other pieces had no marking [at all|of any kind].
        reason: |
          The end bearing the heat number had been sawn off, and the unmarked remainder was put back in the wrong rack.
          An offcut lost its heat number at the saw and was [returned to|shelved in] the rack for another grade.
        effect: |
          The shafts had to be made again, and every job cut from the same offcut rack had to be [traced|tracked down].
          Inspectors spent days [following up|checking] other work from the same offcut rack while new shafts were turned.
        steps: |
          [analyse|test] every piece of bar in the offcut rack
          remake the shafts from certified stock
          [stamp|mark] the heat number on both pieces before each cut
          give each grade its own colour and its own rack
        asks: |
          Did any reach a customer? >> No. They were [caught|stopped] before assembly.
          Was it the stockholder's mistake? >> No. The bar was correctly marked when it [arrived|came in].
          Could we use them on a concession? >> Not for that duty. They would pit in salt water.
        outcome: |
          New shafts have passed the alloy check, and every offcut now [carries|shows] its heat number.
          The shafts have been replaced, and the offcut rack holds only marked and verified bar.
        lessons: |
          A certificate proves nothing once its link to the metal is [broken|lost].
          Transfer the marking first and cut [second|afterwards].
      marine-survey:
        kind: audit
        title: |
          marine surveyor's inspection
          classification society survey
        matter: |
          the marine surveyor's inspection
          the survey by the classification society
        news: |
          A surveyor from a marine classification society [visited|came to] {subject} to review how we build equipment for ships.
          {Subject} [opened|laid out] its material and test records for a marine survey.
          A classification society [began|started] a survey of the shipboard work done at {subject}.
        chat: |
          Marine surveyor is at {subject} and wants to follow one valve all the way back to the melt
          Marine class survey is under way at {subject}, and the surveyor is [working through|deep in] our job files
        details: |
          The surveyor picked a finished valve from the despatch area and traced it back to its heat number.
          A superseded edition of the classification society's rules was still on the shelf in the inspection office.
          One pressure chart had [faded|paled] so much that it could hardly be read.
          The surveyor [praised|spoke well of] the way that the testers explained their rigs.
          A draft finding about stamp control was withdrawn when the locked cabinet for inspection stamps was [shown|pointed out].
        reason: |
          Shipyards can accept our equipment only while the society is satisfied with the works that makes it.
          The society [inspects|surveys] every works whose equipment goes aboard the ships on its register.
        effect: |
          Inspectors were taken off their usual work to [fetch|find] records and escort the surveyor.
          The inspection office gave up most of a week to the visit and [the preparation|getting ready] for it.
        steps: |
          replace our old copies of the classification rules with the [current|latest] edition
          scan the pressure charts that are still on thermal paper
          send the classification society our written [response|reply]
          brief the other plants on the findings
        asks: |
          Does this cover our land-based work too? >> No, only equipment that goes [aboard ships|to sea].
          Is it the same as the quality certificate? >> No. It is a separate approval from a different body.
          Can marine orders go on meanwhile? >> Yes. The surveyor placed no restriction on them.
        outcome: |
          The classification society has accepted our response to its findings and [closed|signed off] the survey.
          All the surveyor's points are closed, and {subject} [keeps|retains] its marine approval.
        lessons: |
          A record has to stay [legible|readable] for as long as the equipment is in service.
          Tracing one of our own parts now and then is the best [preparation|rehearsal] for a survey.
      laser-plates:
        kind: launch
        title: |
          laser-marked nameplates
          new nameplate marking
        matter: |
          the move to laser-marked nameplates
          the new way of marking nameplates
        news: |
          {Subject} [began|started] marking its nameplates by laser, straight from the order record.
          A laser marker [took over from|replaced] the hand stamps for nameplates at {subject}.
          We [introduced|brought in] laser-marked nameplates with a scannable code at {subject}.
        chat: |
          First laser nameplates are coming off at {subject}. You can actually read them
          Nameplate laser is live at {subject}. [No more hand stamping for plates|The plates are no longer stamped by hand]
        details: |
          The longest customer tag numbers did not fit the draft layout.
          Sample plates were still [legible|readable] after a spell in the salt spray cabinet.
          Each plate carries a scannable code, which was hard to read on a polished finish under [bright|strong] light.
          Painters had to be reminded to mask the plate, as the marks are shallower than stamping.
          The hand stamps were [kept|retained] for heat numbers on castings.
        reason: |
          Hand-stamped plates were copied from paper, and a wrong character could send a customer the wrong spares years later.
          We wanted the serial number and rating on each plate to come from the order itself, with no [copying by hand|retyping].
        effect: |
          Fitters had a new machine to learn and were [spared|rid of] a job that few of them liked.
          The assembly crew needed some training, and inspectors found the plates [much|far] easier to check.
        steps: |
          [widen|enlarge] the tag number field in the layout
          change to plates with a matt finish
          train a marker operator on [each|every] shift
          withdraw the old pre-printed blanks
        asks: |
          Will older units get new plates? >> Only if they come back for overhaul and the original cannot be read.
          Is there anything new on the plates? >> A scannable code, which holds the serial number and nothing [else|more].
          Can a plate be corrected? >> No. It is destroyed and a new one is marked.
        outcome: |
          Every unit from {subject} now [carries|leaves with] a laser-marked plate.
          The laser is in use on all shifts, and nameplates are no longer stamped by hand.
        lessons: |
          [Try|Test] a layout with the most awkward real data before approving it.
          A nameplate is read in a dark pit by somebody with a torch, and should be designed for that.
      welder-codings:
        kind: renewal
        title: |
          renewal of welder qualifications
          welder requalification
        matter: |
          the renewal of the welders' qualifications
          the requalification of the coded welders
        news: |
          The qualifications of the coded welders at {subject} [came up|fell due] for renewal.
          {Subject} [booked|called in] an outside examiner to requalify its welders.
          Welders at {subject} [began|started] making test pieces to renew their certificates.
        chat: |
          Welder codings at {subject} are due for renewal. Examiner is booked, test plate is on order
          Welders at {subject} are requalifying, so the end booth is [given over to|reserved for] test pieces
        details: |
          The test pieces had to be welded with the examiner [watching|present] and then radiographed.
          One continuity log had a gap from a time when the welder was [on loan|lent] to maintenance.
          The test laboratory's first estimate [left out|omitted] the bend tests.
          Duplex plate for the test pieces had to be [ordered specially|bought in].
          An apprentice asked to [sit|take] the test alongside the others.
        reason: |
          A welder's certificate runs for a fixed term, and nobody may weld a pressure part without a current one.
          The certificates were [nearing|approaching] the end of their term, and the pressure codes allow no period of grace.
        effect: |
          Each welder was away from production for a day, and the supervisor had to plan [around|round] the absences.
          The welding shop worked short-handed while its people took [turns|it in turn] in the test booth.
        steps: |
          [match|check] the planned test pieces against the work that we really do
          send the pieces for radiography and bend testing
          [file|register] the new certificates and mark the old ones as superseded
          set a reminder for signing the continuity logs
        asks: |
          Can the welders keep working in the meantime? >> Yes, for as long as their present certificates are valid.
          What happens if a test piece fails? >> The welder practises and [takes|sits] that test again.
          Do the weld procedures need renewing too? >> No. They stand unless we change the process or the material.
        outcome: |
          All the coded welders at {subject} hold new certificates.
          The examiner has [issued|signed] the new certificates, and no qualification lapsed.
        lessons: |
          Staggered expiry dates are kinder to the [schedule|workshop] than a single one.
          A continuity log takes a minute to sign and a day's testing to replace.
    profile: |
      The test bay at {subject} is built over its own sump, and the water is [filtered and reused|cleaned and used again].
      {Subject} has a room where visiting inspectors can [watch|follow] a test from behind glass.
      Several of the testers at {subject} [started|began] as fitters and can hear cavitation before the instruments show it.
      {Subject} tests both pumps and valves, on rigs at opposite ends of the same bay.
      The oldest test curves at {subject} were drawn by hand and are still [consulted|got out] for repeat orders.
      {Subject} makes its own blanking flanges and keeps them racked by size and class.
      Radiography for {subject} is done by a contractor, [outside normal hours|when the shop is empty].
    context: |
      Every pressure part is tested with water before it is painted, since paint can [hide|seal] a fine leak.
      A shell test proves that the casing holds pressure, whereas a seat test proves that the valve shuts.
      Water is used [wherever|whenever] possible because it stores far less energy than compressed gas.
      A pump is run at several flows so that its whole curve can be [drawn|plotted], and not just the duty point.
      Test comes last in the build, so it inherits every delay that [came|happened] before it.
      Many customers hold back the final payment until they have [accepted|approved] the data book.
      The inspection and test plan is agreed with the order and [shows|sets out] where the customer may attend.
      Results are provisional until the readings have been corrected to the rated speed.
      An impeller can be trimmed to lower the head, but metal cannot be put back.
      The heat number on a casting [links|ties] it to the melt from which it was poured.
      Stainless parts are tested with low-chloride water and dried [straight|immediately] afterwards.
    rules: |
      All air must be [vented|bled] from a part before it is brought up to test pressure.
      Nobody may tighten a bolt or a fitting while it is under pressure.
      The barrier stays [closed|shut] until the gauge has returned to zero.
      Gas testing is [allowed|permitted] only on parts that have already passed a hydrostatic test.
      A failed test is recorded even if the unit passes at the next attempt.
      Work may not go past a hold point without the customer's signature or written waiver.
      Leaks must never be [peened|hammered] over or sealed with compound.
      A draft certificate must be marked as such and may not [travel|be shipped] with the goods.
      Visiting inspectors are escorted at all times and do not operate the rigs.
    procedures:
      carry out a hydrostatic shell test: |
        Check the serial number and the test pressure against the current drawing.
        Fit blanks of the right class and tighten them in sequence.
        Fill from the bottom until water runs from the top vent without bubbles.
        Close the barrier and [raise|bring up] the pressure in stages.
        Hold for the specified time, [watching|looking] for weeping and for any fall on the gauge.
        Release the pressure, drain and dry the part, and record the result.
      arrange a witnessed test: |
        Read the inspection and test plan to see what the customer has asked to attend.
        [Reserve|Book] a provisional slot on the rig.
        Send the customer formal notice, with the test procedure attached.
        Run the unit [privately|ourselves] beforehand.
        [Lay out|Have ready] the calibration and material certificates for the inspector.
        Get the test sheets and the release note signed before the inspector leaves.
    faq: |
      Can we skip the test on an urgent order? >> No. The planner can move it up the queue, but nothing [ships|leaves] untested.
      Why is the test pressure higher than the working pressure? >> The design code [requires|calls for] a margin, to prove the part beyond anything it should meet in service.
      Does a valve have to be completely tight to pass? >> That depends on the leakage class ordered. Metal seats are [usually|normally] allowed a small measured leak.
      What if the inspector does not turn up? >> At a witness point we go ahead. At a hold point we wait or get a written waiver.
      Why do we test with water when the pump is for oil? >> Water is the standard test liquid. The results are corrected for density and viscosity.
      Where do I find an old test certificate? >> Search by serial number. The order number may cover [several|many] units.
    risks: |
      A blank [blows|comes] off under pressure >> Use rated blanks and keep everyone behind the barrier
      A material certificate [proves|turns out] to be false >> Check alloy parts with the analyser and confirm doubtful papers with the mill
      The loop flowmeter drifts unnoticed >> Run a reference pump at intervals and compare the curves
      Water left in a casing freezes in transit >> Drain, blow through and cap every unit after test
      A unit is tested to a superseded specification >> Take the test values from the live order and not from a printout
      Bacteria [grow|breed] in the sump >> Dose and sample the water, and keep spray to a minimum
    terms: |
      Duty point >> The flow and head that a pump is guaranteed to deliver.
      Head >> The height of liquid that a pump can [raise|lift], used in place of pressure.
      Hold point >> A stage that work may not pass until the inspector has released it.
      Heat number >> The mark that identifies the melt from which a piece of metal came.
      Data book >> The certificates, drawings and test records [supplied|handed over] with an order.
      String test >> A run of the pump together with the motor, coupling and baseplate that will be shipped with it.
    requests: |
      Copy of a test curve wanted for an old pump >> Found by serial number and [sent|emailed]
      Inspector's visit needs moving >> New provisional slot agreed with the test bay
      No blank in the rack for an unusual flange >> One machined, rated and stamped
      Mill certificate missing from a data book >> Obtained from the stockholder and added
      Wrong tag number on a test certificate >> Certificate withdrawn and a corrected one issued
      Customer wants a longer hold time >> Procedure amended and the extra work quoted
      Water in the test loop looks cloudy >> Filter changed and a sample sent for analysis
      Noise readings wanted with a performance test >> Added to the test sheet
      Chart recorder pen has run dry >> Pen replaced and the test [repeated|run again]
    press: |
      Valve buyers are asking for tighter proof of stem sealing as rules on fugitive emissions [spread|widen].
      Pump makers [say|complain] that the paperwork for a project order can outweigh the pump.
      Forged mill certificates have made the handheld alloy analyser a [common|familiar] sight in goods inwards.
      The closure of small jobbing foundries has left manufacturers [looking|searching] further afield for sound castings.
      Forecasts of demand for hydrogen equipment are prompting makers to rethink how they test for leaks.
      Few works can run the very largest pumps at full speed, and their test beds are booked [well|far] ahead.
      Draft efficiency rules would [put|place] more weight on measured pump curves and less on catalogue claims.
  - id: installed-base
    domain: customer-service
    about: installation
    names: |
      aftermarket service
      field service
      installed base support
    measures:
      spares-sales:
        label: Spares sales
        unit: money
        time: flow
        range: [3000, 58000]
        better: higher
        names: |
          value of spares orders
          spare parts revenue
        of: from
        says: |
          we sold {value} of spare parts to {subject} {when}
          spares for {subject} [brought in|earned us] {value} {when}
          {when}, {subject} [bought|took] replacement parts worth {value} from us
          our parts sales to {subject} [came to|totalled] {value} {when}
        asks: |
          What were our spares sales to {subject} {when}?
          How much did {subject} spend with us on parts {when}?
        scopes: |
          for seals and bearings alone
          leaving out parts fitted in our workshop
      site-hours:
        label: Engineer time on site
        unit: hours
        time: flow
        range: [20, 260]
        names: |
          amount of engineer time
          field labour total
        of: at
        says: |
          our field engineers [spent|worked] {value} at {subject} {when}
          {when}, we [booked|logged] {value} of field labour to {subject}
          {subject} took up {value} of our service engineers' time {when}
          on-site work at {subject} [came to|added up to] {value} {when}
        asks: |
          How many hours did our engineers spend at {subject} {when}?
          How much field labour was booked to {subject} {when}?
        scopes: |
          on planned visits alone
          counting only work on valves
      time-between-failures:
        label: Mean time between failures
        unit: months
        time: rate
        range: [14, 78]
        better: higher
        names: |
          mean time between failures
          average pump life between repairs
        of: at
        says: |
          the mean time between failures for our pumps at {subject} [was|worked out at] {value} {when}
          {when}, the repair records at {subject} [gave|showed] an average pump life of {value} between breakdowns
          our pumps at {subject} were averaging {value} from one failure to the next {when}
          {subject} [reported|recorded] a mean time between pump failures of {value} {when}
        asks: |
          What was the mean time between failures at {subject} {when}?
          How long were our pumps lasting between repairs at {subject} {when}?
        scopes: |
          for pumps on continuous duty alone
          leaving out the oldest units
      return-visits:
        label: Jobs needing a second visit
        unit: percent
        time: rate
        range: [4, 38]
        decimals: 1
        better: lower
        names: |
          share of jobs needing a second visit
          return visit rate
        of: at
        says: |
          {value} of our jobs at {subject} needed a second visit {when}
          {when}, our engineers had to [go back|return] to finish {value} of their jobs at {subject}
          the return visit rate at {subject} [was|stood at] {value} {when}
          we left {value} of the jobs at {subject} unfinished at the first [attempt|visit] {when}
        asks: |
          What share of jobs at {subject} needed a second visit {when}?
          What was the return visit rate at {subject} {when}?
        scopes: |
          on breakdown calls alone
          counting only work on actuators
      overhaul-time:
        label: Overhaul turnaround
        unit: days
        time: rate
        range: [9, 72]
        better: lower
        names: |
          average overhaul turnaround
          average workshop repair time
        says: |
          units sent in from {subject} took an average of {value} to overhaul {when}
          {when}, our workshop [needed|took] {value} on average to strip, rebuild and return a unit from {subject}
          overhaul turnaround for {subject} averaged {value} {when}
          {subject} waited an average of {value} to get a unit back from overhaul {when}
        asks: |
          How long did overhauls for {subject} take {when}?
          What was the workshop turnaround for {subject} {when}?
        scopes: |
          for multistage pumps alone
          leaving out time spent waiting for approval
      vibration-alarms:
        label: Vibration alarms
        unit: count
        time: flow
        range: [4, 95]
        better: lower
        names: |
          number of vibration alarms
          vibration alarm count
        of: at
        says: |
          the sensors on our pumps at {subject} [raised|triggered] {value} vibration alarms {when}
          {when}, our monitoring desk [received|logged] {value} vibration alarms from {subject}
          vibration at {subject} went over the alarm level {value} times {when}
          {value} high-vibration alerts came in from {subject} {when}
        asks: |
          How many vibration alarms came from {subject} {when}?
          How often did pumps at {subject} go over the vibration limit {when}?
        scopes: |
          at the drive-end bearings alone
          counting only alarms outside working hours
      pumps-installed:
        label: Pumps installed
        unit: count
        range: [40, 260]
        names: |
          number of our pumps installed
          installed pump population
        of: at
        says: |
          {subject} [has|operates] {value} of our pumps
          our register [lists|shows] {value} pumps of our make at {subject}
          the installed base at {subject} [runs to|numbers] {value} of our pumps
          there are {value} pumps with our nameplate on them at {subject}
        asks: |
          How many of our pumps are installed at {subject}?
          How large is our installed base of pumps at {subject}?
      next-shutdown:
        label: Next planned shutdown
        unit: date
        range: [25, 340]
        names: |
          start date of the next planned shutdown
          date of the next maintenance outage
        of: at
        says: |
          the next planned shutdown at {subject} [starts|begins] on {value}
          {subject} is due to come off line for maintenance on {value}
          our next chance to work on the critical pumps at {subject} is the outage starting on {value}
          the owner has [fixed|set] {value} for the start of the next shutdown at {subject}
        asks: |
          When is the next planned shutdown at {subject}?
          When does {subject} next come off line for maintenance?
      failure-cause:
        label: Main cause of pump failure
        unit: choice
        names: |
          main cause of pump failure
          chief reason for pump breakdowns
        of: at
        says: |
          most pump failures at {subject} [come down to|are caused by] {value}
          our strip reports for {subject} [point to|blame] {value} more often than anything else
          the [chief|main] reason that pumps break down at {subject} is {value}
          what shortens pump life most at {subject} is {value}
        asks: |
          Why do pumps fail at {subject}?
          What do our strip reports blame for the failures at {subject}?
        options: |
          [cavitation from a starved suction|a starved suction that causes cavitation]
          [dry running|pumps being left to run dry]
          [shaft misalignment|misaligned shafts]
          [abrasive grit in the liquid|abrasion by grit]
          [water in the bearing oil|bearing oil contaminated with water]
          [strain from unsupported pipework|pipework that hangs its weight on the flanges]
          [chloride corrosion|attack by chlorides]
          [too many starts and stops|over-frequent starting and stopping]
          [crumbling grout under the baseplates|baseplates sitting on broken grout]
          [pressure surges when valves slam|surge from slamming valves]
      upgrade:
        label: Recommended upgrade
        unit: choice
        names: |
          recommended upgrade
          leading retrofit proposal
        says: |
          the upgrade that we recommend for {subject} is {value}
          our retrofit proposal for {subject} [centres on|is built around] {value}
          of the improvements open to {subject}, our engineers [favour|prefer] {value}
          the aftermarket team's [main|leading] offer to {subject} is {value}
        asks: |
          Which upgrade do we recommend for {subject}?
          What is our main retrofit proposal for {subject}?
        options: |
          [fitting variable speed drives|a move to variable speed drives]
          [converting packed glands to cartridge seals|cartridge seals in place of gland packing]
          [rerating the impellers|an impeller rerate]
          [a low-friction coating inside the casings|coating the casings to cut friction]
          [composite wear rings|changing to wear rings made of composite]
          [electric actuators on the manual valves|motorising the hand-operated valves]
          [a pool of exchange rotors|keeping exchange rotors ready to swap in]
          [higher-efficiency motors|a change to more efficient motors]
          [automatic changeover to standby|standby sets that cut in automatically]
          [sealless magnetic couplings|a conversion to magnetic couplings]
    events:
      undrained-pump:
        kind: incident
        title: |
          pump returned with chemical inside
          contaminated pump in the workshop
        matter: |
          the pump that came back with chemical inside
          the contaminated pump in our workshop
        news: |
          A pump sent in from {subject} [spilled|leaked] caustic solution when our fitter opened it.
          Our workshop was [cleared|evacuated] after a pump from {subject} turned out to have caustic trapped inside.
          A unit from {subject} that had been declared clean [released|let out] caustic liquid on the strip bench.
        chat: |
          Pump from {subject} has just emptied caustic over the strip bench. No injuries, [area is taped off|we've taped it off]
          A pump from {subject} wasn't as clean as its paperwork. It leaked caustic in our workshop as soon as it was opened
        details: |
          The fitter was wearing a visor and gauntlets and was [unhurt|not harmed].
          The decontamination certificate had been signed in the stores by somebody who had not seen the pump flushed.
          The drain plug had been painted over and had [clearly|evidently] not been out for years.
          The spill was estimated at about a bucketful and [stayed|was held] within the drip tray.
          The site's maintenance manager rang to apologise [within the hour|as soon as the news arrived].
        reason: |
          The casing had been flushed, but nobody had drained the pocket behind the back plate.
          Liquid was trapped behind the back plate, where the site's flush did not [reach|get to] it.
        effect: |
          The strip bench was out of use until it had been neutralised, and our fitters lost some faith in the paperwork.
          We had a bench to [decontaminate|clean down] and a fitter who had come close to a chemical burn.
        steps: |
          send the site our report with photographs
          [draw up|produce] a diagram of the drain points for each pump type
          require the decontamination certificate to be signed by whoever did the flushing
          test the drainings from every returned unit in the wash bay
        asks: |
          Will we still take their repairs? >> Yes, with a certificate from the person who cleaned the unit.
          Did anything reach the drains? >> No. It was all [caught|contained] at the bench.
          Who pays for the clean-up? >> The customer has [offered|agreed] to.
        outcome: |
          The site now flushes its pumps to a drain diagram that we supplied, and returned units are checked in the wash bay before they are opened.
          A stricter decontamination certificate and a wash bay check are in [use|place], and later returns have arrived clean.
        lessons: |
          Treat every returned pump as full until it has been [shown|proved] to be empty.
          We know where liquid hides in our own designs, and it is up to us to tell the customer.
      swapped-tags:
        kind: issue
        title: |
          serial numbers against the wrong tags
          errors in the equipment register
        matter: |
          the errors in the equipment register
          the mismatch between tags and serial numbers
        news: |
          Our engineer found that several pumps at {subject} were not where our register said they were.
          A [walk round|tour of] {subject} showed that our list had serial numbers against the wrong tags.
          We [discovered|learnt] that pumps at {subject} had changed places without our records being updated.
        chat: |
          The pumps at {subject} have been [moved around|shuffled], so the tag numbers in our register are wrong
          Our pump register for {subject} doesn't match the nameplates. Several units have changed places
        details: |
          The pumps look [identical|the same] from outside but have different shaft sleeves.
          The site's own maintenance system held a third version of the list.
          Two nameplates had to be [scraped|cleaned] before they could be read.
          A fitter at the site had [kept|made] a note of every swap in a pocket book.
          One draft quotation had been prepared from the wrong parts list and was withdrawn.
        reason: |
          The site's fitters put each repaired pump into whichever position is empty, and we had assumed that it went back to its own.
          Repaired units go into a common pool at the site, whereas our register [ties|fixes] each one to its original position.
        effect: |
          The parts desk had to ask for a photograph of the nameplate before it could quote [with confidence|safely].
          Every parts enquiry from the site needed an extra check, and the service histories could not be [trusted|relied on].
        steps: |
          photograph each nameplate together with its tag
          [correct|update] the register and send the site a copy
          move the service histories to the right serial numbers
          ask the site to tell us whenever a pump changes position
        asks: |
          Is any pump on a duty that it cannot handle? >> No. Engineering has checked, and they are all suitable.
          Were wrong parts fitted? >> We have found no [sign|evidence] of that.
          Did the site do anything wrong? >> No. Pooling spare pumps is [normal|common] practice.
        outcome: |
          Our register and the site's now agree, and moves are reported to the parts desk.
          The records for {subject} have been corrected, with a photograph [behind|to support] each entry.
        lessons: |
          A tag names a position, and only a serial number names a pump.
          Read the nameplate on every visit, however well you know the [site|place].
      permit-audit:
        kind: audit
        title: |
          audit of our site working
          contractor audit by the site owner
        matter: |
          the audit of our site working
          the site owner's contractor audit
        news: |
          The owner of {subject} [audited|inspected] the way that our engineers work on its premises.
          A safety adviser at {subject} [shadowed|followed] our crew through a job as part of a contractor audit.
          Our permits, tools and lifting gear were [examined|gone through] in a contractor audit at {subject}.
        chat: |
          We're being audited at {subject}. They want the certificates for every sling in the van
          Contractor audit at {subject}. They're [going through|reading] our method statements line by line
        details: |
          The auditor watched our engineer prove the isolation before the coupling guard came off.
          One shackle in the van had no inspection colour on it and was withdrawn on the spot.
          The method statement referred to a superseded version of the site rules.
          Our engineer was asked the way to the muster point and [knew it|answered correctly].
          The auditor [liked|commended] the practice of photographing the pipework before it is disturbed.
        reason: |
          The owner audits each of its regular contractors in turn, and ours was the next name on the list.
          Every firm that works regularly on the site is audited [in rotation|from time to time], whatever its record.
        effect: |
          The job took [much|a good deal] longer than planned, and the service office had a list of points to answer.
          Our crew lost part of a day to questions, and we owed the site a written reply.
        steps: |
          check the lifting gear in every van against the register
          [revise|update] the method statements to the current site rules
          send the auditor our evidence
          [share|go through] the findings with the other field engineers
        asks: |
          Was there an accident behind this? >> No. It is [routine|a routine audit].
          Can we still work there? >> Yes. Nothing was found that stops us.
          Will we see the report? >> Yes. The site lets contractors comment on the draft.
        outcome: |
          The site has [closed|signed off] its findings, and we remain an approved contractor.
          Our evidence was accepted, and nothing is outstanding from the audit at {subject}.
        lessons: |
          Whatever is in the van will be audited, whether or not it is [used|needed] for the job.
          Ask each site to tell us when its rules change.
      fitter-course:
        kind: launch
        title: |
          course for the customer's fitters
          on-site maintenance training
        matter: |
          the course for the customer's fitters
          the on-site maintenance training
        news: |
          We [launched|started] a hands-on course for the maintenance crew at {subject}.
          Our engineers began teaching the fitters at {subject} how to strip and rebuild our valves.
          The first session of a practical valve course was [held|run] in the workshop at {subject}.
        chat: |
          First valve training session for the fitters at {subject} went well. They [won't|don't want to] give the cutaway valve back
          Fitters' valve course has started at {subject}, and the bench is already covered in parts
        details: |
          The class worked on a scrapped valve from the site's own yard.
          Several of those attending were called away to jobs [part way through|in mid-session].
          The draft handout showed a newer model than most of those on the site.
          Operators asked whether they could [come|attend] as well as the fitters.
          The manual in the site workshop turned out to be a superseded edition.
        reason: |
          The site had taken on new fitters who had never seen inside our valves, and it asked for our help.
          The maintenance manager wanted recent recruits to learn our valves from the people who [make|build] them.
        effect: |
          One of our senior engineers was tied up with teaching, and the site's fitters gained a face to put to our name.
          The course took preparation time, but it gave the crew somebody at our end whom they [know|have met].
        steps: |
          [redo|rework] the handout around the models on the site
          agree dates on which the class is free of call-out duty
          add a short session for operators
          [issue|send out] attendance certificates and current manuals
        asks: |
          Are we training ourselves out of work? >> No. It covers routine jobs that they do themselves [already|anyway].
          Does it qualify them to reset safety valves? >> No. That [needs|requires] separate approval.
          Can other sites have it? >> Yes, if they can provide a bench and release their people.
        outcome: |
          Every shift at {subject} has now been through the course.
          The course is complete, and the site's fitters have their certificates and up-to-date manuals.
        lessons: |
          People learn best on the equipment that they will [meet|face] the next morning.
          A class held at the workplace needs protecting from the work.
      crane-hire:
        kind: price-change
        title: |
          higher crane hire charges
          dearer lifting on site
        matter: |
          the rise in crane hire charges
          the new rates for lifting on site
        news: |
          The only crane firm approved to work at {subject} [raised|put up] its rates.
          We were [told|notified] that lifting our pumps in and out at {subject} would cost more.
          New and higher crane charges were announced for work at {subject}.
        chat: |
          Crane hire at {subject} has gone up, which hits every open estimate [with a lift in it|that includes a lift]
          Lifting contractor at {subject} has sent new rates, and there's now a minimum charge too
        details: |
          Notice of the rise went to accounts payable and [was slow to reach|took a while to get to] the service office.
          The new rates [include|bring in] a minimum charge, however short the lift.
          Several of our open estimates had been [based|priced] on the superseded rates.
          Other contractors on the site [received|got] the same letter.
          A lift plan, which used to be free, [appears|is shown] as a separate item in the new list.
        reason: |
          The crane firm [cited|pointed to] dearer insurance and higher pay for its drivers.
          Insurance premiums and drivers' wages had both risen, and the hire firm passed them on.
        effect: |
          Jobs that were already quoted [earned|made] less than we had planned.
          We had to [absorb|bear] the difference on work for which a price had been given.
        steps: |
          [reprice|update] the estimates that have not yet been sent
          explain the change to the site's maintenance planner
          ask other contractors about sharing crane days
          show lifting as a separate line on future quotations
        asks: |
          Can we bring in another crane firm? >> Not unless the site approves it, and it [prefers|wants] to have just one.
          Does it affect every job? >> No, only those where the site's own hoists cannot [reach|take the load].
          Will we go back on prices already accepted? >> No. Those [stand|will be honoured].
        outcome: |
          Quotations for {subject} now show lifting separately, at the new rates.
          The new rates are in our estimates, and lifts are [grouped|combined] with other contractors' where possible.
        lessons: |
          Hired-in services should be quoted at the rate in force on the day of the work.
          A supplier's price notice has to reach the people who write the estimates.
    profile: |
      Some of our pumps at {subject} are older than the engineers who [service|look after] them.
      {Subject} runs other makers' pumps alongside ours and [compares|keeps an eye on] how they do.
      The permit office at {subject} is busiest first thing, so our engineers [aim|try] to arrive early.
      Our equipment at {subject} was [bought|ordered] by the contractor that built the place, and the owner came to know us later.
      {Subject} has a small workshop where our engineers may [borrow|use] a bench.
      There is no phone signal in the pump basement at {subject}, so manuals have to be downloaded beforehand.
      The maintenance planner at {subject} [likes|prefers] to have worn parts handed back for inspection.
    context: |
      Over its life a pump costs its owner far more in power and upkeep than it did to buy.
      Most critical duties have a standby pump, so a failure becomes an emergency only when the second one [stops|goes].
      The serial number [leads|takes us] to the original build record, which is where every parts enquiry starts.
      A price for an overhaul is an estimate until the unit has been stripped and measured.
      Shutdown work is planned months ahead, because many sites want the same engineers at the same time.
      Processes change over the years, and many pumps no longer run at the duty for which they were [chosen|selected].
      A trend in vibration tells us more than any single reading.
      Local machine shops can copy the shape of a part, but not [always|necessarily] its material or its clearances.
      What our engineers find on site is [passed|fed] back to the design office.
      Where a part has been superseded, the parts list shows its replacement and anything that must be changed with it.
      Mean time between failures is worked out over the whole population of pumps at a site, standby units included.
    rules: |
      No work starts on a customer's site without that site's permit.
      Engineers must prove the isolation for themselves and fit their own padlock.
      A returned unit is not opened until its decontamination certificate has been [checked|read].
      Clearances are [measured and recorded|written down] both as found and as left.
      Work beyond the estimate needs the customer's written [approval|agreement].
      A pump may not be started until its coupling guard is back in place.
      Our engineers do not operate the customer's valves or switchgear.
      A cause of failure is reported as unconfirmed until the parts have been examined.
      The service report is signed by the customer before the engineer leaves the site.
    procedures:
      overhaul a returned pump: |
        Check the decontamination certificate and book the pump in by serial number.
        Photograph it as received, then strip and clean it.
        Measure the shaft run-out and the wear ring clearances against the drawing.
        Send the customer the strip report and a firm price, and wait for approval.
        Rebuild with new seals and bearings, balancing the rotor before it [goes in|is fitted].
        Pressure test the pump and return it with its report.
      commission a pump on site: |
        Confirm that the pipework has been flushed and the suction strainer is [fitted|in place].
        Check the direction of the motor with the coupling [disconnected|apart].
        Align the shafts, connect the coupling and refit the guard.
        Fill the bearing housing with oil, then prime and vent the casing.
        Have the operator start the pump and bring it to its duty.
        [Record|Note] the pressures, temperatures and vibration as a baseline.
    faq: |
      What do I need to get a price for a spare? >> The serial number from the nameplate. A photograph is [best|ideal].
      Is it better to repair or to replace? >> That depends on the casing and on whether the duty has changed. The strip report [gives|makes] a recommendation.
      Do we service other makers' pumps? >> We will inspect them, but we quote for repair only where we can get reliable parts and data.
      Why has the price changed since the estimate? >> The estimate was made before the unit was opened. The firm price [reflects|follows] what was found inside.
      Should a standby pump be left idle? >> No. It should be run regularly, or it may not start when it is [needed|wanted].
      Does a vibration alarm mean that the pump must be stopped? >> Not usually. An analyst looks at the trend and advises the site.
    risks: |
      Several sites shut down in the same week >> Keep a rolling forecast of outages and book engineers early
      The pattern for an old casting is lost >> Scan surviving parts and keep a register of patterns
      An engineer is hurt while working alone >> Require check-in calls and a second person for pits and lifts
      A copied part fails and our name is blamed >> Mark our own parts and note any others in the service report
      Knowledge of older models retires with the engineers >> Send a junior colleague on every such job
      A customer's unit is damaged on the way back >> Lock the shaft, blank the flanges and bolt it to a skid
    terms: |
      Installed base >> All the equipment of our make that is in service with customers.
      Cavitation >> The forming and collapse of vapour bubbles in a pump, which [eats away|erodes] the impeller.
      Wear ring >> A replaceable ring that sets the clearance between the impeller and the casing.
      Bad actor >> A pump that fails far more often than others on the same site.
      Soft foot >> A machine foot that does not sit flat, so that bolting it down distorts the frame.
      Strip report >> The record of what was found when a unit was taken apart.
    requests: |
      Part number in an old manual is not recognised >> Number had been superseded, and the replacement was quoted
      Nameplate too corroded to read >> Pump identified from the number stamped on the flange
      Engineer's site induction has expired >> Refresher booked before the next visit
      Sectional drawing wanted for a gate valve >> Current issue [sent|emailed] to the site
      Laser alignment kit needed for a job >> Kit borrowed from the workshop
      Vibration sensor has stopped reporting >> Battery changed on the next visit
      Estimate wanted for rebuilding a spare rotor >> Budget price given, subject to inspection
      Service report shows the wrong tag >> Corrected and reissued
      Advice wanted on storing a spare pump >> Preservation instructions supplied
    press: |
      Pump makers increasingly look to spares and service for the profit that new equipment no longer [brings|provides].
      Plant owners are [stretching|lengthening] the gaps between shutdowns, which leaves more to be done in each.
      Independent repair shops are using scanners to copy parts that once only the maker could supply.
      Estimates vary, but most engineers agree that a great many industrial pumps are too big for their job.
      Cheap wireless sensors have given maintenance teams more readings than they have time to [study|look at].
      As site fitters retire, operators are handing routine pump care to contractors.
      Dear electricity has shortened the payback on retrofits that were once [turned down|rejected] out of hand.
