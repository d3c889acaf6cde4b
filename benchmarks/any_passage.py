"""The audit's wording probe, with any passage of the background in place of its statements.

    python benchmarks/any_passage.py WORLD OTHER_SEED...

Greetings, policies and invoices then count as background too, so the probe is also rewarded for
telling a passage that states a fact from one that states none.
"""

import argparse
from random import Random

from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.pipeline import make_pipeline

import testbed
from testbed.generation.audit.probes import passage, wording
from testbed.generation.audit.shelf import Shelf
from testbed.search.chunks import chunks


def samples(shelf: Shelf) -> list[tuple[str, bool]]:
    holders = {at.document for _, fact in shelf.facts() for way in fact.evidence for at in way}
    others = (one for name, one in shelf.documents.items() if name not in holders)
    texts = [chunk.text for document in others for chunk in chunks(document.passages)]
    planted = [(passage(one), True) for one in shelf.planted()]
    return planted + [(text, False) for text in Random(0).sample(texts, 3 * len(planted))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("worlds", nargs="+", type=testbed.World)
    test, *training = (samples(Shelf(world)) for world in parser.parse_args().worlds)
    model = make_pipeline(wording(), LogisticRegression(class_weight="balanced", max_iter=300))
    model.fit(*zip(*(one for world in training for one in world), strict=True))
    texts, labels = zip(*test, strict=True)
    print(f"AUC {roc_auc_score(labels, model.decision_function(texts)):.3f}")


if __name__ == "__main__":
    main()
