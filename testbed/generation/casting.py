"""From scenarios to tasks: the answers drawn, and the errands that will plant them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random

from testbed.generation.brief import Errand, Statement
from testbed.generation.chance import dice
from testbed.generation.company import Company
from testbed.generation.inputs import ScenarioFile
from testbed.generation.key_facts import describe, describe_sentence
from testbed.generation.ledger import Fact, Series
from testbed.generation.plain import PlainReading
from testbed.generation.subjects import Subject
from testbed.generation.telling import Story, Teller
from testbed.generation.traps import RETRACTABLE, chosen_traps, derive, off_topic, twin
from testbed.model.difficulty import Difficulty, Form
from testbed.model.key import UNANSWERED, KeyFact, KeyTask, Status
from testbed.model.period import Period
from testbed.model.phrase import fill_slots, slots
from testbed.model.scenario import Answer, Distractor, Insight, Scenario, Trap

_STATUS: dict[Answer, Status] = {"forecast": "forecast", "former": "superseded"}
_ALIASES_PER_ROLE = 4
"""A reference and a code name, for its subject and for that one's look-alike."""


def most_errands(scenarios: Sequence[Scenario], difficulty: Difficulty) -> int:
    """How many errands these scenarios can need, whatever the seed."""
    drawn = [
        insight.distractors for s in scenarios for insight in s.insights if insight.distractors
    ]
    traps = sum(1 + (trap in RETRACTABLE) for named in drawn for trap in named)
    facts = sum(
        len(s.insights) + len(s.distractors) + _ALIASES_PER_ROLE * len(s.cast) for s in scenarios
    )
    return facts + traps + 2 * len(drawn) * max(difficulty.distractors, 0)


@dataclass
class Casting:
    """Draws tasks one after another, so that no two state the same series."""

    company: Company
    plain: PlainReading
    teller: Teller
    errands: list[Errand] = field(default_factory=list)
    _used: Counter[Subject] = field(default_factory=Counter)
    _strays: list[tuple[Scenario, str, Fact]] = field(default_factory=list)

    def tasks(self, sources: Sequence[ScenarioFile]) -> list[KeyTask]:
        """The tasks, still without their evidence."""
        tasks = {source.scenario.id: self._task(source) for source in sources}
        # Off-topic facts come last, from whatever no task has claimed.
        for scenario, name, near in self._strays:
            rng = dice(self.company.seed, "stray", scenario.id, name)
            fact = off_topic(self.company, near, self._used, rng)
            stray = self._distractor(scenario, name, fact, "off-topic", None)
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
            insights.append(self._insight(scenario, insight, fact))
        for n, insight, fact in drawn:
            try:
                distractors += self._traps(scenario, insight, fact, rng)
            except ValueError as problem:
                raise source.file.error(f"{problem}.", "insights", n, "distractors") from None
        distractors += [self._sentence(scenario, one) for one in scenario.distractors]
        names = {role.lower(): subject.phrase for role, subject in cast.items()}
        names |= {"company": company.name}
        names["period"] = company.speller.period(period := periods[scenario.period])
        names["coming-period"] = company.speller.period(self._coming(period))
        names |= {one.id.lower(): one.value or "" for one in distractors if one.measure}
        question = scenario.question
        question = company.library.language.tidy(fill_slots(question, names)) if cast else question
        persona = company.personas[scenario.id].person
        return KeyTask(
            id=scenario.id,
            question=question,
            persona=scenario.persona or persona.title,
            asker=persona.name,
            company=company.name,
            date=company.timeline.today,
            language=company.environment.language,
            domain=scenario.domain or persona.department,
            word_limit=scenario.word_limit,
            insights=tuple(insights),
            distractors=tuple(distractors),
            rules=scenario.rules,
        )

    def _cast(self, kind: str, rng: Random) -> Subject:
        """A subject that, like its look-alike, has played in the fewest tasks so far."""
        subjects = self.company.subjects[kind]
        chosen = min(rng.sample(subjects, len(subjects)), key=lambda one: self._used[one])
        self._used.update({chosen, twin(self.company, chosen)})
        return chosen

    def _period(self, when: str, rng: Random) -> Period:
        latest = self.company.timeline.latest(1 if when.endswith("month") else 3)
        return latest.shifted(0 if when.startswith("last") else -rng.randrange(12 // latest.months))

    def _draw(self, insight: Insight, cast: dict[str, Subject], when: Period, rng: Random) -> Fact:
        assert insight.measure
        topic, measure = self.company.library.measures[insight.measure]
        fitting = (subject for subject in cast.values() if subject.kind == topic.about)
        subject = cast[insight.of] if insight.of else next(fitting)
        series = Series(subject, topic.id, insight.measure.removeprefix(f"{topic.id}."))
        period = None if measure.time == "standing" else when
        period = self._coming(when) if insight.answer == "forecast" else period
        value = self.company.ledger.draw(series, period, rng, insight.range)
        return Fact(series, period, value, _STATUS.get(insight.answer, "actual"))

    def _coming(self, like: Period) -> Period:
        return Period.around(self.company.timeline.today, like.months)

    def _insight(self, scenario: Scenario, insight: Insight, fact: Fact) -> KeyFact:
        company = self.company
        if insight.answer == "none":
            company.ledger.reserved.add(fact.series)
            blank = {"kind": UNANSWERED, "value": None, "synonyms": ()}
            return describe(company, insight.id, fact, UNANSWERED).model_copy(update=blank)
        forms = company.difficulty.insights
        asked: Form | None = insight.kind or ("cell" if insight.source == "xlsx" else None)
        if asked and company.environment.difficulty != "easy":
            forms = {asked: 1}
        story = self._plant(scenario, insight.id, fact, forms, insight)
        frame = None if insight.answer == "actual" else f"asked-{insight.answer}"
        described = describe(company, insight.id, fact, frame)
        plain = story.form in ("stated", "attachment", "web") and described.kind == "qualitative"
        kind: str = insight.answer if frame else described.kind if plain else story.form
        if any(slot.rpartition(".")[0] == insight.id.lower() for slot in slots(scenario.question)):
            kind = "false-premise"
        return described.model_copy(update={"kind": kind, "aliases": story.aliases})

    def _traps(
        self, scenario: Scenario, insight: Insight, fact: Fact, rng: Random
    ) -> list[KeyFact]:
        company, taken, traps = self.company, [fact.value], []
        for trap in chosen_traps(company, scenario, insight, fact, rng):
            name = f"{insight.id}.{trap}"
            if trap == "off-topic":
                self._strays.append((scenario, name, fact))
                continue
            taken.append(company.ledger.rival(fact, taken, rng, trap == "other-scope"))
            decoy = derive(company, fact._replace(value=taken[-1]), trap, rng)
            traps.append(self._distractor(scenario, name, decoy, trap, insight.id))
        return traps

    def _distractor(
        self, scenario: Scenario, name: str, fact: Fact, kind: Trap, mimics: str | None
    ) -> KeyFact:
        forms = dict(self.company.difficulty.others)
        forms["joined"] *= bool(mimics)
        story = self._plant(scenario, name, fact, forms, straight=kind == "look-alike")
        return describe(self.company, name, fact).model_copy(
            update={"kind": kind, "mimics": mimics, "aliases": story.aliases}
        )

    def _plant(
        self,
        scenario: Scenario,
        name: str,
        fact: Fact,
        forms: dict[Form, float],
        insight: Insight | None = None,
        straight: bool = True,
    ) -> Story:
        company = self.company
        company.ledger.reserve(fact)
        errand = Errand(
            name=f"{scenario.id}/{name}",
            topic=fact.series.topic,
            subject=fact.series.subject,
            day=company.timeline.last,
            statement=Statement(fact, tag=(scenario.id, name)),
            witness=scenario.id,
            source=insight.source if insight else None,
        )
        rng = dice(company.seed, "plant", scenario.id, name)
        story = self.teller.story(errand, rng, forms, straight)
        self.errands += story.errands
        return story

    def _sentence(self, scenario: Scenario, fact: Insight | Distractor) -> KeyFact:
        assert fact.text
        timeline = self.company.timeline
        rng = dice(self.company.seed, "plant", scenario.id, fact.id)
        stray = isinstance(fact, Distractor) and not fact.mimics
        self.errands.append(
            Errand(
                name=f"{scenario.id}/{fact.id}",
                topic=self.plain.topic(fact.text, None if stray else scenario),
                subject=self.plain.subject(fact, scenario),
                day=timeline.after(self.plain.earliest(fact.text, timeline), rng),
                statement=Statement(fact.text, tag=(scenario.id, fact.id)),
                witness=scenario.id,
                source=fact.source,
            )
        )
        return describe_sentence(fact, self.company.environment.language)
