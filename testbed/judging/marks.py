"""Whether a report keeps what marks a distractor: its status, subject, period or scope."""

from dataclasses import replace

from testbed.judging.clauses import Clauses, Spot
from testbed.judging.entities import Entities
from testbed.judging.kit import Kit
from testbed.judging.periods import periods_at, periods_in, right_period
from testbed.judging.stance import cue, remark_on, surroundings
from testbed.judging.targets import Target
from testbed.model.key import Status

_ANY_STATUS = ("draft", "superseded", "forecast", "proposed", "rumour")
SAYS_THE_SAME = {
    "draft": _ANY_STATUS,
    "forecast": ("forecast", "draft", "superseded", "proposed"),
    "proposed": ("proposed", "draft", "superseded", "forecast"),
    "superseded": ("superseded", "draft", "other-period"),
    "rumour": ("rumour", "draft"),
    "other-period": ("other-period", "superseded"),
    "other-subject": ("other-subject",),
}
"""For each kind of mark, the kinds that a report may put in its place without changing it."""


def kept_apart(
    clauses: Clauses, spot: Spot, target: Target, insight: Target | None, entities: Entities
) -> str | None:
    """How the report keeps it apart from its findings. `insight` is the one that it mimics."""
    kit, cues, around = clauses.kit, clauses.kit.cues, surroundings(clauses, spot)
    own = (insight or target).terms
    for heading in clauses.claim.headings[1:]:
        if word := cue(cues.rejecting_headings, heading, own, kit):
            return f"it is listed as set aside ('{word}')"
    if insight is None:
        word = cue(cues.irrelevance, around, own, kit)
        return f"it is set aside ('{word}')" if word else None
    if reason := _rightly_placed(clauses, spot, target, insight, entities):
        return reason
    asked = insight.fact.status
    if asked != "actual" and not marked_as(asked, spot.own, kit):
        return f"it is not given as the {asked} value"
    if asked != "actual":
        return "it is rightly given as current" if cues.current.search(spot.lead) else None
    if word := cue(cues.premise, clauses.near(spot), own, kit):
        return f"it is given as the asker's ('{word}')"
    if target.qualitative and target.statement != target.fact.text:
        own |= kit.terms(target.core)
    for pattern in (
        cues.rejection,
        cues.doubt,
        *(cues.marks[k] for k in _kinds(target, insight, clauses)),
    ):
        if word := cue(pattern, around, own, kit):
            return f"it is marked ('{word}')"
    if _keeps_its_words(around, target, insight, clauses):
        return "it keeps what sets it apart"
    if target.fact.scope and (word := cue(cues.narrowing, spot.own, own, kit)):
        return f"it is given for a part ('{word}')"
    return (
        "it is only a point of comparison"
        if spot.comparative and not _dated(clauses, spot, insight)
        else None
    )


def marked_as(status: Status, text: str, kit: Kit) -> bool:
    """Whether the text gives a value as a forecast, or as a former one."""
    return bool(kit.cues.marks[status].search(text) or kit.cues.tenses[status].search(text))


def _rightly_placed(
    clauses: Clauses, spot: Spot, target: Target, insight: Target, entities: Entities
) -> str | None:
    remark = remark_on(clauses)
    # A rumour's own subject is part of what it claims, and does not set it apart.
    alleged = target.qualitative and target.statement != target.fact.text
    if target.subject and target.subject != insight.subject and not alleged:
        about = entities.about(clauses, spot, insight.subject or target.subject, insight.fact.text)
        named_after = not about and any(n.name == target.subject for n in entities.find(remark))
        if about == target.subject or named_after:
            return f"it is rightly said of {target.subject}"
    given = periods_in(" ".join(spot.rest.split()[:7]), clauses.kit)[:1]
    given = given or periods_at(clauses, spot) or periods_in(remark, clauses.kit)
    given = [replace(dated, exact=False) for dated in given]
    if right_period(given, target.periods) and right_period(given, insight.periods) is False:
        return f"it is rightly given for {given[0].written}"
    return None


def _kinds(target: Target, insight: Target, clauses: Clauses) -> list[str]:
    fact = target.fact
    own = {fact.status} - {"actual"} if fact.measure else set(clauses.kit.cues.marks_in(fact.text))
    own |= {"other-period"} if not set(target.periods) <= set(insight.periods) else set()
    own |= {"other-subject"} if target.subject != insight.subject else set()
    kinds = (kind for mark in sorted(own) for kind in SAYS_THE_SAME[mark])
    return list(dict.fromkeys(kinds)) or list(_ANY_STATUS)


def _keeps_its_words(around: str, target: Target, insight: Target, clauses: Clauses) -> bool:
    """A scope, or a plain sentence's own way of marking itself: "a bill that was voted down"."""
    fact, kit = target.fact, clauses.kit
    by_words = not (fact.measure or target.qualitative) and target.subject == insight.subject
    by_words = by_words and set(target.periods) <= set(insight.periods)
    marks = kit.terms(fact.scope or (target.core if by_words else "")) - insight.terms
    kept = marks & kit.terms(around)
    return bool(kept) and len(kept) >= min(2, len(marks) - bool(fact.scope))


def _dated(clauses: Clauses, spot: Spot, insight: Target) -> bool:
    """Whether it is given for the insight's own period."""
    return bool(right_period(periods_at(clauses, spot), insight.periods))
