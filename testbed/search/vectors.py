"""Where vectors come from: the local model, or the user's endpoint."""

import os
import shutil
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from testbed.llm.local.embedding import FILES, Embedder, model_file, unit
from testbed.llm.local.runtime import Floats
from testbed.model.environment import LOCAL
from testbed.model.language import Language


@dataclass(frozen=True)
class Encoder:
    encode: Callable[[Sequence[str]], Floats]
    """One unit vector for each text."""
    at_once: int
    """How many batches are worth having under way."""


def encoder(model: str, folder: Path, language: Language) -> Encoder:
    """The local model is kept in the index's folder, which then works anywhere, offline."""
    if model != LOCAL:
        from testbed.llm.endpoint import Endpoint

        endpoint = Endpoint(model)
        return Encoder(
            lambda texts: unit(np.array(endpoint.embed(texts), np.float32)), endpoint.concurrency
        )
    for name in FILES:
        if not (folder / name).exists():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(model_file(language.models, name), folder / name)
    return Encoder(Embedder(lambda name: str(folder / name)).vectors, os.cpu_count() or 1)
