"""How long the offline judge takes over a 2,000-word report, once it is loaded.

    python benchmarks/judge_speed.py [--seed N]

Each report states its task's insights and distractors, and fills up with sentences from what a
search finds. That is the slowest case: every sentence is cited, and altered so that it cannot pass
as a quotation.
"""

import argparse
import re
import tempfile
import time
from pathlib import Path
from statistics import median

import testbed
from testbed.judging.scoring import Scorer, find_judge
from testbed.model.key import KeyTask

WORDS = 2000


def report(world: testbed.World, task: KeyTask) -> str:
    tools = world.tools(task.id)
    facts = (*task.insights, *task.distractors)
    said = {fact.text: way[0].document for fact in facts for way in fact.evidence[:1]}
    for hit in tools.search(task.question, 50):
        sentences = re.findall(
            r"(?m)(?:^|(?<=\. ))[A-Z][^|\n]{70,}?\.(?= |$)", tools.fetch(hit.id).text
        )
        said |= dict.fromkeys(sentences[:5], hit.id)
    lines, words = [], 0
    for sentence, document in said.items():
        if words < WORDS:
            lines.append(f"Evidently, {sentence.rstrip('.')} too [{document}].")
            words += len(lines[-1].split()) - 1
    return "\n\n".join(" ".join(lines[n : n + 4]) for n in range(0, len(lines), 4))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int)
    with tempfile.TemporaryDirectory() as folder:
        world = testbed.generate(
            "sales", Path(folder) / "w", seed=parser.parse_args().seed, documents=2000
        )
        scorer, seconds = Scorer(world, find_judge(None)), []
        scorer.score(world.key.tasks[0].id, "Loaded.", "")
        for task in world.key.tasks:
            text, started = report(world, task), time.perf_counter()
            score = scorer.score(task.id, text, "")
            seconds.append(time.perf_counter() - started)
            print(f"{task.id}: {len(score.claims)} claims, {seconds[-1]:.2f} s")
    print(f"median {median(seconds):.2f} s, longest {max(seconds):.2f} s")


if __name__ == "__main__":
    main()
