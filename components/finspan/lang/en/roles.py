"""What the words next to an amount say about its role."""

import re

from finspan.lang.amount import Amount, Role
from finspan.lang.en.amounts import ABOUT, PRIOR_YEAR
from finspan.lang.en.months import MONTH
from finspan.lang.en.respectively import respective_period, series_of

MOVEMENT = r"(?:increase|decrease|decline|reduction|growth|improvement|rise|drop|fall)"
MOVED = (
    r"(?:(?:increas|decreas|declin|improv)(?:ed|ing|es?)|grew|grown|rose|risen|fell|fallen"
    r"|dropped)"
)
_SHARE = r"(?:(?:by )?[\d.]+ ?(?:%|percent),? or )?"
_change_before = re.compile(
    rf"(?:\b{MOVED}(?: by)?|\b(?:up|down)(?: by)?|\b{MOVEMENT}s? of|\b(?:higher|lower|reduced) by)"
    rf" {_SHARE}{ABOUT}$"
)
_change_after = re.compile(rf",? (?:or [\d.]+ ?%,? )?(?:net )?(?:{MOVEMENT}|higher|lower)\b")
_prior_before = re.compile(
    rf"(?:\b(?:compared (?:to|with)|versus|vs\.)(?: an?)?(?:(?: [a-z]+){{1,3}} of)? {ABOUT}"
    rf"|\b(?:up|down|{MOVED}|{MOVEMENT})(?: [\d.]+ ?(?:%|percent),?)? from {ABOUT}"
    rf"|\((?:{PRIOR_YEAR}|(?:\d\d? {MONTH} |FY ?)?(?:19|20)\d\d(?:/\d+)?)\s?[:–-]?\s?"
    r"(?:[a-z]+ (?:of )?)?)$"
)
_prior_after = re.compile(
    rf" (?:(?:in|for|during) the (?:same|comparable|corresponding) (?:period|quarter)\b"
    rf"|(?:(?:in|for|during) the )?{PRIOR_YEAR}|a year (?:ago|earlier))"
)
_from = re.compile(rf"\b[Ff]rom {ABOUT}$")
_range_before = re.compile(r"\b(?:rang|var)\w+ from ")
_then_to = re.compile(rf"(?: (?:in|at|as of|for) [^$€£;]{{4,50}}?)? to {ABOUT}(?:[$€£]|[A-Z]{{3}})")
_bare_bracket = re.compile(r"(?:\d|illion|\dm|\dbn) \($")


def cued_role(sentence: str, amount: Amount) -> Role | None:
    """The role "prior" or "change" where the wording says so; None where it leaves it open."""
    series = series_of(sentence, amount)
    start, end = series[0].phrase_start, series[-1].phrase_end
    before, after = sentence[max(0, start - 60) : start], sentence[end : end + 120]
    if _change_before.search(before) or _change_after.match(after):
        return "change"
    if respective := respective_period(sentence, amount):
        place, periods = respective
        years = [int(period[-4:]) for period in periods]
        return "prior" if years[place] == max(years) - 1 else None
    if _prior_before.search(before) or _prior_after.match(sentence, amount.phrase_end):
        return "prior"
    if _from.search(before) and _then_to.match(after) and not _range_before.search(before):
        return "prior"
    has_no_currency = amount.phrase_start == amount.start and sentence[amount.end :][:1] == ")"
    return "prior" if has_no_currency and _bare_bracket.search(before) else None
