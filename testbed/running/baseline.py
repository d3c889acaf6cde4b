"""A retrieve-and-summarise agent with no language model. It sees only the task and the tools."""

import math
import re
from collections import Counter
from dataclasses import dataclass
from itertools import product

from testbed.judging.claims import read_source
from testbed.judging.cues import cues_for
from testbed.model.document import Passage
from testbed.model.key import Task
from testbed.model.period import Period
from testbed.model.trial import Document
from testbed.running.bullet_report import bullet_report
from testbed.running.patience import patiently
from testbed.store.tools import Tools
from testbed.values.reading import reader_for

_HITS_PER_SEARCH = 8
_FINDINGS_PER_PART = 3
_MOST_NAMES = 3


@dataclass(frozen=True)
class _Sentence:
    text: str
    document: str
    terms: frozenset[str]
    periods: tuple[Period, ...]
    has_figure: bool


def research(task: Task, tools: Tools) -> list[Document]:
    """Searches for each part of the question, together with each name in the question."""
    names = [f'"{name}"' for name in _names(task)] or [""]
    queries = [
        task.question,
        *(f"{name} {part}".strip() for part in _parts(task) for name in names),
    ]
    hits = [
        hit
        for query in dict.fromkeys(queries)
        for hit in patiently(tools.search, query, _HITS_PER_SEARCH)
    ]
    return [patiently(tools.fetch, id) for id in dict.fromkeys(hit.id for hit in hits)]


def baseline(task: Task, tools: Tools) -> str:
    """Quotes the sentences that bear most on each part, passing over drafts and rumours."""
    reader = reader_for(task.language)
    names = [set(reader.terms(name)) for name in _names(task)]
    wanted = [m.value for m in reader.values(task.question) if isinstance(m.value, Period)]
    sentences = [
        sentence
        for document in research(task, tools)
        for sentence in _sentences(document, task)
        if not (wanted and sentence.periods)
        or any(one.same(other) for one in wanted for other in sentence.periods)
    ]
    spread = Counter(term for sentence in sentences for term in sentence.terms)
    named = [[one for one in sentences if name <= one.terms] for name in names]
    chosen: list[_Sentence] = []
    for part, about in product(_parts(task), [one for one in named if one] or [sentences]):
        asked = set(reader.terms(reader.without_values(part))).difference(*names)
        worth = {
            one: sum(math.log(len(sentences) / spread[term]) for term in sorted(one.terms & asked))
            * (1 + one.has_figure / 2)
            for one in about
            if one.terms & asked
        }
        for one in sorted(worth, key=worth.__getitem__, reverse=True)[:_FINDINGS_PER_PART]:
            if all(one.text != other.text for other in chosen):
                chosen.append(one)
    return bullet_report((one.text, [one.document]) for one in chosen)


def _names(task: Task) -> list[str]:
    return list(dict.fromkeys(reader_for(task.language).names(task.question)))[:_MOST_NAMES]


def _parts(task: Task) -> list[str]:
    parts = re.split(r"[?;:]|[.,](?!\d)|\b(?:and|against)\b", task.question)
    return [part.strip() for part in parts if reader_for(task.language).terms(part)]


def _sentences(document: Document, task: Task) -> list[_Sentence]:
    reader, cues = reader_for(task.language), cues_for(task.language)
    passages = [Passage("", line) for line in document.text.splitlines()]
    sentences, asked = [], cues.marks_in(task.question).keys()
    for claim in read_source(document.title, passages, cues):
        text = max(claim.cells, key=len).partition(": ")[2] if claim.cells else claim.text
        marked = cues.rejection.search(text) or cues.qualifier.search(text)
        doubtful = marked and not cues.affirmation.search(text)
        if text.endswith(".") and (not doubtful or cues.marks_in(text).keys() & asked):
            values = [mention.value for mention in reader.values(text)]
            periods = tuple(value for value in values if isinstance(value, Period))
            terms = frozenset(reader.terms(text))
            sentences.append(
                _Sentence(text, document.id, terms, periods, len(values) > len(periods))
            )
    return sentences
