"""Keeping the user's API keys out of what is stored, whoever printed them."""

import os
import re
from collections.abc import Mapping

_SECRET_NAME = re.compile(r"KEY|TOKEN|SECRET|PASSWORD|CREDENTIAL", re.IGNORECASE)
_SHORTEST = 12


def known_secrets(extra: Mapping[str, str]) -> list[bytes]:
    """The values of the environment variables that are named like one."""
    named = (value for name, value in {**os.environ, **extra}.items() if _SECRET_NAME.search(name))
    return sorted(
        {os.fsencode(one) for one in named if len(one) >= _SHORTEST}, key=len, reverse=True
    )


def redacted(content: bytes, secrets: list[bytes]) -> bytes:
    for secret in secrets:
        content = content.replace(secret, b"[secret]")
    return content
