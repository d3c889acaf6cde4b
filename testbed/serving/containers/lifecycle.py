"""Starting a world's container, and removing it."""

import os
import re
import secrets
import socket
import time
from contextlib import ExitStack, closing, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from typing import Any

import docker
from docker.errors import NotFound
from docker.models.containers import Container
from docker.types import Mount

from testbed.model.doors import LOOPBACK, Doors, Imap, Served, new_secret
from testbed.model.environment import LOCAL
from testbed.model.errors import TestbedError
from testbed.model.progress import Progress, silent
from testbed.serving.containers.engine import LABEL, engine
from testbed.serving.containers.image import ensure_image
from testbed.store.world import World, open_world

_WORLD, _BUILT, _COMMAND = f"{LABEL}.world", f"{LABEL}.built", f"{LABEL}.command"
_START_SECONDS = 120
_THIS_MACHINE = re.compile(r"//(?:localhost|127\.0\.0\.1|\[::1\])(?=[:/]|$)")
_NO_WAY_OUT = {"com.docker.network.bridge.enable_ip_masquerade": "false"}
"""An internal network would be stricter, but Docker publishes no port from one."""
CONFINED: dict[str, Any] = {
    "cap_drop": ["ALL"],
    "security_opt": ["no-new-privileges"],
    "init": True,
}


def up(
    world: str | Path | World,
    *,
    task: str | None = None,
    base: str | None = None,
    progress: Progress = silent,
) -> Served:
    """Serve a world from a container that holds its corpus and index, and not its key.

    If that world is already up in the same way, this returns its doors.

    Args:
        world: A world, opened or as a path.
        task: Whose persona the first credential stands for. The whole corpus if left out.
        base: The image to build on. `TESTBED_BASE_IMAGE` if left out, and then a public one.
        progress: Told how far a missing index or image is built.
    """
    opened = open_world(world)
    user = opened.view(task).user.username
    with engine() as client:
        # A world that was built again is in new folders, even with the same seed.
        built = f"{opened.manifest.checksum}-{opened.paths.manifest.stat().st_ctime_ns}"
        labels = {
            _WORLD: str(opened.path.resolve()),
            _BUILT: built,
            _COMMAND: " ".join(_command(opened, task)),
        }
        for one in client.containers.list(
            all=True, filters={"label": f"{_WORLD}={labels[_WORLD]}"}
        ):
            if one.labels.get(_BUILT) != built or one.status == "exited":
                remove(client, f"{LABEL}={one.name}")
        running = client.containers.list(filters={"label": [f"{k}={v}" for k, v in labels.items()]})
        container = running[0] if running else start(client, opened, task, labels, base, progress)
        return doors_of(container, user)


def down(world: str | Path | World) -> int:
    """Remove a world's containers and their networks, and say how many there were.

    The world's folder need not exist any more.
    """
    path = world.path if isinstance(world, World) else Path(world)
    with engine() as client:
        return remove(client, f"{_WORLD}={path.resolve()}")


def worlds_up() -> list[str]:
    """Where each was when it was started."""
    with engine() as client:
        return sorted(
            {
                one.labels[_WORLD]
                for one in client.containers.list(all=True, filters={"label": _WORLD})
            }
        )


def remove(client: docker.DockerClient, label: str) -> int:
    containers = client.containers.list(all=True, filters={"label": label}, ignore_removed=True)
    for container in containers:
        with suppress(NotFound):
            container.remove(force=True, v=True)
    for network in client.networks.list(filters={"label": label}):
        with suppress(NotFound):
            network.remove()
    return len(containers)


def start(
    client: docker.DockerClient,
    world: World,
    task: str | None,
    labels: dict[str, str],
    base: str | None,
    progress: Progress,
) -> Container:
    """Returns once it answers. If it never does, nothing is left behind."""
    folders = [world.paths.corpus, *world.build_indexes(progress)]
    image = ensure_image(client, base or os.environ.get("TESTBED_BASE_IMAGE") or None, progress)
    name, (port, imap_port) = f"testbed-{secrets.token_hex(6)}", _free_ports()
    settings = {
        "TESTBED_PORT": str(port),
        "TESTBED_IMAP_PORT": str(imap_port),
        "TESTBED_PASSWORD": new_secret(),
        "TESTBED_ADMIN_TOKEN": new_secret(),
    }
    calls_out = world.setup.search != "keyword" and world.setup.embedding != LOCAL
    if calls_out:
        settings |= {
            k: v for k, v in os.environ.items() if k in ("OPENAI_BASE_URL", "OPENAI_API_KEY")
        }
        if url := settings.get("OPENAI_BASE_URL"):  # in a container, localhost is the container
            settings["OPENAI_BASE_URL"] = _THIS_MACHINE.sub("//host.docker.internal", url, 1)
    labels = labels | {LABEL: name}
    try:
        client.networks.create(name, labels=labels, options={} if calls_out else _NO_WAY_OUT)
        container = client.containers.run(
            image,
            _command(world, task),
            name=name,
            detach=True,
            labels=labels,
            environment=settings,
            network=name,
            # The same numbers inside and out, so that the server can tell every caller its doors.
            ports={f"{one}/tcp": (LOOPBACK, one) for one in (port, imap_port)},
            extra_hosts={"host.docker.internal": "host-gateway"} if calls_out else {},
            mounts=[
                Mount(
                    f"/world/{one.relative_to(world.paths.root).as_posix()}",
                    str(one.resolve()),
                    "bind",
                    read_only=True,
                )
                for one in folders
            ],
            user=_reader(),
            read_only=True,
            tmpfs={"/tmp": ""},
            **CONFINED,
        )
        _await(container, port)
    except BaseException:
        remove(client, f"{LABEL}={name}")
        raise
    return container


def doors_of(container: Container, user: str) -> Served:
    settings = dict(line.split("=", 1) for line in container.attrs["Config"]["Env"])
    site = f"http://{LOOPBACK}:{settings['TESTBED_PORT']}"
    imap = Imap(host=LOOPBACK, port=int(settings["TESTBED_IMAP_PORT"]))
    doors = Doors.at(site, imap, user, settings["TESTBED_PASSWORD"])
    return Served(**dict(doors), admin=settings["TESTBED_ADMIN_TOKEN"])


def _command(world: World, task: str | None) -> list[str]:
    setup = world.setup
    embedding = [f"--embedding={setup.embedding}"] if setup.search != "keyword" else []
    return [f"--search={setup.search}", *embedding, *([f"--task={task}"] if task else [])]


def _reader() -> str | None:
    """The caller, who can read the world. For root, the image's own user."""
    uid = os.getuid() if hasattr(os, "getuid") else 0
    return f"{uid}:{os.getgid()}" if uid else None


def _free_ports() -> list[int]:
    with ExitStack() as held:
        sockets = [held.enter_context(socket.create_server((LOOPBACK, 0))) for _ in range(2)]
        return [one.getsockname()[1] for one in sockets]


def _await(container: Container, port: int) -> None:
    deadline = time.monotonic() + _START_SECONDS
    while time.monotonic() < deadline:
        with (
            suppress(OSError, HTTPException),
            closing(HTTPConnection(LOOPBACK, port, timeout=5)) as link,
        ):
            link.request("GET", "/health")
            if link.getresponse().status == 200:
                return
        container.reload()
        if container.status == "exited":
            break
        time.sleep(0.05)
    said = container.logs(stdout=False, tail=20).decode(errors="replace").strip()
    raise TestbedError(f"The container did not start. {said}")
