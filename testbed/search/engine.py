"""The one search behind every door: by keyword, by meaning, or by both."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass
from typing import TYPE_CHECKING

from testbed.model.world import Entry
from testbed.search.keyword import Filters, KeywordIndex, Match

if TYPE_CHECKING:
    from testbed.search.semantic import SemanticIndex

_FUSED = 100
_DAMPING = 5
"""Reciprocal rank fusion's constant. At the usual 60, the best hit by meaning, if it shares no
word with the query, falls behind every document that both lists hold."""


@dataclass(frozen=True)
class Engine:
    keyword: KeywordIndex
    semantic: SemanticIndex | None = None
    hybrid: bool = False

    def search(
        self, text: str, filters: Filters, limit: int, offset: int
    ) -> list[tuple[Entry, str]]:
        """A page of documents with their snippets."""
        end = offset + limit
        return self.keyword.shown(text, self._ranked(text, filters, end)[offset:end])

    def _ranked(self, text: str, filters: Filters, wanted: int) -> list[Match]:
        if not self.semantic:
            return self.keyword.search(text, filters, wanted)
        near = self.semantic.search(text, lambda some: self.keyword.allowed(some, text, filters))
        if not self.hybrid:
            return near
        worded = self.keyword.search(text, filters, _FUSED + wanted)
        worth: dict[int, float] = defaultdict(float)
        best: dict[int, Match] = {}
        lists = (enumerate(near, 1), enumerate(worded[:_FUSED], 1))
        for rank, match in sorted((one for each in lists for one in each), key=lambda one: one[0]):
            worth[match.document] += 1 / (_DAMPING + rank)
            best.setdefault(match.document, match)
        fused = sorted(best.values(), key=lambda match: -worth[match.document])
        return fused + [match for match in worded[_FUSED:] if match.document not in best]
