"""Argument parsing and printing."""

import signal
import sys
import threading
from typing import Any

import click

from testbed.cli import authoring, exchange, results, runs, serving, worlds
from testbed.model.errors import TestbedError

_INTERRUPTED = 130


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)  # in the order of use

    def invoke(self, ctx: click.Context) -> Any:
        if threading.current_thread() is threading.main_thread():
            for ending in (signal.SIGTERM, getattr(signal, "SIGHUP", signal.SIGTERM)):
                if signal.getsignal(ending) == signal.SIG_DFL:  # nohup has the last word
                    signal.signal(ending, signal.default_int_handler)  # clean up as on Ctrl-C
        try:
            return super().invoke(ctx)
        except TestbedError as failure:
            message, status = str(failure), failure.exit_status
        except BrokenPipeError:
            raise
        except OSError as failure:
            message = f"{failure.filename or 'A file'}: {failure.strerror or failure}."
            named_badly = FileNotFoundError | NotADirectoryError | FileExistsError | PermissionError
            status = 2 if isinstance(failure, named_badly) else 3
        except KeyboardInterrupt:
            message, status = "Interrupted.", _INTERRUPTED
        click.echo(f"Error: {message}", err=True)
        sys.exit(status)


@click.group(
    cls=_Commands,
    commands=[
        runs.demo, authoring.init, authoring.validate, authoring.list_, worlds.generate,
        exchange.plant,
        worlds.tasks, worlds.key, worlds.audit, worlds.search, worlds.fetch, serving.serve,
        serving.mcp, serving.up, serving.down, runs.run, runs.score, runs.calibrate,
        results.compare, results.view, results.diagnose, results.gate, exchange.export,
        exchange.import_,
    ],
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    epilog="Example: testbed demo",
)  # fmt: skip
@click.version_option(package_name="enterprise-testbed")
def main() -> None:
    """Evaluate research agents on a private synthetic company with planted answers.

    Exit status: 0 done, 1 a check failed, 2 bad input, 3 could not evaluate.
    """
