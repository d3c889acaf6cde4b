"""Each other stage, at its usual size and at ten times that."""

import random
import shutil
from collections.abc import Iterator
from pathlib import Path

from runner import NoJudge
from timing import Row, seconds

import testbed
from testbed.judging.kit import kit_for

SCENARIO = Path(__file__).parents[2] / "tests" / "carrier-review.yaml"


def stages(work: Path, small: Path, large: Path) -> Iterator[Row]:
    work = work / "scaling"
    shutil.rmtree(work, ignore_errors=True)
    kept = (one for one in testbed.World(small).entries() if one.app != "chat" and not one.parent)
    files = [small / "corpus" / one.path for one in kept]
    random.shuffle(files)
    kit_for("en")

    def score(times: int, _: Path) -> float:
        run = testbed.run(small, "baseline", work / f"s{times}", judge=NoJudge(), count=10 * times)
        return seconds(testbed.score_run, run, judge="offline")

    def runs(times: int) -> list[testbed.Run]:
        return [
            testbed.run(
                small, agent, work / f"{agent}{times}", judge=NoJudge(), repeats=times, resume=True
            )
            for agent in ("oracle", "null")
        ]

    def plant(times: int, _: Path) -> float:
        (folder := work / f"own{times}").mkdir()
        for n, path in enumerate(files[: 500 * times]):
            shutil.copy(path, folder / f"{n} {path.name}")
        return seconds(testbed.plant, SCENARIO, folder, work / f"planted{times}")

    def export(times: int, world: Path) -> float:
        return seconds(testbed.export, world, "beir", work / f"beir{times}")

    testbed.view(runs(1), work / "loads its libraries.html")
    for name, measure in {
        "Scoring 10 and 100 reports": score,
        "Comparing runs of 100 and 1,000 trials": lambda n, _: seconds(testbed.compare, *runs(n)),
        "Viewing them": lambda n, _: seconds(testbed.view, runs(n), work / f"{n}.html"),
        "Auditing 10,000 and 100,000 documents": lambda _, world: seconds(testbed.audit, world),
        "Exporting them": export,
        "Planting in 500 and 5,000 files": plant,
    }.items():
        usual, tenfold = measure(1, small), measure(10, large)
        yield name, f"{usual:.1f} s to {tenfold:.1f} s: {tenfold / usual:.1f}x", "Linear"
