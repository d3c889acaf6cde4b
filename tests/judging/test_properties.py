"""What must and must not change a verdict, over the figures of a drawn world."""

import re
from decimal import Decimal
from random import Random
from statistics import fmean

import pytest

from testbed.judging.scoring import Scorer, find_judge
from testbed.model.period import Period
from testbed.values.quantity import Quantity
from testbed.values.reading import reader_for

NUMBER = re.compile(r"\d[\d,]*(?:\.\d+)?")
DENIALS = (
    "It is not true that {}.",
    "We could not confirm that {}.",
    "Is it the case that {}?",
    "Some say that {}, but that is wrong.",
)


def other_value(fact, text, world, rng):
    written = NUMBER.search(fact.value)[0]
    amount = Decimal(written.replace(",", ""))
    changed = amount * Decimal(rng.choice(("0.1", "0.6", "0.8", "1.3", "2", "10")))
    return text.replace(fact.value, fact.value.replace(written, f"{changed.normalize():,f}"))


def other_subject(fact, text, world, rng):
    others = [name for name in world.key.subjects if name not in text]
    alike = [name for name in others if name[:3] == fact.subject[:3]]
    return text.replace(fact.subject, rng.choice(rng.choice((others, alike or others))))


def other_period(fact, text, world, rng):
    period = reader_for("en").values(fact.period)[0].value
    assert isinstance(period, Period)
    moved = period.shifted(rng.choice((-4, -2, -1, 1, 4)))
    name = f"Q{moved.month // 3 + 1}" if moved.months == 3 else f"{moved.start:%B}"
    return text.replace(fact.period, f"{name} {moved.year}")


def other_polarity(fact, text, world, rng):
    clause = text if text.startswith(fact.subject) else text[0].lower() + text[1:]
    return rng.choice(DENIALS).format(clause.rstrip("."))


def respelled(fact, text, world, rng):
    (mention,) = reader_for("en").values(fact.value)
    amount, unit = mention.value.amount, mention.value.unit
    ways = {
        "percent": (f"{amount} percent", f"{amount} per cent", f"{amount:.2f} %"),
        "GBP": (f"{amount} pounds", f"GBP {amount:,}", f"£{amount / 1000}k", f"£{amount / 10**6}M"),
        "days": (f"{amount} calendar days", f"{amount * 24} hours"),
    }.get(unit, (fact.value.replace(",", ""),))
    return text.replace(fact.value, rng.choice(ways))


def found_after(change, world, rounds):
    """The share of figures that are still found, with each in a bullet of its own."""
    scorer, rng, kept = Scorer(world, find_judge(None)), Random(4), []
    for task in [*world.key.tasks] * rounds:
        facts = [fact for fact in task.insights if fact.period and is_figure(fact)]
        report = "\n".join(f"- {change(fact, fact.text, world, rng)}" for fact in facts)
        found = scorer.score(task.id, report, "").found
        kept += [fact.id in found for fact in facts]
    assert len(kept) >= 10 * rounds
    return fmean(kept)


def is_figure(fact):
    mentions = reader_for("en").values(fact.value or "")
    return len(mentions) == 1 and isinstance(mentions[0].value, Quantity)


@pytest.mark.parametrize("change", [other_value, other_subject, other_period, other_polarity])
def test_a_changed_insight_is_lost(drawn_world, change):
    assert found_after(change, drawn_world, rounds=8) <= 0.02


def test_a_respelled_value_is_kept(drawn_world):
    assert found_after(respelled, drawn_world, rounds=4) == 1


def test_the_order_of_sections_does_not_matter(drawn_world):
    scorer, rng = Scorer(drawn_world, find_judge(None)), Random(5)
    for task in drawn_world.key.tasks:
        sections = [f"## Point {n}\n\n{fact.text}" for n, fact in enumerate(task.insights)]
        for _ in range(2):
            report = "\n\n".join(rng.sample(sections, len(sections)))
            assert scorer.score(task.id, report, "").insight_recall == 1
