from dataclasses import replace

import pytest
from lxml import html

from testbed.formats import read, write_paper


@pytest.mark.parametrize("source", ["wiki", "web"])
def test_a_page_has_no_script_and_loads_nothing(paper, source):
    text = '</title><script src="x.js"></script>'
    page = html.fromstring(write_paper(replace(paper, title=text, organisation=text), source))
    assert not page.xpath("//script | //link | //*[@src]")
    assert all(link.startswith("#") for *_, link, _ in page.iterlinks())
    assert page.xpath("//svg/polygon")


def test_another_sites_page_is_read_without_its_navigation():
    page = """<meta charset="windows-1252"><nav>Home</nav><script>track()</script>
        <div>Loose <a href="#">te</a>xt<br>for £5<p>Then this.</p></div>
        <ul><li><p>Outer</p><ul><li>Inner</ul></ul>
        <table><tr><td><p>One</p><p>two</p><td><b>3</b></table><footer>Legal</footer>"""
    assert [passage.text for passage in read(page.encode("cp1252"), "web")] == [
        "Loose text for £5",
        "Then this.",
        "- Outer",
        "- Inner",
        "| One two | 3 |",
    ]


def test_an_empty_page_has_no_passages():
    assert read(b"", "web") == []
