"""The commands that bring your own files in, and move worlds and runs to and from other tools."""

from pathlib import Path
from typing import Any

import click

import testbed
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
from testbed.cli.worlds import announce, persona_option


@click.command(epilog=example("testbed plant questions.xlsx --into ~/Documents/team --out world"))
@click.argument("scenarios", metavar="SCENARIO...", nargs=-1, required=True)
@click.option(
    "--into", metavar="FOLDER", required=True, type=Path, help="Your documents. They are only read."
)
@click.option("--out", metavar="WORLD", required=True, type=Path, help="The folder to create.")
@seed_option
@click.option("--derive-distractors", is_flag=True, help="For insights that have none.")
@overwrite_option
@json_option
def plant(scenarios: tuple[str, ...], as_json: bool, **options: Any) -> None:
    """Make a world from a copy of your own documents, with scenarios planted in it."""
    with working() as progress:
        result = testbed.plant(scenarios, progress=progress, **options)
    for line in (
        *(f"{name} was left out: {why}" for name, why in result.unread.items()),
        *result.warnings,
    ):
        warn(line)
    announce([result.world], as_json, warnings=result.warnings, unread=result.unread)


@click.command(
    epilog=example(
        "testbed export world --format beir --out beir",
        "testbed export runs/v1 --format otlp --out http://localhost:6006/v1/traces",
    )
)
@click.argument("source", metavar="WORLD|RUN", type=Path)
@click.option(
    "--format",
    required=True,
    type=click.Choice(("beir", "text", "drbench", "otlp"), False),
    help="otlp is for a run.",
)
@click.option("--out", metavar="DIR", required=True, help="For otlp, a file or a collector's URL.")
@persona_option
@json_option
def export(source: Path, format: str, out: str, task: str | None, as_json: bool) -> None:
    """Write a world, or a run's traces, for another tool."""
    if format == "otlp" and task:
        raise click.UsageError("--task is for a world.")
    what = "traces" if format == "otlp" else "documents"
    with working():
        count = (
            testbed.export_traces(source, out)
            if format == "otlp"
            else testbed.export(source, format, out, task=task)
        )
    if as_json:
        print_json({what: count})
    else:
        say(f"Exported {count:,} {what} to {out}.")


@click.command(
    "import", epilog=example("testbed import drbench drbench/data/tasks --out scenarios")
)
@click.argument("kind", metavar="drbench", type=click.Choice(("drbench",), False))
@click.argument("folder", metavar="DIR", type=Path)
@click.option("--out", metavar="DIR", required=True, type=Path, help="The folder to create.")
@json_option
def import_(kind: str, folder: Path, out: Path, as_json: bool) -> None:
    """Turn DRBench's tasks into plain scenarios."""
    files = testbed.import_drbench(folder, out)
    if as_json:
        print_json({"scenarios": len(files), "files": files})
    else:
        say(f"Wrote {len(files)} scenario{'s' * (len(files) > 1)} to {out}.")
