"""BM25 on tantivy. A document ranks as its best chunk does.

The index also holds each document's text.
"""

import json
import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date
from functools import cache
from pathlib import Path

import tantivy
from tantivy import Occur, Query

from testbed.model.document import Passage
from testbed.model.world import Entry
from testbed.search.chunks import chunks
from testbed.search.snippet import snippet
from testbed.values.reading import Reader

INDEX_VERSION = 1
"""Raised whenever the schema, the analyser or a reader changes, so that caches are rebuilt."""

_QUOTED = re.compile(r'["“]([^"“”]+)["”]')
_CONTEXT_WEIGHT, _ALSO_ELSEWHERE = 0.5, 0.1
_MOST_CHUNKS = 20_000


@dataclass(frozen=True, slots=True)
class Filters:
    rights: Sequence[str] | None = None
    """None sees everything."""
    app: str | None = None
    person: str | None = None
    after: date | None = None
    before: date | None = None


@dataclass(frozen=True, slots=True)
class Indexed:
    entry: Entry
    passages: tuple[Passage, ...]

    @property
    def text(self) -> str:
        return "\n".join(passage.text for passage in self.passages)


@cache
def _schema() -> tantivy.Schema:
    builder = tantivy.SchemaBuilder()
    builder.add_text_field("context", tokenizer_name="words")
    builder.add_text_field("body", stored=True, tokenizer_name="words")
    for keyword in ("id", "alias", "app", "reader", "person"):
        builder.add_text_field(keyword, tokenizer_name="raw", index_option="basic")
    builder.add_integer_field("day", indexed=True, fast=True)
    for number in ("document", "chunk"):
        builder.add_integer_field(number, fast=True)
    for record in ("entry", "locators", "table"):
        builder.add_bytes_field(record, stored=True)
    return builder.build()


def alias(name: str) -> str:
    """A title, path or address, without what varies between people's spellings of it."""
    return " ".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFC", name).casefold()))


class IndexBuilder:
    def __init__(self, writer: tantivy.IndexWriter) -> None:
        self._writer = writer
        self._count = 0

    def add(self, document: Indexed) -> None:
        entry = document.entry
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
            own = {
                "chunk": n,
                "alias": [] if n else aliases,
                "context": f"{title} {chunk.heading} {chunk.table}",
                "body": chunk.text,
                "table": chunk.table.encode(),
                "locators": json.dumps([passage.locator for passage in chunk.passages]).encode(),
            }
            self._writer.add_document(tantivy.Document.from_dict(shared | own, _schema()))
        self._count += 1


@contextmanager
def building(folder: Path, reader: Reader) -> Iterator[IndexBuilder]:
    folder.mkdir(parents=True, exist_ok=True)
    index = tantivy.Index(_schema(), str(folder))
    index.register_tokenizer("words", reader.analyzer)
    writer = index.writer(heap_size=100_000_000, num_threads=1)
    try:
        yield IndexBuilder(writer)
        writer.commit()
    finally:
        writer.wait_merging_threads()


class KeywordIndex:
    def __init__(self, folder: Path, reader: Reader) -> None:
        index = tantivy.Index.open(str(folder))
        index.register_tokenizer("words", reader.analyzer)
        index.config_reader(reload_policy="manual")
        self._searcher = index.searcher()
        self._reader = reader

    def get(self, document_id: str) -> Indexed | None:
        hits = self._searcher.search(_term("id", document_id), _MOST_CHUNKS, count=False).hits
        addresses = [address for _, address in hits]
        order = self._searcher.fast_field_values("chunk", addresses)
        stored = [
            self._searcher.doc(addresses[n])
            for n in sorted(range(len(hits)), key=lambda n: order[n] or 0)
        ]
        passages = (
            passage
            for chunk in stored
            for passage in map(
                Passage, json.loads(chunk["locators"][0]), chunk["body"][0].split("\n")
            )
        )
        return Indexed(_entry(stored[0]), tuple(passages)) if stored else None

    def named(self, name: str, limit: int) -> list[Indexed]:
        """The documents that go by this title, file name, path or address."""
        return self._matching(_term("alias", alias(name)), limit)

    def listing(self, filters: Filters, limit: int) -> list[Indexed]:
        """The documents that pass the filters, in catalog order."""
        everything = (Occur.Must, Query.all_query())
        return self._matching(Query.boolean_query([everything, *_restrictions(filters)]), limit)

    def search(
        self, text: str, filters: Filters, limit: int, offset: int
    ) -> list[tuple[Entry, str]]:
        """A page of matches with their snippets. The text is words, never query syntax."""
        words = self._words(text)
        if words is None:
            return []
        query = Query.boolean_query([(Occur.Must, words), *_restrictions(filters)])
        highlighter = tantivy.SnippetGenerator.create(self._searcher, words, _schema(), "body")
        page = map(self._searcher.doc, self._ranked(query, offset + limit)[offset:])
        return [(_entry(stored), snippet(highlighter, stored)) for stored in page]

    def _words(self, text: str) -> Query | None:
        text = unicodedata.normalize("NFC", text)
        everything = self._reader.analyzer.analyze(text)
        if not everything:
            return None
        clauses = []
        for term in dict.fromkeys(self._reader.terms(text) or everything):
            # A word counts once, so that a name in a title does not drown the rest of the query.
            places = [
                _term("body", term),
                Query.boost_query(_term("context", term), _CONTEXT_WEIGHT),
            ]
            clauses.append((Occur.Should, Query.disjunction_max_query(places, _ALSO_ELSEWHERE)))
        if len(everything) > 1:
            clauses.append((Occur.Should, _phrase("body", everything)))
        quoted = map(self._reader.analyzer.analyze, _QUOTED.findall(text))
        for terms in filter(None, quoted):
            anywhere = Query.disjunction_max_query([_phrase(f, terms) for f in ("body", "context")])
            clauses.append((Occur.Must, Query.const_score_query(anywhere, 0.0)))
        return Query.boolean_query(clauses)

    def _ranked(self, query: Query, wanted: int) -> list[tantivy.DocAddress]:
        """Each document's best chunk. Ties are in catalog order, so pages never skip or repeat."""
        depth = 2 * wanted + 8
        while True:
            hits = self._searcher.search(query, depth, count=False).hits
            addresses = [address for _, address in hits]
            # Sums of the same terms differ in their last bits from one segment to another.
            scores = [-round(score, 3) for score, _ in hits]
            places = (self._searcher.fast_field_values(f, addresses) for f in ("document", "chunk"))
            best: dict[object, int] = {}
            for _, document, _, n in sorted(zip(scores, *places, range(len(hits)), strict=True)):
                best.setdefault(document, n)
            page = list(best.values())[:wanted]
            if len(hits) < depth or (len(page) == wanted and scores[page[-1]] < scores[-1]):
                return [addresses[n] for n in page]
            depth *= 4

    def _matching(self, query: Query, limit: int) -> list[Indexed]:
        entries = (_entry(self._searcher.doc(address)) for address in self._ranked(query, limit))
        return [found for entry in entries if (found := self.get(entry.id))]


def _entry(stored: tantivy.Document) -> Entry:
    return Entry.model_validate_json(stored["entry"][0])


def _term(field: str, value: str) -> Query:
    return Query.term_query(_schema(), field, value, index_option="freq")


def _phrase(field: str, terms: list[str]) -> Query:
    if len(terms) == 1:
        return _term(field, terms[0])
    return Query.phrase_query(_schema(), field, list(terms))


def _restrictions(filters: Filters) -> list[tuple[Occur, Query]]:
    queries = []
    if filters.rights is not None:
        queries.append(Query.term_set_query(_schema(), "reader", filters.rights))
    if filters.app:
        queries.append(_term("app", filters.app))
    if filters.person:
        queries.append(_term("person", filters.person))
    if filters.after or filters.before:
        days = (filters.after or date.min).toordinal(), (filters.before or date.max).toordinal()
        queries.append(Query.range_query(_schema(), "day", tantivy.FieldType.Integer, *days))
    return [(Occur.Must, Query.const_score_query(query, 0.0)) for query in queries]
