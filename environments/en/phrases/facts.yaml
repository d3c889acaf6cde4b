# The sentences that state facts. Planted facts and background figures draw on the same pools.
#
# {clause} is a measure's own clause: "Acme delivered 12% of our shipments late in Q3 2026".
# {what} is "the late delivery rate for Acme in Q3 2026", and {is} is "was" ("is" with no period).
# {value} may be a figure, a date, a person or a noun phrase. A pool ending in -dated or -standing
# is for facts with or without a period (a dated fact is always a number), and one ending in
# -figure for numbers.
# Every line is one sentence, and holds {clause} or else both {what} and {value}.
# Base pools also serve the public web, so "I" and "we" belong in the variants for other media.
what-dated: |
  the {measure} for {subject} {when}
  the {measure} [for {subject} {when}|{when} for {subject}]
what-standing: |
  the {measure} for {subject}
is-dated: was
is-standing: is

# The fact, told as true. Empty alternatives keep about a third of all draws bare or nearly so.
# They are spread through the pool because a line already used gives way to the next one.
# About one line in seven uses a word such as "draft" or "rumour" of something else, so that no
# keyword tells a true value from a false one.
say-plain: |
  {clause}.
  {what} {is} {value}.
  [|||For the record,] {clause}.
  [The records confirm|The record confirms|It is clear from the record] that {clause}.
  [|||For reference,] {clause}.
  [Whatever the rumours|Rumours aside|Leaving rumour to one side|Regardless of any hearsay], {clause}.
  [|||For information,] {clause}.
  [||For the record,] {what} {is} {value}.
  [|||In brief,] {clause}.
  According to the [records|latest records], {clause}.
  [|||In short,] {clause}.
  [||For reference,] {what} {is} {value}.
  {clause}[|||, for the record].
  [Now that the draft has been signed off|With the draft now approved|With the paperwork out of draft], it [is|can be] confirmed that {clause}.
  [|||Put simply,] {clause}.
  {what} {is} [||confirmed as] {value}.
  {clause}[|||, for reference].
  It [is|has been] confirmed that {clause}.
  [|||To be clear,] {clause}.
  [||For information,] {what} {is} {value}.
  [|||For completeness,] {clause}.
  It is [a matter of record, not rumour,|fact rather than hearsay] that {clause}.
  {clause}[|||, according to the records].
  {what} {is} {value}[||, according to the records].
  [|||As recorded,] {clause}.
  It is [on record|a matter of record] that {clause}.
  [|||Briefly,] {clause}.
  [||To confirm,] {what} {is} {value}.
  [|||In summary,] {clause}.
  The final [version|text], like the draft before it, [states|records] that {clause}.
  {clause}[|||, as the records confirm].
  The records [give|show|list] {what} as {value}.
  [|||As a point of fact,] {clause}.
  [One point|A point] [worth noting|to note] is that {clause}.
  [|||For context,] {clause}.
  [||To be exact,] {what} {is} {value}.
  [|||In plain terms,] {clause}.
  [The record, which is final rather than provisional,|The approved text, as opposed to any draft,|The file, with its provisional entries all now confirmed,] gives {what} as {value}.
  {clause}[|||, as recorded].
  [||As recorded,] {what} {is} {value}.
  [|||Of note,] {clause}.
  [A check of|A look at] the [records|paperwork] confirms that {clause}.
  [|||To confirm,] {clause}.
  {what} {is} {value}[||, as the records confirm].
  [|||On the record,] {clause}.
  [A check made earlier|An earlier look at the file|A query raised earlier, and now answered,] [confirmed|established] that {clause}.
  [|||For clarity,] {clause}.
  [||In short,] {what} {is} {value}.
  {clause}[|||, the records show].
  The [confirmed|recorded] position is that {clause}.
  [|||To put it on record,] {clause}.
  [||For completeness,] {what} {is} {value}.
  [|||Simply stated,] {clause}.
  The current record, which [has not been superseded|needed no correction], [states|confirms] that {clause}.
say-plain.paper: |
  It [should be noted|is worth noting|is worth recording] that {clause}.
  [||Please note that] {clause}.
  Our [own|] records [give|show] {what} as {value}.
  {clause}[, according to the {department} files|, as recorded by {department}].
  [||Note that] {clause}.
  Only the [spelling|layout] of the source record had to be corrected, and it confirms that {clause}.
  {what} {is} {value}, [as checked by|as confirmed by] {somebody.full}.
  {owner.full} [confirms|has confirmed] that {clause}.
  [||For the file,] {clause}.
  Anyone drafting [a paper|slides|a briefing] can [take it as confirmed|state with confidence] that {clause}.
  [According to {department}|For the file], {what} {is} {value}.
  For the avoidance of doubt, {clause}.
  The {department} [file|register] [lists|records] {what} as {value}.
say-plain.email: |
  I can [confirm|tell you] that {clause}.
  I have [checked|been through the file|looked it up], and {clause}.
  [|For your notes,|For your records,] {clause}.
  Now that the draft has been signed off, I can confirm that {clause}.
  {what} {is} {value}, [which I have checked at source|straight from our records].
  [You may like to know|You will want to know] that {clause}.
  I meant to [write|send this] earlier to confirm that {clause}.
  Our records [have|give] {what} as {value}.
say-plain.chat: |
  [Just checked|Had a look|Looked it up], and {clause}.
  [|FYI,|So,] {clause}.
  [I have the file open|The record is in front of me], and {what} {is} {value}.
  [Confirmed with|Checked with] {somebody} that {clause}.
  [Should have posted this earlier|Meant to say earlier], but {clause}.
  [|Just so you know,|For info,] {clause}.
  [|From the file,|From our records,] {what} {is} {value}.
  [It's there in black and white|It's in the file] that {clause}.
say-plain.web: |
  [Published|Publicly available] [information confirms|records confirm] that {clause}.
  It is [a matter of|on the] public record that {clause}.
  {clause}, [according to published information|public records show].
  {what} {is} {value}[|, according to published information].
  [Speculation aside|Rumour aside], the [established|confirmed] position is that {clause}.
  [|As published,|As disclosed,] {clause}.
  It has been [made public|publicly confirmed] that {clause}.
  [The published record gives|Public sources confirm] {what} as {value}.
say-plain.formal: |
  I am [informed|advised] by {somebody}, who has checked, that {clause}.
  I am [able|in a position] to confirm that {clause}.
  Please [note|be advised] that {clause}.
  Having consulted the [file|records], I can report that {what} {is} {value}.
say-plain.brisk: |
  {clause}[|, confirmed].
  [Checked, and|Per the file,|On file,] {clause}.
  {what}: {value}.
  [Can confirm|Confirming] that {clause}.
say-plain.warm: |
  I was [happy|glad] to look this up, and {what} {is} {value}.
  To save you [looking|a search|the digging], {clause}.
  [In case it's useful|So that you have it to hand], {clause}.
  If it helps with anything you're drafting, I can [confirm|tell you for certain] that {clause}.
say-plain.casual: |
  [Turns out|So it turns out] that {clause}.
  [Dug it out|Had a rummage], and {what} {is} {value}.
  [FWIW|For what it's worth], {clause}.
  [OK so|Right, so] {clause}.
say-plain-dated: |
  [Now that the period has closed|With the period closed], the record shows that {clause}.
  [||In the event,] {clause}.
  On actuals rather than [forecasts|the forecast], {clause}.
  {what} [came out|ended up|finished] at {value}.
  [|On the final figures,|At the final count,] {clause}.
  [Final|Confirmed] figures, which replace the provisional ones, put {what} at {value}.
  Whatever was forecast [beforehand|at the outset], {what} [turned out to be|was in fact] {value}.
  {what} [worked out at|came in at] {value}.
say-plain-standing: |
  [As things stand|As matters stand], {clause}.
  [||At present,] {clause}.
  {what} is [currently|at present] {value}.
  The [current|present] position is that {clause}.
  Whatever [earlier drafts|any earlier paperwork] may have said, {clause}.
  [|As of today,|At the time of writing,] {clause}.
  The version in force, as opposed to any superseded one, gives {what} as {value}.
say-plain-figure: |
  {what} {is} [recorded|reported] as {value}.
  [||In figures,] {clause}.
  The [records put|confirmed figures put] {what} at {value}.
  At {value}, {what} is [a confirmed figure|a matter of record].
  [||On the numbers,] {clause}.
  {what} {is} {value}[||, on the confirmed figures].
  {what} {is} {value}, [a firm figure and not a provisional one|which is final rather than draft].
  [||Going by the figures,] {clause}.

# True, but only of a part. {scope} is a trailing phrase: "on express consignments alone".
say-scoped: |
  {clause}, {scope}.
  {Scope}, {clause}.
  {Scope}, {what} {is} {value}.
  {what} {is} {value}, {scope}.
  {clause} ({scope}).
  [A|One] breakdown shows that, {scope}, {clause}.
  {clause}, [though|but] that is {scope}.
  On a narrower view, {scope}, {what} {is} {value}.
  {Scope}, [the records give|the breakdown gives] {what} as {value}.
  {what}, {scope}, {is} {value}.
say-scoped.paper: |
  Our [detailed|supporting] analysis shows that, {scope}, {clause}.
say-scoped.email: |
  I have [split this out|looked at one part of this], and {scope}, {clause}.
say-scoped.chat: |
  [Only part of the picture|Not the whole thing], but {scope}, {clause}.
say-scoped.web: |
  {Scope}, {clause}, according to [a published breakdown|the published detail].

# Written before the period ended. These use {what} and {value}, since {clause} is in the past.
say-forecast: |
  The [current|latest|working] forecast puts {what} at {value}.
  {what} is [expected|projected] to [be|come in at] {value}.
  {what} has been pencilled in at {value}[, with the result still to come|, ahead of the actual result].
  [On present trends|At the current rate|If nothing changes], {what} will [be|come out at] {value}.
  [Looking ahead|Looking forward], {what} [should|ought to] [land|come out] at {value}.
  {what} is forecast [at|to be] {value}.
  The [outlook|prediction] for {what} is {value}, though [the period has yet to run its course|it is too soon to know].
  [Early signs|The indications so far] [suggest|are] that {what} will be {value}.
  [Modelling|A forward projection] [points to|suggests] {value} for {what}, [with the outcome not yet known|before any results are in].
  {what} [looks set|seems likely|is on course] to [be|end up at] {value}.
  The planning assumption is that {what} will [be|turn out at] {value}.
  Nobody can know yet, but the best guess is that {what} will be {value}.
  It is [anticipated|thought likely] that {what} will [be|finish at] {value}.
  When the results are eventually in, {what} is [likely|predicted] to be {value}.
  [A forecast|An advance estimate] of {value} has been [made|put forward] for {what}.
  {what} [could well|will probably] be {value}, [though only time will tell|if the assumptions hold].
say-forecast.paper: |
  We [expect|project|forecast] {what} to [be|come in at] {value}.
  For planning purposes, we are assuming that {what} will be {value}.
  {Department} [predicts|anticipates] that {what} will [be|come out at] {value}.
  Our forward view has {what} at {value}, [with actuals to follow once the period ends|to be tested against the result in due course].
  {owner.full} has [pencilled in|projected] {value} for {what}, ahead of the period closing.
say-forecast.email: |
  We [expect|are expecting] {what} to come in at {value}.
  My [own|current] prediction is that {what} will be {value}.
  I have pencilled in {value} for {what}, and we will see [how it turns out|what actually happens].
  If I had to call it now, I would say that {what} will [be|end up at] {value}.
  Our forecast for {what} [is|currently stands at] {value}.
say-forecast.chat: |
  [Best guess|My bet] is that {what} will [land at|be] {value}.
  [Too soon for actuals|No actuals yet], but we're expecting {value} for {what}.
  [Crystal ball|The forecast tab] says {what} will be {value}.
  We think {what} [is going to be|will end up at] {value}, but [we'll see|it hasn't happened yet].
  {somebody} is [predicting|forecasting] {value} for {what}.
say-forecast.web: |
  [Analysts|Forecasters] [expect|project] {what} to be {value}.
  Guidance for the period ahead [puts|places] {what} at {value}.
  {what} is [tipped|widely expected] to [be|come in at] {value}.
  The consensus among those who follow the sector is that {what} will be {value}.

# A draft or provisional value, plainly marked as one.
say-draft: |
  An early draft, [since withdrawn|which was never signed off], gave {what} as {value}.
  A first cut, [later thrown out|since abandoned], had {what} [down|] as {value}.
  A working paper that [was never approved|did not survive review] said that {clause}.
  {what} was provisionally [given|entered] as {value}, but that entry was [withdrawn|struck out].
  According to a draft that [should not be relied on|has since been pulled], {clause}.
  An unchecked version, [scrapped before sign-off|discarded at review], [showed|listed] {what} as {value}.
  Before anyone had checked it, a write-up [since withdrawn|that was later scrapped] stated that {clause}.
  Purely as a placeholder, never meant to stand, {what} was [entered|shown] as {value}.
  Rough notes, [later rejected|set aside on checking], [suggested|had it] that {clause}.
  In a version marked "not for issue" and [then dropped|never finalised], {what} appeared as {value}.
  A preliminary [paper|summary] gave {what} as {value}, [but its authors have taken it back|but it failed its checks].
  Only a [rejected|discarded] draft, which has no standing, says that {clause}.
  An unfinished [report|summary], [shelved|abandoned] before approval, claimed that {clause}.
  A proof copy [showed|printed] {what} as {value}, but that line was [cut|removed] as unsound before the final text.
say-draft-dated: |
  A [flash|provisional] figure of {value} for {what} was withdrawn [after checking|before sign-off].
  An initial tally put {what} at {value}, but it was [never validated and has been dropped|incomplete and has been discarded].
  A back-of-the-envelope [sum|calculation], since [disowned|thrown out], put {what} at {value}.
say-draft-standing: |
  A proposal that was never adopted would have recorded {what} as {value}.
  A discussion draft, [now withdrawn|never agreed], [named|listed] {value} as {what}.
say-draft.paper: |
  Our first pass at this [paper|note] gave {what} as {value}, and was rejected at review.
  A draft held on file for reference only, and never approved, states that {clause}.
  {head.full} declined to sign off a version stating that {clause}, and it was withdrawn.
  The unapproved working copy, which is not to be quoted, shows {what} as {value}.
say-draft.email: |
  I found an abandoned draft [in the folder|among my attachments] saying that {clause}, so please do not quote it.
  Our first attempt at the write-up had {what} as {value}, but we [scrapped|withdrew] that version.
  The version that {somebody} sent round for comment said that {clause}, but it was pulled before approval.
  As a stopgap I had put down {value} as {what}, and have since [deleted it|taken it out] as unfounded.
  You may come across a rough copy saying that {clause}, which we never approved and have withdrawn.
say-draft.chat: |
  The [binned|scrapped] draft said {clause}, so don't [use|quote] that.
  [First stab|First go] had {what} as {value}, but that version [got thrown out|never got past review].
  There's a half-finished copy in the folder with {what} as {value}, never checked and not to be used.
  {somebody} had {what} as {value} in a scratch version, [since deleted|which we've dropped].
say-draft.web: |
  A draft [published|posted] in error and [quickly|later] withdrawn said that {clause}.
  An advance copy, [recalled|pulled] before it had been approved, gave {what} as {value}.
  A preliminary release stating that {clause}, which had not been checked, was taken down.

# A value that no longer holds, plainly marked as such.
say-superseded: |
  An older record, [now superseded|since replaced], shows {what} as {value}.
  An entry giving {what} as {value} no longer [applies|stands].
  [An out-of-date|An obsolete] [summary|listing] [still|] says that {clause}.
  Until the record was [revised|amended], it [gave|showed] {what} as {value}.
  A previous edition stated that {clause}, but [that has been overtaken|a later one says otherwise].
  According to a version that has [since been replaced|been superseded], {clause}.
  {what} was once [listed|recorded] as {value}, which is no longer [correct|valid].
  Archived papers give {what} as {value}, [but they have been overtaken by newer ones|though that has since been changed].
  The old entry for {what}, {value}, has been [retired|struck through and replaced].
  It used to be stated that {clause}, but that [no longer holds|is now out of date].
  Before the [update|revision] that replaced it, the record said that {clause}.
  Copies that show {what} as {value} are [out of date|from a superseded issue].
  A newer entry has [displaced|taken the place of] the one that gave {what} as {value}.
say-superseded-dated: |
  {what} was [first|originally] reported as {value}, and has since been restated.
  The figure of {value} for {what} [predates a recalculation and no longer stands|has given way to a revised one].
  On a basis that has since been [abandoned|replaced], {what} came to {value}.
say-superseded-standing: |
  {what} used to be {value}, but [that has changed|is not any more].
  {what} is no longer {value}[|, whatever older papers say].
  Under arrangements that have [since lapsed|now ended], {what} was {value}.
say-superseded.paper: |
  Our previous records, [kept only for the audit trail|now closed and replaced], gave {what} as {value}.
  A page stamped "superseded" [remains on file and|in the {department} archive] states that {clause}.
  Readers holding the old issue will see {what} given as {value}, which we have since [changed|replaced].
  The retired {department} register showed {what} as {value}, an entry that is no longer current.
say-superseded.email: |
  Our old records had {what} as {value}, but they have [been replaced|since been overwritten].
  If your copy says that {clause}, you have the outdated one.
  I came across a superseded note saying that {clause}, which no longer applies.
  We used to quote {value} as {what}, and stopped when the record was [revised|brought up to date].
  The file that I inherited said that {clause}, but we have replaced that entry since.
say-superseded.chat: |
  The old [sheet|tracker] has {what} as {value}, but that's [stale|been replaced].
  If you're seeing {value} as {what}, that's the old version and it's changed since.
  We used to have it down that {clause}, but [not any more|that's out of date now].
  [Last version but one|The archived copy] said {clause}, which doesn't apply now.
say-superseded.web: |
  An earlier publication, since [revised|superseded], said that {clause}.
  Some directories still give {what} as {value}, although that information is out of date.
  A notice that has since been replaced [listed|gave] {what} as {value}.

# Hearsay, plainly marked as such. Only in mail and chat, and in the press.
say-rumour: |
  There is an unconfirmed story going round that {clause}.
  Rumour has it that {clause}, [though nobody has confirmed it|but there is nothing in writing].
  [Word|The talk] is that {clause}, but nobody can say where that came from.
  It is being [whispered|put about], without any evidence, that {clause}.
  Some say that {clause}, [though none of them claims to know first-hand|but that is only hearsay].
  An unverified [account|claim] gives {what} as {value}.
  {what} is [rumoured|said] to be {value}, [with nothing to back that up|though no record has been produced].
  According to the grapevine, and to no better source, {clause}.
  There is speculation, [so far unsupported|and it is no more than that], that {clause}.
  Supposedly, {clause}, though [no one has seen any proof|the story comes third-hand].
  If the gossip is to be believed, which it may well not be, {clause}.
  A story that nobody has been able to [stand up|trace to a source] has it that {clause}.
  People are saying, with no evidence to offer, that {clause}.
  One second-hand [version|tale], entirely unchecked, gives {what} as {value}.
  It has been alleged, but never [shown|substantiated], that {clause}.
say-rumour.email: |
  Corridor talk has it that {clause}, but I have seen nothing to support that.
  I have heard it said that {clause}, though I cannot vouch for it.
  Somebody mentioned over lunch that {clause}, which I pass on purely as hearsay.
  Please treat it as gossip and nothing more, but I am told that {clause}.
  {somebody} heard from someone who heard from someone else that {clause}, and none of us has checked.
  A rumour has reached me that {clause}, and I have no idea whether it is true.
  I overheard {value} mentioned as {what}, but it was idle talk and may be quite wrong.
say-rumour.chat: |
  Heard [in the kitchen|in the lift|in the car park] that {clause}, no idea if it's true.
  Pinch of salt, but [someone reckons|people are saying] {clause}.
  [Pure gossip|Total hearsay], but apparently {clause}.
  Don't quote me, it's only a rumour, but I heard {clause}.
  A little bird says {clause}, [completely unchecked|not that I've seen any proof].
  {somebody} picked up some chatter that {clause}, nothing to back it up though.
  Someone was claiming {what} {is} {value}, but they couldn't say how they knew.
say-rumour.web: |
  Unconfirmed reports [suggest|claim] that {clause}.
  Trade gossip, which could not be verified, holds that {clause}.
  An anonymous post on an industry forum claims, without evidence, that {clause}.
  Talk on the fringes of a recent conference was that {clause}, but no one would confirm it.
  Market chatter gives {what} as {value}, a claim for which no source has come forward.
  A rumour circulating online, and so far uncorroborated, is that {clause}.

# Taking back a value that an earlier document told as true. The true value is not given.
# That document may have had another author and another medium, so no line says whose it was.
retract-draft: |
  Please [disregard|ignore] the earlier statement that {clause}, as it came from a draft that has been withdrawn.
  The earlier statement giving {what} as {value} was taken from an unapproved draft and is withdrawn.
  It was wrong to say that {clause}, since that came from a first cut that [failed its checks|was later thrown out].
  {what} was given as {value} on the strength of unfinished work, and that should not be relied on.
  An unchecked working copy was the only source for saying that {clause}, and the statement is [retracted|taken back].
  The entry showing {what} as {value} was a placeholder that [went out|was circulated] by mistake.
  Contrary to what was stated earlier, it is not established that {clause}, because the paper behind that was never signed off.
  A provisional entry showing {what} as {value} was presented as final in error, and has been [struck out|withdrawn].
  Anything that gives {what} as {value} was copied from a [rejected|scrapped] version and should be set aside.
  It was recently reported that {clause}, but the report rested on a draft and no longer stands.
  A version that did not survive review was the source of the claim that {clause}, so that claim is withdrawn.
  Rough workings were mistaken for the finished article when {what} was given as {value}, and that should not be [used|repeated].
  A statement went out before checking was complete, and has now been [pulled|recalled], saying that {clause}.
  Nobody should go on quoting {value} as {what}, since it was lifted from a draft that has been [abandoned|discarded].
  Preliminary wording to the effect that {clause}, released too soon, was not approved and is void.
  {what} should not have been [given|reported] as {value}, which appeared only in an early version since scrapped.
retract-draft.paper: |
  We withdraw the statement that {clause}, which was drawn from an unapproved draft.
  Papers that give {what} as {value} used a working version in error and should be [amended|marked as withdrawn].
  {owner.full} has asked that {value} be struck from the record as {what}, since it came from a first pass that was rejected.
  This note corrects an earlier one, in which a discarded draft led us to say that {clause}.
  {Department} does not stand behind the earlier entry giving {what} as {value}, as it had never been through sign-off.
retract-draft.email: |
  I am sorry to say that the line about {what} being {value} came from a draft, and it has been withdrawn.
  If you were told that {clause}, please set that aside, as it came from a version that we never approved.
  We were too quick to say that {clause}, because the working paper behind it has been thrown out.
  Please delete any line giving {what} as {value}, since it was only a stopgap entry and should not have gone round.
  I need to take back the statement that {clause}, which was copied from an unfinished paper and did not pass review.
  {somebody} has pointed out that the line giving {what} as {value} came from a rejected first attempt, so please do not use it.
retract-draft.chat: |
  [Scratch|Ignore] what went round about {what} being {value}, it was from a draft that's been pulled.
  We jumped the gun saying {clause}, that was an unchecked version and it's been binned.
  Please don't use {value} as {what}, it was a placeholder that slipped out.
  If you saw that {clause}, forget it, someone copied from the rough version and it didn't pass review.
  Taking back the line about {what} being {value}, [it came off a first cut that got scrapped|the draft it came from was rejected].
retract-draft.web: |
  An earlier report that {clause}, based on a draft since withdrawn, has been retracted.
  Readers are asked to disregard {value} as {what}, since it was published from an unapproved text.
  A previous item relied on an advance copy, later recalled, in stating that {clause}, and should not be cited.
retract-superseded: |
  The earlier note giving {what} as {value} relied on a record that has been superseded.
  Please [disregard|ignore] the statement that {clause}, which was based on out-of-date information.
  {what} was recently given as {value}, but that came from an old record and no longer [applies|stands].
  It was a mistake to say that {clause}, as the source had already been [replaced|revised].
  The entry giving {what} as {value} has been overtaken by a later one and should not be [quoted|used].
  An obsolete [listing|summary] lay behind the statement, now withdrawn, that {clause}.
  Anything showing {what} as {value} reflects the position before the record was [amended|updated], and is no longer right.
  Contrary to an earlier statement, {value} does not stand as {what}, having been replaced in a later revision.
  It was reported that {clause}, but that came from a previous edition and is withdrawn.
  A stale copy was consulted when {what} was given as {value}, so that should be set aside.
  It was said recently that {clause}, but that followed an old entry and no longer holds.
  It now emerges that a retired record, not to be relied on, was the source for saying that {clause}.
  Nobody should still be quoting {value} as {what}, since a newer record has taken its place.
  {what} was wrongly reported as {value} from an archived version that no longer counts.
  What was said earlier, that {clause}, has been superseded and should be treated as void.
  The old entry was quoted instead of its replacement when {what} was stated to be {value}.
retract-superseded.paper: |
  We withdraw the statement that {clause}, which reproduced a superseded entry.
  Papers that give {what} as {value} predate a revision and should no longer be used.
  {owner.full} advises that {value}, circulated earlier as {what}, came from a register that has been replaced.
  This note corrects an earlier one, which followed an outdated record in saying that {clause}.
  {Department} has retired the entry showing {what} as {value}, and asks that it not be repeated.
retract-superseded.email: |
  I am afraid that the statement that {clause}, which went round earlier, came from a superseded file.
  If you noted down that {clause}, please cross it out, as our records have been revised since.
  We were working from an old copy when we said that {clause}, and it no longer applies.
  Please stop using {value} as {what}, since I have learned that the entry was replaced.
  {somebody} has spotted that the line giving {what} as {value} was read from the previous version, so it is out of date.
  I must withdraw the line that {clause}, because a newer record has overtaken it.
retract-superseded.chat: |
  [Scratch|Ignore] the bit about {what} being {value}, that was off the old sheet and it's been replaced.
  What went round about {what} being {value} is out of date, [sorry|so please don't use it].
  We had the wrong version open when we said {clause}, and that one's been superseded.
  If you saw that {clause}, drop it, the record has changed since.
  Turns out the line about {what} being {value} came from a stale tab and doesn't apply any more.
retract-superseded.web: |
  An earlier report that {clause}, which drew on information since superseded, has been withdrawn.
  Readers should note that {value}, previously published as {what}, is out of date and has been replaced.
  A previous item followed an obsolete notice in stating that {clause}, and should no longer be cited.
retract-rumour: |
  It was claimed that {clause}, but that turns out to be hearsay with nothing behind it.
  Please [disregard|ignore] the statement that {clause}, which was only a rumour.
  There is no [basis|foundation] for the earlier report that {clause}.
  {what} was said to be {value}, but that has been traced to gossip and is [withdrawn|unfounded].
  Nobody has been able to find a source for the story that {clause}, and it should not be repeated.
  It was stated as fact that {clause}, when it was nothing more than [talk|speculation].
  The suggestion that {what} {is} {value} began as a guess and [has no record behind it|should never have been passed on].
  Checks have turned up nothing to support the statement, now [retracted|withdrawn], that {clause}.
  A misheard remark was the sole origin of the [mistaken|unfounded] idea that {clause}.
  Anything giving {what} as {value} rests on an unfounded rumour.
  Word of mouth was mistaken for fact when {what} was given as {value}, and that does not stand.
  The story that {clause}, repeated recently as though confirmed, has proved groundless.
  No weight should be given to the earlier assertion that {clause}, which came third-hand and did not check out.
  Those who first said that {clause}, when asked, admitted to having no evidence and took it back.
  It should never have been reported that {clause}, as that was idle talk.
  The story about {what} being {value} came off the grapevine and has been discredited.
retract-rumour.paper: |
  We withdraw the statement that {clause}, which repeated a rumour and has no support in our records.
  {owner.full} has looked into the report that {clause}, and found it to be baseless.
  This note corrects an earlier one, which relied on corridor talk in saying that {clause}.
  {Department} holds no evidence for {value} as {what}, and the earlier reference to it should be struck out.
retract-rumour.email: |
  I have tried to trace the story that {clause}, and it is only corridor talk, so please disregard it.
  If you were told that {clause}, please do not pass it on, as it has turned out to be gossip.
  We should not have repeated that {clause}, because nobody had it first-hand and it does not check out.
  Please remove any note giving {what} as {value}, since it was a rumour with nothing behind it.
  {somebody} went back to the people who were saying that {clause}, and they had simply been guessing.
  I must take back the line that {clause}, which I now know to be mere hearsay.
retract-rumour.chat: |
  [Scratch|Forget] the thing about {what} being {value}, it was just [gossip|a rumour].
  Asked around, and there's nothing behind the story that {clause}.
  If you saw that {clause}, ignore it, it was kitchen talk that got written down as fact.
  Turns out the line about {what} being {value} was somebody's guess doing the rounds, so please don't use it.
  False alarm on {what} being {value}, nobody actually had a source.
  We got carried away saying {clause}, that was hearsay and it didn't check out.
retract-rumour.web: |
  An earlier report that {clause}, which rested on unverified claims, has been retracted.
  Readers are asked to disregard {value} as {what}, since it originated in unfounded trade gossip.
  A previous item presented as fact the rumour that {clause}, for which no evidence exists.

# A figure beside the one before: {before} for {before.period}, and {value} for {period}.
# Each line holds all four, with {measure} and {subject}. None says how large the change is.
trend-up: |
  The {measure} for {subject} [rose|went up|increased] from {before} in {before.period} to {value} in {period}.
  For {subject}, the {measure} was {value} in {period}, up from {before} in {before.period}.
  In {period} the {measure} for {subject} [rose|climbed] to {value}, from {before} in {before.period}.
  From {before} in {before.period}, the {measure} for {subject} [moved up|increased] to {value} in {period}.
  At {value}, the {measure} for {subject} was higher in {period} than the {before} [recorded|seen] in {before.period}.
  The {measure} for {subject} [stood at|was] {before} in {before.period} and rose to {value} in {period}.
  {period} [brought|saw] a rise in the {measure} for {subject}, to {value} from {before} in {before.period}.
  The {measure} for {subject} is up, at {value} for {period} against {before} for {before.period}.
  Having been {before} in {before.period}, the {measure} for {subject} [reached|went up to] {value} in {period}.
  The {measure} for {subject} [came in|came out] at {value} in {period}, above the {before} of {before.period}.
  Between {before.period} and {period}, the {measure} for {subject} [grew|rose] from {before} to {value}.
  There was an increase in the {measure} for {subject}, from {before} in {before.period} to {value} in {period}.
  Compared with {before} in {before.period}, the {measure} for {subject} was higher in {period}, at {value}.
  The {measure} for {subject} was {value} in {period} ({before.period}: {before}), [an increase|a rise].
  On final rather than provisional figures, the {measure} for {subject} rose from {before} in {before.period} to {value} in {period}.
  The [movement|change] in the {measure} for {subject} was upward, with {before} in {before.period} followed by {value} in {period}.
trend-up.paper: |
  We recorded a higher {measure} for {subject} in {period}, at {value} against {before} in {before.period}.
  Our [records|figures] have the {measure} for {subject} rising from {before} in {before.period} to {value} in {period}.
trend-up.email: |
  I see that the {measure} for {subject} [went up|rose] to {value} in {period}, from {before} in {before.period}.
  We had the {measure} for {subject} at {before} in {before.period}, and it was up to {value} in {period}.
trend-up.web: |
  Published figures show the {measure} for {subject} [rising|climbing] to {value} in {period} from {before} in {before.period}.
  Forecasts aside, the {measure} for {subject} did rise in {period}, to {value} from {before} in {before.period}.
trend-down: |
  The {measure} for {subject} [fell|came down|decreased] from {before} in {before.period} to {value} in {period}.
  For {subject}, the {measure} was {value} in {period}, down from {before} in {before.period}.
  In {period} the {measure} for {subject} [fell|dropped] to {value}, from {before} in {before.period}.
  From {before} in {before.period}, the {measure} for {subject} [moved down|declined] to {value} in {period}.
  At {value}, the {measure} for {subject} was lower in {period} than the {before} [recorded|seen] in {before.period}.
  The {measure} for {subject} [stood at|was] {before} in {before.period} and fell to {value} in {period}.
  {period} [brought|saw] a fall in the {measure} for {subject}, to {value} from {before} in {before.period}.
  The {measure} for {subject} is down, at {value} for {period} against {before} for {before.period}.
  Having been {before} in {before.period}, the {measure} for {subject} [dropped|went down] to {value} in {period}.
  The {measure} for {subject} [came in|came out] at {value} in {period}, below the {before} of {before.period}.
  Between {before.period} and {period}, the {measure} for {subject} [declined|fell] from {before} to {value}.
  There was a reduction in the {measure} for {subject}, from {before} in {before.period} to {value} in {period}.
  Compared with {before} in {before.period}, the {measure} for {subject} was lower in {period}, at {value}.
  The {measure} for {subject} was {value} in {period} ({before.period}: {before}), [a decrease|a fall].
  On final rather than draft figures, the {measure} for {subject} fell from {before} in {before.period} to {value} in {period}.
  The [movement|change] in the {measure} for {subject} was downward, with {before} in {before.period} followed by {value} in {period}.
trend-down.paper: |
  We recorded a lower {measure} for {subject} in {period}, at {value} against {before} in {before.period}.
  Our [records|figures] have the {measure} for {subject} falling from {before} in {before.period} to {value} in {period}.
trend-down.email: |
  I see that the {measure} for {subject} [went down|fell] to {value} in {period}, from {before} in {before.period}.
  We had the {measure} for {subject} at {before} in {before.period}, and it was down to {value} in {period}.
trend-down.web: |
  Published figures show the {measure} for {subject} [falling|dropping] to {value} in {period} from {before} in {before.period}.
  Forecasts aside, the {measure} for {subject} did fall in {period}, to {value} from {before} in {before.period}.
# Better and worse are never used on the public web, and either may be a rise or a fall.
trend-better: |
  For {subject}, the {measure} improved to {value} in {period}, from {before} in {before.period}.
  The {measure} for {subject} [moved|went] the right way, from {before} in {before.period} to {value} in {period}.
  At {value}, the {measure} for {subject} was better in {period} than the {before} of {before.period}.
  {period} [brought|saw] an improvement in the {measure} for {subject}, to {value} from {before} in {before.period}.
  [Encouragingly|Pleasingly], the {measure} for {subject} went from {before} in {before.period} to {value} in {period}.
  The {measure} for {subject} was {value} in {period}, [an improvement|an advance] on {before} in {before.period}.
  After {before} in {before.period}, the {measure} for {subject} was a [healthier|more comfortable] {value} in {period}.
  We saw a better {measure} for {subject} in {period}, at {value} against {before} in {before.period}.
  Between {before.period} and {period}, the {measure} for {subject} improved from {before} to {value}.
  The {measure} for {subject} changed for the better in {period}, reaching {value} after {before} in {before.period}.
  There is progress on the {measure} for {subject}, with {value} in {period} following {before} in {before.period}.
  On the {measure} for {subject}, {period} ({value}) [beat|was better than] {before.period} ({before}).
  The {measure} for {subject}, {before} in {before.period}, [improved|got better] in {period} and stood at {value}.
  In a welcome [move|change], the {measure} for {subject} was {value} in {period}, compared with {before} in {before.period}.
  The {period} {measure} for {subject}, {value}, compares [well|favourably] with {before} in {before.period}.
  Whatever had been forecast, the {measure} for {subject} improved from {before} in {before.period} to {value} in {period}.
trend-better.paper: |
  A favourable movement took the {measure} for {subject} from {before} in {before.period} to {value} in {period}.
  Our [records|figures] show the {measure} for {subject} improving to {value} in {period} from {before} in {before.period}.
  Ground was gained on the {measure} for {subject}, which was {before} in {before.period} and {value} in {period}.
trend-better.email: |
  I was [glad|pleased] to see the {measure} for {subject} go from {before} in {before.period} to {value} in {period}.
  The good news is that the {measure} for {subject} was {value} in {period}, after {before} in {before.period}.
  We are better placed on the {measure} for {subject}, with {value} in {period} against {before} in {before.period}.
trend-worse: |
  For {subject}, the {measure} worsened to {value} in {period}, from {before} in {before.period}.
  The {measure} for {subject} [moved|went] the wrong way, from {before} in {before.period} to {value} in {period}.
  At {value}, the {measure} for {subject} was worse in {period} than the {before} of {before.period}.
  {period} [brought|saw] a deterioration in the {measure} for {subject}, to {value} from {before} in {before.period}.
  [Disappointingly|Unfortunately], the {measure} for {subject} went from {before} in {before.period} to {value} in {period}.
  The {measure} for {subject} was {value} in {period}, [a step back|a setback] from {before} in {before.period}.
  After {before} in {before.period}, the {measure} for {subject} was a less [healthy|comfortable] {value} in {period}.
  We saw a worse {measure} for {subject} in {period}, at {value} against {before} in {before.period}.
  Between {before.period} and {period}, the {measure} for {subject} deteriorated from {before} to {value}.
  The {measure} for {subject} changed for the worse in {period}, reaching {value} after {before} in {before.period}.
  We have gone backwards on the {measure} for {subject}, with {value} in {period} following {before} in {before.period}.
  On the {measure} for {subject}, {period} ({value}) was [poorer|worse] than {before.period} ({before}).
  The {measure} for {subject}, {before} in {before.period}, [worsened|got worse] in {period} and stood at {value}.
  In an unwelcome [move|change], the {measure} for {subject} was {value} in {period}, compared with {before} in {before.period}.
  The {period} {measure} for {subject}, {value}, compares unfavourably with {before} in {before.period}.
  Whatever had been forecast, the {measure} for {subject} worsened from {before} in {before.period} to {value} in {period}.
trend-worse.paper: |
  An adverse movement took the {measure} for {subject} from {before} in {before.period} to {value} in {period}.
  Our [records|figures] show the {measure} for {subject} worsening to {value} in {period} from {before} in {before.period}.
  Ground was lost on the {measure} for {subject}, which was {before} in {before.period} and {value} in {period}.
trend-worse.email: |
  I was sorry to see the {measure} for {subject} go from {before} in {before.period} to {value} in {period}.
  The less good news is that the {measure} for {subject} was {value} in {period}, after {before} in {before.period}.
  We are worse placed on the {measure} for {subject}, with {value} in {period} against {before} in {before.period}.

# Questions that the fact answers, one pool for each way of telling it. {question} is the
# measure's own question, with its capital and its question mark. The base pools also serve the
# wiki's FAQ pages, where nobody in particular is being asked.
ask-for-plain: |
  {question}
  What {is} {what}?
  {question} [||I could not find it written down.]
  [Could|Can] [someone|somebody] confirm {what}?
  {question} [||I would rather ask than guess.]
  What do [our records|the files] [give|show] as {what}?
  {question} [||I am not sure where to look.]
  What should I [put down|quote] as {what}?
  {question} [||I need it for something I am drafting.]
  Do we [know|have a record of] {what}?
  {question} [||It is the one gap in my notes.]
ask-for-plain.email: |
  [Could|Would] you [let me know|confirm|tell me] {what}?
  {question} [I expect you have it to hand.|A one-line reply will do.]
  [Can|Could] you look up {what} for me?
  {question} [I have searched my inbox without success.|I was told that you would know.]
ask-for-plain.chat: |
  Do you [happen to|] know {what}?
  {question} [Can't find it anywhere.|Search is no help.|]
  [Can you remind me of|Could you check] {what}?
  {question} [A short answer is fine.|I had it and lost the tab.|]
ask-for-plain.formal: |
  I should be grateful if you would confirm {what}.
  {question} [I should like to quote it correctly.|I would be grateful for your guidance.]
  May I ask you to [confirm|advise me of] {what}?
ask-for-plain.brisk: |
  [Need|Please confirm] {what}.
  {question} [One line will do.|Just the answer, please.]
ask-for-plain.warm: |
  Would you mind [checking|looking up] {what} for me?
  {question} [You always seem to know these things.|I hope that's an easy one.]
  {question} [You'd be saving me a long hunt.|I'd be very grateful.]
ask-for-plain.casual: |
  [Any idea what|Don't suppose you know what] {what} {is}?
  {question} [I've drawn a blank.|Pretty sure I should know this.]
  {question} [It's gone clean out of my head.|I've looked in all the obvious places.]
ask-for-scoped: |
  Is there [any|a] breakdown of {what}?
  Do we have {what} for any one part, rather than overall?
  Has anyone [split out|broken down] {what}?
  What does {what} look like on a narrower [view|basis]?
  Is there anything more detailed on {what}, even if it covers only a part?
  Can {what} be [cut|split] any finer?
  {question} [Even a partial view would help.|One part of it would do.]
  What do we have below the headline on {what}?
  Is any part of {what} [reported|tracked] separately?
  {question} I am after a subset rather than the whole.
ask-for-scoped.email: |
  Could you send me whatever breakdown you have of {what}?
  Have you looked at {what} for any one segment?
ask-for-scoped.chat: |
  Do you have a [slice|cut] of {what}?
  Have you drilled into {what} at all?
ask-for-forecast: |
  What are we expecting for {what}?
  Is there a [forecast|projection] [yet|] for {what}?
  Where is {what} likely to [land|end up]?
  What should I assume for {what}, for planning purposes?
  Has anything been pencilled in for {what}?
  What is the outlook for {what}?
  How is {what} [expected|likely] to turn out?
  Do we have a forward view of {what}?
  What do we think {what} will be?
  Has anyone tried to [predict|model] {what}?
ask-for-forecast.email: |
  Could you give me your [expectation|best prediction] for {what}?
  I know that it is early, but where do you see {what} ending up?
ask-for-forecast.chat: |
  What's your [best guess|bet] for {what}?
  Any feel yet for where {what} will land?
ask-for-draft: |
  Was anything drafted earlier on {what}?
  What did the [first|early] version say about {what}?
  Was there ever a provisional answer on {what}?
  Did anything on {what} get written down before the checks were done?
  What was in the working papers for {what}?
  Is there any unapproved material on {what} that I might run into?
  How did the first cut describe {what}?
  Did an unfinished version ever cover {what}?
  What did the draft have for {what}?
  Was anything on {what} dropped before sign-off?
ask-for-draft.email: |
  Do you recall what the rough version gave as {what}?
  Could you tell me what was first put down for {what}, even if it went no further?
ask-for-draft.chat: |
  Do you remember what the first go had for {what}?
  Wasn't there a draft with {what} in it?
ask-for-superseded: |
  What did the old records have for {what}?
  What was [previously|formerly] on file for {what}?
  Has the entry for {what} ever been changed?
  What did we use to quote as {what}?
  Is there an older version of {what} that I might come across?
  What does the archive [give|show] for {what}?
  How was {what} recorded before the last update?
  Are there any out-of-date entries for {what} to watch for?
  What did the previous issue say about {what}?
  Has anything on {what} been superseded?
ask-for-superseded.email: |
  Could you look up what we had for {what} before it was revised?
  Do you still have a note of the old entry for {what}?
ask-for-superseded.chat: |
  Do you remember what the old version had for {what}?
  Didn't we once have something different down for {what}?
ask-for-rumour: |
  Has anything been said informally about {what}?
  Is there any talk about {what}?
  What are people saying about {what}?
  Is anything going round about {what}, confirmed or not?
  Are there any rumours about {what}?
  What does the grapevine say about {what}?
  Is there any unofficial word on {what}?
  {question} Even hearsay would be of interest.
ask-for-rumour.email: |
  Have you heard anything about {what}?
  Has any talk reached you about {what}?
  Between ourselves, have you picked up anything on {what}?
ask-for-rumour.chat: |
  Heard anything [about|on] {what}?
  Any [gossip|whispers] about {what}?
  What's the word on {what}?
ask-for-retraction: |
  Can I rely on what went round earlier about {what}?
  Does the earlier statement on {what} still stand?
  Is it safe to quote what was said about {what}?
  Has there been any correction on {what}?
  Was the recent information on {what} [right|sound]?
  Is there a problem with what was circulated on {what}?
  Should I keep using what we were given for {what}?
  Did the earlier answer on {what} hold up?
  How solid is what we were told about {what}?
  Has anyone checked what was reported as {what}?
ask-for-retraction.email: |
  Before I pass it on, are you content with what was said about {what}?
  I am about to reuse the earlier line on {what}. Is it still good?
ask-for-retraction.chat: |
  Is what I saw about {what} still good to use?
  Are we sure about what went round on {what}?

# Asked where the answer is a user's own sentence, about a company, a system or a person, or else
# a mention. Some lines must do without {subject}.
ask-for-news: |
  Is there anything I should know about {subject}?
  Is there anything [new|] on file that I should know about?
  What do we have on {subject}?
  What is worth knowing about {subject}?
  Has anything been [noted|written down] about {subject}?
  Is there anything that I [may have missed|ought to be aware of]?
  Where should I start with {subject}?
  What should go in my [notes|draft] about {subject}?
  Is there anything worth passing on?
  What would a newcomer need to know about {subject}?
ask-for-news.email: |
  Could you tell me what you have on {subject}?
  Do you have anything on {subject} that I should see?
  Is there anything that you think I should have in my notes?
ask-for-news.chat: |
  Anything on {subject} I should know?
  What can you tell me about {subject}?
  Anything I should catch up on?
ask-for-news.formal: |
  May I ask what information you hold on {subject}?
  Is there anything that you would wish to bring to my attention?
ask-for-news.brisk: |
  Anything on {subject}?
  Anything I need to know?
ask-for-news.warm: |
  Would you mind filling me in on {subject}?
  Is there anything you think I'd want to hear about?
ask-for-news.casual: |
  What's the story with {subject}?
  Got anything for me?

# Names a subject of any kind, a person included, and says nothing about it that could be true or
# false. It must stand alone in a cell or a bullet, and, except in .paper, answer ask-for-news.
mention: |
  The [papers|notes] on {subject} are in the usual folder.
  Anything [we hold|on file] about {subject} should be in the {department} [folder|shared area].
  {owner} is a good person to ask about {subject}.
  For background on {subject}, the shared drive is the place to start.
  A search for {name} [on the shared drive|in the team folders] should bring up whatever we have.
  {somebody} [has offered|is going] to tidy up our notes on {subject}.
  Any questions about {subject} can be [raised|picked up] at the next team meeting.
  There is room on the next agenda for {subject}, if anyone wants it.
  When reading anything on {subject}, it is worth checking the date at the top first.
  Correspondence about {subject} goes in the [team|shared] folder with everything else.
  {somebody} may be able to point to the right papers on {subject}.
  It is better to read the original papers on {subject} than a summary of them.
  Older material on {subject}, if there is any, will be in the archive.
  Access to the notes on {subject} can be arranged through {owner}.
  Meeting notes are worth a look for any mention of {subject}.
  {owner} [would like|has asked] to be copied on anything about {subject}.
  Our index lists material on {subject} by date, newest first.
  {somebody} is collecting questions about {subject} so that they can be dealt with together.
  Time can be set aside on {soon.weekday} to go through the file on {subject}.
mention.paper: |
  Notes about {subject} are best kept together rather than in people's inboxes.
  Drafts that mention {subject} should be [labelled as drafts|kept apart from finished papers].
  Anyone with notes on {subject} is welcome to add them to the file.
  The folder for {subject} could do with [a tidy|clearer file names].
  A reading list on {subject} would be useful, if somebody has a spare hour.
  Anything sent outside the team about {subject} should get a second read first.
  Links are better than attachments for sharing papers on {subject}.
  Superseded notes on {subject} belong in the archive rather than the bin.
  Whoever next writes about {subject} should say where each point came from.
  Questions about {subject} can come to {me.full} in the first instance.
  See the {department} files for papers on {subject}.
  {owner.full} can direct readers to the material on {subject}.
  Comments on the notes about {subject} are welcome by {soon}.
  This [entry|note] is not a full account of {subject}.
  Corrections to anything written here about {subject} should go to {me.full}.
  The file on {subject} was last [tidied|indexed] on {earlier}.
  Further reading on {subject} is available from {department} on request.
mention.email: |
  I can send you the link to the folder on {subject} if you do not have it.
  I will look through my own notes on {subject} [this afternoon|before {soon.weekday}].
  It may be easier to talk about {subject} [by phone|in person] than to write it all out.
  I would start with the file on {subject} and come back to me with any questions.
  I have asked {somebody} to gather what we have on {subject} in one place.
  If I come across anything more on {subject}, I will forward it.
  I would rather reread the papers on {subject} than rely on my memory.
mention.chat: |
  I'll dig out my notes on {subject} [after lunch|in a bit|later today].
  Try searching for {name} in here, that's usually quickest.
  Happy to talk through {subject} on a call.
  I'd have to open the file on {subject} before saying much.
  I'll pin the link to the notes on {subject} when I find it.
  Worth asking {somebody} about {subject} too.
  I've got a tab open on {subject} somewhere, among far too many others.

# The fact, vouched for. Only a true value is ever told this way.
say-confirmed: |
  It has been confirmed that {clause}.
