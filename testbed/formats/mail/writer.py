"""A mail as an .eml file.

The lines are put together here because the standard library's generator takes longer than all
the rest of a message's making.
"""

from base64 import encodebytes
from binascii import b2a_qp
from datetime import UTC
from email.header import Header
from email.utils import encode_rfc2231, format_datetime, formataddr, quote
from hashlib import sha256

from testbed.formats.lines import tidy
from testbed.formats.media import media_type
from testbed.model.document import Address, Attachment, Mail

_LONGEST_LINE = 998


def write(mail: Mail) -> bytes:
    headers = {
        "From": _addresses((mail.sender,)),
        "To": _addresses(mail.to),
        "Cc": _addresses(mail.cc),
        "Date": format_datetime(mail.sent.replace(tzinfo=UTC)),
        "Subject": _subject(tidy(mail.subject)),
        "Message-ID": f"<{mail.message_id}>",
        "In-Reply-To": f"<{mail.references[-1]}>" if mail.references else "",
        "References": "\n ".join(f"<{reference}>" for reference in mail.references),
        "MIME-Version": "1.0",
    }
    head = "".join(f"{name}: {value}\n" for name, value in headers.items() if value)
    body = _text(mail.body)
    if mail.attachments:
        body = _mixed([body, *map(_attachment, mail.attachments)])
    return (head.encode() + body).replace(b"\n", b"\r\n")


def _addresses(addresses: tuple[Address, ...]) -> str:
    return ",\n ".join(formataddr((tidy(address.name), address.email)) for address in addresses)


def _subject(text: str) -> str:
    plain = text.isascii() and "=?" not in text
    if plain and len(text) < 70:
        return text
    return Header(text, "ascii" if plain else "utf-8", header_name="Subject").encode()


def _text(body: str) -> bytes:
    lines = body.encode().splitlines()
    content, encoding = b"\n".join([*lines, b""]), b"8bit"
    if b"\0" in content or any(len(line) > _LONGEST_LINE for line in lines):
        content, encoding = b2a_qp(content), b"quoted-printable"
    head = b"Content-Type: text/plain; charset=utf-8\nContent-Transfer-Encoding: %b\n\n"
    return head % encoding + content


def _attachment(attachment: Attachment) -> bytes:
    name = tidy(attachment.name)
    kind = media_type(name)
    filename = f'="{quote(name)}"' if name.isascii() else f"*={encode_rfc2231(name, 'utf-8')}"
    if kind == "message/rfc822":  # MIME forbids encoding an enclosed message
        content, encoding = attachment.content.replace(b"\r\n", b"\n"), "8bit"
    else:
        content, encoding = encodebytes(attachment.content), "base64"
    head = (
        f"Content-Type: {kind}\nContent-Transfer-Encoding: {encoding}\n"
        f"Content-Disposition: attachment;\n filename{filename}\n\n"
    )
    return head.encode() + content


def _mixed(parts: list[bytes]) -> bytes:
    # A digest of the parts is the same every time, yet cannot occur in them.
    boundary = b"=_" + sha256(b"".join(parts)).hexdigest()[:24].encode()
    head = b'Content-Type: multipart/mixed; boundary="%b"\n\n' % boundary
    body = b"".join(b"--%b\n%b\n" % (boundary, part) for part in parts)
    return head + body + b"--%b--\n" % boundary
