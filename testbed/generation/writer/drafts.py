"""A document's prose with a placeholder for each fact and figure: all that a writer model sees."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from testbed.generation.brief import Alias
from testbed.generation.ledger import Fact
from testbed.generation.scene import Scene, Told
from testbed.model.document import Block, Bullets, Paper, Paragraph
from testbed.values.reading import reader_for

PLACEHOLDER = re.compile(r"\[\[[A-Z]+\]\]")
"""In letters, so that any digit in a reply is one that the model added."""
_ENDED = re.compile(r"(?:^|[.!?…][\"”’)]? |\]\] )$")
_FEWEST_WORDS = 6


@dataclass(frozen=True, slots=True)
class Draft:
    kind: str
    parts: tuple[str, ...]
    sentences: tuple[tuple[str, str], ...]
    """The placeholders that stand for whole sentences, each with what its sentence is about."""
    topic: str


Reword = Callable[[Draft], Sequence[str]]


def stands_alone(placeholder: str, part: str) -> bool:
    """Whether it is a sentence of its own, so that no word can deny or qualify it from within."""
    before, _, after = part.partition(placeholder)
    opens = re.match(r"$| (?:\[\[|[^\W\d_])", after) and not after[1:2].islower()
    return bool(_ENDED.search(before) and opens)


def reworded(scene: Scene, texts: Sequence[str], reword: Reword) -> list[str]:
    masks = _Masks(scene)
    masked = [masks.hide(text) for text in texts]
    free = [
        n
        for n, part in enumerate(masked)
        if len(PLACEHOLDER.sub("", part).split()) >= (_FEWEST_WORDS if scene.genre.parts else 2)
        and all(stands_alone(one, part) for one in masks.about if one in part)
    ]
    parts = tuple(masked[n] for n in free)
    about = tuple(pair for pair in masks.about.items() if any(pair[0] in part for part in parts))
    draft = Draft(f"{scene.brief.genre} ({scene.brief.source})", parts, about, scene.topic.id)
    new = dict(zip(free, reword(draft), strict=True)) if free else {}
    return [masks.show(new[n]) if n in new else text for n, text in enumerate(texts)]


def reworded_paper(scene: Scene, paper: Paper, reword: Reword) -> Paper:
    def prose(block: Block) -> tuple[str, ...]:
        return (block.text,) if isinstance(block, Paragraph) else getattr(block, "items", ())

    def renewed(block: Block, new: Iterator[str]) -> Block:
        if isinstance(block, Bullets):
            return replace(block, items=tuple(next(new) for _ in block.items))
        return Paragraph(next(new)) if isinstance(block, Paragraph) else block

    texts = [text for part in paper.sections for block in part.blocks for text in prose(block)]
    new = iter(reworded(scene, texts, reword))
    sections = (
        replace(part, blocks=tuple(renewed(block, new) for block in part.blocks))
        for part in paper.sections
    )
    return replace(paper, sections=tuple(sections))


class _Masks:
    def __init__(self, scene: Scene) -> None:
        self._scene, self._reader = scene, reader_for(scene.company.environment.language)
        self._told = {told.text: told for told in scene.told if told.row is None}
        self._hidden: dict[str, str] = {}
        self.about: dict[str, str] = {}

    def hide(self, text: str) -> str:
        for sentence in sorted(self._told, key=len, reverse=True):
            text = re.sub(rf"{re.escape(sentence)}(?:(?<![.!?])\.)?", self._sentence, text)
        for value in sorted(filter(None, self._scene.values), key=lambda one: (-len(one), one)):
            text = re.sub(rf"(?<![\w.,]){re.escape(value)}(?!\d)", self._value, text, flags=re.I)
        for mention in reversed(self._reader.values(text)):
            hidden = self._placeholder(text[mention.start : mention.end])
            text = text[: mention.start] + hidden + text[mention.end :]
        return re.sub(r"[A-Za-z-]*\d+", self._value, text)

    def show(self, text: str) -> str:
        return PLACEHOLDER.sub(lambda found: self._hidden.get(found[0], found[0]), text)

    def _value(self, found: re.Match[str]) -> str:
        return self._placeholder(found[0])

    def _sentence(self, found: re.Match[str]) -> str:
        placeholder = self._placeholder(found[0])
        self.about[placeholder] = self._gist(self._told.get(found[0]) or self._told[found[0][:-1]])
        return placeholder

    def _placeholder(self, text: str) -> str:
        number, name = len(self._hidden) + 1, ""
        while number:
            number, letter = divmod(number - 1, 26)
            name = chr(ord("A") + letter) + name
        self._hidden[f"[[{name}]]"] = text
        return f"[[{name}]]"

    def _gist(self, told: Told) -> str:
        """The same for a true value as for a false one, so that the prose around both is alike."""
        what = told.statement.what
        if isinstance(what, Fact):
            return self._scene.company.ledger.measure(what.series).label
        return "what a name stands for" if isinstance(what, Alias) else "a finding"
