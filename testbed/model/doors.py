"""Where a served world is, and the credentials that open it."""

import re
import secrets
from typing import Self

from testbed.model.errors import InputError
from testbed.model.world import Stored

LOOPBACK = "127.0.0.1"


def new_secret() -> str:
    return secrets.token_hex(20)


def check_secret(secret: str) -> str:
    """It must fit in a URL and in every protocol without quoting."""
    if not re.fullmatch(r"[A-Za-z0-9_-]{12,200}", secret):
        raise InputError(
            "A password or token has 12 to 200 letters, digits, hyphens or underscores."
        )
    return secret


class Imap(Stored):
    host: str
    port: int


class Doors(Stored):
    """The password names one trial at every door."""

    http: str
    """REST, FileBrowser's API and the pages."""
    mcp: str
    webdav: str
    mattermost: str
    imap: Imap
    user: str
    password: str
    browser: str
    """Opens the pages, signed in."""

    @classmethod
    def at(cls, site: str, imap: Imap, user: str, password: str) -> Self:
        return cls(
            http=site,
            mcp=f"{site}/t/{password}/mcp",
            webdav=f"{site}/remote.php/dav/files/{user}",
            mattermost=site,
            imap=imap,
            user=user,
            password=password,
            browser=f"{site}/t/{password}/",
        )


class Served(Doors):
    admin: str
    """The bearer token that admits further trials and reads their traces. Not for agents."""
