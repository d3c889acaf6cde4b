"""Random generators that depend on the seed and a name, and on nothing else."""

from hashlib import blake2b
from random import Random


def number(seed: int, *names: object) -> int:
    text = "\0".join(map(str, (seed, *names)))
    return int.from_bytes(blake2b(text.encode(), digest_size=8).digest())


def dice(seed: int, *names: object) -> Random:
    return Random(number(seed, *names))
