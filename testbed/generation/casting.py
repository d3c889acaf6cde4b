"""From scenarios to tasks: the answers drawn, and the errands that will plant them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from random import Random

from testbed.generation.brief import Errand, Statement
from testbed.generation.chance import dice
from testbed.generation.company import Company
from testbed.generation.inputs import ScenarioFile
from testbed.generation.key_facts import describe
from testbed.generation.ledger import Fact, Series
from testbed.generation.plain import PlainReading
from testbed.generation.subjects import Subject
from testbed.generation.telling import RETRACTABLE, tellings
from testbed.model.errors import InputError
from testbed.model.key import KeyFact, KeyTask
from testbed.model.period import Period
from testbed.model.phrase import fill_slots
from testbed.model.scenario import Distractor, Insight, Scenario, Trap
from testbed.values.reading import reader_for


def most_errands(scenarios: Sequence[Scenario]) -> int:
    """How many errands these scenarios can need, whatever the seed."""
    traps = [trap for s in scenarios for insight in s.insights for trap in insight.distractors]
    facts = sum(len(scenario.insights) + len(scenario.distractors) for scenario in scenarios)
    return facts + len(traps) + sum(trap in RETRACTABLE for trap in traps)


@dataclass
class Casting:
    """Draws tasks one after another, so that no two state the same series."""

    company: Company
    plain: PlainReading
    errands: list[Errand] = field(default_factory=list)
    _used: Counter[Subject] = field(default_factory=Counter)
    _strays: list[tuple[Scenario, str, Fact]] = field(default_factory=list)

    def tasks(self, sources: Sequence[ScenarioFile]) -> list[KeyTask]:
        """The tasks, still without their evidence."""
        tasks = {source.scenario.id: self._task(source) for source in sources}
        # Off-topic facts come last, from whatever no task has claimed.
        for scenario, name, near in self._strays:
            fact = self._off_topic(near, dice(self.company.seed, "stray", scenario.id, name))
            stray = self._plant(scenario, name, fact).model_copy(update={"kind": "off-topic"})
            task = tasks[scenario.id]
            tasks[task.id] = task.model_copy(update={"distractors": (*task.distractors, stray)})
        return list(tasks.values())

    def _task(self, source: ScenarioFile) -> KeyTask:
        scenario, company = source.scenario, self.company
        rng = dice(company.seed, "task", scenario.id)
        cast = {role: self._cast(kind, rng) for role, kind in scenario.cast.items()}
        asked = {when for when in (i.period for i in scenario.insights if i.measure) if when}
        periods = {w: self._period(w.casefold(), rng) for w in sorted({scenario.period, *asked})}
        drawn: list[tuple[int, Insight, Fact]] = []
        insights: list[KeyFact] = []
        distractors: list[KeyFact] = []
        for n, insight in enumerate(scenario.insights):
            if not insight.measure:
                insights.append(self._sentence(scenario, insight))
                continue
            fact = self._draw(insight, cast, periods[insight.period or scenario.period], rng)
            if fact.series in company.ledger.reserved:
                message = "this measure of this subject is already in use. Add more subjects."
                raise source.file.error(message, "insights", n)
            drawn.append((n, insight, fact))
            insights.append(self._plant(scenario, insight.id, fact, insight))
        for n, insight, fact in drawn:
            try:
                distractors += self._traps(scenario, insight, fact, rng)
            except ValueError as problem:
                raise source.file.error(f"{problem}.", "insights", n, "distractors") from None
        distractors += [self._sentence(scenario, one) for one in scenario.distractors]
        names = {role.lower(): subject.phrase for role, subject in cast.items()}
        names |= {"company": company.name}
        names |= {"period": company.speller.period(periods[scenario.period])}
        persona = company.personas[scenario.id].person
        return KeyTask(
            id=scenario.id,
            question=fill_slots(scenario.question, names) if cast else scenario.question,
            persona=scenario.persona or persona.title,
            asker=persona.name,
            company=company.name,
            date=company.timeline.today,
            language=company.environment.language,
            domain=scenario.domain or persona.department,
            word_limit=scenario.word_limit,
            insights=tuple(insights),
            distractors=tuple(distractors),
        )

    def _cast(self, kind: str, rng: Random) -> Subject:
        """A subject that, like its look-alike, has played in the fewest tasks so far."""
        subjects = self.company.subjects[kind]
        chosen = min(rng.sample(subjects, len(subjects)), key=lambda one: self._used[one])
        self._used.update({chosen, self._twin(chosen)})
        return chosen

    def _twin(self, subject: Subject) -> Subject:
        subjects = self.company.subjects[subject.kind]
        return subjects[(subjects.index(subject) ^ 1) % len(subjects)]

    def _period(self, when: str, rng: Random) -> Period:
        latest = self.company.timeline.latest(1 if when.endswith("month") else 3)
        return latest.shifted(0 if when.startswith("last") else -rng.randrange(9 // latest.months))

    def _draw(self, insight: Insight, cast: dict[str, Subject], when: Period, rng: Random) -> Fact:
        assert insight.measure
        topic, measure = self.company.library.measures[insight.measure]
        fitting = (subject for subject in cast.values() if subject.kind == topic.about)
        subject = cast[insight.of] if insight.of else next(fitting)
        series = Series(subject, topic.id, insight.measure.removeprefix(f"{topic.id}."))
        period = None if measure.time == "standing" else when
        return Fact(series, period, self.company.ledger.draw(series, period, rng, insight.range))

    def _traps(
        self, scenario: Scenario, insight: Insight, fact: Fact, rng: Random
    ) -> list[KeyFact]:
        taken, traps = [fact.value], []
        for trap in insight.distractors:
            name = f"{insight.id}.{trap}"
            if trap == "off-topic":
                self._strays.append((scenario, name, fact))
                continue
            taken.append(self.company.ledger.rival(fact, taken, rng, trap == "other-scope"))
            decoy = self._derive(replace(fact, value=taken[-1]), trap, rng)
            described = self._plant(scenario, name, decoy)
            traps.append(described.model_copy(update={"kind": trap, "mimics": insight.id}))
        return traps

    def _derive(self, fact: Fact, trap: Trap, rng: Random) -> Fact:
        match trap:
            case "look-alike":
                series = replace(fact.series, subject=self._twin(fact.series.subject))
                if series in self.company.ledger.reserved:
                    raise ValueError("there is no free look-alike. Add more subjects of this kind")
                return replace(fact, series=series)
            case "other-period":
                assert fact.period
                return replace(fact, period=fact.period.shifted(-rng.choice((1, 1, 2))))
            case "other-scope":
                scopes = self.company.ledger.measure(fact.series).scopes
                return replace(fact, scope=rng.choice(scopes))
            case _:
                assert trap != "off-topic"
                return replace(fact, status=trap)

    def _off_topic(self, fact: Fact, rng: Random) -> Fact:
        """A true fact from the same department, on a subject that no task asks about."""
        company = self.company
        own = company.library.topics[fact.series.topic]
        topics = [t for t in company.library.topics.values() if t.about != own.about] or [own]
        topic = rng.choice([t for t in topics if t.domain == own.domain] or topics)
        free = [
            series
            for subject in company.subjects[topic.about]
            for name, measure in topic.measures.items()
            if measure.numeric
            and subject != fact.series.subject
            and (series := Series(subject, topic.id, name)) not in company.ledger.reserved
        ]
        if not free:
            raise InputError("The company has no spare figure for an off-topic distractor.")
        series = min(rng.sample(free, len(free)), key=lambda one: self._used[one.subject])
        return company.ledger.actual(series, fact.period or company.timeline.latest(3))

    def _plant(
        self, scenario: Scenario, name: str, fact: Fact, insight: Insight | None = None
    ) -> KeyFact:
        company = self.company
        company.ledger.reserved.add(fact.series)
        rng = dice(company.seed, "plant", scenario.id, name)
        source, kind = (insight.source, insight.kind) if insight else (None, None)
        for manner, day in tellings(fact, company.timeline, rng):
            if kind or source:
                in_sheet = source == "xlsx" and not kind and fact.period is not None
                manner = "cell" if kind == "cell" or in_sheet else "plain"
            statement = Statement(fact, manner, (scenario.id, name))
            self.errands.append(
                Errand(
                    name=f"{scenario.id}/{name}/{manner}",
                    topic=fact.series.topic,
                    subject=fact.series.subject,
                    day=day,
                    statement=statement,
                    witness=scenario.id,
                    source=source,
                    attached=kind == "attachment",
                )
            )
        return describe(company, name, fact)

    def _sentence(self, scenario: Scenario, fact: Insight | Distractor) -> KeyFact:
        assert fact.text
        timeline = self.company.timeline
        rng = dice(self.company.seed, "plant", scenario.id, fact.id)
        mimics = fact.mimics if isinstance(fact, Distractor) else None
        off_topic = isinstance(fact, Distractor) and not mimics
        self.errands.append(
            Errand(
                name=f"{scenario.id}/{fact.id}",
                topic=self.plain.topic(fact.text, None if off_topic else scenario),
                subject=self.plain.subject(fact, scenario),
                day=timeline.after(self.plain.earliest(fact.text, timeline), rng),
                statement=Statement(fact.text, tag=(scenario.id, fact.id)),
                witness=scenario.id,
                source=fact.source,
            )
        )
        values = reader_for(self.company.environment.language).values(fact.text)
        figure = any(not isinstance(mention.value, Period) for mention in values)
        kind = "stated" if figure else "qualitative"
        return KeyFact(
            id=fact.id,
            text=fact.text,
            kind="off-topic" if off_topic else "mimic" if mimics else kind,
            subject=fact.subject,
            value=fact.value,
            period=fact.period,
            mimics=mimics,
        )
