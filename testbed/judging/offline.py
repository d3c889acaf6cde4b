"""The default judge. It runs locally, costs nothing and gives the same verdicts each time."""

from collections.abc import Iterable, Mapping, Sequence

from testbed.judging.claims import Claim, Report, read_report, read_source
from testbed.judging.clauses import Clauses
from testbed.judging.entities import Entities
from testbed.judging.factuality import FactChecker
from testbed.judging.findings import find
from testbed.judging.judge import Judgement
from testbed.judging.kit import Kit, kit_for
from testbed.judging.matching import Matcher
from testbed.judging.passages import Source
from testbed.judging.quality import Reviewed, rate
from testbed.judging.sources import Sources
from testbed.judging.support import Support
from testbed.judging.targets import read_targets
from testbed.model.document import Passage
from testbed.model.key import KeyFact, KeyTask
from testbed.model.language import language_of
from testbed.model.score import Verdict
from testbed.store.world import World


class OfflineJudge:
    name = "offline-2"
    """Raised whenever a change to the code, the cues or the weights can change a verdict."""

    def judge(self, world: World, task: KeyTask, report: str) -> Judgement:
        matcher, checker, parsed, claims = read(world, task, report)
        insights = [matcher.targets[insight.id] for insight in task.insights]
        findings = find(matcher, insights, claims, task.word_limit)
        factual = checker.check(findings)
        reviewed = Reviewed(
            task.question, task.word_limit, parsed.words, claims, insights, findings, factual
        )
        return Judgement(
            insights=tuple(findings.insights),
            distractors=tuple(findings.distractors),
            claims=tuple(factual.values()),
            quality=rate(reviewed, matcher),
        )

    def states(self, text: str, statement: str) -> Verdict:
        kit = kit_for(language_of(f"{statement} {text}"))
        matcher = matcher_for("", [KeyFact(id="statement", text=statement, kind="stated")], kit)
        claims = [Clauses(claim, kit) for claim in read_report(text, kit.cues).claims]
        return find(matcher, list(matcher.targets.values()), claims, len(text)).insights[0]

    def supports(self, text: str, statement: str) -> Verdict:
        support, claim, source = support_pair(text, statement)
        backing = support.check(claim, [source])
        passage = backing.passage.text if backing.passage else None
        return Verdict(about=statement, holds=backing.holds, reason=backing.reason, passage=passage)


def read(
    world: World, task: KeyTask, report: str
) -> tuple[Matcher, FactChecker, Report, list[Clauses]]:
    """All that is known of a report before any verdict."""
    kit, staff = kit_for(task.language), [person.name for person in world.manifest.people]
    facts = (*task.insights, *task.distractors)
    parsed = read_report(report, kit.cues)
    matcher = matcher_for(
        task.question, facts, kit, task.company, world.key.subjects, staff, _aliases(facts, parsed)
    )
    claims = [Clauses(claim, kit) for claim in parsed.claims]
    checker = FactChecker(Sources(world.index), matcher, parsed, claims)
    matcher.pointers, matcher.rebutted = checker.pointers(), checker.rebutted()
    return matcher, checker, parsed, claims


def _aliases(facts: Sequence[KeyFact], report: Report) -> dict[str, str]:
    """What each alias means to a reader: its subject if the report says so, and else itself."""
    meanings: dict[str, str] = {}
    texts = [" ".join((*claim.headings, *claim.before[-1:], claim.text)) for claim in report.claims]
    for fact in facts:
        known = (fact.subject or "").split()[:1]
        for alias in reversed(fact.aliases):
            linked = any(alias in text and name in text for text in texts for name in known)
            known += [alias] * linked
            meanings[alias] = fact.subject if linked and fact.subject else alias
    return meanings


def support_pair(text: str, statement: str) -> tuple[Support, Clauses, Source]:
    """A loose text and statement, as if the one were a document and the other cited it."""
    kit = kit_for(language_of(f"{statement} {text}"))
    lines = [line for line in text.splitlines() if line.strip(" |-:")]
    claims = read_source(
        "", [Passage(f"line {n}", line) for n, line in enumerate(lines, 1)], kit.cues
    )
    source = Source("text", [Clauses(claim, kit) for claim in claims])
    claim = Clauses(Claim(" ".join(statement.split()), (0, len(statement))), kit)
    return Support(Entities((), (), kit), kit), claim, source


def matcher_for(
    question: str,
    facts: Sequence[KeyFact],
    kit: Kit,
    company: str = "",
    subjects: Iterable[str] = (),
    staff: Sequence[str] = (),
    aliases: Mapping[str, str] = {},
) -> Matcher:
    targets = read_targets(question, facts, company, staff, kit)
    named = {target.subject for target in targets.values() if target.subject}
    answers = {target.name for target in targets.values() if target.name}
    bystanders = [*staff, *answers, *[company] * bool(company)]
    return Matcher(targets, Entities({*subjects, *named}, bystanders, kit, aliases), kit)
