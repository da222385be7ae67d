from datetime import date

import pytest

from finspan.figures.figure import Period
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
