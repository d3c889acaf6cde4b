"""Documents agree with the ledger and with the calendar, judged from their text alone."""

import json
import re
from collections import defaultdict
from datetime import datetime
from decimal import Decimal
from itertools import pairwise

import pytest

import testbed
from testbed.formats.lines import cells
from testbed.model.period import Period
from testbed.values.quantity import Quantity
from testbed.values.reading import reader_for

READER = reader_for("en")


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    folder = tmp_path_factory.mktemp("agreement") / "w"
    return testbed.generate(
        "finance", folder, seed=2024, documents=1500, environment="food", jobs=1
    )


@pytest.fixture(scope="module")
def texts(world):
    tools = world.tools()
    return {entry.id: tools.fetch(entry.id).text for entry in world.entries()}


class Ledger:
    """The key's ledger file, added up again here."""

    def __init__(self, world):
        self.labels = {name: m.label for name, (_, m) in testbed.list_measures("food").items()}
        self.lines = defaultdict(list)
        for line in map(json.loads, world.paths.ledger.read_text("utf-8").splitlines()):
            self.lines[line["subject"]].append(line)

    def values(self, subject, period, label=None):
        for line in self.lines[subject]:
            if label and not label.startswith(self.labels[line["measure"]]):
                continue
            if "months" in line and period:
                year, month = map(int, line["from"].split("-"))
                first = period.index - Period(year, month).index
                months = [Decimal(one) for one in line["months"][first : first + period.months]]
                mean = (sum(months) / len(months)).quantize(months[0])
                yield {"flow": sum(months), "rate": mean, "level": months[-1]}[line["time"]]
            elif re.fullmatch(r"[\d.]+", line.get("value", "")):
                listed = periods(line.get("period", ""))
                # A table may hold a value that is later taken back, but no forecast or rumour.
                if listed in ([period], []) and not (
                    label and line["status"] in ("forecast", "rumour")
                ):
                    yield Decimal(line["value"])


def periods(text):
    return [m.value for m in READER.values(text) if isinstance(m.value, Period)]


def figures_at_odds(texts, subjects, ledger):
    """Each figure in a sentence or a table that the ledger lacks, and how many were checked."""
    names = re.compile("|".join(map(re.escape, sorted(subjects, key=len, reverse=True))))
    claims = []
    for text in texts:
        caption, columns = "", None
        for line in text.splitlines():
            if not line.startswith("|"):
                caption, columns = (caption if line.startswith("#") else line), None
            elif columns is None:
                columns = cells(line)
            elif not re.fullmatch(r"[\d,.]+", columns[-1]):
                row = cells(line)
                for column, cell in zip(columns[1:], row[1:], strict=True):
                    around = f"{row[0]}; {column}; {caption}"
                    if re.fullmatch(r"[\d,.]+", cell) and periods(around) and row[0] != "Total":
                        label = row[0] if periods(column) else column
                        if "Amount" not in label and (subject := names.search(around)):
                            amount = Decimal(cell.replace(",", ""))
                            claims.append((subject[0], periods(around)[:1], label, amount, line))
            for sentence in re.split(r"(?<=[.?!]) |\|", line):
                if len(named := set(names.findall(sentence))) == 1 and sentence.strip().endswith(
                    "."
                ):
                    claims += [
                        (*named, periods(sentence) or [None], None, m.value.amount, sentence)
                        for m in READER.values(sentence)
                        if isinstance(m.value, Quantity)
                        and re.search(r"\d", sentence[m.start : m.end])
                    ]
    odd = [
        where
        for subject, spans, label, amount, where in claims
        if not any(amount in ledger.values(subject, span, label) for span in spans)
    ]
    return odd, len(claims)


def test_no_figure_is_at_odds_with_the_ledger(world, texts):
    odd, checked = figures_at_odds(texts.values(), world.key.subjects, Ledger(world))
    assert odd == []
    assert checked > 4000


def test_a_changed_figure_would_be_noticed(world, texts):
    tampered = [re.sub(r"\.(\d)(%| \|)", r".\g<1>7\2", text) for text in list(texts.values())[:200]]
    odd, _ = figures_at_odds(tampered, world.key.subjects, Ledger(world))
    assert any(where.startswith("|") for where in odd)
    assert any(not where.startswith("|") for where in odd)


def test_an_invoice_adds_up_to_the_months_spend(world, texts):
    invoices = [
        entry
        for entry in world.entries()
        if entry.title.startswith("Invoice INV-") and entry.source == "pdf"
    ]
    assert invoices
    for entry in invoices:
        rows = [cells(line) for line in texts[entry.id].splitlines() if line.startswith("|")][1:]
        *lines, total = (Decimal(row[-1].replace(",", "")) for row in rows)
        (month,) = periods(re.search("Billing period: .*", texts[entry.id])[0])
        assert sum(lines) == total
        assert total in Ledger(world).values(entry.title.partition(" from ")[2], month)


def test_no_reply_comes_before_its_question(world):
    entries = {entry.id: entry for entry in world.entries()}
    replies = [entry for entry in entries.values() if entry.replies_to]
    assert replies
    assert all(entry.date > entries[entry.replies_to].date for entry in replies)
    for entry in entries.values():
        posts = json.loads(world.original(entry))["posts"] if entry.source == "chat" else []
        assert all(one["sent"] < other["sent"] for one, other in pairwise(posts))


def test_everybody_writes_after_starting_and_on_a_working_day_before_today(world):
    people = {person.username: person for person in world.manifest.people}
    first = min(entry.date for entry in world.entries()).date()
    assert any(person.started > first for person in people.values())
    for entry in world.entries():
        assert all(people[n].started <= entry.date.date() for n in entry.people if n in people)
        assert entry.date.weekday() < 5
        assert entry.date < datetime.fromordinal(world.manifest.date.toordinal())


def test_no_result_is_reported_before_its_period_has_ended(world, texts):
    for entry in world.entries():
        for line in texts[entry.id].splitlines():
            if line.startswith("|") and re.fullmatch(r"\| \w+ 20\d\d( \| [\d,.]+)+ \|", line):
                assert periods(cells(line)[0])[0].end < entry.date.date()
