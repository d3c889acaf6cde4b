"""The semantic index: how long it takes, and how well it ranks beside the alternatives."""

import shutil
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean
from unittest.mock import patch

from timing import Row, seconds

import testbed
from testbed.diagnosis.retrieval import ndcg
from testbed.llm.local.embedding import model_file


def quality(path: Path, search: str) -> str:
    """For the tasks' questions, as `export` gives them, and for a query about each insight."""
    world = testbed.World(path, search=search)
    tools, tasks = world.tools(), world.key.tasks
    questions = [(task.question, task.relevant) for task in tasks]
    insights = [
        (
            f"{f.subject} {f.wordings[1]} {f.period or ''}",
            {at.document for w in f.evidence for at in w},
        )
        for task in tasks
        for f in task.insights
        if f.evidence
    ]
    means = (
        fmean(ndcg([hit.id for hit in tools.search(query)], wanted) for query, wanted in asked)
        for asked in (questions, insights)
    )
    return " and ".join(f"{mean:.3f}" for mean in means)


def semantic(work: Path) -> Iterator[Row]:
    path = testbed.generate("all", work / "meaning", documents=5_000, overwrite=True).path
    taken = seconds(testbed.World(path, search="semantic").build_indexes)
    yield "Semantic index of 5,000 documents", f"{taken:.0f} s", "60 s"
    for search in ("keyword", "hybrid", "semantic"):
        yield f"nDCG@10 for questions and for insights: {search}", quality(path, search), ""
    shutil.rmtree(path / "cache" / "semantic")

    def unquantized(models: str, name: str) -> str:
        return model_file(models, name.replace("_quantized", ""))

    with patch("testbed.search.vectors.model_file", unquantized):
        taken = seconds(testbed.World(path, search="semantic").build_indexes)
    yield "The same with full MiniLM", f"{quality(path, 'semantic')}, built in {taken:.0f} s", ""
