"""What one person may see of a world. Every door reads through this, and through nothing else."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property
from typing import TYPE_CHECKING

from testbed.model.errors import InputError, NotFoundError, suggest
from testbed.model.world import Entry, Person, document_ids
from testbed.search.indexing import Indexed
from testbed.search.keyword import Filters
from testbed.search.mail import MailText

if TYPE_CHECKING:
    from testbed.store.world import World


@dataclass
class Folder:
    path: str
    changed: datetime
    folders: dict[str, Folder] = field(default_factory=dict)
    files: dict[str, Entry] = field(default_factory=dict)
    """Oldest first. Both are keyed by name, without letter case."""

    @property
    def name(self) -> str:
        return self.path.rpartition("/")[2]

    @property
    def subfolders(self) -> list[Folder]:
        return [self.folders[name] for name in sorted(self.folders)]

    @property
    def readers(self) -> set[str]:
        return {reader for entry in self.files.values() for reader in entry.readers}

    @property
    def by_name(self) -> list[Entry]:
        return [self.files[name] for name in sorted(self.files)]


class View:
    """Whatever is beyond the person's rights looks just like something that does not exist."""

    def __init__(self, world: World, persona: Person | None) -> None:
        self._world = world
        self._rights = persona.rights if persona else None
        self.manifest = world.manifest
        self.user = persona or Person(
            username="admin",
            name="Administrator",
            email=f"admin@{world.manifest.people[0].email.partition('@')[2]}",
            title="Reads everything",
            department="",
            manager=None,
            started=world.manifest.date,
        )

    def search(
        self, text: str, filters: Filters, limit: int, offset: int
    ) -> list[tuple[Entry, str]]:
        mine = replace(filters, rights=self._rights)
        return self._world.engine().search(text, mine, limit, offset)

    def containing(
        self, phrases: Sequence[str], prefixes: Sequence[str], every: bool, filters: Filters
    ) -> Iterator[Entry]:
        mine = replace(filters, rights=self._rights)
        return self._world.index.containing(phrases, prefixes, every, mine)

    def document(self, reference: str) -> Indexed:
        """By its id, or by an address that holds the id."""
        named = document_ids(reference)
        found = self._world.index.get(named[0]) if named else None
        if found is None or not self._may_read(found.entry):
            raise NotFoundError(f"There is no document with the id {reference[:80]!r}.")
        return found

    def documents(self) -> Iterator[Indexed]:
        return (self.document(entry.id) for entry in self.readable())

    def original(self, entry: Entry) -> bytes:
        return self._world.original(entry)

    def size(self, entry: Entry) -> int:
        return self._world.file(entry).stat().st_size

    def find(self, path: str) -> Folder | Entry:
        """What is at a path such as `drive/Finance/2026` or `chat/general`."""
        here: Folder | Entry | None = self._tree
        for name in filter(None, re.split(r"[/\\]", _folded(path))):
            inside = here if isinstance(here, Folder) else None
            here = inside and (inside.folders.get(name) or inside.files.get(name))
        if here is None:
            raise NotFoundError(f"There is nothing at {path[:200]!r}.")
        return here

    def folder(self, path: str) -> Folder:
        found = self.find(path)
        if isinstance(found, Entry):
            raise InputError(f"{path!r} is not a folder. It is the document {found.id}.")
        return found

    @property
    def team_name(self) -> str:
        """The company's, in a chat system."""
        return self.user.email.partition("@")[2].partition(".")[0]

    @cached_property
    def mail(self) -> list[Entry]:
        """Oldest first."""
        return [e for e in self.readable() if e.app == "mail" and not e.parent]

    @cached_property
    def sent(self) -> list[Entry]:
        user = self.user
        return [e for e in self.mail if e.author == user.name and user.username in e.people]

    def mail_texts(self, entries: Sequence[Entry]) -> list[MailText]:
        texts = self._world.mail_texts
        return [texts[entry.id] for entry in entries]

    def person(self, name: str) -> Person:
        """By name, username or address, or by a first or last name that only one person has."""
        wanted, people = " ".join(_folded(name).split()), self.manifest.people
        matches = [p for p in people if wanted in (p.username, p.email, p.name.casefold())]
        matches = matches or [p for p in people if wanted in p.name.casefold().split()]
        if len(matches) == 1:
            return matches[0]
        if matches:
            raise InputError(f"'{name}' could be {' or '.join(p.name for p in matches[:8])}.")
        advice = suggest(wanted, (p.username for p in people))
        raise NotFoundError(f"Nobody is called '{name}'. {advice}")

    def _may_read(self, entry: Entry) -> bool:
        return self._rights is None or any(right in entry.readers for right in self._rights)

    def readable(self) -> Iterator[Entry]:
        return filter(self._may_read, self._world.catalog)

    @cached_property
    def _tree(self) -> Folder:
        today = datetime.combine(self.manifest.date, datetime.min.time())
        apps = {app: Folder(app, today) for app in ("drive", "wiki", "web", "chat")}
        root = Folder("", today, apps)
        for entry in self.readable():
            if entry.app != "mail":
                *steps, name = entry.path.split("/")
                here = root
                for step in steps:
                    if (key := _folded(step)) not in here.folders:
                        here.folders[key] = Folder(f"{here.path}/{step}".lstrip("/"), entry.date)
                    here = here.folders[key]
                    here.changed = entry.date
                here.files[_folded(name)] = entry
        return root


def _folded(text: str) -> str:
    return unicodedata.normalize("NFC", text).casefold()
