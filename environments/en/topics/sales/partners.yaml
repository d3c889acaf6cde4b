id: partners
domain: sales
about: partner
names: |
  channel sales
  partner management
  reseller management
measures:
  channel-revenue:
    label: Revenue through partner
    names: |
      channel revenue
      value of sales
    of: through
    unit: money
    time: flow
    range: [60000, 480000]
    better: higher
    says: |
      sales through {subject} [came to|totalled|amounted to] {value} {when}
      {subject} [brought in|generated] {value} of revenue for us {when}
      {when}, we [booked|recorded] {value} of business resold by {subject}
      orders [routed|placed] through {subject} were worth {value} to us {when}
    asks: |
      How much did we sell through {subject} {when}?
      What revenue did {subject} bring us {when}?
    scopes: |
      counting only first-time end customers
      on the entry-level range alone
  partner-fees:
    label: Partner fees
    names: |
      services bill
      bill for marketing and services
    of: from
    unit: money
    time: flow
    range: [3000, 26000]
    billed: true
    says: |
      {subject} [invoiced|billed] us {value} for marketing and services {when}
      fees charged to us by {subject} [came to|added up to] {value} {when}
      {when}, we spent {value} on promotion and other work [carried out|done] by {subject}
      our bill from {subject} for channel services was {value} {when}
    asks: |
      How much did {subject} invoice us {when}?
      What did marketing and services from {subject} cost us {when}?
    scopes: |
      for events alone
      counting only work approved in the joint plan
  registrations:
    label: Deals registered
    names: |
      number of deals registered
      count of opportunities logged
    of: by
    unit: count
    time: flow
    range: [8, 85]
    better: higher
    says: |
      {subject} registered {value} [deals|opportunities] with us {when}
      we [received|had] {value} deal registrations from {subject} {when}
      {when}, {value} new opportunities were [logged|entered] on the partner portal by {subject}
      the sellers at {subject} [put forward|submitted] {value} deals for registration {when}
    asks: |
      How many deals did {subject} register {when}?
      How many new opportunities did {subject} [log|submit] {when}?
    scopes: |
      from its main branch alone
      counting only public sector buyers
  lead-conversion:
    label: Lead conversion
    names: |
      lead conversion rate
      share of our leads converted
    of: at
    unit: percent
    time: rate
    range: [5, 38]
    decimals: 1
    better: higher
    says: |
      {subject} [converted|closed] {value} of the leads that we passed to it {when}
      {when}, {value} of our referrals to {subject} [ended in|led to] an order
      conversion on leads handed to {subject} [ran at|was] {value} {when}
      {subject} made a sale from {value} of the enquiries that we sent its way {when}
    asks: |
      How well did {subject} convert our leads {when}?
      What share of the leads we passed to {subject} became orders {when}?
    scopes: |
      on website enquiries alone
      counting only small businesses
  end-customer-churn:
    label: End-customer churn
    names: |
      annualised end-customer churn
      annualised loss rate among end customers
    of: at
    unit: percent
    time: rate
    range: [3, 27]
    decimals: 1
    better: lower
    says: |
      annualised churn among the customers served by {subject} [was|ran at] {value} {when}
      {subject} was losing our end customers at an annual rate of {value} {when}
      {when}, firms that buy through {subject} [left|dropped] us at a rate of {value} a year
      on a yearly basis, attrition among our end customers at {subject} [came to|worked out at] {value} {when}
    asks: |
      What was churn among the end customers of {subject} {when}?
      At what rate were customers of {subject} leaving us {when}?
    scopes: |
      among customers in their first year
      for accounts handled by telephone alone
  certified-share:
    label: Certified sellers
    names: |
      share of sellers certified
      sales certification rate
    of: at
    unit: percent
    time: level
    range: [18, 92]
    better: higher
    says: |
      {value} of the salespeople at {subject} held our [certificate|sales certification] {when}
      {when}, {subject} had {value} of its sellers certified on our range
      certification among the sales force at {subject} [stood at|was] {value} {when}
      our training records showed {value} of the reps at {subject} as [certified|qualified] {when}
    asks: |
      What share of the sellers at {subject} were certified {when}?
      How much of the sales force at {subject} held our certificate {when}?
    scopes: |
      among field staff alone
      at the advanced level only
  order-errors:
    label: Orders sent back
    names: |
      order rejection rate
      order error rate
    unit: percent
    time: rate
    range: [1.5, 19]
    decimals: 1
    better: lower
    says: |
      we sent {value} of the orders from {subject} back for correction {when}
      {when}, {value} of the orders submitted by {subject} were [incomplete or wrong|wrong or missing something]
      the order desk [rejected|bounced] {value} of what {subject} submitted {when}
      {subject} had to [resubmit|redo] {value} of its orders {when}
    asks: |
      How often did orders from {subject} need correcting {when}?
      What share of its orders did {subject} have to resubmit {when}?
    scopes: |
      on specially priced orders alone
      counting only those keyed by hand
  onboarding-time:
    label: Customer set-up time
    names: |
      average customer set-up time
      average customer onboarding time
    of: at
    unit: days
    time: rate
    range: [5, 68]
    better: lower
    says: |
      {subject} took an average of {value} to get a new customer [started|up and running] {when}
      {when}, firms that signed through {subject} waited {value} on average to be set up
      customer set-up at {subject} [averaged|took an average of] {value} {when}
      from signature to the end of set-up, a customer of {subject} needed {value} on average {when}
    asks: |
      How long did {subject} take to set up a new customer {when}?
      How quickly did customers of {subject} get started {when}?
    scopes: |
      for multi-site customers alone
      on standard packages only
  headcount:
    label: Partner headcount
    names: |
      reported headcount
      number of employees
    of: at
    unit: count
    time: level
    range: [70, 880]
    public: true
    says: |
      {subject} had {value} [employees|people on its staff] {when}
      {when}, the workforce at {subject} [numbered|stood at] {value}
      {subject} [gave|reported] its headcount as {value} {when}
      {value} people worked for {subject} {when}
    asks: |
      How many people worked for {subject} {when}?
      What headcount did {subject} report {when}?
    scopes: |
      at its head office alone
      counting only customer-facing staff
  brands-carried:
    label: Brands carried
    names: |
      number of brands carried
      count of suppliers represented
    of: by
    unit: count
    range: [6, 90]
    public: true
    says: |
      {subject} [carries|represents] {value} brands
      the published catalogue of {subject} [lists|features] {value} suppliers
      {subject} acts as a reseller for {value} different [companies|firms]
      there are {value} brands in the portfolio of {subject}
    asks: |
      How many brands does {subject} carry?
      How many suppliers does {subject} represent?
  reseller-margin:
    label: Reseller discount
    names: |
      contractual reseller discount
      agreed trade discount
    unit: percent
    range: [9, 32]
    decimals: 1
    says: |
      {subject} buys from us at {value} [below|off] list price
      the reseller agreement [gives|grants] {subject} a discount of {value}
      our trade terms with {subject} are list price less {value}
      {subject} is entitled to a [standing|contractual] discount of {value} on what it resells
    asks: |
      What discount does {subject} get under its agreement?
      How far below list price does {subject} buy?
  agreement-end:
    label: Agreement expiry
    names: |
      expiry date of the reseller agreement
      end date of the reseller contract
    of: with
    unit: date
    range: [45, 640]
    says: |
      the reseller agreement with {subject} [expires|runs out] on {value}
      {subject} is [appointed|authorised] to sell for us until {value}
      our channel contract with {subject} is due for renewal on {value}
      the [current|present] term of our agreement with {subject} ends on {value}
    asks: |
      When does the reseller agreement with {subject} expire?
      Until when is {subject} authorised to sell for us?
  channel-manager:
    label: Channel manager
    names: |
      channel manager
      relationship owner
    unit: person
    says: |
      {value} [manages|looks after] our relationship with {subject}
      our channel manager for {subject} is {value}
      {subject} deals with us [mainly|chiefly] through {value}
      {value} [is responsible|answers] for the joint business plan with {subject}
    asks: |
      Who manages {subject} on our side?
      Who is the channel manager for {subject}?
  sales-obstacle:
    label: Main obstacle to sales
    names: |
      main obstacle to growth
      chief brake on business
    of: with
    unit: choice
    says: |
      what [most holds back|does most to limit] sales through {subject} is {value}
      our review of {subject} [identifies|names] {value} as the main obstacle to growth
      {subject} would sell more for us [but for|were it not for] {value}
      the biggest [brake|drag] on our business with {subject} is {value}
    asks: |
      Why doesn't {subject} sell more for us?
      What is the main obstacle to growth with {subject}?
    options: |
      [a rival brand's richer bonuses|the richer bonuses paid by a rival brand]
      [constant turnover in its sales team|the rate at which its salespeople leave]
      [its distrust of our direct sales force|its suspicion of our direct reps]
      [a tight credit limit|a credit limit that is too tight]
      [its reliance on a single star seller|its dependence on one star seller]
      [a customer base of very small firms|the very small size of the firms it serves]
      [our slow special bid approvals|the time we take to approve special bids]
      [the distraction of its own-label line|its preoccupation with an own-label line]
      [a weak online presence|its poor showing online]
      [its owners' reluctance to invest|the unwillingness of its owners to invest]
  strength:
    label: Chief strength
    names: |
      chief strength
      most valued contribution
    of: of
    unit: choice
    says: |
      what we value most in {subject} is {value}
      the main thing that {subject} brings us is {value}
      {subject} [is useful to us|earns its keep] chiefly through {value}
      if we parted with {subject}, the hardest thing to replace would be {value}
    asks: |
      What does {subject} bring that we could not easily replace?
      What is the chief strength of {subject} as a partner?
    options: |
      [its place on government frameworks|its listing on government buying frameworks]
      [its reach into rural areas|its coverage of rural districts]
      [its multilingual sales desk|a sales desk that works in several languages]
      [its ties to hospital buyers|its standing with hospital buyers]
      [its in-house finance arm|the finance arm that it runs in-house]
      [its skill at writing tenders|its tender-writing expertise]
      [its cross-border know-how|its knowledge of cross-border business]
      [its well-attended customer events|the well-attended events that it runs for customers]
      [its endorsement by a trade association|the backing that it has from a trade association]
      [its knack for combining several suppliers in one package|its ability to package several suppliers together]
  next-move:
    label: Agreed next move
    names: |
      agreed next move
      planned change to the partnership
    of: with
    unit: choice
    says: |
      the agreed next move with {subject} is {value}
      our plan for {subject} [centres|turns] on {value}
      the channel team has [settled|decided] on {value} as the way forward with {subject}
      for {subject}, the change that sales leadership has [approved|signed off] is {value}
    asks: |
      What have we decided to do next with {subject}?
      What change is planned for the partnership with {subject}?
    options: |
      [funding a dedicated salesperson there|paying for a dedicated salesperson on its staff]
      [handing it our smallest direct accounts|transferring our smallest direct accounts to the partner]
      [narrowing its range to the core lines|restricting it to the core lines]
      [tying rewards to new customer wins|linking its rewards to new customers won]
      [opening a neighbouring region to it|letting it sell in a neighbouring region]
      [setting up a joint steering board|forming a joint steering board]
      [trialling a co-branded offer|piloting a co-branded offer]
      [seconding one of our specialists to it|lending it one of our specialists on secondment]
      [allowing it to recruit sub-resellers|permitting it to appoint sub-resellers]
      [introducing a minimum annual commitment|asking it for a minimum commitment each year]
events:
  embargo-breach:
    kind: incident
    title: |
      broken launch embargo
      early release of launch material
    matter: |
      the broken launch embargo
      the early release of our launch material
    news: |
      {Subject} [published|posted] details of an unannounced addition to our range before the embargo had lifted.
      Launch material that we had shared in confidence [appeared|turned up] in a customer newsletter from {subject}.
      An embargoed announcement of ours went out early to the [mailing list|subscribers] of {subject}.
    chat: |
      {Subject} has just [mailed|sent] our embargoed launch to its whole list
      A customer has just asked me about a launch we haven't announced. It was in a [newsletter|mailshot] from {subject}
    details: |
      The published text came from a draft briefing and [mentioned|described] an option that had since been withdrawn.
      We [heard about|learned of] the early release from another reseller, who wanted to know why it had not been allowed to do the same.
      The embargo was stated in our covering email but not on the launch files [themselves|attached to it].
      The online copy came down within hours, but the emails sent to customers could not be [recalled|called back].
      No prices were [included in|given in] what was published.
    reason: |
      A marketing assistant at {subject} was forwarded our launch files without the email that [carried|gave] the embargo date.
      Our launch files were passed on inside {subject} without our covering note, so the person who used them [knew nothing of|had not seen] the embargo.
    effect: |
      Our own reps had to [field|answer] questions about something on which they had not been briefed.
      Customers began asking about the launch before our sales team had [anything to tell them|been given the answers].
    steps: |
      give our reps and the other partners a holding statement
      ask {subject} to send its readers a corrected note
      [establish|find out] who else received the launch files
      [stamp|print] the embargo date on every page of future launch packs
    asks: |
      Was it deliberate? >> We don't think so. They [owned up|admitted it] at once and were plainly embarrassed.
      Is the launch moving? >> No. The date [stands|is unchanged].
      Can other partners publish as well? >> Only from the official date. One slip does not [lift|cancel] an embargo.
    outcome: |
      {Subject} has sent a correction, and launch packs now carry the embargo on every page.
      Readers have had a corrected note, and our launch files are marked so that the date [travels|stays] with them.
    lessons: |
      Put the restriction on the document, because covering emails get [left behind|lost].
      Partners should be sent final copy only, [since|as] a draft may be the version that gets published.
  outdated-claims:
    kind: issue
    title: |
      outdated claims on a partner website
      superseded material on a reseller's site
    matter: |
      the outdated claims on the partner's website
      the superseded material on the reseller's site
    news: |
      The website of {subject} was found to be [describing|presenting] our range from a superseded brochure.
      A customer [pointed out|showed us] that the website of {subject} still carried a promise that we no longer make.
      Marketing [noticed|spotted] that the website of {subject} was still advertising lines that we had withdrawn.
    chat: |
      Our page on the website of {subject} is [a museum|years out of date], it still lists things we've withdrawn
      The website of {subject} is still advertising stuff we've withdrawn, [old logo and all|complete with the old logo]
    details: |
      The pages [showed|carried] our previous logo and a photograph of premises we no longer use.
      One download [cited|mentioned] an industry award without saying how long ago it was won.
      The salespeople at {subject} were using current material, and only the website had [fallen behind|been missed].
      The site was maintained by an outside agency that charged for [each|every] change.
      Other resellers had copied [wording|text] from the same pages.
    reason: |
      {Subject} had uploaded its own copies of our documents instead of linking to the [originals|versions on the portal].
      The site held [local|separate] copies of our material, so our updates never reached it.
    effect: |
      A buyer had written a withdrawn option into a specification and had to be [told|informed] that it was not available.
      We had to disappoint a customer who had [planned around|counted on] something no longer on offer.
    steps: |
      [list|note] every page and download that is out of date
      send {subject} approved replacement wording
      have the partner's own copies of our documents [replaced with|swapped for] links to our library
      [check|look through] the websites of the other resellers
    asks: |
      Are we bound by what their site said? >> Legal think not, but a customer who relied on it [deserves|should get] a helpful answer.
      Can we make them change it? >> Yes. They use our name on condition that they use [current|up-to-date] material.
      Were the prices wrong too? >> No, the pages [did not show|never gave] any.
    outcome: |
      The {name} website now links to our own library, so it changes when we do.
      The old pages are gone and {subject} [shows|displays] only current material.
    lessons: |
      Give partners links [rather than|instead of] files wherever we can.
      Withdrawing a line should [trigger|prompt] a search of reseller websites.
  trade-mark-licence:
    kind: renewal
    title: |
      trade mark licence renewal
      renewed permission to use our logo
    matter: |
      the renewal of the trade mark licence
      the renewal of the partner's permission to use our logo
    news: |
      The licence that lets {subject} use our name and logo came up for renewal.
      We sent {subject} a draft of its new trade mark licence, which is separate from the reseller agreement.
      Work [began|started] on renewing the permission under which {subject} displays our brand.
    chat: |
      Logo licence for {subject} is due. Just the brand one, [not|nothing to do with] the main agreement
      Legal are [listing|noting down] everywhere {subject} uses our logo, it's for the licence renewal
    details: |
      The old licence covered print and signage and [said nothing about|did not mention] social media.
      {Subject} had registered a web address containing our name, in good faith and without [asking|telling us].
      Our logo had been [stretched|distorted] to fit the side of one of their vans.
      Their designers asked for a white version of the mark to [use|put] on dark backgrounds.
      The schedule of marks still [listed|included] a slogan that we had stopped using.
    reason: |
      Brand licences are granted for short terms, so that we regularly [look at|check] how the marks are used.
      The licence was near the end of its fixed term, which is kept short to [force|ensure] a regular review.
    effect: |
      {Subject} held back a print run of brochures while the wording was [settled|agreed].
      A reprint of the partner's brochure had to wait [for|on] the paperwork.
    steps: |
      [collect|gather] examples of every current use of our marks by {subject}
      extend the licence to cover social media and web addresses
      [arrange|organise] the transfer of any web address containing our name
      get the licence signed and send the current artwork
    asks: |
      Do they pay for the licence? >> No. It is free [for as long as|provided that] they follow the brand guide.
      Does this hold up their orders? >> [Not at all|No]. Selling is covered by a different document.
      Can they let their own customers use our logo? >> No, the permission is theirs alone and cannot be [passed on|sublicensed].
    outcome: |
      The new licence is signed and covers online use, and a web address containing our name has been [transferred|handed over] to us.
      {Subject} has a licence that covers online use, along with a fresh set of artwork.
    lessons: |
      Tell new partners at the [outset|start] that web addresses with our name in them are ours to register.
      Supply the logo in every form that a designer might need, or they will [make|draw] their own.
  marketing-claims-audit:
    kind: audit
    title: |
      marketing fund audit
      review of joint marketing evidence
    matter: |
      the marketing fund audit
      the review of joint marketing evidence
    news: |
      We [began|opened] an audit of the evidence behind the joint marketing claims made by {subject}.
      {Subject} was asked to [produce|show] receipts and attendance lists for activities that we had helped to fund.
      Finance [selected|picked] {subject} for a routine check of how our marketing money had been used.
    chat: |
      Finance are auditing the marketing claims from {subject}. [It's routine|Nothing sinister], just their turn
      The marketing fund audit has reached {subject}, so finance are [digging out|collecting] evidence of the events they ran for us
    details: |
      One claim was supported by the venue's estimate [instead of|rather than] its final invoice.
      The attendance list for a seminar [included|counted] the partner's own staff among the guests.
      The advertising claims were all [backed|supported] by copies of the advertisements.
      Some approvals from our side had been given by phone and never [written down|confirmed in writing].
      The records were kept by one person at {subject}, in a personal [folder|mailbox].
    reason: |
      Every partner that draws on the marketing fund is audited in turn, and {subject} was next on the list.
      The fund's rules [call for|require] a periodic check of each partner, whatever its record.
    effect: |
      Approval of new joint activities was [paused|put on hold] while the files were examined.
      Planning for the next joint event [had to wait|was held up] during the check.
    steps: |
      send {subject} a list of the claims to be checked
      [match|trace] each claim to an approval and a receipt
      [discuss|go through] the provisional findings with their finance manager
      [issue|circulate] a checklist of acceptable evidence
    asks: |
      Do we think they have overclaimed? >> There is no [sign|suggestion] of that. The gaps are in the paperwork.
      Are we entitled to see their books? >> Only the records [behind|that support] what they claimed from us.
      Is any of this our fault? >> Some of it. We approved things by phone that should have gone through the portal.
    outcome: |
      A few missing documents were supplied and the audit closed with nothing to [repay|be repaid].
      Every sampled claim has been [substantiated|backed up], and {subject} now works from an evidence checklist.
    lessons: |
      Ask for the evidence with the claim, while the partner can still [find|locate] it.
      We cannot hold partners to a process that our own people [skip|ignore].
  demo-kit:
    kind: launch
    title: |
      new demonstration kit
      launch of the partner sales kit
    matter: |
      the new demonstration kit
      the launch of the partner sales kit
    news: |
      We [launched|introduced] a demonstration kit at {subject}, so that its sellers can present our range unaccompanied.
      {Subject} [received|was given] our new sales kit, with worked examples and a guided demonstration.
      The sales team at {subject} [began|started] using a ready-made kit for showing our range to prospects.
    chat: |
      Demo kit has [landed|arrived] at {subject} and their reps are already fighting over it
      {Subject} [starts|is starting] on the new sales kit, so you may get some odd questions from their reps
    details: |
      The kit's script ran to twice the time that their reps [usually|normally] get with a buyer.
      All of the worked examples used invented customers, [so|which meant that] no permissions were needed.
      Their sellers asked for a version that [works|runs] without an internet connection.
      The kit's savings calculator labelled every result as an estimate, at the [insistence|request] of our legal team.
      A page of answers to common objections was the part that got the most [use|attention].
    reason: |
      Their reps had been borrowing one of our people for even the [simplest|most basic] demonstration.
      The kit was meant to [free|release] our staff from attending every routine presentation.
    effect: |
      Sellers at {subject} could offer a demonstration without first [consulting|checking] our diaries.
      Our product specialists [spent fewer days|were less often] on the road for introductory meetings.
    steps: |
      sit in on the first few demonstrations given by {subject}
      [cut|trim] the kit's script down to a short version
      [produce|prepare] a copy of the kit that works offline
      [collect|gather] the questions that buyers ask and add the answers
    asks: |
      Can they put their own logo on it? >> Yes, beside ours. The wording about what we offer [must stay as it is|cannot be changed].
      Can our direct reps use it too? >> [Certainly|Yes]. Take the plain version from the sales library.
      Will we still attend the big pitches? >> Yes, when asked. The kit is for [first|early] conversations.
    outcome: |
      {Subject} now gives routine demonstrations on its own, using a shortened script.
      The kit is in regular use at {subject}, in a [trimmed|shortened] form that also works offline.
    lessons: |
      A partner's rep gives us a few minutes of a meeting, and our material has to fit [into them|that slot].
      Watch a kit being used with a real buyer before [making|producing] any more of it.
  central-order-desk:
    kind: reorganisation
    title: |
      partner's back-office move
      merger of the partner's branch admin teams
    matter: |
      the partner's back-office move
      the merger of the partner's branch admin teams
    news: |
      {Subject} [announced|told us] that the administration done in its branches would move to one central team.
      The branch administrators at {subject} were [brought together|merged] into a single back office.
      {Subject} [began|started] moving its sales administration out of the branches and into head office.
    chat: |
      {Subject} is centralising its admin, so the branch mailboxes are [going|being retired]
      [FYI|Heads up], one back office at {subject} from now on. Their sales reps aren't moving
    details: |
      The salespeople stayed in their branches and kept their [own|existing] customers.
      Each branch had its own account code with us, set up at different times and in different [ways|styles].
      We first heard of the plan as a rumour from one of their reps, well before the [letter|formal notice].
      Several portal logins belonged to administrators who were [changing jobs|moving to other work].
      The contact list that came with the announcement was marked provisional.
    reason: |
      A branch with a single administrator had no cover when that person was [away|off].
      {Subject} wanted a team large enough to cover holidays and sickness, which the branches could not [manage|do] alone.
    effect: |
      For a while our bulletins and confirmations went to mailboxes that nobody was [reading|watching].
      Some of our messages [sat unread|went unanswered] in the old branch mailboxes.
    steps: |
      get a confirmed list of contacts from {subject}
      [group|link] the partner's branch codes under one parent account
      close the old portal logins and [issue|create] new ones
      introduce the central team to our channel desk
    asks: |
      Is it the same legal entity? >> Yes. Nothing in the agreement [changes|needs to change].
      Will we still see sales by branch? >> Yes, the branch is [recorded|shown] on each order.
      Have their bank details changed? >> No. Treat any message that says so as [suspect|suspicious] and tell finance.
    outcome: |
      Our records now point to the central team at {subject}, and the old logins are closed.
      The channel desk deals with one back office at {subject}, under a single parent account.
    lessons: |
      Hold a shared address for each partner as well as [named|individual] contacts.
      Review portal access whenever a partner [reorganises|moves people around].
  listing-fee:
    kind: price-change
    title: |
      higher catalogue listing fee
      partner's new advertising rates
    matter: |
      the higher catalogue listing fee
      the partner's new advertising rates
    news: |
      {Subject} [announced|gave notice of] higher rates for suppliers' pages in its catalogue.
      We were sent a new rate card by {subject}, with catalogue space [costing more|priced higher] than before.
      {Subject} told its suppliers that it would charge more for [featuring|promoting] them in its printed catalogue.
    chat: |
      New rate card from {subject}, catalogue pages are going up [a fair bit|noticeably]
      {Subject} wants more for our catalogue spread, and [I'm not sure|I doubt] anyone reads it
    details: |
      The basic one-line listing [stayed|remained] free for every supplier.
      The readership figure quoted to advertisers was the partner's own estimate and [had not been audited|was unaudited].
      Our double-page spread had been rebooked each year without anyone [questioning|reviewing] it.
      The inside covers were priced separately and had already been [taken|sold].
      The notice went to our accounts department and reached the channel team [late|some time afterwards].
    reason: |
      Paper and postage had become dearer, and {subject} passed the cost on to its advertisers.
      {Subject} put the change down to what it now pays to print and [post|mail] the catalogue.
    effect: |
      Marketing had to choose between less space and [dropping|giving up] something else in the joint plan.
      The joint marketing plan no longer [fitted|matched] its budget and had to be reworked.
    steps: |
      ask {subject} what enquiries our pages have [produced|brought in]
      compare the cost of a single page with that of our usual spread
      [confirm|book] the space for the next edition
      add a response code to our advertisement
    asks: |
      Is it only us? >> No, the same rates went to every [supplier|brand] that they carry.
      Do we have to advertise at all? >> No. It is optional, and they [sell|list] our range either way.
      Does this affect what they pay us? >> No. It is a charge for advertising and has nothing to do with [trade terms|their buying price].
    outcome: |
      We have taken a single page instead of a spread, with a response code to show what it [brings in|produces].
      Our catalogue space with {subject} has been halved, which keeps the joint plan within budget.
    lessons: |
      Any advertising that we pay for should carry a way of [measuring|counting] the response.
      A booking that repeats every year should still be [justified|argued for] every year.
profile: |
  {Subject} [began|started out] as a family firm, and the founders' name still counts with its customers.
  {Subject} [approached|came to] us after one of its customers asked for our range by name.
  The reps at {subject} [prefer a phone call to|would rather have a phone call than] a portal notification.
  {Subject} holds a supplier day each year, at which we are expected to [have a stand|exhibit].
  Branch managers at {subject} have a good deal of [freedom|latitude] in what they promote.
  {Subject} likes to be [present at|in on] every conversation that we have with its customers.
  Forecasts from {subject} [arrive|come] in its own spreadsheet format, with a candid comment beside each deal.
  Several of the managers at {subject} [used to work|once worked] for suppliers and know how channel programmes operate.
  {Subject} is quick to tell us when it thinks a policy is [unfair|wrong], and usually suggests an alternative.
  {Subject} does its sales planning at an annual conference, and ideas raised afterwards [tend to|usually] wait a year.
context: |
  Partners reach customers that we could not [afford to|economically] call on ourselves.
  A reseller is an independent business, and we [compete|have to compete] for its attention with every other brand it sells.
  Deal registration [protects|rewards] the partner that found an opportunity and did the early work.
  We would rather have a few active partners than a long list of [dormant|inactive] ones.
  Each partner agrees a joint business plan with us, [setting out|stating] what both sides will put in.
  Sales reports from partners arrive after our month end, so the first channel figures are always provisional.
  The end customer [seldom|rarely] distinguishes between a reseller's mistake and ours.
  Our direct reps are credited for partner sales in their area, [so|which means] they have no reason to compete for that business.
  Marketing funds pay for activity agreed in advance and are not [an extra|a hidden] discount.
  Channel managers have no authority over a partner's staff and [get things done|work] by being useful.
  Selling {goods} through others means that we hear of customers' concerns at second hand unless we [ask|make a point of asking].
  A new partner's first sale is the hardest, so we [work on it|pursue it] together.
  Partners compare notes, and an exception made for one is soon [known to|common knowledge among] the rest.
  The partner portal holds the current price list, and anything downloaded earlier may have been superseded.
  Leads are passed to partners [according to|on the basis of] location and skills.
  We check who owns a reseller before appointing it, because we can be held [responsible|liable] for what it does in our name.
rules: |
  No firm may resell our range until it has passed due diligence and signed the reseller agreement.
  Partners set their own selling prices, and nobody here may [dictate|try to fix] them.
  One partner's deals and prices must never be [discussed with|revealed to] another.
  Our direct team must not [pursue|chase] an opportunity that a partner has validly registered.
  A registration is accepted or refused in writing, with [a reason|an explanation] for any refusal.
  Joint marketing must be approved before the money is [spent|committed].
  Incentives for a partner's staff need the written [consent|agreement] of their employer.
  Every order from a reseller must [name|identify] the end customer.
  A special bid price applies only to the deal for which it was [approved|granted].
  Fees are paid only to the contracted company, [never|and not] to an individual or a third party.
  Draft price lists must not be [shared with|sent to] partners.
  Portal logins are personal and are [closed|removed] when the holder leaves the partner.
  If partners start discussing prices with each other at one of our events, stop the conversation and [tell|inform] the legal team.
  Leads may be passed to a partner only where the enquirer has agreed to [it|be contacted].
procedures:
  appoint a new reseller: |
    Write down which customers the firm would reach that we do not.
    Send the due diligence questionnaire and [check|verify] who owns the business.
    Take references from two other suppliers that it [represents|sells for].
    Ask credit control to [set|propose] a provisional limit.
    Have the reseller agreement signed before any price list is [shared|released].
    Open the portal account and book the first training session.
  decide a deal registration: |
    Check that the form names the end customer, the need and a likely date.
    Search for an earlier registration or a direct opportunity at the same firm.
    Ask the partner what contact it has [had|made] with the buyer so far.
    Where two claims overlap, [refer|take] both to the head of channel with the evidence.
    Record the decision on the portal and [tell|notify] the partner.
    Let the local rep know, so that nobody calls on the buyer [unawares|in ignorance].
  approve a joint marketing claim: |
    Find the approval that was given before the activity took place.
    Check that the receipts are final invoices and not estimates.
    Look at the proof, [such as|for example] a copy of the advertisement or the guest list.
    [Strike out|Remove] any cost that relates to another supplier's brand.
    Ask what leads resulted and [note|record] them against the activity.
    Pass the claim to finance with the purchase order number.
faq: |
  A reseller's customer wants to buy from us direct. Can I quote? >> Speak to the channel manager first. The customer may choose, but the partner should hear it from us.
  Can I tell a partner what to charge? >> No. You may [mention|quote] the recommended price, but the decision is theirs by law.
  Two partners want the same deal. Who gets it? >> Both may bid. Registration benefits go to the one that [first showed|was first to show] real work with the buyer.
  How does a firm apply to become a partner? >> Through the form on our website. Please don't [promise|imply] that it will be accepted.
  Can I show a partner our plans for next year? >> Only the version cleared for partners, and [say|make clear] that the dates are provisional.
  Who does the end customer call for help? >> The reseller, [in the first instance|to begin with]. It brings us in if it cannot solve the problem.
  What is the difference between a reseller and a referral partner? >> A reseller buys from us and sells on. A referral partner [only|simply] makes the introduction.
  Can a partner sell competing brands? >> Yes, and [most|many] do. They must keep our confidential information away from those suppliers.
risks: |
  A partner pays a bribe to win business in our name >> Repeat due diligence regularly and [question|query] unusually large special bids
  A competitor buys one of our resellers >> Require notice of a change of control and keep our own record of end customers
  Direct reps and partners bid against each other >> [Enforce|Apply] deal registration and credit both sides
  A reseller fails and leaves customers stranded >> Keep a plan for moving them to another partner or to us
  Specially priced orders are [diverted|resold] to other buyers >> Check a sample against end-customer paperwork
  Partners promise what our range cannot do >> Supply approved wording and ring a sample of new customers
  The same deal appears in several partners' forecasts >> Match on end customer before [adding up|totalling] the channel figure
  Former staff of a partner keep access to the portal >> Have each partner [confirm|verify] its user list every quarter
terms: |
  Deal registration >> A partner's claim to an opportunity, which [earns|gives] it our backing for a limited time.
  Sell-through >> What a partner has sold to end customers, as [distinct from|opposed to] what it has bought from us.
  Channel conflict >> Two of our routes to market [competing for|chasing] the same customer.
  Market development funds >> Money that we put towards a partner's promotion of our range.
  Special bid >> A one-off price approved to help a partner win a [named|particular] deal.
  End customer >> The organisation that [finally|ultimately] uses what a reseller sells.
  Mindshare >> How readily a partner's sellers think of us [ahead of|before] the other brands they carry.
  Proof of performance >> Evidence that a funded marketing activity [really|actually] took place.
requests: |
  Partner's new starter needs a portal login >> Confirmed with their manager and account [created|opened]
  Deal registration about to lapse >> Extended after the partner showed recent contact with the buyer
  Partner quoting from a superseded price list >> Current list sent and the quote [reissued|corrected]
  Two registrations for the same end customer >> Earlier claim upheld and both partners [told|informed]
  Logo files wanted for an exhibition stand >> Artwork sent with the brand guide
  Marketing claim has no receipts attached >> Returned to the partner and approved on resubmission
  Reseller missing from our partner finder >> Listing [restored|reinstated] with the right branch addresses
  Letter of authorisation needed for a tender >> Letter signed and sent for that tender only
  Training certificate not showing on the portal >> Duplicate user profiles [merged|combined]
  Lead passed to partner but never contacted >> Lead withdrawn and given to another reseller
  Monthly sales report will not upload >> Column headings [fixed|put right] and the file accepted
  Speaker wanted for a partner's customer event >> Product manager booked and slides [approved|cleared]
  Special bid needed before a tender closes >> Approved for the named customer with an expiry date
  End customer wants to change reseller >> Request confirmed in writing and the account [moved|transferred]
items: |
  Joint seminar, venue and catering
  Catalogue advertising
  Email campaign to customer list
  Telemarketing days
  Share of exhibition stand
  Referral fees
  Customer set-up work on our behalf
  Customer training sessions
  Case study writing and photography
  Sponsorship of sales conference
clauses: |
  Appointment >> {Company} appoints {subject} as a non-exclusive reseller and remains free to sell directly and through others.
  Independent status >> {Subject} buys and resells on its own account and has no authority to [bind|make commitments for] {company}.
  Resale prices >> {Subject} is free to [set|determine] the prices at which it resells.
  Representations >> {Subject} shall make no claim about the range beyond those in the current material [issued|published] by {company}.
  Sales reports >> {Subject} shall report its sales by end customer in the form that {company} reasonably [requires|specifies].
  Anti-bribery >> {Subject} shall not offer or accept any improper payment in connection with this agreement.
  Records >> {Subject} shall keep the records that support its claims and [produce them|make them available] on request.
  Change of control >> {Subject} shall tell {company} promptly of any change in its ownership.
  Leads >> {Subject} shall use contact details supplied by {company} only to [offer|promote] the range covered by this agreement.
  Continuity for customers >> When this agreement ends, {subject} shall help to transfer end customers in an orderly [way|manner].
press: |
  Consolidation among resellers is leaving suppliers with fewer partners, and [more demanding|tougher] ones.
  Resellers say that they would [trade|swap] a point of margin for a supplier that is easy to deal with.
  Online marketplaces are taking the simple orders, [pushing|driving] the channel towards advice and services.
  By some estimates, a large part of the marketing money that suppliers offer their partners is never claimed.
  Few things sour a channel faster than a rumour that a supplier means to go direct.
  Competition authorities [continue to|still] pursue suppliers that lean on resellers over their prices.
  Many owner-managed resellers are nearing a sale as their founders [approach|reach] retirement.
  Partner programmes in {trade} are starting to reward customer retention as well as [volume|sales volume].
  A typical reseller must log in to so many supplier portals that most go [unvisited|unused].
  Suppliers entering a new country still [tend to|usually] look for a local partner before they open an office.
