import json
import runpy
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import httpx
import pytest
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest

import testbed
from testbed.results.tables import findings

FAULTS = runpy.run_path(Path(__file__).parents[2] / "benchmarks/injected_faults.py")


def test_injected_faults_get_their_stage_step_and_label(drawn_world, tmp_path):
    found = {
        one: FAULTS["measure"](drawn_world, one, tmp_path / str(one))
        for one in (None, *FAULTS["EXPECTED"])
    }
    assert found.pop(None) == ([], 6)
    assert all(len(mistakes) < trials / 2 for mistakes, trials in found.values())
    mistakes = [one for some, _ in found.values() for one in some]
    assert len(mistakes) <= 0.05 * sum(trials for _, trials in found.values()), mistakes


def test_compare_says_how_much_of_a_fall_is_from_attachments(drawn_world, lenient, tmp_path):
    def reader(opens_attachments):
        def agent(task, tools):
            found = []
            for fact in drawn_world.key.task(task.id).insights:
                entries = [
                    drawn_world.index.get(at.document).entry
                    for way in fact.evidence[:1]
                    for at in way
                ]
                wanted = [one.id if opens_attachments else one.parent or one.id for one in entries]
                read = {tools.fetch(id).id for id in wanted}
                found += [fact.id] * all(one.id in read for one in entries)
            return " ".join(found)

        return testbed.run(drawn_world, agent, tmp_path / str(opens_attachments), judge=lenient)

    result = testbed.compare(reader(True), reader(False))
    assert sum(one.difference for one in result.reasons) == pytest.approx(
        result.metrics["insight_recall"].difference
    )
    assert "because attachments are found and no longer opened" in findings(result)[0]
    summary = testbed.diagnose(tmp_path / "False").summary
    assert summary.funnel["Planted"] == summary.funnel["Surfaced"] > summary.funnel["Read"]
    assert "Open the hits and their attachments" in summary.advice[0]


def test_every_door_counts_as_showing_a_passage(plain_world, lenient, tmp_path):
    def agent(task, tools):
        with httpx.Client(base_url=tools.doors.browser, verify=False) as http:
            for fact in plain_world.key.tasks[0].insights:
                document = fact.evidence[0][0].document
                post = f"api/v4/posts/{document.replace('-', '')}{0:015}/thread"
                http.get(
                    post if fact.source == "chat" else f"v1/documents/{document}/file"
                ).raise_for_status()
        return "Nothing."

    (found,) = testbed.diagnose(
        testbed.run(plain_world, agent, tmp_path / "run", judge=lenient)
    ).traces
    assert [loss.stage for loss in found.losses] == ["not_reported"] * 6


@pytest.fixture
def logged(plain_world, holder, chat, tmp_path):
    """An agent that hands over its own log, in which a figure goes wrong."""

    def agent(task, tools):
        tools.search("Norhaven late", limit=5), tools.fetch(holder["late"])
        log = chat(
            f"U: {task.prompt}",
            ("company_search", {"query": "Norhaven late"}, "hits"),
            ("take_note", {"text": "look at lateness"}, "Noted"),
            "A: I expect 41.7% were late.",
            ("company_fetch", {"id": holder["late"]}, "text"),
        )
        return testbed.Report(
            "Norhaven Freight delivered 41.7% of our shipments "
            f"late in Q3 2026 [{holder['late']}].",
            log=log,
        )

    return testbed.run(plain_world, agent, tmp_path / "run")


def test_an_agents_log_is_merged_and_a_wrong_value_is_traced_into_it(logged):
    (found,) = testbed.diagnose(logged).traces
    assert (found.steps, found.note, found.evaluators["parameter_extraction"].value) == (4, None, 1)
    assert [(c.value, c.step, c.origin, c.carried) for c in found.claims] == [
        ("41.7", 3, "agent", (4,))
    ]
    assert next(loss.stage for loss in found.losses if loss.insight == "late") == "reported_wrongly"
    assert set(found.evaluators["retrieval_relevance"].figures) == {"precision", "recall", "ndcg"}


def test_the_viewer_shows_the_funnel_and_the_flagged_steps(logged, browser, tmp_path):
    page = browser.new_page()
    page.goto(testbed.view(logged, tmp_path / "view.html").as_uri())
    assert "Planted\n100%" in page.locator("#funnel").inner_text()
    page.get_by_role("link", name="carrier-review").click()
    assert page.locator(".call.critical").get_by_text("critical step").is_visible()
    assert "reported wrongly" in page.locator(".call").last.inner_text()


class Collector(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.server.got = self.headers["Authorization"], ExportTraceServiceRequest.FromString(body)
        self.send_response(200)
        self.end_headers()

    def log_message(self, *_):
        pass


def test_a_run_exports_as_otlp_to_a_file_or_a_collector(logged, tmp_path, monkeypatch):
    testbed.export_traces(logged, tmp_path / "run.jsonl")
    (read,) = testbed.read_traces(tmp_path / "run.jsonl")
    assert [call.name for call in read.calls] == ["search", "take_note", "fetch"]
    assert "41.7%" in read.final.text
    monkeypatch.setenv("OTEL_EXPORTER_OTLP_HEADERS", "Authorization=Basic%20abc=")
    with HTTPServer(("127.0.0.1", 0), Collector) as collector:
        (serving := threading.Thread(target=collector.handle_request)).start()
        testbed.export_traces(logged, f"http://127.0.0.1:{collector.server_port}/v1/traces")
        serving.join()
    header, request = collector.got
    root, *calls = request.resource_spans[0].scope_spans[0].spans
    assert (header, {one.parent_span_id for one in calls}) == ("Basic abc=", {root.span_id})
    assert root.trace_id.hex() in json.dumps((tmp_path / "run.jsonl").read_text())
