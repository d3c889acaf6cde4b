"""What an agent sees and does in one attempt at one task, and the run that holds the attempts."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from testbed.model.world import Stored

RUN_FORMAT = 1


@dataclass(frozen=True, slots=True)
class Hit:
    id: str
    title: str
    url: str
    text: str
    """The part that matches best. In a listing, a chat thread's text or a file's name."""
    app: str
    author: str
    date: str


@dataclass(frozen=True, slots=True)
class Document:
    id: str
    title: str
    url: str
    text: str
    metadata: dict[str, Any]


@dataclass(frozen=True, slots=True)
class Listing:
    """One page of a folder, a channel or a mailbox."""

    folders: list[str]
    documents: list[Hit]
    total: int
    """Of documents, on all pages."""
    next_offset: int | None


@dataclass(frozen=True, slots=True)
class Channel:
    name: str
    threads: int
    private: bool


class Call(Stored):
    """One use of a tool."""

    step: int
    door: str = "python"
    tool: str
    arguments: dict[str, Any]
    result: Any
    error: str | None
    at: float
    """Seconds into the trial."""
    seconds: float


class Trial(Stored):
    world: str
    """The world's checksum."""
    task: str
    repeat: int
    error: str | None
    """Why the agent gave no report."""
    traceback: str | None = None
    seconds: float
    calls: int


class RunWorld(Stored):
    path: str
    """Relative to the run, so that the two can be moved together."""
    checksum: str
    tasks: tuple[str, ...]


class RunRecord(Stored):
    format: int = RUN_FORMAT
    agent: str
    started: datetime
    worlds: tuple[RunWorld, ...]
