id: software
description: A software house that sells business applications by subscription.
trade: business software
goods: business applications
company: "{coined} [Software|Applications|Software Group]"
keywords: [software, saas, softworks, tech, labs, informatics, codebase, devops, sdk, freemium,
  multitenant, arr]
without: [supply-chain, production, field-quality, product-development]
departments:
  product-quality:
    name: Product and Engineering
    head: Chief Product Officer
    roles: [Engineering Manager, Product Manager, Release Manager, Test Lead, Staff Engineer, Delivery Lead]
subjects:
  product:
    label: Product
    most: 60
    names: "{coined} [Planner|Insights|Workflow|Workspace|Scheduler|Expenses]"
  development:
    label: Development
    most: 24
    names: "the {coined} [module|app|add-on]"
  customer:
    label: Customer
    most: 200
    outside: true
    names: "{coined} [Group|Retail|Healthcare|Construction|Utilities|Hotels|Manufacturing]"
  partner:
    label: Partner
    most: 60
    outside: true
    names: "{coined} [Solutions|Integration|IT Services|Managed Services|Business Systems]"
  competitor:
    label: Competitor
    most: 20
    outside: true
    names: "{coined} [Labs|Systems|Apps|Platforms]"
topics:
  - id: subscriptions
    domain: sales
    about: product
    names: |
      subscription revenue
      subscriptions and renewals
      subscriber growth
    measures:
      recurring-revenue:
        label: Annual recurring revenue
        names: |
          annual recurring revenue
          annualised subscription income
        of: from
        unit: money
        time: level
        range: [2400000, 19000000]
        better: higher
        says: |
          annual recurring revenue from {subject} [stood at|was] {value} {when}
          {when}, live subscriptions to {subject} were worth {value} [a year|on an annual basis]
          {subject} [carried|had] {value} of ARR {when}
          the {name} subscription book [came to|added up to] {value} a year {when}
        asks: |
          What was the annual recurring revenue from {subject} {when}?
          How much ARR did {subject} have {when}?
        scopes: |
          from multi-year contracts alone
          counting only the enterprise plan
      logo-churn:
        label: Logo churn
        names: |
          annualised logo churn rate
          annualised subscriber cancellation rate
        unit: percent
        time: rate
        range: [3, 21]
        decimals: 1
        better: lower
        says: |
          logo churn on {subject} [ran at|worked out at] an annualised {value} {when}
          {when}, customers [cancelled|gave up] {subject} at an annual rate of {value}
          {subject} [lost|shed] subscribers at a pace equal to {value} a year {when}
          cancellations of {subject} {when} were [equivalent|equal] to {value} of its accounts over a full year
        asks: |
          What was logo churn on {subject} {when}?
          At what rate were customers cancelling {subject} {when}?
        scopes: |
          among accounts in their first year
          on the entry plan alone
      trial-conversion:
        label: Trial conversion
        names: |
          trial-to-paid conversion rate
          free trial conversion rate
        unit: percent
        time: rate
        range: [5, 31]
        decimals: 1
        better: higher
        says: |
          {value} of free trials of {subject} [turned into|became] paid subscriptions {when}
          {subject} converted {value} of its [trials|trial accounts] {when}
          {when}, trial-to-paid conversion on {subject} [was|came out at] {value}
          of the firms whose {name} trial ended {when}, {value} went on to [subscribe|pay]
        asks: |
          How well did trials of {subject} convert {when}?
          What share of {name} trials became paid subscriptions {when}?
        scopes: |
          for self-service sign-ups alone
          counting only trials that included a demo
      expansion:
        label: Expansion bookings
        names: |
          value of expansion bookings
          value of upgrades and added seats
        of: "on"
        unit: money
        time: flow
        range: [14000, 160000]
        better: higher
        says: |
          existing subscribers to {subject} [signed for|ordered] {value} of upgrades and extra seats {when}
          expansion bookings on {subject} [came to|totalled] {value} {when}
          {when}, we [booked|closed] {value} of upsell on {subject}
          {subject} [brought in|won] {value} in expansion from its installed base {when}
        asks: |
          How much expansion did we book on {subject} {when}?
          What were upgrades and added seats on {subject} worth {when}?
        scopes: |
          from mid-term orders alone
          counting only purchases made inside the app
      idle-seats:
        label: Idle seats
        names: |
          share of paid seats lying idle
          idle seat rate
        of: "on"
        unit: percent
        time: level
        range: [7, 44]
        decimals: 1
        better: lower
        says: |
          {value} of the paid seats on {subject} were [idle|going unused] {when}
          {when}, telemetry showed no recent sign-in for {value} of {name} [seats|licences]
          customers left {value} of their {name} seats [unused|untouched] {when}
          idle seats [made up|accounted for] {value} of those sold on {subject} {when}
        asks: |
          What share of seats on {subject} were idle {when}?
          How much of {subject} was paid for and not used {when}?
        scopes: |
          in the largest tenants alone
          among accounts nearing renewal
      time-to-value:
        label: Time to first live use
        names: |
          average time from signature to live use
          average time to value
        of: "on"
        unit: days
        time: rate
        range: [12, 95]
        better: lower
        says: |
          new subscribers to {subject} took {value} on average to [go live|reach live use] {when}
          {when}, time to value on {subject} [averaged|ran at] {value}
          onboarding a tenant on to {subject} [took|needed] an average of {value} {when}
          customers who went live on {subject} {when} had signed, on average, {value} [earlier|before]
        asks: |
          How long did new customers take to go live on {subject} {when}?
          What was the time to value for {subject} {when}?
        scopes: |
          where data had to be migrated
          for customers who set it up themselves
      hosting-cost:
        label: Hosting cost
        names: |
          cloud hosting cost
          tenant hosting bill
        unit: money
        time: flow
        range: [16000, 88000]
        better: lower
        says: |
          hosting {subject} for customers [cost|cost us] {value} {when}
          the cloud bill for {subject} [came to|was] {value} {when}
          {when}, we [spent|paid] {value} on compute, storage and bandwidth for {subject}
          production tenants of {subject} [ran up|incurred] {value} in hosting charges {when}
        asks: |
          What did it cost to host {subject} {when}?
          How big was the cloud bill for {subject} {when}?
        scopes: |
          for databases alone
          in the main hosting region alone
      seat-price:
        label: List price per seat
        names: |
          monthly list price per seat
          standard monthly charge per user
        unit: money
        range: [18, 125]
        says: |
          {subject} [lists|is listed] at {value} per seat per month
          a standard seat on {subject} costs {value} a month before [discounts|any discount]
          the price book [has|puts] {subject} at {value} a month for each user
          we [ask|charge] {value} per user per month for {subject} at list price
        asks: |
          What is the list price of a seat on {subject}?
          How much does {subject} cost per user each month?
      packaging-review:
        label: Next pricing review
        names: |
          date of the next pricing and packaging review
          next pricing committee date
        unit: date
        range: [25, 280]
        says: |
          the pricing committee next [looks at|considers] {subject} on {value}
          the plans and prices for {subject} are [due|down] for review on {value}
          {subject} has its next pricing and packaging review on {value}
          the next review of how {subject} is priced [is set for|falls on] {value}
        asks: |
          When is the pricing of {subject} next reviewed?
          On what date does {subject} go to the pricing committee?
      churn-reason:
        label: Main reason for cancelling
        names: |
          main reason for cancellations
          leading cause of churn
        of: "on"
        unit: choice
        says: |
          customers who cancel {subject} [most often|usually] put it down to {value}
          the [leading|biggest] cause of churn on {subject} is {value}
          cancellation interviews for {subject} point [mainly|above all] to {value}
          we lose more {name} subscribers through {value} than for any other reason
        asks: |
          Why do customers cancel {subject}?
          What is behind the churn on {subject}?
        options: |
          [the departure of their in-house champion|their internal champion leaving]
          [consolidation on to a single suite|a move to one all-in-one suite]
          [the lack of an accounting connector|having no connector to their accounts package]
          [inflexible reporting|reports that cannot be tailored]
          [slow screens on large data sets|sluggish performance with a lot of data]
          [a weak mobile app|the limitations of the mobile app]
          [staff drifting back to spreadsheets|their people returning to spreadsheets]
          [data residency requirements|rules on which country holds their data]
          [a takeover by another company|being taken over]
          [complicated administration|the effort of administering it]
      upgrade-driver:
        label: Main reason for upgrading
        names: |
          feature behind most upgrades
          strongest reason to move up a plan
        of: "on"
        unit: choice
        says: |
          the feature that [sells|drives] most upgrades of {subject} is {value}
          subscribers to {subject} move up a plan [mainly|chiefly] to get {value}
          nothing [draws|pulls] {name} customers on to a higher tier like {value}
          upgrade orders for {subject} [mention|cite] {value} more than any other feature
        asks: |
          Why do customers upgrade {subject}?
          Which feature sells the higher plans of {subject}?
        options: |
          [single sign-on|single sign-on support]
          [the full audit trail|the complete audit log]
          [a higher API allowance|a bigger quota of API calls]
          [a private sandbox|a sandbox of their own]
          [custom approval workflows|configurable approval flows]
          [multi-currency support|the handling of several currencies]
          [extra file storage|more room for stored files]
          [custom branding|the option to apply their own branding]
          [fine-grained permissions|detailed control of permissions]
          [free guest access|unlimited guest accounts]
    events:
      false-expiry-banner:
        kind: incident
        title: |
          false expiry warning
          expiry banner shown in error
        matter: |
          the false expiry warning
          the expiry banner that was shown in error
        news: |
          Paying users of {subject} were [wrongly|mistakenly] shown a banner saying that their subscription had expired.
          {Subject} [began|started] telling fully paid customers that their access was about to be cut off.
          An expiry warning meant for lapsed accounts [appeared|went up] on live tenants of {subject}.
        chat: |
          {Subject} is showing paid-up customers a banner saying they've expired. [They haven't|It's wrong]
          Paid-up customers are seeing a red expiry banner in {subject}. [Mine keep ringing|My phone is melting]
        details: |
          Nobody was locked out, because the grace period after expiry [held|kept every account open].
          The warning was [shown|visible] to all users and not just to administrators.
          A few customers paid their last invoice a second time to be [safe|on the safe side].
          The first estimate of the tenants affected [left out|missed] those sold through resellers.
          The billing system itself held the [right|correct] dates throughout.
        reason: |
          The nightly sync from billing timed out, and the entitlement service [read|treated] the empty reply as no subscription.
          When the billing sync [failed to answer|timed out], the entitlement service assumed that nobody had paid.
        effect: |
          Customers' administrators were asked by their own colleagues why the bill had not been paid.
          Our contacts were [embarrassed|made to look careless] in front of their own users, who thought that a bill had been missed.
        steps: |
          reload the entitlements for {subject} from billing
          send administrators an apology that they can [forward|pass on] to their users
          [refund|return] any duplicate payments
          make the entitlement service keep its last good answer when a billing sync fails
        asks: |
          Was any customer data deleted? >> No. Nothing is removed on expiry without a separate, manual step.
          Was it a phishing attempt? >> No, the banner was ours, and so was the payment link.
          Do customers need to do anything? >> [Only|Just] refresh the page, and tell us if they paid twice.
        outcome: |
          Entitlements are correct, anyone who paid twice has been refunded and a failed billing sync can no longer mark an account as expired.
          Every tenant shows its true status, and a gap in the billing data no longer sets off an expiry warning.
        lessons: |
          When a licence check cannot get an answer, it should [favour|side with] the customer.
          Billing messages belong on the administrator's screen and nobody else's.
      trial-spam:
        kind: issue
        title: |
          bogus trial sign-ups
          spam sent from trial accounts
        matter: |
          the bogus trial sign-ups
          the spam sent from trial accounts
        news: |
          Spammers were found to be [opening|creating] trials of {subject} in order to send junk through its invitation emails.
          A wave of automated sign-ups [hit|reached] {subject}, each using the invite feature to mail strangers.
          We [discovered|learned] that bogus {name} trials were being used to send spam under our name.
        chat: |
          That spike in {name} trial sign-ups is [bots|all bots], and they're using our invites to send spam
          Someone's using {name} trial invites to send spam. That explains the leads with [gibberish|nonsense] names
        details: |
          The advertising was typed into the company name field, which the invitation [quotes|repeats] in its subject line.
          The fake accounts were tagged and [kept out of|excluded from] all sales reporting.
          No paying tenant was [entered|touched].
          The first [warning|sign] came from a stranger who replied to ask what we were selling.
          An unconfirmed report said that other vendors had been hit by the same script.
        reason: |
          A new trial could send any number of invitations before its owner's address had been [verified|confirmed].
          Nothing stopped an unverified trial account from [inviting|mailing] as many people as it liked.
        effect: |
          Genuine invitations and password resets [started landing|ended up] in customers' junk folders.
          Mail filters [lost trust in|marked down] our sending domain, so real notifications were treated as junk.
        steps: |
          [suspend|close] the bogus tenants on {subject}
          require a verified address before a trial can invite anyone
          send trial mail from a separate domain
          ask the mail blocklist operators to [delist|clear] us
        asks: |
          Were we hacked? >> No. They used the public sign-up form like anybody else.
          Did the spam go to our customers? >> Only by chance. The spammers brought their own list.
          What if a real prospect gets suspended? >> Tell sales operations, who can [restore|reopen] the trial with its data intact.
        outcome: |
          The bogus tenants are gone, our mail is being delivered again and unverified trials cannot send invitations.
          We are off the mail blocklists, and trial mail now [needs|requires] a verified owner and leaves from its own domain.
        lessons: |
          Any form that sends mail for a stranger will be found by a spammer [sooner or later|in the end].
          A sudden jump in sign-ups should be [checked|examined] before it is announced.
      entitlement-audit:
        kind: audit
        title: |
          entitlement audit
          check of tenants against order forms
        matter: |
          the entitlement audit
          the check of tenants against order forms
        news: |
          Sales operations [began|started] comparing what each {name} tenant can use with what its order form says.
          An audit of entitlements [opened|got under way] on {subject}, tenant by tenant.
          {Subject} was [picked|chosen] for a check that the modules switched on match the modules sold.
        chat: |
          We're auditing entitlements on {subject}, including everything ever switched on [as a favour|off the books]
          [FYI|Heads up], {name} tenants are being checked against their order forms
        details: |
          Several tenants still had modules that were [enabled|switched on] for a demonstration long ago.
          One customer had been paying for an add-on that was never [activated|provisioned].
          Some accounts had been set up from a draft order form and not the signed one.
          The check [reads|looks at] tenant settings only and opens no customer records.
          Plan names from a superseded price book made the matching [slow|laborious].
        reason: |
          The external auditors had asked how we know that what we bill is what we [provide|deliver].
          We had no evidence to [give|show] the external auditors that billing and provisioning agree.
        effect: |
          Account managers had some awkward calls to make about features that customers [thought|believed] they owned.
          Some customers had to be told that a feature they used had never been [bought|ordered].
        steps: |
          export the entitlements of every tenant on {subject}
          [review|go through] each mismatch with its account manager
          credit anyone who paid for something that was not switched on
          give every temporary entitlement an [expiry|end] date
        asks: |
          If a tenant has more than it ordered, will we bill for past use? >> No. Where we switched it on, the mistake is ours.
          Will features vanish without warning? >> No, the account manager [speaks|talks] to the customer first.
          Is commission affected? >> No, it follows the signed order, and that hasn't changed.
        outcome: |
          Every tenant matches a signed order, and temporary entitlements now lapse by themselves.
          The mismatches have been [cleared|resolved], credits issued, and nothing can be lent to a tenant without an end date.
        lessons: |
          A favour with no end date [becomes|turns into] part of the product.
          Provision from the signed order and from nothing else.
      marketplace-listing:
        kind: renewal
        title: |
          marketplace listing renewal
          app marketplace recertification
        matter: |
          the renewal of the marketplace listing
          the app marketplace recertification
        news: |
          The app marketplace listing for {subject} [came up|fell due] for recertification.
          The marketplace operator [asked|invited] us to renew the verified badge for {subject}.
          We [began|started] the paperwork to keep {subject} listed as a verified app in the marketplace.
        chat: |
          Marketplace badge for {subject} needs renewing, so I'm [hunting for|tracking down] the publisher login
          It's recertification time for the {name} marketplace listing, and the questionnaire has [grown|got longer]
        details: |
          The screenshots on the listing showed a superseded version of the interface.
          The reviewer [queried|questioned] a calendar permission that the app requests but never uses.
          The publisher account was [registered to|in the name of] a single employee.
          Existing installations keep working [whatever the result|however the review goes].
          The operator wanted a test tenant that its reviewers could [sign in to|use] unaided.
        reason: |
          The operator makes every publisher requalify at intervals, and [hides|removes] listings that do not.
          Verified status lasts for a fixed term, after which an unrenewed listing [drops out of|disappears from] search.
        effect: |
          Changes to the listing were frozen during the review, which held up some new marketing copy.
          Marketing could not [edit|touch] the listing while the reviewers had it.
        steps: |
          set up a {name} tenant with sample data for the reviewers
          [drop|remove] any unused permissions from the app manifest
          replace the screenshots and submit the questionnaire
          move the publisher account to a shared mailbox
        asks: |
          Do we lose our customer reviews? >> No, they stay with the listing.
          Does the marketplace operator see our source code? >> No. It tests the running app and reads our answers.
          Will customers have to reinstall? >> No, [a renewal|recertification] changes nothing at their end.
        outcome: |
          The badge has been renewed, and the listing has current screenshots and asks for fewer permissions.
          The listing is verified for another term and is [managed|run] from a shared account.
        lessons: |
          Ask only for the permissions that the app really [uses|needs].
          Updating marketplace screenshots should be part of any redesign.
      billing-page:
        kind: launch
        title: |
          customer billing page
          self-service billing launch
        matter: |
          the new customer billing page
          the launch of self-service billing
        news: |
          {Subject} [gained|got] a billing page where administrators can fetch invoices and change their payment details.
          We [launched|switched on] self-service billing inside {subject}.
          Administrators of {subject} were given a page for [managing|looking after] their own invoices and billing contacts.
        chat: |
          Billing page is live in {subject}, so you can stop [emailing|forwarding] people their own invoices
          Self-service billing has [shipped|gone out] for {subject}. It's under Settings, admins only
        details: |
          Customers who buy through a reseller see the reseller's contact details and no prices.
          Card numbers go straight to the payment provider and never [reach|touch] our servers.
          The amount shown for the next invoice is labelled as an estimate.
          A billing-only role lets a customer's accounts clerk in without [taking|using] up a seat.
          Invoices from before the current billing system still have to be [requested|asked for].
        reason: |
          Account managers were spending hours [resending|digging out] invoices and changing purchase order numbers.
          Too much of the account managers' time went on copy invoices and [similar|other] billing errands.
        effect: |
          Customers could do in a minute what had [taken|needed] an exchange of emails.
          Routine billing changes no longer had to wait for somebody here to [read|answer] an email.
        steps: |
          check the billing contact on every {name} account
          [publish|write] a help article with screenshots
          show account managers what the customer sees
          [point|link] the invoice emails to the new page
        asks: |
          Can ordinary users see what their company pays? >> No, only administrators and people with the billing role.
          Does it show negotiated prices? >> Yes, it shows what is on the customer's own order form.
          Can an issued invoice be edited there? >> No. Finance has to credit it and [issue|raise] a corrected one.
        outcome: |
          The page is open to all direct customers, and most copy invoices are now fetched without our help.
          Direct customers [look after|manage] their own billing details, and invoice emails link straight to the page.
        lessons: |
          The person who pays for software is often not someone who uses it.
          Try any billing screen as a reseller's customer before [releasing|shipping] it.
    profile: |
      {Subject} [began|started life] as a bespoke project for one customer and was made multi-tenant later.
      {Subject} has a user group that [runs|organises] its own meetings and invites us along.
      A few early subscribers to {subject} are still on plans that have been withdrawn from sale.
      Demonstrations of {subject} use a fictional company whose data is [reset|restored] every night.
      {Subject} was renamed once, and the old name [survives|lingers] in some web addresses.
      Buyers of {subject} [usually|tend to] bring their IT department into the conversation late.
      The renewal forecast for {subject} is [built|put together] account by account.
    context: |
      A subscription is billed in advance, but the revenue is [recognised|earned] month by month.
      Recurring revenue leaves out implementation fees and other one-off [work|charges].
      It takes [well over a year|more than one renewal] for a typical subscriber to repay the cost of winning it.
      Most renewals are [won or lost|decided] in the first months of use.
      Churn figures are provisional until late renewals have been [signed or written off|settled one way or the other].
      Telemetry tells us which features are used, [but not|though never] what customers type into them.
      All tenants run the same version, and a plan is simply a set of features switched on.
      A downgrade is [reported|counted] as contraction and kept apart from cancellations.
      We compare customers by the cohort in which they signed, since a growing base [flatters|hides a lot in] the averages.
      Hosting is charged to each product by the tags on its cloud resources.
      A health score is an estimate and no substitute for [ringing|speaking to] the customer.
    rules: |
      A deal counts as booked only when the order form has been signed by both sides.
      No order form may [promise|commit us to] a feature that has not been released.
      Seats added mid-term must [end on the same date as|be co-termed with] the main subscription.
      A trial may be extended once, and after that only with a manager's [approval|agreement].
      Customer data must never be [loaded|copied] into a demonstration tenant.
      Every cancellation is [logged|recorded] with a reason in the customer's own words.
      A departing customer must be offered an export before its tenant is deleted.
      Quotes built on a superseded price book must be [reissued|raised again].
      Changes to the standard subscription terms go to legal before the customer sees a draft.
      Nobody may sign in to a customer's tenant without that customer's recorded consent.
    procedures:
      add seats to a live subscription: |
        Confirm that the person asking is [authorised|allowed] to order.
        Check the plan, the agreed price and the end of the current term.
        Quote the extra seats pro rata to that date.
        Get the order form signed, with a purchase order number if the customer uses them.
        [Raise|Increase] the seat limit on the tenant.
        Tell the administrator and update the renewal forecast.
      close a cancelled tenant: |
        Check that notice was given in writing by a named contact.
        [Confirm|Agree] the last day of service with the customer.
        Show the administrator how to export records and attachments.
        Make the tenant read-only when the term ends and revoke its API keys.
        Ask for deletion once the retention period has [passed|run out].
        Send the customer written confirmation that its data has gone.
    faq: |
      What is the difference between bookings and ARR? >> Bookings are what was signed in a period. ARR is the yearly value of everything live on a given day.
      Can a customer reduce seats mid-term? >> No. Seats can be added at any time but [reduced|given back] only at renewal.
      Does a trial keep its data when it converts? >> Yes, it is the same tenant with the limits [lifted|taken off].
      Can I show a prospect the roadmap? >> The public one, yes. Say that every date on it is provisional.
      Can two people share a seat? >> No, but an administrator can [reassign|move] one when somebody changes job.
      Does a paid pilot count as recurring revenue? >> Not until it becomes a subscription with a full term.
    risks: |
      A renewal notice goes to a contact who has left >> Confirm billing contacts at each account review
      The renewal forecast [rests|relies] on account managers' optimism >> Set each call beside the tenant's usage
      One heavy tenant costs more to host than it pays >> Meter usage by tenant and apply the fair use terms
      Old plans multiply until billing cannot cope >> [Offer|Propose] a move to a current plan at each renewal
      Expired cards cause unintended lapses >> Warn ahead of expiry and retry failed payments
      Sales and finance report different recurring revenue >> Keep one definition and [reconcile|agree] the two at month end
    terms: |
      ARR >> Annual recurring revenue, the yearly value of all live subscriptions.
      Logo churn >> Customers lost, counted by number [whatever|regardless of] their size.
      Tenant >> One customer's own space in a shared service.
      Co-terming >> Making an added purchase end on the same day as the main subscription.
      Entitlement >> A feature or limit that a customer's order gives it the right to use.
      Dunning >> The [series|sequence] of reminders and retries that follows a failed payment.
    requests: |
      Prospect needs longer on its trial >> Extended once and noted on the opportunity
      Customer has hit its seat limit >> Pro rata order signed and limit [raised|lifted]
      Only administrator has left the customer >> Ownership transferred on a director's written request
      Two tenants to be billed together after a merger >> Subscriptions co-termed on one order form
      Renewal quote shows the wrong plan >> Quote withdrawn and a corrected one sent
      Switch from monthly to annual billing >> Changed from the next billing date
      Usage report wanted for a renewal meeting >> [Exported|Pulled] from telemetry and sent to the account manager
      Demo tenant full of someone else's test data >> Reset to the standard sample company
      Estimate needed for moving up a plan >> Worked out for the rest of the term
      Add-on ordered but not showing >> Entitlement [synced|refreshed] by hand
    press: |
      Software buyers are counting their seats before renewal in a way that few [bothered|troubled] to do before.
      Investors now ask subscription businesses about retention before they ask about growth.
      Analysts forecast a drift from per-seat pricing towards charging for usage.
      No two software companies [define|calculate] recurring revenue in quite the same way.
      Several vendors have [quietly|discreetly] withdrawn their free plans as hosting bills have mounted.
      Automatic renewal clauses are [drawing|attracting] complaints from smaller business customers.
      Finance directors increasingly want to approve software that departments once bought on a card.
  - id: software-delivery
    domain: product-quality
    about: development
    names: |
      software delivery
      product engineering
      engineering delivery
    measures:
      merged:
        label: Pull requests merged
        names: |
          number of pull requests merged
          count of merged code changes
        of: "on"
        unit: count
        time: flow
        range: [45, 320]
        says: |
          the team on {subject} merged {value} pull requests {when}
          {when}, {value} pull requests [landed on|went into] the main branch of {subject}
          engineers [got|had] {value} changes reviewed and merged for {subject} {when}
          the {name} repository [recorded|logged] {value} merges {when}
        asks: |
          How many pull requests were merged on {subject} {when}?
          How many code changes landed on {subject} {when}?
        scopes: |
          in the front-end code alone
          counting only bug fixes
      review-wait:
        label: Wait for code review
        names: |
          average wait for a code review
          average time to first review
        of: "on"
        unit: hours
        time: rate
        range: [2, 38]
        decimals: 1
        better: lower
        says: |
          pull requests on {subject} waited {value} on average for a first review {when}
          {when}, it took an average of {value} for a reviewer to [pick up|look at] a change on {subject}
          time to first review on {subject} [averaged|ran at] {value} {when}
          engineers on {subject} [waited|were left waiting] an average of {value} for comments on their code {when}
        asks: |
          How long did code wait for review on {subject} {when}?
          What was the time to first review on {subject} {when}?
        scopes: |
          for changes that needed another team's approval
          counting only the largest pull requests
      build-time:
        label: Pipeline run time
        names: |
          median pipeline run time
          median build and test time
        unit: minutes
        time: rate
        range: [7, 58]
        decimals: 1
        better: lower
        says: |
          the median pipeline run for {subject} [took|lasted] {value} {when}
          {when}, building and testing a commit on {subject} took a median of {value}
          continuous integration on {subject} [needed|took] {value} for the median run {when}
          the median time from push to build result on {subject} [was|came to] {value} {when}
        asks: |
          How long did the pipeline for {subject} take {when}?
          What was the build and test time on {subject} {when}?
        scopes: |
          for runs with a cold cache
          on the main branch alone
      coverage:
        label: Test coverage
        names: |
          automated test coverage
          share of code covered by tests
        of: in
        unit: percent
        time: level
        range: [41, 92]
        decimals: 1
        better: higher
        says: |
          automated tests [covered|exercised] {value} of the code in {subject} {when}
          line coverage on {subject} [stood at|was] {value} {when}
          {when}, the test suite for {subject} [reached|ran] {value} of its lines
          {subject} had test coverage of {value} {when}
        asks: |
          What was test coverage on {subject} {when}?
          How much of the code in {subject} was under test {when}?
        scopes: |
          in the API layer alone
          counting only newly written modules
      carry-over:
        label: Sprint carry-over
        names: |
          sprint carry-over rate
          share of story points carried over
        of: "on"
        unit: percent
        time: rate
        range: [5, 42]
        decimals: 1
        better: lower
        says: |
          the team on {subject} [carried|rolled] {value} of its story points into the next sprint {when}
          {when}, {value} of the work [planned|committed] for sprints on {subject} was unfinished when they closed
          sprint carry-over on {subject} [averaged|ran at] {value} {when}
          sprints on {subject} ended with {value} of their points [still open|not done] {when}
        asks: |
          How much sprint work was carried over on {subject} {when}?
          What share of story points did {subject} leave unfinished {when}?
        scopes: |
          for back-end stories alone
          leaving out stories added mid-sprint
      stale-dependencies:
        label: Outdated dependencies
        names: |
          number of outdated dependencies
          count of libraries awaiting an upgrade
        of: in
        unit: count
        time: level
        range: [4, 115]
        better: lower
        says: |
          {subject} [relied|depended] on {value} out-of-date libraries {when}
          {when}, the dependency scanner [listed|flagged] {value} outdated packages in {subject}
          {value} of the third-party packages in {subject} were [due|waiting for] an upgrade {when}
          the lock files for {subject} [held|pinned] {value} outdated dependencies {when}
        asks: |
          How many dependencies of {subject} were out of date {when}?
          How many libraries in {subject} needed upgrading {when}?
        scopes: |
          counting only direct dependencies
          in the web client alone
      latency:
        label: API response time (ms)
        names: |
          API response time in milliseconds
          load test latency in milliseconds
        unit: count
        time: level
        range: [90, 880]
        better: lower
        says: |
          the API for {subject} [answered|responded] in {value} milliseconds under test load {when}
          {when}, load tests put the response time of {subject} at {value} milliseconds
          a typical request to {subject} took {value} milliseconds in [load testing|the load test] {when}
          latency on {subject} [measured|stood at] {value} milliseconds under simulated traffic {when}
        asks: |
          How fast did the API for {subject} respond {when}?
          What latency did load tests show for {subject} {when}?
        scopes: |
          for search requests alone
          on the largest test tenant alone
      code-freeze:
        label: Next code freeze
        names: |
          date of the next code freeze
          next code freeze date
        of: "on"
        unit: date
        range: [20, 110]
        says: |
          the next code freeze on {subject} [starts|begins] on {value}
          {subject} next goes into code freeze on {value}
          changes for the coming milestone of {subject} must be merged by the freeze on {value}
          the next release branch for {subject} will be [cut and frozen|frozen] on {value}
        asks: |
          When is the next code freeze on {subject}?
          By what date must changes to {subject} be merged?
      tech-lead:
        label: Technical lead
        names: |
          technical lead
          lead engineer
        of: "on"
        unit: person
        says: |
          {value} is the [technical|tech] lead on {subject}
          design decisions on {subject} [rest with|are made by] {value}
          {value} leads the engineering [of|work on] {subject}
          the last word on the architecture of {subject} [belongs to|lies with] {value}
        asks: |
          Who is the technical lead on {subject}?
          Who decides on the architecture of {subject}?
      worst-debt:
        label: Worst technical debt
        names: |
          worst piece of technical debt
          most costly shortcut in the code
        of: in
        unit: choice
        says: |
          the [worst|heaviest] technical debt in {subject} is {value}
          engineers on {subject} [name|single out] {value} as the thing they most want to be rid of
          top of the technical debt register for {subject} is {value}
          the shortcut that [costs|hurts] {subject} most is {value}
        asks: |
          What is the worst technical debt in {subject}?
          Which part of the code in {subject} most needs reworking?
        options: |
          [a database shared with the old monolith|sharing its database with the monolith]
          [a home-made job scheduler|a job scheduler written in-house]
          [permission checks copied into every screen|the duplication of permission checks across screens]
          [hard-coded English text|English wording written straight into the code]
          [an undocumented rules engine|a rules engine with no documentation]
          [business logic buried in stored procedures|a mass of logic in stored procedures]
          [dates stored without a time zone|the absence of time zones from stored dates]
          [circular imports between modules|a tangle of modules that import each other]
          [hand-edited server configuration|servers that are configured by hand]
          [a pile of forgotten feature flags|feature flags that nobody has removed]
      retro-action:
        label: Agreed change of practice
        names: |
          agreed change to the way of working
          main action from the retrospectives
        of: "on"
        unit: choice
        says: |
          the change of practice [agreed|chosen] for {subject} is {value}
          retrospectives on {subject} have [settled|landed] on {value} as the thing to try
          the team on {subject} has [committed|signed up] to {value} as its main improvement
          to [speed up|smooth] delivery, {subject} is counting on {value}
        asks: |
          What has the team on {subject} agreed to do differently?
          What is the main action from the retrospectives on {subject}?
        options: |
          [pair programming on difficult stories|working in pairs on the hard stories]
          [capping work in progress|a limit on work in progress]
          [splitting pull requests into smaller ones|keeping pull requests small]
          [a daily reviewer rota|naming a duty reviewer each day]
          [meeting-free mornings|keeping mornings clear of meetings]
          [writing acceptance criteria before planning|having acceptance criteria ready ahead of planning]
          [trunk-based development|committing straight to trunk behind switches]
          [running test suites in parallel|parallel test runs]
          [a preview environment for every branch|giving each branch its own preview environment]
          [reserving a day each sprint for refactoring|a regular refactoring day]
    events:
      staging-wiped:
        kind: incident
        title: |
          wiped staging database
          loss of the staging data
        matter: |
          the wiped staging database
          the loss of the staging data
        news: |
          The staging database for {subject} was [wiped|emptied] by a reset script meant for a developer's laptop.
          An engineer on {subject} [accidentally|unintentionally] dropped every table in the shared staging environment.
          {Subject} lost its staging data when a local clean-up command [ran against|was pointed at] the wrong database.
        chat: |
          A reset script has just dropped the staging database for {subject}. [Sorry all|Not a good morning]. Production is fine
          If staging for {subject} looks [empty|very tidy], that's because a script wiped its database. Looking into it
        details: |
          Staging holds only invented records, so no customer data was [involved|at risk].
          The engineer who ran the command [owned up|reported it] in the team channel within minutes.
          Testers had built many of their scenarios by hand, and these existed nowhere else.
          The script for seeding staging turned out to [target|be written for] a superseded schema.
          Production uses separate credentials that developers' machines do not [hold|have].
        reason: |
          A connection string for staging had been left in a terminal session, and the script never checks where it is running.
          The reset script [trusts|uses] whatever connection string it finds, and the terminal still held the one for staging.
        effect: |
          Manual testing stopped, and a sprint demonstration had to be given from screenshots.
          Testers had nothing to test against, and the sprint review [made do with|fell back on] screenshots.
        steps: |
          rebuild the staging schema for {subject} from its migrations
          make the database reset script refuse any database that is not local
          [capture|write] the testers' scenarios as seed data in the repository
          hold a blameless review and [share|circulate] the notes
        asks: |
          Was any code lost? >> No, only test data. The repository was not touched.
          Is anyone in trouble? >> No. A script that can do this by accident is the [problem|thing to fix].
          Wasn't there a backup? >> No, staging had always been [thought of|regarded] as disposable.
        outcome: |
          Staging is back and can be reseeded with one command, and the database reset script runs only on local databases.
          The test scenarios now live in the repository, and the database reset script [refuses|declines] to touch a shared environment.
        lessons: |
          A destructive script should check where it is before it does anything.
          An environment is disposable only if somebody has [proved|shown] that it can be rebuilt.
      licence-review:
        kind: audit
        title: |
          open source licence review
          audit of third-party code
        matter: |
          the open source licence review
          the audit of third-party code
        news: |
          Legal [began|opened] a review of the open source licences in {subject}.
          The third-party code in {subject} was [put through|submitted to] a licence audit.
          An audit [started|got under way] to establish the terms on which {subject} uses other people's code.
        chat: |
          Open source licence review is starting on {subject}. It covers [snippets pasted from forums|pasted snippets] as well as packages
          Legal are reviewing the open source licences in {subject}, [every package|the whole tree], fonts included
        details: |
          A charting component [proved|turned out] to be free for non-commercial use only.
          One small package had no licence at all, and its author could not be [reached|traced].
          The attribution page was still a draft copied from another product.
          The licence scanner's provisional results included several false alarms from test fixtures.
          Most of the code [comes|is used] under permissive terms that ask only for a credit.
        reason: |
          A large prospect had asked for a software bill of materials, and we had none to [give|send].
          We could not [produce|supply] a software bill of materials when a large prospect asked for one.
        effect: |
          Engineers had to [trace|work out] where some long-forgotten files had come from.
          The team spent time in the commit history, [establishing|finding] the origin of borrowed code.
        steps: |
          generate a bill of materials for {subject}
          buy a commercial licence for a charting component that is not free for business use
          [replace|rewrite] any package that has no licence
          add a licence check to every pull request
        asks: |
          Will we have to publish our source? >> No. Nothing found [requires|calls for] that.
          Do build tools count? >> They are listed, but what matters is the code that we ship or host.
          Is code with no licence free to use? >> No, it is the opposite. Without a licence we have no permission at all.
        outcome: |
          Every component has an approved licence, and new ones are checked before they are merged.
          Legal has [signed off|accepted] a full list of third-party components, which is now regenerated automatically.
        lessons: |
          Read the licence before adding a package, when walking away [costs nothing|is still easy].
          Fonts, icons and snippets have owners too.
      signing-certificate:
        kind: renewal
        title: |
          code signing certificate renewal
          new signing certificate
        matter: |
          the renewal of the code signing certificate
          the switch to a new signing certificate
        news: |
          The certificate used to sign builds of {subject} [came up|fell due] for renewal.
          The team on {subject} [applied for|ordered] a new code signing certificate.
          Work [began|started] on replacing the signing certificate for {subject} before it ran out.
        chat: |
          Signing cert for {subject} is due for renewal, and they want to [phone|ring] a director to prove we exist
          [Reminder|Heads up], we're rotating the code signing certificate on {subject} before the old one runs out
        details: |
          The issuer [insists|requires] that the new key is held in a hardware module.
          Builds that were timestamped when signed stay valid after the old certificate ends.
          The issuer's verification call went to a switchboard number that nobody [answers|picks up].
          The wiki page on signing described a superseded process.
          A second copy of the old key was [found|discovered] on a retired build agent.
        reason: |
          Signing certificates are issued for a fixed term, and operating systems [warn against|block] installers without a valid one.
          The certificate has a limited life, and an installer signed with an expired one [triggers|sets off] security warnings.
        effect: |
          The signing step had to be rewritten to call a key service [instead of reading|where it used to read] a file.
          An engineer had to [rework|rebuild] the signing step, since the key could no longer be kept as a file.
        steps: |
          complete the issuer's identity checks
          [create|generate] the new key in a hardware module
          sign a build of {subject} and install it on a clean machine
          destroy every copy of the old key
        asks: |
          Is this the certificate for the website? >> No, that is separate. This one signs installers and packages.
          Do testers need to reinstall? >> No. What they have keeps working, and updates arrive as usual.
          Can I have the signing key for local builds? >> No. Local builds use a development certificate that nobody outside trusts.
        outcome: |
          Builds are signed with the new certificate, whose key is held in a hardware module and cannot be copied.
          The new certificate is in use and the old key has been [destroyed|wiped] everywhere it was found.
        lessons: |
          Start a certificate renewal early, because proving who we are takes longer than the technical work.
          Keep a list of every place where a signing key is used.
      dogfooding:
        kind: launch
        title: |
          internal preview
          staff trial of nightly builds
        matter: |
          the internal preview
          the staff trial of nightly builds
        news: |
          Nightly builds of {subject} were opened to staff outside engineering.
          The team on {subject} [invited|asked] colleagues to use its unfinished software for their own work.
          An internal preview of {subject} [went live|opened], refreshed from the main branch every night.
        chat: |
          Dogfood build of {subject} is up, and [anyone on the staff|everyone here] can have a go at breaking it
          You can now try {subject} with your work login. [It has rough edges|Bits of it are held together with string]
        details: |
          A feedback button sends the team a screenshot and the build number.
          The wording on most screens is still a draft.
          The first report came from somebody in finance who [pasted in|tried to paste] an entire spreadsheet.
          Anything entered in the preview may be [erased|cleared] when the schema changes.
          A striped banner [marks|sets apart] the preview so that nobody mistakes it for a released product.
        reason: |
          The only people who had used the software every day were the ones who wrote it.
          The team wanted daily use by people who did not [already know|know in advance] where to click.
        effect: |
          Engineers heard about confusing screens while the code was still fresh in their minds.
          Comments on awkward screens [reached|got to] the engineers within a day of the work being merged.
        steps: |
          [recruit|find] volunteers from support, sales and finance
          post a short note of what is new in each build of {subject}
          name someone each sprint to [sort|triage] the feedback
          tell volunteers what became of their reports
        asks: |
          Can I show it to a customer? >> No. It is for staff only, and features in it may be withdrawn.
          Can I put customer data in it? >> No, [stick to|use only] your own working notes or invented records.
          Should I report something that's probably known? >> Yes. Duplicates [show|tell] the team what bothers people most.
        outcome: |
          Volunteers from several departments use the preview regularly, and their reports are triaged every sprint.
          The preview has a steady group of users, who hear back on [what they report|each report].
        lessons: |
          People stop reporting bugs when nobody answers.
          Colleagues forgive more than customers do, so their silence [proves|means] little.
      testers-embedded:
        kind: reorganisation
        title: |
          move of testers into the squads
          embedding of test engineers
        matter: |
          the move of testers into the squads
          the embedding of test engineers
        news: |
          Test engineers on {subject} were [moved|brought] out of their own group and into the feature squads.
          {Subject} announced that each squad would have its own tester [in place of|instead of] a shared test queue.
          The separate test team on {subject} was [folded|merged] into the squads that write the code.
        chat: |
          Testers on {subject} are joining the squads, so no more [throwing|lobbing] things over the wall
          [News|Update] from {subject}: one tester per squad, same people, same jobs
        details: |
          Testers keep their line manager and still meet as a group.
          A rumour that testing was to be outsourced had no [basis|foundation].
          The draft plan left nobody in charge of the shared phones and tablets.
          Each tester was asked [privately|in private] which squad would suit them.
          Performance testing [stays|remains] with one specialist who serves every squad.
        reason: |
          Testers were first seeing a feature when it was finished, too late to [question|influence] its design.
          By the time a story reached the test group, the design decisions had all been [made|taken].
        effect: |
          Testers had more meetings to attend, and developers faced awkward questions [sooner|earlier].
          Planning sessions grew longer, with a tester there to ask what could go wrong.
        steps: |
          agree which tester joins which squad on {subject}
          [share out|divide] the old test queue among the squads
          find an owner for the shared test devices
          review the arrangement with the testers after a few sprints
        asks: |
          Do developers still write tests? >> Yes, as before. The tester is there to [explore|probe] what they did not think of.
          Who covers when a squad's tester is away? >> A tester from a neighbouring squad, [by arrangement|agreed at planning].
          Can a tester still stop a release? >> Yes, that has not changed.
        outcome: |
          Every squad has its own tester, and the shared test queue has been closed.
          Testers are settled in their squads and [take part in|join] design discussions from the start.
        lessons: |
          When a team is split up, list the chores that it did without being asked.
          Specialists spread across squads need a regular reason to meet.
    profile: |
      {Subject} [grew out of|began as] a hack day entry.
      The code for {subject} [lives|is kept] in a single repository, along with its deployment scripts.
      The team on {subject} is spread across offices and holds its stand-up by video.
      {Subject} has its own design decision log, which new joiners are [told|asked] to read first.
      Sprint reviews for {subject} are open to anyone, and support staff [often|regularly] come.
      The API for {subject} was [written|drawn up] as a draft specification before any screens were designed.
      {Subject} uses the same sign-in service and component library as our released products.
    context: |
      Story points are a team's own estimates and cannot be compared [between|across] teams.
      Deploying code and releasing a feature are separate [decisions|steps].
      Coverage shows which lines the tests run, [not|but not] whether they check anything useful.
      Delivery figures describe a team and are never used to [rank|judge] individuals.
      Code review spreads knowledge as much as it catches mistakes.
      A roadmap date is a forecast, and it [firms up|gets firmer] as the unknowns are worked off.
      Some technical debt is taken on deliberately, and the register [says|records] why.
      Once customers have built on an API, its mistakes are ours to support for years.
      Load tests run on invented tenants shaped like our largest real ones.
      The longer a library upgrade is [put off|left], the harder it becomes.
      Each team will carry the pager for what it builds, which [concentrates minds|encourages care] over logging.
    rules: |
      Every change must be [reviewed|approved] by somebody other than its author.
      A broken main branch is fixed or reverted before anything else is merged.
      Passwords and keys must never be committed to a repository.
      Production data may not be [used|copied] for development or testing.
      A bug fix comes with a test that would have caught the bug.
      Database migrations must work with the previous version of the code still running.
      An endpoint may be withdrawn only after its deprecation has been announced.
      Superseded design decisions stay in the log, with a link to what replaced them.
      Every new screen must be usable [by keyboard alone|without a mouse].
      During a code freeze, only fixes [approved|agreed] by the technical lead go on to the release branch.
    procedures:
      get a change merged: |
        Branch from the latest main and put the ticket number in the branch name.
        Write the change and its tests, and run them locally.
        Open a draft pull request that says why the change is needed.
        Mark it ready for review once the pipeline is green.
        [Answer|Respond to] every comment, whether or not you act on it.
        Merge, then check that the change [works|behaves] on staging.
      cut a release candidate: |
        Confirm that every story in the milestone is done or has been moved out.
        Create the release branch and tag the commit.
        [Rehearse|Try] the migrations on a large test tenant, forwards and back.
        Run the regression and load tests against the tagged build.
        Send the draft release notes to support and the product manager.
        [Record|Log] the decision to go ahead, with any known issues.
    faq: |
      Why can't you give me an exact date? >> Because an estimate made before the work starts is a range. It narrows as we go.
      It's merged, so why can't I see it? >> It is [probably|most likely] behind a flag that has not been switched on for your tenant.
      How do I get something on to the backlog? >> Describe the customer's problem to the product manager, [and leave the solution open|without prescribing the fix].
      Would more engineers make it quicker? >> Not at first. New people need the time of those who know the code.
      What makes a good bug report? >> What you did, what you expected, what happened and the build number.
      Can I contribute to another team's repository? >> Yes. Talk to them first, then open a pull request [as usual|in the normal way].
    risks: |
      Only one engineer understands a core module >> Route its next changes through somebody else
      A migration locks a large table in production >> Rehearse on a full-sized tenant and [migrate|move data] in batches
      An open source library is abandoned >> Keep it behind our own interface and [watch|monitor] its activity
      One tenant's data is shown to another >> Test tenant isolation on every endpoint automatically
      An early estimate is repeated to customers as a promise >> Give ranges and mark them provisional
      Engineers learn to ignore unreliable tests >> Quarantine each flaky test and give it an owner
    terms: |
      Pull request >> A proposed change to the code, [put up|offered] for colleagues to review.
      Feature flag >> A switch that turns part of the software on or off without a new deployment.
      Spike >> A short experiment whose purpose is a better estimate, not finished code.
      Flaky test >> A test that sometimes passes and sometimes fails on the same code.
      Release candidate >> A build that will be shipped unless testing finds a reason not to.
      Technical debt >> A shortcut in the code that makes later changes [slower|harder].
    requests: |
      New engineer needs access to the repository >> Added to the team's group
      Build agent out of disk space >> Old images [pruned|cleared] and a clean-up job scheduled
      Flag to be switched on for a test tenant >> Enabled on staging only
      Test passes locally but fails in the pipeline >> Traced to a time zone setting and corrected
      Approval wanted for a new library >> Licence and maintenance record checked, then approved
      Package published with the wrong version number >> Withdrawn from the registry and published again
      Rough estimate needed for a customer request >> Sized by the team after a short spike
      Merge blocked by a reviewer on leave >> Review [reassigned|handed] to another code owner
      API reference does not match the responses >> Regenerated from the current specification
      Slot wanted in the load test environment >> Booked overnight, with a large tenant seeded
    press: |
      Software firms are [finding|learning] that writing code faster only moves the queue to review.
      Large buyers have begun to ask for a list of every open source component in what they [buy|license].
      Estimates of the time that developers lose to technical debt vary widely, but none is small.
      Some companies that split their systems into many small services are [quietly|now] joining them up again.
      Attempts to measure the output of individual programmers continue to [meet|run into] resistance.
      Much commercial software still rests on libraries kept going by a handful of unpaid volunteers.
      Vendors have grown wary of publishing roadmaps since customers took to quoting provisional dates back at them.
