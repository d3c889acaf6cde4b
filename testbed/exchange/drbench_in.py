"""DRBench's task configurations as plain scenarios, to plant afresh in a large private world."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Literal, TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from testbed import formats
from testbed.model.errors import InputError
from testbed.model.scenario import Scenario
from testbed.model.storage import check_empty, staged

M = TypeVar("M", bound=BaseModel)

_SOURCES = {
    "pdf": "pdf",
    "docx": "docx",
    "xlsx": "xlsx",
    "pptx": "pptx",
    "roundcube": "email",
    "mail": "email",
    "mattermost": "chat",
    "chat": "chat",
}


class _Task(BaseModel):
    task_id: str | None = None
    dr_question: str
    company_info: dict[str, Any] | None = None
    persona: dict[str, Any] | None = None


class _Fact(BaseModel):
    id: str | int | None = None
    type: str | None = None
    qa_type: Literal["insight", "distractor"] = "insight"
    answer: str | None = None
    supporting_file_paths: list[str] | None = None
    mimics: str | None = None

    @property
    def source(self) -> str | None:
        if self.type == "external_fact":
            return "web"
        file = Path("".join((self.supporting_file_paths or [])[:1]).lower())
        hints = (file.suffix[1:], *re.split(r"[\W_]+", f"{self.id} {file.stem}".lower()))
        found = next((_SOURCES[hint] for hint in hints if hint in _SOURCES), None)
        return None if found == "pdf" and formats.unprintable(self.answer or "") else found


class _Answers(BaseModel):
    dr_report_evaluation_qa: list[_Fact]


def import_drbench(folder: str | Path, out: str | Path) -> list[Path]:
    """Write one scenario for each task, and return the files.

    Args:
        folder: One task, or a folder of them, each with `task.json` and `eval.json`.
        out: A new or empty folder. A file's name starts with its company's, since one world
            holds one company.
    """
    tasks = sorted(Path(folder).rglob("task.json"))
    if not tasks:
        raise InputError(f"{folder} holds no DRBench task: there is no task.json in it.")
    scenarios: dict[str, dict[str, Any]] = {}
    for path in tasks:
        scenario = _scenario(path)
        name = "-".join(
            [
                *re.findall(r"\w+", scenario.get("company", "").replace("'", "").lower()),
                scenario["id"],
            ]
        )
        if scenarios.setdefault(name, scenario) is not scenario:
            raise InputError(f"{path}: another task also has the id {scenario['id']}.")
    check_empty(Path(out))
    with staged(Path(out)) as partial:
        for name, scenario in scenarios.items():
            text = yaml.safe_dump(scenario, sort_keys=False, allow_unicode=True, width=96)
            (partial / f"{name}.yaml").write_bytes(text.encode())
    return [Path(out, f"{name}.yaml") for name in scenarios]


def _scenario(path: Path) -> dict[str, Any]:
    task, facts = (
        _read(path, _Task),
        _read(path.with_name("eval.json"), _Answers).dr_report_evaluation_qa,
    )
    home = path.resolve().parent
    stated = dict(_distinct(sorted(facts, key=lambda one: one.qa_type != "insight")))
    insights = {name for name, one in stated.items() if one.qa_type == "insight"}
    scenario = {
        "id": _id(task.task_id or (home.parent if home.name == "config" else home).name),
        "company": (task.company_info or {}).get("name"),
        "persona": (task.persona or {}).get("role"),
        "question": " ".join(task.dr_question.split()),
        **{
            f"{role}s": [
                _given(
                    {
                        "id": name,
                        "text": one.answer,
                        "source": one.source,
                        "mimics": one.mimics in insights and one.mimics,
                    }
                )
                for name, one in stated.items()
                if one.qa_type == role
            ]
            for role in ("insight", "distractor")
        },
    }
    try:
        Scenario.model_validate(_given(scenario))
    except ValidationError as failure:
        raise _refusal(path, failure) from None
    return _given(scenario)


def _distinct(facts: list[_Fact]) -> Iterator[tuple[str, _Fact]]:
    """Each sentence once, under an id of its own."""
    ids, texts = set(), {""}
    for n, fact in enumerate(facts, 1):
        if (text := " ".join((fact.answer or "").split())) not in texts:
            name = _id(str(fact.id or fact.qa_type))
            name = f"{name}-{n}" if name in ids else name
            ids.add(name)
            texts.add(text)
            yield name, fact.model_copy(update={"answer": text})


def _id(name: str) -> str:
    return re.sub(r"[^\w.-]+", "-", name).strip("-.")[:70]


def _given(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value}


def _read(path: Path, model: type[M]) -> M:
    try:
        return model.model_validate_json(path.read_bytes().removeprefix(b"\xef\xbb\xbf"))
    except FileNotFoundError:
        raise InputError(f"{path} is missing.") from None
    except ValidationError as failure:
        raise _refusal(path, failure) from None


def _refusal(path: Path, failure: ValidationError) -> InputError:
    error = failure.errors()[0]
    return InputError(f"{path}: {''.join(f'{step}: ' for step in error['loc'])}{error['msg']}.")
