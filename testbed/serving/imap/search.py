"""SEARCH. Twisted's own reads no encoded header, and takes seconds over a thousand messages."""

import operator
import re
from collections.abc import Callable, Sequence
from datetime import date
from email.utils import parsedate
from functools import reduce
from itertools import filterfalse

from twisted.mail.imap4 import IllegalIdentifierError, parseIdList

from testbed.model.errors import InputError
from testbed.serving.imap.mailbox import FLAGS, Mailbox

_Test = Callable[[Sequence[int]], Sequence[int]]
"""Keeps those of some messages that match. They are counted from 0 here."""
_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*"|[()]|[^\s()]+', re.DOTALL)
_MOST_KEYS = 250
_HEADERS = ("SUBJECT", "FROM", "TO", "CC", "BCC")
_DAYS = {"BEFORE": operator.lt, "ON": operator.eq, "SINCE": operator.ge}
_FLAGGED = {flag[1:].upper(): flag for flag in FLAGS}


def search(mailbox: Mailbox, criteria: str) -> list[int]:
    test = _Criteria(mailbox, criteria).all_until(None)
    return [n + 1 for n in test(range(len(mailbox.entries)))]


class _Criteria:
    def __init__(self, mailbox: Mailbox, criteria: str) -> None:
        self._box, self._keys = mailbox, 0
        self._tokens: list[str] = _TOKEN.findall(criteria)[::-1]

    def all_until(self, closing: str | None) -> _Test:
        tests = [self._key()]
        while self._tokens and self._tokens[-1] != closing:
            tests.append(self._key())
        if closing:
            self._word()
        return lambda some: reduce(lambda left, test: test(left), tests, some)

    def _key(self) -> _Test:
        self._keys += 1
        if self._keys > _MOST_KEYS:
            raise InputError(f"A search has at most {_MOST_KEYS} keys.")
        key = self._word().upper()
        if key == "(":
            return self.all_until(")")
        if key == "OR":
            one, other = self._key(), self._key()
            return lambda some: sorted([*(hits := one(some)), *other(_without(some, hits))])
        if key == "NOT":
            negated = self._key()
            return lambda some: _without(some, negated(some))
        return self._on_text(key) or self._on_state(key) or self._on_number(key)

    def _on_text(self, key: str) -> _Test | None:
        if key in _HEADERS or key == "HEADER":
            name, part = (self._word() if key == "HEADER" else key).lower(), self._word().casefold()
            texts = self._box.texts
            return lambda some: [
                n for n in some if (said := texts[n].headers.get(name)) is not None and part in said
            ]
        if key == "BODY":
            part, texts = self._word().casefold(), self._box.texts
            return lambda some: [n for n in some if part in texts[n].body]
        if key == "TEXT":
            part, texts = self._word().casefold(), self._box.texts
            return _where(
                lambda n: (
                    part in texts[n].body
                    or part in "\0".join(map(": ".join, texts[n].headers.items()))
                )
            )
        if key in ("LARGER", "SMALLER"):
            size, compare = self._size(), operator.gt if key == "LARGER" else operator.lt
            return _where(lambda n: compare(self._box.texts[n].size, size))
        return None

    def _on_state(self, key: str) -> _Test | None:
        box, plain = self._box, key.removeprefix("UN")
        if key in ("ALL", "OLD", "NEW", "RECENT"):
            return lambda some: some if key in ("ALL", "OLD") else ()
        if plain in _FLAGGED or plain == "KEYWORD":
            flag = _FLAGGED.get(plain) or self._word()
            return _where(lambda n: (flag in box.flags.get(n + 1, ())) == (key == plain))
        if compare := _DAYS.get(key.removeprefix("SENT")):
            day = self._day()
            return _where(lambda n: compare(box.entries[n].date.date(), day))
        return None

    def _on_number(self, key: str) -> _Test:
        try:
            numbers = parseIdList(
                (self._word() if key == "UID" else key).encode(), len(self._box.entries) or 1
            )
        except IllegalIdentifierError:
            raise InputError(f"Unknown search key {key[:40]}.") from None
        return _where({n - 1 for n in self._box.numbers(numbers)}.__contains__)

    def _word(self) -> str:
        if not self._tokens:
            raise InputError("The search ends too early.")
        token = self._tokens.pop()
        if not token.startswith('"'):
            return token
        if len(token) < 2 or not token.endswith('"'):
            raise InputError("A quote is not closed.")
        return re.sub(r"\\(.)", r"\1", token[1:-1])

    def _size(self) -> int:
        if not re.fullmatch(r"[0-9]{1,18}", word := self._word()):
            raise InputError(f"{word[:40]} is not a size.")
        return int(word)

    def _day(self) -> date:
        word = self._word()
        try:
            return date(*(parsedate(f"{word.replace('-', ' ')} 00:00") or (0, 0, 0))[:3])
        except (ValueError, OverflowError):
            raise InputError(f"{word[:40]} is not a date. Write it as 1-Feb-2026.") from None


def _where(matches: Callable[[int], bool]) -> _Test:
    return lambda some: list(filter(matches, some))


def _without(some: Sequence[int], others: Sequence[int]) -> Sequence[int]:
    return list(filterfalse(set(others).__contains__, some)) if others else some
