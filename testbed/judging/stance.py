"""Whether a claim asserts what it names, or only asks, doubts, denies or reports it."""

import re
from itertools import takewhile

from testbed.judging.clauses import Clauses, Spot
from testbed.judging.cues import Pattern
from testbed.judging.kit import Kit

_CLOSE_WORDS = 3
_REACH_WORDS = 6


def cue(pattern: Pattern, text: str, own: frozenset[str], kit: Kit) -> str | None:
    """The first match that is not part of the fact's `own` wording."""
    for found in pattern.finditer(text):
        terms = kit.terms(found[0])
        if len(terms) < len(found[0].split()) - 1 or not terms or not terms <= own:
            return found[0]
    return None


def in_quotes(text: str) -> bool:
    return bool(re.fullmatch(r'[\d.) ]*["“][^"”]+["”]\.?', text))


def withheld(
    clauses: Clauses, spot: Spot, own: frozenset[str], fact: str, refusal: bool
) -> str | None:
    """Why this spot is not asserted, or None if it is.

    A `refusal` is a fact such as "we decided not to", which words of rejection only restate.
    """
    kit, claim = clauses.kit, clauses.claim
    cues = kit.cues
    if (spot.own if claim.cells else claim.text).rstrip("\"'”) ").endswith("?"):
        return "it is asked as a question"
    if in_quotes(claim.text) and claim.after and not claim.markers:
        return "it is only quoted"
    frame = spot.own if cues.head_final else spot.lead or spot.own
    if word := cue(cues.supposition, frame.rpartition(", ")[2], own, kit):
        return f"it is only supposed ('{word.strip()}')"
    valued = f"{spot.lead}\0{spot.rest}" if spot.span != spot.clause else f"{spot.own}\0"
    word = cue(cues.withholding, valued, own, kit)
    # A fact that is itself a forecast is rightly given as one.
    if word and not cues.marks_in(word).keys() & cues.marks_in(fact).keys():
        return f"it is not given as the real value ('{word}')"
    if word := cue(cues.whether, frame, own, kit):
        return f"it is left in doubt ('{word}')"
    if undecided := cues.undecided.search(claim.text, spot.span[0]):
        return f"it is left in doubt ('{undecided[0]}')"
    later = claim.text[spot.clause[1] :]
    if word := cue(cues.dismissal, spot.own, own, kit) or cue(
        cues.later_dismissal, later, own, kit
    ):
        return f"it is named only to be rejected ('{word}')"
    headings = claim.headings[1:][-2:]
    for text in (spot.own, *_comments(clauses, spot), *headings):
        if word := cue(cues.doubt, text, own, kit):
            return f"it is left in doubt ('{word}')"
        if (text in headings or not refusal) and (word := cue(cues.rejection, text, own, kit)):
            return f"it is named only to be rejected ('{word}')"
    return None


def negated(clauses: Clauses, spot: Spot, own: frozenset[str], refusal: bool) -> bool:
    """Whether a figure or a name is denied. "23% were not on time" denies nothing of "late"."""
    kit = clauses.kit

    def denies_the_fact(words: str) -> bool:
        return not refusal and any(term in own for term in kit.reader.terms(words)[:1])

    if kit.cues.head_final:  # the figure's own particle counts as a word
        gaps = (spot.rest[: found.start()].split() for found in _negations(spot.rest, kit))
        return any(
            len(gap) < 2 or (len(gap) <= _REACH_WORDS and denies_the_fact(gap[-1])) for gap in gaps
        )
    for found in _negations(spot.lead, kit):
        between = spot.lead[found.end() :]
        close = len(kit.terms(between)) < 2 and len(between.split()) <= _CLOSE_WORDS
        within_reach = len(between.split()) <= _REACH_WORDS and denies_the_fact(between)
        if (close or within_reach or "that" in between.split()[:3]) and not re.search(
            "[,:]", between
        ):
            return True
    return any(
        len(spot.rest[: found.start()].split()) <= _REACH_WORDS
        and denies_the_fact(spot.rest[found.end() :])
        for found in _negations(spot.rest, kit)
    )


def is_refusal(text: str, kit: Kit) -> bool:
    return bool(_negations(text, kit) or kit.cues.refusal.search(text))


def reversed_by(clauses: Clauses, spot: Spot, fact: str) -> str | None:
    """The word in which the claim says the opposite of the fact, as "fell" is to "rose"."""
    cues = clauses.kit.cues
    for one, other in cues.opposites:
        for ours, theirs in ((one, other), (other, one)):
            if ours.search(fact) and not theirs.search(fact) and not ours.search(spot.own):
                found = theirs.search(spot.own)
                if found and not cues.shortfall.search(
                    spot.own[found.end() :] if cues.head_final else spot.own[: found.start()]
                ):
                    return found[0]
    return None


def surroundings(clauses: Clauses, spot: Spot) -> str:
    """All the text that may carry a mark for this spot."""
    claim, cues = clauses.claim, clauses.kit.cues
    label = claim.headings[-1:] if len(claim.headings) > 1 or claim.before else ()
    carried = claim.before[-1:] if cues.back_reference.match(claim.text) else ()
    return " ".join(
        (*label, *carried, clauses.near(spot), _shared(clauses, spot), remark_on(clauses))
    )


def _shared(clauses: Clauses, spot: Spot) -> str:
    """What is said of a whole list of figures: "9% and 12% were withdrawn"."""
    cues = clauses.kit.cues
    if cues.verb.search(spot.own.rpartition(": ")[2]):
        return ""
    later = (clauses.text[a:b] for a, b in clauses.spans if a >= spot.clause[1])
    return next(filter(cues.verb.search, takewhile(cues.joint.match, later)), "")


def remark_on(clauses: Clauses) -> str:
    """The next sentence, if it is about this one."""
    claim, cues = clauses.claim, clauses.kit.cues
    quoted = claim.text.startswith(('"', "“")) or claim.is_heading
    return claim.after if quoted or cues.back_reference.match(claim.after) else ""


def _comments(clauses: Clauses, spot: Spot) -> list[str]:
    """The clauses and the sentence that pass judgement on this spot: "but that is wrong"."""
    cues, text = clauses.kit.cues, clauses.text
    later = [text[a:b] for a, b in spot.free if a >= spot.clause[1]]
    later = [clause.rpartition(": ")[2] for clause in later] if clauses.claim.cells else later
    comments = [clause for clause in later[:2] if cues.comment.match(clause)]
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
