"""BM25 on tantivy. A document ranks as its best chunk does."""

import json
import math
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple

import tantivy
from tantivy import Occur, Query

from testbed.model.document import Passage
from testbed.model.world import Entry
from testbed.search.indexing import Indexed, alias, schema
from testbed.search.snippet import around, snippet
from testbed.values.reading import Reader
from testbed.values.words import unpaired

_QUOTED = re.compile(r'["“]([^"“”]+)["”]')
_MOST_CHUNKS = 20_000
_FRAGMENT = 150
"""Bytes of the indexed text, from which a snippet grows."""


@dataclass(frozen=True, slots=True)
class Filters:
    rights: Sequence[str] | None = None
    """None sees everything."""
    app: str | None = None
    person: str | None = None
    after: date | None = None
    before: date | None = None


class Match(NamedTuple):
    """A document's best chunk. Both are counted from 0, in the order of indexing."""

    document: int
    chunk: int
    score: float
    span: tuple[int, int] | None = None
    """The characters that matched, if the query's words do not tell."""


class KeywordIndex:
    def __init__(self, folder: Path, reader: Reader) -> None:
        index = tantivy.Index.open(str(folder))
        index.register_tokenizer("words", reader.words.analyzer)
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
                Passage, json.loads(chunk["locators"][0]), unpaired(chunk["body"][0]).split("\n")
            )
        )
        return Indexed(_entry(stored[0]), tuple(passages)) if stored else None

    def named(self, name: str, limit: int) -> list[Indexed]:
        """The documents that go by this title, file name, path or address."""
        return self._matching(_term("alias", alias(name)), limit)

    def listing(self, filters: Filters, limit: int) -> list[Indexed]:
        """The documents that pass the filters, in catalog order."""
        return self._matching(_all_of([Query.all_query()], filters), limit)

    def search(self, text: str, filters: Filters, wanted: int) -> list[Match]:
        """The best documents. The text is words, never query syntax."""
        if not (words := self._words(text)):
            return []
        everything = self._reader.words.every(text)
        in_order = [_phrase(everything)] if len(everything) > 1 else []
        return self._ranked(_all_of([words, *self._quoted(text)], filters, in_order), wanted)

    def full_score(self, text: str) -> float:
        """What a chunk of average length would score if it had each of the text's words once."""
        chunks = self._searcher.num_docs
        terms = self._reader.terms(text) or self._reader.words.every(text)
        having = (self._searcher.doc_freq("body", term) for term in set(terms))
        return math.fsum(math.log(1 + (chunks - n + 0.5) / (n + 0.5)) for n in having)

    def containing(
        self, phrases: Sequence[str], prefixes: Sequence[str], every: bool, filters: Filters
    ) -> Iterator[Entry]:
        """Best first, the documents in which one chunk has every one of these, or else any."""
        wanted = [_phrase(self._reader.words.every(one)) for one in phrases]
        wanted += [Query.regex_query(schema(), "body", f"{one}.*") for one in prefixes]
        words = Query.boolean_query([(Occur.Must if every else Occur.Should, q) for q in wanted])
        query, given = _all_of([words if wanted else Query.all_query()], filters), 0
        while more := self._ranked(query, 4 * given + 64)[given:]:
            yield from (_entry(self._stored(match)) for match in more)
            given += len(more)

    def allowed(self, documents: Iterable[int], text: str, filters: Filters) -> set[int]:
        """Those of the documents that pass the filters and have what the text quotes."""
        numbers = sorted(documents)
        among = Query.term_set_query(schema(), "document", numbers)
        query = _all_of([among, *(self._quoted(text) or [_number("chunk", 0)])], filters)
        hits = self._searcher.search(query, len(numbers) + _MOST_CHUNKS, count=False).hits
        return set(self._column("document", [address for _, address in hits]))

    def shown(self, text: str, matches: Sequence[Match]) -> list[tuple[Entry, str]]:
        """Each match's document with its snippet."""
        words = self._words(text) or Query.empty_query()
        highlighter = tantivy.SnippetGenerator.create(self._searcher, words, schema(), "body")
        highlighter.set_max_num_chars(_FRAGMENT * (3 if self._reader.words.in_pairs else 1))
        return [
            (
                _entry(stored),
                around(stored, *match.span) if match.span else snippet(highlighter, stored),
            )
            for match, stored in zip(matches, map(self._stored, matches), strict=True)
        ]

    def _words(self, text: str) -> Query | None:
        terms = dict.fromkeys(self._reader.terms(text) or self._reader.words.every(text))
        return _any_of("body", terms) if terms else None

    def _quoted(self, text: str) -> list[Query]:
        quoted = filter(None, map(self._reader.words.every, _QUOTED.findall(text)))
        return [Query.const_score_query(_phrase(terms), 0.0) for terms in quoted]

    def _ranked(self, query: Query, wanted: int) -> list[Match]:
        """Each document's best chunk. Ties are in catalog order, so pages never skip or repeat."""
        depth = 2 * wanted + 8
        while True:
            hits = self._searcher.search(query, depth, count=False).hits
            addresses = [address for _, address in hits]
            # Sums of the same terms differ in their last bits from one segment to another.
            scores = [-round(score, 3) for score, _ in hits]
            places = (self._column(field, addresses) for field in ("document", "chunk"))
            best: dict[int, tuple[float, int]] = {}
            for score, document, chunk in sorted(zip(scores, *places, strict=True)):
                best.setdefault(document, (score, chunk))
            page = list(best)[:wanted]
            if len(hits) < depth or (len(page) == wanted and best[page[-1]][0] < scores[-1]):
                return [Match(document, best[document][1], -best[document][0]) for document in page]
            depth *= 4

    def _column(self, field: str, addresses: list[tantivy.DocAddress]) -> list[Any]:
        return self._searcher.fast_field_values(field, addresses)

    def _stored(self, match: Match) -> tantivy.Document:
        place = [_number("document", match.document), _number("chunk", match.chunk)]
        ((_, address),) = self._searcher.search(_all_of(place, Filters()), 1, count=False).hits
        return self._searcher.doc(address)

    def _matching(self, query: Query, limit: int) -> list[Indexed]:
        entries = (_entry(self._stored(match)) for match in self._ranked(query, limit))
        return [found for entry in entries if (found := self.get(entry.id))]


def _entry(stored: tantivy.Document) -> Entry:
    return Entry.model_validate_json(stored["entry"][0])


def _term(field: str, value: str) -> Query:
    return Query.term_query(schema(), field, value, index_option="freq")


def _any_of(field: str, values: Iterable[str]) -> Query:
    return Query.boolean_query([(Occur.Should, _term(field, value)) for value in values])


def _phrase(terms: list[str]) -> Query:
    if len(terms) == 1:
        return _term("body", terms[0])
    return Query.phrase_query(schema(), "body", list(terms))


def _number(field: str, value: int) -> Query:
    return Query.term_query(schema(), field, value, index_option="basic")


def _all_of(wanted: Sequence[Query], filters: Filters, welcome: Sequence[Query] = ()) -> Query:
    queries = []
    if filters.rights is not None:
        queries.append(_any_of("reader", filters.rights))
    if filters.app:
        queries.append(_term("app", filters.app))
    if filters.person:
        queries.append(_term("person", filters.person))
    if filters.after or filters.before:
        days = (filters.after or date.min).toordinal(), (filters.before or date.max).toordinal()
        queries.append(Query.range_query(schema(), "day", tantivy.FieldType.Integer, *days))
    unscored = (Query.const_score_query(query, 0.0) for query in queries)
    needed = [(Occur.Must, query) for query in (*wanted, *unscored)]
    return Query.boolean_query(needed + [(Occur.Should, query) for query in welcome])
