# How English spells figures, dates and periods, for writing documents and for reading reports.
name: English
# The first word of its letters' Unicode names. A scenario that names no language is told by it.
script: LATIN
# Which of the local models search and the judge use.
models: english
# The bundled environment for a scenario that suits no other, and what an environment leaves out.
environment: manufacturing
company: {description: A company., trade: business services, goods: our products, company: "{coined} Group"}
faker: en_GB
stemmer: english
article: "the "
months: January, February, March, April, May, June, July, August, September, October, November, December
weekdays: Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday
spelling:
  day: "{day} {month} {year}"
  day_of_year: "{day} {month}"
  month: "{month} {year}"
  quarter: "Q{number} {year}"
  half: "H{number} {year}"
  year: "{year}"
  during: "in {period}"
  at_end: "at the end of {period}"
  of: for
  money: "{symbol}{amount}"
  counted: "{amount} {unit}"
  name: "{given} {family}"
  units:
    minutes: [minute, minutes]
    hours: [hour, hours]
    days: [day, days]
    weeks: [week, weeks]
    months: [month, months]
  symbols: {GBP: £, USD: $, EUR: €}
month_aliases: {Jan: 1, Feb: 2, Mar: 3, Apr: 4, Jun: 6, Jul: 7, Aug: 8, Sep: 9, Sept: 9, Oct: 10, Nov: 11, Dec: 12}
ordinals: {first: 1, 1st: 1, second: 2, 2nd: 2, third: 3, 3rd: 3, fourth: 4, 4th: 4, final: 0, last: 0, latter: 0, closing: 0, opening: 1}
numbers: {zero: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10,
  eleven: 11, twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17,
  eighteen: 18, nineteen: 19, twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70,
  eighty: 80, ninety: 90}
scales: {dozen: 12, hundred: 100, thousand: 1000, k: 1000, million: 1000000, m: 1000000, mn: 1000000, mm: 1000000,
  billion: 1000000000, b: 1000000000, bn: 1000000000, trillion: 1000000000000}
# What may follow a whole number.
parts: {and a half: 0.5, and a quarter: 0.25, and three quarters: 0.75, and three quarter: 0.75, ½: 0.5, ¼: 0.25, ¾: 0.75}
idioms: {half an hour: 30 minutes, a quarter of an hour: 15 minutes, three quarters of an hour: 45 minutes,
  an hour and a half: 90 minutes, an hour and a quarter: 75 minutes, half a day: 12 hours, a day and a half: 36 hours,
  a fortnight: 14 days, a full week: 7 days, a whole week: 7 days, a month and a half: 45 days, half a year: 6 months,
  a year and a half: 18 months, a full year: 12 months, a whole year: 12 months, a decade: 10 years}
days_of_month: first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, eleventh, twelfth, thirteenth,
  fourteenth, fifteenth, sixteenth, seventeenth, eighteenth, nineteenth, twentieth, twenty first, twenty second,
  twenty third, twenty fourth, twenty fifth, twenty sixth, twenty seventh, twenty eighth, twenty ninth, thirtieth, thirty first
# Shares, in percent.
fractions: {half: 50, a third: 33.33, one third: 33.33, two thirds: 66.67, a quarter: 25, one quarter: 25,
  three quarters: 75, a fifth: 20, one fifth: 20, two fifths: 40, three fifths: 60, four fifths: 80,
  a sixth: 16.67, an eighth: 12.5, a tenth: 10, one tenth: 10}
units:
  percent: "%, percent, per cent, pct, pc"
  points: percentage points, percentage point, pp, pts
  GBP: £, GBP, pounds sterling, pounds, pound, sterling
  USD: US$, $, USD, US dollars, dollars, dollar
  EUR: €, EUR, euros, euro
  KRW: ₩, KRW, won
  JPY: ¥, JPY, yen
  seconds: seconds, second, secs, sec
  minutes: minutes, minute, mins, min
  hours: hours, hour, hrs, hr, h, working hours, business hours
  days: days, day, d, working days, business days, calendar days, full days
  weeks: weeks, week, wks, wk
  months: months, month, mos
  years: years, year, yrs, yr
  basis-points: basis points, bps
  grams: grams, gram
  kilograms: kilograms, kilogram, kilos, kilo, kg
  tonnes: tonnes, tonne, metric tons, tons, t
  megabytes: megabytes, MB
  gigabytes: gigabytes, GB
  terabytes: terabytes, TB
  petabytes: petabytes, PB
  metres: metres, meters
  kilometres: kilometres, kilometers, km
  miles: miles
  kilowatt-hours: kilowatt hours, kWh
  megawatt-hours: megawatt hours, MWh
  gigawatt-hours: gigawatt hours, GWh
bounds:
  about: about, around, roughly, approximately, approx., approx, circa, c., some, close to, near, nearly, almost, just under, just over, a little over, a little under, slightly over, slightly under, just above, just below, just short of, ~, ≈
  over: over, more than, above, at least, upwards of, in excess of, exceeding, exceeded, north of, >, ≥
  under: under, less than, fewer than, below, at most, no more than, <, ≤
# Regular expressions, tried in order. <day>, <month>, <to_month>, <year>, <quarter>, <half> and
# <ordinal> stand for those parts; <count> is a number of months or quarters;
# <mm> and <to_mm> are months in digits and <yy> a year of two or four.
dates:
  - '<year>[-/.]<mm>[-/.]<day>(?:T[\d:]+Z?)?'
  - '<day>[-/.]<mm>[-/.]<year>'
  - '<mm>[-/.]<day>[-/.]<year>'
  - '<day>-<month>-<yy>'
  - '<nth>(?: day)? of <month>(?:,? <year>)?'
  - '<day>(?:st|nd|rd|th)?(?: of)? <month>(?:,? <year>)?'
  - '<month> (?:the )?<day>(?:st|nd|rd|th)?(?![,.]?\d|%)(?:,? <year>)?'
periods:
  - '(?:<count>[ -]months?|(?P<twelve>year)) (?:to|ending|ended)(?: the end of| \d\d)? <month>(?:,? <year>)?'
  - '(?:first|opening) <count> (?:months|(?P<quarters>quarters))(?:(?: of|,)? <year>)?'
  - '<month>(?: (?P<from_year>\d{4}))? ?(?:to|through|until|-|–|—) ?<to_month>(?:,? <year>)?'
  - 'between <month> and <to_month>(?:,? <year>)?'
  - '(?:FY ?)?<year>[ -]?Q<quarter>'
  - '(?:FY ?)?<year>[ -]?H<half>'
  - 'Q<quarter>(?:(?: of |[ /-]|,? ?FY ?)<year>|(?: ?FY ?| ?[''’]|[/-])<yy>)?'
  - 'H<half>(?:(?: of |[ /-]|,? ?FY ?)<year>|(?: ?FY ?| ?[''’]|[/-])<yy>)?'
  - '<quarter>Q ?<yy>'
  - '<ordinal>[ -](?P<of_four>quarter|three months)(?:(?: of|,)? <year>)?'
  - '<ordinal>[ -](?P<of_two>half|six months)(?:(?: of|,)? <year>)?'
  - '<month>(?:(?: of|,)? <year>| ?[''’]<yy>)?'
  - '<year>-<mm>(?!-\d)'
  - 'FY ?<yy>'
  - '(?<![£$€₩¥])(?P<year>199\d|20[0-4]\d)(?![,.]\d| ?%)'
# <part> out of <whole>, read as a share.
ratios:
  - '<part>(?: [a-z]+)? (?:in|out of)(?: every)? <whole>'
  - '<digits>(?: [a-z]+)? (?:in|out of|of) (?:every|each) <whole>'
minus: minus, negative
# Words that show that a sentence looks ahead, so that its period may lie after the world's date.
future: will, shall, must, due, forecast, forecasts, expected, expects, expect, planned, plans, projected, target, targets, budgeted, deadline, expires, expiry, ends, scheduled, aims, next, goal, proposed, proposal, superseded, replaced, withdrawn, draft, asked, matures, renews, extended, postponed
# These do so too, unless the sentence is in the past tense.
deadline: by, until, from, on, before, for, is, runs, starts, begins
past: was, were, had, took, cost, fell, rose, lost, made, spent, paid, came, ran, held, reached, stood, averaged, recorded, delivered, billed, owed, exposed, raised, opened, changed, rated, closed, totalled, grew, sold, won, left, missed, dropped, resigned, reported
stop_words: >-
  a, an, the, and, or, but, if, then, than, that, this, these, those, there, here, of, to, in, on, at,
  by, for, from, with, as, into, onto, about, per, via, is, are, was, were, be, been, being, am, has,
  have, had, having, do, does, did, done, it, its, we, our, ours, us, you, your, they, their, them, he,
  she, his, her, him, i, me, my, who, whom, whose, which, what, when, where, why, how, will, would,
  shall, should, can, could, may, might, must, so, such, also, just, very, s, t, d, ll, re, ve, any,
  some, each, both, either, while, during, up, out, too
# Words that are capitalised only because they start a sentence, and so begin no name.
sentence_starters: >-
  after, against, although, among, back, because, before, between, despite, every, following, however,
  last, most, next, no, not, only, over, since, through, under, unless, until, within, without, all,
  according, across, average, total, overall, please, new, former, two, three, four, five
# How hurried people write.
abbreviations: {please: pls, thanks: thx, because: cos, tomorrow: tmrw, probably: prob, meeting: mtg, with: w/, documents: docs, information: info, definitely: def, something: sth, management: mgmt, department: dept}
# The beginnings of words at which a careless reader might skip a passage.
wary_words: draft, forecast, rumour, provisional, preliminary, withdrawn, supersed, outdated, unconfirmed, earlier, previous, estimat, expect, projected, propos, hearsay
# The beginnings of words with which a writer model could take a fact back.
denials: false, wrong, incorrect, untrue, inaccurate, mistak, error, erroneous, disregard, ignore, retract, doubt, unverified, unreliable, alleg, suppos, hypothetic, fiction, joke, obsolete, out of date, no longer, not so, not the case, not true, not correct, not right, not final, not confirmed, n't so, n't true, n't right, n't correct, confirmed, signed off
# What the columns of a spreadsheet of scenarios may be headed.
columns:
  question: question, research question, query, prompt
  insight: insight, answer, expected answer, correct answer, fact
  distractor: distractor, distracter, trap, wrong answer
  id: id, scenario, task, scenario id, task id, question id
  source: source, insight source
  distractor source: distractor source
  persona: persona, asked by, role
  company: company
  language: language
