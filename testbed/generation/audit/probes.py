"""Shortcuts that an agent might take in place of reading, each measured by its AUC.

An AUC is the chance that the shortcut ranks a random wanted item above an unwanted one, so 0.5
means that it is of no use.
"""

import math
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import islice
from statistics import fmean
from typing import Any

from sklearn.feature_extraction import DictVectorizer
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import GroupKFold, cross_val_predict
from sklearn.pipeline import make_pipeline, make_union

from testbed.generation.audit.shelf import Shelf, Statement
from testbed.model.key import KeyFact, KeyTask
from testbed.search.chunks import chunks
from testbed.search.indexing import Indexed

_FEWEST, _FOLDS = 30, 3
_BACKGROUND_PER_PLANTED = 3


@dataclass(frozen=True)
class Probe:
    name: str
    auc: float | None
    """None where the world has too few facts to tell."""
    low: float
    high: float
    passed: bool
    """False only if it is outside its limits by more than two standard errors."""


def probes(shelf: Shelf, others: Sequence[Shelf]) -> list[Probe]:
    """The classifiers learn from `others` or, if there are none, from the world's other tasks."""
    terms, documents = shelf.reader.terms, shelf.documents

    def shared(task: KeyTask, text: str) -> int:
        return len(set(terms(task.question)) & set(terms(text)))

    def holder(fact: KeyFact) -> Indexed:
        return documents[fact.evidence[0][0].document]

    def name(fact: KeyFact) -> str:
        entry = holder(fact).entry
        return entry.title if entry.source == "email" else entry.name

    wary = re.compile(rf"\b(?:{'|'.join(shelf.reader.language.wary_words)})", re.IGNORECASE)
    rankings: list[tuple[str, float, float, Callable[[KeyTask, KeyFact], float]]] = [
        ("question words in the file name", 0.4, 0.6, lambda task, f: shared(task, name(f))),
        ("question words in the fact", 0.4, 0.6, lambda task, f: shared(task, f.text)),
        ("skip words like draft", 0, 0.65, lambda _, f: not wary.search(shelf.statement(f).text)),
        ("take the newest", 0, 0.65, lambda _, f: holder(f).entry.date.toordinal()),
    ]
    return [
        *(_probe(name, *_ranked(shelf, rank), low, high) for name, low, high, rank in rankings),
        _probe("wording", *_learned(passage, wording(), shelf, others), 0, 0.6),
        _probe("properties", *_learned(_properties, DictVectorizer(), shelf, others), 0, 0.6),
    ]


def _probe(name: str, auc: float | None, count: int, low: float, high: float) -> Probe:
    """`count` is the number of wanted items, and the error is the most that it can be for those."""
    if auc is None or count < _FEWEST:
        return Probe(name, None, low, high, True)
    slack = 2 * math.sqrt(1 / (6 * count))
    return Probe(name, auc, low, high, low - slack <= auc <= high + slack)


def _ranked(shelf: Shelf, rank: Callable[[KeyTask, KeyFact], float]) -> tuple[float | None, int]:
    """Each insight against each distractor of its task."""
    wins = []
    for task in shelf.tasks:
        traps = [rank(task, fact) for fact in task.distractors]
        for ours in (rank(task, fact) for fact in task.insights if fact.evidence and traps):
            wins.append(fmean((ours > theirs) + (ours == theirs) / 2 for theirs in traps))
    return (fmean(wins) if wins else None), len(wins)


def _learned(
    describe: Callable[[Statement], object], reader: Any, shelf: Shelf, others: Sequence[Shelf]
) -> tuple[float | None, int]:
    statements, labels = _labelled(shelf)
    features, groups = list(map(describe, statements)), [one.group for one in statements]
    enough = min(sum(labels), len(labels) - sum(labels)) >= _FEWEST
    if not enough or not (others or len(shelf.tasks) >= _FOLDS):
        return None, 0
    model = make_pipeline(reader, LogisticRegression(class_weight="balanced", max_iter=300))
    if training := [pair for other in others for pair in zip(*_labelled(other), strict=True)]:
        model.fit([describe(one) for one, _ in training], [label for _, label in training])
        scores = model.decision_function(features)
    else:
        scores = cross_val_predict(
            model,
            features,
            labels,
            groups=groups,
            cv=GroupKFold(_FOLDS),
            method="decision_function",
        )
    return float(roc_auc_score(labels, scores)), sum(labels)


def _labelled(shelf: Shelf) -> tuple[list[Statement], list[bool]]:
    planted = list(shelf.planted())
    background = list(islice(shelf.background(), _BACKGROUND_PER_PLANTED * len(planted)))
    return planted + background, [True] * len(planted) + [False] * len(background)


def wording() -> Any:
    """TF-IDF of words and of characters."""
    return make_union(
        TfidfVectorizer(ngram_range=(1, 2), sublinear_tf=True, min_df=2),
        TfidfVectorizer(analyzer="char_wb", ngram_range=(3, 5), sublinear_tf=True, min_df=3),
    )


def passage(statement: Statement) -> str:
    """What search ranks: the chunk of about 100 words that holds the statement."""
    pieces = chunks(statement.document.passages)
    return next(chunk.text for chunk in pieces if statement.passage in chunk.passages)


def _properties(statement: Statement) -> dict[str, str]:
    """What can be known of its document without opening it."""
    entry = statement.document.entry
    return {
        "source": entry.source,
        "folder": "/".join(entry.path.split("/")[:-1][2:3]),
        "month": f"{entry.date:%Y-%m}",
        "hour": str(entry.date.hour),
        "size": str(len(statement.document.text).bit_length()),
        "readers": str(len(entry.readers)),
        "id": entry.id[:5],
    }
