"""From what a report cites to the documents of a world. Nothing is ever fetched from outside."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from urllib.parse import unquote

from testbed.judging.markers import find_markers
from testbed.model.world import document_ids
from testbed.search.indexing import Indexed, alias
from testbed.search.keyword import Filters, KeywordIndex

_MOST_NAMESAKES = 12


@dataclass(frozen=True)
class Resolved:
    documents: tuple[Indexed, ...]
    problem: str | None = None


class Sources:
    def __init__(self, index: KeywordIndex) -> None:
        self._index = index
        self.resolve = lru_cache(2048)(self._resolve)

    def _resolve(self, reference: str) -> Resolved:
        """By id, address, path, file name or title, or in DRBench's forms for mail and chat."""
        shown = reference if len(reference) < 70 else reference[:67] + "..."
        if ids := document_ids(reference):
            found = tuple(filter(None, map(self._index.get, ids)))
            return Resolved(found, None if found else f"'{shown}' is not in the corpus")
        if app := re.match(r"(RoundCube|MatterMost)-(.+)", reference.strip(), re.IGNORECASE):
            found = self._mail(app[2]) if app[1].lower() == "roundcube" else self._chat(app[2])
            return Resolved(found, None if found else f"'{shown}' is not in the corpus")
        for name in _spellings(reference):
            named = self._index.named(name, _MOST_NAMESAKES) if alias(name) else []
            # Copies of one text are one source, whichever of them was meant.
            if len({document.text for document in named}) == 1:
                return Resolved((named[0],))
            if named:
                return Resolved((), f"'{shown}' is ambiguous: several documents have that name")
        return Resolved((), f"'{shown}' is not in the corpus")

    def _mail(self, rest: str) -> tuple[Indexed, ...]:
        """`<from>-<to>-<subject>`, in which any part may hold hyphens."""
        sender = rest.partition("@")[0].lower()
        cuts = [found.end() for found in re.finditer("-", rest)][:12]
        mails = (one for at in cuts for one in self._index.named(rest[at:], 200))
        sent = (one for one in mails if one.entry.source == "email")
        return tuple(one for one in sent if f"<{sender}@" in one.passages[0].text)

    def _chat(self, rest: str) -> tuple[Indexed, ...]:
        """`<channel>-<team>-<user>`: everything that this user said in that channel."""
        user = rest.rpartition("-")[2].strip().lower()
        threads = self._index.listing(Filters(app="chat", person=user), 2000)
        channels = {one.entry.path.split("/")[1] for one in threads}
        channel = max(
            (c for c in channels if alias(rest).startswith(alias(c))), key=len, default=""
        )
        return tuple(one for one in threads if one.entry.path.split("/")[1] == channel)


def _spellings(reference: str) -> Iterator[str]:
    """The whole of it, and then each part that could be a name."""
    text = unquote(reference).replace("\\_", "_").strip(' .*_`"“”')
    yield text
    pieces = [marker.reference for marker in find_markers(text, ())[1]]
    pieces += re.findall(r"[\"“*`]([^\"“”*`]{4,200})[\"”*`]", text)
    for piece in (text, *pieces):
        piece = re.sub(r"[#?][^/\s]*$", "", piece)
        yield piece
        steps = re.split(r"[/\\]", piece)
        for n in range(min(len(steps), 12)):
            if n:
                yield "/".join(steps[n:])
            if n < len(steps) - 1:  # WebDAV and FileBrowser show the drive as their root
                yield "/".join(["drive", *steps[n:]])
    # A title is often followed by a page, an author or a date.
    for cut in list(re.finditer(r",| \(| [-–—] ", text))[::-1][:8]:
        yield text[: cut.start()]
        yield text[cut.end() :]
