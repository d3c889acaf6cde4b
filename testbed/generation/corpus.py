"""Saving documents into a world's corpus, catalog and index."""

import os
from datetime import UTC
from hashlib import blake2b, sha256
from typing import BinaryIO

from testbed.generation.writing import Written
from testbed.model.world import Entry, WorldPaths
from testbed.search.indexing import IndexBuilder, Indexed


class CorpusWriter:
    def __init__(self, paths: WorldPaths, catalog: BinaryIO, index: IndexBuilder) -> None:
        self._root, self._catalog, self._index = paths.corpus, catalog, index
        self._names: dict[bytes, int] = {}
        self._folders: set[str] = set()
        self.digest = sha256()
        self.count = 0

    def add(self, written: Written) -> None:
        entry = written.document.entry
        if not entry.parent:
            entry = self._with_free_name(entry)
            self._save(entry, written.content)
        line = entry.model_dump_json(exclude_defaults=True).encode() + b"\n"
        self._catalog.write(line)
        self.digest.update(line + written.content)
        self._index.add(Indexed(entry, written.document.passages), written.content)
        self.count += 1

    def _with_free_name(self, entry: Entry) -> Entry:
        """Names that differ only in letter case clash too, as they do on Windows and macOS."""
        if entry.id in entry.path:
            return entry
        key = blake2b(entry.path.casefold().encode(), digest_size=8).digest()
        self._names[key] = nth = self._names.get(key, 0) + 1
        if nth == 1:
            return entry
        stem, _, suffix = entry.path.rpartition(".")
        path = f"{stem} ({nth}).{suffix}"
        return self._with_free_name(
            entry.model_copy(update={"path": path, "name": path.rpartition("/")[2]})
        )

    def _save(self, entry: Entry, content: bytes) -> None:
        path = self._root / entry.path
        if (folder := entry.path.rpartition("/")[0]) not in self._folders:
            path.parent.mkdir(parents=True, exist_ok=True)
            self._folders.add(folder)
        path.write_bytes(content)
        os.utime(path, (entry.date.replace(tzinfo=UTC).timestamp(),) * 2)
