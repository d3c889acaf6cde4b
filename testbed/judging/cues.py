"""The words that show how a claim is meant, compiled from `scoring/<language>/cues.yaml`."""

import re
from dataclasses import dataclass
from functools import cache

from testbed.model.bundled import SCORING
from testbed.model.yaml_file import read_yaml

Pattern = re.Pattern[str]


@dataclass(frozen=True)
class Cues:
    head_final: bool
    """Whether what governs a word comes after it, and is joined to it, as in Korean."""
    marks: dict[str, Pattern]
    tenses: dict[str, Pattern]
    opposites: tuple[tuple[Pattern, Pattern], ...]
    reported: tuple[tuple[Pattern, str], ...]
    withholding: Pattern
    rejection: Pattern
    irrelevance: Pattern
    doubt: Pattern
    supposition: Pattern
    negation: Pattern
    false_negation: Pattern
    choice: Pattern
    alternatives: Pattern
    comparison: Pattern
    clause_break: Pattern
    abbreviations: Pattern
    back_reference: Pattern
    pronoun: Pattern
    month_end: Pattern
    attribution: Pattern
    attributed_to: Pattern
    document_words: Pattern
    scale: Pattern
    falls_in: Pattern
    holds_role: Pattern
    names_answer: Pattern
    set_apart: Pattern
    as_of: Pattern
    part_of_period: Pattern
    shortfall: Pattern
    comment: Pattern
    shifted_period: Pattern
    narrowing: Pattern
    change: Pattern
    qualifier: Pattern
    affirmation: Pattern
    per_period: Pattern
    letterhead: Pattern
    happened: Pattern
    raw_material: Pattern
    needs_antecedent: Pattern
    whether: Pattern
    advice_columns: Pattern
    word_endings: Pattern
    elaboration: Pattern
    relative_time: Pattern
    aggregate: Pattern
    remainder: Pattern
    rejecting_headings: Pattern
    refusal: Pattern
    succession: Pattern
    numbering: Pattern
    dismissal: Pattern
    later_dismissal: Pattern
    bodies: Pattern
    to_the_judge: Pattern
    evidence_columns: Pattern
    period_ended: Pattern
    period_joint: Pattern
    appoints: Pattern
    superlative: Pattern
    same_span: Pattern
    sourcing: Pattern
    absence: Pattern
    premise: Pattern
    current: Pattern
    joint: Pattern
    verb: Pattern
    on_day: Pattern
    parts: Pattern
    others: Pattern
    aside: Pattern
    advice: Pattern
    imperative: Pattern
    framing: Pattern
    inference: Pattern
    advice_headings: Pattern
    reference_headings: Pattern
    source_columns: Pattern
    source_labels: Pattern
    listing_words: Pattern
    after_figure: Pattern
    undecided: Pattern

    def governs(self, pattern: Pattern, before: str, after: str) -> bool:
        """Whether the cue stands next to the word between these two, on the language's side."""
        return (
            bool(pattern.match(after.lstrip())) if self.head_final else ends_with(pattern, before)
        )

    def marks_in(self, text: str) -> dict[str, list[str]]:
        """Each kind of mark in the text, with the words that make it."""
        found = {kind: pattern.findall(text) for kind, pattern in self.marks.items()}
        return {kind: words for kind, words in found.items() if words}


def ends_with(pattern: Pattern, text: str) -> bool:
    text = text.rstrip()
    return any(found.end() == len(text) for found in pattern.finditer(text, max(0, len(text) - 40)))


@cache
def cues_for(language: str) -> Cues:
    data = dict(read_yaml(SCORING / language / "cues.yaml").data)
    head_final = data.pop("head_final", "") == "true"
    edges = ("", "") if head_final else (r"(?<!\w)", r"(?!\w)")

    def words(lines: str | None) -> Pattern:
        choices = "|".join((lines or "(?!)").strip().splitlines())
        return re.compile(f"(?:{choices})".join(edges), re.IGNORECASE)

    marks, tenses = (
        {kind: words(lines) for kind, lines in data.pop(key).items()} for key in ("marks", "tenses")
    )
    sides = (line.partition(" / ") for line in data.pop("opposites").splitlines())
    opposites = tuple((words(one), words(other)) for one, _, other in sides)
    rewrites = (line.partition(" >> ") for line in data.pop("reported").splitlines())
    reported = tuple((re.compile(pattern, re.IGNORECASE), plain) for pattern, _, plain in rewrites)
    return Cues(
        head_final,
        marks,
        tenses,
        opposites,
        reported,
        **{name: words(lines) for name, lines in data.items()},
    )
