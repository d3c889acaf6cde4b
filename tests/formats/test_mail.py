from dataclasses import replace
from datetime import datetime
from email import message_from_bytes, policy
from email.message import EmailMessage

import pytest

from testbed.formats import attachments, read, write_mail
from testbed.model.document import Address, Attachment, Mail

MAIL = Mail(
    message_id="c@halden.example",
    sender=Address("O'Neil, Dana", "dana@halden.example"),
    to=(Address("김민준", "kim@halden.example"), Address("Zoë Łoś", "zoe@halden.example")),
    cc=(Address("Sam Lee", "sam@halden.example"),),
    sent=datetime(2026, 10, 3, 14, 5),
    subject="Re: R&D cost <Q3 plan>",
    body="Hello,\n\n> quoted  \nFrom here on, 납기 costs £5 =3D.\n-- \nDana",
    references=("a@halden.example", "b@halden.example"),
)


def texts(content):
    return [passage.text for passage in read(content, "email")]


def test_headers_come_first_and_attachments_last():
    content = write_mail(replace(MAIL, attachments=(Attachment("plan.pdf", b"%PDF"),)))
    assert texts(content) == [
        "From: O'Neil, Dana <dana@halden.example>",
        "To: 김민준 <kim@halden.example>, Zoë Łoś <zoe@halden.example>",
        "Cc: Sam Lee <sam@halden.example>",
        "Date: 2026-10-03 14:05",
        "Subject: Re: R&D cost <Q3 plan>",
        "Hello,",
        "> quoted",
        "From here on, 납기 costs £5 =3D.",
        "--",
        "Dana",
        "Attachment: plan.pdf",
    ]
    assert {passage.locator for passage in read(content, "email")} == {"message 1"}


@pytest.mark.parametrize("body", [MAIL.body, "Long £ line. " * 200 + "\nend"])
def test_a_mail_program_sees_the_same_lines_and_the_thread(body):
    content = write_mail(replace(MAIL, body=body))
    message = message_from_bytes(content, policy=policy.strict)
    assert message.get_content().splitlines() == body.splitlines()
    assert message["In-Reply-To"] == "<b@halden.example>"
    assert message["References"].split() == ["<a@halden.example>", "<b@halden.example>"]
    assert max(map(len, content.splitlines())) <= 998


@pytest.mark.parametrize(
    "subject", ["납기 지연 " * 20 + "£5", "Costs, again; " * 12 + "end", "=?utf-8?q?x?= as typed"]
)
def test_subjects_come_back_as_typed(subject):
    assert f"Subject: {subject}" in texts(write_mail(replace(MAIL, subject=subject)))


def test_a_line_break_in_a_subject_starts_no_header():
    content = write_mail(replace(MAIL, subject="Hello\nBcc: x@halden.example"))
    assert message_from_bytes(content)["Bcc"] is None


def test_attachments_keep_their_names_bytes_and_types():
    files = (
        Attachment('Q3 "final".xlsx', bytes(range(256)) * 9),
        Attachment("납기.pdf", b"%PDF\r\n\n"),
        Attachment("earlier.eml", write_mail(MAIL)),
    )
    mail = replace(MAIL, attachments=files)
    content = write_mail(mail)
    assert tuple(attachments(content)) == files
    assert content == write_mail(mail)
    parts = message_from_bytes(content, policy=policy.strict).iter_attachments()
    assert [part.get_content_type() for part in parts] == [
        "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
        "application/pdf",
        "message/rfc822",
    ]


def test_another_programs_mail_is_read_once_and_in_utc():
    message = EmailMessage()
    message["Date"] = "Sat, 03 Oct 2026 23:05:00 +0900"
    message.set_content("납기 지연", charset="euc-kr")
    message.add_alternative("<p>납기 지연</p>", subtype="html")
    assert texts(message.as_bytes()) == ["Date: 2026-10-03 14:05", "납기 지연"]


def test_mail_with_only_html_is_read_as_a_page():
    message = EmailMessage()
    message.set_content("<p>Late <b>again</b></p><ul><li>Call</li></ul>", subtype="html")
    assert texts(message.as_bytes()) == ["Late again", "- Call"]
