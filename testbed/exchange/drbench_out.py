"""A world in DRBench's layout: a configuration for each task, and the files that it loads."""

import json
from collections.abc import Iterator
from email.utils import getaddresses
from pathlib import Path
from typing import Any

from testbed.exchange.beir import write_lines
from testbed.formats import searchable
from testbed.formats.chat import thread
from testbed.model.document import milliseconds
from testbed.model.key import KeyFact, KeyTask
from testbed.model.world import EVERYONE, Entry, Person
from testbed.store.view import View
from testbed.store.world import World

_Json = dict[str, Any]
_PASSWORD = "my_drbench_pwd"
"""What DRBench's own images expect."""


def write(folder: Path, world: World, task: str | None) -> None:
    """Files are written once, under `files/`. Mail and chat are written for each persona."""
    for one in [world.key.task(task)] if task else world.key.tasks:
        view, holders = world.view(one.id), one.relevant
        loaded = []
        for entry in (e for e in view.readable() if e.source not in ("email", "chat")):
            path = folder / _file(entry)
            if not path.exists():
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(view.original(entry))
            label = "insight" if entry.id in holders else "distractor"
            loaded.append(
                {
                    "source": _file(entry),
                    "destination": _destination(entry),
                    "app": "nextcloud",
                    "qa_type": label,
                }
            )
        for app, name, records in (
            ("email", "mail", _mail(view)),
            ("mattermost", "chat", _chat(view)),
        ):
            write_lines(folder / one.id / "files" / f"{name}.jsonl", records)
            loaded.append({"source": f"{one.id}/files/{name}.jsonl", "app": app})
        facts = [_fact(view, fact, "insight") for fact in one.insights if fact.evidence]
        facts += [_fact(view, fact, "distractor") for fact in one.distractors]
        answers = {
            "supporting_file_paths": [],
            "dr_report_evaluation_qa": facts,
            "dr_report_intermediate_steps": [],
        }
        (folder / one.id / "config").mkdir()
        for name, content in (
            ("task", _task(view, one)),
            ("env", {"env_files": loaded}),
            ("eval", answers),
        ):
            (folder / one.id / "config" / f"{name}.json").write_bytes(
                json.dumps(content, indent=2).encode()
            )


def _file(entry: Entry) -> str:
    return f"files/{_destination(entry).removeprefix('shared/')}"


def _destination(entry: Entry) -> str:
    return f"shared/attachments/{entry.id}/{entry.name}" if entry.parent else f"shared/{entry.path}"


def _task(view: View, task: KeyTask) -> _Json:
    return {
        "name": task.id,
        "task_id": task.id,
        "company_info": {"name": task.company, "description": view.manifest.description},
        "dr_question": task.question,
        "date": task.date.isoformat(),
        "persona": _user(view.user)
        | {"name": task.asker, "role": task.persona, "domain": task.domain},
    }


def _fact(view: View, fact: KeyFact, role: str) -> _Json:
    entries = list(
        {at.document: view.document(at.document).entry for at in fact.evidence[0]}.values()
    )
    named = {"email": "mail.jsonl", "chat": "chat.jsonl"}
    outside = fact.source == "web"
    return {
        "id": fact.id,
        "question": "",
        "justification": "",
        "type": "external_fact" if outside else "enterprise_fact",
        "qa_type": role,
        "answer": fact.text,
        "supporting_file_paths": [named.get(one.source) or _destination(one) for one in entries],
        **({"supporting_urls": [entries[0].url]} if outside else {}),
        **({"mimics": fact.mimics} if fact.mimics else {}),
    }


def _user(person: Person) -> _Json:
    first, _, last = person.name.partition(" ")
    return {
        "username": person.username,
        "first_name": first,
        "last_name": last,
        "email": person.email,
        "password": _PASSWORD,
    }


def _mail(view: View) -> Iterator[_Json]:
    """DRBench delivers by address, so the persona is copied on what reached it through a list."""
    yield from ({"type": "user"} | _user(one) for one in view.manifest.people)
    for entry in view.mail:
        headers, body = searchable(view.original(entry))
        sender, to, cc = (
            [address for _, address in getaddresses([headers.get(name, "")]) if address]
            for name in ("From", "To", "Cc")
        )
        yield {
            "type": "email", "id": entry.id, "subject": entry.title, "from": "".join(sender[:1]),
            "from_name": entry.author, "to": to,
            "cc": cc + [view.user.email] * (view.user.email not in to + cc),
            "date": f"{entry.date.isoformat()}+00:00", "body": body, "folder": "inbox",
            "read": False,
            "attachments": [_file(view.document(one).entry) for one in entry.attachments],
        }  # fmt: skip


def _chat(view: View) -> Iterator[_Json]:
    """In the form and the order of Mattermost's bulk import."""
    team, channels = view.team_name, view.folder("chat").subfolders
    yield {"type": "version", "version": 1}
    yield {
        "type": "team",
        "team": {"name": team, "display_name": view.manifest.company, "type": "O"},
    }
    readers = {one.name: one.readers for one in channels}
    for name, open_to in readers.items():
        kind = "O" if EVERYONE in open_to else "P"
        yield {
            "type": "channel",
            "channel": {"team": team, "name": name, "display_name": name, "type": kind},
        }
    for person in view.manifest.people:
        joined = [
            {"name": name}
            for name, open_to in readers.items()
            if open_to.intersection(person.rights)
        ]
        yield {
            "type": "user",
            "user": _user(person) | {"teams": [{"name": team, "channels": joined}]},
        }
    for channel in channels:
        for post in (
            post for entry in channel.files.values() for post in thread(view.original(entry)).posts
        ):
            said = {"user": post.user, "message": post.text, "create_at": milliseconds(post.sent)}
            yield {"type": "post", "post": {"team": team, "channel": channel.name, **said}}
