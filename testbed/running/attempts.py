"""Making one trial: its tools and doors, the agent's attempt, and the record of it."""

import json
import threading
import time
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import TYPE_CHECKING

from pydantic import ValidationError

from testbed.model.doors import Doors
from testbed.model.errors import RefusedError
from testbed.model.trial import Report, RunRecord, Trial
from testbed.model.usage import Usage
from testbed.running.adapters.job import Adapter, AgentError, Job, StoppedError
from testbed.running.adapters.replies import MAX_REPLY
from testbed.running.redaction import redacted, without_secrets
from testbed.running.run_folder import TrialFolder
from testbed.store.tools import Door, Tools
from testbed.store.trace import Trace
from testbed.store.world import World

if TYPE_CHECKING:
    from testbed.serving.gate import Pass
    from testbed.serving.server import Server

Planned = tuple[World, str, TrialFolder]
_LONGEST_ERROR = 2000


@dataclass
class Attempts:
    adapter: Adapter
    record: RunRecord
    secrets: list[bytes]
    host: str
    stopping: threading.Event = field(default_factory=threading.Event)
    _servers: dict[World, "Server"] = field(default_factory=dict)
    _passes: dict[Trace, "Pass"] = field(default_factory=dict)
    _lock: threading.Lock = field(default_factory=threading.Lock)

    def make(self, world: World, task: str, folder: TrialFolder) -> None:
        limits = self.record.timeout, self.record.max_calls
        trace = world.trace(task, folder.repeat, self.record.max_calls)
        tools = Tools(world.view(task), trace, Door(others=lambda: self._doors(world, task, trace)))
        job = Job(
            world,
            world.key.task(task).without_answers(),
            folder.repeat,
            tools,
            *limits,
            self.stopping,
        )
        began, report, failure = datetime.now(UTC), Report(""), None
        try:
            report = self.adapter.attempt(job)
        except AgentError as error:
            failure = error
        finally:
            seconds = time.perf_counter() - job.started
            self._end(world, trace)
        if self.stopping.is_set() and failure:
            raise StoppedError  # the interruption may be what it failed of
        calls = trace.jsonl() if job.calls is None else job.calls
        trial = Trial(
            world=world.manifest.checksum,
            task=task,
            repeat=folder.repeat,
            error=failure
            and " ".join(without_secrets(failure.message, self.secrets).split())[:_LONGEST_ERROR],
            traceback=without_secrets(failure.traceback, self.secrets)
            if failure and failure.traceback
            else None,
            started=began,
            seconds=round(seconds, 6),
            calls=calls.count(b"\n"),
            usage=_usage(report, job),
            attempts=folder.trial().attempts + 1 if folder.path.is_dir() else 1,
        )
        files = {
            "trial.json": trial.model_dump_json(indent=1).encode(),
            "report.md": report.text[:MAX_REPLY].encode(errors="replace"),
            "trace.jsonl": calls,
            **({"output.txt": job.output} if job.output else {}),
            **({} if report.log is None else {"log.json": json.dumps(report.log).encode()}),
        }
        folder.write({name: redacted(content, self.secrets) for name, content in files.items()})

    def close(self) -> None:
        for server in self._servers.values():
            server.close()

    def _doors(self, world: World, task: str, trace: Trace) -> Doors:
        from testbed.serving.server import serve

        with self._lock:
            if trace.ended:
                raise RefusedError("This trial has ended.")
            if world not in self._servers:
                self._servers[world] = serve(world, host=self.host)
            server = self._servers[world]
            if trace not in self._passes:
                self._passes[trace] = server.gate.admit(task, trace)
            return server.doors_of(self._passes[trace])

    def _end(self, world: World, trace: Trace) -> None:
        trace.end()
        with self._lock:
            if admitted := self._passes.pop(trace, None):
                self._servers[world].gate.dismiss(admitted)


def _usage(report: Report, job: Job) -> Usage | None:
    """A slip in the bookkeeping does not cost the agent its report."""
    try:
        return Usage.model_validate(report.usage) if report.usage else None
    except ValidationError:
        job.output += f"\nThe usage could not be read: {report.usage!r:.300}\n".encode(
            errors="replace"
        )
        return None
