"""A scenario and an environment, drafted by a model from a paragraph about the company."""

import json
import tempfile
from pathlib import Path

import yaml
from pydantic import BaseModel

from testbed.generation.authoring import init, validate
from testbed.generation.dating import DEFAULT_TODAY
from testbed.llm.endpoint import Endpoint
from testbed.model.document import Writable
from testbed.model.errors import InputError
from testbed.model.language import language_of, load_language
from testbed.model.storage import check_empty, staged, write_whole

MAX_CHARACTERS = 20_000
_PROMPT = Path(__file__).parent / "prompts" / "draft.md"


class _Insight(BaseModel):
    id: str
    text: str
    source: Writable


class _Distractor(_Insight):
    mimics: str | None


class _Scenario(BaseModel):
    id: str
    persona: str
    question: str
    insights: list[_Insight]
    distractors: list[_Distractor]


class _Environment(BaseModel):
    id: str
    company: str
    description: str
    trade: str
    goods: str


class _Drafted(BaseModel):
    environment: _Environment
    scenario: _Scenario


def draft(about: str, out: str | Path, *, model: str | Endpoint | None = None) -> list[Path]:
    """Start a project as `init` does, with a scenario and an environment that a model drafts.

    Args:
        about: A paragraph about the company, in the language that the world is to have.
        out: A new or empty folder.
        model: A model's name or an endpoint. `TESTBED_MODEL` if left out.
    """
    if not 0 < len(about.strip()) <= MAX_CHARACTERS:
        raise InputError(f"Describe the company in 1 to {MAX_CHARACTERS:,} characters.")
    out, language = Path(out), language_of(about)
    check_empty(out)

    def check(drafted: _Drafted) -> None:
        with tempfile.TemporaryDirectory() as folder:
            _save(drafted, language, Path(folder))
            if errors := [error for one in validate(folder) for error in one.errors]:
                raise ValueError(" ".join(errors).replace(folder, ""))

    material = {"about": about, "language": load_language(language).name, "today": DEFAULT_TODAY}
    endpoint = model if isinstance(model, Endpoint) else Endpoint(model)
    prompt = _PROMPT.read_text(encoding="utf-8")
    shown = json.dumps(material, ensure_ascii=False, default=str)
    drafted, _ = endpoint.ask(prompt, shown, _Drafted, check)
    with staged(out) as folder:
        names = [path.relative_to(folder) for path in init(folder)]
        _save(drafted, language, folder)
    return [out / name for name in names]


def _save(drafted: _Drafted, language: str, folder: Path) -> None:
    for kind, given in drafted.model_dump(exclude_none=True).items():
        data = {"id": given["id"], "language": language} | given
        text = yaml.safe_dump(data, allow_unicode=True, sort_keys=False, width=100)
        write_whole(
            folder / f"{kind}.yaml", f"# yaml-language-server: $schema=.schemas/{kind}.json\n{text}"
        )
