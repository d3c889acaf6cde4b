"""Reading a writer model's reply back. One that could change what is true is refused."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from hashlib import sha256

from testbed import formats
from testbed.generation.company import Company
from testbed.generation.writer.drafts import PLACEHOLDER, Draft, stands_alone
from testbed.model.errors import InputError
from testbed.model.language import language_of
from testbed.values.reading import reader_for
from testbed.values.times import any_of

_MARKUP = re.compile(r"^\s*[#>|*-]|\*\*|```|[\n\[\]{}<>]|://|@")
_KEPT = 0.2
"""The least share of a draft's words that a rewording keeps."""
_SAID = 0.6
"""With this share of a statement's words, a sentence may be making it."""


class Vetter:
    def __init__(self, company: Company, sentences: Iterable[str]) -> None:
        """`sentences` are those of the plain scenarios."""
        self._code = company.environment.language
        self._reader = reader = reader_for(self._code)
        language = reader.language
        self._wary, self._denial = (
            re.compile(rf"(?:(?<!{language.letter})|(?=n't))(?:{any_of(words)})")
            for words in (language.wary_words, language.denials)
        )
        self._names = re.compile(
            any_of(
                [
                    *(one.name for kind in company.subjects.values() for one in kind),
                    *(one.person.name for one in company.staff.everyone),
                ]
            )
        )
        self._plain = [self._terms(sentence) for sentence in sentences]
        self._matters: dict[str, list[set[str]]] = defaultdict(list)
        for topic, measure in company.library.measures.values():
            self._matters[topic.id] += map(self._terms, (*measure.names, *measure.options))

    @property
    def fingerprint(self) -> str:
        """Of all that its verdicts depend on, so that one world's never decide for another."""
        matters = {topic: list(map(sorted, terms)) for topic, terms in self._matters.items()}
        grounds = json.dumps([self._names.pattern, list(map(sorted, self._plain)), matters])
        return sha256(grounds.encode()).hexdigest()

    def check(self, draft: Draft, parts: Sequence[str]) -> None:
        """Raises a ValueError for the model to read, which never tells it a fact."""
        if len(parts) != len(draft.parts):
            raise ValueError(f"there must be {len(draft.parts)} parts, not {len(parts)}.")
        for n, (old, new) in enumerate(zip(draft.parts, parts, strict=True), 1):
            if fault := self._fault(draft, old, new):
                raise ValueError(f"part {n} {fault}.")
        before, after = (PLACEHOLDER.sub(" ", " ".join(text)) for text in (draft.parts, parts))
        wanted = self._terms(before)
        if len(wanted) > 8 and len(wanted & self._terms(after)) < _KEPT * len(wanted):
            raise ValueError("it strays too far from what the draft says.")
        try:
            foreign = language_of(after) != language_of(before)
        except InputError:
            foreign = True
        if foreign:
            raise ValueError(f"it is not in {self._reader.language.name}.")

    def _fault(self, draft: Draft, old: str, new: str) -> str | None:
        if sorted(PLACEHOLDER.findall(old)) != sorted(PLACEHOLDER.findall(new)):
            return f"must hold each of its placeholders once: {PLACEHOLDER.findall(old)}"
        facts = [p for p, _ in draft.sentences if p in new]
        quoting = rf"\]\] (?:{any_of(self._reader.language.quotatives)})"
        if loose := [p for p in facts if not stands_alone(p, new) or re.search(quoting, new)]:
            return f"must have {loose[0]} as a sentence of its own, with nothing joined to it"
        old, new = (PLACEHOLDER.sub(" . ", text).strip() for text in (old, new))
        if not len(old) / 3 <= len(new) <= 2 * len(old) + 120 or not re.search(r"\w", new):
            return "must be about as long as its draft"
        if self._reader.values(new) or any(map(str.isnumeric, new)):
            return "adds a number, a date or a period"
        if set(_MARKUP.findall(new)) - set(_MARKUP.findall(old)) or not new.isprintable():
            return "must be plain text on one line, with no markup or address"
        if character := formats.unprintable(new):
            return f"has the character '{character}', which cannot be printed"
        known = self._terms(" ".join(draft.parts))
        for name in (*self._names.findall(new), *self._reader.names(new)):
            # A sentence's first word has a capital too, as in "Ask Supply Chain".
            if not self._terms(name.split(" ", name.count(" ") > 1)[-1]) <= known:
                return f"adds the name '{name}'"
        statements = [one for one in re.split(r"(?<=[.!?]) ", new) if not one.endswith("?")]
        then, now = (Counter(self._denial.findall(text.lower())) for text in (old, new))
        if now - then:
            return f"adds '{min(now - then)}', which says how far to trust something"
        then, now = (Counter(self._wary.findall(t.lower())) for t in (old, " ".join(statements)))
        if now.total() > then.total():
            return f"adds '{min(now - then)}', which says how far to trust something"
        had = self._terms(old)
        for said in map(self._terms, statements):
            for matter in (*self._plain, *self._matters[draft.topic]):
                enough = max(2, _SAID * len(matter))
                if len(matter & had) < enough <= len(matter & said):
                    return "brings up a matter that its draft does not"
        return None

    def _terms(self, text: str) -> set[str]:
        return set(self._reader.terms(self._reader.without_values(text)))
