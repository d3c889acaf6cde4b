import re
import shutil
from html import unescape

import pytest
from hypothesis import given
from hypothesis import strategies as st

import testbed
from testbed.results.viewer.marked import marked

HOSTILE = (
    "</script><script>window.hacked = 1</script> <img src=x onerror='window.hacked = 1'>\n\n"
    "![pixel](http://127.0.0.1:9/p.png) [click](javascript:window.hacked=1) <!-- {{ 7 * 7 }}\n\n"
)


@pytest.fixture
def opened(browser):
    problems = []

    def open_(file, width=1280):
        page = browser.new_page(viewport={"width": width, "height": 800})
        page.on("pageerror", lambda error: problems.append(error))
        page.on("console", lambda message: problems.append(message.text))
        page.on(
            "request",
            lambda request: (
                request.url.startswith(("file:", "blob:")) or problems.append(request.url)
            ),
        )
        page.goto(file.as_uri())
        return page

    yield open_
    assert not problems


def test_a_trial_shows_its_marks_reasons_sources_and_calls_and_stays_text(
    plain_world, holder, opened, tmp_path
):
    def agent(task, tools):
        tools.search("<b>Norhaven</b> late"), tools.fetch(holder["late"])
        return HOSTILE + (
            f"- 😀 Norhaven Freight delivered **23%** of our shipments late in Q3 2026 "
            f"[{holder['late']}].\n"
            "- Our canteen served 4,000 meals in May 2026.\n"
        )

    page = opened(
        testbed.view(testbed.run(plain_world, agent, tmp_path / "<i>run"), tmp_path / "v.html")
    )
    page.get_by_role("link", name="carrier-review").click()
    report = page.locator(".report")
    assert "<script>window.hacked = 1</script>" in report.inner_text()
    assert (report.locator("img, a, script").count(), page.evaluate("window.hacked")) == (0, None)
    assert "Norhaven Freight delivered 23% of our" in "".join(
        report.locator("mark.found").all_text_contents()
    )
    assert "4,000 meals" in "".join(report.locator("mark.unsupported").all_text_contents())
    report.locator("mark.found").first.click()
    verdict = page.locator(".verdict[open]").first
    assert "Judge:" in verdict.inner_text()
    assert "23%" in verdict.locator("blockquote").inner_text()
    assert "<b>Norhaven</b>" in page.locator(".call").first.inner_text()
    assert "insight" in page.locator(".call").nth(1).inner_text()


@pytest.mark.parametrize("width", [1280, 375])
def test_two_runs_come_worst_regression_first_and_can_be_filtered(
    scripted, drawn_world, opened, tmp_path, width
):
    task = drawn_world.key.task("office-retention")
    runs = [
        scripted("before", lambda n, _: True),
        scripted("after", lambda n, one: one not in task.insights, repeats=2),
    ]
    page = opened(testbed.view(runs, tmp_path / "v.html"), width)
    assert page.locator("#tasks a").all_inner_texts()[0] == "office-retention"
    assert page.evaluate("document.documentElement.scrollWidth") == width
    page.get_by_label("Filter tasks").fill("credit-")
    assert page.locator("#tasks a").all_inner_texts() == ["credit-exposure"]
    page.get_by_label("Filter tasks").fill("")
    page.get_by_label("Outcome").select_option("B is worse")
    page.locator("#tasks a").click()
    page.get_by_label("Repeat").select_option(index=1)
    assert page.locator(".trial").count() == 2
    assert page.evaluate("document.documentElement.scrollWidth") == width


def test_runs_that_are_unfinished_many_or_far_from_their_world_still_open(
    scripted, opened, tmp_path
):
    runs = [
        shutil.copytree(scripted(name, lambda n, _: n < 3).path, tmp_path / name) for name in "xyz"
    ]
    assert opened(testbed.view(runs, tmp_path / "v.html")).get_by_text("Leaderboard").is_visible()
    shutil.rmtree(testbed.Run(runs[0]).folder(0, "carrier-renewal").path)
    page = opened(testbed.view(runs[:2], tmp_path / "v.html"))
    assert "1 unscored trials" in page.locator(".summary").inner_text()
    page.get_by_role("link", name="carrier-renewal").click()
    assert "The run stopped" in page.locator(".trial").first.inner_text()


def test_a_file_that_is_no_view_is_not_replaced(scripted, write):
    with pytest.raises(testbed.InputError, match="not a view"):
        testbed.view(scripted("x", lambda n, _: True), write("Mine.", "notes.html"))


def test_marks_follow_text_through_tables_links_and_escapes():
    report = (
        "| A | B |\r\n|---|---|\r\n| late \\| 9% | x |\r\n"
        "| late | [23%](http://a/late) &amp; up |\r\n"
    )
    html = marked(report, {"i0": (report.rindex("| late"), len(report))})
    assert "".join(re.findall(r"<mark[^>]*>(.*?)</mark>", html)) == "late23% &amp; up"


@given(st.text("<>&\"'`*[]()!#|\\ \na:/-", max_size=60), st.integers(0, 60), st.integers(0, 60))
def test_marks_change_no_text_and_a_report_adds_no_tag(report, start, end):
    def text(html):
        return unescape(re.sub(r"<[^>]*>", "", html))

    html = marked(report, {"c0": (start, end)})
    assert text(html) == text(marked(report, {}))
    assert not re.search(
        r"<(?!/?(?:p|h\d|ul|ol|li|em|strong|code|pre|br|hr|blockquote|t\w+|mark|span)\b)", html
    )
