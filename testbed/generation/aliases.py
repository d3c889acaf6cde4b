"""References and code names, under which a fact is told without its subject's name."""

from datetime import timedelta
from random import Random

from testbed.generation.brief import Alias, AliasForm, Errand, Statement
from testbed.generation.company import Company
from testbed.generation.staff import slug
from testbed.generation.subjects import Subject

_EXPLAINED_WITHIN = timedelta(90)


class Aliases:
    """Each alias is explained once, in a document that whoever first uses it can read."""

    def __init__(self, company: Company) -> None:
        self._company = company
        self._known: dict[Subject, list[tuple[str | None, Alias]]] = {}
        self._taken: set[str] = set()

    def chain(
        self, errand: Errand, task: str | None, rng: Random
    ) -> tuple[list[Alias], list[Errand]]:
        """The aliases that lead to an errand's subject, and errands that explain any new ones."""
        known, coded = self._known.setdefault(errand.subject, []), rng.random() < 0.5
        forms: list[AliasForm] = ["reference", "code-name"]
        chain: list[Alias] = []
        explanations = []
        for form in forms[coded and not self._company.difficulty.chained : 1 + coded]:
            usable = (one for owner, one in known if one.form == form and task in (owner, None))
            if not (alias := next(usable, None)):
                means = chain[0].subject if chain else errand.subject
                alias = Alias(form, self._coin(form, errand.subject, rng), means)
                known.append((task, alias))
                explanations.append(self._explanation(alias, errand, task, rng))
            chain.insert(0, alias)
        return chain, explanations

    def _coin(self, form: AliasForm, subject: Subject, rng: Random) -> Subject:
        library, tries = self._company.library, 0
        label = library.kinds[subject.kind].label
        while True:
            tries += 1
            if form == "reference":
                name = f"{slug(label)[:1].upper()}{rng.randrange(1000, 10_000 * (1 + tries // 20))}"
            else:
                words = [
                    rng.choice(library.syllables[f"code-name-{n}"]) for n in ("heads", "tails")
                ]
                name = " ".join(words) + f" {tries}" * (tries > 20)
            if name not in self._taken:
                self._taken.add(name)
                phrase = f"{label.lower()} {name}" if form == "reference" else name
                return Subject("", name, phrase, stands_for=subject.name)

    def _explanation(self, alias: Alias, errand: Errand, task: str | None, rng: Random) -> Errand:
        timeline = self._company.timeline
        return Errand(
            name=f"{errand.name}/{alias.form}",
            topic=errand.topic,
            subject=alias.means,
            day=timeline.between(errand.day - _EXPLAINED_WITHIN, errand.day, rng.random()),
            statement=Statement(alias, "naming", (task, alias.subject.name) if task else None),
            witness=errand.witness,
        )
