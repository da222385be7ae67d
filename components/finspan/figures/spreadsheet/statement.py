"""Set a sheet with captions and period columns as the tables of a report, to be read like them."""

import re
from collections.abc import Iterator, Sequence
from decimal import ROUND_HALF_UP, Context, Decimal
from itertools import pairwise
from pathlib import Path

from finspan.figures.figure import Statement
from finspan.figures.periods import names_period
from finspan.figures.spreadsheet.numbers import Numbers, numbers_of, text_of
from finspan.figures.statements.headers import is_plain, names_column, unit_in
from finspan.figures.statements.identify import LANDMARKS
from finspan.figures.statements.sections import is_title, unnumbered
from finspan.lang.de import captions
from finspan.reports.note import Note
from finspan.reports.report import Table
from finspan.tabular import Sheet

_HEADINGS: dict[Statement, tuple[str, ...]] = {
    "assets": ("Bilanz", "Aktiva"),
    "equity_and_liabilities": ("Bilanz", "Passiva"),
    "income_statement": ("Gewinn- und Verlustrechnung",),
}
_ROUNDING = Context(prec=400, rounding=ROUND_HALF_UP)
# The Bilanz has these too.
_not_only_income = re.compile(r"(?i)(?:konzern)?jahres|steuern(?! vom)")

Rows = list[list[str]]


def statement_tables(sheet: Sheet, path: Path, place: str, notes: list[Note]) -> Iterator[Table]:
    """Rows that are not a table's own are blank in it, so that all keep their numbers."""
    texts = [[text_of(cell) for cell in row] for row in sheet.rows]
    header = next((index for index, row in enumerate(texts) if _is_header(row)), None)
    if header is None:
        return
    later = (at for at in range(header + 2, len(texts)) if _states_units(texts, at, header))
    headers = [header, *later]
    rows = _in_german(sheet, texts, headers, path, place, notes)
    titles = [" ".join(filter(None, row)) for row in rows[:header] if any(row)]
    starts = _starts(rows, header)
    for (start, statement), (end, _) in pairwise([*starts, (len(rows), None)]):
        filled = (
            at for at in range(start, end) if not all(map(_is_head, _dated(rows, at, header)))
        )
        first = next(filled, end - 1)
        above = max(at for at in headers if at <= first)
        heads = range(above, above + 1 + _is_header_rest(rows, above + 1))
        own = [
            row if at in heads or max(start, above) <= at < end else [""] * len(row)
            for at, row in enumerate(rows)
        ]
        # A unit is looked for in the two innermost headings.
        units = [title for title in titles if captions.STATED_UNIT.search(title)]
        names = _HEADINGS[statement] if statement else ("Bilanz",)
        innermost = f"{names[-1]} ({units[-1]})" if units else names[-1]
        headings = (*filter(None, (sheet.name, *titles)), *names[:-1], innermost)
        yield Table(tuple(map(tuple, own[:end])), place, headings)


def _is_header(row: Sequence[str]) -> bool:
    return any(names_period(text) and is_plain(text) for text in row[1:])


def _is_header_rest(rows: Rows, index: int) -> bool:
    cells = [text for row in rows[index : index + 1] for text in row[1:] if text]
    return bool(cells) and all(unit_in(text) and is_plain(text) for text in cells)


def _dated(rows: Rows, index: int, header: int) -> list[str]:
    """What a row holds in the columns that the header gives a period."""
    cells = zip(rows[index][1:], rows[header][1:], strict=True)
    return [text for text, head in cells if text and names_period(head)]


def _states_units(rows: Rows, index: int, header: int) -> bool:
    """True for a further header with units of its own, as of a GuV in TEUR below the Bilanz."""
    caption, cells = rows[index][0], _dated(rows, index, header)
    if not cells or not (caption in ("", rows[header][0]) or is_title(caption)):
        return False
    if not (_is_header(rows[index]) and all(map(_is_head, cells))):
        return False
    return any(map(unit_in, cells)) or _is_header_rest(rows, index + 1)


def _in_german(
    sheet: Sheet, texts: Rows, headers: list[int], path: Path, place: str, notes: list[Note]
) -> Rows:
    header = headers[0]
    parts = [
        [at for at in range(start + 1, end) if not _repeats(texts[at], texts[start])]
        for start, end in pairwise([*headers, len(texts)])
    ]
    columns = [
        index
        for index, head in enumerate(texts[header])
        if index and not (captions.NOTE_COLUMN.match(head) or captions.DERIVED_COLUMN.search(head))
    ]
    cells = (sheet.rows[at][index] for body in parts for at in body for index in columns)
    number = numbers_of(cells, path, place, notes)
    for start, body in zip(headers, parts, strict=True):
        has_unit = start > header or any(unit_in(t) for row in texts[: header + 2] for t in row)
        _respell(sheet, texts, body, columns, number, has_unit=has_unit)
    return texts


def _respell(
    sheet: Sheet,
    texts: Rows,
    body: list[int],
    columns: list[int],
    number: Numbers,
    *,
    has_unit: bool,
) -> None:
    """A spreadsheet drops final zeros, so each column gets the decimals of its finest number."""
    found = {
        index: {at: one for at in body if (one := number(sheet.rows[at][index])) is not None}
        for index in columns
    }
    decimals = {index: max(map(_decimals, found[index].values()), default=0) for index in columns}
    in_euros = any("€" in texts[at][index] for index in columns for at in found[index])
    for index in columns:
        places = 2 if not has_unit and 2 in decimals.values() else decimals[index]
        for at, value in found[index].items():
            rounded = value.quantize(Decimal(1).scaleb(-places), context=_ROUNDING)
            unit = " €" if in_euros and not has_unit else ""
            texts[at][index] = format(rounded, "f").replace(".", ",") + unit


def _repeats(row: Sequence[str], header: Sequence[str]) -> bool:
    """Years in the header of the Passiva are no amounts."""
    return row[1:] == header[1:]


def _decimals(number: Decimal) -> int:
    return min(max(-int(number.as_tuple().exponent), 0), 2)


def _starts(rows: Rows, header: int) -> list[tuple[int, Statement | None]]:
    """The first row of each statement, since a list may run on from one into the next untitled."""
    starts: dict[Statement, int] = {}
    for at in range(header + 1, len(rows)):
        named = {statement for text in rows[at] if (statement := _statement_of(text))}
        if len(named) > 1:
            return [(header, None)]  # Aktiva and Passiva side by side
        for statement in named - starts.keys():
            start = at if starts else header
            while starts and start - 1 > max(starts.values()) and _opens(rows[start - 1]):
                start -= 1
            starts[statement] = start
    return [(start, statement) for statement, start in starts.items()]


def _statement_of(text: str) -> Statement | None:
    name = unnumbered(text)
    if _not_only_income.match(name):
        return None
    return next((statement for statement, words in LANDMARKS.items() if words.match(name)), None)


def _opens(row: Sequence[str]) -> bool:
    """An empty row, a header, or a title without amounts."""
    filled = [text for text in row if text]
    names_statement = len(filled) == 1 and is_title(filled[0])
    return not filled or names_statement or all(map(_is_head, filled[1:] or filled))


def _is_head(text: str) -> bool:
    return "," not in text and names_column(text)
