from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from finspan.lang.amount import Interval
from finspan.lang.de.amounts import find_amounts
from finspan.lang.de.spelling import STYLES, AmountStyle

values = st.decimals(min_value=-(10**11), max_value=10**11, places=2)


@pytest.mark.parametrize(
    ("style", "value", "text", "number"),
    [
        (AmountStyle("TEUR {}", 3, 0), "1234500", "TEUR 1.235", "1.235"),
        (AmountStyle("{} €", 0, 2), "-1234.5", "-1.234,50 €", "-1.234,50"),
        (AmountStyle("€ {} Mio.", 6, 1, minus="minus "), "-1240000", "minus € 1,2 Mio.", "1,2"),
        (AmountStyle("TEUR {}", 3, 0, minus="./. "), "-438000", "TEUR ./. 438", "438"),
        (AmountStyle("TEUR {}", 3, 0), "-400", "TEUR 0", "0"),
    ],
)
def test_spells_unit_rounding_and_sign(style, value, text, number):
    spelled = style.spell(Decimal(value))
    assert (spelled.text, spelled.text[spelled.start : spelled.end]) == (text, number)


@given(values)
def test_every_spelling_is_read_back(value):
    for style in STYLES:
        spelled = style.spell(value)
        lead = "Das Ergebnis beträgt "
        [amount] = find_amounts(f"{lead}{spelled.text} und ist geprüft.")
        assert (amount.start - len(lead), amount.end - len(lead)) == (spelled.start, spelled.end)
        assert (amount.value, amount.precision) == (style.round(value), style.precision)
        assert amount.interval.agrees(Interval.rounded(value, Decimal("0.01")))


@given(values)
def test_a_bare_number_is_read_back_with_its_neighbours_unit(value):
    for style in STYLES:
        bare = style.spell(value, bare=True)
        _, prior = find_amounts(f"{style.spell(Decimal(7_000_000_000)).text} (Vj. {bare.text})")
        assert (prior.text, prior.value) == (bare.text[bare.start : bare.end], style.round(value))
