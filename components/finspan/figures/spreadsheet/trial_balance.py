"""Read the accounts of a Summen- und Saldenliste."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path

from finspan.errors import InputError
from finspan.figures.figure import Period
from finspan.figures.periods import When, column_periods, names_period
from finspan.figures.spreadsheet import ledger_words as words
from finspan.figures.spreadsheet.numbers import Numbers, numbers_of, text_of
from finspan.figures.statements.headers import Unit, is_plain, unit_in
from finspan.lang.de import captions
from finspan.reports.note import Note
from finspan.tabular import Cell, Sheet

_TITLE_ROWS = 30
_SIDES = {"S": 1, "SOLL": 1, "D": 1, "H": -1, "HABEN": -1, "C": -1}
_account = re.compile(r"(?:\d[\d ]{0,11}|\d{1,3}(?:[.,]\d{3}){1,3})(?:[.,]00?)?")
_nil = re.compile(r"[-–—]*(?: ?€)?")


@dataclass(frozen=True, slots=True)
class Account:
    number: int
    name: str
    line: str
    """The caption that the sheet assigns it to, if it does."""
    balances: dict[When, Decimal]
    """Debits are positive, unless the sheet gives no sides."""


@dataclass(frozen=True, slots=True)
class TrialBalance:
    place: str
    titles: tuple[str, ...]
    accounts: tuple[Account, ...]
    sided: frozenset[When]
    """The years whose balances say whether they are debits or credits."""
    unit: Unit


def header_row(sheet: Sheet) -> int | None:
    """None unless the sheet is a trial balance."""
    for index, row in enumerate(sheet.rows[:_TITLE_ROWS]):
        texts = [text for text in map(text_of, row) if text]
        if len(texts) > 1 and any(map(words.ACCOUNT.fullmatch, texts)):
            return index
    return None


def read_trial_balance(
    sheet: Sheet, header: int, fiscal_year: Period, path: Path, place: str, notes: list[Note]
) -> TrialBalance:
    own = [text_of(cell) for cell in sheet.rows[header]]
    column = next(index for index, text in enumerate(own) if words.ACCOUNT.fullmatch(text))
    body = {
        at: row
        for at, row in enumerate(sheet.rows[header + 1 :], header + 1)
        if _account.fullmatch(text_of(row[column]))
    }
    if not body:
        raise InputError(path, f"has no account numbers under “{own[column]}”")
    heads, top = _heads(sheet, header, min(body))
    # A column of "S" and "H" holds no amounts, whatever it is called.
    marks = {at for at in range(len(own)) if _holds_sides([row[at] for row in body.values()])}
    amounts = {at: head for at, head in enumerate(heads) if at not in marks and at != column}
    terms = _terms(amounts, fiscal_year, path)
    used = [at for found in terms.values() for at in found]
    number = numbers_of((row[at] for row in body.values() for at in used), path, place, notes)
    line = next((at for at in amounts if words.LINE.search(own[at]) and _has_words(body, at)), None)
    name = next((at for at in amounts if at != line and words.NAME.search(own[at])), None)
    accounts = []
    for at, row in body.items():
        where = f"{sheet.name} row {at + 1}".strip()
        balances = {
            when: sum(
                (sign * _balance(row, i, marks, number, path, where) for i, sign in found.items()),
                Decimal(0),
            )
            for when, found in terms.items()
        }
        title, caption = ("" if index is None else text_of(row[index]) for index in (name, line))
        accounts.append(Account(_account_number(row[column]), title, caption, balances))
    titles = [" ".join(filter(None, map(text_of, row))) for row in sheet.rows[:top]]
    stated = (match[1] for title in titles if (match := captions.STATED_UNIT.search(title)))
    units = {unit for at in used if (unit := unit_in(heads[at]))}
    if len(units) > 1:
        raise InputError(path, "its balances are in different units")
    sided = (
        when
        for when, found in terms.items()
        if -1 in found.values()
        or any(at + 1 in marks for at in found)
        or any(text_of(row[at]).endswith("H") for row in body.values() for at in found)
    )
    return TrialBalance(
        place,
        tuple(filter(None, (sheet.name, *titles))),
        tuple(accounts),
        frozenset(sided),
        unit=next(iter(units), None) or unit_in(next(stated, "")) or ("EUR", 0),
    )


def _account_number(cell: Cell) -> int:
    """Formatted as a number, it may have a separator or decimals."""
    return int(re.sub(r"[.,]00?$|\D", "", text_of(cell)))


def _heads(sheet: Sheet, header: int, first_account: int) -> tuple[list[str], int]:
    """Each column's header, with the merged cell above "Soll" and "Haben"; and its first row."""
    rows = [[text_of(cell) for cell in row] for row in sheet.rows[: header + 2]]
    sides = [words.DEBIT.fullmatch(text) or words.CREDIT.fullmatch(text) for text in rows[header]]
    if header + 1 < first_account and any(map(words.CREDIT.fullmatch, rows[header + 1])):
        top = header
    elif header and any(sides) and any(rows[header - 1][1:]) and not rows[header - 1][0]:
        top = header - 1
    else:
        top, rows = header, [*rows[: header + 1], [""] * len(sides)]
    heads, above = [], ""
    for upper, lower in zip(rows[top], rows[top + 1], strict=True):
        above = upper or (above if words.CREDIT.fullmatch(lower) else "")
        heads.append(f"{above} {lower}".strip())
    # "kum. Werte Soll | Haben"
    for at in range(1, len(heads)):
        if heads[at].lower() == "haben" and heads[at - 1].lower().endswith("soll"):
            heads[at] = heads[at - 1][: -len("soll")] + heads[at]
    return heads, top


def _holds_sides(cells: Sequence[Cell]) -> bool:
    texts = {text_of(cell).upper() for cell in cells} - {""}
    return bool(texts) and texts <= _SIDES.keys()


def _has_words(body: dict[int, list[Cell]], column: int) -> bool:
    return any(any(map(str.islower, text_of(row[column]))) for row in body.values())


def _terms(heads: dict[int, str], fiscal_year: Period, path: Path) -> dict[When, dict[int, int]]:
    """For each year, the columns that add up to an account's balance, each with its sign."""
    opening = {at: head for at, head in heads.items() if words.OPENING.search(head)}
    years: dict[When | None, dict[int, str]] = {"current": {}, "prior": {}, None: {}}
    for at, head in heads.items():
        if at not in opening and not words.PART_OF_YEAR.search(head):
            years[_year(head, fiscal_year)][at] = head
    terms: dict[When, dict[int, int]] = {}
    for when in ("current", "prior"):
        own = years[when]
        closing = {at: head for at, head in own.items() if words.BALANCE.search(head)}
        plain = {
            at: head
            for at, head in own.items()
            if words.AMOUNT.search(head) or (names_period(head) and is_plain(head))
        }
        moved = {at: h for at, h in own.items() if words.DEBIT.search(h) or words.CREDIT.search(h)}
        moved = {at: h for at, h in moved.items() if words.CUMULATIVE.search(h)} or moved
        if found := closing or moved or plain:
            terms[when] = _signed(found, path)
            if found is moved and opening and when == "current":
                terms[when] |= _signed(opening, path)
    if "current" not in terms:
        raise InputError(
            path, f"has no column “Saldo”, or “Soll” and “Haben”, for the year to {fiscal_year.end}"
        )
    return terms


def _year(head: str, fiscal_year: Period) -> When | None:
    if words.PRIOR.search(head):
        return "prior"
    if not names_period(head):
        return "current"
    [found] = column_periods([head], fiscal_year, statutory=True)
    return found[0] if found else None


def _signed(heads: dict[int, str], path: Path) -> dict[int, int]:
    signs = {
        at: -1 if words.CREDIT.search(head) and not words.SIDE.search(head) else 1
        for at, head in heads.items()
    }
    if sorted(signs.values()) not in ([1], [-1, 1]):
        names = ", ".join(f"“{head}”" for head in heads.values())
        raise InputError(path, f"it is unclear which of {names} hold the year's closing balances")
    return signs


def _balance(
    row: Sequence[Cell], column: int, marks: set[int], number: Numbers, path: Path, where: str
) -> Decimal:
    text = text_of(row[column])
    value = Decimal(0) if _nil.fullmatch(text) else number(row[column])
    if value is None:
        raise InputError(path, f"{where}: “{text}” is no amount")
    # DATEV gives "S" and "H" a column each.
    beside = (at for at in (column + 1, column + 2) if at in marks and column + 1 in marks)
    return value * next((_SIDES[side] for at in beside if (side := text_of(row[at]).upper())), 1)
