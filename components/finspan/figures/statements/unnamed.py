"""Concepts that only the arithmetic reveals: bare subtotals, and breakdowns in the notes."""

from finspan.figures.statements.concepts import Concepts
from finspan.figures.statements.row import Row

# Narrowest first.
_SUBTOTALS = tuple(
    f"de-gaap-ci:is.netIncome.regular.{name}"
    for name in (
        "operatingTC.grossTradingProfit.totalOutput",
        "operatingTC.grossTradingProfit",
        "operatingCOGS.grossOpProfit",
        "operatingTC",
        "fin",
    )
)
# A total of fewer units equals some line by chance.
_TELLING_UNITS = 100


def name_subtotals(root: Row, concepts: Concepts) -> None:
    """A GuV subtotal without a caption is the line that its rows, and no others, make up."""
    items = [row for row in root.parts if row.caption and not _is_running(row)]
    for total in (row for row in root.parts if _is_running(row) and not row.caption):
        summed = _items_of(total)
        if not set(summed) <= set(items):
            continue
        # A neighbour without a concept may belong to the line as well.
        first, last = items.index(summed[0]), items.index(summed[-1])
        if not all(row.match for row in items[max(first - 1, 0) : last + 2]):
            continue
        taken = _concepts_in(root)
        for match in filter(None, map(concepts.named, _SUBTOTALS)):
            inside = [r for r in items if r.match and concepts.within(r.match.entry, match.entry)]
            if inside == summed and match.entry.concept not in taken:
                total.match, total.kind = match, match.entry.kind
                break
    concepts.follow_format(list(root.walk()))


def name_breakdowns(statement: Row, table: Row, concepts: Concepts) -> None:
    """An abridged Bilanz leaves a line's parts to a table of the notes with the same total."""
    totals = [row for row in table.walk() if row.parts and "current" in row.values]
    for line in statement.walk():
        if line.match and not line.parts and "current" in line.values:
            for total in totals:
                value = total.values["current"]
                telling = value.number >= _TELLING_UNITS * value.precision
                if telling and value.interval.agrees(line.values["current"].interval):
                    concepts.assign_breakdown(total.parts, line.match.entry)


def _concepts_in(root: Row) -> set[str]:
    entries = [row.match.entry for row in root.walk() if row.match]
    return {concept for entry in entries for concept in (entry.concept, *entry.equivalents)}


def _is_running(row: Row) -> bool:
    """It sums rows above it, not rows below it."""
    return bool(row.parts) and row.parts[0].parent is not row


def _items_of(total: Row) -> list[Row]:
    return [x for row in total.parts for x in (_items_of(row) if _is_running(row) else [row])]
