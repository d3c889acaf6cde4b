"""The commands that run agents, score reports and compare runs."""

import sys
from pathlib import Path
from typing import Literal

import click

import testbed
from testbed.cli import scoreboard
from testbed.cli.output import (
    example,
    json_option,
    overwrite_option,
    print_json,
    say,
    seed_option,
    warn,
    working,
)

_COULD_NOT_EVALUATE = 3
_judge = click.option(
    "--judge", default="offline", show_default=True, help="offline, llm:MODEL or file.py:name."
)


@click.command(epilog=example("testbed demo --out my-demo"))
@click.option("--out", type=Path, default="testbed-demo", show_default=True, metavar="DIR")
@seed_option
@overwrite_option
@json_option
def demo(out: Path, seed: int | None, overwrite: bool, as_json: bool) -> None:
    """Build a company, run two agents on it and compare them."""
    with working() as progress:
        shown = testbed.demo(out, seed=seed, overwrite=overwrite, progress=progress)
    world, (a, b) = shown.world, shown.runs
    if as_json:
        runs = {run.record.agent: scoreboard.summary(run) for run in shown.runs}
        print_json({"world": world.path, "runs": runs, "comparison": shown.comparison})
        return
    task = world.key.tasks[0]
    size = f"{world.manifest.documents:,} documents, {len(world.key.tasks)} tasks"
    say(f"{world.manifest.company}: {size}", bold=True)
    say(f'The {task.persona} asks, for example: "{task.question}"\n')
    scoreboard.comparison(a, b, shown.comparison)
    say("\nLook next at", bold=True)
    say(f"  the documents   {world.paths.corpus}")
    say(f"  the answers     testbed key {world.path} --task {task.id}")
    report = b.folder(0, task.id).report_path
    say(f"  one report      {report}")
    say(f"  its verdicts    testbed score {world.path} --task {task.id} {report}")
    say("  your own agent  testbed init my-eval")


@click.command(epilog=example("testbed run world --agent agent.py:research --out runs/v1"))
@click.argument("worlds", metavar="WORLD...", nargs=-1, required=True, type=Path)
@click.option(
    "--agent",
    required=True,
    help="oracle, null, dump, baseline, file.py:function or module:function.",
)
@click.option("--out", metavar="RUN", required=True, type=Path, help="The folder to create.")
@_judge
@overwrite_option
@json_option
def run(
    worlds: tuple[Path, ...], agent: str, out: Path, judge: str, overwrite: bool, as_json: bool
) -> None:
    """Give an agent every task, and score its reports."""
    with working() as progress:
        result = testbed.run(
            worlds, agent, out, judge=judge, overwrite=overwrite, progress=progress
        )
    trials = [folder.trial() for _, _, folder in result.planned()]
    idle = sum(not trial.calls and not trial.error for trial in trials)
    if idle and result.record.agent != "null":
        warn(f"the agent called no tool in {idle} of {len(trials)} trials. Is it connected?")
    if as_json:
        print_json(scoreboard.summary(result))
    else:
        scoreboard.scores(result.scores, result.means)
        say(f"\nReports, traces and verdicts are in {out / 'trials'}.")
    _finish(result.scores)


@click.command(
    epilog=example("testbed score world --task carrier-review report.md", "testbed score runs/v1")
)
@click.argument("target", metavar="WORLD|RUN", type=Path)
@click.argument("reports", metavar="[REPORT]...", nargs=-1, type=Path)
@click.option("--task", metavar="ID", help="The task that the reports answer.")
@_judge
@json_option
def score(
    target: Path, reports: tuple[Path, ...], task: str | None, judge: str, as_json: bool
) -> None:
    """Score reports against a world, or score a run again."""
    with working() as progress:
        if reports:
            scores = testbed.score(target, task, reports, judge=judge, progress=progress)
        elif task or (target / "corpus").is_dir():
            raise click.UsageError("Name the reports to score, or a run in place of the world.")
        else:
            scores = testbed.score_run(target, judge=judge, progress=progress).scores
    if as_json:
        print_json({"reports": scores})
    else:
        scoreboard.scores(scores)
        if len(scores) == 1:
            scoreboard.verdicts(scores[0])
    _finish(scores)


@click.command(epilog=example("testbed calibrate pairs.jsonl --kind support --judge llm:MODEL"))
@click.argument("pairs", metavar="PAIRS.jsonl", type=Path)
@click.option("--kind", required=True, type=click.Choice(("recall", "support"), False))
@_judge
@json_option
def calibrate(pairs: Path, kind: Literal["recall", "support"], judge: str, as_json: bool) -> None:
    """Measure a judge against labelled pairs, and list where it disagrees.

    Each line is {"text", "statement", "label"}: whether a report states an insight (recall), or
    whether a source bears out a claim (support).
    """
    with working() as progress:
        result = testbed.calibrate(pairs, kind, judge=judge, progress=progress)
    if as_json:
        print_json(result)
    else:
        scoreboard.calibration(result)


@click.command(epilog=example("testbed compare runs/v1 runs/v2"))
@click.argument("run_a", type=Path)
@click.argument("run_b", type=Path)
@json_option
def compare(run_a: Path, run_b: Path, as_json: bool) -> None:
    """Say whether run B is better than run A."""
    a, b = testbed.Run(run_a), testbed.Run(run_b)
    comparison = testbed.compare(a, b)
    if as_json:
        print_json(comparison)
    else:
        scoreboard.comparison(a, b, comparison)


def _finish(scores: "list[testbed.Score]") -> None:
    for one in [one for one in scores if one.error][:10]:
        warn(f"{one.task} {one.status}: {one.error}")
    if any(one.status == "unscored" for one in scores):
        sys.exit(_COULD_NOT_EVALUATE)
