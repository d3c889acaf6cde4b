"""How well searches found what the key says is relevant."""

import math
from collections.abc import Collection, Sequence

DEPTH = 10


def ndcg(ranked: Sequence[str], wanted: Collection[str]) -> float:
    """At a depth of ten, with every wanted document worth the same."""
    gains = [1 / math.log2(place + 2) for place in range(DEPTH)]
    found = sum(gain for gain, one in zip(gains, ranked, strict=False) if one in wanted)
    return found / sum(gains[: len(wanted)]) if wanted else 0
