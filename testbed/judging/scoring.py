"""Scoring reports against a world."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from testbed.judging.judge import Judge, fact_verdict
from testbed.judging.metrics import measure
from testbed.judging.report_files import MAX_CHARACTERS, as_judged, read_report_file
from testbed.model.errors import InputError, TestbedError, suggest
from testbed.model.key import KeyFact
from testbed.model.plugins import load_named
from testbed.model.progress import Progress, silent
from testbed.model.score import Score, Verdict
from testbed.store.world import World, open_world


def find_judge(judge: str | Judge | None) -> Judge:
    """`offline`, `llm`, `llm:MODEL`, or a user's own as `file.py:name` or `module:name`."""
    if judge is not None and not isinstance(judge, str):
        return judge
    kind, _, rest = (judge or "offline").partition(":")
    if kind.casefold() == "llm":
        from testbed.judging.llm.judge import LlmJudge
        from testbed.llm.endpoint import Endpoint

        return LlmJudge(Endpoint(rest))
    if rest:
        found = load_named(f"{kind}:{rest}")
        own: Judge = found() if isinstance(found, type) else found
        if not (hasattr(own, "name") and hasattr(own, "judge")):
            raise InputError(f"{judge} is no judge: it needs a 'name' and a 'judge' method.")
        return own
    if kind.casefold() != "offline":
        raise InputError(f"There is no judge '{judge}'. {suggest(kind, ['offline', 'llm'])}")
    from testbed.judging.offline import OfflineJudge

    return OfflineJudge()


@dataclass(frozen=True)
class Scorer:
    world: World
    judge: Judge

    def score(self, task: str, report: str, path: str) -> Score:
        """A fault of the judge gives an unscored result, never a low one."""
        key = self.world.key.task(task)
        if len(report) > MAX_CHARACTERS:
            return self.failure(task, f"The report is over {MAX_CHARACTERS:,} characters.", path)
        try:
            measured = measure(key, self.judge.judge(self.world, key, as_judged(report)))
        except Exception as fault:
            cause = "" if isinstance(fault, TestbedError) else f"{type(fault).__name__}: "
            return self._score(task, path, status="unscored", error=f"{cause}{fault}")
        return self._score(task, path, status="scored", **measured)

    def failure(self, task: str, error: str, path: str) -> Score:
        """The score of an agent that gave no report: 0 in every metric that the task has."""
        zeros = dict.fromkeys(("insight_recall", "factuality", "report_quality", "overall"), 0)
        key = self.world.key.task(task)
        avoidance = 0 if key.distractors else None
        missed = [
            fact_verdict(one, False, "There is no report.", None, None) for one in key.insights
        ]
        return self._score(
            task, path, status="failed", error=error, distractor_avoidance=avoidance,
            drbench_recall=0, insights=missed, **zeros,
        )  # fmt: skip

    def _score(self, task: str, path: str, **fields: Any) -> Score:
        key = self.world.key.task(task)
        facts = {"insights": key.insights, "distractors": key.distractors}
        for name in facts.keys() & fields.keys():
            by_id = {fact.id: fact for fact in facts[name]}
            fields[name] = [self._described(one, by_id[one.about]) for one in fields[name]]
        return Score(
            path=path, world=self.world.manifest.checksum, task=task, question=key.question,
            domain=key.domain, judge=self.judge.name, **fields,
        )  # fmt: skip

    def _described(self, verdict: Verdict, fact: KeyFact) -> Verdict:
        """With what a comparison slices by, so that a run can be compared without its world."""
        held = (self.world.index.get(at.document) for way in fact.evidence[:1] for at in way)
        sources = sorted({one.entry.source for one in held if one})
        return verdict.model_copy(update={"kind": fact.kind, "sources": tuple(sources)})


def score(
    world: str | Path | World,
    task: str | None,
    reports: str | Path | Iterable[str | Path],
    *,
    judge: str | Judge | None = None,
    progress: Progress = silent,
) -> list[Score]:
    """Score report files that answer one task.

    Args:
        world: A world, opened or as a path.
        task: The task's id. May be None if the world has only one.
        reports: Markdown, text, HTML, docx or pdf files, or DRBench's JSON lists of claims.
        judge: A judge or its name. The offline judge if left out.
        progress: Told how many reports are done.
    """
    opened = open_world(world)
    ids = [one.id for one in opened.key.tasks]
    if task is None and len(ids) > 1:
        raise InputError(f"Name the task that the reports answer. {suggest('', ids)}")
    task = opened.key.task(task or ids[0]).id
    paths = [Path(one) for one in ([reports] if isinstance(reports, str | Path) else reports)]
    texts = [read_report_file(path) for path in paths]
    scorer, scores = Scorer(opened, find_judge(judge)), []
    for path, text in zip(paths, texts, strict=True):
        scores.append(scorer.score(task, text, str(path)))
        progress("Scoring", len(scores), len(paths))
    return scores
