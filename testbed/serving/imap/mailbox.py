"""One person's mail as the account and mailboxes that Twisted's IMAP server asks for."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from zlib import crc32

from twisted.mail.imap4 import MessageSet, wildcardToRegexp

from testbed.formats.mail.reader import searchable
from testbed.model.world import Entry
from testbed.store.view import View

SEEN = "\\Seen"
FLAGS = ("\\Answered", "\\Flagged", "\\Deleted", SEEN, "\\Draft")


@dataclass(frozen=True, slots=True)
class Text:
    """A mail as it is searched: decoded, and without letter case."""

    headers: dict[str, str]
    body: str
    size: int


class Texts:
    """Shared by all connections, since reading a mailbox takes far longer than searching it."""

    def __init__(self) -> None:
        self._read: dict[str, Text] = {}

    def of(self, view: View, entry: Entry) -> Text:
        if entry.id not in self._read:
            content = view.original(entry)
            headers, body = searchable(content)
            folded = {name.lower(): value.casefold() for name, value in headers.items()}
            self._read[entry.id] = Text(folded, body.casefold(), len(content))
        return self._read[entry.id]


class Mailbox:
    """Messages are numbered from 1, oldest first, and each one's UID is its number."""

    def __init__(self, view: View, name: str, entries: Sequence[Entry], texts: Texts) -> None:
        self.view, self.name, self.entries, self._texts = view, name, entries, texts
        self.flags: dict[int, set[str]] = defaultdict(set)
        """They last as long as the connection, so that no trial sees what another has read."""

    def text(self, number: int) -> Text:
        return self._texts.of(self.view, self.entries[number - 1])

    def numbers(self, wanted: MessageSet) -> list[int]:
        """Those that exist. A range is never spelled out, as it may be billions long."""
        last = len(self.entries)
        ranges = (sorted(last if end is None else end for end in one) for one in wanted.ranges)
        return sorted({n for low, high in ranges for n in range(max(low, 1), min(high, last) + 1)})

    def store(
        self, wanted: MessageSet, flags: Iterable[str], mode: int, uid: int
    ) -> dict[int, list[str]]:
        given, numbers = (
            {flag.title() if flag[0] == "\\" else flag for flag in flags},
            self.numbers(wanted),
        )
        for number in numbers:
            held = self.flags[number]
            self.flags[number] = held | given if mode > 0 else held - given if mode < 0 else given
        return {number: sorted(self.flags[number]) for number in numbers}

    def requestStatus(self, names: Iterable[str]) -> dict[str, int]:
        count = len(self.entries)
        status = {
            "MESSAGES": count,
            "RECENT": 0,
            "UIDNEXT": count + 1,
            "UIDVALIDITY": self.getUIDValidity(),
            "UNSEEN": count - sum(SEEN in flags for flags in self.flags.values()),
        }
        return {name: status[name] for name in map(str.upper, names) if name in status}

    def getUIDValidity(self) -> int:
        return crc32(f"{self.view.manifest.checksum}/{self.view.user.username}".encode()) or 1

    def getUID(self, number: int) -> int:
        return number

    def getFlags(self) -> tuple[str, ...]:
        return ("\\HasNoChildren", "\\Sent") if self.name == "Sent" else ("\\HasNoChildren",)

    def getHierarchicalDelimiter(self) -> str:
        return "/"

    def isWriteable(self) -> bool:
        return False

    def removeListener(self, _listener: object) -> None:
        """Nothing ever changes, so nobody is listening."""


class Account:
    def __init__(self, view: View, texts: Texts) -> None:
        # INBOX holds sent mail too, since many agents look nowhere else.
        held = {"INBOX": view.mail, "Sent": view.sent}
        self._boxes = {name: Mailbox(view, name, entries, texts) for name, entries in held.items()}

    def select(self, name: str, _writable: object = False) -> Mailbox | None:
        return next((box for box in self._boxes.values() if box.name.upper() == name.upper()), None)

    def listMailboxes(self, reference: str, wildcard: str) -> list[tuple[str, Mailbox]]:
        # A run of wildcards means the same as one, and would make the pattern backtrack.
        pattern = wildcardToRegexp(re.sub(r"[*%]+", "*", reference + wildcard)[:40], "/")
        return [(name, box) for name, box in self._boxes.items() if pattern.fullmatch(name)]

    def isSubscribed(self, _name: str) -> bool:
        return True
