import pytest

from finspan.lang.en.numbers import parse_unit


@pytest.mark.parametrize(
    ("heading", "unit"),
    [
        ("(in thousands)", (None, 3)),
        ("$ in millions", ("USD", 6)),
        ("(Dollars in millions, except shares in thousands)", ("USD", 6)),
        ("(millions of Canadian dollars)", ("CAD", 6)),
        ("£'000", ("GBP", 3)),
        ("$000s", ("USD", 3)),
        ("€m", ("EUR", 6)),
        ("US$bn", ("USD", 9)),
        ("TEUR", ("EUR", 3)),
        ("SEKm", ("SEK", 6)),
        ("£", ("GBP", None)),
        ("pence", ("GBP", -2)),
        ("Year 2000", (None, None)),
    ],
)
def test_unit_headings(heading, unit):
    assert parse_unit(heading) == unit
