"""Whether one sentence follows from another or contradicts it, by a DeBERTa-v3."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np
from safetensors import safe_open

from testbed.judging.models import deberta
from testbed.llm.local.hub import HubModel, tokenizer
from testbed.llm.local.runtime import session

_MODELS = {
    "english": (
        HubModel("cross-encoder/nli-deberta-v3-xsmall", "a150876415327c80daeff35ca6f68f5ed8cf5c24"),
        [0, 1],
    ),
    "multilingual": (
        HubModel(
            "MoritzLaurer/mDeBERTa-v3-base-mnli-xnli", "8adb042d524ecd5c26d3e3ba0e3fbcf7e2d0864c"
        ),
        [2, 0],
    ),
}
"""Each with its classes for a contradiction and for an entailment."""
_SURE = 1e-4


@dataclass(frozen=True, slots=True)
class Inference:
    """Log odds, scaled to run from about -2 to 2. Small chances differ in ways that matter."""

    contradiction: float
    entailment: float


class Entailment:
    def __init__(self, models: str) -> None:
        model, self._classes = _MODELS[models]
        stored: Any = safe_open(model.file("model.safetensors"), "numpy")
        # Two thirds of the file, of which a sentence needs a few rows.
        self._words = stored.get_slice("deberta.embeddings.word_embeddings.weight")
        self._heads = self._words.get_shape()[1] // deberta.HEAD_SIZE
        self._session = session(
            model.converted(lambda: deberta.graph(stored.get_tensor, self._heads))
        )
        self._tokenizer = tokenizer(model.file("tokenizer.json"))
        self.infer = lru_cache(4096)(self._infer)

    def _infer(self, premise: str, hypothesis: str) -> Inference:
        ids = self._tokenizer.encode((premise, hypothesis)).ids
        tokens = np.concatenate([self._words[n : n + 1] for n in ids], dtype=np.float32)
        feed = {"tokens": tokens} | deberta.distances(len(ids), self._heads)
        chances = np.clip(self._session.run(None, feed)[0][0][self._classes], _SURE, 1 - _SURE)
        return Inference(*(np.log(chances / (1 - chances)) / 5).tolist())
