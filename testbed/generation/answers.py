"""Gathering a world's answer key and its ledger while the documents are written."""

import json
from collections import defaultdict
from collections.abc import Sequence
from itertools import product
from typing import Any, TextIO

from testbed.generation.brief import Brief, Errand
from testbed.generation.company import Company
from testbed.generation.ledger import Fact, Series
from testbed.generation.read_back import Way
from testbed.generation.workers import Batch
from testbed.model.errors import TestbedError
from testbed.model.key import Key, KeyFact, KeyTask
from testbed.model.phrase import parse, wordings


class Answers:
    def __init__(self, company: Company, planted: Sequence[Errand], ledger: TextIO) -> None:
        self._company, self._ledger = company, ledger
        self._unseen = {errand.name for errand in planted}
        self._series: set[Series] = set()
        self._seen: dict[object, list[tuple[Brief, list[Way]]]] = defaultdict(list)

    def add(self, batch: Batch) -> None:
        self._series |= batch.series
        for fact in batch.versions:
            self._record(fact.series, **self._version(fact))
        for brief, ways in batch.sightings:
            assert brief.errand.statement
            self._seen[brief.errand.statement.tag].append((brief, ways))
            if ways:
                self._unseen.discard(brief.errand.name)

    def close(self, tasks: Sequence[KeyTask]) -> Key:
        """Raises unless every planted fact was read back from its file."""
        if self._unseen:
            names = ", ".join(sorted(self._unseen)[:10])
            raise TestbedError(f"These facts could not be read back from their files: {names}.")
        for series in sorted(self._series, key=lambda s: (s.topic, s.measure, s.subject.name)):
            self._record(series, **self._truth(series))
        subjects = (one.name for of_kind in self._company.subjects.values() for one in of_kind)
        return Key(
            seed=self._company.seed,
            subjects=tuple(sorted(subjects)),
            tasks=tuple(
                task.model_copy(
                    update={
                        name: tuple(self._evidenced(task, fact) for fact in getattr(task, name))
                        for name in ("insights", "distractors")
                    }
                )
                for task in tasks
            ),
        )

    def _evidenced(self, task: KeyTask, fact: KeyFact) -> KeyFact:
        seen = sorted(self._seen[task.id, fact.id], key=lambda one: one[0].errand.day)
        if not seen:
            return fact
        (brief, first), *later = seen
        explanations = (self._seen[task.id, alias][0][1] for alias in fact.aliases)
        joined = (sum(parts, ()) for parts in product(first, *explanations))
        update: dict[str, Any] = {
            "source": brief.source,
            "evidence": (*joined, *(way for _, ways in later for way in ways)),
        }
        if fact in task.distractors:
            update["rebuttals"] = tuple(at for way in seen[-1][1] for at in way)
        elif fact.kind in ("stated", "cell", "computed") and fact.measure:
            # The planner has the last word on where a fact goes.
            manner = brief.errand.statement and brief.errand.statement.manner
            place = "web" if brief.source == "web" else "stated"
            place = "attachment" if brief.delivery == "attached" else place
            update["kind"] = fact.kind if manner in ("cell", "rows") else place
        return fact.model_copy(update=update)

    def _version(self, fact: Fact) -> dict[str, Any]:
        return {
            "status": fact.status,
            "period": fact.period and self._company.speller.period(fact.period),
            "scope": fact.scope and next(wordings(parse(fact.scope))),
            "value": next(wordings(parse(str(fact.value)))),
        }

    def _truth(self, series: Series) -> dict[str, Any]:
        ledger = self._company.ledger
        if ledger.measure(series).time == "standing":
            return self._version(ledger.actual(series, None))
        first = f"{ledger.first_month.start:%Y-%m}"
        return {"status": "actual", "from": first, "months": list(map(str, ledger.months(series)))}

    def _record(self, series: Series, **values: Any) -> None:
        measure = self._company.ledger.measure(series)
        line = {
            "subject": series.subject.name,
            "measure": f"{series.topic}.{series.measure}",
            "unit": measure.unit,
            "time": measure.time,
        }
        given = {name: value for name, value in values.items() if value}
        self._ledger.write(json.dumps(line | given, ensure_ascii=False) + "\n")
