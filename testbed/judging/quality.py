"""An estimate of a report's quality on six criteria, each from evidence in the report itself."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from testbed.judging.clauses import Clauses
from testbed.judging.factuality import is_advice
from testbed.judging.findings import Findings
from testbed.judging.matching import Matcher
from testbed.judging.targets import Target
from testbed.model.score import Criterion, Rating, Verdict

_FINDING_ON_TOPIC, _REMARK_ON_TOPIC = 0.45, 0.25
_FOCUSED = 0.6
"""Below this share of relevant claims, a reader has to dig, and every criterion suffers."""
_SAMPLE = 40
_REPEAT = 0.8
_RAW_WEIGHT = 3


@dataclass(frozen=True)
class Reviewed:
    """What is known about a report by the time that its quality is rated."""

    question: str
    word_limit: int
    words: int
    claims: Sequence[Clauses]
    insights: Sequence[Target]
    findings: Findings
    factual: Mapping[Clauses, Verdict]


def rate(report: Reviewed, matcher: Matcher) -> dict[Criterion, Rating]:
    body = [one for one in report.claims if not one.claim.is_heading and (one.terms or one.figures)]
    fresh = _without_repeats(body)
    relevance = _relevance(report, fresh, matcher)
    findings = [one for one in fresh if one in report.factual]
    ratings: dict[Criterion, Rating] = {
        "depth": _depth(report, fresh, findings),
        "persona_fit": _persona_fit(body, findings),
        "coherence": _coherence(body, fresh),
        "consistency": _consistency(report, findings),
        "completeness": _completeness(report, findings, matcher),
    }
    raw = sum(bool(matcher.kit.cues.raw_material.search(one.text)) for one in body)
    readable = min(1, relevance.value / _FOCUSED) ** 2
    readable *= min(1, report.word_limit / max(report.words, 1))
    readable *= max(0, 1 - _RAW_WEIGHT * raw / max(len(body), 1))
    note = f" Scaled by {readable:.2f} for what is off the topic, unedited or past the word limit."
    scaled = {
        name: Rating(value=one.value * readable, reason=one.reason + note * (readable < 1))
        for name, one in ratings.items()
    }
    return {**scaled, "relevance": relevance}


def _without_repeats(body: Sequence[Clauses]) -> list[Clauses]:
    fresh: list[Clauses] = []
    for one in body:
        values = [mention.value for mention in one.mentions]
        if not any(
            len(one.terms & other.terms) >= _REPEAT * len(one.terms | other.terms)
            and values == [mention.value for mention in other.mentions]
            for other in fresh[-300:]
        ):
            fresh.append(one)
    return fresh


def _relevance(report: Reviewed, fresh: Sequence[Clauses], matcher: Matcher) -> Rating:
    kit, targets, entities = matcher.kit, matcher.targets, matcher.entities
    bearing = {name for name, one in targets.items() if one.fact.mimics or one in report.insights}
    subjects = {targets[name].subject for name in bearing} - {None}
    asked = [entities.without_names(report.question), *(one.measure[0] for one in report.insights)]
    topic = kit.terms(" ".join((*asked, *(one.core for one in report.insights))))
    sighted = {
        sighting.clauses: name in bearing
        for name, sightings in report.findings.sightings.items()
        for sighting in sightings
    }

    def on_topic(one: Clauses) -> float:
        if one in sighted:
            return sighted[one]
        about = entities.known_subject(one, one.at(0, len(one.text)))
        if about and subjects and about not in subjects:
            return 0
        quoted = one in report.factual and one.text == report.factual[one].passage
        if not quoted and (is_advice(one) or kit.cues.framing.search(one.text)):
            return 1
        if len(one.terms & topic) >= max(2, len(one.terms) / 4):
            return 1
        words = entities.without_names(one.text)
        closest = max(kit.embedder.similarity(words, part) for part in asked)
        if one in report.factual:
            return closest >= _FINDING_ON_TOPIC
        # A remark that follows a finding takes its topic from the finding.
        follows = any(text in one.claim.before for text in on_topic_texts)
        return 1 if follows or closest >= _REMARK_ON_TOPIC else 0.3

    on_topic_texts = [clauses.text for clauses, bears in sighted.items() if bears]
    sample = fresh[:: len(fresh) // _SAMPLE + 1]
    share = sum(map(on_topic, sample)) / max(len(sample), 1)
    return Rating(value=share, reason=f"{share:.0%} of its sentences bear on the question.")


def _depth(report: Reviewed, fresh: Sequence[Clauses], findings: Sequence[Clauses]) -> Rating:
    backed = sum(report.factual[one].holds for one in findings)
    reasoned = sum(bool(one.kit.cues.inference.search(one.text)) for one in fresh)
    wanted = max(len(report.insights), 1)
    evidence = min(1, backed / wanted)
    value = evidence * (0.6 + 0.4 * min(1, reasoned / (wanted / 2)))
    return Rating(
        value=value, reason=f"{backed} supported findings, and {reasoned} steps of reasoning."
    )


def _persona_fit(body: Sequence[Clauses], findings: Sequence[Clauses]) -> Rating:
    advice = [n for n, one in enumerate(body) if is_advice(one) and one not in findings]
    early = bool(advice) and (advice[0] < 3 or len(body) <= 40)
    said = "Says what to do" + ", where it is easy to find" * early if advice else "Gives no advice"
    return Rating(
        value=bool(findings) * (0.4 + 0.4 * bool(advice) + 0.2 * early), reason=f"{said}."
    )


def _coherence(body: Sequence[Clauses], fresh: Sequence[Clauses]) -> Rating:
    repeats = len(body) - len(fresh)
    unwieldy = sum(len(one.text.split()) > 60 and not one.claim.cells for one in fresh)
    dangling = sum(
        bool(one.kit.cues.needs_antecedent.match(one.text))
        and not one.claim.before
        and len(one.claim.headings) < 2
        for one in fresh
    )
    value = max(0, 1 - (1.5 * repeats + 2 * unwieldy + dangling) / len(body)) if body else 0
    reason = f"{repeats} sentences repeat, {unwieldy} run on and {dangling} refer back to nothing."
    return Rating(value=value, reason=reason)


def _consistency(report: Reviewed, findings: Sequence[Clauses]) -> Rating:
    conflicts, errors = report.findings.conflicts, report.findings.errors
    answered = len(report.findings.stated) + conflicts + errors
    value = max(0, 1 - (2 * conflicts + errors) / max(answered, 1)) if findings else 0
    reason = f"{conflicts} answers contradict each other, and {errors} contradict the ledger."
    return Rating(value=value, reason=reason)


def _completeness(report: Reviewed, findings: Sequence[Clauses], matcher: Matcher) -> Rating:
    """A part counts when the report speaks to it, rightly or not."""

    def addressed(target: Target) -> bool:
        family = (
            name
            for name, one in matcher.targets.items()
            if target.fact.id in (name, one.fact.mimics)
        )
        if any(report.findings.sightings[name] for name in family):
            return True
        ways = [terms for terms in map(matcher.kit.terms, target.measure) if terms]
        return any(len(terms & one.terms) >= 0.7 * len(terms) for terms in ways for one in findings)

    covered = sum(map(addressed, report.insights))
    reason = f"Speaks to {covered} of the {len(report.insights)} parts of the answer."
    return Rating(value=covered / max(len(report.insights), 1), reason=reason)
