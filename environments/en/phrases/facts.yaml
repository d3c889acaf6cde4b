# The sentences that state facts. Planted facts and background figures draw on the same pools.
#
# {clause} is a measure's own clause: "Acme delivered 12% of our shipments late in Q3 2026".
# {what} is "the late delivery rate for Acme in Q3 2026", and {is} is "was" ("is" with no period).
# {value} may be a figure, a date, a person or a long noun phrase, so it is never the subject of a
# verb and nothing hangs on it. A pool ending in -dated or -standing is for facts with or without a
# period (a dated fact is always a number), and one ending in -figure for numbers.
# Every line is one sentence, and holds {clause} or else both {what} and {value}.
# Base pools also serve the public web, where a press release speaks in its subject's own voice, so
# "I", "we" and "the records" belong in the variants for other media.
what-dated: |
  the {measure} {of} {subject} {when}
what-standing: |
  the {measure} {of} {subject}
is-dated: was
is-standing: is

# The fact, simply told. A wrong value that is later retracted is told this way too, so no line
# vouches for it. The fact may answer a question, so no line says why it is being told.
# Empty alternatives keep most draws bare. They are spread over many lines because a line already
# used gives way to the next one.
say-plain: |
  {clause}.
  {what} {is} {value}.
  [|||||For the record,] {clause}.
  [|||||For reference,] {clause}.
  [|||||For the record,] {what} {is} {value}.
  [|||||For information,] {clause}.
  [|||||For reference,] {what} {is} {value}.
  [|||||For context,] {clause}.
  [|||||For information,] {what} {is} {value}.
  [|||||Note that] {clause}.
  [|||||Please note that] {clause}.
  [|||||It is worth noting that] {what} {is} {value}.
  [|||||It is worth noting that] {clause}.
  [|||||For context,] {what} {is} {value}.
  [|||||Note that] {what} {is} {value}.
  [|||||It should be noted that] {clause}.
  [|||||One point to note is that] {clause}.
  [|||||Please note that] {what} {is} {value}.
  [|||||The position is that] {clause}.
  [|||||It is on record that] {clause}.
say-plain.paper: |
  [|||According to our records,] {clause}.
  Our records [give|show] {what} as {value}.
  {clause}[||, according to the {department} files|, as recorded by {department}].
  [|||The records show that] {clause}.
  [||According to {department},] {what} {is} {value}.
  [||{somebody.full} reports that] {clause}.
  [|||For the file,] {clause}.
  {clause}[|||, according to our records].
  The {department} [file|register] [lists|records] {what} as {value}.
  [|||Our files show that] {clause}.
  [|||We note that] {clause}.
  [|||On our records,] {what} {is} {value}.
say-plain.email: |
  [|I can tell you that|I see that] {clause}.
  [|According to our records,|From what I have on file,] {clause}.
  [||For your notes,] {clause}.
  {what} {is} {value}[|, according to our records].
  [|My notes say that|The file says that] {clause}.
  Our records [have|give] {what} as {value}.
say-plain.chat: |
  [|Looks like|I see that] {clause}.
  [||FYI,|So,] {clause}.
  [My notes give|My copy gives] {what} as {value}.
  [||The tracker shows that] {clause}.
  [||Just so you know,|For info,] {clause}.
  [|From the file,|From our records,] {what} {is} {value}.
say-plain.formal: |
  I [understand|am informed] that {clause}.
  Please [note|be advised] that {clause}.
  I can report that {what} {is} {value}.
say-plain.brisk: |
  [|Per the file,|On file,] {clause}.
  [|FYI,] {what} {is} {value}.
say-plain.warm: |
  To save you [looking|a search], {clause}.
  [In case it's useful|So that you have it to hand], {clause}.
say-plain.casual: |
  [Turns out|Looks like] {clause}.
  [FWIW|For what it's worth], {clause}.
  [OK so|Right, so] {clause}.
say-plain-dated: |
  {what} [came out|ended up] at {value}.
  {what} [was put at|came in at] {value}.
  {what} [came to|stood at] {value}.
say-plain-standing: |
  [|As things stand,|As matters stand,] {clause}.
  [||At present,] {clause}.
  {what} is [|currently] {value}.
  [||The current position is that] {clause}.
say-plain-figure: |
  {what} {is} [recorded|reported] as {value}.
  [||||Going by the figures,] {clause}.
  The figures put {what} at {value}.
  [||||The figures show that] {clause}.

# The fact, vouched for. Only a true value is ever told this way. Some lines use a word such as
# "draft" or "provisional", so that no keyword tells a true value from a false one.
say-confirmed: |
  It [is|has been] confirmed that {clause}.
  {what} [is|has been] confirmed as {value}.
say-confirmed.paper: |
  [Our|The] records confirm that {clause}.
  {somebody.full} [confirms|has confirmed] that {clause}.
  A check of the [records|paperwork] confirms that {clause}.
  The [approved|signed-off] record gives {what} as {value}.
  {somebody.full} has checked, and {clause}.
  An earlier draft left the point open, but it is now confirmed that {clause}.
  The position was provisional for a time, but it is now confirmed that {clause}.
  The final record shows that {clause}.
say-confirmed.email: |
  I can confirm that {clause}.
  I have [checked|been through the file], and {clause}.
  I have checked with {somebody}, and {what} {is} {value}.
  Our records confirm that {clause}.
  My draft left this blank, but I can now confirm that {clause}.
  If you are drafting anything, you can safely say that {clause}.
  This was provisional for a while, but it is now confirmed that {clause}.
  {somebody} has confirmed to me that {clause}.
say-confirmed.chat: |
  [Just checked|Checked the file], and {clause}.
  [Confirmed with|Checked with] {somebody} that {clause}.
  Can confirm that {clause}.
  Double-checked, and {what} {is} {value}.
  Checked this for a draft I'm writing, and {clause}.
  It was provisional for a bit, but it's now confirmed that {clause}.
  It's confirmed that {clause}.
say-confirmed.web: |
  It can [now|] be confirmed that {clause}.
  The confirmed position is that {clause}.
  It has now been confirmed that {clause}.

# True, but only of a part. {scope} is a trailing phrase: "on express consignments alone".
say-scoped: |
  {clause}, {scope}.
  {Scope}, {clause}.
  {Scope}, {what} {is} {value}.
  {what} {is} {value}, {scope}.
  {clause} ({scope}).
  [A|One] breakdown shows that {clause}, {scope}.
  {clause} (that is, {scope}).
  {Scope}, the breakdown gives {what} as {value}.
say-scoped.paper: |
  Our [detailed|supporting] analysis shows that {clause}, {scope}.
say-scoped.email: |
  I have [split this out|looked at the breakdown], and {clause}, {scope}.
say-scoped.chat: |
  The [breakdown says|detailed figures say] that {clause}, {scope}.

# Written before the period ended. These use {what} and {value}, since {clause} is in the past.
say-forecast: |
  The [current|latest|working] forecast puts {what} at {value}.
  {what} is [expected|projected] to [be|come in at] {value}.
  {what} has been pencilled in at {value}[, with the result still to come|, ahead of the actual result].
  [On present trends|At the current rate|If nothing changes], {what} will [be|come out at] {value}.
  [Looking ahead|Looking forward], {what} [should|ought to] [land|come out] at {value}.
  {what} is forecast [at|to be] {value}.
  The [outlook|prediction] for {what} is {value}, though it is too soon to know.
  [Early signs|The indications so far] [suggest|are] that {what} will be {value}.
  [Modelling|A forward projection] suggests that {what} will be {value}.
  {what} [looks set|seems likely|is on course] to [be|end up at] {value}.
  The planning assumption is that {what} will [be|turn out at] {value}.
  Nobody can know yet, but the best guess is that {what} will be {value}.
  It is [anticipated|thought likely] that {what} will [be|finish at] {value}.
  [A forecast|An advance estimate] puts {what} at {value}.
  {what} will probably be {value}, if the assumptions hold.
say-forecast.paper: |
  We [expect|project|forecast] {what} to [be|come in at] {value}.
  For planning purposes, we are assuming that {what} will be {value}.
  {Department} [predicts|anticipates] that {what} will [be|come out at] {value}.
  Our forecast has {what} at {value}, with actuals to follow once the period ends.
  {somebody.full} has [pencilled in|projected] {what} at {value}, ahead of the period closing.
say-forecast.email: |
  We [expect|are expecting] {what} to come in at {value}.
  My [own|current] prediction is that {what} will be {value}.
  I have pencilled in {value} for {what}, and we will see [how it turns out|what actually happens].
  If I had to call it now, I would say that {what} will [be|end up at] {value}.
  Our forecast for {what} [is|currently stands at] {value}.
say-forecast.chat: |
  [Best guess|My bet] is that {what} will [land at|be] {value}.
  [Too soon for actuals|No actuals yet], but we're expecting {value} for {what}.
  The forecast [tab|sheet] says {what} will be {value}.
  We think {what} [is going to be|will end up at] {value}, but [we'll see|it hasn't happened yet].
  {somebody} is [predicting|forecasting] that {what} will be {value}.
say-forecast.web: |
  Current [projections|forecasts] are for {what} to be {value}.
  Guidance for the period ahead [puts|places] {what} at {value}.
  {what} is [tipped|widely expected] to [be|come in at] {value}.
  The expectation is that {what} will be {value}.

# A draft or provisional value, plainly marked as one.
say-draft: |
  An early draft, [since withdrawn|which was never signed off], gave {what} as {value}.
  A first cut, [later thrown out|since abandoned], had {what} [down|] as {value}.
  A working paper that [was never approved|did not survive review] said that {clause}.
  {what} was provisionally [given|entered] as {value}, but that entry was [withdrawn|struck out].
  According to a draft that [should not be relied on|has since been pulled], {clause}.
  An unchecked version, [scrapped before sign-off|discarded at review], [showed|listed] {what} as {value}.
  Before anyone had checked it, a write-up [since withdrawn|that was later scrapped] stated that {clause}.
  A placeholder entry, never meant to stand, [gave|showed] {what} as {value}.
  Rough notes, [later rejected|set aside on checking], [suggested|had it] that {clause}.
  In a version marked "not for issue" and [then dropped|never finalised], {what} appeared as {value}.
  A preliminary [paper|summary] gave {what} as {value}, [but its authors have taken it back|but it failed its checks].
  A [rejected|discarded] draft, which has no standing, says that {clause}.
  An unfinished [report|summary], [shelved|abandoned] before approval, claimed that {clause}.
  An early draft [showed|listed] {what} as {value}, but that line was [cut|removed] as unsound before the final version.
say-draft-dated: |
  A [flash|provisional] figure of {value} for {what} was withdrawn [after checking|before sign-off].
  An initial tally put {what} at {value}, but it was [never validated and has been dropped|incomplete and has been discarded].
  A back-of-the-envelope [sum|calculation], since [disowned|thrown out], put {what} at {value}.
say-draft-standing: |
  A proposal that was never adopted would have recorded {what} as {value}.
  A discussion draft, [now withdrawn|never agreed], [gave|listed] {what} as {value}.
say-draft.paper: |
  Our first pass at this [paper|note] gave {what} as {value}, and was rejected at review.
  A draft that was never approved states that {clause}.
  {head.full} declined to sign off a version stating that {clause}, and it was withdrawn.
  The unapproved working copy, which is not to be quoted, shows {what} as {value}.
say-draft.email: |
  An abandoned draft [in the folder|among my attachments] says that {clause}, but please do not quote it.
  Our first attempt at the write-up had {what} as {value}, but we [scrapped|withdrew] that version.
  The version that {somebody} sent round for comment said that {clause}, but it was pulled before approval.
  As a stopgap I had put {what} down as {value}, but I have since [deleted that|taken that out] as unfounded.
  A rough copy, which we never approved and have withdrawn, said that {clause}.
say-draft.chat: |
  The [binned|scrapped] draft said that {clause}, so don't [use|quote] that.
  [First stab|First go] had {what} as {value}, but that version [got thrown out|never got past review].
  A half-finished copy in the folder has {what} as {value}, but it was never checked, so don't use it.
  {somebody} had {what} as {value} in a scratch version, but [that's been deleted|we've dropped that].
say-draft.web: |
  A draft [published|posted] in error and [quickly|later] withdrawn said that {clause}.
  An advance copy, [recalled|pulled] before it had been approved, gave {what} as {value}.
  A preliminary release, taken down because it had not been checked, stated that {clause}.

# A value that no longer holds, plainly marked as such.
say-superseded: |
  An older record, [now superseded|since replaced], shows {what} as {value}.
  An entry that no longer [applies|stands] gave {what} as {value}.
  [An out-of-date|An obsolete] [summary|listing] [still|] says that {clause}.
  Until the record was [revised|amended], it [gave|showed] {what} as {value}.
  A previous edition stated that {clause}, but [that has been overtaken|a later one says otherwise].
  According to a version that has [since been replaced|been superseded], {clause}.
  {what} was once [listed|recorded] as {value}, but that is no longer [correct|valid].
  Archived papers give {what} as {value}, [but newer records have replaced them|though that has since been changed].
  The old entry gave {what} as {value}, but it has been [retired|replaced].
  It used to be stated that {clause}, but that [no longer holds|is now out of date].
  Before the [update|revision] that replaced it, the record said that {clause}.
  Some copies still show {what} as {value}, but they are [out of date|from a superseded issue].
  An earlier entry gave {what} as {value}, but a newer one has [replaced it|taken its place].
say-superseded-dated: |
  {what} was [first|originally] reported as {value}, and has since been restated.
  The figure of {value} for {what} [predates a recalculation and no longer stands|has given way to a revised one].
  On a basis that has since been [abandoned|replaced], {what} came to {value}.
say-superseded-standing: |
  {what} used to be {value}, but that has changed.
  {what} is no longer {value}[|, whatever older papers say].
  Under arrangements that have [since lapsed|now ended], {what} was {value}.
say-superseded.paper: |
  Our previous records, [kept only for the audit trail|now closed and replaced], gave {what} as {value}.
  A page stamped "superseded" [remains on file and|in the {department} archive] states that {clause}.
  The old issue gave {what} as {value}, but we have since [changed|replaced] that entry.
  The retired {department} register showed {what} as {value}, but that is no longer current.
say-superseded.email: |
  Our old records had {what} as {value}, but they have [been replaced|since been overwritten].
  If your copy says that {clause}, you have the outdated one.
  A superseded note says that {clause}, but that no longer applies.
  We used to give {what} as {value}, but the record has since been [revised|brought up to date].
  The file that I inherited said that {clause}, but we have replaced that entry since.
say-superseded.chat: |
  The old [sheet|tracker] has {what} as {value}, but that's [stale|been replaced].
  The old version has {what} as {value}, but it's changed since.
  We used to have it down that {clause}, but [not any more|that's out of date now].
  [The previous version|The archived copy] said that {clause}, but that doesn't apply now.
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
  {what} is [rumoured|said] to be {value}, [but there is nothing to back that up|though no record has been produced].
  According to the grapevine, and to no better source, {clause}.
  There is speculation, [so far unsupported|and it is no more than that], that {clause}.
  The story goes that {clause}, though [no one has seen any proof|it comes third-hand].
  A story that nobody has been able to [stand up|trace to a source] has it that {clause}.
  People are saying, with no evidence to offer, that {clause}.
  One second-hand [version|tale], entirely unchecked, gives {what} as {value}.
  It has been said, but never [confirmed|substantiated], that {clause}.
say-rumour.email: |
  Corridor talk has it that {clause}, but I have seen nothing to support that.
  I have heard it said that {clause}, though I cannot vouch for it.
  Somebody mentioned over lunch that {clause}, but that is purely hearsay.
  Please treat it as gossip and nothing more, but I am told that {clause}.
  {somebody} heard second-hand that {clause}, but none of us has checked.
  A rumour has reached me that {clause}, and I have no idea whether it is true.
  I overheard someone say that {what} {is} {value}, but it was idle talk and may be quite wrong.
say-rumour.chat: |
  Heard [in the kitchen|in the lift|in the car park] that {clause}, no idea if it's true.
  Pinch of salt, but [someone reckons|people are saying] {clause}.
  [Pure gossip|Total hearsay], but apparently {clause}.
  Don't quote me, it's only a rumour, but I heard that {clause}.
  A little bird says that {clause}, [but that's completely unchecked|not that I've seen any proof].
  {somebody} picked up some chatter that {clause}, nothing to back it up though.
  Someone was claiming {what} {is} {value}, but they couldn't say how they knew.
say-rumour.web: |
  Unconfirmed reports [suggest|claim] that {clause}.
  Trade gossip, which could not be verified, holds that {clause}.
  An anonymous post on an industry forum claims, without evidence, that {clause}.
  Talk on the fringes of a recent conference was that {clause}, but no one would confirm it.
  Market chatter gives {what} as {value}, but no source has come forward.
  A rumour circulating online, and so far uncorroborated, is that {clause}.

# Taking back a value that an earlier document told as true. The true value is not given.
# That document may have had another author and another medium, so no line says whose it was.
retract-draft: |
  Please [disregard|ignore] the earlier statement that {clause}, as it came from a draft that has been withdrawn.
  An earlier statement gave {what} as {value}, but it was taken from an unapproved draft and is withdrawn.
  It was wrong to say that {clause}, since that came from a first cut that [failed its checks|was later thrown out].
  {what} was given as {value}, but that came from unfinished work and should not be relied on.
  It was stated that {clause}, but the only source was an unchecked working copy and the statement is [retracted|withdrawn].
  An earlier entry showed {what} as {value}, but that was a placeholder that [went out|was circulated] by mistake.
  It was stated earlier that {clause}, but the paper behind that was never signed off and is withdrawn.
  {what} was wrongly given as {value}, because a provisional entry was used that has since been [struck out|withdrawn].
  Please set aside anything that gives {what} as {value}, as it was copied from a [rejected|scrapped] version.
  It was recently reported that {clause}, but the report rested on a draft and no longer stands.
  It was said that {clause}, but that came from a version that did not survive review and is withdrawn.
  {what} was given as {value}, but that came from rough workings and should not be [used|repeated].
  It was announced that {clause}, but that went out before it had been checked and has now been [withdrawn|recalled].
  Please do not quote {what} as {value}, since that came from a draft that has been [abandoned|discarded].
  A preliminary note said that {clause}, but it was never approved and is withdrawn.
  {what} should not have been [given|reported] as {value}, because that came from an early version that was scrapped.
retract-draft.paper: |
  We withdraw the statement that {clause}, as it was drawn from an unapproved draft.
  Some papers give {what} as {value}, but they used a working version in error and should be [amended|withdrawn].
  {somebody.full} has withdrawn the statement that {clause}, since it came from a first pass that was rejected.
  An earlier note said that {clause}, but it relied on a discarded draft and is withdrawn.
  {Department} has withdrawn the entry giving {what} as {value}, as it had never been through sign-off.
retract-draft.email: |
  We said earlier that {clause}, but I am sorry to say that this came from a draft and has been withdrawn.
  If you were told that {clause}, please set that aside, as it came from a version that we never approved.
  We were too quick to say that {clause}, because the working paper behind it has since been rejected.
  Please delete any line giving {what} as {value}, since it was only a stopgap entry and should not have gone round.
  I need to take back the statement that {clause}, as it was copied from a draft that did not pass review.
  We gave {what} as {value}, but {somebody} has pointed out that this came from a rejected draft, so please do not use it.
retract-draft.chat: |
  [Scratch|Ignore] the message saying that {clause}, it was from a draft that's been pulled.
  We jumped the gun saying that {clause}, that was an unchecked version and it's been binned.
  Please don't quote {what} as {value}, that was a placeholder that slipped out.
  If you saw that {clause}, forget it, someone copied from the rough version and it didn't pass review.
  Taking back the line that {clause}, [it came off a first cut that got scrapped|the draft it came from was rejected].
retract-draft.web: |
  An earlier report said that {clause}, but it was based on a withdrawn draft and has been retracted.
  Readers are asked to disregard the statement that {clause}, since it was published from an unapproved text.
  A previous item stated that {clause}, but it relied on an advance copy that was later recalled and should not be cited.
retract-superseded: |
  An earlier note gave {what} as {value}, but it relied on a record that has been superseded.
  Please [disregard|ignore] the statement that {clause}, as it was based on out-of-date information.
  {what} was recently given as {value}, but that came from an old record and no longer [applies|stands].
  It was a mistake to say that {clause}, as the source had already been [replaced|revised].
  An earlier entry gave {what} as {value}, but it has been overtaken by a later one and should not be [quoted|used].
  It was stated that {clause}, but that came from an obsolete [listing|summary] and is withdrawn.
  {what} was shown as {value}, but the record has been [amended|updated] and that is no longer right.
  An earlier statement gave {what} as {value}, but a later revision has replaced it.
  It was reported that {clause}, but that came from a previous edition and is withdrawn.
  {what} was given as {value}, but that came from a stale copy and should be set aside.
  It was said recently that {clause}, but that followed an old entry and no longer holds.
  It was stated that {clause}, but the source was a retired record that should not be relied on.
  Please do not quote {what} as {value}, since a newer record has replaced that entry.
  {what} was wrongly reported as {value}, because an archived version was used.
  An earlier statement said that {clause}, but it has been superseded and should not be used.
  {what} was stated to be {value}, but that was the old entry and it has been replaced.
retract-superseded.paper: |
  We withdraw the statement that {clause}, as it reproduced a superseded entry.
  Some papers give {what} as {value}, but they predate a revision and should no longer be used.
  {what} was circulated as {value}, but {somebody.full} advises that this came from a register that has been replaced.
  An earlier note said that {clause}, but it followed an outdated record and is withdrawn.
  {Department} has retired the entry that showed {what} as {value}, and asks that it not be repeated.
retract-superseded.email: |
  It went round earlier that {clause}, but I am afraid that came from a superseded file.
  If you noted down that {clause}, please cross it out, as our records have been revised since.
  We were working from an old copy when we said that {clause}, and that statement no longer applies.
  Please do not quote {what} as {value}, since I have learned that the entry was replaced.
  We gave {what} as {value}, but {somebody} has spotted that this came from the previous version and is out of date.
  I must withdraw the line that {clause}, because a newer record has overtaken it.
retract-superseded.chat: |
  [Scratch|Ignore] the message saying that {clause}, that was off the old sheet and it's been replaced.
  It went round that {clause}, but that's out of date, [sorry|so please don't use it].
  We had the wrong version open when we said that {clause}, and that one's been superseded.
  If you saw that {clause}, drop it, the record has changed since.
  We had {what} as {value}, but that came from a stale tab and doesn't apply any more.
retract-superseded.web: |
  An earlier report said that {clause}, but it drew on superseded information and has been withdrawn.
  {what} was previously published as {value}, but that is out of date and has been replaced.
  A previous item stated that {clause}, but it followed an obsolete notice and should no longer be cited.
retract-rumour: |
  It was claimed that {clause}, but that turns out to be hearsay with nothing behind it.
  Please [disregard|ignore] the statement that {clause}, as it was only a rumour.
  There is no [basis|foundation] for the earlier report that {clause}.
  {what} was said to be {value}, but that has been traced to gossip and is [withdrawn|unfounded].
  Nobody has been able to find a source for the story that {clause}, and it should not be repeated.
  It was stated as fact that {clause}, when it was nothing more than [talk|speculation].
  It was suggested that {what} {is} {value}, but that was only a guess and [has no record behind it|should never have been passed on].
  It was reported that {clause}, but checks have found nothing to support that and it is [retracted|withdrawn].
  It was said that {clause}, but that began as a misheard remark and is [groundless|unfounded].
  Please disregard anything that gives {what} as {value}, as it rests on an unfounded rumour.
  {what} was given as {value}, but that was only word of mouth and does not stand.
  There was a story that {clause}, but it has proved groundless.
  It was said earlier that {clause}, but that came third-hand and did not check out.
  It was said that {clause}, but there was no evidence for that and it has been taken back.
  It should never have been reported that {clause}, as that was idle talk.
  A story went round that {what} {is} {value}, but it came off the grapevine and has been discredited.
retract-rumour.paper: |
  We withdraw the statement that {clause}, as it repeated a rumour and has no support in our records.
  {somebody.full} has looked into the report that {clause}, and found it to be baseless.
  An earlier note said that {clause}, but it relied on corridor talk and is withdrawn.
  {Department} holds no evidence that {clause}, and the earlier statement should be struck out.
retract-rumour.email: |
  I have tried to trace the story that {clause}, and it is only corridor talk, so please disregard it.
  If you were told that {clause}, please do not pass it on, as it has turned out to be gossip.
  We should not have repeated the story that {clause}, because nobody had it first-hand and it does not check out.
  Please remove any note giving {what} as {value}, since it was a rumour with nothing behind it.
  {somebody} went back to the people who were saying that {clause}, and they had simply been guessing.
  I must take back the line that {clause}, as I now know that it was only hearsay.
retract-rumour.chat: |
  [Scratch|Forget] the message saying that {clause}, it was just [gossip|a rumour].
  Asked around, and there's nothing behind the story that {clause}.
  If you saw that {clause}, ignore it, it was kitchen talk that got written down as fact.
  It went round that {clause}, but that was only somebody's guess, so please don't use it.
  We had {what} as {value}, but that was a false alarm and nobody actually had a source.
  We got carried away saying that {clause}, that was hearsay and it didn't check out.
retract-rumour.web: |
  An earlier report said that {clause}, but it rested on unverified claims and has been retracted.
  Readers are asked to disregard the statement that {clause}, since it originated in unfounded trade gossip.
  A previous item stated that {clause}, but that was a rumour for which no evidence exists.

# A figure beside the one before: {before} for {before.period}, and {value} for {period}.
# Each line holds all four, and "{measure} {of} {subject}". None says how large the change is.
trend-up: |
  The {measure} {of} {subject} [rose|went up|increased] from {before} in {before.period} to {value} in {period}.
  The {measure} {of} {subject} was {value} in {period}, up from {before} in {before.period}.
  In {period} the {measure} {of} {subject} [rose|climbed] to {value}, from {before} in {before.period}.
  From {before} in {before.period}, the {measure} {of} {subject} [moved up|increased] to {value} in {period}.
  At {value}, the {measure} {of} {subject} was higher in {period} than the {before} [recorded|seen] in {before.period}.
  The {measure} {of} {subject} [stood at|was] {before} in {before.period} and rose to {value} in {period}.
  {period} [brought|saw] a rise in the {measure} {of} {subject}, to {value} from {before} in {before.period}.
  The {measure} {of} {subject} is up, at {value} for {period} against {before} for {before.period}.
  The {measure} {of} {subject} [came in|came out] at {value} in {period}, above the {before} of {before.period}.
  Between {before.period} and {period}, the {measure} {of} {subject} [grew|rose] from {before} to {value}.
  There was an increase in the {measure} {of} {subject}, from {before} in {before.period} to {value} in {period}.
  Compared with {before} in {before.period}, the {measure} {of} {subject} was higher in {period}, at {value}.
  The {measure} {of} {subject} [increased|rose] to {value} in {period} ({before.period}: {before}).
trend-up.paper: |
  We recorded a higher {measure} {of} {subject} in {period}, at {value} against {before} in {before.period}.
  Our [records|figures] have the {measure} {of} {subject} rising from {before} in {before.period} to {value} in {period}.
trend-up.email: |
  I see that the {measure} {of} {subject} [went up|rose] to {value} in {period}, from {before} in {before.period}.
  We had the {measure} {of} {subject} at {before} in {before.period}, and it was up to {value} in {period}.
trend-up.web: |
  The figures show the {measure} {of} {subject} [rising|climbing] to {value} in {period} from {before} in {before.period}.
trend-down: |
  The {measure} {of} {subject} [fell|came down|decreased] from {before} in {before.period} to {value} in {period}.
  The {measure} {of} {subject} was {value} in {period}, down from {before} in {before.period}.
  In {period} the {measure} {of} {subject} [fell|dropped] to {value}, from {before} in {before.period}.
  From {before} in {before.period}, the {measure} {of} {subject} [moved down|declined] to {value} in {period}.
  At {value}, the {measure} {of} {subject} was lower in {period} than the {before} [recorded|seen] in {before.period}.
  The {measure} {of} {subject} [stood at|was] {before} in {before.period} and fell to {value} in {period}.
  {period} [brought|saw] a fall in the {measure} {of} {subject}, to {value} from {before} in {before.period}.
  The {measure} {of} {subject} is down, at {value} for {period} against {before} for {before.period}.
  The {measure} {of} {subject} [came in|came out] at {value} in {period}, below the {before} of {before.period}.
  Between {before.period} and {period}, the {measure} {of} {subject} [declined|fell] from {before} to {value}.
  There was a reduction in the {measure} {of} {subject}, from {before} in {before.period} to {value} in {period}.
  Compared with {before} in {before.period}, the {measure} {of} {subject} was lower in {period}, at {value}.
  The {measure} {of} {subject} [decreased|fell] to {value} in {period} ({before.period}: {before}).
trend-down.paper: |
  We recorded a lower {measure} {of} {subject} in {period}, at {value} against {before} in {before.period}.
  Our [records|figures] have the {measure} {of} {subject} falling from {before} in {before.period} to {value} in {period}.
trend-down.email: |
  I see that the {measure} {of} {subject} [went down|fell] to {value} in {period}, from {before} in {before.period}.
  We had the {measure} {of} {subject} at {before} in {before.period}, and it was down to {value} in {period}.
trend-down.web: |
  The figures show the {measure} {of} {subject} [falling|dropping] to {value} in {period} from {before} in {before.period}.
# Better and worse are never used on the public web, and either may be a rise or a fall.
trend-better: |
  The {measure} {of} {subject} improved to {value} in {period}, from {before} in {before.period}.
  The {measure} {of} {subject} [moved|went] the right way, from {before} in {before.period} to {value} in {period}.
  At {value}, the {measure} {of} {subject} was better in {period} than the {before} of {before.period}.
  {period} [brought|saw] an improvement in the {measure} {of} {subject}, to {value} from {before} in {before.period}.
  [Encouragingly|Pleasingly], the {measure} {of} {subject} went from {before} in {before.period} to {value} in {period}.
  The {measure} {of} {subject} was {value} in {period}, an improvement on {before} in {before.period}.
  After {before} in {before.period}, the {measure} {of} {subject} was a [healthier|more comfortable] {value} in {period}.
  Between {before.period} and {period}, the {measure} {of} {subject} improved from {before} to {value}.
  The {measure} {of} {subject} changed for the better in {period}, reaching {value} after {before} in {before.period}.
  There is progress on the {measure} {of} {subject}, with {value} in {period} following {before} in {before.period}.
  In a welcome [development|change], the {measure} {of} {subject} was {value} in {period}, compared with {before} in {before.period}.
trend-better.paper: |
  Encouragingly, the {measure} {of} {subject} moved from {before} in {before.period} to {value} in {period}.
  Our [records|figures] show the {measure} {of} {subject} improving to {value} in {period} from {before} in {before.period}.
trend-better.email: |
  I was [glad|pleased] to see the {measure} {of} {subject} go from {before} in {before.period} to {value} in {period}.
  The good news is that the {measure} {of} {subject} was {value} in {period}, after {before} in {before.period}.
  We are better placed on the {measure} {of} {subject}, with {value} in {period} against {before} in {before.period}.
trend-worse: |
  The {measure} {of} {subject} worsened to {value} in {period}, from {before} in {before.period}.
  The {measure} {of} {subject} [moved|went] the wrong way, from {before} in {before.period} to {value} in {period}.
  At {value}, the {measure} {of} {subject} was worse in {period} than the {before} of {before.period}.
  {period} [brought|saw] a deterioration in the {measure} {of} {subject}, to {value} from {before} in {before.period}.
  [Disappointingly|Unfortunately], the {measure} {of} {subject} went from {before} in {before.period} to {value} in {period}.
  The {measure} {of} {subject} was {value} in {period}, [a step back|a setback] from {before} in {before.period}.
  After {before} in {before.period}, the {measure} {of} {subject} was a less [healthy|comfortable] {value} in {period}.
  Between {before.period} and {period}, the {measure} {of} {subject} deteriorated from {before} to {value}.
  The {measure} {of} {subject} changed for the worse in {period}, reaching {value} after {before} in {before.period}.
  We have gone backwards on the {measure} {of} {subject}, with {value} in {period} following {before} in {before.period}.
  [Regrettably|Unhappily], the {measure} {of} {subject} was {value} in {period}, compared with {before} in {before.period}.
trend-worse.paper: |
  An adverse movement took the {measure} {of} {subject} from {before} in {before.period} to {value} in {period}.
  Our [records|figures] show the {measure} {of} {subject} worsening to {value} in {period} from {before} in {before.period}.
trend-worse.email: |
  I was sorry to see the {measure} {of} {subject} go from {before} in {before.period} to {value} in {period}.
  The less good news is that the {measure} {of} {subject} was {value} in {period}, after {before} in {before.period}.
  We are worse placed on the {measure} {of} {subject}, with {value} in {period} against {before} in {before.period}.

# Questions that the fact answers, one pool for each way of telling it. {question} is the
# measure's own question, with its capital and its question mark. The base pools also serve the
# wiki's FAQ pages, where nobody in particular is being asked.
ask-for-plain: |
  {question}
  What do [our records|the files] [give|show] as {what}?
  What do we have on file for {what}?
  Do we [know|have a record of] {what}?
  {question}
ask-for-plain.email: |
  {question} [||I would rather ask than guess.]
  [Could|Would] you [let me know|confirm|tell me] {what}?
  {question} [||I expect you have it to hand.]
  [Can|Could] you look up {what} for me?
  {question}
  {question} [||I am not sure where to look.]
ask-for-plain.chat: |
  {question} [||I could not find it written down.]
  Do you [happen to|] know {what}?
  {question} [Can't find it anywhere.|Search is no help.|]
  [Can you remind me of|Could you check] {what}?
  {question}
  {question} [||A short answer is fine.]
ask-for-plain.formal: |
  I should be grateful if you would confirm {what}.
  {question} [I should like to quote it correctly.|I would be grateful for your guidance.]
  May I ask you to [confirm|advise me of] {what}?
ask-for-plain.brisk: |
  Please confirm {what}.
  {question} [|Just the answer, please.]
ask-for-plain.warm: |
  Would you mind [checking|looking up] {what} for me?
  {question} [|I hope that's an easy one.]
  {question} [You'd be saving me a long hunt.|I'd be very grateful.]
ask-for-plain.casual: |
  [Don't suppose you know|Any chance you know] {what}?
  {question} [I've drawn a blank.|Pretty sure I should know this.]
  {question} [It's gone clean out of my head.|I've looked in all the obvious places.]
# The asker names the part, with {scope}.
ask-for-scoped: |
  Do we have {what}, {scope}?
  What {is} {what}, {scope}?
  {question} I mean {scope}.
  Is there a figure for {what}, {scope}?
  {Scope}, what {is} {what}?
  What do [our records|the files] show for {what}, {scope}?
  {question} I only need the figure {scope}.
ask-for-scoped.email: |
  Could you [send|give] me {what}, {scope}?
  Do you have {what}, {scope}?
ask-for-scoped.chat: |
  Do you have {what}, {scope}?
  [Can|Could] you look up {what}, {scope}?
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
  What was in the working papers for {what}?
  What did the first cut give as {what}?
  Did an unfinished version ever cover {what}?
  What did the draft have for {what}?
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
  What does the archive [give|show] for {what}?
  What did we have down as {what} before the last update?
  Is there an out-of-date entry for {what} that I should watch for?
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
  Has there been any correction to what was said about {what}?
  Was the recent information on {what} [right|sound]?
  Is there a problem with what was circulated on {what}?
  Is what we were told about {what} still right?
  Has what was said about {what} held up?
  How solid is what we were told about {what}?
  Has anyone checked what was reported as {what}?
ask-for-retraction.email: |
  Before I pass it on, are you content with what was said about {what}?
  I would like to quote what went round about {what}. Is it still good?
ask-for-retraction.chat: |
  Is what I saw about {what} still good to use?
  Are we sure about what went round on {what}?

# Asked where the answer is a user's own sentence, about a company, a system or a person, or else
# a mention. Some lines must do without {subject}.
ask-for-news: |
  Is there anything I should know about {subject}?
  What do we have on {subject}?
  What is worth knowing about {subject}?
  Is there any news that I should know about?
  Has anything been [noted|written down] about {subject}?
  What would a newcomer need to know about {subject}?
ask-for-news.email: |
  Could you tell me what you have on {subject}?
  Do you have anything on {subject} that I should see?
ask-for-news.chat: |
  Anything on {subject} I should know?
  What can you tell me about {subject}?
ask-for-news.formal: |
  May I ask what information you hold on {subject}?
ask-for-news.brisk: |
  Anything on {subject}?
ask-for-news.warm: |
  Would you mind filling me in on {subject}?
ask-for-news.casual: |
  What's the story with {subject}?
  What's new with {subject}?

# Names a subject of any kind, a person included, and says nothing about it that could be true or
# false. It must stand alone in a cell or a bullet, and, except in .paper, answer ask-for-news.
mention: |
  The [papers|notes] on {subject} are in the [team|{department}] folder.
  What we [hold|have] on {subject} is in the {department} shared area.
  {owner} is a good person to ask about {subject}.
  For background on {subject}, the shared drive is the place to start.
  {somebody} [has offered|is going] to pull together our notes on {subject}.
  Any questions about {subject} can be [raised|picked up] at the next team meeting.
  {somebody} may be able to point to the right papers on {subject}.
  {owner} [keeps|looks after] our notes on {subject}.
  {somebody} is collecting questions about {subject} for the next team meeting.
  There will be time on {soon.weekday} to go through what we have on {subject}.
mention.paper: |
  Anyone with notes on {subject} is welcome to send them to {me.full}.
  Questions about {subject} can go to {me.full} in the first instance.
  See the {department} files for papers on {subject}.
  {owner.full} can direct readers to the material on {subject}.
  Comments on the [notes|draft note] about {subject} are welcome by {soon}.
  {somebody.full} is drafting a short note on {subject}.
  {Subject} will be on the agenda for {soon}.
  A provisional slot is being held on {soon} to discuss {subject}.
  Background on {subject} is available from {department} on request.
  {owner.full} [would like|has asked] to be copied on anything about {subject}.
mention.email: |
  I have started a page of notes on {subject}, and can send you the link.
  I am going through my notes on {subject} and will send a summary by {soon.weekday}.
  I would like to talk about {subject} at the next team meeting.
  I have asked {somebody} to gather what we have on {subject} in one place.
  I am keeping an eye on {subject} and will forward anything that comes in.
  I am drafting a short note on {subject}, which should be ready by {soon.weekday}.
mention.chat: |
  I'm writing up my notes on {subject} and will share them [later today|by {soon.weekday}].
  I'm setting up a call about {subject} for {soon.weekday}.
  I'm reading up on {subject} this week.
  I've started a page of notes on {subject}.
  {somebody} is the one to ask about {subject}.
