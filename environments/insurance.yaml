id: insurance
description: A commercial insurer that sells property and liability cover through brokers.
trade: commercial insurance
goods: commercial insurance policies
company: "{coined} [Insurance|Mutual|General Insurance]"
keywords: [insurance, mutual, assurance, policyholders, underwriting, reinsurance, actuarial,
  brokers, broking, casualty, subrogation, bordereaux]
# The shared partners topic is about resellers who buy at a discount. Broking takes its place.
without: [supply-chain, product-quality, partners]
departments:
  sales:
    name: Distribution
    head: Sales Director
    roles: [Broker Development Manager, Account Manager, Trading Underwriter, Distribution Analyst, Territory Manager, Schemes Manager]
  customer-service:
    name: Claims and Service
    head: Head of Customer Service
    roles: [Claims Manager, Service Manager, Claims Team Leader, Quality Coach, Resource Planner, Claims Analyst]
subjects:
  product:
    label: Product
    most: 60
    names: "{coined} [Commercial Combined|Business Cover|Trade Protect|Enterprise Cover]"
  development:
    label: Development
    most: 24
    names: "the {coined} [scheme|proposition]"
  customer:
    label: Customer
    most: 200
    outside: true
    names: "{coined} [Estates|Hotels|Construction|Wholesale|Care Homes|Manufacturing|Leisure]"
  partner:
    label: Partner
    most: 60
    outside: true
    names: "{coined} [Affinity|Schemes|Broker Network|Underwriting Agency]"
  competitor:
    label: Competitor
    most: 20
    outside: true
    names: "{coined} [Assurance|Indemnity|Underwriting|Specialty]"
  broker:
    label: Broker
    most: 60
    outside: true
    names: "{coined} [Insurance Brokers|Risk Solutions|Broking|Insurance Services]"
topics:
  - id: claims
    domain: customer-service
    about: product
    names: |
      claims handling
      commercial claims
      claims management
    measures:
      notified:
        label: New claims
        names: |
          number of new claims notified
          count of first notifications of loss
        of: under
        unit: count
        time: flow
        range: [70, 390]
        better: lower
        says: |
          {value} new claims were [notified|reported] under {subject} {when}
          {when}, we [opened|set up] {value} claim files on {name} policies
          {name} policyholders [told us of|reported] {value} losses {when}
          {subject} [produced|generated] {value} first notifications of loss {when}
        asks: |
          How many claims were notified under {subject} {when}?
          How many new losses were reported on {subject} {when}?
        scopes: |
          under the liability sections alone
          counting only those reported through a broker
      loss-ratio:
        label: Loss ratio
        names: |
          gross loss ratio
          ratio of incurred claims to earned premium
        of: "on"
        unit: percent
        time: rate
        range: [34, 104]
        decimals: 1
        better: lower
        says: |
          {subject} ran at a gross loss ratio of {value} {when}
          incurred claims [took|absorbed] {value} of the premium earned on {subject} {when}
          {when}, the loss ratio on the {name} book [was|came out at] {value} before reinsurance
          claims on {subject} [came to|amounted to] {value} of earned premium {when}
        asks: |
          What was the loss ratio on {subject} {when}?
          How did claims compare with earned premium on {subject} {when}?
        scopes: |
          on policies in their first year
          for the property sections alone
      reserves:
        label: Outstanding reserves
        names: |
          total of outstanding case reserves
          amount reserved for open claims
        of: "on"
        unit: money
        time: level
        range: [3800000, 24000000]
        says: |
          we held {value} in case reserves for {subject} {when}
          {when}, open claims under {subject} were reserved at {value}
          outstanding reserves on the {name} book [stood at|totalled] {value} {when}
          handlers had {value} [set aside|put by] for unsettled {name} claims {when}
        asks: |
          How much was reserved for open claims on {subject} {when}?
          What were the outstanding case reserves for {subject} {when}?
        scopes: |
          for injury claims alone
          counting only claims in litigation
      settlement-time:
        label: Time to settle
        names: |
          average time to settle a claim
          average claim life cycle
        of: under
        unit: days
        time: rate
        range: [32, 160]
        better: lower
        says: |
          claims under {subject} took {value} on average to settle {when}
          {when}, the average {name} claim [ran|lasted] {value} from notification to final payment
          {name} policyholders whose claims [closed|were settled] {when} had waited an average of {value}
          the claim life cycle on {subject} [averaged|ran at] {value} {when}
        asks: |
          How long did claims under {subject} take to settle {when}?
          What was the average claim life cycle on {subject} {when}?
        scopes: |
          where a loss adjuster was appointed
          for business interruption claims alone
      declined:
        label: Claims declined
        names: |
          claim declinature rate
          share of claims declined
        of: under
        unit: percent
        time: rate
        range: [3, 19]
        decimals: 1
        better: lower
        says: |
          we [declined|turned down] {value} of the claims decided under {subject} {when}
          the declinature rate on {subject} [was|ran at] {value} {when}
          {when}, {value} of claim decisions on {subject} were [refusals|repudiations]
          cover was [refused|denied] on {value} of {name} claims {when}
        asks: |
          What share of claims under {subject} did we decline {when}?
          How often were {name} claims turned down {when}?
        scopes: |
          among the smallest policyholders
          for stock claims alone
      leakage:
        label: Claims leakage
        names: |
          claims leakage rate
          share of claims spend judged avoidable
        of: "on"
        unit: percent
        time: rate
        range: [1.2, 9.6]
        decimals: 1
        better: lower
        says: |
          file reviews put leakage on {subject} at {value} {when}
          {when}, reviewers judged {value} of what we paid on {name} claims to have been avoidable
          claims leakage on {subject} [ran at|came to] {value} of settlements {when}
          closed files on {subject} showed [overspending|overpayment] of {value} {when}
        asks: |
          What was claims leakage on {subject} {when}?
          How much of our claims spend on {subject} was avoidable {when}?
        scopes: |
          on fast-track files alone
          counting only building repairs
      recoveries:
        label: Recoveries
        names: |
          value of subrogation recoveries
          sum recovered from third parties
        of: "on"
        unit: money
        time: flow
        range: [12000, 140000]
        better: higher
        says: |
          we [recovered|got back] {value} from third parties on {name} claims {when}
          subrogation on {subject} [brought in|returned] {value} {when}
          {when}, those responsible for losses under {subject} [repaid|reimbursed] us {value}
          third-party recoveries on the {name} book [came to|totalled] {value} {when}
        asks: |
          How much did we recover from third parties on {subject} {when}?
          What did subrogation bring in on {subject} {when}?
        scopes: |
          from negligent contractors alone
          counting only cases settled out of court
      fast-track-limit:
        label: Fast-track limit
        names: |
          fast-track claim limit
          ceiling for settling a claim from the desk
        of: "on"
        unit: money
        range: [2500, 18000]
        says: |
          claims under {subject} can be fast-tracked up to {value}
          handlers [may|can] settle a {name} claim from the desk if it is worth no more than {value}
          the fast-track [limit|ceiling] on {subject} is {value}
          a loss under {subject} [leaves|comes off] the fast track once it passes {value}
        asks: |
          What is the fast-track limit on {subject}?
          Up to what value can a {name} claim be settled from the desk?
      reserve-review:
        label: Next reserve review
        names: |
          date of the next actuarial reserve review
          next reserving committee date
        unit: date
        range: [20, 170]
        says: |
          the actuaries next review the reserves for {subject} on {value}
          {subject} goes [to|before] the reserving committee on {value}
          the next reserve review of the {name} book [is set for|falls on] {value}
          reserves on {subject} are [due|down] for actuarial review on {value}
        asks: |
          When are the reserves for {subject} next reviewed?
          On what date does {subject} go to the reserving committee?
      costliest-peril:
        label: Costliest cause of loss
        names: |
          costliest cause of loss
          biggest source of claims cost
        of: under
        unit: choice
        says: |
          the [costliest|most expensive] cause of loss under {subject} is {value}
          we pay out more for {value} than for anything else on {subject}
          claims cost on the {name} book is [driven mainly|led] by {value}
          ranked by amount paid, {name} claims are [headed|topped] by {value}
        asks: |
          Which cause of loss costs most under {subject}?
          What drives the cost of claims on {subject}?
        options: |
          [escape of water|water escaping from pipes and tanks]
          [electrical fire|fire started by electrical faults]
          [storm damage to roofs|roof damage in storms]
          [river flooding|flooding from rivers]
          [theft of tools and stock|stock and tool theft]
          [injury to visitors who slip or trip|slipping and tripping by visitors]
          [arson|deliberate fire-raising]
          [vehicle impact|impact by vehicles]
          [subsidence|ground subsidence]
          [lifting injury among employees|harm to employees from heavy lifting]
      decline-ground:
        label: Main ground for declining
        names: |
          most common ground for declining a claim
          main reason for declinatures
        of: under
        unit: choice
        says: |
          the [usual|most common] ground for declining a {name} claim is {value}
          when we turn down a claim under {subject}, it is most often because of {value}
          declinature letters on {subject} [cite|rely on] {value} more than any other ground
          refusals under {subject} [mostly|mainly] come down to {value}
        asks: |
          Why are claims under {subject} declined?
          What is the most common ground for refusing a {name} claim?
        options: |
          [wear and tear|gradual wear and tear]
          [late notification|notice being given too late]
          [a breach of the alarm condition|failure to set the alarm]
          [premises being left unoccupied|the exclusion for unoccupied premises]
          [an undisclosed change of trade|a change of trade that was never disclosed]
          [the relevant section not having been bought|a claim under a section that was not purchased]
          [defective workmanship|the exclusion for faulty workmanship]
          [a lack of proof of ownership|the absence of evidence of ownership]
          [a loss at an address not on the schedule|the location being missing from the schedule]
          [damage that predates the policy|damage dating from before the policy began]
    events:
      duplicate-payments:
        kind: incident
        title: |
          duplicate claim payments
          settlement run paid twice
        matter: |
          the duplicate claim payments
          the settlement run that was paid twice
        news: |
          A day's claim settlements under {subject} [went out|were paid] twice.
          Policyholders with agreed {name} claims each [received|were sent] a second, identical payment.
          The claims payment run for {subject} was [released|submitted] to the bank twice over.
        chat: |
          The {name} settlement run has gone out twice. Further payments are [on hold|frozen] for now
          A broker's just rung to ask why their client was paid twice on {subject}. [It's not the only one|There are others]
        details: |
          The first to [notice|spot it] was a policyholder's bookkeeper, who rang to ask where to send the money back.
          Repairers and loss adjusters are paid in a separate run, which was not [affected|duplicated].
          The claim files showed one payment each, so the extra ones [appeared|were visible] only on the bank statement.
          Some recipients took the second sum for a further interim payment.
          The first estimate of the overpayment was corrected once cheques had been [taken out|excluded].
        reason: |
          The bank's acknowledgement was slow to arrive, and the file was sent again in the belief that it had failed.
          An operator [resent|resubmitted] the payment file after a late acknowledgement made it look as if the first had failed.
        effect: |
          Handlers had to ask businesses that had just suffered a loss to [return|send back] money.
          Firms still recovering from a loss were [asked|chased] for a refund, which made for uncomfortable calls.
        steps: |
          list every {name} claim in the duplicated run
          [ring|call] each broker before writing to the policyholder
          agree repayment, by instalments where the money has been spent
          have the bank reject any payment file whose reference it has already seen
        asks: |
          Was it fraud? >> No. Every payment went to the right account, just once too often.
          Will it show on the policyholder's claims record? >> No, the duplicate is [booked|held] outside the claim.
          If we ask for the money back, how can a policyholder tell that the request is real? >> By ringing their broker or the number on their schedule. We [encourage|welcome] that.
        outcome: |
          The duplicates have been repaid or are under agreed plans, and the bank now refuses a repeated payment file.
          Repayment is settled with every policyholder, and the same payment file can no longer be [paid|processed] twice.
        lessons: |
          Ask the bank what it has received before sending anything again.
          Brokers would rather hear of our mistakes from us than from their clients.
      altered-invoices:
        kind: issue
        title: |
          suspect repair invoices
          linked claims from one repairer
        matter: |
          the suspect repair invoices
          the claims linked to one repairer
        news: |
          A handler [noticed|spotted] the same photograph of a damaged shutter on one repairer's invoices for unrelated {name} claims.
          Several claims under {subject} were referred to the fraud team after their repair invoices [proved|turned out] to share a photograph of the same damaged shutter.
          The counter-fraud team [opened|began] an inquiry into one repairer's invoices for shutters on {name} claims.
        chat: |
          I've now seen the same broken shutter on several different {name} claims, all from one repairer. [Referring it|Sending it to fraud]
          One firm's invoices for shutter repairs on {subject} look wrong. The fraud team [has them|is on it]
        details: |
          The invoices were numbered consecutively, although they were dated months apart.
          The repairer's address [proved|turned out] to be a mailbox shop.
          The underlying damage was real in each case, and the policyholders appear to have known nothing.
          One invoice was withdrawn as soon as we asked to [inspect|see] the work.
          A link to claims against another insurer is unconfirmed.
        reason: |
          An emergency repairer was billing us directly for replacement shutters when it had only [patched|mended] the old ones.
          A call-out firm had been [patching|straightening] shutters and invoicing for new ones, using a stock photograph as proof.
        effect: |
          Honest policyholders had to put up with a second inspection of their premises.
          Businesses that had done nothing wrong were [visited|inspected] again and asked for statements.
        steps: |
          stop all payments to the repairer
          search past {name} claims for the repairer's bank account
          have the shutters inspected and [properly repaired|put right]
          [report|pass] the evidence to the police and the industry fraud register
        asks: |
          Is the firm on our repair panel? >> No. Policyholders found it themselves, searching online in an emergency.
          What do I say if the repairer rings? >> That the invoice is under review. Don't [mention|use the word] fraud, and note the call.
          Will the policyholders lose their cover? >> No, not unless there is evidence that they took part.
        outcome: |
          The repairer is blocked, the shutters have been put right and the police have the file.
          The evidence has gone to the police, no further invoices are being paid and the affected premises are secure.
        lessons: |
          Some patterns show only across files, so handlers need time to [compare notes|talk to each other].
          A policyholder who can find our emergency number will not need to search for a stranger.
      reinsurer-review:
        kind: audit
        title: |
          reinsurer's file review
          large loss audit
        matter: |
          the reinsurer's file review
          the audit of large loss files
        news: |
          Our lead reinsurer [began|started] a review of the large loss files on {subject}.
          Auditors from the lead reinsurer [asked to see|called for] the biggest open claims under {subject}.
          {Subject} was [chosen|selected] for the reinsurer's inspection of large claims.
        chat: |
          Reinsurers are coming in to read the big {name} claim files, [notes and all|cover to cover]
          [FYI|Heads up], the reinsurer is auditing large losses on {subject}. They've picked the files, we don't get a say
        details: |
          The reviewers had read-only access and did not [contact|approach] any policyholder.
          Some adjusters' reports were sitting in handlers' mailboxes and not on the file.
          One file held counsel's draft opinion but not the final one.
          The reviewers [spoke well of|praised] how early our handlers visit after a serious loss.
          Privileged legal advice was [shared|released] only under a separate agreement.
        reason: |
          The treaty gives the reinsurer a right to inspect claims, and it takes each product in turn.
          The reinsurer works through our products in rotation, using its right of inspection under the treaty.
        effect: |
          Senior handlers spent days [writing summaries of|summarising] claims that had run for years.
          Preparing histories of long-running claims [tied up|occupied] the most experienced handlers.
        steps: |
          write a one-page history of each {name} file in the sample
          move stray reports from mailboxes on to the files
          [comment on|respond to] the reinsurer's draft findings
          adopt a standard summary sheet for large losses
        asks: |
          Can the reinsurer overrule a settlement? >> Not one already made. It can comment, and on the largest claims we consult it first.
          Should I tidy my old notes? >> Add a dated note if something is missing. Never [alter|rewrite] an old one.
          Do brokers need to be told? >> No, nothing changes for them or their clients.
        outcome: |
          The reinsurer has closed its review with remarks on record keeping only, and each large loss now has a summary sheet.
          The review is finished, the files are complete and a standard summary sheet for large losses is in use.
        lessons: |
          A claim file should make sense to a stranger without its handler in the room.
          File a report on the day it arrives.
      video-inspections:
        kind: launch
        title: |
          video inspection service
          remote damage inspections
        matter: |
          the video inspection service
          the launch of remote damage inspections
        news: |
          We [began|started] offering {name} policyholders a video call to show us their damage.
          Video inspections were [introduced|launched] for property claims under {subject}.
          Handlers on {subject} were given a way to [view|see] a loss through the policyholder's own phone.
        chat: |
          Video inspections are live on {subject}. You text a link, they point the phone at the [ceiling|damage]
          Just did my first video call on a {name} claim. [Mostly saw a thumb|Saw a lot of floor], but it works
        details: |
          The call opens from a link in the phone's browser, so there is nothing to install.
          Still pictures from the call are saved to the claim file with the caller's consent.
          The signal [tends to fail|often drops] in cellars and steel-framed buildings.
          Brokers can join the call if their client [wishes|would like].
          The draft call script was [amended|changed] to tell callers never to climb on anything.
        reason: |
          Policyholders were leaving damage untouched for fear of clearing up before we had seen it.
          Businesses were [putting off|delaying] the clear-up because they thought that we had to visit first.
        effect: |
          Handlers saw for themselves damage that they had [previously|until then] only read about.
          Handlers who had worked from written descriptions got their first direct look at a loss.
        steps: |
          train the {name} handlers to guide a caller round a room
          add wording on consent to pictures to the call script
          send brokers a short [guide to|note on] the service
          [sample|review] early calls to see what was missed
        asks: |
          Can a policyholder refuse? >> Yes, and it makes no difference to the claim.
          Does it replace the loss adjuster? >> No. Serious or doubtful losses still get a visit.
          Is it used for injury claims? >> No, [only for|just for] damage to property.
        outcome: |
          Every property handler has been trained, and a video call is offered when a loss is first reported.
          Video calls are a routine part of taking a new property claim, and brokers have had a guide to the service.
        lessons: |
          Tell policyholders early what they may throw away.
          A camera shows only what it is pointed at, so handlers need a list of what to ask for.
      adjuster-fees:
        kind: price-change
        title: |
          new loss adjusting fee scale
          higher adjusters' fees
        matter: |
          the new loss adjusting fee scale
          the rise in adjusters' fees
        news: |
          The loss adjusting firm that we use on {subject} [gave notice of|announced] a higher fee scale.
          We were sent [increased|higher] rates for adjusters' visits on {name} claims.
          The panel adjuster for {subject} told us that new instructions would cost more.
        chat: |
          New fee scale from the adjusters on {subject}. It's [up|higher], and mileage is now extra
          Adjusters want more for {name} visits. Nothing's been [agreed|accepted] on our side
        details: |
          Claims already with the firm stay on the old scale.
          The draft scale [charged|billed] separately for travel, which had always been included.
          Major losses are priced case by case and were not [affected|part of the change].
          The firm's letter went to individual handlers before it reached anyone who could negotiate.
          The firm offered to hold its rates for desk-based work.
        reason: |
          The firm has had to raise salaries to keep its qualified adjusters.
          Qualified adjusters are [scarce|in short supply], and the firm is paying more to hold on to them.
        effect: |
          The forecast of claims handling expenses had to be [redone|revised].
          Finance had to [rework|reopen] its forecast of what we spend on handling claims.
        steps: |
          reprice a sample of past {name} instructions on the new scale
          [compare|check] the result with other firms' rates
          negotiate travel back into the fixed fee
          load the agreed scale into the claims system
        asks: |
          Does the policyholder pay any of it? >> No. We pay the adjuster, and the settlement is not reduced.
          Should I hold off instructing them? >> No. If a claim needs a visit, [instruct|appoint] them as usual.
          Is the fee a share of what they save us? >> No, and it never has been. That would give them the wrong incentive.
        outcome: |
          A smaller rise has been agreed, with travel included, and the claims system holds the new scale.
          The firm has withdrawn a proposed charge for travel, and invoices are checked against the agreed scale.
        lessons: |
          Test a new fee scale on real past cases, since the headline rate [hides|conceals] the extras.
          Suppliers should know who here can agree a price.
    profile: |
      {Subject} [combines|brings together] property, business interruption and liability cover in one policy.
      Some open claims on {subject} fall under a superseded wording, so handlers check the edition first.
      Most {name} policyholders have never made a claim and need the process [explained|spelt out].
      The underwriters of {subject} [sit in on|join] the claims team's review of large losses.
      Brokers often add their own clauses to {subject}, and these [override|take priority over] the standard text.
      {Subject} comes with an emergency line for boarding up and making safe.
      The wording of {subject} was rewritten in plain English with help from the claims handlers.
    context: |
      A claim is the only time that most policyholders find out what they have bought.
      A case reserve is the handler's best estimate of what is still to be paid.
      Property claims are [reported|notified] quickly, whereas an injury claim can arrive years after the accident.
      The loss ratio for a recent period is provisional, because its claims are still developing.
      One large loss can [swamp|distort] a month's figures for a whole product.
      For a business, the days when it cannot trade often cost more than the damage itself.
      The broker acts for the policyholder, and the loss adjuster is [appointed|instructed] by us.
      Reinsurers share our largest losses, but the policyholder deals only with us.
      An early interim payment [often|frequently] reduces the final cost of a claim.
      Most claims are honest, and our fraud checks are designed not to hold them up.
      What handlers learn about a risk is [passed|fed back] to the underwriter before renewal.
    rules: |
      Cover is checked against the wording in force on the date of loss.
      Every new claim must be given a reserve, even if it is only a provisional one.
      Nobody may authorise a payment on a claim that they have handled themselves.
      A declinature must be in writing and [quote|set out] the clause relied on.
      Liability must not be admitted to a third party without the authority to do so.
      Payees are screened against the sanctions list before any money is [released|sent].
      A change of bank details is confirmed by ringing a number that we already hold.
      Court papers go to the legal team on the day they [arrive|are received].
      Suspected fraud is referred to the counter-fraud team and never put to the claimant by a handler.
      A withdrawn claim stays on the record, with the reason for its withdrawal.
    procedures:
      take a first notification of loss: |
        Ask whether anyone is hurt and whether the premises are safe.
        Find the policy and check that it was in force on the date of loss.
        [Record|Take down] what happened in the caller's own words.
        Arrange emergency repairs and ask for damaged items to be photographed.
        Set an opening reserve from the best estimate available.
        Give the claim reference and the handler's name to both policyholder and broker.
      decline a claim: |
        Read the schedule, the wording and every endorsement.
        Give the policyholder a chance to [supply|provide] anything that might change the answer.
        Ask the underwriter what the clause was meant to do.
        Have a senior handler review the draft letter.
        [Ring|Call] the broker before the letter goes.
        Send the decision with its reasons and an explanation of how to complain.
    faq: |
      Can I tell a broker what the reserve is? >> It appears on the claims experience, but make clear that it is an estimate and not an offer.
      May a policyholder use their own builder? >> Yes, once we have agreed the estimate. Emergency work need not wait.
      What happens if the sum insured is too low? >> The settlement may be reduced in proportion. Refer it to a senior handler before saying so.
      Who collects the excess? >> We [deduct|take] it from the settlement, or the repairer collects it if we pay them directly.
      Should an accident be reported if nobody has claimed? >> Yes. We log it as a circumstance, which protects the policyholder if a claim follows.
      Can a closed claim be reopened? >> Yes, if further damage or new evidence [comes to light|turns up].
    risks: |
      Severe weather brings more claims than the team can take >> Keep a surge plan, with trained staff from other departments
      Reserves creep up in small steps and hide the true cost >> Reserve to the likely outcome and review large files in pairs
      A court deadline is missed >> Diarise every date centrally as well as on the file
      A large loss is reported late to reinsurers >> Flag claims automatically when the reserve [passes|crosses] the reporting threshold
      Building costs outrun the forecast >> Refresh repair rates with the surveyors and tell the actuaries
      Evidence against a third party is thrown away >> Ask at first notification for failed parts to be kept
    terms: |
      First notification of loss >> The first report that something has happened which may lead to a claim.
      Subrogation >> Our right, having paid a claim, to pursue whoever caused the loss.
      Leakage >> Money spent on a claim beyond what good handling would have cost.
      IBNR >> Incurred but not reported, the actuaries' estimate for losses that we have yet to hear about.
      Reservation of rights >> A letter saying that we are investigating without yet accepting that the policy responds.
      Indemnity period >> The longest time for which lost income is paid after damage.
    requests: |
      Broker needs a claims experience for renewal >> Report [run|produced] and sent with reserves marked as estimates
      Interim payment wanted to cover wages >> Agreed on the adjuster's recommendation
      Claim logged against the wrong policy year >> Moved and the date of loss corrected
      Same loss reported by broker and policyholder >> Files merged under the earlier reference
      Excess deducted twice >> Difference [paid|refunded] with an apology
      Reserve above the handler's authority >> Reviewed and approved by a senior handler
      Lender asks to be named on the settlement >> Interest confirmed on the schedule and payee [amended|changed]
      Policyholder no longer wishes to claim >> Marked as withdrawn and the reserve released
      Drying equipment needed at a shop >> Restoration firm instructed the same day
      Solicitor's letter received about an old accident >> Acknowledged and passed to the liability team
    press: |
      Loss adjusters [warn|say] that many commercial buildings are insured for far less than they would cost to rebuild.
      Early estimates of insured storm losses are [nearly always|routinely] revised upwards.
      Brokers increasingly choose insurers on their claims service, having [found|learnt] what a cheap policy can cost.
      Long waits for builders and machinery are stretching business interruption claims.
      Fraud investigators report a [rise|growth] in doctored photographs and invoices.
      Experienced claims handlers are retiring faster than insurers can train their successors.
      Analysts forecast that releases from old reserves will do less to flatter insurers' results.
  - id: broking
    domain: sales
    about: broker
    names: |
      broker trading
      broker distribution
      broker account management
    measures:
      written-premium:
        label: Gross written premium
        names: |
          gross written premium
          amount of premium placed
        of: through
        unit: money
        time: flow
        range: [190000, 1450000]
        better: higher
        says: |
          {subject} placed {value} of gross written premium with us {when}
          we wrote {value} of premium through {subject} {when}
          {when}, GWP on the {name} account [came to|totalled] {value}
          policies [arranged|placed] by {subject} [brought in|produced] {value} in gross premium {when}
        asks: |
          How much premium did {subject} place with us {when}?
          What was the gross written premium through {subject} {when}?
        scopes: |
          on new business alone
          counting only electronically traded policies
      strike-rate:
        label: Strike rate
        names: |
          quote strike rate
          quote-to-bind rate
        of: with
        unit: percent
        time: rate
        range: [9, 41]
        decimals: 1
        better: higher
        says: |
          {subject} [bound|took up] {value} of the new business quotes that we gave it {when}
          our strike rate with {subject} [was|ran at] {value} {when}
          {when}, {value} of our quotations to {subject} [became|turned into] policies
          quote-to-bind on the {name} account [came out at|averaged] {value} {when}
        asks: |
          What was our strike rate with {subject} {when}?
          What share of our quotes did {subject} bind {when}?
        scopes: |
          on property owners' risks alone
          where we had surveyed before quoting
      out-of-appetite:
        label: Submissions outside appetite
        names: |
          share of out-of-appetite submissions
          decline-to-quote rate on risks
        of: from
        unit: percent
        time: rate
        range: [8, 47]
        decimals: 1
        better: lower
        says: |
          {value} of the risks that {subject} sent us {when} were outside our appetite
          underwriters declined to quote on {value} of [submissions|presentations] from {subject} {when}
          {when}, we [turned away|refused] {value} of the enquiries from {subject} as risks we do not write
          the decline-to-quote rate for {subject} [was|ran at] {value} {when}
        asks: |
          How much of what {subject} sent us was outside appetite {when}?
          How often did we decline to quote for {subject} {when}?
        scopes: |
          from its branch offices alone
          among construction risks alone
      quote-turnaround:
        label: Quote turnaround
        names: |
          average quote turnaround time
          average time to quote
        unit: days
        time: rate
        range: [1.2, 9.5]
        decimals: 1
        better: lower
        says: |
          {subject} waited {value} on average for our terms {when}
          our underwriters took an average of {value} to quote for {subject} {when}
          {when}, quote turnaround on the {name} account [averaged|ran at] {value}
          a submission from {subject} [typically|on average] took {value} to come back as a quotation {when}
        asks: |
          How long did {subject} wait for our quotes {when}?
          What was our quote turnaround for {subject} {when}?
        scopes: |
          on cases referred to a senior underwriter
          for multi-site risks alone
      rate-change:
        label: Renewal rate increase
        names: |
          average rate increase on renewals
          like-for-like rate rise on renewals
        of: through
        unit: percent
        time: rate
        range: [0.6, 11.5]
        decimals: 1
        better: higher
        says: |
          renewals through {subject} carried an average rate increase of {value} {when}
          we [achieved|carried] {value} of rate on the {name} renewal book {when}
          {when}, clients of {subject} renewed at rates {value} above expiring terms
          like for like, policies renewed by {subject} {when} were priced {value} above the year before
        asks: |
          What rate increase did we carry on renewals through {subject} {when}?
          How much rate did we get on the {name} book {when}?
        scopes: |
          on liability covers alone
          among claim-free risks
      policies:
        label: Policies in force
        names: |
          number of policies in force
          count of live policies placed
        of: through
        unit: count
        time: level
        range: [420, 2900]
        better: higher
        says: |
          we had {value} policies in force through {subject} {when}
          {when}, the {name} book with us [held|ran to] {value} live policies
          {subject} was the holding broker on {value} of our policies {when}
          our policy count with {subject} [stood at|was] {value} {when}
        asks: |
          How many policies did we have in force through {subject} {when}?
          What was our policy count with {subject} {when}?
        scopes: |
          counting only package policies
          among clients who pay by instalments
      branches:
        label: Branches
        names: |
          number of branches
          size of the branch network
        of: at
        unit: count
        range: [3, 64]
        public: true
        says: |
          {subject} [trades|operates] from {value} branches
          the website of {subject} lists {value} [branches|local offices]
          {subject} has a network of {value} broking offices
          clients can [visit|call in on] {subject} at any of {value} branches
        asks: |
          How many branches does {subject} have?
          How big is the branch network of {subject}?
      commission:
        label: Commission rate
        names: |
          standard commission rate
          agreed rate of brokerage
        unit: percent
        range: [12, 29]
        decimals: 1
        says: |
          {subject} [earns|receives] commission of {value} on the premium that it places with us
          our terms of business give {subject} brokerage of {value}
          we [pay|allow] {subject} a standard commission of {value}
          {subject} [keeps|retains] {value} of each premium as commission
        asks: |
          What commission do we pay {subject}?
          What rate of brokerage does {subject} get?
      panel-review:
        label: Insurer panel review
        names: |
          date of the next insurer panel review
          next panel selection date
        of: at
        unit: date
        range: [30, 330]
        says: |
          {subject} next reviews its panel of insurers on {value}
          our place on the {name} panel comes up for [review|decision] on {value}
          {subject} will [choose|pick] its preferred insurers on {value}
          the next panel review at {subject} [is set for|falls on] {value}
        asks: |
          When does {subject} next review its insurer panel?
          On what date is our place on the {name} panel decided?
      specialism:
        label: Specialist sector
        names: |
          best-known client sector
          advertised specialism
        of: of
        unit: choice
        public: true
        says: |
          {subject} is best known for [arranging cover for|looking after] {value}
          {subject} [advertises|promotes] itself as a specialist in insurance for {value}
          the client sector most [associated with|closely linked to] {subject} is {value}
          {subject} has [made|built] its name broking for {value}
        asks: |
          Which sector does {subject} specialise in?
          What kind of client is {subject} known for?
        options: |
          [hotels and restaurants|the hotel and restaurant trade]
          [commercial landlords|landlords of commercial property]
          [care homes|care home operators]
          [building contractors|the building trade]
          [precision engineers|precision engineering firms]
          [independent retailers|independent shops]
          [charities|the charity sector]
          [wholesalers and importers|importers and wholesalers]
          [dental and veterinary practices|dentists and vets]
          [sports and leisure clubs|leisure and sports clubs]
      broker-ask:
        label: Broker's main request
        names: |
          most pressing demand
          chief request to our underwriters
        of: from
        unit: choice
        says: |
          what {subject} wants most from us is {value}
          {subject} says that it would place more with us in return for {value}
          [top of|first on] the list that {subject} brings to account reviews is {value}
          the price of a bigger share of the {name} book is {value}
        asks: |
          What does {subject} most want from us?
          What would persuade {subject} to place more business with us?
        options: |
          [a dedicated underwriter|an underwriter of its own]
          [wider binding authority|more freedom to bind risks itself]
          [a richer profit share|a more generous profit-sharing deal]
          [an exclusive policy wording|a wording that no other broker can offer]
          [more capacity in flood areas|a greater willingness to cover flood-prone premises]
          [interest-free instalments for clients|letting clients pay monthly without interest]
          [earlier renewal terms|having renewal terms sooner]
          [free risk surveys|risk surveys at no charge]
          [higher liability limits|bigger limits of liability]
          [technical training for its staff|courses for its account handlers]
    events:
      unbound-cover:
        kind: incident
        title: |
          cover confirmed but never bound
          missed instruction to bind
        matter: |
          the cover that was confirmed but never bound
          the missed instruction to bind
        news: |
          A client of {subject} was told that it was on cover, although we had never [bound|incepted] the policy.
          {Subject} [rang|called] to chase documents for a policy that did not exist on our system.
          An instruction from {subject} to bind a risk was found [unread|unopened] after the start date had passed.
        chat: |
          {Subject} thinks we've been on risk for a client for days, and we have no policy. [I'm getting|I've asked for] an underwriter now
          Just found a bind order from {subject} sitting unread, days after the start date. No loss [that we know of|reported], thankfully
        details: |
          The client had suffered no loss in the [gap|meantime].
          The quotation was still valid when the broker asked us to bind.
          The broker had taken an automatic reply for [confirmation|an acceptance].
          The previous insurer's policy had already [lapsed|run out].
          Our system still showed the case as a quote with an unconfirmed start date.
        reason: |
          The instruction went to the personal mailbox of an underwriter who was on leave.
          The broker wrote to one underwriter directly, and nobody was [reading|watching] that mailbox during a holiday.
        effect: |
          A business traded for days without a certificate of its compulsory cover.
          The client was left [for some days|for a time] with no evidence of the insurance that the law requires it to hold.
        steps: |
          get a signed declaration of no losses through {subject}
          have a senior underwriter honour the start date requested
          [search|check] the mail of all absent underwriters for unread instructions
          give {subject} a team address for all orders to bind
        asks: |
          Would we have paid a claim? >> Very probably. The broker accepted a valid quote in time, and the failure was at our end.
          Will the client be charged more? >> No, the premium is as quoted.
          Can any underwriter backdate the cover? >> No. It needs senior sign-off and a declaration that nothing has happened.
        outcome: |
          The policy is in force from the date requested, and orders to bind now go to a team mailbox.
          The client has its documents with no gap in cover, and instructions no longer [depend|rely] on one person's inbox.
        lessons: |
          An out-of-office reply should say plainly that no cover is in force until we confirm it.
          Open quotes near their start date need handing over before a holiday.
      file-audit:
        kind: audit
        title: |
          broker file audit
          audit of placing files
        matter: |
          the broker file audit
          the audit of placing files
        news: |
          Our auditors [began|started] a review of the files that {subject} keeps on business placed with us.
          {Subject} was [visited|called on] for a routine audit of how it presents risks and issues our documents.
          We [opened|launched] an audit of a sample of client files at {subject}.
        chat: |
          File audit at {subject} is under way. [Purely routine|It's just their turn]
          Audit are going in to {subject} to [look at|check] a sample of client files
        details: |
          One branch was handing out a superseded policy summary.
          Several statements of fact had been rolled forward without the client being asked whether anything had changed.
          Premiums were [held|kept] in the proper trust account.
          Sanctions checks had been run, but the results were not always [saved|kept].
          The broker's compliance officer saw the draft findings and [disputed|challenged] none of them.
        reason: |
          The regulator expects an insurer to check how its policies are sold, and this broker's turn had come.
          We answer to the regulator for how our policies are distributed, so each broker is audited in rotation.
        effect: |
          Account handlers at the broker had to pull files in the middle of their renewals.
          The broker's staff lost time from renewal work to [find|fetch] files and answer questions.
        steps: |
          send {subject} the findings in writing
          have old policy summaries [removed|cleared] from its system
          get fresh statements of fact from clients whose old answers were rolled forward
          [retest|check] a further sample of files
        asks: |
          Can we keep quoting in the meantime? >> Yes, trading carries on as normal.
          Do we see what they place with other insurers? >> No, only files for our own policies.
          Is any client's cover in doubt? >> No. The findings are about paperwork.
        outcome: |
          A second sample of files was clean, and {subject} now takes policy summaries straight from our extranet.
          The audit is closed, with current documents in use at every branch and the statements of fact [refreshed|brought up to date].
        lessons: |
          Send brokers a link to a document, because an attachment will be used for ever.
          A renewal is the moment to ask again, not to copy last year's answers.
      book-acquired:
        kind: reorganisation
        title: |
          transfer of an acquired book
          agency transfer after a purchase
        matter: |
          the transfer of the acquired book
          the agency transfer
        news: |
          {Subject} [bought|took over] the client book of a retiring sole trader who also held an agency with us.
          We were asked to move a retiring broker's few policies on to the agency of {subject}.
          {Subject} told us that it had [acquired|purchased] a one-person brokerage and would be servicing its clients.
        chat: |
          {Subject} has bought a one-person brokerage, so there's an agency transfer [coming|on its way]
          [FYI|Heads up], a small book is moving over to {subject}. Owner's retiring, so the rumour was true
        details: |
          Much of the seller's record keeping was on paper.
          The seller [agreed|offered] to stay on for a while to introduce the clients.
          Policy numbers, terms and renewal dates are not [changed|altered] by the transfer.
          The provisional list of clients included some whose policies had already lapsed.
          One client had an open claim and was rung personally.
        reason: |
          The owner wanted to retire and had no successor in the business.
          With nobody to hand the firm on to, its owner [chose|decided] to sell before retiring.
        effect: |
          Clients who had dealt with one person for decades had to get used to a team.
          Long-standing clients [lost|said goodbye to] a familiar adviser and had new names to learn.
        steps: |
          get written confirmation of the sale from both firms
          agree the list of live policies with {subject}
          [move|transfer] the policies and settle the seller's last statement
          close the old agency code and its extranet logins
        asks: |
          Do the clients have to move? >> No. They are told of the sale and can appoint any broker they like.
          Do we need to underwrite the risks again? >> No, they are looked at on renewal as usual.
          Who answers for the old firm's advice? >> The seller does, through run-off professional indemnity cover.
        outcome: |
          The policies are on the {name} agency, and the seller's agency code has been closed with nothing owing.
          The transfer is complete, the seller's account is settled and {subject} is servicing the clients.
        lessons: |
          Agree the list of policies before moving any of them.
          Ask small brokers about their succession plans before somebody else does.
      etrade-link:
        kind: launch
        title: |
          electronic mid-term adjustments
          online policy changes
        matter: |
          the launch of electronic mid-term adjustments
          the move to online policy changes
        news: |
          {Subject} [began|started] making mid-term adjustments to our policies from its own broking system.
          We [switched on|opened] a link that lets {subject} change a live policy without emailing us.
          Electronic mid-term adjustments went live for account handlers at {subject}.
        chat: |
          {Subject} can now do its own MTAs over a link to our system. Anything odd still [refers|comes through] to us
          MTA link is live for {subject}, so [far fewer|no more] emails about changes of address, in theory
        details: |
          A change stays in draft until the handler accepts the additional premium.
          New premises and changes of trade still refer to an underwriter.
          The revised schedule [lands|arrives] in the broker's own client file.
          Policies with hand-written endorsements cannot be changed electronically.
          Testing showed that the two systems rounded premium tax differently.
        reason: |
          Each small change was being typed once by the broker and again by us.
          Both firms were keying the same changes, and the two records kept [drifting apart|diverging].
        effect: |
          Clients could be sent a revised schedule while they were still on the phone.
          The broker could [confirm|complete] a simple change during the client's call.
        steps: |
          train the account handlers at {subject}
          [check|compare] the first adjustments against our own rating
          correct the rounding of premium tax
          return emailed requests with a note on how to make the change electronically
        asks: |
          Can they backdate a change? >> No. Anything dated in the past goes to an underwriter.
          Can they cancel a policy this way? >> They can request it, but we [confirm|approve] it.
          What if the link is down? >> They ring the trading desk, and we make the change for them.
        outcome: |
          Most simple changes from {subject} now arrive electronically, and the premiums agree on both systems.
          The electronic link is in daily use at {subject}, with only unusual changes reaching an underwriter.
        lessons: |
          Test a link with the broker's real cases, which are [odder|stranger] than ours.
          People keep using email for as long as it gets answered first.
      indemnity-evidence:
        kind: renewal
        title: |
          broker's professional indemnity renewal
          evidence of indemnity cover
        matter: |
          the broker's professional indemnity renewal
          the evidence of renewed indemnity cover
        news: |
          The professional indemnity policy held by {subject} [came up|fell due] for renewal, and we asked to see the new certificate.
          Our agency team [wrote to|asked] {subject} for proof that its own indemnity cover was being renewed.
          {Subject} told us that it was renewing its professional indemnity insurance with a different insurer.
        chat: |
          PI cover for {subject} is up for renewal, and we haven't seen the new certificate yet
          Chasing {subject} for proof that it's renewing its own indemnity insurance. [Yes, I see the irony|The irony is not lost on them]
        details: |
          The first document sent was a provisional cover note.
          The draft schedule [left out|omitted] one of the broker's trading names.
          The broker's new insurer agreed to cover advice given in earlier years.
          The broker's entry on the regulator's register was checked at the same time and was in order.
          Our reminder had gone to a director who no longer deals with compliance.
        reason: |
          A broker must carry indemnity insurance to keep an agency with us, and the policy runs for a year at a time.
          Our terms of business [require|call for] continuous indemnity cover, which has to be evidenced at each renewal.
        effect: |
          Requests for new extranet logins were held until the evidence arrived.
          The agency team [paused|put off] setting up new users for the broker while it waited for the certificate.
        steps: |
          obtain the final schedule from {subject}
          check the limit, the excess and the names insured
          [update|correct] the compliance contact on the agency record
          diarise the next request ahead of expiry
        asks: |
          Does this affect our policyholders' cover? >> No. It is the broker's own insurance against giving bad advice.
          Would a change of insurer be a warning sign? >> Not in itself. Brokers shop around like anyone else.
          Will an email saying that it is renewed do? >> No, we need the insurer's own document.
        outcome: |
          The new certificate is on the agency file and names every style under which {subject} trades.
          We have seen the final schedule, and there was no break in the broker's cover.
        lessons: |
          Read the names on a certificate as carefully as the limit.
          Ask for evidence before the old policy ends, not after.
    profile: |
      {Subject} is owned by its directors, who still [handle|look after] some clients themselves.
      {Subject} [likes|prefers] to talk a risk through by phone before sending a presentation.
      Several account executives at {subject} trained as underwriters and read wordings closely.
      {Subject} belongs to a broker network but makes its own placing decisions.
      {Subject} has its own claims staff, who press hard for their clients.
      {Subject} shares a forecast of its larger renewals with us, [in confidence|on a confidential basis].
      Our underwriters [hold|run] a trading day at the head office of {subject} from time to time.
    context: |
      The broker acts for the client, even though its commission comes out of our premium.
      We see only the risks that a broker chooses to show us.
      Premium is written when a policy starts and earned over the months that follow.
      Written premium is provisional until late adjustments and cancellations have been [booked|processed].
      Brokers would [rather|sooner] have a quick refusal than a slow maybe.
      Small risks are traded electronically, and larger ones are [negotiated|discussed] case by case.
      Rate change is measured like for like, so a client's growth does not count as a price rise.
      Renewals bunch around the quarter days, and new enquiries compete with them for underwriters' time.
      A fast-growing account deserves a second look, since it may mean that we are too cheap.
      Many premiums are based on the client's estimate of wages and turnover and adjusted afterwards.
      Brokers talk to one another, so a concession made to one is soon asked for by the rest.
    rules: |
      We accept business only from authorised brokers who have signed our terms of business.
      No cover is in force until it has been bound and confirmed in writing.
      Underwriters must stay within their own authority, whatever the broker's deadline.
      One broker's presentation must never be shown to another.
      Brokers presenting the same risk on the same facts get the same terms.
      A quotation must list every subjectivity and the date by which it is to be met.
      An indication must be marked as provisional and cannot be bound.
      A quote is withdrawn if the facts behind it change before inception.
      A policy moves to a new broker only on the client's signed letter of appointment.
      No incentive may be offered that could set a broker against its client's interests.
    procedures:
      open an agency for a broker: |
        Check the firm's permissions on the regulator's register.
        [Obtain|Ask for] its accounts and evidence of professional indemnity cover.
        Screen the firm and its directors for sanctions.
        Visit, and agree an estimate of the business that it could place.
        Have the terms of business signed by both sides.
        Issue the agency code and [introduce|name] the underwriting team.
      handle a new business submission: |
        Log the risk and check whether another broker has already presented it.
        Compare the trade and the locations with the appetite guide.
        Ask in one go for anything missing, including the claims experience.
        Rate the risk and refer it if it is beyond your authority.
        [Ring|Call] the broker with the terms before sending them.
        Record the result and, if we lost, who won and why.
    faq: |
      A policyholder has rung us directly. Can I advise them? >> You can give facts about the policy, but advice must come from their broker.
      Can a broker give up commission to lower the premium? >> Yes, if it asks in writing and the rebate is [shown|recorded] on the file.
      When does a premium count as paid? >> When the broker receives it, if we have granted risk transfer.
      Can I hold cover while a renewal is negotiated? >> For a short period, in writing, and only within your authority.
      There's a rumour that one of my brokers is being sold. What should I do? >> Tell the agency team, mark it as unconfirmed and don't repeat it in the market.
      Where is the current appetite guide? >> On the broker extranet. Any printed copy may have been superseded.
    risks: |
      A broker is bought and its book is moved to another insurer >> Spread the account across many firms and know the likely buyers
      A broker fails while holding our premiums >> Watch for late statements and [review|read] its accounts each year
      We are used only to test the holding insurer's price >> Ask why the client would move before quoting
      Too many insured premises [cluster|build up] in one district >> Map each new location against the existing book
      Underwriters cut rates to meet the premium forecast >> Report the price charged against the technical price
      A relationship rests on one account executive >> Get to know the handlers and directors too
    terms: |
      GWP >> Gross written premium, the full premium on policies written, before commission and reinsurance.
      Appetite >> The trades, sizes and places that we are willing to insure.
      Holding broker >> The broker who currently [acts|is appointed] for the client.
      Subjectivity >> A condition that must be met for quoted terms to stand, such as a satisfactory survey.
      Bordereau >> A periodic list of the risks that a broker has bound or the premiums that it has collected.
      Mid-term adjustment >> A change to a policy between its start and its renewal.
    requests: |
      Extranet login for a new account handler >> Created once the broker's principal had confirmed
      Letter of appointment received from a new broker >> Holding broker told and the policy transferred
      Commission on the statement does not match the policy >> Keying error corrected on the next statement
      Quote about to expire while the client decides >> Extended on confirmation that nothing had changed
      Liability certificate needed for a tender >> Copy [issued|sent] to the broker the same day
      More time wanted to meet a survey requirement >> Extension agreed on sight of the contractor's estimate
      Bordereau rejected on upload >> Postcode column fixed and the file reloaded
      Same risk submitted by two branches >> Later submission withdrawn by the broker
      Bank's interest to be noted on a policy >> Endorsement added at no charge
      Renewal list wanted for the coming quarter >> [Run|Produced] from the policy system and sent securely
    clauses: |
      Authorisation >> {Subject} shall hold the regulatory permissions needed for its business and tell {company} at once if any is varied or withdrawn.
      Capacity >> {Subject} acts as agent of its client, except where this agreement says otherwise.
      Authority >> {Subject} shall not bind, vary or cancel cover except as {company} has authorised in writing.
      Premiums >> {Subject} shall hold premiums in trust as agent of {company} and account for them by statement.
      Presentation of risks >> {Subject} shall pass on [promptly|without delay] all material information that it receives from a client.
      Claims >> {Subject} shall forward each notice of a claim and shall not admit liability on behalf of {company}.
      Professional indemnity >> {Subject} shall [maintain|keep in force] professional indemnity insurance and produce evidence of it on request.
      Client relationships >> {Company} shall not use information from {subject} to solicit its clients directly.
      Inspection >> {Company} may inspect the records that {subject} keeps of business placed under this agreement.
      Return premiums >> Where premium is refunded, {subject} shall repay the commission on the amount returned.
    press: |
      Consolidators continue to buy up regional brokers, and insurers [fret|worry] about the bargaining power that results.
      Brokers' most common complaint is still that they cannot get an underwriter on the phone.
      Market watchers forecast softer commercial rates as new capacity [arrives|comes in].
      The regulator is asking harder questions about what brokers do to earn their commission.
      Electronic trading is [creeping|moving] up from the smallest risks into the middle market.
      Some trades are struggling to find cover after several insurers withdrew from them at once.
      Account executives unsettled by takeover rumours are leaving to set up on their own.
