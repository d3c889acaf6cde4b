"""Scenarios from a spreadsheet or a CSV file: a row has a question, an insight and a distractor."""

import csv
import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from io import StringIO
from pathlib import Path
from typing import Any

from testbed.formats.archives import check_unpacked
from testbed.generation.staff import slug
from testbed.model.errors import InputError
from testbed.model.form import Place
from testbed.model.language import language_of, languages, load_language
from testbed.model.yaml_file import MAX_BYTES, YamlFile
from testbed.values.reading import reader_for

_TEXTS, _BOOKS = (".csv", ".tsv"), (".xlsx", ".xlsm", ".xls", ".ods")
SUFFIXES = (*_TEXTS, *_BOOKS)
_SHARED = ("persona", "company", "language")
_BULLET = re.compile(r"^\s*(?:[-•*]|\d{1,2}[.)])\s+", re.MULTILINE)
_TITLE_ROWS, _ID_WORDS = 20, 6
_Rows = Sequence[Sequence[str]]


@dataclass
class _Draft:
    data: dict[str, Any]
    lines: dict[Place, int] = field(default_factory=dict)

    def add(self, key: str, row: int, **fact: str | None) -> str:
        listed = self.data.setdefault(key, [])
        same = next((one for one in listed if one["text"] == fact["text"]), None)
        if not same:
            self.lines[key, len(listed)] = row
            listed.append(same := {"id": f"{key[:-1]}-{len(listed) + 1}", **fact})
        return str(same["id"])


def read_sheets(path: Path) -> list[YamlFile]:
    """One for each question. A fault is reported with its row in place of a line."""
    drafts: dict[str, _Draft] = {}
    headed = [(rows, header) for rows in _tables(path) if (header := _header(rows))]
    for rows, (start, columns) in headed[:1] if path.suffix.lower() in _TEXTS else headed:
        _gather(path, rows, start, columns, drafts)
    if not drafts:
        wanted = "a row with a question" if headed else "columns headed 'question' and 'insight'"
        raise InputError(f"{path} needs {wanted}.")
    taken: set[str] = set()
    for n, draft in enumerate(drafts.values(), 1):
        name = (
            draft.data.get("id") or slug(" ".join(draft.data["question"].split()[:_ID_WORDS]))[:60]
        )
        draft.data["id"] = name if name and name not in taken else f"{name or 'question'}-{n}"
        taken.add(draft.data["id"])
    return [YamlFile(path, draft.data, draft.lines) for draft in drafts.values()]


def _gather(
    path: Path, rows: _Rows, start: int, columns: list[str | None], drafts: dict[str, _Draft]
) -> None:
    draft = None
    for number, row in enumerate(rows[start + 1 :], start + 2):
        if any(cell.strip() for cell in row[len(columns) :]):
            raise InputError(
                f"{path}:{number}: this row has more cells than the header. Put "
                "quotes round text that holds the separator."
            )
        cells = [
            (name, unicodedata.normalize("NFC", cell).strip())
            for name, cell in zip(columns, row, strict=False)
            if name and cell.strip()
        ]
        given = dict(cells)
        if list(map(_column, row[: len(columns)])) == columns or not given.keys() & {
            "question",
            "insight",
            "distractor",
        }:
            continue
        if question := " ".join(given.get("question", "").split()):
            fresh = _Draft({"question": question}, {(): number})
            draft = drafts.setdefault(question.casefold(), fresh)
        if draft is None:
            raise InputError(
                f"{path}:{number}: this row has no question, and nor has one above it."
            )
        if "id" in given:
            draft.data.setdefault("id", slug(given["id"].removesuffix(".0")))
        for name in given.keys() & _SHARED:
            if draft.data.setdefault(name, given[name]) != given[name]:
                raise InputError(
                    f"{path}:{number}: this question already has the {name} '{draft.data[name]}'."
                )
        texts = {
            key: [text for name, cell in cells if name == key for text in _listed(cell)]
            for key in ("insight", "distractor")
        }
        for text in texts["insight"]:
            draft.add("insights", number, text=text, source=given.get("source"))
        for text in texts["distractor"]:
            draft.add("distractors", number, text=text, source=given.get("distractor source"))
    for draft in drafts.values():
        for distractor in draft.data.get("distractors", ()):
            distractor["mimics"] = _mimicked(distractor["text"], draft.data.get("insights", ()))


def _mimicked(text: str, insights: Sequence[dict[str, Any]]) -> str | None:
    """The insight that shares most words with it. With too few, it is off the topic."""
    reader = reader_for(language_of(text))

    def words(sentence: str) -> set[str]:
        return set(reader.terms(reader.without_values(sentence)))

    ours, theirs = words(text), {one["id"]: words(one["text"]) for one in insights}
    best = max(theirs, key=lambda name: len(ours & theirs[name]), default=None)
    if best is None:
        return None
    enough = min(3, len(ours) - 1, max(2, len(theirs[best])))
    return best if len(ours & theirs[best]) >= enough else None


def _listed(cell: str) -> list[str]:
    """A cell holds one sentence, or a list of them."""
    parts = _BULLET.split(cell) if _BULLET.match(cell) else re.split(r"(?<=[.!?])\s*\n", cell)
    return [
        " ".join(part.split())
        for part in parts
        if re.search(r"\w", part) and part.strip().lower() not in ("n/a", "none")
    ]


def _header(rows: _Rows) -> tuple[int, list[str | None]] | None:
    named = ((n, list(map(_column, row))) for n, row in enumerate(rows[:_TITLE_ROWS]))
    return next(
        ((n, columns) for n, columns in named if {"question", "insight"} <= set(columns)), None
    )


def _column(heading: str) -> str | None:
    """`Insight 2`, `Distractors (optional)` and `QUESTION:` mean what they say."""
    plain = " ".join(
        re.findall(r"[^\W\d_]+", re.sub(r"\(.*\)", "", unicodedata.normalize("NFKC", heading)))
    ).casefold()
    columns = (pair for code in languages() for pair in load_language(code).columns.items())
    return next(
        (name for name, known in columns if {plain, plain.removesuffix("s")} & {*known}), None
    )


def _tables(path: Path) -> Iterator[_Rows]:
    """A workbook's visible sheets, or a text file as split by each likely separator."""
    if path.stat().st_size > MAX_BYTES:
        raise InputError(f"{path} is larger than the limit of {MAX_BYTES // 10**6} MB.")
    if path.suffix.lower() in _TEXTS:
        try:
            text = path.read_text(encoding="utf-8-sig")
            for separator in ",;\t|":
                yield list(csv.reader(StringIO(text), delimiter=separator, skipinitialspace=True))
        except (UnicodeDecodeError, csv.Error):
            raise InputError(
                f"{path} is not CSV in UTF-8. Save it as 'CSV UTF-8', or as .xlsx."
            ) from None
        return
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    try:
        check_unpacked(path.read_bytes())
        book = CalamineWorkbook.from_path(path)
        for sheet in (
            one for one in book.sheets_metadata if one.visible == SheetVisibleEnum.Visible
        ):
            rows = book.get_sheet_by_name(sheet.name, load_merged_cells=False).to_python(
                skip_empty_area=False
            )
            yield [list(map(str, row)) for row in rows]
    except (CalamineError, InputError) as failure:
        raise InputError(f"{path} is not a readable workbook: {failure}") from None
