"""One person's mail as the account and mailboxes that Twisted's IMAP server asks for."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from zlib import crc32

from twisted.mail.imap4 import MessageSet, wildcardToRegexp

from testbed.model.world import Entry
from testbed.search.mail import MailText
from testbed.store.view import View

SEEN = "\\Seen"
FLAGS = ("\\Answered", "\\Flagged", "\\Deleted", SEEN, "\\Draft")


class Mailbox:
    """Messages are numbered from 1, oldest first, and each one's UID is its number."""

    def __init__(self, view: View, name: str, entries: Sequence[Entry]) -> None:
        self.view, self.name, self.entries = view, name, entries
        self.flags: dict[int, set[str]] = defaultdict(set)
        """They last as long as the connection, so that no trial sees what another has read."""

    @cached_property
    def texts(self) -> list[MailText]:
        return self.view.mail_texts(self.entries)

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
    def __init__(self, view: View) -> None:
        # INBOX holds sent mail too, since many agents look nowhere else.
        held = {"INBOX": view.mail, "Sent": view.sent}
        self._boxes = {name: Mailbox(view, name, entries) for name, entries in held.items()}

    def select(self, name: str, _writable: object = False) -> Mailbox | None:
        return next((box for box in self._boxes.values() if box.name.upper() == name.upper()), None)

    def listMailboxes(self, reference: str, wildcard: str) -> list[tuple[str, Mailbox]]:
        # A run of wildcards means the same as one, and would make the pattern backtrack.
        pattern = wildcardToRegexp(re.sub(r"[*%]+", "*", reference + wildcard)[:40], "/")
        return [(name, box) for name, box in self._boxes.items() if pattern.fullmatch(name)]

    def isSubscribed(self, _name: str) -> bool:
        return True
