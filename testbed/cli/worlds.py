"""The commands that build a world and look inside it."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

import testbed
from testbed.cli.authoring import environment_option
from testbed.cli.output import (
    cluster_option,
    example,
    json_option,
    overwrite_option,
    print_json,
    say,
    seed_option,
    table,
    warn,
    working,
)

world_argument = click.argument("world", type=Path)
persona_option = click.option("--task", metavar="ID", help="See only what this task's persona can.")


def search_options(command: Callable[..., None]) -> Callable[..., None]:
    kinds = click.Choice(("keyword", "semantic", "hybrid"), False)
    search = click.option("--search", type=kinds, help="In place of the environment's choice.")
    embedding = click.option(
        "--embedding", metavar="MODEL", help="'local', or a model at OPENAI_BASE_URL."
    )
    return search(embedding(command))


@click.command(
    epilog=example(
        "testbed generate scenario.yaml --out world",
        "testbed generate all --documents 20000 --environment food --out big",
    )
)
@click.argument("scenarios", metavar="SCENARIO...", nargs=-1, required=True)
@click.option("--out", metavar="WORLD", required=True, type=Path, help="The folder to create.")
@seed_option
@click.option("--documents", type=int, help="The size of the corpus.")
@environment_option
@click.option(
    "--difficulty",
    type=click.Choice(("easy", "medium", "hard"), False),
    help="Medium, unless the environment says otherwise.",
)
@click.option("--derive-distractors", is_flag=True, help="For plain insights that have none.")
@click.option("--worlds", type=int, help="Make this many fresh draws, as WORLD/1, WORLD/2, ...")
@click.option("--writer", metavar="MODEL", help="A model at OPENAI_BASE_URL to reword documents.")
@click.option("--estimate", is_flag=True, help="Only show what the writer model would be asked.")
@click.option("--jobs", type=int, help="How many processes write documents.")
@cluster_option
@overwrite_option
@json_option
def generate(
    scenarios: tuple[str, ...],
    out: Path,
    worlds: int | None,
    writer: str | None,
    estimate: bool,
    as_json: bool,
    **options: Any,
) -> None:
    """Build a company with scenarios planted in it.

    A SCENARIO is a YAML file, a spreadsheet, a folder, a bundled id or domain, or 'all'.
    """

    def show(expected: "testbed.Estimate") -> None:
        click.echo(
            f"The writer model will get {expected.calls:,} calls, with about "
            f"{expected.input_tokens:,} tokens in and {expected.output_tokens:,} out"
            f"{' for this world' * bool(worlds)}. {expected.cached:,} replies are cached.",
            err=True,
        )
        if estimate:
            raise _EstimatedError(expected)

    if estimate and not writer:
        raise click.UsageError("--estimate needs --writer.")
    model = options["writer"] = testbed.WriterModel(writer, show) if writer else None
    try:
        with working() as progress:
            if worlds is None:
                built = [testbed.generate(scenarios, out, progress=progress, **options)]
            else:
                built = testbed.generate_worlds(
                    scenarios, out, worlds, progress=progress, **options
                )
    except _EstimatedError as stop:
        if as_json:
            print_json(stop.args[0])
        return
    if model and model.refused:
        warn(
            f"{model.refused:,} texts keep the library's wording, since no reply passed the checks."
        )
    spent = model and {"reworded": model.reworded, "refused": model.refused, "usage": model.usage}
    announce(built, as_json, **{"writer": spent} if spent else {})


class _EstimatedError(Exception):
    """Stops a build before its first call."""


def announce(built: "list[testbed.World]", as_json: bool, **more: object) -> None:
    manifest = built[0].manifest
    tasks = len(manifest.personas)
    if as_json:
        sizes: dict[str, object] = {"documents": manifest.documents, "tasks": tasks}
        print_json(
            sizes | more | {"company": manifest.company, "worlds": [one.path for one in built]}
        )
    for one in () if as_json else built:
        counted = f"{one.manifest.documents:,} documents and {tasks} task{'s' * (tasks > 1)}"
        say(f"Built {one.manifest.company} in {one.path}: {counted}.")


@click.command(epilog=example("testbed tasks world --json"))
@world_argument
@json_option
def tasks(world: Path, as_json: bool) -> None:
    """Show what agents are asked, without the answers."""
    asked = testbed.World(world).tasks
    if as_json:
        print_json({"tasks": [{**dict(one), "prompt": one.prompt} for one in asked]})
    else:
        table(("Task", "Asked by", "Question"), ((t.id, t.persona, t.question) for t in asked))


@click.command(epilog=example("testbed key world --task carrier-review"))
@world_argument
@click.option("--task", metavar="ID", help="Show only this task.")
@json_option
def key(world: Path, task: str | None, as_json: bool) -> None:
    """Show the answers, and where each is planted."""
    answers = testbed.World(world).key
    tasks = [answers.task(task)] if task else answers.tasks
    if as_json:
        print_json({"tasks": tasks})
    for one in () if as_json else tasks:
        say(f"{one.id}: {one.question}", bold=True)
        for heading, facts in (("Insight", one.insights), ("Distractor", one.distractors)):
            places = (
                "\n".join(
                    " + ".join(f"{at.document} {at.locator}" for at in way) for way in f.evidence
                )
                for f in facts
            )
            rows = [(f.id, f.kind, f.text, at) for f, at in zip(facts, places, strict=True)]
            if rows:
                table((heading, "Kind", "Text", "Evidence"), rows)
                say()


@click.command(
    epilog=example('testbed search world "late deliveries" --app mail --after 2026-07-01')
)
@world_argument
@click.argument("query")
@click.option("--limit", type=int, default=10, show_default=True, help="How many results.")
@click.option("--offset", type=int, default=0, help="How many results to skip.")
@click.option("--app", help="Only drive, mail, chat, wiki or web.")
@click.option("--person", help="Only what this person wrote or received.")
@click.option("--after", metavar="YYYY-MM-DD", help="Only from this day on.")
@click.option("--before", metavar="YYYY-MM-DD", help="Only up to this day.")
@persona_option
@search_options
@json_option
def search(
    world: Path,
    query: str,
    limit: int,
    offset: int,
    task: str | None,
    search: Any,
    embedding: str | None,
    as_json: bool,
    **filters: str | None,
) -> None:
    """Search a world as an agent would."""
    opened = testbed.World(world, search=search, embedding=embedding)
    tools = opened.tools(task)
    with working() as progress:
        opened.engine(progress)
    hits = tools.search(query, limit, offset, **filters)
    if as_json:
        print_json({"results": hits})
        return
    for hit in hits:
        say(f"{hit.id}  {hit.title}", bold=True)
        say(f"{hit.app}, {hit.author}, {hit.date}\n{hit.text}\n")
    if not hits:
        say("No results.")


@click.command(epilog=example("testbed fetch world doc-1a2b3c4d"))
@world_argument
@click.argument("document", metavar="ID")
@persona_option
@json_option
def fetch(world: Path, document: str, task: str | None, as_json: bool) -> None:
    """Print a document's text."""
    found = testbed.World(world).tools(task).fetch(document)
    if as_json:
        print_json(found)
        return
    say(found.title, bold=True)
    say(f"{world / 'corpus' / found.metadata['path']}\n\n{found.text}")


@click.command(epilog=example("testbed audit world", "testbed audit world --train-on other-world"))
@world_argument
@click.option(
    "--train-on",
    metavar="WORLD",
    multiple=True,
    type=Path,
    help="Another seed, for the probes that learn.",
)
@json_option
def audit(world: Path, train_on: tuple[Path, ...], as_json: bool) -> None:
    """Check that the answers can be found and cannot be guessed. Exits 1 on a failure."""
    with working() as progress:
        result = testbed.audit(world, train_on=train_on, progress=progress)
    if as_json:
        print_json(result)
    else:
        counted = (
            (name, "failed" if found else "passed", len(found))
            for name, found in result.checks.items()
        )
        table(("Check", "Result", "Faults"), counted, numbers=1)
        say()
        rows = (
            (
                p.name,
                "too few facts" if p.auc is None else "passed" if p.passed else "failed",
                "-" if p.auc is None else f"{p.auc:.2f}",
                f"{p.low:.2f} to {p.high:.2f}",
            )
            for p in result.probes
        )
        table(("Shortcut", "Result", "AUC", "Limits"), rows, numbers=2)
        say("".join(f"\n{fault}" for found in result.checks.values() for fault in found[:10]))
        outcome = "passed" if result.passed else "failed"
        say(f"{result.indirect:.0%} of the insights are computed or joined.")
        say(f"The audit of {result.facts:,} facts {outcome}.", bold=True)
    sys.exit(0 if result.passed else 1)
