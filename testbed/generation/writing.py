"""From a brief to its files, each read back as an agent will read it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Any

from testbed import formats
from testbed.generation.brief import Brief
from testbed.generation.company import Company
from testbed.generation.conversations import Message, converse, mail_body, quotation
from testbed.generation.filing import document_id, drive_path, file_name, shelve
from testbed.generation.papers import compose_paper
from testbed.generation.scene import Scene, Slots, Told
from testbed.generation.slots import COMPUTED
from testbed.generation.staff import Colleague, slug
from testbed.generation.writer.drafts import Reword, reworded_paper
from testbed.model.document import Address, Attachment, Mail, Paper, Post, Source, Thread
from testbed.model.genre import TurnPlan
from testbed.model.world import APP_OF, EVERYONE, Entry
from testbed.search.indexing import Indexed

_COVER = TurnPlan(by="lead", text=("{cover}", "[{cover-request}|]"))
_FILLER = TurnPlan(by="lead", text=("{stand-up-line}",))
"""For a thread whose topic has nothing to say about its subject."""


@dataclass(frozen=True, slots=True)
class Written:
    document: Indexed
    content: bytes


class Writer:
    def __init__(self, company: Company, reword: Reword | None = None) -> None:
        self.company, self._reword = company, reword
        self._slots = Slots(COMPUTED, company.library.phrases)

    def write(self, brief: Brief, serial: int) -> tuple[list[Written], list[Told]]:
        """The brief's documents, numbered from `serial`, and the facts that they state."""
        scene = Scene(self.company, brief, self._slots)
        ids = [document_id(self.company.seed, serial + n) for n in range(brief.size)]
        if brief.source == "chat":
            written = [_thread(scene, ids[0], self._reword)]
        elif brief.source == "email":
            written = list(_mails(scene, ids, self._reword))
        else:
            paper = compose_paper(scene)
            paper = reworded_paper(scene, paper, self._reword) if self._reword else paper
            written = list(_files(scene, paper, ids))
        return written, scene.told


def _written(scene: Scene, content: bytes, source: Source, **entry: Any) -> Written:
    app = "mail" if entry.get("parent") else APP_OF[source]
    defaults = {
        "url": f"https://{app}.{scene.company.host}/d/{entry['id']}",
        "name": entry["path"].rpartition("/")[2],
    }
    listed = Entry(app=app, source=source, **defaults | entry)
    return Written(Indexed(listed, tuple(formats.read(content, source))), content)


def _files(scene: Scene, paper: Paper, ids: list[str]) -> Iterator[Written]:
    source = scene.brief.source
    suffix, stem = formats.SUFFIX[source], file_name(paper.title)
    shelf = shelve(scene, [scene.speaker])
    entry: dict[str, Any] = {
        "id": ids[0],
        "title": paper.title,
        "author": paper.author,
        "date": paper.written,
        "people": (scene.speaker.person.username,) if source != "web" else (),
        "readers": shelf.readers,
    }
    if source == "web":
        host, page = f"{slug(paper.organisation, '')}.example", slug(paper.title)[:80]
        url = f"https://{host}/{page}/{ids[0]}"
        entry |= {"path": f"web/{host}/{page}{suffix}", "url": url, "readers": (EVERYONE,)}
    elif source == "wiki":
        entry["path"] = f"wiki/{shelf.folder}/{stem}{suffix}"
    else:
        stem = file_name(scene.one_of(scene.pool("file-name")))
        entry["path"] = drive_path(scene, shelf, stem + suffix)
    content = formats.write_paper(paper, source)
    if scene.brief.delivery == "attached":
        attachment = Attachment(stem + suffix, content)
        cover = next(_mails(scene, ids[1:], None, (ids[0], attachment), paper.written))
        mail = cover.document.entry
        entry |= {key: getattr(mail, key) for key in ("path", "readers", "people", "date")}
        entry |= {"parent": mail.id, "name": attachment.name}
        yield cover
    yield _written(scene, content, source, **entry)
    if scene.brief.delivery == "copied":
        again = replace(
            paper, written=paper.written + timedelta(minutes=scene.rng.randrange(5, 110))
        )
        name = f"{stem} {scene.sentence('{copy-mark}')}{suffix}"
        entry |= {"id": ids[1], "date": again.written, "path": drive_path(scene, shelf, name)}
        yield _written(scene, formats.write_paper(again, source), source, **entry)


def _thread(scene: Scene, document: str, reword: Reword | None) -> Written:
    messages = converse(scene, scene.genre.turns[: scene.brief.turns], reword)
    messages = messages or converse(scene, (_FILLER,), reword)
    speakers = [message.speaker for message in messages]
    shelf = shelve(scene, [*speakers, scene.listener])
    posts = tuple(
        Post(m.speaker.person.username, m.speaker.person.name, m.sent, " ".join(m.paragraphs))
        for m in messages
    )
    opening = (
        posts[0].text if len(posts[0].text) < 64 else posts[0].text[:60].rpartition(" ")[0] + "…"
    )
    return _written(
        scene,
        formats.write_thread(Thread(shelf.channel, posts)),
        "chat",
        id=document,
        title=f"#{shelf.channel}: {opening}",
        path=f"chat/{shelf.channel}/{posts[0].sent:%Y-%m-%d}-{document}{formats.SUFFIX['chat']}",
        author=posts[0].name,
        date=posts[0].sent,
        people=tuple(sorted({post.user for post in posts})),
        readers=shelf.readers,
    )


def _mails(
    scene: Scene,
    ids: list[str],
    reword: Reword | None,
    attached: tuple[str, Attachment] | None = None,
    after: datetime | None = None,
) -> Iterator[Written]:
    """A chain in which each mail quotes the one before, or one mail that carries a file."""
    host = scene.company.host
    if attached:
        scene.genre = scene.genre.model_copy(
            update={"turns": (_COVER,), "audience": "participants"}
        )
    turns = scene.genre.turns[: len(ids)]
    people = list(dict.fromkeys(scene.cast[turn.by] for turn in turns))
    subject = scene.one_of(scene.pool("cover-subject") if attached else scene.genre.title)
    shelf, quoted = None, ""
    signed: set[Colleague] = set()
    for n, message in enumerate(converse(scene, turns, reword, after)):
        scene.speaker, scene.listener = message.speaker, message.listener
        people = list(dict.fromkeys([*people, scene.listener]))
        shelf = shelf or shelve(scene, people)
        to, cc = _recipients(scene, message, people, shelf.readers)
        body = mail_body(scene, message, message.speaker not in signed, quoted)
        mail = Mail(
            message_id=f"{ids[n]}@{host}",
            sender=message.speaker.address,
            to=to,
            cc=cc,
            sent=message.sent,
            subject=f"Re: {subject}" if n else subject,
            body=body,
            references=tuple(f"{earlier}@{host}" for earlier in ids[:n]),
            attachments=(attached[1],) if attached else (),
        )
        signed.add(message.speaker)
        quoted = quotation(scene, message, body)
        named = {one.email.partition("@")[0] for one in (mail.sender, *to, *cc)}
        yield _written(
            scene,
            formats.write_mail(mail),
            "email",
            id=ids[n],
            title=mail.subject,
            path=f"mail/{message.sent:%Y-%m/%Y-%m-%d}-{ids[n]}{formats.SUFFIX['email']}",
            author=mail.sender.name,
            date=message.sent,
            people=tuple(sorted(named)),
            readers=shelf.readers,
            attachments=(attached[0],) if attached else (),
            replies_to=ids[n - 1] if n else None,
        )


def _recipients(
    scene: Scene, message: Message, people: list[Colleague], readers: tuple[str, ...]
) -> tuple[tuple[Address, ...], tuple[Address, ...]]:
    if scene.genre.audience == "participants":
        copied = dict.fromkeys([*people, scene.witness])
        cc = (one.address for one in copied if one not in (message.speaker, scene.listener))
        return (scene.listener.address,), tuple(cc)
    name = scene.sentence("{all-staff}" if EVERYONE in readers else "{department}")
    return (Address(name, f"{slug(name)}@{scene.company.host}"),), ()
