"""Whether a claim asserts what it names, or only asks, doubts, denies or reports it."""

import re

from testbed.judging.clauses import Clauses, Spot
from testbed.judging.cues import Pattern
from testbed.judging.kit import Kit

_CLOSE_WORDS = 2
_REACH_WORDS = 6


def cue(pattern: Pattern, text: str, own: frozenset[str], kit: Kit) -> str | None:
    """The first match that is not part of the fact's `own` wording."""
    for found in pattern.finditer(text):
        terms = kit.terms(found[0])
        if not terms or not terms <= own:
            return found[0]
    return None


def withheld(clauses: Clauses, spot: Spot, own: frozenset[str]) -> str | None:
    """Why this spot is not asserted, or None if it is."""
    kit, claim = clauses.kit, clauses.claim
    cues = kit.cues
    if claim.text.rstrip("\"'”) ").endswith("?"):
        return "it is asked as a question"
    if word := cue(cues.supposition, (spot.lead or spot.own).rpartition(", ")[2], own, kit):
        return f"it is only supposed ('{word.strip()}')"
    if word := cue(cues.withholding, spot.own, own, kit):
        return f"it is not given as the real value ('{word}')"
    heading = "".join(claim.headings[-1:]) if len(claim.headings) > 1 else ""
    if word := cue(cues.whether, spot.lead or spot.own, own, kit):
        return f"it is left in doubt ('{word}')"
    for text in (spot.own, *_comments(clauses, spot), heading):
        if word := cue(cues.doubt, text, own, kit):
            return f"it is left in doubt ('{word}')"
        if word := cue(cues.rejection, text, own, kit):
            return f"it is named only to be rejected ('{word}')"
    return None


def negated(clauses: Clauses, spot: Spot, own: frozenset[str], wordings: str) -> bool:
    """Whether a figure or a name is denied. "23% were not on time" denies nothing of "late"."""
    kit = clauses.kit
    negative_fact = bool(_negations(wordings, kit))
    for found in _negations(spot.lead, kit):
        between = spot.lead[found.end() :]
        reach = _CLOSE_WORDS if negative_fact else _REACH_WORDS
        if len(between.split()) <= reach and not re.search(r"[,:]", between):
            return True
    for found in () if negative_fact else _negations(spot.rest, kit):
        denied = kit.reader.terms(spot.rest[found.end() :])[:2]
        if len(spot.rest[: found.start()].split()) <= _REACH_WORDS and denied and denied[0] in own:
            return True
    return False


def reversed_by(clauses: Clauses, spot: Spot, fact: str) -> str | None:
    """The word in which the claim says the opposite of the fact, as "fell" is to "rose"."""
    for one, other in clauses.kit.cues.opposites:
        for ours, theirs in ((one, other), (other, one)):
            if ours.search(fact) and not theirs.search(fact) and not ours.search(spot.own):
                found = theirs.search(spot.own)
                if found and not clauses.kit.cues.shortfall.search(spot.own[: found.start()]):
                    return found[0]
    return None


def surroundings(clauses: Clauses, spot: Spot) -> str:
    """All the text that may carry a mark for this spot."""
    claim, kit = clauses.claim, clauses.kit
    label = claim.headings[-1:] if len(claim.headings) > 1 or claim.before else ()
    carried = claim.before[-1:] if kit.cues.back_reference.match(claim.text) else ()
    quoted = claim.text.startswith(('"', "“")) or kit.cues.back_reference.match(claim.after)
    near = clauses.near(spot)
    if claim.cells:  # what to do about a finding says nothing of its standing
        near = "; ".join(
            cell
            for cell in near.split("; ")
            if not kit.cues.advice_columns.search(cell.partition(": ")[0])
        )
    return " ".join((*label, *carried, near, claim.after if quoted else ""))


def _comments(clauses: Clauses, spot: Spot) -> list[str]:
    """The clauses and the sentence that pass judgement on this spot: "but that is wrong"."""
    cues, text = clauses.kit.cues, clauses.text
    later = [text[a:b] for a, b in spot.free if a >= spot.clause[1]]
    comments = [clause for clause in later[:2] if cues.comment.match(clause) or clauses.claim.cells]
    after = clauses.claim.after
    alone = len(spot.free) == len(clauses.spans) - 1
    if (
        alone
        and cues.comment.match(after)
        and len(after.split()) <= 14
        and not clauses.kit.values(after)
    ):
        comments.append(after)
    return comments


def _negations(text: str, kit: Kit) -> list[re.Match[str]]:
    harmless = [found.span() for found in kit.cues.false_negation.finditer(text)]
    return [
        found
        for found in kit.cues.negation.finditer(text)
        if not any(start <= found.start() < end for start, end in harmless)
    ]
