"""Whether one sentence follows from another or contradicts it, by a small DeBERTa-v3."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np
from safetensors import safe_open

from testbed.judging.models import deberta
from testbed.llm.local.hub import HubModel, tokenizer
from testbed.llm.local.runtime import session

MODEL = HubModel("cross-encoder/nli-deberta-v3-xsmall", "a150876415327c80daeff35ca6f68f5ed8cf5c24")
_SURE = 1e-4


@dataclass(frozen=True, slots=True)
class Inference:
    """Log odds, scaled to run from about -2 to 2. Small chances differ in ways that matter."""

    contradiction: float
    entailment: float


class Entailment:
    def __init__(self) -> None:
        stored: Any = safe_open(MODEL.file("model.safetensors"), "numpy")
        # Two thirds of the file, of which a sentence needs a few rows.
        self._words = stored.get_slice("deberta.embeddings.word_embeddings.weight")
        self._session = session(deberta.graph(stored.get_tensor))
        self._tokenizer = tokenizer(MODEL.file("tokenizer.json"))
        self.infer = lru_cache(4096)(self._infer)

    def _infer(self, premise: str, hypothesis: str) -> Inference:
        ids = self._tokenizer.encode((premise, hypothesis)).ids
        tokens = np.concatenate([self._words[n : n + 1] for n in ids])
        chances = self._session.run(None, {"tokens": tokens} | deberta.distances(len(ids)))[0][0]
        chances = np.clip(chances[:2], _SURE, 1 - _SURE)
        return Inference(*(np.log(chances / (1 - chances)) / 5).tolist())
