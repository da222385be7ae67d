import pytest

from finspan.lang.en.amounts import find_amounts
from finspan.lang.en.respectively import respective_period
from finspan.lang.en.roles import cued_role


@pytest.mark.parametrize(
    ("sentence", "roles"),
    [
        ("Sales increased $5 million, or 3%, to $90 million.", ["change", None]),
        ("Sales rose 3%, or $5 million, on a $2 million decrease in rebates.", ["change"] * 2),
        ("Sales rose from $85 million in 2023 to $90 million.", ["prior", None]),
        ("Fees range from $85 million to $90 million.", [None, None]),
        ("Profit was $9 million, compared to a loss of $2 million.", [None, "prior"]),
        ("Staff costs were £900 (2019: £800).", [None, "prior"]),
        ("Sales were EUR 4.1 million (3.9).", [None, "prior"]),
        ("Rent was $3, $2, and $1 million in 2024, 2023, and 2022.", [None, "prior", None]),
        ("In 2023 and 2024, rent was $2 million and $3 million, respectively.", ["prior", None]),
    ],
)
def test_cues(sentence, roles):
    assert [cued_role(sentence, amount) for amount in find_amounts(sentence)] == roles


def test_each_amount_of_a_series_takes_its_own_date():
    sentence = "At June 30, 2025 and December 31, 2024, $6 and $5 million of $9 million were due."
    dates = ["June 30, 2025", "December 31, 2024"]
    found = [respective_period(sentence, amount) for amount in find_amounts(sentence)]
    assert found == [(0, dates), (1, dates), None]
