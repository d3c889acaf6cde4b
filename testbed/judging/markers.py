"""Finding the citations in a report's text, in whatever style they are written."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from functools import cache

from testbed.model.world import DOCUMENT_ID
from testbed.values.reading import blank

_FILE = r"(?:docx?|pdf|xlsx?|pptx?|eml|json|jsonl|html?|md|txt|csv)"
_KEY = r"\^?\s*[A-Za-z]{0,8}[ -]?\d{1,3}"
_INSIDE = r"(?:[^\[\]]|\[[^\[\]]{0,200}\]){0,400}"
_TARGET = r"(?:[^()]|\([^()]{0,200}\)){1,2000}"
_LINK = re.compile(rf"!?\[({_INSIDE})\]\(\s*<?({_TARGET}?)>?(?:\s+\"[^\"]*\")?\s*\)")
_NUMBERS = re.compile(
    rf"\\?[\[【]{{1,2}}({_KEY}(?:\s*[-–,;，]\s*{_KEY})*)(?:[†:][^\]】]{{0,80}})?\\?[\]】]{{1,2}}"
)
_FOOTNOTE = re.compile(r"\[\^([^\]\s]{1,80})\]")
_BRACKETED = re.compile(rf"\\?[\[【]({_INSIDE}?)\\?[\]】]|\(({_TARGET})\)")
_SOURCE_LIKE = re.compile(
    rf"\bdoc-\w+|{DOCUMENT_ID.pattern}|https?://|\.{_FILE}\b|^(?:RoundCube|MatterMost)-",
    re.IGNORECASE,
)
_BARE = re.compile(
    rf"<?https?://[^\s<>]*[^\s<>.,;:!?)]>?|`[^`\n]{{1,200}}\.{_FILE}`|\b[\w./-]{{1,200}}\.{_FILE}\b"
    r"|`?(?a:\bdoc-[0-9a-z]{4,12}\b)`?|\b(?:RoundCube|MatterMost)-[^\n\])]{1,300}",
    re.IGNORECASE,
)
_AUTHOR_YEAR = re.compile(r"(?:[A-Z][^\d;,]{1,40}(?:,|et al\.) (?:19|20)\d\d[a-z]?(?:; )?)+")
_RAISED = re.compile(r"<sup>\[?([\d,\s-]{1,40})\]?</sup>|([⁰¹²³⁴⁵⁶⁷⁸⁹]{1,3})")
# Exported documents lose the raising, and leave "… formats.3 This method …".
_GLUED = re.compile(r"(?:(?<=[^\W\d][.。]|[%)\"”][.。])|(?<= 20\d\d\.))(\d{1,3})(?=\s|$)")
_PLAIN_DIGITS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹", "0123456789")
_MARKUP = re.compile(r"\*+|`+|(?<!\w)_+|_+(?!\w)|\\(?=\W)|</?[a-z]{1,6} ?/?>|^ *[•◦▪‣–—·○●□■※ㅇ] ")
_EMPTY_BRACKETS = re.compile(r"[(\[](?:[\0\s,;]|see|and|also)++[)\]]")
_MOST_IN_RANGE = 50


@dataclass(frozen=True, slots=True)
class Marker:
    position: int
    reference: str
    """A key into the report's list of references, or the source's own name."""
    tentative: bool = False
    """Bracketed words that are a citation only if they name a document."""


def find_markers(
    text: str, listed: Collection[str], labels: re.Pattern[str] | None = None
) -> tuple[str, list[Marker]]:
    """The text with its citations struck out by NUL and its markup by SOH, and those citations.

    `labels` are the words that introduce one, as in "(source: ...)".
    """
    markers: list[Marker] = []

    def take(found: re.Match[str], references: list[str], keep: range = range(0)) -> None:
        nonlocal text
        markers.extend(Marker(found.start(), reference) for reference in references)
        text = blank(text, found.start(), keep.start if keep else found.end())
        text = blank(text, keep.stop, found.end()) if keep else text

    for found in list(_LINK.finditer(text)):
        # A link's words are part of the sentence, unless it stands apart as a citation.
        before, after = text[: found.start()].rstrip(" \0"), text[found.end() :].lstrip(" ")
        apart = before.endswith(("(", ";", ".", ")")) or (
            found[1][:1].isdigit() and len(found[1]) < 4
        )
        apart = apart or _SOURCE_LIKE.search(found[1]) or (before and after[:1] in ("", ".", "["))
        has_value = re.search(r"\d%|[£$€]\d|\d,\d{3}|\d [a-z]|\d[^\Wa-zA-Z\d_]", found[1])
        take(found, [found[2]], range(0) if apart and not has_value else range(*found.span(1)))
    for found in list(_NUMBERS.finditer(text)):
        keys = _keys(found[1])
        if all(key.isdigit() or key in listed for key in keys):
            take(found, keys)
    for found in list(_FOOTNOTE.finditer(text)):
        take(found, [found[1].casefold()])
    for found in list(_RAISED.finditer(text)):
        keys = _keys(found[1] or found[2].translate(_PLAIN_DIGITS))
        if found[1] or all(key in listed for key in keys):
            take(found, keys)
    for found in list(_GLUED.finditer(text)):
        if found[1] in listed:
            take(found, [found[1]])
    for found in list(_labelled(labels.pattern).finditer(text)) if labels else ():
        take(found, split_references(found[1] or found[2]))
    for found in list(_BRACKETED.finditer(text)):
        inside = (found[1] or found[2] or "").strip("\0 ")
        wordy = len(DOCUMENT_ID.sub("", inside).split()) > 8 and DOCUMENT_ID.search(inside)
        if (
            (_AUTHOR_YEAR.fullmatch(inside) and listed)
            or (_SOURCE_LIKE.search(inside) and not wordy and "\0" not in inside)
            or inside.casefold() in listed
        ):
            take(found, split_references(inside))
        elif len(inside) > 5 and inside[0].isalpha() and not inside[0].islower():
            markers.append(Marker(found.start(), inside, tentative=True))
    for found in list(_BARE.finditer(text)):
        take(found, [found[0].strip("<>`")])
    text = _EMPTY_BRACKETS.sub(lambda found: "\0" * len(found[0]), text)
    text = _MARKUP.sub(lambda found: "\1" * len(found[0]), text)
    return text, sorted(markers, key=lambda marker: marker.position)


@cache
def _labelled(label: str) -> re.Pattern[str]:
    return re.compile(
        rf"[(\[]\s*{label}\s*:\s*({_TARGET}?)\s*[)\]]"
        rf"|(?:^|(?<=[.;|—–-] ))[*_]*(?!see|src|ref|cite){label}[*_]*:[*_]* *(.{{1,600}}?)\.?$",
        re.IGNORECASE | re.MULTILINE,
    )


def split_references(text: str) -> list[str]:
    """Several sources in one pair of brackets. Commas also occur in titles, so they are kept."""
    text = text.replace("\0", "").strip()
    if ids := re.findall(rf"(?a:\bdoc-\w+)|{DOCUMENT_ID.pattern}", text, re.IGNORECASE):
        return ids
    if re.fullmatch(r"\d{1,3}(?:\s*[-–,;]\s*\d{1,3})*", text):
        return _keys(text)
    parts = re.split(rf";|(?<=\w)(\.{_FILE}),", text)
    names = (
        name + (suffix or "") for name, suffix in zip(parts[::2], [*parts[1::2], ""], strict=True)
    )
    return [name.strip(' *_`"“”') for name in names if name.strip()]


def _keys(group: str) -> list[str]:
    keys = []
    for part in re.split(r"[,;，]", group.replace("^", "").casefold()):
        if span := re.fullmatch(r"\s*(\d+)\s*[-–]\s*(\d+)\s*", part):
            keys += [str(n) for n in range(int(span[1]), int(span[2]) + 1)][:_MOST_IN_RANGE]
        elif part.strip():
            keys.append(re.sub(r"^(?:source|ref|doc|s)\s*(?=\d)", "", part.strip()))
    return keys
