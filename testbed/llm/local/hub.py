"""Model files: downloaded once, at fixed revisions, and then read from disk."""

import atexit
import os
import shutil
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from platformdirs import user_cache_path

from testbed.model.errors import TestbedError
from testbed.model.storage import write_whole

if TYPE_CHECKING:
    from tokenizers import CompiledTokenizer

_MOST_TOKENS = 256
_CONVERSION = 1
"""Raised whenever a graph is built differently."""


@dataclass(frozen=True)
class HubModel:
    repository: str
    revision: str

    def file(self, name: str) -> str:
        """Raises if it can be neither found nor fetched: no score is ever made without it."""
        os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
        from huggingface_hub import hf_hub_download, try_to_load_from_cache

        cached = try_to_load_from_cache(self.repository, name, revision=self.revision)
        if isinstance(cached, str):
            return cached
        try:
            return hf_hub_download(self.repository, name, revision=self.revision)
        except Exception as failure:  # the hub's client raises its HTTP library's own errors too
            raise TestbedError(
                f"The model {self.repository} is needed, and could not be downloaded "
                f"({type(failure).__name__}). Connect once to huggingface.co, or point HF_HOME "
                "at a copy of the cache from a machine that has."
            ) from failure

    def converted(self, convert: Callable[[], bytes]) -> str:
        """The path of its ONNX graph, which is made once."""
        folder = user_cache_path("testbed")
        if not os.access(next(filter(Path.exists, (folder, *folder.parents))), os.W_OK):
            folder = Path(tempfile.mkdtemp(prefix="testbed-"))  # a container may have no home
            atexit.register(shutil.rmtree, folder)
        path = folder / "models" / f"{self.revision}-{_CONVERSION}.onnx"
        if not path.is_file():
            write_whole(path, convert())
        return str(path)


def tokenizer(path: str) -> "CompiledTokenizer":
    from tokenizers import Tokenizer, Truncation

    loaded = Tokenizer.from_file(path)
    loaded.padding, loaded.truncation = None, Truncation(_MOST_TOKENS)
    return loaded.compile()
