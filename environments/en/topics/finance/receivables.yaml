id: receivables
domain: finance
about: customer
names: |
  credit control
  receivables
  collections
measures:
  overdue-balance:
    label: Overdue balance
    names: |
      overdue balance
      amount past due
    of: from
    unit: money
    time: level
    range: [6000, 110000]
    better: lower
    says: |
      {subject} owed us {value} in overdue invoices {when}
      {when}, {value} of what {subject} owed us was [past due|overdue]
      the aged debt report [showed|listed] {value} overdue from {subject} {when}
      we were chasing {subject} for [arrears|overdue debt] of {value} {when}
      invoices to {subject} worth {value} were unpaid beyond their due date {when}
    asks: |
      How much was overdue from {subject} {when}?
      What arrears did {subject} have with us {when}?
    scopes: |
      counting only invoices more than a month late
      on its head office account alone
  days-late:
    label: Days paid late
    names: |
      average payment delay
      average delay beyond terms
    unit: days
    time: rate
    range: [2, 44]
    decimals: 1
    better: lower
    says: |
      {subject} paid us an average of {value} [late|after the due date] {when}
      {when}, payments from {subject} [arrived|reached us] {value} beyond terms on average
      invoices [settled|paid] by {subject} {when} were on average {value} past due
      {subject} [overran|exceeded] its payment terms by {value} on average {when}
    asks: |
      How late did {subject} pay {when}?
      How far beyond terms did {subject} settle our invoices {when}?
    scopes: |
      on the largest invoices alone
      counting only invoices that were never queried
  disputed-share:
    label: Invoices disputed
    names: |
      invoice dispute rate
      share of invoices disputed
    of: with
    unit: percent
    time: rate
    range: [1.5, 22]
    decimals: 1
    better: lower
    says: |
      {subject} [disputed|contested] {value} of our invoices {when}
      {value} of the invoices [sent|issued] to {subject} went into dispute {when}
      {when}, {subject} raised a formal query on {value} of our bills
      invoice disputes with {subject} [ran at|stood at] {value} {when}
    asks: |
      What share of our invoices did {subject} dispute {when}?
      How often did {subject} [contest|challenge] an invoice {when}?
    scopes: |
      on manually raised invoices alone
      counting only one-off charges
  dispute-time:
    label: Time to settle a dispute
    names: |
      average time to settle a dispute
      invoice dispute turnaround time
    of: with
    unit: days
    time: rate
    range: [4, 52]
    decimals: 1
    better: lower
    says: |
      invoice disputes with {subject} took an average of {value} to [settle|resolve] {when}
      {when}, we needed {value} on average to [close|clear] a billing dispute with {subject}
      an invoice contested by {subject} stayed open for an average of {value} {when}
      the [mean|average] life of a billing dispute with {subject} was {value} {when}
    asks: |
      How long did invoice disputes with {subject} take to settle {when}?
      How quickly did we [clear|resolve] contested invoices with {subject} {when}?
    scopes: |
      for cases referred to sales alone
      counting only disputes over part of an invoice
  credit-notes:
    label: Credit notes issued
    names: |
      value of credit notes issued
      total credited back
    of: to
    unit: money
    time: flow
    range: [400, 9500]
    better: lower
    says: |
      we [issued|raised] credit notes worth {value} to {subject} {when}
      {subject} was credited {value} against earlier invoices {when}
      {when}, our credit notes to {subject} [came to|totalled] {value}
      billing gave {value} back to {subject} in credit notes {when}
    asks: |
      How much did we credit back to {subject} {when}?
      What was the value of the credit notes [issued|sent] to {subject} {when}?
    scopes: |
      counting only goodwill credits
      against invoices from earlier periods alone
  chasers:
    label: Collection contacts
    names: |
      number of collection contacts
      number of credit control calls and emails
    of: with
    unit: count
    time: flow
    range: [3, 64]
    better: lower
    says: |
      credit control [contacted|chased] {subject} about payment {value} times {when}
      we [logged|recorded] {value} chasing calls and emails to {subject} {when}
      {when}, collecting from {subject} took {value} calls and [emails|messages]
      {subject} had {value} payment [reminders|chasers] from us {when}
    asks: |
      How many times did we chase {subject} for payment {when}?
      How many calls and emails did it take to collect from {subject} {when}?
    scopes: |
      by telephone alone
      counting only approaches to its managers
  broken-promises:
    label: Broken payment promises
    names: |
      share of payment promises broken
      proportion of payment pledges missed
    of: by
    unit: percent
    time: rate
    range: [4, 55]
    decimals: 1
    better: lower
    says: |
      {subject} [broke|failed to keep] {value} of its promises to pay {when}
      {when}, {value} of the payments promised by {subject} did not [arrive|come in] on the agreed day
      {value} of the payment commitments [made|given] by {subject} were missed {when}
      {subject} let the promised date pass on {value} of its payment pledges {when}
    asks: |
      How often did {subject} break a promise to pay {when}?
      What share of its payment promises did {subject} miss {when}?
    scopes: |
      counting only promises made in writing
      for payments promised at month end alone
  unallocated-cash:
    label: Unallocated cash
    names: |
      unallocated cash balance
      value of unmatched receipts
    of: from
    unit: money
    time: level
    range: [300, 16000]
    better: lower
    says: |
      {value} received from {subject} had not been matched to an invoice {when}
      we were holding {value} of [unallocated|unmatched] cash from {subject} {when}
      {when}, unmatched receipts from {subject} [stood at|amounted to] {value}
      the ledger showed {value} from {subject} [waiting|still] to be allocated {when}
    asks: |
      How much cash from {subject} was unallocated {when}?
      What was the value of unmatched receipts from {subject} {when}?
    scopes: |
      counting only receipts more than a month old
      for round-sum payments alone
  credit-score:
    label: Agency credit score
    names: |
      published credit score
      credit agency score
    of: of
    unit: score
    time: level
    range: [28, 94]
    better: higher
    public: true
    says: |
      {subject} had a published credit score of {value} {when}
      the credit reference agency [scored|rated] {subject} at {value} {when}
      {when}, the agency score for the creditworthiness of {subject} [stood at|was] {value}
      business credit reports [gave {subject} a score of|scored {subject} at] {value} {when}
    asks: |
      What was the published credit score of {subject} {when}?
      How did the credit agency rate {subject} {when}?
    scopes: |
      for its main trading company alone
      on filed accounts only
  borrowings:
    label: Reported borrowings
    names: |
      reported debt
      published bank debt
    of: of
    unit: money
    time: level
    range: [2000000, 46000000]
    better: lower
    public: true
    says: |
      {subject} [reported|disclosed] borrowings of {value} {when}
      {when}, {subject} owed its [banks|lenders] {value}
      published figures put the bank debt of {subject} at {value} {when}
      {subject} was carrying {value} in loans and overdrafts {when}
    asks: |
      How much did {subject} owe its lenders {when}?
      What borrowings did {subject} [report|disclose] {when}?
    scopes: |
      counting only debt due within a year
      on secured loans alone
  credit-limit:
    label: Credit limit
    names: |
      credit limit
      approved credit ceiling
    unit: money
    range: [250000, 950000]
    says: |
      {subject} has a credit limit of {value} with us
      we allow {subject} to owe up to {value} at any one time
      our exposure to {subject} is [capped at|limited to] {value}
      the credit committee's ceiling for {subject} is {value}
    asks: |
      What is the credit limit for {subject}?
      How much may {subject} owe us at any one time?
  credit-review:
    label: Next credit review
    names: |
      date of the next credit review
      next credit committee date
    unit: date
    range: [20, 300]
    says: |
      the next credit review of {subject} is [set|scheduled] for {value}
      the credit committee will look at {subject} again on {value}
      credit terms for {subject} [come up|are due] for review on {value}
      we will [reassess|re-examine] the creditworthiness of {subject} on {value}
    asks: |
      When is the next credit review of {subject}?
      When will the credit committee next look at {subject}?
  credit-controller:
    label: Credit controller
    names: |
      assigned credit controller
      collections contact
    unit: person
    says: |
      {value} is the credit controller for {subject}
      collections from {subject} are [handled|looked after] by {value}
      {value} chases payment from {subject}
      questions about what {subject} owes go to {value} in credit control
    asks: |
      Who is the credit controller for {subject}?
      Who [handles|looks after] collections from {subject}?
  late-cause:
    label: Main cause of late payment
    names: |
      main cause of late payment
      usual reason for delayed payment
    of: by
    unit: choice
    says: |
      when {subject} pays late, the usual [reason|cause] is {value}
      late payment by {subject} [comes down|is put down] mainly to {value}
      credit control [traces|attributes] most of the arrears at {subject} to {value}
      our money gets [held up|stuck] at {subject} chiefly because of {value}
    asks: |
      Why does {subject} pay late?
      What is the main thing holding up payments from {subject}?
    options: |
      [its single monthly payment run|its practice of making one payment run a month]
      [a long chain of internal approvers|the number of approvers each invoice must pass]
      [understaffing in its payables team|a payables team that is short of staff]
      [the wait for its own customers to pay|slow payment by its own customers]
      [a troubled accounting system|faults in its accounting system]
      [the need for its parent company to release funds|waiting for funds from its parent company]
      [a deliberate policy of stretching suppliers|its policy of keeping suppliers waiting]
      [invoices being mislaid between its branches|branches that mislay invoices]
      [its habit of counting terms from the day of receipt|its practice of starting the clock only on receipt]
      [the frequent absence of its sole bank signatory|a sole bank signatory who is often away]
  dispute-cause:
    label: Main cause of disputes
    names: |
      main cause of invoice disputes
      most common reason for disputes
    of: with
    unit: choice
    says: |
      most invoice disputes with {subject} [arise from|are about] {value}
      when {subject} contests a bill, it is [usually|generally] over {value}
      the dispute log for {subject} is dominated by {value}
      {subject} [queries|challenges] our invoices more often over {value} than over anything else
    asks: |
      Why does {subject} dispute our invoices?
      What are most billing disputes with {subject} about?
    options: |
      [missing reference numbers|its own reference numbers being left off]
      [prices that differ from the quote|differences between quoted and billed prices]
      [agreed discounts not being applied|the omission of agreed discounts]
      [the wrong tax treatment|errors in how tax is charged]
      [billing to the wrong legal entity|invoices naming the wrong legal entity]
      [amounts that do not match its records|totals at odds with its own records]
      [unexpected surcharges|surcharges it did not expect]
      [billing ahead of the agreed date|invoices being raised too early]
      [line descriptions too vague to check|vague line descriptions]
      [the exchange rate used|our choice of exchange rate]
  fallback:
    label: Agreed next step
    names: |
      agreed fallback on arrears
      planned response to worsening arrears
    unit: choice
    says: |
      if the arrears at {subject} get worse, our agreed response is {value}
      the credit committee's fallback for {subject} is {value}
      should {subject} fall further behind, we will [resort to|fall back on] {value}
      the [escalation|contingency] plan for the debt of {subject} [rests on|calls for] {value}
    asks: |
      What will we do if {subject} falls further behind?
      What fallback has the credit committee agreed for {subject}?
    options: |
      [putting new business on stop|a stop on new business]
      [requiring payment in advance|insisting on advance payment]
      [seeking a bank guarantee|a demand for a bank guarantee]
      [offering an instalment plan|a schedule of instalments]
      [charging late-payment interest|interest on the late amounts]
      [referring the debt to a collection agency|a referral to a collection agency]
      [sending a solicitor's letter|a letter from our solicitors]
      [a meeting between the two finance directors|bringing the two finance directors together]
      [taking a cash deposit as security|a security deposit in cash]
      [selling the invoices to a factor|a sale of the invoices to a factor]
events:
  misposted-receipt:
    kind: incident
    title: |
      payment posted to the wrong account
      misposted receipt
    matter: |
      the payment posted to the wrong account
      the misposted receipt
    news: |
      A payment from {subject} was [posted|credited] to another customer's account, and we chased for money we already had.
      {Subject} received a stern reminder for invoices it had paid, because we had [booked|recorded] the receipt against somebody else.
      We [discovered|found] that a transfer from {subject} had been applied to the wrong customer.
    chat: |
      [Awkward|Oh dear]: we've been chasing {subject} for money they already paid. It's on someone else's account
      {Subject} just sent proof of payment and they're right, we [posted|credited] it to another customer
    details: |
      The customer that was wrongly credited happened to have an open invoice for [exactly|precisely] the same amount.
      The bank reconciliation balanced, since the money had [reached|arrived in] the right bank account.
      The mistake came to light when {subject} [sent|forwarded] a copy of its bank confirmation.
      The wrongly credited customer's statement showed the receipt but not who had [paid|sent] it.
      A reminder for the paid invoices was produced automatically and nobody read it before it [went|was sent].
    reason: |
      The matching software [paired|matched] the receipt on amount alone when it could not read the payer's name.
      The bank had cut the payer's name short, so our software fell back on the amount and [picked|chose] the wrong invoice.
    effect: |
      The finance manager at {subject} complained to our account team about being treated as a defaulter.
      We annoyed a customer over invoices that it had already [settled|paid].
    steps: |
      move the receipt to the {name} account
      tell {subject} that our payment reminder is withdrawn, and apologise
      send corrected statements to both customers
      stop the software from matching on amount alone
    asks: |
      Was any money lost? >> No. It was in our bank all along, [under|against] the wrong name in the ledger.
      Does it count against their payment record? >> No. We go by the day the money [reached|arrived at] the bank.
      Does the other customer still owe the money? >> Yes. Its own invoice was never really [paid|settled].
    outcome: |
      Both accounts are right again and {subject} has accepted our apology.
      The receipt is where it belongs, and matches made on amount alone now go to a person [for checking|to check].
    lessons: |
      Search the bank receipts before sending any [stern|strongly worded] reminder.
      A matching amount is not [evidence|proof] that a receipt belongs to an invoice.
  balance-confirmation:
    kind: audit
    title: |
      auditors' balance confirmation
      debtor confirmation request
    matter: |
      the auditors' balance confirmation
      the debtor confirmation request
    news: |
      Our external auditors [picked|selected] {subject} for a direct confirmation of its balance.
      {Subject} was asked by our auditors to confirm in writing what it owes us.
      A balance confirmation letter went to {subject} as part of the auditors' [work on|testing of] the sales ledger.
    chat: |
      {Subject} is in the auditors' debtor sample, so they'll be getting a [form|letter] to confirm their balance
      Audit want a balance confirmation from {subject}, the form is going to their [accounts|payables] team
    details: |
      The reply has to go straight to the auditors without [passing through|coming via] us.
      The payables team at {subject} at first [took|mistook] the auditors' letter for a demand for payment.
      The customer's ledger and ours differed by items that were in transit on the [chosen|confirmation] date.
      The auditors would not accept a provisional figure given over the phone.
      The auditors' letter asks about one date only and has no [bearing|effect] on later invoices.
    reason: |
      The auditors confirm a sample of customer balances at first hand, and {subject} was drawn at random.
      The account [came up|was drawn] in the random sample that the auditors use to test the ledger.
    effect: |
      Credit control had to [reconcile|agree] the two ledgers line by line on top of its usual calls.
      A line-by-line reconciliation took the controller away from collections for [a couple of days|a day or two].
    steps: |
      ring {subject} to explain what the auditors' letter is for
      send a list of the invoices that were open on the confirmation date
      [reconcile|explain] any items in transit between the two ledgers
      give the auditors bank evidence for the payments received since
    asks: |
      Do the auditors doubt this customer? >> No. The sample is random and [implies|says] nothing about anyone in it.
      Can we fill in the form for them? >> No. It is [worthless|of no use] as evidence unless the customer completes it.
      What happens when a customer does not reply? >> The auditors [trace|follow] later payments to the bank instead, which takes longer.
    outcome: |
      {Subject} has replied and the auditors have accepted the reconciliation.
      The balance is confirmed, with every difference [explained|accounted for] by timing.
    lessons: |
      Customers reply sooner when we [warn|tell] them that the letter is coming.
      Large accounts are easier to confirm if they are reconciled [through the year|regularly].
  double-payment:
    kind: issue
    title: |
      duplicate customer payment
      invoices paid twice
    matter: |
      the duplicate payment
      the invoices that were paid twice
    news: |
      {Subject} paid the same batch of invoices twice and asked for the money back.
      A second payment [arrived|came in] from {subject} for invoices that were already settled.
      The cash team [spotted|noticed] that a transfer from {subject} repeated an earlier one exactly.
    chat: |
      {Subject} has paid us twice and wants a refund. [Nice while it lasts|Shame], it goes back once we've done the checks
      Same amount, same references, second time from {subject}. It's a duplicate payment, so there's a refund to [check|verify]
    details: |
      Both transfers [quoted|carried] the same list of invoice numbers.
      A request for a refund came by email from somebody we had not dealt with before.
      {Subject} wanted the cash returned rather than [set|offset] against other invoices.
      The extra money was [kept|held] in a separate refunds account and left out of the cash forecast.
      Our payment system had no bank details for {subject}, since money normally flows the other way.
    reason: |
      A clerk at {subject} [resubmitted|resent] a payment file after the bank's screen froze, not knowing that it had gone through.
      The customer's banking session [timed out|froze] without a confirmation, so the same file was sent again.
    effect: |
      The customer was out of pocket while our refund checks [ran their course|were carried out], and rang often to say so.
      We had to field [repeated|frequent] calls from {subject} while the refund was verified.
    steps: |
      confirm from the bank statement that both payments have cleared
      ring a known contact at {subject} to verify the request for a refund
      get a second approval and return the money to the account it came from
      send {subject} a statement showing both receipts and the refund
    asks: |
      Can we keep it against what they owe? >> Not without their agreement. It was paid by mistake and they have asked [for it back|us to return it].
      Why all the checks on a simple refund? >> Because overpaying and then asking for a refund elsewhere is a [well-known|common] fraud.
      Did we invoice them twice? >> No. Each invoice was [issued|raised] once.
    outcome: |
      The duplicate has been returned and {subject} has confirmed [receipt|that it arrived].
      The refund has reached {subject} and the two ledgers agree on it.
    lessons: |
      Refunds go back to the account that the money came from, [without exception|every time].
      Telling a customer how long our checks take saves a lot of [calls|chasing].
  online-statements:
    kind: launch
    title: |
      online account statements
      move to the billing portal
    matter: |
      the move to online statements
      the launch on the billing portal
    news: |
      We [began|started] moving {subject} onto our billing portal, where it can see its own statement at any time.
      {Subject} was invited to [try|use] our billing portal for online statements and invoice copies.
      Credit control [opened|set up] a portal account for the payables team at {subject}.
    chat: |
      {Subject} is going onto the billing portal, so they can [fetch|download] their own copy invoices
      Billing portal logins have gone out to {subject}. [Fingers crossed|With luck] they'll use them
    details: |
      The portal shows invoices, credit notes and receipts as they stood the night before.
      Each clerk at {subject} gets a personal login [instead of|rather than] a shared one.
      The first invitations were caught by the customer's junk mail filter.
      Draft invoices are hidden until billing has [released|approved] them.
      Documents from before our last change of ledger are not [online|in the portal] and still have to be requested.
    reason: |
      The payables team at {subject} had asked to see its account without waiting for the monthly statement.
      {Subject} wanted to [reconcile|check] its ledger against ours whenever it chose, and not just once a month.
    effect: |
      The controller had to send statements by both routes while the customer's clerks [found their way around|got used to the portal].
      For a while we [produced|ran] emailed and online statements side by side.
    steps: |
      [collect|get] the names of the clerks at {subject} who need access
      check that the online statement agrees with the ledger
      walk the customer's team through the portal on a short call
      stop the emailed statement once {subject} is happy
    asks: |
      Can they pay through it? >> No, it is for viewing and downloading. They pay [as they always have|in the usual way].
      Can they see our collection notes? >> No. Those stay in the ledger and are never [published|shown].
      Is there a charge? >> No, the portal is free to [all|our] customers.
    outcome: |
      {Subject} now [fetches|downloads] its own statements and copy invoices.
      The customer's clerks are using the portal, and the emailed statement has [stopped|been switched off].
    lessons: |
      A short call gets more people using a portal than a long guide [does|ever will].
      Look at an account as the customer will see it before [sending|issuing] the login.
  payables-move:
    kind: reorganisation
    title: |
      customer's payables move
      new payables office
    matter: |
      the move of the customer's payables team
      the switch to the new payables office
    news: |
      {Subject} announced that its payables work would move to a [different|new] office.
      We were told that a newly combined finance team at {subject} would be [handling|processing] our invoices.
      {Subject} [wrote to|notified] its suppliers about a reorganisation of its accounts payable department.
    chat: |
      {Subject} is moving its payables team. New mailbox, new phone numbers, [the lot|everything]
      Our usual contact at {subject} says payables is being [reorganised|moved], and we have to fill in a supplier form again
    details: |
      Every supplier was asked to complete a fresh registration form.
      The name and legal identity of the customer are [unchanged|staying the same].
      The customer's notice gave a provisional mailbox for invoices, with a permanent one to follow.
      Our long-standing contact took a different job within {subject}.
      The notice went to our sales team and [reached|got to] credit control second hand.
    reason: |
      {Subject} wanted its purchasing and payables staff to sit together under one manager.
      The customer was bringing buying and bill paying [under one roof|into one department].
    effect: |
      Our controller lost a familiar contact and had to [build|start] the relationship again.
      Credit control spent time finding out who at {subject} now [did what|dealt with what].
    steps: |
      verify the notice by ringing a number we already hold for {subject}
      [complete|fill in] and return a new supplier registration form
      update the billing contacts on the {name} account
      introduce our controller to the new team leader
    asks: |
      Do open invoices need reissuing? >> No. The customer is carrying them [over|across] as they are.
      Are their terms changing? >> Not as part of this. It is [purely|only] a matter of who does the work and where.
      Does it affect our sales contacts? >> No, the people who [buy from us|deal with sales] are the same.
    outcome: |
      We are registered with the new team and have a named contact there.
      Our invoices go to the new office, and the account shows the [right|current] contacts.
    lessons: |
      Sales should pass any letter about invoicing to credit control [at once|straight away].
      We need more than one contact in a large customer's accounts department.
  tax-certificate:
    kind: renewal
    title: |
      supplier certificate renewal
      renewal of our tax status certificate
    matter: |
      the supplier certificate renewal
      the renewal of our tax status certificate
    news: |
      {Subject} asked us to renew the certificate of tax status that it keeps on file for each supplier.
      The tax status certificate that we [lodged|filed] with {subject} came up for renewal.
      A notice from {subject} [warned|said] that our supplier tax certificate would soon be out of date.
    chat: |
      {Subject} wants a fresh tax status certificate from us. [That's one for|I'm passing it to] the tax team
      Our tax status certificate on file with {subject} is about to [lapse|expire], I'm asking tax for a new one
    details: |
      The certificate is issued by the tax authority and cannot be [hurried|rushed].
      {Subject} accepts only a copy dated within the current year.
      The customer's supplier form has been revised, and the version that we kept is superseded.
      A director has to sign a covering declaration.
      The request was one of a batch sent to all of the customer's suppliers.
    reason: |
      {Subject} [refreshes|renews] its suppliers' tax papers on a fixed cycle, and ours had reached the end of it.
      The customer's own compliance rules [put|set] a time limit on every supplier certificate it holds.
    effect: |
      Credit control had to [chase|pursue] our own tax team and a director for paperwork.
      The controller spent several days [shepherding|steering] forms between tax, a signatory and the customer.
    steps: |
      ask our tax team to apply for a new certificate
      get a covering declaration signed by a director
      send the certificate and a signed declaration to {subject} and [obtain|get] an acknowledgement
      note the next expiry on the {name} account
    asks: |
      Is there a problem with our tax affairs? >> None. It is routine paperwork that every supplier is asked for.
      Can we send the old one again? >> No, they [check|look at] the date of issue.
      Do we keep invoicing during the renewal? >> Yes, [exactly|just] as usual.
    outcome: |
      {Subject} has accepted the new certificate and our supplier record is [in order|up to date].
      The renewed certificate is on file with {subject}, and its expiry is in our diary.
    lessons: |
      Keep a current set of the documents that customers [commonly|often] ask for.
      Expiry dates on customers' supplier files are ours to [track|watch] as well as theirs.
  platform-fee:
    kind: price-change
    title: |
      invoice network fee
      new charge for submitting invoices
    matter: |
      the invoice network fee
      the new charge for submitting invoices
    news: |
      The electronic invoicing network used by {subject} announced a fee for each document that suppliers send.
      We learned that submitting invoices to {subject} through its chosen network would no longer be free.
      Suppliers to {subject} were [told|notified] of a new per-document charge on its invoicing network.
    chat: |
      We're going to be charged for the privilege of invoicing {subject}. Their network is [bringing in|introducing] a fee
      [Heads up|FYI], the e-invoicing network that {subject} uses is about to start charging us a fee
    details: |
      The fee is [levied|charged] by the network operator, and none of it goes to {subject}.
      Credit notes and resubmissions each count as a separate document.
      The operator offers a flat annual plan as an alternative to paying [by the document|each time].
      Our first estimate of the cost missed the invoices that are keyed in by hand.
      The announcement appeared as a banner on the sign-in page and was not [emailed|sent] to us.
    reason: |
      The network operator had [dropped|ended] its free tier for suppliers in order to pay for a rebuilt platform.
      The operator said that supplier fees were needed to [fund|pay for] the rebuilding of its service.
    effect: |
      Billing faced a cost that nobody had put in its budget.
      An unbudgeted charge landed on the billing team, which had to [find|get] approval for it.
    steps: |
      count the documents we send to {subject} in a year
      compare the operator's flat annual plan with paying for each document
      ask {subject} whether it will accept combined invoices
      raise a purchase order for whichever of the operator's plans is cheaper
    asks: |
      Can we add the fee to their invoices? >> No. Our terms make no [provision|allowance] for it.
      Could we just email the invoices instead? >> No, {subject} accepts them only through the network.
      Are other customers affected? >> Only those on the same network, and few of ours [are|use it].
    outcome: |
      We are on the operator's flat plan and invoices reach {subject} as before.
      The operator's flat annual plan [proved|turned out] cheaper than paying by the document and has been ordered, with no break in invoicing.
    lessons: |
      Ask how a customer wants to be invoiced, and at what cost, before [agreeing|settling] a price.
      Somebody should read the notices on the portals that we [sign in to|use].
profile: |
  {Subject} has buyers and payables clerks who [rarely|seldom] talk to each other.
  {Subject} pays by bank transfer and sends its remittance advice [separately|in a separate email].
  The accounts team at {subject} responds better to a phone call than to a letter.
  Our ledger has more than one billing address for {subject}, all under a single parent account.
  {Subject} [likes|asks] to have its statement as a spreadsheet.
  The financial year of {subject} ends at a different time from ours.
  The first credit application from {subject} is superseded, but it is kept on file for its trade references.
  The account manager for {subject} is copied on any reminder beyond the first.
  {Subject} gives each supplier a vendor number and expects it to be quoted [on every call|in all correspondence].
  {Subject} [sends|shares] its annual accounts when asked, without any fuss.
context: |
  A sale is of little use to us until the money is in the bank.
  Controllers [ring|phone] large accounts before an invoice falls due, to make sure that it has been approved.
  Debt is aged from the due date [rather than|and not] from the date of the invoice.
  Sales and credit control go through the aged debt report together every month.
  Promises to pay [feed|go into] the weekly cash forecast, so controllers record them with care.
  A dispute [pauses|suspends] reminders on the contested amount only, and the rest is still collected.
  Agency scores lag behind events, so we [give|attach] at least as much weight to how a customer pays us.
  Most receipts are matched automatically, and the cash team [works through|clears] the rest by hand.
  The bad debt provision is an estimate based on the age of each balance and what we know of the customer.
  We are firm about dates and polite about everything else, since we want the customer to [come back|buy again].
  Each controller keeps the same accounts for as long as possible, because people pay those they know.
  Statements go out just after month end, once all the receipts have been [posted|entered].
  Exposure [includes|counts] business we have accepted and not yet billed, as well as unpaid invoices.
  A rumour that a customer is in trouble prompts a check, but never a decision by itself.
  Writing off a debt is an accounting step and does not mean that we stop [pursuing|trying to collect] it.
  The credit committee brings finance and sales together, so that risk and opportunity are [weighed|heard] in the same room.
rules: |
  No account may be opened on credit until a credit check has been [completed|carried out].
  Sales staff must not [offer|agree] longer payment terms without approval from the credit manager.
  Every collection call must be noted on the account on the day it is made.
  Whoever posts receipts may not also approve credit notes or write-offs.
  A credit note must [quote|name] the original invoice and give a reason.
  An invoice must never be cancelled and reissued merely to make it look [younger|less overdue].
  Refunds are paid only to the bank account from which the money came.
  Each dispute must be given an owner who has the power to [settle|resolve] it.
  Unconfirmed reports about a customer's finances must not be repeated outside the company.
  A payment counts as received only when it has cleared, whatever the remittance advice says.
  News of a customer's insolvency must be passed to the credit manager [immediately|at once].
  Any arrangement to pay over time must be in writing and signed by the customer.
  Draft or pro forma invoices must not be posted to the sales ledger.
  One customer's balance or payment record must never be [disclosed|revealed] to another.
procedures:
  chase an overdue invoice: |
    Check that the money has not arrived and that no dispute is open.
    Read the notes of the last conversation before you [ring|call].
    Ask the payables clerk whether the invoice is on their system and approved.
    Get a date and an amount, and the name of the person who is [promising|giving] them.
    Confirm the promise by email and enter it in the cash forecast.
    Look at the bank on the promised day and ring again at once if nothing has come.
  open a credit account: |
    Have the customer complete the application in its full legal name.
    Check the name and registered number against the public register.
    [Obtain|Order] an agency report and take up the trade references.
    Ask sales for an estimate of monthly billings.
    Propose a limit and send it to the [right|appropriate] approver.
    Write to the customer with the terms, our bank details and the name of its controller.
  resolve an invoice dispute: |
    Record exactly which lines are contested and why.
    Ask the customer to pay the rest of the invoice [meanwhile|in the meantime].
    [Gather|Collect] the quote, the customer's acceptance and the evidence that we supplied what was billed.
    Send the case to the person who can decide it, with a date for the answer.
    Give the customer the decision, with either a credit note or the evidence.
    Close the dispute and have the underlying record corrected so that it does not recur.
faq: |
  Can I ask credit control to leave my customer alone for a while? >> You can ask, with a reason and an end date. The credit manager [decides|has the final say].
  How do I get a credit limit raised? >> Send the controller your sales forecast and any recent accounts from the customer. Ask before the big deal [is signed|closes].
  The customer says it has paid. Why is the invoice still open? >> The money may be in transit or unmatched. Ask for the date, amount and reference and we will [trace|find] it.
  Can I promise a customer a credit note? >> No. Say that you will look into it, then [raise|submit] a request with the evidence.
  Where do I find a copy of an invoice? >> Open the customer's account in the ledger and click the invoice number.
  Why do we check a large, well-known company? >> Because the entity that signs the contract may be a small subsidiary with [few|hardly any] assets.
  I have heard a rumour that a customer is struggling. Should I say something? >> Yes, to credit control and nobody else. Tell us where you heard it.
  A customer has asked me to confirm our bank details. May I? >> Refer them to credit control, and [encourage|tell] them to ring a number they already hold.
risks: |
  A large customer fails while owing us money >> Watch agency alerts and review the biggest exposures every month
  A fraudster sends customers false bank details in our name >> State on every invoice that changes must be [checked|verified] by phone
  Disputes sit unanswered in other departments >> Report open cases by owner to the management meeting
  Related companies each get a limit of their own >> Link accounts by ultimate parent and [assess|judge] the total
  The cash forecast leans on promises that are not kept >> Weight each promise by the customer's record
  Side agreements on terms never reach the ledger >> Compare signed contracts with the account settings
  Collections stall when a controller is away >> Give every account a deputy and keep the notes current
  Credit notes are used to hide bad debts >> Have someone outside the team [sample|test] them each quarter
terms: |
  Aged debt >> Unpaid invoices [grouped|sorted] by how long they have been overdue.
  Remittance advice >> A customer's note of which invoices a payment is meant to [cover|settle].
  Dunning >> The sequence of increasingly firm reminders sent for an unpaid invoice.
  On stop >> The state of an account on which no new business is [accepted|taken on].
  Short payment >> A receipt for less than the invoice, with or without an explanation.
  Bad debt provision >> Our estimate of how much of what we are owed will never be collected.
  Pro forma invoice >> A request for payment before supply, which is not entered as a debt.
  Contra >> Setting what a customer owes us against what we owe the same company.
requests: |
  Customer needs a copy of an invoice >> Emailed the copy with a current statement
  Urgent deal waiting for a credit check >> Check [completed|done] and sales told to go ahead
  Change of billing address >> Verified with the customer and updated on the account
  Receipt with no reference >> Traced the payer through the bank and allocated it
  Reminder went to somebody who has left >> [Replaced|Updated] the contact and resent it
  Customer's statement does not match its ledger >> Reconciled the two and found a credit note it had not posted
  Small balance left after bank charges >> Written off under the small balance rule
  Trade reference requested for a customer >> Given once the customer had [consented|agreed] in writing
  Invoice shows the wrong due date >> Corrected the terms on the account and told the customer
  Duplicate account for the same customer >> Merged the accounts and moved the open items
  Dispute raised in error >> Customer confirmed it was withdrawn, and reminders [resumed|restarted]
  Aged debt report needed for a sales meeting >> Sent a provisional report, as the month was still open
  Customer wants an old credit balance repaid >> Refunded after checking that nothing was owing
  Account manager wants to be copied on reminders >> Added to the account's [contact|copy] list
clauses: |
  Payment in full >> {Subject} shall pay each invoice in cleared funds without set-off or deduction, except as the law requires.
  Disputed invoices >> {Subject} shall give written reasons for any amount it disputes and shall pay the remainder when it falls due.
  Credit facility >> Credit is [granted|extended] at the discretion of {company} and may be varied or withdrawn by written notice.
  Financial information >> {Subject} shall supply its latest accounts when {company} reasonably [asks for|requests] them.
  Allocation of payments >> Where {subject} does not say which invoices a payment covers, {company} may apply it to the oldest.
  Bank charges >> {Subject} shall bear any charges that its own bank [makes|levies] for sending a payment.
  Change of bank details >> {Subject} shall confirm by telephone any notice that the bank details of {company} have changed before acting on it.
  Corrected invoices >> Where an invoice contains an error, {company} shall issue a credit note or a corrected invoice without undue delay.
  Insolvency >> All sums owed by {subject} become due [immediately|at once] if it enters any insolvency procedure.
  Costs of recovery >> {Subject} shall reimburse the reasonable costs that {company} incurs in recovering an undisputed overdue sum.
press: |
  Late payment remains the [complaint|grievance] that smaller suppliers raise most often with ministers.
  Credit insurers forecast more business failures among firms that borrowed heavily when money was cheap.
  Large buyers' invoicing portals have shifted clerical work onto their suppliers, credit managers say.
  A report that insurers have withdrawn cover can do a company more harm than a poor set of results.
  Automated reminders are easy to send and, collectors admit, just as easy to ignore.
  Suppliers are legally entitled to interest on late bills in many countries, but few [dare|choose] to claim it.
  Finance chiefs in {trade} are paying closer attention to how quickly sales turn into cash.
  Fraudsters posing as suppliers with new bank details continue to [catch out|deceive] accounts departments.
  Filed accounts are often so old that credit teams [prefer|would rather use] live payment data.
  Experienced credit controllers are in short supply, [according to recruiters|recruiters report].
