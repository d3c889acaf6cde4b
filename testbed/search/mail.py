"""Mail as IMAP searches it: whole, decoded and without letter case. It lies beside the index."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from pydantic_core import from_json, to_json

from testbed import formats

FILE = "mail.jsonl"


class MailText(NamedTuple):
    headers: Mapping[str, str]
    body: str
    size: int


def line(document: str, content: bytes) -> bytes:
    headers, body = formats.searchable(content)
    folded = {name.lower(): value.casefold() for name, value in headers.items()}
    return to_json([document, folded, body.casefold(), len(content)]) + b"\n"


def read(folder: Path) -> dict[str, MailText]:
    with (folder / FILE).open("rb") as lines:
        return {row[0]: MailText(*row[1:]) for row in map(from_json, lines)}
