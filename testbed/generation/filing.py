"""Where a document is kept, what it is called and who may read it."""

import re
from dataclasses import dataclass
from functools import lru_cache

from testbed.generation.chance import number
from testbed.generation.scene import Scene
from testbed.generation.staff import Colleague
from testbed.model.world import EVERYONE, group

_UNSAFE = re.compile(r'[\\/:*?"<>|#%]+')
_SHARED_WIDELY = 0.15


def document_id(seed: int, serial: int) -> str:
    """Distinct for distinct serials, since every step can be undone, and in no visible order."""
    mixed = serial
    for key in _keys(seed):
        mixed = (mixed * (key | 1) + (key >> 32)) % 2**32
        mixed ^= mixed >> 16
    return f"doc-{mixed:08x}"


@lru_cache(8)
def _keys(seed: int) -> tuple[int, ...]:
    return tuple(number(seed, "id", step) for step in range(2))


def file_name(text: str) -> str:
    """A name that every common file system takes."""
    name = " ".join(_UNSAFE.sub(" ", text.replace(": ", " - ")).split())
    return name.encode()[:110].decode(errors="ignore").strip(" .")


@dataclass(frozen=True, slots=True)
class Shelf:
    readers: tuple[str, ...]
    folder: str
    channel: str


def shelve(scene: Scene, participants: list[Colleague]) -> Shelf:
    """The witness can always read it: by being there, by being copied in, or as everyone can."""
    genre, rng, domain = scene.genre, scene.rng, scene.topic.domain
    department = scene.company.library.departments[domain].name
    folder = f"{file_name(department)}/{genre.folder}"
    label = scene.company.library.phrases
    if genre.audience == "participants":
        people = {one.person.username: one.first for one in (*participants, scene.witness)}
        names = tuple(sorted(people))
        channel = label["channel-group"][0].format(people=" ".join(map(people.__getitem__, names)))
        return Shelf(names, folder, _channel(channel))
    shared = label["shared-folder"][0]
    if genre.audience == "everyone":
        return Shelf((EVERYONE,), f"{shared}/{genre.folder}", _channel(genre.folder))
    if scene.witness.person.department != domain or rng.random() < _SHARED_WIDELY:
        channel = label["channel-open"][0].format(department=department)
        return Shelf((EVERYONE,), f"{shared}/{folder}", _channel(channel))
    channel = label["channel-topic"][0].format(id=scene.topic.id, name=scene.topic.names[0])
    return Shelf((group(domain),), folder, _channel(channel))


def _channel(words: str) -> str:
    return "-".join(re.findall(r"\w+", words.lower().replace("'", "")))


def drive_path(scene: Scene, shelf: Shelf, name: str) -> str:
    if scene.rng.random() < scene.company.environment.noise.misfiled:
        stray = file_name(scene.sentence("{stray-folder}"))
        return f"drive/{shelf.folder.rpartition('/')[0]}/{stray}/{name}"
    return f"drive/{shelf.folder}/{scene.day.year}/{name}"
