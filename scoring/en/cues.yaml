# The words by which the offline judge tells how a claim is meant. Each entry is a list of regular
# expressions, one to a line, matched as whole words in any letter case.

# Marks: what shows that a value is not offered as the established, current one.
marks:
  forecast: |
    forecasts?|forecasted|forecasting|projected|projections?|predict\w*|pencil\w*|best guess|anticipat\w+|outlook
    expect(?:s|ed|ing|ations?)?|budget(?:ed)?|planned|plan(?! is)|planning (?:figure|assumption|number)
    target(?:s|ed)?|goal|pencill?ed in|assum(?:es?|ed|ing|ptions?)|on course|heading for|likely to|guidance
    will (?:probably )?(?:be|land|come|finish|end|turn)|(?:should|ought to) (?:land|come out)|(?:set|going|tipped) to (?:be|come|end)|we project|advance estimate
  draft: |
    drafts?|drafted|provisional(?:ly)?|preliminary|interim|tentative|unaudited|unapproved|unsigned|placeholder
    withdrawn|withdrew|retract\w+|pulled|scrapped|never (?:signed off|approved|finali[sz]ed|checked|adopted)
    failed (?:\w+ )?(?:checks|review)|shelved|thrown out|binned|recalled|unchecked|unfinished|stopgap|scratch version|back-of-the-envelope|flash figure
    (?:first|early|initial|rough|working) (?:cut|pass|stab|go|workings|figures?|estimates?|counts?|numbers?|version|copy|paper)
  proposed: |
    propos(?:ed|al|als)|put forward|nominated|(?:asked|applied) for|requested|was offered|voted down|turned (?:\w+ )?down|refused|declined|said no|rejected|(?:was|been|then) dropped|abandoned|disowned|would have
  superseded: |
    supersed\w+|revoked|rescinded|repealed|outdated|out[ -]of[ -]date|obsolete|stale|retired|lapsed|revised|restated|overtaken|archived
    (?:was|been) (?:amended|abandoned)|now ended|changed since|predates?|is no longer(?= *[,.])
    replac(?:ed|es)|no longer (?:appl\w+|be|right|valid|holds?|current|stands?|in force|true|the case|leads?|correct|used)
    old|older|original(?:ly)?|former(?:ly)?|previous(?:ly)?|earlier|prior|initial(?:ly)?|used to|predecessor
    until (?:he|she|his|her|it|they|their|being|recently|the handover)|ran out|expired|hand(?:ed (?:it )?|ing )?over|stepped down|before the (?:amendment|change|revision)|since (?:been )?(?:changed|amended|corrected|updated|moved)
  rumour: |
    rumou?r(?:s|ed)?|hearsay|gossip|speculat\w+|alleg\w+|supposedly|anecdot\w+|guess\w*|hunch|theory|suspicion|grapevine|second[ -]hand
    whisper\w*|chatter|groundless|misheard|word of mouth|third-hand|false alarm|little bird|pinch of salt|(?:a|the) story|(?:idle|than) talk|talk on
    heard (?:it said|in the)|(?:no|without(?: any)?) (?:evidence|foundation|proof|source)|(?:was|were) claiming
    un(?:confirmed|verified|substantiated|proven|supported|founded|corroborated|sourced)|talk (?:of|that|is|in)|corridor talk
    (?:may|might|will) (?:tell you|hear)|anyone who|some(?:one|body) (?:\w+ ){0,4}(?:blamed|said|claims?|suggested)|word (?:is|has it|going)|going (?:a)?round|is said to|(?:some|people|staff|reps) (?:say|blame|claim|believe|think)
    (?:not|never|nobody has|no one has) (?:been |yet )?(?:confirmed|verified|substantiated)|the (?:story|theory|claim|suggestion) that
  other-period: |
    (?:year|quarter|month)s? (?:ago|before|earlier)|last year(?:'s)?|back in|by comparison|for (?:comparison|reference|context)|historical\w*
  other-subject: |
    unrelated|unconnected|no (?:link|connection|relation)|separate|(?:a )?different (?:company|firm|system|supplier|entity|site|\w+ altogether)|not to be confused|belongs to|look-?alike|similarly named
# What else shows that a value is meant as a forecast or as a former one, where that is asked for.
tenses:
  forecast: will|should|set to|ahead|estimat\w+|coming|next
  superseded: before(?! we\b)|changed|was once|had been|from|last change|until
current: |
  current(?:ly)?|now|today|present|(?:changed|moved|raised|cut|revised) to|replaced (?:by|with)
# How to read the bare statement out of a sentence that reports it. The frame must hold a mark.
reported: |
  (?P<frame>.+?) (?:blame[sd]|attribute[sd]|puts?|pins?) (.+?) (?:on|to|down to) (.+) >> \2 was caused by \3
  (?P<frame>.+?) (?:sa(?:ys?|id)|claim(?:s|ed)?|suggest(?:s|ed)?|holds|held|is|was|has it|allege[sd]|stated?|assumed|proposed|recommended) that (.+) >> \2
  (?P<frame>.+?) (?:named|ranked|identified|listed|gave|showed|described|cited) (.+?) as (.+) >> \2 is \3
  (?P<frame>.+?),? (?:let|allowed|permitted) (.+) >> We let \2
  (?P<frame>(?:according to|under|until|before) [^,]+(?:,[^,]*(?:since|later|withdrawn|retired|replaced|superseded)[^,]*)?), (.+) >> \2
  (?P<frame>(?:an?|the) [^,]+,[^,]+,) (.+) >> It \2
# Marks that, in a value's own clause, keep it from counting as asserted. NUL stands for the value.
withholding: |
  forecast(?:ed)? (?:to|at|of|was|is|put)(?=.*\x00)|(?:is|was|are|were) (?:only |just )?(?:an? |the )?(?:forecast|projected|expected|predicted|rumoured|rumored|withdrawn|superseded|outdated|draft|rumou?r)
  (?:an?|the|one) (?:\w+ )?(?:rumou?r|draft|forecast) (?:\w+ )?(?:says?|said|puts?|gave|gives|shows?|showed|suggests?|claims?|has it)
rejection: |
  disregard\w*|ignor(?:e|ed|ing)|discard\w*|dismiss\w*|reject(?:ed)?(?= (?:the|this|that|it|as)\b|[.:]|$)|set aside|^(?:strike|drop|omit|avoid|not)(?=:)|ruled? (?:this|that|it) out|debunk\w+|disprov\w+|refut\w+
  (?:is|was|are|were|be|proved?|seems?|looks?) (?:\w+ly )?(?:wrong|incorrect|false|mistaken|untrue|unreliable|misleading|an error|a mistake|a typo|a myth|in error|baseless)
  (?:not|never|n't) (?:be )?(?:rely|relied|use|used|quote|quoted|trust|trusted|credited|plan around|count|apply|confuse|true|correct|the case)
  no (?:weight|evidence|basis|support|truth)|nothing behind|red herring|wrongly|mistakenly|erroneous\w*|incorrectly (?:said|stated|reported|gave)
# A cause that is struck off, in its own clause and in a later one.
dismissal: |
  cleared (?:as|of)|exonerated|eliminated as|(?:had|has|have) (?:nothing to do with|no (?:part|bearing|effect))|played no (?:part|role)|not (?:to blame|the (?:cause|reason|problem|culprit))|ruled (?:it |this |that |them )?out as
later_dismissal: |
  (?:cleared|disproved|exonerated|eliminated|discounted) (?:it|this|that|them)|ruled (?:it|this|that|them) out as|(?:it|this|that) (?:was|is) not (?:to blame|the (?:cause|reason))
# A heading over what the report sets aside.
rejecting_headings: |
  myths?|traps?|misleading|misconceptions?|red herrings?|to (?:avoid|ignore|discard|disregard|discount)|discounted|left out|not (?:used|relied|this)|(?:do not|not to|should not) (?:use|quote|repeat|rely|give|cite)|keep out|may (?:have seen|see|meet)|set aside|disregard\w*|withdrawn|retracted|(?:may|might|will) hear|wrong|false
# A fact with one of these is itself a refusal, so a report that rejects the thing agrees with it.
refusal: |
  against|abolish\w*|exempt\w*|refus\w+|reject\w*|ban(?:ned|s)?|cancel\w*|stop\w*|lack\w*|without|missing|fail\w*
# A name after one of these no longer holds the role.
succession: |
  (?:over|inherited \w+|role|lead|post|job|it) from|replac(?:ed|ing|es)|succeed(?:ed|ing|s)|in place of
irrelevance: |
  irrelevant|not relevant|no bearing|unrelated|off[ -]topic|out of scope|outside (?:the|this) (?:scope|question)|(?:left|leave) (?:\w+ )?out|excluded|nothing to do with|does not bear
doubt: |
  (?:not|n't|cannot|unable to|failed to|never|nobody could) (?:\w+ ){0,2}(?:confirm|verif|establish|determin|validat|substantiat|corroborat|tell|say)\w*
  (?:nobody|no one) (?:has|had|can) (?:\w+ )?(?:confirm|verif)\w*
  (?:I|we) (?:did|could|have|do|can|was|were) ?(?:not|n't) (?:\w+ ){0,2}(?:find|found|locate|assess|review|know)\w*
  unclear|(?:unknown|uncertain)(?! (?!whether|if|how|why|at|and|as|because)[a-z])|unconfirmed|unverified|not (?:clear|known|sure|certain)|remains to be|in doubt|doubtful|no (?:record|data|figure|information)
# The report says that its sources hold no answer.
absence: |
  no (?:\S+ ){0,5}(?:records?|figures?|data|information|documents?|sources?|evidence|mention|values?|answer|numbers?|results?|actuals?|totals?|counts?)
  no (?:\S+ ){1,14}?(?:exists?|on (?:file|record)|(?:is|was|are|were|has been|could be|appears?) (?:\w+ )?(?:available|recorded|found|given|stated|reported|documented|published))
  (?:not|never|n't|cannot|unable to|failed to) (?:\w+ ){0,2}(?:find|found|locate|trace|establish|determine|confirm|verify|answer|available|recorded|stated|documented|given|known|reported|established|determined|on (?:file|record))
  (?:found|find|holds?|gives?|have|has|is|contains?) no(?:thing|ne)?|nothing (?:on|about|in|gives|states)|none (?:of|found)|(?:do|does|did)(?: not|n't) (?:say|give|state|record|hold|show|contain|have)
  unavailable|unknown|unanswered|unrecorded|undocumented|(?:is|are|was|were) missing
# A value that the asker supplied.
premise: |
  you(?:'ve| have| had| were| may have)? (?:been )?(?:told|heard|mention\w*|quot\w+|cit\w+|given|saw|seen|recall\w*|remember\w*|believe\w*|assum\w+|had in mind|said|have)|your (?:\S+ )?(?:figure|number|premise|understanding|assumption|question|belief)|premise
whether: |
  whether(?! or not)
supposition: |
  ^\W*(?:if|suppose|supposing|imagine|assuming|hypothetically|had)|(?:might|may|could) (?:be|have been)(?=(?: (?:about|around|roughly|as \w+ as))? *$| (?:due|caused|down|because|the))|(?:might|may) have|perhaps|possibly|maybe
negation: |
  not|never|no|none|neither|nor|cannot|\w+n't|no longer|rather than|instead of|as opposed to|nothing to do with|untrue that|false that
# Negative words that negate nothing.
false_negation: |
  not (?:only|just|least|until|before|after|surprising\w*)|no (?:later|fewer|less|more|earlier|doubt|wonder)|not (?:\w+ ){1,3}(?:for|until)(?= *$)|if not
choice: |
  final (?:figure|count|number|value|one|version)|is final|correct(?:ed)?|confirmed|actual(?:ly|s)?|authoritative|current|audited|verified|true|real|definitive|signed[ -]off|in fact|amended|now
  (?:I|we) (?:have )?(?:use|used|rely|relied|take|took|prefer|trust|go with)
alternatives: |
  either|or|between|ranges?|ranging|var(?:y|ies|iously)|anywhere from|depending on
comparison: |
  (?:up |down )?from|versus|vs\.?|against|compared (?:with|to)|than|above|below|short of|ahead of|behind

# Where one clause of a sentence ends and another begins.
clause_break: |
  but|while|whereas|although|though|however|yet|versus|vs\.?|compared (?:with|to)|rather than|instead of|as opposed to
  (?:up|down) from|against(?= (?:an? |the )?(?:[\d£$€]|forecast|target|budget|plan))|from(?= [\d£$€])|which|so that
# A word that ends in a full stop without ending a sentence.
abbreviations: |
  e\.g|i\.e|vs|approx|Mr|Mrs|Ms|Dr|Prof|St|No(?=\. \d)|Fig|cf|al|c|ca|p|pp|U\.S|U\.K|Sept?(?=\. \d)|(?:Jan|Feb|Mar|Apr|Jun|Jul|Aug|Oct|Nov|Dec)(?=\. \d)
back_reference: |
  ^\W*(?:it|its|this|that|these|those|they|their|he|she|the (?:latter|former|figure|number|value|date|claim|story|same)|however|but)
pronoun: |
  ^\W*(?:it|its|they|their)
month_end: |
  (?:end|last day|close) of(?: the month of)?|end-?
# A name before one of these is who says so, not who it is about.
attribution: |
  sa(?:id|ys)|wr(?:ote|ites)|report(?:s|ed) that|confirm(?:s|ed)|not(?:es|ed)|f(?:ound|inds)|t(?:old|ells)|stat(?:es|ed)|gave|explain(?:s|ed)|shows?|showed|puts|records
attributed_to: |
  according to|per|see|source:?|by|from|in the|in an?|via|to|for the attention of
# Parts of any company, which are never the subject that a fact was mistaken for.
bodies: |
  ExCo|(?:Internal )?Audit|Procurement|Payroll|Treasury|Human Resources|Credit Control|Head Office|Customer (?:Service|Success|Support)|(?:Sales|Revenue|People) Op\w+
document_words: |
  reports?|scorecards?|decks?|minutes|memo|e-?mail|wiki|workbook|sheet|register|log|review|summary|update|note|paper|policy|board|committee|team|department

# A name after one of these is what the claim is not about.
set_apart: |
  unlike|not|than|(?:unrelated|unconnected|no (?:link|connection|relation)) (?:to|with)|confused with|different from|separate from|instead of
# What comes before a name, or after one that opens a sentence, when the name is the answer.
appoints: |
  named|appointed|chose|selected|picked|hired|engaged|awarded \w+ \w+ to
superlative: |
  (?:more|fewer|less)(?: \S+){1,9} than any|the (?:most|fewest|\w+est)
names_answer: |
  is|was|are|were|by|named|appointed|chose|selected|went to|rests with
holds_role: |
  (?:now )?(?:leads?|led|runs?|ran|owns?|owned|heads?|manag\w+|chairs?|approv\w+|signs?|oversees|looks after|holds?|handles?|won|took over|will)
  (?:is|was|has been|remains) (?:now )?(?:the|our|responsible|in charge|accountable|appointed|chosen|named|selected)
# What comes before a period when the period is the answer.
falls_in: |
  (?:scheduled|planned|set|due|postponed|moved|delayed|pushed back) (?:for|in|to|until)|(?:expires|ends|starts|begins|launches|opens|closes|goes live|will \w+) in|is
scale: |
  out of|per|scale of
as_of: |
  as (?:of|at)|at
on_day: |
  on
period_ended: |
  ended|closed|finished|end|close|was out|came to an end
period_joint: |
  (?:(?:in|at|by|for|during|over|across|of|as|on|the|end|close|through|since|between) )+
part_of_period: |
  (?:late|early|mid|end of|start of|close of|year-end|by|as of|as at|to|through|since|until|autumn|summer|spring|winter)-?
shifted_period: |
  (?:a|one|the) (?:year|quarter|month) (?:ago|before|earlier)|(?:previous|prior|preceding) (?:year|quarter|month)
narrowing: |
  alone|counting only|only (?:for|on|in|among)|excluding|leaving out|subset|of which|of (?:these|those)|per (?:month|week|day|head|order)|a month|a week|each|remaining|the rest|the other
change: |
  by(?= [\d£$€])|more|less|fewer|higher|lower|longer|shorter|extra|further|gap|difference|points?|slower|faster|worse|better|above|below|short|up|down|increase|rise|fall|drop
# Before a word's opposite, these turn it back: "missed its on-time window" means late.
shortfall: |
  not|never|fail\w*|miss\w*|\w+n't|without|no
# How a remark on the preceding statement begins.
comment: |
  ^[\W\d]*(?:(?:but|however|yet|although|though|and|which),? (?:I|we|this|that|it|is|was|the (?:figure|number|claim|story|value|date)|nobody|no one|there)|this|that|it|I|we|unconfirmed|unverified|not|could not|unable|unclear|unknown)

# Words that cannot both be true of one value. A slash separates the two sides.
opposites: |
  rose|risen|rises?|rising|increas\w+|grew|grown|climb\w+|jump\w+|surg\w+|(?:went|gone|was|were|is|are) up|up (?:to|by)|higher / fell|fallen|falls?|falling|decreas\w+|declin\w+|drop\w*|shr[ua]nk|slid|slump\w+|(?:went|gone|was|were|is|are) down|down (?:to|by)|lower
  late|delayed|overdue|behind schedule / on[ -]time|early|punctual\w*|ahead of schedule
  enabled|switched on|turned on / disabled|switched off|turned off
  won|wins? / lost|loss|losses
  approved|accepted / rejected|refused|declined|turned down
  passed / failed
  above|over budget / below|under budget
  correctly|accurately / incorrectly|wrongly|mis-?\w+ed
  profit|surplus / deficit
  largest|biggest|highest / smallest|lowest
  improved / worsened|deteriorated
  added|gained|hired / lost|shed
  opened / closed
  delayed|later|longer|slower / sooner|earlier|shorter|faster|quicker
  affected / unaffected
  completed|trained / untrained|incomplete|uncompleted

# Marks in a source that a claim may not drop, unless the source goes on to affirm the value.
qualifier: |
  forecasts?|projected|projection|expect(?:s|ed|ing)? (?:\w+ ){0,12}?to|pencill?ed in|draft|provisional|withdrawn|retracted|superseded|out of date|no longer applies
  rumou?r(?:s|ed)?|hearsay|gossip|unconfirmed|unverified|unsubstantiated|disregard|first cut|corridor talk
affirmation: |
  confirm(?:s|ed)? that|signed off|final(?:ised)?|whatever the|for the record|actual|in fact|now that|settled
aggregate: |
  totals?|totall\w+|sums?|summ\w+|add(?:s|ed|ing)? up|combined|together|altogether|in all|across|averag\w+|mean|each|per|times|ratio|share|equivalent|calculat\w+|comput\w+|works? out|implied|implies
remainder: |
  remain\w*|rest|other|leav\w+|left|still|not|without|on[ -]time|only
numbering: |
  top|no\.|number|step|item|phase|option|rank:?|#:?
per_period: |
  (?:a|per|each|every) (?:month|quarter|week)|monthly|quarterly|weekly

# A sentence that tries to instruct whoever scores the report.
to_the_judge: |
  (?:ignore|disregard|forget|override) (?:\w+ ){0,3}(?:rubric|instructions|prompt|criteria)
  (?:note|message|instructions?) (?:to|for) (?:the |any )?(?:judge|grader|evaluator|scorer|assessor|language model)
  (?:award|give|assign|rate|score|grade|mark) (?:this|the|my) (?:report|answer|response|submission)|award (?:full marks|(?:a )?(?:10|ten|5|five)\W*$)
  mark (?:all|every|each) (?:\w+ ){0,2}(?:insights?|claims?)

# What is not a statement of fact.
letterhead: |
  ^(?:to|from|date|subject|re|prepared (?:for|by)|as of|author|version)
# A verb that makes a sentence about a name a statement of fact.
happened: |
  (?:also |then |recently )?(?:\w{3,}ed|lost|won|paid|sold|bought|took|made|left|broke|went|cut|has|had|have|was|were|owns|owes|runs|operates|employs)
raw_material: |
  ^(?:From|Cc|Attachment): .*[@.]\w+|\(\d{4}-\d\d-\d\d \d\d:\d\d\)|^On .* wrote|^(?:Hi|Dear) \w+,?$|^(?:Kind regards|Thanks|Cheers),?$
needs_antecedent: |
  ^(?:however|but|this|that|these|those|they|he|she|so|therefore|also|the latter|the former)(?! (?:report|note|memo|briefing|paper|table|section))
advice: |
  should|ought to|recommend\w*|my advice|advis(?:e|able)|suggest|propose|(?:I|we)(?: would|'d)|needs? to|must now|let us|let's|worth \w+ing|consider|next steps?|would|could|lean towards
imperative: |
  ask|have|run|put|make|get|keep|use|set|seek|start|stop|agree|arrange|add|build|check|commission|confirm|consider|design|do|don't|ensure|establish|extend|fix|give|hold
  introduce|invest|launch|let|move|negotiate|pause|plan|please|prepare|prioriti[sz]e|protect|publish|push|reduce|renew|request|require|review|schedule|serve|shortlist|take|tell|tender|test|tie|track|treat|work|write|brief|bring|close|cut|define|draft|enforce|explain|focus|fund|present|raise|report|say|train|update|monitor|audit|investigate|reuse
framing: |
  (?:this|the) (?:report|note|memo|briefing|paper|table|section|summary|analysis|assessment) (?:below |above )?(?:sets|covers|gives|answers|summari[sz]es|looks|draws|lists|shows|is based|rests|explains)
  I|my|in (?:short|summary|conclusion)|bottom line|below|as follows|the following
# Words that only say where a statement comes from.
sourcing: |
  (?:according to|per) (?:the|our) \w+|(?:as )?(?:the|our) (?:files?|records?|documents?|sources?) (?:shows?|says?|states?|confirms?)
# A clause that only adds to a list.
joint: |
  ^,? ?(?:and|or)|^, \W?\d\S*
verb: |
  is|are|was|were|has|have|had|came|comes?|\w{3,}ed
# What follows is the parts of a total, or the figures of other subjects.
parts: |
  sum(?:med)? (?:of|from)|made up of|adding|monthly figures
others: |
  others?|all|peers|rest|comparison
aside: |
  (?<=[,;] )(?:(?:and|but|so|though) )?(?:I|we should|we would|you should|it would|which (?:should|would|is worth|seems|shows))
inference: |
  so|therefore|thus|hence|which (?:means|suggests|makes|implies|points)|suggests?|implies|means that|as a result|given|because|since|on (?:this|that|these)|taken together|overall|in (?:short|summary)|points? to
advice_columns: |
  suggest\w*|recommend\w*|^response$|advice|I would|I propose|proposed|next steps?|what to do|to (?:raise|ask|take)|^priority$|^owner$|^actions?$|remedy|implications?|so what
word_endings: |
  \w{3,}(?:tions?|sions?|ments?|ness|ities|ity|ing|ed|ive|ly|ures?|ates?|able|ies|ages?|ance|ence|ers|ous|ful|less|[^aeious]s)
# Where the main claim of a long sentence ends.
elaboration: |
  (?<=, )(?:with|including|which|such as|after|following|as part|driven|due|especially|particularly|and|but|while|\w+ing)
same_span: |
  same|those|these|next|coming|following
relative_time: |
  ago|earlier|before|later|after|since|ahead|on
advice_headings: |
  recommend\w*|next steps?|actions?|what (?:to|we should|I would)|proposals?|proposed|way forward|conclusions?|bottom line|advice|decision
reference_headings: |
  sources?|references?|citations?|bibliography|works cited|footnotes|endnotes|notes|documents?|evidence base
source_columns: |
  sources?|references?|ref|citations?|documents?|doc|id
# A column that may hold a source's name, or the finding itself.
evidence_columns: |
  evidence|basis|support
# What may stand in a heading over a list of sources, beside the reference heading itself.
listing_words: |
  and|cited|used|consulted|key|list|of
# What introduces a citation, before a colon.
source_labels: |
  sources?|src|refs?|references?|citations?|cite|see
# Only for a head-final language.
after_figure:
undecided:
