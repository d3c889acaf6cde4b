import json
import os
import random
import shutil
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import get_args

# The tests run in several processes, which would each start a thread for every core.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import pytest
from hypothesis import settings

import testbed
from testbed.judging.judge import fact_verdict
from testbed.judging.scoring import Scorer, find_judge
from testbed.model.score import Criterion

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

CARRIER = Path(__file__).parent / "carrier-review.yaml"


@pytest.fixture(autouse=True)
def repeatable_private_seeds(request, monkeypatch):
    """A test that names no seed still meets the same worlds in every run."""
    monkeypatch.setattr("secrets.randbits", random.Random(request.node.nodeid).getrandbits)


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


class _Raw:
    def __init__(self, status, **body):
        self.status, self.body = status, body


class _Model(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(request)
        material = (
            None
            if "tools" in request or len(request["messages"]) < 2
            else request["messages"][1]["content"]
        )
        reply = self.server.answer(request, material and json.loads(material))
        if isinstance(reply, _Raw):
            status, body = reply.status, reply.body
        elif isinstance(reply, int):
            status, body = reply, {"error": {"message": f"No: {self.headers['Authorization']}"}}
        else:
            usage = {"prompt_tokens": 100, "completion_tokens": 10, "total_tokens": 110}
            known = {
                "id": "1",
                "object": "chat.completion",
                "created": 1,
                "model": request["model"],
            }
            status, body = 200, known | {"choices": [self._choice(reply)], "usage": usage}
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Retry-After-Ms", "1")
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def _choice(self, reply):
        message = {"content": reply if isinstance(reply, str) else json.dumps(reply)}
        if isinstance(reply, tuple):
            called = {"name": reply[0], "arguments": json.dumps(reply[1])}
            call = {
                "id": f"call{len(self.server.requests)}",
                "type": "function",
                "function": called,
            }
            message = {"content": None, "tool_calls": [call]}
        finish = "tool_calls" if isinstance(reply, tuple) else "stop"
        return {"index": 0, "message": {"role": "assistant", **message}, "finish_reason": finish}

    def log_message(self, *_):
        pass


@pytest.fixture
def endpoint(monkeypatch, tmp_path):
    """A scripted model. Its `answer` gets the request and the JSON that it was shown, and returns
    text, a structured reply, a tool's name with its arguments, a status or a `raw` body."""
    server = ThreadingHTTPServer(("127.0.0.1", 0), _Model)
    server.requests, server.raw = [], _Raw
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    monkeypatch.setenv("OPENAI_BASE_URL", f"http://127.0.0.1:{server.server_port}/v1")
    monkeypatch.setenv("OPENAI_API_KEY", "sk-very-secret")
    monkeypatch.setenv("TESTBED_CACHE", str(tmp_path / "cache"))
    yield server
    server.shutdown()
    server.server_close()


@pytest.fixture(scope="session")
def lenient():
    """A judge that costs nothing, for tests of everything but judging: an insight is found if
    the report has its id."""

    class Lenient:
        name = "lenient-1"

        def judge(self, world, task, report):
            def verdicts(facts):
                return tuple(
                    fact_verdict(one, one.id in report.split(), "So.", None, None) for one in facts
                )

            quality = dict.fromkeys(get_args(Criterion), testbed.Rating(value=1, reason="Fine."))
            claims = (
                testbed.Verdict(about="All.", holds="lie" not in report.split(), reason="So."),
            )
            return testbed.Judgement(
                verdicts(task.insights), verdicts(task.distractors), claims, quality
            )

    return Lenient()
