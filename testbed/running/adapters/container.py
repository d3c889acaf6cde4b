"""An agent in a container, on a private network with a container that serves the world."""

import json
import secrets
import threading
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPException
from pathlib import PurePosixPath

from docker.errors import ImageNotFound, NotFound
from docker.models.containers import Container
from docker.types import LogConfig

from testbed.model.doors import Doors, Served
from testbed.model.errors import InputError, TestbedError
from testbed.model.progress import Progress
from testbed.model.trial import Report
from testbed.running.adapters.command import Briefing, split
from testbed.running.adapters.job import AgentError, Job
from testbed.running.adapters.processes import Printed, ending
from testbed.running.adapters.replies import FLOODED, MAX_REPLY, from_bytes
from testbed.serving.containers import lifecycle
from testbed.serving.containers.engine import LABEL, archive, engine, explained
from testbed.store.world import World

_HOST, _GIVEN = "company", PurePosixPath("/testbed")
_SERVES = f"{LABEL}.serves"
_MOST_PROCESSES = 2048


@dataclass(frozen=True)
class _Company:
    network: str
    mark: str
    served: Served

    def admin(self, method: str, path: str, body: object = None) -> bytes:
        """Asks under the name by which the agent knows the server, to be told the agent's doors."""
        address = self.served.http.removeprefix("http://")
        headers = {
            "Authorization": f"Bearer {self.served.admin}",
            "Host": f"{_HOST}:{address.partition(':')[2]}",
        }
        with suppress(OSError, HTTPException), closing(HTTPConnection(address, timeout=60)) as link:
            link.request(method, f"/admin/trials{path}", json.dumps(body or {}), headers)
            if (reply := link.getresponse()).status < 300:
                return reply.read()
        raise TestbedError("The world's container stopped answering. Resume the run.")


class ContainerAgent:
    def __init__(
        self, name: str, run: str, env: Mapping[str, str], online: bool, progress: Progress
    ) -> None:
        self.name, self._env, self._online, self._progress = name, env, online, progress
        self._image, *self._arguments = split(name.partition(":")[2])
        self._labels = {f"{LABEL}.run": run}
        self._companies: dict[str, _Company] = {}
        self._trials: Counter[str] = Counter()
        self._used = False
        self._starting, self._held = threading.Lock(), ExitStack()
        self._client = self._held.enter_context(engine())
        try:
            image = self._client.images.get(self._image)
        except ImageNotFound:
            self._held.close()
            raise InputError(
                f"There is no image '{self._image}' here. Build or pull it first."
            ) from None
        self.version: str | None = str(image.id)[:19]

    def attempt(self, job: Job) -> Report:
        with explained(), self._company(job.world) as company:
            trial = {"task": job.task.id, "repeat": job.repeat, "max_calls": job.max_calls}
            doors = Doors.model_validate_json(company.admin("POST", "", trial))
            try:
                return from_bytes(self._output(job, Briefing(job.handover(doors), _GIVEN), company))
            finally:
                job.calls = company.admin("DELETE", f"/{doors.password}")

    def close(self) -> None:
        with self._held:
            if self._used:
                self._remove_all()

    def _remove_all(self) -> None:
        lifecycle.remove(self._client, "=".join(*self._labels.items()))

    @contextmanager
    def _company(self, world: World) -> Iterator[_Company]:
        checksum = world.manifest.checksum
        with self._starting:
            if checksum not in self._companies:
                if not self._used:
                    self._used = True
                    self._remove_all()  # what a killed run left
                # Each takes two of the 30 or so networks that Docker has addresses for.
                for idle in [one for one in self._companies if not self._trials[one]]:
                    lifecycle.remove(self._client, f"{_SERVES}={self._companies.pop(idle).mark}")
                self._companies[checksum] = self._started(world)
            self._trials[checksum] += 1
        try:
            yield self._companies[checksum]
        finally:
            with self._starting:
                self._trials[checksum] -= 1

    def _started(self, world: World) -> _Company:
        labels = self._labels | {_SERVES: secrets.token_hex(6)}
        server = lifecycle.start(self._client, world, None, labels, None, self._progress)
        name = f"{server.name}-agents"
        network = self._client.networks.create(name, internal=not self._online, labels=labels)
        network.connect(server, aliases=[_HOST])
        return _Company(name, labels[_SERVES], lifecycle.doors_of(server, "admin"))

    def _output(self, job: Job, briefing: Briefing, company: _Company) -> bytes:
        container = self._client.containers.create(
            self._image,
            briefing.filled(self._arguments) or None,
            environment={**self._env, **briefing.env},
            labels=self._labels,
            network=company.network,
            extra_hosts={"host.docker.internal": "host-gateway"} if self._online else {},
            pids_limit=_MOST_PROCESSES,
            log_config=LogConfig(type="none"),
            **lifecycle.CONFINED,
        )
        printed = Printed()
        try:
            container.put_archive(
                "/", archive({f"{_GIVEN.name}/{n}": c for n, c in briefing.files.items()})
            )
            return job.wait(lambda: self._follow(container, printed))
        finally:
            job.output = printed.tail
            with suppress(NotFound):
                container.remove(force=True, v=True)

    def _follow(self, container: Container, printed: Printed) -> bytes:
        reply = bytearray()
        with closing(container.attach(stream=True, demux=True)) as stream:
            container.start()
            for out, err in stream:
                reply += out or b""
                printed.add(err or b"")
                if printed.flooded or len(reply) > MAX_REPLY:
                    raise AgentError(FLOODED)
        if status := container.wait()["StatusCode"]:
            advice = (
                "" if self._online else " (It can reach only the company, unless run --online.)"
            )
            raise AgentError(ending(status, printed.tail) + advice)
        return bytes(reply)
