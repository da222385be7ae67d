"""The period that the words around an amount give it."""

import re
from datetime import date, timedelta

from finspan.lang.amount import Amount
from finspan.lang.de.amounts import DATE
from finspan.lang.de.dates import MONTHS
from finspan.lang.times import When

_REACH = 160
# A 52/53-week year ends on another day each year.
_SLACK = timedelta(days=7)
_YEAR = timedelta(days=365)
_STEMS = [name[:3].lower() for name in MONTHS]

_TIME = (
    rf"(?P<date>(?<![\d.,]){DATE}(?!\d|[.,]\d))|(?P<other>\b(?:Vorjahren|Folgejahr\w*|Vorvorjahr\w*))"
    r"|(?P<prior>\b(?:Vorjahr\w*|Vorsaison|Vorperiode|(?:vorherig|vorangegangen)\w+ \w*[Jj]ahr\w*))"
    r"|(?P<current>\b(?:Berichts(?:jahr|zeitraum|periode)|(?:Bilanz|Abschluss)stichtag|nunmehr))"
)
_time = re.compile(_TIME)
_time_after = re.compile(
    r"\s(?:im|in|in der|zum|am|per|des|für)\s(?:(?:Ende|\w*[Jj]ahr(?:es)?|Saison|Stichtag)\s)?"
    rf"(?!Vorjahresvergleich)(?:{_TIME})"
)
# These name what the amount is compared with, or where it comes from.
_not_its_own = re.compile(
    r"(?i:gegenüber|ggü\.|vergleich zu[mr]?|verglichen mit|wie|als|seit|analog|aus|über|unter|vom"
    r"|anders als|entgegen)\s(?:(?:de[mnrs]|im|in|zum)\s)?"
    r"(?:\w*(?:[Jj]ahr|[Ss]tichtag|Saison|Ende)\s)?$"
)
_clause_break = re.compile(r"[,;]\s|\sund\s|[○●]")
_bracket = re.compile(r"\([^()]*\)")
_day = re.compile(r"(\d+)\.\s?(?:(\d+)\.|(\w+)\.? )\s?(\d{4})")


def stated_period(
    sentence: str, amount: Amount, previous_end: int, year_end: date | None
) -> When | None:
    """`previous_end` is where the amount before this one ends, or 0."""
    if match := _time_after.match(sentence, amount.phrase_end):
        return _when(match, year_end)
    before = sentence[max(previous_end, amount.start - _REACH) : amount.phrase_start]
    if previous_end and (own := _time_after.match(before)):
        before = before[own.end() :]
    before = _clause_break.split(_bracket.sub("", before))[-1]
    for match in reversed(list(_time.finditer(before))):
        leads_in = previous_end and before[match.end() :].strip(" :") in ("", "von", "(")
        is_comparison = "vergleich" in match[0] or _not_its_own.search(before, 0, match.start())
        if leads_in or not is_comparison:
            return _when(match, year_end)
    return None


def _when(match: re.Match[str], year_end: date | None) -> When | None:
    for when in ("current", "prior", "other"):
        if match[when]:
            return when
    if year_end is None:
        return None
    if day := _day.fullmatch(match["date"]):
        return _of_day(day, year_end)
    first, _, second = match["date"].partition("/")
    if not first.isdigit():
        return "unclear"
    years_back = (year_end - _SLACK).year - int(first) - bool(second)
    is_calendar_year = (year_end + _SLACK).month == 1 and (year_end - _SLACK).month == 12
    if is_calendar_year == bool(second) and years_back in (0, 1):
        # Neither "2023" in a year from July to June nor "2023/24" in a calendar year is one period.
        return "unclear"
    return "current" if years_back == 0 else "prior" if years_back == 1 else "other"


def _of_day(day: re.Match[str], year_end: date) -> When:
    try:
        month = int(day[2]) if day[2] else _STEMS.index(day[3][:3].lower()) + 1
        stated = date(int(day[4]), month, int(day[1]))
    except ValueError:
        return "unclear"
    if abs(stated - year_end) <= _SLACK:
        return "current"
    if abs(stated + _YEAR - year_end) <= _SLACK:
        return "prior"
    return "unclear" if year_end - _YEAR < stated < year_end else "other"
