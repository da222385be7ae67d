"""Which of several amounts goes with which period: "…, …, and …, respectively"."""

import re
from collections.abc import Sequence
from functools import lru_cache

from finspan.lang.amount import Amount
from finspan.lang.en.amounts import ABOUT, find_amounts
from finspan.lang.en.months import MONTH

_AND = r"(?:,? and |, )"
_joins = re.compile(rf"(?: per (?:[a-z]+ )?share| \([^()]*\))?{_AND}(?:an? )?{ABOUT}")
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


def series_of(sentence: str, amount: Amount) -> Sequence[Amount]:
    """The amounts that are listed together with this one, itself included, in order."""
    return _runs(sentence, _joins).get(amount.start, [amount])


def fellows_of(sentence: str, amount: Amount) -> Sequence[Amount]:
    """The same, also where each has its period beside it: "$5 in 2024 and $4 in 2023"."""
    return _runs(sentence, _joins_by_period).get(amount.start, [amount])


@lru_cache(maxsize=8)
def _runs(sentence: str, joins: re.Pattern[str]) -> dict[int, list[Amount]]:
    """By an amount's start. Each of a sentence's amounts asks in turn."""
    runs: dict[int, list[Amount]] = {}
    series: list[Amount] = []
    for amount in find_amounts(sentence):
        if series and not joins.fullmatch(sentence, series[-1].phrase_end, amount.phrase_start):
            series = []
        series.append(amount)
        runs[amount.start] = series
    return runs


@lru_cache(maxsize=8)
def _period_lists(sentence: str) -> list[tuple[re.Match[str], list[str]]]:
    return [(match, _period.findall(match[0])) for match in _periods.finditer(sentence)]


def respective_period(sentence: str, amount: Amount) -> tuple[int, list[str]] | None:
    """The amount's place in its series, and the nearest list of just as many dates or years.

    For the 5 of "$6 and $5 million in 2024 and 2023" that is `(1, ["2024", "2023"])`.
    """
    series = series_of(sentence, amount)
    lists = [
        (min(abs(match.start() - series[-1].end), abs(series[0].start - match.end())), periods)
        for match, periods in _period_lists(sentence)
        if len(periods) == len(series)
    ]
    if not lists:
        return None
    return [other.start for other in series].index(amount.start), min(lists)[1]
