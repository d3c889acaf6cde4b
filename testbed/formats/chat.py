"""Chat threads as JSON."""

import json
from datetime import datetime

from testbed.formats.lines import readable, tidy
from testbed.model.document import Passage, Post, Thread


def write(thread: Thread) -> bytes:
    posts = [
        {"user": post.user, "name": post.name, "sent": post.sent.isoformat(), "text": post.text}
        for post in thread.posts
    ]
    text = json.dumps({"channel": thread.channel, "posts": posts}, ensure_ascii=False, indent=2)
    return f"{text}\n".encode()


def thread(content: bytes) -> Thread:
    with readable("chat", ValueError, KeyError, TypeError):
        stored = json.loads(content)
        posts = (
            Post(post["user"], post["name"], datetime.fromisoformat(post["sent"]), post["text"])
            for post in stored["posts"]
        )
        return Thread(stored["channel"], tuple(posts))


def read(content: bytes) -> list[Passage]:
    return [
        Passage(f"message {number}", tidy(f"{post.name} ({post.sent:%Y-%m-%d %H:%M}): {post.text}"))
        for number, post in enumerate(thread(content).posts, 1)
    ]
