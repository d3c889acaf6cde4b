import json
import shutil
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

import testbed


def ids(hits):
    return [hit.id for hit in hits]


@pytest.mark.parametrize(
    "query",
    ["INV-2041", "O'Neil", "R&D:", 'one " quote', "a AND (b", "title:x*", "", "\ud83d", "the"],
)
def test_a_query_is_words_and_never_syntax(drawn_world, query):
    assert len(drawn_world.tools().search(query)) <= 10


@given(query=st.text(max_size=40))
def test_any_text_can_be_searched_for(drawn_world, query):
    assert all(hit.text for hit in drawn_world.tools().search(query, 3))


def test_quoted_words_must_appear_together(plain_world):
    tools = plain_world.tools()
    hits = tools.search('"night-shift drivers" carrier', 50)
    assert hits
    assert all("night-shift drivers" in tools.fetch(hit.id).text for hit in hits)


def test_a_snippet_holds_the_whole_sentence_that_matches(plain_world):
    best = plain_world.tools().search("Norhaven late deliveries scorecard", app="mail")[0]
    assert "A draft scorecard, later withdrawn, put Norhaven Freight's" in best.text
    assert "at 9%." in best.text


@pytest.mark.parametrize("query", ["review", "thanks"])
def test_pages_have_no_gaps_or_repeats(drawn_world, query):
    tools = drawn_world.tools()
    pages = [hit for offset in range(0, 60, 5) for hit in tools.search(query, 5, offset)]
    assert ids(pages) == ids(tools.search(query, 60))
    assert len(set(ids(pages))) == 60


def test_filters_by_app_person_and_date(drawn_world):
    tools = drawn_world.tools()
    everything = tools.search("review", 1000)
    assert tools.search("review", 1000, app="Mail") == [h for h in everything if h.app == "mail"]
    dated = tools.search("review", 1000, after="2026-03-02", before="2026-06-30")
    assert dated == [hit for hit in everything if "2026-03-02" <= hit.date <= "2026-06-30"]
    author = next(hit.author for hit in everything if hit.app == "drive")
    theirs = tools.search("review", 1000, person=author.upper())
    assert {hit.id for hit in everything if hit.author == author} <= set(ids(theirs))
    assert 0 < len(theirs) < len(everything)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"app": "mial"}, "Did you mean 'mail'"),
        ({"person": "Nobody Atall"}, "Nobody is called"),
        ({"after": "last week"}, "YYYY-MM-DD"),
        ({"limit": 0}, "whole number"),
        ({"query": "x" * 5000}, "at most"),
    ],
)
def test_a_bad_argument_is_explained_and_recorded(plain_world, arguments, message):
    tools = plain_world.tools()
    with pytest.raises(testbed.InputError, match=message):
        tools.search(**{"query": "freight"} | arguments)
    assert message in tools.calls[0].error


def test_a_persona_sees_only_what_it_may_read(drawn_world):
    rights = set(drawn_world.persona("carrier-renewal").rights)
    closed = {entry.id for entry in drawn_world.entries() if not rights & set(entry.readers)}
    tools = drawn_world.tools("carrier-renewal")
    assert closed & set(ids(drawn_world.tools().search("review", 1000)))
    assert not closed & set(ids(tools.search("review", 1000)))
    with pytest.raises(testbed.InputError, match="There is no document"):
        tools.fetch(min(closed))


def test_an_attachment_is_reached_through_its_mail(drawn_world):
    tools = drawn_world.tools()
    mail = next(entry for entry in drawn_world.entries() if entry.attachments)
    attachment = tools.fetch(tools.fetch(mail.id).metadata["attachments"][0])
    assert attachment.metadata["parent"] == mail.id
    assert attachment.title in attachment.text


def test_search_needs_neither_the_key_nor_the_cache(plain_world, tmp_path):
    shutil.copytree(plain_world.paths.corpus, tmp_path / "corpus")
    bare = testbed.World(tmp_path)
    expected = plain_world.tools("carrier-review").search("late freight", 40)
    assert bare.tools("carrier-review").search("late freight", 40) == expected
    with pytest.raises(testbed.InputError, match="no answer key"):
        _ = bare.key


def test_a_world_of_a_newer_format_is_refused_by_name(plain_world, tmp_path):
    manifest = tmp_path / plain_world.paths.manifest.relative_to(plain_world.path)
    manifest.parent.mkdir(parents=True)
    manifest.write_text(json.dumps({"format": 99}))
    with pytest.raises(testbed.InputError, match="format 99"):
        testbed.World(tmp_path)


def test_a_long_document_comes_in_pages_of_whole_lines(drawn_world):
    tools = drawn_world.tools()
    whole = max(
        (tools.fetch(entry.id) for entry in drawn_world.catalog), key=lambda one: len(one.text)
    )
    pages = [tools.fetch(whole.url, limit=2000)]
    while offset := pages[-1].metadata.get("next_offset"):
        pages.append(tools.fetch(whole.id, offset, 2000))
    assert len(pages) > 2
    assert "".join(page.text for page in pages) == whole.text
    assert all(page.text.endswith("\n") for page in pages[:-1])


def test_browsing_reaches_just_what_the_persona_may_read(drawn_world):
    tools = drawn_world.tools("carrier-renewal")

    def walk(browse, place):
        listing, offset = browse(place, 7), 0
        for folder in listing.folders:
            yield from walk(browse, folder)
        while offset is not None:
            listing = browse(place, 7, offset)
            yield from ids(listing.documents)
            offset = listing.next_offset

    seen = [
        *walk(tools.list_folder, ""),
        *walk(tools.list_web, ""),
        *walk(tools.list_mail, "inbox"),
    ]
    seen += [
        one for channel in tools.list_channels() for one in walk(tools.read_channel, channel.name)
    ]
    rights = set(drawn_world.persona("carrier-renewal").rights)
    assert sorted(seen) == sorted(
        e.id for e in drawn_world.catalog if rights & set(e.readers) and not e.parent
    )
    assert drawn_world.persona("carrier-renewal") in tools.list_people(
        drawn_world.key.task("carrier-renewal").persona
    )


def test_a_models_call_is_checked_against_the_tools_schema(plain_world):
    tools = plain_world.tools()
    assert (
        len(tools.call("search", {"query": "freight", "limit": "2", "app": None})["results"]) == 2
    )
    with pytest.raises(testbed.InputError, match="needs the argument 'id'"):
        tools.call("fetch", {})
    for spec in tools.specs():
        assert all(
            one["description"] and one["type"] for one in spec["parameters"]["properties"].values()
        )


def test_tied_documents_have_one_order_in_every_process(carrier, write, tmp_path):
    for n in range(30):
        write("Pallets are counted at the loading bay on Mondays.", f"own/note {n}.txt")
    world = testbed.plant(carrier, tmp_path / "own", tmp_path / "w").world
    whole = ids(world.tools().search("pallets counted", 50))
    line = [sys.executable, "-m", "testbed", "search", world.path, "pallets counted", "--json"]
    pages = (
        subprocess.check_output([*line, "--limit=5", f"--offset={n}"]) for n in range(0, 25, 5)
    )
    assert len(whole) >= 30
    assert [hit["id"] for page in pages for hit in json.loads(page)["results"]] == whole[:25]
