id: field-quality
domain: product-quality
about: product
names: |
  field quality
  complaints and returns
  product quality in the market
measures:
  return-rate:
    label: Return rate
    names: |
      return rate
      rate of customer returns
    unit: percent
    time: rate
    range: [0.4, 5.8]
    decimals: 2
    better: lower
    says: |
      customers [sent back|returned] {value} of the units of {subject} that we shipped {when}
      returns of {subject} [ran at|came to] {value} of shipments {when}
      {when}, {value} of what we sold of {subject} came back to us
      {subject} had a return rate of {value} {when}
    asks: |
      What share of our shipments of {subject} was [returned|sent back] {when}?
      What was the return rate on {subject} {when}?
    scopes: |
      on export orders alone
      counting only sales through distributors
  complaints:
    label: Complaints
    names: |
      number of complaints
      count of new complaint cases
    of: about
    unit: count
    time: flow
    range: [14, 190]
    better: lower
    says: |
      we [received|logged] {value} complaints about {subject} {when}
      {subject} [drew|attracted] {value} complaints {when}
      {when}, customers made {value} complaints about {subject}
      the complaints register [shows|lists] {value} new cases for {subject} {when}
    asks: |
      How many complaints did we get about {subject} {when}?
      How many new complaint cases were opened for {subject} {when}?
    scopes: |
      counting only those made in writing
      from first-time buyers alone
  quality-credits:
    label: Quality credits
    names: |
      value of quality credits
      quality credit total
    of: "on"
    unit: money
    time: flow
    range: [2200, 46000]
    better: lower
    says: |
      we [issued|raised] {value} in credit notes for quality problems with {subject} {when}
      quality credits on {subject} [came to|totalled] {value} {when}
      {when}, faults in {subject} cost us {value} in credits to customers
      customers were credited {value} for substandard units of {subject} {when}
    asks: |
      How much did we credit customers for faults in {subject} {when}?
      What did quality credits on {subject} come to {when}?
    scopes: |
      for key accounts alone
      counting only claims backed by a sample
  star-rating:
    label: Review rating
    names: |
      average review rating
      average star rating
    unit: score
    time: rate
    range: [2.9, 4.85]
    decimals: 2
    better: higher
    says: |
      reviewers gave {subject} an average of {value} stars {when}
      {subject} was rated {value} out of five in reviews [posted|written] {when}
      {when}, the average review score for {subject} [was|worked out at] {value}
      buyers' online ratings of {subject} averaged {value} {when}
    asks: |
      How did reviewers rate {subject} {when}?
      What was the average star rating of {subject} {when}?
    scopes: |
      among verified purchasers alone
      counting only reviews on resellers' sites
  days-to-close:
    label: Time to close a complaint
    names: |
      average time to close a complaint
      average turnaround on complaints
    of: about
    unit: days
    time: rate
    range: [4, 36]
    decimals: 1
    better: lower
    says: |
      complaints about {subject} took an average of {value} to [close|resolve] {when}
      {when}, we needed {value} on average to settle a complaint about {subject}
      the average complaint closed on {subject} {when} had been open for {value}
      customers who complained about {subject} waited {value} on average for a final answer {when}
    asks: |
      How long did we take to close a complaint about {subject} {when}?
      What was the average complaint turnaround for {subject} {when}?
    scopes: |
      for cases that needed laboratory work
      counting only overseas customers
  no-fault-found:
    label: No fault found
    names: |
      no-fault-found rate
      share of fault-free returns
    unit: percent
    time: rate
    range: [9, 56]
    decimals: 1
    better: lower
    says: |
      we found nothing wrong with {value} of the returned units of {subject} examined {when}
      {when}, {value} of the returns of {subject} [proved|turned out] to be within specification
      the no-fault-found rate on {subject} [was|stood at] {value} {when}
      inspection [cleared|passed] {value} of the samples of {subject} that customers sent back {when}
    asks: |
      What share of returns of {subject} showed no fault {when}?
      How often did we find nothing wrong with a returned unit of {subject} {when}?
    scopes: |
      among units still in their original packaging
      on returns from resellers alone
  open-actions:
    label: Open corrective actions
    names: |
      number of open corrective actions
      corrective action backlog
    of: "on"
    unit: count
    time: level
    range: [2, 64]
    better: lower
    says: |
      {subject} had {value} corrective actions [open|outstanding] {when}
      {when}, {value} corrective actions on {subject} were waiting to be closed
      the quality team was [carrying|tracking] {value} unfinished corrective actions for {subject} {when}
      the corrective action log [showed|listed] {value} live entries against {subject} {when}
    asks: |
      How many corrective actions were open on {subject} {when}?
      How big was the corrective action backlog for {subject} {when}?
    scopes: |
      counting only those promised to a customer
      leaving out paperwork changes
  held-stock:
    label: Stock on quality hold
    names: |
      value of quality-held stock
      value of quarantined stock
    of: of
    unit: money
    time: level
    range: [3000, 88000]
    better: lower
    says: |
      we had stock of {subject} worth {value} on quality hold {when}
      quarantined stock of {subject} was [worth|valued at] {value} {when}
      {when}, units of {subject} worth {value} were blocked from sale pending checks
      quality holds [tied up|locked up] {value} of our stock of {subject} {when}
    asks: |
      How much stock of {subject} was on quality hold {when}?
      What was the quarantined stock of {subject} worth {when}?
    scopes: |
      counting only full pallets
      in export packs alone
  reorder-share:
    label: Reorders after a complaint
    names: |
      post-complaint reorder rate
      complainant repurchase rate
    unit: percent
    time: rate
    range: [38, 93]
    decimals: 1
    better: higher
    says: |
      {value} of the accounts that had complained about {subject} ordered it again {when}
      {when}, we took repeat orders for {subject} from {value} of the customers with a past complaint about it
      the reorder rate for {subject} among customers who had complained [was|stood at] {value} {when}
      {subject} was bought again by {value} of its [past|earlier] complainants {when}
    asks: |
      What share of the customers who had complained about {subject} reordered it {when}?
      What proportion of past complainants bought {subject} again {when}?
    scopes: |
      among smaller accounts alone
      counting only those who were sent a replacement
  settlement-limit:
    label: Settlement limit
    names: |
      no-inspection claim ceiling
      no-inspection settlement limit
    unit: money
    range: [80, 950]
    says: |
      claims on {subject} of up to {value} can be settled without inspecting the goods
      customer service may settle a claim about {subject} unseen if it is worth no more than {value}
      the no-inspection limit for claims on {subject} is {value}
      a claim about {subject} must wait for an inspection only if it [exceeds|goes above] {value}
    asks: |
      Up to what amount can a claim on {subject} be settled without inspection?
      What is the no-inspection limit for {subject}?
  range-review:
    label: Next quality review
    names: |
      date of the next formal quality review
      date of the quality board's review
    of: of
    unit: date
    range: [20, 210]
    says: |
      the next formal quality review of {subject} is on {value}
      {subject} goes before the quality board on {value}
      the quality board is [due|scheduled] to examine the field record of {subject} on {value}
      we have [fixed|set] {value} for the formal review of quality on {subject}
    asks: |
      When is the next formal quality review of {subject}?
      When does {subject} go before the quality board?
  quality-owner:
    label: Quality owner
    names: |
      product quality owner
      named quality lead
    unit: person
    says: |
      {value} is the quality owner for {subject}
      the field performance of {subject} is the responsibility of {value}
      {value} has the [last|final] word on quality questions about {subject}
      serious complaints about {subject} are [escalated|referred] to {value}
    asks: |
      Who is the quality owner for {subject}?
      Who has the final say on quality questions about {subject}?
  top-complaint:
    label: Top complaint
    names: |
      most common complaint
      leading customer grievance
    of: about
    unit: choice
    says: |
      what customers complain about most with {subject} is {value}
      the [commonest|most frequent] complaint about {subject} concerns {value}
      the complaints log for {subject} is [headed|topped] by {value}
      people who are unhappy with {subject} most often [mention|cite] {value}
    asks: |
      What do customers complain about most with {subject}?
      What is the top complaint about {subject}?
    options: |
      [packaging that is hard to open|the difficulty of opening the pack]
      [a poor likeness to the advertising pictures|its failure to look as pictured]
      [damage found on unpacking|units that arrive damaged]
      [items missing from the box|boxes that arrive with something missing]
      [labels that peel off|peeling labels]
      [confusing instructions|instructions that are hard to follow]
      [a shorter life than promised|its failure to last as long as claimed]
      [variation from one batch to the next|inconsistency between batches]
      [changes from the earlier version|differences from the version it replaced]
      [seals that fail|failed seals]
  fault-origin:
    label: Main source of faults
    names: |
      main source of confirmed faults
      chief root cause of field failures
    of: in
    unit: choice
    says: |
      most confirmed faults in {subject} have been traced to {value}
      where a fault in {subject} is proved, the root cause is [usually|most often] {value}
      our investigations into {subject} [keep coming back|point mainly] to {value}
      the [main|biggest] source of genuine defects in {subject} is {value}
    asks: |
      What is the root cause of most confirmed faults in {subject}?
      Where do the genuine defects in {subject} come from?
    options: |
      [a cheaper material adopted to save cost|a cost-saving switch of material]
      [running the line above its proven speed|excessive line speed]
      [poor storage at distributors|the way in which distributors store it]
      [an ambiguous specification|a specification that can be read in two ways]
      [worn production equipment|wear in the production machinery]
      [overflow batches made by a subcontractor|the subcontracting of overflow batches]
      [vibration on long journeys|prolonged shaking in transit]
      [temperature swings during manufacture|unsteady temperatures in the process]
      [manual work by inexperienced temps|inexperienced temps doing the manual work]
      [reworked units being mixed into good batches|the mixing of rework into good batches]
  quality-response:
    label: Agreed quality measure
    names: |
      agreed next step on quality
      chosen quality measure
    unit: choice
    says: |
      the agreed next step on quality for {subject} is {value}
      for {subject}, the quality board has [settled on|decided on] {value}
      the quality plan for {subject} [centres on|is built around] {value}
      our chosen response to the field record of {subject} is {value}
    asks: |
      What have we decided to do about quality on {subject}?
      What is at the centre of the quality plan for {subject}?
    options: |
      [an extra inspection before despatch|an additional pre-despatch inspection]
      [a complete redevelopment|redeveloping it from scratch]
      [a pause in promotion|holding back all promotional activity]
      [benchmarking against rival products|a side-by-side comparison with rivals]
      [visits to the customers who complain most|going to see the most frequent complainants]
      [a cut in the number of variants|offering fewer variants]
      [camera checks on the line|automatic inspection by camera]
      [regular mystery purchases|buying it anonymously at regular intervals]
      [a money-back guarantee|a guarantee of money back]
      [a review by an outside expert|bringing in an independent expert]
events:
  false-recall-post:
    kind: incident
    title: |
      false recall rumour
      mistaken recall story online
    matter: |
      the false recall rumour
      the online story about a recall that never was
    news: |
      A post on a trade forum [wrongly|falsely] claimed that {subject} had been recalled.
      A false rumour that we had withdrawn {subject} from sale [spread|went round] online.
      Customers [began|started] ringing about a supposed recall of {subject}, which we had never issued.
    chat: |
      There is NO recall on {subject}. The post going round online is wrong
      Customers keep asking me if {subject} has been recalled. It hasn't, but there's a post online [saying it has|that says so]
    details: |
      The online post behind the story [showed|included] a cropped recall notice with the maker's name cut off.
      One distributor [blocked|froze] its stock as a precaution before speaking to us.
      A trade journalist [rang|called] for comment and agreed not to run an unconfirmed story.
      Screenshots were [being passed|circulating] between buyers in private groups that we could not see.
      Our first public denial took [several hours|hours] to clear, as nobody was sure who could approve it.
    reason: |
      An overseas firm had recalled an unrelated product with a similar name, and somebody on a trade forum [confused|mixed up] the two.
      Somebody on a trade forum had [mistaken|taken] a foreign company's recall notice for ours because the product names sound alike.
    effect: |
      Account managers spent the day [reassuring|calming] customers, and some stock sat unsold at a distributor for no reason.
      Sound goods were [briefly|for a short time] taken off sale, and the sales team could do little but answer worried calls.
    steps: |
      [publish|put out] a short statement that {subject} is not subject to any recall
      ask the trade forum where the story began to have it corrected
      [phone|ring] each distributor and follow up in writing
      [name|nominate] the people who may approve a public reply out of hours
    asks: |
      Where did the story come from? >> From a recall notice that belongs to [a different company and a different product|another company's product].
      Was it malicious? >> We don't think so. It [reads|looks] like somebody trying to be helpful.
      Should I reply to it myself? >> Please don't. Send people to the quality team, so that everyone [hears|is told] the same thing.
    outcome: |
      The post that started the story has been [withdrawn|taken down] with an apology, and no distributor is holding stock back.
      The person who started the story has [published|posted] a correction, and customers have stopped asking about a recall.
    lessons: |
      A holding statement should be drafted and approved [before it is needed|in advance].
      Distributors should hear from us first, even when [the news is that nothing is wrong|there is nothing wrong].
  samples-binned:
    kind: incident
    title: |
      loss of complaint samples
      discarded complaint samples
    matter: |
      the discarded complaint samples
      the loss of the returned samples
    news: |
      A crate of returned samples of {subject} was [thrown away|thrown out] before anybody had examined it.
      Complaint samples of {subject} were [sent out|taken away] with the waste by mistake.
      The laboratory [discovered|realised] that several customer samples of {subject} had been disposed of untested.
    chat: |
      The crate of complaint samples for {subject} has gone [in the skip|out with the waste], and nobody had looked at them yet
      Bad news, the returned samples of {subject} [went out with the rubbish|have been binned]. Untested
    details: |
      The waste contractor had already emptied the compactor by the time [anyone rang|we called].
      Photographs taken at booking-in [survived|still existed] for most of the samples.
      One customer had sent us the only affected unit [it had|in its possession].
      The label on the crate of samples was [stuck|fixed] to the side that faced the wall.
      Our own retained samples from the same batches were kept in another room and [were safe|came to no harm].
    reason: |
      The samples had been put in a red crate, the colour that the cleaners are [taught|trained] to treat as waste.
      The laboratory had run [out|short] of its own crates and borrowed a red one, which elsewhere on site means rubbish.
    effect: |
      We had to [tell|admit to] the customers concerned that we could not examine what they had taken the trouble to send.
      The cases concerned lost their best evidence, and we owed each customer an [awkward|embarrassing] explanation.
    steps: |
      [list|identify] the cases whose samples were lost
      [write|send a letter] to each customer with an apology
      test our retained samples from the same batches
      [buy|order] lockable, clearly marked boxes for complaint samples
    asks: |
      Did any of them involve a safety report? >> No. Those are locked away separately [as soon as|the moment] they arrive.
      Whose mistake was it? >> Ours. We put them in a red crate, which the cleaners are [taught|trained] to treat as waste.
      Do the customers lose their claims? >> No. Where we lose the evidence, they get the benefit of the doubt.
    outcome: |
      The affected cases have been [concluded|settled] from photographs and retained samples, and new arrivals go into locked boxes.
      Every customer concerned has had an apology and an answer, and complaint samples are now kept [under lock and key|locked away].
    lessons: |
      A colour code [works|is useful] only if nobody borrows the containers.
      Photograph every sample on arrival, since the picture may be all that [is left|remains].
  wrong-helpline:
    kind: issue
    title: |
      wrong helpline number on the pack
      misprinted contact number
    matter: |
      the wrong helpline number on the pack
      the misprinted contact number
    news: |
      A print run of packaging for {subject} was found to [carry|show] a helpline number that we no longer use.
      We [learnt|discovered] that the contact number on some packs of {subject} led to a dead line.
      A customer [pointed out|told us] that the phone number printed on {subject} was out of date.
    chat: |
      Just dialled the helpline number on the pack for {subject} and [it's dead|got nothing]. It's our old one
      [Oh dear|Ouch], latest packs of {subject} have the old helpline on them
    details: |
      The web address and postal address printed beside the number were [correct|right].
      The proof had been [signed|approved] by three people, none of whom had dialled the number.
      The old number had not been [given|reassigned] to anybody else and was still held by the phone company.
      [Only|Just] one size of the product was affected.
      The customer who reported it had got through [by way of|via] the main switchboard.
    reason: |
      The printer made its new plates from a superseded artwork file that it had [kept|saved] from an earlier job.
      An old version of the artwork was still on the printer's server and was [picked up|used] in place of the current one.
    effect: |
      Anyone who rang the number on those packs heard a dead tone and had to find another way to [reach|contact] us.
      Buyers of the affected packs could not [get|reach] us on the phone without looking us up.
    steps: |
      [reconnect|recover] the old number and divert it to the helpline
      have the printer [delete|erase] all superseded files for {subject}
      [approve|sign off] a corrected proof for the next print run
      add a test of every number and link to the proofing checklist
    asks: |
      Do we need to recall anything? >> No. The product is fine, and the legally required details are all correct.
      Must the packaging be scrapped? >> No. With a divert on the old number it can be used up.
      Are other products affected? >> We [looked at|checked] everything from the same printer and found no others.
    outcome: |
      Calls to the old number now [reach|go through to] the helpline, and the printer holds only the corrected artwork.
      The old number and the current one both work, and new packs are being printed with the right one.
    lessons: |
      A number that has ever been printed on a pack should be diverted and never given up.
      Proofs should be [compared with|checked against] our master file, and not with what the printer sent last time.
  mock-recall:
    kind: audit
    title: |
      mock recall
      traceability exercise
    matter: |
      the mock recall
      the traceability exercise
    news: |
      We [ran|held] an unannounced mock recall on a batch of {subject}.
      The quality team [picked|chose] a batch of {subject} at random and set out to trace every unit of it.
      A traceability exercise [began|was started] on {subject}, with staff told to act as though the recall were real.
    chat: |
      EXERCISE ONLY: mock recall on a batch of {subject} has started, so quality will be ringing round
      The recall mails about a batch of {subject} are [a drill|only an exercise]. Nobody was told in advance
    details: |
      The trace back to incoming materials was [complete|finished] within the hour.
      A few units [given|handed] to the sales team as samples had left the building with no batch number recorded.
      The emergency number for one distributor rang in an office that had closed.
      The draft customer notice in the recall pack still [carried|showed] our previous logo.
      The first reconciliation was corrected after a transfer between sites was found to have been [counted twice|double-counted].
    reason: |
      Our quality [system|manual] requires the recall plan to be tested regularly and without warning.
      We test the recall plan at intervals on a randomly chosen batch, so as to [find|expose] the gaps while nothing is at stake.
    effect: |
      People in quality, despatch and customer service [gave up|lost] most of a day, and we saw that free samples could not be traced.
      The drill took several teams off their normal work and [exposed|showed up] sales samples as a blind spot.
    steps: |
      [find out|establish] where the units given away as sales samples went
      make the batch number [compulsory|mandatory] on sample orders
      [ring round|test] every emergency contact on the distributor list
      [refresh|update] the notice templates in the recall pack
    asks: |
      Is anything wrong with the batch? >> No. It was chosen at random and [stays|remains] on sale.
      Were customers involved? >> Only to test a few phone numbers, and they were told that it was a drill.
      Why was there no warning? >> Because a real one would not come with any.
    outcome: |
      The whole batch has been accounted for, and samples can no longer be [issued|handed out] without a batch number.
      The exercise is closed, with every unit traced and the recall contacts and templates brought up to date.
    lessons: |
      Goods that we give away need tracing [just as much as|no less than] goods that we sell.
      An emergency number is unconfirmed until somebody has [rung|dialled] it.
  photo-reporting:
    kind: launch
    title: |
      scan-to-report code
      photo reporting from the pack
    matter: |
      the scan-to-report code
      the new way of reporting a problem from the pack
    news: |
      We [added|introduced] a code on the label of {subject} that lets a customer report a problem with a photograph.
      A scan-to-report form [went live|was launched] for {subject}, with the batch number filled in automatically.
      We [began|started] shipping {subject} with a code on the pack that opens a fault report on the customer's phone.
    chat: |
      Scan-to-report code is live on {subject}. Customers can [send us|report] a fault straight from the label
      First fault report has come in through the code on {subject}, with a batch number and everything
    details: |
      The report form asked for [only|nothing but] a photograph, a short description and a way to reply.
      Under shiny wrap the code was [hard|difficult] to scan unless the pack was tilted.
      Some people used the report form to [ask for|request] prices or to place an order.
      Resellers [wanted|asked] to be told when one of their own customers had reported something.
      Legal [shortened|cut down] the draft privacy notice so that it would fit on one screen.
    reason: |
      Too many reports [reached us|came in] without a batch number, and by the time we asked, the packaging had been thrown away.
      We wanted the batch number [captured|recorded] at the first contact, while the customer still had the pack in hand.
    effect: |
      Investigators could go straight to the right production record, though they had another inbox to [watch|keep an eye on].
      The quality desk gained a new queue to monitor and was spared much of its chasing for batch numbers.
    steps: |
      move the code to a matt part of the label
      add a button that sends sales enquiries to the right team
      set up a copy of each report for the reseller concerned
      [link|connect] the report form to the complaints register
    asks: |
      Can customers still phone? >> Yes. The code is an [extra|additional] route and replaces nothing.
      Do they need an app? >> No, it opens in the phone's browser.
      What about older stock with no code? >> Those reports come in the usual way, and we ask for the batch number as before.
    outcome: |
      Reports from the code now [drop|go] straight into the register, and resellers get a copy of any from their customers.
      The code scans [reliably|well], and each report opens a case with the batch already attached.
    lessons: |
      Test a code on the finished, wrapped pack and not on a flat proof.
      Customers will use any open channel for whatever they [happen to need|want].
  test-house-renewal:
    kind: renewal
    title: |
      test certificate renewal
      renewal of the conformity certificate
    matter: |
      the renewal of the independent test certificate
      the retest for the conformity certificate
    news: |
      The independent test certificate for {subject} [came up|fell due] for renewal.
      We sent samples of {subject} to an [outside|independent] laboratory to renew its certificate of conformity.
      Work [began|started] on renewing the third-party certificate that customers ask to see for {subject}.
    chat: |
      Test certificate for {subject} is due for renewal, the lab is sending someone to [pull|draw] samples
      Samples of {subject} are off to the test house today for the certificate renewal
    details: |
      The laboratory [insisted on|required] samples drawn from ordinary stock by its own representative.
      The test method quoted on the old certificate had been superseded by a [newer|later] edition.
      One size added since the last test was [missing from|left off] the application form.
      The draft report [misspelt|had a typing error in] the product name, which would have failed customers' automatic checks.
      Copies of the old certificate [were found|turned up] on the website, in the tender library and on several customer portals.
    reason: |
      The certificate is [issued|granted] for a fixed period, and several large customers will not list a product without a current one.
      Major accounts make a valid third-party certificate a condition of listing, and ours was [nearing its end|running out].
    effect: |
      Sales had to answer tenders with a letter from the laboratory while the testing was [under way|going on].
      For the length of the retest, bids needed a covering letter to explain that a new certificate was coming.
    steps: |
      make sure that the application lists every size we sell
      [check|read] the draft report line by line against our specification
      upload the new certificate to every customer portal
      withdraw the old copies from the website and the tender library
    asks: |
      Can we keep selling during the retest? >> Yes. The existing certificate [holds|stays valid] until the new one is issued.
      Has the product had to change? >> No. The test method has a new edition, but it alters only how the results are reported.
      Could our own laboratory do it? >> It could run the tests, but customers want an independent signature.
    outcome: |
      The new certificate covers [every|each] size of {subject} and has replaced the old one everywhere.
      {Subject} has been recertified to the current method, and customers have the new document.
    lessons: |
      Keep a [list|record] of everywhere a certificate has been sent, because each copy will need replacing.
      A new size should be added to the certificate when it is introduced.
  single-desk:
    kind: reorganisation
    title: |
      single complaints desk
      transfer of complaint handling to one desk
    matter: |
      the move to a single complaints desk
      the transfer of complaint handling
    news: |
      Complaint handling for {subject} [moved|was transferred] from the sales teams to one desk in the quality department.
      We announced that every complaint about {subject} would go through a single desk, whichever account it came from.
      The quality department [took over|took on] first-line complaints about {subject} from the account managers.
    chat: |
      From now on, all complaints about {subject} go to the quality desk instead of the account managers
      The quality desk is taking over every complaint about {subject}, so the days of private lists are over
    details: |
      Each sales team had [kept|run] its own spreadsheet, with its own names for the same faults.
      Some account managers worried that their customers would feel [passed on|handed over] to strangers.
      Two people [moved across|transferred] from customer service to staff the desk.
      A few cases [turned out|proved] to have been logged by more than one team.
      The desk [started|began] with a provisional list of fault codes and added to it as cases came in.
    reason: |
      With cases [scattered|spread] among the sales teams, nobody could see when different customers were describing the same batch.
      We wanted [one|a single] view of all the cases, since reports about a single batch had been landing with people who never compared notes.
    effect: |
      Account managers [gave up|lost] some control over their customers' cases, and customers had a new contact to get used to.
      Sales staff no longer ran their own cases and had to [rely on|look to] the desk for progress.
    steps: |
      [collect|gather] the open cases from each sales team
      [merge|combine] the cases that were logged twice and recode the rest
      tell customers how to reach the desk
      give account managers a view of their own customers' cases
    asks: |
      Can I still talk to my customer about a complaint? >> [Of course|Certainly]. Just make sure that the desk has it first.
      Do customers have to report open cases again? >> No. They move across with their history.
      Does the desk deal with late deliveries? >> No, only with the product itself. Delivery problems stay with transport.
    outcome: |
      All cases on {subject} now [sit|are held] in one register, which account managers can see for their own customers.
      The sales teams' own lists have been [retired|closed], and the desk handles every complaint about {subject} under one set of codes.
    lessons: |
      People will [give up|let go of] a private spreadsheet only if they can still see their own cases.
      Agree the names of faults before trying to count them.
profile: |
  {Subject} is sold both directly and through distributors, so some feedback [reaches|comes to] us second-hand.
  The batch code on {subject} is printed on the outer packaging as well as on the product label.
  A reference sample of {subject} is [approved|signed off] and photographed whenever the specification is revised.
  Customers [often|regularly] confuse {subject} with another line of ours that has a similar name.
  Several large accounts [run|carry out] their own incoming checks on {subject} and send us the results.
  {Subject} goes abroad with translated labels but is otherwise [the same|identical] in every market.
  Buyers of {subject} [tend to be|are mostly] regulars, who notice [the smallest|any small] change.
  The complaint history of {subject} goes back further than the present register, and the early part is on paper.
  {Subject} is [often|frequently] the first thing that a new customer orders from us.
  We [keep|maintain] an illustrated fault guide for {subject} to help the desk ask the right questions.
context: |
  Most unhappy customers never complain, so each case we hear of probably [stands for|represents] several more.
  Complaints are compared with the quantity sold, as a bare count mostly shows what is popular.
  A fault can [surface|show itself] well after the goods were made, and the figures for recent batches are always provisional.
  Distributors often [save up|accumulate] their claims and send them together, which makes a single month [unreliable|a poor guide].
  We [look after|take care of] the customer first and argue about the cause afterwards.
  Every case is coded twice, once for what the customer said and once for what we found.
  Without a batch number an investigation is [little more than|not much better than] guesswork.
  Reviews are read as well as counted, since the wording often [tells us|reveals] more than the stars.
  Finance bases the provision for returns on an estimate that quality [supplies|provides].
  We [keep|hold] samples and test records from production so that a return can be compared with others from its batch.
  The plants are shown real returned goods, which make [more of an impression|a deeper impression] than a chart.
  A case is closed when the customer has an answer, although the corrective action may [run on|continue].
  Credits given for commercial reasons are coded separately, or they would [distort|skew] the picture of quality.
  Anything that [hints at|suggests] harm to a person goes to the front of the queue, even if it is unconfirmed.
  Sales hears about a serious case before the customer gets our report.
  Lessons from the field are [passed|fed back] to the development team for the next version.
rules: |
  Every complaint must be [logged|recorded] on the day it is received, however it arrives.
  Any report of injury or illness goes to the head of quality [immediately|without delay].
  Nobody may [admit|accept] liability on behalf of {company} without advice from legal.
  Goods must not be [sent back|returned] without a returns reference.
  Returned goods may not go into saleable stock unless quality has released them.
  A complaint sample [is|must be] photographed before it is cleaned, opened or tested.
  Draft investigation reports [are not to|must not] be shared with customers.
  Staff must not write reviews of our products or ask friends and family to do so.
  A credit for quality must [quote|carry] the case number.
  Only the incident team may decide that a product is to be withdrawn or recalled.
  A complainant's personal details are [removed|taken out] before a case is circulated.
  A corrective action is closed only when somebody other than its owner has [checked|confirmed] that it worked.
  We never offer a refund or gift in [return|exchange] for the removal of a review.
  If a finding we have given a customer [proves|turns out to be] wrong, a corrected report must be sent.
procedures:
  log a product complaint: |
    Ask first whether anybody has been hurt or made ill, and escalate at once if so.
    [Take down|Record] the customer's own words without suggesting a cause.
    Get the product name, the batch code and the quantity affected.
    Ask for photographs, and for the goods and packaging to be kept.
    [Search|Check] the register for other cases from the same batch.
    Give the customer the case number and an estimate of when we will reply.
  examine a returned sample: |
    Match the sample to its case and note how it was packed and stored on the way to us.
    Photograph it from [all sides|every side] as received.
    Confirm from the codes that it is ours and find its production record.
    Compare it with the retained sample from the same batch.
    Run the tests that do no damage before any that do.
    Record the finding, marking it provisional if outside results are still to come.
  write a report for a customer: |
    Restate the complaint so that the customer can see it was understood.
    Say what was examined and what was found, in [plain words|everyday language].
    Give the cause only if the evidence [supports it|bears it out].
    Describe what is being done and who will check it.
    Have the draft read by a second person in quality and by the account manager.
    Send the final version and attach it to the case.
faq: |
  A customer grumbled but did not want to make a fuss. Do I log it? >> Yes. Passing remarks are often the [first|earliest] sign of a pattern.
  What if the customer has thrown the product away? >> Log the case anyway. A photograph or the delivery note may be enough to [find|identify] the batch.
  Can I send a replacement straight away? >> Usually, yes. Open the case first, and check that you are not sending more of the same batch.
  Does no fault found mean that the customer was wrong? >> No. It means that the sample met the specification when we tested it.
  Can I tell a customer that others have had the same problem? >> Don't [speculate|guess], and don't deny it. Ask quality what has been confirmed.
  Who replies to a bad review? >> Customer service, with wording agreed by quality if a fault is alleged.
  A customer has deducted a claim from its payment. What now? >> Tell credit control and open a case. A deduction is treated as unconfirmed until we have seen the evidence.
  What is the difference between a withdrawal and a recall? >> Withdrawn goods are taken back from the trade. A recall reaches the people who already have them in use.
risks: |
  A safety report is [handled|treated] as a routine complaint >> Ask about harm at the start of every contact
  Distributors [settle|resolve] complaints without telling us >> Ask for their logs at each account review
  The same claim is credited twice >> Match every credit note to a single case number
  A pattern is missed because cases are coded differently >> Keep the code list short and review it by batch
  A rumour about a product spreads online >> Monitor mentions and keep a draft statement ready
  Returns exceed the provision in the accounts >> Update the estimate with finance each quarter
  A sample deteriorates or is damaged on its way to us >> Send packing instructions and arrange the collection ourselves
  A fix [lapses|slips] once attention moves elsewhere >> Revisit closed actions and check that they are still in place
terms: |
  Retained sample >> A unit [kept|held] back from a batch for comparison if questions arise later.
  No fault found >> The verdict on a return that meets its specification when tested.
  Containment >> Immediate action to stop more suspect goods from reaching customers.
  Corrective action >> A change made to remove the cause of a fault so that it does not recur.
  Returns reference >> The number that authorises a customer to send goods back and ties them to a case.
  Goodwill credit >> A credit given to keep a customer happy, without accepting that the goods were faulty.
  Escape >> A defect that got past our own checks and was found by a customer.
  Upheld complaint >> A case in which our investigation confirmed what the customer reported.
requests: |
  Returns reference needed for a customer >> Issued, with packing instructions
  Batch code in the customer's photo is unreadable >> Batch [identified|worked out] from the delivery record
  Complaint logged against the wrong product >> Case corrected and the trend report rerun
  Customer wants a written investigation report >> Draft checked by quality and the final version sent
  Credit note blocked for lack of a case number >> Case [found|located] and linked
  Complaint history wanted for an account review >> Summary sent with personal details removed
  Parcel of returns arrived with no paperwork >> Sender [traced|identified] through the courier's label
  Customer says the complaint was made in error >> Marked as withdrawn and left on the register
  Review appears to describe a rival's product >> Reported to the site, which removed it
  Access to the complaints register >> Read-only access [granted|given]
  Customer asks for its sample back >> Returned after testing, with a note of what was done to it
  Complaint received in another language >> Translated and answered through the distributor
  Returns estimate needed for the month-end accounts >> Provisional figure sent to finance
  Copy of the current product specification >> Sent, with a reminder to discard the superseded one
press: |
  A single photograph of a faulty product can now reach more [buyers|customers] than its maker's advertising.
  Trade customers increasingly deduct quality claims from their payments and leave the supplier to argue afterwards.
  Regulators are [pressing|pushing] review sites to do more about paid and invented ratings.
  Recall specialists [say|argue] that the speed of the first statement matters more to a brand than the size of the fault.
  Estimates of the true cost of returns vary [widely|enormously], because few firms count the staff time involved.
  Many manufacturers now tell customers to keep low-value goods, as collecting them costs more than they are worth.
  Draft product safety rules would [require|mean] faster reporting of incidents and better batch records.
  Insurers are [asking|starting to ask] to see the results of mock recalls before they quote for cover.
  Buyers say that they judge a supplier less by whether things go wrong than by what happens next.
  Complaint data remains among the most [closely|jealously] guarded information in {trade}.
