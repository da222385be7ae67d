from datetime import date
from decimal import Decimal

import pytest

from finspan.figures.figure import Figure, Period
from finspan.figures.filing_periods import FilingPeriods, filing_periods
from finspan.figures.periods import column_periods, prior_year, stated_period, when

SEASON = Period(date(2024, 6, 30), date(2023, 7, 1))


@pytest.mark.parametrize(
    ("text", "period"),
    [
        ("vom 1. Juli 2023 bis zum 30. Juni 2024", SEASON),
        ("01.07.2023- 30.06.2024 EUR", SEASON),
        ("1.7.–30.6.24", SEASON),
        ("Bilanz zum 31. März 2024", Period(date(2024, 3, 31))),
        ("31. Dez. 2023", Period(date(2023, 12, 31))),
        ("31.02.2023", None),
        ("1.120.230,00", None),
    ],
)
def test_stated_period(text, period):
    assert stated_period(text) == period


def test_the_prior_year_ends_the_day_before_a_short_year():
    assert prior_year(Period(date(2023, 12, 31), date(2023, 7, 1))).end == date(2023, 6, 30)


def test_the_end_of_february_stays_the_end_of_february():
    assert prior_year(Period(date(2025, 2, 28))).end == date(2024, 2, 29)


def test_a_last_quarter_is_not_the_fiscal_year():
    assert when(Period(date(2024, 6, 30), date(2024, 4, 1)), SEASON) is None


def test_calendar_years_beside_a_split_fiscal_year_count_only_in_the_statements():
    assert column_periods(["2024", "2023"], SEASON, statutory=False) == [None, None]
    roles = [role for role, _ in column_periods(["2024", "2023"], SEASON, statutory=True)]
    assert roles == ["current", "prior"]


def period(text):
    return Period(*map(date.fromisoformat, reversed(text.split())))


HALF = FilingPeriods(period("2024-09-29 2025-03-29"), interim=True)
WEEKS = FilingPeriods(period("2023-10-01 2024-09-28"))


@pytest.mark.parametrize(
    ("filing", "dates", "expected"),
    [
        (HALF, "2025-03-29", "current instant"),
        (HALF, "2024-09-28", "prior instant"),
        (HALF, "2024-03-30", "other instant"),
        (HALF, "2025-04-02", "other instant"),
        (HALF, "2024-09-29 2025-03-29", "current year_to_date"),
        (HALF, "2024-12-29 2025-03-29", "current quarter"),
        (HALF, "2023-10-01 2024-03-30", "prior year_to_date"),
        (HALF, "2023-12-31 2024-03-30", "prior quarter"),
        (HALF, "2024-09-29 2024-12-28", "other quarter"),
        (HALF, "2023-10-01 2024-09-28", "other year"),
        (HALF, "2024-03-31 2025-03-29", "other year"),
        (WEEKS, "2023-10-01 2024-09-28", "current year"),
        (WEEKS, "2022-09-25 2023-09-30", "prior year"),
        (WEEKS, "2021-09-26 2022-09-24", "other year"),
        (WEEKS, "2024-06-30 2024-09-28", "current quarter"),
        (WEEKS, "2023-09-30", "prior instant"),
        (FilingPeriods(period("2024-09-28")), "2022-09-25 2023-09-30", "prior year"),
        (FilingPeriods(period("2024-09-28")), "2023-09-30", "prior instant"),
        (FilingPeriods(period("2024-09-28")), "2024-06-30 2024-09-28", "current quarter"),
    ],
)
def test_a_filing_keeps_quarters_and_years_apart(filing, dates, expected):
    assert " ".join(filing.classify(period(dates))) == expected


@pytest.mark.parametrize(
    ("before", "interim"), [("2023-01-01 2023-06-30", True), ("2023-01-01 2023-12-31", False)]
)
def test_a_half_year_is_told_from_a_short_year_by_its_comparatives(before, interim):
    dates = ("2024-04-01 2024-06-30", "2024-01-01 2024-06-30", before)
    one = Decimal(1)
    figures = [Figure("a", None, period(text), one, one, "EUR", "xbrl", "") for text in dates]
    assert filing_periods(figures, None) == FilingPeriods(period(dates[1]), interim)
