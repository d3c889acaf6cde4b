"""A company, founded from a seed, an environment and the scenarios that it has to hold."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from testbed.generation.chance import dice
from testbed.generation.history import History
from testbed.generation.ledger import Ledger
from testbed.generation.library import Library
from testbed.generation.plain import PlainReading
from testbed.generation.staff import Colleague, Staff, hire, slug
from testbed.generation.subjects import Coiner, Subject, invent_subjects
from testbed.generation.timeline import Timeline
from testbed.model.difficulty import DIFFICULTIES, Difficulty
from testbed.model.environment import Environment
from testbed.model.scenario import Scenario
from testbed.values.spelling import Speller

_DOCUMENTS_PER_SUBJECT = 400


@dataclass(frozen=True)
class Company:
    seed: int
    name: str
    host: str
    environment: Environment
    library: Library
    timeline: Timeline
    speller: Speller
    staff: Staff
    subjects: dict[str, tuple[Subject, ...]]
    publishers: tuple[str, ...]
    """Invented names for the trade press."""
    personas: dict[str, Colleague]
    ledger: Ledger
    history: History

    @property
    def difficulty(self) -> Difficulty:
        return DIFFICULTIES[self.environment.difficulty]


def found_company(
    seed: int,
    environment: Environment,
    library: Library,
    scenarios: Sequence[Scenario],
    documents: int,
) -> tuple[Company, PlainReading]:
    library = _only_its_topics(library, environment, scenarios)
    plain = PlainReading(library, environment.language, scenarios)
    library = replace(library, topics=plain.topics_without_rivals())
    timeline = Timeline(environment.date or plain.today())
    rng = dice(seed, "company")
    coiner = Coiner(library.syllables, rng)
    drawn = coiner.pair(rng.choice(environment.company))[0]
    name = next((scenario.company for scenario in scenarios if scenario.company), drawn)
    host = f"{slug(name, '')[:30] or 'company'}.example"

    posts = {scenario.id: _post(scenario, library, plain) for scenario in scenarios}
    staff = hire(seed, library, environment.people, host, timeline, list(posts.values()))

    roles = Counter(kind for scenario in scenarios for kind in scenario.cast.values())
    usual = 6 + documents // _DOCUMENTS_PER_SUBJECT
    kinds = {topic.about for topic in library.topics.values()} | set(roles)
    wanted = {k: max(min(usual, library.kinds[k].most), 2 * roles[k]) for k in sorted(kinds)}
    subjects = invent_subjects(seed, library, coiner, wanted, plain.mentions)
    topics = {name: topic for name, topic in library.topics.items() if subjects[topic.about]}
    library = replace(library, topics=topics)
    company = Company(
        seed=seed,
        name=name,
        host=host,
        environment=environment,
        library=library,
        timeline=timeline,
        speller=Speller(library.language, environment.currency or plain.currency()),
        staff=staff,
        subjects=subjects,
        publishers=tuple(coiner.twins("coined")[0] for _ in range(12)),
        personas={task: staff.titled(*post) for task, post in posts.items()},
        ledger=Ledger(seed, library, staff, timeline),
        history=History(seed, library, staff, timeline),
    )
    return company, plain


def _only_its_topics(
    library: Library, environment: Environment, scenarios: Sequence[Scenario]
) -> Library:
    measures = library.measures
    needed = {measures[i.measure][0].id for s in scenarios for i in s.insights if i.measure}
    topics = {
        name: topic
        for name, topic in library.topics.items()
        if name in needed or not environment.lacks(topic)
    }
    busy = {topic.domain for topic in topics.values()} | {s.domain for s in scenarios}
    idle = {topic.domain for topic in library.topics.values()} - busy
    departments = {key: plan for key, plan in library.departments.items() if key not in idle}
    return replace(library, topics=topics, departments=departments)


def _post(scenario: Scenario, library: Library, plain: PlainReading) -> tuple[str, str]:
    """The department and job title of the person who asks."""
    measured = [i.measure.partition(".")[0] for i in scenario.insights if i.measure]
    topic = next((name for name in measured if name in library.topics), None)
    domain = scenario.domain or library.topics[topic or plain.main_topic(scenario)].domain
    for key, department in library.departments.items():
        if scenario.persona and scenario.persona.casefold() == department.head.casefold():
            return key, department.head
    return domain, scenario.persona or library.departments[domain].head
