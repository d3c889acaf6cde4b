"""What the planner asks a writer for. Planted and background documents get the same kind."""

from datetime import date
from typing import Literal, NamedTuple

from testbed.generation.ledger import Fact
from testbed.generation.subjects import Subject
from testbed.model.document import Source

Manner = Literal[
    "plain", "cell", "rows", "terse", "naming", "scoped", "forecast", "draft", "superseded",
    "rumour", "retraction",
]  # fmt: skip
"""How a fact is told. A draft told plainly misleads, until its retraction is read.

`rows` gives a quarter month by month. `terse` answers a question with the value alone.
"""
AliasForm = Literal["reference", "code-name"]
Delivery = Literal["filed", "copied", "attached"]


class Alias(NamedTuple):
    """Another name for a subject, and the better-known name that explains it."""

    form: AliasForm
    subject: Subject
    means: Subject


class Statement(NamedTuple):
    what: Fact | Alias | str
    """A fact of the ledger, an alias to explain, or a sentence to use word for word."""
    manner: Manner = "plain"
    tag: tuple[str, str] | None = None
    """The task, and the id of the insight or distractor that this states, or else the alias."""


class Errand(NamedTuple):
    """Something to be said about a subject on a day, before a genre is chosen for it."""

    name: str
    topic: str
    subject: Subject
    day: date
    statement: Statement | None
    witness: str | None = None
    """The task whose persona must be able to read it."""
    source: Source | None = None
    attached: bool = False


class Brief(NamedTuple):
    errand: Errand
    genre: str
    source: Source
    event: str | None
    turns: int
    """How many messages a conversation has."""
    delivery: Delivery

    @property
    def size(self) -> int:
        """How many documents come of it."""
        if self.source == "email":
            return self.turns
        return 1 if self.delivery == "filed" else 2
