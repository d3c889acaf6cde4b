"""Zip parts into an Office file, over a template whose fixed parts were compressed only once."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from testbed.formats.office.markup import DECLARATION, RELATED, escape, markup
from testbed.formats.palette import Palette, palette, slice_colour
from testbed.model.document import Look, Paper

# A template is built once with these, and `dress` swaps them for the colours and font of a look.
STAND_IN_FONT = "Stand-in Font"
STAND_IN_COLOURS: Palette = palette("000000") | {
    "accent": "ACCE01",
    "tint": "ACCE02",
    "band": "ACCE03",
}

_OFFICE = "application/vnd.openxmlformats-officedocument."
_CONTENT_TYPES = {
    "docProps/core": "application/vnd.openxmlformats-package.core-properties",
    "docProps/app": _OFFICE + "extended-properties",
    "word/document": _OFFICE + "wordprocessingml.document.main",
    "word/styles": _OFFICE + "wordprocessingml.styles",
    "word/settings": _OFFICE + "wordprocessingml.settings",
    "word/fontTable": _OFFICE + "wordprocessingml.fontTable",
    "word/numbering": _OFFICE + "wordprocessingml.numbering",
    "word/header": _OFFICE + "wordprocessingml.header",
    "word/footer": _OFFICE + "wordprocessingml.footer",
    "xl/workbook": _OFFICE + "spreadsheetml.sheet.main",
    "xl/styles": _OFFICE + "spreadsheetml.styles",
    "worksheets/sheet": _OFFICE + "spreadsheetml.worksheet",
    "ppt/presentation": _OFFICE + "presentationml.presentation.main",
    "ppt/presProps": _OFFICE + "presentationml.presProps",
    "ppt/viewProps": _OFFICE + "presentationml.viewProps",
    "ppt/tableStyles": _OFFICE + "presentationml.tableStyles",
    "slides/slide": _OFFICE + "presentationml.slide",
    "slideLayouts/slideLayout": _OFFICE + "presentationml.slideLayout",
    "slideMasters/slideMaster": _OFFICE + "presentationml.slideMaster",
    "theme/theme": _OFFICE + "theme",
    "drawings/drawing": _OFFICE + "drawing",
    "charts/chart": _OFFICE + "drawingml.chart",
}
_PART_KIND = re.compile(r"(\w+/[A-Za-z]+)\d*\.xml$")
_WORTH_COMPRESSING = 3000


@dataclass(frozen=True, slots=True)
class Base:
    """An archive of the parts that all files with one look share."""

    archive: bytes
    names: tuple[str, ...]


def saved_parts(saved: BytesIO) -> dict[str, str]:
    """The XML parts of a file that one of the document libraries has saved."""
    with ZipFile(saved) as archive:
        names = [name for name in archive.namelist() if name.endswith((".xml", ".rels"))]
        return {name: archive.read(name).decode() for name in names}


def dress(main: str, parts: Mapping[str, str], look: Look) -> Base:
    """Give a template's fixed parts a look, and a theme to match. `main` names the root part."""
    colours = palette(look.accent)
    font = "Cambria" if look.serif else "Calibri"
    accents = [slice_colour(colours["accent"], index) for index in range(6)]
    theme = markup("office", "theme").format(*accents, font=font, **colours)
    dressed = {"_rels/.rels": DECLARATION + markup("office", "root").format(main=main)}
    for name, xml in parts.items():
        for colour, stand_in in STAND_IN_COLOURS.items():
            xml = xml.replace(stand_in, colours[colour])
        dressed[name] = xml.replace(STAND_IN_FONT, font)
    dressed[f"{main.partition('/')[0]}/theme/theme1.xml"] = DECLARATION + theme
    return Base(_append(b"", dressed), tuple(dressed))


def pack(base: Base, parts: Mapping[str, str], paper: Paper) -> bytes:
    """The whole file. The parts come without an XML declaration."""
    parts = {
        **parts,
        "docProps/core.xml": markup("office", "core").format(
            title=escape(paper.title),
            subject=escape(paper.subtitle),
            author=escape(paper.author),
            written=paper.written.isoformat(timespec="seconds"),
        ),
        "docProps/app.xml": markup("office", "app").format(company=escape(paper.organisation)),
    }
    overrides = "".join(map(_override, (*base.names, *parts)))
    parts["[Content_Types].xml"] = markup("office", "types").format(overrides=overrides)
    return _append(base.archive, {name: DECLARATION + xml for name, xml in parts.items()})


def relationships(links: Iterable[tuple[str, str, str]]) -> str:
    """A .rels part, from the id, kind and target of each link."""
    entries = "".join(
        f'<Relationship Id="{key}" Type="{RELATED}/{kind}" Target="{target}"/>'
        for key, kind, target in links
    )
    namespace = "http://schemas.openxmlformats.org/package/2006/relationships"
    return f'<Relationships xmlns="{namespace}">{entries}</Relationships>'


@lru_cache(maxsize=1024)
def _override(name: str) -> str:
    kind = _PART_KIND.search(name)
    if not kind:
        return ""
    return f'<Override PartName="/{name}" ContentType="{_CONTENT_TYPES[kind[1]]}+xml"/>'


def _append(archive: bytes, parts: Mapping[str, str]) -> bytes:
    buffer = BytesIO(archive)
    with ZipFile(buffer, "a") as package:
        for name, xml in parts.items():
            entry = ZipInfo(name)
            entry.create_system = 0  # or the bytes would differ between operating systems
            method = ZIP_DEFLATED if len(xml) > _WORTH_COMPRESSING else ZIP_STORED
            package.writestr(entry, xml, method, compresslevel=1)
    return buffer.getvalue()
