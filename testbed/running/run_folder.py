"""A run on disk: its record, and a folder for each trial."""

import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from statistics import fmean

from testbed.model.diagnosis import Diagnosis
from testbed.model.errors import InputError
from testbed.model.score import METRICS, Metric, Score
from testbed.model.storage import load, save, staged
from testbed.model.trial import RUN_FORMAT, Call, RunRecord, RunWorld, Trial
from testbed.model.usage import Usage
from testbed.store.world import World

RECORD, TRIALS, LOCK = RUN_PARTS = "run.json", "trials", ".lock"


@dataclass(frozen=True)
class TrialFolder:
    path: Path
    repeat: int

    @property
    def report_path(self) -> Path:
        return self.path / "report.md"

    def write(self, files: Mapping[str, bytes]) -> None:
        """Replaces any earlier attempt, whole."""
        with staged(self.path, replace=True, sweep=False) as folder:
            for name, content in files.items():
                (folder / name).write_bytes(content)

    def trial(self) -> Trial:
        return load(self.path / "trial.json", Trial)

    def report(self) -> str:
        return self.report_path.read_bytes().decode()

    def calls(self) -> list[Call]:
        lines = (self.path / "trace.jsonl").read_bytes().splitlines()
        return [Call.model_validate_json(line) for line in lines]

    def score(self) -> Score | None:
        path = self.path / "score.json"
        if not path.is_file():
            return None
        return load(path, Score).model_copy(update={"path": str(self.report_path)})

    def diagnosis(self) -> Diagnosis | None:
        """The one that `diagnose` last saved, if the trial has not been scored since."""
        path = self.path / "diagnosis.json"
        return load(path, Diagnosis) if path.is_file() else None

    def save_diagnosis(self, diagnosis: Diagnosis) -> None:
        save(self.path / "diagnosis.json", diagnosis.model_copy(update={"path": self.path.name}))

    def save_score(self, score: Score) -> None:
        (self.path / "diagnosis.json").unlink(missing_ok=True)
        save(self.path / "score.json", score.model_copy(update={"path": self.report_path.name}))


def opened(run: "str | Path | Run") -> "Run":
    return run if isinstance(run, Run) else Run(run)


class Run:
    """The trials of one agent version."""

    def __init__(self, path: str | Path) -> None:
        self.path = Path(path)
        if not (self.path / RECORD).is_file():
            raise InputError(f"{path} is not a run. Make one with 'testbed run'.")
        self.record = load(self.path / RECORD, RunRecord, RUN_FORMAT)

    def folder(self, world: int, task: str, repeat: int = 1) -> TrialFolder:
        return TrialFolder(self.path / TRIALS / f"{task}.w{world + 1}.r{repeat}", repeat)

    def planned(self) -> Iterator[tuple[RunWorld, str, TrialFolder]]:
        """Every trial that the run set out to make, finished or not."""
        for n, world in enumerate(self.record.worlds):
            for task in world.tasks:
                for repeat in range(1, self.record.repeats + 1):
                    yield world, task, self.folder(n, task, repeat)

    def world(self, listed: RunWorld) -> World:
        world = World(os.path.normpath(self.path.resolve() / listed.path), **listed.setup.choices)
        if world.manifest.checksum != listed.checksum:
            raise InputError(f"{world.path} is no longer the world that {self.path} was run on.")
        return world

    @cached_property
    def scores(self) -> list[Score]:
        """One for each planned trial. A trial that never finished is unscored."""
        return [
            folder.score()
            or Score(
                path=str(folder.report_path),
                world=world.checksum,
                task=task,
                trial=folder.repeat,
                status="unscored",
                error="The run stopped before this trial was scored.",
                judge="none",
            )
            for world, task, folder in self.planned()
        ]

    @cached_property
    def trials(self) -> list[Trial]:
        """Those that have ended."""
        return [folder.trial() for _, _, folder in self.planned() if folder.path.is_dir()]

    @property
    def usage(self) -> Usage | None:
        """What the agent says that it spent."""
        spent = [trial.usage for trial in self.trials if trial.usage]
        return sum(spent[1:], spent[0]) if spent else None

    @property
    def name(self) -> str:
        return self.path.resolve().name

    @property
    def failed(self) -> int:
        return sum(score.status == "failed" for score in self.scores)

    @property
    def unscored(self) -> int:
        return sum(score.status == "unscored" for score in self.scores)

    @property
    def means(self) -> dict[Metric, float | None]:
        """Over the trials that have the metric. Failed trials count, as zeros."""
        columns = {name: [score.metric(name) for score in self.scores] for name in METRICS}
        known = {name: [x for x in column if x is not None] for name, column in columns.items()}
        return {name: fmean(values) if values else None for name, values in known.items()}
