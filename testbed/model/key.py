"""A world's answer key, and the part of it that an agent is told."""

from datetime import date
from typing import Literal

from pydantic import Field

from testbed.model.bundled import SCORING
from testbed.model.document import Source
from testbed.model.errors import InputError, suggest
from testbed.model.rules import Rule
from testbed.model.world import Stored

UNANSWERED = "unanswered"
Status = Literal["actual", "forecast", "draft", "superseded", "rumour"]


class Location(Stored):
    document: str
    locator: str


class Control(Stored):
    """A statement of the background, for an audit to compare the planted ones with."""

    documents: tuple[str, ...]
    """Those that were written together. The first that has the text is the one."""
    text: str
    row: str


class KeyFact(Stored):
    """An insight or a distractor, from a plain scenario or a drawn one alike."""

    id: str
    text: str
    kind: str
    source: Source | None = None
    subject: str | None = None
    value: str | None = None
    period: str | None = None
    status: Status = "actual"
    scope: str | None = None
    measure: str | None = None
    wordings: tuple[str, ...] = ()
    """Other ways to say what is measured."""
    synonyms: tuple[str, ...] = ()
    """Other ways to say a value that is not a figure."""
    alternatives: tuple[str, ...] = ()
    """The other answers that a drawn choice could have had."""
    plain: str | None = None
    """A drawn distractor as it would read without what marks it."""
    aliases: tuple[str, ...] = ()
    """What its document calls the subject, and then each name that leads from there to it."""
    mimics: str | None = None
    evidence: tuple[tuple[Location, ...], ...] = ()
    """Any one inner list establishes the fact, and all of that list's items are needed.

    Empty for an insight of the kind `unanswered`.
    """
    rebuttals: tuple[Location, ...] = ()
    """Where a careful reader learns to reject this distractor."""


class Task(Stored):
    """All that an agent is told."""

    id: str
    question: str
    persona: str
    """The job title of the person who asks."""
    asker: str
    """That person's name."""
    company: str
    date: date
    language: str
    domain: str
    word_limit: int

    @property
    def prompt(self) -> str:
        """The task as one instruction, for an agent that takes plain text."""
        template = (SCORING / "task-prompt.txt").read_text(encoding="utf-8")
        return template.format_map(vars(self))


class KeyTask(Task):
    insights: tuple[KeyFact, ...]
    distractors: tuple[KeyFact, ...]
    rules: tuple[Rule, ...] = Field(default=(), exclude_if=lambda rules: not rules)

    @property
    def relevant(self) -> set[str]:
        """The documents that hold evidence for an insight."""
        return {at.document for fact in self.insights for way in fact.evidence for at in way}

    def without_answers(self) -> Task:
        return Task(**{name: getattr(self, name) for name in Task.model_fields})


class Key(Stored):
    seed: int
    subjects: tuple[str, ...]
    """The name of everything that the ledger has facts about."""
    tasks: tuple[KeyTask, ...]

    def task(self, task_id: str) -> KeyTask:
        for task in self.tasks:
            if task.id == task_id:
                return task
        advice = suggest(task_id, (task.id for task in self.tasks))
        raise InputError(f"This world has no task '{task_id}'. {advice}")
