"""What the runner adds to a trial, beside Inspect, and how soon the viewer opens 1,000 trials.

python benchmarks/speed/runner.py WORLD
"""

import shutil
import sys
import tempfile
import time
from pathlib import Path
from typing import get_args

from playwright.sync_api import sync_playwright

import testbed
from testbed.judging.judge import fact_verdict
from testbed.model.score import Criterion


def agent(task: testbed.Task, tools: testbed.Tools) -> str:
    return "Nothing."


class NoJudge:
    name = "none-1"

    def judge(self, world: testbed.World, task: testbed.KeyTask, report: str) -> testbed.Judgement:
        facts = (task.insights, task.distractors)
        missed = (tuple(fact_verdict(one, False, "", None, None) for one in some) for some in facts)
        quality = dict.fromkeys(get_args(Criterion), testbed.Rating(value=0, reason=""))
        return testbed.Judgement(*missed, (), quality)


def ours(world: testbed.World, form: object, folder: Path) -> float:
    """Milliseconds for each of 1,000 trials, with the start and the saving of scores."""
    started, repeats = time.perf_counter(), 1000 // len(world.tasks)
    testbed.run(world, form, folder, judge=NoJudge(), repeats=repeats)
    return 1000 * (time.perf_counter() - started) / (repeats * len(world.tasks))


def inspects(folder: Path) -> float:
    import inspect_ai
    from inspect_ai.dataset import Sample
    from inspect_ai.solver import Generate, Solver, TaskState, solver

    @solver
    def nothing() -> Solver:
        async def solve(state: TaskState, generate: Generate) -> TaskState:
            return state

        return solve

    task, started = (
        inspect_ai.Task([Sample("?") for _ in range(1000)], solver=nothing()),
        time.perf_counter(),
    )
    inspect_ai.eval(task, model="mockllm/model", log_dir=str(folder), display="none")
    return time.perf_counter() - started


def viewer(world: testbed.World, folder: Path) -> None:
    """A real run of `baseline`, with its trials copied as repeats."""
    run, repeats = testbed.run(world, "baseline", folder / "run"), 1000 // len(world.tasks)
    for _, task, first in list(run.planned()):
        for repeat in range(2, repeats + 1):
            shutil.copytree(first.path, run.folder(0, task, repeat).path)
    (run.path / "run.json").write_text(
        run.record.model_copy(update={"repeats": repeats}).model_dump_json()
    )
    started = time.perf_counter()
    file = testbed.view(run.path, folder / "view.html")
    print(
        f"The view of {repeats * len(world.tasks):,} trials is written in "
        f"{time.perf_counter() - started:.1f} s,",
        end=" ",
    )
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        started = time.perf_counter()
        page.goto(file.as_uri())
        page.locator("#tasks a").first.click()
        page.wait_for_selector(".trial")
        print(
            f"holds {file.stat().st_size / 1e6:.0f} MB, "
            f"and shows a trial after {time.perf_counter() - started:.2f} s."
        )


if __name__ == "__main__":
    opened = testbed.World(sys.argv[1])
    with tempfile.TemporaryDirectory() as scratch:
        print(f"A function: {ours(opened, agent, Path(scratch, 'a')):.1f} ms a trial")
        print(f"A file: {ours(opened, f'{__file__}:agent', Path(scratch, 'b')):.1f} ms a trial")
        print(f"Inspect: {inspects(Path(scratch, 'logs')):.1f} ms a sample")
        viewer(opened, Path(scratch))
