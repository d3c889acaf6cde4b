from dataclasses import replace
from datetime import date, datetime
from decimal import Decimal

import pytest

from testbed.model.document import Bullets, Chart, Fields, Look, Paper, Paragraph, Section, Table


@pytest.fixture(scope="session")
def paper():
    """A short paper with every kind of block."""
    costs = Table(
        caption="Open invoices",
        columns=("Supplier", "Due", "Amount (£)", "Share (%)", "Note"),
        rows=(
            ("Northgate", date(2026, 11, 2), Decimal("412600"), Decimal("23.1"), "a | b"),
            ("Meyer & Söhne", date(2026, 12, 9), Decimal("-1200"), Decimal("0.2"), ""),
            ("Total", "", Decimal("411400"), Decimal("23.3"), ""),
        ),
        totalled=True,
    )
    summary = (
        Fields((("To", "Operations"), ("Reference", "INV-2041"))),
        Paragraph("Returns rose to 14%."),
        Bullets(("Call Northgate",)),
        Bullets(("Count the stock", "Report back"), numbered=True),
    )
    trend = Chart("bar", "Returns by month", ("July", "August"), (Decimal("1250"), Decimal("7.5")))
    return Paper(
        title="Supplier review",
        subtitle="Third quarter",
        organisation="Halden & Marsh",
        author="Dana O'Neil",
        written=datetime(2026, 10, 3, 14, 5),
        footer="Confidential",
        look=Look("report", serif=False, accent="1F4E79"),
        sections=(
            Section("Summary", summary),
            Section("Costs", (costs,)),
            Section("Trend", (trend,)),
        ),
    )


@pytest.fixture(scope="session")
def holding(paper):
    """Makes a paper of one section with the given blocks."""
    return lambda *blocks: replace(paper, sections=(Section("Notes", blocks),))
