id: security-awareness
domain: cybersecurity
about: office
names: |
  security awareness
  staff and office security
  everyday security
measures:
  click-rate:
    label: Phishing drill click rate
    names: |
      phishing drill click rate
      share of staff clicking in phishing drills
    of: at
    unit: percent
    time: rate
    range: [2, 29]
    decimals: 1
    better: lower
    says: |
      {value} of staff at {subject} clicked the link in [a phishing drill|a simulated phishing email] {when}
      {when}, our mock phishing emails [caught out|fooled] {value} of recipients at {subject}
      the click rate in phishing drills at {subject} [was|ran at|came to] {value} {when}
      phishing simulations sent to {subject} drew a click from {value} of people {when}
    asks: |
      What share of staff at {subject} clicked in the phishing drills {when}?
      How did {subject} do on phishing drill clicks {when}?
    scopes: |
      among new starters alone
      counting only messages opened on a phone
  reported-mail:
    label: Suspicious emails reported
    names: |
      number of suspicious emails reported
      count of phishing reports from staff
    of: at
    unit: count
    time: flow
    range: [18, 260]
    better: higher
    says: |
      staff at {subject} reported {value} suspicious emails {when}
      {when}, the security team [received|got] {value} reports of suspect mail from {subject}
      the report button was [pressed|used] on {value} messages at {subject} {when}
      {value} doubtful emails were [flagged|sent in] by people at {subject} {when}
    asks: |
      How many suspicious emails did {subject} report {when}?
      How often did people at {subject} use the report button {when}?
    scopes: |
      from shared mailboxes alone
      counting only messages with attachments
  first-report:
    label: Time to first report
    names: |
      average time to the first report of a drill
      delay in first reporting a phishing drill
    of: at
    unit: minutes
    time: rate
    range: [3, 85]
    better: lower
    says: |
      it took an average of {value} for anyone at {subject} to report a phishing drill {when}
      {when}, the first warning from {subject} [came|arrived] {value} after a drill began, on average
      mock phishing emails sat in inboxes at {subject} for an average of {value} before somebody raised the alarm {when}
      time to first report in the drills at {subject} averaged {value} {when}
    asks: |
      How long did it take for someone at {subject} to report a phishing drill {when}?
      How [quickly|soon] did {subject} raise the alarm in drills {when}?
    scopes: |
      for drills sent at lunchtime alone
      counting only the hardest templates
  training-overdue:
    label: Security training overdue
    names: |
      share of staff overdue for security training
      overdue rate on the security course
    of: at
    unit: percent
    time: level
    range: [2, 38]
    decimals: 1
    better: lower
    says: |
      {value} of staff at {subject} were overdue for their security training {when}
      {when}, the security awareness course was past due for {value} of people at {subject}
      {subject} had {value} of its [staff|people] behind with the security course {when}
      training records [showed|listed] {value} of employees at {subject} as late with their security refresher {when}
    asks: |
      What share of staff at {subject} were overdue for security training {when}?
      How far behind was {subject} with the security course {when}?
    scopes: |
      among line managers alone
      counting only part-time staff
  quiz-score:
    label: Security quiz score
    names: |
      average security quiz score
      mean mark in the security quiz
    of: at
    unit: score
    time: rate
    range: [48, 96]
    decimals: 1
    better: higher
    says: |
      staff at {subject} averaged {value} in the security quiz {when}
      {when}, the [mean|average] mark in the security knowledge test at {subject} was {value}
      {subject} [recorded|posted] an average security quiz score of {value} {when}
      people from {subject} who [sat|took] the security quiz {when} scored {value} on average
    asks: |
      How did {subject} score in the security quiz {when}?
      What was the average mark in the security knowledge test at {subject} {when}?
    scopes: |
      on the password questions alone
      counting only first attempts
  lost-equipment:
    label: Value of lost devices
    names: |
      value of lost and stolen devices
      replacement cost of missing devices
    of: at
    unit: money
    time: flow
    range: [450, 6800]
    better: lower
    says: |
      devices worth {value} were lost by or stolen from staff at {subject} {when}
      replacing the laptops and phones that went missing from people at {subject} cost {value} {when}
      {when}, {subject} wrote off {value} in lost and stolen devices
      the bill for missing devices at {subject} [came to|was|totalled] {value} {when}
    asks: |
      What did lost and stolen devices cost at {subject} {when}?
      How much did {subject} write off for missing devices {when}?
    scopes: |
      for phones alone
      counting only losses reported to the police
  loss-report-time:
    label: Time to report a loss
    names: |
      average time to report a lost device
      delay in reporting missing devices
    of: at
    unit: hours
    time: rate
    range: [2, 70]
    better: lower
    says: |
      staff at {subject} took an average of {value} to report a lost device {when}
      {when}, a device belonging to {subject} had been missing for {value} on average by the time we were told
      the delay in reporting missing devices at {subject} averaged {value} {when}
      on average, {value} [passed|went by] before a loss of equipment at {subject} was reported {when}
    asks: |
      How long did people at {subject} take to report a lost device {when}?
      How [promptly|quickly] were missing devices reported at {subject} {when}?
    scopes: |
      for laptops alone
      counting only losses outside working hours
  tailgating:
    label: Tailgating alerts
    names: |
      number of tailgating alerts
      count of entries made without a pass
    of: at
    unit: count
    time: flow
    range: [8, 130]
    better: lower
    says: |
      door sensors at {subject} [logged|recorded] {value} cases of tailgating {when}
      {when}, somebody followed another person into {subject} without showing a pass on {value} occasions
      {subject} had {value} tailgating alerts {when}
      the entry system at {subject} [counted|registered] {value} entries made on someone else's swipe {when}
    asks: |
      How many tailgating alerts did {subject} have {when}?
      How often did someone follow another person into {subject} without a pass {when}?
    scopes: |
      at the main entrance alone
      counting only the morning rush
  desk-check-failures:
    label: Clear desk failures
    names: |
      clear desk failure rate
      share of desks failing the evening check
    of: at
    unit: percent
    time: rate
    range: [3, 36]
    decimals: 1
    better: lower
    says: |
      {value} of the desks [inspected|checked] at {subject} failed the clear desk check {when}
      {when}, evening walk-rounds at {subject} found something sensitive left out on {value} of desks
      the clear desk failure rate at {subject} [was|stood at] {value} {when}
      {subject} fell short of the clear desk rule at {value} of the workstations checked {when}
    asks: |
      What share of desks at {subject} failed the clear desk check {when}?
      How did {subject} do in the evening desk checks {when}?
    scopes: |
      among shared desks alone
      counting only checks made before a weekend
  unreturned-passes:
    label: Unreturned passes
    names: |
      number of unreturned door passes
      count of missing entry cards
    of: at
    unit: count
    time: level
    range: [4, 75]
    better: lower
    says: |
      {value} door passes for {subject} were unaccounted for {when}
      {when}, reception at {subject} was waiting for {value} passes to be [handed back|returned]
      the pass register at {subject} [showed|listed] {value} cards as unreturned {when}
      {subject} had {value} entry cards outstanding that should have been [given back|surrendered] {when}
    asks: |
      How many door passes for {subject} were unaccounted for {when}?
      How many entry cards had not been [returned|handed back] at {subject} {when}?
    scopes: |
      among contractors' passes alone
      counting only cards lent for the day
  footage-retention:
    label: Camera footage retention
    names: |
      retention period for camera footage
      camera footage storage time
    of: at
    unit: days
    range: [14, 90]
    says: |
      camera footage at {subject} is [kept|stored] for {value}
      the security cameras at {subject} overwrite their recordings after {value}
      we can [go|look] back {value} on the door cameras at {subject}
      {subject} [holds|retains] {value} of recordings from its entrance cameras
    asks: |
      How long is camera footage kept at {subject}?
      How far back do the camera recordings at {subject} go?
  champion:
    label: Security champion
    names: |
      security champion
      local security contact
    unit: person
    says: |
      {value} is the security champion for {subject}
      staff at {subject} take their security questions to {value}
      the security champion's role at {subject} [is held by|belongs to] {value}
      {value} [acts|serves] as the security team's contact for {subject}
    asks: |
      Who is the security champion for {subject}?
      Who should people at {subject} go to with a security question?
  best-lure:
    label: Most effective lure
    names: |
      most effective phishing lure
      most clicked drill theme
    of: at
    unit: choice
    says: |
      the phishing lure that works best on {subject} is {value}
      in drills, staff at {subject} are most [often|easily] caught out by {value}
      no phishing lure draws more clicks at {subject} than {value}
      the mock email that [fools|deceives] the most people at {subject} is {value}
    asks: |
      Which phishing lure catches the most people at {subject}?
      What kind of mock email do staff at {subject} fall for most?
    options: |
      [a missed parcel notice|a note about an undelivered parcel]
      [a payslip correction|a message about a corrected payslip]
      [a full mailbox warning|a warning that the mailbox is full]
      [a parking fine|a penalty notice for parking]
      [a voicemail notification|an alert about a new voicemail]
      [a free coffee voucher|a voucher offering free coffee]
      [a revised holiday policy|an announcement of new holiday rules]
      [a link to staff party photographs|an album of photographs from a staff party]
      [a rescheduled meeting invitation|an invitation to a meeting that has been moved]
      [a rejected expense claim|a notice that expenses have been rejected]
  loss-place:
    label: Main way devices are lost
    names: |
      main cause of device losses
      commonest way of losing a device
    of: at
    unit: choice
    says: |
      most device losses at {subject} [come down to|result from] {value}
      when a laptop or phone from {subject} goes missing, the usual [story|explanation] is {value}
      loss reports from {subject} [cite|mention] {value} more than any other cause
      the [chief|leading] cause of missing devices among staff at {subject} is {value}
    asks: |
      How do people at {subject} [usually|most often] lose their devices?
      What is behind most of the missing devices at {subject}?
    options: |
      [bags being left on trains|luggage forgotten on the train]
      [theft from parked cars|break-ins to parked cars]
      [mix-ups at airport screening|confusion over trays at the airport]
      [bag snatching in pubs and cafes|thieves working in cafes and pubs]
      [things being forgotten in hotel rooms|hurried departures from hotel rooms]
      [burglary at home|homes being burgled]
      [equipment left behind at customers' premises|leaving kit at a customer's premises]
      [belongings dropped in taxis|items slipping out of pockets in taxis]
      [unattended stands at trade shows|exhibition stands being left unattended]
      [courier shipments going astray|consignments lost by couriers]
  door-fix:
    label: Agreed entry improvement
    names: |
      agreed improvement to entry security
      next physical security measure
    of: at
    unit: choice
    says: |
      the agreed way to tighten entry at {subject} is {value}
      for physical security at {subject}, we have [settled on|decided on] {value} as the next step
      the entry security plan for {subject} [centres on|is built around] {value}
      the next physical security measure [approved|signed off] for {subject} is {value}
    asks: |
      What has been agreed to tighten entry at {subject}?
      Which physical security measure comes next at {subject}?
    options: |
      [installing turnstiles in the lobby|putting turnstiles across the lobby]
      [posting a guard at peak times|having a guard on duty at the busiest times]
      [fitting faster door closers|changing the door closers for quicker ones]
      [adding card readers to the stairwells|putting the stairwells behind card readers]
      [making the side door exit-only|using the side door as an exit only]
      [moving the reception desk to face the entrance|turning the reception desk towards the entrance]
      [putting door passes on staff phones|switching to phone-based passes]
      [building a separate hatch for deliveries|taking deliveries through a separate hatch]
      [requiring a keypad code after hours|asking for a keypad code outside working hours]
      [fencing off the cycle store|putting a fence round the cycle store]
events:
  bogus-engineer:
    kind: incident
    title: |
      bogus printer engineer
      impostor at reception
    matter: |
      the visit from the bogus printer engineer
      the impostor who got past reception
    news: |
      Somebody posing as a printer engineer was signed in at {subject} and [spent time|wandered] on the office floor unescorted.
      An impostor with a [toolbag|bag of tools] talked their way past reception at {subject}, claiming to have come about the printers.
      A visitor to {subject} who claimed to be servicing the printers [turned out|proved] to have no connection with our maintenance firm.
    chat: |
      Someone got past reception at {subject} as a printer engineer, and the print company says it [didn't send one|sent nobody]
      [Not good:|Bad one,] the printer engineer who was let in at {subject} wasn't a printer engineer
    details: |
      The visitor wore a branded fleece and [knew|could quote] the make of our printers.
      A colleague [became|grew] suspicious on seeing the supposed engineer photographing a whiteboard.
      When asked for a job number, the visitor went to fetch it from the van and [never came back|did not return].
      The name in the visitors' book was [illegible|unreadable] and the phone number was a digit short.
      Reports of a similar caller at a [neighbouring|nearby] business were unconfirmed.
    reason: |
      Reception had no list of expected contractors and so no way of [checking|verifying] the story.
      Maintenance visits were not being [notified|passed] to the front desk, which had grown used to engineers arriving unannounced.
    effect: |
      Every printer and network socket on the floor had to be [inspected|examined] for signs of tampering.
      IT had to take the printers out of use and [search|comb] the floor for anything that might have been plugged in.
    steps: |
      [save|secure] the camera recordings and pass them to the police
      [ask|find out from] staff at {subject} what the visitor could have seen or handled
      give reception a daily list of expected contractors
      brief the front desk on ringing a contractor's firm before admitting anyone unlisted
    asks: |
      Was anything taken? >> Nothing has been reported missing. We are [assuming|working on the basis] that whatever was on the whiteboards was seen.
      Is the receptionist being blamed? >> No. The desk had nothing to check against, and that is our failing.
      What should I do if I see the same person again? >> Don't [confront|tackle] them. Ring reception or the security team and say where they are.
    outcome: |
      Our equipment showed no sign of tampering, and reception now admits contractors only from a list or after a call to their firm.
      The equipment [proved|was found to be] clean, and the front desk checks every contractor against the day's bookings.
    lessons: |
      A uniform and [a confident|an assured] manner are not identification.
      Reception can turn away the wrong people only if we tell it who the right ones are.
  voice-call:
    kind: incident
    title: |
      fake help desk calls
      phone scam posing as IT
    matter: |
      the fake help desk calls
      the phone scam in the name of IT
    news: |
      Several people at {subject} were [phoned|rung] by a caller who claimed to be from IT and asked them to read out a sign-in code.
      A fraudster [rang|phoned] round {subject} posing as our help desk and asking for sign-in codes.
      Staff at {subject} [received|had] a run of calls from a fake IT technician who wanted the codes from their phones.
    chat: |
      Someone claiming to be IT is ringing round {subject} asking for sign-in codes. [It isn't us|That's not us]
      Scam calls doing the rounds at {subject}. [Very polite|All very friendly], they say they're IT and they're after your sign-in code
    details: |
      The caller's number was disguised so that it [showed|appeared] as our own switchboard.
      Each call [began|opened] with the name of the person's real manager and a story about an urgent upgrade.
      One colleague read out a code, thought better of it and rang the real service desk [straight away|at once].
      The calls worked through the extensions in order and stopped when word [got round|spread].
      Keyboard noise and office chatter could be heard [behind the caller|in the background], probably from a recording.
    reason: |
      A superseded staff phone list, with job titles and managers, had been left [downloadable|available] on our public website.
      The caller was working from an old internal directory that anyone could still find on our website.
    effect: |
      Genuine calls from the service desk were met with suspicion for days, which [slowed|held up] ordinary support.
      People became [wary|suspicious] of the real service desk too, and its technicians [struggled|found it hard] to get their calls taken.
    steps: |
      reset the sign-in details of everyone at {subject} who took a call
      take an old staff phone list off our website and out of search results
      [tell|show] staff how to check that a call from IT is genuine
      add a telephone example to the security briefing
    asks: |
      Would IT ever ask for my code? >> Never. The code is for you to type, and nobody else has any [use|need] for it.
      Did the caller get into anything? >> No. The one code that was given out was cancelled before it could be used.
      Is it all right just to hang up on them? >> Yes. Ring back on the number on the intranet, and a real technician will [thank you for it|be glad you did].
    outcome: |
      An old staff phone list that the caller used is off our website, the [affected|targeted] accounts have been reset, and staff know to ring back before trusting a call.
      Everyone who was called has new sign-in details, and the old staff directory that the fraudster used can no longer be [found|seen] online.
    lessons: |
      The number shown on a phone says [very little|next to nothing] about who is calling.
      Owning up quickly did more good than any filter, and we should [say so|thank people for it] in public.
  waste-sacks:
    kind: issue
    title: |
      confidential waste mix-up
      shredding sacks in the recycling
    matter: |
      the confidential waste mix-up
      the shredding sacks found in the recycling
    news: |
      Sacks of paper meant for shredding were [found|discovered] in the open recycling bins behind {subject}.
      Sacks of confidential waste from {subject} were put out with the ordinary recycling [by mistake|in error].
      A neighbour of {subject} [told us|let us know] that our shredding sacks were sitting in an unlocked bin outside.
    chat: |
      There are shredding sacks in the outside recycling at {subject}. Going down [now|straight away] to get them
      [Ugh|Oh dear], confidential waste from {subject} has gone out with the cardboard
    details: |
      The sacks were still tied, [although|though] one had split along the side.
      [Most|The bulk] of the paper was draft proposals and printed meeting packs.
      The bins [stood|were kept] in a yard that anyone could walk into from the street.
      The locked shredding consoles were full, and the sacks had been [left|piled] on the floor beside them.
      The label on the sacks was in [small|tiny] print and in one language only.
    reason: |
      A relief cleaner had not been told that the shredding sacks were different from the recycling sacks, which were the same colour.
      Shredding and recycling used sacks of the same colour, and nobody had [explained|pointed out] the difference to a stand-in cleaner.
    effect: |
      Colleagues had to go through the sacks sheet by sheet to [establish|work out] what had been exposed.
      Every page had to be sorted and listed before we could say whether anyone needed to be [told|notified].
    steps: |
      lock the recovered sacks away and list what they hold
      book an extra shredding collection for {subject}
      [switch to|order] shredding sacks in a colour used for nothing else
      add confidential waste to the briefing for relief cleaners
    asks: |
      Did we get it all back? >> [We believe so|As far as we can tell]. The bins had not been emptied since the sacks went out.
      What should I do if a shredding console is full? >> Keep the papers locked in a drawer and tell facilities. Don't leave them [beside|next to] it.
      Was the shredding company at fault? >> No. The sacks never reached it.
    outcome: |
      The recovered paper has been shredded, and confidential sacks are now a colour that cannot be [mistaken for|confused with] recycling.
      All the paper has been [destroyed securely|securely destroyed], and the cleaners have distinctive sacks and a briefing to go with them.
    lessons: |
      A routine that works only when the [regular|usual] person is on duty is not yet a routine.
      Sacks that must never be [confused|mixed up] should not look alike.
  sightline-survey:
    kind: audit
    title: |
      sightline survey
      check on what passers-by can see
    matter: |
      the sightline survey
      the check on what can be seen from outside
    news: |
      The security team [began|started] a survey of what can be seen and overheard at {subject} from public areas.
      {Subject} was [picked|chosen] for a check on which screens and meetings are exposed to visitors and passers-by.
      An assessor was sent to {subject} to [find out|establish] how much an outsider could learn without passing a locked door.
    chat: |
      The person peering in at the windows of {subject} with a clipboard is [one of ours|our assessor], checking what outsiders can see
      Sightline survey [starting|under way] at {subject}, to find out what outsiders can read or overhear. Whiteboards included
    details: |
      A wall screen showing the sales forecast could be read from the visitors' [sofa|seats].
      Calls in the meeting room nearest reception were [audible|easy to follow] from the corridor.
      After dark, the lit rooms were [far|much] more exposed than they were by day.
      Room booking panels [displayed|showed] the full titles of meetings, including customers' names.
      Our assessor carried a letter of authority in case anyone [challenged the visit|called the police].
    reason: |
      A customer had [remarked|commented], kindly, on how much could be picked up while waiting in our reception.
      The survey was prompted by a visiting customer who [mentioned|pointed out] what could be learned from a seat in reception.
    effect: |
      Some teams had to move sensitive meetings to inner rooms, which were already [in demand|hard to book].
      Confidential discussions were shifted away from the exposed rooms, and competition for the others [grew|sharpened].
    steps: |
      mark each exposed screen and room on the floor plan of {subject}
      turn the wall screens away from visitors and windows
      hide meeting titles on the room booking panels
      order frosted film and door seals for the exposed rooms
    asks: |
      Is this about what individuals do? >> No. The report deals with rooms and screens, and names nobody.
      Has anything actually leaked this way? >> Not that we know of, but we would be unlikely to [hear about it|find out].
      Can I get a privacy filter for my screen? >> Yes. Ask the service desk and give the model of your laptop or monitor.
    outcome: |
      Screens have been turned, meeting titles are hidden, and the exposed rooms have film on the glass and seals on the doors.
      A visitor in reception can no longer read a screen or follow a meeting, now that the recommended changes have been made.
    lessons: |
      It is worth sitting in our own reception [now and then|once in a while], with a visitor's eyes.
      Sightlines should be checked while a floor plan is still in draft.
  drop-in-clinic:
    kind: launch
    title: |
      drop-in security clinic
      personal security clinic
    matter: |
      the drop-in security clinic
      the clinic for personal accounts and phones
    news: |
      A drop-in clinic [opened|was launched] at {subject} to help staff secure their personal accounts and phones.
      The security team [began|started] holding lunchtime sessions at {subject} on staying safe online at home.
      Staff at {subject} were [invited|encouraged] to bring their own phones to a new drop-in security clinic.
    chat: |
      Security clinic is open at {subject} for personal phones and accounts. No question too [daft|basic]
      We're trying a lunchtime drop-in at {subject} for personal passwords and the like. [There are|Yes, there are] biscuits
    details: |
      The [most common|commonest] question was how to protect an elderly relative from scams.
      Helpers talked people through the settings and never [handled|touched] anyone's phone themselves.
      A rumour that attendance was being reported to managers kept some people away [at first|to begin with].
      The clinic's table was too [near|close to] the kitchen queue for anyone to discuss a private matter in comfort.
      [Several|A few] visitors stayed on to mention things at work that they had not thought worth a ticket.
    reason: |
      Staff had said that they cared more about their own accounts than about ours, and good habits at home [carry over|spill over] to work.
      People [listen|pay attention] more readily when the account at stake is their own, and they bring the same habits to the office.
    effect: |
      The sessions cost the security team its lunch breaks but [introduced it to|put it in touch with] people who had never asked it anything.
      The helpers gave up their lunchtimes, and staff gained someone they could ask without raising a ticket.
    steps: |
      book a quiet room at {subject} for the sessions
      make clear in the invitation that no names are recorded
      [write|prepare] a take-home sheet covering the commonest questions
      [recruit|find] more volunteers to share the running of the clinic
    asks: |
      If I bring my phone, will anyone look at what is on it? >> No. You keep hold of it, and the helper just tells you where to tap.
      Does it count as my security training? >> No, the clinic is voluntary and the course is separate.
      Can you repair my home computer? >> [Sorry, no|I'm afraid not]. We give advice, but we can't take on personal equipment.
    outcome: |
      The lunchtime advice clinic has a private room, a rota of volunteers and a take-home sheet, and has become a [regular fixture|fixture].
      Sessions now run regularly in a quiet room, staffed by volunteers with a handout to give away.
    lessons: |
      People ask better questions when they are [sure|confident] that nobody is keeping a list.
      Advice that helps at home [is|tends to be] remembered at work.
  alarm-response:
    kind: price-change
    title: |
      higher alarm call-out charges
      keyholding price rise
    matter: |
      the higher alarm call-out charges
      the rise in keyholding prices
    news: |
      The firm that answers the intruder alarm at {subject} [announced|gave notice of] higher call-out charges.
      We were told that each night-time alarm visit to {subject} would [cost more|be dearer] under the keyholder's new tariff.
      The keyholding company for {subject} [raised|put up] its price for attending an alarm.
    chat: |
      Alarm call-outs at {subject} are going up in price, so [an open window|a window left open] now costs real money
      Letter from the keyholders for {subject}: new tariff for alarm call-outs, and [no, not lower|not in our favour]
    details: |
      The new tariff charged for a visit even if it was cancelled while the patrol was on its way.
      The log [showed|revealed] that recent activations had been set off by late workers, an open window and a helium balloon.
      The first letter quoted the rates for [a different|another] region and was withdrawn.
      The standing fee for holding the keys was left [unchanged|as it was].
      Few of the people who [regularly|often] stayed late had ever been shown how to set the alarm.
    reason: |
      The firm had raised the pay of its night patrols in order to keep them, and was passing on the cost.
      Higher wages for night patrol staff had [pushed up|raised] the keyholder's own costs.
    effect: |
      False alarms, until then [a nuisance|an irritation], became a cost that the office had to explain.
      The office had to [revise|redo] its forecast for call-outs and start asking who had set off each false alarm.
    steps: |
      check the new tariff against the keyholding agreement for {subject}
      ask for a short grace period for cancelling false alarms
      [put|hang] a last-out checklist beside the alarm panel
      show regular late workers how to set and unset the alarm
    asks: |
      Couldn't one of us go out instead? >> No. We don't send staff alone to a building where there may be an intruder.
      Will I be charged if I set it off? >> No. Just ring the number on the panel [straight away|at once] and say who you are.
      Do we get anything more for the money? >> No, the service is [the same as before|unchanged].
    outcome: |
      The new rates apply, with a grace period for cancellations, and late workers have been shown how to lock up.
      We have accepted the tariff [in return|in exchange] for free cancellation of quickly reported mistakes, and a last-out checklist hangs by the alarm panel.
    lessons: |
      Anyone who might be last [out of|to leave] the building needs to be shown the alarm beforehand.
      The cheapest call-out is the one that a closed window prevents.
  pass-desk:
    kind: reorganisation
    title: |
      transfer of pass issuing
      new home for the pass desk
    matter: |
      the transfer of pass issuing to the service desk
      the move of the pass desk
    news: |
      It was announced that staff passes at {subject} would be printed by the IT service desk instead of by facilities.
      The job of issuing staff passes at {subject} [began moving|started to move] from facilities to the IT service desk.
      Facilities [began|started] handing over the printing of staff passes for {subject} to IT.
    chat: |
      [FYI|Note for managers:] new staff passes at {subject} will come from the service desk, along with the laptop
      Printing of staff passes at {subject} is moving to IT. No, you can't have your photo retaken while they're at it
    details: |
      The card printer ran from an old computer that only one person knew how to [start|coax into life].
      Door access groups had been named after teams that [no longer existed|had long been disbanded].
      Staff photographs were kept in a folder that [far too many|too many] people could open.
      Visitors' badges were left with reception and were not part of the change.
      The provisional handover plan [made no mention of|did not say] who would order blank cards.
    reason: |
      New starters were queueing at two desks and proving who they were twice, once for a laptop and once for a pass.
      We wanted [a single|one] identity check on a starter's first morning to cover both the laptop and the pass.
    effect: |
      Service desk staff had an unfamiliar system to learn, and people kept [turning up|appearing] at the old counter.
      For a while people went to the wrong desk for their passes while the technicians [learned|got used to] the software.
    steps: |
      move the card printer and blank stock at {subject} to a locked room
      rename the door access groups after the areas that they open
      [train|teach] the service desk to check identity and print a pass
      [update|correct] the joining instructions sent to new starters
    asks: |
      Does my current pass still work? >> Yes. Nothing changes on the doors or the cards.
      Who do I tell about a broken door reader? >> Facilities, as before. Only the issuing of passes is affected.
      Can I collect a pass for a colleague? >> No. The holder has to come in person so that we can match the face to the record.
    outcome: |
      New starters now [collect|pick up] their pass and laptop at one desk after one identity check.
      The service desk issues staff passes along with laptops, and the joining instructions say so.
    lessons: |
      A handover is a good [moment|time] to write down what only one person knows.
      Door groups should be named after places, because teams change more often than walls do.
profile: |
  {Subject} gets a steady flow of visitors, so an unfamiliar face [attracts|draws] little notice there.
  Phishing drills for {subject} are sent in small batches, since word [travels fast|spreads quickly] across its desks.
  The network cupboard at {subject} is on a separate key from the rest of the floor.
  [Many|A lot] of the people based at {subject} travel for work and read much of their mail on the move.
  Cleaners come into {subject} in the evening, after most staff have [left|gone home].
  {Subject} has locked shredding consoles beside its printers.
  Security briefings at {subject} go down best when they are [tacked on to|folded into] an existing team meeting.
  Reception at {subject} keeps [a small stock|a supply] of day passes for staff who have forgotten their own.
  Draft security notices are often tried out on {subject}, where people are [frank|candid] about what is unclear.
  Guests at {subject} use a wireless network that is [separate from|kept apart from] the company's own.
context: |
  Anyone can be [fooled|taken in] by the right message on a busy day, so we care most about how quickly people speak up.
  One early report [lets|helps] the security team pull a malicious email from every other inbox.
  Drill results are [published|reported] by office and never by name.
  Some drills are [harder|trickier] than others, so a single result says less than the run of them.
  Figures from a drill are provisional until clicks made by mail scanners have been [removed|stripped out].
  Holding a door for the person behind is good manners, which is what makes tailgating so [hard|difficult] to stop.
  Company laptops are encrypted, and a lost one is [usually|normally] an expense rather than a breach.
  Security champions are volunteers with ordinary jobs, chosen because colleagues already ask them things.
  Short reminders at the moment of need do more than a long course that is [soon|quickly] forgotten.
  Fraudsters rely on [hurry|haste] and seniority, so we want people to feel free to keep a director waiting while they check.
  Bad spelling is no longer a [useful|reliable] sign of a scam, and our older guidance on that point has been withdrawn.
  When many people break the same rule, we look first at whether the rule is [workable|practical].
  Those who do the evening desk checks lock away what they find, leave a card and read nothing [beyond|past] the heading.
  Facilities [looks after|maintains] doors and cameras, while the security team decides who should be able to go where.
  Stories from our own offices, with the names removed, [hold attention|stick] better than examples from the news.
  Contractors and temporary staff get the same briefing as employees, because an attacker does not care about the difference.
rules: |
  Wear your pass where it [can be seen|is visible] inside the building, and take it off when you leave.
  Everyone must use their own pass at a controlled door, even when it is being held open.
  Visitors must be signed in and [escorted|accompanied] until they leave.
  Lock your screen whenever you [step away from|leave] your desk.
  Report a missing device or pass as soon as you [notice|miss it], even if you expect it to turn up.
  [Never give|Do not ever give] a password or sign-in code to anyone, including the service desk.
  Use the report button for [suspicious|suspect] email, and do not forward it to colleagues.
  Confidential papers, including drafts, must be locked away or put in a shredding console at the end of the day.
  Memory sticks and cables of unknown origin must be handed in, not plugged in.
  Company devices must [travel|be carried] as hand luggage.
  Nobody is to be disciplined for an honest mistake that they report [promptly|without delay].
  Phishing drills must not use bereavement, illness or rumours of redundancy as [bait|a lure].
  Photographs taken in the office must not [show|include] screens, whiteboards or passes.
  Camera recordings may be viewed only with the security team's [authority|permission] and for a stated reason.
procedures:
  report a lost or stolen device: |
    [Ring|Call] the service desk from any phone, without waiting to search further.
    Say what is missing, where you last had it and whether it was locked.
    [Mention|List] anything else that was in the bag, such as your pass or papers.
    Change your password from another device while the desk [locks|blocks] the missing one.
    If it was stolen, tell the police and add their reference to the ticket.
    Should the device [turn up|be found], take it to IT before you switch it on.
  run a phishing drill: |
    Choose a lure that [resembles|looks like] something we have really received.
    Have the draft read by someone in HR, who may [veto|strike out] anything unkind.
    Warn the service desk and the duty analyst, and nobody else.
    Send the messages in batches [over|across] the working day.
    Remove automatic clicks from the provisional results before you share them.
    Show everyone the email afterwards with the clues marked, and thank those who reported it.
  host a visitor: |
    Give reception the visitor's name, firm and time of arrival in advance.
    [Book|Reserve] a room near the entrance and check that its whiteboard is clean.
    Meet the visitor at reception yourself and see that their badge is [visible|on show].
    Offer the guest wireless network, and never a network socket.
    [Stay|Remain] with your visitor as they move around the building.
    Walk them back to reception, hand in the badge and sign them out.
faq: |
  I clicked a link and now I'm worried. What should I do? >> Ring the service desk [now|straight away] and say what you typed, if anything. You will not be in trouble.
  Will my manager hear if I fail a drill? >> No. Managers see results for the whole office, and you get a [short|brief] explanation on screen.
  What if I report an email and it turns out to be genuine? >> It comes back to your inbox with a note. We would [much|far] rather check.
  How do I challenge someone without a pass? >> Ask who they have come to see and offer to walk them to reception. If you feel [unsafe|uneasy], ring for help instead.
  I've left my pass at home. Can I borrow one? >> Not from a colleague. Reception will lend you a day pass once it has checked who you are.
  My phone keeps asking me to approve a sign-in. Should I? >> Not unless you are signing in at that moment. [Refuse|Decline] it and tell the service desk, as someone may have your password.
  Is it all right to work on the train? >> [Yes, with care|Yes, if you are careful]. Keep forecasts, staff matters and customer details for somewhere that nobody can read over your shoulder.
  Should I warn my team when I spot a drill? >> Report it first. After that, do whatever you would do with a real one.
risks: |
  Staff [hide|conceal] mistakes for fear of blame >> Thank people who own up and keep names out of reports
  Drills become so familiar that people spot the drill and miss the real thing >> Base new templates on attacks that we have received
  A cloned voice is used to [imitate|impersonate] a senior manager >> Confirm unusual requests by ringing back on a known number
  A lost pass is used before it is cancelled >> Keep the company's name and address off the card
  A laptop is [snatched|grabbed] while it is unlocked >> Set screens to lock quickly and keep remote wiping enabled
  Temporary staff start work without a briefing >> Make the briefing a condition of receiving a login
  Unconfirmed scam warnings spread through chat and drown out real ones >> [Issue|Send] all warnings through one recognised channel
  Posts on social media reveal who is away and who is covering >> Show staff what a stranger can [piece together|work out] from public profiles
terms: |
  Tailgating >> Following someone through a controlled door without using a pass.
  Spear phishing >> A fraudulent message written for one particular person, using details about them.
  Pretext >> The invented story that a fraudster uses to make a request seem [normal|reasonable].
  Shoulder surfing >> Reading someone's screen or keypad from nearby.
  Lure >> The subject or offer that [tempts|prompts] the reader of a phishing email to act.
  Remote wipe >> An instruction that [erases|clears] a missing device the next time it connects.
  Push fatigue >> Approving a sign-in prompt just to make a stream of them stop.
  Security champion >> A volunteer who passes security advice to nearby colleagues and brings their concerns back.
requests: |
  Report button missing from my mailbox >> Add-in [reinstalled|restored] and tested
  Laptop reported lost has been found >> Checked by IT, unlocked and returned to its owner
  Pass [snapped|broken] in half >> Old card cancelled and a new one printed
  Training shows as overdue though I finished it >> Completion confirmed and the record corrected
  Found a memory stick outside the entrance >> Collected by the security team, not plugged in
  Text claiming to be from a director asks for gift cards >> [Confirmed as|Identified as] a scam and the number blocked
  Need a privacy filter for travel >> Filter [issued|supplied] from stock
  Genuine staff survey is being reported as phishing >> Sender verified and a note [posted|put] on the intranet
  Weekend access needed for an office move >> Pass extended for the weekend with the manager's approval
  Marked as a click when I only reported the drill >> Click traced to the mail scanner and withdrawn from the results
  Papers removed from my desk overnight >> Held after the evening check and returned against a signature
  Would like a security talk at our team meeting >> [Short|Brief] session booked, provisional agenda sent
  Lost the key to my desk drawer >> Drawer opened by facilities and the lock replaced
  Travelling abroad and unsure what to take >> Loan laptop issued with the travel guidance
press: |
  Researchers [disagree|are divided] over whether simulated phishing changes behaviour or merely measures it.
  Employers that dangled fake bonuses in phishing tests have found the apology more memorable than the lesson.
  Fluent machine-written scams have made the old advice about spelling mistakes [obsolete|all but useless].
  Fraudsters are [moving|shifting] to texts, calls and chat apps, where company filters cannot follow.
  Hybrid working has made it [harder|more difficult] for office staff to tell a stranger from a colleague.
  Professional testers say that a ladder and a high-visibility vest still open most doors.
  By most estimates, far more work devices are [mislaid|simply lost] than are stolen.
  Security chiefs are paying less attention to who clicks and more to who reports.
  The yearly training video is [giving way to|being replaced by] brief prompts spread through the working year.
  Forecasts of the death of the password have been made for decades, and are only now beginning to look [plausible|credible].
