"""What one seed's answers are worth under another.

    python benchmarks/other_seed.py WORLD OTHER_SEED

Writes the oracle's report for each task of WORLD, with each subject's name replaced by its
counterpart's, and scores it against OTHER_SEED. Periods are replaced too, which helps it.
"""

import argparse
from statistics import fmean

import testbed
from testbed.judging.scoring import Scorer, find_judge
from testbed.running.bullet_report import bullet_report


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("worlds", nargs=2, type=testbed.World)
    known, other = parser.parse_args().worlds
    scorer, recalls = Scorer(other, find_judge(None)), []
    for task in known.key.tasks:
        texts = [
            ours.text.replace(ours.subject, theirs.subject).replace(
                ours.period or "\0", theirs.period or ""
            )
            for ours, theirs in zip(task.insights, other.key.task(task.id).insights, strict=True)
        ]
        report = bullet_report((text, []) for text in texts)
        recalls.append(scorer.score(task.id, report, "").insight_recall)
    print(f"recall {fmean(recalls):.3f} over {len(recalls)} tasks")


if __name__ == "__main__":
    main()
