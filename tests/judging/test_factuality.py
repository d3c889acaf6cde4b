from statistics import harmonic_mean

import pytest

CLAIM = "Norhaven was late with 23% of shipments"


@pytest.mark.parametrize(
    "report",
    [
        f"{CLAIM} [<late>].",
        f"{CLAIM}. [<late>]",
        f"{CLAIM} (Source: <late>).",
        f"{CLAIM} ([the scorecard](<late>)).",
        f"{CLAIM} [1].\n\n## Sources\n[1] <late>",
        f"{CLAIM} [1, 3].\n\nReferences:\n[1] <canteen>\n[3] <late>",
        f"{CLAIM} [1][3].\n\nSources\n\n1. <canteen>\n2. <cause>\n3. <late>",
        f"{CLAIM} [1-3].\n\n[1]: <canteen>\n[2]: <late>\n[3]: <cause>",
        f"{CLAIM}.[^a]\n\n[^a]: <late>",
        f"{CLAIM}【1】.\n\n## Sources\n【1】 <late>",
        f"{CLAIM}【11†L12-L20】.\n\n## Sources\n[11] <late>",
        f"{CLAIM} \\[4\\].\n\n## Sources\n\\[4\\] <late>",
        f"{CLAIM}.2\n\n#### Works cited\n1. <cause>\n2. Scorecard, accessed today, <late>",
        f"{CLAIM}<sup>1</sup>.\n\n## Sources\n1. <late>",
        f"{CLAIM} (Okafor et al., 2026).\n\n## References\n- Okafor, B. (2026). Scorecard. <late>",
        f"{CLAIM}.\n\nSource: <late>",
        f"| Finding | Source |\n|-|-|\n| {CLAIM} | <late> |",
    ],
)
def test_a_citation_counts_in_any_style(judged, report):
    score = judged(report)
    assert (score.found, score.factuality, len(score.claims)) == (("late",), 1, 1)


@pytest.mark.parametrize("field", ["id", "url", "path", "name", "title"])
def test_one_source_has_many_spellings(judged, plain_world, holder, field):
    index = plain_world.index
    name = getattr(index.get(holder["notice"]).entry, field)
    (claim,) = judged(f"We must give Norhaven notice by 31 March 2027 [1].\n\n[1]: {name}").claims
    assert claim.holds or (field in ("name", "title") and len(index.named(name, 5)) > 1)


def test_a_name_that_several_documents_share_is_flagged(judged, plain_world):
    titles = [entry.title for entry in plain_world.entries() if entry.source == "email"]
    shared = next(title for title in titles if titles.count(title) > 1)
    assert "ambiguous" in judged(f"{CLAIM} [1].\n\n[1]: {shared}").claims[0].reason


@pytest.mark.parametrize(
    ("citation", "reason"),
    [
        ("", "No citation"),
        ("[2026 Q3]", "No citation"),
        ("[<canteen>]", "does not give 23%"),
        ("[doc-00000000]", "not in the corpus"),
        ("(missing.xlsx)", "not in the corpus"),
        ("[7]", "no entry"),
    ],
)
def test_a_true_claim_without_a_true_source_is_found_and_unsupported(judged, citation, reason):
    score = judged(f"{CLAIM} {citation}.")
    assert (score.found, score.factuality) == (("late",), 0)
    assert reason in score.claims[0].reason


@pytest.mark.parametrize(
    ("claim", "supported"),
    [
        ("Norhaven delivered 9% of shipments late [<draft-late>].", False),
        ("A withdrawn draft put Norhaven's late deliveries at 9% [<draft-late>].", True),
        ("Norhaven was late with 31% of shipments [<late>].", False),
        ("Norhaven was late with 23% of shipments in Q1 2026 [<late>].", False),
        ("Norhaven's delays come down to a surplus of night-shift drivers [<cause>].", False),
        ("Norhaven is short of drivers at night [<cause>].", True),
        ("Norhaven has lost its operating licence [<late>].", False),
        ("Spend with Norhaven grew by $630,000 in a year [<spend>][<old-spend>].", True),
        ("Spend with Norhaven grew by $700,000 in a year [<spend>][<old-spend>].", False),
        ("Spend with Norhaven grew by $630,000 in a year [<spend>].", False),
    ],
)
def test_a_claim_is_checked_against_what_its_sources_say(judged, claim, supported):
    assert judged(claim).factuality == supported


def test_advice_and_framing_are_no_claims(judged):
    score = judged(
        "For Ann Lee, 11 December 2026\n\n"
        "This report covers the carrier. We should tender within 30 days.\n\n- Ask Legal"
    )
    assert (score.factuality, score.overall) == (None, 0)


def test_overall_is_the_harmonic_mean(judged):
    score = judged(f"{CLAIM} [<late>]. We spend $610k with Norhaven [<canteen>].")
    parts = score.insight_recall, score.distractor_avoidance, score.factuality, score.report_quality
    assert parts[:3] == pytest.approx((1 / 6, 0.8, 0.5))
    assert score.overall == pytest.approx(harmonic_mean(parts))
