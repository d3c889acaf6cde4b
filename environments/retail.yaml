id: retail
description: A homeware brand that sells through its own shops and to trade customers.
trade: homeware retail
goods: household goods
company: "{coined} [Home|Homewares|Living|Home and Kitchen]"
keywords: [retail, homeware, furniture, furnishings, interiors, shop, shopper, footfall, apparel, fashion, boutique, outfitters]
departments:
  sales:
    name: Retail and Trade Sales
    head: Sales Director
    roles: [Area Manager, Account Manager, Retail Operations Manager, Trading Analyst, Territory Manager, Key Account Manager]
subjects:
  customer:
    label: Customer
    most: 200
    outside: true
    names: "{coined} [Department Stores|Garden Centres|Hotels|Cookshops|Home Stores|Inns]"
  competitor:
    label: Competitor
    most: 20
    outside: true
    names: "{coined} [Interiors|Housewares|Lifestyle|Home Brands]"
  supplier:
    label: Supplier
    most: 120
    outside: true
    names: "{coined} [Clays|Glazes|Textiles|Timber|Metalware|Cartons]"
  product:
    label: Product
    most: 60
    names: "the {coined} [storage jar|cafetiere|vacuum flask|soap dispenser|bread bin]"
  development:
    label: Development
    most: 24
    names: "the {coined} [tableware|cookware|lighting|glassware] development"
  plant:
    label: Plant
    most: 8
    names: "the {town} [factory|pottery|glassworks]"
  shop:
    label: Shop
    most: 60
    names: "the {town} [shop|store]"
  collection:
    label: Collection
    most: 30
    names: "the {coined} [collection|range]"
topics:
  - id: shop-trading
    domain: sales
    about: shop
    names: |
      shop trading
      retail operations
      store performance
    measures:
      takings:
        label: Takings
        unit: money
        time: flow
        range: [48000, 260000]
        better: higher
        names: |
          value of till sales
          sales total at the tills
        of: at
        says: |
          {subject} took {value} {when}
          takings at {subject} [came to|totalled] {value} {when}
          {when}, {value} went through the tills at {subject}
          shoppers spent {value} at {subject} {when}
        asks: |
          What did {subject} take {when}?
          What were the takings at {subject} {when}?
        scopes: |
          at weekends alone
          on kitchen and dining alone
      conversion:
        label: Conversion rate
        unit: percent
        time: rate
        range: [11, 38]
        decimals: 1
        better: higher
        names: |
          footfall conversion rate
          share of visitors who bought
        of: at
        says: |
          {value} of the people who [walked|came] into {subject} bought something {when}
          {subject} converted {value} of its footfall {when}
          {when}, conversion at {subject} [ran at|stood at] {value}
          {value} of visits to {subject} ended in a [sale|purchase] {when}
        asks: |
          What was the conversion rate at {subject} {when}?
          What share of visitors to {subject} bought something {when}?
        scopes: |
          on weekday mornings alone
          counting only the last hour of trading
      shrinkage:
        label: Shrinkage
        unit: percent
        time: rate
        range: [0.4, 3.2]
        decimals: 2
        better: lower
        names: |
          shrinkage rate
          stock loss as a share of sales
        of: at
        says: |
          shrinkage at {subject} [ran at|came to] {value} of sales {when}
          {when}, stock worth {value} of sales went missing at {subject}
          stock counts at {subject} showed losses equal to {value} of takings {when}
          {subject} lost {value} of its turnover to shrinkage {when}
        asks: |
          What was the shrinkage rate at {subject} {when}?
          How much stock did {subject} lose as a share of sales {when}?
        scopes: |
          on candles and fragrance alone
          leaving out recorded breakages
      mystery-shop:
        label: Mystery shopper score
        unit: score
        time: rate
        range: [54, 97]
        decimals: 1
        better: higher
        names: |
          mystery shopper score
          mark from mystery visits
        of: at
        says: |
          mystery shoppers [gave|awarded] {subject} {value} out of a hundred {when}
          {subject} scored {value} on its mystery visits {when}
          {when}, the mystery shopper score for {subject} [was|averaged] {value}
          service at {subject} was marked at {value} by our mystery shoppers {when}
        asks: |
          How did {subject} score with mystery shoppers {when}?
          What mark did mystery visits give {subject} {when}?
        scopes: |
          for product knowledge alone
          counting only weekend visits
      collections:
        label: Click and collect orders
        unit: count
        time: flow
        range: [90, 950]
        names: |
          number of click and collect orders
          click and collect count
        of: at
        says: |
          {subject} handed over {value} click and collect orders {when}
          {when}, shoppers picked up {value} online orders at {subject}
          {value} web orders were collected from {subject} {when}
          click and collect at {subject} [ran to|came to] {value} orders {when}
        asks: |
          How many click and collect orders did {subject} hand over {when}?
          How many online orders were collected from {subject} {when}?
        scopes: |
          counting only same-day pick-ups
          for first-time customers alone
      shelf-gaps:
        label: Shelf gaps
        unit: percent
        time: rate
        range: [1.5, 14]
        decimals: 1
        better: lower
        names: |
          shelf gap rate
          share of lines missing from the shelf
        of: at
        says: |
          gap scans at {subject} found {value} of lines missing from the shelf {when}
          {when}, {value} of the lines ranged at {subject} had an empty space on the average morning
          shelf gaps at {subject} [averaged|ran at] {value} of the range {when}
          {subject} had nothing on the shelf for {value} of its lines {when}
        asks: |
          What share of lines was missing from the shelves at {subject} {when}?
          What was the shelf gap rate at {subject} {when}?
        scopes: |
          in bed and bath alone
          counting only the best sellers
      rent:
        label: Annual rent
        unit: money
        range: [55000, 210000]
        names: |
          annual rent
          yearly rent under the lease
        of: "on"
        says: |
          the rent on {subject} is {value} a year
          we pay the landlord {value} a year for {subject}
          the lease of {subject} [sets|fixes] the annual rent at {value}
          {subject} costs {value} a year in rent, before rates and service charge
        asks: |
          What is the annual rent on {subject}?
          How much rent do we pay for {subject}?
      lease-break:
        label: Lease break date
        unit: date
        range: [90, 900]
        names: |
          next lease break date
          date of the break option
        of: at
        says: |
          the lease on {subject} has a break on {value}
          our next chance to [leave|give up] {subject} under its lease is {value}
          the break clause for {subject} [falls|comes round] on {value}
          we are committed to the premises of {subject} until the break on {value}
        asks: |
          When is the next lease break at {subject}?
          When could we next give up the lease on {subject}?
      walkout-reason:
        label: Main reason for not buying
        unit: choice
        names: |
          main reason for not buying
          top reason given in exit surveys
        of: at
        says: |
          the reason that visitors most often give for leaving {subject} empty-handed is {value}
          exit surveys at {subject} put {value} first among the reasons for not buying
          {subject} loses more sales through {value} than in any other way
          what most often stops a browser from buying at {subject} is {value}
        asks: |
          Why do people leave {subject} without buying?
          What do exit surveys at {subject} give as the main reason for not buying?
        options: |
          [the queue at the tills|having to queue to pay]
          [not finding anyone to ask|a lack of assistants to ask]
          [having no way to carry bulky goods home|the difficulty of getting bulky goods home]
          [too narrow a choice of colours|the limited colour choice]
          [seeing something cheaper online|finding a cheaper equivalent online]
          [a confusing layout|a floor layout that is hard to follow]
          [needing to measure up first|not having the measurements to hand]
          [waiting for the next sale|holding out for a sale]
          [aisles too tight for a pushchair|cramped aisles]
          [lighting too dim to judge fabrics|poor light for judging fabrics]
      trading-plan:
        label: Plan to lift sales
        unit: choice
        names: |
          main plan for lifting sales
          agreed trading initiative
        of: at
        says: |
          the [main|agreed] plan for lifting sales at {subject} is {value}
          the area manager is [counting|relying] on {value} to grow takings at {subject}
          the trading plan for {subject} [centres on|is built around] {value}
          of the ideas put forward for {subject}, the one approved is {value}
        asks: |
          How do we plan to lift sales at {subject}?
          Which trading initiative was approved for {subject}?
        options: |
          [opening a coffee counter|putting in a coffee bar]
          [staying open later in the evening|longer evening hours]
          [holding cookery demonstrations|a programme of cookery demonstrations]
          [offering a wedding list service|starting a wedding list service]
          [a made-to-measure curtain desk|selling curtains made to measure]
          [refitting the shopfront|a new shopfront]
          [leafleting nearby housing estates|a leaflet drop on nearby housing estates]
          [adding a corner for factory seconds|selling factory seconds]
          [refunding shoppers' parking|paying for customers to park]
          [free styling appointments|offering appointments with a stylist]
    events:
      shelf-collapse:
        kind: incident
        title: |
          collapsed display shelf
          glass shelf collapse
        matter: |
          the collapsed display shelf
          the collapse of the glass shelf
        news: |
          A glass shelf of casserole dishes [gave way|collapsed] at {subject} during trading hours.
          Part of the cookware wall at {subject} came down while customers were in the shop.
          {Subject} [roped|cordoned] off its kitchen department after a display shelf fell.
        chat: |
          Shelf's come down at {subject}. Nobody hurt, but there's crockery [everywhere|all over the floor]
          Big crash at {subject}, a glass shelf has come off the cookware wall. We've closed that end of the shop
        details: |
          The nearest customer was a few steps away and was [startled but unhurt|not hurt].
          The falling cookware took out the two shelves below.
          The load label on the bracket faced the wall, where nobody could read it.
          The team had been working from a draft display guide that had been sent out for comment.
          Fragments were found in the open baskets of tea towels nearby.
        reason: |
          Cast iron had been put on a shelf that was [rated|meant] only for glassware.
          The display had been changed to heavy cookware without changing the [lightweight|light-duty] shelf beneath it.
        effect: |
          The department was shut for the afternoon, and a child standing in the wrong place could have been badly hurt.
          We lost a display and some hours of trading in that department, and were lucky that it was no worse.
        steps: |
          check the load on every glass shelf in the shop
          [move|bring] all cast iron cookware down to steel shelving at low level
          put load labels where they can be seen
          add shelf weights to the display guides
        asks: |
          Was the shelf faulty? >> No. It was carrying far more than it was made for.
          Can the stock nearby still be sold? >> Not the textiles. They may hold splinters and have been written off.
          Do other shops have the same fitting? >> Yes, and they have all been [warned|told].
        outcome: |
          The cookware display has been rebuilt with steel shelves, and every fitting shows its load limit.
          Heavy cookware now sits low down on steel, and the display guides give a weight for each shelf.
        lessons: |
          A display has to be [checked|judged] for weight as well as for looks.
          Shops will act on a draft if it looks like an instruction.
      card-outage:
        kind: issue
        title: |
          card machines offline
          loss of card payments
        matter: |
          the loss of card payments
          the trouble with the card machines
        news: |
          The card machines at {subject} [went offline|stopped working] in the middle of a busy day.
          {Subject} could take only cash for several hours after losing its data line.
          Card payments failed at every till in {subject}.
        chat: |
          Cards are down at {subject}, cash only for now. [Sign's on the door|We've put a sign up]
          All the card readers at {subject} say no connection. Yes, we've turned them off and on again
        details: |
          The backup mobile terminal was in the safe with a flat battery.
          Staff put purchases aside under customers' names so that they could pay later.
          Neighbouring shops lost their connections at the same [time|moment].
          Gift cards could not be used either, as their balances are checked online.
          The telephone company's first estimate for restoring the shop's data line proved [optimistic|too hopeful].
        reason: |
          Contractors digging up the pavement had cut the cable that serves the street.
          A digger [went through|severed] the data cable outside.
        effect: |
          Some shoppers left their baskets at the till, and the team spent the afternoon apologising.
          Few customers carry cash, so staff had to [turn away|disappoint] people who were ready to pay.
        steps: |
          ring the customers whose goods we put aside
          set up a charging point at the till for the backup card terminal
          [fit|install] a router that switches to the mobile network
          add a test of the backup card terminal to the weekly checks
        asks: |
          Was it a cyber attack? >> No, [just|only] a broken cable.
          Was anybody charged twice? >> No. The failed attempts never reached the bank.
          Could we have written card numbers down? >> No. That is never allowed.
        outcome: |
          The shop's data line is repaired, and the tills now fall back to the mobile network by themselves.
          Card payments at {subject} are back to normal, with a backup that is tested every week.
        lessons: |
          A spare that is locked away uncharged is not a spare.
          Tell people at the door, before they have filled a basket.
      knife-test:
        kind: audit
        title: |
          test purchase of a kitchen knife
          age check test purchase
        matter: |
          the test purchase of a kitchen knife
          the test of our age checks
        news: |
          A young test purchaser was sent into {subject} to try to buy a kitchen knife.
          Age checks at {subject} were [put to the test|tested] by an unannounced attempt to buy a knife.
          {Subject} [had|received] a test purchase visit, followed by an inspection of its knife sales records.
        chat: |
          Knife test purchase at {subject}. We asked for ID and refused the sale, [well done all|phew]
          {Subject} has just had an age check visit on knives. Sale refused, but they have some points on the paperwork
        details: |
          The assistant asked for proof of age and [politely|courteously] refused the sale.
          The refusal was not written in the log until the trading standards officer asked to see it.
          A cheese board set that includes a knife did not [trigger|bring up] the age prompt on the till.
          The notice at the counter was a superseded version.
          One temporary colleague had been trained but had not signed the record.
        reason: |
          Trading standards was visiting every shop in the town that sells knives.
          The council was running a campaign on underage sales and [tested|tried] all the local knife sellers.
        effect: |
          The manager spent the rest of the day on records and was left with a short list of things to put right.
          The team was pleased to have passed, though the visit showed up [gaps|weak points] behind the counter.
        steps: |
          add the age prompt to every set that contains a blade
          [replace|change] the age notice at the counter
          bring the training records up to date
          write to trading standards to confirm what has been done
        asks: |
          Do we get any warning of these visits? >> No. A shop finds out only once the attempt has been made.
          Had somebody complained? >> No. Other shops were visited too.
          Is there any penalty? >> No. The trading standards officer gave advice [only|and nothing more].
        outcome: |
          Trading standards has confirmed that no further action is needed, and the age prompts on the tills are corrected.
          Every boxed set with a blade now prompts for age, and the records at {subject} are complete.
        lessons: |
          Restricted goods can hide inside gift sets.
          A refusal that is not logged cannot be [shown|proved] to anyone later.
      pan-take-back:
        kind: launch
        title: |
          pan recycling scheme
          take-back of old pans
        matter: |
          the pan recycling scheme
          the new take-back service for old pans
        news: |
          {Subject} [began|started] taking back customers' old pans for recycling.
          A collection point for worn-out cookware [opened|was set up] at {subject}.
          We [launched|introduced] a take-back scheme for old pans at {subject}.
        chat: |
          Pan recycling is live at {subject}. First one in looks older than the building
          Take-back bin for old pans is out at {subject}. It's for metal cookware, [not toasters|nothing with a plug]
        details: |
          The collection bin filled much faster than the forecast had suggested.
          People also brought kettles and glass lids, which the recycler does not accept.
          A full bin was too heavy for one person to move.
          Some pans arrived unwashed, and the stockroom [soon smelt of it|began to smell].
          Several of the pans handed in were good enough to be passed to a charity shop.
        reason: |
          Customers buying new pans kept asking what to do with their old ones.
          Pans cannot go in most household recycling, and shoppers had asked us for somewhere to [bring|take] them.
        effect: |
          The team had sorting to do and less room in the stockroom, but customers [liked|welcomed] the service.
          Staff gained a messy extra job and a good deal of thanks.
        steps: |
          [swap|exchange] the collection bin for smaller ones on wheels
          put up a picture sign of what is accepted
          book more frequent collections
          write up the routine for other shops
        asks: |
          Do they have to be our pans? >> No, any make will do.
          Must the customer buy something? >> No. The service is free to anyone.
          Where do they go? >> To a licensed metal recycler, which sorts and [melts|processes] them.
        outcome: |
          The scheme is part of the routine at {subject}, with wheeled bins and a regular collection.
          Old pans now leave the shop as fast as they arrive, and few wrong items are [left|handed in].
        lessons: |
          Plan how things will leave the shop before inviting people to bring them in.
          A picture on a bin works better than a list.
      delivery-hours:
        kind: reorganisation
        title: |
          early morning delivery team
          new delivery routine
        matter: |
          the move to an early delivery team
          the new routine for deliveries
        news: |
          {Subject} [formed|set up] a small team to take in deliveries before opening time.
          We reorganised the rota at {subject} so that stock is unloaded early in the morning.
          Deliveries at {subject} were handed to a dedicated early shift.
        chat: |
          Early delivery team is starting at {subject}. New rota is on the staffroom door
          {Subject} is moving deliveries to before opening. [Volunteers so far|Those who've signed up] get first pick of days
        details: |
          The first bus of the day arrives after the early shift begins.
          Only managers held keys, so one of them had to come in for every delivery.
          The draft rota left one person alone in the building and was withdrawn.
          People in the flats nearby asked for the roll cages to be moved [quietly|with less noise].
          Some colleagues [welcomed|liked] the chance to finish in time for the school run.
        reason: |
          The council closed the street to lorries during shopping hours.
          New loading restrictions meant that the lorry could no longer stop outside during the day.
        effect: |
          Several colleagues had to change their hours, and some their way of getting to work.
          The change [upset|disturbed] settled routines at home for those who moved to the early start.
        steps: |
          agree the new hours with each person affected
          train a supervisor as an extra keyholder
          [ask for|request] delivery cages with quiet wheels
          review the rota with the team once it has settled
        asks: |
          Is anyone losing hours? >> No. The same hours are being worked at different times.
          Do I have to join the early shift? >> No. It is staffed by volunteers.
          Does the shop open any earlier? >> Not because of this. The doors stay locked during unloading.
        outcome: |
          The early team is settled, with its own keyholder and never fewer than two people in.
          Deliveries at {subject} are now finished before the doors open, on a rota that the team has agreed.
        lessons: |
          Check the bus timetable before fixing a start time.
          Tell the neighbours about a change before they hear it for themselves.
    profile: |
      {Subject} has its stockroom upstairs, so every delivery goes up in a small goods lift.
      Market day brings {subject} a different crowd from the rest of the week.
      Several of the team at {subject} have worked there since it opened and know the regulars by name.
      The main window at {subject} gets the afternoon sun, so textiles on display there are changed often.
      {Subject} is [often|sometimes] used to try out a display before it goes to the other shops.
      Local guest houses and cafes [buy|top up] their tableware at {subject}.
      {Subject} [belongs to|is a member of] the town's shop radio scheme.
    context: |
      People like to pick up a mug or feel a towel before they buy, which is much of the reason for having shops.
      Shops are compared on like-for-like sales, so that openings and refits do not flatter the figures.
      The door counter cannot tell a family from a group of separate shoppers, so footfall is always an estimate.
      Daily sales are provisional until the tills have been reconciled with the bank.
      Each shop is graded by size, and its grade decides how much of the range it carries.
      Rotas are built from the footfall forecast, with the most people on the floor when the most shoppers are.
      Rain keeps people away from a high street shop and [sends|drives] them into a covered centre.
      Shrinkage covers theft, unrecorded breakage and plain mistakes in booking stock.
      A wrong stock figure stops replenishment, because the system thinks that the shelf is full.
      Many online orders begin with a visit to a shop, and many shop visits begin online.
      Windows are designed centrally and adapted by each shop to the glass that it has.
    rules: |
      Every item on the floor must show its price.
      Refunds go back to the card or method that was used to pay.
      Nobody may serve themselves, a relative or a housemate at the till.
      Staff must never chase or [restrain|lay hands on] a suspected thief.
      Two people must be present when the safe is opened or the shop is locked up.
      Anyone buying a knife who looks young must be asked for proof of age.
      Breakages are scanned out of stock before they are thrown away.
      A product that has been withdrawn from sale must be taken off the floor at once, display pieces included.
      Candles are never lit in the shop, even for a display.
    procedures:
      cash up at the end of the day: |
        Lock the doors and check that the last customer has left.
        Run the closing report on each till.
        Count each drawer in the back office, with a second person watching.
        Match the card totals to the terminal reports.
        [Record|Note] any difference and never make it up from your own pocket.
        Seal the takings in a bag, log its number and lock it in the safe.
      hand over a click and collect order: |
        Ask for the order number and the customer's name.
        Fetch the parcel and check how many pieces there should be.
        Offer to open anything fragile so that the customer can inspect it.
        Scan the order as collected.
        Arrange a replacement or a refund on the spot for anything damaged.
        Offer help [to the car|with carrying] if the parcel is heavy.
    faq: |
      Can a customer return an online order to a shop? >> Yes, with the order confirmation. It is refunded to the original payment method.
      Do we charge customers for breakages? >> No. Check that they are not hurt, clear up and scan the item out.
      What if the ticket and the till show different prices? >> Charge the lower one and get the ticket corrected straight away.
      Can I sell the display piece? >> Yes, if it is the last one and in good condition. Electrical items need their box and instructions.
      Why is our shop left out of the like-for-like figures? >> A shop counts only when it traded normally in both of the periods being compared.
      A hotel wants to buy in quantity. What do I do? >> Take the details and pass them to the trade team, which can open an account.
    risks: |
      A customer is abusive to a colleague >> Train the team to step back, and bar repeat offenders
      A large neighbouring store closes >> Watch footfall and talk to the landlord early
      Stolen goods are brought back for a refund >> Ask for proof of purchase and review refunds by till
      Peak stock blocks a fire exit >> Cap deliveries to the space available and walk the exits daily
      A card reader is tampered with >> Check the seals and serial numbers at opening
      The only keyholder is off sick >> Keep a reserve keyholder within reach of every shop
    terms: |
      Footfall >> The number of people who come through the door.
      Like-for-like >> Sales compared only across shops that traded in both periods.
      Planogram >> The drawing that shows where each product goes on a fixture.
      Gap scan >> A walk round the shop to record every empty shelf position.
      Float >> The cash put in a till at the start of the day for giving change.
      Gondola end >> The display at the end of a free-standing run of shelves.
    requests: |
      Door counter shows no visitors >> Hanging sign moved away from the sensor
      Shelf tickets missing for a new line >> Ticket file sent again
      Running out of tissue and gift boxes >> Extra added to the next delivery
      Window kit does not fit the window >> Smaller version sent by the display team
      Customer wants an item held at another shop >> Transfer raised and the customer told
      Gift card shows the wrong balance >> Failed sale reversed and the balance corrected
      Planogram shows a withdrawn product >> New version issued
      Till drawer keeps sticking >> Trapped coin removed
      Estimate wanted for repainting the stockroom >> Two local quotes sent to the property team
    press: |
      Retail parks continue to draw shoppers who once went to the high street for homeware.
      Shop workers [report|say they face] more abuse than they did, and retailers are spending more on protecting them.
      Landlords are more willing than they were to link rent to a shop's turnover.
      Click and collect has turned many stockrooms into parcel depots that they were never built to be.
      Provisional footfall figures suggest that people are making fewer trips and buying more on each.
      Brands that began online are opening shops, having found advertising dearer than rent.
      Rumours of closures [follow|trail] every weak trading statement, though lease dates usually decide which shops go.
  - id: merchandising
    domain: supply-chain
    about: collection
    names: |
      merchandising
      range planning
      buying and merchandising
    measures:
      sell-through:
        label: Monthly sell-through
        unit: percent
        time: rate
        range: [9, 44]
        decimals: 1
        better: higher
        names: |
          monthly sell-through rate
          average monthly sell-through
        says: |
          monthly sell-through on {subject} [was|ran at] {value} {when}
          {when}, {subject} sold at a monthly rate of {value} of its available stock
          stock of {subject} was selling through at {value} a month {when}
          {subject} [achieved|recorded] a monthly sell-through of {value} {when}
        asks: |
          What was the sell-through on {subject} {when}?
          What share of its stock did {subject} sell per month {when}?
        scopes: |
          in our own shops alone
          on the newest colour alone
      markdown:
        label: Markdown cost
        unit: money
        time: flow
        range: [2000, 54000]
        better: lower
        names: |
          cost of markdowns
          markdown spend
        of: "on"
        says: |
          markdowns on {subject} cost {value} {when}
          we gave away {value} in price reductions on {subject} {when}
          {when}, markdown spend on {subject} [came to|totalled] {value}
          {subject} used {value} of the markdown budget {when}
        asks: |
          What did markdowns on {subject} cost {when}?
          How much did we give away in reductions on {subject} {when}?
        scopes: |
          on textiles alone
          counting only online reductions
      intake-margin:
        label: Intake margin
        unit: percent
        time: rate
        range: [44, 72]
        decimals: 1
        better: higher
        names: |
          intake margin
          full-price margin
        of: "on"
        says: |
          new stock of {subject} came in at an intake margin of {value} {when}
          {when}, the intake margin on {subject} [was|worked out at] {value}
          deliveries of {subject} {when} carried a margin of {value} at full ticket price
          after freight and duty, {subject} showed a full-price margin of {value} {when}
        asks: |
          What was the intake margin on {subject} {when}?
          What margin did new stock of {subject} carry at full price {when}?
        scopes: |
          on bought-in pieces alone
          leaving out gift sets
      best-seller-outs:
        label: Best sellers out of stock
        unit: percent
        time: rate
        range: [2, 26]
        decimals: 1
        better: lower
        names: |
          out-of-stock rate on best sellers
          unavailability rate of key lines
        of: in
        says: |
          the best sellers in {subject} were out of stock {value} of the time {when}
          {when}, the key lines in {subject} were unavailable to order for {value} of trading hours
          out-of-stocks on the top lines of {subject} [ran at|averaged] {value} {when}
          {subject} had an out-of-stock rate of {value} on its leading pieces {when}
        asks: |
          How often were the best sellers in {subject} out of stock {when}?
          What was the out-of-stock rate on the key lines of {subject} {when}?
        scopes: |
          on tableware alone
          for trade orders alone
      linked-sales:
        label: Linked purchases
        unit: percent
        time: rate
        range: [14, 62]
        decimals: 1
        better: higher
        names: |
          linked purchase rate
          matching-piece purchase rate
        says: |
          {value} of the shoppers who bought from {subject} [added|took] a matching piece {when}
          {when}, {value} of baskets with something from {subject} held more than one of its lines
          the linked purchase rate for {subject} [was|stood at] {value} {when}
          {value} of purchases from {subject} included a coordinating item {when}
        asks: |
          What share of shoppers buying from {subject} added a matching piece {when}?
          What was the linked purchase rate for {subject} {when}?
        scopes: |
          on the website alone
          among loyalty card holders alone
      live-lines:
        label: Live lines
        unit: count
        time: level
        range: [28, 160]
        names: |
          number of live lines
          option count
        of: in
        says: |
          {subject} had {value} live lines {when}
          {when}, there were {value} options on sale in {subject}
          counting each colour and size, {subject} [ran to|numbered] {value} lines {when}
          we were offering {value} different items in {subject} {when}
        asks: |
          How many live lines did {subject} have {when}?
          How many options were on sale in {subject} {when}?
        scopes: |
          counting only those stocked in shops
          leaving out online exclusives
      buy-budget:
        label: Next season's buying budget
        unit: money
        range: [180000, 1400000]
        names: |
          next-season buying budget
          next-season open-to-buy
        says: |
          next season's buying budget for {subject} is {value}
          the buyers may [commit|spend] up to {value} on {subject} for next season
          {subject} has an open-to-buy of {value} for the coming season
          the merchandise plan [allows|sets aside] {value} at cost for next season's stock of {subject}
        asks: |
          What is next season's buying budget for {subject}?
          How much may the buyers commit to {subject} for next season?
      sign-off:
        label: Next range sign-off
        unit: date
        range: [20, 220]
        names: |
          date of the next range sign-off
          next selection meeting date
        says: |
          next season's line-up for {subject} will be signed off on {value}
          the final selection meeting for {subject} is [on|set for] {value}
          buyers [present|show] the next samples of {subject} for sign-off on {value}
          {subject} goes to its next range sign-off on {value}
        asks: |
          When is the next range sign-off for {subject}?
          When will next season's line-up for {subject} be settled?
      slow-cause:
        label: Main cause of slow lines
        unit: choice
        names: |
          main reason for slow-selling lines
          chief cause of weak sellers
        of: in
        says: |
          the slower lines in {subject} are held back [mainly|chiefly] by {value}
          our merchandisers put the weak sellers in {subject} down to {value}
          the [biggest|main] drag on sales of {subject} is {value}
          where pieces from {subject} fail to sell, the usual reason is {value}
        asks: |
          Why do some lines in {subject} sell slowly?
          What is the main drag on sales of {subject}?
        options: |
          [a palette that has dated|colours that have gone out of fashion]
          [a cheap supermarket lookalike|a supermarket's low-priced imitation]
          [photographs that undersell the texture|flat photography that hides the texture]
          [a position at the back of the shop|being displayed at the rear of the shop]
          [hand-wash-only care labels|the need to wash pieces by hand]
          [being sold only in boxed sets|boxed sets that cannot be split]
          [proportions too large for small homes|pieces that are too big for small homes]
          [overlap with another of our designs|too close a likeness to another of our designs]
          [the lack of an entry price point|having nothing at an entry price]
          [an image as something for special occasions|being seen as too formal for everyday use]
      exit-route:
        label: Clearance route
        unit: choice
        names: |
          agreed clearance route
          end-of-line exit route
        says: |
          discontinued lines from {subject} are [cleared|disposed of] by {value}
          the agreed exit route for leftover stock of {subject} is {value}
          when a piece is dropped from {subject}, we [shift|move] what remains by {value}
          the clearance plan for {subject} [relies|depends] on {value}
        asks: |
          How do we clear discontinued lines from {subject}?
          What is the exit route for leftover stock of {subject}?
        options: |
          [selling to an off-price chain|doing a deal with an off-price chain]
          [running an online flash sale|holding a flash sale on the website]
          [making up student starter bundles|bundling pieces into starter packs for students]
          [offering job lots to holiday lets|selling job lots to owners of holiday lets]
          [shipping to an overseas distributor|exporting to a distributor abroad]
          [holding a warehouse open day|opening the warehouse to the public for a day]
          [giving pieces away with larger purchases|using pieces as a gift with purchase]
          [donating to a rehousing charity|giving the stock to a rehousing charity]
          [taking a pop-up unit in an outlet village|trading from an outlet village pop-up]
          [listing with a trade auctioneer|sending pallets to auction]
    events:
      penny-price:
        kind: incident
        title: |
          pricing error on the website
          misplaced decimal point online
        matter: |
          the pricing error on the website
          the misplaced decimal point in an online price
        news: |
          A dinner set from {subject} [appeared|went] on the website at a fraction of its proper price.
          A pricing error on a dinner set in {subject} was [spotted|picked up] by a bargain forum and drew a rush of orders.
          We suspended online orders for a dinner set in {subject} after it was listed at the wrong price.
        chat: |
          Dinner set in {subject} is online for less than a mug. [Pulling it now|Taking it down]
          {Subject} is suddenly very popular because we've put the dinner set online at the wrong price. Web orders for it are on hold
        details: |
          Most of the orders were placed overnight, some for many sets at once.
          The tills in the shops had the right price throughout.
          The warehouse [noticed|raised the alarm] when the pick list ran to several pages.
          The upload tool gave no warning that the price was below cost.
          A rumour that we were closing down [spread|went round] on a bargain forum.
        reason: |
          A decimal point was typed in the wrong place in a price file that nobody else checked.
          The price file had a misplaced decimal point and was loaded without a second [check|pair of eyes].
        effect: |
          We had to cancel the orders and [disappoint|apologise to] a great many people.
          Customer service spent days answering shoppers whose orders had been cancelled.
        steps: |
          correct the price and check the rest of the price file
          write to everyone who ordered and release their payments
          require a second approval for price uploads
          [block|have the system refuse] any price that is below cost
        asks: |
          Do we have to honour the price? >> No. Under our terms an order is accepted only on despatch.
          Have any orders gone out at that price? >> No. They were stopped in the warehouse.
          Was the website hacked? >> No. It was our own typing mistake.
        outcome: |
          The set is back on sale at the right price, and uploads now need two approvals.
          Everyone affected has had an apology and their money back, and the system rejects prices below cost.
        lessons: |
          A sudden best seller should be checked before it is celebrated.
          Load prices when somebody is at work to see what happens.
      shade-mismatch:
        kind: issue
        title: |
          cushions not matching the china
          shade mismatch between suppliers
        matter: |
          the shade mismatch between the textiles and the china
          the cushions that did not match the china
        news: |
          A delivery of cushions for {subject} turned out to be a different shade from the china.
          The display team [found|noticed] that new textiles in {subject} did not match the rest of it.
          We held back a shipment of textiles for {subject} because the colour was [off|wrong].
        chat: |
          New cushions for {subject} are in and they don't match the plates. [Not even close|It's obvious] under shop lights
          The latest textiles for {subject} are the wrong shade, so I've held them back from allocation
        details: |
          The textiles and the china looked alike in daylight and [quite|clearly] different under the shop lamps.
          The textile mill had faithfully matched the swatch that it held.
          The sewing and the fabric weight were both up to standard.
          The colour had been approved from a photograph to save courier time.
          Every carton in the shipment was from the same dye lot.
        reason: |
          The mill was working to a superseded colour swatch, as the new one had been sent only to the pottery.
          The colour standard had been revised, and the textile mill was never sent the new one.
        effect: |
          The cushions could not be shown beside the china, and the room sets had to be [rearranged|restyled] without them.
          The display team had to redo its guide, and the cartons took up warehouse space in the meantime.
        steps: |
          send every supplier the same sealed colour standard
          [approve|check] a new lab dip in the light box
          agree a replacement run with the textile mill
          recall all superseded colour swatches
        asks: |
          Is the textile mill at fault? >> No. It made what we had asked for.
          Have customers received any? >> No. The shipment was stopped before allocation.
          Can they be dyed again? >> Not now that they are made up.
        outcome: |
          Replacement cushions match the china, and all suppliers hold the same standard.
          A replacement run has been approved under both daylight and shop lighting, and every supplier has the current swatch.
        lessons: |
          Colour cannot be approved from a screen.
          When a standard changes, everyone who holds the old one has to [hear|be told].
      pattern-licence:
        kind: renewal
        title: |
          pattern licence renewal
          renewal of the illustrator's licence
        matter: |
          the renewal of the pattern licence
          the new licence from the illustrator
        news: |
          The licence for an illustrator's pattern used in {subject} [came up|fell due] for renewal.
          We [opened|began] talks with the illustrator's agent about keeping a print in {subject}.
          The agent for the artist behind a print in {subject} sent us terms for a new licence.
        chat: |
          Pattern licence for {subject} is up for renewal, so new uses of the illustrator's print are on hold
          Agent has sent the draft licence for the print in {subject}. [Nothing alarming|Looks reasonable] at first read
        details: |
          The old licence covered ceramics and textiles but said nothing about gift wrap.
          The illustrator asked to approve any new colourway before it is sampled.
          The draft left out sales by trade customers to other countries.
          The artist's credit had [dropped off|gone missing from] some of the product pages.
          The original paintings were found in our studio and belong to the artist.
        reason: |
          We license the pattern for a fixed term and do not own it.
          The copyright [stays|remains] with the illustrator, and our right to use it was nearing the end of its term.
        effect: |
          The studio had to pause work on new pieces in that print while the terms were discussed.
          Designers could not brief new items with the pattern until the rights were [clear|settled].
        steps: |
          list every product and country in which the pattern is sold
          [restore|put back] the artist's credit online
          agree the wording on colourways and exports
          sign the licence and return the original artwork
        asks: |
          Can shops keep selling it? >> Yes. The present licence covers all the stock that we hold.
          Could we draw something similar ourselves? >> No. That would be copying.
          Is the pattern exclusive to us? >> For homeware, yes. The artist may use it in books and prints.
        outcome: |
          The new licence is signed and covers gift wrap and exports.
          The print stays in {subject}, and the studio is free to develop new pieces with it.
        lessons: |
          Check the licence before putting a pattern on a new kind of product.
          Crediting an artist costs nothing and is [always|quickly] noticed when it is forgotten.
      timber-audit:
        kind: audit
        title: |
          timber sourcing audit
          audit of wood origin
        matter: |
          the timber sourcing audit
          the audit of where the wood comes from
        news: |
          The wooden pieces in {subject} were [chosen|picked] for an audit of timber sourcing.
          An auditor asked us to trace the wood used in {subject} back to the forest.
          We [began|started] gathering proof of origin for the boards and trays in {subject}.
        chat: |
          Timber audit has landed on {subject}. It means finding species and country for every wooden bit, handles included
          Auditor wants the chain of custody for the wood in {subject}, right back to the [sawmill|forest]
        details: |
          One specification gave the material only as hardwood.
          The supplier's forestry certificate was valid, but its number was missing from the invoices.
          A serving board was sent to a laboratory to have its species [confirmed|identified].
          The felling permits had to be translated.
          The auditor's provisional findings [concerned|were about] our records and not the wood itself.
        reason: |
          We describe the wood as responsibly sourced, and the scheme behind that claim checks a sample of our ranges.
          The forestry scheme whose label we use audits a few ranges at a time, and this one was drawn.
        effect: |
          The buying assistant spent weeks chasing papers from sawmills that we do not deal with directly.
          Buyers had to go [several steps|a long way] up the supply chain for documents.
        steps: |
          add the botanical name and the country to each specification
          have the supplier reissue its invoices with its forestry certificate number
          send the auditor translations of the felling permits
          make proof of origin a condition of new orders
        asks: |
          Is illegal timber suspected? >> No. It is a routine sample.
          Can we still call the wood responsibly sourced? >> Yes. The claim stands while the audit is open.
          Does it cover the cardboard boxes? >> Not this time, only the products.
        outcome: |
          All the wood was traced to certified forests, and the audit is closed.
          The auditor has accepted the evidence for {subject}, and the specifications now name each species.
        lessons: |
          Proof of origin is easiest to get before the order is placed.
          A wooden handle counts as timber, however small it is.
      freight-surcharge:
        kind: price-change
        title: |
          sea freight surcharge
          dearer containers
        matter: |
          the sea freight surcharge
          the rise in container rates
        news: |
          Our forwarder [announced|imposed] a surcharge on the containers that bring in pieces for {subject}.
          Shipping lines [raised|put up] their rates on the route used for {subject}.
          We were told that sea freight for the imported part of {subject} would cost more.
        chat: |
          Surcharge coming on containers for {subject}, so the freight figure in the costing sheet is [out of date|too low]
          Forwarder has put up the container rate on the route for {subject}. Bulky stuff is hit hardest
        details: |
          The charge is per container, so it falls hardest on baskets and lampshades.
          Goods already at sea were [exempt|not affected].
          The costing sheet still used a freight estimate from the previous tender.
          Some containers had been sailing with a good deal of empty space.
          A second forwarder quoted [much the same|almost the same] increase.
        reason: |
          Ships were being sent by a longer route, which uses more fuel and ties up more vessels.
          The lines had diverted their sailings the long way round and passed on the cost.
        effect: |
          Merchandisers had to recost every open order that had not yet sailed.
          The team spent days [reworking|redoing] landed costs that it had thought were settled.
        steps: |
          [update|correct] the freight rate in the costing sheet
          combine suppliers' shipments to fill each container
          ask whether the bulky pieces can be nested
          agree with the forwarder when the surcharge will be reviewed
        asks: |
          Does it apply to what we make ourselves? >> No, only to the imported pieces.
          Can we refuse to pay? >> No. The freight terms allow for it.
          Would air freight be any better? >> No. It is still [far|many times] dearer.
        outcome: |
          Costings for {subject} use the new rate, and containers are leaving fuller.
          The surcharge is in the landed costs, and the bulky pieces now travel nested.
        lessons: |
          With homeware, we mostly pay to ship air.
          A freight rate in a costing should carry the date on which it was quoted.
    profile: |
      {Subject} [began|started life] as a few mugs and has since spread to textiles and lighting.
      The colours in {subject} were taken from a sample book in our archive.
      {Subject} mixes pieces from our own factories with others that are bought in.
      Many customers build up {subject} a piece at a time and write in when anything is dropped.
      {Subject} is [often|frequently] bought as a present, so its boxes get as much thought as its contents.
      Stylists [like to borrow|regularly borrow] pieces from {subject} for magazine shoots.
      Only the larger shops have room to show the whole of {subject}.
    context: |
      The buyer chooses what we sell, and the merchandiser decides how many and where.
      Orders are placed many months ahead, so most of a season's money is spent on a forecast.
      A few lines in any collection [make|bring in] most of its sales, and the rest make it look like a collection.
      Core lines are replenished all year, whereas seasonal ones are bought once.
      An early markdown usually costs less than a late one.
      Each collection is built with good, better and best price points, so that there is a reason to trade up.
      Part of the budget is held back so that we can repeat whatever sells.
      Sales history understates demand for anything that sold out.
      A landed cost is an estimate until the freight and duty invoices are in.
      Shops, the website and trade customers all draw on the same stock.
      People who own a dinner service expect to be able to replace a plate years later.
    rules: |
      No order may be placed without open-to-buy to cover it.
      Production may not start until a sealed sample has been approved.
      A previous price may be shown on a ticket only if we really charged it.
      Markdowns are set centrally, and shops may not [make|add] their own except for damaged goods.
      Anything that touches food needs a current test report before it is shipped.
      Trade customers set their own selling prices, and we must never press them to do otherwise.
      A competitor's product may not be sent to a factory to be copied.
      Quantities given to a supplier before the order must be marked as provisional.
      Every seasonal line must have an exit date when it is set up.
    procedures:
      set up a new line: |
        Get the approved sample, the cost price and the carton details from the buyer.
        Create the product code and [assign|allocate] a barcode.
        Work out the landed cost and confirm the selling price.
        Choose a similar line on which to base the first forecast.
        Decide which grades of shop will carry it.
        Book the photography and release the order.
      take a markdown: |
        List the lines that will not sell out by their exit date.
        Check that each has really been on display and in stock.
        Estimate the cost of the reduction and the extra sales that it should bring.
        Get the proposal approved at the trading meeting.
        Send the new prices and tickets to the shops and the website together.
        [Review|Look at] the rate of sale before cutting any further.
    faq: |
      Why can't we just reorder something that has sold out? >> Sometimes we can. Often the repeat would arrive after its season has ended.
      Why does my shop not get the whole collection? >> Lines are allocated by shop grade. Anything else can be ordered in for a customer.
      What is the difference between intake margin and achieved margin? >> Intake assumes that everything sells at full price. Achieved is what is left after markdowns and losses.
      Can I show next season's samples to a trade customer? >> Yes, in the showroom, if you make clear that the line-up is still a draft.
      Why keep a line that hardly sells? >> Some pieces complete a set, and the plates sell less well without them.
      Can I take a sample home? >> No. Sealed samples are the standard against which deliveries are checked.
    risks: |
      Seasonal stock arrives after its season >> Track the critical path weekly and agree a cancellation date
      A trend fades before the goods land >> Buy fashion colours in small quantities and keep the depth for core lines
      The exchange rate moves after prices are set >> Buy currency forward when the orders are placed
      A large trade order empties the warehouse >> Reserve stock for each channel
      A design is too close to somebody else's >> Keep dated sketches and search before sign-off
      A factory works from a superseded specification >> Quote the issue on every order and check the first pieces
    terms: |
      Open-to-buy >> The part of the buying budget that has not yet been committed to orders.
      Sell-through >> The share of the available stock that is sold in a period.
      Landed cost >> What an item costs once freight, insurance and duty have been added.
      Colourway >> One of the sets of colours in which a design is made.
      Sealed sample >> The approved piece that production has to match.
      Terminal stock >> What is left of a line after its planned exit date.
    requests: |
      Shop wants more of a fast seller >> Allocation raised for the next delivery
      New line has no photograph online >> Sample sent to the studio and the page updated
      Set of four listed as a single item >> Pack quantity corrected
      Trade customer asks for next season's line list >> Draft sent, marked as provisional
      Odd lids and saucers building up in shops >> Recalled to the warehouse and matched up
      Magazine wants to borrow a lamp >> Press sample lent and logged
      Customer is looking for a withdrawn plate >> Last few found in another shop
      Duty rate looks wrong on a costing >> Commodity code checked and the costing corrected
      Delivery date has moved on an order >> Intake plan updated and the shops told
    press: |
      Homeware now follows fashion's calendar, with new colours arriving several times a year.
      Supermarkets and clothing chains have moved into the home aisle and [squeezed|crowded] the specialists.
      A single video can sell out a vase in a weekend, long before any forecast catches up.
      Sales of homeware tend to follow house moves, and buyers watch the property market closely.
      Shoppers have learnt to wait for the sale, and retailers are finding the habit hard to break.
      Dear freight has [revived|renewed] interest in potteries and mills closer to home.
      Independent designers say that copies of their work reach the shops faster than ever.
