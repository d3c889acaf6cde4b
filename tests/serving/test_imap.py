"""IMAP's answers, beside Dovecot's on the same mailbox."""

import imaplib
import os
import pwd
import shutil
import socket
import tempfile
from datetime import UTC
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from twisted.mail.imap4 import parseNestedParens

DOVECOT = Path("/usr/lib/dovecot/imap")
SEARCHES = [
    "ALL",
    'SUBJECT "re:"',
    "FROM a",
    'BODY "Norhaven freight"',
    'BODY "xlsx"',
    'BODY "zebra"',
    'TEXT "in-reply-to"',
    '(OR (SUBJECT "update") (OR (FROM "son") (BODY "pallets")))',
    'OR OR SUBJECT a FROM "@" BODY q',
    '((OR (OR SUBJECT "Q3" BODY "Q3") (OR SUBJECT "late" BODY "late")))',
    'SUBJECT ""',
    'BODY "\\"" NOT CC e',
    "SINCE 1-Jul-2026 BEFORE 15-Oct-2026",
    "SENTSINCE 01-Sep-2026",
    "LARGER 3000",
    "SMALLER 900 UNSEEN",
    "2,5:7,9:*",
    "UID 4:*",
    "*",
    'HEADER In-Reply-To ""',
    "TO everyone",
    'FROM "<"',
    'BODY "e\\\\"',
]
ITEMS = [
    "RFC822.HEADER",
    "(BODY.PEEK[TEXT])",
    "(BODY[TEXT])",
    "(RFC822)",
    "(UID FLAGS INTERNALDATE RFC822.SIZE)",
    "(BODY.PEEK[HEADER.FIELDS (FROM SUBJECT)])",
    "(BODY.PEEK[HEADER.FIELDS.NOT (TO)])",
    "(BODY[]<10.200>)",
    "(BODY[1])",
    "(RFC822.TEXT)",
    "(BODY[] UID)",
]


@pytest.fixture
def ours(server):
    doors = server.admit(None)
    with imaplib.IMAP4(**dict(doors.imap)) as imap:
        imap.login(doors.user, doors.password)
        yield imap


@pytest.fixture
def dovecot(world, needs):
    """Its IMAP process alone, on pipes."""
    needs(DOVECOT.exists(), "Dovecot")
    user = pwd.getpwuid(os.getuid() or pwd.getpwnam("nobody").pw_uid)
    with tempfile.TemporaryDirectory() as home:
        for folder in ("cur", "new", "tmp"):
            Path(home, "Maildir", folder).mkdir(parents=True)
        for n, entry in enumerate(world.view(None).mail):
            file = Path(home, "Maildir", "cur", f"{1_000_000_000 + n}.M1.test:2,")
            file.write_bytes(world.original(entry))
            os.utime(file, (entry.date.replace(tzinfo=UTC).timestamp(),) * 2)
        Path(home, "conf").write_text(
            f"mail_location = maildir:{home}/Maildir\nssl = no\n"
            f"log_path = /dev/null\nbase_dir = {home}/run\n"
            f"mail_uid = {user.pw_uid}\nmail_gid = {user.pw_gid}\nstats_writer_socket_path =\n"
        )
        for path in (Path(home), *Path(home).rglob("*")):
            shutil.chown(path, user.pw_uid)
        command = f"TZ=UTC USER={user.pw_name} HOME={home} {DOVECOT} -c {home}/conf 2>/dev/null"
        with imaplib.IMAP4_stream(command) as imap:
            imap.select()  # the first session alone is told that every message is recent
            imap.close()
            yield imap


def test_searches_match_dovecots(ours, dovecot):
    assert ours.select("INBOX") == dovecot.select("INBOX")
    for criteria in SEARCHES:
        assert ours.search(None, criteria) == dovecot.search(None, criteria), criteria
    for imap in (ours, dovecot):
        imap.literal = "£".encode()
    assert (
        ours.uid("SEARCH", "CHARSET UTF-8 BODY")
        == dovecot.uid("SEARCH", "CHARSET UTF-8 BODY")
        != ("OK", [b""])
    )
    assert ours.close()[0] == dovecot.close()[0]


def parsed(response):
    """A server may send any string quoted or as a literal."""
    pieces = (b"\r\n".join(one) if isinstance(one, tuple) else one for one in response)
    return parseNestedParens(b" ".join(pieces))


def test_fetches_match_dovecots(ours, dovecot):
    assert ours.select("INBOX") == dovecot.select("INBOX")
    assert ours.fetch("3", "(RFC822)") == dovecot.fetch("3", "(RFC822)")
    for items in ITEMS:
        mine, theirs = (imap.fetch("1:*", items)[1] for imap in (ours, dovecot))
        for one, other in zip(mine, theirs, strict=True):
            assert one == other, items
    for item in ("ENVELOPE", "BODYSTRUCTURE", "BODY"):
        mine, theirs = (parsed(imap.fetch("1:*", item)[1]) for imap in (ours, dovecot))
        for one, other in zip(mine, theirs, strict=True):
            assert one == other, item
    assert ours.uid("FETCH", "2,9999", "(FLAGS)") == dovecot.uid("FETCH", "2,9999", "(FLAGS)")
    assert ours.status("INBOX", "(MESSAGES UIDNEXT UNSEEN)") == dovecot.status(
        "INBOX", "(MESSAGES UIDNEXT UNSEEN)"
    )


def test_one_trial_does_not_see_what_another_has_read(ours, server):
    ours.select()
    ours.fetch("1", "(RFC822)")
    assert ours.search(None, "SEEN")[1] == [b"1"]
    doors = server.admit(None)
    with imaplib.IMAP4(**dict(doors.imap)) as other:
        other.login(doors.user, doors.password)
        other.select()
        assert other.search(None, "SEEN")[1] == [b""]


def exchange(server, command):
    doors = server.doors
    with socket.create_connection((doors.imap.host, doors.imap.port), 5) as link:
        link.sendall(
            f"a LOGIN {doors.user} {doors.password}\r\nb SELECT INBOX\r\nc ".encode()
            + command
            + b"\r\n"
        )
        return next(
            line for line in link.makefile("rb") if line.startswith((b"c ", b"* BYE", b"* BAD"))
        )


@pytest.mark.parametrize(
    ("command", "answer"),
    [
        (b"SEARCH " + b"(" * 5000, b"c BAD A search has at most"),
        (b'SEARCH BODY "open', b"c BAD A quote is not closed"),
        (b"SEARCH SINCE yesterday", b"c BAD yesterday is not a date"),
        (b"SEARCH 1:99999999999999", b"c OK"),
        (b"SEARCH CHARSET KOI8-R ALL", b"c NO [BADCHARSET"),
        (b"FETCH 999999 RFC822", b"c BAD There is no message"),
        (b"FETCH 1 (EVERYTHING)", b"c BAD These are not items"),
        (b"SELECT ../../key", b"c NO [NONEXISTENT]"),
        (b"APPEND INBOX {999999999}", b"* BYE A command holds at most"),
    ],
)
def test_a_bad_command_is_explained(server, command, answer):
    assert exchange(server, command).startswith(answer)


WORDS = (
    b'SEARCH FETCH UID STORE LIST STATUS OR NOT ( ) " 1:* * 0 BODY[ ] <1> +FLAGS () INBOX \xff %'
)


@given(st.lists(st.sampled_from(WORDS.split()), min_size=1, max_size=6))
def test_any_command_gets_its_own_answer(server, words):
    answer = exchange(server, b" ".join(words))
    assert answer.startswith(b"c ")
    assert b"Server error" not in answer
