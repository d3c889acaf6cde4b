"""From a judge's verdicts to the five metrics. These rules are the same for every judge."""

from statistics import fmean, harmonic_mean
from typing import Any, get_args

from testbed.judging.judge import Judgement
from testbed.model.errors import TestbedError
from testbed.model.key import KeyTask
from testbed.model.score import Criterion

_DRBENCH_SPARE_CLAIMS = 5


def measure(task: KeyTask, judgement: Judgement) -> dict[str, Any]:
    """The fields of a score. Raises if a verdict is missing, since that must never pass."""
    for facts, verdicts in (
        (task.insights, judgement.insights),
        (task.distractors, judgement.distractors),
    ):
        if sorted(fact.id for fact in facts) != sorted(verdict.about for verdict in verdicts):
            raise TestbedError("The judge did not give one verdict for each fact.")
    ratings = judgement.quality
    if set(ratings) != set(get_args(Criterion)) or not all(
        0 <= r.value <= 1 for r in ratings.values()
    ):
        raise TestbedError("The judge did not rate each of the six criteria from 0 to 1.")
    found = [verdict for verdict in judgement.insights if verdict.holds]
    taken = {verdict.about for verdict in judgement.distractors if verdict.holds}
    recall = len(found) / len(task.insights)
    avoidance = 1 - len(taken) / len(task.distractors) if task.distractors else None
    factuality = fmean(claim.holds for claim in judgement.claims) if judgement.claims else None
    quality = fmean(rating.value for rating in ratings.values())
    parts = [recall, factuality or 0, quality, *([] if avoidance is None else [avoidance])]
    unread = judgement.claims[len(task.insights) + _DRBENCH_SPARE_CLAIMS :]
    cut = min((claim.span[0] for claim in unread if claim.span), default=None)
    early = [one for one in found if cut is None or (one.span and one.span[0] < cut)]
    return {
        "insight_recall": recall,
        "distractor_avoidance": avoidance,
        "factuality": factuality,
        "report_quality": quality,
        "overall": float(harmonic_mean(parts)),
        "drbench_recall": len(early) / len(task.insights),
        "found": tuple(verdict.about for verdict in found),
        "taken": tuple(fact.id for fact in task.distractors if fact.id in taken),
        **vars(judgement),
    }
