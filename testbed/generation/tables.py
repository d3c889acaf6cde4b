"""Tables and charts of the ledger's figures."""

from dataclasses import replace
from datetime import date, timedelta
from decimal import Decimal

from testbed.generation.brief import Statement
from testbed.generation.chance import dice
from testbed.generation.key_facts import fact_slots
from testbed.generation.ledger import Fact, Series
from testbed.generation.planning import billed
from testbed.generation.scene import Scene, Told, UnfillableError
from testbed.generation.statements import open_series, reporting_period
from testbed.generation.timeline import last_closed, working_day
from testbed.model.document import Block, Cell, Chart, Fields, Table
from testbed.model.genre import Figures
from testbed.model.period import Period
from testbed.model.phrase import capitalised

_MOST_ROWS = {"xlsx": 40, "pptx": 7, "pdf": 12, "docx": 12}
_MOST_COLUMNS = {"xlsx": 6}
_MOST_BARS = 13


def figures(scene: Scene, kind: Figures, chart: bool) -> list[Block]:
    if kind == "terms":
        return [_terms(scene)]
    if kind == "invoice":
        return [_invoice(scene)]
    if scene.pending and scene.pending.manner == "rows" and kind in ("subjects", "measures"):
        return [_month_by_month(scene, scene.pending)]
    if kind == "measures":
        return [_by_measure(scene)]
    table = _by_subject(scene) if kind == "subjects" else _by_period(scene, kind == "months")
    return [table, _chart(table, kind)] if chart and len(table.rows) <= _MOST_BARS else [table]


def _due_cell(scene: Scene) -> Fact | None:
    statement = scene.pending
    if statement and statement.manner == "cell" and isinstance(statement.what, Fact):
        return statement.what
    return None


def _cell(scene: Scene, series: Series, period: Period, row: str) -> Decimal:
    due, statement = _due_cell(scene), scene.pending
    if due and statement and (due.series, due.period) == (series, period):
        fact = due
        scene.used["statement"] = Told(statement, f"{fact.value:,}", row)
    else:
        fact = scene.company.ledger.actual(series, period)
        scene.tell(fact, f"{fact.value:,}", row)
    assert isinstance(fact.value, Decimal)
    return fact.value


def _heading(scene: Scene, series: Series) -> str:
    measure = scene.company.ledger.measure(series)
    return scene.company.speller.heading(measure.label, measure.unit, measure.counter)


def _word(scene: Scene, pool: str) -> str:
    return scene.finished(scene.pool(pool))


def _columns(scene: Scene, most: int, due: Fact | None) -> list[Series]:
    free = open_series(scene, dated=True)
    count = scene.rng.randint(min(3, most), most) - bool(due)
    chosen = scene.rng.sample(free, min(len(free), count)) + ([due.series] if due else [])
    if not chosen:
        raise UnfillableError
    scene.rng.shuffle(chosen)
    return chosen


def _by_subject(scene: Scene) -> Table:
    company, source, period = scene.company, scene.brief.source, reporting_period(scene)
    statement, subjects = scene.brief.errand.statement, company.subjects[scene.topic.about]
    own = statement.what.series if statement and isinstance(statement.what, Fact) else None
    # A guest has no figures, so its document tabulates the others.
    with scene.turned_to(
        scene.rng.choice(subjects) if scene.subject.guest else scene.subject, None
    ):
        columns = _columns(scene, _MOST_COLUMNS.get(source, 3), _due_cell(scene))
        most = _MOST_ROWS.get(source, 9)
        others = [
            subject
            for subject in scene.others[: most - 1]
            if subject != scene.subject
            and not any(
                (cell := Series(subject, *column[1:])) in company.ledger.reserved or cell == own
                for column in columns
            )
        ]
        rows: list[tuple[Cell, ...]] = [
            (one.name, *(_cell(scene, Series(one, *c[1:]), period, one.name) for c in columns))
            for one in sorted([scene.subject, *others], key=lambda subject: subject.name)
        ]
    scene.bound["period"] = company.speller.period(period)
    label = company.library.kinds[scene.topic.about].label
    headings = (label, *(_heading(scene, column) for column in columns))
    return Table(_word(scene, "caption-subjects"), headings, tuple(rows))


def _by_measure(scene: Scene) -> Table:
    period = reporting_period(scene)
    rows = tuple(
        (heading := _heading(scene, series), _cell(scene, series, period, heading))
        for series in _columns(scene, 7, _due_cell(scene))
    )
    scene.bound["period"] = spelled = scene.company.speller.period(period)
    return Table(_word(scene, "caption-measures"), (_word(scene, "column-measure"), spelled), rows)


def _by_period(scene: Scene, monthly: bool) -> Table:
    ledger, speller = scene.company.ledger, scene.company.speller
    columns = _columns(scene, _MOST_COLUMNS.get(scene.brief.source, 3), None)
    flows = [series for series in columns if ledger.measure(series).time == "flow"]
    totalled = monthly and len(flows) > 1
    columns = flows if totalled else columns
    long = monthly and scene.brief.source == "xlsx"
    count = 12 if long else 6 if monthly else 4
    last = last_closed(scene.day, 1 if monthly else 3)
    rows: list[tuple[Cell, ...]] = [
        (name := speller.period(period), *(_cell(scene, c, period, name) for c in columns))
        for period in (last.shifted(n) for n in range(1 - count, 1))
    ]
    if totalled:
        rows.append(_total(scene, rows))
    label = _word(scene, "column-month" if monthly else "column-quarter")
    headings = (label, *(_heading(scene, column) for column in columns))
    return Table(_word(scene, "caption-periods"), headings, tuple(rows), totalled)


def _month_by_month(scene: Scene, statement: Statement) -> Table:
    """A quarter's flows, which the reader has to add up."""
    ledger, due = scene.company.ledger, statement.what
    assert isinstance(due, Fact)
    assert due.period
    flows = [one for one in open_series(scene, dated=True) if ledger.measure(one).time == "flow"]
    columns = [due.series, *scene.rng.sample(flows, min(len(flows), 2))]
    scene.rng.shuffle(columns)
    rows: list[tuple[Cell, ...]] = []
    for n in range(due.period.months):
        month = replace(due.period, months=1).shifted(n)
        name = scene.company.speller.period(month)
        rows.append((name, *(_cell(scene, series, month, name) for series in columns)))
        part = Told(statement, f"{ledger.actual(due.series, month).value:,}", name, n)
        scene.used[("part", n) if n else "statement"] = part
    headings = (_word(scene, "column-month"), *(_heading(scene, column) for column in columns))
    return Table(_word(scene, "caption-periods"), headings, tuple(rows))


def _total(scene: Scene, rows: list[tuple[Cell, ...]]) -> tuple[Cell, ...]:
    sums = (
        sum(numbers) if (numbers := [c for c in column if isinstance(c, Decimal)]) else ""
        for column in list(zip(*rows, strict=True))[1:]
    )
    return (_word(scene, "row-total"), *(total or "" for total in sums))


def _chart(table: Table, kind: Figures) -> Chart:
    rows = table.rows[: -1 if table.totalled else None]
    values = tuple(row[1] for row in rows if isinstance(row[1], Decimal))
    labels = tuple(str(row[0]) for row in rows)
    title = f"{table.columns[1]}: {table.caption}"
    return Chart("line" if kind == "months" else "bar", title, labels, values)


def _terms(scene: Scene) -> Fields:
    pairs = []
    for series in open_series(scene, dated=False):
        measure = scene.company.ledger.measure(series)
        if series not in scene.used and measure.unit != "choice":
            scene.used[series] = None
            fact = scene.company.ledger.actual(series, None)
            pairs.append((measure.label, fact_slots(scene.company, fact)["value"]))
            scene.tell(fact, ": ".join(pairs[-1]))
    if not pairs:
        raise UnfillableError
    return Fields(tuple(pairs))


def _invoice(scene: Scene) -> Table:
    """Lines that add up to the month's spend, the same in every copy of the invoice."""
    company, period = scene.company, last_closed(scene.day, 1)
    series = Series(scene.subject, scene.topic.id, billed(scene.topic) or "")
    fact = company.ledger.actual(series, period)
    assert isinstance(fact.value, Decimal)
    rng = dice(company.seed, "invoice", series.topic, series.subject.name, period)
    items = rng.sample(scene.topic.items, min(len(scene.topic.items), rng.randint(3, 8)))
    shares = [Decimal(rng.randint(10, 100)) for _ in items]
    amounts = [round(fact.value * share / sum(shares), 2) for share in shares]
    amounts[-1] += fact.value - sum(amounts)
    days: list[date] = sorted(
        working_day(period.start + timedelta(rng.randrange(25)), later=True) for _ in items
    )
    rows: list[tuple[Cell, ...]] = [
        (capitalised(scene.fill(item)), day, amount)
        for item, day, amount in zip(items, days, amounts, strict=True)
    ]
    rows.append(_total(scene, rows))
    scene.tell(fact, f"{rows[-1][-1]:,}", str(rows[-1][0]))
    scene.bound["period"] = company.speller.period(period)
    amount = company.speller.heading(_word(scene, "column-amount"), "money")
    headings = (_word(scene, "column-item"), _word(scene, "column-date"), amount)
    return Table(_word(scene, "caption-invoice"), headings, tuple(rows), totalled=True)
