"""Whether one sentence follows from another or contradicts it, by a small DeBERTa-v3.

The model is published for PyTorch, which is too heavy to ask of every user, so this is its
forward pass in NumPy.
"""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from testbed.judging.embedding import Floats
from testbed.judging.hub import HubModel

MODEL = HubModel("cross-encoder/nli-deberta-v3-xsmall", "a150876415327c80daeff35ca6f68f5ed8cf5c24")
_LAYERS, _HEADS, _HEAD_SIZE = 12, 6, 64
_BUCKETS, _POSITIONS = 256, 512


@dataclass(frozen=True, slots=True)
class Inference:
    contradiction: float
    entailment: float


class Entailment:
    def __init__(self) -> None:
        from safetensors.numpy import load_file

        stored = load_file(MODEL.file("model.safetensors"))
        self._weights = {name.removeprefix("deberta."): array for name, array in stored.items()}
        self._tokenizer = MODEL.tokenizer()
        distances = self._norm(self._weights["encoder.rel_embeddings.weight"], "encoder.LayerNorm")
        self._by_distance = [
            [self._heads(distances, f"encoder.layer.{n}.", part) for part in ("query", "key")]
            for n in range(_LAYERS)
        ]
        self.infer = lru_cache(4096)(self._infer)

    def _infer(self, premise: str, hypothesis: str) -> Inference:
        ids = self._tokenizer.encode((premise, hypothesis)).ids
        x = self._weights["embeddings.word_embeddings.weight"][ids]
        x = self._norm(x, "embeddings.LayerNorm")
        buckets = _distance_buckets(len(ids))
        for n in range(_LAYERS):
            layer = f"encoder.layer.{n}."
            attended = self._dense(self._attend(x, n, buckets), layer + "attention.output.dense")
            x = self._norm(x + attended, layer + "attention.output.LayerNorm")
            x = x[:1] if n == _LAYERS - 1 else x  # only the first token reaches the classifier
            hidden = _gelu(self._dense(x, layer + "intermediate.dense"))
            x = self._norm(
                x + self._dense(hidden, layer + "output.dense"), layer + "output.LayerNorm"
            )
        chances = _softmax(self._dense(_gelu(self._dense(x, "pooler.dense")), "classifier"))[0]
        return Inference(float(chances[0]), float(chances[1]))

    def _attend(self, x: Floats, n: int, buckets: np.ndarray) -> Floats:
        """Attention by content, plus by each token's distance from each other, both ways."""
        query, key, value = (
            self._heads(x, f"encoder.layer.{n}.", part) for part in ("query", "key", "value")
        )
        low, high, tokens = buckets.min(), buckets.max() + 1, np.arange(len(x))
        as_query, as_key = (part[:, low:high].swapaxes(1, 2) for part in self._by_distance[n])
        scores = query @ key.swapaxes(1, 2)
        scores += (query @ as_key)[:, tokens[:, None], buckets - low]
        scores += (key @ as_query)[:, tokens[None, :], buckets - low]
        mixed: Floats = _softmax(scores / (3 * _HEAD_SIZE) ** 0.5) @ value
        return mixed.swapaxes(0, 1).reshape(len(x), -1)

    def _heads(self, x: Floats, layer: str, part: str) -> Floats:
        projected = self._dense(x, f"{layer}attention.self.{part}_proj")
        return projected.reshape(len(x), _HEADS, _HEAD_SIZE).swapaxes(0, 1)

    def _dense(self, x: Floats, name: str) -> Floats:
        result: Floats = x @ self._weights[f"{name}.weight"].T + self._weights[f"{name}.bias"]
        return result

    def _norm(self, x: Floats, name: str) -> Floats:
        x = x - x.mean(axis=-1, keepdims=True)
        x /= np.sqrt((x * x).mean(axis=-1, keepdims=True) + 1e-7)
        result: Floats = x * self._weights[f"{name}.weight"] + self._weights[f"{name}.bias"]
        return result


def _distance_buckets(length: int) -> np.ndarray:
    """Near distances are exact, and far ones share buckets on a logarithmic scale."""
    near = _BUCKETS // 2
    distance = np.arange(length)[:, None] - np.arange(length)[None, :]
    size = np.maximum(np.abs(distance), near)
    far = np.ceil(np.log(size / near) / np.log((_POSITIONS - 1) / near) * (near - 1)) + near
    buckets: np.ndarray = np.where(size == near, distance, np.sign(distance) * far).astype(int)
    buckets += _BUCKETS
    return buckets


def _gelu(x: Floats) -> Floats:
    result: Floats = 0.5 * x * (1 + np.tanh(x * (0.7978845608 + 0.0356774081 * x * x)))
    return result


def _softmax(x: Floats) -> Floats:
    raised = np.exp(x - x.max(axis=-1, keepdims=True))
    result: Floats = raised / raised.sum(axis=-1, keepdims=True)
    return result
