"""A world on disk, opened."""

import threading
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, get_args

from testbed import formats
from testbed.model.environment import SearchKind
from testbed.model.errors import InputError, TestbedError, suggest
from testbed.model.key import Key, Task
from testbed.model.language import load_language
from testbed.model.progress import Progress, silent
from testbed.model.storage import load
from testbed.model.world import WORLD_FORMAT, Entry, Manifest, Person, WorldPaths
from testbed.search import mail
from testbed.search.engine import Engine
from testbed.search.indexing import Indexed, building
from testbed.search.keyword import KeywordIndex
from testbed.store import indexes
from testbed.store.tools import Tools
from testbed.store.trace import Trace
from testbed.store.view import View
from testbed.values.reading import reader_for

if TYPE_CHECKING:
    from testbed.search.semantic import SemanticIndex
    from testbed.search.vectors import Encoder


class World:
    """A corpus and, unless it was taken away, its answer key.

    Args:
        path: The world's folder.
        search: `keyword`, `semantic` or `hybrid`, in place of the environment's choice.
        embedding: `local` or a model at the endpoint, in place of the environment's choice.
    """

    def __init__(
        self, path: str | Path, *, search: SearchKind | None = None, embedding: str | None = None
    ) -> None:
        self.path = Path(path)
        self.paths = WorldPaths(self.path.absolute())
        if not self.paths.manifest.is_file():
            raise InputError(f"{path} is not a world. Make one with 'testbed generate'.")
        if search and search not in get_args(SearchKind):
            raise InputError(
                f"There is no search '{search}'. {suggest(search, get_args(SearchKind))}"
            )
        self.manifest = load(self.paths.manifest, Manifest, WORLD_FORMAT)
        chosen = {"search": search, "embedding": embedding}
        self.setup = self.manifest.setup.model_copy(update={k: v for k, v in chosen.items() if v})
        if embedding and self.setup.search == "keyword":
            raise InputError("Keyword search uses no embedding. Choose semantic or hybrid search.")
        self._engine: Engine | None = None
        self._opening = threading.Lock()
        self._views: dict[str | None, View] = {}

    def tools(self, task: str | None = None) -> Tools:
        """The tools, with the access of a task's persona or else of the whole corpus."""
        return Tools(self.view(task), Trace())

    def trace(
        self, task: str | None, repeat: int, max_calls: int | None = None, file: Path | None = None
    ) -> Trace:
        """A trial's. Every agent meets the same faults in the same repeat of a task."""
        seed = f"{self.manifest.checksum}/{task}/{repeat}"
        return Trace(self.setup.faults, seed, max_calls, file)

    def view(self, task: str | None) -> View:
        if task not in self._views:
            self._views[task] = View(self, self.persona(task) if task else None)
        return self._views[task]

    def persona(self, task: str) -> Person:
        personas = self.manifest.personas
        if task not in personas:
            raise InputError(f"This world has no task '{task}'. {suggest(task, personas)}")
        return next(one for one in self.manifest.people if one.username == personas[task])

    @cached_property
    def key(self) -> Key:
        if not self.paths.answers.is_file():
            raise InputError(f"{self.path} has no answer key: {self.paths.answers} is missing.")
        return load(self.paths.answers, Key)

    @property
    def tasks(self) -> list[Task]:
        """What agents are told, without the answers."""
        return [task.without_answers() for task in self.key.tasks]

    def entries(self) -> Iterator[Entry]:
        """The catalog: every document, without its text."""
        with self.paths.catalog.open("rb") as lines:
            yield from map(Entry.model_validate_json, lines)

    @cached_property
    def catalog(self) -> list[Entry]:
        """The catalog in memory, oldest first."""
        return sorted(self.entries(), key=lambda entry: (entry.date, entry.id))

    def file(self, entry: Entry) -> Path:
        """Never outside the corpus, whatever a catalog or a link in a stranger's world says."""
        path = (self.paths.corpus / entry.path).resolve()
        if not (path.is_relative_to(self._corpus) and path.is_file()):
            raise TestbedError(f"The world is damaged: its corpus lacks {entry.path}.")
        return path

    def original(self, entry: Entry) -> bytes:
        """A document's file."""
        content = self.file(entry).read_bytes()
        if not entry.parent:
            return content
        return next(
            part.content for part in formats.attachments(content) if part.name == entry.name
        )

    @cached_property
    def index(self) -> KeywordIndex:
        """Rebuilt from the corpus if the cache lacks it."""
        reader = reader_for(self.manifest.language)

        def build(folder: Path) -> None:
            with building(folder, reader) as builder:
                for entry in self.entries():
                    content = self.original(entry)
                    builder.add(Indexed(entry, tuple(formats.read(content, entry.source))), content)

        folder = indexes.index_folder(self.paths, self.manifest.checksum)
        return indexes.open_keyword(indexes.built(folder, build), reader)

    @cached_property
    def mail_texts(self) -> dict[str, mail.MailText]:
        return mail.read(self.build_indexes()[0])

    def engine(self, progress: Progress = silent) -> Engine:
        """The search, with any index that it lacks built first."""
        with self._opening:
            if self._engine is None:
                kind = self.setup.search
                semantic = None if kind == "keyword" else self._semantic(progress)
                self._engine = Engine(self.index, semantic, hybrid=kind == "hybrid")
            return self._engine

    def build_indexes(self, progress: Progress = silent) -> list[Path]:
        """The folders in the cache that this world's search reads."""
        index, checksum, model = self.index, self.manifest.checksum, self.setup.embedding
        folders = [indexes.index_folder(self.paths, checksum)]
        if self.setup.search == "keyword":
            return folders

        def build(folder: Path) -> None:
            from testbed.search import semantic

            documents = filter(None, (index.get(entry.id) for entry in self.entries()))
            semantic.build(folder, documents, self._encoder(folder), progress)

        return [
            *folders,
            indexes.built(indexes.semantic_folder(self.paths, checksum, model), build),
        ]

    def _semantic(self, progress: Progress) -> "SemanticIndex":
        from testbed.search.semantic import SemanticIndex

        folder = self.build_indexes(progress)[-1]
        try:
            return SemanticIndex(folder, self._encoder(folder))
        except TestbedError:
            raise
        except Exception as failure:  # chromadb, numpy and ONNX Runtime each raise their own
            raise indexes.damaged(folder, failure) from None

    def _encoder(self, folder: Path) -> "Encoder":
        from testbed.search.vectors import encoder

        return encoder(self.setup.embedding, folder, load_language(self.manifest.language))

    @cached_property
    def _corpus(self) -> Path:
        return self.paths.corpus.resolve()


def open_world(world: str | Path | World) -> World:
    return world if isinstance(world, World) else World(world)


def find_worlds(path: str | Path) -> list[World]:
    """The world at a path, or else the worlds in that folder."""
    inside = [one for one in Path(path).glob("[!.]*") if WorldPaths(one).manifest.is_file()]
    if WorldPaths(Path(path)).manifest.is_file() or not inside:
        return [World(path)]
    return [World(one) for one in sorted(inside, key=lambda one: (len(one.name), one.name))]
