"""A message cut into MIME parts without changing a byte, and described as IMAP does."""

import re
from collections.abc import Sequence
from email.parser import BytesHeaderParser
from email.utils import getaddresses
from functools import cached_property
from typing import Any

from twisted.mail.imap4 import DontQuoteMe, collapseNestedLists

_FIELD = re.compile(rb"[^\s].*\n(?:[ \t].*\n)*")
_PARAMETER = re.compile(rb';\s*([^=\s;]+)=(?:"((?:[^"\\]|\\.)*)"|([^;\s]*))')


class Part:
    def __init__(self, content: bytes) -> None:
        blank = re.search(rb"(?:\A|\n)\r?\n", content)
        cut = blank.end() if blank else len(content)
        self.whole, self.header, self.text = content, content[:cut], content[cut:]
        self._fields = [
            (line.partition(b":")[0].lower(), line) for line in _FIELD.findall(self.header)
        ]

    def fields(self, names: Sequence[bytes], negate: bool) -> bytes:
        wanted = {name.strip(b'"').lower() for name in names}
        return b"".join(line for name, line in self._fields if (name in wanted) != negate) + b"\r\n"

    @cached_property
    def children(self) -> list["Part"]:
        boundary = BytesHeaderParser().parsebytes(self.header).get_boundary()
        if not boundary:
            return []
        mark = re.escape(boundary.encode(errors="surrogateescape"))
        pieces = re.split(rb"(?:\A|\r?\n)--" + mark + rb"(?:--)?[ \t]*(?:\r?\n|\Z)", self.text)
        return list(map(Part, pieces[1:-1]))

    def at(self, numbers: Sequence[int]) -> "Part":
        """Counted from 0. A part that does not exist is empty."""
        part = self
        for number in numbers:
            inside = part.children or [part]
            part = inside[number] if 0 <= number < len(inside) else Part(b"")
        return part

    def envelope(self) -> list[object]:
        sender = self._addresses(b"from")
        return [
            self._value(b"date"),
            self._value(b"subject"),
            sender,
            *(self._addresses(name) or sender for name in (b"sender", b"reply-to")),
            *map(self._addresses, (b"to", b"cc", b"bcc")),
            self._value(b"in-reply-to"),
            self._value(b"message-id"),
        ]

    def structure(self, extended: bool) -> list[object]:
        kind, parameters = self._with_parameters(b"content-type") or [b"text/plain", None]
        main, _, sub = kind.partition(b"/")
        placing = [self._with_parameters(b"content-disposition"), None, None]
        if self.children:
            parts = _adjacent([child.structure(extended) for child in self.children])
            return [parts, sub, *([parameters, *placing] if extended else [])]
        encoding = self._value(b"content-transfer-encoding") or b"7bit"
        described = [
            main,
            sub,
            parameters,
            self._value(b"content-id"),
            None,
            encoding,
            len(self.text),
        ]
        if kind == b"message/rfc822":
            described += [Part(self.text).envelope(), Part(self.text).structure(extended)]
        if main == b"text" or kind == b"message/rfc822":
            described.append(self.text.count(b"\n"))
        return [*described, *([None, *placing] if extended else [])]

    def _value(self, wanted: bytes) -> bytes | None:
        lines = (line.partition(b":")[2] for name, line in self._fields if name == wanted)
        return next((re.sub(rb"\r?\n", b"", line).strip() for line in lines), None)

    def _with_parameters(self, name: bytes) -> list[Any] | None:
        if not (value := self._value(name)):
            return None
        pairs = [
            piece
            for key, quoted, bare in _PARAMETER.findall(value)
            for piece in (key, re.sub(rb"\\(.)", rb"\1", quoted) or bare)
        ]
        return [value.partition(b";")[0].strip().lower(), pairs or None]

    def _addresses(self, name: bytes) -> list[object] | None:
        if not (value := self._value(name)):
            return None
        people = [
            [who.encode("latin-1") or None, None, *address.encode("latin-1").partition(b"@")[::2]]
            for who, address in getaddresses([value.decode("latin-1")])
        ]
        return [_adjacent(people)]


def _adjacent(lists: list[list[Any]]) -> DontQuoteMe:
    """IMAP puts no space between the addresses of a list, or between the parts of a message."""
    return DontQuoteMe(b"".join(collapseNestedLists([one]) for one in lists))
