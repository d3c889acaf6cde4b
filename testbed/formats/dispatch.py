"""Which writer and reader serve a source. Each is imported when it is first used."""

from collections.abc import Callable
from functools import cache
from pkgutil import resolve_name
from typing import Any
from unicodedata import normalize

from testbed.formats.tidying import tidy_paper
from testbed.model.document import Attachment, Mail, Paper, Passage, Source, Thread

SUFFIX: dict[Source, str] = {
    "docx": ".docx",
    "pdf": ".pdf",
    "xlsx": ".xlsx",
    "pptx": ".pptx",
    "email": ".eml",
    "chat": ".json",
    "wiki": ".html",
    "web": ".html",
}
_PAPER_WRITERS: dict[Source, str] = {
    "docx": "docx.writer:write",
    "pdf": "pdf.writer:write",
    "xlsx": "xlsx.writer:write",
    "pptx": "pptx.writer:write",
    "wiki": "html.writer:write_wiki",
    "web": "html.writer:write_web",
}
_READERS: dict[Source, str] = {
    "docx": "docx.reader:read",
    "pdf": "pdf.reader:read",
    "xlsx": "xlsx.reader:read",
    "pptx": "pptx.reader:read",
    "email": "mail.reader:read",
    "chat": "chat:read",
    "wiki": "html.reader:read",
    "web": "html.reader:read",
    "text": "plain:read_text",
    "csv": "plain:read_csv",
}


def write_paper(paper: Paper, source: Source) -> bytes:
    """The paper as a docx, pdf, xlsx, pptx, wiki or web file."""
    if source not in _PAPER_WRITERS:
        raise ValueError(f"A paper cannot be saved as {source}.")
    write: Callable[[Paper], bytes] = _load(_PAPER_WRITERS[source])
    return write(tidy_paper(paper))


def write_mail(mail: Mail) -> bytes:
    write: Callable[[Mail], bytes] = _load("mail.writer:write")
    return write(mail)


def write_thread(thread: Thread) -> bytes:
    write: Callable[[Thread], bytes] = _load("chat:write")
    return write(thread)


def read(content: bytes, source: Source) -> list[Passage]:
    """A file's text, composed and singly spaced. InputError if it is damaged."""
    reader: Callable[[bytes], list[Passage]] = _load(_READERS[source])
    return [
        one if one.text.isascii() else one._replace(text=normalize("NFC", one.text))
        for one in reader(content)
    ]


def attachments(content: bytes) -> list[Attachment]:
    """The files attached to an .eml message."""
    reader: Callable[[bytes], list[Attachment]] = _load("mail.reader:attachments")
    return reader(content)


def searchable(content: bytes) -> tuple[dict[str, str], str]:
    """An .eml message's headers and text, decoded but otherwise as they were sent."""
    reader: Callable[[bytes], tuple[dict[str, str], str]] = _load("mail.reader:searchable")
    return reader(content)


def unprintable(text: str) -> str | None:
    """A character of the text that no PDF font has."""
    find: Callable[[str], str | None] = _load("pdf.fonts:unprintable")
    return find(text)


@cache
def _load(name: str) -> Any:
    return resolve_name(f"testbed.formats.{name}")
