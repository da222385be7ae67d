"""The periods that English text names: "the three and six months ended June 30, 2025"."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache

from finspan.lang.en.months import MONTH, MONTHS
from finspan.lang.times import YEAR_TO_DATE, Time

_ORDINALS = {"first": 1, "second": 2, "third": 3, "fourth": 4}
_LENGTHS = {"three": 3, "six": 6, "nine": 9, "twelve": 12}
_MONTHS_OF_WEEKS = 4.35

_COUNT = r"(?:three|six|nine|twelve|[369]|12)"
_ORDINAL = "|".join(_ORDINALS)
_PARTS = {
    "odd": (
        r"second half|H2|(?:prior|previous|preceding|last|next|sequential) quarter|sequentially"
        r"|(?:next|following|coming) (?:\w+ )?(?:years?|months)|thereafter|remainder of"
        r"|(?:prior|previous|future) (?:years|periods)|to date(?<!year.to.date)|inception"
    ),
    "half": r"first[- ]half|H1|half[- ]year",
    "opening": r"first (?:fiscal )?(?:three|six|nine)(?: fiscal)?[- ]months",
    "count": rf"{_COUNT}(?=-?(?: and (?:the )?{_COUNT})?(?: fiscal)?[- ]months?)",
    "weeks": r"\d\d(?=(?: and \d\d)?[- ]weeks?)",
    "ordinal": rf"(?:{_ORDINAL})(?=(?: and (?:{_ORDINAL}))?(?: fiscal)?[- ]quarter)|Q[1-4]|[1-4]Q",
    "quarter": r"quarters?(?:ly periods?)?",
    "to_date": r"year[- ]to[- ]date|YTD",
    "year_long": r"years? ended|full[- ]year|year[- ]end",
    "before": (
        r"(?:prior|previous|last|preceding)(?: fiscal| financial)?[- ]year|year[- ](?:ago|earlier)"
        r"|(?:same|comparable|corresponding|prior)(?=(?: [\w-]+)? (?:period|quarter))"
    ),
    "now": r"(?:current|this)(?: fiscal| financial)?[- ]year",
    "day": rf"{MONTH} \d\d?(?!\d)|\d\d?(?:st|nd|rd|th)? {MONTH}",
    "month": rf"{MONTH}(?=,? (?:of )?\d{{4}})",
    "year": r"(?:FY ?)?(?:19|20)\d\d(?:/\d\d)?(?![,.]?\d| ?%)|FY ?\d\d",
}
_part = re.compile(
    r"(?<![\w$€£])(?:" + "|".join(f"(?P<{k}>{v})" for k, v in _PARTS.items()) + r")(?!\w)",
    re.IGNORECASE,
)
_link = re.compile(
    r"(?:[ ,-]|(?:and|the|a|of|in|for|ended|ending|fiscal|years?|months?|weeks?|periods?|as|at"
    r"|during)\b)*",
    re.IGNORECASE,
)
_new_clause = re.compile(r", and (?:as|at|in|for|during) ")
_tail = re.compile(r"(?:[ -](?:fiscal|months?|weeks?|periods?|ended|ago)\b)*", re.IGNORECASE)
# The year of "the 2027 Notes" or "ASU 2023-07" names a thing.
_names_a_thing = re.compile(
    r"-\d|(?: [A-Z][\w-]*){0,4} (?:Notes?|Plan|Act|Program|Facility|Agreement|Form|Annual|Loans?)\b"
)
_comparison = re.compile(
    r"(?i:\b(?:compar\w+ (?:to|with)|versus|vs\.?|from|over|than|against|since|relative to)"
    r"(?: (?:in|for|at|as|of|the|a|end|fiscal|years?|that|those))* )$"
)


@dataclass(frozen=True, slots=True)
class Mention:
    start: int
    end: int
    times: tuple[Time, ...]
    """Several for "2024, 2023 and 2022"."""
    compares: bool
    """It says what something is compared with."""


@lru_cache(maxsize=1024)
def mentions(text: str) -> tuple[Mention, ...]:
    runs: list[list[re.Match[str]]] = []
    for part in _part.finditer(text):
        if part.lastgroup == "year" and _names_a_thing.match(text, part.end()):
            continue
        gap = text[runs[-1][-1].end() : part.start()] if runs else ""
        if runs and _link.fullmatch(gap) and not _new_clause.match(gap):
            runs[-1].append(part)
        else:
            runs.append([part])
    found = []
    for run in runs:
        start, tail = run[0].start(), _tail.match(text, run[-1].end())
        compares = bool(_comparison.search(text, max(0, start - 50), start))
        found.append(Mention(start, tail.end() if tail else run[-1].end(), _times(run), compares))
    return tuple(found)


def _times(run: list[re.Match[str]]) -> tuple[Time, ...]:
    """Each year closes the periods of the lengths and the day before it."""
    times: list[Time] = []
    lengths: list[Time] = []
    day, years_back, is_open, is_crossed = None, None, False, False
    for previous, part in zip([None, *run], run, strict=False):
        kind, text = part.lastgroup, part[0].lower()
        if kind in ("odd", "month"):
            return (Time(is_odd=True),)
        if kind == "year":
            is_crossed |= len(lengths) > 1 and not is_open
            year = _year(text)
            times += [replace(length, year=year, day=day) for length in lengths or [Time()]]
            years_back, is_open = None, False
        elif kind in ("before", "now"):
            years_back, is_open = int(kind == "before"), True
        elif kind == "day":
            day, is_open = _day(text), True
        elif not (kind == "quarter" and previous and previous.lastgroup == "ordinal"):
            if previous and previous.lastgroup == "year" and part.start() == previous.end() + 1:
                # "2025 second quarter"
                times[-1] = replace(_length(kind, text), year=times[-1].year)
                continue
            if times and not is_open:
                lengths, day = [], None
            lengths.append(_length(kind, text))
            is_open = True
    if is_open:
        times += [replace(one, years_back=years_back, day=day) for one in lengths or [Time()]]
    # Of two lengths in two years, nobody can tell the order.
    return (Time(is_odd=True),) if is_crossed else tuple(times)


def _length(kind: str | None, text: str) -> Time:
    digits = re.sub(r"\D", "", text)
    if kind == "ordinal":
        return Time(months=3, quarter=int(digits) if digits else _ORDINALS[text])
    if kind == "weeks":
        return Time(months=round(int(digits) / _MONTHS_OF_WEEKS))
    if kind in ("count", "opening"):
        months = int(digits) if digits else next(n for w, n in _LENGTHS.items() if w in text)
        return Time(months=months, quarter=months // 3 if kind == "opening" else None)
    if kind == "half":
        return Time(months=6, quarter=2)
    return Time(months={"quarter": 3, "to_date": YEAR_TO_DATE}.get(kind or "", 12))


def _year(text: str) -> int:
    """A fiscal year such as "2023/24" is named after its end."""
    first, _, second = text.removeprefix("fy").strip().partition("/")
    return int(first) + bool(second) + 2000 * (len(first) == 2)


def _day(text: str) -> tuple[int, int]:
    month = next(n for n, name in enumerate(MONTHS, start=1) if name[:3].lower() in text)
    return month, int(re.sub(r"\D", "", text))
