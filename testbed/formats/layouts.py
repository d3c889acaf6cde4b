"""The five page designs that Word and PDF documents share. Lengths are in points."""

from dataclasses import dataclass
from typing import Literal

from testbed.formats.palette import Colour
from testbed.model.document import Layout

PAGE_WIDTH, PAGE_HEIGHT = 595.3, 841.9
CELL_PADDING = 5.0


@dataclass(frozen=True, slots=True)
class Style:
    size: float
    colour: Colour = "ink"
    bold: bool = False
    align: Literal["left", "center", "right"] = "left"
    before: float = 0
    after: float = 0
    fill: Colour | None = None
    rule: float = 0
    """The thickness of an accent line below the text."""


BODY = Style(10.5, after=7)
LIST_ITEM = Style(10.5, after=3)
CAPTION = Style(9.5, "muted", bold=True, before=8, after=4)
MARGINAL = Style(8, "muted")
TABLE_SIZE = 9.0


@dataclass(frozen=True, slots=True)
class Design:
    margin: float
    masthead: Style
    """The organisation's name at the top of the first page."""
    dateline: Style | None
    """The date below the masthead. A design without one has a byline below the title."""
    title: Style
    subtitle: Style
    heading: Style
    byline: Style = MARGINAL
    field: Style = LIST_ITEM
    table_head: tuple[Colour, Colour] = ("white", "accent")
    """The text and the fill of a header row."""

    @property
    def width(self) -> float:
        return PAGE_WIDTH - 2 * self.margin


DESIGNS: dict[Layout, Design] = {
    "report": Design(
        margin=64,
        masthead=Style(11, "muted", bold=True),
        dateline=None,
        title=Style(26, "accent", bold=True, before=40, after=6),
        subtitle=Style(13, "muted", after=8),
        byline=Style(10, "muted", before=4, after=20, rule=3),
        heading=Style(15, "accent", bold=True, before=14, after=5),
    ),
    "memo": Design(
        margin=70,
        masthead=Style(12, "accent", bold=True, align="right"),
        dateline=Style(9, "muted", align="right"),
        title=Style(19, bold=True, before=10, after=10, rule=1),
        subtitle=Style(11, "muted", after=10),
        heading=Style(11.5, bold=True, before=10, after=3),
        table_head=("ink", "tint"),
    ),
    "letter": Design(
        margin=80,
        masthead=Style(21, "accent", align="center", after=10, rule=0.75),
        dateline=Style(10.5, align="right", after=8),
        title=Style(13, bold=True, before=8, after=4),
        subtitle=Style(10.5, "muted", after=12),
        heading=Style(10.5, bold=True, before=8, after=3),
        table_head=("accent", "tint"),
    ),
    "form": Design(
        margin=52,
        masthead=Style(16, bold=True, after=5, rule=4),
        dateline=Style(9, "muted"),
        title=Style(21, "accent", bold=True, align="right", after=2),
        subtitle=Style(11, "muted", align="right", after=14),
        heading=Style(11, "white", bold=True, before=14, after=8, fill="accent"),
        field=Style(10, after=3, fill="band"),
    ),
    "bulletin": Design(
        margin=56,
        masthead=Style(28, "white", bold=True, align="center", fill="accent"),
        dateline=None,
        title=Style(22, bold=True, align="center", before=10, after=4),
        subtitle=Style(12, "accent", align="center", after=8),
        byline=Style(9, "muted", align="center", before=4, after=16, fill="tint"),
        heading=Style(14, bold=True, before=14, after=7, rule=1.5),
        table_head=("white", "ink"),
    ),
}
