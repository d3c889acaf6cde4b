"""For each wrong or unsupported claim: where its value first appeared, and what carried it on."""

import re

from testbed.diagnosis.attempt import Attempt
from testbed.diagnosis.checks.case import Case, excerpt
from testbed.diagnosis.checks.statements import ungrounded
from testbed.diagnosis.provenance import Value, values
from testbed.model.diagnosis import ClaimTrace
from testbed.model.world import DOCUMENT_ID

_MOST = 100


def of_trial(attempt: Attempt, case: Case) -> list[ClaimTrace]:
    """The judge has said which claims are wrong: the unsupported, and the distractors taken."""
    score = attempt.score
    wrong = {one.quote: one.reason for one in score.distractors if one.holds and one.quote}
    wrong |= {one.quote or one.about: one.reason for one in score.claims if not one.holds}
    traced = []
    for claim, reason in list(wrong.items())[:_MOST]:
        text = DOCUMENT_ID.sub("", claim)
        # The value that came latest is the one that sets this claim apart.
        latest = max(values(text), key=lambda one: case.provenance.steps(one)[:1], default=None)
        loose = next(ungrounded(case, text, attempt.end, attempt.transcript.steps[-1].text), None)
        traced.append(_traced(case, claim, loose or latest, attempt.end, reason, bool(loose)))
    return traced


def of_answer(case: Case) -> list[ClaimTrace]:
    """With no key, a claim is known to be unsupported only if its value has no source."""
    final, traced = case.transcript.final, []
    for sentence in sentences_with_values(final.text if final and not case.blind else ""):
        if final and (value := next(ungrounded(case, sentence, final.number, final.text), None)):
            traced.append(
                _traced(
                    case,
                    sentence,
                    value,
                    final.number,
                    "Nothing in the trace gives this value.",
                    True,
                )
            )
    return traced


def sentences_with_values(text: str) -> list[str]:
    prose = re.sub(r"```.*?```", "", DOCUMENT_ID.sub("", text), flags=re.DOTALL)
    return [one for one in re.split(r"(?<=[.!?])\s+|\n", prose) if any(values(one))][:_MOST]


def _traced(
    case: Case, claim: str, value: Value | None, end: int, reason: str, unsourced: bool
) -> ClaimTrace:
    (step, role), *later = (case.provenance.steps(value) if value else []) or [(end, "agent")]
    return ClaimTrace(
        claim=excerpt(claim, 400),
        value=value and value.text,
        step=max(step, 1),
        origin="user" if role == "system" else role,
        carried=tuple(dict.fromkeys(at for at, who in later if who == "agent" and at > step))[:50],
        unsourced=unsourced,
        reason=reason,
    )
