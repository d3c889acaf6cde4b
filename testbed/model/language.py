"""A language: how it spells figures and dates, and which of its words carry no meaning."""

from decimal import Decimal
from functools import cache
from pathlib import Path
from typing import Annotated

from pydantic import BeforeValidator

from testbed.model.bundled import ENVIRONMENTS
from testbed.model.errors import InputError
from testbed.model.form import Form
from testbed.model.yaml_file import read_yaml

Words = Annotated[
    tuple[str, ...],
    BeforeValidator(lambda text: [word.strip() for word in text.split(",") if word.strip()]),
]
"""Words or short phrases, separated by commas."""


class Spelling(Form):
    """Format strings for writing values."""

    day: str
    month: str
    quarter: str
    half: str
    year: str
    during: str
    at_end: str
    units: dict[str, tuple[str, str]]
    """Singular and plural."""
    symbols: dict[str, str]


class Language(Form):
    name: str
    faker: str
    stemmer: str
    article: str
    months: Words
    weekdays: Words
    spelling: Spelling
    month_aliases: dict[str, int]
    ordinals: dict[str, int]
    numbers: dict[str, int]
    scales: dict[str, Decimal]
    parts: dict[str, Decimal]
    idioms: dict[str, str]
    days_of_month: Words
    fractions: dict[str, Decimal]
    units: dict[str, Words]
    bounds: dict[str, Words]
    dates: tuple[str, ...]
    periods: tuple[str, ...]
    ratios: tuple[str, ...]
    minus: Words
    future: Words
    deadline: Words
    wary_words: Words
    past: Words
    stop_words: Words
    sentence_starters: Words
    abbreviations: dict[str, str]


def languages() -> list[str]:
    return sorted(path.parent.name for path in ENVIRONMENTS.glob("*/language.yaml"))


def language_folder(code: str) -> Path:
    if code not in languages():
        supported = ", ".join(languages())
        raise InputError(f"The language '{code}' is not supported. Supported: {supported}.")
    return ENVIRONMENTS / code


@cache
def load_language(code: str) -> Language:
    return read_yaml(language_folder(code) / "language.yaml").parse(Language)
