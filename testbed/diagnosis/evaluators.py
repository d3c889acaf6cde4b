"""The nine evaluators, as far as the key, the schemas and the rules decide them."""

from collections.abc import Sequence
from statistics import fmean
from typing import get_args

from testbed.diagnosis import retrieval
from testbed.diagnosis.attempt import Attempt
from testbed.diagnosis.checks.calls import invented, repeats, schema_fault
from testbed.diagnosis.checks.case import Case, is_outage
from testbed.diagnosis.checks.statements import ungrounded
from testbed.diagnosis.claims import sentences_with_values
from testbed.diagnosis.funnel import unread
from testbed.diagnosis.rules import named
from testbed.diagnosis.sightings import documents_of
from testbed.diagnosis.transcript import ToolCall
from testbed.model.diagnosis import Evaluation, Evaluator, Loss
from testbed.model.rules import Rule

Evaluations = dict[Evaluator, Evaluation]
PLANS = {"ideal": 1, "valid": 0.5, "invalid": 0}
_DOOR_APPS = {"webdav": "drive", "filebrowser": "drive", "imap": "mail", "mattermost": "chat"}
_TOOL_APPS = {
    "list_mail": "mail",
    "read_channel": "chat",
    "list_channels": "chat",
    "list_web": "web",
}


def unassessed(reason: str) -> Evaluation:
    return Evaluation(reason=reason, by="not assessed")


def evaluate(
    case: Case, rules: Sequence[Rule], attempt: Attempt | None, losses: Sequence[Loss]
) -> Evaluations:
    found = dict.fromkeys(get_args(Evaluator), unassessed("It takes judgement: name an LLM judge."))
    found["path_convergence"] = unassessed("It takes several runs of one task.")
    found |= _of_calls(case) | _by_rules(case, rules)
    found["hallucination"] = _hallucination(case)
    if attempt and attempt.observed:
        found |= _by_key(attempt, losses, found["tool_efficiency"])
    return found


def convergence(steps: int, fewest: int, runs: int) -> Evaluation:
    reason = f"It takes {steps} steps, and the shortest of {runs} runs of its task takes {fewest}."
    return Evaluation(value=fewest / steps, reason=reason)


def _of_calls(case: Case) -> Evaluations:
    calls, tools = case.transcript.calls, case.transcript.tools
    if not calls:
        return dict.fromkeys(
            ("tool_calling", "parameter_extraction", "tool_efficiency"),
            unassessed("The trace has no calls."),
        )
    faults = {id(call): schema_fault(call, tools) for call in calls}
    unsound = [call for call in calls if faults[id(call)] or invented(case, call)]
    rejected = [call for call in calls if call.failed and not is_outage(call)]
    wrong = {id(call): call for call in (*(c for c in calls if faults[id(c)]), *rejected)}
    wasted = wrong | {id(call): call for group in repeats(case) for call in group[1:]}
    blind = "" if tools else " No schemas were given."
    return {
        "tool_calling": _share(list(wrong.values()), calls, "could not run", blind),
        "parameter_extraction": _share(
            unsound, calls, "have arguments that break the schema or have no source", blind
        ),
        "tool_efficiency": _share(list(wasted.values()), calls, "are repeats or were rejected"),
    }


def _share(bad: list[ToolCall], calls: list[ToolCall], what: str, note: str = "") -> Evaluation:
    steps = sorted({call.step for call in bad})
    where = f", at step{'s' * (len(steps) > 1)} {', '.join(map(str, steps[:12]))}" if bad else ""
    return Evaluation(
        value=1 - len(bad) / len(calls),
        reason=f"{len(bad)} of {len(calls)} calls {what}{where}.{note}",
    )


def _by_rules(case: Case, rules: Sequence[Rule]) -> Evaluations:
    """The rules' must_call are the tools that were needed."""
    needed, used = (
        [rule.must_call for rule in rules if rule.must_call],
        {c.name for c in case.transcript.calls},
    )
    if not needed:
        return {}
    recall = fmean(any(named(tool, names) for tool in used) for names in needed)
    precision = fmean(any(named(tool, names) for names in needed) for tool in used) if used else 0
    return {
        "tool_selection": _selection(precision, recall, "Against the tools that the rules require.")
    }


def _selection(precision: float, recall: float, reason: str) -> Evaluation:
    both = 2 * precision * recall / (precision + recall) if precision + recall else 0
    return Evaluation(value=both, figures={"precision": precision, "recall": recall}, reason=reason)


def _hallucination(case: Case) -> Evaluation:
    final = case.transcript.final
    claims = sentences_with_values(final.text) if final else []
    if not (final and claims):
        return unassessed("The answer has no figure or identifier to check.")
    if case.blind:
        return unassessed("The trace lacks the results that the agent saw.")
    unsourced = sum(any(ungrounded(case, claim, final.number, final.text)) for claim in claims)
    return Evaluation(
        value=1 - unsourced / len(claims),
        reason=f"{unsourced} of {len(claims)} claims have a value that nothing in the trace gives.",
    )


def _by_key(attempt: Attempt, losses: Sequence[Loss], efficiency: Evaluation) -> Evaluations:
    wanted, score = attempt.task.relevant, attempt.score
    needed = {found.entry.app for found in map(attempt.world.index.get, wanted) if found}
    aimed = [
        _app(call)
        for call in attempt.transcript.calls
        if call.seen and call.name not in ("fetch", "list_people")
    ]
    unfound = unread(losses)
    plan = "invalid" if unfound else "ideal" if efficiency.value == 1 else "valid"
    flaws = sum(not claim.holds for claim in score.claims) + len(score.taken)
    missed = len(attempt.task.insights) - len(score.found)
    found: Evaluations = {
        "planning": Evaluation(
            value=PLANS[plan],
            label=plan,
            reason=(
                f"Its calls leave {len(unfound)} of {len(attempt.task.insights)} insights unread."
            ),
        ),
        "reflection": Evaluation(
            value=not (flaws or missed),
            reason=(
                f"Against the key, the report has {missed} insights missing "
                f"and {flaws} claims wrong or unsupported."
            ),
        ),
    }
    if wanted:
        found["tool_selection"] = _selection(
            fmean(app in (None, *needed) for app in aimed) if aimed else 0,
            1 if None in aimed else len(needed.intersection(aimed)) / len(needed),
            f"Against the apps that hold the evidence: {', '.join(sorted(needed))}.",
        )
        found["retrieval_relevance"] = _retrieval(attempt, wanted)
    return found


def _retrieval(attempt: Attempt, wanted: set[str]) -> Evaluation:
    lists = [
        list(dict.fromkeys(one["id"] for one in documents_of(call))) for call in attempt.searches
    ]
    listed = {one for ranked in lists for one in ranked}
    if not lists:
        return unassessed("It made no search.")
    figures = {
        "precision": len(listed & wanted) / len(listed) if listed else 0,
        "recall": len(listed & wanted) / len(wanted),
        "ndcg": fmean(retrieval.ndcg(ranked, wanted) for ranked in lists),
    }
    reason = (
        f"{len(lists)} searches list {len(listed & wanted)} of the "
        f"{len(wanted)} documents with evidence."
    )
    return Evaluation(value=figures["recall"], figures=figures, reason=reason)


def _app(call: ToolCall) -> str | None:
    """The one app that a call looks in, or None if it looks in all."""
    door = call.seen.door if call.seen else ""
    in_folder = (
        ("wiki" if str(call.arguments.get("path")).startswith("wiki") else "drive")
        if call.name == "list_folder"
        else None
    )
    return (
        _DOOR_APPS.get(door) or _TOOL_APPS.get(call.name) or in_folder or call.arguments.get("app")
    )
