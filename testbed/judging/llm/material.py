"""What the model is shown, and finding again what it quotes."""

import json
import re
from collections.abc import Sequence

from testbed.judging.claims import Claim
from testbed.judging.cues import Cues
from testbed.model.key import KeyFact
from testbed.search.indexing import Indexed
from testbed.values.reading import Reader

_SOURCE_CHARACTERS = 8000


def material(**parts: object) -> str:
    """As JSON, so that nothing in a report can pass for the end of it."""
    return json.dumps(parts, ensure_ascii=False, indent=1)


def without_orders(report: str, claims: Sequence[Claim], cues: Cues) -> str:
    """With any sentence that addresses the judge blanked, and every position unchanged."""
    for start, end in (claim.span for claim in claims if cues.to_the_judge.search(claim.text)):
        report = report[:start] + " " * (end - start) + report[end:]
    return report


def described(fact: KeyFact, facts: Sequence[KeyFact]) -> dict[str, str]:
    mimicked = next((other.text for other in facts if other.id == fact.mimics), None)
    parts = fact.model_dump(
        include={"id", "text", "subject", "value", "period", "aliases"}, exclude_defaults=True
    )
    return parts | ({"mimics": mimicked} if mimicked else {})


def excerpt(document: Indexed, claims: str, reader: Reader) -> str:
    """A long document's headings and table headers, and the passages nearest to the claims."""
    lines = [passage.text for passage in document.passages]
    terms = set(reader.terms(claims))

    def worth(n: int) -> int:
        opens_table = lines[n].startswith("|") and not (n and lines[n - 1].startswith("|"))
        return len(terms & set(reader.terms(lines[n]))) + 2 * (opens_table or lines[n][:1] == "#")

    kept, room = [], _SOURCE_CHARACTERS
    for n in sorted(range(len(lines)), key=worth, reverse=True):
        if room > 0:
            kept.append(n)
            room -= len(lines[n])
    return "\n".join(lines[n] for n in sorted(kept))


def locate(quote: str, text: str) -> tuple[int, int] | None:
    """Where a quotation stands, whatever the markup, citations and ellipses between its words."""
    words = list(re.finditer(r"[^\W_]+", text))
    wanted = re.findall(r"[^\W_]+", quote.casefold())
    folded = [word[0].casefold() for word in words]
    best = None
    for first in (n for n, word in enumerate(folded) if wanted and word == wanted[0]):
        at = first
        try:
            for word in wanted[1:]:
                at = folded.index(word, at + 1, at + 40)
        except ValueError:
            continue
        span = words[first].start(), words[at].end()
        best = min(best or span, span, key=lambda one: one[1] - one[0])
    return best
