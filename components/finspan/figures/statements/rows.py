"""Turn a section's grid into rows: one caption each, and at most one amount per year."""

import re
from itertools import zip_longest

from finspan.figures.figure import Statement
from finspan.figures.periods import WHENS, When
from finspan.figures.statements.columns import Column, caption_columns, first_number_column
from finspan.figures.statements.concepts import Concepts
from finspan.figures.statements.headers import unit_in
from finspan.figures.statements.row import ARABIC, DOUBLE, LOWER, ROMAN, UPPER, Row, Value
from finspan.figures.statements.sections import GridRow, Section
from finspan.lang.de import captions, dates
from finspan.lang.de.amounts import find_amounts
from finspan.lang.de.numbers import NUMBER
from finspan.lang.numbers import scaled
from finspan.reports.note import Note

_ROMAN = ["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI", "XII", "XIII", "XIV"]
_LAST_NOTE = 99
_cents = re.compile(rf"(?<![\d.])(?=\d[\d.]*,\d\d\b)({NUMBER})")


def read_rows(
    section: Section, columns: list[Column], concepts: Concepts, notes: list[Note]
) -> list[Row]:
    indices = caption_columns(section)
    first = first_number_column(section)
    rows: list[Row] = []
    for line in section.body:
        text = " ".join(line.texts[index] for index in indices if line.texts[index])
        location = f"{section.table.location}, row {line.number}"
        if captions.CARRIED_OVER.match(text):
            continue
        if concepts.statement == "other" and captions.NOT_MONEY.search(text):
            continue
        if not any(map(str.isalpha, text)) and _is_shifted(line, first):
            notes.append(Note("shifted_row", location))
            rows.append(Row("", location, printed=True))
            continue
        caption, *memos = captions.OF_WHICH.split(text)
        row = _numbered(caption, location)
        amounts = _amounts(line, text, columns, location, notes)
        memo_rows = [_memo(memo, columns, location) for memo in memos]
        if memo_rows and not row.caption:
            row = memo_rows.pop(0)
        if row.values and amounts:
            # The caption holds its own amounts, so those in the columns are the item's above.
            owner = next((above for above in reversed(rows) if not above.memo), None)
            if owner and not owner.printed and owner.caption:
                owner.values, owner.printed = amounts.pop(0), True
        elif amounts:
            row.values, row.printed = amounts.pop(0), True
        row.memo = row.memo or _continues_memo(rows, row)
        if rows and _is_wrapped(rows[-1], row, concepts):
            _join(rows[-1], row, columns)
        elif row.caption or row.printed:
            rows.append(row)
        rows += memo_rows
        # An outer column beside the last item holds the subtotal.
        rows += [Row("", location, values, printed=True) for values in amounts]
    for row in rows:
        row.caption = _trimmed(row.caption)
    return rows


def _is_shifted(line: GridRow, first_amount: int) -> bool:
    """A subtotal that lost its empty caption cell, so that the prior year stands under this one."""
    return any(cell and abs(cell.number) > _LAST_NOTE for cell in line.cells[:first_amount])


def _trimmed(caption: str) -> str:
    return captions.ROW_UNIT.sub("", captions.BULLET.sub("", caption)).strip(" ,")


def _numbered(text: str, location: str) -> Row:
    match = captions.NUMBERING.match(text)
    if match is None or dates.DATES.match(text):
        caption = captions.BULLET.sub("", text) if not text[:1].isalpha() else text
        return Row(caption, location, memo=bool(captions.MEMO.match(caption)))
    mark = match[match.lastgroup or 0]
    if match["roman"]:
        # Scanners read "III" as "Ill".
        mark = mark.replace("l", "I")
        level, ordinal = ROMAN, _ROMAN.index(mark) + 1 if mark in _ROMAN else None
    elif mark.isdigit():
        level, ordinal = ARABIC, int(mark)
    else:
        level = UPPER if match["upper"] else LOWER if match["lower"] else DOUBLE
        ordinal = ord(mark[-1].lower()) - ord("a") + 1
    return Row(text[match.end() :], location, level=level, ordinal=ordinal)


def _amounts(
    line: GridRow, caption: str, columns: list[Column], location: str, notes: list[Note]
) -> list[dict[When, Value]]:
    """The row's amounts by year: the innermost first, then those in outer columns."""
    row_unit = captions.ROW_UNIT.search(caption)
    found: dict[When, list[Value | None]] = {when: [] for when in WHENS}
    for column in columns:
        text, cell = line.texts[column.index], line.cells[column.index]
        if not text:
            continue
        source = f"{location}, column {column.number}"
        own = unit_in(cell.unit) if cell else None
        unit = own or unit_in(row_unit[1] if row_unit else "") or column.unit
        if cell is None or unit is None:
            notes.append(Note("cell_without_unit" if cell else "no_amount", source, {"text": text}))
            found[column.when].append(None)
            continue
        number = cell.number.scaleb(-column.decimals) if cell.dash else cell.number
        number, precision = scaled(number, unit[1])
        value = Value(number + 0, precision, unit[0], column.period, source, cell.bracketed)
        found[column.when].append(value)
    return [
        {when: value for when, value in zip(WHENS, values, strict=True) if value}
        for values in zip_longest(*found.values())
    ]


def _memo(text: str, columns: list[Column], location: str) -> Row:
    """A "davon" row, with the amounts that its caption states."""
    row = Row(text, location, memo=True)
    amounts = find_amounts(text)
    if not amounts and columns[0].unit == ("EUR", 0) and _cents.search(text):
        text = _cents.sub(r"EUR \1", text)
        amounts = find_amounts(text)
    if not amounts:
        return row
    row.caption, row.printed = text[: amounts[0].phrase_start].rstrip(" :(-–"), True
    periods = {column.when: column.period for column in columns}
    between = text[amounts[0].phrase_end : amounts[-1].phrase_start]
    compared = len(amounts) == 2 and ("(" in between or dates.PRIOR_YEAR.search(between))
    if (len(amounts) == 1 or compared) and not dates.PRIOR_YEAR.search(row.caption):
        for when, amount in zip(WHENS, amounts, strict=False):
            if when in periods:
                row.values[when] = Value(
                    amount.value, amount.precision, amount.currency, periods[when], location
                )
    return row


def _continues_memo(rows: list[Row], row: Row) -> bool:
    """Below "davon aus Steuern", a row "im Rahmen der sozialen Sicherheit" is a "davon" row too."""
    return (
        bool(rows)
        and rows[-1].memo
        and row.level is None
        and bool(captions.COMPLEMENT.match(row.caption))
    )


def _is_wrapped(above: Row, row: Row, concepts: Concepts) -> bool:
    if row.level is not None or not row.caption or (above.printed and row.printed):
        return False
    if not above.caption:
        return above.level is not None and not above.printed
    if captions.MEMO.match(row.caption) or captions.TOTAL.match(row.caption):
        return False
    if captions.DANGLING.search(above.caption) or captions.CONTINUING.match(row.caption):
        return True
    if above.memo:
        return not above.printed and (
            row.memo or row.caption[0].islower() or bool(find_amounts(row.caption))
        )
    if not concepts.lookup(above.caption):
        whole = concepts.lookup(f"{above.caption} {row.caption}")
        return bool(whole) or (row.caption[0].islower() and not concepts.lookup(row.caption))
    completes = bool(captions.COMPLEMENT.match(row.caption))
    return completes and (above.printed or _is_leaf(above, concepts.statement))


def _is_leaf(row: Row, statement: Statement) -> bool:
    return row.level is not None and row.level >= (
        LOWER if statement == "income_statement" else ARABIC
    )


def _join(above: Row, row: Row, columns: list[Column]) -> None:
    hyphenated = above.caption.endswith("-") and row.caption[0].islower()
    if hyphenated and not captions.CONTINUING.match(row.caption):
        above.caption = above.caption[:-1] + row.caption
    else:
        above.caption = f"{above.caption} {row.caption}".strip()
    if row.printed:
        above.values, above.printed = row.values, True
    elif above.memo and not above.printed:
        whole = _memo(above.caption, columns, above.location)
        above.caption, above.values, above.printed = whole.caption, whole.values, whole.printed
