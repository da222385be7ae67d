"""What the words next to an amount say about its role."""

import re

from finspan.lang.amount import Amount, Role
from finspan.lang.de.amounts import DATE, PRIOR_YEAR
from finspan.lang.de.numbers import CURRENCY, SCALE, UNIT, parse_unit
from finspan.lang.numbers import MINUS

MOVEMENT = (
    r"(?:Anstieg|Rückgang|Zunahme|Abnahme|Zuwachs|Steigerung|Erhöhung|Verringerung|Verminderung"
    r"|Reduzierung|Verbesserung|Verschlechterung|Plus|Minus)"
)
_FILLER = (
    r"(?:(?:rund|rd\.|ca\.|etwa|knapp|gut|fast|nahezu|über|mehr als|insgesamt|weitere|noch|nur"
    r"|lediglich|ebenfalls|nunmehr|in Höhe von|i\.\s?H\.\s?v\.)\s)*"
)
_change_before = re.compile(
    rf"(?:(?<!handelt es sich )\b[Uu]m|\b{MOVEMENT} (?:von|in Höhe von))\s{_FILLER}$"
)
_change_after = re.compile(r"\s(?:mehr|weniger|höher|niedriger|geringer)\b")
_lies_before = re.compile(rf"\b(?:lag|lagen|liegt|liegen)\s(?:damit\s|somit\s)?{_FILLER}$")
_above_prior_after = re.compile(r"\s(?:über|unter) de[mn] Vorjahr")
# "lag mit TEUR 5 höher" gives the level, not the difference.
_level_before = re.compile(rf"\b[Mm]it\s{_FILLER}$")
_prior_before = re.compile(
    rf"(?:(?:[(;,]\s*(?:{PRIOR_YEAR}|{DATE})|\bV[Jj]\b\.?|\bVorj\.|\bi\.\s?V\.|\bVorjahr(?=:))"
    r"\s?:?\s*(?:[A-ZÄÖÜ]\w+ (?:von )?)?"
    rf"|\bVorjahres(?:wert|niveau|ergebnis|betrag)\w* (?:von |\()?|\bVorjahr(?:es|s)? \(){_FILLER}$"
)
_prior_after = re.compile(
    r"\s(?:im|in der|des|der) (?:Vorjahr(?!esvergleich)|Vorsaison|Vorperiode)"
    rf"|\s(?:zum|am) Vorjahres(?:stichtag|ende)|\s{PRIOR_YEAR}\)"
)
# In "(2023: 5 Mio. €; 2022: 4 Mio. €)" the first date is not the earlier one.
_first_of_two_dates = re.compile(rf"\({DATE}:?\s$")
_second_date = re.compile(rf"[;,]\s(?:{PRIOR_YEAR}|{DATE})")
_from = re.compile(rf"(?<!Höhe )\b[Vv]on\s{_FILLER}$")
_then_to = re.compile(
    r"(?!\s?\((?![^()]*%))(?:(?!\b(?:um|sich|und)\b)[^;]){0,40}?(?:\bum\b[^;]{1,40}?)?"
    rf"\sauf\s{_FILLER}(?:(?:[{MINUS}+]\s?)?(?:\d|{UNIT})|minus)"
)
_bracket_after_number = re.compile(r"(?<![\d.,])(?!(?:19|20)\d\d\s)[\d.,]*\d\s\($")
_bracket_after_amount = re.compile(
    rf"(?:\d\s?(?:{SCALE}\s?)?{CURRENCY}|{UNIT}\s?[{MINUS}]?[\d.,]+(?:\s{SCALE})?)\s\($"
)


def cued_role(sentence: str, amount: Amount) -> Role | None:
    """The role "prior" or "change" where the wording says so; None where it leaves it open."""
    before = sentence[max(0, amount.phrase_start - 60) : amount.phrase_start]
    after = sentence[amount.phrase_end : amount.phrase_end + 120]
    if amount.text.startswith("+") and before.endswith("(") and not _repeats(before, amount, after):
        return "change"
    if _first_of_two_dates.search(before) and _second_date.match(after):
        return None
    if _prior_before.search(before) or _repeats(before, amount, after):
        return "prior"
    if _from.search(before) and _then_to.match(after):
        return "prior"
    if _change_before.search(before):
        return "change"
    if _lies_before.search(before) and _above_prior_after.match(after):
        return "change"
    if _prior_after.match(after):
        return "prior"
    if _change_after.match(after) and not _level_before.search(before):
        return "change"
    return None


def _repeats(before: str, amount: Amount, after: str) -> bool:
    """Whether it stands alone in brackets after another amount, and is not its conversion."""
    if not (before.endswith("(") and after.lstrip().startswith(")")):
        return False
    if other := _bracket_after_amount.search(before):
        return parse_unit(other[0])[0] == amount.currency
    return bool(_bracket_after_number.search(before))
