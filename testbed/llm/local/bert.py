"""A MiniLM's weights as an ONNX graph, from `input_ids` to a vector for each token."""

from collections.abc import Callable
from typing import Any

import numpy as np
from onnx import TensorProto

from testbed.llm.local.graph import LAYERS, Graph

_HEADS, _WIDTH = 12, 384


def graph(weight: Callable[[str], Any]) -> bytes:
    built = _Bert(weight, _HEADS, _WIDTH, epsilon=1e-12)
    words = built.weight("embeddings.word_embeddings.weight")
    step = np.abs(words).max(axis=1, keepdims=True) / 127
    ids = built.op("Reshape", "input_ids", np.array([-1]))
    rows = built.op("Gather", np.round(words / step).astype(np.int8), ids)
    x = built.op("Mul", built.op("Cast", rows, to=TensorProto.FLOAT), built.op("Gather", step, ids))
    places = built.weight("embeddings.position_embeddings.weight")
    places = places + built.weight("embeddings.token_type_embeddings.weight")[0]
    x = built.op("Add", x, built.op("Slice", places, np.array([0]), built.op("Shape", ids)))
    x = built.norm(x, "embeddings.LayerNorm")
    for n in range(LAYERS):
        x = built.layer(x, f"encoder.layer.{n}.")
    return built.saved({"input_ids": TensorProto.INT64}, built.op("Unsqueeze", x, np.array([0])))


class _Bert(Graph):
    def projection(self, layer: str, part: str) -> str:
        return f"{layer}attention.self.{part}"

    def scores(self, query: str, key: str, layer: str) -> str:
        scale = np.array((_WIDTH // _HEADS) ** -0.5, np.float32)
        return self.op("Mul", self.op("MatMul", query, self.flipped(key)), scale)
