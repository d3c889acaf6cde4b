"""A Markdown text as blocks: paragraphs, list items and table rows, each under its headings."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate

from markdown_it import MarkdownIt
from markdown_it.token import Token

# Inline markup is left as it is, so that positions in a block are positions in the text.
_PARSER = (
    MarkdownIt("commonmark", {"html": False})
    .enable("table")
    .disable(["reference", "code", "inline", "text_join"])
)
_BOLD_LINE = re.compile(r"(\*\*|__)([^*_\n]{1,90}?)(?<![.!?\d%]):?\1:?")
_CELL = re.compile(r"(?:\\.|[^|\\])+")
_LINE_ITEM = re.compile(
    r"\n(?= *(?:[•◦▪‣–—·○●□■※ㅇ] |[가나다라마바]\. |\[\^?\w+\]:? |\*\*|\||[A-Z][^\n:.]{0,40}: ))"
)


@dataclass(frozen=True, slots=True)
class Piece:
    text: str
    start: int


@dataclass(frozen=True, slots=True)
class Block:
    pieces: tuple[Piece, ...]
    """One for prose, and one for each cell of a table row."""
    headings: tuple[str, ...]
    """Outermost first, then the line that introduces the list or table, then the parent item."""
    columns: tuple[str, ...] = ()
    number: str = ""
    """Its number in an ordered list."""
    is_heading: bool = False


def cells(line: str, start: int = 0) -> tuple[Piece, ...]:
    """A table row's cells, the empty ones too."""
    padded = line.replace("||", "|\0|").replace("||", "|\0|") if "||" in line else line
    left = len(padded) - len(padded.lstrip(" >"))
    return tuple(
        Piece(found[0].strip("\0"), start + min(found.start(), len(line)))
        for found in _CELL.finditer(padded.rstrip(), left)
    )


def read_blocks(markdown: str) -> Iterator[Block]:
    lines = markdown.split("\n")
    starts = [0, *accumulate(len(line) + 1 for line in lines)]
    tokens = _PARSER.parse(markdown)
    headings: dict[int, str] = {}
    parents: dict[int, str] = {}
    columns: tuple[str, ...] = ()
    number, depth = "", 0
    for n, token in enumerate(tokens):
        if token.type == "list_item_open":
            number, depth = token.info, depth + 1
        elif token.type == "list_item_close":
            depth -= 1
        elif token.type == "tr_open" and token.map:
            row = cells(lines[token.map[0]], starts[token.map[0]])
            if tokens[n - 1].type == "thead_open":
                columns = tuple(piece.text.strip(" *_") for piece in row)
            else:
                yield Block(row, (*headings.values(), *_above(parents, 1)), columns)
        elif (
            token.map
            and token.type in ("inline", "fence")
            and tokens[n - 1].tag not in ("th", "td")
        ):
            whole = _piece(token, lines, starts)
            opens_heading = tokens[n - 1].type == "heading_open"
            for piece in _items(whole):
                text = piece.text.strip()
                bold = _BOLD_LINE.fullmatch(text) if not depth else None
                if opens_heading or bold:
                    level = int(tokens[n - 1].tag[1]) if opens_heading else 7
                    headings = {above: h for above, h in headings.items() if above < level}
                    yield Block((piece,), tuple(headings.values()), is_heading=True)
                    headings[level], parents = bold[2] if bold else text, {}
                    continue
                yield Block((piece,), (*headings.values(), *_above(parents, depth)), number=number)
                introduces = depth or text.rstrip("*_").endswith(":")
                parents = {above: p for above, p in parents.items() if above < depth}
                parents |= {depth: text} if introduces else {}
                number = ""


def _above(parents: dict[int, str], depth: int) -> list[str]:
    return [text for level, text in parents.items() if level < depth]


def _piece(token: Token, lines: Sequence[str], starts: Sequence[int]) -> Piece:
    """The token's text where it stands in the source, with quote marks and indents as spaces."""
    assert token.map
    first = token.map[0] + (token.type == "fence")
    text, start = "", None
    for n, part in enumerate(token.content.rstrip("\n").split("\n"), first):
        line = lines[n] if n < len(lines) else ""
        at = max(line.rfind(part.strip()), 0) if part.strip() else 0
        start = starts[min(n, len(lines))] + at if start is None else start
        text = (
            text.ljust(starts[min(n, len(lines))] + at - start) + line[at : at + len(part.strip())]
        )
        text = text.ljust(starts[min(n, len(lines))] + len(line) - start) + "\n"
    return Piece(text.rstrip(), start or 0)


def _items(piece: Piece) -> Iterator[Piece]:
    """Lines that Markdown runs together although their writer meant a list."""
    at = 0
    for text in _LINE_ITEM.split(piece.text):
        if text.strip():
            yield Piece(text, piece.start + at)
        at += len(text) + 1
