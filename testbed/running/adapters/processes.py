"""An agent's processes: reading what they print within bounds, and ending every one of them."""

import os
import secrets
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import IO

import psutil

from testbed.running.adapters.replies import MAX_REPLY

_MARK = "TESTBED_PROCESS_MARK"
_KEPT = 64_000


class Printed:
    """The end of a stream. Its start goes on to standard error."""

    def __init__(self) -> None:
        self.tail, self._size, self._lock = b"", 0, threading.Lock()

    @property
    def flooded(self) -> bool:
        return self._size > MAX_REPLY

    def add(self, chunk: bytes) -> None:
        with self._lock:
            shown = chunk[: max(0, _KEPT - self._size)]
            self.tail, self._size = (self.tail + chunk)[-_KEPT:], self._size + len(chunk)
        with suppress(OSError, ValueError):
            sys.stderr.write(shown.decode(errors="replace"))

    def take(self) -> bytes:
        with self._lock:
            tail, self.tail, self._size = self.tail, b"", 0
        return tail


class Process:
    """It and all that it starts carry a mark, by which even a daemon can be found again."""

    def __init__(
        self,
        command: Sequence[str],
        run: str,
        env: Mapping[str, str],
        cwd: Path,
        stdin: IO[bytes] | int = subprocess.PIPE,
    ) -> None:
        self._mark = f"{run}/{secrets.token_hex(8)}"
        inherited = {
            name: value for name, value in os.environ.items() if name != "TESTBED_ADMIN_TOKEN"
        }
        self.popen = subprocess.Popen(
            command,
            cwd=cwd,
            env={**inherited, "PWD": str(cwd), **env, _MARK: self._mark},
            stdin=stdin,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            start_new_session=True,
        )
        self.printed, self._readers = Printed(), list[threading.Thread]()
        self.read(self.popen.stderr, self._print)

    def read(self, stream: IO[bytes] | None, take: Callable[[bytes], None]) -> None:
        def pump() -> None:
            assert stream
            with stream:
                while chunk := os.read(stream.fileno(), 1 << 16):
                    take(chunk)

        self._readers.append(threading.Thread(target=pump, daemon=True))
        self._readers[-1].start()

    def end(self) -> None:
        """Kills whatever is left, and waits for the last of the output."""
        self.popen.kill()
        if sys.platform != "win32":
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self.popen.pid, signal.SIGKILL)
        end_marked(self._mark)
        self.popen.wait()
        for reader in self._readers:
            reader.join(2)

    def _print(self, chunk: bytes) -> None:
        self.printed.add(chunk)
        if self.printed.flooded:
            self.popen.kill()


def end_marked(mark: str) -> None:
    for process in psutil.process_iter():
        with suppress(psutil.Error, OSError):
            if process.environ().get(_MARK, "").startswith(mark):
                process.kill()


def ending(status: int, printed: bytes) -> str:
    """Why a process that gave no report ended, with its last words."""
    how = f"was killed by signal {-status}" if status < 0 else f"exited with status {status}"
    last = printed.decode(errors="replace").strip().rpartition("\n")[2][-300:]
    return f"It {how}{': ' + last if last else '.'}"
