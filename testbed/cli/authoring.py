"""The commands for writing scenarios and environments."""

import shlex
import sys
from pathlib import Path

import click

import testbed
from testbed.cli.output import example, json_option, print_json, say, table

environment_option = click.option(
    "--environment", metavar="NAME|FILE", help="The company. Chosen to suit if left out."
)


@click.command(
    epilog=example("testbed init my-eval", 'testbed init my-eval --about "We build ferries ..."')
)
@click.argument("folder", metavar="DIR", type=Path)
@click.option("--about", metavar="TEXT", help="Have a model draft them from this description.")
@click.option("--model", metavar="MODEL", help="For --about. TESTBED_MODEL if left out.")
@json_option
def init(folder: Path, about: str | None, model: str | None, as_json: bool) -> None:
    """Write a scenario, an environment and an agent to start from."""
    if model and about is None:
        raise click.UsageError("--model needs --about.")
    files = testbed.init(folder) if about is None else testbed.draft(about, folder, model=model)
    if as_json:
        print_json({"files": files})
        return
    say("\n".join(f"Wrote {path}" for path in files))
    say(f"\nNext:\n  cd {shlex.quote(str(folder))}")
    say("  testbed generate scenario.yaml --environment environment.yaml --out world")
    say("  testbed run world --agent agent.py:research --out runs/first")


@click.command(epilog=example("testbed validate scenario.yaml environment.yaml"))
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=Path)
@environment_option
@json_option
def validate(files: tuple[Path, ...], environment: str | None, as_json: bool) -> None:
    """Check scenario and environment files."""
    checked = testbed.validate(*files, environment=environment)
    errors = [error for file in checked for error in file.errors]
    if as_json:
        print_json({"valid": not errors, "files": checked})
    for file in () if as_json else checked:
        if not file.errors:
            say(f"{file.path}: a valid {file.kind}")
    if errors:
        click.echo("\n".join(errors), err=True)
        sys.exit(testbed.InputError.exit_status)


@click.command("list", epilog=example("testbed list", "testbed list --measures"))
@click.option("--measures", is_flag=True, help="List what a drawn scenario can name instead.")
@click.option("--language", default="en", show_default=True, help="en, or ko for Korean.")
@environment_option
@json_option
def list_(measures: bool, language: str, environment: str | None, as_json: bool) -> None:
    """List the bundled scenarios and environments."""
    listing: dict[str, list[dict[str, object]]] = {}
    if measures:
        if not environment and language != "en":
            environment = testbed.list_environments(language)[0].id
        listing["measures"] = [
            {"id": name, "about": about, "unit": m.unit, "time": m.time, "name": m.label}
            for name, (about, m) in testbed.list_measures(environment).items()
        ]
    else:
        listing["scenarios"] = [
            {"id": s.id, "domain": s.domain, "insights": len(s.insights), "question": s.question}
            for s in testbed.list_scenarios(language)
        ]
        listing["environments"] = [
            {"id": e.id, "description": e.description} for e in testbed.list_environments(language)
        ]
    if as_json:
        print_json(listing)
    for name, rows in () if as_json else listing.items():
        say(name.capitalize(), bold=True)
        table([column.capitalize() for column in rows[0]], (list(row.values()) for row in rows))
        say()
