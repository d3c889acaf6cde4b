"""Whether anything outside a fact's evidence repeats it or says otherwise."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from testbed.formats.lines import cells
from testbed.generation.audit.shelf import Shelf
from testbed.model.key import KeyFact, KeyTask
from testbed.model.period import Period
from testbed.search.indexing import Indexed
from testbed.values.quantity import Quantity

_SENTENCE_END = re.compile(r"(?<=[.!?]) (?=[^\Wa-z]|[£$€])|\d\): ")


@dataclass(frozen=True)
class _Watched:
    name: str
    fact: KeyFact
    ways: tuple[str, ...]
    """The stems of each way to name its measure, in order."""
    terms: frozenset[frozenset[str]]
    """The same in no order, which is quicker to rule out."""
    periods: frozenset[Period]
    allowed: frozenset[str]
    """The documents of the fact, of the insight that it mimics and of that one's distractors."""


def stray_statements(shelf: Shelf) -> tuple[list[str], list[str]]:
    """The restatements that no evidence lists, and the contradictions."""
    watched: dict[str, list[_Watched]] = defaultdict(list)
    for task, fact in shelf.facts():
        words = (fact.text[start:end] for start, end in shelf.reader.words.spans(fact.text))
        longest = max(filter(str.isalpha, words), key=len, default=fact.text)
        watched[fact.subject if fact.measure and fact.subject else longest].append(
            _watch(task, fact, shelf)
        )
    names = re.compile("|".join(map(re.escape, sorted(watched, key=len, reverse=True))))
    repeats: list[str] = []
    conflicts: list[str] = []
    for document in shelf.documents.values():
        for sentence in _sentences(document):
            named = [one for name in set(names.findall(sentence)) for one in watched[name]]
            terms = set(shelf.reader.terms(sentence)) if named else set()
            for one in named:
                likely = document.entry.id not in one.allowed and any(
                    map(terms.issuperset, one.terms)
                )
                if likely and _speaks_of(sentence, one, shelf):
                    found = f'{one.name}: {document.entry.id} says "{sentence}"'
                    (repeats if shelf.gives(sentence, one.fact) else conflicts).append(found)
    return sorted(repeats), sorted(conflicts)


def _watch(task: KeyTask, fact: KeyFact, shelf: Shelf) -> _Watched:
    family = fact.mimics or fact.id
    kin = [one for one in (*task.insights, *task.distractors) if family in (one.id, one.mimics)]
    ways = tuple(_stems(way, fact, shelf) for way in fact.wordings or (fact.text,))
    return _Watched(
        name=f"{task.id}/{fact.id}",
        fact=fact,
        ways=ways,
        terms=frozenset(frozenset(way.split()) for way in ways if way.strip()),
        periods=_periods((fact.period or "") if fact.measure else fact.text, shelf),
        allowed=frozenset(at.document for one in kin for way in one.evidence for at in way),
    )


def _speaks_of(sentence: str, watched: _Watched, shelf: Shelf) -> bool:
    """Whether it gives an answer for the same measure, in the same words, and the same period."""
    fact, stems = watched.fact, _stems(sentence, watched.fact, shelf)
    if not sentence.endswith((".", "|", "!")) or not watched.periods <= _periods(sentence, shelf):
        return False
    if sentence.startswith("|"):
        return stems == watched.ways[0]
    # A short name may be part of another measure's, and a label belongs over a column.
    ways = [way for way in watched.ways[bool(fact.measure) :] if way.count(" ") > 2]
    if not any(way in stems and 3 * len(way.split()) >= len(stems.split()) for way in ways):
        return False
    if shelf.gives(sentence, fact) or any(option in sentence for option in fact.alternatives):
        return True
    if not (kinds := _kinds(fact.value or fact.text, shelf)) and fact.measure:
        people = shelf.world.manifest.people
        return not fact.alternatives and any(one.name in sentence for one in people)
    return not fact.alternatives and bool(kinds & _kinds(sentence, shelf))


def _kinds(text: str, shelf: Shelf) -> set[str]:
    """Of the figures and dates in it."""
    values = (m.value for m in shelf.reader.values(text) if not isinstance(m.value, Period))
    return {value.dimension if isinstance(value, Quantity) else "date" for value in values}


def _sentences(document: Indexed) -> Iterator[str]:
    """Of a table of figures, each cell with its row's name, its heading and its caption's words."""
    caption, columns = "", None
    for passage in document.passages:
        if not passage.text.startswith("|"):
            caption, columns = passage.text, None
            yield from _SENTENCE_END.split(passage.text)
        elif columns is None:
            columns = cells(passage.text)
        else:
            first, *rest = cells(passage.text)
            for column, cell in zip(columns[1:], rest, strict=False):
                if re.fullmatch(r"[\d,.]+", cell):
                    yield f"| {first} | {column} | {cell} | {caption} |"
                else:
                    yield from _SENTENCE_END.split(cell)


def _stems(text: str, fact: KeyFact, shelf: Shelf) -> str:
    """With a space at each end, and without the subject, the figures and a heading's unit."""
    if text.startswith("|"):
        first, column, *_ = cells(text)
        text = re.sub(r" \(.*\)$", "", first if _periods(column, shelf) else column)
    bare = text.replace(fact.subject or "", "") if fact.measure else text
    return f" {' '.join(shelf.reader.terms(shelf.reader.without_values(bare)))} "


def _periods(text: str, shelf: Shelf) -> frozenset[Period]:
    return frozenset(m.value for m in shelf.reader.values(text) if isinstance(m.value, Period))
