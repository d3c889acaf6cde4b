"""Make a paper safe for every writer: text on one line, and no block without content."""

from collections.abc import Iterator
from dataclasses import replace

from testbed.formats.lines import tidy
from testbed.model.document import Block, Bullets, Chart, Fields, Paper, Paragraph, Section, Table


def tidy_paper(paper: Paper) -> Paper:
    return replace(
        paper,
        title=tidy(paper.title),
        subtitle=tidy(paper.subtitle),
        organisation=tidy(paper.organisation),
        author=tidy(paper.author),
        footer=tidy(paper.footer),
        sections=tuple(
            Section(tidy(section.heading), tuple(_blocks(section))) for section in paper.sections
        ),
    )


def _blocks(section: Section) -> Iterator[Block]:
    for block in section.blocks:
        match block:
            case Paragraph():
                if text := tidy(block.text):
                    yield Paragraph(text)
            case Bullets():
                if items := tuple(filter(None, map(tidy, block.items))):
                    yield Bullets(items, block.numbered)
            case Fields():
                if pairs := tuple((tidy(label), tidy(value)) for label, value in block.pairs):
                    yield Fields(pairs)
            case Table():
                yield _table(block)
            case Chart():
                if len(block.labels) != len(block.values) or not block.values:
                    raise ValueError(f"The chart '{block.title}' needs a value for each label.")
                labels = tuple(map(tidy, block.labels))
                yield Chart(block.kind, tidy(block.title), labels, block.values)


def _table(table: Table) -> Table:
    if not table.columns or any(len(cells) != len(table.columns) for cells in table.rows):
        raise ValueError(f"The table '{table.caption}' needs a cell for each column in every row.")
    rows = tuple(
        tuple([tidy(cell) if isinstance(cell, str) else cell for cell in cells])
        for cells in table.rows
    )
    totalled = table.totalled and len(rows) > 1
    return Table(tidy(table.caption), tuple(map(tidy, table.columns)), rows, totalled)
