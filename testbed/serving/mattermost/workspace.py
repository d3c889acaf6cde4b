"""One person's chat as Mattermost's teams, channels, users and posts."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date
from functools import lru_cache
from hashlib import sha256
from typing import Any

from testbed.formats.chat import thread
from testbed.model.document import Post, milliseconds
from testbed.model.errors import NotFoundError
from testbed.model.world import EVERYONE, Entry, Person
from testbed.store.view import Folder, View

Json = dict[str, Any]
_POST_ID = re.compile(r"doc([0-9a-f]{8})(\d{15})")


@dataclass(frozen=True, slots=True)
class Message:
    entry: Entry
    nth: int
    post: Post
    replies: int

    @property
    def id(self) -> str:
        """26 characters, like Mattermost's, from which a citation's document can be told."""
        return f"{self.entry.id.replace('-', '')}{self.nth:015}"

    @property
    def channel(self) -> str:
        return self.entry.path.split("/")[1]


@lru_cache(65_536)
def made_id(kind: str, name: str) -> str:
    return sha256(f"{kind}/{name}".encode()).hexdigest()[:26]


@lru_cache(65_536)
def messages(view: View, entry: Entry) -> list[Message]:
    posts = thread(view.original(entry)).posts
    return [Message(entry, nth, post, len(posts) - 1) for nth, post in enumerate(posts)]


@dataclass
class Workspace:
    """Made for one request."""

    view: View
    shown: list[Json] = field(default_factory=list)
    """The posts that the request has been given, for the trace."""

    def team(self, named: str | None = None) -> Json:
        """The only one. Any other name or id is not found."""
        name, team_id = self.view.team_name, made_id("team", self.view.team_name)
        if named not in (None, name, team_id):
            raise NotFoundError("There is no such team.")
        company = self.view.manifest.company
        return self._since(self.view.manifest.date) | {
            "id": team_id, "name": name, "display_name": company, "type": "O", "description": "",
        }  # fmt: skip

    def users(self) -> list[Person]:
        return list(dict.fromkeys([*self.view.manifest.people, self.view.user]))

    def user(self, named: str) -> Json:
        wanted = self.view.user.username if named == "me" else named.casefold()
        for one in (self.view.user, *self.view.manifest.people):
            if wanted in (one.username, one.email, made_id("user", one.username)):
                return self.profile(one)
        raise NotFoundError("There is no such user.")

    def profile(self, person: Person) -> Json:
        first, _, last = person.name.partition(" ")
        return self._since(person.started) | {
            "id": made_id("user", person.username), "username": person.username,
            "email": person.email, "first_name": first, "last_name": last, "nickname": "",
            "position": person.title, "roles": "system_user", "locale": self.view.manifest.language,
        }  # fmt: skip

    def folders(self) -> list[Folder]:
        return self.view.folder("chat").subfolders

    def folder(self, named: str) -> Folder:
        for one in self.folders():
            if named in (one.name, made_id("channel", one.name)):
                return one
        raise NotFoundError("There is no such channel.")

    def members(self, folder: Folder) -> list[Person]:
        readers = folder.readers
        return [one for one in self.users() if readers.intersection(one.rights)]

    def channel(self, folder: Folder) -> Json:
        first = next(iter(folder.files.values()))
        return self._since(first.date.date()) | {
            "id": made_id("channel", folder.name), "team_id": made_id("team", self.view.team_name),
            "type": "O" if EVERYONE in first.readers else "P", "name": folder.name,
            "display_name": folder.name, "header": "", "purpose": "",
            "last_post_at": milliseconds(folder.changed),
        }  # fmt: skip

    def thread(self, post_id: str) -> tuple[list[Message], Message]:
        """The thread that a post is in, and the post."""
        named = _POST_ID.fullmatch(post_id)
        entry = self.view.document(f"doc-{named[1]}").entry if named else None
        found = messages(self.view, entry) if entry and entry.app == "chat" else []
        if not named or int(named[2]) >= len(found):
            raise NotFoundError("There is no such post.")
        return found, found[int(named[2])]

    def post(self, message: Message) -> Json:
        entry, post = message.entry, message.post
        self.shown.append({"id": entry.id, "title": entry.title, "text": post.text})
        root = Message(entry, 0, post, 0).id if message.nth else ""
        return self._since(post.sent) | {
            "id": message.id, "root_id": root, "user_id": made_id("user", post.user),
            "channel_id": made_id("channel", message.channel), "message": post.text, "type": "",
            "props": {"document": entry.id}, "hashtags": "", "file_ids": [], "edit_at": 0,
            "is_pinned": False, "reply_count": message.replies, "metadata": {},
        }  # fmt: skip

    def post_list(self, found: Iterable[Message]) -> Json:
        posts = {message.id: self.post(message) for message in found}
        return {"order": list(posts), "posts": posts, "next_post_id": "", "prev_post_id": ""}

    def _since(self, moment: date) -> Json:
        return {
            "create_at": milliseconds(moment),
            "update_at": milliseconds(moment),
            "delete_at": 0,
        }
