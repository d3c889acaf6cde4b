"""The files that describe a world's corpus. None of them tells where an answer is."""

import re
from dataclasses import dataclass
from datetime import date, datetime
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict

from testbed.model.difficulty import Level
from testbed.model.document import Source
from testbed.model.environment import LOCAL, App, Faults, SearchKind

WORLD_FORMAT = 2
"""Format 2 adds the sources of a user's own folder. A generated world is still format 1."""
WORLD_PARTS = ("corpus", "key", "cache")
EVERYONE = "group:everyone"
DOCUMENT_ID = re.compile(r"(?a:\bdoc(?:-[0-9a-f]{8}|[0-9a-f]{8}\d{15})\b)", re.IGNORECASE)
"""A document's id, or that of a chat post in it, which adds the post's number."""
APP_OF: dict[Source, App] = {
    "docx": "drive", "pdf": "drive", "xlsx": "drive", "pptx": "drive",
    "email": "mail", "chat": "chat", "wiki": "wiki", "web": "web",
}  # fmt: skip


def document_ids(text: str) -> list[str]:
    return [f"doc-{one[3:].lstrip('-')[:8].lower()}" for one in DOCUMENT_ID.findall(text)]


def group(department: str) -> str:
    return f"group:{department}"


@dataclass(frozen=True)
class WorldPaths:
    root: Path

    @property
    def corpus(self) -> Path:
        return self.root / "corpus"

    @property
    def manifest(self) -> Path:
        """Written last, so it also marks the world as complete."""
        return self.corpus / ".catalog" / "world.json"

    @property
    def catalog(self) -> Path:
        return self.corpus / ".catalog" / "documents.jsonl"

    @property
    def answers(self) -> Path:
        return self.root / "key" / "answers.json"

    @property
    def ledger(self) -> Path:
        return self.root / "key" / "ledger.jsonl"

    @property
    def controls(self) -> Path:
        return self.root / "key" / "controls.jsonl"

    @property
    def keyword_index(self) -> Path:
        return self.root / "cache" / "keyword"

    @property
    def semantic_index(self) -> Path:
        return self.root / "cache" / "semantic"


class Stored(BaseModel):
    """A record that one stage writes and another reads."""

    model_config = ConfigDict(frozen=True, defer_build=True)


class Person(Stored):
    username: str
    name: str
    email: str
    title: str
    department: str
    manager: str | None
    started: date

    @property
    def rights(self) -> tuple[str, ...]:
        """A document is open to this person if its readers include any of these."""
        return (self.username, group(self.department), EVERYONE)


class Entry(Stored):
    """A document's line in the catalog."""

    id: str
    title: str
    url: str
    app: App
    source: Source
    path: str
    """Its file, under `corpus/`. For an attachment, the file of the mail that carries it."""
    name: str
    """Its own file name."""
    author: str
    date: datetime
    people: tuple[str, ...]
    """The usernames of those who wrote or received it."""
    readers: tuple[str, ...]
    parent: str | None = None
    """The mail that it is attached to."""
    attachments: tuple[str, ...] = ()
    replies_to: str | None = None


class Setup(Stored):
    """How a world answers calls."""

    search: SearchKind = "keyword"
    embedding: str = LOCAL
    faults: Faults = Faults()

    @property
    def choices(self) -> dict[str, Any]:
        """What opens a world with this search."""
        return {"search": self.search} | (
            {} if self.search == "keyword" else {"embedding": self.embedding}
        )


class Manifest(Stored):
    format: int = 1
    company: str
    description: str
    environment: str
    difficulty: Level
    language: str
    date: date
    documents: int
    checksum: str
    """Of every file in the corpus, the answers and the setup."""
    people: tuple[Person, ...]
    personas: dict[str, str]
    """Each task's id, with the username of the person whose access it has."""
    setup: Setup = Setup()
