"""ONNX Runtime, set up to give the same results each time."""

import os
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]


def session(model: str | bytes) -> Any:
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")  # read when the library loads
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # for one sentence, more threads only get in the way
    return onnxruntime.InferenceSession(model, options)
