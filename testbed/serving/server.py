"""A world served from this process, in background threads."""

import re
import socket
import threading
import time
from contextlib import ExitStack
from pathlib import Path
from typing import Self

import uvicorn

from testbed.model.doors import LOOPBACK, Doors, Imap, Served, check_secret, new_secret
from testbed.model.errors import InputError, TestbedError
from testbed.model.progress import Progress, silent
from testbed.model.trial import Call
from testbed.serving.app import application
from testbed.serving.gate import Gate, Pass
from testbed.serving.imap.listener import Listener
from testbed.store.world import World, open_world

_MAX_HEAD = 65_536
_KEEP_ALIVE = 600
"""Seconds. Longer than clients keep a connection, or one would be closed as they reuse it."""


def serve(
    world: str | Path | World,
    *,
    task: str | None = None,
    host: str = LOOPBACK,
    port: int = 0,
    imap_port: int = 0,
    trace: str | Path | None = None,
    password: str | None = None,
    admin: str | None = None,
    progress: Progress = silent,
) -> "Server":
    """Open every door of a world, and return once they answer. Use it in a `with` block.

    Args:
        world: A world, opened or as a path. Its key is never read.
        task: Whose persona the first credential stands for. The whole corpus if left out.
        host: The address to listen on.
        port: For everything but IMAP. A free one if left out.
        imap_port: A free one if left out.
        trace: A new file for the first credential's calls, as JSON lines.
        password: The first credential's. Random if left out.
        admin: The token that admits more trials over HTTP. Random if left out.
        progress: Told how far a missing index is built.
    """
    opened = open_world(world)
    password, admin = check_secret(password or new_secret()), check_secret(admin or new_secret())
    if password == admin:
        raise InputError("The password and the admin token must differ.")
    opened.view(task)
    opened.engine(progress)
    gate = Gate(opened, admin)
    with ExitStack() as on_failure:
        http, imap = (on_failure.enter_context(_listen(host, one)) for one in (port, imap_port))
        first = gate.admit(
            task, opened.trace(task, 1, file=Path(trace) if trace else None), password
        )
        on_failure.pop_all()
    return Server(gate, http, imap, first, admin)


class Server:
    """Made by `serve`. `doors` says where it is."""

    def __init__(
        self, gate: Gate, http: socket.socket, imap: socket.socket, first: Pass, admin: str
    ) -> None:
        self.gate = gate
        host, port = http.getsockname()[:2]
        host = LOOPBACK if host in ("0.0.0.0", "::") else host
        self._site = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
        self._mail = Imap(host=host, port=imap.getsockname()[1])
        self.doors = Served(**dict(self.doors_of(first)), admin=admin)
        self._imap = Listener(imap, gate)
        self._http = uvicorn.Server(
            uvicorn.Config(
                application(gate, self._mail.port),
                http="h11",  # unlike httptools, it bounds the size of the headers
                h11_max_incomplete_event_size=_MAX_HEAD,
                ws="none",
                lifespan="on",
                log_config=None,
                access_log=False,
                server_header=False,
                proxy_headers=False,
                timeout_keep_alive=_KEEP_ALIVE,
                timeout_graceful_shutdown=1,
            )
        )
        self._thread = threading.Thread(target=self._http.run, args=([http],), daemon=True)
        self._thread.start()
        threading.Thread(target=self._imap.serve_forever, args=(0.05,), daemon=True).start()
        while not self._http.started:
            if not self._thread.is_alive():
                raise TestbedError("The server could not start.")
            time.sleep(0.005)

    def admit(self, task: str | None, *, repeat: int = 1, max_calls: int | None = None) -> Doors:
        """A new trial, with its own password and trace, and the access of the task's persona."""
        return self.doors_of(self.gate.admit(task, self.gate.world.trace(task, repeat, max_calls)))

    def calls(self, doors: Doors | None = None) -> tuple[Call, ...]:
        """A trial's trace so far. The first credential's if left out."""
        return self._pass(doors or self.doors).trace.calls

    def dismiss(self, doors: Doors) -> tuple[Call, ...]:
        """Ends a trial, so that its password opens nothing, and returns its trace."""
        admitted = self._pass(doors)
        self.gate.dismiss(admitted)
        return admitted.trace.calls

    def wait(self) -> None:
        """Blocks until the server is closed or the process is interrupted."""
        self._thread.join()

    def close(self) -> None:
        self.gate.close()
        self._http.should_exit = True
        self._imap.shutdown()
        self._imap.server_close()
        self._thread.join()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_failure: object) -> None:
        self.close()

    def doors_of(self, admitted: Pass) -> Doors:
        return Doors.at(self._site, self._mail, admitted.view.user.username, admitted.password)

    def _pass(self, doors: Doors) -> Pass:
        if not (admitted := self.gate.find(doors.password)):
            raise InputError("This trial is not open on this server.")
        return admitted


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listening = socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, OverflowError) as failure:
        reason = re.sub(r"\[.*?\] | \(.*", "", str(failure))
        raise InputError(f"Cannot listen on {host}, port {port}: {reason}.") from None
    # Connections inherit this. Without it, each reply waits 40 ms for an acknowledgement.
    listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listening
