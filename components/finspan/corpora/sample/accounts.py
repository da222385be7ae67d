"""Two years of a fictional company's Bilanz and GuV, which add up and balance."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from finspan.corpora.sample.chart import ASSETS, EQUITY_AND_LIABILITIES, INCOME, LINES, Line

BY_NATURE = LINES["is.netIncome.regular.operatingTC"]
BY_FUNCTION = LINES["is.netIncome.regular.operatingCOGS"]
EXTRAORDINARY = LINES["is.netIncome.extraord"]
EQUITY = LINES["bs.eqLiab.equity"]
_ORDINARY = LINES["is.netIncome.regular"]
_TAX = "is.netIncome.tax"
_CARRIED_FORWARD = "bs.eqLiab.equity.retainedEarnings"
_SIGNED = ("inventoryChange", "retainedEarnings")


class Years(NamedTuple):
    """An amount in cents, in both years."""

    current: int
    prior: int


Accounts = dict[str, Years]
"""By concept, with the sign that de-gaap-ci tags. A line that the company lacks is left out."""


@dataclass(frozen=True, slots=True)
class Outline:
    """What is settled before the figures are drawn."""

    sales: int
    """In cents."""
    profitable: bool
    by_function: bool
    """Umsatzkostenverfahren rather than Gesamtkostenverfahren."""
    extraordinary: bool
    """Whether the year is one in which the GuV still had extraordinary items."""
    wanted: Mapping[str, int | None]
    """Lines that the company should have: 1 if rising, -1 if falling, 0 if unchanged."""


def draw_accounts(outline: Outline, rng: Random) -> Accounts:
    leaves = _draw_leaves(outline, rng)
    _settle_result(leaves, outline, rng)
    _settle_balance(leaves)
    for line in LINES.values():
        if parts := [(leaves[p.concept], p.weight) for p in line.parts if p.concept in leaves]:
            leaves[line.concept] = weighted_sum(parts)
    return leaves


def _draw_leaves(outline: Outline, rng: Random) -> Accounts:
    unused = [BY_NATURE if outline.by_function else BY_FUNCTION]
    unused += [] if outline.extraordinary else [EXTRAORDINARY]
    skipped = {leaf.concept for line in unused for leaf, _ in line.leaves()}
    needed, directions = _wanted_leaves(outline.wanted)
    trend = rng.gauss(0.03, 0.06)
    leaves = {}
    for concept, line in LINES.items():
        if (
            line.parts
            or concept in skipped
            or (concept not in needed and rng.random() >= line.chance)
        ):
            continue
        # Large lines of the GuV move together; small ones and balances are erratic.
        steady = concept.startswith("is.") and line.size > 0.03
        current = outline.sales * line.size * rng.lognormvariate(0, 0.2 if steady else 0.6)
        growth = rng.gauss(trend, 0.025) if steady else rng.uniform(-0.4, 0.4)
        direction = directions.get(concept)
        if direction is not None:
            growth = direction * (abs(growth) + 0.005)
        prior = current / (1 + growth)
        if concept.endswith(_SIGNED) and rng.random() < 0.25:
            current, prior = -prior, -current
        elif concept.startswith(EQUITY.concept) and not concept.endswith(_SIGNED):
            # Capital and reserves are round, and mostly stay as they are.
            prior = float(f"{prior:.3g}")
            current = float(f"{current:.3g}") if direction else prior
        leaves[concept] = Years(round(current), round(prior))
    return leaves


def _wanted_leaves(wanted: Mapping[str, int | None]) -> tuple[set[str], dict[str, int]]:
    needed = set()
    directions: dict[str, int] = {}
    # Totals come first, so that what is said of a single line overrides them.
    for concept in reversed(LINES):
        if concept not in wanted:
            continue
        line, direction = LINES[concept], wanted[concept]
        needed.add(max(line.leaves(), key=lambda leaf: leaf[0].chance)[0].concept)
        if direction is not None and not line.is_result:
            directions |= {leaf.concept: direction * weight for leaf, weight in line.leaves()}
    return needed, directions


def _settle_result(leaves: Accounts, outline: Outline, rng: Random) -> None:
    """Scale the costs to a plausible margin, tax the profit, and carry the result into equity."""
    operating = BY_FUNCTION if outline.by_function else BY_NATURE
    costs = [leaf.concept for leaf, weight in operating.leaves() if weight < 0]
    margin = rng.uniform(0.03, 0.14) if outline.profitable else rng.uniform(-0.07, -0.01)
    surplus = _total(_ORDINARY, leaves).current - margin * outline.sales
    _scale(leaves, costs, 1 + surplus / _sum(leaves, costs).current)

    taxed = zip(_total(_ORDINARY, leaves), leaves[_TAX], strict=True)
    leaves[_TAX] = Years(*(max(round(base * rng.uniform(0.2, 0.35)), low) for base, low in taxed))

    result = leaves["bs.eqLiab.equity.netIncome"] = _total(INCOME, leaves)
    carried = leaves[_CARRIED_FORWARD].prior
    dividend = round(max(0, min(result.prior, carried + result.prior)) * rng.choice((0, 0.5)))
    leaves[_CARRIED_FORWARD] = Years(carried + result.prior - dividend, carried)


def _settle_balance(leaves: Accounts) -> None:
    """Scale the debts to what equity leaves open; cash or trade payables take the rest."""
    if (shortfall := -min(_total(EQUITY, leaves))) >= 0:
        paid_in = round(float(f"{2 * shortfall + 10**6:.2g}"))
        capital = leaves["bs.eqLiab.equity.subscribed"]
        leaves["bs.eqLiab.equity.subscribed"] = Years(*(year + paid_in for year in capital))
    debts = [
        leaf.concept
        for part in EQUITY_AND_LIABILITIES.parts
        if part is not EQUITY
        for leaf, _ in part.leaves()
    ]
    open_amount = sum(_total(ASSETS, leaves)) - sum(_total(EQUITY, leaves))
    _scale(leaves, debts, max(0.2, open_amount / sum(_sum(leaves, debts))))
    sides = zip(_total(ASSETS, leaves), _total(EQUITY_AND_LIABILITIES, leaves), strict=True)
    gaps = [assets - claims for assets, claims in sides]
    for concept, sign in (("bs.eqLiab.liab.trade", 1), ("bs.ass.currAss.cashEquiv", -1)):
        filled = zip(leaves[concept], gaps, strict=True)
        leaves[concept] = Years(*(year + max(0, sign * gap) for year, gap in filled))


def weighted_sum(terms: Iterable[tuple[Years, int]]) -> Years:
    current = prior = 0
    for years, weight in terms:
        current += weight * years.current
        prior += weight * years.prior
    return Years(current, prior)


def _total(line: Line, leaves: Accounts) -> Years:
    return weighted_sum(
        (leaves[leaf.concept], weight) for leaf, weight in line.leaves() if leaf.concept in leaves
    )


def _sum(leaves: Accounts, concepts: list[str]) -> Years:
    return weighted_sum((leaves[concept], 1) for concept in concepts if concept in leaves)


def _scale(leaves: Accounts, concepts: list[str], factor: float) -> None:
    for concept in concepts:
        if concept in leaves:
            leaves[concept] = Years(*(round(year * factor) for year in leaves[concept]))
