"""Find the money amounts in English prose."""

import re
from dataclasses import dataclass
from decimal import Decimal
from itertools import pairwise

from finspan.lang.amount import Amount
from finspan.lang.en.numbers import (
    CENTS,
    CURRENCY,
    NUMBER,
    SCALE,
    SCALE_LETTER,
    SIGN,
    letter_power,
    parse_number,
    parse_unit,
)
from finspan.lang.numbers import MINUS, is_year, scaled
from finspan.lang.text import ends_with

PRIOR_YEAR = r"(?:(?:[Pp]rior|[Pp]revious|[Ll]ast)[ -]year|PY)"
ABOUT = r"(?:(?:approximately|about|around|nearly|almost|roughly|some|over|another|only) )?"

# Cheap, so that text without money is passed over quickly.
_money_hint = re.compile(
    r"[$€£¥₹¢]|[A-Z]{3}|ollar|[Ee]uro|terling|ound|ranc|[Yy](?:en|uan)\b|enminbi|upee|Rs|Brazil"
    r"|\bcents?\b|pence|\dp\b"
)
_number = re.compile(
    rf"(?<!\d)(?<!\d[.,/])(?:{NUMBER})(?![.,]?\d)|(?<=[$€£])[Nn]il\b|(?<=[$€£] )[Nn]il\b"
)
_sign_before = re.compile(rf"(?P<unit>{SIGN}m?)\s?(?P<inner>\(\s?|[{MINUS}+]\s?)?$")
_after = re.compile(
    r"(?P<closed>\s?\))?"
    rf"(?:[\s-]?(?:(?P<scale>{SCALE})|(?P<letter>{SCALE_LETTER})))?"
    rf"(?:\s?(?P<unit>{CENTS}|(?:of )?{CURRENCY}m?(?![A-Za-z])(?!\s?\(?(?!(?:19|20)\d\d\b)\.?\d)))?"
)
_not_money_after = re.compile(r"\s?(?:%|percent|per cent|(?:st|nd|rd|th)\b)")
_is_thousands_heading = re.compile(r"000s?\b")
_minus_before = re.compile(rf"(?:\b(?:minus|negative)\s|(?<![\w.,%)])[{MINUS}])$")
# Elsewhere, brackets around an amount and its currency make an aside, and no loss.
_negative_bracket = re.compile(
    r"(?:\b(?:of|was|were|is|are|and|to|from|totall?ed|totall?ing|at|by)|[,:])\s\($"
)
_closes = re.compile(r"\s?\)")
_in_series = re.compile(rf",?\s(?:and|to|through)\s{ABOUT}|,\s|\s?[–—-]\s?")
_in_range = re.compile(r"\s(?:and|to)\s|\s?[–-]\s?")
_opens_range = re.compile(r"\b(?:[Bb]etween|[Ff]rom|of|by)\s$")
_another_noun = re.compile(r"\s(?!in\b|for\b|of\b|to\b|on\b|and\b|per\b|as\b|is\b|was\b)[a-z]+s\b")
_per_unit_before = re.compile(
    r"(?:\b(?:per|each)|\b(?:par value|per[ -]share(?: [\w-]+)?|(?:exercise|conversion|strike"
    rf"|closing|offering|stock|share|average) price)(?: of| was| is)?)\s{ABOUT}$"
)
_per_unit_after = re.compile(
    r"\s?/\s?(?!y(?:ea)?r)[A-Za-z]|\s(?:par value|each\b(?! (?:year|quarter|of|for|in))|apiece"
    r"|an? (?:diluted )?(?:share|unit|barrel|gallon|ton|ounce|hour)"
    r"|per[ -](?!(?:fiscal |calendar )?(?:year|annum|quarter)))"
)
_MOST_PRICE = 1000
_MOST_IN_SCALE = 1_000_000
# "$4.0 to $3.5 billion" shares its scale; "$750 to $1.2 billion" cannot.
_MOST_DROP = 10


@dataclass(slots=True)
class _Number:
    start: int
    end: int
    phrase_start: int
    phrase_end: int
    value: Decimal
    currency: str | None
    power: int | None
    negative: bool
    per_unit: bool = False


def find_amounts(text: str, power: int = 0) -> list[Amount]:
    """`power` scales the totals that state no scale, as a note "dollars in millions" asks."""
    if not _money_hint.search(text):
        return []
    numbers = [number for match in _number.finditer(text) if (number := _read(text, match))]
    for left, right in pairwise(numbers):
        _lend_forward(text, left, right)
    for right, left in pairwise(reversed(numbers)):
        _lend_back(text, left, right)
    return [_amount(text, number, number.currency, power) for number in numbers if number.currency]


def _read(text: str, match: re.Match[str]) -> _Number | None:
    start, end = match.span()
    before, after = ends_with(_sign_before, text, start), _after.match(text, end)
    assert after, "all of it is optional"
    if _not_money_after.match(text, end) or _is_thousands_heading.match(text, start):
        return None
    if is_year(match[0]) and not (before and before[0][-1] in "$€£¥(") and not after["scale"]:
        names_price = after["unit"] and after["unit"].endswith(("dollars", "euros"))
        if not names_price or ends_with(re.compile(r"\b(?:in|constant)\s$"), text, start):
            return None
    if not before and text[start - 1 : start].isalpha():
        return None
    phrase_start = before.start() if before else start
    inner = (before["inner"] or "").strip() if before else ""
    bracketed = text[phrase_start - 1 : phrase_start] == "("
    if after["closed"] and not (inner == "(" or (bracketed and after.end() > after.end("closed"))):
        after = _after.match(text, end, end)
        assert after
    if before and after["unit"] and not after["unit"].endswith(("dollars", "USD", "CAD", "AUD")):
        # In "$5 million of euro notes" the second currency belongs to the next noun.
        after = _after.match(text, end, len(text[: after.start("unit")].rstrip())) or after
    phrase_end = after.end()
    negative = inner not in ("", "+")
    if inner == "(" and not after["closed"] and (closes := _closes.match(text, phrase_end)):
        phrase_end = closes.end()
    elif bracketed and before and after["closed"]:
        negative, phrase_start = True, phrase_start - 1
    elif (closes := _closes.match(text, phrase_end)) and ends_with(
        _negative_bracket, text, phrase_start
    ):
        negative, phrase_start, phrase_end = True, phrase_start - 1, closes.end()
    elif minus := ends_with(_minus_before, text, phrase_start):
        negative, phrase_start = True, minus.start()
    if text[start - 1 : start] in (*MINUS, "+") and (negative or inner == "+"):
        start -= 1
    currency, power = _unit(before, after, text[end - 1 : phrase_end])
    value = Decimal(0) if match[0].isalpha() else parse_number(match[0])
    number = _Number(start, end, phrase_start, phrase_end, value, currency, power, negative)
    number.per_unit = _is_price(text, number)
    return number


def _unit(
    before: re.Match[str] | None, after: re.Match[str], tail: str
) -> tuple[str | None, int | None]:
    first, first_power = parse_unit(before["unit"]) if before else (None, None)
    last, last_power = parse_unit(tail)
    power = letter_power(after["letter"] or "") or first_power or last_power
    # In "$5 million Canadian dollars" the words say which dollar it is.
    return last or first, power


def _is_price(text: str, number: _Number) -> bool:
    if _per_unit_after.match(text, number.phrase_end):
        return True
    if (number.power or 0) > 0:
        return False
    has_cents = int(number.value.as_tuple().exponent) <= -2 and number.value < _MOST_PRICE
    return (
        has_cents
        or number.power == -2
        or bool(ends_with(_per_unit_before, text, number.phrase_start))
    )


def _lend_forward(text: str, left: _Number, right: _Number) -> None:
    """As in "$3.5-4.0 billion", and "EUR 4.1 (3.9) million", where brackets hold the prior year."""
    if not left.currency or right.currency:
        return
    gap = text[left.phrase_end : right.phrase_start]
    if _in_range.fullmatch(gap) and not _another_noun.match(text, right.phrase_end):
        if left.power is None and (right.power or gap in MINUS):
            right.currency = left.currency
    elif gap == " (" and left.currency != "USD" and text[right.end : right.end + 1] == ")":
        right.currency, right.per_unit = left.currency, left.per_unit
        left.power = right.power = left.power or right.power


def _lend_back(text: str, left: _Number, right: _Number) -> None:
    """The last of a series states the unit for all: "$1.2 and $1.5 billion"."""
    gap = text[left.phrase_end : right.phrase_start]
    if not right.currency or not _in_series.fullmatch(gap):
        return
    if not left.currency:
        unit_trails = right.phrase_start == right.start
        if not (unit_trails and ends_with(_opens_range, text, left.phrase_start)):
            return
        left.currency = right.currency
    if left.power is None and left.currency == right.currency:
        if right.per_unit and (right.power or 0) <= 0:
            left.power, left.per_unit = right.power, left.per_unit or left.value < _MOST_PRICE
        elif right.power and left.value <= _MOST_DROP * right.value and _fits(text, left, right):
            left.power, left.per_unit = right.power, right.per_unit


def _fits(text: str, left: _Number, right: _Number) -> bool:
    """Whether the first is no price of its own, as in "$0.25 per share and $1.2 billion"."""
    same_digits = left.value.as_tuple().exponent == right.value.as_tuple().exponent
    return not left.per_unit or (
        same_digits and not ends_with(_per_unit_before, text, left.phrase_start)
    )


def _amount(text: str, number: _Number, currency: str, noted_power: int) -> Amount:
    power = number.power
    if power is None:
        power = 0 if number.per_unit or number.value >= _MOST_IN_SCALE else noted_power
    value, precision = scaled(number.value, power)
    return Amount(
        start=number.start,
        end=number.end,
        text=text[number.start : number.end],
        value=-value if number.negative and value else value,
        precision=precision,
        currency=currency,
        phrase_start=min(number.start, number.phrase_start),
        phrase_end=number.phrase_end,
        per_unit=number.per_unit,
    )
