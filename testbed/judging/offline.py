"""The default judge. It runs on this machine, costs nothing and gives the same verdicts each time."""

from collections.abc import Iterable, Sequence

from testbed.judging.claims import read_report
from testbed.judging.clauses import Clauses
from testbed.judging.entities import Entities
from testbed.judging.factuality import FactChecker
from testbed.judging.findings import find
from testbed.judging.judge import Judgement
from testbed.judging.kit import Kit, kit_for
from testbed.judging.matching import Matcher
from testbed.judging.quality import Reviewed, rate
from testbed.judging.sources import Sources
from testbed.judging.targets import read_targets
from testbed.model.key import KeyFact, KeyTask
from testbed.store.world import World


class OfflineJudge:
    name = "offline-1"
    """Raised whenever a change to the code, the cues or the weights can change a verdict."""

    def judge(self, world: World, task: KeyTask, report: str) -> Judgement:
        kit = kit_for(task.language)
        staff = [person.name for person in world.manifest.people]
        facts = (*task.insights, *task.distractors)
        matcher = matcher_for(task.question, facts, kit, task.company, world.key.subjects, staff)
        insights = [matcher.targets[insight.id] for insight in task.insights]
        parsed = read_report(report, kit.cues)
        claims = [Clauses(claim, kit) for claim in parsed.claims]
        findings = find(matcher, insights, claims, task.word_limit)
        factual = FactChecker(Sources(world.index), matcher).check(parsed, claims, findings)
        reviewed = Reviewed(
            task.question, task.word_limit, parsed.words, claims, insights, findings, factual
        )
        return Judgement(
            insights=tuple(findings.insights),
            distractors=tuple(findings.distractors),
            claims=tuple(factual.values()),
            quality=rate(reviewed, matcher),
        )


def matcher_for(
    question: str,
    facts: Sequence[KeyFact],
    kit: Kit,
    company: str = "",
    subjects: Iterable[str] = (),
    staff: Iterable[str] = (),
) -> Matcher:
    targets = read_targets(question, facts, company, kit)
    named = {target.subject for target in targets.values() if target.subject}
    answers = {target.name for target in targets.values() if target.name}
    bystanders = [*staff, *answers, *[company] * bool(company)]
    return Matcher(targets, Entities({*subjects, *named}, bystanders, kit), kit)
