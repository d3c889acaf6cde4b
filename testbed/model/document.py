"""What a document holds, apart from the file format that it is saved in."""

import re
from dataclasses import dataclass
from datetime import UTC, date, datetime
from decimal import Decimal
from typing import Literal, NamedTuple

Writable = Literal["docx", "pdf", "xlsx", "pptx", "email", "chat", "wiki", "web"]
Source = Literal[Writable, "text", "csv"]
"""The last two come only from a user's own folder."""
COLUMN = re.compile(r"(?<=!)[A-Z]+(?=\d+$)")
"""In the locator of a sheet's cell."""
Layout = Literal["report", "memo", "letter", "form", "bulletin"]
Cell = str | Decimal | date
"""A number is shown with the decimal places that it has. Its unit is in the column's heading."""


@dataclass(frozen=True, slots=True)
class Paragraph:
    text: str


@dataclass(frozen=True, slots=True)
class Bullets:
    items: tuple[str, ...]
    numbered: bool = False


@dataclass(frozen=True, slots=True)
class Fields:
    """Labelled values, such as the To and From of a memo."""

    pairs: tuple[tuple[str, str], ...]


@dataclass(frozen=True, slots=True)
class Table:
    caption: str
    columns: tuple[str, ...]
    rows: tuple[tuple[Cell, ...], ...]
    totalled: bool = False
    """The numbers in the last row are the sums of their columns."""


@dataclass(frozen=True, slots=True)
class Chart:
    kind: Literal["bar", "line", "pie"]
    title: str
    labels: tuple[str, ...]
    values: tuple[Decimal, ...]


Block = Paragraph | Bullets | Fields | Table | Chart


@dataclass(frozen=True, slots=True)
class Section:
    """A headed part of a text, a slide of a deck, or a sheet of a workbook."""

    heading: str
    blocks: tuple[Block, ...]


@dataclass(frozen=True, slots=True)
class Look:
    layout: Layout
    serif: bool
    accent: str
    """A colour as six hexadecimal digits."""


@dataclass(frozen=True, slots=True)
class Paper:
    """A text, deck, workbook, wiki page or web page."""

    title: str
    subtitle: str
    organisation: str
    author: str
    written: datetime
    footer: str
    look: Look
    sections: tuple[Section, ...]


@dataclass(frozen=True, slots=True)
class Address:
    name: str
    email: str


@dataclass(frozen=True, slots=True)
class Attachment:
    name: str
    content: bytes


@dataclass(frozen=True, slots=True)
class Mail:
    message_id: str
    """Without its angle brackets."""
    sender: Address
    to: tuple[Address, ...]
    cc: tuple[Address, ...]
    sent: datetime
    subject: str
    body: str
    references: tuple[str, ...] = ()
    """The ids of the earlier messages in the thread, oldest first."""
    attachments: tuple[Attachment, ...] = ()


@dataclass(frozen=True, slots=True)
class Post:
    user: str
    name: str
    sent: datetime
    text: str


@dataclass(frozen=True, slots=True)
class Thread:
    """A chat post with its replies."""

    channel: str
    posts: tuple[Post, ...]


class Passage(NamedTuple):
    """One line of a document's text, as read from its file.

    Headings start with `#`, list items with `- `, and table rows look like `| a | b |`.
    """

    locator: str
    """Where it is: `page 2`, `paragraph 7`, `slide 3`, `message 2` or `Costs!A7`."""
    text: str


def milliseconds(moment: date) -> int:
    """As chat systems count time."""
    return int(datetime(*moment.timetuple()[:6], tzinfo=UTC).timestamp() * 1000)
