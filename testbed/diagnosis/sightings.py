"""When a trial's agent was told of each document, and when it was shown a planted passage."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from testbed.diagnosis.transcript import ToolCall, Transcript
from testbed.model.key import KeyFact, Location
from testbed.model.world import Entry
from testbed.store.world import World
from testbed.values.reading import reader_for

_SENTENCES = re.compile(r"(?<=[.!?]) |\(\d{4}-[\d: -]{11}\): ")


@dataclass(frozen=True)
class Planted:
    entry: Entry
    line: str
    sentence: str
    """The part of the line that the agent must have seen."""


def documents_in(result: object) -> Iterator[dict[str, Any]]:
    """What a call's result says of each document: its `id`, and any `text` or `whole`."""
    if isinstance(result, dict):
        yield from [result] if "id" in result else documents_in(result.get("documents"))
    elif isinstance(result, list):
        yield from (one for one in result if isinstance(one, dict) and "id" in one)


def documents_of(call: ToolCall) -> list[dict[str, Any]]:
    return list(documents_in(call.seen.result)) if call.seen else []


@lru_cache(50_000)
def planted(world: World, fact: KeyFact, at: Location) -> Planted | None:
    """A locator may cover a whole page, so the sentence is the one that is most like the fact."""
    document, reader = world.index.get(at.document), reader_for(world.manifest.language)
    if not document:
        return None
    wanted = set(reader.terms(" ".join([fact.text, *fact.aliases, *fact.wordings])))
    value = set(reader.terms(fact.value or ""))

    def likeness(pair: tuple[str, str]) -> tuple[bool, int]:
        terms = set(reader.terms(pair[1]))
        return bool(value) and value <= terms, len(wanted & terms)

    lines = [one.text for one in document.at(at.locator)]
    pairs = [
        (line, part)
        for line in lines
        for part in ([line] if line[0] == "|" else _SENTENCES.split(line))
    ]
    return Planted(document.entry, *max(pairs, key=likeness, default=("", "")))


class Sightings:
    def __init__(self, transcript: Transcript) -> None:
        self._told: dict[str, list[tuple[int, dict[str, Any]]]] = defaultdict(list)
        for call in transcript.calls:
            for document in documents_of(call):
                self._told[document["id"]].append((call.step, document))
                for attached in document.get("metadata", {}).get("attachments", ()):
                    self._told[attached].append((call.step, {}))

    def surfaced(self, entry: Entry) -> int | None:
        return min((step for step, _ in self._about(entry)), default=None)

    def shown(self, passage: Planted) -> int | None:
        steps = (
            step
            for step, document in self._about(passage.entry)
            if document.get("whole")
            or (passage.sentence or "\0") in " ".join(document.get("text", "").split())
        )
        return min(steps, default=None)

    def _about(self, entry: Entry) -> list[tuple[int, dict[str, Any]]]:
        """A mail that is handed over as a file has its attachments in it."""
        carried = [one for one in self._told.get(entry.parent or "", ()) if one[1].get("whole")]
        return [*self._told.get(entry.id, ()), *carried]
