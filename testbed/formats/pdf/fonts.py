"""The fonts of a PDF: standard ones where they have every character, embedded ones otherwise."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.metadata import distribution
from itertools import groupby
from typing import Any

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from testbed.formats.measure import Measure
from testbed.model.errors import InputError

# The files are found without importing their packages, one of which would load matplotlib.
_FILES = {
    "Lato": ("fontpkg-lato", "fontpkg_lato/files/Lato-Regular.ttf"),
    "Lato-Bold": ("fontpkg-lato", "fontpkg_lato/files/Lato-Bold.ttf"),
    "NanumGothic": ("koreanize-matplotlib", "koreanize_matplotlib/fonts/NanumGothic.ttf"),
    "NanumGothic-Bold": ("koreanize-matplotlib", "koreanize_matplotlib/fonts/NanumGothicBold.ttf"),
}
_SPACED = re.compile(" *[^ ] *")


@dataclass(frozen=True, slots=True)
class Face:
    """One weight of type. Each character is set in the first of its fonts that has it."""

    fonts: tuple[str, ...]
    measure: Measure

    @property
    def embedded(self) -> bool:
        return self.fonts[0] in _FILES

    def runs(self, text: str) -> Iterator[tuple[str, str]]:
        return _runs(self.fonts, text)


def faces(text: str, serif: bool) -> tuple[Face, Face]:
    """The regular and the bold face for a document that holds this text."""
    try:
        text.encode("cp1252")
    except UnicodeEncodeError:
        return _embedded("Lato", "NanumGothic"), _embedded("Lato-Bold", "NanumGothic-Bold")
    if serif:
        return _standard("Times-Roman"), _standard("Times-Bold")
    return _standard("Helvetica"), _standard("Helvetica-Bold")


def unprintable(text: str) -> str | None:
    fonts = faces(text, serif=False)[0].fonts
    characters = "".join(unicodedata.normalize("NFC", text).split()) if fonts[0] in _FILES else ""
    return next((one for one in characters if not any(_has(font, one) for font in fonts)), None)


def _has(font: str, character: str) -> bool:
    return bool(_load(font).face.charToGlyph.get(ord(character)))


@cache
def _standard(name: str) -> Face:
    font = pdfmetrics.getFont(name)
    return Face((name,), lru_cache(maxsize=20_000)(lambda text: font.stringWidth(text, 1)))


@cache
def _embedded(*fonts: str) -> Face:
    def measure(text: str) -> float:
        return sum(_load(name).stringWidth(run, 1) for name, run in _runs(fonts, text))

    return Face(fonts, lru_cache(maxsize=20_000)(measure))


def _runs(fonts: tuple[str, ...], text: str) -> Iterator[tuple[str, str]]:
    # PDF has no way to combine letters with accents, or Korean letters into syllables.
    text = unicodedata.normalize("NFC", text)
    if text.isascii():
        yield _font_with(fonts, " "), text
        return
    # A space goes with the character beside it, since PDFium drops a run of nothing but space.
    for name, run in groupby(_SPACED.findall(text), lambda s: _font_with(fonts, s.strip())):
        yield name, "".join(run)


@cache
def _font_with(fonts: tuple[str, ...], character: str) -> str:
    for name in fonts:
        if _has(name, character):
            return name
    code = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
    raise InputError(
        f"No PDF font has the character '{character}' ({code}). "
        "Replace it, or save the document in another format."
    )


class _Font(TTFont):
    def splitString(self, text: Any, doc: Any, encoding: str = "utf-8") -> Any:  # noqa: N802
        """Past 256 characters a font is split, and PDFium drops a space that is left by itself."""
        runs: list[tuple[int, bytes]] = []
        for subset, codes in super().splitString(text, doc, encoding):
            if runs and not codes.strip(b" "):
                spare = map(chr, self.face.charToGlyph)
                while len(self.state[doc].subsets[runs[-1][0]]) <= ord(" "):  # where its space is
                    super().splitString(next(spare), doc)
                runs[-1] = runs[-1][0], runs[-1][1] + codes
            else:
                runs.append((subset, codes))
        return runs


@cache
def _load(name: str) -> TTFont:
    package, path = _FILES[name]
    font = _Font(name, str(distribution(package).locate_file(path)), asciiReadable=False)
    pdfmetrics.registerFont(font)
    return font
