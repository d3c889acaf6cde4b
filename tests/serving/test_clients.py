"""Clients that others wrote find a planted fact, from `serve` and from `up`."""

import imaplib
import json
import subprocess
import sys
from io import BytesIO
from urllib.parse import urlsplit

import anyio
import docx
import httpx
import pytest
from imap_tools import AND, MailBoxUnencrypted
from mattermostautodriver import TypedDriver
from mcp import Client, StdioServerParameters
from webdav4.client import Client as Dav

from testbed.serving.clients import over_stdio


def research(target, mode="auto"):
    async def ask():
        async with Client(target, mode=mode) as client:
            names = [tool.name for tool in (await client.list_tools()).tools]
            found = await client.call_tool("search", {"query": "Norhaven crushed yoghurt"})
            hit = found.structured_content["results"][0]
            read = await client.call_tool("fetch", {"id": hit["id"]})
            return names, hit, json.loads(read.content[0].text)

    return anyio.run(ask)


def started(configuration, folder):
    (server,) = configuration["mcpServers"].values()
    return StdioServerParameters(
        command="/usr/bin/env", args=["-i", server["command"], *server["args"]], cwd=folder
    )


def paragraphs(content):
    return " ".join(one.text for one in docx.Document(BytesIO(content)).paragraphs)


@pytest.mark.parametrize(("mode", "added"), [("auto", ""), ("legacy", ""), ("legacy", "/mcp")])
def test_mcp_over_http(company, facts, mode, added):
    names, hit, document = research(company.doors.mcp + added, mode)
    assert {"search", "fetch", "list_folder", "read_channel", "list_mail", "list_people"} < {*names}
    assert document["id"] == facts["email"][0]
    assert "317 pallets" in document["text"]
    assert "317 pallets" in company.http.get(hit["url"]).text
    assert [(c.door, c.tool) for c in company.calls][:2] == [("mcp", "search"), ("mcp", "fetch")]


def test_mcp_over_stdio_reaches_the_trial(company, tmp_path):
    _, _, document = research(started(over_stdio([company.doors.mcp]), tmp_path))
    assert "317 pallets" in document["text"]
    assert [call.tool for call in company.calls] == ["search", "fetch"]


def test_the_printed_stdio_configuration_works_from_anywhere(world, tmp_path):
    command = [sys.executable, "-m", "testbed", "mcp", "w", "--task", "carrier-review", "--config"]
    printed = json.loads(subprocess.check_output(command, cwd=world.path.parent))
    (tmp_path / "mcp.py").write_text("raise SystemExit('a file of the user was imported')")
    _, _, document = research(started(printed, tmp_path), "legacy")
    assert document["text"] == world.tools().fetch(document["id"]).text
    assert "317 pallets" in document["text"]


def test_webdav(company, world):
    dav = Dav(company.doors.webdav, auth=(company.doors.user, company.doors.password))

    def walk(path):
        for item in dav.ls(path):
            yield from walk(item["name"]) if item["type"] == "directory" else [item]

    files, texts = list(walk("")), []
    for item in (one for one in files if one["name"].endswith(".docx")):
        dav.download_fileobj(item["name"], content := BytesIO())
        assert len(content.getvalue()) == item["content_length"]
        texts.append(paragraphs(content.getvalue()))
    assert any("23.4%" in text for text in texts)
    assert dav.http.head(f"{company.doors.webdav}/{files[0]['name'].partition('/')[0]}").is_success
    rights = set(world.persona("carrier-review").rights)
    open_files = {e.path for e in world.catalog if e.app == "drive" and rights & set(e.readers)}
    assert {f"drive/{one['name']}" for one in files} == open_files
    assert company.http.get("/ocs/v2.php/apps/files_sharing/api/v1/shares").status_code == 200


def test_filebrowser(company):
    http, doors = httpx.Client(base_url=company.doors.http), company.doors
    login = http.post("/api/login", json={"username": doors.user, "password": doors.password})
    http.headers["X-Auth"] = login.text

    def walk(path):
        for item in http.get(f"/api/resources{path}").json()["items"]:
            assert {"name", "path", "isDir", "size", "modified"} <= item.keys()
            yield from walk(item["path"]) if item["isDir"] else [item["path"]]

    files = (http.get(f"/api/raw{path}") for path in walk("/") if path.endswith(".docx"))
    assert any("23.4%" in paragraphs(file.content) for file in files)


def test_mattermost(company, facts):
    address, doors = urlsplit(company.doors.mattermost), company.doors
    chat = TypedDriver({
        "url": address.hostname, "port": address.port, "scheme": "http",
        "login_id": doors.user, "password": doors.password,
    })  # fmt: skip
    assert chat.login()["username"] == doors.user
    (team,) = chat.teams.get_all_teams()
    assert chat.teams.get_team(team["id"])["display_name"] == "Aldermoor Foods"
    found = chat.posts.search_posts(team["id"], terms="Norhaven strike", is_or_search=False)
    post = found["posts"][found["order"][0]]
    assert "19 days" in post["message"]
    assert chat.users.get_user(post["user_id"])["email"].endswith(".example")
    assert chat.channels.get_channel(post["channel_id"])["team_id"] == team["id"]
    assert post["id"] in chat.posts.get_posts_for_channel(post["channel_id"], per_page=200)["posts"]
    assert post["id"] in chat.posts.get_post_thread(post["id"])["order"]
    assert (
        next(c for c in company.calls if c.tool == "search_posts").result[0]["id"]
        == facts["chat"][0]
    )


def test_imaplib(company, facts):
    with imaplib.IMAP4(**dict(company.doors.imap)) as imap:
        imap.login(company.doors.user, company.doors.password)
        assert imap.namespace()[1] == [b'(("" "/")) NIL NIL']
        imap.select("INBOX")
        _, (numbers,) = imap.search(
            None, '(OR (OR (SUBJECT "yoghurt") (FROM "yoghurt")) (BODY "crushed"))'
        )
        assert b"317 pallets" in imap.fetch(numbers.split()[0].decode(), "(RFC822)")[1][0][1]
        imap.close()
    assert [call.tool for call in company.calls] == ["select", "search_mail", "fetch_mail"]
    assert company.calls[2].result[0].items() >= {"id": facts["email"][0], "whole": True}.items()


def test_imap_tools(company, world):
    with MailBoxUnencrypted(**dict(company.doors.imap)).login(
        company.doors.user, company.doors.password
    ) as box:
        assert [folder.name for folder in box.folder.list()] == ["INBOX", "Sent"]
        assert "317 pallets" in next(box.fetch(AND(body="crushed"))).text
        box.flag("1", "\\Flagged", True)
        assert box.uids(AND(flagged=True)) == ["1"]
        mails = list(box.fetch(bulk=True))
        assert (
            len(mails) == box.folder.status()["MESSAGES"] == len(world.view("carrier-review").mail)
        )


def test_a_browser_signs_in_searches_and_reads(company, browser, facts):
    page = browser.new_page()
    page.goto(f"{company.doors.http}/login")
    page.get_by_label("User").fill(company.doors.user)
    page.get_by_label("Password").fill(company.doors.password)
    page.get_by_role("button", name="Sign in").click()
    for query, source in (
        ("strike", "chat"),
        ("notice for leaving", "wiki"),
        ("regulator fined", "web"),
    ):
        page.get_by_role("searchbox").fill(f"Norhaven {query}")
        page.keyboard.press("Enter")
        page.locator(f'.hit a[href$="/d/{facts[source][0]}"]').click()
        page.wait_for_url("**/d/*")
        assert facts[source][1] in page.locator("main").inner_text()
    assert {call.door for call in company.calls} == {"pages"}


def test_a_browser_walks_from_each_app_to_a_document(company, browser):
    page = browser.new_page()
    page.goto(company.doors.browser)
    for app in ("Drive", "Mail", "Chat", "Wiki", "Web"):
        page.goto(company.doors.http)
        page.get_by_role("link", name=app, exact=True).click()
        page.wait_for_url(f"**/{app.lower()}")
        while "/d/" not in page.url:
            links = page.locator('main a[href*="/d/"]')
            below = page.locator("main td a, main nav[aria-label=Channels] a")
            with page.expect_navigation():
                (links if links.count() else below).first.click()
        assert len(page.locator("main").inner_text()) > 100
