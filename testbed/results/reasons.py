"""Why recall changed: how much of the change belongs to each stage of the loss funnel."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from testbed.diagnosis.cues import taxonomy
from testbed.diagnosis.funnel import losses
from testbed.diagnosis.summary import worded
from testbed.model.diagnosis import Stage
from testbed.results.pairing import Tasks
from testbed.results.traces import attempt_of, scored, worlds_of
from testbed.running.run_folder import Run


@dataclass(frozen=True)
class Reason:
    stage: Stage
    difference: float
    """In recall. Those of all the stages add up to the whole."""
    because: str


def reasons(runs: Sequence[Run], tables: Sequence[Tasks]) -> list[Reason] | None:
    """The greatest first. None if a world, and so its key, cannot be found."""
    worlds = worlds_of(*runs)
    if not {world for world, _ in tables[0]} <= worlds.keys():
        return None
    draws = Counter(task for _, task in tables[0])
    moved: dict[Stage, dict[str | None, float]] = defaultdict(lambda: defaultdict(float))
    for sign, run, table in zip((1, -1), runs, tables, strict=True):
        for listed, folder, score in scored(run):
            if (repeats := table.get((score.world, score.task))) and score.insight_recall != 1:
                attempt = attempt_of(run, worlds[listed.checksum], folder, score)
                # Each insight weighs here what it weighs in the mean.
                weight = 1 / (
                    len(attempt.task.insights) * len(repeats) * draws[score.task] * len(draws)
                )
                for loss in losses(attempt):
                    if loss.stage != "uncited":
                        moved[loss.stage][loss.source] += sign * weight
    found = []
    for stage, sources in moved.items():
        if abs(total := sum(sources.values())) > 1e-9:
            along = {source: abs(part) for source, part in sources.items() if part * total > 0}
            term = taxonomy("stages")[stage]
            found.append(Reason(stage, total, worded(term.rose if total > 0 else term.fell, along)))
    return sorted(found, key=lambda one: -abs(one.difference))
