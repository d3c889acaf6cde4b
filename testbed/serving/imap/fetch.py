"""FETCH. Twisted's own rewrites headers and ignores ranges, so the bytes are cut here."""

from collections.abc import Sequence
from datetime import UTC
from email.utils import format_datetime
from typing import Any

from twisted.mail.imap4 import collapseNestedLists

from testbed.serving.imap.mailbox import SEEN, Mailbox
from testbed.serving.imap.parts import Part

_FROM_THE_CATALOG = {"uid", "flags", "internaldate"}


def _shows_text(item: Any) -> bool:
    """Whether this item, as Twisted has parsed it, hands over the mail's text."""
    return item.type in ("rfc822", "rfc822text") or (
        item.type == "body" and bool(item.text or item.empty)
    )


def shows_all_text(item: Any) -> bool:
    """A range counts if it is as long as a mail's text can be expected to be."""
    ranged = item.type == "body" and item.partialBegin is not None
    return _shows_text(item) and not (ranged and (item.partialBegin or item.partialLength < 8192))


def answer(mailbox: Mailbox, number: int, items: Sequence[Any], uid: bool, marks: bool) -> bytes:
    """One message's response. If it `marks`, reading a mail flags it as seen."""
    entry, kinds = mailbox.entries[number - 1], [item.type for item in items]
    message = Part(b"" if set(kinds) <= _FROM_THE_CATALOG else mailbox.view.original(entry))
    flags = mailbox.flags[number]
    unasked = ["uid"] * uid
    if marks and SEEN not in flags and any(map(_marks_as_seen, items)):
        flags.add(SEEN)
        unasked.append("flags")

    def described(kind: str) -> bytes:
        if kind == "uid":
            return b"UID %d" % number
        if kind == "flags":
            return f"FLAGS ({' '.join(sorted(flags))})".encode()
        if kind == "internaldate":
            _, day, month, year, rest = format_datetime(entry.date.replace(tzinfo=UTC)).split(
                " ", 4
            )
            return f'INTERNALDATE "{day}-{month}-{year} {rest}"'.encode()
        if kind == "rfc822size":
            return b"RFC822.SIZE %d" % len(message.whole)
        lists = message.envelope() if kind == "envelope" else message.structure(kind != "body")
        return b"%b %b" % (kind.upper().encode(), collapseNestedLists([lists]))

    sections = [_section(message, item) for item in items]
    short = [kind for kind, section in zip(kinds, sections, strict=True) if not section]
    # Literals come last, where clients that take the first part of a response expect them.
    said = map(described, [*(kind for kind in unasked if kind not in kinds), *short])
    return b"%d FETCH (%b)" % (number, b" ".join([*said, *filter(None, sections)]))


def _marks_as_seen(item: Any) -> bool:
    if item.type == "body":
        return not item.peek and bool(item.text or item.empty or item.header or item.mime)
    return _shows_text(item)


def _section(message: Part, item: Any) -> bytes | None:
    whole = {"rfc822": message.whole, "rfc822header": message.header, "rfc822text": message.text}
    if item.type in whole:
        return _literal(str(item).upper().encode(), whole[item.type])
    if item.type != "body":
        return None
    part, place = message.at(item.part), [b"%d" % (n + 1) for n in item.part]
    if item.header and item.header.fields:
        name = b"HEADER.FIELDS.NOT" if item.header.negate else b"HEADER.FIELDS"
        place.append(b"%b (%b)" % (name, b" ".join(item.header.fields).replace(b'"', b"")))
        content = part.fields(item.header.fields, item.header.negate)
    elif item.header or item.mime:
        place, content = [*place, b"HEADER" if item.header else b"MIME"], part.header
    elif item.text:
        place, content = [*place, b"TEXT"], part.text
    elif item.empty:
        content = part.text if item.part else part.whole
    else:
        return None
    label = b"BODY[%b]" % b".".join(place)
    if (start := item.partialBegin) is None:
        return _literal(label, content)
    return _literal(b"%b<%d>" % (label, start), content[start : start + item.partialLength])


def _literal(label: bytes, content: bytes) -> bytes:
    return b"%b {%d}\r\n%b" % (label, len(content), content)
