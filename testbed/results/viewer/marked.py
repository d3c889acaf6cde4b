"""A report as HTML, with the stretches that verdicts are about marked.

The HTML is ours alone: a report's own tags are shown as text, and its links lead nowhere.
"""

import re
from collections.abc import Mapping
from functools import cache
from html import escape
from itertools import accumulate, pairwise

from markdown_it import MarkdownIt
from markdown_it.token import Token

Spans = Mapping[str, tuple[int, int]]
"""Each verdict's name, with its place in the Markdown."""
_LONGEST, _REACH = 60_000, 2_000
_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n|$)")


def marked(report: str, spans: Spans) -> str:
    shown = report[:_LONGEST]
    tokens = _parser().parse(shown)
    starts = [0, *accumulate(len(line) for line in _LINE.findall(shown))]
    at = 0
    for block in tokens:
        if block.map:
            at = max(at, starts[min(block.map[0], len(starts) - 1)])
        for token in block.children or ():
            at = _mark(token, shown, at, spans)
    html: str = _parser().renderer.render(tokens, _parser().options, {})
    cut = f"<p><em>{len(report) - len(shown):,} more characters are in report.md.</em></p>"
    return html + cut * (len(report) > len(shown))


def _mark(token: Token, source: str, at: int, spans: Spans) -> int:
    """Turns a token into HTML, and returns how far the source has been read.

    The parser keeps no offsets, so each piece of text is found again in the source, in order.
    """
    kind, text = token.type, token.content
    if kind == "link_open":
        html = f'<span class="link" title="{escape(str(token.attrs["href"]))}">'
    elif kind == "link_close":
        html = "</span>"
    elif kind in ("text", "text_special", "code_inline"):
        written = token.markup if kind == "text_special" else text
        found = source.find(written, at, at + len(written) + _REACH)
        at = at if found < 0 else found
        html = _pieces(text, at, spans)
        html = f"<code>{html}</code>" if kind == "code_inline" else html
        at += 0 if found < 0 else len(written)
    else:
        return at
    token.type, token.content = "html_inline", html
    return at


def _pieces(text: str, start: int, spans: Spans) -> str:
    end = start + len(text)
    near = {name: span for name, span in spans.items() if span[0] < end and span[1] > start}
    cuts = sorted(
        {start, end, *(edge for span in near.values() for edge in span if start < edge < end)}
    )
    html = []
    for left, right in pairwise(cuts):
        names = " ".join(name for name, span in near.items() if span[0] <= left < span[1])
        piece = escape(text[left - start : right - start])
        html.append(f'<mark data-of="{names}">{piece}</mark>' if names else piece)
    return "".join(html)


@cache
def _parser() -> MarkdownIt:
    return MarkdownIt("js-default", {"breaks": True}).disable(["image", "text_join", "reference"])
