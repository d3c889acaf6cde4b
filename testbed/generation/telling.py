"""How and when a fact gets told. The background follows the same rules as a task's facts."""

from datetime import date, timedelta
from random import Random

from testbed.generation.brief import Manner
from testbed.generation.ledger import Fact
from testbed.generation.timeline import Timeline, known_from

RETRACTABLE = ("draft", "superseded", "rumour")
_CELL_SHARE = 0.2


def tellings(fact: Fact, timeline: Timeline, rng: Random) -> list[tuple[Manner, date]]:
    """One telling that shows the fact for what it is, or a misleading one and its retraction."""
    if isinstance(fact.value, date):
        day = timeline.between(timeline.lately, timeline.last, rng.random())
    elif fact.period is None:
        day = timeline.any_day(rng)
    elif fact.status == "forecast":
        start = fact.period.start
        day = timeline.between(start - timedelta(50), start + timedelta(12), rng.random())
    else:
        day = timeline.after(known_from(fact.period), rng, fact.period.months)
    if fact.status == "actual":
        in_table = fact.period is not None and rng.random() < _CELL_SHARE
        return [("scoped" if fact.scope else "cell" if in_table else "plain", day)]
    if fact.status in RETRACTABLE and rng.random() < 0.7:
        later = timeline.between(day + timedelta(1), day + timedelta(25), rng.random())
        if later > day:
            return [("plain", day), ("retraction", later)]
    return [(fact.status, day)]
