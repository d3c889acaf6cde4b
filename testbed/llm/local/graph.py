"""A transformer's weights as an ONNX graph with 8-bit layers.

The models are published for PyTorch, which is too heavy to ask of every user.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
from onnx import TensorProto, helper, numpy_helper

from testbed.llm.local.runtime import Floats

LAYERS = 12
_LARGEST_WEIGHT = 63
"""Seven bits, so that no processor's integer sums overflow, and all give the same result."""


class Graph(ABC):
    def __init__(
        self, weight: Callable[[str], Any], heads: int, width: int, epsilon: float
    ) -> None:
        self._stored, self._epsilon = weight, epsilon
        self.heads, self.width = heads, width
        self._nodes: list[Any] = []
        self._constants: list[Any] = []

    @abstractmethod
    def scores(self, query: str, key: str, layer: str) -> str:
        """How much each token attends to each other."""

    @abstractmethod
    def projection(self, layer: str, part: str) -> str:
        """The name of a layer's weights for the query, the key or the value."""

    def weight(self, name: str) -> Floats:
        return np.asarray(self._stored(name), np.float32)

    def saved(self, inputs: Mapping[str, int], output: str) -> bytes:
        whole = helper.make_graph(
            self._nodes,
            "transformer",
            [helper.make_tensor_value_info(name, kind, None) for name, kind in inputs.items()],
            [helper.make_tensor_value_info(output, TensorProto.FLOAT, None)],
            self._constants,
        )
        sets = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
        saved: bytes = helper.make_model(
            whole, opset_imports=sets, ir_version=9
        ).SerializeToString()
        return saved

    def op(self, kind: str, *inputs: str | np.ndarray, **settings: Any) -> str:
        names = [one if isinstance(one, str) else self._constant(one) for one in inputs]
        self._nodes.append(helper.make_node(kind, names, [f"n{len(self._nodes)}"], **settings))
        return f"n{len(self._nodes) - 1}"

    def layer(self, x: str, name: str, first_token_only: bool = False) -> str:
        attended = self.dense(self._attention(x, name), name + "attention.output.dense")
        x = self.norm(self.op("Add", x, attended), name + "attention.output.LayerNorm")
        if first_token_only:
            x = self.op("Slice", x, np.array([0]), np.array([1]))
        hidden = self.gelu(self.dense(x, name + "intermediate.dense"))
        x = self.op("Add", x, self.dense(hidden, name + "output.dense"))
        return self.norm(x, name + "output.LayerNorm")

    def dense(self, x: str, name: str) -> str:
        """Each token is scaled by itself, since a few have values that would drown the others."""
        weights, bias = self.weight(f"{name}.weight").T, self.weight(f"{name}.bias")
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
        scale, bias = self.weight(f"{name}.weight"), self.weight(f"{name}.bias")
        return self.op("LayerNormalization", x, scale, bias, epsilon=self._epsilon)

    def gelu(self, x: str) -> str:
        return self.op("Gelu", x, domain="com.microsoft")

    def flipped(self, x: str) -> str:
        return self.op("Transpose", x, perm=[0, 2, 1])

    def _attention(self, x: str, layer: str) -> str:
        split = np.array([-1, self.heads, self.width // self.heads])
        query, key, value = (
            self.op("Transpose", self.op("Reshape", self.dense(x, name), split), perm=[1, 0, 2])
            for name in (self.projection(layer, part) for part in ("query", "key", "value"))
        )
        mixed = self.op("MatMul", self.op("Softmax", self.scores(query, key, layer)), value)
        joined = self.op("Transpose", mixed, perm=[1, 0, 2])
        return self.op("Reshape", joined, np.array([-1, self.width]))

    def _constant(self, array: np.ndarray) -> str:
        self._constants.append(numpy_helper.from_array(array, f"c{len(self._constants)}"))
        return f"c{len(self._constants) - 1}"
