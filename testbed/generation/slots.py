"""The slots that a scene computes: names, people, dates, a topic's lines and an event's parts."""

from collections.abc import Callable
from datetime import date, timedelta
from typing import Any, TypeVar, get_args

from testbed.generation import statements
from testbed.generation.chance import dice, number
from testbed.generation.history import Event, Step
from testbed.generation.scene import Scene, UnfillableError
from testbed.generation.staff import Colleague
from testbed.generation.timeline import last_closed, working_day
from testbed.model.genre import Role
from testbed.model.period import Period

T = TypeVar("T")
Compute = Callable[[Scene], str]


def _need(value: T | None) -> T:
    if not value:
        raise UnfillableError
    return value


def _once(store: dict[str, Any], name: str, make: Callable[[], T]) -> T:
    if name not in store:
        store[name] = make()
    value: T = store[name]
    return value


def _day(scene: Scene, day: date) -> str:
    if scene.in_table:
        return day.isoformat()
    return scene.company.speller.day(day, year=abs((day - scene.day).days) > 120)


def _soon(scene: Scene) -> date:
    return working_day(scene.day + timedelta(scene.rng.randrange(3, 22)), later=True)


def _earlier(scene: Scene, most: int) -> date:
    return working_day(scene.day - timedelta(scene.rng.randrange(2, most)))


def _weekday(scene: Scene, day: date) -> str:
    return scene.company.library.language.weekdays[day.weekday()]


def _person(name: str, find: Callable[[Scene], Colleague], third: bool) -> dict[str, Compute]:
    def one(scene: Scene) -> Colleague:
        found = find(scene)
        if third and scene.present(found.person.name):
            raise UnfillableError
        return found

    return {
        name: lambda scene: one(scene).first,
        f"{name}.full": lambda scene: one(scene).person.name,
        f"{name}.last": lambda scene: one(scene).last,
        f"{name}.title": lambda scene: one(scene).person.title,
        f"{name}.rank": lambda scene: one(scene).person.title.split()[-1],
    }


def _role(role: Role) -> dict[str, Compute]:
    return _person(role, lambda scene: scene.cast[role], third=True)


def _colleague(scene: Scene) -> Colleague:
    """Somebody who is neither writing nor in the conversation."""
    here = scene.cast.values() if scene.genre.turns else (scene.speaker,)
    return scene.rng.choice([one for one in scene.team if one not in here])


def _attendees(scene: Scene) -> str:
    rng, cast = scene.rng, scene.cast.values()
    names = [one.person.name for one in (*cast, *rng.sample(scene.team, rng.randint(0, 6)))]
    return ", ".join(dict.fromkeys(names))


def _event(scene: Scene, *stages: str) -> Event:
    event = _need(scene.event)
    if scene.public or (stages and event.stage(scene.day) not in stages):
        raise UnfillableError
    return event


def _due(scene: Scene) -> str:
    closed = _event(scene, "open").closed
    return _day(scene, _need(closed if closed > scene.day else None))


def _part(field: str, *stages: str, single: bool = False) -> Compute:
    """`single` parts are several wordings of one thing, so a document gets one of them."""

    def fill(scene: Scene) -> str:
        event = _event(scene, *stages)
        if single:
            mark = (event.name, "news" if field == "chat" else field)
            if mark in scene.used:
                raise UnfillableError
            scene.used[mark] = None
        return scene.draw(getattr(event.storyline, field), again=field in ("title", "matter"))

    return fill


def _steps(name: str, fits: Callable[[Scene, Step], bool]) -> dict[str, Compute]:
    """The next step that fits. Its owner and date stay with it through the sentence."""
    kind = "step" if name == "mine" else name

    def step(scene: Scene) -> Step:
        def take() -> Step:
            event = _event(scene)
            unused = (
                one for one in event.steps if (kind, event.serial, one.phrase) not in scene.used
            )
            found = _need(next((one for one in unused if fits(scene, one)), None))
            scene.used[kind, event.serial, found.phrase] = None
            return found

        return _once(scene.bound, f"_{name}", take)

    def state(scene: Scene) -> str:
        return scene.draw(scene.pool("done-state" if step(scene).due < scene.day else "open-state"))

    return {
        name: lambda scene: scene.fill(step(scene).phrase),
        f"{name}.date": lambda scene: _day(scene, step(scene).due),
        f"{name}.state": state,
        **_person(f"{name}.owner", lambda scene: step(scene).owner, third=True),
    }


def _listed(field: str, again: bool = False) -> Compute:
    def fill(scene: Scene) -> str:
        if field == "clauses" and scene.subject.guest:
            raise UnfillableError
        return scene.draw(getattr(scene.topic, field), again)

    return fill


def _profile(scene: Scene) -> str:
    """The same few remarks wherever this subject comes up."""
    lines = () if scene.subject.guest or scene.public else scene.topic.profile
    rng = dice(scene.company.seed, "profile", scene.topic.id, scene.subject.name)
    return scene.draw(rng.sample(lines, min(3, len(lines))))


def _procedure(scene: Scene) -> str:
    def choose() -> str:
        return scene.rng.choice(_need(list(scene.topic.procedures)))

    return _once(scene.kept, "procedure", choose)


def _reference(scene: Scene) -> str:
    return str(scene.rng.randrange(10_000, 100_000))


def _invoice_number(scene: Scene) -> str:
    start = number(scene.company.seed, "invoices", scene.subject.name) % 60_000
    return f"INV-{start + last_closed(scene.day, 1).index}"


def _period(months: int, closed: bool) -> Compute:
    def fill(scene: Scene) -> str:
        period = last_closed(scene.day, months) if closed else Period.around(scene.day, months)
        return scene.company.speller.period(period)

    return fill


def _outsider(scene: Scene) -> str:
    rng = dice(scene.company.seed, "contact", scene.subject.name)
    return rng.choice(scene.company.staff.outsiders)


COMPUTED: dict[str, Compute] = {
    "company": lambda s: s.company.name,
    "goods": lambda s: s.company.environment.goods,
    "trade": lambda s: s.company.environment.trade,
    "department": lambda s: s.company.library.departments[s.topic.domain].name,
    "topic": lambda s: _once(s.kept, "topic", lambda: s.draw(s.topic.names, again=True)),
    "subject": lambda s: _need(s.subject.phrase),
    "name": lambda s: _need(s.subject.name),
    "kind": lambda s: s.company.library.kinds[s.topic.about].label.lower(),
    "title": lambda s: _need(s.kept.get("title")),
    "reply": lambda s: _need(s.kept.pop("reply", None)),
    **_person("me", lambda s: s.speaker, third=False),
    **_person("you", lambda s: s.listener, third=False),
    **{name: fill for role in get_args(Role) for name, fill in _role(role).items()},
    **_person("owner", lambda s: s.company.history.owner(s.topic.id, s.subject), third=True),
    **_person("somebody", lambda s: _once(s.bound, "_who", lambda: _colleague(s)), True),
    "attendees": _attendees,
    "contact": _outsider,
    "journalist": lambda s: _once(s.kept, "by", lambda: s.rng.choice(s.company.staff.outsiders)),
    "today": lambda s: s.company.speller.day(s.day),
    "today.iso": lambda s: s.day.isoformat(),
    "month": _period(1, closed=False),
    "quarter": _period(3, closed=False),
    "year": _period(12, closed=False),
    "last-month": _period(1, closed=True),
    "last-quarter": _period(3, closed=True),
    "soon": lambda s: _day(s, _soon(s)),
    "soon.weekday": lambda s: _weekday(s, working_day(s.day + timedelta(2), later=True)),
    "earlier": lambda s: _day(s, _earlier(s, 30)),
    "earlier.weekday": lambda s: _weekday(s, working_day(s.day - timedelta(2))),
    "reference": _reference,
    "invoice-number": _invoice_number,
    "about": lambda s: s.subject.name or s.draw(s.pool("other-business")),
    "profile": _profile,
    "context": _listed("context"),
    "rule": _listed("rules"),
    "faq": _listed("faq"),
    "risk": _listed("risks"),
    "term": _listed("terms"),
    "request": _listed("requests", again=True),
    "clause": _listed("clauses"),
    "press": _listed("press"),
    "procedure": _procedure,
    "instruction": lambda s: s.draw(s.topic.procedures[_procedure(s)], start=0),
    "event.title": _part("title"),
    "event.matter": _part("matter"),
    "event.news": _part("news", single=True),
    "event.chat": _part("chat", "new", single=True),
    "event.detail": _part("details"),
    "event.reason": _part("reason", single=True),
    "event.effect": _part("effect", "closed", single=True),
    "event.ask": _part("asks"),
    "event.outcome": _part("outcome", "closed", single=True),
    "event.lesson": _part("lessons", "closed"),
    "event.number": lambda s: str(_event(s).serial),
    "event.began": lambda s: _day(s, _event(s).began),
    "event.due": _due,
    "event.closed": lambda s: _day(s, _event(s, "closed").closed),
    **_steps("action", lambda s, step: True),
    **_steps("done", lambda s, step: step.due < s.day),
    **_steps("step", lambda s, step: step.due > s.day),
    **_steps("mine", lambda s, step: step.due > s.day and step.owner is s.speaker),
    "fact": statements.fact,
    "fact.ask": statements.question,
    "asked": statements.answer,
    "answering": statements.lead_in("answering"),
    "data-note": statements.remark("data-note"),
    "comment": statements.remark("comment"),
    "fact.name": statements.measure_name,
    "figure": statements.figure,
    "trend": statements.trend,
}
