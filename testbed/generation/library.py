"""A language's library: the topics, genres and phrases that documents are written from."""

from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import TypeVar

from testbed.model.environment import Department, Environment, SubjectKind
from testbed.model.genre import Genre, TrailStop
from testbed.model.language import Language, Words, language_folder, load_language
from testbed.model.phrase import Lines
from testbed.model.topic import Measure, Topic
from testbed.model.yaml_file import read_yaml

T = TypeVar("T")


@dataclass(frozen=True)
class Library:
    language: Language
    kinds: dict[str, SubjectKind]
    departments: dict[str, Department]
    syllables: dict[str, tuple[str, ...]]
    topics: dict[str, Topic]
    genres: dict[str, Genre]
    phrases: dict[str, tuple[str, ...]]
    trail: tuple[TrailStop, ...]

    def for_environment(self, environment: Environment) -> "Library":
        topics = self.topics | {topic.id: topic for topic in environment.topics}
        kinds, departments = (
            self.kinds | environment.subjects,
            self.departments | environment.departments,
        )
        return replace(self, kinds=kinds, departments=departments, topics=topics)

    @property
    def measures(self) -> dict[str, tuple[Topic, Measure]]:
        """By the names that scenarios use, such as `carriers.late-share`."""
        return {
            f"{topic.id}.{name}": (topic, measure)
            for topic in self.topics.values()
            for name, measure in topic.measures.items()
        }


@cache
def load_library(language: str) -> Library:
    folder = language_folder(language)
    topics = [read_yaml(path).parse(Topic) for path in sorted(folder.glob("topics/*/*.yaml"))]
    return Library(
        language=load_language(language),
        kinds=read_yaml(folder / "subjects.yaml").parse(dict[str, SubjectKind]),
        departments=read_yaml(folder / "departments.yaml").parse(dict[str, Department]),
        syllables=read_yaml(folder / "names.yaml").parse(dict[str, Words]),
        topics={topic.id: topic for topic in topics},
        genres=_merged(folder / "genres", dict[str, Genre]),
        phrases=_merged(folder / "phrases", dict[str, Lines]),
        trail=read_yaml(folder / "trail.yaml").parse(tuple[TrailStop, ...]),
    )


def _merged(folder: Path, model: type[dict[str, T]]) -> dict[str, T]:
    merged: dict[str, T] = {}
    for file in map(read_yaml, sorted(folder.glob("*.yaml"))):
        for name, entry in file.parse(model).items():
            if name in merged:
                raise file.error(f"'{name}' is also defined in another file.", name)
            merged[name] = entry
    return merged
