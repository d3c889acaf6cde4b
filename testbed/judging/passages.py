"""A cited document, and the passages of it that a claim draws on."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from testbed.judging.claims import SPEAKER
from testbed.judging.clauses import Clauses
from testbed.values.times import Day

_SHORTLIST = 3
_PASSAGES = 5


@dataclass(frozen=True)
class Source:
    """A cited document, read into claims."""

    id: str
    claims: Sequence[Clauses]
    planted: Mapping[str, Clauses] = field(default_factory=dict)
    """Those of its claims that state the task's facts, by the facts' ids."""
    written: Day | None = None

    @cached_property
    def terms(self) -> frozenset[str]:
        return frozenset().union(*(clauses.terms for clauses in self.claims))

    @cached_property
    def verbatim(self) -> dict[str, Clauses]:
        """Each whole sentence, cell of prose and table row, by its words alone."""
        found: dict[str, Clauses] = {}
        for clauses in self.claims:
            cells = [cell.partition(": ")[2] or cell for cell in clauses.claim.cells]
            prose = [cell for cell in cells if cell.endswith(".")]
            found |= dict.fromkeys(
                map(bare_words, (clauses.text, " ".join(cells), *prose)), clauses
            )
        found.pop("", None)
        return found


def closest(claim: Clauses, sources: Sequence[Source]) -> list[tuple[Source, Clauses]]:
    """The passage nearest in meaning, then those that hold most of the claim's other words."""
    kit, text = claim.kit, in_context(claim)
    passages = [(source, passage) for source in sources for passage in source.claims]
    context = kit.terms(text)
    likely = sorted(
        passages,
        key=lambda pair: (
            len(claim.terms & pair[1].terms)
            + len(context & pair[1].terms)
            - pair[1].claim.is_heading
        ),
        reverse=True,
    )[:_SHORTLIST]
    # Where one passage has most of the claim's words, meaning need not be asked.
    plain = likely and len(claim.terms & likely[0][1].terms) > max(2, len(claim.terms) / 2)
    likely += [(source, passage) for source in sources for passage in source.planted.values()]
    if not likely:
        return []
    alike = (kit.embedder.similarity(text, passage.text) for _, passage in likely)
    chosen = [likely[0 if plain else int(np.argmax(list(alike)))]]
    left = set(claim.terms - chosen[0][1].terms)
    while len(chosen) < _PASSAGES:
        best = max(passages, key=lambda pair: len(left & pair[1].terms))
        if not left & best[1].terms:
            break
        chosen.append(best)
        left -= best[1].terms
    return chosen


def in_context(claim: Clauses) -> str:
    """A short claim, or one that points back, with the words that it leans on."""
    leans = len(claim.terms) < 4 or claim.kit.cues.back_reference.match(claim.text)
    lead_in = claim.claim.before[-1:] or claim.claim.headings[-1:]
    return " ".join((*lead_in, claim.text)) if leans else claim.text


def bare_words(text: str) -> str:
    return " ".join(SPEAKER.sub("", text).replace("|", " ").rstrip(".").split()).casefold()
