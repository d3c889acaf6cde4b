"""A retrieve-and-summarise agent with no language model. It sees only the task and the tools."""

import math
import re
from collections import Counter
from dataclasses import dataclass

from testbed.judging.claims import read_source
from testbed.judging.cues import cues_for
from testbed.model.document import Passage
from testbed.model.key import Task
from testbed.model.period import Period
from testbed.model.trial import Document
from testbed.running.bullet_report import bullet_report
from testbed.store.tools import Tools
from testbed.values.reading import reader_for

_HITS_PER_SEARCH = 12
_FINDINGS = 15


@dataclass(frozen=True)
class _Sentence:
    text: str
    document: str
    terms: frozenset[str]
    periods: tuple[Period, ...]
    has_figure: bool


def research(task: Task, tools: Tools) -> list[Document]:
    """Searches for the whole question, then for each of its parts with the names in it."""
    names = " ".join(f'"{name}"' for name in reader_for(task.language).names(task.question)[:1])
    parts = [part.strip() for part in re.split(r"[?.,;:]|\band\b", task.question) if part.strip()]
    queries = dict.fromkeys([task.question, *(f"{names} {part}".strip() for part in parts)])
    hits = [hit for query in queries for hit in tools.search(query, _HITS_PER_SEARCH)]
    return [tools.fetch(id) for id in dict.fromkeys(hit.id for hit in hits)]


def baseline(task: Task, tools: Tools) -> str:
    """Quotes the sentences that bear most on the question, passing over drafts and rumours."""
    reader = reader_for(task.language)
    names = [set(reader.terms(name)) for name in reader.names(task.question)]
    asked = set(reader.terms(reader.without_values(task.question))).difference(*names)
    wanted = [m.value for m in reader.values(task.question) if isinstance(m.value, Period)]
    sentences = [one for document in research(task, tools) for one in _sentences(document, task)]
    spread = Counter(term for sentence in sentences for term in sentence.terms)

    def worth(sentence: _Sentence) -> float:
        in_period = any(one.same(other) for one in wanted for other in sentence.periods)
        if wanted and sentence.periods and not in_period:
            return 0
        shared = sorted(sentence.terms & asked)
        overlap = sum(math.log(len(sentences) / spread[term]) for term in shared)
        named = any(name <= sentence.terms for name in names)
        return (overlap + 4 * in_period + 3 * sentence.has_figure) * (1 if named else 0.2)

    chosen: list[_Sentence] = []
    for sentence in sorted(sentences, key=worth, reverse=True):
        if len(chosen) == _FINDINGS or not worth(sentence):
            break
        if all(len(sentence.terms & c.terms) < 0.7 * len(sentence.terms | c.terms) for c in chosen):
            chosen.append(sentence)
    return bullet_report((one.text, [one.document]) for one in chosen)


def _sentences(document: Document, task: Task) -> list[_Sentence]:
    reader, cues = reader_for(task.language), cues_for(task.language)
    passages = [Passage("", line) for line in document.text.splitlines()]
    sentences = []
    for claim in read_source(document.title, passages, cues):
        text = max(claim.cells, key=len).partition(": ")[2] if claim.cells else claim.text
        if text.endswith(".") and not (cues.rejection.search(text) or cues.qualifier.search(text)):
            values = [mention.value for mention in reader.values(text)]
            periods = tuple(value for value in values if isinstance(value, Period))
            terms = frozenset(reader.terms(text))
            sentences.append(
                _Sentence(text, document.id, terms, periods, len(values) > len(periods))
            )
    return sentences
