"""A genre: the structure of one kind of document, such as minutes or an invoice."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from testbed.model.document import Layout, Source
from testbed.model.environment import Share
from testbed.model.form import Form, Id, Name, fault
from testbed.model.phrase import Lines, slots
from testbed.model.topic import EventKind

Stage = Literal["new", "open", "closed"]
Figures = Literal["subjects", "measures", "months", "quarters", "terms", "invoice"]
Need = Literal[
    "outside",
    "clauses",
    "items",
    "faq",
    "press",
    "procedures",
    "requests",
    "risks",
    "rules",
    "terms",
]
Role = Literal["lead", "peer", "other", "head"]


class BlockPlan(Form):
    """One of `text`, `bullets`, `steps`, `fields`, `table` and `figures`."""

    text: Lines = ()
    """A paragraph's sentences. One whose slots cannot be filled is left out."""
    bullets: Lines = ()
    steps: Lines = ()
    fields: dict[Name, Lines] = Field(default_factory=dict)
    table: dict[Name, Lines] = Field(default_factory=dict)
    """Column headings, each with the phrases for its cells."""
    figures: Figures | None = None
    """A table from the ledger, named for what its rows are."""
    chart: Share = 0
    """How often the figures come with a chart."""
    each: Literal["subject", "event"] | None = None
    """Turns to another subject or event for each repeat."""
    times: tuple[int, int] = (1, 1)
    chance: Share = 1

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        kinds = (self.text, self.bullets, self.steps, self.fields, self.table, self.figures)
        if sum(map(bool, kinds)) != 1:
            raise fault("a block is one of text, bullets, steps, fields, table and figures.")
        return self

    @property
    def holds_fact(self) -> bool:
        cells = [line for lines in self.table.values() for line in lines]
        return any("fact" in slots(line) for line in (*self.text, *self.bullets, *cells))


class PartPlan(Form):
    """A section, slide or sheet."""

    heading: Lines = ()
    blocks: tuple[BlockPlan, ...]
    each: Literal["subject", "event"] | None = None
    times: tuple[int, int] = (1, 1)
    chance: Share = 1


class TurnPlan(Form):
    """One message of a conversation."""

    by: Role
    """The lead knows the subject, the peer asks, and the head runs the department."""
    text: Lines
    """Its sentences. A line that is just `/` starts a new paragraph."""
    chance: Share = 1

    @property
    def holds_fact(self) -> bool:
        return any("fact" in slots(line) for line in self.text)


class Genre(Form):
    sources: Annotated[tuple[Source, ...], Field(min_length=1)]
    weight: Annotated[float, Field(gt=0)] = 1
    """How common it is, against the other genres."""
    title: Lines = ()
    subtitle: Lines = ()
    layout: Layout = "report"
    folder: Name = "General"
    """Its folder on the drive or the wiki, or its channel where everyone can read it."""
    audience: Literal["participants", "department", "everyone"] = "department"
    by: Literal["lead", "head", "subject", "press"] = "lead"
    """Who publishes it: one of our people, the subject itself, or a trade publication."""
    open_ended: bool = False
    """Whether it can take in a subject that the ledger knows nothing about."""
    tells: Literal["anything", "settled", "sentences"] = "anything"
    """Which facts it has room for: all, only those told as true, or only a user's sentences."""
    personal: bool = False
    """Whether it is written in the first person to one reader, as mail and chat always are."""
    cues: tuple[Name, ...] = ()
    """Words that draw a plain sentence to this genre."""
    stages: tuple[Stage, ...] = ()
    """If given, it is about an event that has reached one of these stages."""
    kinds: tuple[EventKind, ...] = ()
    """If given, that event is of one of these kinds."""
    needs: tuple[Need, ...] = ()
    """Lists that the topic must have, or `outside` for a subject that is another organisation."""
    domains: tuple[Id, ...] = ()
    """If given, only these departments write it."""
    parts: tuple[PartPlan, ...] = ()
    turns: tuple[TurnPlan, ...] = ()

    @model_validator(mode="after")
    def _fits_its_sources(self) -> Self:
        spoken = {source in ("email", "chat") for source in self.sources}
        if spoken != {bool(self.turns)} or bool(self.turns) == bool(self.parts):
            raise fault("mail and chat have 'turns', and all other sources have 'parts'.")
        return self

    @property
    def blocks(self) -> list[BlockPlan]:
        return [block for part in self.parts for block in part.blocks]


class TrailStop(Form):
    """One document that an event leaves behind."""

    genres: tuple[Id, ...]
    at: Annotated[float, Field(ge=0)]
    """When, from 0 (the day that the event began) to 1 (the day that it closed) and beyond."""
