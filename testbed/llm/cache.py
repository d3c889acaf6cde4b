"""A model's accepted replies on disk, each under a hash of everything that was sent."""

import json
import os
from hashlib import sha256
from pathlib import Path

from platformdirs import user_cache_path

from testbed.model.storage import write_whole


class ReplyCache:
    def __init__(self, folder: str | Path | None = None) -> None:
        root = folder or os.environ.get("TESTBED_CACHE") or user_cache_path("testbed")
        self._folder = Path(root).absolute() / "replies"

    def get(self, request: object) -> str | None:
        path = self.path(request)
        return path.read_text(encoding="utf-8") if path.is_file() else None

    def put(self, request: object, reply: str) -> None:
        write_whole(self.path(request), reply)

    def path(self, request: object) -> Path:
        name = sha256(json.dumps(request, sort_keys=True).encode()).hexdigest()
        return self._folder / name[:2] / name
