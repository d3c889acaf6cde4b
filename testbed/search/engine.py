"""The one search behind every door: by keyword, by meaning, or by both."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from testbed.model.world import Entry
from testbed.search.keyword import Filters, KeywordIndex, Match

if TYPE_CHECKING:
    from testbed.search.semantic import SemanticIndex

_FUSED = 100
_WORDS_WEIGHT = 0.35
"""What having every word of the query is worth, beside a cosine. Scores are added, since fusing
by rank lets a poor match on one common word push out the best match in meaning."""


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
        full = self.keyword.full_score(text) or 1
        meaning = {one.document: one.score for one in near}
        words = {one.document: _WORDS_WEIGHT * one.score / full for one in worded[:_FUSED]}
        # A document that one list lacks counts as its last.
        least_near = min(meaning.values(), default=0)
        least_worded = min(words.values()) if len(words) == _FUSED else 0
        best = {one.document: one for one in near}
        for one in worded[:_FUSED]:  # the snippet comes from whichever list it stands out in more
            lead = meaning.get(one.document, -1) - least_near
            if words[one.document] - least_worded > lead:
                best[one.document] = one
        worth = {n: meaning.get(n, least_near) + words.get(n, least_worded) for n in best}
        fused = sorted(best.values(), key=lambda one: (-worth[one.document], one.document))
        return fused + [one for one in worded[_FUSED:] if one.document not in best]
