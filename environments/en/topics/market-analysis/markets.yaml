id: markets
domain: market-analysis
about: market
names: |
  international market research
  export market development
  overseas expansion
measures:
  market-size:
    label: Market size
    names: |
      total value of demand
      combined buyer spend
    of: in
    unit: money
    time: flow
    range: [3000000, 19000000]
    public: true
    says: |
      buyers in {subject} spent {value} on {goods} {when}
      sales by all suppliers in {subject} [came to|totalled|added up to] {value} {when}
      {when}, demand for {goods} in {subject} was worth {value}
      industry researchers [valued|put] total sector sales in {subject} at {value} {when}
    asks: |
      How big was {subject} by value {when}?
      How much did buyers in {subject} spend with all suppliers {when}?
    scopes: |
      in the capital region alone
      counting only large organisations
  switching-intent:
    label: Buyers open to switching
    names: |
      share of buyers open to a new supplier
      willingness to switch supplier
    of: in
    unit: percent
    time: rate
    range: [9, 47]
    decimals: 1
    better: higher
    public: true
    says: |
      {value} of buyers [surveyed|polled] in {subject} {when} said that they would consider a new supplier
      {when}, a trade survey found {value} of purchasers in {subject} open to changing supplier
      willingness to switch supplier in {subject} [ran at|stood at] {value} {when}
      the published buyer barometer for {subject} showed {value} of firms ready to [shop around|look elsewhere] {when}
    asks: |
      What share of buyers in {subject} were open to a new supplier {when}?
      How willing were firms in {subject} to switch supplier {when}?
    scopes: |
      among family-owned firms
      counting only those with a contract near its end
  leader-share:
    label: Leader's share
    names: |
      share held by the largest supplier
      market leader's share
    of: in
    unit: percent
    time: rate
    range: [11, 44]
    decimals: 1
    better: lower
    public: true
    says: |
      the largest supplier in {subject} [held|took] {value} of sales {when}
      {when}, {value} of spending in {subject} went to the [leading|biggest] supplier
      the leader's share of {subject} [was|stood at] {value} {when}
      a single firm, the biggest, accounted for {value} of {subject} {when}
    asks: |
      What share of {subject} did the largest supplier hold {when}?
      How dominant was the leader in {subject} {when}?
    scopes: |
      among mid-sized buyers
      at the premium end alone
  active-suppliers:
    label: Active suppliers
    names: |
      number of active suppliers
      number of competing firms
    of: in
    unit: count
    time: level
    range: [18, 110]
    public: true
    says: |
      {value} suppliers were [active|trading] in {subject} {when}
      {when}, trade directories listed {value} firms selling {goods} in {subject}
      buyers in {subject} had {value} suppliers to choose from {when}
      {subject} was [served|supplied] by {value} competing firms {when}
    asks: |
      How many suppliers were active in {subject} {when}?
      How many firms were competing in {subject} {when}?
    scopes: |
      counting only those with national coverage
      leaving out the very smallest firms
  open-tenders:
    label: Tenders published
    names: |
      number of tenders published
      count of advertised tenders
    of: in
    unit: count
    time: flow
    range: [8, 75]
    better: higher
    public: true
    says: |
      buyers in {subject} [published|advertised] {value} tenders for {goods} {when}
      {when}, {value} contracts in the sector were put out to tender in {subject}
      tender portals covering {subject} [carried|listed] {value} notices for the sector {when}
      {subject} [produced|generated] {value} open invitations to bid {when}
    asks: |
      How many tenders were published in {subject} {when}?
      How many contracts went out to open bidding in {subject} {when}?
    scopes: |
      for multi-year contracts alone
      counting only private sector buyers
  days-to-pay:
    label: Typical time to pay
    names: |
      average time taken to pay
      sector-wide payment period
    of: in
    unit: days
    time: rate
    range: [24, 86]
    better: lower
    public: true
    says: |
      business buyers in {subject} took {value} on average to pay their suppliers {when}
      {when}, the sector's invoices in {subject} were [settled|paid] after an average of {value}
      credit agencies put the average payment period in {subject} at {value} {when}
      suppliers to {subject} waited {value} on average for their money {when}
    asks: |
      How long did buyers in {subject} take to pay {when}?
      What was the average payment period in {subject} {when}?
    scopes: |
      on large invoices alone
      among smaller firms
  foreign-share:
    label: Foreign suppliers' share
    names: |
      share of sales won by foreign suppliers
      foreign share of demand
    of: in
    unit: percent
    time: rate
    range: [14, 54]
    decimals: 1
    public: true
    says: |
      foreign suppliers [won|took] {value} of sales in {subject} {when}
      {when}, {value} of demand in {subject} was met by firms based abroad
      buyers in {subject} placed {value} of their spending with [foreign|non-domestic] suppliers {when}
      companies from other countries [held|accounted for] {value} of {subject} {when}
    asks: |
      What share of {subject} went to foreign suppliers {when}?
      How much of the demand in {subject} was met from abroad {when}?
    scopes: |
      on newly awarded contracts alone
      outside the main cities
  our-sales:
    label: Our sales
    names: |
      value of our sales
      revenue from our customers
    of: in
    unit: money
    time: flow
    range: [12000, 140000]
    better: higher
    says: |
      our sales in {subject} [came to|totalled|were] {value} {when}
      we [invoiced|billed] customers in {subject} {value} {when}
      {when}, {subject} brought us {value} in revenue
      {subject} [contributed|added] {value} to our turnover {when}
    asks: |
      How much did we sell in {subject} {when}?
      What revenue did {subject} bring us {when}?
    scopes: |
      from repeat customers alone
      counting only business that began as a web enquiry
  awareness:
    label: Brand awareness
    names: |
      prompted awareness of our brand
      share of buyers who know our name
    of: in
    unit: percent
    time: rate
    range: [2, 23]
    decimals: 1
    better: higher
    says: |
      {value} of the buyers we [polled|surveyed] in {subject} {when} had heard of us
      prompted awareness of our brand in {subject} [was|stood at] {value} {when}
      {when}, our name was [recognised by|familiar to] {value} of purchasers in {subject}
      our tracker for {subject} showed that {value} of decision makers knew of {company} {when}
    asks: |
      What share of buyers in {subject} had heard of us {when}?
      How well known were we in {subject} {when}?
    scopes: |
      among firms that also trade abroad
      counting only heads of purchasing
  entry-cost:
    label: Cost of expansion
    names: |
      up-front cost of expansion
      initial investment needed
    of: in
    unit: money
    range: [180000, 1600000]
    better: lower
    says: |
      expanding properly in {subject} would cost us {value} up front
      the business case for {subject} [calls for|requires] an initial investment of {value}
      we would need to put {value} into {subject} to build a real presence
      finance [puts|prices] the start-up outlay for {subject} at {value}
    asks: |
      What would it cost us to expand in {subject}?
      How much investment does the business case for {subject} need?
  payback:
    label: Payback period
    names: |
      modelled payback period
      time needed to recover an investment
    unit: months
    range: [14, 78]
    better: lower
    says: |
      an investment in {subject} would pay for itself in {value}
      the business case for {subject} shows payback after {value}
      it would take us {value} to [recover|earn back] the cost of expanding in {subject}
      our model for {subject} [reaches|gets to] payback {value} after the first outlay
    asks: |
      How long would an investment in {subject} take to pay back?
      What payback period does the business case for {subject} show?
  decision-date:
    label: Investment decision date
    names: |
      date of the investment decision
      date of the committee vote
    of: "on"
    unit: date
    range: [25, 280]
    says: |
      the investment committee will decide on {subject} on {value}
      the go or no-go decision on {subject} is [set for|due on] {value}
      our case for expanding in {subject} goes to committee on {value}
      whether to invest in {subject} will be [settled|decided] on {value}
    asks: |
      When do we decide whether to invest in {subject}?
      On what date does {subject} go to the investment committee?
  entry-route:
    label: Preferred route to grow
    names: |
      preferred route to expansion
      recommended way to grow
    of: in
    unit: choice
    says: |
      our preferred way to grow in {subject} is {value}
      if we invest in {subject}, the plan is to do it by {value}
      the options paper on {subject} [recommends|comes down in favour of] {value}
      we think that {subject} is best [approached|tackled] by {value}
    asks: |
      How would we expand in {subject}?
      Which route to growth do we favour for {subject}?
    options: |
      [appointing an exclusive local partner|signing up a sole local partner]
      [opening our own sales office|setting up a sales office of our own]
      [buying a small local firm|acquiring a small local business]
      [forming a joint venture|entering a joint venture]
      [using commission-only agents|engaging agents on commission]
      [licensing our brand|granting a licence to use our brand]
      [selling through an online marketplace|listing on an online business marketplace]
      [following our multinational customers in|serving the local arms of our multinational customers]
      [building a remote telesales team|selling by phone from a dedicated remote team]
      [joining bids led by larger firms|taking a junior part in larger firms' bids]
  barrier:
    label: Main barrier to entry
    names: |
      main barrier to entry
      biggest obstacle facing newcomers
    of: in
    unit: choice
    public: true
    says: |
      the [biggest|main] obstacle for newcomers to {subject} is {value}
      suppliers that have tried {subject} say that the hardest part is {value}
      trade advisers [name|single out] {value} as the chief barrier to entering {subject}
      new entrants to {subject} are held back above all by {value}
    asks: |
      What is the main barrier to entering {subject}?
      What makes {subject} hard for a newcomer?
    options: |
      [the demand for local references|buyers' insistence on local references]
      [a shortage of experienced salespeople|the scarcity of experienced sales staff]
      [the length of existing contracts|customers being locked into long contracts]
      [slow supplier approval processes|the time it takes to become an approved supplier]
      [the grip of a few purchasing groups|the power of purchasing groups]
      [a widely scattered customer base|the way customers are scattered across the country]
      [the expectation of face-to-face service|having to serve customers face to face]
      [heavy discounting by incumbents|the discounts with which incumbents defend accounts]
      [the cost of industry certification|the expense of the industry's own certification]
      [connecting to local e-procurement systems|integration with buyers' e-procurement systems]
  growth-sector:
    label: Fastest-growing customer sector
    names: |
      fastest-growing customer sector
      main source of new demand
    of: in
    unit: choice
    public: true
    says: |
      the fastest-growing customer sector in {subject} is {value}
      new demand in {subject} comes [mainly|above all] from {value}
      researchers covering {subject} [point to|pick out] {value} as the sector where demand is growing quickest
      no group of buyers in {subject} is increasing its spending faster than {value}
    asks: |
      Which customer sector is growing fastest in {subject}?
      Where is new demand in {subject} coming from?
    options: |
      [private healthcare|the private healthcare sector]
      [hospitality|the hotel and restaurant trade]
      [construction|the building industry]
      [logistics|warehousing and logistics]
      [higher education|the university sector]
      [renewable energy|the renewables industry]
      [retail|the retail trade]
      [financial services|banking and finance]
      [agriculture|the farming sector]
      [telecommunications|the telecoms industry]
events:
  enquiry-form:
    kind: incident
    title: |
      blocked web enquiries
      broken enquiry form
    matter: |
      the blocked web enquiries
      the fault in the enquiry form
    news: |
      Our website [was found|turned out] to be rejecting enquiries from {subject} because of their postcodes.
      A buyer in {subject} [rang|phoned] to say that our contact form would not accept a local address.
      For a short spell, nobody in {subject} could [submit|send] the enquiry form on our website with a local postcode.
    chat: |
      The contact form won't take addresses from {subject}. Just tried it myself and it says invalid postcode
      [Embarrassing|Not great]: a prospect in {subject} had to phone us because the web form kept rejecting their postcode
    details: |
      The error message told visitors to check their postcode, however carefully they had [typed|entered] it.
      Enquiries from home went through as usual, so no alarm was [raised|triggered].
      One [determined|persistent] buyer got through by entering the postcode of our own head office.
      The server had kept a [log|record] of the failed attempts, though not what people had written.
      Existing customers, who [email|write to] us directly, were not affected.
    reason: |
      A website update had [applied|assigned] the wrong postcode format to addresses in that country.
      The country had been matched to the wrong postcode pattern when the form was [updated|changed].
    effect: |
      Some would-be customers gave up, and we had no way of [finding out|knowing] who they were.
      We looked as though we did not want the business, and a few enquiries were lost [for good|altogether].
    steps: |
      [switch off|disable] the postcode check for foreign addresses
      test the form with [real|genuine] addresses from {subject}
      thank the buyer who first [reported|told us about] the fault
      add overseas addresses to the tests run before each website release
    asks: |
      Can we recover the lost messages? >> No. The form [refused|rejected] them before anything was saved.
      Was any personal data exposed? >> No. The messages were not stored, and nothing was shown to anyone else.
      Do we need a postcode on an enquiry form? >> Not really. The country is enough to [route|direct] an enquiry.
    outcome: |
      The form accepts addresses from {subject} again, and each release is [tested|checked] with foreign details.
      Enquiries from {subject} are [coming through|arriving] normally, and overseas addresses are part of the release tests.
    lessons: |
      In a small market a quiet week looks normal, so silence will not tell us that something is [broken|wrong].
      A form should ask for no more than we need [in order to|to] reply.
  holiday-visit:
    kind: incident
    title: |
      research trip on a local holiday
      mistimed market visit
    matter: |
      the research trip that clashed with a local holiday
      the mistimed market visit
    news: |
      Our team arrived for buyer interviews in {subject} to find most offices [shut|closed] for a local holiday.
      A research trip to {subject} [lost|had to drop] most of its meetings because it clashed with a holiday there.
      Colleagues visiting {subject} [discovered|found] on arrival that they had picked a holiday week.
    chat: |
      We've flown out to interview buyers in {subject} and everything is [shut|closed] for a holiday. Nobody checked
      So the research trip to {subject} is going well. Locked doors so far, turns out it's a local holiday
    details: |
      The [itinerary|schedule] showed the meetings as booked, although most were still unconfirmed.
      The flights had been [bought|booked] on a fare that could not be changed.
      One buyer came in [specially|on a day off] and gave the team most of a morning.
      Several invitations had [drawn|prompted] automatic replies that nobody had read.
      The team used the spare time to [go through|study] local suppliers' brochures and websites.
    reason: |
      The dates were [chosen|picked] from our own calendar, and nobody looked up the holidays at the other end.
      The trip was [planned|arranged] around our diaries without a check of the local calendar.
    effect: |
      Most of the interviews did not take place, and the write-up of buyers' views was [delayed|held up].
      We paid for a full trip and [came home|returned] with a fraction of the conversations we needed.
    steps: |
      write to each contact with an apology and new dates
      [hold|conduct] the missed interviews by video
      add the holidays observed in {subject} to the team calendar
      [require|insist on] confirmed meetings before any overseas travel is booked
    asks: |
      Can we claim on the travel insurance? >> No. Poor planning is not an insured event.
      Was anyone offended? >> Not that we can tell. Most of our contacts were [amused|politely amused].
      Is a second trip needed? >> No, video calls [are enough|will do] for these interviews.
    outcome: |
      The missed interviews have been held by video, and local holidays now [show|appear] in the team calendar.
      We have [spoken|talked] to everyone on the original list, and trips are booked only once the meetings are confirmed.
    lessons: |
      An invitation that has not been declined has not necessarily been accepted.
      Somebody who lives in the country should [see|check] the itinerary before tickets are bought.
  false-representative:
    kind: issue
    title: |
      unauthorised representative
      firm claiming to act for us
    matter: |
      the unauthorised representative
      the firm that claimed to act for us
    news: |
      A small firm in {subject} was found to be [calling itself|presenting itself as] our official representative.
      We learned that a business we had never appointed was using our logo to [seek|canvass for] customers in {subject}.
      A buyer in {subject} asked us to [confirm|verify] a quote from a firm that claimed to be our agent but had no agreement with us.
    chat: |
      A firm in {subject} is calling itself our official representative and sending out quotes. We never appointed it
      There's a firm in {subject} quoting in our name, with our logo on its homepage. [Pretty sure|Fairly certain] we never signed anything
    details: |
      The firm's website [reproduced|copied] whole pages from a superseded edition of our brochure.
      There was no [sign|evidence] that the firm had taken money from anyone.
      The firm's owner had once met a member of our sales team at a [trade fair|trade show].
      One of the firm's quotes promised terms that we do not [offer|give].
      The firm [lists|names] several other foreign suppliers in the same way.
    reason: |
      The firm's owner had been sent a draft letter of intent long ago and had [treated|regarded] it as an appointment.
      An unsigned letter of intent was never followed up or withdrawn, and the firm took it as [permission|authority to act].
    effect: |
      Buyers were [unsure|uncertain] who really spoke for us, and one put off signing while it checked.
      Promises were being made in our name that we knew nothing about and could not [keep|honour].
    steps: |
      [save|keep] copies of the firm's website and its quotes
      have a local lawyer write asking the firm to stop using our name
      tell our customers in {subject} how to reach us directly
      [search|comb] the sales files for any letters of intent left open
    asks: |
      Are we bound by its quotes? >> Legal says not, since it never had authority to act for us.
      Is this fraud? >> It [looks|seems] more like wishful thinking, and we have seen no evidence of dishonesty.
      What if the firm contacts me? >> Be polite, agree to nothing and pass the message to legal.
    outcome: |
      The firm has [removed|taken down] our name and logo and confirmed in writing that it does not act for us.
      The claim to represent us in {subject} has been withdrawn, and our customers there know whom to [deal with|contact].
    lessons: |
      Talks that go nowhere should be [closed|ended] in writing.
      It is worth searching for our own name in each country [from time to time|now and then].
  terms-review:
    kind: audit
    title: |
      local check of our sales paperwork
      review of export terms and invoices
    matter: |
      the local check of our sales paperwork
      the review of our export terms and invoices
    news: |
      A local law firm [began|started] checking the terms and invoices that we use in {subject}.
      We [commissioned|ordered] an audit by local advisers of our sales paperwork for {subject}.
      Our quotes, contracts and invoices for {subject} were sent for review by [advisers on the spot|local advisers].
    chat: |
      Local lawyers are going over our paperwork for {subject}, side letters [and all|included]
      [FYI|Heads up], we're having the contracts and invoices for {subject} audited. Routine, nobody's complained
    details: |
      Some customers had bought under their own terms and conditions without anyone here [noticing|realising].
      Some of our quotes did not [state|say] which currency they were in.
      A few invoices [lacked|were missing] the customer's business registration number.
      The link to our conditions of sale on the quote template [led|pointed] to a superseded version.
      The advisers' provisional report found untidiness but nothing that [called for|required] a disclosure.
    reason: |
      Our business in {subject} had [grown up|built up] deal by deal on home paperwork that no local expert had ever read.
      We had always used our domestic documents in {subject} without asking whether they [worked|were suitable] there.
    effect: |
      New quotes had to go through legal during the review, which [slowed them down|added a short delay].
      Sales staff had to [dig out|find] old contracts and get each new quote cleared by legal while the work went on.
    steps: |
      send the advisers a [sample|selection] of recent contracts from {subject}
      [go through|discuss] the advisers' draft findings with finance and sales
      [revise|amend] the quote and invoice templates
      ask regular customers to accept our updated terms
    asks: |
      Can we keep selling there? >> Yes. Nothing in the review [stops|prevents] us from trading.
      Does this mean we have decided to invest there? >> It has no bearing on that. We would need [sound|proper] paperwork either way.
      Do old invoices have to be reissued? >> Only where a customer asks for a corrected copy.
    outcome: |
      The review is [closed|complete], and quotes and invoices for {subject} now use templates approved by the local advisers.
      We have locally checked paperwork for {subject}, and the regular customers have [accepted|agreed to] the revised terms.
    lessons: |
      The paperwork should be checked when a country's first repeat business [arrives|comes in], not years later.
      Every export quote [needs to|should] state its currency and the terms that govern it.
  buyer-panel:
    kind: launch
    title: |
      buyer advisory panel
      local sounding board
    matter: |
      the new buyer advisory panel
      the launch of a local sounding board
    news: |
      We [launched|set up] a small advisory panel of buyers from {subject}.
      A group of purchasing managers in {subject} agreed to [act|serve] as a sounding board for us.
      The market analysis team [opened|started] a standing panel to hear directly from buyers in {subject}.
    chat: |
      We've got a buyer panel for {subject}! At last, some real buyers to put our questions to
      Advisory panel of buyers from {subject} is [on|going ahead]. We're there to listen, not to pitch
    details: |
      The panel [mixes|combines] customers with firms that have never bought from us.
      Members are unpaid, and we make a [donation|gift] to a charity of their choice.
      Sessions are held by video and [chaired|led] by an independent researcher.
      No two members compete with each other.
      One invitee had to [decline|say no] because of an employer's rule on supplier events.
    reason: |
      [Almost|Nearly] everything that we knew about {subject} came from bought reports rather than from buyers.
      Our picture of {subject} was second-hand, and we wanted people on whom we could [test|try out] our assumptions.
    effect: |
      Analysts could put a question to real buyers within days, though each session took some [preparing|preparation].
      The team gained a quick way to [check|test] its ideas and took on the work of keeping members interested.
    steps: |
      [get|obtain] a signed confidentiality note from each member
      [send|circulate] a draft agenda for the first session
      hold the panel's first session and write up what was said
      tell members what we did with their comments
    asks: |
      Can sales have the members' details? >> No. They joined on the [promise|understanding] that they would not be sold to.
      Can we quote them? >> Internally and without names, yes. Anything more needs their [permission|consent].
      Is the panel representative? >> No, it is far too small. It gives us ideas to test, not statistics.
    outcome: |
      The panel for {subject} has met, and its members have agreed to [carry on|continue].
      The first session has been held and written up, and the panel is now a [regular|standing] source on {subject}.
    lessons: |
      Firms that do not buy from us are often the most [informative|useful] people in the room.
      Volunteers [stay|keep coming] only if they hear what came of their advice.
  export-desk:
    kind: reorganisation
    title: |
      transfer of accounts to the export desk
      regrouping of overseas accounts
    matter: |
      the transfer of accounts to the export desk
      the regrouping of our overseas accounts
    news: |
      Sales announced that all our existing customers in {subject} would [move|pass] to the export desk.
      Our accounts in {subject}, until then [spread|scattered] among several home sales teams, began moving to the export desk.
      The export desk was [given|put in] charge of day-to-day business in {subject}.
    chat: |
      All accounts in {subject} are going to the export desk, even the ones [tucked away in|hidden among] the home teams
      Small reorg: customers in {subject} now go through the export desk, not whoever first picked up the phone
    details: |
      Some of the customers had been [recorded|coded] as domestic because their parent company is based here.
      Salespeople [keep|retain] the commission on deals that were already quoted.
      One customer [turned out|was found] to have separate accounts with two of our teams.
      The provisional list of accounts grew each time another team [looked at|read] it.
      Nobody's job or reporting line was [changed|altered] by the move.
    reason: |
      Each account had [stayed|remained] with whoever took the first call, so nobody saw our customers in {subject} as a whole.
      The accounts were scattered among home teams for whom they were [a sideline|an afterthought], and nobody had the full picture.
    effect: |
      Customers had a new contact to get used to, and some salespeople were sorry to [give up|part with] accounts they had found.
      A few long-standing relationships changed hands, which not every salesperson [welcomed|was happy about].
    steps: |
      [confirm|settle] the final list of accounts in {subject}
      hold a handover call with each customer
      [correct|fix] the country codes in the customer records
      [route|direct] new enquiries to the export desk automatically
    asks: |
      Do customers' prices change? >> No. Existing terms [move|travel] with the account.
      Is this the start of an expansion there? >> No, it is housekeeping and is separate from any investment decision.
      What if a customer still rings me? >> Help them, then copy in the export desk so that it can take over.
    outcome: |
      The export desk now [looks after|handles] every account in {subject}, and each customer has been introduced.
      The handover is [complete|finished], with one team and one set of records for our customers in {subject}.
    lessons: |
      A foreign account should be coded by where the customer is, not by who sold to it.
      Handovers go better when the commission question is [settled|dealt with] first.
  data-price:
    kind: price-change
    title: |
      dearer country data
      research subscription price rise
    matter: |
      the rise in the price of country data
      the dearer research subscription
    news: |
      The publisher of our industry data on {subject} [announced|gave notice of] a sharp price rise.
      We were told that our research subscription for {subject} would cost [considerably|a good deal] more.
      The firm that supplies our statistics on {subject} [raised|put up] its subscription price.
    chat: |
      The data subscription for {subject} is going up, and not by a little. I'm checking who actually uses it
      [Ouch|Oof], big price rise from the people who sell us our data on {subject}
    details: |
      Usage logs showed that several of our named readers had never [signed in|logged on].
      The publisher's forecast tables, once included, had become a [paid|chargeable] extra.
      Another department [turned out|was found] to be buying the same report separately.
      The nearest alternative defines the sector differently, so its figures would not [join up|line up] with our history.
      Reports that we had already downloaded remain ours to use.
    reason: |
      The publisher had been [taken over|acquired] and was moving all its clients to the new owner's price list.
      A larger research group had bought the publisher and [imposed|brought in] its own tariff.
    effect: |
      The research budget no longer covered everything planned, and a smaller study had to [wait|be put back].
      Paying the new rate meant [postponing|putting off] another piece of research.
    steps: |
      [find out|establish] who reads the data on {subject} and how often
      [cancel|drop] any unused seats and duplicate subscriptions
      [negotiate|secure] a fixed price for a longer term
      update the research budget
    asks: |
      Could we manage on free statistics? >> Only in part. They [lump|bundle] our sector in with several others.
      Can we share one login? >> No, the licence forbids it.
      Do the figures themselves change? >> No. The method and the back series stay as they were.
    outcome: |
      We have kept the data on {subject} with fewer seats and a fixed price, which [offsets|cancels out] most of the rise.
      A single, smaller subscription now [serves|covers] the whole company at a price that is fixed for the term.
    lessons: |
      Research should be [bought|ordered] through one team so that we never pay twice for a report.
      A long run of figures from one source makes that source hard to leave, and publishers know it.
profile: |
  Our first sale in {subject} came [unprompted|out of the blue], from a buyer who had used us in a previous job.
  Most of our revenue in {subject} comes from a [handful|small number] of regular customers.
  We serve {subject} from home, with [an occasional|the odd] visit when a customer asks for one.
  Published statistics on {subject} [group|combine] our sector with others, so some of our figures are estimates.
  The trade association in {subject} [runs|holds] a yearly conference that most suppliers attend.
  We have [looked at|studied] {subject} before, but that study has been superseded by the current work.
  A colleague who once worked in {subject} reads our papers on it for [obvious|glaring] mistakes.
  We have done [very little|hardly any] advertising in {subject}.
  Several of the competitors that we [meet|face] at home also sell in {subject}.
  Our forecast for {subject} is kept [apart|separate] from the home sales plan, because one deal can swing it.
context: |
  A trickle of unsolicited business is a [hint|sign] of demand, but it is not yet a reason to invest.
  Every candidate country is scored on the same sheet, so that enthusiasm does not [decide|drive] the ranking.
  We can afford to do one or two countries [properly|well] and would rather not do many badly.
  Market size is worked out both from the top down and from the bottom up, and we [look into|investigate] any large gap.
  The part of a market that we could [realistically|sensibly] serve is always smaller than the headline figure.
  Figures for different countries are [converted|translated] at the budget exchange rate so that they can be compared.
  The latest period in any bought data set is provisional and is [often|frequently] revised.
  Desk research narrows the list, and conversations with buyers [settle|decide] it.
  Neighbouring countries can buy in [quite|very] different ways, so we do not treat a region as one market.
  Each business case has a cautious, a central and [a hopeful|an optimistic] forecast.
  Management time is the cost of expansion that is most often [underestimated|overlooked].
  Money for a new country is released in [stages|instalments], each with its own test.
  Customers in our smallest markets mostly found us by themselves and may not be [typical|representative] of other buyers.
  Tax and legal advisers see a proposal early, since their answers can [change|alter] its shape.
  A rejected country stays on file, along with a note of what would make us [look again|reconsider].
  Chambers of commerce are a good source of introductions and a poor source of discouragement.
rules: |
  Nobody may [promise|offer] exclusivity in any country without the approval of legal and the sales director.
  Every market figure in a paper must [show|give] its source, its date and its currency.
  Estimates are given as a range, with the main assumptions [stated|written down].
  A business case must [include|draw on] interviews with buyers who are not our customers.
  Agents and intermediaries must [pass|clear] due diligence before they do anything on our behalf.
  No one may be hired or based abroad until tax and HR have been [consulted|asked for advice].
  Research interviews must never be used as a [cover|pretext] for selling.
  Bought reports stay within the licence and must not be [passed|forwarded] to outsiders.
  Draft expansion plans are confidential and must not be [mentioned|disclosed] to customers or prospective partners.
  Export quotes must state the currency, the period of validity and the governing terms.
  Anything published for a foreign audience is [read|checked] first by someone who knows the country.
  Overseas trips [need|require] a written purpose beforehand and a visit report afterwards.
  Finance, not the author, [checks|verifies] the model behind an investment proposal.
  Superseded versions of a business case are kept, so that we can see how the assumptions [moved|changed].
procedures:
  size a foreign market: |
    [Write down|Define] exactly which buyers and which kinds of purchase are to be counted.
    [Collect|Gather] the published totals and note how each source defines the sector.
    Build a second estimate from the number of likely buyers and their typical spend.
    Convert both to our reporting currency at the budget rate.
    Ask someone who sells in the country to [challenge|pick holes in] the result.
    Record a range and a central figure, with the [workings|calculations] attached.
  plan a market visit: |
    List the questions that cannot be answered from a desk.
    Check local holidays and trade events before [choosing|fixing] dates.
    [Arrange|Line up] meetings with customers, non-customers and at least one independent adviser.
    Book travel only when the main meetings are confirmed.
    Write up each conversation on the day that it takes place.
    [Circulate|Send round] a visit report that says what changed your mind.
  take a country proposal to committee: |
    [Complete|Fill in] the standard scorecard and compare it with those of the other candidates.
    [Set out|Describe] the possible routes, including carrying on as we are.
    Build the forecast with finance, showing what happens if sales come late.
    [Get|Obtain] written comments from tax, legal and operations.
    State the results that would make us stop, and what stopping would cost.
    Send the draft to the committee secretary in time for a read-through.
faq: |
  Can I take on a customer in a country where we have never sold? >> Probably, but ask the export desk first so that credit and compliance checks are done.
  Someone abroad wants to be our agent, so what do I say? >> Thank them, promise nothing and [pass|send] their details to the market analysis team.
  Why do two reports give different sizes for the same market? >> They usually draw the sector's [boundaries|limits] differently. Our own papers say which definition we follow.
  Can I use our home price list for a foreign quote? >> Only as a starting point. Finance adds the [extra|additional] costs of serving that country.
  Why not just start with the biggest country? >> Size is one test among several, and large markets [tend to be|are usually] the best defended.
  I have heard that we are opening abroad, and is it true? >> Treat it as rumour until it is announced. We [study|look at] many more countries than we invest in.
  I know one of these countries well, so can I help? >> Yes, please. We are always [glad of|grateful for] someone to read a draft or join a call.
  Where do I find the country reports? >> In the research library. Ask the team for access if a report is limited to named readers.
risks: |
  One large deal is mistaken for a trend >> Show sales with and without the [biggest|largest] customer
  Exchange rate movements [wipe out|erase] the margin >> Test each case against an adverse rate and limit how long quotes stay open
  The forecast is shaped by the person who wants the job >> Have finance [build|prepare] an independent version
  An exclusive partner fails to perform >> [Tie|Link] any exclusivity to minimum sales and a review date
  Our activity creates a tax presence by accident >> [Log|Record] the days that staff spend in each country and take advice early
  Expansion distracts managers from the home business >> [Name|Appoint] a full-time lead before any money is released
  Someone else registers our name first >> [File|Apply for] trade marks before approaching local firms
  We keep funding a venture that is not working >> Agree the tests for stopping at the outset and [hold|stick] to them
terms: |
  Addressable market >> The part of total demand that our offer could [actually|really] meet.
  Beachhead >> A [narrow|small] group of customers chosen as the first foothold in a country.
  Desk research >> Work based on published sources, with no new interviews or surveys.
  Localisation >> [Adapting|Tailoring] an offer, its wording and its paperwork to suit one country.
  Route to market >> The chain of people and firms through which a sale reaches the buyer.
  Bottom-up estimate >> A market size built from the number of buyers and what each is likely to spend.
  Stage gate >> A point at which a project must meet agreed tests before it gets more money.
  Constant currency >> Figures restated at a fixed exchange rate to show the underlying change.
requests: |
  Country summary needed before a customer call >> Latest briefing note sent
  Market figures in two decks do not agree >> Older deck used a superseded edition and has been updated
  Approach from a would-be distributor >> Details [logged|recorded] and a holding reply sent
  List of likely buyers in one country >> [Drawn|Compiled] from the business directory and checked against our accounts
  Which exchange rate to use in a business case >> Budget rate confirmed by finance
  Export customer shown under the wrong country >> Record corrected and the sales report rerun
  Approval to attend a trade fair abroad >> [Agreed|Approved] as a visitor, without a stand
  Extra seat on the research portal >> Unused licence [reassigned|transferred]
  Foreign tender spotted, should we bid >> Declined because the deadline was too [close|tight]
  Second reader wanted for a survey questionnaire >> Draft checked by a colleague who knows the country
  Credit report on an overseas prospect >> Ordered and passed to credit control
  Scorecard formula giving odd rankings >> Weighting error found and [fixed|put right]
  Introduction to a local accountant >> Names [supplied|obtained] through the chamber of commerce
  Sales forecast by country for the planning round >> Provisional figures sent with a note on the assumptions
press: |
  Mid-sized firms are [choosing|picking] fewer export markets and committing more to each.
  Many exporters got their start by [accident|chance], with a customer that nobody had gone looking for.
  Advisers say that the [commonest|most frequent] mistake abroad is to sign the first distributor who asks.
  Video calls have made it cheaper to open a conversation overseas, though not much easier to close a sale.
  Forecasts for new territories are more often wrong about timing than about demand.
  Smaller countries are getting a second look from suppliers [tired|weary] of fighting over the large ones.
  Trade fairs [remain|are still] the place where most cross-border partnerships in {trade} begin.
  Published estimates of the same national market can [differ|vary] by half, depending on who is counting.
  Companies announce their arrival in a country far more loudly than their departure.
  Finding a good first country manager is [widely|often] said to matter more than the choice of country.
