"""The commands that open a world to agents."""

from __future__ import annotations

import json
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

import testbed
from testbed.cli.output import example, json_option, print_json, say, working
from testbed.cli.worlds import persona_option, search_options, world_argument

if TYPE_CHECKING:
    from testbed import Served

_PORT = click.IntRange(0, 65535)


@click.command(epilog=example("testbed serve world --task carrier-review --trace calls.jsonl"))
@world_argument
@click.option(
    "--task", metavar="ID", envvar="TESTBED_TASK", help="See only what this task's persona can."
)
@search_options
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option(
    "--port", type=_PORT, default=0, envvar="TESTBED_PORT", help="A free one if left out."
)
@click.option("--imap-port", type=_PORT, default=0, envvar="TESTBED_IMAP_PORT", help="Likewise.")
@click.option("--trace", metavar="FILE", type=Path, help="A new file for the calls, as JSON lines.")
@click.option("--password", envvar="TESTBED_PASSWORD", hidden=True)
@click.option("--admin", envvar="TESTBED_ADMIN_TOKEN", hidden=True)
@json_option
def serve(world: Path, search: Any, embedding: str | None, as_json: bool, **options: Any) -> None:
    """Serve a world over MCP, REST, WebDAV, IMAP, the chat API and pages, until Ctrl-C.

    The credentials are random, unless TESTBED_PASSWORD and TESTBED_ADMIN_TOKEN are set.
    """
    opened = testbed.World(world, search=search, embedding=embedding)
    with working() as progress:
        server = testbed.serve(opened, progress=progress, **options)
    with server, suppress(KeyboardInterrupt):
        _announce(opened, server.doors, as_json, "Press Ctrl-C to stop.")
        server.wait()


@click.command(epilog=example("testbed up world --task carrier-review --search hybrid"))
@world_argument
@persona_option
@search_options
@click.option("--base", metavar="IMAGE", help="What to build the image on. It needs Python 3.11+.")
@json_option
def up(
    world: Path,
    task: str | None,
    search: Any,
    embedding: str | None,
    base: str | None,
    as_json: bool,
) -> None:
    """Serve a world from a Docker container that has its corpus and not its key."""
    opened = testbed.World(world, search=search, embedding=embedding)
    with working() as progress:
        doors = testbed.up(opened, task=task, base=base, progress=progress)
    _announce(opened, doors, as_json, f"Stop it with: testbed down {world}")


@click.command(epilog=example("testbed down world"))
@world_argument
@json_option
def down(world: Path, as_json: bool) -> None:
    """Remove the containers that 'up' started for a world."""
    removed = testbed.down(world)
    if as_json:
        print_json({"removed": removed})
    elif removed:
        say(f"Removed {removed} container{'s' * (removed > 1)}.")
    else:
        from testbed.serving.containers.lifecycle import worlds_up

        say("\n  ".join([f"{world} was not up.", *(f"{one} is." for one in worlds_up())]))


@click.command(
    epilog=example(
        "testbed mcp world --task carrier-review --config",
        "testbed mcp http://127.0.0.1:8000/t/PASSWORD/mcp",
    )
)
@click.argument("target", metavar="WORLD|URL")
@persona_option
@search_options
@click.option(
    "--config", "--json", "config", is_flag=True, help="Print a client's configuration, and stop."
)
def mcp(target: str, task: str | None, search: Any, embedding: str | None, config: bool) -> None:
    """Speak MCP on standard input and output, for a world or for a served one's URL."""
    from testbed.serving.clients import over_stdio

    options = {"task": task, "search": search, "embedding": embedding}
    given = [f"--{name}={value}" for name, value in options.items() if value]
    world = None if "://" in target else testbed.World(target, search=search, embedding=embedding)
    if world:
        world.view(task)
        with working() as progress:
            world.engine(progress)
    elif given:
        raise click.UsageError("The URL already decides the task and the search.")
    if config:
        print_json(over_stdio([str(world.path.resolve()) if world else target, *given]))
    else:
        testbed.serve_stdio(world or target, task=task)


def _announce(world: testbed.World, doors: Served, as_json: bool, closing: str) -> None:
    from testbed.serving.clients import configurations

    if as_json:
        click.echo(json.dumps(doors.model_dump()))
        return
    say(f"Serving {world.manifest.company}, with {world.setup.search} search.\n", bold=True)
    rows = {
        "Pages": doors.browser,
        "MCP": doors.mcp,
        "REST": f"{doors.http}/docs",
        "WebDAV": doors.webdav,
        "Mattermost": f"{doors.mattermost}/api/v4",
        "FileBrowser": f"{doors.http}/api",
        "IMAP": f"{doors.imap.host}:{doors.imap.port}, without TLS",
        "User": doors.user,
        "Password": doors.password,
        "Admin token": f"{doors.admin} (opens more trials: keep it from the agent)",
    }
    say("\n".join(f"  {name:12} {value}" for name, value in rows.items()))
    say("\nTo connect an MCP client", bold=True)
    for client, text in configurations(doors.mcp).items():
        say(f"  {client}\n    {text}")
    say(f"\n{closing}")
