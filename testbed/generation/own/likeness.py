"""Which of the user's passages are like a fact: where it fits, and what it clashes with."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from testbed.generation.writing import Written
from testbed.model.document import Passage
from testbed.values.quantity import Quantity
from testbed.values.reading import Reader, Value

Spot = tuple[Written, Passage]
_ROW_NUMBER = re.compile(r"^\| \d+ ")
_ALIKE, _LOOKED_AT = 0.7, 30
"""The share of a fact's words that a sentence must have to be about the same thing."""


class Likeness:
    def __init__(self, documents: Iterable[Written], reader: Reader) -> None:
        self._reader = reader
        self.spots: list[Spot] = [
            (one, passage) for one in documents for passage in one.document.passages
        ]
        self._holders: dict[str, list[int]] = defaultdict(list)
        for n, (_, passage) in enumerate(self.spots):
            for term in set(reader.terms(passage.text)):
                self._holders[term].append(n)

    def nearest(self, text: str, share: float = 0) -> list[Spot]:
        """The passages that share a word with it, by how many and how rare those are.

        Only those that have at least `share` of what the first has.
        """
        worth: Counter[int] = Counter()
        for term in sorted(self._words(text)):
            holders = self._holders.get(term, ())
            for n in holders:
                worth[n] += round(1000 * math.log(1 + len(self.spots) / len(holders)))
        least = share * max(worth.values(), default=0)
        return [self.spots[n] for n, has in worth.most_common() if has >= least]

    def clashes(self, text: str) -> Iterator[tuple[bool, Spot, str]]:
        """Each sentence that says the same, or else gives another value, with which it does."""
        words, (figures, times) = self._words(text), self._values(text)
        for spot in self.nearest(text)[:_LOOKED_AT]:
            for sentence in re.split(r"(?<=[.!?]) ", spot[1].text):
                theirs, when = self._values(_ROW_NUMBER.sub("", sentence))
                other_time = times and when and not set(map(str, times)) & set(map(str, when))
                if len(words & self._words(sentence)) < _ALIKE * len(words) or other_time:
                    continue
                rivals = [
                    (one, other) for one in figures for other in theirs if one.unit == other.unit
                ]
                if rivals or not figures:
                    same = (
                        any(a.says(b) or b.says(a) for a, b in rivals)
                        if figures
                        else words <= self._words(sentence)
                    )
                    yield same, spot, sentence

    def _words(self, text: str) -> set[str]:
        return set(self._reader.terms(self._reader.without_values(text)))

    def _values(self, text: str) -> tuple[list[Quantity], list[Value]]:
        found = [mention.value for mention in self._reader.values(text)]
        return [one for one in found if isinstance(one, Quantity)], [
            one for one in found if not isinstance(one, Quantity)
        ]
