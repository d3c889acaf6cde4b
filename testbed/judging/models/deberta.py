"""A DeBERTa-v3 classifier's weights as an ONNX graph with 8-bit layers.

The model is published for PyTorch, which is too heavy to ask of every user.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from onnx import TensorProto, helper, numpy_helper

from testbed.llm.local.runtime import Floats

LAYERS, HEADS, HEAD_SIZE = 12, 6, 64
_WIDTH = HEADS * HEAD_SIZE
_BUCKETS, _POSITIONS = 256, 512
_LARGEST_WEIGHT = 63
"""Seven bits, so that no processor's integer sums overflow, and all give the same result."""


def distances(length: int) -> dict[str, np.ndarray]:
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
        "forward": np.tile(buckets - low, (HEADS, 1, 1)),
        "backward": np.tile(buckets.T - low, (HEADS, 1, 1)),
    }


def graph(weight: Callable[[str], Floats]) -> bytes:
    """From `tokens`, their embeddings, and `distances` to the chance of each class."""
    built = _Graph(weight)
    x = built.norm("tokens", "deberta.embeddings.LayerNorm")
    for n in range(LAYERS):
        x = built.layer(x, f"deberta.encoder.layer.{n}.", last=n == LAYERS - 1)
    pooled = built.gelu(built.dense(x, "pooler.dense"))
    chances = built.op("Softmax", built.dense(pooled, "classifier"))
    inputs = {"tokens": TensorProto.FLOAT} | dict.fromkeys(distances(1), TensorProto.INT64)
    whole = helper.make_graph(
        built.nodes,
        "deberta",
        [helper.make_tensor_value_info(name, kind, None) for name, kind in inputs.items()],
        [helper.make_tensor_value_info(chances, TensorProto.FLOAT, None)],
        built.constants,
    )
    sets = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
    saved: bytes = helper.make_model(whole, opset_imports=sets, ir_version=9).SerializeToString()
    return saved


class _Graph:
    def __init__(self, weight: Callable[[str], Floats]) -> None:
        self._weight = weight
        self.nodes: list[Any] = []
        self.constants: list[Any] = []
        raw, norm = weight("deberta.encoder.rel_embeddings.weight"), "deberta.encoder.LayerNorm"
        raw = (raw - raw.mean(-1, keepdims=True)) / np.sqrt(raw.var(-1, keepdims=True) + 1e-7)
        self._by_distance = raw * weight(f"{norm}.weight") + weight(f"{norm}.bias")

    def op(self, kind: str, *inputs: str | np.ndarray, **settings: Any) -> str:
        names = [one if isinstance(one, str) else self._constant(one) for one in inputs]
        self.nodes.append(helper.make_node(kind, names, [f"n{len(self.nodes)}"], **settings))
        return f"n{len(self.nodes) - 1}"

    def layer(self, x: str, name: str, last: bool) -> str:
        attended = self.dense(self._attention(x, name), name + "attention.output.dense")
        x = self.norm(self.op("Add", x, attended), name + "attention.output.LayerNorm")
        if last:  # only the first token reaches the classifier
            x = self.op("Slice", x, np.array([0]), np.array([1]))
        hidden = self.gelu(self.dense(x, name + "intermediate.dense"))
        x = self.op("Add", x, self.dense(hidden, name + "output.dense"))
        return self.norm(x, name + "output.LayerNorm")

    def dense(self, x: str, name: str) -> str:
        """Each token is scaled by itself, since a few have values that would drown the others."""
        weights, bias = self._weight(f"{name}.weight").T, self._weight(f"{name}.bias")
        if "encoder" not in name:
            return self.op("Add", self.op("MatMul", x, weights), bias)
        step = np.abs(weights).max(axis=0) / _LARGEST_WEIGHT
        size = self.op("ReduceMax", self.op("Abs", x), axes=[1])
        product = self.op(
            "DynamicQuantizeMatMul",
            self.op("Div", x, size),
            np.round(weights / step).astype(np.int8),
            step,
            domain="com.microsoft",
        )
        return self.op("Add", self.op("Mul", product, size), bias)

    def norm(self, x: str, name: str) -> str:
        scale, bias = self._weight(f"{name}.weight"), self._weight(f"{name}.bias")
        return self.op("LayerNormalization", x, scale, bias, epsilon=1e-7)

    def gelu(self, x: str) -> str:
        return self.op("Gelu", x, domain="com.microsoft")

    def _attention(self, x: str, layer: str) -> str:
        """By content, plus by each token's distance from each other, both ways."""
        names = [f"{layer}attention.self.{part}_proj" for part in ("query", "key", "value")]
        split = np.array([-1, HEADS, HEAD_SIZE])
        query, key, value = (
            self.op("Transpose", self.op("Reshape", self.dense(x, name), split), perm=[1, 0, 2])
            for name in names
        )
        scores = self.op("MatMul", query, self._flipped(key))
        scores = self.op("Add", scores, self._positional(query, names[1], "forward"))
        scores = self.op("Add", scores, self._flipped(self._positional(key, names[0], "backward")))
        scores = self.op("Mul", scores, np.array((3 * HEAD_SIZE) ** -0.5, np.float32))
        mixed = self.op("MatMul", self.op("Softmax", scores), value)
        joined = self.op("Transpose", mixed, perm=[1, 0, 2])
        return self.op("Reshape", joined, np.array([-1, _WIDTH]))

    def _positional(self, content: str, name: str, buckets: str) -> str:
        table = self._by_distance @ self._weight(f"{name}.weight").T + self._weight(f"{name}.bias")
        table = table.reshape(-1, HEADS, HEAD_SIZE).transpose(1, 2, 0)
        used = self.op("Slice", table, "low", "high", np.array([2]))
        return self.op("GatherElements", self.op("MatMul", content, used), buckets, axis=2)

    def _flipped(self, x: str) -> str:
        return self.op("Transpose", x, perm=[0, 2, 1])

    def _constant(self, array: np.ndarray) -> str:
        self.constants.append(numpy_helper.from_array(array, f"c{len(self.constants)}"))
        return f"c{len(self.constants) - 1}"
