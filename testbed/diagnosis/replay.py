"""Why a document never surfaced, found by making the agent's searches again with wider settings."""

from contextlib import suppress
from functools import cached_property

from testbed.diagnosis.attempt import SEARCHES, Attempt
from testbed.diagnosis.cues import cues
from testbed.diagnosis.sightings import documents_of
from testbed.diagnosis.transcript import ToolCall
from testbed.model.diagnosis import Loss, Violation
from testbed.model.environment import LOCAL
from testbed.model.errors import InputError
from testbed.values.reading import reader_for

_FILTERS = ("app", "person", "after", "before")
_DEPTH, _MOST_SEARCHES, _ENOUGH, _LONG = 50, 60, 4, 16


class Replay:
    def __init__(self, attempt: Attempt) -> None:
        self._attempt = attempt

    def explain(self, loss: Loss) -> Violation:
        attempt = self._attempt
        fact = next(one for one in attempt.task.insights if one.id == loss.insight)
        about = {"check": loss.stage, "evidence": fact.text}
        ranks = [
            (ids.index(loss.document) + 1, call)
            for call, ids in self._wider
            if loss.document in ids
        ]
        for call in (call for rank, call in ranks if rank <= _seen(call)):
            if call.failed:
                outage = cues().outage.search(call.result or "")
                message = (
                    "This search failed and was not made again. It "
                    f"would have found {loss.document}."
                )
                return Violation(
                    **about,
                    step=call.step,
                    message=message,
                    cause="system_failure" if outage else "invalid_invocation",
                    mode=None if outage else "1.1",
                )
            if filters := ", ".join(
                f"{name}={call.arguments[name]}" for name in _FILTERS if call.arguments.get(name)
            ):
                message = f"Without {filters}, this search would have found {loss.document}."
                return Violation(
                    **about,
                    step=call.step,
                    message=message,
                    cause="instruction_not_followed",
                    mode="1.1",
                )
        if not (own := [call for call, aims in self._aims if fact.id in aims]):
            message = f"It stops without a search for the part that {loss.document} answers."
            return Violation(
                **about, step=attempt.end, message=message, cause="plan_misaligned", mode="3.1"
            )
        rank, call = min(
            (one for one in ranks if one[1] in own), key=lambda one: one[0], default=(0, own[-1])
        )
        message = (
            f"This search has {loss.document} in place {rank}, and asks for only {_seen(call)}."
            if rank > _seen(call)
            else f"This search is for it, and its words do not find {loss.document}."
        )
        return Violation(**about, step=call.step, message=message, cause="plan_misaligned")

    @cached_property
    def _aims(self) -> list[tuple[ToolCall, set[str]]]:
        """Each search with the insights whose measure it names best. A catch-all is for none."""
        task = self._attempt.task
        reader = reader_for(task.language)
        names = set(
            reader.terms(
                " ".join([*(f.subject or "" for f in task.insights), *reader.names(task.question)])
            )
        )
        wordings = {
            fact.id: [
                set(reader.terms(reader.without_values(one))) - names
                for one in (fact.measure or fact.text, *fact.wordings)
            ]
            for fact in task.insights
        }
        aimed = []
        for call in self._attempt.searches:
            query = set(reader.terms(str(call.arguments.get(SEARCHES[call.name])))) - names
            fits = {
                name: max(len(words & query) / max(1, min(len(words), _ENOUGH)) for words in some)
                for name, some in wordings.items()
            }
            # Words that are lost in a long query aim at nothing. Then what came first tells.
            fits = {name: fit * (len(query) <= _LONG) for name, fit in fits.items()}
            top = [one["id"] for one in documents_of(call)[:1]]
            first = {
                f.id
                for f in task.insights
                for way in f.evidence
                for at in way
                if at.document in top
            }
            met = {name for name in first if fits[name] >= 0.5 or len(query) > _LONG}
            best = met or {name for name, fit in fits.items() if fit >= max(0.5, *fits.values())}
            aimed.append((call, best if len(best) <= max(2, len(fits) / 2) else set()))
        return aimed

    @cached_property
    def _wider(self) -> list[tuple[ToolCall, list[str]]]:
        """An endpoint's embedding is left alone, since a diagnosis sends nothing out."""
        world, replayed = self._attempt.world, []
        if world.setup.search != "keyword" and world.setup.embedding != LOCAL:
            return []
        tools = world.tools(self._attempt.task.id)
        for call in [
            one for one in self._attempt.transcript.calls if one.seen and one.name == "search"
        ][:_MOST_SEARCHES]:
            with suppress(InputError):
                replayed.append(
                    (
                        call,
                        [
                            hit.id
                            for hit in tools.search(str(call.arguments.get("query", "")), _DEPTH)
                        ],
                    )
                )
        return replayed


def _seen(call: ToolCall) -> int:
    given = {name: str(call.arguments.get(name)) for name in ("limit", "offset")}
    return sum(
        int(given[name]) if given[name].isdecimal() else usual
        for name, usual in (("limit", 10), ("offset", 0))
    )
