"""`generate` beside its peers, on more workers and at more documents."""

import json
import shutil
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from pathlib import Path

import plain
from timing import TESTBED, Cost, Row, whole

import testbed

SMALL, LARGE, SAMPLE = 10_000, 100_000, 2_000


def built(out: Path, documents: int, jobs: int, scenarios: str = "all") -> Cost:
    """With a fresh seed each time."""
    shutil.rmtree(out, ignore_errors=True)
    return whole(
        TESTBED, "generate", scenarios, "--out", out, "--documents", documents, "--jobs", jobs
    )


def against_peers(work: Path, phantom_wiki: Path | None) -> Iterator[Row]:
    sample = plain.documents("supply-chain", work / "sample", SAMPLE)
    before = plain.per_cpu_second(sample, work / "before")
    one, two = (built(work / "w", 3 * SMALL, jobs) for jobs in (1, 2))
    theirs = (before + plain.per_cpu_second(sample, work / "after")) / 2
    ours, world = 3 * SMALL / one.cpu, testbed.World(work / "w")
    yield (
        "Documents per CPU-second, against plain use of the libraries",
        f"{ours:.0f} against {theirs:.0f}: {ours / theirs:.1f}x",
        "5x",
    )
    texts = (world.index.get(entry.id).text for entry in islice(world.entries(), SAMPLE))
    words = ours * sum(map(_words, texts)) / SAMPLE
    if phantom_wiki:
        # With one question a template, since only its articles are counted.
        options = "--num-family-trees 200 --num-questions-per-type 1 --question-depth 4"
        options += " --article-format json --quiet --output-dir"
        cost = whole(phantom_wiki, *options.split(), work / "phantom")
        articles = json.loads((work / "phantom" / "articles.json").read_bytes())
        peer = sum(_words(one["article"]) for one in articles) / cost.cpu
        yield (
            "Words per CPU-second, against PhantomWiki",
            f"{words:,.0f} against {peer:,.0f}: {words / peer:.1f}x",
            "2x",
        )
    yield (
        "Two workers against one, at 30,000 documents",
        f"{one.seconds / two.seconds:.2f}x",
        "1.7x",
    )
    with ThreadPoolExecutor() as pool:
        both = max(c.seconds for c in pool.map(lambda n: built(work / n, 3 * SMALL, 1), "ab"))
    ceiling = f"{2 * one.seconds / both:.2f}x"
    yield "Two separate one-worker builds at once, against one after the other", ceiling, ""
    korean = built(work / "ko", SMALL, 1, "ko")
    yield "Korean documents per CPU-second", f"{SMALL / korean.cpu:.0f}", ""


def growth(work: Path) -> Iterator[Row]:
    small, large = (built(work / str(size), size, 2) for size in (SMALL, LARGE))
    ratio = large.seconds / small.seconds
    yield (
        "Time from 10,000 to 100,000 documents, on two workers",
        f"{small.seconds:.0f} s to {large.seconds:.0f} s: {ratio:.1f}x",
        "11x",
    )
    yield "Documents a second at 100,000", f"{LARGE / large.seconds:.0f}", "Toward 1,000"
    yield "Peak memory at 100,000, all processes", f"{large.megabytes:,.0f} MB", "1 GB"


def million(work: Path) -> Iterator[Row]:
    cost = built(work / "million", 1_000_000, 2)
    size = sum(path.stat().st_size for path in (work / "million").rglob("*")) / 1e9
    result = f"{cost.seconds / 60:.0f} min, {cost.megabytes:,.0f} MB, {size:.1f} GB on disk"
    yield "A million documents, on two workers", result, "2 GB"


def _words(text: str) -> int:
    """Without the marks of headings, lists and tables."""
    return sum(any(map(str.isalnum, word)) for word in text.split())
