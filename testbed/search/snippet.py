"""The part of a document to show beside a hit."""

import re
from itertools import takewhile

import tantivy

from testbed.values.words import unpaired

_REACH = 200
"""How far a snippet may grow on each side to take in whole sentences."""
_BREAK = re.compile(r"\n|(?<=[.!?]) ")


def snippet(highlighter: tantivy.SnippetGenerator, document: tantivy.Document) -> str:
    """The best-matching stretch, widened so that no value is cut off from its qualifier."""
    text: str = document["body"][0]
    best = highlighter.snippet_from_doc(tantivy.Document(body=text))
    fragment = best.fragment().encode()
    marks = best.highlighted()
    start = end = 0
    if marks:
        before = text[: text.find(best.fragment())]
        edges = marks[0].start, marks[-1].end
        start, end = (len(unpaired(before + fragment[:at].decode())) for at in edges)
    return around(document, start, end)


def around(document: tantivy.Document, start: int, end: int) -> str:
    text = unpaired(document["body"][0])
    floor = max(0, start - _REACH)
    before = [found.end() for found in _BREAK.finditer(text, floor, start)]
    after = _BREAK.search(text, max(end, start + _REACH // 2), end + 2 * _REACH)
    first = before[-1] if before else floor
    last = after.start() if after else end + 2 * _REACH
    opening = "… " if first and not before else ""
    closing = " …" if not after and last < len(text) else ""
    return (
        _table_head(text, first, document["table"][0].decode())
        + opening
        + text[first:last]
        + closing
    )


def _table_head(text: str, position: int, carried: str) -> str:
    """A table row means nothing without its caption and column headings."""
    if not text.startswith("|", position):
        return ""
    above = text[:position].splitlines()
    rows = len(list(takewhile(lambda line: line.startswith("|"), reversed(above))))
    head = [carried] if rows == len(above) and carried else above[-rows - 1 :][:2]
    return "".join(f"{line}\n" for line in head if len(line) < 2 * _REACH)
