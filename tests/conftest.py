import os
import shutil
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


@pytest.fixture(scope="session")
def needs():
    """Skips for want of a program, except in CI, where every test must run."""

    def check(found, what):
        if not found:
            (pytest.fail if os.environ.get("TESTBED_EVERY_TEST") else pytest.skip)(f"Needs {what}.")
        return found

    return check


@pytest.fixture(scope="session")
def engine(needs):
    """A Docker client, on a machine that has a base image. No test pulls one."""
    import docker

    try:
        client = docker.from_env()
    except docker.errors.DockerException:
        client = None
    needs(client, "a Docker engine")
    bases = (os.environ.get("TESTBED_BASE_IMAGE"), "testbed-base:local", "python:3.12-slim")
    base = next((name for name in bases if name and client.images.list(name)), None)
    os.environ["TESTBED_BASE_IMAGE"] = needs(base, "'docker pull python:3.12-slim' first")
    return client


@pytest.fixture(scope="module")
def browser(needs):
    from playwright.sync_api import sync_playwright

    found = next(filter(None, map(shutil.which, ("chromium", "google-chrome"))), None)
    needs(found, "Chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=found)
