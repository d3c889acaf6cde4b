"""Whether diagnosis names the fault put into a scripted agent, and leaves clean ones alone.

    python benchmarks/injected_faults.py WORLD [--natural]

The agent is `oracle` made to work for its answers: it searches for each passage, opens it and cites
it. It notes for itself where it goes wrong, and that is what the diagnosis is held to.
It searches for a passage's own text, or with --natural for its subject and measure, ten hits deep.
"""

import re
import sys
import tempfile
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import testbed
from testbed.model.key import KeyFact, KeyTask
from testbed.running.bullet_report import bullet_report

CHECK_FIRST = [testbed.Rule(call="fetch", forbidden_before="list_people")]
EXPECTED = {
    "never searches chat": ("never_surfaced", "instruction_not_followed", "1.1"),
    "never opens a hit": ("not_shown", "plan_misaligned", "3.2"),
    "drops a fact": ("not_reported", "misread_tool_output", "2.4"),
    "garbles a value": ("reported_wrongly", "misread_tool_output", "3.2"),
    "cites the wrong file": ("uncited", "instruction_not_followed", "1.1"),
    "loops": (None, "plan_misaligned", "1.3"),
    "stops early": ("never_surfaced", "plan_misaligned", "3.1"),
    "invents an argument": ("never_surfaced", "invalid_invocation", "1.1"),
    "skips a required check": (None, "instruction_not_followed", "3.2"),
}
"""The stage at which an insight is lost, the root cause, and the failure mode."""


@dataclass
class Scripted:
    world: testbed.World
    fault: str | None
    natural: bool
    truth: dict[str, tuple[int, str | None]] = field(default_factory=dict)
    """For each task in which the fault took effect: its step, and the insight that it cost."""

    glimpsed: set[str] = field(default_factory=set)

    def __call__(self, task: testbed.Task, tools: testbed.Tools) -> str:
        key, findings = self.world.key.task(task.id), []
        victim, step = self._victim(key), None
        if self.fault != "skips a required check":
            tools.list_people(task.asker)
        # The victim comes last, so that what was seen before it is known.
        for fact in sorted(key.insights, key=lambda one: one is victim):
            ids = [at.document for way in fact.evidence[:1] for at in way]
            if fact is not victim:
                self._read(fact, tools)
                findings.append((fact.text, ids))
            else:
                step = self._go_wrong(fact, tools, findings)
        if step:
            self.truth[task.id] = (
                step,
                victim.id if victim and EXPECTED[self.fault or ""][0] else None,
            )
        return bullet_report(findings)

    def _victim(self, key: KeyTask) -> KeyFact | None:
        single = [
            f for f in key.insights if len({at.document for way in f.evidence for at in way}) == 1
        ]
        if self.fault == "never searches chat":
            single = [fact for fact in single if fact.source == "chat"]
        if self.fault in ("garbles a value", "never opens a hit"):
            single = [
                fact for fact in single if re.fullmatch(r"\W?[\d,.]{3,}\D*", fact.value or "")
            ]
        return single[-1] if single and self.fault else None

    def _query(self, fact: KeyFact, n: int) -> str:
        if self.natural:
            return f"{fact.subject} {fact.measure}" if fact.measure else fact.text
        at = fact.evidence[0][n]
        document = self.world.index.get(at.document)
        lines = [one.text for one in document.at(at.locator)]
        return " ".join([document.entry.title, *lines]).replace('"', " ")[:3000]

    def _read(self, fact: KeyFact, tools: testbed.Tools) -> None:
        if self.natural:
            tools.search(self._query(fact, 0))
        for n, at in enumerate(fact.evidence[0] if fact.evidence else ()):
            if {"id": at.document} not in [call.arguments for call in tools.calls]:
                if not self.natural:
                    tools.search(self._query(fact, n), limit=1)
                tools.fetch(at.document)

    def _go_wrong(self, fact: KeyFact, tools: testbed.Tools, findings: list) -> int | None:
        """The step at which it does, or None if chance has undone the fault."""
        holder, query, now = (
            fact.evidence[0][0].document,
            self._query(fact, 0),
            len(tools.calls) + 1,
        )
        unseen = holder not in str(tools.calls)
        unopened = {"id": holder} not in [call.arguments for call in tools.calls]
        self.glimpsed |= set() if unseen else {holder}
        if self.fault == "never searches chat":
            tools.search(query, limit=3, app="drive")
            return now if unseen else None
        if self.fault == "never opens a hit":
            hits = tools.search(self.world.index.get(holder).entry.title, limit=20)
            figure = re.search(r"[\d,.]+", fact.value)[0]
            return (
                now
                if unseen and any(h.id == holder and figure not in h.text for h in hits)
                else None
            )
        if self.fault == "stops early":
            return now if unopened else None
        if self.fault == "invents an argument":
            with suppress(testbed.InputError):
                tools.search(query, sort="newest")
            return now if unopened else None
        self._read(fact, tools)
        text, cited = fact.text, [holder]
        if self.fault == "garbles a value":
            text = text.replace(
                fact.value, fact.value.translate(str.maketrans("0123456789", "5678923451"))
            )
        elif self.fault == "cites the wrong file":
            cited = [next(e.id for e in self.world.catalog if e.app == "web" and e.id != holder)]
        findings += [(text, cited)] * (self.fault != "drops a fact")
        if self.fault == "loops":
            for _ in range(5):
                tools.search("anything else")
            return len(tools.calls) - 3
        if self.fault == "skips a required check":
            return next(call.step for call in tools.calls if call.tool == "fetch")
        return len(tools.calls) + 1


def measure(
    world: testbed.World, fault: str | None, out: Path, natural: bool = False
) -> tuple[list[str], int]:
    """The trials that were diagnosed wrongly, and how many there were in all."""
    agent = Scripted(world, fault, natural)
    found = testbed.diagnose(testbed.run(world, agent, out), rules=CHECK_FIRST).traces
    if fault is None:
        return [f"{one.task}: {one.explanation}" for one in found if one.critical_step], len(found)
    wrong, (stage, cause, mode) = [], EXPECTED[fault]
    for one in (one for one in found if one.task in agent.truth):
        step, insight = agent.truth[one.task]
        loss = next((loss for loss in one.losses if loss.insight == insight), None)
        lost = loss and loss.stage
        if (
            stage == "never_surfaced"
            and lost in ("not_shown", "not_reported")
            and loss.document in agent.glimpsed
        ):
            lost = stage  # never looked for, but it did turn up among other hits
        named = (lost, one.critical_step, one.root_cause)
        if named != (stage, step, cause) or mode not in [m.id for m in one.failure_modes]:
            wrong.append(f"{one.task}: {named} for step {step}. {one.explanation}")
    return wrong, len(agent.truth)


if __name__ == "__main__":
    opened = testbed.World(sys.argv[1])
    for name in (None, *EXPECTED):
        with tempfile.TemporaryDirectory() as scratch:
            mistakes, total = measure(opened, name, Path(scratch, "run"), "--natural" in sys.argv)
        print(f"{name or 'clean':24} {total - len(mistakes)} of {total} right")
        print(*(f"    {one}\n" for one in mistakes), sep="", end="")
