"""How soon a world is served, and whether many trials at once get errors or each other's calls.

python benchmarks/speed/crowd.py WORLD [--up] [--clients 50] [--seconds 60]
"""

import argparse
import imaplib
import json
import statistics
import subprocess
import sys
import time
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from http.client import HTTPConnection
from typing import Any
from urllib.parse import quote, urlsplit

import docker

import testbed


@contextmanager
def served(command: str, world: str) -> Iterator[tuple[testbed.Served, float]]:
    """With the seconds from starting the command to its ready line."""
    started = time.perf_counter()
    line = [sys.executable, "-m", "testbed", command, world, "--json"]
    with subprocess.Popen(line, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout
        try:
            yield (
                testbed.Served(**json.loads(process.stdout.readline())),
                time.perf_counter() - started,
            )
        finally:
            process.terminate()
            if command == "up":
                testbed.down(world)


def caller(site: str, token: str) -> Callable[..., bytes]:
    link = HTTPConnection(urlsplit(site).netloc, timeout=60)
    json_only = dict.fromkeys(("Accept", "Content-Type"), "application/json")

    def call(method: str, path: str, body: Any = None, **headers: str) -> bytes:
        sent = None if body is None else json.dumps(body).encode()
        link.request(
            method, path, sent, {"Authorization": f"Bearer {token}", **json_only, **headers}
        )
        reply = link.getresponse()
        content = reply.read()
        if reply.status >= 300 or b'"isError":true' in content:
            raise RuntimeError(f"{method} {path}: {reply.status} {content[:200]!r}")
        return content

    return call


def every_door(doors: testbed.Doors) -> dict[str, Callable[[str], object]]:
    """A search through each door that has one, and a listing through the others."""
    call, imap = caller(doors.http, doors.password), imaplib.IMAP4(**dict(doors.imap))
    imap.login(doors.user, doors.password)
    imap.select()
    rpc = {"jsonrpc": "2.0", "id": 1, "method": "tools/call"}
    return {
        "mcp": lambda q: call(
            "POST", "/mcp", rpc | {"params": {"name": "search", "arguments": {"query": q}}}
        ),
        "rest": lambda q: call("GET", f"/v1/search?query={quote(q)}"),
        "pages": lambda q: call("GET", f"/search?q={quote(q)}"),
        "mattermost": lambda q: call(
            "POST", "/api/v4/posts/search", {"terms": q, "is_or_search": True}
        ),
        "imap": lambda q: imap.search(None, f'(OR SUBJECT "{q}" BODY "{q}")'),
        "webdav": lambda _: call("PROPFIND", "/remote.php/webdav/"),
        "filebrowser": lambda _: call("GET", "/api/resources/"),
    }


def crowd(server: testbed.Served, tasks: list[str], clients: int, seconds: float) -> None:
    times: dict[str, list[float]] = defaultdict(list)

    def client(n: int) -> bool:
        """Whether its trace holds its own calls, in order, and no others. An error raises."""
        admin = caller(server.http, server.admin)
        doors = testbed.Doors(
            **json.loads(admin("POST", "/admin/trials", {"task": tasks[n % len(tasks)]}))
        )
        calls, mark, made = every_door(doors), f"late invoice client{n}x", []
        while time.monotonic() < deadline:
            for door, call in calls.items():
                started = time.perf_counter()
                call(mark)
                times[door].append(time.perf_counter() - started)
                made.append((door, door not in ("webdav", "filebrowser"), None))
        trace = map(json.loads, admin("DELETE", f"/admin/trials/{doors.password}").splitlines()[1:])
        return made == [(c["door"], mark in str(c["arguments"]), c["error"]) for c in trace]

    deadline = time.monotonic() + seconds
    with ThreadPoolExecutor(clients) as pool:
        right = sum(pool.map(client, range(clients)))
    print(f"{clients} clients, {sum(map(len, times.values())):,} calls, {right} exact traces")
    for door, taken in times.items():
        median, p99 = statistics.median(taken), statistics.quantiles(taken, n=100)[-1]
        print(f"  {door:12} median {median * 1000:6.1f} ms   p99 {p99 * 1000:6.1f} ms")


def image_size(world: str) -> float:
    client, packer = docker.from_env(), zlib.compressobj(6)
    (container,) = client.containers.list(
        filters={"label": f"enterprise-testbed.world={testbed.World(world).path.resolve()}"}
    )
    return (
        sum(len(packer.compress(part)) for part in container.image.save()) + len(packer.flush())
    ) / 1e6


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("world")
    parser.add_argument("--up", action="store_const", const="up", default="serve", dest="command")
    parser.add_argument("--clients", type=int, default=50)
    parser.add_argument("--seconds", type=float, default=60)
    given = parser.parse_args()
    starts = []
    for _ in range(6):  # the first may build an index or the image
        with served(given.command, given.world) as (_doors, ready):
            starts.append(ready)
    print(f"{given.command} is ready in {statistics.median(starts[1:]):.2f} s (median of 5)")
    with served(given.command, given.world) as (server, _ready):
        crowd(
            server, list(testbed.World(given.world).manifest.personas), given.clients, given.seconds
        )
        if given.command == "up":
            print(f"The image is {image_size(given.world):.0f} MB compressed.")
