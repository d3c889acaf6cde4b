"""Searching and reading through each interface, one call at a time."""

import imaplib
import json
import random
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import quote

from crowd import caller, served
from timing import Row, latency, process

import testbed


def queries(world: testbed.World) -> list[tuple[str, str]]:
    """What an agent might type for 200 insights: a subject, and a measure in a period."""
    facts = random.sample([fact for task in world.key.tasks for fact in task.insights], 200)
    return [(one.subject, f"{random.choice(one.wordings[:3])} {one.period or ''}") for one in facts]


def in_process(path: Path) -> dict[str, str]:
    world = testbed.World(path)
    tools, asked = (
        world.tools(random.choice(world.key.tasks).id),
        list(map(" ".join, queries(world))),
    )
    return {
        "Python search": latency(tools.search, asked),
        "Python search, for a whole question": latency(
            tools.search, [t.question for t in world.tasks]
        ),
        "Python fetch": latency(tools.fetch, [tools.search(one)[0].id for one in asked]),
    }


def over_the_network(path: Path, command: str) -> dict[str, str]:
    world = testbed.World(path)
    parts = queries(world)
    asked = list(map(" ".join, parts))
    with served(command, str(path)) as (server, ready):
        task = {"task": random.choice(world.key.tasks).id}
        doors = testbed.Doors(
            **json.loads(caller(server.http, server.admin)("POST", "/admin/trials", task))
        )
        call, imap = caller(doors.http, doors.password), imaplib.IMAP4(**dict(doors.imap))

        def mcp(query: str) -> None:
            params = {"name": "search", "arguments": {"query": query}}
            call(
                "POST",
                "/mcp",
                {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params},
            )

        def mail(name: str) -> None:
            if imap.state == "NONAUTH":
                imap.login(doors.user, doors.password)
                imap.select()
            status, _ = imap.search(None, f'(OR (OR SUBJECT "{name}" FROM "{name}") BODY "{name}")')
            assert status == "OK"

        def chat(terms: str) -> None:
            call("POST", "/api/v4/posts/search", {"terms": terms, "is_or_search": True})

        found = {
            "Ready, in seconds": f"{ready:.1f}",
            "MCP search": latency(mcp, asked),
            "REST search": latency(
                lambda one: call("GET", f"/v1/search?query={quote(one)}"), asked
            ),
            "IMAP search": latency(mail, [subject for subject, _ in parts]),
            "Chat search": latency(chat, asked),
        }
        view = world.view(task["task"])
        files = [e.path.removeprefix("drive/") for e in view.readable() if e.app == "drive"]
        paths = [f"/remote.php/webdav/{quote(one)}" for one in random.sample(files, 100)]
        return found | {
            "WebDAV download": latency(lambda one: call("GET", one), paths),
            "WebDAV listing": latency(
                lambda one: call("PROPFIND", one.rpartition("/")[0], Depth="1"), paths[:30]
            ),
        }


def interfaces(small: Path, large: Path, docker: bool) -> Iterator[Row]:
    """Each cell has the small world's figures, and then the large one's."""
    targets = {"Python search": "5", "MCP search": "12", "IMAP search": "50", "Chat search": "50"}
    targets["Ready, in seconds"] = "3"
    measures = {"": in_process, "`serve`: ": lambda path: over_the_network(path, "serve")}
    if docker:
        with served("up", str(small)):  # it may have to build the image
            measures["`up`: "] = lambda path: over_the_network(path, "up")
    for prefix, measure in measures.items():
        few, many = measure(small), measure(large)
        for name in few:
            target = "" if "up" in prefix else targets.get(name, "")
            yield prefix + name, f"{few[name]} | {many[name]}", target
    times = (f"{1000 * process('search', one, 'late deliveries'):.0f}" for one in (small, large))
    yield "`testbed search`, as a whole process", " | ".join(times), "500"
    yield "`testbed --help`", f"{1000 * process('--help'):.0f} |", "200"
