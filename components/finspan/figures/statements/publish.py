"""Turn a sheet's rows into the records that the rest of finspan works with."""

from collections import Counter
from dataclasses import dataclass

from finspan.figures.figure import Figure, Origin, Summation
from finspan.figures.periods import When
from finspan.figures.statements.line import Line
from finspan.figures.statements.row import Row
from finspan.figures.statements.sums import Sum
from finspan.figures.statements.tables import Sheet
from finspan.lang.de import captions

_Figures = dict[Row, dict[When, Figure]]


@dataclass(frozen=True, slots=True)
class Published:
    figures: list[Figure]
    lines: list[Line]
    summations: list[Summation]
    subtotals: list[Line]


def publish(sheet: Sheet, origin: Origin = "table") -> Published:
    figures = {
        row: {when: _figure(sheet, row, when, origin) for when in row.values}
        for row in sheet.root.walk()
    }
    named = [row for row in figures if row.values and _is_named(row)]
    keys = _keys(sheet, named)
    in_statement = figures if sheet.statement == "income_statement" else ()
    bare = [row for row in in_statement if row.values and not _is_named(row)]
    return Published(
        figures=[figure for by_year in figures.values() for figure in by_year.values()],
        lines=[_line(sheet, row, figures[row], keys) for row in named],
        summations=[_summation(found, figures) for found in sheet.sums],
        subtotals=[_line(sheet, row, figures[row], keys | {row: row.location}) for row in bare],
    )


def _is_named(row: Row) -> bool:
    return row.match is not None or bool(captions.TOTAL.sub("", row.caption))


def _parents(row: Row) -> tuple[str, ...]:
    return tuple(above.caption for above in row.ancestors() if above.parent and above.caption)[::-1]


def _figure(sheet: Sheet, row: Row, when: When, origin: Origin) -> Figure:
    value = row.values[when]
    return Figure(
        concept=row.match.entry.concept if row.match else None,
        caption=row.caption or None,
        period=value.period,
        value=value.number,
        precision=value.precision,
        currency=value.currency,
        origin=origin,
        source=value.source,
        statement=sheet.statement,
        parents=_parents(row),
        computed=value.computed,
    )


def _keys(sheet: Sheet, rows: list[Row]) -> dict[Row, str]:
    # One table can hold several sheets, so their first rows tell them apart.
    first = next((row.location for row in sheet.root.children), sheet.root.location)
    place = first if sheet.statement == "other" else sheet.statement
    keys = {}
    seen: Counter[str] = Counter()
    for row in rows:
        key = f"{place}: {' > '.join((*_parents(row), row.caption))}"
        seen[key] += 1
        keys[row] = (
            row.match.entry.concept if row.match else key + f" ({seen[key]})" * (seen[key] > 1)
        )
    return keys


def _line(sheet: Sheet, row: Row, figures: dict[When, Figure], keys: dict[Row, str]) -> Line:
    return Line(
        key=keys[row],
        concept=row.match.entry.concept if row.match else None,
        captions=(row.caption,) if row.caption else (),
        parents=_parents(row),
        parent_key=next((keys[above] for above in row.ancestors() if above in keys), None),
        statement=sheet.statement,
        kind=row.kind,
        scope=sheet.scope,
        current=(figures["current"],) if "current" in figures else (),
        prior=(figures["prior"],) if "prior" in figures else (),
        flipped=frozenset(figures[when] for when, value in row.values.items() if value.sign < 0),
        unsettled=frozenset(figures[when] for when in figures if not _sign_known(row, when)),
    )


def _sign_known(row: Row, when: When) -> bool:
    value = row.values[when]
    # Arithmetic shows that a row of unknown kind is deducted, but not whether it is an expense.
    return value.settled and (row.kind not in (None, "other") or value.number * value.sign >= 0)


def _summation(found: Sum, figures: _Figures) -> Summation:
    """The weights apply to the values as printed."""
    total, when = found.total, found.when
    side = total.values[when].sign * total.direction
    rows = [row for part in total.parts for row in part.stated(when) if when in row.values]
    parts = ((figures[row][when], row.values[when].sign * row.direction * side) for row in rows)
    return Summation(figures[total][when], tuple(parts))
