"""What the viewer shows of one trial. It is packed, and only unpacked when the trial is opened."""

import gzip
from base64 import b64encode
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from pydantic_core import to_json

from testbed.judging.report_files import from_claim_list
from testbed.model.score import Score, Verdict
from testbed.model.trial import Call
from testbed.results.viewer.marked import marked
from testbed.running.run_folder import TrialFolder
from testbed.store.world import World
from testbed.values.reading import reader_for

_MOST_CALLS, _MOST_CLAIMS, _MOST_HITS = 300, 150, 10
_STATES = {"i": ("missed", "found"), "d": ("avoided", "taken"), "c": ("unsupported", "supported")}


def packed(folder: TrialFolder, score: Score, world: World | None) -> str:
    return b64encode(gzip.compress(to_json(_details(folder, score, world)), 5, mtime=0)).decode()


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
    return shown | {
        "report": marked(from_claim_list(folder.report()), spans),
        "verdicts": [_verdict(name, one, world) for name, one in verdicts.items()],
        "tallies": {
            "i": f"{len(score.found)} of {len(score.insights)} found",
            "d": f"{len(score.taken)} of {len(score.distractors)} taken",
            "c": f"{sum(one.holds for one in score.claims)} of {len(score.claims)} supported",
        },
        "calls": [_call(call, holders) for call in folder.calls()[:_MOST_CALLS]],
        "trial": folder.trial(),
    }


def _verdict(name: str, verdict: Verdict, world: World | None) -> dict[str, Any]:
    planted = name[0] != "c"
    text = (verdict.passage if planted else None) or verdict.about
    title, passage = (
        _source(world, verdict.document, verdict.locator, text)
        if world and verdict.document
        else (None, None)
    )
    return {
        "name": name,
        "state": _STATES[name[0]][verdict.holds],
        "text": text,
        "reason": verdict.reason,
        "source": " · ".join(filter(None, (title, verdict.locator, verdict.document))),
        "passage": passage if planted else verdict.passage,
    }


@lru_cache(20_000)
def _source(
    world: World, document: str, locator: str | None, text: str
) -> tuple[str | None, str | None]:
    """The document's title, and the line at the locator that is most like the text."""
    if not (found := world.index.get(document)):
        return None, None
    terms = reader_for(world.manifest.language).terms
    wanted, there = set(terms(text)), [one.text for one in found.at(locator or "")]
    return found.entry.title, max(
        there, key=lambda line: len(wanted.intersection(terms(line))), default=None
    )


def _call(call: Call, holders: dict[str | None, str]) -> dict[str, Any]:
    documents = list(_documents(call.result))
    kept = [one for n, one in enumerate(documents) if n < _MOST_HITS or one["id"] in holders]
    return call.model_dump(exclude={"result", "arguments"}) | {
        "arguments": {name: str(value)[:300] for name, value in call.arguments.items()},
        "count": len(documents),
        "documents": [(one["id"], one.get("title"), holders.get(one["id"])) for one in kept],
    }


def _documents(result: object) -> Iterator[dict[str, Any]]:
    if isinstance(result, dict):
        yield from [result] if "id" in result else _documents(result.get("documents"))
    elif isinstance(result, list):
        yield from (one for one in result if isinstance(one, dict) and "id" in one)
