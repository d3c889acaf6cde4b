"""A trial with all that is known of it, ready to be diagnosed."""

from dataclasses import dataclass
from functools import cached_property

from testbed.diagnosis.sightings import Sightings
from testbed.diagnosis.transcript import ToolCall, Transcript
from testbed.model.key import KeyTask
from testbed.model.score import Score
from testbed.store.world import World

SEARCHES = {"search": "query", "search_posts": "terms", "search_mail": "criteria"}
"""Each door's search, with the argument that holds its words."""


@dataclass
class Attempt:
    world: World
    task: KeyTask
    score: Score
    transcript: Transcript
    """Its last step is the report."""
    observed: bool = True
    """False if the report was made elsewhere."""

    @property
    def end(self) -> int:
        return len(self.transcript.steps)

    @cached_property
    def sightings(self) -> Sightings:
        return Sightings(self.transcript)

    @cached_property
    def searches(self) -> list[ToolCall]:
        return [c for c in self.transcript.calls if c.seen and c.succeeded and c.name in SEARCHES]
