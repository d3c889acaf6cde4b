"""Help for people who write scenarios and environments: a starter, checks, schemas and lists."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from testbed.generation.inputs import (
    bundled_environments,
    check_environment,
    check_together,
    find_environment,
    find_scenarios,
    is_scenario,
    yaml_files,
)
from testbed.generation.library import load_library
from testbed.generation.sheets import SUFFIXES
from testbed.model.bundled import SCENARIOS
from testbed.model.environment import Environment
from testbed.model.errors import InputError
from testbed.model.language import DEFAULT_LANGUAGE, language_of
from testbed.model.scenario import Scenario
from testbed.model.storage import write_whole
from testbed.model.topic import Measure
from testbed.model.yaml_file import read_yaml

_STARTER = Path(__file__).parent / "starter"


@dataclass(frozen=True)
class Checked:
    path: Path
    kind: Literal["scenario", "environment"] | None
    errors: tuple[str, ...]


def schema(kind: Literal["scenario", "environment"]) -> dict[str, Any]:
    """The JSON Schema of a kind of file, for an editor to complete and check it."""
    model = Scenario if kind == "scenario" else Environment
    return {"$schema": "https://json-schema.org/draft/2020-12/schema"} | model.model_json_schema()


def init(folder: str | Path) -> list[Path]:
    """Write a scenario, an environment, an agent and the schemas. No file is ever replaced."""
    folder = Path(folder)
    names = ("scenario.yaml", "environment.yaml", "agent.py")
    files = {folder / name: (_STARTER / name).read_text(encoding="utf-8") for name in names}
    for kind in ("scenario", "environment"):
        files[folder / ".schemas" / f"{kind}.json"] = json.dumps(schema(kind), indent=1) + "\n"
    if taken := [path for path in files if path.exists()] or [folder] * folder.is_file():
        raise InputError(f"{taken[0]} already exists. Choose another folder.")
    for path, content in files.items():
        write_whole(path, content)
    return list(files)


def validate(*paths: str | Path, environment: str | Path | None = None) -> list[Checked]:
    """Check scenario and environment files, or folders of them, each with all of its errors.

    Scenarios are checked against `environment`, or else the only one among the files.
    """
    files = [f for p in map(Path, paths) for f in (yaml_files(p) or [p] if p.is_dir() else [p])]
    checked = [_check(path, environment) for path in files]
    own = [one.path for one in checked if one.kind == "environment" and not one.errors]
    if environment or len(own) != 1:
        return checked
    return [_check(path, own[0]) for path in files]


def _check(path: Path, environment: str | Path | None) -> Checked:
    kind: Literal["scenario", "environment"] | None = None
    try:
        if path.is_dir():
            raise InputError(f"{path} holds no YAML files.")
        file = None if path.suffix.lower() in SUFFIXES else read_yaml(path)
        kind = "environment" if file and not is_scenario(file) else "scenario"
        if file and kind == "environment":
            check_environment(file)
        else:
            found = find_scenarios([path])
            check_together(found, find_environment(environment, [one.scenario for one in found]))
    except InputError as failure:
        return Checked(path, kind, tuple(str(failure).splitlines()))
    return Checked(path, kind, ())


def list_scenarios(language: str = DEFAULT_LANGUAGE) -> list[Scenario]:
    """The bundled scenarios of a language, by domain."""
    code = language_of("", language.casefold())
    files = find_scenarios(["all" if code == DEFAULT_LANGUAGE else SCENARIOS / code])
    return sorted((file.scenario for file in files), key=lambda one: (one.domain or "", one.id))


def list_environments(language: str = DEFAULT_LANGUAGE) -> list[Environment]:
    """The bundled environments of a language."""
    code = language_of("", language.casefold())
    found = map(find_environment, bundled_environments().values())
    return [one for one in found if one.language == code]


def list_measures(environment: str | Path | None = None) -> dict[str, tuple[str, Measure]]:
    """What a drawn scenario can name, each with the kind of subject that it measures."""
    setting = find_environment(environment)
    measures = load_library(setting.language).for_environment(setting).measures
    return {name: (topic.about, measure) for name, (topic, measure) in measures.items()}
