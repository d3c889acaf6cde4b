"""What the offline judge reads with: a language's values and cues, two models and its weights."""

import math
import os
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import cache, lru_cache, partial
from typing import TypeVar

from testbed.judging.cues import cues_for
from testbed.judging.models.entailment import Entailment
from testbed.llm.local.embedding import Embedder, model_file
from testbed.model.bundled import SCORING
from testbed.model.yaml_file import read_yaml
from testbed.values.reading import reader_for

T = TypeVar("T")
R = TypeVar("R")
_MOST_THREADS = 4


class Kit:
    def __init__(self, language: str) -> None:
        self.reader, self.cues = reader_for(language), cues_for(language)
        models = self.reader.language.models
        self.embedder, self.entailment = Embedder(partial(model_file, models)), Entailment(models)
        weights = read_yaml(SCORING / language / "weights.yaml")
        self.weights = weights.parse(dict[str, dict[str, float]])
        self.terms = lru_cache(20_000)(self._terms)
        self.values = lru_cache(20_000)(self.reader.values)

    def chance(self, question: str, evidence: Mapping[str, float]) -> float:
        """A logistic model's answer to `question`: `measure`, `paraphrase` or `support`."""
        weights = self.weights[question]
        total = weights["bias"] + sum(weights[name] * value for name, value in evidence.items())
        return 1 / (1 + math.exp(-total))

    def holds(
        self, question: str, evidence: Mapping[str, float], name: str, costly: Callable[[], float]
    ) -> bool:
        """The model's verdict. The `costly` evidence, from 0 to 1, is got only if it matters."""
        low, high = (self.chance(question, {**evidence, name: end}) >= 0.5 for end in (0, 1))
        return low if low == high else self.chance(question, {**evidence, name: costly()}) >= 0.5

    def everyday(self, word: str) -> bool:
        """Whether this is a word of the language, in any inflection, and no invented name."""
        return self.embedder.knows(word) or bool(self.cues.word_endings.search(word)) or "-" in word

    def _terms(self, text: str) -> frozenset[str]:
        """Meaningful words, without the figures, which are compared as values."""
        return frozenset(term for term in self.reader.terms(text) if not term[0].isdigit())


@cache
def kit_for(language: str) -> Kit:
    return Kit(language)


def in_parallel(work: Callable[[T], R], items: Iterable[T]) -> list[R]:
    """The models run outside Python's lock, so threads share them out among the cores."""
    with ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_THREADS)) as pool:
        return list(pool.map(work, items))
