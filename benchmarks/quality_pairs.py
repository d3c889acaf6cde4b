"""The offline estimate of report quality against people's preferences between two reports.

    python benchmarks/quality_pairs.py PAIRS

Each line has a `question`, `text`, `text_b` and a `label`: whether `text` was preferred, or null.
Such reports come with no key and no sources, so each claim with a citation counts as supported.
"""

import argparse
import json
from pathlib import Path
from statistics import fmean

from testbed.judging.claims import read_report
from testbed.judging.clauses import Clauses
from testbed.judging.findings import Findings
from testbed.judging.kit import kit_for
from testbed.judging.offline import matcher_for
from testbed.judging.quality import Reviewed, rate
from testbed.model.score import Verdict

WORD_LIMIT = 2000


def quality(question: str, report: str) -> float:
    kit = kit_for("en")
    parsed = read_report(report, kit.cues)
    claims = [Clauses(claim, kit) for claim in parsed.claims]
    cited = {
        one: Verdict(about=one.text, holds=True, reason="Cited.")
        for one in claims
        if any(not marker.tentative for marker in one.claim.markers)
    }
    reviewed = Reviewed(question, WORD_LIMIT, parsed.words, claims, [], Findings(), cited)
    return fmean(rating.value for rating in rate(reviewed, matcher_for(question, [], kit)).values())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pairs", type=Path)
    rows = map(json.loads, parser.parse_args().pairs.read_bytes().splitlines())
    untied = [row for row in rows if row["label"] is not None]
    for name, worth in (("the estimate", quality), ("length", lambda _, text: len(text))):
        gaps = [
            worth(row["question"], row["text"]) - worth(row["question"], row["text_b"])
            for row in untied
        ]
        agreed = sum(
            gap != 0 and (gap > 0) == r["label"] for gap, r in zip(gaps, untied, strict=True)
        )
        print(f"{name} agrees on {agreed} of {len(untied)} untied pairs")


if __name__ == "__main__":
    main()
