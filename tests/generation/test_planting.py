"""Planting in files that other libraries made."""

import imaplib
import json
from email.message import EmailMessage
from hashlib import sha256
from io import BytesIO
from zipfile import ZipFile

import docx
import httpx
import openpyxl
import pptx
import pytest
from PIL import Image
from reportlab.pdfgen.canvas import Canvas

import testbed

FACTS = {
    "docx": "The Kestrel warehouse lease costs £412,600 a year.",
    "xlsx": "Freight spend on R&D samples <UK> was £18,340 in Q3 2026.",
    "pptx": "The loyalty programme had 48,200 members in September 2026.",
    "pdf": "The fire inspection found 17 faulty sprinklers.",
    "email": "Payroll migration overran by 26 days.",
    "chat": "The deploy pipeline failed 31% of its runs in October 2026.",
    "wiki": "The travel policy allows £145 a night for hotels.",
    "text": "Onboarding a new engineer takes 23 working days.",
    "csv": "The printer ticket backlog reached 212 tickets.",
}


def mail(subject, body, attachment=None):
    message = EmailMessage()
    for name, value in (
        ("From", "Ana Ruiz <ana@corp.example>"),
        ("To", "bo@corp.example"),
        ("Subject", subject),
        ("Date", "Tue, 03 Nov 2026 09:00:00 +0100"),
    ):
        message[name] = value
    message.set_content(f"Hi Bo,\n\n{body}\n\nAna")
    if attachment:
        message.add_attachment(attachment[1], "application", "octet-stream", filename=attachment[0])
    return message.as_bytes()


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    root = tmp_path_factory.mktemp("own") / "files"
    (root / "Ops").mkdir(parents=True)
    Image.new("RGB", (40, 40), "red").save(picture := BytesIO(), "png")
    text = docx.Document()
    text.sections[0].header.paragraphs[0].text = "Confidential"
    text.add_paragraph(style="Quote").add_run(
        "The Kestrel warehouse lease runs until the spring."
    ).italic = True
    text.add_picture(picture)
    text.add_paragraph("Our canteen served 4,000 meals in May 2026.")
    text.save(root / "Ops/Lease.docx")
    book = openpyxl.Workbook()
    for row in (["Freight spend"], ["Samples", 10], ["Parts", 5], ["Total", "=SUM(B2:B3)"]):
        book.active.append(row)
    book.active.merge_cells("A1:B1")
    book.active.add_image(openpyxl.drawing.image.Image(picture), "D2")
    book.save(root / "Ops/Freight.xlsx")
    deck = pptx.Presentation()
    slide = deck.slides.add_slide(deck.slide_layouts[1])
    slide.shapes.title.text, slide.placeholders[1].text = (
        "Loyalty",
        "The loyalty programme keeps its members coming back.",
    )
    deck.save(root / "Loyalty.pptx")
    page = Canvas(str(root / "Ops/Fire.pdf"))
    page.drawString(70, 700, "The yearly fire inspection covers sprinklers and exits.")
    page.save()
    post = {
        "channel": "dev",
        "user": "bo",
        "message": "Lunch at noon?",
        "create_at": 1_790_000_000_000,
    }
    files = {
        "payroll.eml": mail(
            "Payroll", "The payroll migration is under way.", ("plan.txt", b"Move payroll.")
        ),
        "old.mbox": b"".join(
            b"From x Tue Nov  3 2026\n" + mail(s, "Nothing new.", ("a.bin", b"?")) + b"\n"
            for s in "AB"
        ),
        "travel.html": b'<p id="a" class="rule">The travel policy covers hotels &amp; trains.</p>',
        "notes.md": b"Onboarding a new engineer starts\r\nwith a laptop.\r\n\r\n- Other",
        "tickets.csv": b"id;what\n1;The printer ticket backlog is growing\n2;Mouse",
        "slack/users.json": json.dumps(
            [{"id": "U1", "name": "cy", "real_name": "Cy Lee"}]
        ).encode(),
        "slack/builds/2026-10-30.json": json.dumps(
            [{"user": "U1", "text": "The deploy pipeline is flaky <@U1>", "ts": "1793350000.1"}]
        ).encode(),
        "mattermost.jsonl": json.dumps({"type": "post", "post": post}).encode(),
        "broken.docx": b"not a zip",
        "photo.png": b"\x89PNG",
        "latin.txt": "café".encode("latin-1"),
    }
    for name, content in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(content)
    (root / "link.txt").symlink_to(root.parent / "elsewhere.txt")
    return root


def checksums(folder):
    return {
        path: sha256(path.read_bytes()).digest() for path in folder.rglob("*") if path.is_file()
    }


def scenario(path, *texts, **sources):
    insights = [
        {"id": f"f{n}", "text": text, "source": sources.get(f"f{n}")}
        for n, text in enumerate(texts)
    ]
    path.write_text(
        json.dumps(
            {"id": "own", "question": "How are we doing?", "insights": insights}, ensure_ascii=False
        )
    )
    return path


@pytest.fixture(scope="module")
def planted(folder):
    before = checksums(folder)
    result = testbed.plant(
        scenario(folder.parent / "s.yaml", *FACTS.values()), folder, folder.parent / "w", seed=1
    )
    assert checksums(folder) == before
    return result


def test_each_fact_goes_to_the_document_that_it_fits_and_can_be_found(planted, tmp_path):
    assert [fact.source for fact in planted.world.key.tasks[0].insights] == list(FACTS)
    run = testbed.run(planted.world, "oracle", tmp_path / "run")
    assert (run.means["insight_recall"], run.means["factuality"], planted.warnings) == (1, 1, [])
    assert not any(testbed.audit(planted.world).checks.values())


def test_every_file_that_was_left_out_is_listed(planted):
    assert set(planted.unread) == {
        "broken.docx",
        "photo.png",
        "latin.txt",
        "link.txt",
        "old.mbox, mail 1: a.bin",
        "old.mbox, mail 2: a.bin",
    }


def test_the_copies_lose_nothing_and_the_sentence_has_its_neighbours_format(planted, folder):
    drive = planted.world.paths.corpus / "drive"
    for name in ("Ops/Lease.docx", "Ops/Freight.xlsx", "Loyalty.pptx"):
        with ZipFile(folder / name) as old, ZipFile(drive / name) as new:
            assert old.namelist() == new.namelist()
            assert sum(old.read(part) != new.read(part) for part in old.namelist()) == 1
        assert int((drive / name).stat().st_mtime) == int((folder / name).stat().st_mtime)
    added = docx.Document(drive / "Ops/Lease.docx").paragraphs[1]
    assert (added.text, added.style.name, added.runs[0].italic) == (FACTS["docx"], "Quote", True)
    sheet = openpyxl.load_workbook(drive / "Ops/Freight.xlsx").active
    assert (sheet["B4"].value, str(sheet.merged_cells), sheet["A6"].value) == (
        "=SUM(B2:B3)",
        "A1:B1",
        FACTS["xlsx"],
    )
    assert (
        f"laptop.\r\n\r\n{FACTS['text']}\r\n\r\n- Other".encode()
        in (drive / "notes.md").read_bytes()
    )
    assert (drive / "Ops/Fire.pdf").read_bytes() == (folder / "Ops/Fire.pdf").read_bytes()


def test_it_is_served_like_any_world(planted):
    with (
        testbed.serve(planted.world, task="own") as server,
        httpx.Client(base_url=server.doors.browser) as http,
    ):
        for entry in planted.world.catalog:
            assert http.get(f"d/{entry.id}").is_success
            file = http.get(f"d/{entry.id}/file")
            assert file.is_success
            assert entry.source == "pdf" or "'none'" in file.headers["content-security-policy"]
        assert http.post("api/v4/posts/search", json={"terms": "pipeline failed"}).json()["order"]
        assert "Lease.docx" in http.get("drive/Ops").text
        with imaplib.IMAP4(**dict(server.doors.imap)) as imap:
            imap.login(server.doors.user, server.doors.password)
            imap.select()
            assert imap.search(None, "BODY", "overran")[1][0]


def test_it_warns_where_the_users_text_states_or_contradicts_a_fact(folder, tmp_path):
    texts = (
        "Our canteen served 4,000 meals in May 2026.",
        "The canteen served 5,200 meals in May 2026.",
        "The canteen served 900 meals in June 2026.",
    )
    found = testbed.plant(
        scenario(tmp_path / "s.yaml", *texts, f2="xlsx"), folder, tmp_path / "w"
    ).warnings
    assert [one.partition(":")[0] for one in found] == [
        "drive/Ops/Lease.docx, paragraph 2 already states own/f0",
        "drive/Ops/Lease.docx, paragraph 2 may contradict own/f1",
    ]


def test_more_facts_than_documents_get_new_ones_and_the_bytes_repeat(write, carrier, tmp_path):
    write("Norhaven Freight carries most of our chilled goods.", "own/only.txt")
    one, other = (
        testbed.plant(carrier, tmp_path / "own", tmp_path / name, seed=5).world for name in "ab"
    )
    facts = (*one.key.tasks[0].insights, *one.key.tasks[0].distractors)
    assert len({fact.evidence[0][0].document for fact in facts}) == len(facts)
    assert one.manifest.checksum == other.manifest.checksum
    assert len({entry.path for entry in one.entries()}) == len(facts)
    assert max(one.entries(), key=lambda entry: entry.date).name == "only.txt"


@pytest.mark.parametrize("source", ["docx", "pdf", "xlsx", "pptx"])
def test_a_kind_of_paper_that_the_folder_lacks_is_written(source, write, tmp_path):
    write("Our vans are serviced at the depot every spring.", "own/only.txt")
    file = scenario(tmp_path / "s.yaml", "We have 12 vans.", f0=source)
    (fact,) = testbed.plant(file, tmp_path / "own", tmp_path / "w").world.key.tasks[0].insights
    assert fact.source == source


def test_what_could_touch_the_originals_or_leak_the_answers_is_refused(
    folder, carrier, write, tmp_path
):
    with pytest.raises(testbed.InputError, match="must lie apart"):
        testbed.plant(carrier, folder, folder / "world")
    with pytest.raises(testbed.InputError, match="not measures"):
        testbed.plant("carrier-renewal", folder, tmp_path / "w")
    sheet = write("question,insight\nHow many?,We have 12 vans.", "own/questions.csv")
    with pytest.raises(testbed.InputError, match="Move them out"):
        testbed.plant(sheet, sheet.parent, tmp_path / "w")


def test_odd_mail_and_chat_cost_at_most_themselves(write, tmp_path):
    def mail(name, date, *attached):
        message = EmailMessage()
        message["From"], message["Subject"] = "ann@ours.example", name
        message.set_content("We met the carrier and went through the open claims together.")
        for text in attached:
            message.add_attachment(text, filename="notes.txt")
        write(f"Date: {date}\n{message.as_string()}", f"own/{name}.eml")

    mail("undated", "yesterday", "The first notes.", "Other notes.")
    mail("future", "Thu, 1 Jan 2099 10:00:00 +0000")
    posts = (
        {"channel": "c", "user": "ann", "create_at": 1.7e12, "message": m}
        for m in ("a \ud83d", None)
    )
    write("\n".join(json.dumps({"type": "post", "post": one}) for one in posts), "own/chat.jsonl")
    planted = testbed.plant(
        write("id: a\nquestion: Why?\ninsights: [{id: b, text: It rained.}]"),
        tmp_path / "own",
        tmp_path / "w",
    )
    assert list(planted.unread) == ["undated.eml: notes.txt"]
    assert {"undated", "future", "notes"} <= {entry.title for entry in planted.world.entries()}
    assert planted.world.manifest.date.year < 2099
