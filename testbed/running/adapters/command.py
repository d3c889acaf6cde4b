"""An agent that is a command, started in an empty folder for each trial."""

import json
import os
import re
import shlex
import shutil
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path, PurePath
from typing import Any

from testbed.model.errors import InputError
from testbed.model.trial import Report
from testbed.running.adapters.job import AgentError, Job
from testbed.running.adapters.processes import Process, ending
from testbed.running.adapters.replies import FLOODED, MAX_REPLY, from_bytes
from testbed.running.versions import checksum


class Briefing:
    """A trial as files in a folder, as environment variables, and as placeholders."""

    def __init__(self, handover: Mapping[str, Any], folder: PurePath) -> None:
        self.files = {
            "task.json": json.dumps(handover, indent=1).encode(),
            "mcp.json": json.dumps({"mcpServers": handover["mcpServers"]}, indent=1).encode(),
            "prompt.txt": handover["prompt"].encode(),
        }
        self._values = {
            "prompt": handover["prompt"],
            "mcp_url": handover["doors"]["mcp"],
            "mcp_config": str(folder / "mcp.json"),
            "task_file": str(folder / "task.json"),
        }
        self.env = {f"TESTBED_{name.upper()}": value for name, value in self._values.items()}

    def filled(self, words: Sequence[str]) -> list[str]:
        """No shell reads the result, so a prompt stays one argument, whatever it holds."""
        placeholder = re.compile(rf"\{{({'|'.join(self._values)})\}}")
        return [placeholder.sub(lambda found: self._values[found[1]], word) for word in words]


def split(line: str) -> list[str]:
    try:
        words = shlex.split(line, posix=os.name != "nt")
    except ValueError as failure:
        raise InputError(f"The agent's command cannot be read: {failure}.") from None
    if not words:
        raise InputError("Say what to start, as in 'cmd:python agent.py' or 'docker:my-agent'.")
    return words


class CommandAgent:
    def __init__(self, name: str, run: str, env: Mapping[str, str]) -> None:
        program, *arguments = split(name.partition(":")[2])
        if not (found := shutil.which(program)):
            raise InputError(f"There is no program '{program}', or it is not executable.")
        with Path(found).open("rb") as file:
            start = file.read(512)
        if os.name != "nt" and not start.startswith(b"#!") and b"\0" not in start:
            raise InputError(
                f"{program} cannot be started: it needs a first line such as #!/bin/sh."
            )
        self._words = [str(Path(found).absolute()), *map(_anchored, arguments)]
        self.name, self._run, self._env = name, run, env
        self.version = checksum(
            Path(word.rpartition("=")[2])
            for word in self._words
            if os.sep in word and len(word) < 250
        )

    def attempt(self, job: Job) -> Report:
        with tempfile.TemporaryDirectory(prefix="testbed-", ignore_cleanup_errors=True) as scratch:
            given, work = Path(scratch), Path(scratch, "work")
            briefing = Briefing(job.handover(job.tools.doors), given)
            work.mkdir()
            for name, content in briefing.files.items():
                (given / name).write_bytes(content)
            printed = self._output(job, briefing, given, work)
            if not (saved := work / "report.md").is_file():
                return from_bytes(printed)
            with saved.open("rb") as file:
                return Report(file.read(MAX_REPLY).decode("utf-8-sig", errors="replace"))

    def close(self) -> None:
        """Each trial ends its own processes."""

    def _output(self, job: Job, briefing: Briefing, given: Path, work: Path) -> bytes:
        as_argument = any("{prompt}" in word for word in self._words)
        with (Path(os.devnull) if as_argument else given / "prompt.txt").open("rb") as prompt:
            env = {**self._env, **briefing.env}
            try:
                process = Process(briefing.filled(self._words), self._run, env, work, prompt)
            except OSError as failure:
                raise InputError(
                    f"{self._words[0]} cannot be started: {failure.strerror}."
                ) from None
        reply = bytearray()

        def keep(chunk: bytes) -> None:
            if len(reply) > MAX_REPLY:
                process.popen.kill()
            else:
                reply.extend(chunk)

        process.read(process.popen.stdout, keep)
        try:
            status = job.wait(process.popen.wait)
        finally:
            process.end()
            job.output = process.printed.tail
        if process.printed.flooded or len(reply) > MAX_REPLY:
            raise AgentError(FLOODED)
        if status:
            raise AgentError(ending(status, job.output or bytes(reply[-1000:])))
        return bytes(reply)


def _anchored(word: str) -> str:
    """The command starts elsewhere, so what names a file here must still name it there.

    A bare word such as `run` is left alone, even if a folder has that name.
    """
    named = re.fullmatch(r"(--?[\w-]+=)?([^\n]{0,200}[./\\][^\n]{0,40})", word)
    if not named or Path(named[2]).name == "report.md" or not Path(named[2]).exists():
        return word
    return f"{named[1] or ''}{Path(named[2]).absolute()}"
