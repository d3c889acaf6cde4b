"""A scenario: a question, with the insights and distractors to plant for it."""

from collections import Counter
from decimal import Decimal
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import BeforeValidator, Field, model_validator

from testbed.model.document import Writable
from testbed.model.errors import suggest
from testbed.model.form import AnyCase, Form, Id, Name, Text, fault
from testbed.model.phrase import slots
from testbed.model.rules import Rules

Trap = Literal[
    "superseded", "draft", "forecast", "rumour", "look-alike", "other-period", "other-scope",
    "current", "off-topic",
]  # fmt: skip
Kind = Literal["stated", "cell", "computed", "joined", "thread", "attachment"]
Answer = Literal["actual", "forecast", "former", "none"]
TRAPS_FOR: dict[Answer, tuple[Trap, ...]] = {
    "actual": tuple(trap for trap in get_args(Trap) if trap != "current"),
    "forecast": ("look-alike", "other-period", "off-topic"),
    "former": ("current", "look-alike", "off-topic"),
    "none": tuple(trap for trap in get_args(Trap) if trap not in ("current", "superseded")),
}
When = Literal["last month", "last quarter", "a recent month", "a recent quarter"]


def _source(word: Any) -> Any:
    """`E-mail` and `.PDF` mean what they say."""
    return word.strip(" .").casefold().replace("-", "") if isinstance(word, str) else word


def _without_blanks(items: Any) -> Any:
    return [item for item in items if item is not None] if isinstance(items, list) else items


class Sentence(Form):
    """What the insights and distractors of a plain scenario have in common."""

    id: Id
    text: Text | None = None
    """The sentence to plant, word for word."""
    source: Annotated[Writable, BeforeValidator(_source)] | None = None
    """The kind of document to plant it in. Drawn if left out."""
    subject: Name | None = None
    """What the text is about. Read from the text if left out."""
    value: Text | None = None
    """The part that a report must get right. Read from the text if left out."""
    period: Name | None = None
    """When it holds. Beside a measure: one of the words that the scenario's period takes."""


class Distractor(Sentence):
    """A sentence made to be mistaken for an insight, or to tempt a report off its topic."""

    text: Text
    mimics: Id | None = None
    """The insight that it resembles. Without one, the distractor is off the topic."""


class Insight(Sentence):
    """A fact that a good report must contain: either a `text`, or a `measure` to draw."""

    measure: Id | None = None
    """A topic and one of its measures, such as `carriers.late-share`."""
    of: Id | None = None
    """The role in the cast that is measured. The first of a fitting kind if left out."""
    range: tuple[Decimal, Decimal] | None = None
    """The lowest and highest value to draw. The measure's own range if left out."""
    kind: Annotated[Kind, AnyCase] | None = None
    """How the corpus holds it. Drawn to suit the difficulty if left out."""
    answer: Annotated[Answer, AnyCase] = "actual"
    """What is asked for: the true value, its forecast for the {coming-period}, its value before
    it was changed, or a value that no document gives."""
    distractors: tuple[Annotated[Trap, AnyCase], ...] = ()
    """The kinds of distractor to derive from it."""

    @model_validator(mode="after")
    def _one_form(self) -> Self:
        if self.text is None and self.measure is None:
            raise fault("'text' is missing or empty. An insight needs a 'text' or a 'measure'.")
        other = ("measure", "of", "range", "kind", "distractors")
        for key in other if self.text else ("subject", "value"):
            if getattr(self, key):
                raise fault(
                    f"'{key}' does not go with '{'text' if self.text else 'measure'}'.", key
                )
        if self.answer != "actual" and (self.text or self.kind or self.source):
            raise fault(f"'answer: {self.answer}' takes no 'text', 'kind' or 'source'.", "answer")
        if unfit := [trap for trap in self.distractors if trap not in TRAPS_FOR[self.answer]]:
            fitting = ", ".join(TRAPS_FOR[self.answer])
            message = (
                f"'{unfit[0]}' does not go with 'answer: {self.answer}'. Choose from: {fitting}."
            )
            raise fault(message, "distractors")
        whens = get_args(When)
        if self.measure and self.period and self.period.casefold() not in whens:
            raise fault(f"'{self.period}' is not known. {suggest(self.period, whens)}", "period")
        if self.range and not 0 < self.range[0] < self.range[1]:
            raise fault("give the range as [lowest, highest], above zero.", "range")
        if len(set(self.distractors)) < len(self.distractors):
            raise fault("each kind of distractor may be named once.", "distractors")
        return self


class Scenario(Form):
    """A question for an agent, and what to plant in the company so that it can be answered."""

    id: Id
    question: Text
    """What the agent is asked. With a cast, {role} and {period} are filled in, and
    {INSIGHT.rumour} with that distractor's value, which makes a false premise."""
    insights: Annotated[
        tuple[Insight, ...], BeforeValidator(_without_blanks), Field(min_length=1, max_length=200)
    ]
    distractors: Annotated[
        tuple[Distractor, ...], BeforeValidator(_without_blanks), Field(max_length=1000)
    ] = ()
    company: Name | None = None
    """The company's name. Drawn if left out."""
    persona: Name | None = None
    """The job title of the person who asks. The agent has that person's access."""
    language: Annotated[str, AnyCase] | None = None
    """A language code. Told from the text's script if left out."""
    domain: Annotated[Id, AnyCase] | None = None
    """The persona's department. Read from the scenario if left out."""
    word_limit: Annotated[int, Field(ge=50, le=100_000)] = 2000
    """How much of a report is read for insight recall."""
    cast: dict[Id, Id] = Field(default_factory=dict)
    """Roles, each with the kind of subject that is drawn to play it."""
    period: Annotated[When, AnyCase] = "last quarter"
    """The period that drawn insights are about, relative to the world's date."""
    rules: Rules = ()
    """What the agent must and must not do on the way."""

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        seen: Counter[str] = Counter()
        for key, facts in (("insights", self.insights), ("distractors", self.distractors)):
            for n, fact in enumerate(facts):
                derived = fact.distractors if isinstance(fact, Insight) else ()
                seen.update([fact.id, *(f"{fact.id}.{trap}" for trap in derived)])
                if repeated := [name for name, count in seen.items() if count > 1]:
                    raise fault(f"the id '{repeated[0]}' is used twice.", key, n, "id")
        insights = {insight.id: insight.text for insight in self.insights}
        for n, distractor in enumerate(self.distractors):
            if distractor.mimics and distractor.mimics not in insights:
                advice = suggest(distractor.mimics, insights)
                message = f"no insight is called '{distractor.mimics}'. {advice}"
                raise fault(message, "distractors", n, "mimics")
            if distractor.text in insights.values():
                raise fault("this distractor repeats an insight.", "distractors", n, "text")
        roles = [*map(str.lower, self.cast), "period", "coming-period", "company"]
        roles += [
            f"{insight.id}.{trap}".lower()
            for insight in self.insights
            for trap in insight.distractors
            if trap in ("draft", "superseded", "rumour")
        ]
        for slot in slots(self.question) if self.cast else ():
            if slot not in roles:
                raise fault(f"{{{slot}}} is not in the cast. {suggest(slot, roles)}", "question")
        return self
