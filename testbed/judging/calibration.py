"""Measuring a judge against labelled pairs of a text and a statement."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, ValidationError

from testbed.judging.agreement import agreement
from testbed.judging.judge import Judge
from testbed.judging.scoring import find_judge
from testbed.model.errors import InputError
from testbed.model.progress import Progress, silent

Kind = Literal["recall", "support"]


class Pair(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    id: str = ""
    text: str
    """A report, or a source."""
    statement: str
    """An insight, or a claim."""
    label: bool


@dataclass(frozen=True)
class Disagreement:
    id: str
    statement: str
    label: bool
    reason: str
    """The judge's, for deciding otherwise."""


@dataclass(frozen=True)
class Calibration:
    judge: str
    n: int
    accuracy: float
    balanced_accuracy: float | None
    kappa: float | None
    disagreements: tuple[Disagreement, ...]


def calibrate(
    pairs: str | Path, kind: Kind, *, judge: str | Judge | None = None, progress: Progress = silent
) -> Calibration:
    """Compare a judge's verdicts with labels.

    Args:
        pairs: A JSON Lines file of `{id, text, statement, label}`.
        kind: `recall` asks whether the text states the statement, as for an insight, and
            `support` whether the text bears it out, as for a cited claim.
        judge: A judge or its name. The offline judge if left out.
        progress: Told how many pairs are done.
    """
    if kind not in ("recall", "support"):
        raise InputError(f"The kind is 'recall' or 'support', not '{kind}'.")
    rows, chosen = list(read_pairs(Path(pairs))), find_judge(judge)
    if not rows:
        raise InputError(f"{pairs} holds no pairs.")
    method = "states" if kind == "recall" else "supports"
    if not (decide := getattr(chosen, method, None)):
        raise InputError(f"The judge {chosen.name} needs a '{method}' method to be calibrated.")
    verdicts = []
    with ThreadPoolExecutor(getattr(chosen, "concurrency", 1)) as pool:
        for verdict in pool.map(lambda row: decide(row.text, row.statement), rows):
            verdicts.append(verdict)
            progress("Judging pairs", len(verdicts), len(rows))
    both = list(zip(rows, verdicts, strict=True))
    return Calibration(
        judge=chosen.name,
        **vars(agreement([(row.label, verdict.holds) for row, verdict in both])),
        disagreements=tuple(
            Disagreement(row.id, row.statement, row.label, verdict.reason)
            for row, verdict in both
            if verdict.holds != row.label
        ),
    )


def read_pairs(path: Path) -> Iterator[Pair]:
    try:
        lines = path.read_text(encoding="utf-8-sig").split("\n")
    except UnicodeDecodeError:
        raise InputError(f"{path}: not UTF-8 text. Save the file as UTF-8.") from None
    except OSError as failure:
        raise InputError(f"{path}: {failure.strerror}.") from None
    for number, line in enumerate(lines, 1):
        try:
            if line.strip():
                pair = Pair.model_validate_json(line)
                yield pair.model_copy(update={"id": pair.id or f"line {number}"})
        except ValidationError as failure:
            error = failure.errors()[0]
            field = f"'{error['loc'][0]}': " if error["loc"] else ""
            raise InputError(
                f"{path}:{number}: {field}{error['msg']}. "
                'Each line is one JSON object with "text", "statement" and "label".'
            ) from None
