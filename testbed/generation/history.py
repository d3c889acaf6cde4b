"""Events: a topic's storylines as they befell each subject, with dates and people."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property, lru_cache

from testbed.generation.chance import dice, number
from testbed.generation.library import Library
from testbed.generation.staff import Colleague, Staff
from testbed.generation.subjects import Subject
from testbed.generation.timeline import Timeline, working_day
from testbed.model.genre import Stage
from testbed.model.topic import Storyline

_REMEMBERED = timedelta(150)
"""How long after it closes an event still comes up."""


@dataclass(frozen=True, slots=True)
class Step:
    phrase: str
    owner: Colleague
    due: date


@dataclass(frozen=True, slots=True)
class Event:
    name: str
    storyline: Storyline
    subject: Subject
    began: date
    closed: date
    owner: Colleague
    steps: tuple[Step, ...]
    serial: int

    def stage(self, day: date) -> Stage:
        return "new" if day == self.began else "open" if day <= self.closed else "closed"


class History:
    def __init__(self, seed: int, library: Library, staff: Staff, timeline: Timeline) -> None:
        self._seed, self._library, self._staff, self._timeline = seed, library, staff, timeline

    @cached_property
    def events(self) -> Callable[[str, Subject], tuple[Event, ...]]:
        return lru_cache(5_000)(self._events)

    def __getstate__(self) -> dict[str, object]:
        return {name: value for name, value in vars(self).items() if name != "events"}

    def owner(self, topic: str, subject: Subject) -> Colleague:
        """Who looks after this subject for this topic."""
        owners = self._staff.owners[self._library.topics[topic].domain]
        return owners[number(self._seed, "owner", topic, subject.name) % len(owners)]

    def current(self, topic: str, subject: Subject, day: date) -> list[Event]:
        """The events that people would mention on `day`, latest first."""
        return [e for e in self.events(topic, subject) if e.began < day <= e.closed + _REMEMBERED]

    def _events(self, topic: str, subject: Subject) -> tuple[Event, ...]:
        if subject.guest:
            return ()
        rng = dice(self._seed, "events", topic, subject.name)
        plan, timeline = self._library.topics[topic], self._timeline
        owner, team = self.owner(topic, subject), self._staff.owners[plan.domain]
        events = []
        for name, storyline in plan.events.items():
            if rng.random() < 0.3:
                continue
            began = timeline.between(timeline.start, timeline.last, rng.random() ** 0.6)
            length = timedelta(
                rng.randrange(*(14, 35) if storyline.kind == "incident" else (28, 85))
            )
            steps = tuple(
                Step(
                    phrase,
                    rng.choice((owner, rng.choice(team))),
                    working_day(
                        began + length * ((n + 1) / len(storyline.steps)) ** 1.7, later=True
                    ),
                )
                for n, phrase in enumerate(storyline.steps)
            )
            serial = rng.randrange(1000, 10_000)
            events.append(
                Event(name, storyline, subject, began, steps[-1].due, owner, steps, serial)
            )
        return tuple(sorted(events, key=lambda event: event.began, reverse=True))
