"""Reading plain scenarios: what each sentence is about, and when and where it could be written."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from datetime import date, timedelta
from functools import cached_property

from testbed.generation.dating import DEFAULT_TODAY, dated, reported
from testbed.generation.inputs import sentences
from testbed.generation.library import Library
from testbed.generation.subjects import Subject
from testbed.generation.timeline import Timeline, known_from
from testbed.model.period import Period
from testbed.model.scenario import Scenario, Sentence
from testbed.model.topic import Topic
from testbed.values.quantity import Quantity
from testbed.values.reading import reader_for

_REPORTING = timedelta(45)
"""How long after the last period that a scenario reports on its question is asked."""


class PlainReading:
    def __init__(self, library: Library, language: str, scenarios: Sequence[Scenario]) -> None:
        self._library, self._language = library, language
        self._reader = reader_for(language)
        self._facts = [f for s in scenarios for f in (*s.insights, *s.distractors) if f.text]
        self._everything = " ".join(fact.text or "" for fact in self._facts)

    def today(self) -> date:
        dating = (fact for fact in self._facts if not getattr(fact, "mimics", None))
        ends = [end for fact in dating for end in reported(fact.text or "", self._language)]
        return max(ends) + _REPORTING if ends else DEFAULT_TODAY

    def currency(self) -> str:
        known = self._library.language.spelling.symbols
        units = Counter(
            mention.value.unit
            for mention in self._reader.values(self._everything)
            if isinstance(mention.value, Quantity) and mention.value.unit in known
        )
        return max(units, key=lambda unit: units[unit], default=next(iter(known)))

    def mentions(self, name: str) -> bool:
        """Whether a plain sentence has this name, so that the ledger must leave it alone."""
        word = rf"\b{re.escape(name.split()[0])}(?!{self._library.language.letter})"
        return bool(re.search(word, self._everything, re.IGNORECASE))

    def earliest(self, text: str, timeline: Timeline) -> date:
        """The first day on which somebody could have written this sentence."""
        known = [known_from(Period.around(end, 1)) for end, _ in dated(text, self._language)]
        past = [day for day in known if day <= timeline.last]
        return max([timeline.last - timedelta(100), *past])

    def subject(self, fact: Sentence, scenario: Scenario) -> Subject:
        """The name in the sentence that the scenario uses most. It may have none."""
        known = " ".join(sentences(scenario))
        ours = set((scenario.company or "").split())
        names = self._reader.names(fact.text or "", known)
        names = [name for name in names if not set(name.split()) <= ours and not name.isupper()]
        name = fact.subject or max(names, key=known.count, default="")
        article = self._library.language.article
        if name.lower().startswith(article):
            return Subject("", name[len(article) :], article + name[len(article) :])
        uses = re.findall(rf"({article})?{re.escape(name)}\b", known, re.I) if name else []
        return Subject("", name, article + name if uses and all(uses) else name)

    def topic(self, text: str, scenario: Scenario | None) -> str:
        """The topic whose words are most like the sentence's and, if given, its scenario's."""
        own = self._likeness(text)
        shared = self._likeness(" ".join(sentences(scenario))) if scenario else {}
        return max(own, key=lambda name: own[name] + 2 * shared.get(name, 0))

    def main_topic(self, scenario: Scenario) -> str:
        return self.topic(f"{scenario.persona or ''} {scenario.question}", scenario)

    def topics_without_rivals(self) -> dict[str, Topic]:
        """The topics, less the general remarks and rules that could contradict a plain sentence."""
        if not self._facts:
            return self._library.topics
        planted = [set(self._reader.terms(fact.text or "")) for fact in self._facts]
        rare = {term for term, weight in self._weights.items() if weight > 0.7}

        def safe(lines: tuple[str, ...]) -> tuple[str, ...]:
            def clashes(terms: set[str]) -> bool:
                shared = (terms & sentence for sentence in planted)
                return any(len(both) + len(both & rare) > 2 and len(both) > 1 for both in shared)

            return tuple(line for line in lines if not clashes(set(self._reader.terms(line))))

        return {
            name: topic.model_copy(
                update={key: safe(getattr(topic, key)) for key in ("context", "rules", "faq")}
                | {"procedures": {k: v for k, v in topic.procedures.items() if safe(v) == v}}
            )
            for name, topic in self._library.topics.items()
        }

    def _likeness(self, text: str) -> dict[str, float]:
        terms = sorted(set(self._reader.terms(text)) & self._weights.keys())
        scores = {
            name: sum(self._weights[term] * math.log1p(bag[term]) for term in terms)
            for name, bag in self._bags.items()
        }
        best = max(scores.values()) or 1
        return {name: score / best for name, score in scores.items()}

    @cached_property
    def _bags(self) -> dict[str, Counter[str]]:
        return {
            name: Counter(self._reader.terms(topic.model_dump_json(exclude_defaults=True)))
            for name, topic in self._library.topics.items()
        }

    @cached_property
    def _weights(self) -> dict[str, float]:
        """Inverse frequency among topics."""
        spread = Counter(term for bag in self._bags.values() for term in bag)
        return {term: math.log(len(self._bags) / count) for term, count in spread.items()}
