"""Writing briefs in batches, in this process or in several, with the results kept in order."""

import signal
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import Future
from dataclasses import dataclass, field
from itertools import islice

from testbed.generation.brief import Brief
from testbed.generation.company import Company
from testbed.generation.ledger import Fact, Series
from testbed.generation.read_back import Way, ways
from testbed.generation.scene import Told
from testbed.generation.writer.drafts import Reword
from testbed.generation.writing import Writer, Written
from testbed.model.key import Control

_BATCH = 50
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
    company: Company, reword: Reword | None, briefs: Iterable[Brief], jobs: int
) -> Generator[Batch, None, None]:
    batches = _batches(briefs)
    if jobs == 1:
        writer = Writer(company, reword)
        yield from (write_batch(writer, batch) for batch in batches)
        return
    from loky import ProcessPoolExecutor

    pool = ProcessPoolExecutor(jobs, initializer=_settle_in, initargs=(company, reword))
    pending: deque[Future[Batch]] = deque()
    try:
        for batch in batches:
            pending.append(pool.submit(_write_here, batch))
            if len(pending) > 3 * jobs:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        pool.shutdown(kill_workers=bool(pending))


def _batches(briefs: Iterable[Brief]) -> Iterator[list[tuple[Brief, int]]]:
    def numbered() -> Iterator[tuple[Brief, int]]:
        serial = 0
        for brief in briefs:
            yield brief, serial
            serial += brief.size

    stream = numbered()
    return iter(lambda: list(islice(stream, _BATCH)), [])


_WRITERS: list[Writer] = []
"""A worker process's one writer."""


def _settle_in(company: Company, reword: Reword | None) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides what Ctrl-C means
    _WRITERS.append(Writer(company, reword))


def _write_here(briefs: list[tuple[Brief, int]]) -> Batch:
    return write_batch(_WRITERS[0], briefs)
