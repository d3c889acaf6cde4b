id: territories
domain: sales
about: territory
names: |
  field sales
  territory management
  new business sales
measures:
  pipeline:
    label: Open pipeline
    names: |
      value of the open pipeline
      qualified pipeline value
    of: in
    unit: money
    time: level
    range: [900000, 6800000]
    better: higher
    says: |
      the open pipeline in {subject} [stood at|was worth] {value} {when}
      {subject} had {value} of qualified opportunities [in play|still open] {when}
      {when}, the team in {subject} was [working on|pursuing] deals worth {value}
      live opportunities across {subject} [added up to|totalled] {value} {when}
    asks: |
      How big was the pipeline in {subject} {when}?
      What were the open opportunities in {subject} worth {when}?
    scopes: |
      counting only deals at proposal stage
      for public sector prospects alone
  win-rate:
    label: Win rate
    names: |
      win rate
      share of decided deals won
    unit: percent
    time: rate
    range: [11, 46]
    decimals: 1
    better: higher
    says: |
      {subject} won {value} of the deals that [reached a decision|were decided] {when}
      the win rate in {subject} [was|came out at|ran at] {value} {when}
      {when}, {value} of the opportunities closed in {subject} [went our way|ended in a sale]
      we [converted|landed] {value} of our decided bids in {subject} {when}
    asks: |
      What was the win rate in {subject} {when}?
      What share of its deals did {subject} win {when}?
    scopes: |
      in formal tenders alone
      counting only deals that began with a cold call
  quota-attainment:
    label: Quota attainment
    names: |
      quota attainment
      share of sales target achieved
    unit: percent
    time: rate
    range: [52, 134]
    decimals: 1
    better: higher
    says: |
      {subject} [achieved|delivered] {value} of its quota {when}
      quota attainment in {subject} [was|came in at] {value} {when}
      {when}, the team in {subject} [finished on|closed at] {value} of target
      bookings in {subject} [came to|amounted to] {value} of the sales target {when}
    asks: |
      How did {subject} do against quota {when}?
      How much of its sales target did {subject} achieve {when}?
    scopes: |
      among reps in their first year
      on the premium range alone
  sales-cycle:
    label: Sales cycle
    names: |
      average sales cycle
      average time from first meeting to signature
    of: in
    unit: days
    time: rate
    range: [38, 175]
    better: lower
    says: |
      deals won in {subject} {when} took an average of {value} to close
      the sales cycle in {subject} [averaged|worked out at] {value} {when}
      {when}, the team in {subject} needed {value} on average to get from first meeting to [signature|signed order]
      {when}, the average sale in {subject} took {value} [from start to finish|to complete]
    asks: |
      How long did deals take to close in {subject} {when}?
      What was the length of the sales cycle in {subject} {when}?
    scopes: |
      for deals that included a trial
      among smaller firms alone
  deal-size:
    label: Average deal size
    names: |
      average deal size
      average value of a won deal
    of: in
    unit: money
    time: rate
    range: [14000, 88000]
    better: higher
    says: |
      the average deal [won|signed] in {subject} {when} was worth {value}
      {subject} [closed|signed] business at an average of {value} a deal {when}
      {when}, new contracts in {subject} averaged {value} [each|apiece]
      deal size in {subject} [averaged|worked out at] {value} {when}
    asks: |
      How large was the average deal in {subject} {when}?
      What was a won deal worth on average in {subject} {when}?
    scopes: |
      counting only single-site customers
      for deals closed by telephone
  first-meetings:
    label: First meetings
    names: |
      number of first meetings
      count of introductory meetings
    of: in
    unit: count
    time: flow
    range: [24, 150]
    better: higher
    says: |
      reps in {subject} held {value} first meetings with prospects {when}
      {subject} [logged|recorded] {value} introductory meetings {when}
      {when}, the team in {subject} [sat down with|met] {value} prospects for the first time
      {value} first [appointments|sales meetings] took place in {subject} {when}
    asks: |
      How many first meetings did {subject} hold {when}?
      How many new prospects did we meet in {subject} {when}?
    scopes: |
      counting only those held face to face
      from referrals alone
  slippage:
    label: Slipped deals
    names: |
      deal slippage rate
      share of committed deals that slipped
    of: in
    unit: percent
    time: rate
    range: [6, 44]
    decimals: 1
    better: lower
    says: |
      {value} of the committed deals in {subject} [slipped past|missed] their close date {when}
      {subject} [pushed back|deferred] {value} of the deals that it had committed to close {when}
      deal slippage in {subject} [ran at|was] {value} {when}
      {when}, the team in {subject} had to [move|carry] {value} of its committed deals into a later period
    asks: |
      What share of committed deals slipped in {subject} {when}?
      How often did close dates slip in {subject} {when}?
    scopes: |
      among the largest opportunities alone
      counting only deals with first-time buyers
  lead-response:
    label: Lead response time
    names: |
      average lead response time
      average time to contact a new lead
    of: in
    unit: hours
    time: rate
    range: [2, 46]
    decimals: 1
    better: lower
    says: |
      new leads in {subject} waited an average of {value} for a first call {when}
      {subject} took {value} on average to [follow up|respond to] a sales lead {when}
      {when}, lead response time in {subject} [averaged|worked out at] {value}
      reps in {subject} got back to [enquirers|new prospects] in an average of {value} {when}
    asks: |
      How quickly did {subject} follow up its leads {when}?
      How long did a new lead wait for a call in {subject} {when}?
    scopes: |
      for website enquiries alone
      counting only leads from events
  travel-cost:
    label: Field expenses
    names: |
      field expenses bill
      cost of sales travel and entertaining
    of: in
    unit: money
    time: flow
    range: [4200, 23000]
    better: lower
    says: |
      reps in {subject} [claimed|ran up] {value} in travel and entertaining {when}
      field expenses in {subject} [came to|totalled] {value} {when}
      {when}, keeping the reps in {subject} on the road cost {value}
      we spent {value} on mileage, hotels and [client meals|meals with prospects] in {subject} {when}
    asks: |
      What did {subject} spend on travel and entertaining {when}?
      How much were field expenses in {subject} {when}?
    scopes: |
      for visits to outlying districts alone
      leaving out the manager's own claims
  target-accounts:
    label: Target accounts
    names: |
      number of target accounts
      size of the prospect list
    of: in
    unit: count
    range: [320, 2400]
    says: |
      {subject} [contains|has] {value} firms that fit our customer profile
      the prospect list for {subject} [runs to|holds] {value} companies
      there are {value} target accounts in {subject}
      the team in {subject} has {value} [businesses|organisations] on its list to go after
    asks: |
      How many target accounts are there in {subject}?
      How long is the prospect list for {subject}?
  discount-authority:
    label: Local discount limit
    names: |
      local discount limit
      ceiling on locally agreed discounts
    of: in
    unit: percent
    range: [4, 16]
    decimals: 1
    says: |
      the manager of {subject} may [approve|sign off] discounts of up to {value}
      in {subject}, any discount [above|over] {value} has to go to the deal desk
      {subject} has authority to [take|knock] up to {value} off list price
      the [ceiling|limit] on discounts agreed locally in {subject} is {value}
    asks: |
      How much discount can {subject} give without asking?
      Above what discount does a deal in {subject} go to the deal desk?
  quota-review:
    label: Next quota review
    names: |
      date of the next quota review
      quota reset date
    unit: date
    range: [25, 300]
    says: |
      the quota for {subject} is next [reviewed|up for review] on {value}
      {subject} keeps its [present|current] sales target until the review on {value}
      sales leadership will [revisit|reconsider] the target for {subject} on {value}
      the next chance to [reset|change] the quota in {subject} comes on {value}
    asks: |
      When is the quota for {subject} next reviewed?
      When can the sales target for {subject} be changed?
  top-seller:
    label: Top seller
    names: |
      top seller
      leading salesperson
    of: in
    unit: person
    says: |
      {value} is the top seller in {subject}
      nobody in {subject} has [won|closed] more business than {value}
      the sales league table for {subject} is [headed|led] by {value}
      {value} has the best sales record in {subject}
    asks: |
      Who is the top seller in {subject}?
      Who has [won|closed] the most business in {subject}?
  loss-reason:
    label: Main reason for lost deals
    names: |
      main reason for lost deals
      commonest cause of a lost sale
    of: in
    unit: choice
    says: |
      the deals that we lose in {subject} [mostly|usually] come down to {value}
      loss reviews in {subject} point to {value} more than [anything else|any other cause]
      when a prospect in {subject} turns us down, the [usual|commonest] reason is {value}
      the team in {subject} puts most of its lost sales down to {value}
    asks: |
      Why do we lose deals in {subject}?
      What is behind most lost sales in {subject}?
    options: |
      [loyalty to a long-established local firm|the pull of a long-established local firm]
      [our higher upfront price|an upfront price that buyers find too steep]
      [a shortage of nearby reference customers|having too few reference customers nearby]
      [frozen budgets|budget freezes]
      [our slow contract paperwork|the time we take over contract paperwork]
      [fear of disruption when switching|worry that switching will be disruptive]
      [our minimum order commitment|the minimum commitment that we ask for]
      [never reaching the real decision maker|pitching to people below the real decision maker]
      [our absence from a purchasing framework|not being listed on a purchasing framework]
      [competitors' bundled offers|the bundles that competitors offer]
  best-sector:
    label: Strongest sector
    names: |
      strongest customer sector
      best-converting sector
    of: in
    unit: choice
    says: |
      the sector where {subject} [sells best|does best] is {value}
      prospects in {subject} [convert|buy] most readily in {value}
      the team in {subject} has its best record in {value}
      no sector is [kinder to us|more fruitful for us] in {subject} than {value}
    asks: |
      Which sector does {subject} do best in?
      In which line of business do prospects in {subject} convert most readily?
    options: |
      [hotels and catering|the hotel and catering trade]
      [private healthcare|independent healthcare]
      [higher education|the university sector]
      [building and civil engineering|the building industry]
      [high street retail|retailing]
      [farming|agriculture]
      [ports and shipping|the maritime trade]
      [energy and water utilities|the utilities sector]
      [social housing|the housing association sector]
      [sport and leisure|the leisure industry]
  recovery-plan:
    label: Agreed priority
    names: |
      agreed sales priority
      main action in the sales plan
    unit: choice
    says: |
      the agreed way to lift sales in {subject} is {value}
      the plan for {subject} [centres|is centred] on {value}
      sales leadership [is backing|has settled on] {value} as the priority for {subject}
      to win more business, {subject} is putting its effort into {value}
    asks: |
      What is the plan for lifting sales in {subject}?
      Which action has been [agreed|chosen] as the priority for {subject}?
    options: |
      [hiring a technical pre-sales specialist|recruiting a specialist for technical pre-sales work]
      [winning back lapsed customers|a win-back drive among lapsed customers]
      [coaching reps in negotiation|negotiation coaching for the reps]
      [running breakfast seminars|a series of breakfast seminars]
      [qualifying opportunities more strictly|stricter qualification of opportunities]
      [rewarding customers for referrals|a referral reward scheme]
      [offering a trial period|a trial period for first-time buyers]
      [outsourcing appointment setting|paying an agency to set appointments]
      [bringing directors into the biggest pursuits|having a director join each of the biggest pursuits]
      [courting the consultants who advise buyers|building ties with consultants who advise buyers]
events:
  stolen-bag:
    kind: incident
    title: |
      laptop stolen from a rep's car
      theft of a sales laptop
    matter: |
      the laptop stolen from a rep's car
      the theft of the sales laptop
    news: |
      A laptop and a notebook were [stolen|taken] from the car of a rep working in {subject}.
      Thieves broke into a rep's car in {subject} and [made off with|took] a bag holding a company laptop.
      One of the reps in {subject} came back from a visit to find a car window [smashed|broken] and the laptop bag gone.
    chat: |
      Car broken into in {subject}, laptop gone. [The rep's OK|Rep's fine], just shaken
      A laptop's been nicked from a rep's car in {subject}. I'm [getting|asking] IT to wipe it
    details: |
      The laptop was encrypted and had been shut down, [not left asleep|not merely closed].
      A paper notebook taken with the laptop [held|contained] names and mobile numbers from recent visits.
      The car park had a camera, but it [pointed at|covered only] the entrance barrier.
      The police [issued|gave us] a crime reference by phone and did not attend.
      A draft proposal had been saved only to the desktop and [went|disappeared] with the machine.
    reason: |
      The laptop bag had been left [in view|in plain sight] on the back seat during a short visit.
      The rep expected to be only a few minutes and left the laptop bag where it could be seen from [outside|the pavement].
    effect: |
      The rep was off the road for several days, and some prospects had to be told that their details had been [lost|stolen].
      We had to write to the people named in a stolen notebook, and [a string of|a run of] visits had to be rearranged.
    steps: |
      have the laptop [wiped|erased] remotely and the passwords changed
      work out from the rep's diary whose details were stolen
      [write to|contact] the prospects whose details were taken
      remind everyone in {subject} to keep equipment [with them|on their person] during visits
    asks: |
      Could the thief get into the sales system? >> [It is very unlikely|Almost certainly not]. Signing in needs the rep's phone, which was not taken.
      Does the data protection lead need to know? >> Yes, because a notebook of contacts went too. Paper [counts|matters] just as much as a disk.
      Were we singled out? >> It doesn't look like it. Other cars nearby were [broken into|targeted] too.
    outcome: |
      The rep has a replacement laptop, the old one is blocked and the prospects whose details were taken have been [told|informed].
      Everyone affected has been contacted, and there is no sign that anything on the laptop was [opened|read].
    lessons: |
      Encryption does nothing for a notebook, so contact details [belong|should go] straight in the sales system.
      A short stop is long enough for a theft, and the bag should [go in|come along] with its owner.
  boundary-dispute:
    kind: issue
    title: |
      disputed deal ownership
      competing claims to one prospect
    matter: |
      the dispute over deal ownership
      the competing claims to one prospect
    news: |
      A rep in {subject} and a colleague from the neighbouring territory [turned out to be|were found to be] pursuing the same prospect.
      Ownership of a deal in {subject} was [disputed|contested] after two of our reps each sent the buyer a proposal.
      A prospect in {subject} [rang|phoned] to ask which of our two salespeople it was supposed to be dealing with.
    chat: |
      [Awkward|Well, this is awkward]. A prospect in {subject} has had two proposals from us, from two different reps
      Two of our reps are [chasing|after] the same deal. {Subject} and next door have both logged it
    details: |
      The prospect had its registered office on one side of the boundary and its [buying team|buyers] on the other.
      Both reps had [logged|recorded] their visits properly, but against different addresses.
      Each rep had sent a proposal, and the two [described|set out] the same offer in noticeably different ways.
      For a time the deal [appeared|was counted] in the forecasts of both teams.
      Each rep had been [talking to|dealing with] a different department, and neither department knew of the other's interest.
    reason: |
      The ownership rules did not say which address [counts|decides the matter] when a firm has more than one.
      Nothing in the rules covered a company with premises in two territories, so each rep [reasonably|understandably] assumed it was theirs.
    effect: |
      The buyer put the discussion on hold until we could [speak with one voice|say who spoke for us].
      Talks with the prospect [paused|stopped] while two managers argued over the credit.
    steps: |
      [name|appoint] one rep to lead and tell the prospect
      withdraw both reps' proposals and [issue|send] a single replacement
      [work out|settle] a split of the credit between the two reps
      add a line on multi-site firms to the ownership rules
    asks: |
      Did either rep do anything wrong? >> No. Both followed the rules as they were [written|worded].
      Could commission be paid twice? >> No. Credit can be shared, but it never adds up to more than the [deal|whole].
      Who has the final say? >> Sales operations, [since|as] neither manager is neutral.
    outcome: |
      One rep leads the deal, the credit is shared, and ownership now follows the place where the buying decision is [made|taken].
      The prospect has a single contact and a single proposal, and the rules now [cover|deal with] firms with several sites.
    lessons: |
      Search the sales system by company, not by address, before [making a first call|approaching a prospect].
      Settle arguments about credit quickly, and [out of the customer's sight|without involving the customer].
  prospect-data-licence:
    kind: renewal
    title: |
      business directory licence renewal
      renewal of the contact database
    matter: |
      the renewal of the business directory licence
      the contact database renewal
    news: |
      The licence for the business directory used in {subject} came up for renewal.
      We [opened|began] talks on renewing the contact database that reps in {subject} use for research.
      The publisher of the local business directory sent {subject} its terms for [another year|a further year].
    chat: |
      Business directory licence for {subject} is up for renewal, so I'm [counting|checking] who still uses a login
      Renewal notice [just in|has landed] for the contact database in {subject}, and the small print has changed
    details: |
      Some of the licensed seats were still [assigned to|in the names of] people who had left the team.
      The draft terms required downloaded records to be deleted [if the licence ever lapsed|should we ever stop subscribing].
      A spot check found the switchboard numbers [reliable|sound] and the job titles much less so.
      The publisher offered an add-on for company news, which nobody had [asked for|requested].
      The renewal notice went to a former manager's mailbox and was [found|spotted] by chance.
    reason: |
      The directory is licensed a year at a time and does not [roll over|renew] without a signed order.
      The subscription was [reaching|nearing] the end of its annual term and needed a new order to continue.
    effect: |
      Reps were asked to stop exporting records while the new terms were [checked|reviewed].
      Downloads from the directory were [paused|suspended] during the legal check, so research had to be done on screen.
    steps: |
      [confirm|check] who in {subject} still needs a seat on the licence
      ask the legal team to [review|look at] the renewal terms
      [sign|place] the order for the seats that are still needed
      move renewal notices to a shared mailbox
    asks: |
      Can we share one login? >> No. The licence is per person, and the publisher [checks|does check].
      Would we lose our own notes if it lapsed? >> No. Whatever we learned from the prospect [directly|first hand] is ours.
      Can I email everyone it lists? >> No. Being in a directory is not the same as agreeing to [hear from us|receive marketing].
    outcome: |
      The licence has been renewed, with seats only for [current|present] members of the team.
      The team in {subject} has the directory for another year, and the unused seats have been [dropped|given up].
    lessons: |
      Subscriptions should be registered to a team address, [never|not] to one person.
      Tag bought-in records with their source, so that we can [find|identify] them if a licence requires it.
  commission-audit:
    kind: audit
    title: |
      commission evidence audit
      check of signed order forms
    matter: |
      the audit of commission evidence
      the check of signed order forms
    news: |
      Internal audit [began|started] checking a sample of commission claims from {subject} against the signed orders.
      {Subject} was [chosen|selected] for a review of the paperwork behind its commission payments.
      Auditors checking commission payments asked {subject} to [produce|supply] the signed order form for each deal in a sample.
    chat: |
      Commission audit in {subject}. They [want|are after] the signed order forms for a sample of deals
      It's the turn of {subject} for the commission audit, list of deals [to follow|on its way]
    details: |
      Several order forms were in reps' mailboxes [instead of|rather than] on the deal record.
      One attachment turned out to be an unsigned draft, although the customer [held|had] a signed copy.
      The sample [included|took in] deals closed by people who had since left.
      The auditors paid [particular|special] attention to orders dated on the last day of a period.
      One shared deal had been split by [word of mouth|verbal agreement], with nothing in writing.
    reason: |
      Commission is paid on what reps enter themselves, so each territory's entries are [tested|checked] in turn.
      It was part of a routine cycle of checks on payments that [rely|depend] on self-reported data.
    effect: |
      Commission on the sampled deals was treated as provisional while the documents were [traced|tracked down].
      Reps with deals in the sample had to wait for their commission statements to be [confirmed|made final].
    steps: |
      [attach|upload] the signed order to every deal in the sample
      get any verbal commission split confirmed in writing by both reps
      go through the draft findings with the manager of {subject}
      make a signed order a [condition of|requirement for] marking a deal as won
    asks: |
      Is someone under suspicion? >> No. The sample was [drawn|picked] at random.
      Does an email from the buyer count as proof of a deal? >> Only if it accepts a [specific|particular] quote and comes from someone entitled to sign.
      Are the auditors contacting customers? >> Not without [asking|talking to] the rep first, and only where no copy can be found here.
    outcome: |
      Every sampled deal proved genuine, and a deal can no longer be marked as won without its signed order.
      The audit found untidy filing but no false claims, and the commission statements [are confirmed|stand].
    lessons: |
      File the signed order on the day it arrives, while it is still easy to [find|lay hands on].
      A commission split that is not written down will be remembered [differently by each side|in two different ways].
  visit-app:
    kind: launch
    title: |
      mobile visit notes pilot
      launch of the call report app
    matter: |
      the pilot of mobile visit notes
      the launch of the call report app
    news: |
      Reps in {subject} [began|started] using a phone app to dictate their notes straight after each visit.
      The team in {subject} [launched|kicked off] a pilot of an app that records call reports by voice.
      A mobile app for visit notes was [rolled out|issued] to the field team in {subject}.
    chat: |
      Visit notes app is live in {subject}. You talk at your phone in the car park and [you're done|that's it]
      {Subject} has the new app for dictating call reports. I'm expecting a few [grumbles|complaints]
    details: |
      The app's dictation [mangled|garbled] company names, some of them memorably.
      Notes made without a signal stayed on the phone until the app was next [opened|started].
      Some reps [feared|suspected] that the app tracked their movements, though location was switched off.
      Each note was saved as a draft for the rep to [read over|check] before anyone else could see it.
      The longest-serving rep on the team [turned out to be|proved] its keenest user.
    reason: |
      Call reports were being typed up days after the visit, when the detail had [faded|been forgotten].
      The aim was to capture what a prospect said while it was still fresh in the rep's [mind|memory].
    effect: |
      Reps got back the evening that they used to [spend on|give to] typing up the week.
      Writing up visits stopped [eating into|taking up] the reps' evenings.
    steps: |
      load the names of local firms into the app's dictionary
      [explain|set out] in writing what the app does and does not record
      [collect|gather] comments from every rep in {subject}
      write up the results for the other territory managers
    asks: |
      Does it record the meeting itself? >> No, [only|just] what the rep says afterwards.
      Can I use it while driving? >> No. It is for when you are parked, [even with|with or without] a hands-free kit.
      Can I still type my notes? >> [Of course|Yes]. They end up in the same place.
    outcome: |
      The app is in everyday use in {subject}, and most notes are filed on the day of the visit.
      The results have been written up, and the team in {subject} has [chosen|decided] to keep the app.
    lessons: |
      Say what a new tool records before the rumour [starts|gets going].
      Test field tools where the signal is [poor|bad], because that is where reps will use them.
  patch-redraw:
    kind: reorganisation
    title: |
      redrawn rep patches
      reallocation of postcodes
    matter: |
      the redrawing of the reps' patches
      the reallocation of postcodes between reps
    news: |
      The patches within {subject} were redrawn so that each rep covers one [continuous|unbroken] area.
      The manager of {subject} [announced|set out] a new division of postcodes among the reps.
      Reps in {subject} were [given|handed] a provisional map of their new patches.
    chat: |
      New patch map for {subject} is out. It's provisional, so [nothing is settled yet|it may still change]
      Postcodes are being [reshuffled|swapped around] between the reps in {subject}, outer boundary stays as is
    details: |
      The outer boundary of the territory was [left alone|not touched].
      The first draft of the map gave one rep both banks of a river with no bridge [nearby|for miles].
      Deals that had reached proposal stage stayed with the rep who had [started|opened] them.
      An early version of the map [circulated|went round] before the team had been briefed.
      One business park was [wanted|claimed] by nearly everybody.
    reason: |
      Postcodes had been handed out piecemeal as people joined and left, until nobody could [say|tell] at a glance who covered where.
      Years of one-off swaps had left the patches [scattered|in fragments] and hard to make sense of.
    effect: |
      Most reps had to [hand over|give up] some prospects that they had been cultivating.
      A good many prospects had to [get to know|get used to] a different salesperson.
    steps: |
      [hear|listen to] each rep's objections to the draft map
      [publish|issue] the final list of postcodes
      reassign the records in the sales system
      [arrange|organise] joint calls to introduce prospects to their new rep
    asks: |
      Is anyone losing their job? >> No. The same people cover the same ground, [divided|shared out] differently.
      Can I swap a postcode with a colleague? >> Only through the manager. Private swaps are how the old map [got that way|became a muddle].
      What happens to my notes? >> They [stay on|remain with] the prospect's record, where the next rep can read them.
    outcome: |
      Each rep in {subject} now has one connected patch, and prospects have been introduced to whoever now covers them.
      The new map is in force and the sales system [matches|agrees with] it.
    lessons: |
      Check a patch against the roads as well as the [postcode list|list of postcodes].
      Brief the team before a map is [shared|sent] anywhere, however rough it is.
  room-hire-rates:
    kind: price-change
    title: |
      dearer meeting room hire
      new rates at the business centre
    matter: |
      the higher charge for meeting room hire
      the new rates at the business centre
    news: |
      The business centre where reps in {subject} [hire|rent] meeting rooms announced higher rates.
      {Subject} was [told|notified] that the rooms it books for team meetings would cost more.
      A dearer tariff arrived from the serviced offices that {subject} uses as its [base|meeting place].
    chat: |
      Room hire is going up for {subject}, and they now want [extra|paying] for the screen
      [Just seen|Just opened] the new meeting room rates from the business centre in {subject}. Ouch
    details: |
      The half-day rate was withdrawn, leaving a choice between hourly and full-day [hire|bookings].
      Use of the screen and the coffee machine, [previously|formerly] included, became separate charges.
      The team had a standing booking that it [often|frequently] did not use.
      Rooms already reserved were [held|honoured] at the old rate.
      The nearest alternative was cheaper but had [no car park|no parking].
    reason: |
      The building had changed hands, and the new operator [applied|brought in] the tariff that it uses elsewhere.
      A new operator took over the business centre and [aligned its prices with|matched its prices to] those of its other sites.
    effect: |
      The team held some of its regular meetings by video while the manager [looked at|weighed up] the options.
      A few team meetings [moved|went] online to avoid booking at the new price.
    steps: |
      [count|work out] how often a hired room is really used
      cancel the team's standing room booking
      ask the operator for a [prepaid|pay-in-advance] bundle of hours
      tell the reps in {subject} how to book under the new arrangement
    asks: |
      Can we just meet in a hotel lobby? >> For a catch-up, yes. Not for anything involving prices or [people's performance|appraisals].
      Are we tied in? >> No. We book as we go and have never [signed|had] a lease there.
      Whose budget does it come from? >> Premises, [not|rather than] the reps' own expenses.
    outcome: |
      {Subject} now draws on a prepaid bundle of hours and books a room only when it needs one.
      The team has dropped its standing booking, and a prepaid bundle of hours [offsets|makes up for] most of the increase.
    lessons: |
      Standing bookings should be [reviewed|looked at] now and then, without waiting for a price rise.
      Compare venues on the whole cost, [including|counting] parking and equipment.
profile: |
  {Subject} [takes in|covers] one large town and a long tail of smaller ones.
  Most reps in {subject} work from home and [get together|meet] once a fortnight.
  Business owners in {subject} tend to know one another, so news of a good or bad job [travels fast|gets around].
  {Subject} was [formed|created] by joining two older sales areas.
  Many of the firms in {subject} are [clustered|grouped] on a few business parks near the main road.
  The team in {subject} [mixes|combines] long-serving reps with people promoted from the sales desk.
  Buyers in {subject} [generally|usually] expect a visit in person before they sign anything.
  Mobile coverage is [patchy|unreliable] in the rural parts of {subject}.
  The manager of {subject} still [keeps|looks after] a few prospects personally, to stay in practice.
  {Subject} is often used to [try out|test] new sales material before the other teams see it.
context: |
  Territories are drawn to give each team a fair chance, [so|which is why] they differ a good deal in area.
  A deal moves to the next stage when the buyer has done something, [not|rather than] when the rep has.
  The weekly forecast call [concentrates on|deals with] what has changed, and nobody reads out the whole list.
  A large pipeline is no comfort if [much|a lot] of it has not been touched for months.
  Quotas are built up from the potential of each area and then [reconciled|squared] with the company budget.
  New reps carry a reduced target while they learn the range and [the patch|their area].
  Leads from marketing are [routed|assigned] by postcode, with existing customers sent to their account manager.
  We would rather hear early that a deal is dead than [carry|keep] it in the forecast out of politeness.
  A single large contract can [distort|skew] a territory's month, so trends are read over several quarters.
  Managers spend part of each week out on visits, [listening|watching] more than talking.
  Finance plans cash and capacity from the sales forecast, so a low call [causes trouble|does harm] just as a high one does.
  Selling {goods} to a business usually means [persuading|convincing] several people who want different things.
  Bookings are provisional until finance has [matched them to|checked them against] signed orders.
  Once a new customer has settled in, the rep [hands it|passes it] to an account manager and goes back to prospecting.
  Win rate counts only deals that reached a decision, [leaving out|excluding] those that are still open.
  Sales operations [owns|maintains] the territory map, and the version in the sales system is the one that counts.
rules: |
  Every open opportunity must have a next step with a date [against|on] it.
  A deal is marked as won only [when|once] the signed order has been received.
  Reps must not approach a firm in another territory without the [agreement|consent] of its manager.
  Forecasts are [submitted|entered] in the sales system, and figures sent by message do not count.
  A close date that has passed must be corrected before the next pipeline review.
  Each lost deal needs a reason and a sentence of [explanation|background].
  Numbers must be [screened|checked] against the do-not-call list before any cold call.
  A prospect who asks not to be contacted is [flagged|marked] the same day.
  Commission splits must be agreed in writing before the deal [closes|is signed].
  Prospect lists must not be [copied|exported] to personal devices or accounts.
  Nobody may promise a start date without [checking|confirming] it with operations.
  Claims about a competitor must be [accurate|true] and must not rest on rumour.
  Reps keep their diaries current, so that someone [always knows|can always tell] where they are.
  A credit check is [required|needed] before a final proposal goes to a new customer.
procedures:
  qualify a new opportunity: |
    Search the sales system to see whether anyone else is [talking to|in touch with] the firm.
    Ask what problem the prospect wants solved and what happens if [nothing is done|nothing changes].
    Find out who will decide, who will pay and who could [object|say no].
    [Establish|Ask] whether money has been set aside, and for which financial year.
    Agree a next step that [requires|takes] some effort from the buyer.
    Create the opportunity with a cautious estimate of its value.
  submit the territory forecast: |
    Ask each rep to bring values and close dates up to date.
    [Remove|Close] anything on which the buyer has gone silent despite repeated attempts.
    Go through the committed deals and ask what [remains|is left] to be done before signature.
    Move any deal that rests on an unconfirmed budget into best case.
    Enter your own figure, with a note on [how and why|where] it differs from the reps' total.
    Lock the forecast before the call with the sales director.
  review a lost deal: |
    Thank the buyer and ask for a short conversation about the decision.
    [Reread|Go back over] the notes and the proposal before the call.
    Have a colleague who was not on the deal [ask|put] the questions.
    Record the buyer's own words, [separately|apart] from our interpretation.
    Share one thing to do differently at the next team meeting.
    Set a reminder to get back in touch before the winner's contract [ends|runs out].
faq: |
  How do I find out who covers an address? >> [Type|Put] the postcode into the territory lookup in the sales system.
  What is the difference between commit and best case? >> Commit is what you would be [surprised|embarrassed] to miss. Best case needs something to go right first.
  A friend's company wants to buy from us. What should I do? >> Pass the details to the rep for that area and [mention|declare] the connection.
  Who gets the credit if a rep leaves before a deal is signed? >> The rep who takes it over and closes it, unless the manager has [agreed|recorded] a split.
  Can I reopen a lost opportunity? >> Create a new one and link the two. Reopening [spoils|distorts] the history.
  Why has my deal dropped out of the forecast? >> [Usually|Most often] because its close date has passed. Give it a realistic one and it will return.
  Do I have to answer every tender in my area? >> No. If we have never met the buyer, talk to your manager before [spending time on|putting time into] it.
  What happens to my quota during long leave? >> It is reduced in proportion, and a colleague [covers|looks after] your open deals.
risks: |
  A patch goes uncovered when a rep [resigns|leaves] >> Name a caretaker at once and ring every live prospect
  Dead deals [inflate|swell] the pipeline >> Review anything without recent buyer activity and close it
  The forecast [hangs|depends] on one large deal >> Report the figure with and without it
  Reps hold signed orders over to the next period >> Compare signature dates with booking dates
  A departing rep takes the prospect list to a competitor >> [Restrict|Limit] exports and review access when notice is given
  Prospecting stops while the team is busy closing >> [Protect|Reserve] time in each week for new calls
  Long days at the wheel lead to an accident >> Group visits by area and allow overnight stays
  We win work that operations cannot deliver as sold >> Have unusual proposals [checked|reviewed] before they go out
terms: |
  Patch >> The part of a territory that one rep [covers|looks after].
  Commit >> The deals that a rep is prepared to promise for the period.
  Pipeline cover >> The value of open opportunities [compared with|set against] the target still to be met.
  Sandbagging >> Keeping a forecast deliberately low in order to [beat|exceed] it.
  Ramp >> The period in which a new rep [builds|works] up to a full quota.
  New logo >> A customer that has never [bought from|traded with] us before.
  Discovery call >> An early conversation [held|meant] to understand a prospect's needs before anything is proposed.
  Close plan >> A list of the steps left before signature, [agreed|shared] with the buyer.
requests: |
  Lead assigned to the wrong territory >> Postcode corrected and lead [rerouted|passed on]
  New rep cannot see the team pipeline >> Added to the territory group in the sales system
  Deal missing from commission statement >> Signed order [located|found] and credit added to the next run
  Forecast locked before my update was saved >> Reopened [briefly|for an hour] with the manager's approval
  Opportunity value has an extra zero >> Value amended and the pipeline report [rerun|refreshed]
  Need a specialist for a prospect demonstration >> Product colleague booked and [briefed|sent the notes]
  Transfer open deals from a rep who has left >> Deals [shared out|divided] as the manager directed
  Prospect asks to be taken off our lists >> Record flagged and confirmation [sent|emailed]
  Brochures in the car are a superseded edition >> Current edition posted and old stock recycled
  Deal marked as lost by mistake >> Stage [restored|reset] by sales operations
  Quota on dashboard differs from my letter >> Draft figure replaced with the signed one
  New postcode not on the territory map >> [Allocated|Assigned] to the surrounding patch
  Electronic signature link has expired >> Order form [reissued|sent again] to the buyer
  List of prospects near a booked visit wanted >> Map view [set up|saved] and shared with the rep
press: |
  Field sales has survived the video call, though reps now make fewer visits and [prepare harder for|put more into] each.
  Business buyers do much of their research before they [agree to meet|will see] a salesperson.
  Surveys [regularly|routinely] find that finance directors trim the sales forecast before they believe it.
  For many sales teams the toughest competitor is the customer's decision to do nothing.
  Employers in {trade} say that a new rep takes longer to become productive than their budgets [assume|allow].
  Mapping software has made territory design more scientific without making it any less [contentious|political].
  Cold email is [yielding|producing] so little that some teams have gone back to the telephone.
  Commission plans are being simplified after years in which few reps could [work out|calculate] their own pay.
  Promoting the best seller to manager remains common, and so does [regretting it|the regret that follows].
  By most estimates, salespeople spend well under half of their week [actually selling|with buyers].
