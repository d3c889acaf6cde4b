"""How and when a fact gets told. The background follows the same rules as a task's facts."""

from dataclasses import dataclass
from datetime import date, timedelta
from random import Random

from testbed.generation.aliases import Aliases
from testbed.generation.brief import Errand, Manner
from testbed.generation.company import Company
from testbed.generation.ledger import Fact
from testbed.generation.timeline import known_from
from testbed.model.difficulty import Form
from testbed.model.document import Source

_MANNERS: dict[Form, Manner] = {"cell": "cell", "computed": "rows", "thread": "terse"}
_FORMS_IN: dict[Source, tuple[Form, ...]] = {
    "email": ("stated", "joined", "thread"), "chat": ("stated", "joined", "thread"),
    "wiki": ("stated", "joined"), "web": ("web",),
}  # fmt: skip
_ON_PAPER: tuple[Form, ...] = ("stated", "cell", "computed", "joined", "attachment")
_RECALLED = 0.35
"""How often a period is reported long after it closed, so that the newest is not the latest."""


@dataclass(frozen=True)
class Story:
    form: Form
    errands: list[Errand]
    aliases: tuple[str, ...] = ()


class Teller:
    def __init__(self, company: Company) -> None:
        self._company, self._aliases = company, Aliases(company)

    def story(
        self, errand: Errand, rng: Random, forms: dict[Form, float], straight: bool = False
    ) -> Story:
        """One telling that shows the errand's fact for what it is, or one that misleads and its
        retraction. A fact told `straight` never misleads."""
        statement, company = errand.statement, self._company
        assert statement
        fact = statement.what
        assert isinstance(fact, Fact)
        errand = errand._replace(day=self._day(fact, rng))
        day, marked = errand.day, not fact.true
        later = company.timeline.between(day + timedelta(1), day + timedelta(25), rng.random())
        misleads = marked and fact.status != "forecast" and not straight and later > day
        misleads = misleads and rng.random() < company.difficulty.rebutted_apart
        if marked and not misleads:
            manner: Manner = "scoped" if fact.status == "actual" else fact.status
            return Story("stated", [errand._replace(statement=statement._replace(manner=manner))])
        fitting = [form for form in forms if forms[form] and self._allows(form, fact, errand)]
        form = rng.choices(fitting, [forms[one] for one in fitting])[0] if fitting else "stated"
        first = errand._replace(
            statement=statement._replace(manner=_MANNERS.get(form, "plain")),
            source="web" if form == "web" else errand.source,
            attached=form == "attachment",
        )
        retraction = statement._replace(manner="retraction")
        after = [errand._replace(name=f"{errand.name}/retraction", day=later, statement=retraction)]
        if form != "joined":
            return Story(form, [first, *after * misleads])
        chain, explanations = self._aliases.chain(errand, statement.tag and statement.tag[0], rng)
        errands = [first._replace(subject=chain[0].subject), *explanations, *after * misleads]
        return Story(form, errands, tuple(alias.subject.name for alias in chain))

    def _allows(self, form: Form, fact: Fact, errand: Errand) -> bool:
        measure, apps = self._company.ledger.measure(fact.series), self._company.environment.apps
        quarterly = fact.period is not None and fact.period.months == 3
        possible = {
            "cell": fact.period and fact.status != "rumour" and "drive" in apps,
            "computed": fact.true and quarterly and measure.time == "flow" and "drive" in apps,
            "thread": {"mail", "chat"} & set(apps),
            "attachment": {"mail", "drive"} <= set(apps) and fact.status != "rumour",
            "web": fact.true and measure.public and "web" in apps,
        }
        in_source = not errand.source or form in _FORMS_IN.get(errand.source, _ON_PAPER)
        return in_source and bool(possible.get(form, True))

    def _day(self, fact: Fact, rng: Random) -> date:
        timeline = self._company.timeline
        if isinstance(fact.value, date):
            return timeline.between(timeline.lately, timeline.last, rng.random())
        if fact.period is None:
            return timeline.any_day(rng)
        if fact.status == "forecast":
            start = fact.period.start
            return timeline.between(start - timedelta(50), start + timedelta(12), rng.random())
        stretch = 3 if rng.random() < _RECALLED else 1
        return timeline.after(known_from(fact.period), rng, fact.period.months * stretch)
