"""Markdown, plain text and CSV."""

import csv
import re
from contextlib import suppress
from io import StringIO

from testbed.formats.lines import counted, readable, row, tidy
from testbed.model.document import Passage

_BLOCK = re.compile(r"\s*(?:#|[-*+] |\d+[.)] |\||>)")


def read_text(content: bytes) -> list[Passage]:
    """The lines of a wrapped paragraph are one passage."""
    with readable("UTF-8 text", UnicodeDecodeError):
        lines = content.decode("utf-8-sig").splitlines()
    blocks = [""]
    for line in lines:
        if _BLOCK.match(line) or not line.strip() or blocks[-1].startswith(("#", "|")):
            blocks.append(line)
        else:
            blocks[-1] += f" {line}"
    return counted(re.sub(r"^#{3,} ", "## ", tidy(one)) for one in blocks)


def read_csv(content: bytes) -> list[Passage]:
    with readable("UTF-8 CSV", UnicodeDecodeError, csv.Error):
        rows = csv_rows(content.decode("utf-8-sig"))[0]
    return [Passage(f"row {n}", line) for n, line in enumerate(map(row, rows), 1) if line]


def csv_rows(text: str) -> tuple[list[list[str]], str]:
    """With the separator."""
    separator = ","
    with suppress(csv.Error):  # a single column has none
        separator = csv.Sniffer().sniff(text[:8000], ",;\t|").delimiter
    return list(csv.reader(StringIO(text, newline=""), delimiter=separator)), separator
