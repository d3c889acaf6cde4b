"""What an agent sees and does in one attempt at one task, and the run that holds the attempts."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from pydantic import Field

from testbed.model.usage import Usage
from testbed.model.world import Setup, Stored

RUN_FORMAT = 2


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


@dataclass(frozen=True)
class Report:
    """What an agent may return in place of plain text."""

    text: str
    usage: Usage | Mapping[str, Any] | None = None
    """Any of `input_tokens`, `output_tokens`, `calls` and `cost`."""
    log: Any = None
    """The agent's own messages or spans, as anything that can be saved as JSON."""


class Trial(Stored):
    world: str
    """The world's checksum."""
    task: str
    repeat: int
    error: str | None
    """Why the agent gave no report."""
    traceback: str | None = None
    started: datetime | None = None
    seconds: float
    calls: int
    usage: Usage | None = None
    attempts: int = 1
    """More than one if it failed and was tried again."""


class RunWorld(Stored):
    path: str
    """Relative to the run, so that the two can be moved together."""
    checksum: str
    tasks: tuple[str, ...]
    setup: Setup = Setup()
    has_rules: bool = False
    """Whether any of these tasks has behaviour rules of its own."""


class RunRecord(Stored):
    format: int = RUN_FORMAT
    agent: str
    version: str | None = None
    """As the user gave it, or else a checksum of the agent's file or image."""
    judge: str | None = None
    """The one that it was started with. Each score names its own."""
    env: dict[str, str] = Field(default_factory=dict)
    """The variables that the agent was given, without the values of secret ones."""
    started: datetime
    repeats: int = 1
    timeout: float | None = None
    max_calls: int | None = None
    worlds: tuple[RunWorld, ...]

    @property
    def has_rules(self) -> bool:
        return any(world.has_rules for world in self.worlds)
