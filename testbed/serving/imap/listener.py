"""Accepting IMAP connections, and reading whole commands of bounded size from them."""

import re
import socket
import socketserver
from contextlib import suppress
from typing import Any

from testbed.serving.gate import Gate
from testbed.serving.imap.session import Session

MAX_COMMAND = 65_536
_IDLE_SECONDS, _LOGIN_SECONDS = 1800, 60
_LITERAL = re.compile(rb"\{(\d{1,18})(\+?)\}$")


class Listener(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, listening: socket.socket, gate: Gate) -> None:
        super().__init__(listening.getsockname(), _Connection, bind_and_activate=False)
        self.socket.close()
        self.socket, self.gate = listening, gate


class _Connection(socketserver.StreamRequestHandler):
    """Also the transport that Twisted's protocol writes to."""

    server: Listener
    disable_nagle_algorithm, wbufsize, timeout = True, 65_536, _LOGIN_SECONDS

    def handle(self) -> None:
        session: Any = Session(self.server.gate)
        self._open, self._answered = True, False
        with suppress(OSError):
            session.makeConnection(self)
            while self._open and (command := self._command()) is not None:
                self._answered = False
                session.lineReceived(command)
                if not self._answered:  # Twisted drops a refusal that it cannot spell in ASCII
                    session.sendBadResponse(command.split()[0], b"Malformed command")
                if session.state != "unauth":
                    self.connection.settimeout(_IDLE_SECONDS)

    def finish(self) -> None:
        with suppress(OSError):
            super().finish()

    def write(self, data: bytes) -> None:
        self._answered = True
        self.wfile.write(data)

    def loseConnection(self) -> None:
        self._open = False

    def _command(self) -> bytes | None:
        """With each literal as a quoted string, since Twisted reads none in a search."""
        command = b""
        while True:
            self.wfile.flush()
            line = self.rfile.readline(max(1, MAX_COMMAND - len(command)))
            text = line.rstrip(b"\r\n")
            literal = _LITERAL.search(text)
            size = len(command) + len(line) + (int(literal[1]) if literal else 0)
            if size >= MAX_COMMAND:
                self.write(b"* BYE A command holds at most %d bytes.\r\n" % MAX_COMMAND)
                return None
            if not line.endswith(b"\n"):
                return None
            if not literal:
                return command + text
            if not literal[2]:
                self.write(b"+ OK\r\n")
                self.wfile.flush()
            value = re.sub(rb'["\\]', rb"\\\g<0>", self.rfile.read(int(literal[1])))
            command += b'%b"%b"' % (text[: literal.start()], value)
