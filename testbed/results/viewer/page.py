"""The viewer's one file: its data, its script and its style, with nothing to load."""

from base64 import b64encode
from collections.abc import Iterable
from hashlib import sha256
from importlib.resources import files
from pathlib import Path
from statistics import median
from typing import Any

from jinja2 import Environment
from pydantic_core import to_json

from testbed.diagnosis.cues import taxonomy
from testbed.diagnosis.offline import diagnose_offline
from testbed.diagnosis.summary import summarise
from testbed.model.diagnosis import Diagnosis
from testbed.model.errors import InputError, TestbedError
from testbed.model.progress import Progress, silent
from testbed.model.score import METRIC_NAMES, METRICS, find_metric
from testbed.model.storage import write_whole
from testbed.results import tables
from testbed.results.comparison import compare
from testbed.results.leaderboard import leaderboard, levels
from testbed.results.pairing import Place, by_task, names
from testbed.results.traces import attempt_of, worlds_of
from testbed.results.viewer.details import packed
from testbed.running.run_folder import Run, opened

_SIGNATURE = '<meta name="generator" content="enterprise-testbed">'
_SCRIPTS = ("elements.js", "charts.js", "trial.js", "tasks.js", "main.js")


def view(
    runs: str | Path | Run | Iterable[str | Path | Run],
    out: str | Path = "testbed-view.html",
    *,
    metric: str = "insight_recall",
    common: bool = False,
    overwrite: bool = False,
    progress: Progress = silent,
) -> Path:
    """Write runs into one HTML file that works offline. It shows their tasks' answers.

    Args:
        runs: One run, two to compare, or more to rank.
        out: The file. An earlier view is replaced.
        metric: What the verdict and the order of the tasks are on.
        common: Whether to compare on the tasks that all runs have, in place of refusing.
        overwrite: Whether to replace a file that is not a view.
        progress: Told how many trials are done.
    """
    given = [opened(one) for one in ([runs] if isinstance(runs, str | Path | Run) else runs)]
    out = Path(out)
    if not given:
        raise InputError("Name at least one run.")
    if out.is_dir() or (out.exists() and not overwrite and not _is_view(out)):
        raise InputError(
            f"{out} exists and is not a view. Choose another file, or pass --overwrite."
        )
    data = {
        "metric": find_metric(metric),
        "metrics": METRIC_NAMES,
        **_outcome(given, metric, common),
    }
    data |= _trials(given, progress)
    assets = files(__package__) / "assets"
    script = "".join((assets / name).read_text(encoding="utf-8") for name in _SCRIPTS)
    page = Environment(autoescape=True).from_string(
        (assets / "page.html").read_text(encoding="utf-8")
    )
    write_whole(
        out,
        page.render(
            title=" and ".join(names(given)) if len(given) < 3 else f"{len(given)} runs",
            style=(assets / "style.css").read_text(encoding="utf-8"),
            script=script,
            script_hash=b64encode(sha256(script.encode()).digest()).decode(),
            data=to_json(data).decode().replace("<", "\\u003c"),
        ),
    )
    return out


def _is_view(path: Path) -> bool:
    with path.open("rb") as file:
        return _SIGNATURE.encode() in file.read(1000)


def _outcome(runs: list[Run], metric: str, common: bool) -> dict[str, Any]:
    """Runs with unscored trials are still shown, without a verdict."""
    try:
        if len(runs) == 2:
            result = compare(*runs, metric=metric, common=common)
            told = {
                "verdict": result.verdict,
                "reason": result.reason,
                "notes": tables.findings(result),
            }
            return told | {"changes": result.metrics, "slices": result.slices}
        if len(runs) > 2:
            board, *notes = tables.of_leaderboard(leaderboard(runs, metric=metric, common=common))
            return {"leaderboard": board, "notes": notes}
    except InputError:
        raise
    except TestbedError as failure:
        return {"notes": [str(failure)]}
    counts = {
        "are unscored, and left out": runs[0].unscored,
        "failed, and count as 0": runs[0].failed,
    }
    return {
        "notes": [f"{n} of {len(runs[0].scores)} trials {what}." for what, n in counts.items() if n]
    }


def _trials(runs: list[Run], progress: Progress) -> dict[str, Any]:
    worlds = worlds_of(*runs)
    checksums = dict.fromkeys(listed.checksum for run in runs for listed in run.record.worlds)
    numbers = {checksum: n for n, checksum in enumerate(checksums, 1)}
    diagnosed: list[list[Diagnosis]] = [[] for _ in runs]
    tasks: dict[Place, dict[str, Any]] = {}
    details: list[str] = []
    total = sum(len(run.scores) for run in runs)
    for n, run in enumerate(runs):
        for (_, _, folder), score in zip(run.planned(), run.scores, strict=True):
            fresh = {"id": score.task, "world": numbers[score.world], "trials": [[] for _ in runs]}
            task = tasks.setdefault((score.world, score.task), fresh)
            task |= {
                name: value for name in ("question", "domain") if (value := getattr(score, name))
            }
            task["trials"][n].append({
                "details": len(details), "status": score.status, "taken": len(score.taken),
                **{str(name): score.metric(name) for name in METRICS},
            })  # fmt: skip
            world = worlds.get(score.world)
            diagnosis = folder.diagnosis()
            if world and not diagnosis and score.status != "unscored":
                attempt = attempt_of(run, world, folder, score)
                diagnosis = diagnose_offline(attempt.transcript, attempt.task.rules, attempt)
            diagnosed[n] += filter(None, [diagnosis])
            details.append(packed(folder, score, world, diagnosis))
            progress("Writing the view", len(details), total)
    return {
        "runs": list(map(_run, names(runs), runs, diagnosed)),
        "terms": {name: taxonomy(name) for name in ("stages", "causes", "modes")},
        "worlds": len(numbers),
        "tasks": list(tasks.values()),
        "details": details,
    }


def _run(name: str, run: Run, diagnoses: list[Diagnosis]) -> dict[str, Any]:
    return {
        "name": name,
        "agent": run.record.agent,
        "version": run.record.version,
        "started": run.record.started.date(),
        "judge": ", ".join(sorted({one.judge for one in run.scores if one.status != "unscored"})),
        "levels": levels(by_task(run.scores)),
        "trials": len(run.scores),
        "failed": run.failed,
        "unscored": run.unscored,
        "seconds": median([trial.seconds for trial in run.trials] or [0]),
        "calls": median([trial.calls for trial in run.trials] or [0]),
        "usage": run.usage,
        "summary": summarise(diagnoses) if diagnoses else None,
    }
