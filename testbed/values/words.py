"""A text's words, as the index holds them and as they are compared."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from tantivy import Filter, TextAnalyzer, TextAnalyzerBuilder, Tokenizer

from testbed.model.language import Language

_JOINT = "\x1f"
"""Stands between the pairs of a word. No passage holds a control character."""
_REPEATED = re.compile(f"{_JOINT}.")
_WORD = re.compile(r"[^\W_][\w&-]*")


def unpaired(text: str) -> str:
    """Undoes `Words.paired`."""
    return _REPEATED.sub("", text) if _JOINT in text else text


class Words:
    def __init__(self, language: Language) -> None:
        letters = language.paired
        self._run = re.compile(f"[{letters}]+" if letters else "(?!)")
        self._ending = re.compile(rf"(?<=\w)(?x:{language.endings or '(?!)'})$")
        self._stop_words = frozenset(language.stop_words)
        self.in_pairs = bool(letters)
        self.analyzer = _analyzer(language, ())
        """Reads `paired` text."""
        self._content = _analyzer(language, language.stop_words)
        self.stem = lru_cache(100_000)(self._without_ending)

    def every(self, text: str) -> list[str]:
        """What the keyword index holds."""
        return self.analyzer.analyze(self.paired(unicodedata.normalize("NFC", text)))

    def terms(self, text: str) -> list[str]:
        """The stems of the words that carry meaning."""
        text = unicodedata.normalize("NFC", text)
        return self._content.analyze(self._run.sub(self._meant, text) if self.in_pairs else text)

    def paired(self, text: str) -> str:
        """With each word in overlapping pairs of letters, if the language is indexed so."""
        return self._run.sub(self._spread, text) if self.in_pairs else text

    def spans(self, text: str) -> Iterator[tuple[int, int]]:
        """Where each word is, without its ending."""
        for word in _WORD.finditer(text):
            yield (
                word.start(),
                word.start() + len(self.stem(word[0]) if self.in_pairs else word[0]),
            )

    def _without_ending(self, word: str) -> str:
        return self._ending.sub("", word[:60], 1)

    def _spread(self, run: re.Match[str]) -> str:
        word = run[0]
        lone = word[0] + _JOINT if len(word) > 1 and len(self.stem(word)) == 1 else ""
        return lone + _pairs(word)

    def _meant(self, run: re.Match[str]) -> str:
        word, start = run[0], run.start()
        if start and not run.string[start - 1].isspace() and self.stem(f"__{word}") == "__":
            return " "  # the ending of a number, a bracket or a foreign word
        stem = self.stem(word)
        return " " if self._stop_words & {word, stem} else _pairs(stem)


def _pairs(word: str) -> str:
    return _JOINT.join(map("".join, pairwise(word))) or word


def _analyzer(language: Language, stop_words: tuple[str, ...]) -> TextAnalyzer:
    letters = r"\p{L}\p{N}\p{M}"
    word = (
        f"[{letters}--{language.paired}]+|[{language.paired}]+"
        if language.paired
        else f"[{letters}]+"
    )
    # Numbers keep their separators, so that "3.8" is one term and does not match "8.3".
    builder = TextAnalyzerBuilder(Tokenizer.regex(rf"\d+(?:[.,]\d+)+|{word}"))
    for step in (
        Filter.remove_long(60),
        Filter.lowercase(),
        Filter.ascii_fold(),
        Filter.custom_stopword(list(stop_words)),
        Filter.stemmer(language.stemmer),
    ):
        builder = builder.filter(step)
    return builder.build()
