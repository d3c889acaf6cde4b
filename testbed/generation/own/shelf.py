"""The copy of a user's documents, in memory, as it is filled and then planted in."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, date, datetime
from email.utils import getaddresses, parsedate_to_datetime
from itertools import count
from pathlib import PurePosixPath
from typing import Any

from testbed import formats
from testbed.formats import searchable
from testbed.formats.archives import check_unpacked
from testbed.generation.filing import document_id
from testbed.generation.staff import slug
from testbed.generation.writing import Written
from testbed.model.document import Source, Thread
from testbed.model.errors import InputError
from testbed.model.world import EVERYONE, Entry, Person
from testbed.search.indexing import Indexed

MAX_BYTES = 200_000_000
"""For one file, packed or unpacked."""
SOURCES: dict[str, Source] = {
    ".docx": "docx", ".xlsx": "xlsx", ".pptx": "pptx", ".pdf": "pdf", ".md": "text",
    ".markdown": "text", ".txt": "text", ".csv": "csv", ".tsv": "csv", ".html": "wiki",
    ".htm": "wiki",
}  # fmt: skip


@dataclass
class Shelf:
    seed: int
    documents: dict[str, Written] = field(default_factory=dict)
    people: dict[str, Person] = field(default_factory=dict)
    unread: dict[str, str] = field(default_factory=dict)
    """Each file that was left out, with the reason."""

    def add_file(self, path: str, content: bytes, when: datetime, /, **fields: Any) -> Written:
        """`path` is under the drive, or is an attachment's name."""
        name = PurePosixPath(path)
        if not (source := SOURCES.get(name.suffix.lower())):
            raise InputError("files of this kind are not read")
        check_unpacked(content)
        known = {"app": "drive", "path": f"drive/{path}", "name": name.name, "title": name.stem}
        return self._add(content, source, when, **known | fields)

    def add_mail(self, content: bytes, origin: str, when: datetime) -> Written:
        headers = searchable(content)[0]
        if "From" not in headers:
            raise InputError("it is not a mail: it has no sender")
        with suppress(KeyError, ValueError, OverflowError):  # then the file's own time stands
            sent = parsedate_to_datetime(headers["Date"])
            when = sent.astimezone(UTC).replace(tzinfo=None) if sent.tzinfo else sent
        named = getaddresses([headers[key] for key in ("From", "To", "Cc") if key in headers])
        people = [self.person(name, address) for name, address in named if "@" in address]
        about = {
            "app": "mail",
            "path": f"mail/{when:%Y-%m/%Y-%m-%d}-{self._next_id()}.eml",
            "author": people[0].name if people else "",
            "people": tuple(sorted({one.username for one in people})),
        }
        wire = re.sub(rb"\r?\n", b"\r\n", content)  # as IMAP must give it
        mail, inside = (
            self._add(wire, "email", when, title=headers.get("Subject") or "(no subject)", **about),
            [],
        )
        parent = mail.document.entry
        names: set[str] = set()
        for part in formats.attachments(wire):
            try:
                if part.name in names:
                    raise InputError("an earlier attachment of this mail has the same name")
                names.add(part.name)
                added = self.add_file(
                    part.name, part.content, when, **about, name=part.name, parent=parent.id
                )
                inside.append(added.document.entry.id)
            except InputError as reason:
                self.unread[f"{origin}: {part.name}"] = str(reason)
        return self.put(parent.model_copy(update={"attachments": tuple(inside)}), wire)

    def add_thread(self, thread: Thread) -> Written:
        first, channel = (
            thread.posts[0],
            re.sub(r"[^\w-]+", "-", thread.channel).strip("-").lower() or "chat",
        )
        return self._add(
            formats.write_thread(Thread(channel, thread.posts)),
            "chat",
            first.sent,
            app="chat",
            path=f"chat/{channel}/{first.sent:%Y-%m-%d}-{self._next_id()}.json",
            title=f"#{channel}: {' '.join(first.text.split())[:60]}",
            author=first.name,
            people=tuple(sorted({post.user for post in thread.posts})),
        )

    def free_path(self, stem: str, suffix: str) -> str:
        taken = {one.document.entry.path.casefold() for one in self.documents.values()}
        paths = (f"{stem} ({n}){suffix}" if n > 1 else stem + suffix for n in count(1))
        return next(path for path in paths if f"drive/{path}".casefold() not in taken)

    def put(self, entry: Entry, content: bytes) -> Written:
        written = Written(Indexed(entry, tuple(formats.read(content, entry.source))), content)
        if not written.document.passages:
            raise InputError("it has no text, as a scan has none")
        self.documents[entry.id] = written
        return written

    def person(self, name: str, address: str) -> Person:
        """Known by their address from then on."""
        if (email := address.lower()) not in self.people:
            username = email.partition("@")[0]
            if any(one.username == username for one in self.people.values()):
                username = slug(email, ".")
            self.people[email] = Person(
                username=username,
                name=name or username,
                email=email,
                title="",
                department="",
                manager=None,
                started=date(2000, 1, 1),
            )
        return self.people[email]

    def _add(self, content: bytes, source: Source, when: datetime, **fields: Any) -> Written:
        document = self._next_id()
        usual = {"author": "", "people": (), "name": fields["path"].rpartition("/")[2]}
        url = f"https://{fields['app']}.company.example/d/{document}"
        entry = Entry(
            id=document,
            url=url,
            source=source,
            date=when.replace(microsecond=0),
            readers=(EVERYONE,),
            **usual | fields,
        )
        return self.put(entry, content)

    def _next_id(self) -> str:
        return document_id(self.seed, len(self.documents))
