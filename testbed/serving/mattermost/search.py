"""Mattermost's search syntax, answered from the keyword index."""

import re
from collections import defaultdict
from collections.abc import Iterator
from datetime import date

from testbed.model.errors import InputError
from testbed.search.keyword import Filters
from testbed.serving.mattermost.workspace import Message, messages
from testbed.store.view import View
from testbed.values.reading import reader_for

_STEM = 3
"""A prefix may be longer than the stem that the index holds, so only its start is looked up."""
_TERM = re.compile(
    r'(-?)(?:(from|in|channel|before|after|on): ?(\S+)|"([^"]*)"|(\S+))', re.IGNORECASE
)


def search(view: View, text: str, any_term: bool) -> Iterator[Message]:
    """The matching posts, with those of the most relevant thread first."""
    reader = reader_for(view.manifest.language)
    stems = reader.words.every
    flags: dict[tuple[str, bool], list[str]] = defaultdict(list)
    phrases, prefixes, needles, unwanted = [], [], [], []
    for minus, flag, value, quoted, word in _TERM.findall(text):
        if flag:
            kind = flag.lower().replace("channel", "in")
            flags[kind, bool(minus)].append(_value(kind, value))
        elif terms := stems(quoted or (word := reader.words.stem(word))):
            prefix = word.endswith("*") and len(terms) == 1
            needle = _unstemmed(word) if prefix else f" {' '.join(terms)} "
            if minus:
                unwanted.append(needle)
            elif prefix:
                needles.append(needle)
                prefixes.append(re.escape(terms[0][:_STEM]))
            elif quoted or reader.terms(word):  # Mattermost's database drops stop words too
                needles.append(needle)
                phrases.append(quoted or word)
    if not needles and not flags:
        return
    enough = any if any_term and needles else all
    for entry in view.containing(phrases, prefixes, not any_term, Filters(app="chat")):
        for message in messages(view, entry):
            said = f" {' '.join(stems(message.post.text))} {_unstemmed(message.post.text)}"
            if (
                enough(needle in said for needle in needles)
                and not any(needle in said for needle in unwanted)
                and all(
                    _meets(message, kind, values) != negated
                    for (kind, negated), values in flags.items()
                )
            ):
                yield message


def _unstemmed(text: str) -> str:
    """With a * before each word, so that a prefix is found only at the start of one."""
    return "".join(f"*{word}" for word in re.findall(r"\w+", text.casefold()))


def _value(kind: str, value: str) -> str:
    if kind in ("from", "in"):
        return value.lstrip("@~#").casefold()
    try:
        return date.fromisoformat(value).isoformat()
    except ValueError:
        raise InputError(f"'{value}' is not a date. Write it as {kind}:YYYY-MM-DD.") from None


def _meets(message: Message, kind: str, values: list[str]) -> bool:
    day = message.post.sent.date().isoformat()
    if kind in ("before", "after"):
        return day < min(values) if kind == "before" else day > max(values)
    return {"from": message.post.user, "in": message.channel, "on": day}[kind] in values
