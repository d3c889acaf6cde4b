"""A DeBERTa-v3 classifier's weights as an ONNX graph."""

from collections.abc import Callable
from typing import Any

import numpy as np
from onnx import TensorProto

from testbed.llm.local.graph import LAYERS, Graph

HEAD_SIZE = 64
_BUCKETS, _POSITIONS = 256, 512


def distances(length: int, heads: int) -> dict[str, np.ndarray]:
    """The graph's inputs for so many tokens. Far distances share buckets, on a log scale."""
    near = _BUCKETS // 2
    distance = np.arange(length)[:, None] - np.arange(length)[None, :]
    size = np.maximum(np.abs(distance), near)
    far = np.ceil(np.log(size / near) / np.log((_POSITIONS - 1) / near) * (near - 1)) + near
    buckets = np.where(size == near, distance, np.sign(distance) * far).astype(np.int64) + _BUCKETS
    low = buckets.min(keepdims=True)[0]
    return {
        "low": low,
        "high": buckets.max(keepdims=True)[0] + 1,
        "forward": np.tile(buckets - low, (heads, 1, 1)),
        "backward": np.tile(buckets.T - low, (heads, 1, 1)),
    }


def graph(weight: Callable[[str], Any], heads: int) -> bytes:
    """From `tokens`, their embeddings, and `distances` to the chance of each class."""
    built = _Deberta(weight, heads)
    x = built.norm("tokens", "deberta.embeddings.LayerNorm")
    for n in range(LAYERS):  # only the first token reaches the classifier
        x = built.layer(x, f"deberta.encoder.layer.{n}.", first_token_only=n == LAYERS - 1)
    pooled = built.gelu(built.dense(x, "pooler.dense"))
    inputs = {"tokens": TensorProto.FLOAT} | dict.fromkeys(distances(1, 1), TensorProto.INT64)
    return built.saved(inputs, built.op("Softmax", built.dense(pooled, "classifier")))


class _Deberta(Graph):
    def __init__(self, weight: Callable[[str], Any], heads: int) -> None:
        super().__init__(weight, heads, heads * HEAD_SIZE, epsilon=1e-7)
        raw, norm = (
            self.weight("deberta.encoder.rel_embeddings.weight"),
            "deberta.encoder.LayerNorm",
        )
        raw = (raw - raw.mean(-1, keepdims=True)) / np.sqrt(raw.var(-1, keepdims=True) + 1e-7)
        self._by_distance = raw * self.weight(f"{norm}.weight") + self.weight(f"{norm}.bias")

    def projection(self, layer: str, part: str) -> str:
        return f"{layer}attention.self.{part}_proj"

    def scores(self, query: str, key: str, layer: str) -> str:
        """By content, plus by each token's distance from each other, both ways."""
        scores = self.op("MatMul", query, self.flipped(key))
        forward = self._positional(query, self.projection(layer, "key"), "forward")
        backward = self._positional(key, self.projection(layer, "query"), "backward")
        scores = self.op("Add", self.op("Add", scores, forward), self.flipped(backward))
        return self.op("Mul", scores, np.array((3 * HEAD_SIZE) ** -0.5, np.float32))

    def _positional(self, content: str, name: str, buckets: str) -> str:
        table = self._by_distance @ self.weight(f"{name}.weight").T + self.weight(f"{name}.bias")
        table = table.reshape(-1, self.heads, HEAD_SIZE).transpose(1, 2, 0)
        used = self.op("Slice", table, "low", "high", np.array([2]))
        return self.op("GatherElements", self.op("MatMul", content, used), buckets, axis=2)
