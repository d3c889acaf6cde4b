"""Building the keyword index, which also holds each document's text."""

import json
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import BinaryIO

import tantivy

from testbed.model.document import COLUMN, Passage
from testbed.model.errors import TestbedError
from testbed.model.world import Entry
from testbed.search import mail
from testbed.search.chunks import chunks
from testbed.values.reading import Reader

INDEX_VERSION = 3
"""Raised whenever the schema, the analyser or a reader changes, so that caches are rebuilt."""


@dataclass(frozen=True, slots=True)
class Indexed:
    entry: Entry
    passages: tuple[Passage, ...]

    @property
    def text(self) -> str:
        return "\n".join(passage.text for passage in self.passages)

    def at(self, *locators: str) -> list[Passage]:
        """A sheet's cell stands for its whole row."""
        wanted = {COLUMN.sub("", locator) for locator in locators}
        return [one for one in self.passages if COLUMN.sub("", one.locator) in wanted]


@cache
def schema() -> tantivy.Schema:
    builder = tantivy.SchemaBuilder()
    # A chunk's text, and then the title and headings that it stands under. With one field a query
    # is a plain union of terms, which tantivy ranks three times as fast.
    builder.add_text_field("body", stored=True, tokenizer_name="words")
    for keyword in ("id", "alias", "app", "reader", "person"):
        builder.add_text_field(keyword, tokenizer_name="raw", index_option="basic")
    builder.add_integer_field("day", indexed=True, fast=True)
    for number in ("document", "chunk"):
        builder.add_integer_field(number, indexed=True, fast=True)
    for record in ("entry", "locators", "table"):
        builder.add_bytes_field(record, stored=True)
    return builder.build()


def alias(name: str) -> str:
    """A title, path or address, without what varies between people's spellings of it."""
    return " ".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFC", name).casefold()))


class IndexBuilder:
    def __init__(self, writer: tantivy.IndexWriter, reader: Reader, mails: BinaryIO) -> None:
        self._writer, self._paired, self._mails = writer, reader.words.paired, mails
        self._count = 0

    def add(self, document: Indexed, content: bytes) -> None:
        entry = document.entry
        if entry.app == "mail" and not entry.parent:
            self._mails.write(mail.line(entry.id, content))
        stem = entry.name.rpartition(".")[0]
        title = stem if entry.app == "drive" and entry.title in stem else entry.title
        names = (entry.title, entry.name, stem, entry.url, "" if entry.parent else entry.path)
        aliases = sorted({alias(name) for name in names if name})
        shared = {
            "id": entry.id,
            "app": entry.app,
            "reader": list(entry.readers),
            "person": list(entry.people),
            "day": entry.date.toordinal(),
            "document": self._count,
            "entry": entry.model_dump_json().encode(),
        }
        for n, chunk in enumerate(chunks(document.passages)):
            text, above = chunk.text, (title, chunk.heading, chunk.table)
            context = " ".join(one for one in above if one not in text)
            own = {
                "chunk": n,
                "alias": [] if n else aliases,
                "body": [self._paired(text), self._paired(unicodedata.normalize("NFC", context))],
                "table": chunk.table.encode(),
                "locators": json.dumps([passage.locator for passage in chunk.passages]).encode(),
            }
            try:
                self._writer.add_document(tantivy.Document.from_dict(shared | own, schema()))
            except ValueError:
                with _writing():
                    self._writer.commit()  # which gives the cause
                    raise
        self._count += 1


@contextmanager
def building(folder: Path, reader: Reader) -> Iterator[IndexBuilder]:
    folder.mkdir(parents=True, exist_ok=True)
    with _writing():
        index = tantivy.Index(schema(), str(folder))
        index.register_tokenizer("words", reader.words.analyzer)
        writer = index.writer(heap_size=100_000_000, num_threads=1)
    try:
        with (folder / mail.FILE).open("wb") as mails:
            yield IndexBuilder(writer, reader, mails)
        with _writing():
            writer.commit()
    except BaseException:
        with suppress(ValueError):
            writer.wait_merging_threads()
        raise
    with _writing():
        writer.wait_merging_threads()
    for file in folder.iterdir():  # tantivy keeps some to their owner, and a container is not that
        file.chmod(folder.stat().st_mode & 0o666)


@contextmanager
def _writing() -> Iterator[None]:
    """tantivy reports a full disk, like any other fault, as a ValueError."""
    try:
        yield
    except ValueError as failure:
        raise TestbedError(
            f"The index could not be written. Is the disk full? ({failure})"
        ) from None
