"""A world on disk, opened."""

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from testbed import formats
from testbed.model.errors import InputError, TestbedError, suggest
from testbed.model.key import Key
from testbed.model.storage import load, staged
from testbed.model.world import WORLD_FORMAT, Entry, Manifest, Person, WorldPaths
from testbed.search.keyword import INDEX_VERSION, Indexed, KeywordIndex, building
from testbed.store.tools import Tools
from testbed.values.reading import reader_for


def index_folder(paths: WorldPaths, checksum: str) -> Path:
    """Named for what it was built from, so that a stale cache is never read."""
    return paths.keyword_index / f"{INDEX_VERSION}-{checksum[:16]}"


class World:
    """A corpus and, unless it was taken away, its answer key."""

    def __init__(self, path: str | Path) -> None:
        self.path = Path(path)
        self.paths = WorldPaths(self.path.absolute())
        if not self.paths.manifest.is_file():
            raise InputError(f"{path} is not a world. Make one with 'testbed generate'.")
        self.manifest = load(self.paths.manifest, Manifest, WORLD_FORMAT)

    def tools(self, task: str | None = None) -> Tools:
        """Search and fetch, with the access of a task's persona or else of the whole corpus."""
        return Tools(self.index, self.manifest.people, self.persona(task) if task else None)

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

    def entries(self) -> Iterator[Entry]:
        """The catalog: every document, without its text."""
        with self.paths.catalog.open("rb") as lines:
            yield from map(Entry.model_validate_json, lines)

    def original(self, entry: Entry) -> bytes:
        """A document's file."""
        try:
            content = (self.paths.corpus / entry.path).read_bytes()
        except FileNotFoundError as failure:
            raise TestbedError(f"The world is damaged: {failure.filename} is missing.") from None
        if not entry.parent:
            return content
        return next(
            part.content for part in formats.attachments(content) if part.name == entry.name
        )

    @cached_property
    def index(self) -> KeywordIndex:
        """Rebuilt from the corpus if the cache lacks it."""
        reader = reader_for(self.manifest.language)
        folder = index_folder(self.paths, self.manifest.checksum)
        if not folder.is_dir():
            try:
                with staged(folder) as partial, building(partial, reader) as builder:
                    for entry in self.entries():
                        passages = formats.read(self.original(entry), entry.source)
                        builder.add(Indexed(entry, tuple(passages)))
            except OSError:
                if not folder.is_dir():  # otherwise another process finished first
                    raise
        try:
            return KeywordIndex(folder, reader)
        except (ValueError, OSError):
            raise TestbedError(f"The index is damaged. Delete {folder} to rebuild it.") from None
