"""An Office file opened for reading: its parts, and the links between them."""

import posixpath
import zlib
from io import BytesIO
from zipfile import BadZipFile, ZipFile

from lxml import etree

FAULTS = (BadZipFile, zlib.error, etree.XMLSyntaxError, KeyError)
_PARSER = etree.XMLParser(resolve_entities=False, collect_ids=False)


def parse(xml: bytes) -> etree._Element:
    return etree.fromstring(xml, _PARSER)


class Opened:
    def __init__(self, content: bytes) -> None:
        self._archive = ZipFile(BytesIO(content))
        self._links: dict[str, dict[str, str]] = {}

    def raw(self, part: str) -> bytes:
        return self._archive.read(part)

    def xml(self, part: str) -> etree._Element:
        return parse(self.raw(part))

    def links(self, part: str = "") -> dict[str, str]:
        """The parts that one links to, by id and by kind. With no part, the file's own links."""
        if part not in self._links:
            folder, name = posixpath.split(part)
            found = self._links[part] = {}
            listing = posixpath.join(folder, "_rels", f"{name}.rels")
            for link in self.xml(listing) if listing in self._archive.NameToInfo else ():
                target = posixpath.normpath(posixpath.join("/", folder, link.attrib["Target"]))[1:]
                found[link.attrib["Id"]] = found[link.attrib["Type"].rpartition("/")[2]] = target
        return self._links[part]
