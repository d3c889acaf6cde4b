"""Traces, limits and faults, and requests that make no sense."""

import imaplib
import socket
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import quote, urlsplit

import httpx
import pytest
from hypothesis import given
from hypothesis import strategies as st
from openapi_spec_validator import validate

import testbed


def test_trials_at_once_keep_their_traces_apart(local):
    def work(n):
        trial, word = local.admit(task="carrier-review"), f"word{n}x"
        http = trial.http
        call = {
            "jsonrpc": "2.0",
            "id": 1,
            "method": "tools/call",
            "params": {"name": "search", "arguments": {"query": word}},
        }
        with imaplib.IMAP4(**dict(trial.doors.imap)) as imap:
            imap.login(trial.doors.user, trial.doors.password)
            imap.select()
            for _ in range(3):
                http.get("/v1/search", params={"query": word})
                http.post(trial.doors.mcp, json=call, headers={"Accept": "application/json"})
                http.post("/api/v4/posts/search", json={"terms": word})
                http.get("/search", params={"q": word})
                http.request("PROPFIND", f"{trial.doors.webdav}/{word}")
                http.get(f"/api/resources/{word}")
                imap.search(None, "BODY", word)
        return word, trial.calls[1:]

    doors = ["rest", "mcp", "mattermost", "pages", "webdav", "filebrowser", "imap"]
    with ThreadPoolExecutor(12) as pool:
        for word, calls in pool.map(work, range(12)):
            assert [call.door for call in calls] == doors * 3
            assert all(word in str(call.arguments) for call in calls)


def test_calls_past_a_trials_limit_are_refused(local):
    trial = local.admit(task="carrier-review", max_calls=2)
    assert [trial.http.get("/v1/people").status_code for _ in range(5)] == [200, 200, 403, 403, 403]
    assert [bool(call.error) for call in trial.calls] == [False, False, True]


def test_faults_are_seeded_and_reach_every_door(carrier, write, tmp_path):
    flaky = write("id: flaky\nfaults: {timeouts: 0.2, rate_limits: 0.3, stall: 0.01}", "e.yaml")
    world = testbed.generate(carrier, tmp_path / "w", documents=40, environment=flaky, seed=1)
    with testbed.serve(world) as server, httpx.Client() as http:

        def fates(path, repeat=1):
            doors = server.admit("carrier-review", repeat=repeat)
            replies = [http.get(doors.browser + path) for _ in range(40)]
            assert all(r.headers["Retry-After"] == "1" for r in replies if r.status_code == 429)
            assert [bool(call.error) for call in server.calls(doors)] == [
                r.is_error for r in replies
            ]
            return [reply.status_code for reply in replies]

        first = fates("v1/people")
        assert set(first) == {200, 429, 504}
        for path in (
            "api/v4/teams",
            "api/resources/",
            "mail",
            "ocs/v2.php/apps/files_sharing/api/v1/shares",
        ):
            assert fates(path) == first
        assert fates("v1/people", repeat=2) != first
        doors = server.admit("carrier-review")
        with imaplib.IMAP4(**dict(doors.imap)) as imap:
            imap.login(doors.user, doors.password)
            assert [imap.select()[0] == "OK" for _ in first] == [code == 200 for code in first]
    assert testbed.run(world, "oracle", tmp_path / "run").means["insight_recall"] == 1


def test_rest_follows_its_openapi_description(local, world, facts):
    described = local.http.get("/openapi.json").json()
    validate(described)
    channel = local.http.get("/v1/channels").json()["results"][0]["name"]
    for path, methods in described["paths"].items():
        assert path in local.http.get("/docs").text
        if "get" in methods:
            filled = path.format(id=facts["docx"][0], channel=channel)
            assert local.http.get(
                filled, params={"query": "late"} if "search" in path else {}
            ).is_success
    original = world.original(world.index.get(facts["docx"][0]).entry)
    assert local.http.get(f"/v1/documents/{facts['docx'][0]}/file").content == original


def test_a_wrong_call_is_explained_and_traced(local):
    reply = local.http.post("/v1/tools/search", json={"query": "late", "limt": 3})
    assert (reply.status_code, reply.json()["error"][-21:]) == (400, "Did you mean 'limit'?")
    assert "Did you mean 'search'" in local.http.post("/v1/tools/serch").json()["error"]
    assert [(call.tool, call.arguments.get("limt")) for call in local.calls] == [
        ("search", 3),
        ("serch", None),
    ]


def test_every_documents_url_opens_a_page_with_its_text(local, world):
    http, tools = local.admit().http, world.tools()
    for entry in world.catalog:
        page = http.get(f"/d/{entry.id}")
        last = max(
            tools.fetch(entry.id).text.splitlines()[-1].split(), key=lambda w: w.isalnum() * len(w)
        )
        assert last in page.text or not last.isalnum()
        assert page.status_code == 200
    address = next(entry.url for entry in world.catalog if entry.app == "web")
    assert http.get(address.replace("https://", "/web/")).status_code == 200


def test_a_callers_text_stays_text_in_a_page(local):
    attack = '"><script>alert(1)</script>'
    for page in (
        local.http.get("/search", params={"q": attack}),
        local.http.get(f"/drive/{attack}"),
    ):
        assert "<script>" not in page.text
        assert "&lt;script&gt;" in page.text
    form = {
        "user": local.doors.user,
        "password": local.doors.password,
        "after": "//elsewhere.example",
    }
    assert local.http.post("/login", data=form).headers["location"] == "/elsewhere.example"


@pytest.mark.parametrize("path", ["/mcp", "/v1/tools/search", "/api/v4/posts/search", "/api/login"])
@pytest.mark.parametrize(
    ("body", "status"),
    [(b"{not json", 400), (b"\xff\xfe", 400), (b"[" * 200_000, 400), (b" " * 2_000_000, 413)],
    ids=["broken", "binary", "nested", "oversized"],
)
def test_a_malformed_body_is_refused(local, path, body, status):
    headers = {"Content-Type": "application/json", "Accept": "application/json"}
    assert local.http.post(path, content=body, headers=headers).status_code == status


@pytest.mark.parametrize(
    "request_",
    [
        b"nonsense\r\n\r\n",
        b"GET /" + b"a" * 200_000,
        b"GET / HTTP/1.1\r\nHost: a\r\nAuthorization: Basic \xff\r\n\r\n",
    ],
    ids=["not-http", "endless", "bad-credentials"],
)
def test_malformed_http_is_refused(local, request_):
    with socket.create_connection(("127.0.0.1", urlsplit(local.doors.http).port), 5) as link:
        link.sendall(request_)
        assert link.recv(12) in (b"HTTP/1.1 400", b"HTTP/1.1 431")


@given(st.text(max_size=30), st.text('ab*"-: fromin', max_size=20))
def test_no_text_breaks_a_door(server, text, terms):
    with httpx.Client(base_url=server.doors.browser, verify=False) as http:
        path = quote(text, safe="")
        replies = [
            *(
                http.get(root + path)
                for root in ("drive/", "d/", "api/raw/", "api/v4/posts/", "chat/", "web/")
            ),
            http.request("PROPFIND", "remote.php/webdav/", content=text.encode()),
            http.get("search", params={"q": text, "after": terms, "offset": "0"}),
            http.post("api/v4/posts/search", json={"terms": terms + text}),
        ]
    assert max(reply.status_code for reply in replies) < 500


def test_the_trace_says_what_was_handed_over_and_what_was_turned_away(local, world, facts):
    path = world.index.get(facts["docx"][0]).entry.path.removeprefix("drive")
    http, file = local.http, local.doors.webdav + quote(path)
    assert http.head(file).is_success
    assert len(http.get(file, headers={"Range": "bytes=0-9"}).content) == 10
    assert http.head(f"/api/raw{quote(path)}").is_success
    assert http.get(file).is_success
    assert [call.result[0].get("whole") for call in local.calls] == [None, None, None, True]
    assert "read-only" in http.post("/api/v4/posts", json={}).text
    assert http.request("PROPFIND", local.doors.webdav, content=b"<broken").status_code == 400
    assert http.get("/web/nowhere.example/page").status_code == 404
    assert [(call.door, bool(call.error)) for call in local.calls[4:]] == [
        ("mattermost", True),
        ("webdav", True),
        ("pages", True),
    ]


def test_two_trials_in_one_browser_keep_their_own_calls(local, browser):
    other, context = local.admit(), browser.new_context()
    first, second = context.new_page(), context.new_page()
    assert first.goto(f"{local.doors.http}/mail").status == 401
    assert first.get_by_label("Password").is_visible()
    first.goto(f"{local.doors.browser}search/?q=late")
    second.goto(other.doors.browser)
    with first.expect_navigation():
        first.locator(".hit a").first.click()
    assert ([call.tool for call in local.calls], other.calls) == (["search", "fetch"], [])
