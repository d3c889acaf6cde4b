# Contracts, policies, invoices, letters and the public web.
# The other party to a contract or a letter may be a customer, a supplier or an adviser.
contract-parties: |
  This agreement is between {company} and {name}, and replaces all earlier terms between them.
  The parties to this agreement are {company} and {name}, each acting through its authorised [signatory|representative].
  {company} and {name} [agree|have agreed] to do business with each other on the terms that follow.
  These terms are made between {company} of the one part and {name} of the other.
  This agreement binds {company} and {name}, together with their [successors|lawful successors].
  In this agreement, "the parties" means {company} and {name}, and "party" means either of them.
  {company} and {name} enter into this agreement in consideration of the promises that each makes in it.
  This document records the terms agreed between {company} and {name}, and supersedes every draft exchanged in negotiation.
  The agreement is made by {company} and {name}, whose registered addresses appear on the signature page of the original.
  Dealings between {company} and {name} are governed by these terms and by any schedule that both have signed.
  {name} and {company}, [each|both] intending to be legally bound, agree as follows.
  This is the agreement between {company} and {name}, [incorporating|including] the amendments that both have signed.
  Each of {company} and {name} contracts in its own name and on its own account.
  The contracting parties are {name} and {company}, referred to [below|in these terms] by name or by their role.
  Having settled the terms of their relationship, {company} and {name} [set them down|record them] here.
# A heading >> a clause that any commercial contract might have. The headings differ from those of
# the topics' own clauses, which stand beside them.
standard-clause: |
  [Duty of confidence|Non-disclosure] >> Each party shall keep the other's confidential information secret and use it only for [this agreement|the purposes of this agreement].
  [Notices|Service of notices] >> A notice under this agreement must be in writing and [addressed|sent] to the representative named by the receiving party.
  [Governing law|Applicable law] >> This agreement is governed by the law of the place where {company} has its registered office, and the courts there [have|shall have] jurisdiction.
  [Severance|Invalid terms] >> If a court finds any term [unenforceable|invalid], that term shall be cut back as far as is necessary and the rest shall stand.
  [Waiver|No waiver] >> A party that [delays in enforcing|is slow to enforce] a right does not lose it, and a waiver counts only if given in writing.
  [Third party rights|Rights of others] >> Nobody other than {company} and {name} may enforce [any term of this agreement|these terms].
  [Counterparts|Signature] >> This agreement may be signed in separate copies, [by hand or electronically|on paper or by electronic signature], which together form one document.
  [Force majeure|Events beyond control] >> Neither party is liable for a failure caused by events beyond its reasonable control, provided that it tells the other [promptly|without delay] and works to limit the effect.
  [Resolving disagreements|Good faith discussions] >> Before starting proceedings, the parties shall refer any dispute to a senior manager on each side, who shall [meet|confer] and try to settle it.
  Mediation >> Either party may propose that a dispute go to an independent mediator, whose fees shall be [shared equally|borne in equal shares].
  [Interpretation|Headings] >> Headings are for convenience only, and words in the singular include the plural [and vice versa|where the context allows].
  [Survival|Continuing terms] >> Any term that by its nature is meant to outlast this agreement [continues|remains in force] after it ends.
  Further assurance >> Each party shall sign any document and take any step reasonably [needed|required] to give effect to this agreement.
  [Legal costs|Costs of this agreement] >> Each party bears its own costs of negotiating, drafting and signing [this agreement|these terms].
  Language >> This agreement is made in English, and the English text prevails over any translation[|, whoever prepared it].
  [Authority|Capacity] >> Each party [confirms|warrants] that it has the power to enter into this agreement and that its signatory is authorised to bind it.
  [Cumulative remedies|Other remedies] >> The remedies in this agreement are in addition to those [given|provided] by law, except where it says otherwise.
  [Compliance with law|Legal compliance] >> Each party shall [observe|comply with] the laws that apply to it in performing this agreement.
  [Mitigation|Duty to limit loss] >> A party that suffers loss shall take reasonable steps to [keep it to a minimum|reduce it], whether or not it intends to claim.
  [Sanctions|Trade restrictions] >> Neither party is obliged to do anything that would put it in breach of trade sanctions, and each shall tell the other if it becomes subject to them.
  Accrued rights >> The ending of this agreement, for whatever reason, does not affect rights that either party [had already acquired|held at that date].
  [References to legislation|Changes in legislation] >> A reference to a law means that law as amended or superseded from time to time, and includes any regulations made under it.
# Opens a summary of contract terms.
summary-caveat: |
  This summary is for day-to-day use, and the signed papers prevail.
  These notes are [a guide|an aid to memory] and do not form part of any contract.
  Read the full wording before [serving a notice|making a commitment|raising a claim] on the strength of this page.
  Where this summary and the signed text differ, [follow the signed text|the signed text wins] and tell {me.full}.
  {me.full} prepared this digest for colleagues who [have no time for|do not need] the whole document.
  This is a plain-language outline, not legal advice.
  Definitions and schedules have been left out [for brevity|to keep this short], so check the original for anything that turns on exact words.
  For internal use only, and not to be [forwarded|shown] to the other party.
  The signed originals are held by {department}, and copies can be had from {me.full}.
  Only the points that [come up most often|people ask about most] are covered here.
  Nothing in this note varies what was signed, however it is [worded|phrased].
  Anyone drafting a formal letter should quote from the contract itself rather than from this [summary|note].
  Use this page to find your bearings, and the contract to settle an argument.
  This [outline|summary] was compiled from the file on {today}, and later changes will not appear in it.
  Please ask {me.full} before relying on these notes in a [dispute|negotiation].
  A summary cannot catch every qualification, so take advice if [much depends on the answer|the point matters].
# {topic} may be singular or plural, so no verb agrees with it.
policy-purpose: |
  This [policy|document] sets out how {company} approaches {topic}.
  The purpose of this policy is to make clear what {company} expects of its people in {topic}.
  These rules exist so that decisions on {topic} are made the same way whoever makes them.
  {company} keeps written rules on {topic} so that nobody has to [guess|rely on custom and memory].
  This document tells staff what they must do, and what they must not, where their work touches on {topic}.
  Mistakes in {topic} are [easier|cheaper] to prevent than to put right, and this policy is meant to prevent them.
  This edition brings our requirements for {topic} together in one place, and supersedes earlier guidance.
  We want our handling of {topic} to be fair, consistent and easy to explain to [an auditor|an outsider].
  {Department} issues this policy to give colleagues a common standard for {topic}.
  The aim is to protect both {company} and the people who act for it in matters of {topic}.
  This policy states the minimum that {company} requires in {topic}, and teams are free to [do more|go further].
  Colleagues often ask where the lines are drawn in {topic}, and this document is the answer.
  Clear rules on {topic} let routine decisions be taken [quickly|locally] and unusual ones reach the right person.
  This policy gives managers a basis for decisions on {topic}, and gives staff something to point to when they say no.
  A new starter should be able to learn from [these pages|this document] how we deal with {topic}.
  The rules that follow put long-standing good practice in {topic} into writing.
policy-scope: |
  This policy applies to every employee and contractor [of|working for] {company}.
  Everyone whose work touches on {topic} is covered, whatever their grade or location.
  The rules bind permanent, temporary and agency staff alike.
  It applies throughout {company}, and not only within {department}.
  All staff must follow this policy, and managers must see that [new starters|their teams] have read it.
  The policy covers anyone acting on behalf of {company}, whether [on our premises|in the office], at home or travelling.
  Employees, secondees and consultants are all within scope from their first day.
  These requirements apply at every site. Where local law is stricter, local law comes first.
  The policy applies to those who approve work as much as to those who carry it out.
  If you make, check or record decisions about {topic}, this applies to you.
  Directors are bound by these rules in the same way as [everyone else|any other member of staff].
  It covers all parts of the business. Anyone unsure whether it reaches their own work should ask {department}.
  Staff who bring in outside help remain responsible for seeing that these rules are [kept|followed].
  The policy applies to work in progress as well as to new work, including anything still in draft.
  No team is exempt, however [seldom|rarely] it deals with {topic}.
  This applies to all colleagues, full-time or part-time, and to anyone covering for them during [leave|an absence].
policy-exception: |
  An exception needs the written approval of the {head.title}.
  Only the {head.title} may waive a requirement, and the reason must be [recorded|written down].
  If a rule cannot be followed, [stop and ask|speak to] the {head.title} before going further.
  Requests for an exception go to {head.full} and should say what is proposed, why, and for how long.
  Exceptions are granted case by case by the {head.title}, and none sets a precedent.
  Anyone who finds that a rule has been broken should tell the {head.title} [promptly|at once]. Honest mistakes, openly reported, are treated as such.
  Pressure of time is not a ground for an exception. Other grounds can be put to the {head.title}.
  {Department} keeps a register of approved exceptions, each with an owner and an end date.
  Nobody may approve an exception for themselves. Requests go to the {head.title} in writing.
  A deliberate breach may lead to disciplinary action. Departures agreed in advance with the {head.title} are not breaches.
  In an emergency, act sensibly and report the departure to the {head.title} as soon as you can.
  A provisional exception given by telephone lapses unless the {head.title} confirms it in writing.
  Where these rules seem to conflict with another policy, the {head.title} decides which applies.
  Ask before departing from this policy, not afterwards. {head.full} will give a decision in writing.
  An approved exception covers only the case described in the request, and the {head.title} may [withdraw|revoke] it at any time.
  Repeated requests for the same exception are referred to the {head.title}, since they may mean that the rule is wrong.
policy-review: |
  The policy is reviewed every year[|, or sooner if the law changes].
  {Department} looks at these rules again each year and after any serious breach.
  Suggestions for the next edition are welcome and should go to {somebody.full}.
  This edition stays in force until it is [superseded|replaced] by a later one.
  Printed copies may be out of date, so check the [online|published] version before relying on one.
  Changes are circulated in draft for comment before they take effect.
  Exceptions granted during the year are considered at the annual review.
  Earlier editions are kept in the {department} archive [for reference|for audit purposes].
  Staff will be told of any change to these rules before it applies to them.
  If a rule is unclear or unworkable, say so, and it will be looked at in the next review.
  Spelling and broken links may be corrected without a new edition being issued.
  Compliance is checked by sampling from time to time, and the findings feed into the next revision.
  The owner of this policy is responsible for keeping it [current|up to date].
  Each review takes account of the questions that colleagues have asked since the last one.
  Managers are asked to go through any revision with their teams.
# How to pay, without a number of days. The issuer is speaking.
invoice-terms: |
  Please pay by bank transfer within the agreed terms, quoting the invoice number.
  Payment is due in accordance with our agreement. Please use {invoice-number} as the reference.
  Kindly remit the total to the bank account that you hold on file for {name}.
  Payable by [bank transfer|electronic transfer] on the usual account terms.
  Please settle this invoice by its contractual due date and send a remittance advice.
  Our agreed payment terms apply. Quote {invoice-number} so that we can match your payment.
  Make payment to {name} in the currency shown[|, by bank transfer].
  If you pay several invoices together, please list each number on the remittance.
  Payment should reach us in cleared funds by the date that the contract provides.
  Please include this invoice in your next payment run falling within terms.
  Terms are as agreed with {company}. We [prefer|ask for] payment by transfer rather than by cheque.
  Settlement is by transfer to our usual account, with the invoice number in the reference field.
  This invoice is payable under the terms of business between {name} and {company}.
  Please pass this invoice for approval on receipt, so that it can be paid within terms.
  The total is payable to {name} by credit transfer, under reference {invoice-number}.
  Please arrange payment within the credit period on your account.
invoice-note: |
  Send any query to {contact}.
  {contact} in our accounts team can answer questions about any line.
  Thank you for your [business|custom].
  We will never tell you of a change of bank details by email alone.
  If you have already paid, please keep this copy for your records.
  A statement of account is available [on request|from {contact}].
  If anything looks wrong, tell {contact} and we will issue a corrected invoice where one is due.
  Please let us know if invoices should be addressed to someone other than {me.full}.
  This invoice was produced electronically and is valid without a signature.
  Supporting records for these charges can be supplied if your approver needs them.
  Remittance advices should be marked for the attention of {contact}.
  This is an invoice for payment, not an estimate or a pro forma.
  Please raise any query [promptly|early] rather than waiting for the due date.
  No paper copy will follow unless you ask for one.
  Payments received after this copy was issued will appear on your next statement.
  When writing to us, please quote the billing period as well as the invoice number.
# The first paragraph of a routine letter to another organisation >> its second paragraph.
letter-purpose: |
  We are updating our records of the people who may act for {name}. >> Please send us a current list of names and roles by {soon}.
  Our auditors are confirming a sample of our business relationships, and {name} is among those selected. >> They may write to you directly. We should be grateful if you would reply to them rather than to us, by {soon} if possible.
  I am writing to propose a meeting between {company} and {name}, with no agenda beyond a general catch-up. >> Would {soon} suit you? We are happy to [host|come to you], and an hour should be enough.
  In the course of tidying our contract files, we found that our scan of the signature page is [hard to read|incomplete]. >> Could you send a clear copy from your own file? Nothing needs to be signed again.
  Thank you for making time to see us on {earlier}. >> I enclose a draft note of the meeting. If it differs from your recollection, please send me your changes by {soon}.
  We are checking that formal notices would reach the right desk at {name}. >> Please confirm the postal address and the job title to which they should be sent.
  I shall be away from the office for a short time from {soon}. >> {peer.full} will look after our dealings with {name} until I return, and has been fully briefed.
  We have reissued our code of conduct for the organisations that we work with, and I enclose a copy. >> It does not alter our agreement. Please pass it to the colleagues who deal with us and confirm that it has arrived.
  Businesses are often sent false requests to change bank details, and we are reminding all our contacts to take care. >> If you receive such a request in the name of {company}, please telephone me on the number that you already hold before acting on it.
  We are asking the organisations that we deal with most often what we are like to work with. >> A short questionnaire is enclosed. Frank answers are the most useful, and we should like to have them by {soon}.
  Our continuity plan lists an out-of-hours contact for each organisation with which we have an agreement. >> Please let me have a name and a telephone number for {name}, and a deputy if there is one. We will use them only in an emergency.
  I acknowledge receipt of your letter of {earlier} and the papers that came with it. >> They have been passed to the colleagues concerned, and I expect to reply in full by {soon}.
  You asked for a copy of the current agreement between {company} and {name}. >> It is enclosed, with its schedules. Any unsigned drafts that you hold can safely be destroyed.
  We are changing the way that visitors are booked in at our offices. >> From {soon}, please give us the names of anyone coming from {name} a day ahead, and ask them to bring identification.
  {peer.full} will be helping me with our {name} correspondence from now on, and I wanted to make the introduction. >> Please copy us both on routine matters. I remain your contact for anything to do with the agreement itself.
  We would like to send routine correspondence electronically rather than by post. >> If you are content with that, please tell me which mailbox to use. Formal notices will still be served as the agreement requires.
  It has been pointed out that one of our recent letters gave your job title incorrectly. >> I apologise for the slip. Our records have been corrected, and the content of that letter is unaffected.
  We are drawing up our calendar of meetings with {name}. >> A list of provisional dates is enclosed. Please mark any that you cannot manage and return it by {soon}.
  As part of a routine check, we are confirming the registered details of every organisation with which we hold a contract. >> Please complete the enclosed form with the full legal name, registered number and address of {name}, and return it by {soon}.
  Some of our newer colleagues have never seen how {name} works, and have asked whether they might visit. >> A morning would be ample, and we would fit in with your diary. Please say if it would be inconvenient at present.
  We are reviewing the personal details that we hold for our business contacts. >> The enclosed sheet shows what we have for your colleagues. Please strike out anyone who has left and return it to me.
  We are preparing an internal guide for our staff, and would like to include a short description of {name}. >> The proposed wording is enclosed. It will not be published outside {company}, and we will gladly change anything that you think inaccurate.
  A folder was left in our meeting room after your visit on {earlier}, and we believe that it belongs to one of your colleagues. >> It has been kept unopened in a locked cabinet. Let me know whether you would like it posted or would prefer to collect it.
  Our older paper files are being moved to off-site storage, including past correspondence with {name}. >> If you expect to need a copy of anything from us, it would help to know by {soon}. Retrieval will take a little longer after that.
letter-closing: |
  Thank you for your [time|attention to this].
  Please [telephone|ring] me if anything in this letter is unclear.
  If this would be better directed to a colleague, I should be grateful if you would pass it on.
  I am happy to talk this over if that would be easier than writing.
  My direct line and email address are unchanged.
  Please give my regards to your colleagues at {name}.
  Should you have any questions, {other.full} or I will be glad to answer them.
  I hope that this causes you no inconvenience.
  A copy of this letter has been placed on our file.
  Nothing in this letter changes the terms agreed between us.
  With thanks, as ever, for your [co-operation|courtesy].
  Any reply can come by email, and need not be formal.
  I look forward to [speaking to you|our next conversation] before long.
  Do let me know if there is anything that you need from us.
  I am sending this by email as well, in case the post is slow.
  I trust that all is well with you and the team.
# A trade journal's headline. Some lines must do without {name} and {subject}. None gives news of
# the subject, and no verb agrees with {topic}.
headline: |
  {Name} in focus as the sector takes stock
  What the latest reports say about {topic}
  A closer look at {subject}
  {Name}: [what we know|the story so far]
  [Spotlight|Focus] on {subject}
  {Topic}: notes from the trade
  Reading between the lines on {topic}
  {Name} and the wider picture
  Where next for {topic}?
  The week in {topic}
  Why people are talking about {topic}
  In brief: {subject} and other matters
  {Topic}: the questions [buyers|boards|managers] are asking
  Notebook: {subject}, and the state of {topic}
  Taking the temperature of {topic}
  On the radar: {subject}
  Beyond the forecasts: {topic} in practice
  {Name}: a [reader's guide|short briefing]
  Old habits and new pressures in {topic}
  What {trade} can learn about {topic}
  The quiet business of {topic}
  {Topic} without the jargon
  From the news desk: {subject}
  Second thoughts on {topic}
  Putting {subject} in context
  A view from the ground on {topic}
  Sorting fact from rumour in {topic}
  {Name} watch: [this week's|the latest] notes
  Is it time to rethink {topic}?
  The long view on {topic}
  Case notes: {subject}
  What practitioners say about {topic}
  {Topic}: what has changed and what has not
  Catching up with {subject}
  Talking shop: {topic}
  Behind the scenes in {topic}
  {Name}, {topic} and the mood of the trade
  No easy answers on {topic}
  Things to know about {subject} this week
  The unglamorous side of {topic}
  Trade diary: {subject} and more
  How firms are thinking about {topic}
  Back to basics on {topic}
  A word on {subject}
  Putting {topic} on the agenda
  Signals and noise in {topic}
  Sector round-up, with a note on {subject}
  Plain speaking about {topic}
  Around the trade: {topic} in {month}
# Follows a general remark about the trade.
press-bridge: |
  Not everyone in the trade reads the signs the same way.
  How much that matters depends on whom you ask.
  [Old hands|Veterans of the sector] say that they have seen it all before.
  The point comes up at almost every [conference|trade gathering].
  Larger firms and smaller ones tend to draw different lessons from that.
  Few of those we spoke to [were surprised|disagreed].
  It is easier to describe than to [plan for|act on].
  Opinion is divided on what, if anything, should be done about it.
  That, at least, is the view from the conference floor.
  Experience varies a good deal from one [firm|business] to the next.
  Managers will say so privately, if [seldom|not always] on the record.
  Hard evidence is thinner than the anecdotes.
  Our postbag suggests that readers have noticed.
  The trade bodies have been saying as much for some time.
  Whether it will still be true in a few years is anybody's [guess|forecast].
  There are exceptions, and they are quick to point themselves out.
  None of this will be news to those who do the job every day.
  It is the sort of thing that rarely reaches an annual report.
  Much the same is heard in neighbouring industries.
  Newcomers to the field are often the first to remark on it.
  For anyone drafting next year's plan, it is one more thing to weigh.
  Boards have begun to ask about it[|, which tends to concentrate minds].
  The picture looks different from head office than it does from the front line.
  One [veteran|long-serving manager] called it the least surprising thing in the business.
  Generalisations of this kind need handling with some care.
# Turns from the trade in general to the case in hand, which need not illustrate what went before.
# Some lines must do without {subject}.
press-turn: |
  One name that [keeps coming|has come] up is {subject}.
  One case is worth a closer look.
  Elsewhere, there is word of {subject}.
  That is the backdrop to this week's item on {subject}.
  Readers have been asking about {subject}.
  We turn now to {subject}.
  Meanwhile, an item on {subject} has reached the news desk.
  Our notebook this week includes an entry on {subject}.
  Those who follow {subject} may wish to take note.
  A separate item concerns {subject}.
  There is also something to report on {subject}.
  Closer to the ground, we have been looking at {subject}.
  Attention turns this [week|issue] to {subject}.
  Against that background, consider {subject}.
  A reader [prompted|asked] us to look up {subject}.
  One item in particular has reached the news desk.
  Our regular trawl of the sector brings us to {subject}.
  Away from the general debate, a note on {subject}.
  Next on our list is {subject}.
  For those keeping track of {subject}, there is this.
  One detail from the week's reading is worth passing on.
  The conversation at a recent trade lunch turned to {subject}.
  Space allows a brief word on {subject}.
press-closing: |
  We will return to the subject in a later issue.
  Readers with experience of their own are welcome to write to [the editor|{journalist}].
  Letters on this or any other article may be edited for length.
  More of our coverage of {topic} can be found in the archive.
  {journalist} writes regularly on {topic}.
  Have a story for us? The news desk treats every approach in confidence.
  Our [weekly|morning] newsletter carries a digest of articles like this one.
  The debate is unlikely to end here.
  We would be glad to hear from anyone who sees it differently.
  Errors are corrected online as soon as we learn of them.
  A longer feature on {topic} is planned for the print edition.
  Subscribers can comment on this article [below|online].
  As ever, the people doing the work will have the last word.
  The subject is on the programme for our next readers' round table.
  Additional reporting by the news desk.
  This article is part of an occasional series on {topic}.
  Expect to hear more of this when the trade next gathers.
  For permission to reprint this article, contact the editorial office.
  Time, and the next round of annual reports, will tell.
  Our next issue looks at how smaller firms are coping.
  Tell us what we have missed, and we will follow it up.
  Nobody we spoke to expected the subject to go away.
  The next reader survey will include a question on {topic}.
  For now, most in the trade are content to watch and wait.
  We shall keep an eye on it.
  An audio version of this piece is available to subscribers.
  Suggestions for future articles can be sent to {journalist}.
  There the matter rests, at least until the next issue.
analyst-caveat: |
  This note rests on public sources and is not advice.
  We compile these briefings from published material, and have had no access to private records.
  Nothing here is a recommendation to buy from, sell to or invest in anyone.
  Definitions differ between sources, so comparisons should be made with [care|some caution].
  Forecasts, where we mention them, are identified as such and may not be borne out.
  Nobody covered in this note paid for it or saw it in draft.
  The selection reflects what subscribers have asked about, and is not a ranking.
  Information is as we found it on {today}, and we do not undertake to update it.
  Questions about method can be put to {journalist} at the research desk.
  This briefing is for subscribers' own use and may be quoted briefly with attribution.
  Readers should make their own enquiries before taking a commercial decision.
  Opinions are those of {journalist} and not necessarily of the publisher.
  Each note is read by a second analyst before it is [published|released].
  We report amounts in the form in which they were published, without adjusting for inflation.
  Inclusion in this note implies no endorsement, and omission no criticism.
  A list of the sources consulted is available to subscribers on request.
  If you believe that something here should be corrected, please write to the research desk.
  The research desk holds no financial interest in anything that it covers.
# A press release by {subject}, which is always an outside organisation.
release-opening: |
  {Subject} today published its regular update for customers and partners.
  {Subject} has issued the following [statement|information] for the trade press.
  The latest business update from {subject} is released today.
  {Subject} is today sharing a short update with those who follow the business.
  In response to [enquiries|questions from customers], {subject} has put the following on record.
  As part of its routine reporting, {subject} has released a brief statement.
  This announcement is made by {subject} for immediate release.
  {Subject} wrote to its customers and partners today, and is making the same information public.
  {Subject} has updated the information that it makes available to [the public|the market].
  Today's bulletin from {subject} is intended for customers, suppliers and staff alike.
  The following update has been approved for publication by {subject}.
  {Subject} continues its series of short public briefings with the update below.
  Ahead of its next round of customer meetings, {subject} has published a note on the business.
  {Subject} today added a new statement to the news pages of its website.
  For the information of editors and analysts, {subject} issues this update.
  The press office of {subject} released this notice on {today}.
release-quote: |
  "We would rather people heard these things from us," said {contact}, speaking for {subject}.
  "Customers ask us straight questions, and we try to give straight answers," said {contact} of {name}.
  {contact}, for {subject}, said: "We publish these updates whether the news is exciting or not."
  "Anyone who wants to talk this through should pick up the phone," said {contact}.
  "Keeping people informed is part of the job," {contact} said on behalf of {subject}.
  Commenting on the update, {contact} said: "We are grateful to our customers and our staff for their continued support."
  "We want people to have the information they need," said {contact}, who speaks for {subject}.
  "Our attention stays where it always is, on the day's work," said {contact}.
  {contact} said: "People plan around us, so they are entitled to know where things stand."
  "We try to say things once, plainly, and to everybody at the same time," said {contact} at {name}.
  "No single announcement tells the whole story of a business," {contact} [said|commented].
  "We read every response that we get, including the blunt ones," said {contact}.
  Speaking for {subject}, {contact} said: "We will have more to say at our next regular update."
  "Good working relationships depend on there being few surprises," said {contact} of {name}.
  "We were asked for shorter updates and more of them, and we have listened," {contact} explained.
  "Our account teams have been briefed and are ready for questions," said {contact}.
release-closing: |
  Enquiries should go to {contact} in the {name} press office.
  For interviews or further information, please [contact|ask for] {contact}.
  Photographs and logos are available from the press office on request.
  Earlier releases can be found on the news pages of the {name} website.
  This release may be quoted in whole or in part, with credit to {name}.
  {contact} handles media enquiries for {subject} and can be reached through the main switchboard.
  Customers with questions should speak to their usual contact rather than to the press office.
  This text supersedes any draft circulated under embargo.
  To join or leave the distribution list, write to {contact}.
  The press office is staffed during business hours, and urgent messages are picked up outside them.
  Any statement about the future reflects present expectations and is not a promise.
  A background sheet on {subject} is available from {contact}.
  Editors are asked to give the name in full, as {name}, on first mention.
  There is no embargo on this release.
  Large-print and plain-text versions can be supplied by {contact}.
  Journalists working to a deadline should say so when they call {contact}.
