import os
from pathlib import Path

# The tests run in several processes, which would each start a thread for every core.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import pytest
from hypothesis import settings

import testbed
from testbed.judging.scoring import Scorer, find_judge

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

CARRIER = Path(__file__).parent / "carrier-review.yaml"


@pytest.fixture(scope="session")
def plain_world(tmp_path_factory):
    return testbed.generate(CARRIER, tmp_path_factory.mktemp("plain") / "w", seed=7, documents=240)


@pytest.fixture(scope="session")
def drawn_world(tmp_path_factory):
    scenarios = [
        "carrier-renewal", "competitor-threat", "credit-exposure", "data-request-backlog",
        "office-retention", "patching-exposure",
    ]  # fmt: skip
    return testbed.generate(
        scenarios, tmp_path_factory.mktemp("drawn") / "w", seed=11, documents=900
    )


@pytest.fixture(scope="session")
def carrier():
    return CARRIER


@pytest.fixture(scope="session")
def holder(plain_world):
    """The id of the document that holds each fact of the plain world."""
    task = plain_world.key.tasks[0]
    return {fact.id: fact.evidence[0][0].document for fact in (*task.insights, *task.distractors)}


@pytest.fixture(scope="session")
def judged(plain_world, holder):
    """Scores a report on the plain world. `<fact-id>` stands for the document with that fact."""
    scorer = Scorer(plain_world, find_judge(None))

    def score(report):
        for name, document in holder.items():
            report = report.replace(f"<{name}>", document)
        result = scorer.score("carrier-review", report, "report.md")
        assert result.status == "scored", result.error
        return result

    return score


@pytest.fixture
def write(tmp_path):
    def saved(text, name="scenario.yaml", encoding="utf-8"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode(encoding))
        return path

    return saved
