"""DRBench's agent in five stages: research plan, action plan, search loop, adaptation, report."""

import json
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from typing import Any, TypeVar, get_args

from pydantic import BaseModel
from pydantic_core import to_jsonable_python

from testbed.llm.endpoint import Endpoint
from testbed.model.environment import App
from testbed.model.errors import InputError, RefusedError, suggest
from testbed.model.key import Task
from testbed.model.trial import Hit, Report
from testbed.model.usage import Usage
from testbed.running.bullet_report import bullet_report
from testbed.running.patience import patiently
from testbed.running.researcher.replies import Note, Notes, Questions, Search, Searches, Written
from testbed.store.tools import MAX_QUERY, Tools

R = TypeVar("R", bound=BaseModel)

STAGES = ("research-plan", "action-plan", "search-loop", "adaptation", "cited-report")
_MOST_SEARCHES, _ROUNDS, _HITS, _OPENED, _CHARACTERS = 16, 3, 10, 4, 12_000


class Researcher:
    """A reference agent on any OpenAI-compatible endpoint.

    Args:
        model: A model's name or an endpoint. `TESTBED_MODEL` if left out.
        without: The stages to switch off.
    """

    __name__ = "researcher"

    def __init__(self, model: str | Endpoint | None = None, without: Collection[str] = ()) -> None:
        for stage in without:
            if stage not in STAGES:
                raise InputError(f"There is no stage '{stage}'. {suggest(stage, STAGES)}")
        # No cache: a repeat has to be a new attempt.
        self._endpoint = (
            model if isinstance(model, Endpoint) else Endpoint(model, concurrency=256, cache=False)
        )
        self._stages = [stage for stage in STAGES if stage not in without]
        self.version = " without ".join([self._endpoint.model, *sorted(set(without))])

    def __call__(self, task: Task, tools: Tools) -> Report:
        work = _Research(self._endpoint, self._stages, task, tools)
        questions = work.research_plan()
        searches = work.action_plan(questions)
        with suppress(RefusedError):  # out of calls, so it reports what it has
            for remaining in reversed(range(_ROUNDS)):
                work.search_loop(searches)
                if not (remaining and (searches := work.adaptation(questions))):
                    break
        return Report(work.cited_report(), work.usage)


@dataclass
class _Research:
    endpoint: Endpoint
    stages: Collection[str]
    task: Task
    tools: Tools
    usage: Usage = field(default_factory=Usage)
    made: list[Search] = field(default_factory=list)
    read: set[str] = field(default_factory=set)
    notes: list[Note] = field(default_factory=list)

    def research_plan(self) -> list[str]:
        """Without it, the request is the only question."""
        planned = self._ask("research-plan", Questions)
        return (planned and planned.questions) or [self.task.question]

    def action_plan(self, questions: list[str]) -> list[Search]:
        """Without it, each question is searched for as it stands."""
        planned = self._ask("action-plan", Searches, questions=questions)
        return (planned and planned.searches) or [Search(query=one, app=None) for one in questions]

    def search_loop(self, searches: list[Search]) -> None:
        """Without it, nothing is opened, and the best snippets are the notes."""
        for search in searches[:_MOST_SEARCHES]:
            self.made.append(search)
            app = search.app if search.app in get_args(App) else None
            hits = patiently(self.tools.search, search.query[:MAX_QUERY], _HITS, app=app)
            if "search-loop" not in self.stages:
                self._note(
                    [
                        Note(statement=" ".join(hit.text.split()), document=hit.id)
                        for hit in hits[:_OPENED]
                    ]
                )
            elif shown := self._documents(hits):
                taken = self._ask("search-loop", Notes, search=search.query, documents=shown)
                ids = {one["id"] for one in shown}
                self._note(
                    [note for note in (taken.notes if taken else ()) if note.document in ids]
                )

    def adaptation(self, questions: list[str]) -> list[Search]:
        """Without it, the first plan is the last."""
        more = self._ask(
            "adaptation", Searches, questions=questions, searches=self.made, notes=self.notes
        )
        return [one for one in more.searches if one not in self.made] if more else []

    def cited_report(self) -> str:
        """Without it, the notes are the report."""
        written = self._ask("cited-report", Written, notes=self.notes)
        return (
            written.report
            if written
            else bullet_report((n.statement, [n.document]) for n in self.notes)
        )

    def _documents(self, hits: list[Hit]) -> list[dict[str, str]]:
        """The best unread hits in full, with their attachments, and snippets of the others."""
        unread = [hit for hit in hits if hit.id not in self.read]
        shown = [{"id": hit.id, "title": hit.title, "text": hit.text} for hit in unread[_OPENED:]]
        queue = [hit.id for hit in unread[:_OPENED]]
        for id in queue:
            document = patiently(self.tools.fetch, id, limit=_CHARACTERS)
            self.read.add(id)
            queue += [
                one for one in document.metadata["attachments"] if one not in {*queue, *self.read}
            ]
            snippet = next((hit.text for hit in hits if hit.id == id), "")
            rest = f"\n…\n{snippet}" if "next_offset" in document.metadata else ""
            shown.append({"id": id, "title": document.title, "text": document.text + rest})
        return shown

    def _note(self, notes: list[Note]) -> None:
        self.notes += [note for note in notes if note not in self.notes]

    def _ask(self, stage: str, shape: type[R], **material: Any) -> R | None:
        if stage not in self.stages:
            return None
        given = json.dumps(
            {"request": self.task.prompt, **to_jsonable_python(material)}, ensure_ascii=False
        )
        reply, used = self.endpoint.ask(_prompt(stage), given, shape, lambda _: None)
        self.usage += used
        return reply


@cache
def _prompt(stage: str) -> str:
    return (files(__package__) / "prompts" / f"{stage}.md").read_text(encoding="utf-8")
