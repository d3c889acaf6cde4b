"""What the viewer shows of one trial. It is packed, and only unpacked when the trial is opened."""

import gzip
from base64 import b64encode
from functools import lru_cache
from typing import Any

from pydantic_core import to_json

from testbed.diagnosis.checks.case import excerpt
from testbed.diagnosis.sightings import documents_of, planted
from testbed.diagnosis.transcript import Step
from testbed.model.diagnosis import Diagnosis
from testbed.model.key import KeyFact
from testbed.model.score import Score, Verdict
from testbed.results.traces import transcript_of
from testbed.results.viewer.marked import marked
from testbed.running.run_folder import TrialFolder
from testbed.store.world import World

_MOST_CALLS, _MOST_CLAIMS, _MOST_HITS = 300, 150, 10
_STATES = {"i": ("missed", "found"), "d": ("avoided", "taken"), "c": ("unsupported", "supported")}


def packed(
    folder: TrialFolder, score: Score, world: World | None, diagnosis: Diagnosis | None
) -> str:
    details = to_json(_details(folder, score, world) | {"diagnosis": diagnosis})
    return b64encode(gzip.compress(details, 5, mtime=0)).decode()


def _details(folder: TrialFolder, score: Score, world: World | None) -> dict[str, Any]:
    shown = {"status": score.status, "error": score.error, "quality": score.quality}
    if not folder.path.is_dir():
        return shown | {"report": "", "verdicts": [], "calls": [], "trial": None}
    claims = sorted(enumerate(score.claims), key=lambda one: one[1].holds)[:_MOST_CLAIMS]
    groups = {
        "i": enumerate(score.insights),
        "d": enumerate(score.distractors),
        "c": sorted(claims),
    }
    verdicts = {f"{kind}{n}": one for kind, group in groups.items() for n, one in group}
    spans = {name: one.span for name, one in verdicts.items() if one.span}
    holders = {one.document: name[0] for name, one in reversed(verdicts.items()) if name[0] != "c"}
    transcript, facts = transcript_of(folder), world.key.task(score.task) if world else None
    by_id = {one.id: one for one in (*facts.insights, *facts.distractors)} if facts else {}
    return shown | {
        "report": marked(transcript.steps[-1].text, spans),
        "verdicts": [
            _verdict(name, one, world, None if name[0] == "c" else by_id.get(one.about))
            for name, one in verdicts.items()
        ],
        "tallies": {
            "i": f"{len(score.found)} of {len(score.insights)} found",
            "d": f"{len(score.taken)} of {len(score.distractors)} taken",
            "c": f"{sum(one.holds for one in score.claims)} of {len(score.claims)} supported",
        },
        "calls": [_call(step, holders) for step in transcript.steps[:-1][:_MOST_CALLS]],
        "steps": len(transcript.steps),
        "trial": folder.trial(),
    }


def _verdict(
    name: str, verdict: Verdict, world: World | None, fact: KeyFact | None
) -> dict[str, Any]:
    is_claim = name[0] == "c"
    source = planted(world, fact, fact.evidence[0][0]) if world and fact and fact.evidence else None
    title = _title(world, verdict.document) if world and verdict.document else None
    return {
        "name": name,
        "about": verdict.about,
        "state": _STATES[name[0]][verdict.holds],
        "text": verdict.about if is_claim else verdict.passage or verdict.about,
        "reason": verdict.reason,
        "source": " · ".join(filter(None, (title, verdict.locator, verdict.document))),
        "passage": verdict.passage if is_claim else source and source.line,
    }


@lru_cache(20_000)
def _title(world: World, document: str) -> str | None:
    found = world.index.get(document)
    return found.entry.title if found else None


def _call(step: Step, holders: dict[str | None, str]) -> dict[str, Any]:
    (call,) = step.calls
    documents = documents_of(call)
    kept = [one for n, one in enumerate(documents) if n < _MOST_HITS or one["id"] in holders]
    return {
        "step": step.number,
        "tool": call.name,
        "said": excerpt(f"{step.reasoning} {step.text}", 1000),
        "arguments": {name: excerpt(str(value), 200) for name, value in call.arguments.items()},
        "error": excerpt(call.result) if call.failed else None,
        "timing": call.seen and call.seen.model_dump(include={"door", "at", "seconds"}),
        "count": len(documents),
        "documents": [(one["id"], one.get("title"), holders.get(one["id"])) for one in kept],
    }
