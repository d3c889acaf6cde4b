"""How well searches found what the key says is relevant."""

import math
from collections.abc import Collection, Sequence

from testbed.model.key import KeyTask

DEPTH = 10


def relevant(task: KeyTask) -> set[str]:
    """The documents that hold evidence for an insight."""
    return {at.document for fact in task.insights for way in fact.evidence for at in way}


def ndcg(ranked: Sequence[str], wanted: Collection[str]) -> float:
    """At a depth of ten, with every wanted document worth the same."""
    gains = [1 / math.log2(place + 2) for place in range(DEPTH)]
    found = sum(gain for gain, one in zip(gains, ranked, strict=False) if one in wanted)
    return found / sum(gains[: len(wanted)]) if wanted else 0
