"""The people of the company: who they are, when they work and how they write."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from functools import partial
from random import Random

from anyascii import anyascii

from testbed.generation.chance import dice, number
from testbed.generation.library import Library
from testbed.generation.timeline import Timeline, working_day
from testbed.model.document import Address
from testbed.model.errors import InputError
from testbed.model.language import Language
from testbed.model.world import Person

VOICES = ("formal", "brisk", "warm", "casual")
EXECUTIVE = "executive"
_MOST_TRIES = 2000


@dataclass(frozen=True, eq=False)
class Colleague:
    person: Person
    first: str
    last: str
    voice: str
    hours: tuple[int, int]
    senior: bool
    """Seniors ask and are copied in. The others own subjects and events."""
    habit: int
    """Picks the same greeting and sign-off from one mail to the next."""

    @property
    def address(self) -> Address:
        return Address(self.person.name, self.person.email)

    def at_work(self, moment: datetime, rng: Random) -> datetime:
        """`moment`, or soon after this person next starts work."""
        day = moment.date() + timedelta(moment.hour >= self.hours[1])
        start = datetime.combine(working_day(day, later=True), time(self.hours[0]))
        return moment if moment >= start else start + timedelta(seconds=rng.randrange(3600))


@dataclass(frozen=True)
class Staff:
    departments: dict[str, tuple[Colleague, ...]]
    """Each starts with its head."""
    owners: dict[str, tuple[Colleague, ...]]
    """Those in each department who can own something through the whole of the history."""
    outsiders: tuple[str, ...]
    """Names for journalists and for contacts at other organisations."""

    @property
    def everyone(self) -> list[Colleague]:
        return [one for members in self.departments.values() for one in members]

    def present(self, department: str, day: date) -> list[Colleague]:
        return [one for one in self.departments[department] if one.person.started <= day]

    def titled(self, department: str, title: str) -> Colleague:
        return next(one for one in self.departments[department] if one.person.title == title)


def slug(text: str, joiner: str = "-") -> str:
    """Lower-case ASCII words, for addresses and host names."""
    return joiner.join(re.findall(r"[a-z0-9]+", anyascii(text).lower().replace("'", "")))


def hire(
    seed: int,
    library: Library,
    size: int,
    host: str,
    timeline: Timeline,
    personas: Sequence[tuple[str, str]],
) -> Staff:
    """`personas` are the departments and job titles that scenarios need somebody to hold."""
    language = library.language
    names, whole = (
        _Names(seed, language, library.syllables.get("given-names")),
        language.spelling.name.format,
    )
    departments: dict[str, tuple[Colleague, ...]] = {}
    chief: str | None = None
    for key in sorted(library.departments, key=lambda key: key != EXECUTIVE):
        plan, rng = library.departments[key], dice(seed, "department", key)
        seniors = list(dict.fromkeys([plan.head, *(t for d, t in personas if d == key)]))
        juniors = len(plan.roles) if key == EXECUTIVE else size // len(library.departments)
        titles = seniors + [plan.roles[n % len(plan.roles)] for n in range(max(juniors, 5))]
        members: list[Colleague] = []
        for n, title in enumerate(titles):
            first, last = names.new({one.first for one in members[:40]})
            username = f"{slug(first, '')}.{language.romanised.get(last) or slug(last, '')}"
            joins_late = n >= len(seniors) + 5 and rng.random() < 0.3
            tenure = -rng.randrange(20, 480) if joins_late else rng.randrange(60, 4000)
            person = Person(
                username=username,
                name=whole(given=first, family=last),
                email=f"{username}@{host}",
                title=title,
                department=key,
                manager=members[0].person.username if members else chief,
                started=working_day(timeline.start - timedelta(tenure)),
            )
            start = rng.choice((7, 8, 8, 9, 9, 10))
            senior = n < len(seniors)
            voice = rng.choice(VOICES[:3] if senior else VOICES)
            members.append(
                Colleague(
                    person, first, last, voice, (start, start + 9), senior, rng.randrange(10**6)
                )
            )
        chief = chief or members[0].person.username
        departments[key] = tuple(members)
    owners = {
        key: tuple(one for one in members if not one.senior and one.person.started < timeline.start)
        for key, members in departments.items()
    }
    outsiders = (names.new(set()) for _ in range(60))
    return Staff(departments, owners, tuple(whole(given=a, family=b) for a, b in outsiders))


class _Names:
    """Distinct names, with distinct surnames for as long as they last."""

    def __init__(self, seed: int, language: Language, given: Sequence[str] | None) -> None:
        from faker import Faker

        self._faker = Faker(
            language.faker, providers=["faker.providers.person"], use_weighting=False
        )
        self._faker.seed_instance(number(seed, "names"))
        self._given = (
            partial(self._faker.random_element, given) if given else self._faker.first_name
        )
        self._romanised = language.romanised
        self._taken: set[str] = set()

    def new(self, avoid: set[str]) -> tuple[str, str]:
        for tries in range(1, _MOST_TRIES):
            first, last = self._given(), self._faker.last_name()
            whole = slug(first + self._romanised.get(last, last), "")
            clumsy = first in avoid or last.startswith(first[:4])
            if clumsy or whole in self._taken or (last in self._taken and tries < 5):
                continue
            self._taken |= {whole, last}
            return first, last
        raise InputError("The language has too few names for so many people. Ask for fewer.")
