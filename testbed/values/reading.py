"""Reading a text for its values and its meaningful words."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property

from tantivy import Filter, TextAnalyzer, TextAnalyzerBuilder, Tokenizer

from testbed.model.language import Language, load_language
from testbed.model.period import Period
from testbed.values.figures import FigurePatterns
from testbed.values.quantity import Quantity
from testbed.values.times import Day, TimePatterns

Value = Quantity | Day | Period
_Rule = tuple[re.Pattern[str], Callable[[re.Match[str]], Value | None]]

# Numbers keep their separators, so that "3.8" is one term and does not match "8.3".
_TOKEN = r"\d+(?:[.,]\d+)+|[\p{L}\p{N}\p{M}]+"
_NAME = re.compile(r"(?<![\w-])[^\W\d_a-z][\w&]*(?:[-'’][A-Z]\w+)*(?: (?:& )?[^\W\d_a-z][\w&]*)*")


@dataclass(frozen=True, slots=True)
class Mention:
    start: int
    end: int
    value: Value


class Reader:
    def __init__(self, language: Language) -> None:
        self.language = language
        self.analyzer = self._analyzer(())
        """Every word, stemmed: what the keyword index holds."""
        self._content = self._analyzer(language.stop_words)

    def terms(self, text: str) -> list[str]:
        """The stems of the words that carry meaning."""
        return self._content.analyze(unicodedata.normalize("NFC", text))

    def values(self, text: str) -> list[Mention]:
        """Every date, period and quantity, in order. No two overlap."""
        found: list[Mention] = []
        rest = text.replace("\u00a0", " ")
        for pattern, read in self._rules:
            for match in list(pattern.finditer(rest)):
                if (value := read(match)) is not None:
                    found.append(Mention(match.start(), match.end(), value))
                    rest = blank(rest, match.start(), match.end())
        return sorted(found, key=lambda mention: mention.start)

    def without_values(self, text: str) -> str:
        for mention in self.values(text):
            text = blank(text, mention.start, mention.end)
        return text

    def names(
        self, text: str, known: str = "", everyday: Callable[[str], bool] = lambda _: True
    ) -> list[str]:
        """Runs of capitalised words.

        A sentence's first word counts alone if `known` has it mid-sentence, or if it is no
        `everyday` word.
        """
        names = []
        rest = self.without_values(text)
        for match in _NAME.finditer(rest):
            words = match[0].split()
            opens = not text[: match.start()].rstrip().rstrip('"“(') or bool(
                re.search(r"[.!?:;] +$", text[: match.start()])
            )
            while words and (words[0].casefold() in self._plain_words or not words[0][0].isupper()):
                words, opens = words[1:], False
            lone = opens and len(words) == 1 and everyday(words[0])
            if words and (not lone or re.search(rf"[a-z,] {re.escape(words[0])}\b", known)):
                names.append(" ".join(words))
        return names

    @cached_property
    def _plain_words(self) -> set[str]:
        language = self.language
        return {*language.stop_words, *language.sentence_starters} | {
            day.casefold() for day in language.weekdays
        }

    @cached_property
    def _rules(self) -> list[_Rule]:
        times, figures = TimePatterns(self.language), FigurePatterns(self.language)
        return [
            *((pattern, times.day) for pattern in times.dates),
            *((pattern, times.period) for pattern in times.periods),
            *((pattern, figures.read_ratio) for pattern in figures.ratios),
            (figures.fraction, figures.read_fraction),
            (figures.quantity, figures.read_quantity),
        ]

    def _analyzer(self, stop_words: tuple[str, ...]) -> TextAnalyzer:
        builder = TextAnalyzerBuilder(Tokenizer.regex(_TOKEN))
        for step in (
            Filter.remove_long(60),
            Filter.lowercase(),
            Filter.ascii_fold(),
            Filter.custom_stopword(list(stop_words)),
            Filter.stemmer(self.language.stemmer),
        ):
            builder = builder.filter(step)
        return builder.build()


def blank(text: str, start: int, end: int) -> str:
    """`text` with a span struck out, and every other position unchanged."""
    return text[:start] + "\0" * (end - start) + text[end:]


@cache
def reader_for(language: str) -> Reader:
    return Reader(load_language(language))
