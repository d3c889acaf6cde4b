"""Headings, paragraphs and list items from how the lines of an unmarked PDF are set."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from testbed.formats.lines import HEADING, ITEM, TITLE, marked
from testbed.formats.pdf.page import Extent

# Word draws its bullets from the private-use range of a symbol font.
_BULLET = re.compile("[•◦▪■●○‣\uf000-\uf8ff]\\s*")
_NUMBER = re.compile(r"\d{1,2}[.)] ")
_COUNTED = re.compile(r"(\d{1,2})[.)]? +(?![a-z]+ )")
_PAGE_NUMBER = re.compile(r"\W*(page )?#( ?(/|of) ?#)?\W*", re.IGNORECASE)
_SENTENCE_ENDS = tuple(".!?:。")
_MARGIN_SHARE = 0.09
_HEADING_SCALE = 1.18


@dataclass(frozen=True, slots=True)
class SetLine:
    """A line and where it is set."""

    text: str
    page: int
    page_height: float
    extent: Extent


def infer(lines: Sequence[SetLine]) -> list[tuple[int, str]]:
    """The page and the text of each passage."""
    lines = _without_running_lines(lines)
    items = _numbered_items(lines)
    lines = [replace(line, text=items.get(n, line.text)) for n, line in enumerate(lines)]
    if not lines:
        return []
    sizes = Counter[float]()
    for line in lines:
        # Long lines count for more, or the small type of a big table would pass for the body.
        sizes[line.extent.size] += len(line.text) ** 3
    body = sizes.most_common(1)[0][0]
    blocks = [[lines[0]]]
    for index, line in enumerate(lines[1:], 1):
        # The right edge is judged from the lines nearby, since a page may have columns.
        nearby = lines[max(0, index - 8) : index + 4]
        start = lines[index - 1].extent
        edge = max(other.extent.right for other in nearby if other.extent.left <= start.right)
        if index not in items and _continues(blocks[-1][-1], line, edge):
            blocks[-1].append(line)
        else:
            blocks.append([line])
    title = max(blocks, key=lambda block: (-block[0].page, block[0].extent.size))
    return [(block[0].page, _passage(block, body, block is title)) for block in blocks]


def _without_running_lines(lines: Sequence[SetLine]) -> list[SetLine]:
    """Drop page numbers, and whatever recurs at one height in the top or bottom margin."""
    keys = {
        index: (re.sub(r"\d+", "#", line.text.strip()), round(line.extent.baseline))
        for index, line in enumerate(lines)
        if not _MARGIN_SHARE < line.extent.baseline / line.page_height < 1 - _MARGIN_SHARE
    }
    counts = Counter(keys.values())
    running = {n for n, key in keys.items() if counts[key] > 1 or _PAGE_NUMBER.fullmatch(key[0])}
    return [line for index, line in enumerate(lines) if index not in running]


def _numbered_items(lines: Sequence[SetLine]) -> dict[int, str]:
    """The lines that count 1, 2, 3 down one margin, each with its number written as "1."."""
    runs: list[dict[int, str]] = []
    for index, line in enumerate(lines):
        if not (found := _COUNTED.match(line.text)):
            continue
        text = f"{found[1]}. {line.text[found.end() :]}"
        aligned = runs and abs(lines[min(runs[-1])].extent.left - line.extent.left) < 12
        if aligned and int(found[1]) == len(runs[-1]) + 1:
            runs[-1][index] = text
        elif found[1] == "1":
            runs.append({index: text})
    return {index: text for run in runs if len(run) > 1 for index, text in run.items()}


def _continues(above: SetLine, line: SetLine, edge: float) -> bool:
    upper, lower = above.extent, line.extent
    if abs(upper.size - lower.size) > 0.6 or _BULLET.match(line.text):
        return False
    first_word = line.text.split()[0]
    if upper.right + (len(first_word) + 2) * 0.6 * lower.size < edge:
        return False  # the word would have fitted on the line above
    unfinished = not above.text.rstrip().endswith(_SENTENCE_ENDS)
    if unfinished and line.text[0].islower():
        return True
    drop = upper.baseline - lower.baseline
    if line.page != above.page or drop < 0:
        return unfinished and _is_prose(above.text)
    if drop > 1.75 * lower.size or (_NUMBER.match(line.text) and lower.left <= upper.left - 1):
        return False
    return _is_prose(above.text) and (unfinished or not _NUMBER.match(line.text))


def _is_prose(text: str) -> bool:
    """A table's rows reach the right edge too, but they are short of letters for their width."""
    text = re.sub(r"\[[^\]]*\]", "", text)  # citations
    letters = sum(character.isalpha() for character in text)
    return letters > 15 and letters > 0.5 * len(text)


def _passage(block: Sequence[SetLine], body: float, first_largest: bool) -> str:
    texts = [line.text for line in block]
    text = "".join(text if re.search(r"\w-$", text) else text + " " for text in texts)
    if block[0].extent.size >= _HEADING_SCALE * body and len(text) < 200:
        return marked(TITLE if first_largest else HEADING, text)
    bullet = _BULLET.match(text)
    return marked(ITEM, text[bullet.end() :]) if bullet else marked("", text)
