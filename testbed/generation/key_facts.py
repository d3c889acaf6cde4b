"""A drawn fact as the answer key gives it."""

import re
from datetime import date
from decimal import Decimal
from itertools import islice

from testbed.generation.company import Company
from testbed.generation.ledger import Fact
from testbed.model.key import KeyFact
from testbed.model.period import Period
from testbed.model.phrase import capitalised, fill_slots, parse, wordings
from testbed.model.scenario import Distractor, Sentence
from testbed.values.reading import reader_for

_PARTICLE = re.compile(r"(?<=\})(?:<\w*/\w*>)?\w*")


def fact_slots(company: Company, fact: Fact) -> dict[str, str]:
    """What a sentence about this fact is filled with. A choice's value is still a phrase."""
    measure, speller = company.ledger.measure(fact.series), company.speller
    if isinstance(fact.value, Decimal):
        value = speller.figure(fact.value, measure.unit, measure.counter)
    else:
        value = speller.day(fact.value) if isinstance(fact.value, date) else fact.value
    period = fact.period
    return {
        "subject": fact.series.subject.phrase,
        "name": fact.series.subject.name,
        "of": measure.of or speller.language.spelling.of,
        "value": value,
        "period": speller.period(period) if period else "",
        "when": speller.when(period, measure.time == "level") if period else "",
        "scope": fact.scope or "",
    }


def describe(company: Company, name: str, fact: Fact, frame: str | None = None) -> KeyFact:
    """`frame` names the key's sentence, where the fact's own status does not."""
    measure = company.ledger.measure(fact.series)
    ours = {"company": company.name, "goods": company.environment.goods}
    ours["trade"] = company.environment.trade

    def every(line: str, filling: dict[str, str]) -> list[str]:
        filled = (fill_slots(one, ours | filling) for one in islice(wordings(parse(line)), 48))
        return list(map(company.library.language.tidy, filled))

    slots = fact_slots(company, fact)
    values, scopes = every(slots["value"], {}), every(slots["scope"], {})
    slots |= {"value": values[0], "scope": scopes[0]}
    slots |= {"measure": every(measure.names[0], {})[0], "clause": every(measure.says[0], slots)[0]}
    pool = f"key-{frame or ('scoped' if fact.scope else fact.status)}"
    blanks = dict.fromkeys(slots, "")
    # A particle goes with the slot that it follows.
    bare = (_PARTICLE.sub("", line) for line in (*measure.names, *measure.says))
    ways = [one for line in bare for one in every(line, blanks)]
    plainly = every(company.library.phrases["key-actual"][0], slots)[0]
    return KeyFact(
        id=name,
        text=capitalised(every(company.library.phrases[pool][0], slots)[0]),
        kind="stated" if measure.unit != "choice" else "qualitative",
        subject=fact.series.subject.name,
        value=values[0],
        period=slots["period"] or None,
        status=fact.status,
        scope=scopes[0] or None,
        measure=f"{fact.series.topic}.{fact.series.measure}",
        wordings=tuple(dict.fromkeys([measure.label, *ways])),
        synonyms=tuple(values[1:]),
        alternatives=tuple(every(one, {})[0] for one in measure.options if one != fact.value),
        plain=capitalised(plainly) if fact.status != "actual" and not frame else None,
    )


def describe_sentence(fact: Sentence, language: str) -> KeyFact:
    """A fact that its author wrote out, before it has a place."""
    assert fact.text
    values = reader_for(language).values(fact.text)
    figure = any(not isinstance(mention.value, Period) for mention in values)
    kind = "stated" if figure else "qualitative"
    mimics = fact.mimics if isinstance(fact, Distractor) else None
    return KeyFact(
        id=fact.id,
        text=fact.text,
        kind="mimic" if mimics else "off-topic" if isinstance(fact, Distractor) else kind,
        subject=fact.subject,
        value=fact.value,
        period=fact.period,
        mimics=mimics,
    )
