"""An environment: the company that scenarios are planted in."""

import datetime
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from testbed.model.difficulty import Level
from testbed.model.form import AnyCase, Form, Id, Name, Text, fault
from testbed.model.language import DEFAULT_LANGUAGE
from testbed.model.phrase import Lines, only
from testbed.model.topic import Topic

App = Literal["drive", "mail", "chat", "wiki", "web"]
SearchKind = Literal["keyword", "semantic", "hybrid"]
Share = Annotated[float, Field(ge=0, le=1)]
Names = Annotated[Lines, only("coined", "town"), Field(min_length=1)]

MAX_DOCUMENTS = 100_000_000
LOCAL = "local"
_MOST_FAULTS = 0.9


class SubjectKind(Form):
    """A kind of thing that facts are about, such as a carrier or a warehouse."""

    label: Name
    """Its column heading."""
    names: Names
    """Names, or patterns for them with {coined} or {town}. A leading "the" is the article."""
    outside: bool = False
    """Whether it is another organisation."""
    most: Annotated[int, Field(ge=2, le=200)] = 12
    """How many a large corpus has, unless scenarios need more."""


class Department(Form):
    name: Name
    head: Name
    """The job title of the person who runs it."""
    roles: Annotated[tuple[Name, ...], Field(min_length=1)]
    """The job titles of its staff."""


class Noise(Form):
    """How untidy the company is. Each is a share of the documents that it can apply to."""

    typos: Share = 0.06
    copies: Share = 0.07
    """Files that were saved again as "v2 FINAL"."""
    misfiled: Share = 0.04
    attached: Share = 0.14
    """Files that were mailed and never put on the drive."""


class Faults(Form):
    """How unreliable the company's systems are."""

    timeouts: Share = 0
    """The share of calls that stall and then fail."""
    rate_limits: Share = 0
    """The share of calls that are answered with 429."""
    stall: Annotated[float, Field(ge=0, le=600)] = 10
    """How many seconds a time-out takes."""

    @model_validator(mode="after")
    def _leaves_some_calls(self) -> Self:
        if self.timeouts + self.rate_limits > _MOST_FAULTS:
            raise fault(f"time-outs and rate limits may add up to {_MOST_FAULTS} at most.")
        return self


class Environment(Form):
    """A company's industry, size, language, apps and untidiness."""

    id: Id
    description: Text = ""
    trade: Name = ""
    """The industry, as it reads in "people who work in ...": "food production"."""
    goods: Name = ""
    """What the company sells, as a plural: "chilled meals"."""
    company: Names = ()
    """The company's name, or patterns for it. A scenario's `company` wins."""
    keywords: tuple[Name, ...] = ()
    """Words that make this the environment for a plain scenario that names none."""
    language: Annotated[str, AnyCase] = DEFAULT_LANGUAGE
    currency: Annotated[str, BeforeValidator(lambda code: str(code).strip().upper())] | None = None
    """Read from the scenarios if left out."""
    date: Annotated[
        datetime.date | None, Field(ge=datetime.date(1990, 1, 1), le=datetime.date(2090, 1, 1))
    ] = None
    """The world's today, as YYYY-MM-DD. Read from the scenarios if left out."""
    people: Annotated[int, Field(ge=60, le=20_000)] = 140
    """How many of the staff appear by name."""
    documents: Annotated[int, Field(ge=1, le=MAX_DOCUMENTS)] = 500
    """The size of the corpus, unless the scenarios need more or a command says otherwise."""
    apps: Annotated[tuple[Annotated[App, AnyCase], ...], Field(min_length=1)] = (
        "drive", "mail", "chat", "wiki", "web",
    )  # fmt: skip
    difficulty: Annotated[Level, AnyCase] = "medium"
    """How many hops, distractors and look-alike documents drawn tasks get."""
    noise: Noise = Noise()
    search: Annotated[SearchKind, AnyCase] = "keyword"
    """How the search tool ranks."""
    embedding: Name = LOCAL
    """For semantic and hybrid search: `local`, or a model at the endpoint in OPENAI_BASE_URL."""
    faults: Faults = Faults()
    subjects: dict[Id, SubjectKind] = Field(default_factory=dict)
    """Kinds of subject to add, or to name differently."""
    departments: dict[Id, Department] = Field(default_factory=dict)
    """Departments to add, or to give another name and other job titles."""
    topics: tuple[Topic, ...] = ()
    """Areas of work that are particular to this company."""
    without: tuple[Id, ...] = ()
    """Shared topics or domains that this company lacks, unless a scenario needs them."""

    def lacks(self, topic: Topic) -> bool:
        return topic.id in self.without or topic.domain in self.without
