from urllib.parse import quote

import pytest

import testbed


@pytest.fixture
def found(local):
    http = local.admit().http

    def search(terms, **options):
        reply = http.post(
            "/api/v4/posts/search", json={"terms": terms, "per_page": 200} | options
        ).json()
        return [reply["posts"][one] for one in reply["order"]]

    return search


def test_search_reads_mattermosts_syntax(found, local):
    (post,) = found("voted strike")
    user = local.http.get(f"/api/v4/users/{post['user_id']}").json()["username"]
    channel = local.http.get(f"/api/v4/channels/{post['channel_id']}").json()["name"]
    for terms in (
        '"voted for a strike"',
        "Norha* strik*",
        "lastin* drivers",
        f"strike from:@{user} in:{channel}",
        "strike after:2020-01-01",
    ):
        assert post in found(terms), terms
    for terms in (
        '"strike voted"',
        "strike -drivers",
        "strike zebra",
        f"strike -from:{user}",
        "strike before:2020-01-01",
        "",
    ):
        assert post not in found(terms), terms
    assert found("strike zebra", is_or_search=True) == found("strike")


def test_pages_of_posts_neither_skip_nor_repeat(found, local):
    everything = found("after:2000-01-01")
    assert len(everything) > 100
    assert [
        p for n in range(4) for p in found("after:2000-01-01", page=n, per_page=25)
    ] == everything[:100]
    http = local.admit().http
    channel = f"/api/v4/channels/{everything[0]['channel_id']}/posts"
    order = http.get(channel).json()["order"]
    assert (
        http.get(channel, params={"before": order[0]}).json()["order"][: len(order) - 1]
        == order[1:]
    )
    assert http.get(channel, params={"after": order[-1]}).json()["order"] == order[:-1]


def test_a_post_or_a_webdav_address_is_a_citation(found, local, world, facts, tmp_path):
    (post,) = found("voted strike")
    file = world.index.get(facts["docx"][0]).entry.path.removeprefix("drive")
    report = tmp_path / "report.md"
    report.write_text(
        f"Drivers at Norhaven Freight voted for a strike lasting 19 days [{post['id']}].\n\n"
        "Norhaven Freight delivered 23.4% of our shipments late in Q3 2026 "
        f"([source]({local.doors.webdav}{quote(file)})).\n"
    )
    assert testbed.score(world, None, report)[0].factuality == 1


def test_a_client_that_follows_prev_post_id_or_asks_since_gets_every_post(found, local):
    http = local.admit().http
    channel = f"/api/v4/channels/{found('after:2000-01-01')[0]['channel_id']}/posts"
    whole = http.get(channel, params={"since": 1, "per_page": 1}).json()["order"]
    pages = [http.get(channel, params={"per_page": 1}).json()]
    while pages[-1]["prev_post_id"]:
        pages.append(http.get(channel, params={"per_page": 1, "page": len(pages)}).json())
    assert len(whole) > 1
    assert [one for page in pages for one in page["order"]] == whole
    assert [page["next_post_id"] for page in pages] == ["", *whole[:-1]]
