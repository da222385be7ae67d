from random import Random

from hypothesis import given
from hypothesis import strategies as st

from finspan.corpora.sample.accounts import Outline, draw_accounts
from finspan.corpora.sample.chart import LINES

outlines = st.builds(
    Outline,
    sales=st.integers(10**8, 10**12),
    wanted=st.dictionaries(st.sampled_from(list(LINES)), st.sampled_from([1, -1, 0, None])),
)


@given(outlines, st.integers())
def test_statements_add_up_balance_and_agree_on_the_result(outline, seed):
    accounts = draw_accounts(outline, Random(seed))
    assert accounts["bs.ass"] == accounts["bs.eqLiab"]
    assert accounts["is.netIncome"] == accounts["bs.eqLiab.equity.netIncome"]
    assert min(accounts["bs.eqLiab.equity"]) > 0
    for concept, years in accounts.items():
        parts = [part for part in LINES[concept].parts if part.concept in accounts]
        if parts:
            sums = [sum(p.weight * accounts[p.concept][year] for p in parts) for year in (0, 1)]
            assert list(years) == sums
        elif not concept.endswith(("inventoryChange", "retainedEarnings", "netIncome")):
            assert min(years) > 0, concept


def test_a_wanted_line_exists_and_moves_as_wanted():
    wanted = {"bs.eqLiab.liab.notes": -1, "bs.ass.currAss.inventory": 1}
    for seed in range(20):
        accounts = draw_accounts(Outline(10**9, True, False, False, wanted), Random(seed))
        notes, inventory = (accounts[concept] for concept in wanted)
        assert notes.current < notes.prior
        assert inventory.current > inventory.prior
