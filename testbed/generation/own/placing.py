"""Putting each fact where it fits: in the likest document, or in a new one beside it."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import timedelta
from email.utils import getaddresses
from itertools import chain, islice
from pathlib import PurePosixPath
from random import Random

from testbed import formats
from testbed.formats import searchable
from testbed.formats.chat import thread
from testbed.formats.inserting import insert
from testbed.generation.filing import file_name
from testbed.generation.own.likeness import Likeness, Spot
from testbed.generation.own.shelf import Shelf
from testbed.generation.writing import Written
from testbed.model.document import (
    Address,
    Look,
    Mail,
    Paper,
    Paragraph,
    Passage,
    Section,
    Source,
    Thread,
)
from testbed.model.errors import InputError, TestbedError
from testbed.model.key import Location
from testbed.model.scenario import Sentence

_PAPERS = ("docx", "pdf", "xlsx", "pptx")
_PROSE, _TRIES, _BORROWED = 30, 200, 6
"""A passage that is shorter is a label, which no sentence would follow."""
_FITS = 0.5
"""A new document is better than a place that is less alike than this share of the best."""


@dataclass
class Placer:
    shelf: Shelf
    likeness: Likeness
    rng: Random
    used: set[str] = field(default_factory=set)
    """A document takes one fact, so that no trap stands beside its answer."""

    def place(self, fact: Sentence) -> Location:
        text, wanted = fact.text or "", "wiki" if fact.source == "web" else fact.source
        anywhere = self.rng.sample(self.likeness.spots, min(len(self.likeness.spots), 10 * _TRIES))
        spots = _unattached([*self.likeness.nearest(text), *anywhere])
        fitting = _unattached(self.likeness.nearest(text, _FITS)) or spots
        of_its_kind = (one for one in spots if one[0].document.entry.source == wanted)
        # A paper of any kind can be written afresh. Mail and chat need people to write them.
        tries = chain(of_its_kind, () if wanted in _PAPERS else fitting)
        for spot in islice(filter(self._has_room, tries), _TRIES):
            if at := self._located(self._into(spot, text), text):
                return at
        kind: Source = wanted if wanted in _PAPERS else "docx"
        neighbour = next((one for one in fitting if one[0].document.entry.app == "drive"), spots[0])
        if at := self._located(self._beside(neighbour, text, kind), text):
            return at
        raise TestbedError(f"The fact '{fact.id}' could not be read back from its file.")

    def _has_room(self, spot: Spot) -> bool:
        entry, text = spot[0].document.entry, spot[1].text
        prose = len(text) >= _PROSE and not text.startswith(("#", "|", ">"))
        return entry.id not in self.used and (
            prose or entry.source in ("xlsx", "csv", "chat", "email")
        )

    def _located(self, written: Written | None, text: str) -> Location | None:
        if not written:
            return None
        found = written.document
        # A PDF does not say where paragraphs end, so a text of several sentences may run on.
        starts = (
            one
            for n, one in enumerate(found.passages)
            if 0
            <= " ".join(p.text for p in found.passages[n : n + 40]).replace("\\|", "|").find(text)
            < len(one.text)
        )
        at = next(starts, None)
        self.used.add(found.entry.id)
        return Location(document=found.entry.id, locator=at.locator) if at else None

    def _into(self, spot: Spot, text: str) -> Written | None:
        host, after = spot
        entry = host.document.entry
        if entry.source == "pdf":
            return None if formats.unprintable(text) else self._beside(spot, text, "pdf")
        if entry.source == "email":
            self.used.add(entry.id)
            return self._reply(host, text)
        content = (
            self._posted(host, after, text)
            if entry.source == "chat"
            else insert(host.content, entry.source, after, text)
        )
        if content is None or not _only_adds(host, content, text):
            return None
        return self.shelf.put(entry, content)

    def _posted(self, host: Written, after: Passage, text: str) -> bytes:
        said = thread(host.content)
        nth = int(after.locator.split()[1])
        pause = (
            (said.posts[nth].sent - said.posts[nth - 1].sent) / 2
            if nth < len(said.posts)
            else self._pause(30)
        )
        post = replace(
            self.rng.choice(said.posts),
            text=text,
            sent=(said.posts[nth - 1].sent + pause).replace(microsecond=0),
        )
        return formats.write_thread(
            Thread(said.channel, (*said.posts[:nth], post, *said.posts[nth:]))
        )

    def _reply(self, host: Written, text: str) -> Written | None:
        """From its sender to its readers, with its own opening and closing lines."""
        (headers, body), entry = searchable(host.content), host.document.entry
        sender, to, cc = (
            tuple(
                Address(*one)
                for one in getaddresses([headers.get(key, "")])
                if "@" in one[1] and one[1].isascii()
            )
            for key in ("From", "To", "Cc")
        )
        if not sender:
            return None
        blocks = [
            one.strip()
            for one in body.replace("\r\n", "\n").split("\n\n")
            if one.strip() and one[0] not in "><"
        ]
        opening, closing = (
            [one for one in edge if len(blocks) > 2 and len(one) < 2 * _PROSE]
            for edge in (blocks[:1], blocks[-1:])
        )
        mail = Mail(
            message_id=f"{self.rng.getrandbits(96):024x}@{sender[0].email.partition('@')[2]}",
            sender=sender[0],
            to=to,
            cc=cc,
            sent=entry.date + self._pause(2000),
            subject=entry.title if entry.title.lower().startswith("re:") else f"Re: {entry.title}",
            body="\n\n".join([*opening, text, *closing]),
            references=tuple(filter(None, [headers.get("Message-Id", "").strip("<>")])),
        )
        return self.shelf.add_mail(formats.write_mail(mail), entry.path, mail.sent)

    def _beside(self, spot: Spot, text: str, kind: Source) -> Written:
        """Named and dated like its neighbour, and with some of that one's own paragraphs."""
        entry = spot[0].document.entry
        prose = [
            one.text
            for one in self._prose(spot[0])
            if kind != "pdf" or not formats.unprintable(one.text)
        ]
        paragraphs = prose[:_BORROWED]
        paragraphs.insert(self.rng.randint(min(1, len(paragraphs)), len(paragraphs)), text)
        # Never later, or the planted documents would be the newest in the folder.
        when, look = entry.date - self._pause(20_000), Look("memo", False, "44546a")
        title = (
            entry.title
            if kind != "pdf" or not formats.unprintable(entry.title)
            else f"{when:%Y-%m-%d}"
        )
        paper = Paper(
            title,
            "",
            "",
            entry.author,
            when,
            "",
            look,
            (Section("", tuple(map(Paragraph, paragraphs))),),
        )
        folder = (
            PurePosixPath(entry.path.removeprefix("drive/")).parent
            if entry.app == "drive"
            else PurePosixPath()
        )
        stem = (folder / f"{file_name(entry.title)} {when:%Y-%m-%d}").as_posix()
        try:
            return self.shelf.add_file(
                self.shelf.free_path(stem, formats.SUFFIX[kind]),
                formats.write_paper(paper, kind),
                when,
            )
        except InputError as failure:
            raise TestbedError(f"A new {kind} file could not be read back: {failure}") from None

    def _prose(self, host: Written) -> Iterator[Passage]:
        return (
            one
            for one in host.document.passages
            if len(one.text) >= _PROSE and one.text.endswith(".") and one.text[0] not in "#|>-"
        )

    def _pause(self, most_minutes: int) -> timedelta:
        return timedelta(seconds=self.rng.randrange(60, 60 * most_minutes))


def _unattached(spots: list[Spot]) -> list[Spot]:
    return [one for one in spots if not one[0].document.entry.parent]


def _only_adds(host: Written, content: bytes, text: str) -> bool:
    """Whether the file, read again, has all that it had in the same order, and the fact."""
    now = [one.text for one in formats.read(content, host.document.entry.source)]
    rest = iter(now)
    return all(one.text in rest for one in host.document.passages) and any(
        text in line.replace("\\|", "|") for line in now
    )
