"""A world's indexes in its cache. Each is built when it is first needed."""

import errno
import os
import shutil
import tempfile
import weakref
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path

from testbed.model.errors import TestbedError
from testbed.model.storage import staged
from testbed.model.world import WorldPaths
from testbed.search.indexing import INDEX_VERSION
from testbed.search.keyword import KeywordIndex
from testbed.values.reading import Reader


def index_folder(paths: WorldPaths, checksum: str) -> Path:
    """Named for what it was built from, so that a stale cache is never read."""
    return paths.keyword_index / f"{INDEX_VERSION}-{checksum[:16]}"


def semantic_folder(paths: WorldPaths, checksum: str, model: str) -> Path:
    name = f"{index_folder(paths, checksum).name}-{sha256(model.encode()).hexdigest()[:8]}"
    return paths.semantic_index / name


def built(folder: Path, build: Callable[[Path], None]) -> Path:
    if not folder.is_dir():
        try:
            with staged(folder) as partial:
                build(partial)
        except OSError as failure:
            if failure.errno in (errno.EROFS, errno.EACCES):
                raise TestbedError(
                    f"The index {folder} is missing, and cannot be written. Run 'testbed search' "
                    "on the world once where it can."
                ) from None
            if not folder.is_dir():  # otherwise another process finished first
                raise
    return folder


def open_keyword(folder: Path, reader: Reader) -> KeywordIndex:
    try:
        if os.access(folder, os.W_OK):
            return KeywordIndex(folder, reader)
        # tantivy takes a lock file even to read, so a read-only index is opened through links.
        links = Path(tempfile.mkdtemp(prefix="testbed-"))
        for file in folder.iterdir():
            if file.suffix != ".lock":
                (links / file.name).symlink_to(file)
        index = KeywordIndex(links, reader)
        weakref.finalize(index, shutil.rmtree, links, ignore_errors=True)
        return index
    except (ValueError, OSError) as failure:
        raise damaged(folder, failure) from None


def damaged(folder: Path, cause: Exception) -> TestbedError:
    return TestbedError(f"The index cannot be read ({cause}). Delete {folder} to rebuild it.")
