"""Find the money amounts in German prose."""

import re
from dataclasses import dataclass, replace
from itertools import pairwise

from finspan.lang.amount import Amount
from finspan.lang.de.dates import MONTHS
from finspan.lang.de.numbers import CURRENCY, NUMBER, SCALE, UNIT, parse_number, parse_unit
from finspan.lang.numbers import MINUS, is_year, scaled
from finspan.lang.text import ends_with

PRIOR_YEAR = (
    r"(?:(?:i\.|im|in der|zum)\s?)?"
    r"(?:Vorjahr\w*|Vorsaison|Vorperiode|Vorj\.|V[Jj]\b\.?|(?:(?<=i\.)|(?<=i\.\s))V\.)"
)
DATE = r"(?:\d{1,2}\.\s?(?:\d{1,2}\.|[A-ZÄ][a-zä]+\.? )\s?)?(?:19|20)\d\d(?:/\d{2,4})?"

_SIGN = rf"(?:[{MINUS}+]|\./\.|[Mm]inus|[Pp]lus)"
_EARLIER = rf"(?:(?:{PRIOR_YEAR}|{DATE})\s?:?\s*(?:[A-ZÄÖÜ]\w+ von )?)?(?:{_SIGN}\s?)?"
_ABOUT = rf"(?:(?:rund|rd\.|ca\.|etwa|knapp|nunmehr|{_SIGN})\s?)*"

# Cheap, so that text without money is passed over quickly.
_money_hint = re.compile(
    r"[€$£]|[A-Z]{2}[A-Z]|Eur|DM|Dollar|Franken|Pfund|Fr\b|[Cc]ent|ct\b|Y[eu]|Ren"
)
_number = re.compile(
    rf"(?<!\d)(?<!\d[.,/])(?:(?P<date>\d\d?\.\d\d?\.\d*)|(?P<number>{NUMBER})(?![.,]?\d))"
)
_unit_before = re.compile(rf"(?P<unit>{UNIT})\s*(?:{_SIGN}\s?)?$")
_unit_after = re.compile(rf"(?P<bracket>\s?\))?\s*(?P<unit>{UNIT}|{SCALE})")
_has_currency = re.compile(CURRENCY)
_opens_with_scale = re.compile(SCALE)
_not_money_after = re.compile(
    rf"\s*(?:%|Prozent|v\.\s?H\.)|\.\s(?:{'|'.join(name[:3] for name in MONTHS)})"
)
# The tournament "EURO 2024", the norm "Euro-7", and "$ 250 HGB", where a scan misread the "§".
_name_before = re.compile(r"(?:\b(?:[Dd]er|[Dd]ie|zur|neuen?|UEFA)|[Nn]orm) (?:EURO|Euro)[\s-]$")
_law_after = re.compile(r"\s?[a-z]?\s(?:Abs\b|Nr\b|Satz\b|ff?\.|HGB|AO\b|[A-Z]\w*G\b)")
_opens_bracket = re.compile(rf"\s*\(\s*{_EARLIER}$")
_in_bracket = re.compile(rf"\(\s*{_EARLIER}$")
_leads_to_next = re.compile(
    rf"\s*(?:(?:im Vorjahr|\([^()]*%\))\s)?(?:um [\d,]+\s?(?:%|Prozent) )?(?:auf|um)\s{_ABOUT}"
    rf"|\s*(?:bis(?: zu)?|bzw\.|[–-])\s?{_ABOUT}"
)
_follows_previous = re.compile(
    rf"\s*\(\s*{_EARLIER}|\s*[,;]\s*{PRIOR_YEAR}:?\s*(?:{_SIGN}\s?)?|\s+(?:auf|bis)\s{_ABOUT}"
)
_stands_alone = re.compile(r"(?!(?<=\s\d)\.\s[A-Z])\s*(?:[).,;]|$)|\s[a-zäöü(]")
_introduced = re.compile(rf"\b(?:[Vv]on|um|auf|bei|mit|rund|ca\.|etwa)\s(?:{_SIGN}\s?)?$")
_between = re.compile(rf"[Zz]wischen\s{_ABOUT}$")
# A dash with space on both sides is a minus only after a word that cannot end a phrase.
_AWAITS_AMOUNT = (
    r"von|auf|bei|mit|um|betr[äau]\w+|entspr\w+|sind|waren|wurden|es|rund|ca\.|etwa|insgesamt|somit"
    r"|Vorjahr|V[Jj]\.?"
)
_minus_before = re.compile(
    rf"(?:\./\.\s?|\bminus\s|(?<![\w.,])[{MINUS}]"
    rf"|(?:[(:]\s?|\b(?:{_AWAITS_AMOUNT})\s)[{MINUS}]\s)$"
)
_minus_inside = re.compile(rf"[{MINUS}]\s?$|\./\.|[Mm]inus")
_rate_before = re.compile(
    rf"\b(?:je|pro [\w-]+(?: von)?|je [\w-]+(?: von)?|à|jeweils zu)\s{_ABOUT}$"
)
_rate_after = re.compile(
    r"\s?/\s?[A-Za-z]|(?:\s\([^()]*\))?\s(?:je|pro)\s(?!Jahr|Geschäftsjahr|anno|nach)"
)


@dataclass(slots=True)
class _Number:
    start: int
    end: int
    text: str
    before: re.Match[str] | None
    after: re.Match[str] | None
    currency: str | None = None
    power: int | None = None

    @property
    def is_year(self) -> bool:
        return is_year(self.text)

    @property
    def phrase_start(self) -> int:
        return self.before.start() if self.before else self.start

    @property
    def phrase_end(self) -> int:
        return self.after.end() if self.after else self.end


def find_amounts(text: str) -> list[Amount]:
    if not _money_hint.search(text):
        return []
    numbers = [
        _with_units(text, match)
        for match in _number.finditer(text)
        if match["number"] and _may_be_money(text, *match.span())
    ]
    for left, right in pairwise(numbers):
        _settle_shared_unit(left, right)
    for number in numbers:
        words = " ".join(match["unit"] for match in (number.before, number.after) if match)
        if words:
            number.currency, number.power = parse_unit(words)
    _lend_units(text, [number for number in numbers if number.currency or not number.is_year])
    amounts = [_amount(text, number, number.currency) for number in numbers if number.currency]
    return amounts[:1] + [
        replace(right, per_unit=True)
        if left.per_unit and _opens_bracket.match(text, left.phrase_end, right.phrase_start)
        else right
        for left, right in pairwise(amounts)
    ]


def _may_be_money(text: str, start: int, end: int) -> bool:
    is_section = "$" in text[max(0, start - 2) : start] and _law_after.match(text, end)
    is_name = end - start in (1, 4) and ends_with(_name_before, text, start)
    return not (is_section or is_name or _not_money_after.match(text, end))


def _with_units(text: str, match: re.Match[str]) -> _Number:
    start, end = match.span()
    after = _unit_after.match(text, end)
    before = ends_with(_unit_before, text, start)
    if after and after["bracket"] and (before or not ends_with(_in_bracket, text, start)):
        after = None
    if not before and start and text[start - 1].isalpha():
        after = None
    return _Number(start, end, match[0], before, after)


def _settle_shared_unit(left: _Number, right: _Number) -> None:
    """In "2018 TEUR 561" and "5 Mio. € 2022" the unit between two numbers belongs to one."""
    if not (left.after and right.before and left.after.end() > right.before.start()):
        return
    right_has_own = right.after is not None and _has_currency.search(right.after["unit"])
    # "Mio. €" follows its number far more often than it leads one.
    trails = _opens_with_scale.match(left.after["unit"])
    if not left.is_year and (right.is_year or right_has_own or trails):
        right.before = None
    else:
        left.after = None


def _lend_units(text: str, numbers: list[_Number]) -> None:
    """A bare number takes its neighbour's unit: "von 62,5 auf 71,9 Mio. €", "TEUR 5 (Vj. 4)"."""
    neighbours = list(pairwise(numbers))
    for left, right in reversed(neighbours):
        if right.currency and not left.currency and _borrows_from_next(text, left, right):
            _borrow(left, right)
    for left, right in neighbours:
        if (
            left.currency
            and not right.currency
            and _follows_previous.fullmatch(text, left.phrase_end, right.start)
            and _stands_alone.match(text, right.phrase_end)
        ):
            _borrow(right, left)


def _borrows_from_next(text: str, left: _Number, right: _Number) -> bool:
    gap = text[left.phrase_end : right.phrase_start]
    if right.after and right.after["bracket"]:
        return bool(_opens_bracket.match(gap))
    if gap == " und ":
        return bool(ends_with(_between, text, left.start))
    # A count or a paragraph number can stand before a dash as well; an amount follows these words.
    return bool(_leads_to_next.fullmatch(gap) and ends_with(_introduced, text, left.start))


def _borrow(number: _Number, lender: _Number) -> None:
    number.currency = lender.currency
    if number.power is None:
        number.power = lender.power


def _amount(text: str, number: _Number, currency: str) -> Amount:
    start, phrase_start = number.start, number.phrase_start
    negative = bool(number.before and _minus_inside.search(number.before[0]))
    if minus := ends_with(_minus_before, text, phrase_start):
        negative = True
        phrase_start = minus.start() + max(0, *(minus[0].rfind(dash) for dash in MINUS))
    if start and text[start - 1] in MINUS + "+" and (negative or text[start - 1] == "+"):
        start -= 1
    value, precision = scaled(parse_number(number.text), number.power or 0)
    return Amount(
        start=start,
        end=number.end,
        text=text[start : number.end],
        value=-value if negative else value,
        precision=precision,
        currency=currency,
        phrase_start=min(start, phrase_start),
        phrase_end=number.end if number.after and number.after["bracket"] else number.phrase_end,
        per_unit=bool(
            ends_with(_rate_before, text, phrase_start)
            or _rate_after.match(text, number.phrase_end)
        ),
    )
