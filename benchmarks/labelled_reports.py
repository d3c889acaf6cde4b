"""The default judge against labelled reports.

    python benchmarks/labelled_reports.py FOLDER... [--errors]

Each FOLDER holds cases: a `scenario.yaml`, `reports/*.md` that cite `{{fact-id}}`, and a
`labels.json` with each report's `found`, `taken` and `faithful`.
"""

import argparse
import json
import re
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from typing import Any

import testbed
from testbed.judging.agreement import agreement
from testbed.judging.scoring import Scorer, find_judge
from testbed.model.key import KeyTask


@dataclass(frozen=True)
class Labelled:
    name: str
    world: testbed.World
    task: KeyTask
    template: str
    labels: dict[str, Any]

    def report(self, miscited: bool = False) -> str:
        """Miscited, each citation points at the document of the fact three places on."""
        facts = (*self.task.insights, *self.task.distractors)
        holders = [fact.evidence[0][0].document for fact in facts]
        documents = {f.id: holders[(n + 3 * miscited) % len(facts)] for n, f in enumerate(facts)}
        return re.sub(r"\{\{(.+?)\}\}", lambda found: documents[found[1]], self.template)


def cases(folders: list[Path], worlds: Path, seed: int) -> Iterator[Labelled]:
    for path in sorted(path for folder in folders for path in folder.glob("*/scenario.yaml")):
        world = testbed.generate(path, worlds / path.parent.name, seed=seed, documents=200)
        for name, labels in json.loads((path.parent / "labels.json").read_bytes()).items():
            template = (path.parent / "reports" / name).read_text(encoding="utf-8")
            yield Labelled(
                f"{path.parent.name}/{name}", world, world.key.tasks[0], template, labels
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--errors", action="store_true", help="list each disagreement")
    options = parser.parse_args()
    pairs: dict[str, list[tuple[bool, bool]]] = {"found": [], "taken": []}
    faithful, miscited = [], []
    with tempfile.TemporaryDirectory() as worlds:
        for case in cases(options.folders, Path(worlds), options.seed):
            scorer = Scorer(case.world, find_judge(None))
            score = scorer.score(case.task.id, case.report(), case.name)
            assert score.status == "scored", score.error
            wrong = []
            for kind, verdicts in (("found", score.insights), ("taken", score.distractors)):
                pairs[kind] += [(v.about in case.labels[kind], v.holds) for v in verdicts]
                wrong += [(kind, v) for v in verdicts if v.holds != (v.about in case.labels[kind])]
            if case.labels["faithful"]:
                faithful.append(score.factuality or 0)
                wrong += [("supported", claim) for claim in score.claims if not claim.holds]
                miscited.append(scorer.score(case.task.id, case.report(True), "").factuality or 0)
            for kind, verdict in wrong if options.errors else ():
                about = "" if kind == "supported" else verdict.about
                print(
                    case.name, about, f"{kind}={verdict.holds}:", verdict.reason, "|", verdict.quote
                )
    for kind, both in pairs.items():
        measured = agreement(both)
        print(
            f"{kind}: n={measured.n} agreement={measured.accuracy:.3f} kappa={measured.kappa:.3f}"
        )
    print(f"factuality of {len(faithful)} faithful reports: {fmean(faithful):.3f}")
    print(f"the same, miscited: {fmean(miscited):.3f}")


if __name__ == "__main__":
    main()
