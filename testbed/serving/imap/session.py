"""One IMAP connection, on Twisted's protocol. It is driven by a thread, and needs no reactor."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any

from twisted.cred.error import UnauthorizedLogin
from twisted.mail.imap4 import IAccount, IllegalClientResponse, IMAP4Server, MessageSet

from testbed.model.errors import (
    InputError,
    NotFoundError,
    RefusedError,
    TestbedError,
    UnavailableError,
)
from testbed.serving.gate import Gate, Pass
from testbed.serving.imap import fetch as fetching
from testbed.serving.imap import search as searching
from testbed.serving.imap.mailbox import FLAGS, Account
from testbed.store.trace import Outcome, listed

_WRITES = set(b"APPEND COPY MOVE CREATE DELETE RENAME SUBSCRIBE UNSUBSCRIBE".split())
_RECORDED = {b"LIST", b"LSUB", b"STATUS", b"STORE", b"EXPUNGE"}
"""Beside SELECT, SEARCH and FETCH, which record themselves."""
_MOST_LISTED, _MOST_ITEMS = 1000, 32
_Base: Any = IMAP4Server


class Session(_Base):  # type: ignore[misc]
    IDENT = b"Ready"
    mbox: Any

    def __init__(self, gate: Gate) -> None:
        super().__init__()
        self._gate, self._marks = gate, False
        self._pass: Pass

    def setTimeout(self, _period: object) -> None:
        """The socket has its own."""

    def capabilities(self) -> dict[bytes, None]:
        return dict.fromkeys((b"NAMESPACE", b"IDLE", b"UNSELECT", b"LITERAL+"))

    def authenticateLogin(self, user: bytes, password: bytes) -> tuple[object, Account, None]:
        found = self._gate.find(password.decode(errors="replace"), user.decode(errors="replace"))
        if not found:
            raise UnauthorizedLogin
        self._pass = found
        return IAccount, Account(found.view), None

    def dispatchCommand(self, tag: bytes, cmd: bytes, rest: bytes | None, uid: Any = None) -> None:
        if not cmd.isalpha():
            raise IllegalClientResponse("Unknown command")
        rest = rest or b""
        if cmd == b"UID" and (inner := rest.partition(b" ")[0].upper()) in _WRITES:
            cmd = inner
        if self.state == "unauth" or cmd not in _WRITES | _RECORDED:
            super().dispatchCommand(tag, cmd, rest, uid)
            return
        with self._answering(tag), self._call(cmd.decode().lower(), arguments=rest):
            if cmd in _WRITES or (cmd == b"EXPUNGE" and self._has_deleted()):
                raise RefusedError("[CANNOT] This server is read-only.")
            named = rest.rpartition(b" (")[0].strip(b'"').decode(errors="replace")
            if not rest.isascii() or (cmd == b"STATUS" and not self.account.select(named)):
                raise NotFoundError("[NONEXISTENT] There is no such mailbox.")
            if cmd == b"LIST" and rest.endswith(b' ""'):  # asks for the separator
                self.sendUntaggedResponse(rb'LIST (\Noselect) "/" ""')
            super().dispatchCommand(tag, cmd, rest, uid)

    def select(self, tag: bytes, name: bytes, writable: bool) -> None:
        self.state, self.mbox = "auth", None
        with self._answering(tag):
            with self._call("select", mailbox=name):
                if not (box := self.account.select(name.decode(errors="replace"))):
                    raise NotFoundError("[NONEXISTENT] There is no such mailbox.")
            self.state, self.mbox, self._marks = "select", box, writable
            for line in (
                f"FLAGS ({' '.join(FLAGS)})",
                "OK [PERMANENTFLAGS ()] Flags last for this connection.",
                f"{len(box.entries)} EXISTS",
                "0 RECENT",
                f"OK [UIDVALIDITY {box.getUIDValidity()}] UIDs valid",
                f"OK [UIDNEXT {len(box.entries) + 1}] Predicted next UID",
            ):
                self.sendUntaggedResponse(line.encode())
            # imaplib raises if SELECT is answered with READ-ONLY.
            self.sendPositiveResponse(
                tag, b"[READ-WRITE] Done" if writable else b"[READ-ONLY] Done"
            )

    def search(self, tag: bytes, charset: bytes | None, criteria: bytes, uid: int = 0) -> None:
        with self._answering(tag):
            with self._call("search_mail", criteria=criteria) as call:
                if (charset or b"UTF-8").strip(b'"').upper() not in (b"UTF-8", b"US-ASCII"):
                    raise RefusedError("[BADCHARSET (UTF-8 US-ASCII)] Unknown charset.")
                numbers = searching.search(self.mbox, criteria.decode(errors="replace"))
                call.result = listed(self.mbox.entries[n - 1] for n in numbers[-_MOST_LISTED:])
            self.sendUntaggedResponse(b"SEARCH" + b"".join(b" %d" % n for n in numbers))
            self.sendPositiveResponse(tag, b"Search completed")

    def fetch(self, tag: bytes, wanted: MessageSet, asked: bytes, uid: int = 0) -> None:
        with self._answering(tag):
            with self._call("fetch_mail", messages=str(wanted).encode(), items=asked) as call:
                items, numbers = self._items(asked), self.mbox.numbers(wanted)
                if not uid and not numbers:
                    raise InputError("There is no message with that number.")
                entries = (self.mbox.entries[n - 1] for n in numbers)
                call.result = listed(entries, whole=any(map(fetching.shows_all_text, items)))
            for number in numbers:
                self.sendUntaggedResponse(
                    fetching.answer(self.mbox, number, items, bool(uid), self._marks)
                )
            self.sendPositiveResponse(tag, b"Fetch completed")

    def namespace(self, tag: bytes) -> None:
        self.sendUntaggedResponse(b'NAMESPACE (("" "/")) NIL NIL')
        self.sendPositiveResponse(tag, b"Done")

    auth_NAMESPACE = select_NAMESPACE = (namespace,)
    auth_SELECT = select_SELECT = (select, _Base.arg_astring, True)
    auth_EXAMINE = select_EXAMINE = (select, _Base.arg_astring, False)
    select_SEARCH = (search, _Base.opt_charset, _Base.arg_line)
    select_FETCH = (fetch, _Base.arg_seqset, _Base.arg_line)
    select_EXPUNGE = (lambda self, tag: self.sendPositiveResponse(tag, b"Nothing to expunge"),)
    select_UNSELECT = _Base.select_CLOSE

    def _has_deleted(self) -> bool:
        return bool(self.mbox) and any("\\Deleted" in flags for flags in self.mbox.flags.values())

    def _items(self, asked: bytes) -> list[Any]:
        try:
            items: list[Any] = self.arg_fetchatt(asked)[0]
        except Exception:  # Twisted's parser raises nothing narrower
            items = []
        if not 0 < len(items) <= _MOST_ITEMS:
            raise InputError("These are not items that can be fetched.")
        return items

    def _call(self, tool: str, **arguments: bytes) -> AbstractContextManager[Outcome]:
        readable = {name: value.decode(errors="replace") for name, value in arguments.items()}
        return self._pass.trace.call("imap", tool, readable)

    @contextmanager
    def _answering(self, tag: bytes) -> Iterator[None]:
        try:
            yield
        except TestbedError as failure:
            malformed = type(failure) is InputError
            code = "[UNAVAILABLE] " if isinstance(failure, UnavailableError) else ""
            message = " ".join(f"{code}{failure}".split()).encode("ascii", "replace")
            (self.sendBadResponse if malformed else self.sendNegativeResponse)(tag, message)
