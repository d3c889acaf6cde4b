"""Fits the offline judge's three logistic models, and writes `scoring/LANGUAGE/weights.yaml`.

    python benchmarks/fit_judge.py --summhay PAIRS --wice PAIRS
    python benchmarks/fit_judge.py --language ko

Besides those two public sets, for English, it reads `labelled/`, but never a `check` folder.
The verdict is always "yes" from a chance of one half.
"""

import argparse
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from pathlib import Path
from unittest.mock import patch

import numpy as np
import yaml
from labelled_reports import Labelled, cases
from sklearn.linear_model import LogisticRegression

from testbed.judging import paraphrase, same_measure
from testbed.judging.calibration import read_pairs
from testbed.judging.claims import read_report
from testbed.judging.clauses import Clauses
from testbed.judging.kit import kit_for
from testbed.judging.matching import Matcher
from testbed.judging.offline import OfflineJudge, matcher_for, read
from testbed.judging.targets import Target
from testbed.model.bundled import SCORING
from testbed.model.key import KeyFact

Evidence = dict[str, float]
Example = tuple[list[Evidence], bool]
"""The evidence for each candidate, and whether any of them is a yes."""

PARSER = argparse.ArgumentParser(description=__doc__)
PARSER.add_argument("--language", default="en")
PARSER.add_argument("--summhay", type=Path)
PARSER.add_argument("--wice", type=Path)
OPTIONS = PARSER.parse_args()
KIT = kit_for(OPTIONS.language)
LABELLED = Path(__file__).parent / "labelled" / OPTIONS.language.removeprefix("en")


def candidates(matcher: Matcher, target: Target, claims: Sequence[Clauses]) -> list[Evidence]:
    if not target.qualitative:
        return [
            same_measure.evidence(clauses, spot, target, matcher.entities)
            for clauses, spot in matcher.places(target, claims)
            if not matcher.objection(clauses, spot, target)
        ]
    found = matcher.candidates(target, claims)
    sound = (one for one in found if not matcher.objection(one.clauses, one.spot(target), target))
    return [paraphrase.evidence(one, target, KIT) for one in sound]


def recall_in_reports(labelled: Sequence[Labelled], qualitative: bool) -> Iterator[Example]:
    # Each report counts a second time miscited, since a finding needs no citation.
    for case, miscited in product(labelled, (False, True)[: 1 + qualitative]):
        task, taken = case.task, case.labels["taken"]
        matcher, _, _, claims = read(case.world, task, case.report(miscited))
        for name, target in matcher.targets.items():
            stated, trap = name in case.labels["found"] + taken, target.fact in task.distractors
            # A fact that is cited may be stated, and then marked or contradicted: that is no "no".
            opposed = any(one.mimics == name and one.id in taken for one in task.distractors)
            unclear = not stated and (trap or opposed) and f"{{{{{name}}}}}" in case.template
            if target.qualitative == qualitative and not unclear and (qualitative or not trap):
                yield candidates(matcher, target, claims), stated


def recall_in_pairs(path: Path | None, qualitative: bool) -> Iterator[Example]:
    for pair in read_pairs(path) if path else ():
        matcher = matcher_for("", [KeyFact(id="it", text=pair.statement, kind="stated")], KIT)
        if matcher.targets["it"].qualitative == qualitative:
            claims = [Clauses(claim, KIT) for claim in read_report(pair.text, KIT.cues).claims]
            yield candidates(matcher, matcher.targets["it"], claims), pair.label


def asked_of_support(judge_it: object, *arguments: object) -> list[Evidence]:
    """The evidence that reaches the `support` model while the judge does something."""
    with patch.object(KIT, "holds", return_value=True) as holds:
        judge_it(*arguments)
    asked = (call.args for call in holds.call_args_list)
    return [{**evidence, name: costly()} for _, evidence, name, costly in asked]


def support_in_reports(labelled: Sequence[Labelled]) -> Iterator[Example]:
    for case in (case for case in labelled if case.labels["faithful"]):
        for miscited in (False, True):
            asked = asked_of_support(
                OfflineJudge().judge, case.world, case.task, case.report(miscited)
            )
            yield from (([evidence], not miscited) for evidence in asked)


def support_in_pairs(path: Path | None) -> Iterator[Example]:
    for pair in read_pairs(path) if path else ():
        yield asked_of_support(OfflineJudge().supports, pair.text, pair.statement), pair.label


def fit(*sets: tuple[Iterable[Example], float, float]) -> Evidence:
    """Each set comes with the weight of one "no" and of one "yes".

    An example is represented by its best candidate, found again in each round.
    """
    examples = [(bag, yes, shares[yes]) for s, *shares in sets for bag, yes in s if bag]
    names = list(examples[0][0][0])
    bags = [np.array([[e[name] for name in names] for e in bag]) for bag, _, _ in examples]
    _, labels, shares = zip(*examples, strict=True)
    weights = np.zeros(len(names))
    for _ in range(4):
        rows = [bag[np.argmax(bag @ weights)] for bag in bags]
        model = LogisticRegression(C=6, max_iter=1000).fit(rows, labels, shares)
        weights = model.coef_[0]
    fitted = {"bias": model.intercept_[0]} | dict(zip(names, weights, strict=True))
    return {name: round(float(weight), 2) for name, weight in fitted.items()}


def main() -> None:
    if OPTIONS.language == "en" and not (OPTIONS.summhay and OPTIONS.wice):
        PARSER.error("English needs --summhay and --wice.")
    figures, near = LABELLED / "same-figure.jsonl", LABELLED / "near-support.jsonl"
    with tempfile.TemporaryDirectory() as worlds:
        labelled = list(cases([LABELLED / "fit"], Path(worlds), seed=1))
        KIT.weights["measure"] = fit(
            (recall_in_reports(labelled, False), 1, 1.5),
            (recall_in_pairs(figures, False), 0.4, 0.6),
            (recall_in_pairs(OPTIONS.summhay, False), 0.3, 0.5),
        )
        KIT.weights["paraphrase"] = fit(
            (recall_in_reports(labelled, True), 0.6, 0.6),
            (recall_in_pairs(near, True), 0.3, 0.3),
            (recall_in_pairs(OPTIONS.summhay, True), 0.6, 0.9),
        )
        KIT.weights["support"] = fit(
            (support_in_reports(labelled), 0.7, 1.5),
            (support_in_pairs(near), 0.4, 0.4),
            (support_in_pairs(OPTIONS.wice), 1, 2),
        )
    heading = "# Logistic weights of the offline judge, written by benchmarks/fit_judge.py.\n"
    text = heading + yaml.safe_dump(KIT.weights, sort_keys=False)
    (SCORING / OPTIONS.language / "weights.yaml").write_text(text, encoding="utf-8")
    print(text)


if __name__ == "__main__":
    main()
