"""What gets a vector of its own.

A fact is one sentence among many, and the vector of a whole paragraph blurs it.
"""

import re
from collections.abc import Iterator

from testbed.search.chunks import Chunk

_SENTENCE = re.compile(r"\S.*?(?:[.!?](?= )|$)")
_LEAD_IN = re.compile(r"[^(]{1,60} \(\d{4}-[\d: -]{11}\): |[>#\- ]+|(?:From|To|Cc|Date): .*")
"""A chat post's author and time, a quotation's or a list's mark, or a mail's addresses."""
_FIGURES = re.compile(r"\| [\d,.%-]+ (?=\|)|\|")
_SHORTEST, _LONGEST = 24, 1000


def sentences(chunk: Chunk) -> Iterator[tuple[str, int, int]]:
    """Each with where it starts and ends in the chunk. A table's words count as one sentence."""
    at, rows = 0, []
    for passage in chunk.passages:
        line = passage.text
        if line.startswith("|"):
            rows.append((line, at))
        else:
            lead = _LEAD_IN.match(line)
            for found in _SENTENCE.finditer(line, lead.end() if lead else 0):
                if len(found[0].encode()) >= _SHORTEST:
                    yield found[0][:_LONGEST], at + found.start(), at + found.end()
        at += len(line) + 1
    if rows:
        lines = [chunk.heading, *chunk.table.split("\n"), *(row for row, _ in rows)]
        words = _FIGURES.sub(" ", " ".join(dict.fromkeys(lines)))
        if text := " ".join(words.split())[:_LONGEST]:
            yield text, rows[0][1], rows[-1][1]
