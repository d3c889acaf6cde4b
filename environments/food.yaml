id: food
description: A producer of chilled and ambient food for grocers and caterers.
trade: food production
goods: prepared foods
company: "{coined} [Foods|Fine Foods|Kitchens|Food Group]"
keywords: [foods, bakery, dairy, grocery, catering, chilled, beverages, brewery, snacks, meals, confectionery, allergen]
subjects:
  customer:
    label: Customer
    most: 200
    outside: true
    names: "{coined} [Supermarkets|Food Stores|Grocers|Foodservice|Catering|Wholesale]"
  competitor:
    label: Competitor
    most: 20
    outside: true
    names: "{coined} [Chilled|Pantry|Provisions|Food Brands]"
  supplier:
    label: Supplier
    most: 120
    outside: true
    names: "{coined} [Ingredients|Dairies|Produce|Milling|Seasonings|Food Packaging]"
  product:
    label: Product
    most: 60
    names: |
      {coined} [Tomato Soup|Houmous|Coleslaw|Custard|Fish Pie]
      {coined} [Pasta Sauce|Pesto|Chutney|Mayonnaise|Curry Paste]
  development:
    label: Development
    most: 24
    names: "the {coined} [soup|sauce|dessert|ready meal] development"
  plant:
    label: Plant
    most: 8
    names: "the {town} [factory|food plant|production kitchen]"
topics:
  - id: food-safety
    domain: product-quality
    about: plant
    names: |
      food safety
      factory hygiene
      hygiene and allergen control
    measures:
      listeria-swabs:
        label: Listeria-positive swabs
        unit: percent
        time: rate
        range: [0.2, 6.4]
        decimals: 1
        better: lower
        names: |
          share of environmental swabs positive for listeria
          listeria detection rate on environmental swabs
        of: at
        says: |
          {value} of the environmental swabs taken at {subject} were positive for listeria species {when}
          {when}, the laboratory [found|detected] listeria on {value} of the environmental swabs from {subject}
          swabbing of the factory environment at {subject} gave a listeria detection rate of {value} {when}
          {subject} had listeria species on {value} of its environmental swabs {when}
        asks: |
          What share of environmental swabs at {subject} showed listeria {when}?
          What was the listeria detection rate in the environment at {subject} {when}?
        scopes: |
          in the low-risk area alone
          counting only swabs taken during production
      recleans:
        label: Failed cleans
        unit: percent
        time: rate
        range: [2, 19]
        decimals: 1
        better: lower
        names: |
          reclean rate
          share of cleans failing the pre-start check
        of: at
        says: |
          {value} of the cleans at {subject} failed the pre-start check {when}
          {when}, the hygiene crew at {subject} had to [repeat|redo] {value} of its cleans
          rapid residue tests sent {value} of the cleaned equipment at {subject} back for another wash {when}
          the reclean rate at {subject} [was|ran at] {value} {when}
        asks: |
          What share of cleans failed the pre-start check at {subject} {when}?
          What was the reclean rate at {subject} {when}?
        scopes: |
          on the filling lines alone
          counting only cleans done between recipes
      detector-rejects:
        label: Metal detector rejects
        unit: count
        time: flow
        range: [25, 340]
        better: lower
        names: |
          number of packs rejected by metal detectors
          metal detector reject count
        of: at
        says: |
          the metal detectors at {subject} [rejected|threw out] {value} packs {when}
          {when}, {value} packs at {subject} were [pushed|diverted] off the line by a metal detector
          {subject} [logged|recorded] {value} metal detector rejects {when}
          technicians at {subject} had {value} packs to examine from the metal detector bins {when}
        asks: |
          How many packs did the metal detectors reject at {subject} {when}?
          How many metal detector rejects did {subject} log {when}?
        scopes: |
          on catering packs alone
          counting only the night shift
      chill-time:
        label: Cooling time
        unit: minutes
        time: rate
        range: [38, 110]
        better: lower
        names: |
          average cooling time after cooking
          average blast chill time
        of: at
        says: |
          cooked batches at {subject} took an average of {value} to [reach|come down to] chill temperature {when}
          {when}, the average blast chill at {subject} [lasted|ran to] {value}
          {subject} needed {value} on average to cool a batch after cooking {when}
          cooling times at {subject} averaged {value} {when}
        asks: |
          How long did cooked batches take to cool at {subject} {when}?
          What was the average blast chill time at {subject} {when}?
        scopes: |
          for thick sauces alone
          in the older chillers alone
      hygiene-cost:
        label: Hygiene cost
        unit: money
        time: flow
        range: [24000, 115000]
        better: lower
        names: |
          cost of factory cleaning
          hygiene bill
        of: at
        says: |
          cleaning and disinfecting {subject} cost {value} {when}
          {subject} spent {value} on hygiene labour and chemicals {when}
          {when}, the hygiene bill for {subject} [came to|was] {value}
          we [booked|charged] {value} to factory cleaning at {subject} {when}
        asks: |
          What did hygiene cost at {subject} {when}?
          How much did {subject} spend on factory cleaning {when}?
        scopes: |
          for the high-care area alone
          leaving out deep cleans by contractors
      trace-time:
        label: Traceability test time
        unit: minutes
        time: rate
        range: [45, 230]
        better: lower
        names: |
          average time to trace an ingredient lot
          traceability test time
        of: at
        says: |
          {subject} took an average of {value} to trace an ingredient lot from intake to despatch {when}
          {when}, traceability tests at {subject} were [completed|finished] in {value} on average
          accounting for every kilo of a chosen ingredient lot took {subject} an average of {value} {when}
          the average trace exercise at {subject} [lasted|ran to] {value} {when}
        asks: |
          How long did {subject} take to trace an ingredient lot {when}?
          How quickly were traceability tests completed at {subject} {when}?
        scopes: |
          for herbs and spices alone
          counting only tests begun out of hours
      haccp-review:
        label: Next HACCP review
        unit: date
        range: [20, 300]
        names: |
          date of the next HACCP review
          review date for the food safety plan
        of: at
        says: |
          the HACCP plan for {subject} is next [reviewed|up for review] on {value}
          the food safety team at {subject} [meets|sits down] on {value} to review its hazard analysis
          the next full HACCP review at {subject} is [booked|set] for {value}
          {subject} is due to go through its food safety plan on {value}
        asks: |
          When is the next HACCP review at {subject}?
          When is the food safety plan for {subject} next reviewed?
      haccp-leader:
        label: HACCP team leader
        unit: person
        names: |
          HACCP team leader
          owner of the food safety plan
        of: at
        says: |
          {value} [leads|chairs] the HACCP team for {subject}
          the food safety plan for {subject} is [owned|looked after] by {value}
          {value} answers for the hazard analysis at {subject}
          changes to a critical control point at {subject} need the [approval|signature] of {value}
        asks: |
          Who leads the HACCP team for {subject}?
          Who owns the food safety plan for {subject}?
      harbourage:
        label: Main listeria harbourage
        unit: choice
        names: |
          main source of listeria in the environment
          chief listeria harbourage
        of: at
        says: |
          most of the positive swabs at {subject} have been traced to {value}
          the [main|chief] place where listeria survives at {subject} is {value}
          mapping the swab results at {subject} points to {value} as the source
          our microbiologist puts the listeria findings at {subject} down [mainly|chiefly] to {value}
        asks: |
          Where does the listeria at {subject} come from?
          What is the main listeria harbourage at {subject}?
        options: |
          [cracked floor screed|cracks in the floor screed]
          [hollow conveyor rollers|the inside of the conveyor rollers]
          [the evaporator drip trays|the drip trays under the evaporators]
          [trolley wheels|the wheels of the trolleys]
          [a slow-running drain channel|a drainage channel that is slow to clear]
          [perished door seals|door seals that have perished]
          [waterlogged wall panels|wet insulation inside the wall panels]
          [the tray washer's rinse tank|the rinse tank of the tray washer]
          [squeegees and brushes|the cleaners' brushes and squeegees]
          [lagging on the overhead pipes|overhead pipe lagging]
      allergen-plan:
        label: Next allergen control
        unit: choice
        names: |
          next step in allergen control
          agreed improvement to allergen handling
        of: at
        says: |
          the next step in allergen control at {subject} is {value}
          to cut the risk of allergen cross-contact, {subject} has [settled on|opted for] {value}
          the allergen action plan for {subject} [starts with|gives priority to] {value}
          of the allergen controls proposed for {subject}, the one approved is {value}
        asks: |
          What is the next step in allergen control at {subject}?
          How does {subject} plan to reduce allergen cross-contact?
        options: |
          [building a separate weighing room|weighing allergens in a room of their own]
          [scanning each ingredient at the mixer|a barcode check on ingredients at the mixer]
          [dust extraction over the powder sieves|extracting dust where powders are sieved]
          [a dedicated kettle for milk recipes|keeping one kettle for recipes with milk]
          [buying mustard in sealed sachets|a switch to sachets for mustard]
          [camera verification of sleeves|checking every sleeve by camera]
          [a locked cage for sesame|caging the sesame stock]
          [reformulating to remove celery|taking celery out of the recipes]
          [disposable oversuits for handlers|putting handlers in disposable oversuits]
          [screens between neighbouring lines|partitioning adjacent lines with screens]
    events:
      broken-guard:
        kind: incident
        title: |
          shattered plastic cover
          brittle plastic breakage
        matter: |
          the shattered plastic cover
          the brittle plastic breakage on the line
        news: |
          A clear plastic cover [shattered|broke] beside an open filling line at {subject}.
          {Subject} [invoked|started] its breakage procedure after a gauge cover was smashed close to unsealed pots.
          Fragments of hard plastic were [scattered|spread] near open food at {subject} when a cover was struck.
        chat: |
          Plastic breakage by the filler at {subject}. Line's stopped and the area is [cordoned|taped] off
          Filling is shut at {subject}. A plastic gauge cover has smashed and we're still finding bits
        details: |
          The operator stopped the line at once and kept everyone standing where they were.
          The pieces were [laid out|fitted together] on a tray to see whether any were missing.
          The cover was not on the glass and brittle plastic register.
          The last fragment was found in the tread of a boot.
          A rumour that glass had gone out in finished packs was [untrue|wrong] on both counts.
        reason: |
          A tote bin was pushed round the corner with its lid up, and the lid [caught|clipped] the gauge.
          The gauge [stuck out|projected] into the gangway, where it was hit by the raised lid of a passing bin.
        effect: |
          All the open food nearby was thrown away, and the crew had to change their clothing before work could restart.
          We [lost|discarded] everything that was unsealed at the time and had to strip and clean the filler.
        steps: |
          replace the cover with a shatterproof one
          [move|turn] the gauge whose cover was struck away from the gangway
          walk the factory and correct the brittle plastic register
          [go through|rehearse] the breakage procedure with every shift
        asks: |
          Could any plastic have reached a customer? >> No. Every piece was accounted for, and the exposed food was destroyed.
          Wouldn't the metal detector catch it? >> No. It cannot see ordinary plastic.
          Was anybody hurt? >> No, [nobody|not at all].
        outcome: |
          The broken cover has been replaced with a shatterproof one, and the brittle plastic register is [complete|up to date].
          The brittle plastic register has been corrected, and nothing breakable now [overhangs|projects into] the gangway by the filler.
        lessons: |
          New equipment should be checked for brittle parts before it [enters|comes into] the factory.
          Standing still is the most useful thing that a bystander can do after a breakage.
      brown-water:
        kind: issue
        title: |
          discoloured mains water
          brown water from the mains
        matter: |
          the discoloured mains water
          the brown water in the mains supply
        news: |
          The mains water at {subject} [ran|turned] brown, and the site shut its inlet.
          {Subject} stopped drawing mains water after the morning sample came out [discoloured|the colour of weak tea].
          A technician at {subject} [noticed|spotted] sediment in the incoming water before cooking began.
        chat: |
          Water's coming through brown at {subject}, so nothing is being filled from the mains
          Mains water has gone brown at {subject}. The inlet is shut and we're [on|running off] the storage tank
        details: |
          The site's storage tank had been filled before the trouble began and [tested clear|was unaffected].
          The water company's warning had gone to the address that pays the bills.
          The first water tanker that we ordered had a coupling that did not fit our inlet.
          The ice machine was emptied and [sanitised|disinfected] as a precaution.
          The water company's estimate of when the supply would clear was revised more than once.
        reason: |
          Repairs to a main up the road had [stirred up|disturbed] old rust in the pipes.
          The water company reversed the flow to mend a nearby main, which [lifted|loosened] iron sediment.
        effect: |
          Water is an ingredient in most of our recipes, so the site had to ration what it had and buy in more.
          The site [depended|relied] on its tank and on tankers until the supply was fit to cook with.
        steps: |
          flush the incoming main and change the filters
          send samples from each outlet to the laboratory
          register the site with the water company as a sensitive user
          [buy|keep] an adaptor for tanker deliveries
        asks: |
          Did any of it go into food? >> No. The inlet was shut before anything was drawn for cooking.
          Was it harmful? >> The water company says not, but it was outside our specification.
          Were the neighbours affected? >> Yes, the whole [road|estate] had it.
        outcome: |
          Water samples from every outlet came back clear, and {subject} now gets direct warning of work on the mains.
          The supply has been [passed|cleared] for use, and a tanker adaptor hangs beside the inlet.
        lessons: |
          Looking at a glass of water each morning is a [cheap|simple] check and worth keeping.
          An emergency supply is not a plan until somebody has tried connecting it.
      authenticity-audit:
        kind: audit
        title: |
          ingredient authenticity audit
          food fraud audit
        matter: |
          the ingredient authenticity audit
          the audit of our defences against food fraud
        news: |
          An independent specialist [began|started] an audit of ingredient authenticity at {subject}.
          Herbs, oils and honey in the stores at {subject} were sampled in a food fraud audit.
          {Subject} was audited on whether its ingredients are what their labels [say|claim].
        chat: |
          Food fraud auditor is in the dry store at {subject}, taking samples of the oregano
          Authenticity audit at {subject}. The auditor is sampling the [oils|spices] and tracing where they came from
        details: |
          The auditor chose the sacks personally and sealed each sample on the spot.
          The supply chain map for one spice [stopped at|went no further than] the importer.
          Intake staff were checking seals but not [recording|writing down] their numbers.
          The vulnerability assessment still [listed|named] an ingredient that had been withdrawn from our recipes.
          A provisional query over the olive oil was dropped after a second analysis.
        reason: |
          Poor harvests had pushed up the price of several ingredients, which makes adulteration more tempting.
          Some of what we buy had become scarce and dear, and we wanted an outsider's view of how easily we could be [cheated|deceived].
        effect: |
          The technical team and the buyers spent days [gathering|collecting] proof of origin.
          Buyers had to go back to suppliers for papers that we had never asked for before.
        steps: |
          extend the supply chain maps back to the grower or the mill
          add seal numbers to the intake record
          [update|revise] the vulnerability assessment
          set up a rota of authenticity tests
        asks: |
          Do we suspect a supplier? >> No. The ingredients were chosen for their risk, whoever supplies them.
          Can we go on using the sampled lots? >> Yes. They have passed the usual intake checks.
          Isn't a certificate of analysis enough? >> No. It shows only what the supplier chose to test for.
        outcome: |
          Every sample proved genuine, and the gaps in the paperwork have been [closed|filled].
          The audit is closed with no adulteration found, and routine authenticity testing is in place.
        lessons: |
          An offer well below the market price is a reason to test, not to celebrate.
          We should know who [grew|produced] an ingredient as well as who sold it to us.
      halal-certificate:
        kind: renewal
        title: |
          halal certificate renewal
          renewal of halal approval
        matter: |
          the renewal of the halal certificate
          the application to renew halal approval
        news: |
          The halal certificate for the approved recipes at {subject} [came up|fell due] for renewal.
          We applied to renew the halal approval held by {subject}.
          {Subject} [began|started] collecting ingredient declarations for its new halal certificate.
        chat: |
          Halal certificate for {subject} is up for renewal. I'll be chasing [ingredient declarations|suppliers' paperwork]
          Renewal forms are in for halal approval at {subject}. They want the carrier in every flavouring this time
        details: |
          The certifier asked about processing aids as well as declared ingredients.
          One flavouring house was slow to [confirm|say] which solvent it uses.
          The certificate on file for a stock powder had been superseded.
          The draft schedule [left out|omitted] a catering pack of an approved recipe.
          The grease used on the fillers needed a declaration of its own.
        reason: |
          The certificate is issued for a fixed term, and the mark may not be used without it.
          Approval was [nearing|approaching] the end of its term, and several caterers buy from us on the strength of it.
        effect: |
          The specifications team had to get fresh declarations for every ingredient in the approved recipes.
          Other specification work waited while the team [chased|pursued] suppliers for signed statements.
        steps: |
          [collect|obtain] the outstanding supplier declarations
          correct the schedule of approved products
          host the certifier's visit
          send the new certificate to the customers who ask for it
        asks: |
          Does it cover everything made on the site? >> No, only the products named on the schedule.
          Do the labels have to change? >> No. The mark [stays|remains] the same.
          Can we swap an ingredient afterwards? >> Only once the certifier has approved the new one.
        outcome: |
          The new certificate has been issued, with no gap in cover.
          {Subject} [holds|has] its renewed halal approval, and customers have been sent copies.
        lessons: |
          Suppliers' certificates expire on their own dates and need [tracking|watching] all year.
          Ask about carriers and processing aids when an ingredient is first approved.
      taste-panel:
        kind: launch
        title: |
          daily taste panel
          staff tasting panel
        matter: |
          the new daily taste panel
          the launch of the staff tasting panel
        news: |
          {Subject} [set up|started] a daily taste panel drawn from all its departments.
          Volunteers at {subject} began tasting each day's production against the approved standard.
          We [launched|opened] a trained tasting panel at {subject}.
        chat: |
          Daily taste panel has started at {subject}. The volunteers are [already missing|grumbling about losing] their morning coffee
          First taste panel done at {subject}. Turns out the best palate on site drives a forklift
        details: |
          Volunteers were screened for their ability to tell salt, sour and bitter apart.
          Each taster [filled in|completed] an allergy declaration before taking part.
          Cooking smells from the canteen [drifted|found their way] into the tasting room.
          The draft score sheet used words that no two tasters understood in the same way.
          Scores [bunched together|converged] whenever a manager spoke first.
        reason: |
          Tasting had been left to the same few people, who had grown too used to the recipes to notice a slow drift.
          We wanted fresh palates, since a gradual change in flavour [escapes|gets past] those who taste a recipe every day.
        effect: |
          Team leaders had to release people for a short spell each day, and more of the site came to know the food.
          The panel took volunteers away from their jobs for a while, though most [enjoyed|liked] being asked.
        steps: |
          rewrite the score sheet with a reference for each term
          move the tasting away from the canteen
          have tasters score [in silence|alone] before any discussion
          draw up a rota that includes every shift
        asks: |
          Can anyone join? >> Anyone who passes the screening and has no relevant allergy.
          Does it replace laboratory testing? >> No. It judges flavour, texture and appearance, not safety.
          What if I just dislike the recipe? >> That doesn't matter. The question is whether it matches the standard.
        outcome: |
          The panel meets every production day, with trained tasters from each shift.
          Daily tasting is now routine at {subject}, in a room of its own.
        lessons: |
          The most senior person in a tasting should speak last.
          A description is useful only if everyone has tasted what it [means|refers to].
    profile: |
      At {subject}, the ovens and kettles form the barrier between the low-risk and high-care sides.
      {Subject} makes both chilled and ambient lines, in halls with separate changing rooms.
      The hygiene crew at {subject} does most of its work overnight and rarely meets the people whose lines it cleans.
      Hygiene notices at {subject} [rely on|use] pictures, as the crews speak many languages.
      {Subject} sends its pathogen samples to an outside laboratory by a daily courier.
      There are fields behind {subject}, so the pest contractor calls more often around harvest.
      The local environmental health officer has known {subject} for years and [sometimes|occasionally] brings trainees round.
    context: |
      Much of what we make is eaten without further cooking, so nothing after us will put a mistake right.
      Food moves one way through the factory, from raw to cooked, and people and tools stay on their own side.
      Swabbing is meant to find listeria, and a programme that never does is [probably|most likely] looking in the wrong places.
      Disinfectant works only on a surface that is already clean.
      Cooking kills most bacteria, but spores survive it and will grow if the food cools [slowly|too slowly].
      Heat does not make an allergen safe, so we rely on separation, cleaning and the right label.
      A presumptive laboratory result is unconfirmed, but we act on it as though it were true.
      Testing finished packs [samples|covers] very little of what we make, which is why the process itself has to be controlled.
      Ambient recipes keep because of their acidity or their heat treatment, and chilled ones because they stay cold.
      Plasters, pens and scrapers are blue and detectable, so that they [show up|can be found] if they go astray.
      Each grocer has its own code of practice, and we work to whichever is [strictest|the most demanding].
    rules: |
      Hands must be washed and sanitised on every entry to a production area.
      Anyone with sickness or diarrhoea must report it and stay away until cleared to return.
      High-care boots and coats never leave the high-care area.
      If a metal detector misses a test piece, everything packed since the last good check is held.
      A batch that has not reached its core temperature may not [leave|be moved from] the cooker.
      High-pressure hoses must not be used while food is [exposed|uncovered].
      Only food-grade lubricants may be used on or above a line.
      No ingredient may be substituted until the technical team has checked its allergens.
      Packaging with a superseded ingredient list must be destroyed, not returned to stores.
    procedures:
      clean down a filling line: |
        Remove all food and packaging, and isolate the machines.
        Strip the filler and put its parts on the rack, never on the floor.
        [Clear|Scrape off] the loose debris and rinse at low pressure.
        Apply foam detergent, scrub and rinse again.
        Inspect under a torch and take the residue swabs.
        Disinfect, leave for the full contact time and sign the line over.
      respond to a presumptive listeria swab: |
        Tell the technical manager at once, without waiting for confirmation.
        [Identify|Work out] what food was open nearby and hold it if there is any doubt.
        Take further swabs around the spot before anything is cleaned.
        Strip, deep clean and disinfect the area.
        Swab again on successive days until there is a run of clear results.
        Mark the finding on the site map and [look for|check for] a pattern.
    faq: |
      Why must I change again to go into high care? >> The food there has had its last cook, and clothing from elsewhere could carry bacteria to it.
      Does a positive swab mean that the food is unsafe? >> Not in itself. It depends on where it was taken and which species it is, and the technical team decides.
      What is the difference between use by and best before? >> Use by is about safety. Best before is about quality.
      I was ill on holiday but feel fine now. Do I need to say so? >> Yes. Fill in the return-to-work form before you go [into|near] production.
      Can we just add a may-contain warning? >> Only where a risk assessment shows a real risk that we cannot remove. It is no substitute for cleaning.
      Why is wood not allowed past the stores? >> It splinters and cannot be [properly cleaned|disinfected].
    risks: |
      A recipe is packed in another recipe's sleeve >> Check the sleeve at start-up and after every refill
      Refrigeration fails overnight >> Link the temperature alarms to an engineer on call
      Building work releases bacteria from old floors >> Seal off the area and take extra swabs until the job is done
      Cleaning chemical is left in the pipework >> Test the final rinse before food is let through
      Mice get in at the loading bay >> Keep the doors shut and proof the dock levellers
      Somebody tampers with food on purpose >> Restrict access to open product and seal the bulk tanks
    terms: |
      HACCP >> Hazard analysis and critical control points, the method behind our food safety plans.
      Critical control point >> A step, such as cooking, at which a hazard must be controlled to a measured limit.
      High care >> The segregated area where cooked food is handled before it is sealed.
      Harbourage >> A place that cleaning does not reach, where bacteria can [settle|survive] and multiply.
      Clean in place >> Washing tanks and pipes by circulating chemicals through them, without dismantling.
      Presumptive >> A provisional laboratory result that still has to be confirmed.
    requests: |
      Detectable pen missing at the end of a shift >> Found in a coat pocket and signed back in
      Temperature probe reads high in iced water >> Probe withdrawn and a spare issued
      Soap dispenser empty at the high-care entrance >> Refilled and added to the check round
      Customer wants the current allergen matrix >> Latest issue [sent|emailed] by the technical team
      Fly killer tube has failed >> Shatterproof tube fitted
      Cleaning card shows the old chemical >> Card corrected and the superseded copy removed
      Metal detector test piece is cracked >> Certified replacement [issued|supplied]
      Visitor's health questionnaire needs review >> Cleared for the viewing corridor only
      Foam unit is dosing too weakly >> Blocked injector cleaned and the strength retested
    press: |
      Undeclared allergens remain among the commonest reasons for a food recall, and the wrong label is [often|frequently] to blame.
      Genome sequencing now lets investigators link an illness to a factory years after the first sample was taken.
      Food manufacturers [say|report] that night hygiene crews are among the hardest teams to recruit.
      Cutting salt and preservatives is leaving chilled recipes with less margin for error.
      Draft guidance on precautionary allergen labels has divided manufacturers and patient groups.
      Every failed harvest brings rumours of adulterated herbs and oils, and some of them prove true.
      Councils short of inspectors are [leaning|relying] more heavily on the industry's own audit schemes.
  - id: grocery-supply
    domain: supply-chain
    about: product
    names: |
      demand and shelf-life planning
      grocery supply planning
      availability and waste
    measures:
      forecast-error:
        label: Forecast error
        unit: percent
        time: rate
        range: [6, 42]
        decimals: 1
        better: lower
        names: |
          weekly forecast error
          average gap between forecast and orders
        says: |
          weekly orders for {subject} differed from our forecast by an average of {value} {when}
          forecast error on {subject} [ran at|averaged] {value} {when}
          {when}, the demand plan for {subject} was [out|wrong] by {value} in the average week
          our planners missed actual demand for {subject} by {value} on average {when}
        asks: |
          What was the forecast error on {subject} {when}?
          How far out was the demand plan for {subject} {when}?
        scopes: |
          for catering customers alone
          leaving out promotional weeks
      cases-short:
        label: Cases shorted
        unit: percent
        time: rate
        range: [0.4, 7.8]
        decimals: 1
        better: lower
        names: |
          share of cases shorted
          case shortage rate
        of: "on"
        says: |
          we shorted {value} of the cases of {subject} that customers ordered {when}
          {when}, {value} of the ordered cases of {subject} [went unsupplied|could not be supplied]
          shortages on {subject} [came to|ran at] {value} of case orders {when}
          deliveries of {subject} fell {value} short of the cases ordered {when}
        asks: |
          What share of ordered cases of {subject} did we short {when}?
          What was the case shortage rate on {subject} {when}?
        scopes: |
          on supermarket orders alone
          counting only weekend deliveries
      date-waste:
        label: Short-dated write-offs
        unit: money
        time: flow
        range: [800, 24000]
        better: lower
        names: |
          cost of short-dated write-offs
          date-code write-off
        of: "on"
        says: |
          we wrote off {value} of {subject} for lack of shelf life {when}
          {when}, stock of {subject} worth {value} became too short-dated to send to the depots
          date-code write-offs on {subject} [came to|totalled] {value} {when}
          ageing stock of {subject} cost us {value} in write-offs {when}
        asks: |
          How much of {subject} did we write off as short-dated {when}?
          What did date-code write-offs on {subject} cost {when}?
        scopes: |
          in the catering size alone
          counting only stock in promotional packs
      life-on-arrival:
        label: Life left at depot
        unit: percent
        time: rate
        range: [72, 95]
        decimals: 1
        better: higher
        names: |
          share of shelf life left on delivery
          average remaining life at depot
        says: |
          {subject} reached customers' depots with an average of {value} of its shelf life left {when}
          {when}, cases of {subject} had {value} of their life [remaining|still to run] on delivery
          remaining life on receipt averaged {value} for {subject} {when}
          the average delivery of {subject} was booked in with {value} of its date code unexpired {when}
        asks: |
          How much of its shelf life did {subject} have left on delivery {when}?
          What was the average remaining life of {subject} at depot {when}?
        scopes: |
          at the most distant depots alone
          for wholesalers alone
      sold-on-deal:
        label: Volume on promotion
        unit: percent
        time: rate
        range: [8, 64]
        decimals: 1
        names: |
          promotional sales share
          promoted share of volume
        says: |
          {value} of the volume of {subject} was sold on [promotion|deal] {when}
          {when}, multibuys and price cuts [accounted for|made up] {value} of the packs of {subject} sold
          shoppers bought {value} of all packs of {subject} on special offer {when}
          the promoted share of {subject} [was|stood at] {value} of volume {when}
        asks: |
          What share of {subject} was sold on promotion {when}?
          How much of the volume of {subject} went through on deal {when}?
        scopes: |
          in convenience stores alone
          counting only online grocery orders
      stores-listing:
        label: Stores stocking
        unit: count
        time: level
        range: [180, 1900]
        better: higher
        names: |
          number of store listings
          store distribution count
        says: |
          {subject} was [stocked|ranged] in {value} grocery stores {when}
          {when}, {value} stores had {subject} on their shelf plans
          distribution of {subject} [stood at|ran to] {value} stores {when}
          grocers listed {subject} in {value} of their branches {when}
        asks: |
          How many stores stocked {subject} {when}?
          In how many branches was {subject} listed {when}?
        scopes: |
          counting only full-size supermarkets
          leaving out the independents
      minimum-run:
        label: Minimum run in cases
        unit: count
        range: [240, 2600]
        names: |
          minimum run in cases
          smallest batch size in cases
        says: |
          the factory will not make fewer than {value} cases of {subject} at a time
          the minimum run for {subject} is {value} cases
          planners have to [order|schedule] at least {value} cases of {subject} whenever it is made
          the smallest [practical|workable] cook of {subject} yields {value} cases
        asks: |
          What is the minimum run for {subject}?
          How few cases of {subject} can the factory make at a time?
      category-review:
        label: Next category review
        unit: date
        range: [25, 280]
        names: |
          date of the next grocer category review
          next listing decision date
        says: |
          the largest grocer to stock {subject} next reviews the category on {value}
          the listing for {subject} comes before our [main|biggest] grocer's buyer on {value}
          we [present|make] the case for {subject} at a grocer's category review on {value}
          shelf space for {subject} is next decided at the category review on {value}
        asks: |
          When is the next grocer category review for {subject}?
          When is the listing for {subject} next decided?
      shortage-cause:
        label: Main cause of shortages
        unit: choice
        names: |
          main cause of shortages
          chief reason for short deliveries
        of: of
        says: |
          when we short an order for {subject}, the [usual|commonest] reason is {value}
          most shortages of {subject} [come down to|are caused by] {value}
          the planners' log puts {value} first among the reasons for running out of {subject}
          missed cases of {subject} have been traced [mainly|chiefly] to {value}
        asks: |
          Why do we short orders for {subject}?
          What causes most of the shortages of {subject}?
        options: |
          [promotions that grocers fail to tell us about|unannounced promotions by grocers]
          [sudden changes in the weather|demand swinging with the weather]
          [late delivery of printed labels|printed labels arriving late]
          [erratic supply of a fresh ingredient|an unreliable supply of one fresh ingredient]
          [waiting for microbiology results|stock held until its microbiology results are in]
          [competition for kettle time|having to share a kettle with other recipes]
          [orders being raised after the cut-off|order increases that come in after the cut-off]
          [poor yield from the cook|cooks that yield less than they should]
          [phantom stock in the warehouse system|the warehouse system showing stock that is not there]
          [too few hands in the packing hall|an understaffed packing hall]
      surplus-route:
        label: Outlet for surplus
        unit: choice
        names: |
          agreed outlet for surplus stock
          first destination for short-dated stock
        of: of
        says: |
          the agreed outlet for surplus {subject} is {value}
          short-dated cases of {subject} go first to {value}
          when we have more {subject} than the depots will take, planners [turn to|use] {value}
          the surplus plan for {subject} [names|gives] {value} as the first destination
        asks: |
          Where does surplus {subject} go?
          What is the agreed outlet for short-dated cases of {subject}?
        options: |
          [a food bank network|a network of food banks]
          [the staff shop|our shop for staff]
          [a chain of clearance stores|a clearance store chain]
          [an online bargain box scheme|a scheme that sells bargain boxes online]
          [a group of market traders|traders on street markets]
          [a school holiday meals charity|a charity that feeds children in the school holidays]
          [a festival caterer|a firm that caters at festivals]
          [the kitchens of homeless shelters|shelters for homeless people]
          [a broker that supplies ships|a ship's chandler]
          [a lunch club service for pensioners|pensioners' lunch clubs]
    events:
      barcode:
        kind: incident
        title: |
          barcode failing at the tills
          packs that would not scan
        matter: |
          the barcode that failed at the tills
          the packs that would not scan
        news: |
          A grocer [reported|told us] that packs of {subject} would not scan at its tills.
          Checkout staff had to key in {subject} by hand after a print run left its barcode unreadable.
          A batch of {subject} reached the shelves with a barcode that the tills could not read.
        chat: |
          The barcode on {subject} isn't scanning in store. I'm putting a pack on the verifier now
          Buyer has just sent a video of {subject} failing to scan at a self-checkout. [Not a happy email|Looking into it now]
        details: |
          The scanner on our own line was more forgiving than the tills and had read every pack.
          The number printed under the bars was [correct|right].
          The barcode on the outer case was sound, so the depots noticed nothing.
          Only one print run was [affected|involved], and it could be told by a mark near the edge.
          An unconfirmed report that the line was being withdrawn [reached|got to] the sales team before the facts did.
        reason: |
          The printer had enlarged a background picture, which [crept|strayed] into the clear margin beside the bars.
          A late change to the artwork left too little blank space at one end of the barcode.
        effect: |
          Stores had queues and [irritated|annoyed] shoppers, and the buyer wanted an explanation.
          The grocer's staff had to type in the number at every sale, which did our standing no good.
        steps: |
          [send|supply] the stores with barcode stickers for the packs on shelf
          quarantine the rest of the print run
          have the artwork corrected and reprinted
          grade a barcode from every delivery of packaging
        asks: |
          Is the food affected? >> Not at all. It is [only|purely] a printing fault.
          Were the allergens and the date legible? >> Yes, [both were|perfectly].
          Do we need a new barcode number? >> No. The number stays the same.
        outcome: |
          The corrected packs scan first time, and barcodes are now graded at intake.
          The faulty print has been replaced, and the grocer has [closed|dropped] the matter.
        lessons: |
          A barcode that reads on one scanner has not been verified.
          Every change to artwork needs a new proof, however [small|slight] it seems.
      case-height:
        kind: issue
        title: |
          wrong case dimensions on file
          case data error
        matter: |
          the wrong case dimensions
          the error in the case data
        news: |
          A grocer's automated depot [flagged|reported] that cases of {subject} were taller than our product data said.
          We [learnt|found] that the published case dimensions for {subject} were out of date.
          Cases of {subject} were sent to a depot's manual lane because they did not match their record.
        chat: |
          Depot robots don't like {subject}. Apparently the case is taller than we told them
          Just measured a case of {subject} after a depot complained, and it's taller than our [product data|record] says
        details: |
          The difference between the real case and its record was about the thickness of a finger.
          The wrong dimensions had been [sent|published] to every customer that takes our product data.
          Depots that pick by hand had never noticed.
          The packaging specification was right, but the sales record had been copied from a draft.
          The case weight and the number of packs were both [correct|right].
        reason: |
          The case had been changed to a thicker board, and nobody told the team that [keeps|maintains] the product data.
          A move to stronger cardboard added to the height, and the customer-facing record was never updated.
        effect: |
          The depot had to handle our cases by hand and [raised|logged] a non-conformance against us.
          We received a formal notice from the grocer, whose staff were restacking the cases manually.
        steps: |
          measure and weigh a case from current production
          [publish|send out] the corrected data to all customers
          check the other lines that use the same type of case
          add product data to the packaging change form
        asks: |
          Were any deliveries turned away? >> No. They were all accepted and handled manually.
          Does the pack itself change? >> No, only the record of the outer case.
          Does the pallet still fit the racking? >> Yes, with room to spare.
        outcome: |
          The corrected dimensions are live, and {subject} goes through automated depots normally.
          Customers now hold the right figures, and the depots are handling the cases normally.
        lessons: |
          To an automated depot, the data is part of the product.
          Measure a real case, since a drawing shows only what was [intended|meant].
      shelf-ready-tray:
        kind: launch
        title: |
          shelf-ready tray
          new tear-top case
        matter: |
          the move to a shelf-ready tray
          the introduction of the tear-top case
        news: |
          We [began|started] shipping {subject} in a tray that goes straight on to the shelf.
          A tear-top case [replaced|took over from] the plain brown outer for {subject}.
          {Subject} went out to stores in shelf-ready packaging for the first time.
        chat: |
          First shelf-ready trays of {subject} have gone out and should be [in stores|on the shelves] soon
          {Subject} is in the new tear-top case, which turns into a shelf tray without a knife
        details: |
          The perforation on the new case tore [raggedly|untidily] when the board was cold.
          The front lip of the first trays hid the net weight on the packs.
          The trays [came through|survived] a transit trial at the bottom of a full pallet.
          Some shelf fillers went on unpacking by hand because they had not [seen|noticed] the opening arrows.
          Caterers asked to keep the plain case, which stacks better in a kitchen store.
        reason: |
          Grocers want to fill a shelf in one movement, without a knife.
          Store staff were spending too long putting out single packs, and the grocers asked for a tray.
        effect: |
          The packing crew had a new case to learn, and for a time the warehouse held both kinds.
          We ran old and new cases side by side for a while, which [meant|made] extra work in the warehouse.
        steps: |
          [deepen|adjust] the tear-off perforation with the case supplier
          lower the front lip of the tray
          print larger opening instructions
          visit some stores to see the trays in use
        asks: |
          Does the case hold the same number of packs? >> Yes. Order quantities are unchanged.
          Has the recipe changed? >> No. It is the same food in the same pack.
          Can the tray be recycled? >> Yes, it goes in with the store's other cardboard.
        outcome: |
          The trays open cleanly and are now standard for grocery orders of {subject}.
          Every grocer now [receives|gets] the improved tray, and stores are using it as intended.
        lessons: |
          Try a new case at the speed of a night shelf filler.
          Judge a tray from where the shopper stands.
      nutrition-check:
        kind: audit
        title: |
          nutrition label check
          trading standards sample
        matter: |
          the check on the nutrition label
          the sample taken by trading standards
        news: |
          Trading standards officers bought {subject} from a shop and sent it for analysis against its label.
          We were asked by trading standards to [support|justify] the nutrition panel on {subject}.
          {Subject} was [picked|selected] for an official check of its declared salt, fat and sugars.
        chat: |
          Trading standards have sampled {subject}. Routine, but they want the workings behind the nutrition panel
          Trading standards are checking the nutrition panel on {subject}, so I'm [digging out|looking for] the last analysis
        details: |
          The trading standards officer asked how the ingredient percentages had been [worked out|calculated].
          The declared values came from a recipe calculation, supported by one laboratory analysis.
          Rival brands were sampled in the same [survey|exercise].
          We still had retained packs from the batch that was being checked.
          One grocer's website was showing a superseded version of the nutrition panel.
        reason: |
          The council was surveying the whole category to see whether labels match what is in the pack.
          It was part of a routine local survey of nutrition labelling, and no complaint lay behind it.
        effect: |
          The labelling team had to [assemble|put together] the recipe, the supplier data and the calculations at short notice.
          Artwork for other lines waited while the labelling team answered the officer's questions.
        steps: |
          send trading standards the recipe calculation
          have our retained packs analysed independently
          ask the grocers to check their online listings
          put the line on a regular cycle of analysis
        asks: |
          Must we stop selling it? >> No. Nobody has suggested that.
          Does every pack have to match the label exactly? >> No. The values are averages, and there are official tolerances.
          Will the results be published? >> Only as a summary, without brand names.
        outcome: |
          The results were within tolerance, and trading standards has closed its file.
          The label on {subject} was [found|shown] to be accurate, and no change is needed.
        lessons: |
          Keep the workings for a label where somebody else can find them.
          An online listing is a label too, and goes out of date [as easily|just as fast].
      award-logo:
        kind: renewal
        title: |
          award logo licence
          renewal of the taste award licence
        matter: |
          the renewal of the award logo licence
          the licence for the taste award logo
        news: |
          Our licence to print a taste award on {subject} [came up|fell due] for renewal.
          The organisers of a food award [invited|asked] us to renew the logo licence for {subject}.
          We [began|started] the paperwork to keep the award logo on packs of {subject}.
        chat: |
          Award logo licence for {subject} is due for renewal, so orders for printed packaging are on hold
          We need to renew the licence for the taste award logo on {subject}. I'm listing [everywhere|all the places] we've used it
        details: |
          The organisers wanted a signed statement that the recipe is the one that was judged.
          The logo also [appears|features] in the catering brochure, which the old licence did not mention.
          The draft terms gave no time to use up packaging after expiry.
          The renewal reminder had been sent to a brand manager who had left.
          The year of the award has to be shown beside the logo.
        reason: |
          The right to use the logo is [granted|given] for a fixed term, and ours was running out.
          The award is ours for good, but printing its logo needs a current licence.
        effect: |
          An order for printed packaging had to wait while the terms were [settled|agreed].
          Planners could not commit to the next print run until they knew that the logo could stay.
        steps: |
          list everywhere that the logo is used
          negotiate a period for using up printed stock
          sign the licence and a statement that the recipe is unchanged
          [record|note] the expiry date in the artwork system
        asks: |
          Does it have to be judged again? >> No, provided that the recipe is unchanged.
          Can we put the logo on the rest of the range? >> No. It belongs to this one product.
          Are the packs in stores affected? >> No. They were [made|packed] under the existing licence.
        outcome: |
          The licence is renewed and now covers our catering brochure as well as the pack.
          The logo stays on {subject}, under terms that let us use up printed stock.
        lessons: |
          Anything licensed that is printed on a pack needs its expiry date in the packaging plan.
          Renewal notices should go to a shared mailbox.
    profile: |
      {Subject} is sold in a retail pack and a catering size, both filled from the same cook.
      Orders for {subject} [build|climb] towards the weekend and drop back afterwards.
      One grocer shares its till data for {subject} with us every morning.
      {Subject} sells [noticeably|markedly] better in some regions than in others, and nobody is sure why.
      Most grocers put {subject} on the shelf next to their own-label version.
      The printed packaging for {subject} has to be ordered long before the ingredients.
      Caterers take {subject} steadily in term time and less in the holidays.
    context: |
      Grocers often order for delivery the next day, so we cook to a forecast and not to the order.
      Shelf life starts running at the filler, and every day in our warehouse is a day less for the shopper.
      Each customer sets a minimum life on receipt, and stock below it is refused although it is [perfectly|still] good to eat.
      Making too little loses sales and making too much loses the stock, so the planner is always choosing between two risks.
      A depot will not take an older date code than the one that it last received.
      Ambient lines can be built up ahead of a peak, whereas chilled ones have to be made in the week.
      Depots fill up before a promotion starts, so our peak comes earlier than the shopper's.
      An offer on one recipe [usually|generally] takes sales from its neighbours in the range.
      Till data shows what shoppers bought, while orders show only what the depot thought it needed.
      A grocer's morning figure is provisional and can move [a long way|sharply] by the time the order is final.
      A shorted case is a lost sale, as grocers do not accept back-orders.
    rules: |
      Stock is picked by earliest date code, whatever the order in which it arrived.
      A date code may never be extended or overprinted.
      Customers must be told of a shortage before the lorry leaves.
      Stock below a customer's minimum life may be sent only with that customer's written [consent|agreement].
      No promotion is confirmed until planning has checked ingredients, packaging and line time.
      Scarce stock is shared out by the allocation rules, not by who [shouts loudest|rings first].
      Anyone who overrides the system forecast must record the reason.
      Food past its use-by date may not be sold or given away.
      One grocer's promotional plans must never be [shown|mentioned] to another.
    procedures:
      plan supply for a promotion: |
        Get the dates, the offer and the store count from the account manager.
        Estimate the uplift from the most similar past promotion.
        Allow for the depots filling up beforehand and for the dip afterwards.
        Confirm ingredients, packaging and line time with the factory.
        Compare the first days' till sales with the forecast and adjust the plan.
        [Run down|Reduce] production before the offer ends.
      share out stock in a shortage: |
        Count the released stock by date code.
        Ask the factory when the next batch will be [ready|available].
        Check how much cover each customer's depots already hold.
        Allocate the cases in proportion to normal demand.
        Tell each customer what it will get and when supply should recover.
        Record the shorted cases with a reason code.
    faq: |
      Why are we shorting orders when there is stock in the warehouse? >> That stock may be awaiting release, or too short-dated for the customer concerned.
      Can we make extra, just in case? >> Ask the planner. With a short-life line, whatever is not ordered soon becomes waste.
      Who sets the shelf life? >> The technical team, from storage trials. Planning cannot change it.
      Can I send a pallet with mixed dates? >> Only if the customer allows it and each date is [shown|listed] on the delivery note.
      Should I put my sales target into the forecast? >> No. The forecast is what we expect to happen, because the factory will cook to it.
      Why does the forecast ignore last year's best week? >> One-off peaks are taken out of the history so that they are not [repeated|planned for again].
    risks: |
      A grocer delists a line at short notice >> Limit the printed packaging that we hold ahead of each review
      Order messages fail overnight >> Check for missing orders each morning and ring the customer
      A crop fails >> Approve a second growing region for the main ingredients
      A chilled load warms up on the road >> Log trailer temperatures and check them before unloading
      Seasonal packs are left over after the event >> Agree final quantities early and finish the season in standard packs
      A draft promotion is loaded as firm >> Keep unconfirmed offers out of the production plan
    terms: |
      Minimum life on receipt >> The least shelf life that a customer will accept at its depot.
      Short >> A case that was ordered and not supplied.
      Uplift >> The extra volume that a promotion sells above the normal level.
      Pipeline fill >> The first orders that stock depots and shelves before shoppers have bought anything.
      Ambient >> Food that keeps at room temperature until it is opened.
      Delist >> A grocer's decision to stop stocking a line.
    requests: |
      Order came in as packs instead of cases >> Confirmed with the customer and corrected
      Depot asked to accept a shorter date >> Concession [given|granted] for one delivery
      Promotion missing from the forecast >> Added once the account manager had confirmed the dates
      Samples wanted for a buyer's tasting >> Sent from the freshest batch
      Order placed against a superseded product code >> Moved to the current code and the customer told
      Till data has not loaded >> File fetched again from the grocer's portal
      Bank holiday delivery pattern needed >> Provisional plan [shared|agreed] with the depots
      Date code entered wrongly on a pallet label >> Checked against the packs and relabelled
      Caterer wants to try a larger tub >> Passed to development with a volume estimate
    press: |
      Grocers are [trimming|cutting] their ranges, and suppliers of slower lines are the first to feel it.
      A change in the weather forecast can still move chilled food orders more than any advertisement.
      Own-label ranges keep taking shelf space from the smaller brands.
      Suppliers [complain|say] that they bear the cost when a retailer's forecast proves wrong.
      Food charities report that surplus is harder to come by as manufacturers plan more tightly.
      Loyalty card prices are [replacing|displacing] the multibuy, and old promotional data is a poorer guide as a result.
      Estimates of food waste in the supply chain vary widely, since few firms count it in the same way.
