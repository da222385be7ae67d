"""What the words of an action, a position and a price mean, in English and German."""

import re
import tomllib
from dataclasses import dataclass
from decimal import Decimal
from functools import cache
from importlib.resources import files
from typing import Literal

from finspan.lang.de import numbers as german
from finspan.lang.en import numbers as english

_REACH = 30
_number = re.compile(r"\d+(?:[.,'’\s]\d+)*")
_unit_before = re.compile(rf"{english.SIGN}\s?$")
_unit_after = re.compile(rf"(?:{english.CURRENCY}|{german.CURRENCY})(?![A-Za-z]|\s?\d)")
_pence = re.compile(r"(?i:p|pence|gbx)\b|GBp\b")


@dataclass(frozen=True, slots=True)
class Price:
    value: Decimal
    currency: str | None


def meaning(kind: Literal["action", "position", "currency"], words: str) -> str | None:
    find = re.match if kind == "currency" else re.search
    patterns = _patterns()[kind].items()
    return next((name for name, pattern in patterns if find(pattern, words.lower())), None)


def read_price(
    text: str, start: int, end: int, other: tuple[int, int] | None = None
) -> Price | None:
    """The price in a range of the text. A bare number takes the unit of the `other` range."""
    number = _number.search(text, start, end)
    if not number or (value := _value(number[0], text[: number.start()].endswith("$"))) is None:
        return None
    unit = _unit(text, number) or (other and _unit(text, _number.search(text, *other)))
    currency, power = unit or (None, 0)
    return Price(value.scaleb(power), currency)


def _value(number: str, is_english: bool) -> Decimal | None:
    digits = re.sub("['’]", "", number)
    readings = [
        language.parse_number(digits)
        for language in (english, german)
        if re.fullmatch(language.NUMBER, digits)
    ]
    if not readings:
        return None
    if digits.startswith("0"):
        return min(readings)
    # "1.250" and "1,250" are both thousands, as no target is stated to a tenth of a cent.
    return readings[0] if is_english else max(readings)


def _unit(text: str, number: re.Match[str] | None) -> tuple[str | None, int] | None:
    if not number:
        return None
    before = text[max(0, number.start() - _REACH) : number.start()]
    after = text[number.end() : number.end() + _REACH].lstrip()
    if _pence.match(after):
        return "GBP", -2
    if found := _unit_before.search(before) or _unit_after.match(after):
        currency, power = english.parse_unit(found[0])
        if not currency:
            currency, power = german.parse_unit(found[0])
        return currency, power or 0
    return (named, 0) if (named := meaning("currency", after)) else None


@cache
def _patterns() -> dict[str, dict[str, str]]:
    path = files("finspan.tasks.ratings") / "meanings.toml"
    return tomllib.loads(path.read_text(encoding="utf-8"))
