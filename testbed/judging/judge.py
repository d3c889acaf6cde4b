"""What a judge is given, and what it must decide."""

from dataclasses import dataclass
from typing import Protocol

from testbed.model.key import KeyFact, KeyTask
from testbed.model.score import Criterion, Rating, Verdict
from testbed.model.usage import Usage
from testbed.store.world import World


@dataclass(frozen=True)
class Judgement:
    insights: tuple[Verdict, ...]
    """One for each insight of the task: it holds if the insight is found."""
    distractors: tuple[Verdict, ...]
    """One for each distractor: it holds if the distractor is taken."""
    claims: tuple[Verdict, ...]
    """One for each factual claim, in order: it holds if the claim is supported."""
    quality: dict[Criterion, Rating]
    usage: Usage | None = None


class Judge(Protocol):
    @property
    def name(self) -> str:
        """With its version. Runs scored under different names cannot be compared."""

    def judge(self, world: World, task: KeyTask, report: str) -> Judgement:
        """Raises if it cannot decide, which leaves the trial unscored."""

    def states(self, text: str, statement: str) -> Verdict:
        """Whether a report, `text`, would be credited with this insight. For `calibrate`."""

    def supports(self, text: str, statement: str) -> Verdict:
        """Whether a source, `text`, would bear out this claim. For `calibrate`."""


def fact_verdict(
    fact: KeyFact, holds: bool, reason: str, span: tuple[int, int] | None, quote: str | None
) -> Verdict:
    """A verdict on an insight or a distractor, pointing at where it was planted."""
    source = next((way[0] for way in fact.evidence), None)
    return Verdict(
        about=fact.id,
        holds=holds,
        reason=reason,
        span=span,
        quote=quote,
        document=source.document if source else None,
        locator=source.locator if source else None,
        passage=fact.text,
    )
