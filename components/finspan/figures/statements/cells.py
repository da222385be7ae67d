"""The number in a table cell."""

import re
from dataclasses import dataclass
from decimal import Decimal

from finspan.lang.de.numbers import NUMBER, UNIT, parse_number
from finspan.lang.numbers import MINUS

_SIGN = rf"[{MINUS}+]|\./\."
_cell = re.compile(
    rf"(?P<open>\()?\s*(?P<sign>{_SIGN})?\s*(?:(?P<before>{UNIT})\s*(?P<inner>{_SIGN})?\s*)?"
    rf"(?P<number>{NUMBER})\s*(?P<trailing>[{MINUS}])?\s*(?P<after>{UNIT})?\s*(?(open)\))"
    r"(?:\s*\*+\)?|\s*[¹²³⁴]\)?|\s\d\))?"
)
_dash = re.compile(rf"[{MINUS}—]+(?:,[{MINUS}—]+)?")
_number_like = re.compile(r"\W*\d[\d\W]*")


@dataclass(frozen=True, slots=True)
class Cell:
    number: Decimal
    """With its sign, before the unit is applied."""
    unit: str = ""
    """The cell's own unit, if it has one."""
    bracketed: bool = False
    dash: bool = False

    @property
    def decimals(self) -> int:
        return -int(self.number.as_tuple().exponent)


def parse_cell(text: str) -> Cell | None:
    if _dash.fullmatch(text):
        return Cell(Decimal(0), dash=True)
    match = _cell.fullmatch(text)
    if match is None:
        return None
    number = parse_number(match["number"])
    signed = any(match[name] not in (None, "+") for name in ("sign", "inner", "trailing"))
    return Cell(
        -number if signed or match["open"] else number,
        unit=" ".join(filter(None, match.group("before", "after"))),
        bracketed=bool(match["open"]) and not signed,
    )


def looks_like_number(text: str) -> bool:
    """Also true of a garbled number, such as "4.1793.283,08"."""
    return bool(_number_like.fullmatch(text))
