"""The commands that compare runs, gate on them and show them."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

import testbed
from testbed.cli.output import example, json_option, overwrite_option, print_json, say, working

if TYPE_CHECKING:
    from testbed.results.tables import Part

_EXIT = {"passed": 0, "failed": 1, "error": 3}
_metric = click.option(
    "--metric", default="insight_recall", show_default=True, help="What the verdict is on."
)
_common = click.option("--common", is_flag=True, help="Leave out the tasks that a run lacks.")
_markdown = click.option(
    "--markdown", metavar="FILE", type=Path, help="Write a summary for a pull request."
)
_rules = click.option("--rules", metavar="FILE", type=Path, help="Behaviour rules to check.")
_csv = click.option("--csv", metavar="FILE", type=Path, help="Write one row for each trial.")


@click.command(
    epilog=example("testbed compare runs/v1 runs/v2", "testbed compare runs/* --metric overall")
)
@click.argument("runs", metavar="RUN_A RUN_B [RUN]...", nargs=-1, required=True, type=Path)
@_metric
@_common
@_markdown
@_csv
@json_option
def compare(
    runs: tuple[Path, ...], markdown: Path | None, csv: Path | None, as_json: bool, **options: Any
) -> None:
    """Say whether run B is better than run A, or rank more than two."""
    from testbed.results import tables

    opened = list(map(testbed.Run, runs))
    result: object
    if len(opened) == 2:
        result = pair = testbed.compare(*opened, **options)
        title, parts = tables.headline(pair), tables.of_comparison(pair)
    else:
        result = board = testbed.leaderboard(opened, **options)
        first = " and ".join(one.run for one in board.standings if one.rank == 1)
        title, parts = f"In first place: {first}.", tables.of_leaderboard(board)
    _deliver(result, title, parts, opened, markdown, csv, as_json)


@click.command(
    epilog=example(
        "testbed gate runs/new --min 0.6 --min factuality=0.8",
        "testbed gate runs/new --baseline runs/main --max-drop 0.05 --junit gate.xml",
    )
)
@click.argument("run", type=Path)
@click.option(
    "--min",
    "floors",
    metavar="[METRIC=]X",
    multiple=True,
    help="A floor. On recall, unless a metric is named.",
)
@click.option(
    "--baseline",
    metavar="RUN",
    type=Path,
    help="Alone, fail if the run is clearly worse than this.",
)
@click.option(
    "--max-drop",
    "drops",
    metavar="[METRIC=]X",
    multiple=True,
    help="The most that it may fall below the baseline.",
)
@_rules
@_common
@click.option("--junit", metavar="FILE", type=Path, help="Write the checks as JUnit XML.")
@_markdown
@_csv
@json_option
def gate(
    run: Path,
    floors: tuple[str, ...],
    baseline: Path | None,
    drops: tuple[str, ...],
    rules: Path | None,
    common: bool,
    junit: Path | None,
    markdown: Path | None,
    csv: Path | None,
    as_json: bool,
) -> None:
    """Check a run in CI. Exits 1 if a check fails, and 3 if one could not be made."""
    from testbed.model.storage import write_whole
    from testbed.results import exports, tables

    runs = [testbed.Run(path) for path in (baseline, run) if path]
    result = testbed.gate(
        runs[-1],
        floors=_limits(floors),
        baseline=runs[0] if baseline else None,
        max_drops=_limits(drops),
        rules=rules,
        common=common,
    )
    if junit:
        write_whole(junit, exports.junit(result))
    title = {"passed": "passed", "failed": "failed", "error": "could not be checked"}[result.status]
    _deliver(
        result,
        f"The gate on {result.run} {title}.",
        tables.of_gate(result),
        runs,
        markdown,
        csv,
        as_json,
    )
    sys.exit(_EXIT[result.status])


@click.command(epilog=example("testbed view runs/v1 runs/v2 --out v2.html"))
@click.argument("runs", metavar="RUN...", nargs=-1, required=True, type=Path)
@click.option("--out", metavar="FILE", type=Path, default="testbed-view.html", show_default=True)
@_metric
@_common
@overwrite_option
@json_option
def view(runs: tuple[Path, ...], out: Path, as_json: bool, **options: Any) -> None:
    """Write runs into one HTML file: scores, marked reports, verdicts and calls."""
    with working() as progress:
        path = testbed.view(runs, out, progress=progress, **options)
    if as_json:
        print_json({"path": path})
    else:
        say(f"Open {path.resolve().as_uri()}")


@click.command(
    epilog=example(
        "testbed diagnose runs/v2", "testbed diagnose logs/ --tools tools.json --policy policy.md"
    )
)
@click.argument("traces", metavar="RUN|TRACE...", nargs=-1, required=True, type=Path)
@click.option("--tools", metavar="FILE", type=Path, help="The tools' definitions, as JSON.")
@click.option("--policy", metavar="FILE", type=Path, help="The agent's policy, in prose.")
@_rules
@click.option(
    "--save-rules", metavar="FILE", type=Path, help="Write the rules read from the policy."
)
@click.option("--judge", default="offline", show_default=True, help="offline or llm:MODEL.")
@click.option(
    "--examples", metavar="FILE", type=Path, help="Your own labelled traces, for the judge."
)
@json_option
def diagnose(
    traces: tuple[Path, ...], save_rules: Path | None, as_json: bool, **options: Any
) -> None:
    """Say where answers were lost and which step broke each trace.

    Exits 1 if a rule in --rules or in a scenario is broken.
    """
    from testbed.results.diagnosis_tables import of_diagnoses

    if save_rules and save_rules.exists():
        raise click.UsageError(f"{save_rules} already exists.")
    with working() as progress:
        result = testbed.diagnose(traces, save=True, progress=progress, **options)
    if save_rules:
        result.save_rules(save_rules)
    title = f"{result.summary.flagged} of {result.summary.traces} traces have a critical step."
    _deliver(result, title, of_diagnoses(result), [], None, None, as_json)
    derived = set() if options["rules"] else {rule.label for rule in result.rules}
    broken = (r for one in result.traces for r in one.rules if r.status == "failed")
    sys.exit(int(any(one.rule not in derived for one in broken)))


def _limits(given: Sequence[str]) -> dict[str, float]:
    from testbed.model.score import find_metric

    limits: dict[str, float] = {}
    for one in given:
        metric, _, number = one.strip().rpartition("=")
        if (name := find_metric(metric or "insight_recall")) in limits:
            raise click.UsageError(f"There are two limits on {name}. Give one.")
        try:
            limits[name] = float(number.removesuffix("%")) / (100 if "%" in number else 1)
        except ValueError:
            raise click.UsageError(
                f"'{one}' is not a limit. Write 0.6 or factuality=0.8."
            ) from None
    return limits


def _deliver(
    result: object,
    title: str,
    parts: list[Part],
    runs: list[testbed.Run],
    markdown: Path | None,
    csv: Path | None,
    as_json: bool,
) -> None:
    from testbed.cli import scoreboard
    from testbed.model.storage import write_whole
    from testbed.results import exports

    if markdown:
        write_whole(markdown, exports.markdown(title, parts))
    if csv:
        write_whole(csv, exports.trials_csv(runs))
    if as_json:
        print_json(result)
    else:
        scoreboard.parts(parts)
        say(f"\n{title}", bold=True)
