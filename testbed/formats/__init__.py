"""Documents to real files, and real files back to text."""

from testbed.formats.dispatch import (
    SUFFIX,
    attachments,
    read,
    searchable,
    unprintable,
    write_mail,
    write_paper,
    write_thread,
)

__all__ = [
    "SUFFIX",
    "attachments",
    "read",
    "searchable",
    "unprintable",
    "write_mail",
    "write_paper",
    "write_thread",
]
