"""A language: how it spells figures and dates, and which of its words carry no meaning."""

import re
import unicodedata
from collections import Counter
from decimal import Decimal
from functools import cache
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from testbed.model.bundled import ENVIRONMENTS
from testbed.model.errors import InputError
from testbed.model.form import Form
from testbed.model.phrase import tidy
from testbed.model.yaml_file import read_yaml

DEFAULT_LANGUAGE = "en"
_CHOICE = re.compile(r"<(\w*)/(\w*)>")
_OWN_SCRIPT = 0.25
"""A text with this share of its letters in another script is not English, whatever it borrows."""

Words = Annotated[
    tuple[str, ...],
    BeforeValidator(lambda text: [word.strip() for word in text.split(",") if word.strip()]),
]
"""Words or short phrases, separated by commas."""


class Spelling(Form):
    """Format strings for writing values."""

    day: str
    day_of_year: str
    month: str
    quarter: str
    half: str
    year: str
    during: str
    at_end: str
    of: str
    """What joins a measure to its subject, unless the measure says otherwise."""
    money: str
    counted: str
    """A number with its unit."""
    name: str
    groups: dict[str, int] = Field(default_factory=dict)
    """The words that a sum of money is written in, largest first: 3억 2,000만."""
    units: dict[str, tuple[str, str]]
    """Singular and plural."""
    symbols: dict[str, str]
    """The currencies that a company may keep its books in. The first is the usual one."""


class Myriads(Form):
    """Numbers that are built in groups of four places."""

    digits: dict[str, int]
    places: dict[str, int]
    """Within a group."""
    groups: dict[str, int]


class Language(Form):
    """`environments/en/language.yaml` and `environments/ko/language.yaml` explain each key."""

    name: str
    script: str
    models: Literal["english", "multilingual"]
    environment: str
    company: dict[str, str]
    faker: str
    romanised: dict[str, str] = Field(default_factory=dict)
    stemmer: str
    article: str = ""
    agreement: dict[str, str] = Field(default_factory=dict)
    paired: str = ""
    endings: str = ""
    names: tuple[str, ...] = ()
    months: Words
    weekdays: Words
    spelling: Spelling
    month_aliases: dict[str, int] = Field(default_factory=dict)
    ordinals: dict[str, int]
    numbers: dict[str, int]
    scales: dict[str, Decimal]
    myriads: Myriads | None = None
    parts: dict[str, Decimal] = Field(default_factory=dict)
    idioms: dict[str, str]
    days_of_month: Words = ()
    fractions: dict[str, Decimal]
    units: dict[str, Words]
    counters: Words = ()
    numbering: str = ""
    bounds: dict[str, Words]
    bounds_after: dict[str, Words] = Field(default_factory=dict)
    dates: tuple[str, ...]
    periods: tuple[str, ...]
    ratios: tuple[str, ...]
    minus: Words
    future: Words
    deadline: Words
    wary_words: Words
    denials: Words
    quotatives: Words = ()
    columns: dict[str, Words]
    past: Words
    stop_words: Words
    sentence_starters: Words = ()
    abbreviations: dict[str, str] = Field(default_factory=dict)

    @property
    def letter(self) -> str:
        """A pattern for what may not touch a value. Paired letters may, since endings do."""
        return rf"[^\W{self.paired}]" if self.paired else r"\w"

    def tidy(self, text: str) -> str:
        """A filled phrase without gaps, and with each `<this/that>` agreeing with its word."""
        text = tidy(text)
        return _CHOICE.sub(self._agreeing, text) if self.agreement else text

    def _agreeing(self, choice: re.Match[str]) -> str:
        before = choice.string[: choice.start()].rstrip(")'\"’”")
        if not before:  # the word is still to come, in the phrase that this one is part of
            return choice[0]
        wanted = next(p for form, p in self.agreement.items() if re.match(form, choice[1]))
        return choice[1 if re.search(wanted, unicodedata.normalize("NFD", before[-2:])) else 2]


@cache
def languages() -> list[str]:
    return sorted(path.parent.name for path in ENVIRONMENTS.glob("*/language.yaml"))


def language_folder(code: str) -> Path:
    if code not in languages():
        raise _unsupported(f"The language '{code}' is not supported.")
    return ENVIRONMENTS / code


@cache
def load_language(code: str) -> Language:
    return read_yaml(language_folder(code) / "language.yaml").parse(Language)


def language_of(text: str, code: str | None = None) -> str:
    """The language that `code` names, by tag or name, or else the one with the text's script."""
    if code:
        tag = code.replace("_", "-").split("-")[0]
        named = (one for one in languages() if load_language(one).name.casefold() == code)
        return language_folder(tag if tag in languages() else next(named, code)).name
    letters = (one for one in text[:20_000] if one.isalpha())
    scripts = Counter(unicodedata.name(one, "?").split()[0] for one in letters)
    latin = scripts.pop("LATIN", 0)
    if scripts.total() <= _OWN_SCRIPT * (scripts.total() + latin):
        return DEFAULT_LANGUAGE
    ((script, _),) = scripts.most_common(1)
    for one in languages():
        if load_language(one).script == script:
            return one
    raise _unsupported(f"This is in {script.title()} script, whose languages are not supported.")


def _unsupported(problem: str) -> InputError:
    supported = ", ".join(f"{code} ({load_language(code).name})" for code in languages())
    return InputError(f"{problem} Supported: {supported}.")
