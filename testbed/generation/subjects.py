"""The customers, sites, systems and other things that facts are about."""

from collections import Counter
from collections.abc import Callable, Mapping
from random import Random
from typing import NamedTuple

from testbed.generation.chance import dice
from testbed.generation.library import Library
from testbed.model.phrase import parse, slots, wordings


class Subject(NamedTuple):
    kind: str
    """Empty for a guest: something that only a plain scenario names."""
    name: str
    phrase: str
    """The name as it stands in a sentence, with its article if it takes one."""
    stands_for: str = ""
    """For an alias, which is a guest too, the name of the subject behind it."""

    @property
    def guest(self) -> bool:
        return not self.kind


class Coiner:
    """Invents names, none twice."""

    def __init__(self, syllables: Mapping[str, tuple[str, ...]], rng: Random) -> None:
        self._syllables, self._rng = syllables, rng
        self._taken: set[str] = set()
        self._uses: Counter[str] = Counter()

    def twins(self, slot: str) -> tuple[str, str]:
        """Two names that start alike."""
        heads, tails = self._syllables[f"{slot}-heads"], self._syllables[f"{slot}-tails"]
        tries = 0
        while True:
            tries += 1
            # Once the short names run out, a second syllable makes room for more.
            head = min(self._rng.sample(heads, 8), key=self._uses.__getitem__)
            head += self._rng.choice(heads).lower() if tries > 50 else ""
            one, other = (head + tail for tail in self._rng.sample(tails, 2))
            doubled = any(name[len(head)] == head[-1] for name in (one, other))
            if not (doubled or one[:-1] in self._taken or other[:-1] in self._taken):
                self._taken |= {one[:-1], other[:-1]}
                self._uses[head] += 1
                return one, other

    def pair(self, pattern: str) -> list[str]:
        wording = self._rng.choice(list(wordings(parse(pattern))))
        names = {slot: self.twins(slot) for slot in slots(wording)}
        return [wording.format_map({s: both[n] for s, both in names.items()}) for n in (0, 1)]


def invent_subjects(
    seed: int,
    library: Library,
    coiner: Coiner,
    wanted: Mapping[str, int],
    spoken_for: Callable[[str], bool],
) -> dict[str, tuple[Subject, ...]]:
    """Of each kind, look-alike pairs side by side. A fixed list of names may give fewer."""
    article = library.language.article
    subjects = {}
    for kind, count in wanted.items():
        rng = dice(seed, "subjects", kind)
        lines = library.kinds[kind].names
        patterns = [line for line in lines if slots(line)]
        fixed = [next(wordings(parse(line))) for line in lines if not slots(line)]
        pairs = [fixed[n : n + 2] for n in range(0, len(fixed), 2)]
        pairs = [
            pair for pair in pairs if not any(spoken_for(p.removeprefix(article)) for p in pair)
        ]
        rng.shuffle(pairs)
        pairs.sort(key=len, reverse=True)  # an odd one out must not shift the pairs after it
        while patterns and 2 * len(pairs) < count + 2:
            pairs.insert(sum(len(pair) == 2 for pair in pairs), coiner.pair(rng.choice(patterns)))
        phrases = [phrase for pair in pairs for phrase in pair][: count + count % 2]
        subjects[kind] = tuple(Subject(kind, p.removeprefix(article), p) for p in phrases)
    return subjects
