"""Fits the offline judge's two logistic models, and writes `scoring/en/weights.yaml`.

    python benchmarks/fit_judge.py --reports FOLDER... --recall PAIRS --support PAIRS

Needs scikit-learn. Labelled reports and labelled pairs carry equal weight in each model, and so do
the two answers. The verdict is always "yes" from a chance of one half.
"""

import argparse
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from unittest.mock import patch

import numpy as np
import yaml
from labelled_reports import Labelled, cases
from sklearn.linear_model import LogisticRegression

from testbed.judging import paraphrase
from testbed.judging.calibration import read_pairs
from testbed.judging.claims import read_report
from testbed.judging.clauses import Clauses
from testbed.judging.kit import kit_for
from testbed.judging.matching import Matcher
from testbed.judging.offline import OfflineJudge, matcher_for
from testbed.judging.targets import Target
from testbed.model.bundled import SCORING
from testbed.model.key import KeyFact

Evidence = dict[str, float]
Example = tuple[list[Evidence], bool]
"""The evidence for each candidate, and whether any of them is a yes."""

KIT = kit_for("en")


def candidates(matcher: Matcher, target: Target, report: str) -> list[Evidence]:
    claims = [Clauses(claim, KIT) for claim in read_report(report, KIT.cues).claims]
    found = paraphrase.candidates(claims, target, matcher.rivals(target), KIT)
    sound = (one for one in found if not matcher.objection(one.clauses, one.spot(target), target))
    return [paraphrase.evidence(one, target, KIT) for one in sound]


def recall_in_reports(labelled: Sequence[Labelled]) -> Iterator[Example]:
    for case in labelled:
        task = case.task
        matcher = matcher_for(task.question, (*task.insights, *task.distractors), KIT, task.company)
        for name, target in matcher.targets.items():
            stated = name in case.labels["found"] + case.labels["taken"]
            # A distractor that is cited and not taken was stated with its mark, which is no "no".
            named = target.fact in task.distractors and f"{{{{{name}}}}}" in case.template
            if target.qualitative and (stated or not named):
                yield candidates(matcher, target, case.report()), stated


def recall_in_pairs(path: Path) -> Iterator[Example]:
    for pair in read_pairs(path):
        matcher = matcher_for("", [KeyFact(id="it", text=pair.statement, kind="stated")], KIT)
        if matcher.targets["it"].qualitative:
            yield candidates(matcher, matcher.targets["it"], pair.text), pair.label


def asked_of_support(judge_it: object, *arguments: object) -> list[Evidence]:
    """The evidence that reaches the `support` model while the judge does something."""
    with patch.object(KIT, "chance", wraps=KIT.chance) as chance:
        judge_it(*arguments)
    return [call.args[1] for call in chance.call_args_list if call.args[0] == "support"]


def support_in_reports(labelled: Sequence[Labelled]) -> Iterator[Example]:
    for case in (case for case in labelled if case.labels["faithful"]):
        for miscited in (False, True):
            asked = asked_of_support(
                OfflineJudge().judge, case.world, case.task, case.report(miscited)
            )
            yield from (([evidence], not miscited) for evidence in asked)


def support_in_pairs(path: Path) -> Iterator[Example]:
    for pair in read_pairs(path):
        yield asked_of_support(OfflineJudge().supports, pair.text, pair.statement), pair.label


def fit(*sets: list[Example]) -> Evidence:
    """Each example is represented by its best candidate, found again in each round."""
    sets = tuple([example for example in examples if example[0]] for examples in sets)
    names = list(sets[0][0][0][0])
    bags = [np.array([[e[name] for name in names] for e in bag]) for s in sets for bag, _ in s]
    labels = [label for examples in sets for _, label in examples]
    shares = [200 / sum(other == label for _, other in s) for s in sets for _, label in s]
    weights = np.zeros(len(names))
    for _ in range(4):
        rows = [bag[np.argmax(bag @ weights)] for bag in bags]
        model = LogisticRegression(C=6, max_iter=1000).fit(rows, labels, shares)
        weights = model.coef_[0]
    fitted = {"bias": model.intercept_[0]} | dict(zip(names, weights, strict=True))
    return {name: round(float(weight), 2) for name, weight in fitted.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--reports", nargs="+", type=Path, required=True)
    parser.add_argument("--recall", type=Path, required=True)
    parser.add_argument("--support", type=Path, required=True)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as worlds:
        labelled = list(cases(options.reports, Path(worlds), seed=1))
        recall = list(recall_in_reports(labelled)), list(recall_in_pairs(options.recall))
        KIT.weights["paraphrase"] = fit(*recall)
        support = list(support_in_reports(labelled)), list(support_in_pairs(options.support))
        KIT.weights["support"] = fit(*support)
    heading = "# Logistic weights of the offline judge, written by benchmarks/fit_judge.py.\n"
    text = heading + yaml.safe_dump(KIT.weights, sort_keys=False)
    (SCORING / "en" / "weights.yaml").write_text(text, encoding="utf-8")
    print(text)


if __name__ == "__main__":
    main()
