"""The text and the attachments of an .eml file.

The parser's older policy is used because the newer one is several times slower.
"""

from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC
from email import message_from_bytes
from email.errors import MessageError
from email.header import decode_header
from email.message import Message
from email.policy import compat32
from email.utils import getaddresses, parsedate_to_datetime
from functools import lru_cache
from typing import cast

from testbed.formats.html.reader import page_lines
from testbed.formats.lines import readable, tidy
from testbed.model.document import Attachment, Passage

_AS_SENT = compat32.clone(linesep="\r\n", max_line_length=None)
_FAULTS = (MessageError, LookupError, ValueError)


def read(content: bytes) -> list[Passage]:
    message = message_from_bytes(content)
    with readable("mail", *_FAULTS):
        lines = list(_header_lines(message))
        parts = list(_leaves(message))
        for part in parts:
            if not _name(part):
                lines += _body_lines(part)
        lines += [f"Attachment: {name}" for name in map(_name, parts) if name]
    return [Passage("message 1", text) for text in map(tidy, lines) if text]


def attachments(content: bytes) -> list[Attachment]:
    with readable("mail", *_FAULTS):
        parts = _leaves(message_from_bytes(content))
        return [Attachment(name, _content(part)) for part in parts if (name := _name(part))]


def searchable(content: bytes) -> tuple[dict[str, str], str]:
    """The headers and the text parts, decoded but otherwise as they were sent."""
    message = message_from_bytes(content)
    with readable("mail", *_FAULTS):
        texts = [
            _text(_content(part), part.get_content_charset("utf-8"))
            for part in message.walk()
            if part.get_content_maintype() == "text"
        ]
        headers = {name: _decoded(value) for name, value in _headers(message).items()}
    return headers, "\n".join(texts)


def _headers(message: Message) -> dict[str, str]:
    return {
        name.title(): tidy(value.encode(errors="surrogateescape").decode(errors="replace"))
        for name, value in message.raw_items()
    }


def _header_lines(message: Message) -> Iterator[str]:
    headers = _headers(message)
    for field in ("From", "To", "Cc"):
        if field in headers:
            yield f"{field}: {_people(headers[field])}"
    with suppress(KeyError, ValueError, OverflowError):  # a mail is readable without its date
        sent = parsedate_to_datetime(headers["Date"])
        yield f"Date: {sent.astimezone(UTC) if sent.tzinfo else sent:%Y-%m-%d %H:%M}"
    if "Subject" in headers:
        yield f"Subject: {_decoded(headers['Subject'])}"


@lru_cache(4096)
def _people(header: str) -> str:
    people = getaddresses([header])
    return ", ".join(f"{_decoded(name)} <{email}>" if name else email for name, email in people)


def _decoded(header: str) -> str:
    return "".join(
        piece if isinstance(piece, str) else _text(piece, charset or "raw-unicode-escape")
        for piece, charset in decode_header(header)
    )


def _text(content: bytes, charset: str) -> str:
    # Outlook labels Korean mail with the name of a smaller character set than it uses.
    return content.decode("cp949" if charset == "ks_c_5601-1987" else charset, "replace")


def _leaves(message: Message) -> Iterator[Message]:
    """The parts with content. Of alternatives only the first counts, which is the plainest."""
    if message.get_content_maintype() != "multipart" or not message.is_multipart():
        yield message
        return
    for number, part in enumerate(cast(list[Message], message.get_payload())):
        if number and message.get_content_subtype() == "alternative":
            yield from filter(_name, _leaves(part))
        else:
            yield from _leaves(part)


def _name(part: Message) -> str:
    unnamed = "message.eml" if part.get_content_type() == "message/rfc822" else ""
    return _decoded(part.get_filename(unnamed))


def _content(part: Message) -> bytes:
    if part.is_multipart():
        return cast(Message, part.get_payload(0)).as_bytes(policy=_AS_SENT)
    return cast(bytes, part.get_payload(decode=True))


def _body_lines(part: Message) -> list[str]:
    if part.get_content_maintype() != "text":
        return []
    text = _text(_content(part), part.get_content_charset("utf-8"))
    return page_lines(text) if part.get_content_subtype() == "html" else text.split("\n")
