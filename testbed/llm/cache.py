"""A model's accepted replies on disk, each under a hash of everything that was sent."""

import json
import os
from hashlib import sha256
from pathlib import Path

from platformdirs import user_cache_path

from testbed.model.storage import write_whole


def cache_folder() -> Path:
    return Path(os.environ.get("TESTBED_CACHE") or user_cache_path("testbed"))


class ReplyCache:
    def __init__(self, folder: str | Path | None = None) -> None:
        self._folder = Path(folder or cache_folder()).absolute() / "replies"

    def get(self, request: object) -> str | None:
        path = self._path(request)
        return path.read_text(encoding="utf-8") if path.is_file() else None

    def put(self, request: object, reply: str) -> None:
        write_whole(self._path(request), reply)

    def _path(self, request: object) -> Path:
        name = sha256(json.dumps(request, sort_keys=True).encode()).hexdigest()
        return self._folder / name[:2] / name
