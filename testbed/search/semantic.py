"""Search by meaning, on chromadb. A document ranks as its nearest sentence does.

chromadb holds one vector for each distinct sentence, and a table beside it says where each occurs.
"""

import shutil
import tempfile
import weakref
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from typing import Any

import numpy as np
from chromadb import PersistentClient
from chromadb.config import Settings

from testbed.model.progress import Progress
from testbed.search.chunks import chunks
from testbed.search.indexing import Indexed
from testbed.search.keyword import Match
from testbed.search.sentences import sentences
from testbed.search.vectors import Encoder

NEAREST = 100
"""How many documents a query ranks. It is fixed, so that every page comes from one ranking."""

_COLLECTION, _VECTORS, _PLACES = "sentences", "chroma", "places.npy"
_PER_REQUEST, _PER_WRITE, _FIRST_DEPTH = 32, 4096, 400
# With a threshold of one, every write is saved in the graph. Otherwise the last vectors would be
# linked in afresh, and differently, at each start.
_GRAPH = {"space": "ip", "ef_construction": 100, "sync_threshold": 1}


def build(folder: Path, documents: Iterable[Indexed], source: Encoder, progress: Progress) -> None:
    numbers: dict[str, int] = {}
    places = sorted(
        (numbers.setdefault(text, len(numbers)), document, nth, start, end)
        for document, indexed in enumerate(documents)
        for nth, chunk in enumerate(chunks(indexed.passages))
        for text, start, end in sentences(chunk)
    )
    np.save(folder / _PLACES, np.array(places, np.int32).reshape(-1, 5).T.copy())
    texts = list(numbers)
    with closing(_client(folder / _VECTORS)) as client, ThreadPoolExecutor(source.at_once) as pool:
        collection = client.create_collection(
            _COLLECTION, embedding_function=None, configuration={"hnsw": _GRAPH}
        )
        for start in range(0, len(texts), _PER_WRITE):
            part = texts[start : start + _PER_WRITE]
            vectors: list[object] = []
            batches = (part[at : at + _PER_REQUEST] for at in range(0, len(part), _PER_REQUEST))
            for encoded in pool.map(source.encode, batches):
                vectors.extend(encoded)
                progress("Building the semantic index", start + len(vectors), len(texts))
            collection.add([str(start + n) for n in range(len(part))], np.array(vectors))


class SemanticIndex:
    def __init__(self, folder: Path, source: Encoder) -> None:
        self._encode = source.encode
        self._places = np.load(folder / _PLACES, mmap_mode="r")
        # chromadb writes even to read, and does not share its files between processes.
        own = Path(tempfile.mkdtemp(prefix="testbed-"))
        weakref.finalize(self, shutil.rmtree, own, ignore_errors=True)
        shutil.copytree(folder / _VECTORS, own / _VECTORS, copy_function=shutil.copyfile)
        client = _client(own / _VECTORS)
        weakref.finalize(self, client.close)
        self._collection = client.get_collection(_COLLECTION, embedding_function=None)
        self._size: int = self._collection.count()

    def search(self, text: str, allowed: Callable[[Iterable[int]], set[int]]) -> list[Match]:
        """The nearest documents among those that are `allowed`."""
        if not (self._size and text.strip()):
            return []
        vector, depth = self._encode([text]), _FIRST_DEPTH
        while True:
            found = self._collection.query(vector, n_results=depth, include=["distances"])
            nearest = sorted(zip(found["distances"][0], map(int, found["ids"][0]), strict=True))
            best: dict[int, Match] = {}
            for match in self._occurrences(nearest):
                best.setdefault(match.document, match)
            kept = allowed(best)
            if len(kept) >= NEAREST or depth >= self._size:
                return [match for match in best.values() if match.document in kept][:NEAREST]
            depth *= 6

    def _occurrences(self, nearest: list[tuple[float, int]]) -> Iterator[Match]:
        distances = {sentence: distance for distance, sentence in nearest}
        numbers = np.array(list(distances), np.int32)
        starts, ends = (np.searchsorted(self._places[0], numbers + n) for n in (0, 1))
        rows = np.concatenate(list(map(np.arange, starts, ends)))
        for sentence, document, chunk, start, end in self._places[:, rows].T.tolist():
            yield Match(document, chunk, 1 - distances[sentence], (start, end))


def _client(folder: Path) -> Any:
    # By default it reports to its maker, and takes settings from a .env file in the current folder.
    ours: dict[str, Any] = {"anonymized_telemetry": False, "_env_file": None}
    return PersistentClient(folder, Settings(**ours))
