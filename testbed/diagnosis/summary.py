"""What many diagnoses add up to, and what to change first."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import get_args

from testbed.diagnosis.cues import taxonomy
from testbed.model.diagnosis import Cause, Diagnosis, Evaluator, Mode, Stage

_ORCHESTRATION = 0.2
"""Where repeating and not stopping touch more traces than this, a better prompt will not do."""
_FUNNEL: dict[str, tuple[Stage, ...]] = {
    "Planted": (),
    "Surfaced": ("no_report", "never_surfaced", "unobserved"),
    "Read": ("not_shown",),
    "Reported": ("not_reported",),
    "Right": ("reported_wrongly", "displaced"),
    "Supported": ("uncited",),
}
_PLACES = {
    "attachment": "attachments", "xlsx": "spreadsheets", "docx": "Word files", "pdf": "PDFs",
    "pptx": "slide decks", "email": "mails", "chat": "chat threads", "wiki": "wiki pages",
    "web": "web pages",
}  # fmt: skip
_MOSTLY = 0.7


@dataclass(frozen=True)
class Summary:
    traces: int
    flagged: int
    """Those that have a critical step."""
    funnel: dict[str, int]
    """How many insights got as far as each stage. Empty without a key."""
    losses: dict[Stage, int]
    root_causes: dict[Cause, int]
    failure_modes: dict[Mode, float | None]
    """The share of the traces that have each. None if it was assessed in none."""
    evaluators: dict[Evaluator, float | None]
    advice: list[str]
    """What to change, most pressing first."""


def summarise(diagnoses: Sequence[Diagnosis]) -> Summary:
    lost = Counter(loss.stage for one in diagnoses for loss in one.losses)
    left, funnel = sum(one.insights for one in diagnoses), {}
    for name, stages in _FUNNEL.items() if left else ():
        funnel[name] = left = left - sum(lost[stage] for stage in stages)
    present = Counter(mode.id for one in diagnoses for mode in one.failure_modes)
    values = {
        name: [value for one in diagnoses if (value := one.evaluators[name].value) is not None]
        for name in get_args(Evaluator)
    }
    return Summary(
        traces=len(diagnoses),
        flagged=sum(one.critical_step is not None for one in diagnoses),
        funnel=funnel,
        losses=dict(lost.most_common()),
        root_causes=dict(
            Counter(one.root_cause for one in diagnoses if one.root_cause).most_common()
        ),
        failure_modes={
            mode: None
            if all(mode in one.not_assessed for one in diagnoses)
            else present[mode] / len(diagnoses)
            for mode in get_args(Mode)
        },
        evaluators={name: fmean(some) if some else None for name, some in values.items()},
        advice=_advice(diagnoses, lost),
    )


def worded(phrase: str, sources: Mapping[str | None, float]) -> str:
    """A phrase about a stage, naming the kind of document if most of it is in one."""
    source, most = max(sources.items(), key=lambda one: one[1], default=(None, 0))
    where = _PLACES.get(source or "") if most >= _MOSTLY * sum(sources.values()) else None
    return phrase.format(where=where or "documents")


def _advice(diagnoses: Sequence[Diagnosis], lost: Counter[Stage]) -> list[str]:
    total, advice = len(diagnoses), []
    circling = sum(
        any(mode.id in ("1.3", "1.5") for mode in one.failure_modes) for one in diagnoses
    )
    if circling > max(1, _ORCHESTRATION * total):
        advice.append(
            f"{circling} of {total} traces repeat steps or do not stop. Redesign the loop that "
            f"runs the agent, not its prompt. {taxonomy('modes')['1.5'].advice}"
        )
    broken = Counter(r.rule for one in diagnoses for r in one.rules if r.status == "failed")
    for rule, count in broken.most_common(1):
        remedy = taxonomy("causes")["instruction_not_followed"].advice
        advice.append(f"{count} of {total} traces break the rule '{rule}'. {remedy}")
    for stage, count in lost.most_common(2):
        sources = Counter(
            loss.source for one in diagnoses for loss in one.losses if loss.stage == stage
        )
        why, remedy = worded((term := taxonomy("stages")[stage]).meaning, sources), term.advice
        advice.append(f"For {count} insight{'s' * (count > 1)}, {why}. {remedy}")
    causes = Counter(one.root_cause for one in diagnoses if one.root_cause and not one.losses)
    for cause, count in causes.most_common(2):
        if cause != "instruction_not_followed" or not broken:
            term = taxonomy("causes")[cause]
            advice.append(f"{term.name} breaks {count} of {total} traces. {term.advice}")
    return advice
