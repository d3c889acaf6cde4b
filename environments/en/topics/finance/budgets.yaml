id: budgets
domain: finance
about: division
names: |
  budgeting and forecasting
  management accounts
  divisional finance
measures:
  overheads:
    label: Direct overheads
    names: |
      direct overhead spend
      direct overhead bill
    of: in
    unit: money
    time: flow
    range: [260000, 1100000]
    better: lower
    says: |
      {subject} spent {value} on its own overheads {when}
      direct overheads in {subject} [came to|totalled] {value} {when}
      {when}, {subject} [booked|incurred] {value} of overheads before central charges
      the management accounts [showed|recorded] direct overheads of {value} for {subject} {when}
    asks: |
      How much did {subject} spend on its own overheads {when}?
      What were the direct overheads of {subject} {when}?
    scopes: |
      leaving out payroll
      counting only discretionary lines
  gross-margin:
    label: Gross margin
    names: |
      gross margin
      gross profit margin
    of: in
    unit: percent
    time: rate
    range: [17, 56]
    decimals: 1
    better: higher
    says: |
      {subject} [earned|made] a gross margin of {value} {when}
      gross margin in {subject} [stood at|was|came in at] {value} {when}
      {when}, {subject} kept {value} of its sales as gross profit
      after direct costs, {subject} was left with {value} of its revenue {when}
    asks: |
      What gross margin did {subject} [earn|make] {when}?
      How much of its revenue did {subject} keep as gross profit {when}?
    scopes: |
      on new business alone
      counting only its largest contracts
  capital-spend:
    label: Capital spend
    names: |
      capital spend
      outlay on fixed assets
    of: by
    unit: money
    time: flow
    range: [25000, 340000]
    says: |
      {subject} [invested {value} in|put {value} into] fixed assets {when}
      capital [spending|expenditure] by {subject} [came to|totalled] {value} {when}
      {when}, {subject} drew {value} from its capital budget
      additions to the asset register for {subject} [amounted to|were worth] {value} {when}
    asks: |
      How much capital did {subject} spend {when}?
      What did {subject} invest in fixed assets {when}?
    scopes: |
      on replacements alone
      counting only schemes carried over from last year
  central-charge:
    label: Central recharge
    names: |
      central recharge
      shared services charge
    of: to
    unit: money
    time: flow
    range: [45000, 230000]
    better: lower
    says: |
      head office [recharged|allocated] {value} of central costs to {subject} {when}
      {subject} [bore|carried] a charge of {value} for shared services {when}
      {when}, the share of central costs [borne|picked up] by {subject} was {value}
      recharges from the central functions to {subject} [came to|totalled] {value} {when}
    asks: |
      How much was {subject} recharged for central costs {when}?
      What did shared services cost {subject} {when}?
    scopes: |
      for IT services alone
      counting only the HR and legal functions
  savings:
    label: Savings delivered
    names: |
      value of savings delivered
      verified cost saving
    of: in
    unit: money
    time: flow
    range: [5000, 68000]
    better: higher
    says: |
      {subject} [delivered|achieved] {value} of cost savings {when}
      finance [verified|signed off] savings of {value} in {subject} {when}
      {when}, efficiency measures in {subject} [saved|yielded] {value}
      the savings tracker credited {subject} with {value} {when}
    asks: |
      How much did {subject} save {when}?
      What savings did finance [verify|sign off] for {subject} {when}?
    scopes: |
      counting only recurring savings
      from renegotiated contracts alone
  forecast-error:
    label: Forecast error
    names: |
      cost forecast error
      gap between forecast and actual costs
    of: in
    unit: percent
    time: rate
    range: [1.2, 14]
    decimals: 1
    better: lower
    says: |
      {subject} missed its cost forecast by {value} {when}
      actual costs in {subject} [differed from|were adrift of] the forecast by {value} {when}
      {when}, the cost forecast from {subject} [proved to be|was] out by {value}
      the error in what {subject} had predicted it would spend was {value} {when}
    asks: |
      How far out was the cost forecast for {subject} {when}?
      By how much did {subject} miss its cost forecast {when}?
    scopes: |
      on staff costs alone
      counting only bought-in services
  close-time:
    label: Time to close
    names: |
      time taken to close the books
      length of the month-end close
    of: in
    unit: days
    time: rate
    range: [3, 12]
    decimals: 1
    better: lower
    says: |
      {subject} took {value} to close its books {when}
      the month-end close in {subject} [lasted|ran to] {value} {when}
      {when}, the ledgers of {subject} were [locked|signed off] {value} after month end
      finance needed {value} to [finish|complete] the monthly accounts of {subject} {when}
    asks: |
      How long did {subject} take to close its books {when}?
      How long was the month-end close in {subject} {when}?
    scopes: |
      for the purchase ledger alone
      leaving out the final review
  manual-journals:
    label: Manual journals
    names: |
      number of manual journals
      manual journal count
    of: in
    unit: count
    time: flow
    range: [35, 380]
    better: lower
    says: |
      {subject} posted {value} manual journals {when}
      accountants [keyed|entered] {value} journals by hand for {subject} {when}
      {when}, the books of {subject} [needed|required] {value} manual entries
      {value} hand-prepared journals went through the ledger of {subject} {when}
    asks: |
      How many manual journals did {subject} post {when}?
      How many entries had to be made by hand for {subject} {when}?
    scopes: |
      counting only reclassifications
      on the last day of the close alone
  unreconciled:
    label: Unreconciled balances
    names: |
      value of unreconciled items
      unreconciled balance
    of: in
    unit: money
    time: level
    range: [4000, 145000]
    better: lower
    says: |
      {subject} had {value} of unreconciled items on its balance sheet {when}
      {when}, balances worth {value} in {subject} had not been [reconciled|agreed to supporting records]
      reconciliations for {subject} left {value} [unexplained|unaccounted for] {when}
      open reconciling items in {subject} [stood at|amounted to] {value} {when}
    asks: |
      How much was unreconciled in {subject} {when}?
      What was the value of unexplained balance sheet items in {subject} {when}?
    scopes: |
      counting only items older than a quarter
      in the suspense account alone
  hurdle-rate:
    label: Hurdle rate
    names: |
      investment hurdle rate
      minimum return on investment
    of: in
    unit: percent
    range: [7, 22]
    decimals: 1
    says: |
      capital projects in {subject} must [earn|return] at least {value} a year
      {subject} works to a hurdle rate of {value}
      an investment proposed by {subject} has to [show|promise] a return of {value} to be considered
      the board [requires|expects] a minimum return of {value} on capital spent by {subject}
    asks: |
      What return must an investment in {subject} earn?
      What hurdle rate applies to {subject}?
  approval-limit:
    label: Delegated limit
    names: |
      delegated spending limit
      ceiling on local approvals
    of: in
    unit: money
    range: [20000, 150000]
    says: |
      {subject} can approve a single purchase of up to {value} on its own authority
      any commitment above {value} by {subject} must go to the finance director
      the head of {subject} may [sign for|authorise] up to {value} at a time
      delegated authority in {subject} [stops at|is capped at] {value} for any one commitment
    asks: |
      How much can {subject} approve without going to the finance director?
      What is the delegated spending limit of {subject}?
  submission-date:
    label: Budget submission date
    names: |
      next budget deadline
      next budget submission date
    unit: date
    range: [20, 240]
    says: |
      {subject} must [submit|hand in] its next budget by {value}
      the next budget from {subject} is due with central finance on {value}
      {subject} has until {value} to [finish|complete] its budget submission
      the planning timetable gives {subject} a budget deadline of {value}
    asks: |
      When is the next budget from {subject} due?
      By when must {subject} submit its budget?
  finance-partner:
    label: Finance business partner
    names: |
      finance business partner
      lead finance contact
    unit: person
    says: |
      {value} is the finance business partner for {subject}
      {subject} gets its financial advice from {value}, its business partner
      budget holders in {subject} take their finance questions to {value}
      {value} [looks after|supports] {subject} on behalf of finance
    asks: |
      Who is the finance business partner for {subject}?
      Who in finance [supports|looks after] {subject}?
  cost-pressure:
    label: Main cost pressure
    names: |
      main cost pressure
      biggest strain on the budget
    of: in
    unit: choice
    says: |
      the [greatest|heaviest] pressure on costs in {subject} comes from {value}
      nothing strains the budget of {subject} as much as {value}
      variance reviews in {subject} [point to|single out] {value} as the main cost pressure
      when {subject} overspends, it is [mostly|chiefly] because of {value}
    asks: |
      What is putting most pressure on costs in {subject}?
      What lies behind overspending in {subject}?
    options: |
      [overtime|paid overtime working]
      [agency cover for vacancies|filling vacancies with agency staff]
      [energy prices|the price of energy]
      [adverse exchange rates|unfavourable currency movements]
      [travel to customers|the cost of visiting customers]
      [redoing faulty work|the reworking of mistakes]
      [index-linked supplier contracts|indexation in supplier contracts]
      [rent on underused space|paying rent for half-empty space]
      [repairs to ageing buildings|keeping old buildings in repair]
      [new regulatory obligations|the cost of meeting new regulations]
  capital-priority:
    label: Top capital priority
    names: |
      top capital priority
      first call on capital
    of: in
    unit: choice
    says: |
      the first call on capital in {subject} is {value}
      {subject} ranks {value} above all its other investment bids
      the capital plan for {subject} gives [top priority|first place] to {value}
      if {subject} can fund only one scheme, it will be {value}
    asks: |
      What does {subject} most want to invest in?
      Which scheme comes first in the capital plan for {subject}?
    options: |
      [automating routine paperwork|the automation of routine paperwork]
      [a customer presentation suite|a suite for customer presentations]
      [rooftop solar panels|putting solar panels on the roof]
      [replacing its company cars|a replacement fleet of cars]
      [a data warehouse|building a data warehouse]
      [a staff training centre|a centre for training staff]
      [standby power generators|installing standby generators]
      [a new telephone system|upgrading its telephone system]
      [rewiring its main building|new wiring for its main building]
      [fitting out an overseas branch|the fit-out of a branch overseas]
  close-bottleneck:
    label: Main close bottleneck
    names: |
      main month-end bottleneck
      slowest part of the close
    of: in
    unit: choice
    says: |
      the month-end close in {subject} is held up [mainly|chiefly] by {value}
      what slows the close most in {subject} is {value}
      the accountants for {subject} [name|identify] {value} as their worst month-end bottleneck
      {subject} loses more time at month end to {value} than to anything else
    asks: |
      What holds up the close in {subject}?
      Why does {subject} not close its books sooner?
    options: |
      [late supplier invoices|supplier invoices arriving late]
      [intercompany mismatches|agreeing intercompany balances]
      [waiting for the payroll file|the late arrival of the payroll file]
      [unsubmitted timesheets|chasing missing timesheets]
      [revenue cut-off checks|checking the cut-off on revenue]
      [the commission calculation|working out sales commission]
      [outstanding expense claims|expense claims that come in at the last minute]
      [manual bank matching|matching bank lines by hand]
      [a fragile consolidation spreadsheet|nursing the consolidation spreadsheet]
      [queuing for the controller's sign-off|the wait for sign-off by the controller]
events:
  wrong-version:
    kind: incident
    title: |
      wrong budget version loaded
      superseded budget in the ledger
    matter: |
      the loading of the wrong budget version
      the superseded budget in the ledger
    news: |
      A superseded draft of the budget for {subject} was loaded into the ledger in place of the approved one.
      Managers in {subject} [opened|ran] their reports to find that an old version of the budget had been loaded.
      Finance [found|discovered] that a reload had replaced the approved budget of {subject} with an earlier version.
    chat: |
      Budgets in {subject} look odd because [an old version got loaded|we loaded an old version] into the ledger
      The budget reports for {subject} have lines we took out in the [first|opening] round. An old version has been loaded
    details: |
      Actual costs were [unaffected|not touched], and only the budget column was wrong.
      The old and the approved versions had nearly the same total, so the usual check [passed|raised no alarm].
      A team leader noticed a line for an event that had been [dropped|cut] during planning.
      The purchasing system takes its spending checks from the budget held in the ledger.
      The budget had been [reloaded|loaded again] only to add one new cost centre.
    reason: |
      The draft and the approved file sat in one folder under almost the same name, and the wrong one was [picked|chosen].
      An analyst took the most recently saved file, which was an old draft that somebody had opened and [saved again|resaved].
    effect: |
      Some valid requisitions were [blocked|refused] for lack of budget.
      Managers had orders [bounced|rejected] by the system although the money had been approved.
    steps: |
      tell budget holders in {subject} to disregard the faulty reports
      reload the approved budget and check it cost centre by cost centre
      release any requisitions that were wrongly blocked
      move the budget drafts to an archive and lock the approved file
    asks: |
      Has my budget been cut? >> No. What was approved [stands|still stands], whatever that report showed.
      Were other divisions affected? >> No, each division is loaded from its own file.
      Did the board see the wrong figures? >> No. The board pack is [built|prepared] from the approved file directly.
    outcome: |
      The approved budget is back in the ledger and corrected reports have gone out.
      Reports for {subject} show the right budget again, and only the locked file can be loaded.
    lessons: |
      Agreeing the total does not prove that the lines beneath it are [right|correct].
      An approved file should live [apart from|somewhere other than] its drafts.
  hidden-tab:
    kind: incident
    title: |
      planning file sent too widely
      hidden sheet in the budget template
    matter: |
      the planning file that was sent too widely
      the hidden sheet in the budget template
    news: |
      A template sent to managers in {subject} [turned out|proved] to contain a hidden sheet of finance's private comments on their budget bids.
      Finance's working notes on each team's bids were [circulated|sent] across {subject} by mistake, on a hidden sheet in a budget template.
      Budget holders in {subject} received a template with a hidden sheet that still [held|included] finance's notes on their colleagues' bids.
    chat: |
      The budget template I just sent to {subject} has our review comments on a hidden sheet. [Clean one to follow|A clean copy is coming]
      Er, there's a hidden tab of our comments on people's bids in the budget workbook that went to {subject}, and people have [found|unhidden] it
    details: |
      The sheet held no salaries or other personal data.
      The comments were provisional, and some were [blunter|franker] than their author would have been in person.
      A manager [came across|found] the sheet while tracing a formula.
      The file went only to internal addresses.
      Several remarks concerned bids that had already been withdrawn.
    reason: |
      The template was made by copying the reviewer's own workbook, with the notes hidden [instead of|rather than] deleted.
      An analyst [built|made] the template from a working file and did not know that it had a hidden sheet.
    effect: |
      Some managers took the notes for decisions and [assumed|concluded] that their bids had been refused.
      Review meetings began [awkwardly|badly], with managers believing that finance had already made up its mind.
    steps: |
      ask recipients to delete the file and send them a clean one
      explain to managers in {subject} that the notes were not decisions
      speak in person to those whose bids were [criticised|commented on]
      build future templates from a blank master
    asks: |
      Does this have to be reported as a data breach? >> No. It was checked, and there was nothing personal in it.
      Do the comments count against my bid? >> No. They were one reviewer's first [thoughts|impressions].
      Do I have to enter my figures again? >> No, finance can [copy|carry] them across to the clean file.
    outcome: |
      A clean template is in use, and every manager who was mentioned has been [spoken to|seen] in person.
      The file has been replaced, and templates now [start|come] from a blank master.
    lessons: |
      Hiding a sheet does not make it private.
      Write review notes as though the budget holder will [read|see] them.
  asset-count:
    kind: audit
    title: |
      fixed asset check
      verification of the asset register
    matter: |
      the fixed asset check
      the verification of the asset register
    news: |
      Internal audit [began|started] a physical check of the fixed assets held by {subject}.
      {Subject} was asked to show the auditors a sample of the items on its asset register.
      Auditors began a floor-by-floor [count|check] of the equipment on the asset register of {subject}.
    chat: |
      Auditors are walking round {subject} checking equipment against the asset register, [cupboards and all|one tag at a time]
      Fixed asset check has started in {subject}, so the auditors will be [looking for|tracking down] kit that has moved
    details: |
      The auditors worked in both directions, from the register to the floor and from the floor to the register.
      Some older entries in the register [read|said] only "equipment", with no serial number or location.
      A few items had been lent to another division without any paperwork.
      Tags on the most heavily used equipment had [worn|been rubbed] blank.
      The draft list of missing items [shrank|got shorter] once a locked storeroom was opened.
    reason: |
      Each division's assets are verified in rotation, and it was the turn of {subject}.
      The check was part of the [regular|routine] cycle by which audit confirms that recorded assets exist.
    effect: |
      Team leaders lost time escorting auditors and [hunting|searching] for equipment.
      Staff were [called|taken] away from their work to find and identify items.
    steps: |
      [trace|locate] the items that could not be found on the first visit
      record any equipment lent to other divisions
      replace any unreadable asset tags and add locations to the register
      send audit the corrected register for {subject}
    asks: |
      Are laptops included? >> No. IT tracks those [separately|on its own list].
      Is anyone suspected of taking things? >> No. This is a routine check of the records.
      What about equipment that is fully depreciated? >> It stays on the register for as long as we [have|own] it, so it is counted too.
    outcome: |
      Every sampled item has been accounted for and audit has closed the review.
      The register for {subject} now [matches|agrees with] what is on the floor, and audit is satisfied.
    lessons: |
      Describe an asset well enough for a stranger to [find|recognise] it years later.
      A loan of equipment between divisions needs a note to finance, however [informal|friendly] it is.
  cost-centre-redraw:
    kind: reorganisation
    title: |
      new cost centre structure
      redrawing of cost centres
    matter: |
      the new cost centre structure
      the redrawing of the cost centres
    news: |
      Finance announced that the cost centres of {subject} would be redrawn to match its current teams.
      {Subject} [began|started] moving to a new set of cost centre codes.
      A [revised|new] cost centre structure was set out for {subject}, with one manager to each code.
    chat: |
      New cost centre codes are coming for {subject}. [Mapping table is|The old-to-new list is] on the wiki
      We're finally redrawing the cost centres in {subject}. That's the end of the one called Other
    details: |
      The overall budget of the division is the same before and after.
      Some of the old codes were named after teams that no longer exist.
      Open purchase orders [carry|keep] the old codes until somebody moves them.
      The draft mapping of old codes to new was [amended|changed] after two managers each claimed the same team.
      Nobody's job or reporting line is altered by the new codes.
    reason: |
      Teams had been reshaped over the years while the codes stood still, so some managers were sharing a budget.
      The old codes no longer [matched|reflected] who manages what, which left some budgets with more than one owner.
    effect: |
      Managers could not compare their reports with the previous year until the history had been restated.
      For a time, reports showed this year under the new codes and last year under the old, which made comparison [hard|difficult].
    steps: |
      settle the mapping from old codes to new with each manager in {subject}
      move staff records and open orders to the new codes
      restate last year's figures on the same basis
      close the old codes to further postings
    asks: |
      Will I lose budget? >> No. The money [follows|moves with] the people and the work it was given for.
      Do I have to raise my open orders again? >> No, moving them is finance's job.
      Will suppliers notice? >> They shouldn't. Order numbers [stay|remain] the same.
    outcome: |
      Each cost centre in {subject} has a single owner, and last year has been restated to match.
      The new codes are in use, with comparatives restated and the old codes [closed|retired].
    lessons: |
      Cost centres should change when the teams do, [not|rather than] years afterwards.
      Restate the history before the first new report goes out.
  live-dashboard:
    kind: launch
    title: |
      budget holder dashboard
      self-service cost reports
    matter: |
      the new budget holder dashboard
      the launch of self-service cost reports
    news: |
      Finance [launched|introduced] a dashboard on which managers in {subject} can see their costs as they are posted.
      Budget holders in {subject} were given online access to the transactions behind their reports.
      {Subject} [began|started] a trial of self-service cost reporting.
    chat: |
      Cost dashboard is live for {subject}. You can click right down to the invoice, [at last|finally]
      Managers in {subject} can now see their own spend online, so I'm [bracing for|expecting] questions
    details: |
      Figures for an open month are marked provisional because accruals have not yet been posted.
      Managers see only the cost centres [for which they are responsible|that they run].
      Pay appears as a total for the team and cannot be [broken down|opened up] by person.
      Open orders, which the old monthly pack left out, are shown [beside|next to] actual costs.
      The data is [refreshed|updated] overnight.
    reason: |
      Managers had to ask an accountant [whenever|every time] they wanted to know what lay behind a figure.
      Finance wanted budget holders to be able to look up their own transactions without [sending|writing] an email.
    effect: |
      The accountants faced a burst of questions about old orders that managers had never seen before.
      Managers saw their forgotten open orders for the first time and [flooded|besieged] finance with queries.
    steps: |
      check that every budget holder in {subject} sees the right cost centres
      run short drop-in sessions on reading the cost dashboard
      [close|clear] the dead purchase orders that managers have pointed out
      stop emailing transaction listings to managers
    asks: |
      Why would a figure change from day to day? >> Because postings continue until the month is closed. After that it is [fixed|final].
      Can my deputy have access? >> Yes, if you [ask for|request] it in writing.
      Can I move a cost that is not mine? >> Not yourself. Flag the line and finance will [look at|review] it.
    outcome: |
      Managers in {subject} use the cost dashboard, and emailed transaction listings have [stopped|ended].
      Every budget holder has access and can trace a cost without asking finance.
    lessons: |
      Tidy the data before [opening|showing] it to a wider audience.
      People need to be told [plainly|clearly] which figures can still move.
  misdirected-charges:
    kind: issue
    title: |
      cost shown against the wrong team
      misdirected standing charges
    matter: |
      the costs shown against the wrong team
      the misdirected standing charges
    news: |
      A team in {subject} [found|discovered] that it had been paying for a neighbouring team's subscriptions.
      Recurring charges in {subject} [turned out|were found] to have been going to the wrong cost centre for months.
      A new budget holder in {subject} queried a standing charge and learned that it belonged to another team.
    chat: |
      Turns out one team in {subject} has been paying for another team's trade magazines [for ages|for months]
      Found a blanket order in {subject} that's been hitting the wrong cost centre [for ages|for months]
    details: |
      Both cost centres are in the same division, so its total was right throughout.
      The amount was the same every month and so never [stood out|showed up] as a movement.
      The team that ran up the charges had assumed that they were paid for centrally.
      The invoices matched a blanket order and were [passed|paid] without anyone seeing them.
      The error had been copied into the forecast, which was built from past spending.
    reason: |
      A blanket order kept its original code when the person who raised it [moved|transferred] to another team with the subscriptions that it covered.
      Some subscriptions followed their owner to a new team, but nobody [changed|updated] the code on their blanket order.
    effect: |
      One manager had been putting off small purchases to make room for a cost that was not theirs.
      The team that bore the charge had gone without things it could [in fact|actually] have afforded.
    steps: |
      change the code on the blanket order behind the charges
      move this year's charges to the team that ran them up
      [amend|adjust] the forecasts of both teams
      have every blanket order in {subject} confirmed by its budget holder
    asks: |
      Was the supplier overpaid? >> No. The invoices were right, and only our coding was wrong.
      Will earlier years be reopened? >> No. Closed years [stay|are left] as they are.
      Does it change the division's result? >> Not at all. The cost [simply|just] belongs on a different line within it.
    outcome: |
      The charges now go to the right team and both forecasts have been corrected.
      The charges have been recoded, and each blanket order in {subject} has a confirmed owner.
    lessons: |
      A cost that never changes still [deserves|needs] a look once a year.
      When people change teams, their blanket orders should be [reviewed|checked] too.
  transfer-rate:
    kind: price-change
    title: |
      new rate for lent staff
      revised internal day rate
    matter: |
      the new rate for lent staff
      the revision of the internal day rate
    news: |
      {Subject} announced a revised day rate for staff that it lends to other divisions.
      The internal price of borrowing specialists from {subject} was [reset|revised].
      Other divisions were told that {subject} would charge for its people's time by grade, in place of one flat rate.
    chat: |
      [Heads up|FYI] if you borrow people from {subject}: the day rate is changing, it'll go by grade
      New internal rates from {subject} are out. Juniors cheaper, seniors [dearer|pricier]
    details: |
      The charge moves cost between divisions and makes no difference to the company as a whole.
      Loans of staff that were already agreed keep the old rate until they end.
      The rates [contain|include] no mark-up.
      A draft of the new rate table [got out|circulated] early and was mistaken for the final one.
      Help lasting less than a day is not charged for.
    reason: |
      With one flat rate, borrowers always asked for the most senior people, whatever the task.
      A single rate for all grades gave other divisions no reason to [accept|ask for] a junior when one would do.
    effect: |
      Managers who had planned to borrow staff had to [redo|rework] their estimates.
      Plans that relied on people from {subject} were [costed again|repriced], and some switched to junior staff.
    steps: |
      publish the approved rate table for {subject}
      list the loans of staff that stay on the old rate
      load the new rates into the timesheet system
      check the first month's charges with the borrowing divisions
    asks: |
      Does it affect what the lent person is paid? >> No. It is an accounting entry between divisions and nothing more.
      Do customers see these rates? >> No, they are [purely|strictly] internal.
      Can we agree a special rate between ourselves? >> No. Everyone uses the same table, so that no time is [spent|wasted] haggling.
    outcome: |
      The new rates, which vary by grade, are in use and the borrowing divisions have [agreed|accepted] their first charges.
      Time lent by {subject} is now charged by grade, straight from the timesheets.
    lessons: |
      Internal prices change behaviour just as [market|external] ones do.
      A draft rate table should say on every page that it is a draft.
profile: |
  {Subject} builds its budget from the bottom up, with each team leader [pricing|costing] their own plans.
  The management team of {subject} goes through its accounts line by line every month.
  Costs in {subject} are spread fairly evenly through the year, while its income is [lumpier|less regular].
  {Subject} shares some staff with other divisions and [splits|apportions] their cost by timesheet.
  {Subject} keeps a forecast model of its own, which finance reconciles to the central one.
  The boundaries of {subject} were redrawn some years ago, so long-run comparisons [need|call for] care.
  {Subject} holds a small contingency at divisional level [instead of|rather than] padding each cost centre.
  The accountants for {subject} sit with its managers and not at head office.
  Several budget holders in {subject} came up through technical jobs and [like|prefer] to see the workings.
  {Subject} [reports|presents] its results to the executive team at a quarterly review.
context: |
  The budget is set once a year and left alone, while the forecast changes as we learn more.
  A forecast is meant to be our best estimate, and is neither a target nor a bargaining position.
  Management accounts record costs when they are incurred, which may be well before the invoice is paid.
  Divisions are judged first on what they control, so central charges are shown [below|beneath] their own result.
  An underspend [needs|calls for] an explanation too, since it often means that work has slipped.
  Flash results go out early in the close and are provisional until the ledgers are locked.
  Capital and running costs have separate budgets because they reach the profit figure at different speeds.
  Finance business partners advise and challenge, but the decision to spend [stays|rests] with the budget holder.
  Every division plans on the same assumptions for pay, inflation and exchange rates, which are issued centrally.
  First budget submissions always add up to more than the company can afford, so there is a second round.
  A saving is counted only when it has been taken out of somebody's budget.
  Commentary is expected to say why a figure moved, [since|as] the table already shows that it did.
  Budgets are phased by month to follow the expected pattern of work, [rather than|and not] divided equally.
  Large investments are reviewed after completion to see whether they earned what was promised.
  Money left at the end of the year [lapses|is not carried forward], and next year's budget is not cut because of it.
  Small errors found after the close are corrected in the following month.
rules: |
  Every cost centre must have one named budget holder.
  A purchase must not be split into smaller orders to stay under an approval limit.
  Capital budget may not be used for running costs, nor the other way round.
  Every manual journal must have supporting evidence and be approved by a second person.
  A closed period may be reopened only by the financial controller.
  Accruals must [relate to|be for] goods or services already received, and may not be used to hold unspent budget.
  An expected overspend must be put in the forecast as soon as it is known.
  Draft results must not be shared outside the company.
  Transfers of budget between cost centres need the written agreement of both holders.
  No order may be placed for a capital scheme before its business case is approved.
  A one-off saving must not be used to [fund|pay for] a permanent post.
  Each balance sheet account must be reconciled by one person and [reviewed|checked] by another.
  Any figure quoted from an open period must be labelled provisional.
  Finance must be told before an asset is sold, scrapped or moved to another division.
procedures:
  update a cost centre forecast: |
    Start from the latest closed month and check that the actual costs [belong to you|are yours].
    Go through your list of posts and give realistic start dates for any vacancies.
    Review open orders and [cancel|close] those that will never be invoiced.
    Enter your best estimate for each remaining month, with no padding.
    Note separately any risks and opportunities that are still unconfirmed.
    Talk the changes through with your finance business partner before you submit.
  bid for capital: |
    Describe the problem and what will happen if nothing is spent.
    Set out the alternatives, including repairing or leasing.
    [Obtain|Get] written quotes and add installation, training and running costs.
    Ask finance to work out the return and to test it against gloomier assumptions.
    Have the head of the division rank the bid against its others.
    Submit it to the investment committee and wait for a project code before ordering.
  submit month-end accruals: |
    List the goods and services you received in the month that have not been invoiced.
    Leave out anything already receipted against an order, as the system accrues that by itself.
    Put a value on each item from the quote or, failing that, a reasoned estimate.
    Attach the evidence and give the cost centre and account for each line.
    Send the list to your accountant by the cut-off in the close timetable.
    Check next month that the invoices have arrived and the accruals have reversed.
faq: |
  What is the difference between the budget and the forecast? >> The budget is what was agreed for the year. The forecast is what we now [expect|think will happen].
  Why is there a cost on my report when no invoice has come? >> It is probably an accrual for something you have received. It will reverse when the invoice is posted.
  Can I spend what I saved on a vacancy? >> Not automatically. Pay and non-pay budgets are separate, so [ask|talk to] your business partner first.
  Is my purchase capital or a running cost? >> It is [probably|usually] capital if it is substantial and will be used for years. Finance makes the final call.
  Can I pay early to use up this year's budget? >> It would not help. The cost falls in the period when we receive the goods or service.
  Why am I charged for central services I hardly use? >> They are shared out by a simple formula, because metering every use would cost more than it [saved|was worth].
  A cost on my report is not mine. What do I do? >> Send the line to your accountant and say whose you think it is. The other holder has to agree before it moves.
  Why do the final figures differ from the flash? >> The flash [contains|includes] estimates, which are replaced by actual amounts as the close goes on.
risks: |
  Managers pad their budgets against later cuts >> Pool contingency and compare bids with past spending
  Bad news is kept out of the forecast until late in the year >> Ask for risks every month and thank those who raise them early
  A formula error goes unnoticed in a planning model >> Lock the calculations and have a second analyst [test|check] each change
  Spending surges in the last weeks of the year >> Review late orders and do not base new budgets on them
  Running costs are capitalised to flatter the result >> Have central finance approve every addition to the asset register
  The close depends on one accountant's knowledge >> Keep written task notes and [rotate|swap] duties
  A saving in one division raises costs in another >> Verify savings at company level before counting them
  Decisions are taken on a superseded version of the plan >> Publish one dated version and archive the rest
terms: |
  Accrual >> A cost recorded for something we have received but have not yet been billed for.
  Variance >> The difference between an actual figure and its budget or forecast.
  Run rate >> What a full year would cost if recent spending [continued|carried on] unchanged.
  Phasing >> The way an annual budget is spread across the months.
  Flash >> An early, provisional view of the month's result, issued before the close is finished.
  Outturn >> The final figure for a period, once everything has been [posted|recorded].
  Commitment >> Money promised through an order or contract but not yet spent.
  Prepayment >> A cost paid in advance and [released|charged] over the period that it covers.
requests: |
  New cost centre needed for a new team >> Created and linked to its budget holder
  Invoice coded to the wrong account >> Moved by journal in the current month
  Cannot open my forecast template >> [Unlocked|Released] it after the previous round was archived
  Move budget from travel to training >> Transfer approved and loaded
  Leaver still showing in my staff costs >> Explained that the charge was final holiday pay
  Budget holder has changed >> Updated the approval route and the report list
  Need a breakdown of my central charges >> Sent the allocation workings with a short note
  Forecast submitted with a missing month >> Submission withdrawn and a corrected one accepted
  Old purchase order still showing as a commitment >> Closed the order and released the balance
  Project code wanted for an approved capital scheme >> Code [issued|set up] on sight of the signed approval
  Annual subscription has hit a single month >> Spread over the year as a prepayment
  Missed the accruals cut-off >> Too small to reopen the period, so it falls into next month
  Which exchange rate should I plan on >> Pointed to the central planning assumptions
  Budget phasing does not match our plans >> Rephased the remaining months with the total unchanged
press: |
  The annual budget has been declared dead many times, yet almost every company still [prepares|produces] one.
  Rolling forecasts are gaining ground among firms that find their plans out of date within a quarter.
  Despite heavy spending on planning software, most finance teams still finish the job in a spreadsheet.
  Boards are asking for a range of outcomes where they once [accepted|settled for] a single estimate.
  Zero-based budgeting returns to fashion whenever margins come under [strain|pressure].
  Dearer borrowing has made companies in {trade} more selective about capital projects.
  Finance directors say that a faster close matters less than what is done with the days it frees.
  Arguments over head office charges [consume|take up] more management time than most companies admit.
  Investors are quick to punish a company that has withdrawn its guidance twice.
  Employers increasingly want accountants who can explain a figure as well as [produce|prepare] it.
