"""The commands that move worlds and runs to and from other tools."""

from pathlib import Path

import click

import testbed
from testbed.cli.output import example, json_option, print_json, say, working
from testbed.cli.worlds import persona_option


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
