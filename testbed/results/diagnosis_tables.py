"""Diagnoses as rows of text."""

from collections import Counter
from pathlib import Path

from testbed.diagnosis.cues import taxonomy
from testbed.diagnosis.summary import Summary
from testbed.model.diagnosis import Diagnosis
from testbed.results.diagnosing import Diagnoses
from testbed.results.tables import Part, Table, share

_MOST_TRACES = 40


def of_diagnoses(result: Diagnoses) -> list[Part]:
    """One trace is shown in full, and several by a line each."""
    summary, causes = result.summary, taxonomy("causes")
    rows = [
        (
            Path(one.path).name, str(one.steps), str(one.critical_step or "-"),
            causes[one.root_cause].name if one.root_cause else "-",
            " ".join(mode.id for mode in one.failure_modes), one.explanation,
        )
        for one in sorted(result.traces, key=lambda one: one.critical_step is None)[:_MOST_TRACES]
    ]  # fmt: skip
    parts: list[Part] = [Table(("Trace", "Steps", "Critical", "Root cause", "Modes", "Why"), rows)]
    if summary.funnel:
        parts.append(
            Table(
                ("Insights", *summary.funnel),
                [("", *map(str, summary.funnel.values()))],
                len(summary.funnel),
            )
        )
    parts += _in_full(result.traces[0]) if len(result.traces) == 1 else _in_sum(summary)
    outcomes = Counter((r.rule, str(r.status)) for one in result.traces for r in one.rules)
    statuses = ("passed", "failed", "not_applicable")
    rules = [
        (rule, *(str(outcomes[rule, status]) for status in statuses))
        for rule in dict.fromkeys(rule for rule, _ in outcomes)
    ]
    parts.append(Table(("Rule", "Passed", "Failed", "Not applicable"), rules, 3))
    if unknown := [mode for mode, value in summary.failure_modes.items() if value is None]:
        parts.append(f"Not assessed, for want of an LLM judge: modes {', '.join(unknown)}.")
    parts += dict.fromkeys(one.note for one in result.traces if one.note)
    parts += [
        f"{'Change first' if n == 0 else 'Then'}: {one}" for n, one in enumerate(summary.advice)
    ]
    return [part for part in parts if isinstance(part, str) or part.rows]


def _in_full(one: Diagnosis) -> list[Table]:
    violations = [
        (str(v.step), v.check, "yes" if v.recovered else "no", v.message, v.evidence)
        for v in one.violations[:_MOST_TRACES]
    ]
    claims = [
        (
            c.claim,
            c.value or "-",
            f"step {c.step}, from the {c.origin}",
            ", ".join(map(str, c.carried)),
        )
        for c in one.claims
    ]
    rated = [
        (name.replace("_", " "), e.label or share(e.value), e.reason)
        for name, e in one.evaluators.items()
    ]
    return [
        Table(("Step", "Check", "Recovered", "Violation", "Evidence"), violations),
        Table(("Claim", "Value", "First seen", "Carried by"), claims),
        Table(("Evaluator", "Result", "Why"), rated),
    ]


def _in_sum(summary: Summary) -> list[Table]:
    modes = [
        (f"{mode} {taxonomy('modes')[mode].name}", f"{value:.0%}")
        for mode, value in summary.failure_modes.items()
        if value
    ]
    rated = [
        (name.replace("_", " "), "not assessed" if value is None else share(value))
        for name, value in summary.evaluators.items()
    ]
    return [Table(("Failure mode", "Traces"), modes, 1), Table(("Evaluator", "Mean"), rated, 1)]
