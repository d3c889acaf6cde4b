from datetime import date
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from testbed.model.period import Period
from testbed.values.quantity import Quantity, distinct
from testbed.values.reading import reader_for
from testbed.values.spelling import Speller
from testbed.values.times import Day

READER = reader_for("en")
SPELLER = Speller(READER.language, "GBP")


def value(text):
    (mention,) = READER.values(text)
    return mention.value


@pytest.mark.parametrize(
    ("truth", "right", "wrong"),
    [
        (
            "12%",
            ["12.0 percent", "twelve per cent", "12 %"],
            ["112%", "1.2%", "-12%", "13%", "$12"],
        ),
        ("3.8%", ["nearly 4%", "3,8%", "one in twenty-six"], ["8.3%", "3.7%", "over 4%", "5%"]),
        ("64%", ["just under two-thirds", "over 60%", "about 65%"], ["60%", "half", "over 10%"]),
        (
            "$1,240,000",
            ["$1.2M", "1,240,000 dollars", "USD 1.24 million", "$1240k", "1 240 000"],
            ["$1.3M", "£1.24m", "$124,000", "$1 million", "$1,240,500"],
        ),
        ("72 hours", ["three days", "72 h", "3 days"], ["72 days", "2 days", "27 hours"]),
        ("150 minutes", ["2 h 30 min", "two and a half hours"], ["2 hours", "150 hours"]),
        ("18 months", ["a year and a half", "1.5 years"], ["half a year"]),
        ("8,500 kilograms", ["8.5 tonnes"], ["8,500 tonnes"]),
    ],
)
def test_a_value_is_matched_in_any_spelling_unit_or_honest_rounding(truth, right, wrong):
    assert [text for text in right + wrong if value(text).says(value(truth))] == right


@pytest.mark.parametrize(
    "text",
    ["31 March 2027", "March 31st, 2027", "2027-03-31", "31/03/2027", "3/31/2027", "31-Mar-27",
     "the thirty-first of March 2027", "31 MARCH 2027"],
)  # fmt: skip
def test_dates(text):
    assert value(text) == Day(2027, 3, 31)


@pytest.mark.parametrize(
    "text",
    [
        "Q3 2026",
        "2026-Q3",
        "Q3 FY26",
        "3Q26",
        "the third quarter of 2026",
        "July to September 2026",
    ],
)
def test_periods(text):
    assert value(text) == Period(2026, 7, 3)


@pytest.mark.parametrize("text", ["INV-2041", "at 14:05", "doc-12345678", "we may march", "one of"])
def test_what_only_looks_like_a_value_is_none(text):
    assert READER.values(text) == []


@given(
    st.decimals("0.1", "99999999", places=1),
    st.sampled_from(["percent", "money", "count", "days", "hours"]),
)
def test_a_spelled_figure_reads_back(amount, unit):
    assert value(f"It was {SPELLER.figure(amount, unit)}.").amount == amount


@given(st.dates(date(1995, 1, 1), date(2049, 12, 31)), st.sampled_from([1, 3, 6, 12]))
def test_a_spelled_date_or_period_reads_back(day, months):
    assert value(SPELLER.day(day)) == Day(day.year, day.month, day.day)
    assert value(SPELLER.period(Period.around(day, months))) == Period.around(day, months)


@given(st.integers(10, 999), st.integers(-60, 60), st.sampled_from(["", "about"]))
def test_no_rounding_of_a_value_gives_one_that_is_distinct_from_it(tenths, gap, bound):
    one, other = Decimal(tenths) / 10, Decimal(max(tenths + gap, 1)) / 10
    rounded = Quantity(Decimal(round(one)), "percent", bound=bound)
    both = rounded.says(Quantity(one, "percent")) and rounded.says(Quantity(other, "percent"))
    assert not (both and distinct(one, other, "percent"))


def test_names_are_runs_of_capitals_but_not_first_words_or_months():
    text = "Against Corvexa, the October 2026 Broker Portal team lost. Idle VMs cost more."
    assert READER.names(text) == ["Corvexa", "Broker Portal"]
