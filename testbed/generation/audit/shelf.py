"""A world's documents and facts, as every check of an audit reads them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from itertools import islice

from testbed.formats.lines import cells
from testbed.model.document import Passage
from testbed.model.key import Control, KeyFact, KeyTask
from testbed.search.indexing import Indexed
from testbed.store.world import World
from testbed.values.quantity import Quantity
from testbed.values.reading import reader_for


@dataclass(frozen=True)
class Statement:
    document: Indexed
    passage: Passage
    group: str
    """Statements of one group, such as a task, are never split between training and testing."""


class Shelf:
    def __init__(self, world: World) -> None:
        self.world, self.tasks = world, world.key.tasks
        self.reader = reader_for(world.manifest.language)

    @cached_property
    def documents(self) -> dict[str, Indexed]:
        """In catalog order."""
        found = (self.world.index.get(entry.id) for entry in self.world.entries())
        return {one.entry.id: one for one in found if one}

    def facts(self) -> Iterator[tuple[KeyTask, KeyFact]]:
        for task in self.tasks:
            yield from ((task, fact) for fact in (*task.insights, *task.distractors))

    def planted(self) -> Iterator[Statement]:
        for task, fact in self.facts():
            for way in fact.evidence[:1]:
                yield Statement(self.documents[way[0].document], self.statement(fact), task.id)

    def background(self) -> Iterator[Statement]:
        """The statements that background documents were written for."""
        for line in self.world.paths.controls.read_bytes().splitlines():
            control = Control.model_validate_json(line)
            found = (
                Statement(document, passage, document.entry.id)
                for document in map(self.documents.__getitem__, control.documents)
                for passage in document.passages
                if control.text in passage.text and control.row in passage.text
            )
            yield from islice(found, 1)

    def statement(self, fact: KeyFact) -> Passage:
        """The passage in which a fact's value is first told."""
        way = fact.evidence[0]
        passages = self.documents[way[0].document].at(*(one.locator for one in way))
        return next((one for one in passages if self.gives(one.text, fact)), passages[0])

    def gives(self, text: str, fact: KeyFact) -> bool:
        """Whether the text has the fact's value, or all of a plain sentence."""
        if not fact.measure:
            return fact.text in text
        spellings = (fact.value or "", *fact.synonyms)
        letter = self.reader.language.letter
        if any(
            re.search(rf"(?<![\w.,]){re.escape(one)}(?!{letter}|[.,]\d)", text, re.IGNORECASE)
            for one in spellings
        ):
            return True
        return text.startswith("|") and self.amount(fact.value or "") in map(
            self.amount, cells(text)
        )

    def amount(self, text: str) -> Decimal | str:
        """The number in a cell or a value. Any other text as it is."""
        whole = (m.value for m in self.reader.values(text) if m.end - m.start == len(text))
        return next((value.amount for value in whole if isinstance(value, Quantity)), text)
