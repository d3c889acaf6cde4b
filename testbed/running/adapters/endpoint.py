"""An agent behind an HTTP endpoint. It is sent the task and the doors, and returns a report."""

import json
import os
import socket
from http.client import HTTPException
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

from testbed.model.errors import InputError
from testbed.model.trial import Report
from testbed.running.adapters.job import AgentError, Job
from testbed.running.adapters.replies import FLOODED, MAX_REPLY, from_bytes


class EndpointAgent:
    version: str | None = None

    def __init__(self, url: str) -> None:
        self._url, self.name = url, url.partition("?")[0]  # a query may hold a key
        try:
            address = urlsplit(url)
            if address.username:
                raise InputError(
                    "Put the agent's credential in TESTBED_AGENT_TOKEN, not in its URL."
                )
            port = address.port or (443 if address.scheme == "https" else 80)
            socket.create_connection((address.hostname or "", port), 10).close()
        except (OSError, ValueError) as failure:
            raise InputError(f"No agent answers at {self.name}: {failure}") from None

    def attempt(self, job: Job) -> Report:
        body = json.dumps(job.handover(job.tools.doors)).encode()
        request = Request(self._url, body, {"Content-Type": "application/json"})
        if token := os.environ.get("TESTBED_AGENT_TOKEN"):
            request.add_unredirected_header("Authorization", f"Bearer {token}")
        return from_bytes(job.wait(lambda: _post(request, job.timeout)))

    def close(self) -> None:
        """It holds nothing."""


def _post(request: Request, timeout: float | None) -> bytes:
    try:
        with urlopen(request, timeout=timeout and timeout + 1) as response:
            reply: bytes = response.read(MAX_REPLY + 1)
            if response.length and len(reply) <= MAX_REPLY:
                raise AgentError("Its reply was cut off.")
    except HTTPError as refusal:
        moved = refusal.headers.get("Location")
        said = f"use {moved}" if moved else refusal.read(300).decode(errors="replace")
        raise AgentError(f"It answered {refusal.code}: {said}") from None
    except (OSError, HTTPException) as failure:
        raise AgentError(f"The connection to it failed: {failure}") from None
    if len(reply) > MAX_REPLY:
        raise AgentError(FLOODED)
    return reply
