"""Cutting a report, or a source document, into claims that keep their surroundings."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from testbed.judging.blocks import Block, Piece, cells, read_blocks
from testbed.judging.cues import Cues
from testbed.judging.markers import Marker, find_markers, split_references
from testbed.model.document import Passage

_STOP = re.compile(
    r"[.!?]++[\"'”’)\x01]*+(?:[ \0]*\0)?(?=\s+\x01*+[^a-z\s]|\s*$)|(?<=\0)\.(?=[A-Z])|。\0*|\n\s*\n"
)
_ENTRY = re.compile(
    r"\s*\\?[\[【]\^?([^\]】\s][^\]】]{0,40}?)\\?[\]】](:?)\s*(?!\()(.+)", re.DOTALL
)
SPEAKER = re.compile(r"^[^():]{1,60} \(\d{4}-[\d :-]{11}\): ")
_NUMBER = re.compile(r"-?\d[\d,]*(?:\.\d+)?")
_UNMARKED = str.maketrans("’", "'", "\0\1")
_LABEL_WORDS = 7
_LONGEST = 1500


@dataclass(frozen=True, slots=True)
class Claim:
    text: str
    span: tuple[int, int]
    headings: tuple[str, ...] = ()
    """Outermost first, down to the label that opens its paragraph."""
    before: tuple[str, ...] = ()
    """The earlier sentences of its paragraph."""
    after: str = ""
    markers: tuple[Marker, ...] = ()
    borrowed: tuple[Marker, ...] = ()
    """The nearest citations in its paragraph, where it has none of its own."""
    cells: tuple[str, ...] = ()
    """For a table row, each cell with its column's heading. The text is these, joined."""
    is_heading: bool = False
    is_advice: bool = False
    """Known to be advice from the column that it stands in."""
    words_before: int = 0
    locator: str = ""


@dataclass(frozen=True)
class Report:
    claims: tuple[Claim, ...]
    references: dict[str, str]
    """The entries of its list of sources, by their keys."""
    words: int

    def entry(self, reference: str) -> str:
        """What a citation stands for: its entry in the list of sources, or else itself."""
        if reference.casefold() in self.references:
            return self.references[reference.casefold()]
        # "(Okafor, 2026)" points at the entry that has all of its words.
        words = set(re.findall(r"\w+", reference.casefold())) - {"et", "al"}
        entries = [
            e for e in self.references.values() if words <= set(re.findall(r"\w+", e.casefold()))
        ]
        return entries[0] if len(entries) == 1 and "doc-" not in reference else reference


def read_report(markdown: str, cues: Cues) -> Report:
    body = []
    references: dict[str, str] = {}
    listing = False
    for block in read_blocks(markdown.replace("\0", " ").replace("\r", " ")):
        if entries := _entries_on_a_line(block, cues):
            references = entries | references
        elif (entry := _reference(block, listing and not block.is_heading, cues)) is None:
            body.append(block)
        elif entry[1]:
            references.setdefault(entry[0].casefold() or f"#{len(references)}", entry[1])
        # A list of sources often follows a bare line, which Markdown takes for no heading.
        listing = not entries and (entry == ("", "") or (listing and entry is not None))
    claims, words = [], 0
    # Only the opening heading is a title, which says less about each claim than others do.
    title = body[0].pieces[0].text.strip(" *_:") if body and body[0].is_heading else None
    for block in body:
        if block.headings and block.headings[0].strip(" *_:") != title:
            block = replace(block, headings=("", *block.headings))
        for claim in _claims(block, references, cues):
            claims.append(replace(claim, words_before=words))
            words += len(claim.text.split()) - sum(len(h.split()) for h in block.columns)
    return Report(tuple(_with_lone_citations(claims)), references, words)


def read_source(title: str, passages: Sequence[Passage], cues: Cues) -> list[Claim]:
    """A document's claims. Its tables have no separator row, and each follows its caption."""
    claims: list[Claim] = []
    headings: tuple[str, ...] = (title,)
    columns: tuple[str, ...] = ()
    caption = ""
    for passage in passages:
        text = passage.text.lstrip("> ")
        if text.startswith("#"):
            headings, columns, caption = (title, text.lstrip("# ")), (), ""
            block = Block((Piece(headings[-1], 0),), (title,), is_heading=True)
        elif not text.startswith("|"):
            columns, caption = (), text if len(text) < 150 else ""
            block = Block((Piece(SPEAKER.sub("", text.removeprefix("- ")), 0),), headings)
        else:
            row = cells(text)
            if not columns and _NUMBER.fullmatch(row[-1].text.strip() if row else ""):
                columns = ("",) * (len(row) - 1) + (caption.partition(":")[0],)  # a chart's data
            elif not columns:
                columns = tuple(piece.text.strip() for piece in row)
                continue
            block = Block(row, (*headings, caption), columns)
        claims += (replace(one, locator=passage.locator) for one in _claims(block, {}, cues))
    return claims


def _entries_on_a_line(block: Block, cues: Cues) -> dict[str, str]:
    """A whole list of sources run together: "Sources: [1] this; [2] that"."""
    label, *parts = re.split(r"\[\^?(\d{1,3})\]:? ", block.pieces[0].text if block.pieces else "")
    listing = _is_listing(label or "".join(block.headings[-1:]), cues)
    entries = dict(zip(parts[::2], (text.strip(" ;,\n") for text in parts[1::2]), strict=True))
    return entries if listing and (label or len(entries) > 1) and all(entries.values()) else {}


def _reference(block: Block, listing: bool, cues: Cues) -> tuple[str, str] | None:
    """The key and the text of an entry in the list of sources. None for the report's body."""
    text = " ".join(piece.text.strip() for piece in block.pieces)
    listing = listing or _is_listing("".join(block.headings[-1:]), cues)
    if _is_listing(text, cues):
        return "", ""
    if entry := _ENTRY.fullmatch(text):
        plain, markers = find_markers(entry[3], ())
        names_source = markers and len(plain.replace("\0", " ").split()) < 25
        if listing or entry[2] or (names_source and not plain.rstrip("\0 ").endswith(".")):
            return re.sub(r"^(?:source|ref|s)\s*(?=\d)", "", entry[1], flags=re.I), entry[3].strip()
    plain, markers = find_markers(text, ()) if block.number else (text, [])
    only_a_source = _firm(markers) and not re.search(r"\w", plain)
    if (listing or only_a_source) and not block.is_heading:
        numbered = re.match(r"\s*(\d{1,3})[.):]? (.+)", text, re.DOTALL)
        return (numbered[1], numbered[2]) if numbered else (block.number, text)
    return None


def _is_listing(heading: str, cues: Cues) -> bool:
    words = re.sub(r"^[\W\d]+|\W+$", "", heading)
    rest = cues.reference_headings.sub("", words)
    return (
        rest != words
        and words.casefold() != "notes"
        and not re.search(r"\w", cues.listing_words.sub("", rest))
    )


def _claims(block: Block, listed: dict[str, str], cues: Cues) -> Iterator[Claim]:
    headings = tuple(
        _clean(find_markers(heading, listed, cues.source_labels)[0]) for heading in block.headings
    )
    if block.columns and block.pieces:
        yield from _row(block, headings, listed, cues)
        return
    piece = block.pieces[0] if block.pieces else Piece("", 0)
    text, markers = find_markers(piece.text, listed, cues.source_labels)
    spans = list(_sentences(text, cues))
    sentences = [_clean(text[start:end]) for start, end in spans]
    cited = [tuple(m for m in markers if start <= m.position < end) for start, end in spans]
    label = ""
    if re.match(r"\s*(\*\*|__)", piece.text) and sentences:
        label = re.split(r"[:.]", sentences[0])[0]
        label = label if len(label.split()) <= _LABEL_WORDS else ""
    for n, (start, end) in enumerate(spans):
        nearest = (*cited[n + 1 :], *reversed(cited[:n]))
        lead = len(text[start:end]) - len(text[start:end].lstrip())
        yield Claim(
            text=sentences[n],
            span=(piece.start + start + lead, piece.start + end),
            headings=(*headings, label) if label and n else headings,
            before=tuple(sentences[max(0, n - 4) : n]),
            after="".join(sentences[n + 1 : n + 2]),
            markers=cited[n],
            borrowed=next((found for found in nearest if _firm(found)), ()),
            is_heading=block.is_heading or (not n and sentences[n].rstrip(".:") == label),
        )


def _row(
    block: Block, headings: tuple[str, ...], listed: dict[str, str], cues: Cues
) -> Iterator[Claim]:
    """What the row finds and, as claims apart, what it advises and what it sets aside."""
    said: list[str] = []
    advised: list[str] = []
    rejected: dict[str, str] = {}
    markers: list[Marker] = []
    for column, piece in zip(block.columns, block.pieces, strict=False):
        text, found = find_markers(piece.text, listed, cues.source_labels)
        text = _clean(text)
        markers += found
        is_source = cues.source_columns.fullmatch(column)
        if cues.evidence_columns.fullmatch(column) and text and not _firm(found):
            markers.append(Marker(0, text, tentative=True))
        if is_source and not _firm(found) and len(text) < 120 and not text.endswith("."):
            markers += (Marker(0, name) for name in split_references(text))
        elif text and said and cues.rejecting_headings.search(column):
            rejected[column] = text
        elif text and not (is_source and len(text.split()) < 3):
            cell = f"{column}: {text}" if column else text
            (advised if said and cues.advice_columns.search(column) else said).append(cell)
    span = block.pieces[0].start, block.pieces[-1].start + len(block.pieces[-1].text)
    if said:
        yield Claim("; ".join(said), span, headings, markers=tuple(markers), cells=tuple(said))
    if advised:
        yield Claim("; ".join(advised), span, headings, is_advice=True)
    for column, text in rejected.items():
        yield Claim(text, span, (*headings, said[0], column), borrowed=tuple(markers))


def _sentences(text: str, cues: Cues) -> Iterator[tuple[int, int]]:
    start = 0
    for stop in _STOP.finditer(text):
        word = re.search(r"[\w.]+$", text[max(start, stop.start() - 12) : stop.start()])
        at = stop.start() - len(word[0]) if word else 0
        short = word and cues.abbreviations.match(text, at)
        if not (
            word and ((short and short.end() == stop.start()) or re.fullmatch("[A-Z]", word[0]))
        ):
            yield from _at_most(start, stop.end(), text)
            start = stop.end()
    if text[start:].strip():
        yield from _at_most(start, len(text), text)


def _at_most(start: int, end: int, text: str) -> Iterator[tuple[int, int]]:
    while end - start > _LONGEST:
        cut = max(text.rfind(" ", start + _LONGEST // 2, start + _LONGEST), start + _LONGEST // 2)
        yield start, cut
        start = cut
    yield start, end


def _with_lone_citations(claims: Iterable[Claim]) -> list[Claim]:
    """A citation on a line of its own belongs to the uncited claims just above it."""
    kept: list[Claim] = []
    for claim in claims:
        if re.search(r"\w", claim.text):
            kept.append(claim)
            continue
        for n in reversed(range(max(0, len(kept) - 40), len(kept))):
            if not claim.markers or kept[n].is_heading or _firm(kept[n].markers):
                break
            kept[n] = replace(kept[n], borrowed=claim.markers)
    return kept


def _firm(markers: Iterable[Marker]) -> bool:
    return any(not marker.tentative for marker in markers)


def _clean(text: str) -> str:
    spaced = " ".join(text.translate(_UNMARKED).split())
    return re.sub(r" (?=[,.;:!?](?: |$))", "", spaced)
