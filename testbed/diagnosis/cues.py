"""The wording that the checks listen for, and the taxonomies, from `scoring/diagnosis/`."""

import re
from dataclasses import dataclass
from functools import cache

from testbed.model.bundled import SCORING
from testbed.model.yaml_file import read_yaml

DATA = SCORING / "diagnosis"
_Pattern = re.Pattern[str]


@dataclass(frozen=True)
class Cues:
    error: _Pattern
    outage: _Pattern
    nothing: _Pattern
    failing: _Pattern
    passing: _Pattern
    ends: _Pattern
    execution: _Pattern
    observation: _Pattern
    agreement: _Pattern
    refusal: _Pattern
    go_ahead: _Pattern
    changes: _Pattern
    reads: _Pattern
    hands_off: _Pattern
    wants_person: _Pattern
    done: _Pattern
    made_up: _Pattern
    counted: _Pattern
    verified: _Pattern
    finished: _Pattern
    asks_confirmation: _Pattern
    only_once: _Pattern


@dataclass(frozen=True)
class Term:
    name: str
    meaning: str
    advice: str
    fell: str = ""
    rose: str = ""


@cache
def cues() -> Cues:
    patterns = read_yaml(DATA / "cues.yaml").parse(dict[str, list[str]])
    return Cues(
        **{
            name: re.compile("|".join(f"(?:{one})" for one in some), re.IGNORECASE)
            for name, some in patterns.items()
        }
    )


@cache
def taxonomy(name: str) -> dict[str, Term]:
    """`modes`, `causes` or `stages`."""
    return read_yaml(DATA / f"{name}.yaml").parse(dict[str, Term])
