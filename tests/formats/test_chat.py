import json
from datetime import datetime

from testbed.formats import read, write_thread
from testbed.model.document import Passage, Post, Thread

THREAD = Thread(
    "ops",
    (
        Post("kim", "김민준", datetime(2026, 10, 3, 14, 5), '납기 is "late"\nagain'),
        Post("dana", "Dana", datetime(2026, 10, 3, 14, 9, 30), "On it"),
    ),
)


def test_a_thread_is_readable_json():
    content = write_thread(THREAD)
    assert "김민준".encode() in content
    saved = json.loads(content)
    assert saved["channel"] == "ops"
    assert saved["posts"][1] == {
        "user": "dana",
        "name": "Dana",
        "sent": "2026-10-03T14:09:30",
        "text": "On it",
    }


def test_each_post_is_one_passage():
    assert read(write_thread(THREAD), "chat") == [
        Passage("message 1", '김민준 (2026-10-03 14:05): 납기 is "late" again'),
        Passage("message 2", "Dana (2026-10-03 14:09): On it"),
    ]
