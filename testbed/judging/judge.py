"""What a judge is given, and what it must decide."""

from dataclasses import dataclass
from typing import Protocol

from testbed.model.key import KeyTask
from testbed.model.score import Criterion, Rating, Verdict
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
