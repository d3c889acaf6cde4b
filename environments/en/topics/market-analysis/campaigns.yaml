id: campaigns
domain: market-analysis
about: campaign
names: |
  campaign performance
  marketing campaigns
  demand generation
measures:
  media-spend:
    label: Campaign spend
    names: |
      media and production spend
      total marketing outlay
    of: "on"
    unit: money
    time: flow
    range: [9000, 68000]
    says: |
      we spent {value} on {subject} {when}
      {subject} [cost|cost us] {value} in media and production {when}
      {when}, outlay on {subject} [came to|totalled|added up to] {value}
      {subject} [used|drew] {value} of the marketing budget {when}
    asks: |
      How much did we spend on {subject} {when}?
      What did {subject} cost {when}?
    scopes: |
      on activity aimed at existing customers alone
      counting only the regional activity
  leads:
    label: Leads
    names: |
      number of leads
      count of new enquiries
    of: from
    unit: count
    time: flow
    range: [70, 460]
    better: higher
    says: |
      {subject} [brought in|generated|produced] {value} leads {when}
      {when}, {value} new enquiries came from {subject}
      we [logged|recorded] {value} leads against {subject} {when}
      {value} prospects [left their details|got in touch] in response to {subject} {when}
    asks: |
      How many leads did {subject} generate {when}?
      How many enquiries came from {subject} {when}?
    scopes: |
      from larger companies alone
      counting only firms that were new to us
  revenue-won:
    label: Attributed sales
    names: |
      value of new business
      attributed revenue
    of: from
    unit: money
    time: flow
    range: [35000, 390000]
    better: higher
    says: |
      deals worth {value} were [credited|attributed] to {subject} {when}
      {subject} led to {value} of signed business {when}
      {when}, sales closed {value} of deals that [began|started] with {subject}
      new business traced to {subject} [came to|totalled] {value} {when}
    asks: |
      How much business did {subject} win {when}?
      What was the value of the deals credited to {subject} {when}?
    scopes: |
      from first-time customers alone
      counting only deals sold direct
  click-rate:
    label: Click-through rate
    names: |
      click-through rate
      advert click rate
    unit: percent
    time: rate
    range: [0.25, 2.9]
    decimals: 2
    better: higher
    says: |
      online adverts for {subject} had a click-through rate of {value} {when}
      {when}, {value} of advert views for {subject} [ended in|led to] a click
      click-through on {subject} [ran at|averaged] {value} {when}
      people clicked on {value} of the adverts [served|shown] for {subject} {when}
    asks: |
      What was the click-through rate for {subject} {when}?
      How often did people click on the adverts for {subject} {when}?
    scopes: |
      on mobile devices alone
      among people who had already visited our site
  bounce-rate:
    label: Landing page bounce rate
    names: |
      landing page bounce rate
      visitor drop-off rate
    unit: percent
    time: rate
    range: [26, 79]
    decimals: 1
    better: lower
    says: |
      {value} of visitors to the landing page for {subject} left without doing anything {when}
      the bounce rate on the pages for {subject} [was|ran at|came to] {value} {when}
      {when}, {subject} lost {value} of its web visitors at the first page
      of the people whom {subject} brought to our site {when}, {value} [left at once|went straight back out]
    asks: |
      What was the landing page bounce rate for {subject} {when}?
      What share of visitors from {subject} left straight away {when}?
    scopes: |
      among first-time visitors
      for visits outside office hours
  unsubscribes:
    label: Unsubscribe rate
    names: |
      email unsubscribe rate
      email opt-out rate
    unit: percent
    time: rate
    range: [0.08, 1.4]
    decimals: 2
    better: lower
    says: |
      {value} of the people emailed for {subject} [unsubscribed|opted out] {when}
      the unsubscribe rate for {subject} [was|ran at] {value} {when}
      {when}, mailings for {subject} prompted {value} of recipients to leave the list
      opt-outs from {subject} [came to|amounted to] {value} of emails delivered {when}
    asks: |
      What was the unsubscribe rate for {subject} {when}?
      What share of recipients opted out of emails for {subject} {when}?
    scopes: |
      among lapsed customers alone
      counting only the reminder emails
  rejected-leads:
    label: Leads rejected by sales
    names: |
      lead rejection rate
      share of leads rejected
    unit: percent
    time: rate
    range: [12, 61]
    decimals: 1
    better: lower
    says: |
      sales [rejected|turned down] {value} of the leads from {subject} {when}
      {when}, {value} of the enquiries from {subject} were sent back as not worth pursuing
      the lead rejection rate for {subject} [stood at|was|ran at] {value} {when}
      {subject} had {value} of its leads [disqualified|ruled out] by the sales team {when}
    asks: |
      What share of the leads from {subject} did sales reject {when}?
      How often were enquiries from {subject} disqualified {when}?
    scopes: |
      in the small business segment alone
      counting only those passed to field sales
  follow-up-time:
    label: Time to first contact
    names: |
      average time to first contact
      average lead response time
    unit: hours
    time: rate
    range: [3, 70]
    decimals: 1
    better: lower
    says: |
      leads from {subject} waited an average of {value} for a first call {when}
      {when}, sales took {value} on average to [contact|get back to] people who responded to {subject}
      the lead response time for {subject} [averaged|worked out at] {value} {when}
      an average of {value} passed between an enquiry from {subject} and our first reply {when}
    asks: |
      How quickly were leads from {subject} followed up {when}?
      How long did enquiries from {subject} wait for a first contact {when}?
    scopes: |
      where there was no named account manager
      counting only enquiries made late in the week
  recall:
    label: Advertising recall
    names: |
      advertising recall rate
      prompted recall rate
    unit: percent
    time: rate
    range: [6, 42]
    decimals: 1
    better: higher
    says: |
      {value} of the target buyers [surveyed|polled] {when} remembered seeing {subject}
      prompted recall of {subject} [was|stood at] {value} {when}
      {when}, our brand tracker found that {value} of the audience [recognised|recalled] {subject}
      {subject} was [remembered|recalled] by {value} of the decision makers we asked {when}
    asks: |
      What share of target buyers remembered {subject} {when}?
      How well was {subject} recalled {when}?
    scopes: |
      among finance directors alone
      counting only people who have never bought from us
  click-cap:
    label: Maximum bid per click
    names: |
      maximum bid per click
      ceiling on click prices
    of: "on"
    unit: money
    range: [2.2, 14]
    decimals: 2
    says: |
      bids for {subject} are capped at {value} a click
      we pay no more than {value} for a click on {subject}
      the ceiling on the price of a click for {subject} is [set at|fixed at] {value}
      media buyers for {subject} may bid up to {value} per click
    asks: |
      What is the most that we will pay for a click on {subject}?
      Where is the bid cap set for {subject}?
  attribution-window:
    label: Attribution window
    names: |
      attribution window
      sales crediting period
    unit: days
    range: [30, 180]
    says: |
      {subject} gets the credit for deals signed within {value} of a response
      the attribution window for {subject} [is|runs for] {value}
      a sale counts towards {subject} if it closes no more than {value} after the enquiry
      we look back {value} when [linking|matching] sales to {subject}
    asks: |
      How long is the attribution window for {subject}?
      For how long after an enquiry can a sale be credited to {subject}?
  budget-review:
    label: Next budget review
    names: |
      date of the next budget review
      next funding decision date
    unit: date
    range: [21, 240]
    says: |
      the budget for {subject} comes up for review on {value}
      the next funding decision on {subject} is [due on|set for] {value}
      {subject} has to make its case for more money on {value}
      marketing and finance will [decide|settle] the next budget for {subject} on {value}
    asks: |
      When is the budget for {subject} next reviewed?
      On what date is future funding for {subject} decided?
  owner:
    label: Campaign manager
    names: |
      manager responsible
      accountable marketing lead
    unit: person
    says: |
      {value} [manages|runs] {subject}
      {subject} is [led|headed] by {value}
      day-to-day charge of {subject} [rests|lies] with {value}
      {value} [answers|is accountable] for the results of {subject}
    asks: |
      Who manages {subject}?
      Who is accountable for the results of {subject}?
  best-channel:
    label: Best channel
    names: |
      best-performing channel
      most cost-effective channel
    of: in
    unit: choice
    says: |
      the channel that works best for {subject} is {value}
      {subject} gets its best return from {value}
      for the money spent, nothing in {subject} [beats|does better than] {value}
      the channel analysis for {subject} [puts|ranks] {value} first
    asks: |
      Which channel works best for {subject}?
      Where does {subject} get the most for its money?
    options: |
      [paid search|search engine advertising]
      [the trade press|advertising in trade magazines]
      [direct mail|the postal mailshot]
      [the webinar series|running webinars]
      [paid social media|promoted posts on social networks]
      [podcast sponsorship|sponsoring podcasts]
      [exhibiting at trade shows|taking stands at exhibitions]
      [joint promotion with partners|co-marketing with partners]
      [online video|video advertising]
      [the breakfast seminar circuit|hosting breakfast seminars]
  rejection-reason:
    label: Main reason for rejected leads
    names: |
      main reason for rejecting leads
      commonest fault with leads
    of: from
    unit: choice
    says: |
      when sales rejects a lead from {subject}, the usual reason is {value}
      the [chief|biggest] problem with the leads from {subject} is {value}
      disqualified enquiries from {subject} are [mostly|mainly] put down to {value}
      the rejection codes for {subject} point above all to {value}
    asks: |
      Why does sales reject leads from {subject}?
      What is wrong with the leads that {subject} brings in?
    options: |
      [a lack of budget|prospects having no money set aside]
      [contacts who are too junior|respondents with no authority to buy]
      [false phone numbers|made-up telephone details]
      [students doing research|students gathering material for coursework]
      [duplication of open deals|overlap with deals already in progress]
      [firms too small for our offer|the small size of the firms responding]
      [locations that we do not serve|interest from places outside our coverage]
      [being tied to another supplier|existing commitments to another supplier]
      [confusion about what we sell|people misunderstanding what we offer]
      [jobseekers using the form|people looking for a job with us]
  best-message:
    label: Winning message
    names: |
      best-performing message
      winning theme
    of: in
    unit: choice
    says: |
      the message that does best in {subject} is {value}
      split tests for {subject} [put|rank] {value} above every other theme
      the audience for {subject} responds most to {value}
      of the angles tried in {subject}, the [winner|strongest] is {value}
    asks: |
      Which message works best in {subject}?
      What theme does the audience for {subject} respond to most?
    options: |
      [the promise of time saved|the prospect of saving time]
      [the case for lower lifetime cost|the argument about total cost over the years]
      [our record of reliability|the emphasis on dependability]
      [the ease of switching to us|the idea that switching is painless]
      [the offer of a named contact|having one named person to call]
      [the environmental angle|the sustainability story]
      [praise from existing customers|the use of customer testimonials]
      [the expertise of our staff|our people's specialist knowledge]
      [freedom from hidden charges|the pledge of no hidden fees]
      [our long history|the heritage of the company]
events:
  placeholder-email:
    kind: incident
    title: |
      test email sent to the live list
      placeholder mailing
    matter: |
      the test email that went to the live list
      the mailing sent with placeholder text
    news: |
      An unfinished email for {subject} went to the live mailing list [instead of|rather than] the test group.
      Subscribers to {subject} [received|were sent] a draft with placeholder text where their names should have been.
      A test version of a mailing for {subject} was sent to real [prospects|contacts] by mistake.
    chat: |
      The test email for {subject} just went to the real list. It opens with Dear Firstname. I feel [sick|ill]
      A draft email for {subject} has just gone out to [everybody on the live list|the whole live list], placeholders and all
    details: |
      The subject line was a note to the copywriter [asking for|calling for] something punchier.
      The send was [stopped|halted] part of the way through the list.
      [No recipient|Nobody on the list] could see anyone else's address.
      [Several|A few] people replied with suggested headlines of their own.
      The main button in the message [led|pointed] to a page that had not yet been published.
    reason: |
      The test list and the live list had [almost|nearly] the same name and sat next to each other in the menu.
      The sender picked the live list, whose name [differed from the test list's by one word|was one word away from that of the test list].
    effect: |
      We looked [careless|sloppy] in front of prospects, and account managers had to field the teasing.
      The mailing made us look slapdash to the very people it was [meant|supposed] to impress.
    steps: |
      [publish|put up] a holding page behind the link in the email
      send a [short|brief] apology to those who received the email
      rename the mailing lists for {subject} so that they cannot be [confused|mixed up]
      [turn on|switch on] second-person approval for every live send
    asks: |
      Can the email be recalled? >> No. [Once|As soon as] it has left our platform it is out of our hands.
      Did it reach people who had opted out? >> No, the suppression list applied [as it always does|as usual].
      Did it contain anything confidential? >> No, [just|only] placeholder wording and a stock photograph.
    outcome: |
      Recipients have had an apology, and no live email for {subject} can [go out|be sent] without a second approval.
      An apology has been sent, the mailing lists are clearly [named|labelled] and a colleague now checks each send.
    lessons: |
      Nothing should be typed into a draft that we would [mind|hate] a customer reading.
      Test lists need names that could not be [mistaken|taken] for anything else.
  wrong-number:
    kind: incident
    title: |
      wrong phone number in print
      misprinted contact number
    matter: |
      the wrong phone number in our printed material
      the misprinted contact number
    news: |
      A leaflet for {subject} [went out|was distributed] with a phone number that belongs to a veterinary surgery.
      We [discovered|learned] that a misprinted leaflet for {subject} was sending callers to a vet.
      A veterinary practice [rang|got in touch] to say that it was getting calls meant for us, from a number misprinted in a leaflet for {subject}.
    chat: |
      The phone number on the new leaflet for {subject} is a vet's. They've been very nice about it
      The leaflets for {subject} have two digits of the phone number [swapped|the wrong way round], and people are ringing a vet
    details: |
      The web address on the leaflet was [correct|right].
      Several people had [signed off|approved] the proof, and none of them had dialled the number.
      The vet's receptionist had been [looking up|finding] our real number and giving it to callers.
      Most of the print run was still in boxes when the error [came to light|was noticed].
      The online version had been made from a different file and was [not affected|correct].
    reason: |
      The designer retyped the number from an email and [transposed|swapped] two digits.
      Two digits changed places when the number was [keyed|typed] into the artwork by hand.
    effect: |
      A small business had its line [tied up|clogged] by our callers, and we had to pay for a reprint.
      We [wasted|threw away] a print run and made a nuisance of ourselves to the vet.
    steps: |
      [withdraw|recall] the remaining leaflets from the sales teams
      apologise to the veterinary practice and send [something|a small gift] for its staff
      reprint the leaflet from corrected artwork
      add a test call to the checklist for proofing phone numbers
    asks: |
      Can we put a sticker over it? >> No. It would cost [nearly|almost] as much as reprinting and look worse.
      Is the printer at fault? >> No, it printed exactly what we [approved|signed off].
      What do I do with the ones in my car? >> Recycle them, and tell marketing how many replacements you need.
    outcome: |
      Corrected leaflets for {subject} have replaced the old ones, and the stray calls have [stopped|dried up].
      The leaflet has been reprinted with the [right|correct] number, and the vet has accepted our apology.
    lessons: |
      A phone number has not been proofread until somebody has [rung|dialled] it.
      Contact details should be [pasted|copied] from one approved source and never retyped.
  bad-placement:
    kind: issue
    title: |
      adverts on unsuitable websites
      poor advert placements
    matter: |
      the adverts that appeared on unsuitable websites
      the poor advert placements
    news: |
      Adverts for {subject} were [spotted|seen] on a website that peddles miracle cures.
      A customer sent us a screenshot of {subject} [running|displayed] beside bogus health advice.
      We found that banners for {subject} had been [appearing|showing] on sites that we would never have chosen.
    chat: |
      Adverts for {subject} are showing next to an article about curing everything with vinegar. A customer's just sent a screenshot
      Banners for {subject} are turning up on some really [dodgy|dubious] sites, going by a customer's screenshot
    details: |
      The sites that carried our adverts had been [picked|chosen] by automated bidding and not by any person.
      Our media agency's report had [grouped|lumped] the offending sites under a line marked "other".
      A customer who saw the adverts was more [puzzled|baffled] than offended.
      Adverts booked directly with publishers were [not involved|unaffected].
      Our media agency's first estimate of how long the adverts had been running there was later corrected upwards.
    reason: |
      Our list of blocked sites was not [carried over|copied across] when our media agency rebuilt the advertising account.
      Our media agency set up the account afresh and forgot to [attach|reapply] our exclusion list.
    effect: |
      Our name appeared to endorse material that we would not want to be [associated with|linked to].
      Some of our money went to [disreputable|unsavoury] publishers, with our logo displayed beside their claims.
    steps: |
      [pause|suspend] automated placements for {subject}
      get a [full|complete] list of the sites on which the adverts ran
      [move|switch] to an approved list of sites
      ask our media agency to credit the cost of the bad placements
    asks: |
      Has the press noticed? >> Not [as far as we know|to our knowledge]. Any journalist's call should go to communications.
      Were the adverts themselves tampered with? >> No. They were our own adverts in the wrong company.
      What do I do if I see one somewhere odd? >> Take a screenshot with the address showing and send it to marketing.
    outcome: |
      Banners for {subject} now run only on approved sites, and our media agency has [issued|raised] a credit.
      The unsuitable sites are shut out, our media agency has refunded the placements and its reports name every site.
    lessons: |
      A list of permitted sites is safer than a list of [banned|blocked] ones.
      Any large line labelled "other" in a media report [deserves|is worth] a question.
  consent-audit:
    kind: audit
    title: |
      marketing consent audit
      check of mailing permissions
    matter: |
      the marketing consent audit
      the check of mailing permissions
    news: |
      The privacy team [began|opened] an audit of the permissions behind the mailing list for {subject}.
      {Subject} was [chosen|picked] for a check that we can prove consent for everyone we contact.
      We were asked to [show|prove] where each contact in a sample from {subject} had come from.
    chat: |
      Privacy are auditing the mailing list for {subject}, and they want [proof|evidence] of consent for every name
      Consent audit has started on the mailing list for {subject}, so new imports are on hold for the moment
    details: |
      Contacts who had [signed up|subscribed] on the website all had a full record with a time stamp.
      A batch of names from an old event had no [note|record] of what people had agreed to.
      Some addresses were still marked as unconfirmed long after they had been [added|entered].
      The wording of the sign-up box had changed, and earlier versions had not been [kept|saved].
      Every opt-out that was checked had been [honoured|acted on].
    reason: |
      The list had been [built up|assembled] over a long time from many sources and had never been checked as a whole.
      Names had been added to {subject} by many hands, and nobody had ever [tested|examined] the records behind them.
    effect: |
      Part of the list was [frozen|put on hold] during the audit, and a planned mailing went out late.
      One mailing was [delayed|put back] while the doubtful contacts were set aside.
    steps: |
      [trace|establish] the source of each contact that the auditors picked
      [delete|remove] the names with no record of permission
      [archive|keep a copy of] each version of the sign-up wording
      make the source a [required|compulsory] field on every import
    asks: |
      Has somebody complained? >> No. The privacy team chose the list as part of its own programme.
      Can we email anyone we're unsure about and ask? >> No, because that message would itself [count|be treated] as marketing.
      Can I still write to my own customers? >> Yes. Ordinary account correspondence is not affected.
    outcome: |
      The audit is [closed|finished], and every contact left on the list for {subject} has a recorded source and permission.
      The undocumented names have been [deleted|erased], and nothing can be imported without a source.
    lessons: |
      Permission has to be recorded when a name is collected, because it cannot be [reconstructed|pieced together] later.
      A shorter list that we can [vouch for|stand behind] is worth more than a long one that we cannot.
  self-assessment:
    kind: launch
    title: |
      online self-assessment launch
      new benchmarking quiz
    matter: |
      the launch of the online self-assessment
      the new benchmarking quiz
    news: |
      {Subject} [added|gained] an online self-assessment that lets firms compare themselves with their peers.
      We [launched|introduced] a short benchmarking quiz as part of {subject}.
      An interactive self-assessment [went live|appeared] on the pages for {subject}.
    chat: |
      The online self-assessment for {subject} is live! Firms answer a few questions and see how they compare
      New benchmarking quiz is up on the pages for {subject}. Nobody has managed to break it [yet|so far]
    details: |
      Visitors see their result on screen and give an address only if they [want|ask for] the full report.
      The questions were written with our own specialists and [tried|tested] on a few friendly customers.
      The first draft had so many questions that none of the testers [finished|completed] it.
      Legal [asked for|insisted on] a note saying that the result is an estimate and not advice.
      The comparison figures [come|are taken] from an anonymous survey that we had already run.
    reason: |
      Salespeople wanted something useful to offer prospects who were [curious|interested] but not ready for a meeting.
      {Subject} had nothing to give people between reading an advert and [talking|speaking] to a salesperson.
    effect: |
      Sales gained a natural [opening|opener] for a first call but had to learn how to read the results.
      Prospects [began|started] arriving with a report in hand, and salespeople needed to be able to discuss it.
    steps: |
      [brief|train] the sales teams on what each result means
      [pass|feed] each visitor's answers into the lead record
      test the questions with a screen reader and on small phones
      [review|look again at] the questions that people skip
    asks: |
      Does everyone get told to buy from us? >> No. A firm that is doing well is told so.
      Can I send the link to an existing customer? >> Yes, it is open to anyone.
      Can one firm see another's answers? >> No, only averages are shown.
    outcome: |
      The self-assessment is a settled part of {subject}, and its results [appear|show] in the lead record.
      The tool is running smoothly, and salespeople can see a prospect's answers before they [ring|call].
    lessons: |
      Sales should [see|try] a new tool before the first prospect does.
      Watching a few people use something teaches us more than [another|a further] round of internal comments.
  photo-rights:
    kind: renewal
    title: |
      photography licence renewal
      renewal of image rights
    matter: |
      the renewal of the photography licence
      the image rights renewal
    news: |
      The licence for the main photographs in {subject} [came up|fell due] for renewal.
      The photographer's agent [wrote to say|reminded us] that our rights to the pictures in {subject} were running out.
      We [began|opened] talks on extending the image rights for {subject}.
    chat: |
      Photo licence for {subject} is about to run out, and we've used those pictures everywhere
      The agent for the photos in {subject} has been in touch about renewing the licence, I've asked for a quote
    details: |
      The models' permissions [run|are granted] separately from the photographer's licence.
      The pictures had [spread|crept] into sales decks and email signatures without marketing's knowledge.
      One model had since appeared in advertising for [an unrelated|a quite different] business.
      The first quote from the photographer's agent [assumed|was priced for] worldwide use, which we do not need.
      The only [record|trace] of the expiry date was a line on the original invoice.
    reason: |
      The pictures were licensed for a [limited|fixed] term, and {subject} has run for longer than anyone first forecast.
      {Subject} has outlived the term for which its photographs were originally [bought|licensed].
    effect: |
      New artwork was [put on hold|paused] while we found out whether the pictures could stay.
      Designers could not start on new adverts during the talks, for fear of having to [redo|remake] them.
    steps: |
      list every place where the photographs [appear|are used]
      [negotiate|secure] a longer term that includes sales material
      renew the permissions of the models in the pictures
      [record|note] the new expiry date in the image library
    asks: |
      Don't we own pictures that we paid for? >> No. We paid for the right to use them, and the photographer [keeps|retains] the copyright.
      Would a new shoot be cheaper? >> No, not once the cost of remaking every advert is counted.
      Can partners use them? >> No, the licence covers our own material only.
    outcome: |
      The photographs for {subject} are licensed for [a further|another] term, sales material included.
      The photographer and the models have signed extensions, and the expiry date is [stored|saved] with each image.
    lessons: |
      Rights should be bought for longer than a campaign is [expected|likely] to last.
      An image's expiry date belongs with the file, where people can see it.
  print-price:
    kind: price-change
    title: |
      higher brochure printing prices
      print price rise
    matter: |
      the rise in brochure printing prices
      the printer's new prices
    news: |
      The printer that produces the brochures for {subject} [announced|gave notice of] higher prices.
      We were told that the printed brochure for {subject} would [cost more|be dearer] from the next order.
      Our print supplier [raised|put up] its quote for reprinting the brochure used in {subject}.
    chat: |
      Printer's putting up the price of the brochure for {subject}. It's the fancy paper, apparently
      [Heads up|FYI], printed brochures for {subject} are getting dearer, so we're looking at the size and the paper
    details: |
      The brochure is an [unusual|odd] size and wastes part of every sheet.
      Orders that had already been placed were honoured at the old price.
      A stock check [found|turned up] unopened boxes in more than one office.
      The printer offered samples on a lighter paper that few people could [tell|distinguish] from the original.
      Small top-up orders carried the [steepest|biggest] increase.
    reason: |
      The mill had withdrawn the paper that we specify, and the [nearest|closest] match costs more.
      Our usual paper had been discontinued, leaving the printer to buy a [dearer|more expensive] equivalent.
    effect: |
      A reprint was held back while we [looked at|weighed up] alternatives, and some salespeople ran short.
      Sales teams had to share their remaining brochures while the next order was [reconsidered|rethought].
    steps: |
      count the brochures for {subject} held in each office
      [get|obtain] comparison quotes from other printers
      move the brochure to a standard size and paper
      [combine|pool] the teams' orders into fewer, larger runs
    asks: |
      Can we drop print altogether? >> Not entirely. Salespeople still like to leave something behind after a visit.
      Can I run off copies in the office? >> A few, yes, using the file made for that purpose.
      Will the wording have to change? >> No, only the size and the paper are in question.
    outcome: |
      The brochure for {subject} is now printed at a standard size, which has [absorbed|offset] most of the increase.
      A standard format and pooled orders have brought the cost of a brochure back close to where it was.
    lessons: |
      An unusual format costs extra at every reprint, not just the first.
      We should count what is in the cupboards before [ordering|we order] more.
profile: |
  {Subject} [runs|continues] all year round, with heavier bursts when sales has capacity to follow up.
  {Subject} [began|started life] as a short trial and was kept on.
  The creative work for {subject} is [done|produced] by an outside agency, while the emails are written in-house.
  {Subject} has its own landing pages and tracking codes.
  The idea for {subject} [came|grew] from something that a customer said in a research interview.
  A salesperson [sits in on|attends] the monthly review of {subject}.
  The look of {subject} has been [refreshed|updated] more than once, and the superseded artwork is archived.
  {Subject} is [aimed|directed] at the several people who share a buying decision, not at one job title.
  A small part of the audience is [held out|excluded] from {subject} as a comparison group.
  The lead forecast for {subject} is agreed with sales at the [start|beginning] of each quarter.
context: |
  Most of the firms that see our advertising are not ready to buy, so we [aim|try] to be remembered when they are.
  A business purchase involves several people, and the one who fills in the form is [seldom|rarely] the one who signs.
  We [tire of|get bored with] our own adverts long before the audience has noticed them.
  Attribution is an estimate, since buyers read and hear [a good deal|plenty] that we cannot track.
  Each advertising platform claims credit [generously|freely], so we report from our own sales records.
  Signed deals [lag behind|trail] enquiries, and one month's spend should not be judged on the same month's sales.
  Results are provisional until duplicates and test entries have been [removed|cleared out].
  Marketing and sales [work to|share] one written definition of a lead.
  Cheap leads can [turn out|prove] expensive once the time spent ringing them is counted.
  We change one thing at a time in a test, or we cannot [tell|know] what made the difference.
  Our audiences are small, so tests take weeks to give an answer that can be [trusted|relied on].
  Email open rates are [distorted|skewed] by privacy software, and we no longer rely on them.
  A share of each budget is [kept back|reserved] for trying things that may not work.
  The campaign calendar is shared so that the same contact is not approached by several teams [at once|at the same time].
  Agencies [do|produce] better work from a short brief with one clear aim.
  The spend forecast is [updated|refreshed] monthly, because media invoices arrive well after the adverts have run.
rules: |
  No campaign activity [starts|may begin] without an approved brief and a purchase order.
  Every factual claim in an advert must [have|be backed by] evidence on file.
  A customer may be named or quoted only with written [permission|consent].
  Marketing emails go only to people whose permission is on record.
  Every link must [carry|include] the campaign's tracking code.
  A second person [checks|verifies] the audience and the final draft before any email is sent.
  Contact lists must not be bought, borrowed or swapped.
  Images, music and fonts may be used only within the terms of their licence.
  Advertising accounts are held in the company's name, even when an agency [operates|manages] them.
  Sales must [record|give] a reason for each lead that it rejects.
  The measure of success for a test is written down before the test [begins|starts].
  Withdrawn adverts must be [taken out of|removed from] every channel, including partners' websites.
  Prize draws and incentives [need|require] approval from legal.
  Reports must show forecast and actual results separately.
procedures:
  set up a split test: |
    State what you expect to happen and which single figure will decide it.
    Make two versions that differ in one respect only.
    Estimate how many responses you need and how long they will take to [collect|gather].
    [Divide|Split] the audience at random and run both versions over the same days.
    Leave the test alone until the planned end, however the early numbers look.
    [Record|Enter] the result in the test log, even if there was no difference.
  get an advert approved: |
    Check the draft against the brief and the brand guidelines.
    Attach the evidence for each claim and the licence for each image.
    Ask a specialist in the subject to confirm that the wording is [accurate|correct].
    Send it to legal if it mentions a price, a competitor or a customer.
    [Try|Test] every link and phone number in the final proof.
    Save the approved version in the library and mark earlier ones as superseded.
  prepare the monthly campaign report: |
    [Export|Download] the costs from each platform and add agency and production charges.
    Take leads and signed deals from our own sales records.
    Remove duplicates, staff entries and obvious spam.
    Compare the results with the plan and with the same period a year before.
    Ask sales whether the figures [match|fit] what they are hearing.
    Write a few lines on what you would change, and [flag|mark] any number that is still provisional.
faq: |
  Why do I keep seeing our own adverts? >> You visit our website often, so the platforms take you for a keen prospect. Please don't click, as we pay each time.
  Can I add my contacts to a campaign mailing? >> Only if they have [agreed|consented] to receive marketing. Otherwise send them the sign-up link.
  Why does the agency report more leads than we do? >> It counts every form submitted, while we [remove|strip out] duplicates and spam first.
  Can I change the artwork for my region? >> You can change the contact details in the template. Anything more goes through marketing.
  A customer wants no more emails, so what do I do? >> Mark the opt-out on their record [straight away|at once]. It applies to every campaign.
  Why has last month's figure changed? >> The first number was provisional. Late invoices and merged records move it a little.
  Can I share a campaign post on my own profile? >> Yes, once it is public. Make it clear that you work here, and never share a draft.
  A magazine has offered me a last-minute slot, so should I take it? >> Pass it to marketing without agreeing to anything. Such bargains come round [often|every month].
risks: |
  The audience [tires of|grows bored with] the same adverts >> Watch how often each person sees them and keep fresh versions ready
  A burst of leads arrives when sales cannot follow up >> Share the forecast with sales managers and [stagger|spread out] the activity
  Automated bidding overspends >> Set daily limits and an alert on each account
  A website change breaks the tracking >> Submit a test enquiry after [every|each] release
  An advert makes a claim that we cannot [support|prove] >> Keep an evidence file and recheck it at each refresh
  A scheduled message goes out during bad news >> Keep one list of everything queued and name someone who can pause it
  The agency holds the only copy of the artwork >> [Require|Insist on] source files with each final invoice
  Budget [drifts|moves] to whatever is easiest to measure >> Use comparison groups and surveys alongside click data
terms: |
  Impression >> One showing of an advert, whether or not anyone looked at it.
  Landing page >> The page that a person reaches by clicking on an advert or email.
  Holdout group >> People [deliberately|intentionally] left out of a campaign so that its effect can be estimated.
  Retargeting >> Showing adverts to people who have already visited our website.
  Nurture sequence >> A series of emails for prospects who are interested but not ready to buy.
  Suppression list >> The addresses that must be left out of every mailing.
  Creative fatigue >> The [fall|drop] in response that comes when an audience has seen an advert too often.
  Flight >> A period during which a set of adverts is running.
requests: |
  Tracking link needed for a partner newsletter >> Link [created|generated] and tested
  Leads from the form not reaching sales >> Routing rule repaired and the backlog [released|passed on]
  Advert rejected by the platform >> Wording [adjusted|changed] and approved on resubmission
  Typing error on the landing page >> Corrected and republished
  Customer in a dispute is still getting campaign emails >> Account added to the suppression list
  Banner needed in an extra size >> Resized by the agency from the master artwork
  Dashboard spend does not match the ledger >> Difference [traced to|explained by] an invoice posted late
  Sale credited to the wrong campaign >> Source [amended|changed] after checking the contact history
  Customer no longer wants to be quoted >> Testimonial withdrawn from all material
  Legal check on new advert copy >> Draft returned with one claim removed
  Agency needs access to web analytics >> Read-only account set up with an expiry date
  Spam entries flooding the enquiry form >> Filter added and the junk records [deleted|cleared out]
  Lead forecast wanted for sales planning >> Estimate sent with a high and a low case
  Company card declined on an advertising account >> Account moved to monthly invoicing
press: |
  Business advertisers are [rediscovering|returning to] brand building after years of chasing clicks.
  Finance directors have [grown|become] sceptical of attribution reports in which every channel claims the same sale.
  The campaigns that run longest [tend to be|are usually] the ones that buyers can actually name.
  Tighter privacy controls have left marketers relying more on estimates and less on tracking.
  Buyers now do most of their research before they [speak|talk] to a salesperson.
  Agencies forecast that more routine production will move in-house.
  Advertising in {trade} is [often|regularly] accused of looking the same whichever logo is in the corner.
  Fewer firms are hiding their reports behind a form, having tired of the false names.
  The old [quarrel|argument] between sales and marketing over lead quality shows no sign of ending.
  Humour [remains|is still] rare in business advertising, which may be why it gets noticed.
