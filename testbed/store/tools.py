"""The tools that an agent works with. Every call is checked against its rights and recorded."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import wraps
from typing import Annotated, Any, Concatenate, ParamSpec, TypeVar, get_args

from pydantic import Field
from pydantic_core import to_jsonable_python

from testbed.model.doors import Doors
from testbed.model.environment import App
from testbed.model.errors import InputError, NotFoundError, suggest
from testbed.model.trial import Call, Channel, Document, Hit, Listing
from testbed.model.world import EVERYONE, Entry, Person
from testbed.search.keyword import Filters
from testbed.store.signature import Signature
from testbed.store.trace import Trace
from testbed.store.view import Folder, View

MAX_QUERY = 4_000
Words = Annotated[str, Field(max_length=MAX_QUERY)]
AppName = Annotated[Words, Field(json_schema_extra={"enum": list(get_args(App))})]
Limit = Annotated[int, Field(ge=1, le=1_000)]
Offset = Annotated[int, Field(ge=0, le=100_000)]
Characters = Annotated[int, Field(ge=0, le=1_000_000_000)]

P = ParamSpec("P")
T = TypeVar("T")
SIGNATURES: dict[str, Signature] = {}


@dataclass(frozen=True)
class Door:
    """The way by which calls come in."""

    name: str = "python"
    site: str | None = None
    """The server at which this caller can open a document's page."""
    page: int | None = None
    """How many characters `fetch` gives when it is not told."""
    others: Callable[[], Doors] | None = None
    """Opens the other doors for the same trial."""


def _tool(method: Callable[Concatenate["Tools", P], T]) -> Callable[Concatenate["Tools", P], T]:
    signature = SIGNATURES[method.__name__] = Signature(method)

    @wraps(method)
    def called(self: "Tools", /, *args: P.args, **kwargs: P.kwargs) -> T:
        if len(args) > len(signature.parameters):
            raise TypeError(f"{signature.name} was given too many arguments")
        result: T = self._run(
            signature.name, dict(zip(signature.parameters, args, strict=False)) | kwargs
        )
        return result

    return called


class Tools:
    """Safe to call from several threads. A bad argument raises `InputError`."""

    def __init__(self, view: View, trace: Trace, door: Door | None = None) -> None:
        self._view, self._trace, self._door = view, trace, door or Door()

    @property
    def calls(self) -> tuple[Call, ...]:
        """The trace so far."""
        return self._trace.calls

    @property
    def doors(self) -> Doors:
        """This trial's MCP URL and other addresses. The server starts when first asked for."""
        if not self._door.others:
            raise InputError("Only a trial's tools have doors. Outside a run, use testbed.serve.")
        return self._door.others()

    @staticmethod
    def specs() -> list[dict[str, Any]]:
        """Each tool's `name`, `description` and `parameters`, for a model's function calling."""
        return [signature.spec for signature in SIGNATURES.values()]

    def call(self, name: str, arguments: Mapping[str, Any]) -> dict[str, Any]:
        """Use the tool that a model has named, and get its result as a JSON object."""
        result = self._run(name, arguments)
        plain: dict[str, Any] = to_jsonable_python(
            {"results": result} if isinstance(result, list) else result
        )
        return plain

    @_tool
    def search(
        self,
        query: Words,
        limit: Limit = 10,
        offset: Offset = 0,
        *,
        app: AppName | None = None,
        person: Words | None = None,
        after: Words | date | None = None,
        before: Words | date | None = None,
    ) -> list[Hit]:
        """Search the company's files, mail, chat and wiki, and the web. The best match is first.

        Args:
            query: What to look for. Words in double quotes must appear together.
            limit: How many results to return.
            offset: How many results to skip, for the next page.
            app: Only drive, mail, chat, wiki or web.
            person: Only what this person wrote or received, by name, username or address.
            after: Only documents from this day (YYYY-MM-DD) on.
            before: Only documents up to and including this day.
        """
        username = self._view.person(person).username if person else None
        filters = Filters(app=_app(app), person=username, after=_day(after), before=_day(before))
        return [self._hit(*found) for found in self._view.search(query, filters, limit, offset)]

    @_tool
    def fetch(self, id: Words, offset: Characters = 0, limit: Characters | None = None) -> Document:
        """Read a document. If more of it remains, its metadata has a next_offset.

        Args:
            id: The id or URL of a search result, or the id of a mail's attachment.
            offset: The character to start from.
            limit: How many characters to return at most.
        """
        found = self._view.document(id)
        entry, text = found.entry, found.text
        metadata = entry.model_dump(mode="json", exclude={"id", "title", "url", "readers"})
        end = offset + (limit or self._door.page or len(text))
        if end < len(text):
            end = text.rfind("\n", offset, end) + 1 or end  # a row or a sentence stays whole
            metadata |= {"next_offset": end, "characters": len(text)}
        return Document(entry.id, entry.title, self._url(entry), text[offset:end], metadata)

    @_tool
    def list_folder(self, path: Words = "", limit: Limit = 50, offset: Offset = 0) -> Listing:
        """List a folder of the drive or of the wiki.

        Args:
            path: Such as drive/Finance or wiki. Leave it out to start from the top.
            limit: How many documents to return.
            offset: How many documents to skip, for the next page.
        """
        if not path.strip("/. "):
            return Listing(["drive", "wiki"], [], 0, None)
        top = path.strip("/").partition("/")[0].casefold()
        folder = self._view.folder(path if top in get_args(App) else f"drive/{path}")
        return self._listing(folder.by_name, limit, offset, folder.subfolders)

    @_tool
    def list_mail(
        self,
        folder: Words = "inbox",
        limit: Limit = 50,
        offset: Offset = 0,
        *,
        person: Words | None = None,
    ) -> Listing:
        """List your mail, newest first.

        Args:
            folder: inbox, which holds all your mail, or sent.
            limit: How many mails to return.
            offset: How many mails to skip, for the next page.
            person: Only what this person wrote or received.
        """
        if folder.casefold() not in ("inbox", "sent"):
            raise NotFoundError(f"There is no mailbox {folder[:80]!r}. Choose inbox or sent.")
        mail = self._view.sent if folder.casefold() == "sent" else self._view.mail
        if person:
            username = self._view.person(person).username
            mail = [entry for entry in mail if username in entry.people]
        return self._listing(mail[::-1], limit, offset)

    @_tool
    def list_channels(self) -> list[Channel]:
        """List the chat channels that you can read."""
        return [
            Channel(
                one.name, len(one.files), EVERYONE not in next(iter(one.files.values())).readers
            )
            for one in self._view.folder("chat").subfolders
        ]

    @_tool
    def read_channel(self, channel: Words, limit: Limit = 20, offset: Offset = 0) -> Listing:
        """Read a chat channel's threads, newest first.

        Args:
            channel: Its name.
            limit: How many threads to return.
            offset: How many threads to skip, for the next page.
        """
        channels = self._view.folder("chat").folders
        name = channel.strip("#~ ").casefold()
        if name not in channels:
            raise NotFoundError(f"There is no channel {name[:80]!r}. {suggest(name, channels)}")
        return self._listing(list(channels[name].files.values())[::-1], limit, offset)

    @_tool
    def list_people(self, query: Words = "", limit: Limit = 50, offset: Offset = 0) -> list[Person]:
        """Look people up in the staff directory.

        Args:
            query: Words from a name, job title, department or address. Leave it out for everyone.
            limit: How many people to return.
            offset: How many people to skip, for the next page.
        """
        words = query.casefold().split()
        cards = (
            (p, f"{p.name} {p.title} {p.department} {p.email}") for p in self._view.manifest.people
        )
        found = [one for one, card in cards if all(word in card.casefold() for word in words)]
        return found[offset : offset + limit]

    @_tool
    def list_web(self, site: Words = "", limit: Limit = 50, offset: Offset = 0) -> Listing:
        """List the web's sites, or one site's pages with the newest first. Read a page with fetch.

        Args:
            site: A host name or a URL. Leave it out to list the sites.
            limit: How many pages to return.
            offset: How many pages to skip, for the next page.
        """
        host = site.removeprefix("web/").rpartition("//")[2].partition("/")[0]
        folder = self._view.folder(f"web/{host}")
        return self._listing(list(folder.files.values())[::-1], limit, offset, folder.subfolders)

    def _run(self, name: str, arguments: Mapping[str, Any]) -> Any:
        with self._trace.call(self._door.name, name, arguments) as call:
            if name not in SIGNATURES:
                raise NotFoundError(f"There is no tool {name[:80]!r}. {suggest(name, SIGNATURES)}")
            call.result = SIGNATURES[name].function(self, **SIGNATURES[name].checked(arguments))
        return call.result

    def _listing(
        self, entries: Sequence[Entry], limit: int, offset: int, folders: Sequence[Folder] = ()
    ) -> Listing:
        end = offset + limit
        hits = [self._hit(one, self._preview(one)) for one in entries[offset:end]]
        paths = [folder.path for folder in folders]
        return Listing(paths, hits, len(entries), end if end < len(entries) else None)

    def _preview(self, entry: Entry) -> str:
        if entry.app == "chat":
            return self._view.document(entry.id).text
        return entry.name if entry.app == "drive" else ""

    def _hit(self, entry: Entry, text: str) -> Hit:
        day = entry.date.date().isoformat()
        return Hit(entry.id, entry.title, self._url(entry), text, entry.app, entry.author, day)

    def _url(self, entry: Entry) -> str:
        return f"{self._door.site}/d/{entry.id}" if self._door.site else entry.url


def _app(name: str | None) -> str | None:
    if name and name.casefold() not in get_args(App):
        raise InputError(f"There is no app called '{name}'. {suggest(name, get_args(App))}")
    return name.casefold() if name else None


def _day(day: date | str | None) -> date | None:
    try:
        return date.fromisoformat(str(day).strip()[:10]) if day else None
    except ValueError:
        raise InputError(f"'{day}' is not a date. Write it as YYYY-MM-DD.") from None
