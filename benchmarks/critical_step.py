"""How often the critical step is the labelled one, and how the time to diagnose grows.

    python benchmarks/critical_step.py DATA [--judge llm:MODEL]

DATA holds tau-retail/ and who-and-when/, each with failed/, labels.json and perhaps succeeded/.
"""

import argparse
import json
import time
from pathlib import Path

from scipy.stats import binomtest

import testbed


def share(count: int, total: int) -> str:
    low, high = binomtest(count, total).proportion_ci(method="wilson")
    return f"{count} of {total}, {count / total:.0%} ({low:.0%} to {high:.0%})"


def accuracy(folder: Path, judge: str | None) -> None:
    given = {"tools": folder / "tools.json", "policy": folder / "policy.md"}
    options = {name: path for name, path in given.items() if path.exists()}
    labels = json.loads((folder / "labels.json").read_bytes())
    failed = testbed.diagnose(folder / "failed", judge=judge, **options).traces
    exact = sum(one.critical_step == labels[Path(one.path).name]["critical_step"] for one in failed)
    print(f"{folder.name}\n  exact step: {share(exact, len(failed))}")
    print(
        "  failed runs flagged: "
        f"{share(sum(bool(one.critical_step) for one in failed), len(failed))}"
    )
    if (folder / "succeeded").is_dir():
        summary = testbed.diagnose(folder / "succeeded", judge=judge, **options).summary
        print(f"  successful runs flagged: {share(summary.flagged, summary.traces)}")


def growth(folder: Path) -> None:
    """Real conversations end to end. They are used again as needed, with other numbers in them."""
    texts = [path.read_text(encoding="utf-8") for path in sorted(folder.glob("*ed/*.json"))]
    messages = []
    for lap in range(8):
        digits = str.maketrans("123456789", "123456789"[lap:] + "123456789"[:lap])
        messages += [
            one
            for text in texts
            for one in json.loads(text.replace("\\u", "u").translate(digits))[1:]
        ]
    for steps in (1000, 10_000):
        started = time.perf_counter()
        testbed.diagnose(messages[:steps], tools=folder / "tools.json", policy=folder / "policy.md")
        print(f"{min(steps, len(messages)):,} steps: {time.perf_counter() - started:.2f} s")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--judge")
    asked = parser.parse_args()
    for name in ("tau-retail", "who-and-when"):
        accuracy(asked.data / name, asked.judge)
    growth(asked.data / "tau-retail")
