"""The briefs of a whole corpus: the planted ones, shuffled into everything else."""

import math
from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from itertools import count
from random import Random

from testbed.generation.brief import Brief, Errand, Statement
from testbed.generation.chance import dice
from testbed.generation.company import Company
from testbed.generation.ledger import Fact, Series
from testbed.generation.planning import Planner
from testbed.generation.subjects import Subject
from testbed.generation.telling import Teller
from testbed.generation.timeline import last_closed
from testbed.model.difficulty import Form
from testbed.model.errors import InputError
from testbed.model.key import Status

PLANTED_SHARE = 5
"""At most one document in this many holds a planted fact, where the total allows."""
_STATUSES: dict[Status, float] = {
    "actual": 62, "forecast": 9, "draft": 11, "superseded": 10, "rumour": 8,
}  # fmt: skip
_LONGEST_STORY = 30
_TRAIL_SHARE = 0.04
_FOCUS_SHARE = 0.3
"""The most that goes to tasks' own subjects and weeks, so that neither gives a fact away."""
_ECHO_SHARE, _ECHOES = 0.45, 5
"""How much of the background is like a planted fact in all but its subject and value."""
_NEAR = timedelta(25)


def plan_corpus(
    company: Company, teller: Teller, planted: Sequence[Errand], total: int
) -> Iterator[Brief]:
    """Briefs for exactly `total` documents."""
    planner, rng = Planner(company), dice(company.seed, "order")
    spare = total // PLANTED_SHARE - len(planted)
    briefs, cramped = [], 0.0
    for errand in rng.sample(planted, len(planted)):
        cramped += (spare < 1) / len(planted)
        briefs.append(planner.brief(errand, 1 + max(spare, 0)))
        spare -= briefs[-1].size - 1
    left = total - sum(brief.size for brief in briefs)
    if left < 0:
        raise InputError(f"This draw needs at least {total - left} documents.")
    slots = sorted(((rng.randrange(left + 1), brief) for brief in briefs), key=lambda s: s[0])
    for brief in _Background(company, planner, teller, planted, left, cramped).briefs():
        while slots and slots[-1][0] >= left:
            yield slots.pop()[1]
        left -= brief.size
        yield brief
    yield from (brief for _, brief in slots)


class _Background:
    def __init__(
        self,
        company: Company,
        planner: Planner,
        teller: Teller,
        planted: Sequence[Errand],
        total: int,
        cramped: float,
    ) -> None:
        """`cramped` is the share of planted facts that had no room for a reply or a copy."""
        self._cramped = cramped
        self._company, self._planner, self._left = company, planner, total
        self._teller, self._rng = teller, dice(company.seed, "background")
        # A topic that the company has only for a task's sake comes up only around that task.
        topics = company.library.topics
        self._topics = [name for name, one in topics.items() if not company.environment.lacks(one)]
        self._focus = planted
        wanted = company.difficulty.noise * len(self._focus) / max(total, 1)
        self._focus_share = min(_FOCUS_SHARE, wanted)
        self._models = [
            errand.statement.what
            for errand in planted
            if errand.statement and errand.statement.manner != "retraction"
            if isinstance(errand.statement.what, Fact) and errand.topic in self._topics
        ]
        self._echo_share = min(_ECHO_SHARE, _ECHOES * len(self._models) / max(total, 1))
        self._trails = [
            (name, subject, event)
            for name in self._topics
            for subject in company.subjects[topics[name].about]
            for event in topics[name].events
        ]
        self._rng.shuffle(self._trails)

    def briefs(self) -> Iterator[Brief]:
        misses = 0
        for n in count():
            if not self._left:
                return
            try:
                briefs = self._story(f"background/{n}")
                misses = 0
            except InputError:  # nothing in the company's apps can hold this one
                briefs, misses = [], misses + 1
                if misses > 1000:
                    raise
            # A story is told whole or not at all, so that no retraction is cut off.
            if (size := sum(brief.size for brief in briefs)) <= self._left:
                self._left -= size
                yield from briefs

    def _story(self, name: str) -> list[Brief]:
        company, rng = self._company, self._rng
        if self._trails and rng.random() < _TRAIL_SHARE:
            return self._trail(name, *self._trails.pop())
        if rng.random() < self._echo_share:
            return self._echo(name, rng.choice(self._models))
        topic = rng.choice(self._topics)
        day, near = company.timeline.any_day(rng), None
        if rng.random() < self._focus_share:
            near = rng.choice(self._focus)
            topic = near.topic
            day = company.timeline.between(near.day - _NEAR, near.day + _NEAR, rng.random())
        subject = rng.choice(company.subjects[company.library.topics[topic].about])
        about = near and near.statement and near.statement.what
        if near and near.subject.name and not near.subject.stands_for:
            subject = near.subject
        subject = about.series.subject if isinstance(about, Fact) else subject
        witness = near.witness if near else None
        errand = Errand(name, topic, subject, day, None, witness)
        fact = self._fact(topic, subject, day, rng)
        if fact is None:
            return [self._planner.brief(errand, self._left)]
        return self._told(errand, self._version(fact, rng), company.difficulty.others)

    def _echo(self, name: str, model: Fact) -> list[Brief]:
        company, topic = self._company, model.series.topic
        subject = self._rng.choice(company.subjects[model.series.subject.kind])
        if (series := model.series._replace(subject=subject)) in company.ledger.reserved:
            return []
        fact = company.ledger.actual(series, model.period)
        fact = fact if model.true else company.ledger.version(fact, model.status, model.scope)
        forms = company.difficulty.insights if model.true else company.difficulty.others
        return self._told(Errand(name, topic, subject, company.timeline.last, None), fact, forms)

    def _told(self, errand: Errand, fact: Fact, forms: dict[Form, float]) -> list[Brief]:
        # An alias is explained once, so a story that might be cut off must not bring one in.
        forms = forms if self._left > _LONGEST_STORY else {**forms, "joined": 0}
        story = self._teller.story(errand._replace(statement=Statement(fact)), self._rng, forms)
        room = 1 if self._rng.random() < self._cramped else self._left
        return [self._planner.brief(one, room) for one in story.errands]

    def _fact(self, topic: str, subject: Subject, day: date, rng: Random) -> Fact | None:
        company = self._company
        series = Series(subject, topic, rng.choice(list(company.library.topics[topic].measures)))
        if subject.guest or series in company.ledger.reserved:
            return None
        if company.ledger.measure(series).unit == "date" and day < company.timeline.lately:
            return None
        return company.ledger.actual(series, last_closed(day, rng.choice((1, 3, 3, 3, 3))))

    def _version(self, fact: Fact, rng: Random) -> Fact:
        ledger = self._company.ledger
        status = rng.choices(list(_STATUSES), list(_STATUSES.values()))[0]
        scopes = ledger.measure(fact.series).scopes
        if status == "actual":
            narrowed = scopes and rng.random() < 0.16
            return ledger.version(fact, status, rng.choice(scopes)) if narrowed else fact
        too_old = not fact.period or fact.period.start < self._company.timeline.start
        return fact if status == "forecast" and too_old else ledger.version(fact, status)

    def _trail(self, name: str, topic: str, subject: Subject, storyline: str) -> list[Brief]:
        """What one event leaves behind, from the first word in chat to the review."""
        company, briefs = self._company, []
        for event in company.history.events(topic, subject):
            for n, stop in enumerate(company.library.trail if event.name == storyline else ()):
                due = event.began + timedelta(
                    math.ceil((event.closed - event.began).days * stop.at)
                )
                if due > company.timeline.last:
                    break
                day = company.timeline.between(due, due, 0)
                fact = self._fact(topic, subject, day, self._rng)
                errand = Errand(
                    f"{name}/{n}", topic, subject, day, Statement(fact) if fact else None
                )
                briefs.append(self._planner.stop(errand, stop.genres, event, self._left))
        return [brief for brief in briefs if brief]
