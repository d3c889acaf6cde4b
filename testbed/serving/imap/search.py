"""SEARCH. Twisted's own reads no encoded header, and takes seconds over a thousand messages."""

import operator
import re
from collections.abc import Callable
from datetime import date
from email.utils import parsedate

from twisted.mail.imap4 import IllegalIdentifierError, parseIdList

from testbed.model.errors import InputError
from testbed.serving.imap.mailbox import FLAGS, Mailbox

_Test = Callable[[int], bool]
_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*"|[()]|[^\s()]+', re.DOTALL)
_MOST_KEYS = 250
_HEADERS = ("SUBJECT", "FROM", "TO", "CC", "BCC")
_DAYS = {"BEFORE": operator.lt, "ON": operator.eq, "SINCE": operator.ge}
_FLAGGED = {flag[1:].upper(): flag for flag in FLAGS}


def search(mailbox: Mailbox, criteria: str) -> list[int]:
    test = _Criteria(mailbox, criteria).all_until(None)
    return list(filter(test, range(1, len(mailbox.entries) + 1)))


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
        return tests[0] if len(tests) == 1 else lambda n: all(test(n) for test in tests)

    def _key(self) -> _Test:
        self._keys += 1
        if self._keys > _MOST_KEYS:
            raise InputError(f"A search has at most {_MOST_KEYS} keys.")
        key = self._word().upper()
        if key == "(":
            return self.all_until(")")
        if key == "OR":
            one, other = self._key(), self._key()
            return lambda n: one(n) or other(n)
        if key == "NOT":
            negated = self._key()
            return lambda n: not negated(n)
        return self._on_text(key) or self._on_state(key) or self._on_number(key)

    def _on_text(self, key: str) -> _Test | None:
        text = self._box.text
        if key in _HEADERS or key == "HEADER":
            name, part = (self._word() if key == "HEADER" else key).lower(), self._word().casefold()
            return lambda n: name in (headers := text(n).headers) and part in headers[name]
        if key == "BODY":
            part = self._word().casefold()
            return lambda n: part in text(n).body
        if key == "TEXT":
            part = self._word().casefold()
            return lambda n: (
                part in text(n).body
                or any(part in f"{name}: {value}" for name, value in text(n).headers.items())
            )
        if key in ("LARGER", "SMALLER"):
            size, compare = self._size(), operator.gt if key == "LARGER" else operator.lt
            return lambda n: compare(text(n).size, size)
        return None

    def _on_state(self, key: str) -> _Test | None:
        box, plain = self._box, key.removeprefix("UN")
        if key in ("ALL", "OLD", "NEW", "RECENT"):
            return lambda _: key in ("ALL", "OLD")
        if plain in _FLAGGED or plain == "KEYWORD":
            flag = _FLAGGED.get(plain) or self._word()
            return lambda n: (flag in box.flags.get(n, ())) == (key == plain)
        if compare := _DAYS.get(key.removeprefix("SENT")):
            day = self._day()
            return lambda n: compare(box.entries[n - 1].date.date(), day)
        return None

    def _on_number(self, key: str) -> _Test:
        try:
            numbers = parseIdList(
                (self._word() if key == "UID" else key).encode(), len(self._box.entries) or 1
            )
        except IllegalIdentifierError:
            raise InputError(f"Unknown search key {key[:40]}.") from None
        return set(self._box.numbers(numbers)).__contains__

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
