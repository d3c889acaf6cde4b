id: accounts
domain: sales
about: customer
names: |
  key account management
  major accounts
  account management
measures:
  revenue:
    label: Revenue
    names: |
      account revenue
      net revenue
      value of business
    of: from
    unit: money
    time: flow
    range: [70000, 620000]
    better: higher
    says: |
      [sales to|revenue from] {subject} [came to|totalled|amounted to] {value} {when}
      {subject} spent {value} with us {when}
      {when}, our business with {subject} [brought in|generated] {value} of revenue
      we [booked|recorded] net sales of {value} to {subject} {when}
      our business with {subject} was worth {value} {when}
    asks: |
      How much did {subject} spend with us {when}?
      What revenue did our business with {subject} [produce|generate] {when}?
    scopes: |
      on head office orders alone
      counting only repeat business
  discount:
    label: Average discount
    names: |
      average discount
      average reduction from list price
    unit: percent
    time: rate
    range: [3, 24]
    decimals: 1
    better: lower
    says: |
      {subject} [received|was given] an average discount of {value} {when}
      {when}, we sold to {subject} at an average of {value} [below|under] list price
      discounts on sales to {subject} [averaged|worked out at] {value} {when}
      we took {value} off list price for {subject} {when}, averaged [across|over] its orders
    asks: |
      What discount did {subject} get on average {when}?
      How far below list price did we sell to {subject} {when}?
    scopes: |
      on specially priced deals alone
      counting only the standard range
  gross-margin:
    label: Account margin
    names: |
      gross margin
      account margin
    unit: percent
    time: rate
    range: [14, 48]
    decimals: 1
    better: higher
    says: |
      we [made|earned] a gross margin of {value} on {subject} {when}
      gross margin on sales to {subject} [was|came out at|stood at] {value} {when}
      {when}, our business with {subject} [carried|returned] a margin of {value} before overheads
      after direct costs, we kept {value} of what we charged {subject} {when}
    asks: |
      What margin did we make on {subject} {when}?
      How profitable was our business with {subject} {when}?
    scopes: |
      on bespoke work alone
      leaving out one-off orders
  wallet-share:
    label: Share of wallet
    names: |
      share of wallet
      share of category spend
    of: at
    unit: percent
    time: rate
    range: [12, 78]
    decimals: 1
    better: higher
    says: |
      our share of wallet at {subject} [was|stood at] {value} {when}
      {subject} placed {value} of its spend in our category with us {when}
      {when}, we [held|had] {value} of the business at {subject} that we are able to compete for
      of [everything|all] that {subject} spent with firms like ours {when}, {value} came to us
    asks: |
      What was our share of wallet at {subject} {when}?
      How much of its category spend did {subject} [place with|give] us {when}?
    scopes: |
      in its largest business unit alone
      counting only what it put out to tender
  open-quotes:
    label: Open quotes
    names: |
      value of open quotes
      total of undecided quotations
    of: with
    unit: money
    time: level
    range: [35000, 780000]
    better: higher
    says: |
      {subject} had quotes worth {value} from us [awaiting|waiting for] a decision {when}
      open [quotes|quotations] with {subject} [stood at|added up to] {value} {when}
      {when}, we had {value} of [proposals|offers] still undecided at {subject}
      business quoted to {subject} but not yet won or lost was [worth|valued at] {value} {when}
    asks: |
      What were our open quotes with {subject} worth {when}?
      How much quoted business was still undecided at {subject} {when}?
    scopes: |
      counting only written tenders
      for lines it has never bought before
  orders:
    label: Orders placed
    names: |
      number of orders
      order count
    of: from
    unit: count
    time: flow
    range: [14, 190]
    better: higher
    says: |
      {subject} placed {value} orders with us {when}
      we [took|received] {value} orders from {subject} {when}
      {when}, the sales desk [entered|processed] {value} orders for {subject}
      {value} separate orders [came in|arrived] from {subject} {when}
    asks: |
      How many orders did {subject} place {when}?
      How often did {subject} order from us {when}?
    scopes: |
      from its regional branches alone
      counting only those sent by email
  renewal-likelihood:
    label: Renewal likelihood
    names: |
      likelihood of renewal
      renewal probability
    unit: percent
    time: level
    range: [25, 95]
    better: higher
    says: |
      the account team [put|rated] the chance of {subject} renewing at {value} {when}
      {when}, the likelihood that {subject} would renew [stood at|was assessed at] {value}
      {when}, we put our chances of [keeping|retaining] {subject} as a customer at {value}
      {when}, the renewals register showed {subject} as {value} likely to [sign again|stay with us]
    asks: |
      How likely to renew did {subject} look {when}?
      What chance did we give the renewal with {subject} {when}?
    scopes: |
      if the contract went to open tender
      for the overseas part of the business alone
  decision-time:
    label: Time to decide on quotes
    names: |
      average quote decision time
      average buying decision time
    of: at
    unit: days
    time: rate
    range: [6, 72]
    better: lower
    says: |
      {subject} took an average of {value} to [accept or decline|decide on] a quote {when}
      {when}, our quotations [sat|stayed] with {subject} for {value} on average before we had an answer
      the wait for a buying decision from {subject} [averaged|worked out at] {value} {when}
      we waited {value} on average for {subject} to say yes or no to [an offer|a proposal] {when}
    asks: |
      How long did {subject} take to decide on our quotes {when}?
      How quickly did we get buying decisions from {subject} {when}?
    scopes: |
      on quotes that needed a director's signature
      counting only revised offers
  headcount:
    label: Customer headcount
    names: |
      reported headcount
      number of employees
    of: at
    unit: count
    time: level
    range: [900, 9400]
    public: true
    says: |
      {subject} employed {value} people {when}
      {when}, {subject} had {value} [staff|employees] on its payroll
      the workforce at {subject} [numbered|stood at] {value} {when}
      {subject} [reported|disclosed] a headcount of {value} {when}
    asks: |
      How many people did {subject} employ {when}?
      How [big|large] was the workforce at {subject} {when}?
    scopes: |
      in its home country alone
      counting only full-time staff
  investment-plan:
    label: Announced investment
    names: |
      announced investment budget
      size of the published investment plan
    of: at
    unit: money
    range: [4000000, 85000000]
    public: true
    says: |
      {subject} has a published plan to invest {value} in its [business|operations]
      the investment programme [announced|made public] by {subject} is worth {value}
      {subject} is publicly committed to {value} of capital [spending|investment]
      according to its own [statements|announcements], {subject} has [set aside|earmarked] {value} for investment
    asks: |
      How much has {subject} said it will invest?
      What is the published investment plan at {subject} worth?
  price-cap:
    label: Annual price cap
    names: |
      annual price cap
      limit on yearly price changes
    unit: percent
    range: [1.5, 8]
    decimals: 1
    says: |
      the contract with {subject} [caps our annual price adjustment at|limits our annual price adjustment to] {value}
      we [may not|cannot] move prices for {subject} by more than {value} in a contract year
      {subject} is protected against any yearly price change [above|of more than] {value}
      the indexation clause in the agreement with {subject} has a ceiling of {value} a year
    asks: |
      How far can we move prices for {subject} in a year?
      What is the price cap in our contract with {subject}?
  contract-end:
    label: Contract expiry
    names: |
      expiry date of the contract
      end date of the sales agreement
    of: with
    unit: date
    range: [60, 720]
    says: |
      our sales agreement with {subject} [runs until|expires on] {value}
      {subject} is under contract with us until {value}
      our contract with {subject} [comes up|is due] for renewal on {value}
      the [current|present] term of the master agreement with {subject} ends on {value}
    asks: |
      When does our contract with {subject} [expire|run out]?
      When is the agreement with {subject} up for renewal?
  executive-sponsor:
    label: Executive sponsor
    names: |
      executive sponsor
      senior account sponsor
    unit: person
    says: |
      {value} is our executive sponsor for {subject}
      our relationship with {subject} is sponsored at senior level by {value}
      {value} [holds|looks after] our relationship with the board of {subject}
      when the directors of {subject} want to talk strategy, they [call|go to] {value}
    asks: |
      Who is our executive sponsor for {subject}?
      Who [holds|owns] the board-level relationship with {subject}?
  renewal-threat:
    label: Main threat to renewal
    names: |
      main threat to renewal
      biggest retention risk
    of: at
    unit: choice
    says: |
      the [main|biggest] threat to the renewal with {subject} is {value}
      if we lose {subject}, the likeliest reason will be {value}
      the account plan for {subject} [names|gives] {value} as the chief risk to keeping the business
      what most [endangers|threatens] our position at {subject} is {value}
    asks: |
      What is most likely to lose us {subject} as a customer?
      What is the main threat to renewing with {subject}?
    options: |
      [a rival's cut-price bid|undercutting by a rival bidder]
      [a plan to bring the work in-house|an internal scheme to do the work in-house]
      [the retirement of our strongest advocate there|our strongest advocate there being about to retire]
      [a parent company's preferred supplier list|the list of preferred suppliers kept by its parent company]
      [a possible merger with a firm that buys elsewhere|merger talks with a firm that buys elsewhere]
      [our lack of overseas coverage|our thin presence overseas]
      [a carbon target that we cannot yet meet|our falling short of its carbon target]
      [a cost review led by outside consultants|the outside consultants reviewing its costs]
      [a policy of rotating suppliers|a rule that suppliers must be rotated]
      [a view among its directors that our range is dated|its directors seeing our range as dated]
  growth-opening:
    label: Best growth opportunity
    names: |
      best growth opportunity
      most promising route to more business
    of: at
    unit: choice
    says: |
      our best [chance of|route to] more business with {subject} is {value}
      the account team sees {value} as the [most promising|strongest] opportunity at {subject}
      the growth plan for {subject} [rests|is built] on {value}
      to sell more to {subject}, we are [counting|relying] on {value}
    asks: |
      Where is the best opportunity to grow our business with {subject}?
      How do we [expect|plan] to sell more to {subject}?
    options: |
      [winning over its sister companies|selling into its sister companies]
      [moving it up to the premium range|an upgrade to the premium range]
      [adding a managed service|wrapping a managed service around what it buys]
      [displacing a small local supplier|taking over from a small local supplier]
      [joining its public sector bids|bidding alongside it for public sector work]
      [a white-label arrangement|a deal to supply under a white label]
      [covering its seasonal peaks|picking up the overflow in its peak season]
      [co-developing a custom version|a custom version developed together]
      [signing up its franchisees|an offer aimed at its franchisees]
      [turning a departmental trial into a full rollout|extending a trial in one department to the rest]
  negotiating-demand:
    label: Top negotiating demand
    names: |
      top negotiating demand
      main commercial request
    of: from
    unit: choice
    says: |
      what {subject} wants most from the next negotiation is {value}
      the buyers at {subject} [are pressing|keep pushing] above all for {value}
      {subject} puts {value} at the top of its list of [demands|commercial requests]
      the concession that matters most to {subject} is {value}
    asks: |
      What does {subject} most want from us in the negotiation?
      Which concession is {subject} [pressing|pushing] for hardest?
    options: |
      [a retrospective volume rebate|a rebate on volume, paid in arrears]
      [open-book costing|open-book access to our costs]
      [a mid-term break clause|the right to break the contract halfway through]
      [exclusivity within its sector|an exclusive deal for its sector]
      [a guarantee to match our lowest price|a promise that nobody gets a lower price]
      [a larger liability limit|more generous cover under the liability clause]
      [first access to new releases|getting new releases before anyone else]
      [a signing bonus|a lump sum on signing]
      [an independent benchmarking right|the right to have us independently benchmarked]
      [ownership of jointly created designs|title to the designs that we create jointly]
events:
  wrong-price-sheet:
    kind: incident
    title: |
      misdirected price sheet
      pricing workbook sent in error
    matter: |
      the misdirected price sheet
      the pricing workbook that went out in error
    news: |
      A buyer at {subject} was [sent|emailed] a pricing workbook that still held another customer's terms on a hidden tab.
      We [accidentally|mistakenly] gave {subject} a spreadsheet containing the prices of a different account.
      Another customer's prices reached {subject} inside a draft [quotation|quote] that had gone out as a workbook.
    chat: |
      [Bad news|Not good]: the pricing workbook that went to {subject} has someone else's prices on a hidden tab
      Too late to recall it: {subject} [has|has just had] a file from us with another account's pricing in it
    details: |
      The buyer [spotted|came across] the other prices on a hidden tab and rang the account manager without showing the file to anyone.
      The other customer's name appeared only as an account code, [though|although] its sector was easy to guess.
      An attempt to recall the message [failed|did not work], as it had already left our mail system.
      None of our own cost figures [were in|appeared in] the file.
      The covering note described the attachment as a draft, [so|which meant that] it had skipped the usual second check.
    reason: |
      The quote had been built by [copying|reusing] the last one sent, and a tab of old prices was hidden instead of deleted.
      Someone started from another account's workbook to save time and [merely|simply] hid the sheet that was not needed.
    effect: |
      We had to [tell|inform] the other customer that its confidential terms had left the building.
      The slip [put us in breach of|broke] a confidentiality promise to another account and forced an awkward apology.
    steps: |
      get written confirmation from {subject} that the file has been [deleted|destroyed]
      [brief|talk to] the legal team and notify the other customer
      [send|issue] a corrected quotation as a locked document
      [replace the shared pricing workbook with|swap the shared pricing workbook for] a blank template
    asks: |
      Was any personal data in the file? >> No. It held item codes and prices, [and nothing about individuals|with no names or contact details].
      Were their own prices correct? >> Yes, the page meant for {subject} was [right|accurate]. The trouble was a hidden tab behind it.
      How did the buyer take it? >> [Politely|Calmly], but with a pointed question about whether their own prices travel the same way.
    outcome: |
      {Subject} has confirmed that the file is deleted, and quotes now [start|begin] from a blank template.
      The stray workbook has been destroyed, the other customer has [had|received] an apology and a clean template is in use.
    lessons: |
      A hidden tab is still in the file, so prices should only ever leave us as a [locked|flattened] document.
      A draft [needs|deserves] the same check as a final version once it is addressed to someone outside.
  duplicate-records:
    kind: issue
    title: |
      duplicate account records
      split customer history
    matter: |
      the duplicate account records
      the split in the customer's history
    news: |
      {Subject} turned out to [exist|be listed] twice in the sales system, with contacts and notes divided between the records.
      Sales operations [found|discovered] a second record for {subject} under an old trading name.
      Two of our salespeople [learned|realised] that they had been calling on {subject} from separate account records.
    chat: |
      So {subject} is in the CRM twice, [and each copy has half the notes|with half the notes in each]
      [Heads up|Just so you know], there's a second record for {subject} and someone's been working it as a prospect
    details: |
      One record carried the registered name and the other a trading name that had [long been dropped|gone out of use].
      A purchasing manager there had been sent our introductory brochure, despite [having dealt with us for years|years of dealing with us].
      The two records [disagreed|differed] about who had opted out of marketing mail.
      Orders had all been [entered|keyed] against the right record, so the ledger was not affected.
      Several meeting notes [existed|had been saved] only on the copy that the account manager could not see.
    reason: |
      A list of trade fair visitors was [imported|loaded] with the duplicate check switched off.
      The second record came in with a trade fair list that nobody had [matched|checked] against existing customers.
    effect: |
      The customer heard from two of us in the same week and [wondered aloud|asked] whether we talk to each other.
      We [looked|appeared] disorganised to people who expected us to know them.
    steps: |
      [freeze|lock] the second record against further changes
      move the contacts and notes [across|over] to the main record
      [confirm|check] mailing preferences with each contact at {subject}
      make the duplicate check [compulsory|mandatory] for list imports
    asks: |
      Which record should I use? >> The one with the registered company number on it. That is where the [orders are|order history is].
      Does this change anyone's commission? >> No. Nothing was ever [sold|booked] through the second record.
      Have any notes been lost? >> None that we know of. They were [just|simply] filed in two places.
    outcome: |
      {Subject} now has a single record, with the old trading name [kept|stored] as an alias.
      The records have been merged, and a search for either name [finds|leads to] the same account.
    lessons: |
      Visitor lists from events should be matched on company number before [anyone loads them|they are loaded].
      Search for former names and trading names before [creating|opening] an account.
  confidentiality-agreement:
    kind: renewal
    title: |
      confidentiality agreement renewal
      new non-disclosure agreement
    matter: |
      the renewal of the confidentiality agreement
      the new non-disclosure agreement
    news: |
      We [began|started] renewing the mutual confidentiality agreement that covers our planning talks with {subject}.
      {Subject} sent over a draft non-disclosure agreement to [replace|succeed] the one signed when we first met.
      The side agreement under which we [share|exchange] plans with {subject} came up for renewal.
    chat: |
      The NDA with {subject} needs renewing and they've sent their own [paper|template], naturally
      [Quick one:|FYI] legal have a new draft NDA from {subject}, separate from the main contract
    details: |
      The first draft protected their information but not ours, which their lawyer put down to [using|picking] the wrong template.
      The old agreement [named|listed] individual recipients, several of whom had since changed jobs.
      Neither side could [find|locate] a copy of the original with both signatures on it.
      {Subject} asked for recordings and transcripts of meetings to be [covered|included] for the first time.
      Our lawyers [objected to|queried] a clause requiring deletion from backups, which nobody could honestly promise.
    reason: |
      The original was written for a fixed term and had no [provision for rolling over|automatic extension].
      The agreement did not renew itself, so a fresh signature was [needed|required] to keep the cover in place.
    effect: |
      A joint planning workshop was [put back|postponed] while the lawyers exchanged drafts.
      The account team had to [hold back|withhold] our development plans from a workshop, which was then postponed.
    steps: |
      mark up the draft agreement so that it [binds|protects] both sides equally
      [negotiate|settle] the final wording with the lawyers at {subject}
      [obtain|collect] signatures from both companies
      file the signed copy [against|with] the account record
    asks: |
      Does this affect the main contract? >> No. It is a separate document and [covers|protects] only what we tell each other in planning talks.
      Can I sign it myself? >> No, it [needs|takes] an authorised signatory. Legal keep the list.
      Is what we shared earlier still protected? >> Yes. The duty to keep it secret [outlasts|survives] the term of the old agreement.
    outcome: |
      A mutual agreement has been signed, and the earlier one is [marked|filed] as superseded.
      Both companies have signed the new wording, so joint planning talks [can go ahead|are back on].
    lessons: |
      Side agreements [belong|should go] in the same reminder calendar as the contracts they sit beside.
      Name recipients by role, because people [move on|change jobs] faster than agreements are rewritten.
  conduct-audit:
    kind: audit
    title: |
      supplier conduct audit
      customer's ethics review
    matter: |
      the supplier conduct audit
      the customer's review of our business ethics
    news: |
      {Subject} [opened|began] an audit of how we comply with its supplier code of conduct.
      The compliance team at {subject} [selected|picked] us for a review of our anti-bribery and labour policies.
      {Subject} gave notice that its auditors would [examine|inspect] our records on gifts, hospitality and subcontractors.
    chat: |
      {Subject} is auditing us against its supplier code, [hospitality receipts and all|right down to the hospitality receipts]
      [Just had|In comes] a very long ethics questionnaire from {subject}, with an audit visit to follow
    details: |
      The auditors' questionnaire asked for evidence behind every answer, [so|which meant that] a policy alone was not enough.
      The auditors [wanted|asked] to interview a few staff with no manager in the room.
      A dinner that appeared in the customer's hospitality log was [missing from|absent from] ours.
      The copy of our whistleblowing policy on their supplier portal was a superseded [version|edition].
      The audit was run from their compliance office, and the buyers [had no say in|took no part in] it.
    reason: |
      {Subject} audits its suppliers in rotation, and our turn had come [round|up].
      It was a routine selection under the customer's [rolling|regular] programme of supplier checks.
    effect: |
      The account team lost the best part of a week to [gathering|collecting] documents.
      Finding the evidence took the account team away from [selling|customer work] for several days.
    steps: |
      [gather|assemble] the policies and training records that the auditors have listed
      [reconcile|compare] our hospitality register with the one kept by {subject}
      host the auditors' visit and [arrange|set up] their interviews with staff
      [reply to|answer] the provisional findings in writing
    asks: |
      Are we suspected of something? >> No. Every sizeable supplier gets the same [treatment|audit] sooner or later.
      Can the auditors see our pricing files? >> No. The scope is conduct, and commercial papers are [outside|not part of] it.
      What if they ask me something I don't know? >> Say so and [point them to|refer them to] the compliance team. Please don't guess.
    outcome: |
      {Subject} closed the audit with one minor finding, and our hospitality register has been corrected.
      The audit is [over|complete], and the only finding, a gap in the hospitality register, has been put right.
    lessons: |
      Record hospitality when it happens, since the guest is probably [recording|logging] it too.
      Keep a standing pack of current policies, so that each customer audit does not [start|begin] from nothing.
  online-catalogue:
    kind: launch
    title: |
      procurement catalogue launch
      catalogue in the customer's buying system
    matter: |
      the launch of the procurement catalogue
      the new catalogue in the customer's buying system
    news: |
      We [launched|opened] a catalogue inside the purchasing system at {subject}, showing its contracted lines.
      Staff at {subject} were given a way to [pick|choose] from our range without leaving their own buying system.
      Our electronic catalogue for {subject} [went live|was switched on] for a first group of requisitioners.
    chat: |
      Our catalogue is [live|up] in the buying system at {subject}, first test basket came through fine
      [Good news|At last], people at {subject} can find our catalogue in their own procurement portal
    details: |
      Their system cut our descriptions short, [leaving|which left] several lines looking identical.
      Each line had to be [mapped|matched] by hand to one of the customer's commodity codes.
      Bespoke work was left out of the catalogue, because it [needs|calls for] a quote each time.
      The first users searched by nicknames that [appeared nowhere|were nowhere to be found] in our data.
      A withdrawn line [crept|slipped] into the first upload and was caught during testing.
    reason: |
      Requisitioners had been typing requests as free text, and both sides were [wasting|losing] time working out what was meant.
      The aim was to [do away with|get rid of] free-text requests that somebody had to interpret.
    effect: |
      The sales desk spent less of its day ringing back to ask what an order [meant|was for].
      Catalogue orders arrived with the right codes and [needed no|did not need] retyping.
    steps: |
      [shorten|rewrite] the catalogue descriptions to fit the customer's screens
      add the search words that staff at {subject} [actually|really] use
      [run|hold] a short demonstration for their requisitioners
      [open|extend] the catalogue to every department
    asks: |
      Can other customers see the prices in it? >> No. The catalogue [sits|lives] behind the customer's own login.
      Can they still order by email? >> Yes. Nothing has been [switched off|taken away].
      Who keeps the catalogue up to date? >> Sales operations [send|upload] each change, and their purchasing team approves it before it shows.
    outcome: |
      Every department at {subject} can now use the catalogue, and our descriptions [display|appear] in full.
      The catalogue is open to all their requisitioners, with shorter descriptions and [better|more useful] search words.
    lessons: |
      Look at a catalogue on the customer's screen before [calling|declaring] it finished.
      Ask users what they call things, because it is [seldom|rarely] what we call them.
  category-teams:
    kind: reorganisation
    title: |
      purchasing team reshuffle
      move to category buying
    matter: |
      the reshuffle of the customer's purchasing team
      the customer's move to category buying
    news: |
      {Subject} [announced|told us] that its buyers would be regrouped by category instead of by location.
      The purchasing department at {subject} was [reorganised|restructured] into category teams.
      {Subject} [began|started] moving its site buyers into central teams, each covering one kind of spend.
    chat: |
      The rumour was right, {subject} is [reshuffling|reorganising] purchasing into category teams
      Half my contacts at {subject} have new job titles. They've [gone over|switched] to category buying
    details: |
      What we sell was at first [split|divided] between two categories, each with its own manager.
      The organisation chart that they shared was marked provisional and had several [empty boxes|posts unfilled].
      Our main day-to-day contact [stayed|remained] with the company but moved to a different category.
      The announcement [reached us|came] in a circular addressed to all suppliers.
      The new category managers had been handed the contract but none of the [correspondence|emails] that explained it.
    reason: |
      {Subject} wanted buyers who know one market well, instead of generalists at [every|each] location.
      The change was meant to let each buyer specialise in a single [field|area of spend].
    effect: |
      The account team had to introduce us [afresh|all over again] to people who knew us only as a supplier code.
      Relationships that had taken years to build had to be [started again|rebuilt] with new faces.
    steps: |
      find out who at {subject} now [owns|looks after] each part of our business
      write a short history of the account for the [incoming|new] managers
      [arrange|book] introductory meetings with the category leads
      [update|redraw] the contact map in the account plan
    asks: |
      Does what they have already ordered still stand? >> Yes. The commitment was [made|given] by the company, whoever signed it.
      Should I keep in touch with the old buyers? >> Please do. They know the history, and their colleagues [will ask|are bound to ask] them about us.
      Is this aimed at us? >> No, it [applies to|covers] everything they buy.
    outcome: |
      We have met the category leads at {subject}, and one of them now [covers|handles] all of our business.
      We have met the new buyers, and the account plan [shows|names] a single category manager as our contact.
    lessons: |
      An account that [depends|rests] on one friendly buyer is a reshuffle away from starting again.
      Keep a one-page account history ready, because customers [rarely|seldom] brief their own successors.
  training-charge:
    kind: price-change
    title: |
      charge for on-site training
      new fee for training visits
    matter: |
      the charge for on-site training
      the new fee for training visits
    news: |
      We [told|notified] {subject} that training sessions on its premises would be charged at a day rate.
      {Subject} was given notice that our trainers' visits, until then free, would [carry|attract] a fee.
      A day rate for on-site training was [introduced|brought in] for {subject}.
    chat: |
      Letter's gone to {subject} about charging for training visits, [expect a call|brace yourselves]
      [Reminder|Note for all]: on-site training for {subject} is chargeable now, so the days of offering it as a favour are over
    details: |
      The contract made no mention of training, which had [begun|started] as a goodwill gesture.
      Online sessions and recorded material were [left|kept] free of charge.
      Visits already in the diary were honoured [on the old basis|without charge].
      Several past sessions had been cancelled on the morning, with the trainer already [on the road|travelling].
      The training budget at {subject} turned out to [sit with|belong to] its personnel department rather than purchasing.
    reason: |
      Requests for visits had grown until they [took up|filled] much of one trainer's diary, with nothing to cover the cost.
      Free visits were [using|absorbing] more trainer time than we could go on giving away.
    effect: |
      Managers at the customer had to get budget approval for something they used to [arrange|book] with a phone call.
      Booking a trainer became a purchase, which [irritated|annoyed] some of the managers who used us most.
    steps: |
      talk the [buyer|purchasing lead] at {subject} through the change
      send a list of the sessions that [remain|stay] free
      [set up|create] an order code for training days
      propose a calendar that [groups|combines] small sessions into full days
    asks: |
      Can I waive the fee? >> Only with the sales director's [approval|agreement], and the waiver must show on the quote.
      Is travel extra? >> No, the day rate [includes|covers] it.
      Does this alter their contract prices? >> No. Training was never [in|part of] the price schedule.
    outcome: |
      {Subject} has accepted the charge and now books fewer, fuller sessions.
      Training visits are ordered like anything else, and the customer [groups|pools] its trainees to make the most of each day.
    lessons: |
      Show the value of a free extra on the paperwork from the start, or charging for it later will [feel|seem] like a penalty.
      Find out whose budget a new charge will [land on|fall on] before sending the letter.
profile: |
  {Subject} [first came to us|became a customer] through a recommendation from one of its own suppliers.
  The buyers at {subject} [like|prefer] to see papers before a meeting and will have read them.
  {Subject} [insists|requires] that every quotation is uploaded to its supplier portal.
  Operational managers at {subject} have a [strong|real] say in what is bought, although purchasing signs the order.
  {Subject} will [take|accept] reference calls from our prospects but does not allow its logo to be used.
  The financial year at {subject} does not match ours, [so|which means that] its budget round catches new account managers out.
  {Subject} has grown partly by acquisition, and some of its units still [trade under|use] their old names.
  Staff at {subject} may not accept gifts of any kind, [not even a box of chocolates|however small].
  {Subject} shares a demand forecast with us, [on the understanding that it is not binding|with a reminder that it is not a commitment].
  Reviews with {subject} [alternate|take turns] between its head office and ours.
context: |
  An account is classed as key for what it could become as [much|well] as for what it spends.
  Each key account has one manager, who [answers for|is responsible for] everything we promise that customer.
  Account plans are kept short, because the long ones were written once and never [opened|read] again.
  Share of wallet is always an estimate, [pieced together|built up] from tender papers and what buyers let slip.
  A point of discount comes straight out of profit, [which is why|and so] approval sits outside the account team.
  Renewal work starts well before the customer [raises|mentions] it, while there is still time to fix what they dislike.
  We try to know people in purchasing, operations and finance at every large customer, since any of them can [block|stop] a deal.
  Business reviews [open|begin] with the customer's priorities and come to our proposals afterwards.
  Revenue is reported against the parent account, [whichever|no matter which] subsidiary placed the order.
  The deal desk sees prices across all accounts and can tell when a special case is [becoming|turning into] a habit.
  Account managers [hear|pick up] plenty of rumours, and the useful ones go in the record marked as unconfirmed.
  A customer's forecast tells us what its planners hope for, so we [compare it with|check it against] what they ordered last time.
  Sponsors are there to listen and to open doors, and they leave the [haggling|bargaining] to the account manager.
  Buyers of {goods} move between firms and [remember|take with them] the prices they used to pay.
  Overdue invoices are chased by credit control, which [leaves|keeps] the account manager free to talk about the future.
  When we lose part of an account, someone from outside the team [conducts|runs] the debrief, as buyers are franker with a stranger.
rules: |
  No price may be [given|quoted] to a customer until it has been approved at the right level.
  Every concession must be [traded|exchanged] for something, and both halves must be written down.
  Side letters are [forbidden|not allowed] unless the legal team has drafted them.
  One customer's prices, volumes or plans must never be [disclosed|mentioned] to another.
  Notes of a customer meeting [go into|must be in] the sales system within two working days.
  A draft proposal must be [marked|labelled] as subject to contract on every page.
  Each special price [needs|must have] an end date.
  No hospitality may be offered to a customer while it is [running|holding] a tender in which we are bidding.
  Account plans are reviewed [twice a year|every half-year] by someone who did not write them.
  A customer's name may appear in our marketing only with its written [consent|permission].
  Any hint that a key account is [going to market|seeking other bids] must reach the sales director the same day.
  A superseded quotation must be withdrawn in writing when its replacement is [sent|issued].
  Orders must not be pulled forward or held back to [flatter|improve] a period's results.
  An account manager who [moves on|changes role] must introduce the successor in person.
procedures:
  prepare a business review: |
    Ask the customer what it wants to [cover|discuss], and put those items first.
    Pull the sales history and [check|agree] the figures with finance.
    Find out from the service team whether anything [sore|awkward] is likely to come up.
    Go through the actions from the last review and be honest about any that [slipped|were missed].
    Send the draft agenda and papers a week [ahead|in advance].
    [Circulate|Send round] the agreed actions afterwards, each with an owner and a date.
  request a special price: |
    Build the quote at standard prices, so that the starting point is [on record|recorded].
    Write down what the customer is asking for and what it [offers|will give] in return.
    Attach any evidence of a competing offer, and say if it is [unconfirmed|only hearsay].
    Submit the request to the deal desk, [allowing|leaving] time for questions.
    Wait for written approval before [hinting at|mentioning] any figure to the buyer.
    Issue the quote with the approval reference and an expiry date.
  hand over a key account: |
    Bring the account plan and the contact map up to date.
    List every promise made to the customer that is not [in|written into] the contract.
    [Walk|Take] your successor through the open quotes one by one.
    Ring the main contacts yourself before any [announcement|email] goes out.
    Visit the customer together, and let your successor [lead|run] the meeting.
    Ask sales operations to [transfer|reassign] the record and the portal logins.
faq: |
  Where do I find a customer's agreed prices? >> On the account record, under the current price schedule. [Ignore|Don't rely on] copies in old emails.
  Can I contact someone at a key account directly? >> Yes, but tell the account manager first, [since|as] there may be a negotiation going on.
  A buyer says a competitor is cheaper. What now? >> Ask what [exactly|precisely] is being compared. Scope and terms often explain the gap.
  Does a subsidiary get its parent's prices? >> Only if the agreement [names|lists] it. Otherwise it needs adding by a signed variation.
  The customer wants a rough figure for its budget. May I give one? >> Yes, in writing, [labelled|marked] as an estimate and with the assumptions beside it.
  Who decides which customers are key accounts? >> The sales leadership team, at its [annual|yearly] review of the customer list.
  Can we sign the customer's standard terms? >> Not without a legal review. They are written for the buyer, and [some|a few] clauses cannot be insured.
  What if a quote has expired and the customer wants to accept it? >> Have it [rechecked|checked again] and reissue it. Don't just alter the date.
risks: |
  Too much revenue [depends|rests] on a handful of customers >> Review concentration with the board and [develop|build up] the next tier of accounts
  An account manager leaves and takes the relationships along >> Keep several of our people [known to|in touch with] each customer
  Temporary discounts [become|turn] permanent >> Give each an end date and report those that are extended
  A contract [lapses|runs out] without anyone noticing >> Hold expiry dates in one register with automatic reminders
  Verbal promises commit us to work we have not priced >> Confirm every meeting in writing and [correct|challenge] misunderstandings at once
  Two customers merge and compare their prices >> Keep a [defensible|sound] reason on file for each difference
  We plan around a customer forecast that proves [optimistic|too hopeful] >> Track past forecasts against orders and adjust for the bias
  A customer quietly moves business elsewhere, a line at a time >> Watch ordering patterns by line and ask about any [gap|silence]
terms: |
  Share of wallet >> The part of a customer's spending in our category that [comes to|is placed with] us.
  White space >> Parts of a customer's business that could buy from us but [do not|have never done so].
  Master agreement >> The contract that sets the terms under which individual orders are [placed|made].
  Price waterfall >> The steps from list price down to what we [actually|really] keep after every discount and allowance.
  Deal desk >> The small team that [checks|reviews] and approves non-standard prices and terms.
  Contact map >> A chart of who at a customer decides, who influences and who [knows|has met] us.
  Call-off >> An order placed under an existing agreement, without [fresh|further] negotiation.
  Single-threaded >> Said of an account where the whole relationship [runs through|depends on] one contact.
requests: |
  Quote shows list prices instead of contract prices >> Price schedule [relinked|reattached] to the account and a corrected quote sent
  Need sales history for a business review >> Report run by product line and [saved to|put in] the account folder
  Add a customer's new subsidiary to the agreement >> Variation signed and the subsidiary [linked|attached] to the parent record
  Locked out of customer's supplier portal >> Their administrator [reset|restored] the login and added a second user
  Special price approval stuck with absent manager >> [Rerouted|Passed] to the deputy and approved
  Customer asks for a signed copy of its contract >> Copy [retrieved|obtained] from legal and sent to the buyer
  Buyer has left, emails bouncing >> Successor identified and contact list [updated|amended]
  Request to use customer logo in a pitch >> Declined, as no written permission is [on file|held]
  Account forecast entered in the wrong currency >> Figures converted and [resubmitted|entered again]
  Customer accepted a superseded quote >> Buyer [rung|phoned] and order confirmed against the current version
  Supplier questionnaire needs completing >> Answers drawn from the bid library and [checked|reviewed] by compliance
  Reference customer wanted for a tender >> Contact agreed to take one call and was [briefed|told what to expect]
  Customer has changed its registered name >> Certificate [seen|checked] and the account record amended
  Briefing note needed for sponsor's visit >> One-page note [written|prepared] with attendees and open points
clauses: |
  Orders >> Each order placed by {subject} forms a separate contract on these terms once {company} has accepted it in writing.
  Precedence >> Terms printed on or referred to in an order from {subject} [have no effect|do not apply].
  Forecasts >> Any forecast [given|supplied] by {subject} is an estimate made in good faith and binds neither party.
  Affiliates >> A company in the same group as {subject} may order under this agreement once it has been [added to|named in] the schedule.
  Confidential pricing >> {Subject} shall not [disclose|reveal] the prices in this agreement to any other supplier.
  Account reviews >> Each party shall send a representative with authority to take decisions to every review meeting.
  Publicity >> {Company} shall not use the name or marks of {subject} in advertising without [prior|first obtaining] written consent.
  Variation >> No change to this agreement is [effective|binding] unless it is in writing and signed for both parties.
  Withdrawn lines >> Where {company} withdraws an item from its range, it shall offer {subject} the [nearest|closest] available equivalent.
  Assignment >> Neither party may [assign|transfer] its rights under this agreement without the consent of the other.
press: |
  Large buyers are [trimming|shortening] their supplier lists and expecting more attention from those that remain.
  Procurement teams now [arrive at|come to] negotiations with their own estimate of what a supplier's costs should be.
  The long lunch has [largely|mostly] given way to the quarterly review and its slide deck.
  Sales directors in {trade} admit that discounts granted in a hard year are [rarely|seldom] won back in a good one.
  More people have a say in each corporate purchase than they once did, and decisions [take longer|are slower] as a result.
  Investors [increasingly|more and more often] ask how much of a company's turnover comes from its largest few customers.
  Incumbents still win most renewals, though advisers [warn|caution] that complacency loses more contracts than price does.
  A rumour of a retender is often enough to bring a supplier's senior management to the [door|table].
  Supplier portals have saved buyers a good deal of typing, [mainly|chiefly] by passing it to suppliers.
  Experienced account managers are [scarce|hard to find], and many employers now recruit them from operations.
