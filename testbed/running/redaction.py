"""Keeping the user's API keys out of what is stored, whoever printed them."""

import json
import os
import re
from collections.abc import Mapping

_SECRET_NAME = re.compile(
    r"(?:KEY|TOKEN|SECRET|PASSWORD|PASSWD|CREDENTIAL)S?(?:_|$)", re.IGNORECASE
)
_ORDINARY = re.compile(r".{0,7}|[^\W\d]{0,15}|\d{0,15}", re.DOTALL)
"""Replacing a value that is this short, or just a word or a number, could change a report."""


def known_secrets(extra: Mapping[str, str]) -> list[bytes]:
    """The values of the variables that are named like one, in each way that they may be spelled."""
    named = [value for name, value in {**os.environ, **extra}.items() if _SECRET_NAME.search(name)]
    pieces = {
        one
        for value in named
        for one in (value, *value.splitlines())
        if not _ORDINARY.fullmatch(one)
    }
    spellings = {
        spelled
        for one in pieces
        for spelled in (
            one,
            repr(one)[1:-1],
            *(json.dumps(one, ensure_ascii=a)[1:-1] for a in (True, False)),
        )
    }
    return sorted((one.encode(errors="replace") for one in spellings), key=len, reverse=True)


def redacted(content: bytes, secrets: list[bytes]) -> bytes:
    for secret in secrets:
        content = content.replace(secret, b"[secret]")
    return content


def without_secrets(text: str, secrets: list[bytes]) -> str:
    return redacted(text.encode(errors="replace"), secrets).decode()
