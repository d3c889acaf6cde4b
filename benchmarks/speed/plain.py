"""The same documents, saved by plain use of the usual libraries: the peer of `generate`."""

import json
import time
from collections.abc import Iterator
from decimal import Decimal
from email.message import EmailMessage
from email.utils import format_datetime, formataddr
from html import escape
from io import BytesIO
from pathlib import Path
from unittest.mock import patch

import docx
import openpyxl
import pptx
from openpyxl.chart import BarChart, Reference
from pptx.chart.data import CategoryChartData
from pptx.enum.chart import XL_CHART_TYPE
from pptx.util import Inches
from reportlab import platypus
from reportlab.graphics.charts.barcharts import VerticalBarChart
from reportlab.graphics.shapes import Drawing
from reportlab.lib.styles import getSampleStyleSheet

import testbed
from testbed import formats
from testbed.formats.lines import grid
from testbed.model.document import Bullets, Chart, Fields, Mail, Paper, Paragraph, Table, Thread

BOX = Inches(0.5), Inches(1.5), Inches(9), Inches(5)


def documents(scenarios: str, out: Path, count: int) -> list[tuple[str, object]]:
    """What a world's files are saved from, with its text ready."""
    with (
        patch.object(formats, "write_paper", wraps=formats.write_paper) as papers,
        patch.object(formats, "write_mail", wraps=formats.write_mail) as mails,
        patch.object(formats, "write_thread", wraps=formats.write_thread) as threads,
    ):
        testbed.generate(scenarios, out, documents=count, jobs=1)
    return [
        *((call.args[1], call.args[0]) for call in papers.call_args_list),
        *(("email", call.args[0]) for call in mails.call_args_list),
        *(("chat", call.args[0]) for call in threads.call_args_list),
    ]


def per_cpu_second(listed: list[tuple[str, object]], folder: Path) -> float:
    """It neither composes the text, reads it back nor indexes it."""
    folder.mkdir()
    started = time.process_time()
    for n, (source, document) in enumerate(listed):
        saved = BytesIO()
        SAVERS[source](document, saved)
        (folder / str(n)).write_bytes(saved.getvalue())
    return len(listed) / (time.process_time() - started)


def lines(block: object) -> Iterator[str]:
    if isinstance(block, Paragraph):
        yield block.text
    elif isinstance(block, Bullets):
        yield from block.items
    elif isinstance(block, Fields):
        yield from map(": ".join, block.pairs)


def word(paper: Paper, out: BytesIO) -> None:
    """python-docx has no charts, so it is spared them."""
    document = docx.Document()
    document.add_heading(paper.title, 0)
    for section in paper.sections:
        document.add_heading(section.heading, 1)
        for block in section.blocks:
            for line in lines(block):
                document.add_paragraph(line, "List Bullet" if isinstance(block, Bullets) else None)
            if isinstance(block, Table):
                table = document.add_table(0, len(block.columns))
                for row in grid(block):
                    for cell, text in zip(table.add_row().cells, row, strict=True):
                        cell.text = text
    document.save(out)


def pdf(paper: Paper, out: BytesIO) -> None:
    styles = getSampleStyleSheet()
    story = [platypus.Paragraph(escape(paper.title), styles["Title"])]
    for section in paper.sections:
        story.append(platypus.Paragraph(escape(section.heading), styles["Heading2"]))
        for block in section.blocks:
            story += (platypus.Paragraph(escape(one), styles["BodyText"]) for one in lines(block))
            if isinstance(block, Table):
                story.append(platypus.Table(grid(block)))
            elif isinstance(block, Chart):
                chart = VerticalBarChart()
                chart.data = [list(map(float, block.values))]
                chart.categoryAxis.categoryNames = list(block.labels)
                story.append(Drawing(400, 150, chart))
    platypus.SimpleDocTemplate(out).build(story)


def workbook(paper: Paper, out: BytesIO) -> None:
    book = openpyxl.Workbook()
    for n, section in enumerate(paper.sections):
        sheet = book.create_sheet() if n else book.active
        sheet.append([section.heading or paper.title])
        for block in section.blocks:
            for line in lines(block):
                sheet.append([line])
            if isinstance(block, Table):
                for row in (block.columns, *block.rows):
                    sheet.append([float(c) if isinstance(c, Decimal) else c for c in row])
            elif isinstance(block, Chart):
                chart, last = BarChart(), sheet.max_row
                chart.add_data(Reference(sheet, 2, max(1, last - len(block.values)), 2, last))
                sheet.add_chart(chart)
    book.save(out)


def deck(paper: Paper, out: BytesIO) -> None:
    made = pptx.Presentation()

    def slide(layout: int, title: str) -> object:
        added = made.slides.add_slide(made.slide_layouts[layout])
        added.shapes.title.text = title
        return added

    slide(0, paper.title)
    for section in paper.sections:
        if text := "\n".join(line for block in section.blocks for line in lines(block)):
            slide(1, section.heading).placeholders[1].text = text
        for block in section.blocks:
            if isinstance(block, Table):
                rows = grid(block)
                shape = slide(5, section.heading).shapes.add_table(len(rows), len(rows[0]), *BOX)
                for cell, said in zip(shape.table.iter_cells(), sum(rows, ()), strict=True):
                    cell.text = said
            elif isinstance(block, Chart):
                data = CategoryChartData()
                data.categories = block.labels
                data.add_series(block.title, list(map(float, block.values)))
                kind = XL_CHART_TYPE.COLUMN_CLUSTERED
                slide(5, section.heading).shapes.add_chart(kind, *BOX, data)
    made.save(out)


def mail(sent: Mail, out: BytesIO) -> None:
    message = EmailMessage()
    for name, people in (("From", [sent.sender]), ("To", sent.to), ("Cc", sent.cc)):
        message[name] = ", ".join(formataddr((one.name, one.email)) for one in people)
    message["Subject"], message["Date"] = sent.subject, format_datetime(sent.sent)
    message.set_content(sent.body)
    for one in sent.attachments:
        message.add_attachment(one.content, "application", "octet-stream", filename=one.name)
    out.write(message.as_bytes())


def chat(thread: Thread, out: BytesIO) -> None:
    out.write(json.dumps([[p.user, str(p.sent), p.text] for p in thread.posts]).encode())


def page(paper: Paper, out: BytesIO) -> None:
    for block in (block for section in paper.sections for block in section.blocks):
        texts = map(" ".join, grid(block)) if isinstance(block, Table) else lines(block)
        out.write("".join(f"<p>{escape(text)}</p>" for text in texts).encode())


SAVERS = {
    "docx": word, "pdf": pdf, "xlsx": workbook, "pptx": deck,
    "email": mail, "chat": chat, "wiki": page, "web": page,
}  # fmt: skip
