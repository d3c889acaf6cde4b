"""Why an insight went unread: which search was for it, and what a wider one would have found."""

from contextlib import suppress
from functools import cached_property, partial

from testbed.diagnosis.attempt import SEARCHES, Attempt
from testbed.diagnosis.checks.case import is_outage
from testbed.diagnosis.sightings import documents_of
from testbed.diagnosis.transcript import ToolCall
from testbed.model.diagnosis import Loss, Violation
from testbed.model.environment import LOCAL
from testbed.model.errors import InputError
from testbed.model.key import KeyFact
from testbed.values.reading import reader_for

_FILTERS = ("app", "person", "after", "before")
_DEPTH, _MOST_SEARCHES, _ENOUGH, _LONG = 50, 60, 4, 16


class Replay:
    def __init__(self, attempt: Attempt) -> None:
        self._attempt = attempt

    def explain(self, loss: Loss, fact: KeyFact) -> Violation | None:
        """None if the stage says it all: the agent looked for it, and came upon it."""
        found = partial(Violation, check=loss.stage, evidence=fact.text, cause="plan_misaligned")
        own = [call for call, aims in self._aims.items() if fact.id in aims]
        if loss.stage != "never_surfaced" and not self._by_chance(loss, own):
            return None
        ranks = {
            call: ids.index(loss.document) + 1
            for call, ids in self._wider.items()
            if loss.document in ids
        }
        near = [call for call, rank in ranks.items() if rank <= _asked(call)]
        for call in (*own, *near):
            if call.failed and not any(one.succeeded and one.step > call.step for one in own):
                outage = is_outage(call)
                return found(
                    step=call.step,
                    message=f"The search for {fact.id} failed, and was not made again.",
                    cause="system_failure" if outage else "invalid_invocation",
                    mode=None if outage else "1.1",
                )
        hidden = [call for call in (*near, *own) if self._hides(call, loss, call in near)]
        if hidden and (hidden[0] in near or len(hidden) == len(own)):
            given = ", ".join(
                f"{name}={value}" for name in _FILTERS if (value := hidden[0].arguments.get(name))
            )
            message = f"The filter {given} hides {loss.document}, which holds {fact.id}."
            return found(
                step=hidden[0].step, message=message, cause="instruction_not_followed", mode="1.1"
            )
        if not own:
            return found(
                step=self._attempt.end,
                message=f"It stops without a search for {fact.id}.",
                mode="3.1",
            )
        call = min(own, key=lambda one: ranks.get(one, _DEPTH + 1))
        message = (
            f"This search has {fact.id} in place {ranks[call]}, and asks for only {_asked(call)}."
            if ranks.get(call, 0) > _asked(call)
            else f"This search is for {fact.id}, and its words do not find {loss.document}."
        )
        return found(step=call.step, message=message)

    def _by_chance(self, loss: Loss, own: list[ToolCall]) -> bool:
        """Whether it only turned up among the hits of searches for something else."""
        if any(call.succeeded for call in own):
            return False
        listings = [
            c
            for c in self._attempt.transcript.calls
            if any(one["id"] == loss.document for one in documents_of(c))
        ]
        led = any(documents_of(call)[0]["id"] == loss.document for call in listings)
        return not led and any(self._aims.values()) and all(map(self._aims.get, listings))

    def _hides(self, call: ToolCall, loss: Loss, would_rank: bool) -> bool:
        document, app = (
            self._attempt.world.index.get(loss.document or ""),
            call.arguments.get("app"),
        )
        elsewhere = document and app and str(app).casefold() != document.entry.app
        listed = any(one["id"] == loss.document for one in documents_of(call))
        filtered = any(call.arguments.get(name) for name in _FILTERS)
        return bool(elsewhere or (would_rank and filtered and not listed))

    @cached_property
    def _aims(self) -> dict[ToolCall, set[str]]:
        """Each search with the insights whose measure it names best. A catch-all is for none."""
        task = self._attempt.task
        reader = reader_for(task.language)
        subjects = [*(fact.subject or "" for fact in task.insights), *reader.names(task.question)]
        names = set(reader.terms(" ".join(subjects)))
        wordings = {
            fact.id: [
                set(reader.terms(reader.without_values(one))) - names
                for one in (fact.measure or fact.text, *fact.wordings)
            ]
            for fact in task.insights
        }
        aimed = {}
        for call in (
            one for one in self._attempt.transcript.calls if one.seen and one.name in SEARCHES
        ):
            query = set(reader.terms(str(call.arguments.get(SEARCHES[call.name])))) - names
            fits = {
                name: max(
                    len(words & query) / max(1, min(len(words), _ENOUGH)) + len(words & query) / 100
                    for words in some
                )
                for name, some in wordings.items()
            }
            best = {name for name, fit in fits.items() if fit >= max(0.5, *fits.values())}
            if len(query) > _LONG:  # words that are lost in a long query aim at nothing
                top = [one["id"] for one in documents_of(call)[:1]]
                best = {
                    f.id
                    for f in task.insights
                    for way in f.evidence
                    for at in way
                    if at.document in top
                }
            aimed[call] = best if len(best) <= max(2, len(fits) / 2) else set()
        return aimed

    @cached_property
    def _wider(self) -> dict[ToolCall, list[str]]:
        """An endpoint's embedding is left alone, since a diagnosis sends nothing out."""
        world, replayed = self._attempt.world, {}
        if world.setup.search != "keyword" and world.setup.embedding != LOCAL:
            return {}
        tools = world.tools(self._attempt.task.id)
        for call in [one for one in self._aims if one.name == "search"][:_MOST_SEARCHES]:
            with suppress(InputError):
                replayed[call] = [
                    hit.id for hit in tools.search(str(call.arguments.get("query", "")), _DEPTH)
                ]
        return replayed


def _asked(call: ToolCall) -> int:
    given = {name: str(call.arguments.get(name)) for name in ("limit", "offset")}
    return sum(
        int(given[name]) if given[name].isdecimal() else usual
        for name, usual in (("limit", 10), ("offset", 0))
    )
