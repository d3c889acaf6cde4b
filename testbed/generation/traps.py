"""Distractors, derived from the insight that they resemble."""

from collections import Counter
from random import Random

from testbed.generation.company import Company
from testbed.generation.ledger import Fact, Series
from testbed.generation.subjects import Subject
from testbed.model.errors import InputError
from testbed.model.phrase import slots
from testbed.model.scenario import TRAPS_FOR, Insight, Scenario, Trap

RETRACTABLE = ("draft", "superseded", "rumour", "other-scope")
_FOR_ANY_MEASURE: tuple[Trap, ...] = ("draft", "superseded", "rumour")


def twin(company: Company, subject: Subject) -> Subject:
    subjects = company.subjects[subject.kind]
    return subjects[(subjects.index(subject) ^ 1) % len(subjects)]


def chosen_traps(
    company: Company, scenario: Scenario, insight: Insight, fact: Fact, rng: Random
) -> list[Trap]:
    """Those that the scenario names, with as many more or fewer as the difficulty says."""
    more, quoted = company.difficulty.distractors, slots(scenario.question)
    named = sorted(
        insight.distractors, key=lambda trap: f"{insight.id}.{trap}".lower() not in quoted
    )
    if more <= 0 or not named:
        return named[: max(len(named) + more, 1)]
    spare = [
        one for one in _FOR_ANY_MEASURE if one in TRAPS_FOR[insight.answer] and one not in named
    ]
    # A choice or a date has only so many values that can be told apart.
    room = more if company.ledger.measure(fact.series).numeric else 3 - len(named)
    return named + rng.sample(spare, max(0, min(more, room, len(spare))))


def derive(company: Company, fact: Fact, trap: Trap, rng: Random) -> Fact:
    """`fact` is the insight with another value."""
    match trap:
        case "look-alike":
            series = fact.series._replace(subject=twin(company, fact.series.subject))
            if series in company.ledger.reserved:
                raise ValueError("there is no free look-alike. Add more subjects of this kind")
            return fact._replace(series=series)
        case "other-period":
            assert fact.period
            earlier = fact.period.shifted(-rng.choice((1, 1, 2)))
            latest = company.timeline.latest(earlier.months)
            return fact._replace(period=min(earlier, latest), status="actual")
        case "other-scope":
            return fact._replace(scope=rng.choice(company.ledger.measure(fact.series).scopes))
        case "current":
            return fact._replace(status="actual")
        case _:
            assert trap != "off-topic"
            return fact._replace(status=trap)


def off_topic(company: Company, fact: Fact, used: Counter[Subject], rng: Random) -> Fact:
    """A true fact from the same department, on a subject that no task asks about."""
    own = company.library.topics[fact.series.topic]
    topics = [t for t in company.library.topics.values() if t.about != own.about] or [own]
    topic = rng.choice([t for t in topics if t.domain == own.domain] or topics)
    free = [
        series
        for subject in company.subjects[topic.about]
        for name, measure in topic.measures.items()
        if measure.numeric
        and subject != fact.series.subject
        and (series := Series(subject, topic.id, name)) not in company.ledger.reserved
    ]
    if not free:
        raise InputError("The company has no spare figure for an off-topic distractor.")
    series = min(rng.sample(free, len(free)), key=lambda one: used[one.subject])
    latest = company.timeline.latest(fact.period.months if fact.period else 3)
    return company.ledger.actual(series, min(fact.period or latest, latest))
