"""No door opens without a password, and none yields more than the persona may read."""

import imaplib
import json
import shutil
from http.client import HTTPConnection
from urllib.parse import quote, urlsplit

import httpx
import psutil
import pytest

import testbed
from testbed.serving.mattermost.workspace import made_id


def as_typed(company, method, path):
    """httpx would tidy the dots away before the server saw them."""
    link = HTTPConnection(urlsplit(company.doors.http).netloc)
    link.request(method, path, headers={"Authorization": f"Bearer {company.doors.password}"})
    reply = link.getresponse()
    return reply.status, reply.read()


def addresses(company, entry):
    inside, user = quote(entry.path.partition("/")[2]), company.doors.user
    yield from (
        f"{root}/{entry.id}{file}" for root in ("/d", "/v1/documents") for file in ("", "/file")
    )
    if entry.app == "drive":
        yield from (
            f"{root}/{inside}" for root in ("/api/raw", "/api/resources", "/remote.php/webdav")
        )
        yield f"/remote.php/dav/files/{user}/{inside}"
    if entry.app == "chat":
        post = f"/api/v4/posts/{entry.id.replace('-', '')}{0:015}"
        yield from (post, f"{post}/thread")


def test_every_door_refuses_a_caller_without_the_password(company, world):
    drive = next(iter(world.view("carrier-review").folder("drive").folders.values())).name
    paths = [
        "/",
        "/mail",
        "/people",
        "/chat",
        "/wiki",
        "/web",
        f"/drive/{drive}",
        "/v1/search?query=a",
        "/v1/people",
        "/mcp",
        "/t/guess/mcp",
        "/api/v4/users",
        "/api/resources/",
        "/remote.php/webdav/",
        "/ocs/v2.php/apps/files_sharing/api/v1/shares",
        "/admin/trials",
        "/anything-else",
    ]
    doors, http = company.doors, httpx.Client(base_url=company.doors.http)
    for auth in (None, (doors.user, "guess"), ("somebody.else", doors.password), (doors.user, "")):
        for path in paths:
            reply = http.get(path, auth=auth)
            assert (path, reply.status_code) == (path, 401)
            assert "Aldermoor" not in reply.text
    assert http.post("/api/login", json={"username": doors.user}).status_code == 403
    assert http.post("/api/v4/users/login", json={"login_id": doors.user}).status_code == 401
    with imaplib.IMAP4(**dict(doors.imap)) as imap, pytest.raises(imap.error):
        imap.login(doors.user, "guess")
    assert http.get("/health").status_code == http.get("/api/v4/system/ping").status_code == 200


def test_an_agents_password_does_not_admit_trials(company):
    assert company.http.post("/admin/trials", json={}).status_code == 401
    assert httpx.post(f"{company.doors.browser}admin/trials", json={}).status_code == 401


def test_a_closed_document_looks_like_none_at_every_address(company, closed):
    everything = company.admit()
    assert closed.keys() == {"drive", "mail", "chat", "wiki"}
    for entry in closed.values():
        assert {everything.http.get(one).status_code for one in addresses(everything, entry)} == {
            200
        }
        assert {company.http.get(one).status_code for one in addresses(company, entry)} == {404}


def test_no_search_or_listing_shows_a_closed_document(company, world):
    rights, http = set(world.persona("carrier-review").rights), company.http
    shut = [entry for entry in world.catalog if not rights & set(entry.readers)]
    said = http.get("/v1/search", params={"query": "the", "limit": 1000}).text
    said += http.get("/v1/mail?limit=1000").text
    for channel in http.get("/v1/channels").json()["results"]:
        said += http.get(f"/v1/channels/{channel['name']}?limit=1000").text
        said += http.get(f"/api/v4/channels/{made_id('channel', channel['name'])}/posts").text
    said += http.post(
        "/api/v4/posts/search", json={"terms": "after:2000-01-01", "per_page": 200}
    ).text
    with imaplib.IMAP4(**dict(company.doors.imap)) as imap:
        imap.login(company.doors.user, company.doors.password)
        imap.select()
        said += str(imap.fetch("1:*", "(RFC822.HEADER)"))
    assert not [entry.id for entry in shut if entry.id in said]
    assert len({entry.id for entry in world.catalog if entry.id in said}) > 50


def test_no_path_leaves_the_corpus(company):
    roots = [
        "/api/raw",
        "/api/resources",
        "/remote.php/webdav",
        f"/remote.php/dav/files/{company.doors.user}",
        "/drive",
        "/wiki",
        "/web",
        "/d",
        "/v1/documents",
        "/v1/channels",
        "/v1/folders?path=",
    ]
    targets = ["../key/answers.json", ".catalog/documents.jsonl", ".catalog/world.json"]
    for root in roots:
        for up in ("../", "%2e%2e/", "..%2f", "..%5c", "", "/world/corpus/", "%00/../"):
            for target in targets:
                status, body = as_typed(company, "GET", f"{root}/{up}{target}")
                assert status in (400, 404), (root, up, target)
                assert b'"checksum"' not in body
                assert b'"insights"' not in body


def test_a_link_or_a_catalog_entry_that_points_at_the_key_is_not_followed(world, tmp_path):
    copy = testbed.World(shutil.copytree(world.path, tmp_path / "w"))
    linked, listed = [entry for entry in world.catalog if entry.app == "drive"][:2]
    (copy.paths.corpus / linked.path).unlink()
    (copy.paths.corpus / linked.path).symlink_to(copy.paths.answers)
    catalog = copy.paths.catalog.read_text()
    copy.paths.catalog.write_text(
        catalog.replace(json.dumps(listed.path), '"drive/../../key/answers.json"')
    )
    with testbed.serve(copy) as server:
        for path in (f"/d/{linked.id}/file", "/api/raw/%2e%2e/%2e%2e/key/answers.json"):
            reply = httpx.get(server.doors.browser.rstrip("/") + path)
            assert "The world is damaged" in reply.text


def test_nothing_can_be_written(company):
    http, root = company.http, company.doors.webdav
    for method in ("PUT", "DELETE", "MKCOL", "MOVE", "PROPPATCH", "LOCK"):
        assert http.request(method, f"{root}/new.txt").status_code == 403
    for path in ("/api/resources/new.txt", "/api/v4/teams"):
        assert "read-only" in http.post(path, json={}).text
    with imaplib.IMAP4(**dict(company.doors.imap)) as imap:
        imap.login(company.doors.user, company.doors.password)
        count = imap.select()
        imap.store("1", "+FLAGS", "\\Deleted")
        assert imap.expunge()[0] == imap.append("INBOX", None, None, b"x")[0] == "NO"
        assert imap.select() == count


def test_an_ended_trial_opens_nothing(company):
    with imaplib.IMAP4(**dict(company.doors.imap)) as imap:
        imap.login(company.doors.user, company.doors.password)
        imap.select()
        assert '"select"' in company.admin("DELETE", f"/{company.doors.password}").text
        assert imap.fetch("1", "(RFC822)")[0] == "NO"
    assert company.http.get("/v1/people").status_code == 401


def test_the_server_needs_no_key_and_listens_on_loopback(world, tmp_path):
    shutil.copytree(world.paths.corpus, tmp_path / "corpus")
    with testbed.serve(tmp_path, task="carrier-review") as one, testbed.serve(tmp_path) as other:
        assert one.doors.password != other.doors.password
        assert httpx.get(f"{one.doors.browser}v1/search?query=Norhaven").json()["results"]
        ports = {urlsplit(one.doors.http).port, one.doors.imap.port}
        listening = [c.laddr for c in psutil.Process().net_connections() if c.status == "LISTEN"]
        assert {at.ip for at in listening if at.port in ports} == {"127.0.0.1"}
