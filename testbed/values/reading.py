"""Reading a text for its values and its meaningful words."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cache, cached_property

from testbed.model.language import Language, load_language
from testbed.model.period import Period
from testbed.values.figures import FigurePatterns
from testbed.values.quantity import Quantity
from testbed.values.times import Day, TimePatterns
from testbed.values.words import Words

Value = Quantity | Day | Period
_Rule = tuple[re.Pattern[str], Callable[[re.Match[str]], Value | None]]

_OPENING = re.compile(r"[.!?:;] +[\"“(]?$")
_NAME = re.compile(r"(?<![\w-])[^\W\d_a-z][\w&]*(?:[-'’][A-Z]\w+)*(?: (?:& )?[^\W\d_a-z][\w&]*)*")


@dataclass(frozen=True, slots=True)
class Mention:
    start: int
    end: int
    value: Value


class Reader:
    def __init__(self, language: Language) -> None:
        self.language = language
        self.words = Words(language)
        self.terms = self.words.terms

    def values(self, text: str) -> list[Mention]:
        """Every date, period and quantity, in order. No two overlap."""
        found: list[Mention] = []
        rest = text.replace("\u00a0", " ")
        for pattern, read in self._rules:
            for match in list(pattern.finditer(rest)):
                if (value := read(match)) is not None:
                    found.append(Mention(match.start(), match.end(), value))
                    rest = blank(rest, match.start(), match.end())
        return _joined(sorted(found, key=lambda mention: mention.start), text)

    def with_note(self, bare: Quantity, note: str) -> Quantity:
        """A bare number under a note on its unit, such as "USD millions" or "£000"."""
        for time in (one for one in self.values(note) if not isinstance(one.value, Quantity)):
            note = blank(note, time.start, time.end)
        return self._figures.with_note(bare, note)

    def without_values(self, text: str) -> str:
        for mention in self.values(text):
            text = blank(text, mention.start, mention.end)
        return text

    def names(
        self, text: str, known: str = "", everyday: Callable[[str], bool] = lambda _: True
    ) -> list[str]:
        """Runs of capitalised words, and whatever else the language takes for a name.

        A sentence's first word counts alone if `known` has it mid-sentence, or if it is no
        `everyday` word.
        """
        bare = self.without_values(text)
        found = (match for pattern in self._name_patterns for match in pattern.finditer(bare))
        names = [match[0] for match in sorted(found, key=re.Match.start)]
        if self.language.paired:
            bare = re.sub(f"[{self.language.paired}]", "\0", bare)
        for match in _NAME.finditer(bare):
            words = match[0].split()
            opens = bool(_OPENING.search(text, max(0, match.start() - 4), match.start()))
            opens = opens or not text[: match.start()].strip(' "“(')
            while words and (words[0].casefold() in self._plain_words or not words[0][0].isupper()):
                words, opens = words[1:], False
            if words and words[-1].casefold() in self._plain_words:
                words.pop()
            if opens and words and everyday(words[0]):
                # What is left of "Idle VMs" without its abbreviation is an ordinary first word.
                alone = all(word[:2].isupper() for word in words[1:])
                if alone and not re.search(rf"[a-z,] {re.escape(words[0])}\b", known):
                    continue
            if words and not all(word[:2].isupper() for word in words):
                names.append(" ".join(words))
        return names

    def short_name(self, name: str) -> str | None:
        """The part of a name that tells it from others of its kind, where no space sets it off."""
        found = (pattern.fullmatch(name) for pattern in self._name_patterns)
        return next((match.groupdict().get("own") for match in found if match), None)

    @cached_property
    def _name_patterns(self) -> list[re.Pattern[str]]:
        end = rf"(?=(?:{self.language.endings})?(?!\w))"
        return [re.compile(rf"(?<!\w)(?:{one}){end}", re.VERBOSE) for one in self.language.names]

    @cached_property
    def _plain_words(self) -> set[str]:
        language = self.language
        return {*language.stop_words, *language.sentence_starters} | {
            day.casefold() for day in language.weekdays
        }

    @cached_property
    def _figures(self) -> FigurePatterns:
        return FigurePatterns(self.language)

    @cached_property
    def _rules(self) -> list[_Rule]:
        times, figures = TimePatterns(self.language), self._figures
        return [
            *((pattern, times.day) for pattern in times.dates),
            *((pattern, times.period) for pattern in times.periods),
            *((pattern, figures.read_ratio) for pattern in figures.ratios),
            (figures.idiom, figures.read_idiom),
            (figures.fraction, figures.read_fraction),
            (figures.quantity, figures.read_quantity),
        ]


def _joined(mentions: list[Mention], text: str) -> list[Mention]:
    """Hours followed by minutes are one duration."""
    joined: list[Mention] = []
    for mention in mentions:
        large, small = joined[-1].value if joined else None, mention.value
        if (
            isinstance(large, Quantity)
            and isinstance(small, Quantity)
            and large.dimension == small.dimension == "time"
            and len(text[joined[-1].end : mention.start].strip()) in (0, 3)
            and (unit := replace(large, amount=Decimal(1)).amount_in(small.unit) or 0)
            > small.amount
        ):
            total = replace(small, amount=large.amount * unit + small.amount, bound=large.bound)
            joined[-1] = Mention(joined[-1].start, mention.end, total)
        else:
            joined.append(mention)
    return joined


def blank(text: str, start: int, end: int) -> str:
    """`text` with a span struck out, and every other position unchanged."""
    return text[:start] + "\0" * (end - start) + text[end:]


@cache
def reader_for(language: str) -> Reader:
    return Reader(load_language(language))
