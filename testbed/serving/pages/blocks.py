"""A document's lines, grouped into what a page shows: headings, lists, tables, posts and text."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from testbed.formats.lines import cells

_POST = re.compile(r"(.*?) \((\d{4}-\d\d-\d\d \d\d:\d\d)\):(.*)")
_FIELD = re.compile(r"(From|To|Cc|Date|Subject): (.*)")
_MARKS = {"# ": "title", "## ": "heading", "- ": "list", "| ": "table", ">": "quotation"}


@dataclass(frozen=True)
class Block:
    kind: str
    rows: Sequence[Sequence[str]]


def blocks(text: str, source: str) -> Iterator[Block]:
    lines = text.splitlines()
    if source == "chat":
        yield Block("posts", [found.groups() for found in map(_POST.fullmatch, lines) if found])
        return
    if source == "email":
        fields = []
        while lines and (found := _FIELD.fullmatch(lines[0])):
            fields.append(found.groups())
            del lines[0]
        yield Block("fields", fields)
    for mark, run in groupby(lines, lambda line: next(filter(line.startswith, _MARKS), "")):
        yield Block(
            _MARKS.get(mark, "text"),
            [cells(line) if mark == "| " else [line.removeprefix(mark)] for line in run],
        )
