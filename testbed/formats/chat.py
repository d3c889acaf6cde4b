"""Chat threads as JSON."""

import json
from datetime import datetime

from testbed.formats.lines import readable, tidy
from testbed.model.document import Passage, Thread


def write(thread: Thread) -> bytes:
    posts = [
        {"user": post.user, "name": post.name, "sent": post.sent.isoformat(), "text": post.text}
        for post in thread.posts
    ]
    text = json.dumps({"channel": thread.channel, "posts": posts}, ensure_ascii=False, indent=2)
    return f"{text}\n".encode()


def read(content: bytes) -> list[Passage]:
    passages = []
    with readable("chat", ValueError, KeyError, TypeError):
        for number, post in enumerate(json.loads(content)["posts"], 1):
            sent = datetime.fromisoformat(post["sent"])
            line = f"{post['name']} ({sent:%Y-%m-%d %H:%M}): {post['text']}"
            passages.append(Passage(f"message {number}", tidy(line)))
    return passages
