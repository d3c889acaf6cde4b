"""The situation that one brief is written in, and the filling of phrases from it."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache, cached_property
from typing import Any, NamedTuple, TypeVar

from testbed.generation.brief import Brief, Statement
from testbed.generation.chance import dice
from testbed.generation.company import Company
from testbed.generation.history import Event
from testbed.generation.ledger import Fact
from testbed.generation.staff import Colleague
from testbed.generation.subjects import Subject
from testbed.model.genre import Role
from testbed.model.phrase import PAIR, Phrase, Slot, capitalised, parse

T = TypeVar("T")
VERBATIM = "\0"
"""Stands for a user's own sentence until the text around it has been tidied."""
_MOST_SUBJECTS = 40
_SHORT = 30
"""Lines of up to so many bytes, such as a status or a name, may come twice in a document."""


class UnfillableError(Exception):
    """A phrase asks for something that this scene does not have."""


class Told(NamedTuple):
    """A fact as it went into the text, so that it can be looked for in the file."""

    statement: Statement
    text: str
    row: str | None = None
    """For a table cell, the text that its row starts with."""
    part: int = 0
    """Which of a statement's places this is, where it takes several."""


class Scene:
    def __init__(self, company: Company, brief: Brief, slots: "Slots") -> None:
        errand = brief.errand
        self.company, self.brief, self._slots = company, brief, slots
        self.rng = rng = dice(company.seed, "scene", errand.name)
        self.tidy = company.library.language.tidy
        self.genre = company.library.genres[brief.genre]
        self.topic = company.library.topics[errand.topic]
        self.day = errand.day
        self.subject = errand.subject
        events = company.history.events(errand.topic, errand.subject)
        self.event = next((event for event in events if event.name == brief.event), None)

        team = company.staff.present(self.topic.domain, self.day)
        seniors = [one for one in team if one.senior]
        self.witness = company.personas[errand.witness] if errand.witness else rng.choice(seniors)
        lead = company.history.owner(errand.topic, errand.subject)
        # Nobody asks who holds their own post, or answers by naming themselves.
        what = errand.statement.what if errand.statement else None
        free = [
            one for one in team[1:] if not isinstance(what, Fact) or what.value != one.person.name
        ]
        if lead not in free:
            lead = next(one for one in company.staff.owners[self.topic.domain] if one in free)
        peer, other = rng.sample([one for one in free if one is not lead], 2)
        if rng.random() < 0.25 and self.witness not in (team[0], other):
            peer = self.witness
        self.team = team
        self.cast: dict[Role, Colleague] = {
            "lead": lead, "peer": peer, "other": other, "head": team[0],
        }  # fmt: skip
        self.speaker = self.cast["head" if self.genre.by == "head" else "lead"]
        self.listener = peer

        self.values: set[str] = set()
        """Every fact's value that a sentence has been given, whether or not it told the fact."""
        self.in_table = False
        self.bound: dict[str, Any] = {}
        """What the slots of the current sentence or row share."""
        self.kept: dict[str, Any] = {}
        """What stays the same through the document."""
        self.used: dict[object, Told | None] = {}
        """What has been said, in order, so that a failed sentence can take its part back."""

    @property
    def public(self) -> bool:
        return self.brief.source == "web"

    @cached_property
    def others(self) -> list[Subject]:
        """The other subjects that this document may cover. Its tables and its sections agree."""
        subjects = self.company.subjects[self.topic.about]
        drawn = self.rng.sample(subjects, min(len(subjects), _MOST_SUBJECTS))
        own = self.brief.errand.subject
        return [subject for subject in drawn if subject.name not in (own.name, own.stands_for)]

    def present(self, name: str) -> bool:
        """Whether this is the writer or the reader of something written in the first person."""
        personal = self.genre.turns or self.genre.personal
        return bool(personal) and name in (self.speaker.person.name, self.listener.person.name)

    @property
    def told(self) -> list[Told]:
        return [told for told in self.used.values() if told]

    @property
    def pending(self) -> Statement | None:
        """The brief's statement, while it is untold and the text is on its subject."""
        errand = self.brief.errand
        on_subject = self.subject == errand.subject
        return errand.statement if on_subject and "statement" not in self.used else None

    def tell(self, fact: Fact, text: str, row: str | None = None) -> None:
        self.used[fact.series, fact.period, fact.status] = Told(Statement(fact), text, row)

    def sentence(self, line: str) -> str:
        """The line filled in, or nothing if it cannot be."""
        return self.attempt(lambda: self._finish(self._fill(parse(line)))) or ""

    def one_of(self, lines: Sequence[str]) -> str:
        """Any of these lines filled in, or nothing if none can be."""
        return self.attempt(lambda: self.finished(lines)) or ""

    def finished(self, lines: Sequence[str]) -> str:
        return self._finish(self.draw(lines, again=True))

    def attempt(self, write: Callable[[], T]) -> T | None:
        self.bound = {}
        mark = len(self.used)
        try:
            return write()
        except UnfillableError:
            self._undo(mark)
            return None

    def fill(self, line: str) -> str:
        return self.tidy(self._fill(parse(line)))

    def draw(self, lines: Sequence[str], again: bool = False, start: int | None = None) -> str:
        """One of `lines` that has not been used and can be filled."""
        first = int(self.rng.random() * len(lines)) if start is None else start
        for fresh in (True, False):
            for n in range(len(lines)):
                line = lines[(first + n) % len(lines)]
                if (line not in self.used) != fresh or not (
                    fresh or again or len(line.encode()) <= _SHORT
                ):
                    continue
                mark, bound = len(self.used), dict(self.bound)
                try:
                    self.used.setdefault(line, None)
                    head, _, reply = line.partition(PAIR)
                    text = self._fill(parse(head))
                    if reply:
                        self.kept["reply"] = self._fill(parse(reply))
                    return text
                except UnfillableError:
                    self._undo(mark)
                    self.bound = bound
        raise UnfillableError

    def pool(self, name: str) -> tuple[str, ...]:
        """The phrases of that name, with those for this medium, voice, stage and kind of event."""
        tags: tuple[str, ...] = ("web" if self.public else "paper",)
        if self.genre.turns:
            tags = (self.brief.source, self.speaker.voice)
        if self.event:
            tags += (self.event.stage(self.day), self.event.storyline.kind)
        return self._slots.pool(name, tags)

    @contextmanager
    def turned_to(self, subject: Subject, event: Event | None) -> Iterator[None]:
        before = self.subject, self.event
        self.subject, self.event = subject, event
        try:
            yield
        finally:
            self.subject, self.event = before

    def _fill(self, phrase: Phrase) -> str:
        text = ""
        for node in phrase:
            if isinstance(node, str):
                text += node
            elif isinstance(node, Slot):
                filling = self._slots.fill(self, node.name)
                text += capitalised(filling) if node.capital else filling
            else:
                text += self._fill(node[int(self.rng.random() * len(node))])
        return text

    def _finish(self, text: str) -> str:
        text = capitalised(self.tidy(text))
        told = self.used.get("statement")
        return text.replace(VERBATIM, told.text) if told else text

    def _undo(self, mark: int) -> None:
        while len(self.used) > mark:
            self.used.popitem()


class Slots:
    """Everything that a phrase can name: computed slots, and pools of other phrases."""

    def __init__(
        self, computed: dict[str, Callable[[Scene], str]], phrases: dict[str, tuple[str, ...]]
    ) -> None:
        self._computed, self._phrases = computed, phrases
        self.pool = cache(self._pool)

    def fill(self, scene: Scene, name: str) -> str:
        if name in scene.bound:
            return str(scene.bound[name])
        if compute := self._computed.get(name):
            return compute(scene)
        return scene.draw(scene.pool(name))

    def _pool(self, name: str, tags: tuple[str, ...]) -> tuple[str, ...]:
        names = [name, *(f"{name}.{tag}" for tag in tags)]
        return tuple(line for one in names for line in self._phrases.get(one, ()))
