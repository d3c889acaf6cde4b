"""Results for other programs: Markdown for a pull request, JUnit XML, and CSV."""

import csv
import re
from collections.abc import Iterable, Sequence
from io import StringIO
from xml.etree import ElementTree

from testbed.formats.lines import tidy
from testbed.model.score import METRICS
from testbed.results.gate import Gate
from testbed.results.pairing import names
from testbed.results.tables import Part, Table
from testbed.running.run_folder import Run

_MARKUP = re.compile(r"[\\`*\[\]<>|~&@#$]|\b_|_\b|(?<=\w):(?=//)")


def markdown(title: str, parts: Iterable[Part]) -> str:
    blocks = (_table(part) if isinstance(part, Table) else _text(part) for part in parts)
    return "\n\n".join([f"## {_text(title)}", *blocks]) + "\n"


def junit(result: Gate) -> str:
    counts = {
        kind: str(sum(c.status == status for c in result.checks))
        for kind, status in (("failures", "failed"), ("errors", "error"))
    }
    root = ElementTree.Element("testsuites")
    suite = ElementTree.SubElement(
        root, "testsuite", counts, name="testbed", tests=str(len(result.checks))
    )
    for check in result.checks:
        case = ElementTree.SubElement(
            suite, "testcase", classname=tidy(result.run), name=tidy(check.name)
        )
        tag = {"failed": "failure", "error": "error", "passed": "system-out"}[check.status]
        detail = ElementTree.SubElement(
            case, tag, {} if check.status == "passed" else {"message": tidy(check.message)}
        )
        detail.text = tidy(check.message)
    ElementTree.indent(root)
    return ElementTree.tostring(root, "unicode", xml_declaration=True) + "\n"


def trials_csv(runs: Sequence[Run]) -> str:
    """One row for each trial."""
    text = StringIO()
    rows = csv.writer(text)
    spent = ("input_tokens", "output_tokens", "cost")
    rows.writerow(
        (
            "run",
            "agent",
            "version",
            "world",
            "task",
            "domain",
            "trial",
            "status",
            *METRICS,
            "found",
            "taken",
            "seconds",
            "calls",
            *spent,
            "error",
        )
    )
    for name, run in zip(names(runs), runs, strict=True):
        trials = {(one.world, one.task, one.repeat): one for one in run.trials}
        for score in run.scores:
            trial = trials.get((score.world, score.task, score.trial or 1))
            cells = (
                name, run.record.agent, run.record.version, score.world, score.task, score.domain,
                score.trial, score.status, *map(score.metric, METRICS), " ".join(score.found),
                " ".join(score.taken), trial and trial.seconds, trial and trial.calls,
                *(trial and trial.usage and getattr(trial.usage, one) for one in spent),
                score.error,
            )  # fmt: skip
            rows.writerow(map(_inert, cells))
    return text.getvalue()


def _inert(cell: object) -> object:
    """A spreadsheet would run text that starts like a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith(tuple("=+-@")) else cell


def _text(text: str) -> str:
    return _MARKUP.sub(lambda found: f"&#{ord(found[0])};", tidy(text))


def _table(table: Table) -> str:
    rule = ["---"] * (len(table.columns) - table.numbers) + ["--:"] * table.numbers
    lines = (map(_text, table.columns), rule, *(map(_text, row) for row in table.rows))
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)
