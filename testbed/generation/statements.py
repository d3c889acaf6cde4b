"""Putting facts into sentences. Planted facts and background figures share every phrase."""

from collections.abc import Callable
from decimal import Decimal

from testbed.generation.brief import Alias, Manner
from testbed.generation.key_facts import fact_slots
from testbed.generation.ledger import Fact, Series
from testbed.generation.scene import VERBATIM, Scene, Told, UnfillableError
from testbed.generation.timeline import last_closed
from testbed.model.period import Period
from testbed.model.phrase import capitalised
from testbed.model.topic import Measure


def fact(scene: Scene) -> str:
    """The brief's statement if it is due here, and otherwise any figure about the subject."""
    statement = scene.pending
    if scene.genre.tells == "sentences" and not (statement and scene.subject.guest):
        raise UnfillableError
    if statement is None or statement.manner in ("cell", "rows"):
        if scene.subject.guest:
            return scene.draw(scene.pool("mention"))
        return _say_actual(scene, scene.kept.pop("asked", None) or _any_fact(scene))
    if isinstance(what := statement.what, str):
        scene.used["statement"] = Told(statement, what)
        return VERBATIM if what.rstrip("\"'”’)").endswith((".", "!", "?")) else f"{VERBATIM}."
    if isinstance(what, Alias):
        text = _of_alias(scene, what, "say")
    else:
        text = _say(scene, what, statement.manner)
    scene.used["statement"] = Told(statement, text)
    return text


def question(scene: Scene) -> str:
    """A question that the next {fact} answers."""
    statement = scene.pending
    what = statement.what if statement else None
    if isinstance(what, Alias):
        return _of_alias(scene, what, "ask-for")
    if scene.subject.guest and not isinstance(what, Fact):
        if "asked for news" in scene.used or "statement" in scene.used:
            raise UnfillableError
        scene.used["asked for news"] = None
        return scene.draw(scene.pool("ask-for-news"))
    asked = what if isinstance(what, Fact) else None
    if asked is None:
        asked = scene.kept["asked"] = _any_fact(scene)
    _bind(scene, asked)
    scene.bound["question"] = capitalised(scene.draw(_measure_of(scene, asked).asks, again=True))
    manner = statement.manner if statement else "plain"
    text = scene.draw(scene.pool(f"ask-for-{manner}"), again=True)
    if statement and manner == "terse":
        scene.used["question"] = Told(statement, capitalised(scene.tidy(text)), part=-1)
    return text


def answer(scene: Scene) -> str:
    """The answer to a further {fact.ask}, if there was one."""
    if "asked" not in scene.kept:
        raise UnfillableError
    return _say_actual(scene, scene.kept.pop("asked"))


def lead_in(pool: str) -> Callable[[Scene], str]:
    """Words that promise an answer, which a mere mention of a guest would not keep."""

    def fill(scene: Scene) -> str:
        if scene.subject.guest and not scene.pending:
            raise UnfillableError
        return scene.draw(scene.pool(pool))

    return fill


def remark(pool: str) -> Callable[[Scene], str]:
    """Words on where a figure comes from, which cannot follow a rumour or a retraction."""

    def fill(scene: Scene) -> str:
        if scene.told and scene.told[-1].statement.manner in ("rumour", "retraction", "naming"):
            raise UnfillableError
        return scene.draw(scene.pool(pool))

    return fill


def measure_name(scene: Scene) -> str:
    statement = scene.brief.errand.statement
    if statement is None or not isinstance(statement.what, Fact):
        raise UnfillableError
    return _name(scene, statement.what)


def figure(scene: Scene) -> str:
    return _say_actual(scene, _any_fact(scene))


def trend(scene: Scene) -> str:
    """A figure beside the one for the period before."""
    now = _any_fact(scene, dated=True)
    assert now.period
    before = scene.company.ledger.actual(now.series, now.period.shifted(-1))
    assert isinstance(now.value, Decimal)
    assert isinstance(before.value, Decimal)
    if now.value == before.value:
        return _say_actual(scene, now)
    _bind(scene, now)
    earlier = fact_slots(scene.company, before)
    scene.bound |= {"before": earlier["value"], "before.period": earlier["period"]}
    rose = now.value > before.value
    lines = scene.pool("trend-up" if rose else "trend-down")
    marked = abs(now.value - before.value) > before.value / 12
    if (better := _measure_of(scene, now).better) and marked and not scene.public:
        lines += scene.pool("trend-better" if rose == (better == "higher") else "trend-worse")
    text = capitalised(scene.tidy(scene.draw(lines, again=True)))
    scene.tell(before, text)
    scene.tell(now, text)
    return text


def open_series(scene: Scene, dated: bool | None = None) -> list[Series]:
    """What the background may state about the current subject."""
    if scene.subject.guest:
        return []
    statement = scene.brief.errand.statement
    own = statement.what.series if statement and isinstance(statement.what, Fact) else None
    reserved = scene.company.ledger.reserved
    return [
        series
        for name, measure in scene.topic.measures.items()
        if (measure.public or not scene.public)
        and (measure.unit != "date" or scene.day >= scene.company.timeline.lately)
        and dated in (None, measure.time != "standing")
        and (series := Series(scene.subject, scene.topic.id, name)) != own
        and series not in reserved
    ]


def reporting_period(scene: Scene) -> Period:
    """The period that this document's figures are for."""
    if "period" not in scene.kept:
        statement = scene.brief.errand.statement
        own = statement.what.period if statement and isinstance(statement.what, Fact) else None
        months = own.months if own else scene.rng.choice((1, 3, 3))
        latest = last_closed(scene.day, months)
        scene.kept["period"] = min(own or latest, latest)
    period: Period = scene.kept["period"]
    return period


def _any_fact(scene: Scene, dated: bool | None = None) -> Fact:
    fresh = [series for series in open_series(scene, dated) if series not in scene.used]
    if not fresh:
        raise UnfillableError
    series = scene.rng.choice(fresh)
    scene.used[series] = None
    found = scene.company.ledger.actual(series, reporting_period(scene))
    if scene.present(str(found.value)):
        return _any_fact(scene, dated)
    return found


def _of_alias(scene: Scene, alias: Alias, verb: str) -> str:
    scene.bound |= {"alias": alias.subject.phrase, "alias.name": alias.subject.name}
    return capitalised(scene.tidy(scene.draw(scene.pool(f"{verb}-{alias.form}"), again=True)))


def _say_actual(scene: Scene, actual: Fact) -> str:
    text = _say(scene, actual, "plain")
    scene.tell(actual, text)
    return text


def _say(scene: Scene, told: Fact, manner: Manner) -> str:
    measure = _bind(scene, told)
    scene.bound["clause"] = scene.draw(measure.says, again=True)
    name = (
        f"retract-{'scope' if told.scope else told.status}"
        if manner == "retraction"
        else f"say-{manner}"
    )
    shape = "dated" if told.period else "standing"
    lines = scene.pool(name) + scene.pool(f"{name}-{shape}")
    if manner == "plain" and measure.numeric:
        lines += scene.pool(f"{name}-figure")
    if manner == "plain" and told.true:  # a misleading value is never vouched for
        lines += scene.pool("say-confirmed")
    return capitalised(scene.tidy(scene.draw(lines, again=True)))


def _bind(scene: Scene, told: Fact) -> Measure:
    measure = _measure_of(scene, told)
    slots = fact_slots(scene.company, told)
    slots |= {key: scene.fill(slots[key]) for key in ("value", "scope")}
    scene.values.add(slots["value"])
    if scene.subject.stands_for:
        slots |= {"subject": scene.subject.phrase, "name": scene.subject.name}
    scene.bound |= slots
    scene.bound["measure"] = _name(scene, told)
    scene.bound["what"] = scene.tidy(
        scene.draw(scene.pool("what-dated" if told.period else "what-standing"), again=True)
    )
    scene.bound["is"] = scene.draw(scene.pool("is-dated" if told.period else "is-standing"))
    return measure


def _name(scene: Scene, told: Fact) -> str:
    """One name for a measure through a document, so that an answer matches its question."""
    key = f"name of {told.series.measure}"
    if key not in scene.kept:
        scene.kept[key] = scene.draw(_measure_of(scene, told).names, again=True)
    return str(scene.kept[key])


def _measure_of(scene: Scene, told: Fact) -> Measure:
    return scene.company.ledger.measure(told.series)
