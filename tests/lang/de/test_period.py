from datetime import date

import pytest

from finspan.lang.de.amounts import find_amounts
from finspan.lang.de.period import stated_period

JUNE, DECEMBER, WEEKS_53 = date(2024, 6, 30), date(2024, 12, 31), date(2025, 1, 4)


@pytest.mark.parametrize(
    ("opening", "year_end", "expected"),
    [
        ("Zum 30. Juni 2024", JUNE, "current"),
        ("Zum 30.06.2023", JUNE, "prior"),
        ("Zum 30.06.2025", JUNE, "other"),
        ("Zum 31.12.2023", JUNE, "unclear"),
        ("In der Saison 2023/24", JUNE, "current"),
        ("Im Jahr 2023", JUNE, "unclear"),
        ("Im Jahr 2023", DECEMBER, "prior"),
        ("Zum 30.12.2023", WEEKS_53, "prior"),
        ("Im Jahr 2024", WEEKS_53, "current"),
        ("Im Vorjahr", None, "prior"),
        ("Wie im Vorjahr", DECEMBER, None),
        ("Gegenüber dem Jahr 2023", DECEMBER, None),
    ],
)
def test_periods_come_from_dates(opening, year_end, expected):
    sentence = f"{opening} betrug der Bestand TEUR 5."
    assert stated_period(sentence, find_amounts(sentence)[0], 0, year_end) == expected
