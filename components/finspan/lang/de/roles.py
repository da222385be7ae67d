"""What the words next to an amount say about its role."""

import re

from finspan.lang.amount import Amount, Role
from finspan.lang.de.amounts import DATE, PRIOR_YEAR

_FILLER = (
    r"(?:(?:rund|rd\.|ca\.|etwa|knapp|gut|fast|nahezu|über|mehr als|insgesamt|weitere|noch|nur"
    r"|lediglich|ebenfalls|in Höhe von|i\.\s?H\.\s?v\.)\s)*"
)
_MOVEMENT = (
    r"(?:Anstieg|Rückgang|Zunahme|Abnahme|Zuwachs|Steigerung|Erhöhung|Verringerung|Verminderung"
    r"|Reduzierung|Verbesserung|Verschlechterung|Plus|Minus)"
)
_change_before = re.compile(rf"(?:\b[Uu]m|\b{_MOVEMENT} (?:von|in Höhe von))\s{_FILLER}$")
_change_after = re.compile(r"\s(?:mehr|weniger|höher|niedriger|geringer)\b")
_prior_before = re.compile(
    rf"(?:[(;,]\s*(?:{PRIOR_YEAR}|{DATE})\s?:?\s*(?:[A-ZÄÖÜ]\w+ (?:von )?)?"
    rf"|\bVorjahres(?:wert|niveau|ergebnis)\w* (?:von )?|\bVorjahre?s? \(){_FILLER}$"
)
_prior_after = re.compile(
    rf"\s(?:im|in der|zum|am) (?:Vorjahr|Vorsaison|Vorperiode)|\s{PRIOR_YEAR}\)"
)
_from = re.compile(rf"\b[Vv]on\s{_FILLER}$")
_then_to = re.compile(
    rf"(?:(?!\bum\b)[^.;]){{0,40}}?(?:\bum\b[^;]{{1,40}}?)?\sauf\s{_FILLER}(?:nunmehr\s)?(?:[-−–]?\d|T?EUR|T?€|T?Euro|Mio|minus)"
)
_bare_bracket = re.compile(r"\d\s\($")


def cued_role(sentence: str, amount: Amount) -> Role | None:
    """ "prior" or "change" where the wording says so; None where it leaves the role open."""
    before = sentence[max(0, amount.phrase_start - 60) : amount.phrase_start]
    after = sentence[amount.phrase_end : amount.phrase_end + 120]
    if _prior_before.search(before) or _prior_after.match(after) or _bare_bracket.search(before):
        return "prior"
    if _from.search(before) and (step := _then_to.match(after)) and "(" not in step[0][:2]:
        return "prior"
    if _change_before.search(before) or _change_after.match(after):
        return "change"
    return None
