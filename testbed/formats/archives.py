"""Refusing a small file that would fill the memory once it is opened."""

import re
import zlib
from io import BytesIO
from zipfile import BadZipFile, ZipFile, is_zipfile

from testbed.formats.lines import readable
from testbed.model.errors import InputError

MAX_UNPACKED, MAX_TEXT_PART, MAX_CELLS = 200_000_000, 30_000_000, 30_000_000
_CELL = re.compile(rb'[<:]c r="([A-Z]{1,3})(\d{1,7})"')


def check_unpacked(content: bytes) -> None:
    """Anything but a zip archive passes."""
    if not is_zipfile(BytesIO(content)):
        return
    faults = (BadZipFile, zlib.error, RuntimeError, EOFError)  # the third if it is encrypted
    with readable("zip", *faults), ZipFile(BytesIO(content)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED:
            raise InputError(f"it unpacks to more than the limit of {MAX_UNPACKED // 10**6} MB.")
        for part in (one for one in archive.infolist() if one.filename.endswith(".xml")):
            if part.filename.startswith("xl/worksheets/"):
                _check_sheet(archive.read(part))
            elif part.file_size > MAX_TEXT_PART and not part.filename.startswith("xl/"):
                raise InputError(f"its text is over the limit of {MAX_TEXT_PART // 10**6} MB.")


def _check_sheet(xml: bytes) -> None:
    """A sheet is read as a full grid, however few of its cells are filled."""
    rows, columns = 0, set()
    for cell in _CELL.finditer(xml):
        columns.add(cell[1])
        rows = max(rows, int(cell[2]))
    last = max(columns, key=lambda letters: (len(letters), letters), default=b"")
    if rows * sum((letter - 64) * 26**n for n, letter in enumerate(last[::-1])) > MAX_CELLS:
        raise InputError(
            f"a sheet reaches to {last.decode()}{rows}, past the limit of {MAX_CELLS:,} cells. "
            "Clear what lies beyond its table."
        )
