"""Documents to real files, and real files back to text."""

from testbed.formats.dispatch import (
    SUFFIX,
    attachments,
    read,
    write_mail,
    write_paper,
    write_thread,
)

__all__ = ["SUFFIX", "attachments", "read", "write_mail", "write_paper", "write_thread"]
