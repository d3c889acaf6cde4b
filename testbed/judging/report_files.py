"""A report's file, in any of the formats that agents write, as Markdown."""

from pathlib import Path

from testbed.model.errors import InputError

MAX_CHARACTERS = 2_000_000


def read_report_file(path: Path) -> str:
    try:
        if path.stat().st_size > MAX_CHARACTERS:
            raise InputError(f"{path}: larger than the limit of {MAX_CHARACTERS // 10**6} MB.")
        return path.read_text(encoding="utf-8-sig")
    except OSError as failure:
        raise InputError(f"{path}: {failure.strerror}.") from None
    except UnicodeDecodeError:
        raise InputError(f"{path}: not UTF-8 text. Save the file as UTF-8.") from None
