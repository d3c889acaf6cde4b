"""How alike two texts are in meaning, by MiniLM."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np

from testbed.llm.local.hub import HubModel, tokenizer
from testbed.llm.local.runtime import Floats, session

_ENGLISH = HubModel("Xenova/all-MiniLM-L6-v2", "751bff37182d3f1213fa05d7196b954e230abad9")
_MULTILINGUAL = HubModel(
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
    "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
)
FILES = _GRAPH, _TOKENIZER = "onnx/model_quantized.onnx", "tokenizer.json"


def model_file(models: str, name: str) -> str:
    """The path of one of the `FILES`, for a language's `models`."""
    if models == "english":
        return _ENGLISH.file(name)
    return _MULTILINGUAL.converted(_convert) if name == _GRAPH else _MULTILINGUAL.file(name)


def _convert() -> bytes:
    from safetensors import safe_open

    from testbed.llm.local import bert

    stored: Any = safe_open(_MULTILINGUAL.file("model.safetensors"), "numpy")
    return bert.graph(stored.get_tensor)


@dataclass(frozen=True, slots=True)
class Embedded:
    sentence: Floats
    ids: tuple[int, ...]
    tokens: Floats
    """One unit vector for each token, in its context."""


class Embedder:
    def __init__(self, locate: Callable[[str], str]) -> None:
        self._session = session(locate(_GRAPH))
        self._inputs = [one.name for one in self._session.get_inputs()]
        self._tokenizer = tokenizer(locate(_TOKENIZER))
        self.embed = lru_cache(4096)(self._embed)

    def vectors(self, texts: Sequence[str]) -> Floats:
        return np.array([self._embed(text).sentence for text in texts])

    def similarity(self, one: str, other: str) -> float:
        return float(self.embed(one).sentence @ self.embed(other).sentence)

    def coverage(self, words: str, statement: str, text: str, share: float = 1) -> float:
        """How well `text` has a counterpart for `words`, as `statement` means them.

        Only that `share` of them count which have the best counterparts.
        """
        wanted = set(self._tokenizer.encode(words, add_special_tokens=False).ids)
        said = self.embed(statement)
        rows = [n for n, token in enumerate(said.ids) if token in wanted]
        if not rows:
            return 0
        best = np.sort((said.tokens[rows] @ self.embed(text).tokens.T).max(axis=1))
        return float(best[-max(1, int(share * len(rows))) :].mean())

    def matches(self, text: str, others: Sequence[str]) -> list[float]:
        """How close a counterpart each of the text's tokens has in the others."""
        theirs = np.concatenate([self.embed(other).tokens for other in others])
        return [float(best) for best in (self.embed(text).tokens[1:-1] @ theirs.T).max(axis=1)]

    def knows(self, word: str) -> bool:
        """Whether this is an everyday word, as opposed to an invented name."""
        return any(
            self._tokenizer.token_to_id(mark + word.lower()) is not None for mark in ("", "▁")
        )

    def _embed(self, text: str) -> Embedded:
        # One text at a time: a quantized model's results depend on what else is in the batch.
        ids = np.array([self._tokenizer.encode(text).ids], dtype=np.int64)
        feed = {"input_ids": ids, "attention_mask": np.ones_like(ids)}
        feed["token_type_ids"] = np.zeros_like(ids)
        tokens = self._session.run(None, {name: feed[name] for name in self._inputs})[0][0]
        return Embedded(unit(tokens.mean(axis=0)), tuple(ids[0].tolist()), unit(tokens))


def unit(vectors: Floats) -> Floats:
    scaled: Floats = vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)
    return scaled
