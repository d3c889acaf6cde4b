"""Who or what a claim is about."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache

from testbed.judging.clauses import Clauses, Spot
from testbed.judging.kit import Kit
from testbed.values.reading import blank


@dataclass(frozen=True, slots=True)
class Named:
    start: int
    end: int
    name: str
    """In full, where it is a known one."""
    known: bool


class Entities:
    """Finds known names, whole or by the word that sets each apart, and unknown ones too."""

    def __init__(
        self,
        subjects: Iterable[str],
        bystanders: Iterable[str],
        kit: Kit,
        aliases: Mapping[str, str] = {},
    ) -> None:
        """Bystanders, such as staff and the company itself, are never mistaken for a subject.

        Each of `aliases` is read as the name that it maps to.
        """
        self._kit = kit
        self._subjects = {*subjects, *aliases.values()}
        names = sorted(self._subjects | set(bystanders))
        self._whole = {self._words(name): name for name in names}
        self.aliases = aliases
        self._whole |= {self._words(a): name for a, name in aliases.items()}
        self._lengths = sorted({len(words) for words in self._whole}, reverse=True)
        uses = Counter(word for words in self._whole for word in set(words))
        self._short: dict[str, str] = {}
        for words, name in self._whole.items():
            own = [word for word in words if uses[word] == 1 and len(word) > 2]
            invented = [word for word in own if not kit.embedder.knows(word)]
            for word in (invented or own[:1]) if name in self._subjects else own:
                self._short[word] = name
        if kit.reader.words.in_pairs:  # where the spaces in a name are a matter of taste
            self._whole |= {self._words(name.replace(" ", "")): name for name in names}
            self._lengths.append(1)
            shortened = ((kit.reader.short_name(name), name) for name in sorted(self._subjects))
            self._short |= {self._words(own)[0]: name for own, name in shortened if own}
        self.find = lru_cache(20_000)(self._find)

    def other_subject(
        self, clauses: Clauses, spot: Spot, subject: str, companions: str = ""
    ) -> str | None:
        """What the claim is about at this spot, if that is something other than `subject`."""
        about = self.about(clauses, spot, subject, companions)
        return about if about != subject else None

    def without_names(self, text: str) -> str:
        """Without figures and known names, which make any two claims on a subject look alike."""
        spans = [(m.start, m.end) for m in self._kit.values(text)]
        for start, end in spans + [(n.start, n.end) for n in self.find(text) if n.known]:
            text = blank(text, start, end)
        return " ".join(text.replace("\0", "").split())

    def known_subject(self, clauses: Clauses, spot: Spot) -> str | None:
        """The known subject that the claim is about at this spot, if it is about one."""
        about = self.about(clauses, spot, "")
        return about if about in self._subjects else None

    def about(self, clauses: Clauses, spot: Spot, subject: str, companions: str = "") -> str | None:
        """`subject` or a rival to it, from the closest text that names either.

        Names in `companions`, the fact's own text, are no rivals.
        """

        def candidates(text: str) -> list[Named]:
            return [n for n in self.find(text) if self._counts(n, text, subject, companions)]

        named = candidates(clauses.text)
        first, last = spot.clause
        own = [n for n in named if first <= n.start < last]
        if any(n.name == subject for n in own) and len({n.name for n in own if n.known}) == 1:
            return subject
        free = [n for n in named if any(a <= n.start < b for a, b in spot.free)]
        earlier = [n for n in named if n.start < first]
        for group in (own, [n for n in free if n in earlier] or earlier, free):
            if ahead := [n for n in group if n.start < spot.span[0]]:
                ours = any(n.name == subject for n in ahead) and not ahead[-1].known
                return subject if ours else ahead[-1].name
            if group:
                return subject if any(n.name == subject for n in group) else group[0].name
        claim = clauses.claim
        follows_on = self._kit.cues.pronoun.match(claim.text)
        for text in (*(reversed(claim.before) if follows_on else ()), *reversed(claim.headings)):
            sentence = text in claim.before
            found = [n.name for n in candidates(text) if n.known or sentence or _alike(n, subject)]
            if found:
                return subject if subject in found else found[0]
        return None

    def _counts(self, named: Named, text: str, subject: str, companions: str) -> bool:
        if named.name == subject:
            return True
        if named.name in companions or (named.known and named.name not in self._subjects):
            return False
        cues, before, after = self._kit.cues, text[: named.start], text[named.end :].lstrip()
        if cues.attribution.match(after) or cues.governs(cues.set_apart, before, after):
            return False
        if named.known or _alike(named, subject):
            return True
        words = named.name.split()
        if cues.bodies.fullmatch(named.name) or cues.document_words.search(
            " ".join([words[-1], *after.split()[:1]])
        ):
            return False
        if after.startswith(":") or cues.governs(cues.attributed_to, before, after):
            return False
        if cues.head_final:  # only a name's own form marks it there
            return bool(self._kit.reader.short_name(named.name))
        # A lone word that opens a clause is a name only if it acts or owns something.
        if len(words) == 1 and not re.search(r"[a-z,] $", before):
            return (
                bool(cues.happened.match(after) or after.startswith("'s"))
                and words[0].casefold() not in companions.casefold()
            )
        return len(words) > 1 or not self._kit.embedder.knows(words[0])

    def _find(self, text: str) -> tuple[Named, ...]:
        found = list(self._known(text))
        at = 0
        for name in self._kit.reader.names(text, "", self._kit.everyday):
            at = max(text.find(name, at), 0)
            if not any(n.start < at + len(name) and at < n.end for n in found):
                found.append(Named(at, at + len(name), name, known=False))
            at += len(name)
        return tuple(sorted(found, key=lambda named: named.start))

    def _words(self, name: str) -> tuple[str, ...]:
        return tuple(name[a:b].casefold() for a, b in self._kit.reader.words.spans(name))

    def _known(self, text: str) -> Iterator[Named]:
        words = list(self._kit.reader.words.spans(text))
        folded = [text[start:end].casefold() for start, end in words]
        n = 0
        while n < len(words):
            length = next((k for k in self._lengths if tuple(folded[n : n + k]) in self._whole), 0)
            length = min(length, len(words) - n)
            name = self._whole[tuple(folded[n : n + length])] if length else None
            short = folded[n].partition("-")[0]
            if not name and (text[words[n][0]].isupper() or not self._kit.embedder.knows(short)):
                name = self._short.get(short)
            if name:
                yield Named(words[n][0], words[n + max(length, 1) - 1][1], name, True)
            n += max(length, 1)


def _alike(named: Named, subject: str) -> bool:
    """Another name of the same kind, as "Summit Freight" is to "Norhaven Freight"."""
    words, ours = named.name.split(), subject.split()
    return len(words) == len(ours) > 1 and (words[0] == ours[0] or words[-1] == ours[-1])
