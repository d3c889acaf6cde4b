"""Writing briefs in batches, on any pool, with the results kept in order."""

import threading
from collections.abc import Generator, Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import islice

from testbed.generation.brief import Brief
from testbed.generation.company import Company
from testbed.generation.ledger import Fact, Series
from testbed.generation.read_back import Way, ways
from testbed.generation.scene import Told
from testbed.generation.writer.drafts import Reword
from testbed.generation.writing import Writer, Written
from testbed.model.key import Control
from testbed.pools.pool import collecting_seldom, in_order, open_pool

_BATCH = 100
_ONE_AT_A_TIME = threading.Lock()
"""A cluster's worker may have several threads, and reportlab's fonts are not safe for two."""
_CONTROLLED = 20_000
"""The corpus is in random order, so its first documents are a fair sample."""


@dataclass
class Batch:
    documents: list[Written] = field(default_factory=list)
    sightings: list[tuple[Brief, list[Way]]] = field(default_factory=list)
    """Where each planted statement was read back."""
    controls: list[Control] = field(default_factory=list)
    series: set[Series] = field(default_factory=set)
    """The series whose true values the documents state."""
    versions: list[Fact] = field(default_factory=list)
    """Every other value that they state: planted, forecast, draft, rumoured or partial."""


def write_batch(writer: Writer, briefs: list[tuple[Brief, int]]) -> Batch:
    batch = Batch()
    for brief, serial in briefs:
        documents, facts = writer.write(brief, serial)
        batch.documents += documents
        if parts := [told for told in facts if told.statement.tag]:
            batch.sightings.append((brief, ways(parts, [one.document for one in documents])))
        elif serial < _CONTROLLED and (told := _main_fact(brief, facts)):
            ids = tuple(one.document.entry.id for one in documents)
            batch.controls.append(Control(documents=ids, text=told.text, row=told.row or ""))
        for statement in dict.fromkeys(told.statement for told in facts):
            fact = statement.what
            if isinstance(fact, Fact):
                if statement.tag or not fact.true:
                    batch.versions.append(fact)
                else:
                    batch.series.add(fact.series)
    return batch


def _main_fact(brief: Brief, facts: list[Told]) -> Told | None:
    """The first telling of the fact that a brief was written for, as a planted one is."""
    main = brief.errand.statement
    if not main or not isinstance(main.what, Fact) or main.manner == "retraction":
        return None
    return next((told for told in facts if told.statement == main and not told.part), None)


def write_all(
    company: Company, reword: Reword | None, briefs: Iterable[Brief], jobs: int, cluster: str | None
) -> Generator[Batch, None, None]:
    with open_pool(partial(Writer, company, reword), jobs, cluster) as pool, collecting_seldom():
        yield from in_order(pool, _write_alone, _batches(briefs))


def _write_alone(writer: Writer, briefs: list[tuple[Brief, int]]) -> Batch:
    with _ONE_AT_A_TIME:
        return write_batch(writer, briefs)


def _batches(briefs: Iterable[Brief]) -> Iterator[list[tuple[Brief, int]]]:
    def numbered() -> Iterator[tuple[Brief, int]]:
        serial = 0
        for brief in briefs:
            yield brief, serial
            serial += brief.size

    stream = numbered()
    return iter(lambda: list(islice(stream, _BATCH)), [])
