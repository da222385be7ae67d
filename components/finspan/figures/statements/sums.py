"""Work through a statement's sums, which settle signs and yield the unprinted subtotals."""

from dataclasses import dataclass, replace
from decimal import Decimal

from finspan.figures.figure import Statement
from finspan.figures.periods import WHENS, When
from finspan.figures.statements.arithmetic import (
    MAX_RUN,
    add,
    is_filled,
    nearest_turns,
    terms,
    turns,
)
from finspan.figures.statements.row import Row, Value, is_consecutive
from finspan.lang.de import captions
from finspan.reports.note import Note


@dataclass(frozen=True, slots=True)
class Sum:
    total: Row
    when: When


def work_out(root: Row, statement: Statement, notes: list[Note]) -> list[Sum]:
    """The sums that hold, and those that fail although their structure is clear."""
    running = statement == "income_statement"
    rows = _bottom_up(root)[:-1] if running else _bottom_up(root)
    sums = [found for row in rows if row.parts for found in _check(row, notes)]
    if running:
        sums += _results(root.parts, notes)
    if statement != "other":
        summed = {found.total for found in sums}
        for row in rows:
            # Rows that do not make up one year's printed total do not make up the other's.
            if row is not root and row.children and (row in summed or not row.values):
                _compute(row)
    return sums


def _bottom_up(row: Row) -> list[Row]:
    return [*(below for child in row.children for below in _bottom_up(child)), row]


def _check(row: Row, notes: list[Note]) -> list[Sum]:
    holding = [when for when in row.values if _settle(row, when)]
    # One year that adds up proves the structure for the other.
    proven = any(row.values[when].number for when in holding)
    sums = []
    for when in row.values:
        if when in holding:
            sums.append(Sum(row, when))
        elif (proven or row.certain) and is_filled(row.parts, when):
            for value in nearest_turns((row.values[when], row.direction), terms(row.parts, when)):
                value.sign = -value.sign
            sums.append(Sum(row, when))
        else:
            notes.append(_unclear(row, when))
    return sums


def _unclear(row: Row, when: When) -> Note:
    key = "unclear_sum" if row.caption else "unclear_unnamed_sum"
    return Note(key, row.location, {"caption": row.caption, "role": when})


def _settle(row: Row, when: When) -> bool:
    total, summands = row.values[when], terms(row.parts, when)
    turned = turns((total, row.direction), summands)
    if turned is None:
        return False
    for value in turned:
        value.sign = -value.sign
    values = [total, *(value for value, _ in summands)]
    # An equation of doubtful values alone holds just as well with every sign turned.
    if any(value.number and (value.settled or not value.doubtful) for value in values):
        for value in values:
            value.doubtful, value.settled = False, True
    return True


def _results(rows: list[Row], notes: list[Note]) -> list[Sum]:
    """In a GuV a subtotal sums the rows above it: all of them, or the last few."""
    sums: list[Sum] = []
    run: list[Row] = []
    clear = True
    for position, row in enumerate(rows):
        if row.parts or not run or not _may_be_subtotal(row):
            run.append(row)
            continue
        start = _start_of_sum(row, run)
        if start is None and captions.RUNNING_RESULT.match(row.caption):
            start = 0
            row.certain = clear and _is_complete(rows[: position + 1], run)
        if start is not None:
            row.parts = run[start:]
            sums += _check(row, notes)
            run[start:] = [row]
            clear = clear or start == 0
        elif row.caption and not captions.TOTAL.search(row.caption):
            run.append(row)
            clear = False
        else:
            notes += [_unclear(row, when) for when in row.values]
    return sums


def _may_be_subtotal(row: Row) -> bool:
    names_sum = captions.SUBTOTAL.search(row.caption) or captions.TOTAL.search(row.caption)
    return not row.caption or row.kind == "result" or bool(names_sum)


def _start_of_sum(row: Row, run: list[Row]) -> int | None:
    def years(start: int) -> int:
        found = ((when, value) for when, value in row.values.items() if value.number or not start)
        return sum(
            turns((v, row.direction), terms(run[start:], when)) is not None for when, v in found
        )

    shortest = len(run) - (1 if row.caption else 2)
    best, most = None, 0
    for start in (0, *range(shortest, max(len(run) - MAX_RUN, 0), -1)):
        if (found := years(start)) > most:
            best, most = start, found
        if most == len(row.values):
            break
    return best


def _is_complete(rows: list[Row], run: list[Row]) -> bool:
    numbered = all(row.ordinal or not row.caption or row.parts for row in rows)
    known = all(row.kind or row.parts for row in run)
    return (
        numbered and known and is_consecutive(rows) and all(is_consecutive(r.children) for r in run)
    )


def _compute(row: Row) -> None:
    parts = row.parts
    numbered = row.level is not None or all(part.ordinal for part in parts)
    if not (parts and numbered and is_consecutive(parts)):
        return
    for when in WHENS:
        if when in row.values or not all(when in part.values for part in parts):
            continue
        summands = [(part.values[when], part.direction) for part in parts]
        values = [value for value, _ in summands]
        if all(v.settled for v in values) and len({value.currency for value in values}) == 1:
            row.values[when] = _total(row, values[0], add(summands).value, values)


def _total(row: Row, first: Value, counted: Decimal, values: list[Value]) -> Value:
    # With the sign that the statement would have printed.
    sign = first.sign if row.kind == "expense" else 1
    return replace(
        first,
        number=counted * row.direction * sign + 0,
        precision=sum((value.precision for value in values), Decimal(0)),
        source=f"{row.location}, added up from its rows",
        computed=True,
        sign=sign,
    )
