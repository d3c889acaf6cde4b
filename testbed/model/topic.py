"""A topic: one area of a company's work, with what is measured there and what happens there."""

from decimal import Decimal
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from testbed.model.form import AnyCase, Form, Id, Name, fault
from testbed.model.phrase import Lines, only, slots

Unit = Literal[
    "percent", "money", "count", "score", "minutes", "hours", "days", "weeks", "months",
    "date", "person", "choice",
]  # fmt: skip
EventKind = Literal[
    "incident", "issue", "renewal", "audit", "launch", "reorganisation", "price-change"
]

_COMPANY = ("company", "goods", "trade")
_SUBJECT = (*_COMPANY, "subject", "name")
_Some = Field(min_length=1)
General = Annotated[Lines, only(*_COMPANY)]
GeneralPairs = Annotated[Lines, only(*_COMPANY, paired=True)]
Specific = Annotated[Lines, only(*_SUBJECT)]
Naming = Annotated[Lines, only(*_SUBJECT, needs=("subject",))]


class Measure(Form):
    """Something that the ledger knows about every subject of a topic."""

    label: Name
    """A column heading, without the unit: "Late deliveries"."""
    names: Annotated[General, _Some]
    """Singular noun phrases that fit "the ... for Acme was 12%": "late delivery rate"."""
    of: Name | None = None
    """The word that joins a name to the subject: "candidates put forward BY Acme"."""
    unit: Annotated[Unit, AnyCase]
    counter: Name | None = None
    """What follows a count or a score, in a language that has such words: 건, 명."""
    time: Annotated[Literal["flow", "rate", "level", "standing"], AnyCase] = "standing"
    """How months make a quarter: flows add up, rates average, a level is the last month's.
    A standing value, such as a contract term or a cause, has no period."""
    range: tuple[Decimal, Decimal] | None = None
    """Lowest and highest value for one month. For a date, days after the world's date."""
    decimals: Annotated[int, Field(ge=0, le=3)] = 0
    better: Annotated[Literal["higher", "lower"], AnyCase] | None = None
    says: Annotated[Lines, only(*_SUBJECT, "when", needs=("subject", "value")), _Some]
    """Clauses that state the value, without a capital or a full stop. {when} is "in Q3 2026"."""
    asks: Annotated[Lines, only(*_SUBJECT, "when", needs=("subject",)), _Some]
    """Questions that the value answers."""
    scopes: General = ()
    """Trailing phrases that narrow the measure to a part: "on express consignments alone"."""
    options: General = ()
    """The values of a choice, as noun phrases. No two mean the same or share their key words."""
    public: bool = False
    """Whether outsiders know it, so that it may appear on the web."""
    billed: bool = False
    """Whether this is what the subject invoices us, so that invoices add up to it."""

    @property
    def numeric(self) -> bool:
        return self.unit not in ("date", "person", "choice")

    @model_validator(mode="after")
    def _coherent(self) -> Self:
        if self.unit == "choice" and len(self.options) < 4:
            raise fault("a choice needs at least four 'options'.", "unit")
        if self.unit not in ("choice", "person") and not (
            self.range and self.range[0] < self.range[1]
        ):
            raise fault("give a 'range' as [lowest, highest].", "range")
        if self.numeric and self.range and self.range[0] <= 0:
            raise fault("a range of figures must lie above zero.", "range")
        if not self.numeric and self.time != "standing":
            raise fault(f"a {self.unit} has no period, so leave 'time' out.", "time")
        if self.billed and (self.unit, self.time) != ("money", "flow"):
            raise fault("only a flow of money can be billed.", "billed")
        dated = self.time != "standing"
        for key, lines in (("says", self.says), ("asks", self.asks)):
            if wrong := [line for line in lines if ("when" in slots(line)) != dated]:
                raise fault(f"'{wrong[0]}' must {'' if dated else 'not '}use {{when}}.", key)
        return self


class Storyline(Form):
    """Something that can happen to a subject. The simulation gives it dates and people."""

    kind: Annotated[EventKind, AnyCase]
    title: Annotated[General, _Some]
    """For headings, without an article or a capital: "missing delivery signatures"."""
    matter: Annotated[General, _Some]
    """The same inside a sentence: "the missing delivery signatures"."""
    news: Annotated[Naming, _Some]
    """What happened, in the past tense. Each line tells the same thing in other words."""
    chat: Annotated[Naming, _Some]
    """How somebody breaks the news in chat, on the day."""
    details: Annotated[Specific, _Some]
    """Further sentences, each on a different point, that stand alone in any order."""
    reason: Annotated[Specific, _Some]
    """Why it happened. Each line gives the same reason."""
    effect: Annotated[Specific, _Some]
    """Why it mattered, in the past tense."""
    steps: Annotated[Specific, Field(min_length=2)]
    """What is to be done, in order, as phrases that follow "agreed to"."""
    asks: Annotated[Lines, only(*_SUBJECT, paired=True), _Some]
    """A colleague's question >> the answer. Both hold before and after the steps are done."""
    outcome: Annotated[Specific, _Some]
    """How things stand once the steps are done. Each line gives the same outcome."""
    lessons: Annotated[General, _Some]
    """What to do differently, as full sentences."""


class Topic(Form):
    """An area of work, such as carriers or receivables."""

    id: Id
    domain: Id
    """The department that does this work."""
    about: Id
    """The kind of subject that it deals with."""
    names: Annotated[General, _Some]
    """What people call the area, without an article or a capital: "outbound transport"."""
    measures: Annotated[dict[Id, Measure], _Some]
    events: dict[Id, Storyline] = Field(default_factory=dict)
    profile: Naming = ()
    """Lasting remarks on one subject. Any three can be true together."""
    context: General = ()
    """Sentences on how this work is done here, and why."""
    rules: General = ()
    """Policy, a rule to a line."""
    procedures: dict[Name, General] = Field(default_factory=dict)
    """Instructions in order, under a title that follows "How to"."""
    faq: GeneralPairs = ()
    """A question >> its answer."""
    risks: GeneralPairs = ()
    """A risk >> what is done about it, both without a full stop."""
    terms: GeneralPairs = ()
    """A term of the trade >> its meaning."""
    requests: GeneralPairs = ()
    """A ticket's summary >> how it was resolved, both without a full stop."""
    items: General = ()
    """Invoice lines, where a measure is billed."""
    clauses: Annotated[Lines, only(*_SUBJECT, paired=True)] = ()
    """A contract clause's heading >> its text, where the subject is a party to a contract."""
    press: General = ()
    """What a trade journalist might say of this area in general."""
