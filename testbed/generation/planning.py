"""Choosing a genre and a shape for each errand."""

from collections.abc import Collection
from random import Random

from testbed import formats
from testbed.generation.brief import Brief, Delivery, Errand
from testbed.generation.chance import dice
from testbed.generation.company import Company
from testbed.generation.history import Event
from testbed.generation.ledger import Fact, Series
from testbed.model.document import Source
from testbed.model.errors import InputError
from testbed.model.genre import Genre
from testbed.model.topic import Topic
from testbed.model.world import APP_OF

_CUE_WEIGHT = 6
_SETTLED = ("plain", "scoped", "cell", "rows", "naming")
_HEARSAY: tuple[Source, ...] = ("chat", "email", "web")


def billed(topic: Topic) -> str | None:
    return next((name for name, measure in topic.measures.items() if measure.billed), None)


class Planner:
    def __init__(self, company: Company) -> None:
        self._company = company
        genres = company.library.genres
        self._by_topic = {
            name: {key: genre for key, genre in genres.items() if self._suits(genre, topic)}
            for name, topic in company.library.topics.items()
        }
        self._fact_turn = {key: _fact_turn(genre) for key, genre in genres.items()}
        self._asking = {
            key
            for key, genre in genres.items()
            for turn in genre.turns[: self._fact_turn[key]]
            if any(line.endswith("{fact.ask}") for line in turn.text)
        }
        self._tabular = {
            key
            for key, genre in genres.items()
            if any(block.figures in ("subjects", "measures") for block in genre.blocks)
        }

    def brief(self, errand: Errand, room: int) -> Brief:
        """A brief of at most `room` documents, or as few as the errand allows."""
        rng = dice(self._company.seed, "brief", errand.name)
        events = self._company.history.current(errand.topic, errand.subject, errand.day)
        for allowed in (room, 2):
            if chosen := self._choose(errand, self._by_topic[errand.topic], events, allowed, rng):
                return chosen
        if errand.statement and errand.statement.manner in ("cell", "rows"):  # no room for a table
            return self.brief(
                errand._replace(statement=errand.statement._replace(manner="plain")), room
            )
        advice = "Give it another source, or the environment more apps."
        wanted = errand.source or " or ".join(self._company.environment.apps)
        raise InputError(f"No kind of document in {wanted} can hold '{errand.name}'. {advice}")

    def stop(
        self, errand: Errand, genres: Collection[str], event: Event, room: int
    ) -> Brief | None:
        """A document on an event's trail, if one of `genres` fits."""
        rng = dice(self._company.seed, "brief", errand.name)
        suited = {
            key: genre for key, genre in self._by_topic[errand.topic].items() if key in genres
        }
        return self._choose(errand, suited, [event], room, rng)

    def _choose(
        self, errand: Errand, genres: dict[str, Genre], events: list[Event], room: int, rng: Random
    ) -> Brief | None:
        what = errand.statement.what if errand.statement else None
        text = what.casefold() if isinstance(what, str) else ""
        options, weights = [], []
        for key, genre in genres.items():
            fitting = [event for event in events if _fits(event, genre, errand)]
            if (genre.stages and not fitting) or not self._can_tell(errand, key, genre):
                continue
            cued = 1 + _CUE_WEIGHT * sum(cue in text for cue in genre.cues) if text else 1
            for source in genre.sources:
                least = (self._fact_turn[key] or 0) + 1 if source == "email" else 1
                if least <= room and self._can_use(errand, source):
                    options.append((key, source, fitting))
                    weights.append(genre.weight * cued / len(genre.sources))
        if not options:
            return None
        key, source, fitting = rng.choices(options, weights)[0]
        turns = self._turns(key, room if source == "email" else None, rng)
        event = fitting[0].name if fitting else None
        return Brief(errand, key, source, event, turns, self._delivery(errand, source, room, rng))

    def _suits(self, genre: Genre, topic: Topic) -> bool:
        has = {
            "items": bool(topic.items and billed(topic)),
            "outside": self._company.library.kinds[topic.about].outside,
        }
        in_domain = not genre.domains or topic.domain in genre.domains
        return in_domain and all(
            has[need] if need in has else getattr(topic, need) for need in genre.needs
        )

    def _can_tell(self, errand: Errand, key: str, genre: Genre) -> bool:
        statement, ledger = errand.statement, self._company.ledger
        if errand.subject.guest and not genre.open_ended:
            return False
        if "items" in genre.needs:
            measure = billed(self._company.library.topics[errand.topic]) or ""
            if Series(errand.subject, errand.topic, measure) in ledger.reserved:
                return False
        mute = self._fact_turn[key] is None or genre.tells == "sentences"
        if statement is None:
            return not mute and "web" not in genre.sources
        if genre.tells == "settled" and statement.manner not in _SETTLED:
            return False
        if genre.tells == "sentences" and isinstance(statement.what, str):
            return True
        if statement.manner in ("cell", "rows"):
            return key in self._tabular
        if statement.manner == "terse":
            return key in self._asking
        if mute:
            # The background may lose its fact to an invoice or to small talk, unless a
            # retraction depends on its being told.
            routine = isinstance(statement.what, Fact) and statement.what.true
            return routine and statement.tag is None and not errand.subject.stands_for
        if "web" not in genre.sources:
            return True
        fact = statement.what
        if not isinstance(fact, Fact) or errand.subject.stands_for:
            return errand.source == "web"
        told_straight = fact.true or statement.manner in (fact.status, "scoped")
        own_voice = genre.by == "press" or fact.status == "actual"
        return ledger.measure(fact.series).public and told_straight and own_voice

    def _can_use(self, errand: Errand, source: Source) -> bool:
        apps = self._company.environment.apps
        if APP_OF[source] not in apps or (errand.attached and APP_OF[source] != "drive"):
            return False
        if errand.source:
            return source == errand.source
        fact = errand.statement.what if errand.statement else None
        if source == "pdf" and formats.unprintable(
            fact if isinstance(fact, str) else errand.subject.name
        ):
            return False
        hearsay = isinstance(fact, Fact) and fact.status == "rumour" and "chat" in apps
        return source in _HEARSAY or not hearsay

    def _turns(self, key: str, most: int | None, rng: Random) -> int:
        turns = self._company.library.genres[key].turns[:most]
        count = min(len(turns), (self._fact_turn[key] or 0) + 1)
        while count < len(turns) and rng.random() < turns[count].chance:
            count += 1
        return count

    def _delivery(self, errand: Errand, source: Source, room: int, rng: Random) -> Delivery:
        environment = self._company.environment
        if errand.attached and "mail" in environment.apps:
            return "attached"
        if APP_OF[source] != "drive" or room < 2:
            return "filed"
        if rng.random() < environment.noise.attached and "mail" in environment.apps:
            return "attached"
        return "copied" if rng.random() < environment.noise.copies else "filed"


def _fact_turn(genre: Genre) -> int | None:
    """Which message tells the brief's fact: 0 in a paper, and None if nothing does."""
    if any(block.holds_fact for block in genre.blocks):
        return 0
    return next((n for n, turn in enumerate(genre.turns) if turn.holds_fact), None)


def _fits(event: Event, genre: Genre, errand: Errand) -> bool:
    staged = not genre.stages or event.stage(errand.day) in genre.stages
    return staged and (not genre.kinds or event.storyline.kind in genre.kinds)
