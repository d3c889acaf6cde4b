"""Reading a user's folder. Nothing in it is ever written to."""

import html
import json
import re
from collections import defaultdict
from collections.abc import Iterator
from datetime import UTC, datetime
from functools import lru_cache
from pathlib import Path
from typing import Any

from testbed.formats.lines import readable
from testbed.generation.own.shelf import MAX_BYTES, Shelf
from testbed.model.document import Post, Thread
from testbed.model.errors import InputError
from testbed.model.progress import Progress
from testbed.store.trace import storable

_MBOX_START = re.compile(rb"(?:\A|\r?\n\r?\n)From [^\n]*\n")
_EXPORT_FAULTS = (ValueError, KeyError, TypeError, AttributeError, OverflowError)
_SLACK_LISTS = {"users", "channels", "groups", "dms", "mpims", "integration_logs", "canvases"}


def gather(folder: Path, shelf: Shelf, progress: Progress) -> None:
    paths = [one for one in sorted(folder.rglob("*")) if one.is_symlink() or not one.is_dir()]
    paths = [
        one
        for one in paths
        if not any(part.startswith((".", "~$")) for part in one.relative_to(folder).parts)
    ]
    for done, path in enumerate(paths, 1):
        name = storable(path.relative_to(folder).as_posix())
        try:
            _read(path, name, shelf)
        except InputError as reason:
            shelf.unread[name] = str(reason)
        except OSError as failure:
            shelf.unread[name] = failure.strerror or "it cannot be opened"
        progress("Reading documents", done, len(paths))


def _read(path: Path, name: str, shelf: Shelf) -> None:
    if path.is_symlink() or not path.is_file():
        raise InputError("it is a link, or not an ordinary file")
    if path.stat().st_size > MAX_BYTES:
        raise InputError(f"it is larger than {MAX_BYTES // 10**6} MB")
    suffix, when = path.suffix.lower(), _moment(path.stat().st_mtime)
    slack = path.parent.parent / "users.json"
    if suffix == ".eml":
        shelf.add_mail(path.read_bytes(), name, when)
    elif suffix == ".mbox":
        mails = _MBOX_START.split(path.read_bytes())[1:]
        if not mails:
            raise InputError("it holds no mail")
        for n, mail in enumerate(mails, 1):
            try:
                shelf.add_mail(
                    re.sub(rb"(?m)^>(>*From )", rb"\1", mail) + b"\n", f"{name}, mail {n}", when
                )
            except InputError as reason:
                shelf.unread[f"{name}, mail {n}"] = str(reason)
    elif suffix == ".json" and path.stem in _SLACK_LISTS and path.with_name("users.json").is_file():
        return  # the export's own lists
    elif suffix == ".jsonl" or (suffix == ".json" and slack.is_file()):
        with readable(
            "Mattermost export" if suffix == ".jsonl" else "Slack export", *_EXPORT_FAULTS
        ):
            threads = list(
                _mattermost(path, shelf) if suffix == ".jsonl" else _slack(path, slack, shelf)
            )
        for thread in threads:
            shelf.add_thread(thread)
    elif suffix == ".zip":
        raise InputError("it is an archive: unpack it into the folder")
    else:
        shelf.add_file(name, path.read_bytes(), when)


def _slack(path: Path, users: Path, shelf: Shelf) -> Iterator[Thread]:
    """One channel's day. What is in no thread is one conversation."""
    known = _slack_users(users, users.stat().st_mtime_ns)
    threads = defaultdict(list)
    for message in json.loads(path.read_bytes()):
        if message.get("text") and message.get("subtype") not in ("channel_join", "channel_leave"):
            name, address = known.get(
                message.get("user"), (message.get("username", "bot"), "bot@slack.example")
            )
            text = re.sub(
                r"<@(\w+)>",
                lambda found: "@" + known.get(found[1], (found[1],))[0],
                message["text"],
            )
            person = shelf.person(name, address)
            threads[message.get("thread_ts")].append(
                Post(
                    person.username,
                    person.name,
                    _moment(float(message["ts"])),
                    storable(html.unescape(text)),
                )
            )
    return (Thread(path.parent.name, tuple(posts)) for posts in threads.values())


@lru_cache(4)
def _slack_users(path: Path, _changed: int) -> dict[str, tuple[str, str]]:
    return {
        one["id"]: (
            one.get("real_name") or one["name"],
            one.get("profile", {}).get("email") or f"{one['name']}@slack.example",
        )
        for one in json.loads(path.read_bytes())
    }


def _mattermost(path: Path, shelf: Shelf) -> Iterator[Thread]:
    lines = [json.loads(line) for line in path.read_bytes().splitlines() if line.strip()]
    users = {one["user"]["username"]: one["user"] for one in lines if one["type"] == "user"}

    def post(said: dict[str, Any]) -> Post:
        user = users.get(said["user"], {})
        name = f"{user.get('first_name', '')} {user.get('last_name', '')}".strip()
        person = shelf.person(name, user.get("email") or f"{said['user']}@chat.example")
        return Post(
            person.username,
            person.name,
            _moment(said["create_at"] / 1000),
            storable(said["message"] or ""),
        )

    if not any(one["type"] in ("post", "direct_post") for one in lines):
        raise ValueError("it has no post")
    for said in (one[one["type"]] for one in lines if one["type"] in ("post", "direct_post")):
        channel = said.get("channel") or "-".join(said["channel_members"])
        yield Thread(channel, tuple(map(post, [said, *(said.get("replies") or ())])))


def _moment(seconds: float) -> datetime:
    return datetime.fromtimestamp(int(seconds), UTC).replace(tzinfo=None)
