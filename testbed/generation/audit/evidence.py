"""Whether each fact is in its files, and whether its persona can get to it."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from functools import cache
from itertools import groupby

from testbed import formats
from testbed.formats.lines import cells
from testbed.generation.audit.shelf import Shelf
from testbed.model.errors import TestbedError
from testbed.model.key import UNANSWERED, KeyFact
from testbed.search.indexing import Indexed

_DEEPEST = 50


def lost_in_rendering(shelf: Shelf) -> Iterator[str]:
    """Reads the files themselves, and not the index."""

    @cache
    def read(document: str) -> Indexed | None:
        try:
            entry = shelf.documents[document].entry
            return Indexed(entry, tuple(formats.read(shelf.world.original(entry), entry.source)))
        except (TestbedError, KeyError, StopIteration):
            return None

    for task, fact in shelf.facts():
        if not fact.evidence and fact.kind != UNANSWERED:
            yield f"{task.id}/{fact.id} has no evidence."
        for way in fact.evidence:
            parts = [
                [one.text for one in file.at(*(at.locator for at in places))]
                if (file := read(document))
                else []
                for document, places in groupby(way, lambda at: at.document)
            ]
            first = None if fact.measure else read(way[0].document)
            whole = first.text.replace("\n", " ") if first else ""
            told = any(shelf.gives(text, fact) for text in (*parts[0], whole))
            explained = all(
                alias in " ".join(texts)
                for alias, texts in zip(fact.aliases, parts[1:], strict=False)
            )
            if not (parts[0] and (told or _adds_up(parts[0], fact, shelf)) and explained):
                yield f"{task.id}/{fact.id} is not at {way[0].document}, {way[0].locator}."


def out_of_reach(shelf: Shelf) -> Iterator[str]:
    """The persona must be able to open every document, and to find the first by its own words."""
    for task, fact in shelf.facts():
        tools = shelf.world.tools(task.id)
        try:
            for at in (*fact.rebuttals, *(at for way in fact.evidence for at in way)):
                tools.fetch(at.document)
        except TestbedError:
            yield f"{task.id}/{fact.id}: the {task.persona} cannot open {at.document}."
            continue
        if fact.evidence:
            name = "".join(fact.aliases[:1]) or (fact.subject if fact.measure else "")
            words = shelf.statement(fact).text.replace('"', " ")[:1000]
            hits = {hit.id for hit in tools.search(f"{name} {words}", _DEEPEST)}
            if not hits & {way[0].document for way in fact.evidence}:
                yield f"{task.id}/{fact.id}: a search for its own words does not find it."


def _adds_up(texts: Sequence[str], fact: KeyFact, shelf: Shelf) -> bool:
    """Whether three rows in a run have a column whose sum is the fact's value."""
    rows = [list(map(shelf.amount, cells(text))) for text in texts if text.startswith("|")]
    return any(
        sum(cell for cell in column if isinstance(cell, Decimal)) == shelf.amount(fact.value or "")
        for n in range(len(rows))
        for column in zip(*rows[n : n + 3], strict=False)
    )
