"""The commands that run agents, score reports and compare runs."""

import os
import sys
from pathlib import Path
from typing import Any, Literal

import click

import testbed
from testbed.cli.output import (
    cluster_option,
    example,
    json_option,
    overwrite_option,
    print_json,
    say,
    seed_option,
    warn,
    working,
)
from testbed.cli.worlds import search_options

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
    from testbed.cli import scoreboard
    from testbed.results import tables

    with working() as progress:
        shown = testbed.demo(out, seed=seed, overwrite=overwrite, progress=progress)
    world = shown.world
    if as_json:
        runs = {run.record.agent: scoreboard.summary(run) for run in shown.runs}
        print_json(
            {"world": world.path, "runs": runs, "comparison": shown.comparison, "view": shown.view}
        )
        return
    task = world.key.tasks[0]
    size = f"{world.manifest.documents:,} documents, {len(world.key.tasks)} tasks"
    say(f"{world.manifest.company}: {size}", bold=True)
    say(f'The {task.persona} asks, for example: "{task.question}"\n')
    scoreboard.parts(tables.of_comparison(shown.comparison)[:1])
    say(tables.headline(shown.comparison), bold=True)
    say("\nLook next at", bold=True)
    say(f"  the documents   {world.paths.corpus}")
    say(f"  the answers     testbed key {world.path} --task {task.id}")
    say("  your own agent  testbed init my-eval")
    say(
        f"\nOpen the reports, verdicts and calls in a browser:\n  {shown.view.resolve().as_uri()}",
        bold=True,
    )


@click.command(
    epilog=example(
        "testbed run world --agent agent.py:research --out runs/v1",
        "testbed run worlds --agent 'cmd:my-agent --mcp {mcp_url}' --repeats 3 -j 8 --out runs/v2",
    )
)
@click.argument("worlds", metavar="WORLD...", nargs=-1, required=True, type=Path)
@click.option("--agent", required=True, help="See above.")
@click.option("--out", metavar="RUN", required=True, type=Path, help="The folder to create.")
@click.option("--agent-version", "version", help="For the record. A checksum if left out.")
@click.option("--repeats", type=int, default=1, show_default=True, help="Trials for each task.")
@click.option("-j", "--concurrency", type=int, help="Trials at once.  [default: 1, or a cluster's]")
@cluster_option
@click.option("--timeout", type=float, metavar="SECONDS", help="For one trial.  [default: 1800]")
@click.option("--max-calls", type=int, help="Refuse further tool calls in a trial.")
@click.option("--task", "tasks", metavar="ID", multiple=True, help="Only this task.")
@click.option("--domain", "domains", metavar="NAME", multiple=True, help="Only this domain.")
@click.option(
    "--difficulty", metavar="LEVEL", multiple=True, help="Only worlds of this difficulty."
)
@click.option("--count", type=int, help="Only this many tasks, the same ones each time.")
@search_options
@_judge
@click.option("--model", help="For researcher: its model at OPENAI_BASE_URL.")
@click.option("--without", metavar="STAGE", multiple=True, help="For researcher: a stage to skip.")
@click.option("--env", metavar="NAME[=VALUE]", multiple=True, help="A variable for the agent.")
@click.option("--online", is_flag=True, help="Let a container reach more than the company.")
@click.option("--host", default="127.0.0.1", help="The address at which the agent reaches us.")
@click.option("--resume", is_flag=True, help="Finish the run that --out holds.")
@click.option("--retry-errors", is_flag=True, help="As --resume, and try failed trials again.")
@overwrite_option
@json_option
def run(
    worlds: tuple[Path, ...],
    agent: str,
    search: Any,
    embedding: str | None,
    model: str | None,
    without: tuple[str, ...],
    env: tuple[str, ...],
    as_json: bool,
    **options: Any,
) -> None:
    """Give an agent the tasks of some worlds, and score its reports.

    \b
    The agent is one of:
      oracle, null, dump, baseline, researcher
      file.py:function or module:function
      cmd:COMMAND     gets the prompt on standard input, and prints its report
      docker:IMAGE    the same, in a container
      http://HOST/PATH
    """
    from testbed.cli import scoreboard
    from testbed.store.world import find_worlds

    if (model or without) and agent.casefold() != "researcher":
        raise click.UsageError("--model and --without are for --agent researcher.")
    found = (one.path for path in worlds for one in find_worlds(path))
    opened = [testbed.World(path, search=search, embedding=embedding) for path in found]
    chosen = testbed.Researcher(model, without) if agent.casefold() == "researcher" else agent
    with working() as progress:
        result = testbed.run(
            opened, chosen, env=dict(map(_variable, env)), progress=progress, **options
        )
    idle = sum(not trial.calls and not trial.error for trial in result.trials)
    if idle and result.record.agent != "null":
        warn(f"the agent called no tool in {idle} of {len(result.trials)} trials. Is it connected?")
    if as_json:
        print_json(scoreboard.summary(result))
    else:
        scoreboard.scores(result.scores, result.means)
        if spent := result.usage:
            tokens = f"{spent.input_tokens:,} tokens in and {spent.output_tokens:,} out"
            told = [tokens] * bool(spent.input_tokens + spent.output_tokens)
            told += [] if spent.cost is None else [f"a cost of {spent.cost:.4g}"]
            say(f"The agent reported {', and '.join(told) or f'{spent.calls:,} calls'}.")
        say(f"\nSee the reports, verdicts and calls with: testbed view {options['out']}")
    _finish(result.scores)


def _variable(given: str) -> tuple[str, str]:
    name, equals, value = given.partition("=")
    if not name or not (equals or name in os.environ):
        raise click.UsageError(f"--env {name}: there is no such variable here.")
    return name, value if equals else os.environ[name]


@click.command(
    epilog=example(
        "testbed score world --task carrier-review report.md",
        "testbed score world reports/ --out runs/v1",
        "testbed score runs/v1",
    )
)
@click.argument("target", metavar="WORLD|RUN", type=Path)
@click.argument("reports", metavar="[REPORT]...", nargs=-1, type=Path)
@click.option("--task", metavar="ID", help="The task that the reports answer.")
@click.option("--out", metavar="RUN", type=Path, help="Keep them as a run, to compare and view.")
@_judge
@overwrite_option
@json_option
def score(
    target: Path,
    reports: tuple[Path, ...],
    task: str | None,
    out: Path | None,
    judge: str,
    overwrite: bool,
    as_json: bool,
) -> None:
    """Score reports against a world, or score a run again.

    With --out, a REPORT may be a folder of files that are named after their tasks.
    """
    from testbed.cli import scoreboard

    with working() as progress:
        if reports and out:
            scores = testbed.score_into_run(
                target, reports, out, task=task, judge=judge, overwrite=overwrite, progress=progress
            ).scores
        elif reports:
            scores = testbed.score(target, task, reports, judge=judge, progress=progress)
        elif task or out or (target / "corpus").is_dir():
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
    from testbed.cli import scoreboard

    with working() as progress:
        result = testbed.calibrate(pairs, kind, judge=judge, progress=progress)
    if as_json:
        print_json(result)
    else:
        scoreboard.calibration(result)


def _finish(scores: "list[testbed.Score]") -> None:
    for one in [one for one in scores if one.error][:10]:
        warn(f"{one.task} {one.status}: {one.error}")
    if any(one.status == "unscored" for one in scores):
        sys.exit(_COULD_NOT_EVALUATE)
