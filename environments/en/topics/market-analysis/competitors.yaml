id: competitors
domain: market-analysis
about: competitor
names: |
  competitor intelligence
  competitive analysis
  competitor tracking
measures:
  revenue:
    label: Revenue
    names: |
      reported revenue
      total turnover
    of: of
    unit: money
    time: flow
    range: [7000000, 26000000]
    public: true
    says: |
      {subject} [reported|posted] revenue of {value} {when}
      turnover at {subject} [came to|totalled|was] {value} {when}
      {when}, {subject} [booked|recorded] sales of {value} across all its businesses
      trading figures from {subject} show that it [took|brought in] {value} {when}
    asks: |
      What revenue did {subject} report {when}?
      How much did {subject} turn over {when}?
    scopes: |
      in its home market alone
      counting only its largest division
  market-share:
    label: Market share
    names: |
      market share
      domestic market share
    of: of
    unit: percent
    time: rate
    range: [1.6, 9.8]
    decimals: 1
    public: true
    says: |
      {subject} [held|had] {value} of the domestic market {when}
      industry figures [put|placed] the market share of {subject} at {value} {when}
      {when}, {value} of domestic spending on {goods} went to {subject}
      {subject} [accounted for|took] {value} of the sector's home sales {when}
    asks: |
      What was the market share of {subject} {when}?
      How much of the domestic market did {subject} hold {when}?
    scopes: |
      among small business buyers
      in the public sector alone
  operating-margin:
    label: Operating margin
    names: |
      operating margin
      operating profit margin
    of: of
    unit: percent
    time: rate
    range: [1.8, 19]
    decimals: 1
    public: true
    says: |
      {subject} [made|earned] an operating margin of {value} {when}
      operating profit at {subject} [was|came to] {value} of sales {when}
      {when}, {subject} kept {value} of its revenue as operating profit
      the operating margin [reported|disclosed] by {subject} was {value} {when}
    asks: |
      What operating margin did {subject} make {when}?
      How profitable was {subject} at the operating level {when}?
    scopes: |
      on its export business alone
      leaving out recent acquisitions
  headcount:
    label: Employees
    names: |
      headcount
      number of employees
    of: at
    unit: count
    time: level
    range: [620, 1900]
    public: true
    says: |
      {subject} [employed|had a workforce of] {value} people {when}
      headcount at {subject} [stood at|was] {value} {when}
      {when}, there were {value} [staff|employees] on the payroll of {subject}
      {subject} [gave|stated] its staff numbers as {value} {when}
    asks: |
      How many people did {subject} employ {when}?
      How big was the workforce of {subject} {when}?
    scopes: |
      counting only full-time staff
      leaving out its overseas operations
  review-score:
    label: Customer review score
    names: |
      published customer review score
      independent customer rating
    of: of
    unit: score
    time: level
    range: [2.7, 4.8]
    decimals: 2
    public: true
    says: |
      customers rated {subject} {value} out of five on independent review sites {when}
      {when}, the published customer rating of {subject} [stood at|was] {value}
      {subject} [held|had] an average review score of {value} {when}
      online reviews by business buyers gave {subject} {value} stars {when}
    asks: |
      How did customers rate {subject} {when}?
      What was the public review score for {subject} {when}?
    scopes: |
      among first-time buyers
      counting only verified reviewers
  advertising:
    label: Advertising spend
    names: |
      total advertising spend
      advertising outlay
    of: by
    unit: money
    time: flow
    range: [30000, 340000]
    public: true
    says: |
      {subject} spent {value} on advertising {when}
      the advertising bought by {subject} {when} [cost|came to] {value}
      {when}, {subject} [spent|laid out] {value} on [paid media|advertising space]
      the advertising [outlay|bill] of {subject} [came to|totalled] {value} {when}
    asks: |
      How much did {subject} spend on advertising {when}?
      What did {subject} lay out on paid media {when}?
    scopes: |
      in the trade press alone
      counting only search and social media
  win-rate:
    label: Head-to-head win rate
    names: |
      head-to-head win rate
      share of deals won
    of: against
    unit: percent
    time: rate
    range: [18, 68]
    decimals: 1
    better: higher
    says: |
      we won {value} of the deals in which we [faced|met] {subject} {when}
      our win rate against {subject} [was|ran at|came to] {value} {when}
      {when}, {value} of head-to-head [contests|bids] with {subject} went our way
      where {subject} was the other finalist {when}, the buyer [chose|picked] us {value} of the time
    asks: |
      How often did we beat {subject} {when}?
      What was our win rate against {subject} {when}?
    scopes: |
      in formal tenders alone
      counting only buyers new to both of us
  price-gap:
    label: Price undercut
    names: |
      average price gap
      like-for-like price gap
    of: with
    unit: percent
    time: rate
    range: [1.2, 17]
    decimals: 1
    better: lower
    says: |
      {subject} undercut us by an average of {value} {when}
      {when}, quotes from {subject} came in {value} below ours on a like-for-like basis
      our price checks {when} found {subject} {value} cheaper than us
      the gap between our prices and the lower ones [quoted|offered] by {subject} [was|averaged] {value} {when}
    asks: |
      By how much did {subject} undercut us {when}?
      How did prices from {subject} compare with ours {when}?
    scopes: |
      on multi-year deals alone
      at the entry level of the range
  business-lost:
    label: Business lost
    names: |
      annual value of business lost
      yearly value of accounts lost
    of: to
    unit: money
    time: flow
    range: [15000, 210000]
    better: lower
    says: |
      we lost existing business worth {value} a year to {subject} {when}
      customers who [switched|moved] from us to {subject} {when} took {value} of annual revenue with them
      {when}, {subject} [won|took] accounts from us with a yearly value of {value}
      defections to {subject} {when} cost us {value} in annual sales
    asks: |
      How much existing business did we lose to {subject} {when}?
      What were the accounts that left us for {subject} {when} worth?
    scopes: |
      among mid-sized customers alone
      counting only accounts served through partners
  payment-terms:
    label: Credit offered
    names: |
      standard credit period
      advertised payment period
    of: at
    unit: days
    range: [21, 90]
    public: true
    says: |
      {subject} gives its customers {value} to pay
      the published terms of {subject} [allow|provide for] {value} of credit
      invoices from {subject} fall due after {value} as standard
      business buyers get payment terms of {value} from {subject}
    asks: |
      How long does {subject} give customers to pay?
      What are the standard payment terms at {subject}?
  investment-plan:
    label: Announced investment
    names: |
      announced investment budget
      published investment commitment
    of: of
    unit: money
    range: [3000000, 38000000]
    public: true
    says: |
      {subject} has [committed|earmarked] {value} for investment under its current plan
      the published investment plan of {subject} is worth {value}
      {subject} says that it [intends|plans] to invest {value} in the business
      the board of {subject} has publicly backed an investment budget of {value}
    asks: |
      How much does {subject} plan to invest?
      What is the announced investment plan of {subject} worth?
  next-launch:
    label: Next product launch
    names: |
      launch date of the next product line
      release date of the new product line
    of: from
    unit: date
    range: [30, 340]
    public: true
    says: |
      {subject} is due to [launch|release] its next product line on {value}
      the next product line from {subject} goes on sale on {value}
      {subject} has [named|set] {value} as the launch date for its new line-up
      customers will be able to buy the new product line from {subject} starting on {value}
    asks: |
      When does {subject} launch its next product line?
      What date has {subject} given for its new line-up?
  watcher:
    label: Lead analyst
    names: |
      lead analyst
      in-house specialist
    of: "on"
    unit: person
    says: |
      {value} is our lead analyst on {subject}
      our file on {subject} is [kept|maintained] by {value}
      {value} [tracks|follows] {subject} for us
      anything heard about {subject} should go to {value}, who owns the file
    asks: |
      Who [tracks|follows] {subject} for us?
      Who keeps our file on {subject}?
  loss-reason:
    label: Main reason we lose
    names: |
      main competitive advantage
      deciding strength
    of: of
    unit: choice
    says: |
      when we lose to {subject}, the deciding factor is [usually|most often] {value}
      buyers who pick {subject} over us [mostly|chiefly] point to {value}
      our loss interviews show that {subject} beats us mainly through {value}
      the edge that {subject} has over us in close contests is {value}
    asks: |
      Why do we lose deals to {subject}?
      What makes buyers choose {subject} over us?
    options: |
      [a generous introductory offer|the introductory deal it offers]
      [faster quotations|the speed of its quotes]
      [personal ties with senior buyers|its directors' relationships with senior buyers]
      [a broader range|the breadth of its range]
      [round-the-clock support|a helpline that never closes]
      [stronger environmental credentials|a better environmental record]
      [shorter minimum commitments|a shorter minimum term]
      [hands-on help with switching|the help it gives customers to switch]
      [better reference customers|a more impressive list of references]
      [a place on purchasing frameworks|being listed on the main purchasing frameworks]
  strategy:
    label: Stated priority
    names: |
      stated strategic priority
      declared growth focus
    of: of
    unit: choice
    public: true
    says: |
      {subject} says that its top priority is {value}
      the published strategy of {subject} [centres on|rests on] {value}
      in interviews, the leadership of {subject} keeps [returning|coming back] to {value} as its main aim
      {subject} has told investors that its future lies in {value}
    asks: |
      What is the stated priority of {subject}?
      Where does {subject} say its growth will come from?
    options: |
      [buying up smaller rivals|acquiring smaller rivals]
      [expanding overseas|international expansion]
      [moving upmarket|a shift to the premium end]
      [winning public sector work|selling to public bodies]
      [automating its back office|back-office automation]
      [building a reseller network|recruiting resellers]
      [moving customers on to multi-year contracts|income from multi-year contracts]
      [serving very small firms|reaching the smallest businesses]
      [supplying other brands on a white-label basis|white-label deals with other brands]
      [adding paid consultancy|building a consultancy arm]
  weak-spot:
    label: Top customer complaint
    names: |
      most common customer complaint
      chief public criticism
    of: about
    unit: choice
    public: true
    says: |
      customers of {subject} complain most about {value}
      the [commonest|most frequent] criticism of {subject} in public reviews is {value}
      poor reviews of {subject} [tend to dwell|mostly focus] on {value}
      buyer surveys [name|identify] {value} as the main weakness of {subject}
    asks: |
      What do customers of {subject} complain about most?
      Where is {subject} weakest in the eyes of its customers?
    options: |
      [billing errors|mistakes on invoices]
      [ever-changing account managers|the constant turnover of account managers]
      [missed deadlines|promised dates that are not kept]
      [confusing documentation|documents that are hard to follow]
      [steep increases after the first year|the jump in price once the first year is over]
      [inconsistent quality|quality that varies from one month to the next]
      [aggressive upselling|constant pressure to buy extras]
      [slow refunds|the wait for refunds]
      [an unwillingness to customise|its refusal to tailor anything]
      [thin coverage outside the big cities|neglect of customers outside the big cities]
events:
  misdirected-bid:
    kind: incident
    title: |
      rival bid received in error
      misdirected competitor proposal
    matter: |
      the rival bid that we received in error
      the misdirected competitor proposal
    news: |
      A prospective customer [accidentally|mistakenly] sent one of our salespeople a confidential proposal from {subject}.
      A bid written by {subject} [reached|landed in] our sales inbox, attached to a buyer's email by mistake.
      A buyer emailed us a private tender response from {subject} that was never [meant|intended] for us.
    chat: |
      A buyer has just sent us the bid from {subject} by accident, in the middle of a tender. I'm [calling|ringing] legal
      [Um|So], a buyer has emailed one of our salespeople a confidential proposal from {subject} by mistake. It's staying closed
    details: |
      The salesperson who received it closed the file on seeing the cover page and reported it [at once|straight away].
      The document was [marked|labelled] as a draft and as commercially confidential.
      Two other colleagues were copied on the email, and the logs [show|confirm] that neither opened the attachment.
      Our own bid had been [submitted|sent in] before the message arrived.
      The buyer had not noticed the slip until we [rang|phoned] to point it out.
    reason: |
      The buyer kept all the bids in one folder under [almost|nearly] identical names and attached the wrong one.
      The buyer meant to return our own proposal with comments and [picked|clicked on] the file next to it.
    effect: |
      The tender was [paused|suspended] while the buyer's lawyers considered whether it could fairly continue.
      Our place in the tender was in doubt for a [time|while], although we had done nothing wrong.
    steps: |
      have IT [quarantine|isolate] the message and preserve the access logs
      take a [short|brief] written statement from each recipient
      confirm to the buyer in writing that the file has been destroyed
      ask the buyer to [inform|notify] {subject}
    asks: |
      Can we use any of it, since it wasn't our fault? >> No. How it reached us makes no difference to its being [confidential|private].
      Should we ring {subject} ourselves? >> No. Any contact with a competitor about a live tender goes through legal.
      Is anyone on our side in trouble? >> Not at all. Reporting it was exactly the right thing to do.
    outcome: |
      The file has been destroyed, {subject} has been told, and the buyer has let the tender [continue|go ahead].
      The buyer has accepted our assurances and informed {subject}, and we [hold|keep] no copy of the proposal.
    lessons: |
      Reporting a stray document within minutes is what makes our account of it [believable|credible].
      New salespeople should be [told|taught] what to do with a rival's papers before they ever see any.
  ordering-outage:
    kind: incident
    title: |
      outage at a competitor
      rival's systems failure
    matter: |
      our response to the competitor outage
      the enquiries that followed a rival's systems failure
    news: |
      {Subject} lost its customer website and phone lines for several days, and some of its customers [turned|came] to us.
      A systems failure left {subject} unable to serve its customers, which brought us a [rush|wave] of urgent enquiries.
      Buyers who could not reach {subject} during an outage [began|started] ringing our sales line.
    chat: |
      {Subject} is completely down, website and phones. Their customers are calling us
      We're getting calls from people who normally use {subject}. [Sounds|Looks] like their systems have fallen over
    details: |
      Rumours of a cyber attack [circulated|spread] online, with no evidence behind them.
      Most of those who contacted us wanted a stopgap and were [frank|open] about having no plans to switch.
      {Subject} posted updates on social media, revising its estimate for recovery [more than once|several times].
      Our [usual|normal] process for opening an account was too slow for people who needed help the same day.
      One of our salespeople posted a joke about the outage and was asked to [take it down|delete it].
    reason: |
      According to {subject}, a planned move between data centres went wrong and could not be [reversed|undone] quickly.
      {Subject} [attributed the failure|put the failure down] to a data centre migration that it was unable to roll back.
    effect: |
      Our sales desk was [stretched|overloaded], and some of our own customers waited longer than usual for an answer.
      The extra calls [swamped|overloaded] the sales desk and slowed our replies to regular customers.
    steps: |
      give the sales desk a short script that [makes no comment on|says nothing about] the outage at {subject}
      [set up|arrange] a quick credit check for urgent new customers
      [tag|flag] the enquiries for follow-up
      ask IT whether the same failure could happen to us
    asks: |
      Can we advertise on the back of it? >> No. It would look cheap, and it could be our turn next.
      Do we share any systems with them? >> None that we know of, and ours ran [normally|as usual] throughout.
      What do we say if callers ask what happened? >> That we know only what {subject} has said publicly.
    outcome: |
      {Subject} is trading [normally|as usual] again, and every caller who came to us has had a follow-up.
      The outage at {subject} is over, the enquiries have been answered and we have a [fast|quick] route for urgent new accounts.
    lessons: |
      People remember who [was helpful|helped] during a crisis and who gloated.
      We need a way to take on an urgent customer in hours without [dropping|skipping] our credit checks.
  comparison-page:
    kind: issue
    title: |
      misleading comparison chart
      inaccurate claims about us
    matter: |
      the misleading comparison chart
      the inaccurate claims made about us
    news: |
      {Subject} published a comparison chart that [misdescribed|misrepresented] what we offer.
      A comparison chart on the website of {subject} was found to make [false|incorrect] statements about {company}.
      A customer showed us a chart from {subject} with crosses against things that we do in fact [provide|offer].
    chat: |
      {Subject} has put up a comparison page, and half the crosses in our column are [wrong|nonsense]
      {Subject} has a comparison chart online saying we don't offer things we've had for ages. I've [taken|saved] screenshots
    details: |
      The chart [carried|bore] no date, and its only source was given as publicly available information.
      The web page with the chart [appeared|showed up] near the top of search results for our own name.
      A printable version had been handed out at [a trade event|an industry event].
      Some of the rows were [accurate|correct], including one that does not flatter us.
      Other suppliers [were shown|appeared] in the same chart, with errors of their own.
    reason: |
      {Subject} had [worked from|relied on] a superseded brochure of ours that could still be downloaded.
      The chart was [compiled|put together] from an old brochure that we had never taken off our website.
    effect: |
      Salespeople had to spend the [start|first part] of meetings correcting things that buyers had read about us.
      Prospects arrived with a wrong picture of our offer, and [putting it right|correcting it] used up selling time.
    steps: |
      [save|keep] dated copies of the chart in all its forms
      gather evidence against each [incorrect|false] statement
      have legal write to {subject} asking for a [correction|retraction]
      [clear|remove] out-of-date brochures from our own website
    asks: |
      Are they allowed to name us at all? >> Yes. Comparisons are [fair game|allowed] so long as they are accurate.
      Can I reply on social media? >> Please don't. It would only [send|bring] more people to the page.
      What do I tell a buyer who quotes it? >> Show them our current description and leave it at that.
    outcome: |
      {Subject} has corrected the chart and withdrawn the printed version, and the old brochure of ours that it relied on is no longer online.
      The wrong statements have gone from the website of {subject}, without any need for [legal proceedings|court action].
    lessons: |
      Anything we leave online will be [treated|taken] as current by somebody.
      A calm letter with evidence attached [works|gets results] faster than a public quarrel.
  battlecard-audit:
    kind: audit
    title: |
      battlecard fact check
      audit of our competitor claims
    matter: |
      the battlecard fact check
      the audit of our competitor claims
    news: |
      Legal [began|started] checking every claim that our sales material makes about {subject}.
      Our battlecard on {subject} was [called in|picked] for a line-by-line audit of its sources.
      We [opened|began] a review of the evidence behind what our salespeople say about {subject}.
    chat: |
      Legal want a source for every line on the battlecard for {subject}. [Wish me luck|This could take a while]
      We're auditing the battlecard on {subject} and every claim we make about them, home-made slides [included|and all]
    details: |
      Several versions of our battlecard were [in circulation|going round], and the oldest was the most popular.
      One much-quoted claim was traced to an unconfirmed [remark|comment] at a conference.
      A number of the links to our sources [led|pointed] to pages that no longer exist.
      Some salespeople had [pasted|copied] internal notes into slides that customers could see.
      The claims taken from filed accounts all [stood up|proved sound].
    reason: |
      A buyer had asked for [proof|evidence] of a statement about {subject}, and nobody could find any.
      We had been unable to [back up|substantiate] a remark about {subject} when a prospect challenged it.
    effect: |
      The battlecard was withdrawn during the check, leaving sales with only a [short|brief] holding note.
      Salespeople went into meetings without their usual crib while the claims were being [verified|checked].
    steps: |
      [collect|gather] every version of the battlecard and the slides made from it
      [attach|add] a dated source to each provable claim
      [strike out|delete] whatever cannot be supported
      reissue the battlecard as a single read-only page
    asks: |
      Has there been a complaint from the other side? >> No, {subject} has not been in touch about it. We started this ourselves.
      Can I still repeat what a customer told me? >> Pass it to the analysts, but don't present it to other buyers as fact.
      Does the battlecard go to customers? >> Never. It is for preparing, not for [handing over|sending out].
    outcome: |
      The battlecard on {subject} has been reissued, shorter than before and with a source for [every|each] line.
      Sales now has one approved battlecard on {subject}, and the unsupported claims have been [removed|dropped].
    lessons: |
      A claim that is repeated often enough starts to [feel|sound] as if it had a source.
      We should save a copy of each source page, because links do not [last|stay put].
  customer-forum:
    kind: launch
    title: |
      rival's online customer community
      competitor forum launch
    matter: |
      our response to a rival's online community
      the competitor's new customer forum
    news: |
      {Subject} [launched|opened] an online community where its customers can swap advice.
      A public discussion forum for buyers [went live|opened] on the website of {subject}.
      {Subject} [unveiled|introduced] a customer forum and invited the whole trade to read it.
    chat: |
      {Subject} has started a customer forum. It can be read without signing up, and we get a mention already
      New from {subject}: an online community. Mostly their own staff posting [so far|at the moment]
    details: |
      Anyone can read the discussions, but only account holders can post.
      Most of the [opening|first] threads were written by employees of {subject}.
      Members [earn|collect] badges for answering one another's questions.
      The moderators let a thread comparing suppliers stay up, and we are mentioned in it.
      A page of draft house rules was visible for a [short time|while] before the announcement.
    reason: |
      {Subject} said that its customers had asked for a way to learn from [one another|each other].
      By the account of {subject}, the forum answers a request from customers who wanted to [compare notes|share experience].
    effect: |
      Some of our own customers asked whether we had anything similar, and account managers had no [ready|prepared] answer.
      Account managers were caught unprepared when customers [asked about|raised] the idea of a forum from us.
    steps: |
      read the forum's terms of use with legal
      add its public pages to our [regular|routine] monitoring of {subject}
      ask a few of our customers whether they would use such a thing
      write a one-page briefing on the forum for account managers
    asks: |
      Can we join it? >> No. Membership is for their customers, and we do not [pretend|claim] to be one.
      May we reply if someone mentions us there? >> No. Send the link to the analysts [instead|and leave it there].
      Do they charge for it? >> No, it is free to anyone with an account.
    outcome: |
      Account managers have a briefing, and the public side of the forum is part of our routine monitoring.
      We now read the forum's open pages regularly, and the account teams know what to say when the forum [comes up|is mentioned].
    lessons: |
      A rival's job adverts often [hint at|give away] a new venture months ahead, if somebody is reading them.
      We should ask our own customers before [copying|imitating] a competitor's idea.
  sales-reshuffle:
    kind: reorganisation
    title: |
      rival's regional merger
      competitor management reshuffle
    matter: |
      the merger of a rival's regional teams
      the competitor management reshuffle
    news: |
      {Subject} announced that its regional sales teams would be [merged|combined] under one national director.
      {Subject} [scrapped|did away with] its regional sales structure in favour of a single national team.
      A reshuffle at {subject} put all of its sales regions under [one head|a single director].
    chat: |
      Big reshuffle at {subject}, the regions are being rolled into one. Our org chart for them is [toast|out of date]
      {Subject} has confirmed it's merging its sales regions, so the rumour was [right|true] for once
    details: |
      The change [showed|was visible] in employees' online profiles before it was announced.
      The new national head of sales was promoted from [inside|within] the business.
      Reports that a regional office would [shut|close] were unconfirmed, and {subject} declined to comment.
      A manager from {subject} approached us about a job and was [referred|directed] to HR.
      Customers were told by a standard letter that their terms were [unaffected|unchanged].
    reason: |
      {Subject} said that its regions had been bidding against [one another|each other] for the same national customers.
      The explanation from {subject} was that separate regions kept [chasing|competing for] the same accounts.
    effect: |
      Our notes on who does what at {subject} went [out of date|stale] overnight.
      Bid teams could no longer [rely on|trust] our picture of who makes the decisions at {subject}.
    steps: |
      [redraw|update] our chart of the management of {subject} from public sources
      list the open bids in which we [face|are up against] {subject}
      remind interviewers not to ask applicants from {subject} for inside information
      [circulate|send round] a note separating what is confirmed from what is hearsay
    asks: |
      Does it mean they are in trouble? >> Nothing in the announcement [suggests so|points that way], and we should not tell customers that it does.
      Can we hire their people? >> Yes, through the normal process, once HR has checked for restrictions in their contracts.
      Do our live bids need to change? >> Not on this news alone.
    outcome: |
      Our file on {subject} [shows|reflects] the new structure, and the bid teams have been briefed.
      Sales has an up-to-date picture of who runs what at {subject}, drawn [wholly|entirely] from public sources.
    lessons: |
      Our notes should record roles as well as names, so that they [survive|outlast] a reshuffle.
      It pays to [label|mark] hearsay clearly, since some of it turns out to be true and some does not.
  trade-mark-truce:
    kind: renewal
    title: |
      trade mark coexistence renewal
      renewal of the brand name agreement
    matter: |
      the renewal of the trade mark coexistence agreement
      the agreement on similar brand names
    news: |
      The agreement that lets us and {subject} each use a similar brand name [came up|fell due] for renewal.
      Lawyers for {subject} [wrote|got in touch] to propose renewing our trade mark coexistence agreement.
      We [opened|began] talks through solicitors on extending our trade mark arrangement with {subject}.
    chat: |
      The old trade mark deal with {subject} is up for renewal. It's all going through the lawyers
      Turns out we have a brand name agreement with {subject}. News to me, and it needs renewing
    details: |
      The agreement covers one [minor|small] brand on each side and neither company's main name.
      The original text [says nothing about|makes no mention of] social media handles.
      The signed copy was [found|tracked down] in the archive of our former solicitors.
      The first draft from {subject} would also have [restricted|limited] our choice of colours.
      Nobody involved in the original negotiation still works for us.
    reason: |
      The two sides had settled an old objection for a fixed term, and that term was [running out|nearly over].
      The settlement that allowed both names to be registered was [time-limited|made for a set period] and was about to expire.
    effect: |
      Marketing had to [put off|postpone] a reprint of material carrying the brand name concerned during the talks.
      A planned reprint was held up because nobody could [promise|guarantee] that the wording would stay the same.
    steps: |
      list everywhere that we use the brand name concerned
      have our solicitors [mark up|amend] the draft agreement from {subject}
      sign the renewed agreement
      add the agreement's conditions to our brand guidelines
    asks: |
      Is it all right to have an agreement with a competitor? >> Yes, of this kind. It [deals with|covers] names only and says nothing of prices or customers.
      Does any money change hands? >> No. Each side pays its own legal costs.
      Do we have to rename anything? >> No, neither side has asked for that.
    outcome: |
      The agreement with {subject} has been renewed and now covers social media, with no [limit|restriction] on colours.
      Both companies have signed for [a further|another] term, and the conditions are in our brand guidelines.
    lessons: |
      Old settlements belong in the contracts register, with a reminder before they expire.
      A wider trade mark search when naming something is cheaper than years of legal housekeeping.
profile: |
  {Subject} [started|began] as a regional business and grew into a national one.
  {Subject} sells [both directly and through intermediaries|through intermediaries as well as directly].
  Several of our customers also buy from {subject} and [like|prefer] to keep both of us on their books.
  {Subject} takes a [large|prominent] stand at the main trade shows and sends its senior people.
  A few of our staff [once worked|used to work] at {subject}, and a few of its staff once worked here.
  {Subject} attracts takeover rumours [from time to time|now and then], none of which has come to anything.
  {Subject} has interests outside {trade}, so its group figures need [careful reading|to be read with care].
  {Subject} is [unusually|notably] open with the trade press and issues frequent trading updates.
  Buyers [often|tend to] invite {subject} to tender even when they expect to choose someone else.
  {Subject} sits on the same trade association committees as we do.
context: |
  [Nearly|Almost] everything worth knowing about a competitor is public, if someone takes the trouble to read it.
  Our best source is the buyer who has just [chosen|decided] between us and a rival.
  Salespeople [tend to|usually] blame price for a loss, while buyers interviewed later often give another reason.
  We follow a few competitors closely and [scan|skim] the rest.
  Every item in a competitor file is [graded|classed] as confirmed, probable or unconfirmed.
  Market shares are estimates, and different research firms draw the [edges|boundaries] of the market in different places.
  List prices say little in our trade, so comparisons [rest|are based] on what buyers were really quoted.
  Job adverts often [reveal|show] a rival's plans earlier than its press releases do.
  Competitors close their financial years at different times, so we [restate|align] their figures to our own calendar.
  Loss interviews are [carried out|conducted] by someone who had no part in the bid.
  The win rate counts only deals where the record names the rival, which makes that field worth filling in.
  Doing nothing is the alternative that buyers choose most often, and it has no sales team.
  We [assume|take it] that competitors study us as closely as we study them.
  A briefing is [useful|worth writing] only if it says what we might do differently.
  Figures taken from trading updates are provisional until the audited accounts [appear|are published].
  Matching every move by a rival would leave us with its strategy [instead of|in place of] our own.
rules: |
  Never [discuss|talk about] prices, bids, customers or territories with a competitor.
  Staff must not [pose as|pretend to be] a customer, a student or a journalist to obtain information.
  A competitor's confidential document must be reported to legal unread.
  New colleagues must not be asked for a former employer's confidential information.
  Every entry in a competitor file [carries|needs] a source and a date.
  Rumours must be [labelled|marked] as such and never repeated to customers.
  Battlecards are for internal use and must not be [shown|given] to buyers.
  Any public comparison with a named rival [needs|requires] legal approval of the final draft.
  If a trade meeting turns to pricing, object, leave and have your departure minuted.
  Do not [press|push] a customer for details that it has promised another supplier to keep private.
  Research firms working for us must [follow|obey] the same rules as our own staff.
  The competitor field must be [completed|filled in] before a deal is closed as won or lost.
  Our own estimates must be clearly [distinguished|kept apart] from figures that a competitor has reported.
  Write about rivals in language that you would be [content|happy] to hear read out in court.
procedures:
  run a loss interview: |
    Wait until the buyer has signed with the other supplier, so that the call is not taken for a last pitch.
    Read the bid and the salesperson's own account of what happened.
    Tell the buyer who you are and how the answers will be used.
    Ask how the decision was [made|reached] before asking why we lost.
    Send the buyer your draft notes to correct.
    File the agreed notes and share the main points with the bid team.
  update a battlecard: |
    Reread the competitor's website, latest accounts and recent announcements.
    [Go through|Read] the win and loss interviews held since the last edition.
    Check that each existing claim still has a [working|valid] source.
    [Try|Test] the new wording on a couple of salespeople who meet that rival often.
    Get legal approval for anything that might be said to a customer.
    Publish the card and mark the previous edition as superseded.
  report something heard about a competitor: |
    [Write down|Note] what was said as soon as you can, in the speaker's own words.
    Note whether the speaker knew it at first hand.
    Stop and ring legal if it seems to have been shared in breach of confidence.
    Otherwise send it to the market analysis team with the date and setting.
    Treat it as unconfirmed until an analyst has found a second source.
    Keep it out of customer conversations in the meantime.
faq: |
  Can I visit a competitor's stand at a trade show? >> Yes, with your own badge showing. Take the public brochures and keep off the subject of prices.
  May I sign up to a rival's newsletter? >> Yes, if it is open to all and you use your real name and work address.
  A customer has offered to show me a rival's quote, so can I look? >> Ask first whether they are free to share it. If it is marked confidential, [decline|say no] politely.
  I have a friend who works for a competitor, and is that a problem? >> No, but tell your manager and keep work out of the conversation.
  Why does our share figure differ from the one in the press? >> Both are estimates, and they [rest|are based] on different definitions of the market.
  Can I quote an analyst report in a proposal? >> Only if our licence allows it, so [check with|ask] the market analysis team first.
  What should I say when a buyer asks what I think of a rival? >> Talk about what we do well and suggest questions they could put to every bidder.
  How do I get a new competitor added to the watch list? >> Send us the deals in which you have met it. A name that keeps [appearing|coming up] gets its own file.
risks: |
  A new entrant goes unnoticed because we watch the familiar names >> [Review|Go through] the unlisted rivals named in deal records every quarter
  A rumour [hardens|turns] into fact through repetition >> Show the source and grade beside every claim
  Casual talk at an industry event breaches competition law >> Brief everyone who attends and keep a [log|record] of contacts
  Sales relies on an out-of-date battlecard >> Publish cards as live pages and [block|disable] downloads
  A leaver takes our pricing to a competitor >> [Limit|Restrict] access during the notice period and restate confidentiality duties in writing
  We cut prices in answer to a discount that was never offered >> Ask for [evidence|proof] before approving any price match
  Two rivals merge and upset our sales forecast >> Keep a short scenario [ready|to hand] for each likely pairing
  Analysts see only the evidence that flatters us >> Have an outside firm [conduct|carry out] some of the buyer interviews
terms: |
  Battlecard >> A one-page guide to selling against a particular competitor.
  Win-loss review >> A study of why buyers chose us or [someone else|a rival], based on asking them.
  Head-to-head >> A deal in which we and one named rival were the final contenders.
  Incumbent >> The supplier that holds the business when it is put out to tender.
  Share of voice >> One company's portion of all the advertising in its market.
  Switching cost >> The money, time and risk that a customer [takes on|incurs] in changing supplier.
  War game >> A workshop in which colleagues play our rivals in order to forecast their moves.
  Like-for-like price >> A price adjusted so that both offers cover the same scope and terms.
requests: |
  Competitor briefing needed before a final pitch >> Current battlecard [sent|shared] and talked through by phone
  Rival missing from the drop-down list on deals >> Name added and earlier deals retagged
  Latest filed accounts for a competitor >> Downloaded from the public register and summarised
  Customer says a rival is up for sale, is it true >> No second source found, so [logged|recorded] as rumour
  Error spotted on a battlecard >> Claim rechecked and a corrected card published
  Loss interview wanted on a large tender >> Buyer agreed and the notes were shared with the bid team
  Competitor slide for the board pack >> Draft supplied with sources in the footnotes
  News alerts full of an unrelated firm with the same name >> Search terms [tightened|narrowed]
  Permission to name a rival in a proposal >> Wording [softened|toned down] and cleared by legal
  Invited to a competitor's drinks reception >> Approved after a reminder of the contact rules
  Same competitor listed under two spellings >> Records merged and the reports rerun
  Access to the competitor library for a new salesperson >> Granted after the competition law module was completed
  Estimate of a rival's sales in one region >> Range [provided|given] with the assumptions spelt out
  Deal recorded as lost to the wrong company >> Record [amended|changed] after checking with the buyer
press: |
  Competition in {trade} is turning on service as the offers themselves grow more [alike|similar].
  Bankers forecast further consolidation among mid-sized suppliers, as they have for years.
  Business buyers are inviting fewer firms to tender and [questioning|grilling] them harder.
  Price wars in the sector have [seldom|rarely] shifted market share for long.
  Review sites, once a consumer habit, now [shape|influence] shortlists for business purchases too.
  Takeover rumours tend to peak around the big trade shows and [fade|die down] soon afterwards.
  Smaller challengers are [picking off|moving into] niches that the established names had stopped defending.
  It is a rare supplier of {goods} that cannot find some measure by which it leads the market.
  Customers increasingly keep a second supplier [on hand|in reserve], if only to keep the first one honest.
  Senior salespeople move between rival firms so [often|frequently] that few tactics stay secret.
