"""Which of several amounts goes with which period: "…, …, and …, respectively"."""

import re

from finspan.lang.amount import Amount
from finspan.lang.en.amounts import ABOUT, find_amounts

_AND = r"(?:,? and |, )"
_joins = re.compile(rf"(?: per (?:[a-z]+ )?share| \([^()]*\))?{_AND}(?:an? )?{ABOUT}")
MONTH = (
    r"(?:Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?"
    r"|Sep(?:t|tember)?|Oct(?:ober)?|Nov(?:ember)?|Dec(?:ember)?)\b\.?"
)
_PERIOD = (
    rf"(?:(?:fiscal (?:years? )?|FY ?)|{MONTH} \d\d?,? |\d\d? {MONTH} |{MONTH} )?"
    r"(?<![\d$€£])(?:19|20)\d\d\b"
)
_period = re.compile(_PERIOD)
_periods = re.compile(
    rf"{_PERIOD}(?:{_AND}(?:(?:as of|at|in|for|during|the|year|ended) )*{_PERIOD})+"
)
_joins_by_period = re.compile(
    rf"(?:[ ,;:()–-]|\d|{MONTH}|per share|(?:and|approximately|as|at|both|compared|during|ended"
    r"|fiscal|for|in|months|of|prior|the|three|six|nine|to|versus|with|years?)\b)+"
)


def series_of(sentence: str, amount: Amount) -> list[Amount]:
    """The amounts that are listed together with this one, itself included, in order."""
    return _run(sentence, amount, _joins)


def fellows_of(sentence: str, amount: Amount) -> list[Amount]:
    """The same, also where each has its period beside it: "$5 in 2024 and $4 in 2023"."""
    return _run(sentence, amount, _joins_by_period)


def _run(sentence: str, amount: Amount, joins: re.Pattern[str]) -> list[Amount]:
    series: list[Amount] = []
    for other in find_amounts(sentence):
        if series and not joins.fullmatch(sentence, series[-1].phrase_end, other.phrase_start):
            if series[-1].start >= amount.start:
                break
            series = []
        series.append(other)
    return series


def respective_period(sentence: str, amount: Amount) -> tuple[int, list[str]] | None:
    """The amount's place in its series, and the nearest list of just as many dates or years.

    For the 5 of "$6 and $5 million in 2024 and 2023" that is `(1, ["2024", "2023"])`.
    """
    series = series_of(sentence, amount)
    lists = [
        (min(abs(match.start() - series[-1].end), abs(series[0].start - match.end())), periods)
        for match in _periods.finditer(sentence)
        if len(periods := _period.findall(match[0])) == len(series)
    ]
    if not lists:
        return None
    return [other.start for other in series].index(amount.start), min(lists)[1]
