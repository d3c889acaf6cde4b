"""A document in pieces short enough to rank, so that a line in a long report can still be found."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from testbed.model.document import Passage

_ENOUGH, _TOO_LITTLE = 600, 200
"""Characters. A chunk ends at the first passage past one, or at a heading past the other."""


@dataclass(frozen=True, slots=True)
class Chunk:
    passages: tuple[Passage, ...]
    heading: str
    """The heading that it continues under."""
    table: str
    """The caption and header row of the table that it starts in the middle of."""

    @property
    def text(self) -> str:
        return "\n".join(passage.text for passage in self.passages)


def chunks(passages: Sequence[Passage]) -> Iterator[Chunk]:
    """At least one, and every passage in exactly one."""
    start = size = 0
    heading = table = ""
    opening = heading, table
    for n, passage in enumerate(passages):
        text = passage.text
        is_heading, is_row = text.startswith("#"), text.startswith("|")
        if size > (_TOO_LITTLE if is_heading else _ENOUGH):
            yield Chunk(tuple(passages[start:n]), *opening)
            start, size, opening = n, 0, ("" if is_heading else heading, table if is_row else "")
        size += len(text)
        if is_heading:
            heading = text
        if not is_row:
            table = ""
        elif not table:
            caption = passages[n - 1].text if n and len(passages[n - 1].text) < _TOO_LITTLE else ""
            table = f"{caption}\n{text}".lstrip()
    yield Chunk(tuple(passages[start:]), *opening)
