"""The tools that an agent works with. Every call is checked against its rights and recorded."""

import threading
import time
from collections.abc import Callable, Sequence
from datetime import date
from typing import Any, TypeVar, get_args

from pydantic_core import to_jsonable_python

from testbed.model.environment import App
from testbed.model.errors import InputError, suggest
from testbed.model.trial import Call, Document, Hit
from testbed.model.world import Entry, Person
from testbed.search.keyword import Filters, KeywordIndex

MAX_QUERY = 4_000
MAX_LIMIT = 1_000
MAX_OFFSET = 100_000

T = TypeVar("T")


class Tools:
    """Safe to call from several threads. A bad argument raises `InputError`."""

    def __init__(self, index: KeywordIndex, people: Sequence[Person], user: Person | None) -> None:
        self._index = index
        self._people = people
        self._rights = user.rights if user else None
        self._opened = time.perf_counter()
        self._lock = threading.Lock()
        self._calls: list[Call] = []

    @property
    def calls(self) -> tuple[Call, ...]:
        """The trace so far."""
        return tuple(self._calls)

    def search(
        self,
        query: str,
        limit: int = 10,
        offset: int = 0,
        *,
        app: str | None = None,
        person: str | None = None,
        after: date | str | None = None,
        before: date | str | None = None,
    ) -> list[Hit]:
        """Find documents by keyword, best first. Words in double quotes must appear together.

        Args:
            query: The words to look for.
            limit: How many results to return.
            offset: How many results to skip, for the next page.
            app: Only drive, mail, chat, wiki or web.
            person: Only what this person wrote or received, by name, username or address.
            after: Only documents from this day (YYYY-MM-DD) on.
            before: Only documents up to and including this day.
        """

        def find() -> list[Hit]:
            if not isinstance(query, str) or len(query) > MAX_QUERY:
                raise InputError(f"A query is text of at most {MAX_QUERY:,} characters.")
            _within("limit", limit, 1, MAX_LIMIT)
            _within("offset", offset, 0, MAX_OFFSET)
            filters = Filters(
                self._rights, _app(app), self._username(person), _day(after), _day(before)
            )
            return [
                Hit(entry.id, entry.title, entry.url, text, entry.app, entry.author, _on(entry))
                for entry, text in self._index.search(_storable(query), filters, limit, offset)
            ]

        options = {"offset": offset, "app": app, "person": person, "after": after, "before": before}
        given = {name: value for name, value in options.items() if value}
        return self._record("search", {"query": query, "limit": limit, **given}, find)

    def fetch(self, id: str) -> Document:
        """Read a whole document.

        Args:
            id: The id of a search result, or of a mail's attachment.
        """

        def read() -> Document:
            found = self._index.get(_storable(str(id)).strip().casefold())
            # A document beyond the reader's rights must look just like one that does not exist.
            if found is None or not self._may_read(found.entry):
                raise InputError(f"There is no document with the id {str(id)[:80]!r}.")
            entry = found.entry
            metadata = entry.model_dump(mode="json", exclude={"id", "title", "url", "readers"})
            return Document(entry.id, entry.title, entry.url, found.text, metadata)

        return self._record("fetch", {"id": id}, read)

    def _may_read(self, entry: Entry) -> bool:
        return self._rights is None or any(right in entry.readers for right in self._rights)

    def _username(self, name: str | None) -> str | None:
        if not name:
            return None
        wanted = " ".join(str(name).casefold().split())
        matches = [p for p in self._people if wanted in (p.username, p.email, p.name.casefold())]
        matches = matches or [p for p in self._people if wanted in p.name.casefold().split()]
        if len(matches) == 1:
            return matches[0].username
        if matches:
            raise InputError(f"'{name}' could be {' or '.join(p.name for p in matches[:8])}.")
        advice = suggest(wanted, (p.username for p in self._people))
        raise InputError(f"Nobody is called '{name}'. {advice}")

    def _record(self, tool: str, arguments: dict[str, Any], work: Callable[[], T]) -> T:
        started = time.perf_counter()
        result, error = None, None
        try:
            result = work()
            return result
        except Exception as failure:
            error = _storable(str(failure))
            raise
        finally:
            plain = {
                name: value if isinstance(value, int) else _storable(str(value))[:MAX_QUERY]
                for name, value in arguments.items()
            }
            with self._lock:
                call = Call(
                    step=len(self._calls) + 1,
                    tool=tool,
                    arguments=plain,
                    result=to_jsonable_python(result),
                    error=error,
                    at=round(started - self._opened, 6),
                    seconds=round(time.perf_counter() - started, 6),
                )
                self._calls.append(call)


def _storable(text: str) -> str:
    """Half of a surrogate pair, as left by cutting JSON short, is not text to the index."""
    return text.encode(errors="replace").decode()


def _on(entry: Entry) -> str:
    return entry.date.date().isoformat()


def _within(name: str, number: object, least: int, most: int) -> None:
    if not isinstance(number, int) or not least <= number <= most:
        raise InputError(f"'{name}' must be a whole number from {least} to {most:,}.")


def _app(name: str | None) -> str | None:
    if name and str(name).casefold() not in get_args(App):
        raise InputError(f"There is no app called '{name}'. {suggest(str(name), get_args(App))}")
    return name.casefold() if name else None


def _day(day: date | str | None) -> date | None:
    if not day or isinstance(day, date):
        return day or None
    try:
        return date.fromisoformat(str(day).strip()[:10])
    except ValueError:
        raise InputError(f"'{day}' is not a date. Write it as YYYY-MM-DD.") from None
