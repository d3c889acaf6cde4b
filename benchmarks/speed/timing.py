"""Timing calls and whole processes."""

import resource
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

TESTBED = Path(sys.executable).with_name("testbed")
Row = tuple[str, str, str]
"""What is measured, its result, and its target."""


@dataclass(frozen=True)
class Cost:
    seconds: float
    cpu: float
    """Of the process and all its children."""
    megabytes: float
    """The peak of their proportional set sizes together."""


def whole(*command: object, every: float = 0.5) -> Cost:
    def spent() -> float:
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    peak, before, started = 0, spent(), time.perf_counter()
    with psutil.Popen(list(map(str, command)), stdout=subprocess.DEVNULL) as process:
        while True:
            with suppress(subprocess.TimeoutExpired):
                process.communicate(timeout=every)
                break
            with suppress(psutil.NoSuchProcess):
                family = [process, *process.children(recursive=True)]
                peak = max(peak, sum(one.memory_full_info().pss for one in family))
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    return Cost(time.perf_counter() - started, spent() - before, peak / 1e6)


def seconds(work: Callable[..., object], *arguments: object, **options: object) -> float:
    started = time.perf_counter()
    work(*arguments, **options)
    return time.perf_counter() - started


def process(*arguments: object) -> float:
    """The median of seven runs of the command."""
    line = list(map(str, (TESTBED, *arguments)))
    runs = (seconds(subprocess.run, line, check=True, stdout=subprocess.DEVNULL) for _ in range(7))
    return statistics.median(runs)


def latency(call: Callable[[str], object], inputs: Iterable[str]) -> str:
    """The first call, which may load something, is given apart."""
    first, *rest = (1000 * seconds(call, one) for one in inputs)
    p99 = statistics.quantiles(rest, n=100, method="inclusive")[-1]
    return f"{statistics.median(rest):.1f} / {p99:.0f} / {first:.0f}"
