"""A report's file, in any of the formats that agents write, as Markdown."""

import unicodedata
from pathlib import Path

from pydantic import AliasChoices, BaseModel, Field, TypeAdapter, ValidationError

from testbed.model.errors import InputError

MAX_CHARACTERS = 2_000_000
_MAX_BYTES = 30_000_000
"""A docx or a pdf may hold pictures."""
_CONVERTED = {".html": "html", ".htm": "html", ".docx": "docx", ".pdf": "pdf"}


class _Claim(BaseModel):
    claim: str
    citations: list[str] | str = Field([], validation_alias=AliasChoices("citations", "citation"))


class _Claims(BaseModel):
    report_insights: list[_Claim]


_CLAIM_LIST = TypeAdapter(list[_Claim])


def _claims(text: str) -> list[_Claim]:
    bare = text.strip().removeprefix("```json").strip("`").strip()
    if bare.startswith("{"):
        return _Claims.model_validate_json(bare).report_insights
    return _CLAIM_LIST.validate_json(bare)


def read_report_file(path: Path) -> str:
    kind = _CONVERTED.get(path.suffix.lower())
    limit = _MAX_BYTES if kind in ("docx", "pdf") else MAX_CHARACTERS
    try:
        if path.stat().st_size > limit:
            raise InputError(f"larger than the limit of {limit // 10**6} MB.")
        if kind:
            from testbed.formats import markdown

            return markdown.CONVERTERS[kind](path.read_bytes())
        text = path.read_text(encoding="utf-8-sig")
        if path.suffix.lower() == ".json":
            _claims(text)
        return text
    except InputError as failure:
        raise InputError(f"{path}: {failure}") from None
    except OSError as failure:
        raise InputError(f"{path}: {failure.strerror}.") from None
    except UnicodeDecodeError:
        raise InputError(f"{path}: not UTF-8 text. Save the file as UTF-8.") from None
    except ValidationError as failure:
        error = failure.errors()[0]
        place = "".join(f"{step}: " for step in error["loc"])
        wanted = 'a JSON list of {"claim", "citations"}'
        raise InputError(f"{path}: not {wanted}. {place}{error['msg']}.") from None


def as_judged(report: str) -> str:
    """With its letters composed, and as Markdown if it is DRBench's JSON list of claims."""
    report = unicodedata.normalize("NFC", report)
    try:
        listed = _claims(report)
    except ValidationError:
        return report
    keys: dict[str, int] = {}
    lines = []
    for one in listed:
        cited = [one.citations] if isinstance(one.citations, str) else one.citations
        marks = "".join(f"[^{keys.setdefault(name, len(keys) + 1)}]" for name in cited)
        lines.append(f"- {' '.join(one.claim.split())} {marks}")
    notes = (f"\n[^{key}]: {' '.join(name.split())}" for name, key in keys.items())
    return "\n".join([*lines, *notes])
