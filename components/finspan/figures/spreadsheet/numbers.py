"""The numbers in a sheet's cells, with the decimal mark that the sheet as a whole uses."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from pathlib import Path

from finspan.errors import InputError
from finspan.lang.en.months import MONTHS
from finspan.lang.numbers import MINUS
from finspan.reports.note import Note
from finspan.reports.pieces import clean
from finspan.tabular import Cell

_EURO = r"(?:€|EUR)?"
_amount = re.compile(
    rf"(?P<open>\()?(?P<sign>[{MINUS}+]|\./\.)? ?{_EURO} ?(?P<inner>[{MINUS}])?"
    rf"(?P<digits>\d(?:[\d.,'’ ]{{0,28}}\d)?)(?:,[{MINUS}]{{1,2}})? ?(?P<trailing>[{MINUS}])?"
    rf" ?{_EURO}(?(open)\)) ?(?P<side>[SH])?"
)
_SPELLINGS = {
    mark: re.compile(rf"(?:\d+|[1-9]\d{{0,2}}(?:[{group}'’ ]\d{{3}})+)(?:[{mark}]\d+)?")
    for mark, group in ((",", "."), (".", ","))
}
_typed_unit = re.compile(r"\b[tT]?euro?\b")
_iso_date = re.compile(r"\b(\d{4})[-/](\d\d)[-/](\d\d)(?:[ T]00:00(?::00)?)?\b")
_MONTHS = [name[:3] for name in MONTHS]
_english_month = re.compile(rf"\b(\d\d?)[ -]({'|'.join(_MONTHS)})[a-z]*[ -](\d{{4}})\b")
_slashed_date = re.compile(r"\b(\d\d?)/(\d\d?)/(\d{4}|\d\d)\b")


@dataclass(frozen=True, slots=True)
class Numbers:
    mark: str
    """The decimal mark."""

    def __call__(self, cell: Cell) -> Decimal | None:
        """An amount marked "H", for Haben, is negative."""
        if isinstance(cell, Decimal):
            return cell if cell.is_finite() else None
        match = _amount.fullmatch(text_of(cell))
        if match is None or not _SPELLINGS[self.mark].fullmatch(match["digits"]):
            return None
        number = Decimal(re.sub(rf"[^\d{self.mark}]", "", match["digits"]).replace(",", "."))
        signs = match.group("open", "sign", "inner", "trailing")
        negative = any(sign not in (None, "+") for sign in signs) != (match["side"] == "H")
        return -number if negative else number


def numbers_of(cells: Iterable[Cell], path: Path, place: str, notes: list[Note]) -> Numbers:
    """`cells` are those of the amount columns."""
    matches = (_amount.fullmatch(text_of(cell)) for cell in cells if isinstance(cell, str))
    spelled = [match["digits"] for match in matches if match]
    votes: Counter[str] = Counter()
    doubtful = []
    for digits in spelled:
        marks = [mark for mark, spelling in _SPELLINGS.items() if spelling.fullmatch(digits)]
        if len(marks) == 1:
            votes[marks[0]] += len(digits)
        elif marks and not set(digits).isdisjoint(".,"):
            doubtful.append(digits)
    if votes or not doubtful:
        return Numbers(max(_SPELLINGS, key=votes.__getitem__))
    # Beside whole numbers below a thousand, three decimals are too unlikely.
    whole = any(digits.isdigit() and 0 < int(digits) < 1000 for digits in spelled)
    if not whole or len({digits[-4] for digits in doubtful}) > 1:
        raise InputError(
            path,
            f"{doubtful[0]} may have a decimal mark or a thousands separator; "
            "save the amounts with two decimals or without separators, or as .xlsx",
        )
    notes.append(Note("thousands_separator", place, {"text": doubtful[0]}))
    return Numbers("," if "." in doubtful[0] else ".")


def text_of(cell: Cell) -> str:
    """With its dates and units as German statements write them."""
    if cell == "":
        return ""
    if isinstance(cell, date):
        return f"{cell:%d.%m.%Y}"
    if isinstance(cell, Decimal):
        return format(cell, "f")
    text = _english_month.sub(_german_month, clean(cell))
    text = _typed_unit.sub(lambda unit: unit[0].upper(), text)
    return _slashed_date.sub(_dotted, _iso_date.sub(r"\3.\2.\1", text))


def _german_month(match: re.Match[str]) -> str:
    return f"{match[1]}.{_MONTHS.index(match[2]) + 1}.{match[3]}"


def _dotted(match: re.Match[str]) -> str:
    day, month = sorted(map(int, match.group(1, 2)), reverse=True)
    return f"{day:02}.{month:02}.{match[3]}" if day > 12 or day == month else match[0]
