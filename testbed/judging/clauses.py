"""A claim in clauses, so that each figure keeps its own subject, period and qualifiers."""

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from testbed.judging.claims import Claim
from testbed.judging.cues import Pattern
from testbed.judging.kit import Kit
from testbed.model.period import Period
from testbed.values.quantity import Quantity
from testbed.values.reading import Mention

_PUNCTUATION = re.compile(
    r";|(?<=[a-z\d\"”]{2}\.) (?=[A-Z])|\((?![^()]{1,16}\):)|\)(?!:)| [—–-] |—|,(?= (?:and )?not\b)"
)
_NEW_CLAUSE = re.compile(r", (?:and|so) ")
_BETWEEN_FIGURES = (re.compile(r",? (?:and|or|with) |, "), re.compile(r" to (?=\W*$)"))
_SPACE = re.compile(" ")
_NOTE = re.compile(
    r"\([^()]{1,24}\)|(?:, | in )[^\s,:]+(?: [a-z]+)?(?=: $)|%|[£$€]\S*(?=:)|^\w+(?=: $)"
)
Span = tuple[int, int]


@dataclass(frozen=True, slots=True)
class Spot:
    """A place in a claim, with what surrounds it."""

    span: Span
    clause: Span
    own: str
    """Its clause."""
    lead: str
    """Its clause, up to the place itself."""
    rest: str
    free: tuple[Span, ...]
    """The other clauses that have no figure of their own to speak of."""
    comparative: bool
    """Whether it is what something else is compared with, as in "up from 9%"."""


class Clauses:
    def __init__(self, claim: Claim, kit: Kit) -> None:
        self.claim, self.text, self.kit = claim, claim.text, kit

    @cached_property
    def mentions(self) -> list[Mention]:
        return [self._with_unit(mention) for mention in self.kit.values(self.text)]

    def _with_unit(self, mention: Mention) -> Mention:
        """A number alone after a label has the unit that its column, row or heading notes."""
        bare, before = mention.value, self.text[: mention.start]
        if (
            not isinstance(bare, Quantity)
            or bare.unit
            or bare.step > 1
            or not before.endswith(": ")
        ):
            return mention
        cells = before.split("; ")
        for label in (cells[-1], f"{cells[0]}: ", *(f"{h}: " for h in self.claim.headings[-1:])):
            for note in _NOTE.finditer(label):
                if (noted := self.kit.reader.with_note(bare, note[0])) != bare:
                    return Mention(mention.start, mention.end, noted)
        return mention

    @cached_property
    def figures(self) -> list[Mention]:
        """Quantities and dates, but not the scale in "3.1 out of 5"."""
        return [
            mention
            for mention in self.mentions
            if not isinstance(mention.value, Period)
            and not self.governed(self.kit.cues.scale, mention)
            and not self.text[: mention.start].endswith(" / ")
        ]

    def governed(self, cue: Pattern, mention: Mention) -> bool:
        return self.kit.cues.governs(cue, self.text[: mention.start], self.text[mention.end :])

    @cached_property
    def terms(self) -> frozenset[str]:
        return self.kit.terms(self.text)

    @cached_property
    def spans(self) -> list[Span]:
        text = self.text
        breaks = (*_PUNCTUATION.finditer(text), *self.kit.cues.clause_break.finditer(text))
        cuts = {found.start() for found in breaks}
        cuts |= {found.start() for found in _NEW_CLAUSE.finditer(text)}
        for one, other in pairwise(self.figures):
            if type(one.value) is type(other.value) and not any(
                one.end <= cut <= other.start for cut in cuts
            ):
                cuts.update(self._joint(one.end, other.start))
        cuts = {cut for cut in cuts if not any(m.start < cut < m.end for m in self.mentions)}
        return list(pairwise(sorted({0, *cuts, len(text)}))) or [(0, 0)]

    def _joint(self, start: int, end: int) -> list[int]:
        """Where the words of one figure end and those of the next begin, if that can be told."""
        cues = self.kit.cues
        for pattern in (cues.after_figure, _SPACE) if cues.head_final else _BETWEEN_FIGURES:
            if joints := list(pattern.finditer(self.text, start, end)):
                worded = [] if cues.head_final else [one for one in joints if one[0] != ", "]
                return [(worded[-1] if worded else joints[0]).start()]
        return []

    def at(self, start: int, end: int, rivals: tuple[Span, ...] = ()) -> Spot:
        """`rivals` are the places of other answers, where the answers are not figures."""
        text = self.text
        first, last = next((span for span in self.spans if span[1] > start), self.spans[-1])
        last = max(last, end)
        kind = next((type(m.value) for m in self.figures if m.start == start), None)
        taken = [m.start for m in self.figures if type(m.value) is kind] + [at for at, _ in rivals]
        free = tuple(
            (a, b)
            for a, b in self.spans
            if (b <= first or a >= last) and not any(a <= at < b for at in taken)
        )
        lead, cues = text[first:start], self.kit.cues
        compared = text[end:] if cues.head_final else lead.lstrip(" ,;(—–-") if first else ""
        return Spot(
            span=(start, end),
            clause=(first, last),
            own=text[first:last],
            lead=lead,
            rest=text[end:last],
            free=free,
            comparative=bool(cues.comparison.match(compared)),
        )

    def near(self, spot: Spot) -> str:
        """The spot's clause together with the free ones."""
        return "".join(self.text[a:b] for a, b in sorted((spot.clause, *spot.free)))

    @property
    def label(self) -> str:
        """The closest headings, which often say what a bare figure is."""
        return ". ".join(self.claim.headings[-2:])
