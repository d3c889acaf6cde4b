id: service-centres
domain: customer-service
about: centre
names: |
  contact centre operations
  front-line support
  service centre management
measures:
  contacts:
    label: Contacts handled
    names: |
      number of contacts handled
      contact volume
    of: at
    unit: count
    time: flow
    range: [3800, 14500]
    says: |
      {subject} [handled|dealt with] {value} customer contacts {when}
      agents at {subject} answered {value} calls, chats and emails {when}
      {when}, {value} [enquiries|contacts] [passed|went] through {subject}
      the workload at {subject} [came to|amounted to] {value} contacts {when}
    asks: |
      How many contacts did {subject} handle {when}?
      How busy was {subject} {when}?
    scopes: |
      on the morning shift alone
      counting only those from smaller customers
  wait:
    label: Average wait
    names: |
      average call waiting time
      average speed of answer
    of: at
    unit: minutes
    time: rate
    range: [1.1, 8.4]
    decimals: 1
    better: lower
    says: |
      callers to {subject} [waited|queued for] an average of {value} {when}
      {subject} took {value} on average to [answer|pick up] a call {when}
      {when}, time in the phone queue at {subject} [averaged|worked out at] {value}
      it took an average of {value} to [reach|get through to] an agent at {subject} {when}
    asks: |
      How long did callers wait at {subject} {when}?
      How quickly did {subject} answer the phone {when}?
    scopes: |
      over the lunch period alone
      on the general enquiries line only
  abandonment:
    label: Abandoned calls
    names: |
      call abandonment rate
      share of calls abandoned
    of: at
    unit: percent
    time: rate
    range: [2.5, 16]
    decimals: 1
    better: lower
    says: |
      {value} of callers to {subject} [hung up|gave up] before anyone answered {when}
      {subject} lost {value} of its calls in the queue {when}
      {when}, abandoned calls at {subject} [ran at|came to] {value}
      {value} of the calls [offered to|routed to] {subject} {when} ended before reaching an agent
    asks: |
      What share of callers to {subject} hung up {when}?
      What was the abandonment rate at {subject} {when}?
    scopes: |
      in the first hour of the day alone
      counting only calls from mobiles
  first-contact:
    label: First-contact resolution
    names: |
      first-contact resolution rate
      share of enquiries settled first time
    of: at
    unit: percent
    time: rate
    range: [48, 89]
    decimals: 1
    better: higher
    says: |
      {subject} [settled|resolved] {value} of enquiries at the first contact {when}
      first-contact resolution at {subject} [was|stood at] {value} {when}
      {when}, {value} of the customers who came to {subject} got what they needed [in one go|first time]
      agents at {subject} [closed|finished] {value} of queries without any follow-up {when}
    asks: |
      What share of enquiries did {subject} settle first time {when}?
      What was first-contact resolution at {subject} {when}?
    scopes: |
      on web chat alone
      among agents in their first year
  satisfaction:
    label: Caller satisfaction
    names: |
      caller satisfaction score
      post-contact survey score
    of: at
    unit: score
    time: rate
    range: [58, 94]
    decimals: 1
    better: higher
    says: |
      customers [scored|rated] {subject} at {value} out of a hundred {when}
      caller satisfaction at {subject} [averaged|came out at] {value} {when}
      {when}, the survey sent after each contact gave {subject} a score of {value}
      {subject} [earned|recorded] a satisfaction score of {value} {when}
    asks: |
      How did customers rate {subject} {when}?
      What was the satisfaction score at {subject} {when}?
    scopes: |
      among first-time callers alone
      on email enquiries only
  backlog:
    label: Unanswered emails
    names: |
      number of emails awaiting a reply
      number of unanswered emails
    of: at
    unit: count
    time: level
    range: [60, 880]
    better: lower
    says: |
      {subject} had {value} customer emails [waiting for|awaiting] a reply {when}
      the email backlog at {subject} [stood at|was] {value} messages {when}
      {when}, {value} written enquiries were still unanswered at {subject}
      there were {value} messages [left|sitting] in the email queue at {subject} {when}
    asks: |
      How big was the email backlog at {subject} {when}?
      How many emails were waiting for a reply at {subject} {when}?
    scopes: |
      counting only those more than a day old
      in the general enquiries mailbox alone
  attrition:
    label: Agent turnover
    names: |
      annualised agent turnover
      annualised attrition rate among agents
    of: at
    unit: percent
    time: rate
    range: [9, 46]
    decimals: 1
    better: lower
    says: |
      annualised agent turnover at {subject} [was|ran at] {value} {when}
      {subject} was losing agents at a rate of {value} a year {when}
      {when}, front-line attrition at {subject} [came to|worked out at] {value} on an annual basis
      agents left {subject} at a yearly rate of {value} {when}
    asks: |
      What was agent turnover at {subject} {when}?
      How fast was {subject} losing agents {when}?
    scopes: |
      among part-timers alone
      leaving out moves to other departments
  absence:
    label: Unplanned absence
    names: |
      unplanned absence rate
      share of rostered hours lost to absence
    of: at
    unit: percent
    time: rate
    range: [2.2, 12.5]
    decimals: 1
    better: lower
    says: |
      {subject} lost {value} of its rostered hours to unplanned absence {when}
      unplanned absence at {subject} [ran at|was] {value} {when}
      {when}, {value} of the shifts [scheduled|planned] at {subject} were missed at short notice
      sickness and other unplanned leave took {value} of agent time at {subject} {when}
    asks: |
      What was unplanned absence at {subject} {when}?
      How much rostered time did {subject} lose to absence {when}?
    scopes: |
      on late shifts alone
      leaving out long-term sickness
  overtime:
    label: Overtime cost
    names: |
      overtime bill
      cost of agent overtime
    of: at
    unit: money
    time: flow
    range: [1500, 19000]
    better: lower
    says: |
      {subject} spent {value} on overtime {when}
      overtime at {subject} [cost|came to] {value} {when}
      {when}, agents at {subject} were paid {value} for [extra|additional] hours
      the bill for hours worked beyond the rota at {subject} was {value} {when}
    asks: |
      How much did {subject} spend on overtime {when}?
      What did extra hours cost at {subject} {when}?
    scopes: |
      for weekend working alone
      leaving out team leaders
  seats:
    label: Agent positions
    names: |
      number of agent positions
      seating capacity
    of: at
    unit: count
    range: [32, 110]
    says: |
      {subject} has {value} agent [positions|desks]
      there is room for {value} agents at a time at {subject}
      the floor at {subject} is [fitted out|equipped] with {value} workstations
      {subject} can seat {value} agents at once
    asks: |
      How many agents can {subject} seat?
      How many agent positions are there at {subject}?
  goodwill-limit:
    label: Agent goodwill limit
    names: |
      agent goodwill limit
      ceiling on unapproved goodwill gestures
    of: at
    unit: money
    range: [40, 400]
    says: |
      agents at {subject} may offer up to {value} in goodwill without [asking|approval]
      at {subject}, a goodwill gesture [above|of more than] {value} needs a team leader
      the [ceiling|limit] on what an agent at {subject} can give as goodwill is {value}
      {subject} lets its front line settle a complaint for up to {value}
    asks: |
      How much goodwill can an agent at {subject} offer without approval?
      Above what amount does goodwill at {subject} need a team leader?
  staffing-review:
    label: Next staffing review
    names: |
      date of the next staffing review
      staffing plan review date
    unit: date
    range: [21, 240]
    says: |
      the staffing plan for {subject} is next reviewed on {value}
      {subject} can make its case for more agents at the review on {value}
      agent numbers at {subject} are [fixed|set] until the review on {value}
      the next decision on staffing at {subject} is due on {value}
    asks: |
      When is staffing at {subject} next reviewed?
      When can {subject} next ask for more agents?
  quality-lead:
    label: Quality lead
    names: |
      call quality lead
      call coaching lead
    of: at
    unit: person
    says: |
      {value} [leads|is in charge of] call quality at {subject}
      call scoring and coaching at {subject} are [run|overseen] by {value}
      the quality lead for {subject} is {value}
      {value} has the last word on how calls at {subject} are [marked|scored]
    asks: |
      Who is the quality lead for {subject}?
      Who oversees call scoring at {subject}?
  contact-reason:
    label: Top contact reason
    names: |
      top reason for contact
      commonest type of enquiry
    of: at
    unit: choice
    says: |
      the commonest reason for contacting {subject} is {value}
      agents at {subject} hear from customers about {value} more than [anything else|any other matter]
      the reason codes at {subject} [put|rank] {value} first
      the largest [slice|share] of demand at {subject} comes from {value}
    asks: |
      Why do customers most often contact {subject}?
      What is the commonest type of enquiry at {subject}?
    options: |
      [chasing the progress of an order|checking on order progress]
      [forgotten portal passwords|portal password resets]
      [confusing invoice layouts|invoices that are hard to read]
      [changes of address|address updates]
      [requests for copies of documents|copy document requests]
      [help with getting started|first-time set-up]
      [moving an appointment|rescheduled appointments]
      [cancelling an order|order cancellation]
      [choosing between options in the range|advice on which option to choose]
      [promotional codes that fail|rejected promotional codes]
  leaving-reason:
    label: Main reason agents leave
    names: |
      main reason for agent resignations
      commonest cause of agent departures
    of: at
    unit: choice
    says: |
      agents who leave {subject} most often [blame|cite] {value}
      exit interviews at {subject} point to {value} as the main reason for going
      resignations at {subject} [mostly|chiefly] come down to {value}
      what [drives|pushes] most leavers out of {subject} is {value}
    asks: |
      Why do agents leave {subject}?
      What is behind most resignations at {subject}?
    options: |
      [better pay at a neighbouring employer|the higher wages on offer nearby]
      [unpredictable shift patterns|shifts that change from week to week]
      [the lack of a promotion path|poor prospects of promotion]
      [poor bus connections|the difficult journey by bus]
      [the strain of abusive callers|abuse from callers]
      [minute-by-minute monitoring|being monitored every minute]
      [limits on working from home|the restrictions on home working]
      [an induction that is too short|a hurried induction]
      [the monotony of the work|boredom with repetitive work]
      [difficulty in booking holidays|refused holiday requests]
  improvement:
    label: Agreed improvement
    names: |
      agreed improvement priority
      main change in the service plan
    unit: choice
    says: |
      the improvement that {subject} has [chosen|agreed] to put first is {value}
      the service plan for {subject} [centres|is centred] on {value}
      management [is backing|has approved] {value} as the next step for {subject}
      the next investment at {subject} is [going into|earmarked for] {value}
    asks: |
      Which improvement comes first at {subject}?
      What is the main change planned for {subject}?
    options: |
      [offering callbacks from the queue|a callback option for queuing customers]
      [simplifying the phone menu|a simpler phone menu]
      [rewriting the knowledge base|a rewrite of the knowledge base]
      [cross-training agents on every channel|teaching all agents to work every channel]
      [recruiting a pool of students for peaks|a student pool to cover the peaks]
      [automating after-call notes|automatic summaries after each call]
      [sending proactive text alerts|text alerts sent before customers ask]
      [putting customer history on one screen|a single screen for customer history]
      [adding expert floorwalkers|having experts walk the floor]
      [piloting a chatbot|a chatbot trial]
events:
  cut-cable:
    kind: incident
    title: |
      phone line outage
      severed network cable
    matter: |
      the phone line outage
      the outage caused by the severed cable
    news: |
      {Subject} lost its phones and network when a cable was [cut|severed] in the street outside.
      Calls to {subject} [dropped|were cut off] in mid-conversation after roadworks damaged the line into the building.
      A damaged cable [left|put] {subject} out of contact for most of a shift.
    chat: |
      Phones are dead at {subject}. A digger has gone through the cable outside and [the driver looks very sheepish|people are staring into the hole]
      {Subject} is offline, cable cut in the road. [No calls in or out|Phones and network both down]
    details: |
      Callers heard a ringing tone instead of a message, and [a lot|plenty] of them assumed that we were ignoring them.
      Agents working from home stayed connected [throughout|the whole time].
      The instructions for diverting calls were stored on a drive that could not be reached from the building.
      The network provider's first estimate for the repair was withdrawn once its engineer saw the damage.
      Team leaders kept in touch with head office on their own mobiles.
    reason: |
      A contractor dug through the duct that carried both the main line and its backup.
      The main and backup connections shared one duct, and a [digger|mechanical excavator] went through it.
    effect: |
      Customers who were cut off had to ring again and start from the beginning.
      Conversations broke off [halfway|midway], and agents had no way of ringing those customers back at the time.
    steps: |
      ring back the customers whose calls were cut off
      put printed instructions for diverting calls at each team leader's desk
      order a backup connection that enters {subject} by a different route
      [rehearse|practise] diverting the lines
    asks: |
      Were any case notes lost? >> Only what was being typed at that moment. Everything saved is held [elsewhere|off site].
      Was it deliberate? >> No, [just|only] roadworks.
      Can we claim from whoever cut the cable? >> Legal are doubtful, [since|as] the cable did not belong to us.
    outcome: |
      The line is repaired, and {subject} has a backup that does not share its route.
      {Subject} is fully connected again, with a separate backup line and a call divert that has been tested.
    lessons: |
      A backup that runs through the same duct is [not really a backup|no protection against a digger].
      Emergency instructions must be readable when the network is down.
  bogus-caller:
    kind: incident
    title: |
      customer impersonation
      bogus caller
    matter: |
      the impersonation of a customer
      the case of the bogus caller
    news: |
      A caller posing as a customer's finance manager [persuaded|convinced] an agent at {subject} to change the email address on an account.
      {Subject} [reported|discovered] that an impostor had got an account's contact email changed over the phone.
      Someone pretending to be a customer talked their way past the identity checks at {subject} and had an account's email address changed.
    chat: |
      We've had a fake caller at {subject} who got an agent to change an account email. They may [try again|be back]
      Someone's been ringing {subject} pretending to be a customer, [very convincingly|and doing it well]. An agent changed an account email for them
    details: |
      The impostor had rung several times and been refused by other agents, [but|though] none of them had left a note.
      The new address differed from the real one by a single letter.
      The real customer [raised the alarm|alerted us] after getting our automatic notice of the change.
      The call recording showed a caller who was [polite|courteous], hurried and well informed.
      The agent [reported|owned up to] the call as soon as the doubt was raised.
    reason: |
      The security questions could all be answered from a copy of one of our invoices.
      Our identity check relied on details that are printed on every invoice, and the caller had [got hold of|obtained] one.
    effect: |
      A statement of account was sent to a stranger, and we had to tell the customer so.
      The impostor [received|was sent] a statement showing the customer's recent dealings with us.
    steps: |
      restore the correct email address and [flag|mark] the account
      give the call recording to the data protection lead
      require a call to the number on file before any contact details are changed
      [take|talk] every team at {subject} through a recording of the call
    asks: |
      Is the agent in trouble? >> No. The agent followed the script, and the script was not good enough.
      Was any money taken? >> None that we or the customer can [find|trace].
      Do we know who it was? >> No. The number was [withheld|hidden], and anything else you hear is rumour.
    outcome: |
      The account is secure, and contact details are changed only after we have rung the number on file.
      The customer's record has been restored, and agents at {subject} now ring back before [making|accepting] such changes.
    lessons: |
      Nothing that we print on an invoice can serve as a secret.
      A failed identity check should be noted on the account, so that the next agent is [warned|forewarned].
  crackling-headsets:
    kind: issue
    title: |
      faulty headsets
      poor sound on calls
    matter: |
      the faulty headsets
      the poor sound on calls
    news: |
      Customers [began|started] complaining that agents at {subject} sounded faint and broke up.
      A batch of headsets at {subject} [developed|began to show] a fault that made speech cut in and out.
      Call reviews at {subject} [picked up|revealed] crackling and gaps on the agents' side of the line.
    chat: |
      Callers keep telling agents at {subject} that they sound like they're underwater. [Looks like|We think it's] the headsets
      Headsets at {subject} are [playing up|on the blink], customers keep asking us to repeat things
    details: |
      Agents could hear the customer perfectly and so [had no idea|did not realise] that anything was wrong.
      The fault was at first [blamed on|put down to] the network, which tested clean.
      People had been swapping bad headsets onto empty desks [instead of|rather than] reporting them.
      The spare headsets in the cupboard came from the same batch as the faulty ones.
      The sound [got worse|deteriorated] whenever the wearer turned towards the second screen.
    reason: |
      The microphone wire in one batch of headsets was too thin and [broke|fractured] where the arm bends.
      A weak wire at the hinge of each headset's microphone arm was [giving way|failing] with ordinary use.
    effect: |
      Reference numbers and email addresses were misheard and had to be corrected afterwards.
      Customers took down wrong details because they could not [make out|hear] what the agent said.
    steps: |
      make a test recording at every desk in {subject}
      [borrow|get hold of] working headsets for the worst positions
      return the faulty headsets under warranty
      add a sound check to the start-of-shift routine
    asks: |
      Can I use my own earphones? >> As a stopgap, if they are wired. They [pick up|let in] more of the room, though.
      Will it count against my call scores? >> No. Reviewers [disregard|ignore] anything caused by the equipment.
      Is there a risk to hearing? >> No. The fault is in the microphone, [not|and not in] the earpiece.
    outcome: |
      The supplier has replaced a whole batch of faulty headsets, and calls from {subject} are clear again.
      Every desk has a working headset, and agents [test|check] theirs before taking the first call.
    lessons: |
      Listen to recordings for the sound as well as for the words.
      Make reporting a broken item easier than [hiding|swapping] it.
  hold-music:
    kind: renewal
    title: |
      hold music licence renewal
      renewal of the on-hold recordings
    matter: |
      the renewal of the hold music licence
      the licence for the on-hold recordings
    news: |
      The licence for the music and messages played to callers at {subject} came up for renewal.
      {Subject} [received|was sent] a renewal notice for its hold music and recorded announcements.
      We [began|started] renewing the rights to the recordings used on the phone lines at {subject}.
    chat: |
      Hold music licence for {subject} is up. This is our chance to [lose|get rid of] the panpipes
      Renewal's in for the on-hold music and messages at {subject}. I [doubt|don't suppose] anyone has listened to them lately
    details: |
      The music loop was so short that a caller could hear the same tune [start again|restart] within a minute.
      One announcement still [promoted|advertised] an offer that had been withdrawn.
      The music and the voice recordings turned out to be licensed by different firms.
      Nobody on the management team had rung the public number [for a long time|in ages].
      The music was noticeably louder than the agents who [followed|came after] it.
    reason: |
      Music played to callers counts as a public use, and the right to it is [granted|sold] for a fixed term.
      The recordings are licensed for a set period, which was [coming to an end|nearly over].
    effect: |
      Changes to the recorded messages were frozen while the rights were [sorted out|settled].
      The centre could not [record|add] any new announcements during the renewal.
    steps: |
      listen to every recording on the lines at {subject}
      [choose|pick] a longer selection of music
      sign one licence covering both music and voice
      load the new recordings and [balance|even out] the volume
    asks: |
      Can't we just play the radio? >> No. That needs a licence too, and we could not control the adverts.
      Why not have silence? >> Callers [think|assume] that they have been cut off.
      Could one of us record the phone messages? >> It has been tried. It works until that person leaves and a message needs [changing|updating].
    outcome: |
      One licence now covers all the recordings at {subject}, and an outdated message has gone.
      The rights are renewed, and callers hear a longer selection at a [sensible|comfortable] volume.
    lessons: |
      Managers should ring our own number [now and then|from time to time] and listen to what customers hear.
      Give every recorded announcement a date on which it comes off.
  recording-audit:
    kind: audit
    title: |
      call recording audit
      privacy check of recorded calls
    matter: |
      the call recording audit
      the privacy check of recorded calls
    news: |
      The compliance team [began|started] an audit of how {subject} records and stores calls.
      {Subject} was [selected|chosen] for a privacy check of its call recordings.
      Auditors [arrived at|visited] {subject} to sample recorded calls and see who can play them back.
    chat: |
      Compliance are at {subject} going through call recordings. It's about storage, [not|nothing to do with] your call scores
      Recording audit has [started|kicked off] at {subject}, and it covers any calls saved locally
    details: |
      Incoming callers heard the recording notice, but people whom we rang did not always get one.
      A folder of calls kept for training had [outlived|passed] the normal deletion date.
      On a few calls the recording had run on while the customer was on hold.
      Playback rights were [confined|limited] to the people who ought to have them.
      The auditors shared a draft of their findings before they left the building.
    reason: |
      Recordings hold personal data, so each centre's handling of them is [checked|examined] in rotation.
      The visit was part of the regular privacy audit plan and was not [prompted|triggered] by a complaint.
    effect: |
      Trainers had to manage without their library of example calls while it was [reviewed|examined].
      The example calls used in training were put out of use during the audit.
    steps: |
      delete the recordings that are past their retention date
      add the recording notice to the script for outgoing calls
      set the recorder at {subject} to pause during hold
      [send|give] the auditors evidence of each change
    asks: |
      Are the auditors judging individual agents? >> No. The report [names nobody|does not name anyone] and is about the process.
      Can a customer ask for a recording? >> Yes. Pass the request to the data protection lead on the day you [get|receive] it.
      Are calls between colleagues recorded? >> Only while a customer is on the line or [holding|waiting for a transfer].
    outcome: |
      The findings have been closed, and trainers at {subject} now use re-enacted calls as examples.
      Compliance has signed off the changes, and no recording is kept beyond its [date|retention date].
    lessons: |
      A copy made for training is still personal data and needs a deletion date.
      Check outgoing calls as carefully as incoming ones when a notice is [required|needed].
  sign-language:
    kind: launch
    title: |
      sign language video service
      launch of interpreted video calls
    matter: |
      the sign language video service
      the launch of interpreted video calls
    news: |
      {Subject} [began|started] taking calls from deaf customers through a video interpreter.
      A sign language service was [launched|introduced] at {subject}, reached from a link on our website.
      Customers who use sign language were given a way to talk to {subject} through an interpreter on video.
    chat: |
      Sign language calls are live at {subject}. You hear an interpreter, but you're [speaking|talking] to the customer
      First sign language call just came through an interpreter at {subject} and it went [really well|without a hitch]
    details: |
      At the agent's end, an interpreted call sounded like an ordinary one with longer pauses.
      Our identity check script treated the interpreter as a third party and told agents to refuse the call.
      The interpreters asked for a list of our product names and abbreviations.
      The link to the service was at first [buried|hidden] at the foot of the contact page.
      A deaf customer tested the service and corrected several points in the draft guidance.
    reason: |
      A customer pointed out that deaf members of its staff had to ask colleagues to ring us for them.
      Deaf users had no way of holding a live conversation with us in their own language, as one customer [told us|made clear].
    effect: |
      People who had relied on colleagues could deal with us [themselves|directly].
      Deaf customers no longer needed someone else to make the call for them.
    steps: |
      [amend|change] our identity check script to allow for interpreters
      send the interpreters a glossary of our terms
      put a link to the service at the top of our contact page
      run a short deaf awareness session for each team at {subject}
    asks: |
      Do I need a camera? >> No. The video is between the customer and the interpreter, and you get a voice call.
      Is the conversation confidential? >> Yes. The interpreters are bound by their professional code and by our contract.
      Does the customer pay? >> No, we [meet|cover] the cost.
    outcome: |
      Interpreted calls are a routine part of the work at {subject}, and our scripts allow for them.
      Every team at {subject} has been briefed, and the service is easy to find on the website.
    lessons: |
      Involve the people whom a service is meant for before the guidance is [written|finished].
      Check security scripts whenever we add a new way of [reaching|contacting] us.
  complaints-team:
    kind: reorganisation
    title: |
      new complaints team
      regrouping of complaint handling
    matter: |
      the new complaints team
      the regrouping of complaint handling
    news: |
      {Subject} [set up|formed] a small team to take over formal complaints from the team leaders.
      Formal complaints at {subject} were [brought together|gathered] under one specialist group.
      The manager of {subject} announced that written complaints would [move|pass] to a team of their own.
    chat: |
      {Subject} is getting a proper complaints team. The team leaders are trying not to cheer
      Formal complaints at {subject} [go|are going] to the new team from now on. Ordinary grumbles are still ours
    details: |
      Places on the new team were filled from within the centre, and there were more volunteers than [seats|posts].
      Open complaints were found in several personal spreadsheets, [no two alike|each laid out differently].
      Some agents [began|started] passing on any caller who sounded cross.
      The team was given desks in a quiet corner, away from the wallboards.
      A rumour that team leader posts would be cut had to be denied at the briefing.
    reason: |
      Each team leader had been answering complaints in a different way, so similar cases got different [results|outcomes].
      The aim was to treat like complaints alike, which was not happening while every team handled its own.
    effect: |
      Team leaders spent less time writing letters and more with their agents.
      Complaint letters stopped [taking up|filling] the team leaders' afternoons.
    steps: |
      [move|transfer] all open complaints into one register
      tell each complainant who has taken over the case
      write down which calls agents should keep and which they should pass on
      review the arrangement with the team leaders at {subject}
    asks: |
      Does anyone's pay change? >> No. The new roles are on the same [pay|terms] as before.
      Can I still apologise to a customer myself? >> [Please do|Of course]. Most unhappy callers need nothing more than that and a fix.
      Who handles a complaint about the complaints team? >> [The centre manager does|That goes to the centre manager].
    outcome: |
      All formal complaints at {subject} are in one register and are answered by the same team.
      The complaints team is established, and agents know which calls to [pass on|hand over].
    lessons: |
      When a specialist team is created, say clearly what is not its job.
      Tell people what a change means for their posts before they have to ask.
profile: |
  {Subject} [occupies|takes up] one open floor, with a training room at the far end.
  Most of the team leaders at {subject} [started|began] there as agents.
  {Subject} [began|started life] as an order desk and took on wider support work over time.
  Several agents at {subject} speak a second language and are called on [informally|as the need arises].
  Each shift at {subject} [opens|starts] with a short huddle by the wallboard.
  {Subject} has a quiet room where agents can [recover|take a few minutes] after a hard call.
  New colleagues from other departments are often sent to {subject} to listen to calls for a morning.
  {Subject} keeps a wall of thank-you messages from customers, some of them [rather faded|yellow with age].
  Regular callers to {subject} know the longer-serving agents by name and [ask for|request] them.
  The staff forum at {subject} is [active|lively], and managers answer its questions in writing.
context: |
  Rotas are built from a forecast of contacts for each half-hour of the day.
  A daily average can look healthy while callers at the peak [wait far too long|have a miserable time].
  Agents move to email when the phones are quiet and come back when the queue [builds|grows].
  We watch handling time for planning, but do not [set it as a target for|use it to judge] individual agents.
  A few people away from their desks at the wrong moment can [make a marked difference to|noticeably lengthen] the queue.
  Much of what reaches the centres is caused elsewhere in the company, so reason codes are shared with other departments.
  New agents take their first calls beside an experienced colleague who can [step in|take over].
  Marketing tells the planners before any large mailing, because the phones [feel it|react] within the hour.
  Reviewers mark the same call together from time to time, to keep their scoring [consistent|in line].
  Calls can overflow from one centre to another, [provided that|as long as] the agents there have the right skills.
  An unanswered email [tends to|will often] come back as a phone call, and then we have handled it twice.
  Our callers are at work themselves and often have a customer of their own waiting.
  Agents [often|usually] hear of a problem with our {goods} before anyone else in the company does.
  Wallboard figures are provisional, and the overnight report is the one that we [quote|publish].
  Time for coaching is written into the rota, since otherwise the queue would [swallow|take] it.
  The knowledge base is the single source for answers, and private crib sheets are [discouraged|frowned on] because they go stale.
rules: |
  Confirm the caller's identity before [discussing|saying] anything about an account.
  Card details must never be written down or typed into case notes.
  Ask before putting a caller on hold, and say why.
  When transferring a call, [brief|speak to] the colleague first so that the customer need not start again.
  An agent may end an abusive call after one clear warning.
  Every contact is given a reason code before the next one is [taken|accepted].
  A promised callback must be made on time, even if there is no answer to give yet.
  Personal phones are kept [away from|off] the desks.
  Shift swaps need the [approval|agreement] of the planning team.
  Report an absence by phone before the shift [starts|begins].
  Draft knowledge articles must not be quoted to customers.
  Agents must not [look at|open] an account without a work reason.
  Anything that suggests a danger to someone's safety goes to the duty manager [at once|immediately].
  Nobody may ask a customer for a good survey score.
procedures:
  deal with a sudden surge in calls: |
    Ask the agents what callers are ringing about.
    Check with the department concerned, and treat the cause as unconfirmed until it [replies|answers].
    Put a short message at the front of the queue saying what we know.
    Move people from email to the phones and [postpone|put off] meetings.
    Give agents an agreed form of words and [update|refresh] it as facts come in.
    Take the message off afterwards and mark the day as unusual for the forecast.
  review a recorded call: |
    Take the call from the random sample, not one that you or the agent [picked|chose].
    Listen to it once all the way through without scoring.
    Check the answer given against the knowledge base as it stood that day.
    Read the case note and ask whether a colleague could [carry on|pick up] from it.
    Fill in the scorecard, [quoting|noting] the words that earned or lost each mark.
    Play the call with the agent and agree one thing to practise.
  publish the agent rota: |
    Take the latest contact forecast and add any known mailings or launches.
    Allow for leave, training, breaks and an estimate of sickness.
    Build the shifts, [respecting|honouring] agreed working patterns.
    Check that every skill is covered from opening to close.
    Send the draft to the team leaders for [comment|corrections].
    Release the final version and [mark|label] the draft as superseded.
faq: |
  Can I give a customer an agent's direct number? >> Please give the main number. The agent may be off shift, and the call would go [unanswered|nowhere].
  What if a call runs past the end of my shift? >> Finish it, then tell your team leader so that the time is [recorded|logged].
  The knowledge article looks wrong. What do I do? >> Flag it from the page and check with a team leader before [answering|you answer].
  Can someone from another department listen to calls? >> Yes, and we encourage it. Book a [slot|session] with the centre so that a spare headset is ready.
  What do I say if a journalist rings? >> Take a name and number, [offer|make] no comment and pass it to the press office.
  Can I challenge a call score? >> Yes. A second reviewer will mark the call without seeing the first result.
  A caller has failed the identity check but sounds genuine. Can I help? >> With general information only. Offer to ring back on the number we hold.
  Why is training sometimes moved at short notice? >> When demand is well above forecast we need everyone on the phones. The session is [rebooked|rearranged], not dropped.
risks: |
  The building cannot be used >> Keep agents equipped to work elsewhere and [test|rehearse] the divert
  A launch or mailing catches the centre unprepared >> Give the planners a seat at campaign meetings
  Agents give different answers to the same question >> Keep one knowledge base and [retire|remove] superseded articles
  A bug going round takes out a whole team >> Send sick people home and keep former agents in other departments trained
  Pressure on speed leads agents to cut calls short >> Judge quality and repeat contacts together
  Only one person can change the call routing >> Train a deputy and [document|write down] the settings
  An agent misuses customer data >> Log access to accounts and review unusual patterns
  Long hours on the phone strain voices and hearing >> [Protect|Enforce] breaks and use headsets that limit sudden noise
terms: |
  Wrap time >> The time that an agent spends finishing notes after a contact has ended.
  Shrinkage >> Paid time in which agents are not available to customers, such as leave, training and breaks.
  Occupancy >> The share of logged-in time spent handling contacts [rather than|instead of] waiting for them.
  Adherence >> How closely an agent's day [follows|matches] the rota.
  Warm transfer >> Passing a call on after explaining it to the colleague who will take it.
  Failure demand >> Contacts that arise only because we did something wrong or [failed|neglected] to do it.
  Calibration >> A session in which reviewers score the same call and [compare|discuss] their marks.
  Nesting >> The first weeks on live calls, spent with extra help close at hand.
requests: |
  Agent logged in but receiving no calls >> Skills [restored to|reassigned to] the agent's profile
  Holiday closing message needed on the main line >> Recorded and scheduled to come off automatically
  Recording wanted for a complaint >> Call [located|found] and shared with the complaint handler
  Wallboard frozen on old figures >> Display restarted and the feed [reconnected|restored]
  Shift swap not showing on the rota >> Approval found and the rota corrected
  Knowledge article quotes a withdrawn offer >> Article [updated|amended] and agents notified
  New starters need phone system logins >> Accounts created from the induction list
  Chat window offered after closing time >> Opening hours [fixed|put right] in the chat settings
  Nuisance caller ringing repeatedly >> Number [blocked|barred] with the duty manager's approval
  Reason code needed for a new product >> Code added and announced at the huddle
  Home worker's calls keep dropping >> Cable supplied to replace the wireless connection
  Forecast omits a planned mailing >> Volumes [revised|reworked] and extra shifts offered
  Customer details not appearing when a call arrives >> Browser extension reinstalled
  Agent needs a different chair after an assessment >> Chair delivered and [set aside|reserved] for that agent
press: |
  As simple queries move online, the calls that remain are longer and [harder|more difficult].
  Forecasts of the death of the telephone in customer service have so far proved [premature|wrong].
  Home working has widened the pool of recruits for contact centres while making new agents harder to [train|bring on].
  Customers [resent|dislike] being told that call volumes are unusually high every time they ring.
  Fraudsters increasingly treat the contact centre as the easiest way into an account.
  Some operators have dropped handling time as a target and report that little [changed|went wrong] as a result.
  Software that drafts call notes is proving more popular with agents than software that scores them.
  Firms in {trade} are starting to treat their support centres as a source of intelligence as well as a cost.
  Unions report that abuse of front-line service staff has become [more common|more frequent].
  Companies that hide their phone number [often|tend to] find that the complaints turn up in public instead.
