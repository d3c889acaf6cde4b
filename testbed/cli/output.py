"""How commands print: tables for people, one JSON value for programs, progress beside both."""

import json
import os
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, redirect_stdout
from functools import cache
from io import UnsupportedOperation
from typing import Any

import click

from testbed.model.progress import Progress, silent

json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON value.")
overwrite_option = click.option("--overwrite", is_flag=True, help="Replace what --out holds.")
seed_option = click.option("--seed", type=int, help="Random and private if left out.")

cluster_option = click.option("--cluster", metavar="ADDRESS", help="Work on this Dask scheduler.")
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def example(*lines: str) -> str:
    return "\b\nExample:\n" + "\n".join(f"  {line}" for line in lines)


def print_json(value: object) -> None:
    from pydantic_core import to_jsonable_python

    click.echo(json.dumps(to_jsonable_python(value), indent=1))


def say(text: str = "", bold: bool = False) -> None:
    click.secho(_printable(text), bold=bold)


def warn(text: str) -> None:
    click.secho(_printable(f"Warning: {text}"), fg="yellow", err=True)


def table(columns: Sequence[str], rows: Iterable[Sequence[object]], numbers: int = 0) -> None:
    """The last `numbers` columns are aligned right. Cells are text, never markup."""
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    drawn = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for n, column in enumerate(columns):
        right = n >= len(columns) - numbers
        drawn.add_column(column, justify="right" if right else "left", overflow="fold")
    for row in rows:
        drawn.add_row(*(Text(_printable(str(cell))) for cell in row))
    Console(width=None if sys.stdout.isatty() else 160).print(drawn)


@contextmanager
def working() -> Iterator[Progress]:
    """Progress bars on a terminal. Whatever an agent prints meanwhile goes to standard error."""
    with _stdout_kept_clean():
        if not sys.stderr.isatty():
            yield silent
            return
        with ExitStack() as shown:
            bars, tasks = cache(lambda: shown.enter_context(_bars())), {}

            def update(doing: str, done: int, total: int) -> None:
                if doing not in tasks:
                    tasks[doing] = bars().add_task(doing.replace("[", r"\["), total=total)
                bars().update(tasks[doing], completed=done)

            yield update


def _bars() -> Any:
    from rich import progress
    from rich.console import Console

    columns = (*progress.Progress.get_default_columns(), progress.MofNCompleteColumn())
    return progress.Progress(*columns, console=Console(stderr=True), transient=True)


@contextmanager
def _stdout_kept_clean() -> Iterator[None]:
    """The descriptor moves too, since an agent's child processes write to it directly."""
    stdout = sys.stdout
    try:
        out, err = stdout.fileno(), sys.stderr.fileno()
    except UnsupportedOperation:  # streams in memory have no descriptor to protect
        out = err = -1
    stdout.flush()
    saved = os.dup(out) if out >= 0 else None
    try:
        if saved is not None:
            os.dup2(err, out)
        with redirect_stdout(sys.stderr):
            yield
    finally:
        stdout.flush()
        if saved is not None:
            os.dup2(saved, out)
            os.close(saved)


def _printable(text: str) -> str:
    encoding = sys.stdout.encoding or "utf-8"
    return _CONTROL.sub("", text).encode(encoding, errors="replace").decode(encoding)
