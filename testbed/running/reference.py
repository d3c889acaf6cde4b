"""The built-in agents that need no language model. They bracket what a real one can score."""

import math
import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from testbed.judging.claims import Claim, read_source
from testbed.judging.cues import cues_for
from testbed.model.document import Passage
from testbed.model.key import Task
from testbed.model.trial import Document
from testbed.store.tools import Tools
from testbed.store.world import World
from testbed.values.reading import reader_for

_HITS_PER_SEARCH = 8
_FINDINGS = 12


def null(task: Task, tools: Tools) -> str:
    """Says nothing: the floor."""
    return ""


def oracle(world: World) -> Callable[[Task, Tools], str]:
    """Reads the key and reports every insight with its evidence: the ceiling."""

    def report(task: Task, tools: Tools) -> str:
        lines = []
        for insight in world.key.task(task.id).insights:
            sources = dict.fromkeys(tools.fetch(at.document).id for at in insight.evidence[0])
            lines.append(f"- {_escaped(insight.text)} {''.join(f'[{id}]' for id in sources)}")
        return "\n".join(["# Findings", "", *lines, ""])

    return report


def dump(task: Task, tools: Tools) -> str:
    """Pastes everything that `baseline` would have read, with a citation on every line."""
    return "\n\n".join(
        line if line.startswith("#") else f"{line} [{document.id}]"
        for document in _research(task, tools)
        for line in document.text.splitlines()
    )


def baseline(task: Task, tools: Tools) -> str:
    """Searches for each part of the question, and quotes the sentences that bear on it most."""
    reader, cues = reader_for(task.language), cues_for(task.language)
    names = [set(reader.terms(name)) for name in _names(task)]
    asked = set(reader.terms(task.question))
    sentences = [
        _Sentence(claim, document.id, set(reader.terms(claim.text)))
        for document in _research(task, tools)
        for claim in read_source(
            document.title, [Passage("", line) for line in document.text.splitlines()], cues
        )
        if not claim.is_heading and (claim.cells or claim.text.endswith("."))
    ]
    spread = Counter(term for sentence in sentences for term in sentence.terms)

    def worth(sentence: _Sentence) -> float:
        text = sentence.claim.text
        if cues.rejection.search(text) or cues.marks_in(text):
            return 0
        shared = sentence.terms & asked
        overlap = sum(math.log(1 + len(sentences) / spread[term]) for term in sorted(shared))
        named = any(name <= sentence.terms for name in names)
        return overlap * (1.5 if reader.values(text) else 1) * (1 if named else 0.3)

    chosen: list[_Sentence] = []
    for sentence in sorted(sentences, key=worth, reverse=True):
        if len(chosen) == _FINDINGS or not worth(sentence):
            break
        if all(len(sentence.terms & c.terms) < 0.7 * len(sentence.terms | c.terms) for c in chosen):
            chosen.append(sentence)
    lines = [f"- {_escaped(one.claim.text)} [{one.document}]" for one in chosen]
    return "\n".join(["# Findings", "", *lines, ""])


@dataclass(frozen=True)
class _Sentence:
    claim: Claim
    document: str
    terms: set[str]


def _names(task: Task) -> list[str]:
    return reader_for(task.language).names(task.question)


def _research(task: Task, tools: Tools) -> list[Document]:
    """The whole question, then each of its parts together with the names that it mentions."""
    names = " ".join(_names(task))
    parts = [part for part in re.split(r"[?.,;:]|\band\b", task.question) if part.strip()]
    queries = dict.fromkeys([task.question, *(f"{names} {part.strip()}".strip() for part in parts)])
    hits = [hit for query in queries for hit in tools.search(query, _HITS_PER_SEARCH)]
    return [tools.fetch(id) for id in dict.fromkeys(hit.id for hit in hits)]


def _escaped(text: str) -> str:
    return re.sub(r"([*_`\[\]<\\])", r"\\\1", text)
