"""The period that the words around an amount give it."""

import re
from collections.abc import Sequence
from dataclasses import replace

from finspan.lang.en.amounts import ABOUT
from finspan.lang.en.dates import Mention, mentions
from finspan.lang.times import Setting, Time

PERCENT = r"\(?[-+]?\d[\d.]*\)? ?(?:%|percent|per cent)"
_ASIDE = rf"(?:,? or {PERCENT},?| \([^()]*\)|,? respectively,?)*"
_REACH = 600

_in_series = re.compile(rf"{_ASIDE}(?:,? and |, )(?:{PERCENT},? or )?{ABOUT}")
_leads_to_its_time = re.compile(
    rf"{_ASIDE},?(?: (?:in|for|during|as|of|at|on|the|a|end|fiscal|years?|both|each))* "
)
_label_mark = re.compile(r" ?[:–-]")
_labels = re.compile(rf"{_label_mark.pattern} ?(?:[a-z]+ (?:of )?)?")
_comparative = re.compile(
    r"(?:\b(?:compared (?:to|with)|versus|vs\.|against)(?:(?: [a-z-]+){1,6} of)?|\bfrom)"
    rf" {ABOUT}$"
)
_comparison_with_amount = re.compile(
    r"\b(?:compared (?:to|with)|versus|from) [^.;]{0,30}[$€£].*?(?:\. |;|$)"
    r"|\([^()]*[$€£][^()]*\)"
)
_cause = re.compile(r"\b(?:due|driven|reflect\w+|result of|offset|which|includ\w+|and [a-z]+)\b|;")


def stated_period(at: Setting) -> Time:
    """What the sentence leaves out is taken from the text and the headings above it."""
    first, last = _series(at)
    start, end = at.amounts[first].phrase_start, at.amounts[last].phrase_end
    named = [m for m in mentions(at.sentence) if start - _REACH < m.start < end + _REACH]
    is_comparative = bool(_comparative.search(at.sentence, max(0, start - 80), start))
    leading = [m for m in named if not m.compares and not _follows_a_comparative(at, m)]
    compared = next((m for m in named if m.compares and m.start >= end), None) or next(
        (m for m in named if m.compares), None
    )
    lead = _nearest(at.sentence, leading, start, end)
    own = _adjoining(at.sentence, named, start, end)

    def pick(mention: Mention | None) -> Time | None:
        return _of_series(mention.times, at.position - first, last - first + 1) if mention else None

    above, above_compared = _above(at.above)
    if (earlier := pick(compared)) and earlier.months:
        # Like is compared with like.
        above = replace(above, months=earlier.months, quarter=earlier.quarter, day=None)
    general = _completed(pick(lead) or Time(), above)
    if own and not (own.compares and not is_comparative):
        time = pick(own) or Time()
        if is_comparative and not (time.year or time.years_back):
            time = replace(time, years_back=1)
        time = _in_view_of(time, general) if is_comparative else _completed(time, general)
    elif is_comparative:
        time = _in_view_of(earlier or above_compared or Time(years_back=1), general)
    else:
        time = general
    against = earlier or (None if lead else above_compared)
    return replace(time, against=against and _in_view_of(against, time))


def _series(at: Setting) -> tuple[int, int]:
    """The positions of the first and the last amount that are listed together with this one."""

    def joined(left: int) -> bool:
        one, other = at.amounts[left : left + 2]
        return bool(_in_series.fullmatch(at.sentence, one.phrase_end, other.phrase_start))

    first = last = at.position
    while first and joined(first - 1):
        first -= 1
    while last + 1 < len(at.amounts) and joined(last):
        last += 1
    return first, last


def _of_series(times: Sequence[Time], place: int, count: int) -> Time:
    if len(times) == 1:
        return times[0]
    return times[place] if len(times) == count else Time(is_odd=True)


def _adjoining(sentence: str, named: Sequence[Mention], start: int, end: int) -> Mention | None:
    """The period of "(2023: $5)" or of "$5 in 2023"."""
    for mention in named:
        if mention.end <= start:
            if _labels.fullmatch(sentence, mention.end, start):
                return mention
        elif _leads_to_its_time.fullmatch(sentence, end, mention.start):
            return mention
    return None


def _follows_a_comparative(at: Setting, mention: Mention) -> bool:
    """Whether it dates the amount of "compared to $5 in 2023" or "(2023: $5)", and only that."""
    if _label_mark.match(at.sentence, mention.end):
        return at.sentence.endswith(("(", "; ", ", "), 0, mention.start)
    before = [i for i, amount in enumerate(at.amounts) if amount.phrase_end <= mention.start]
    if not before:
        return False
    start = at.amounts[_series(replace(at, position=before[-1]))[0]].phrase_start
    end = at.amounts[before[-1]].phrase_end
    return bool(
        _leads_to_its_time.fullmatch(at.sentence, end, mention.start)
        and _comparative.search(at.sentence, max(0, start - 80), start)
    )


def _nearest(sentence: str, named: Sequence[Mention], start: int, end: int) -> Mention | None:
    """The last before the amount; else the first after it, unless it belongs to a cause."""
    before = [mention for mention in named if mention.end <= start]
    after = [m for m in named if m.start >= end and not _cause.search(sentence, end, m.start)]
    return before[-1] if before else next(iter(after), None)


def _above(texts: Sequence[str]) -> tuple[Time, Time | None]:
    """The period that the nearest text with any speaks of, and what it compares it with."""
    for text in texts:
        text = _comparison_with_amount.sub("", text)
        named = mentions(text)
        leading = [m.times for m in named if not m.compares and not m.times[0].is_odd]
        if leading:
            # A paragraph opens with its period; "2024 and 2023" names the later one first.
            times = leading[0]
            lengths = {time.months for found in leading for time in found} - {None}
            time = times[0] if len(lengths) < 2 else replace(times[0], months=None, quarter=None)
            compared = (replace(m.times[0], is_inferred=True) for m in named if m.compares)
            return replace(time, is_inferred=True), next(compared, None)
    return Time(), None


def _completed(time: Time, general: Time) -> Time:
    if time.is_odd or (general.is_odd and time != Time()):
        return time
    if time.months is None and time.day is None:
        time = replace(time, months=general.months, quarter=general.quarter)
    if time.year is None and time.years_back is None:
        day = time.day or (general.day if time.quarter == general.quarter else None)
        time = replace(time, year=general.year, years_back=general.years_back, day=day)
        time = replace(time, is_odd=general.is_odd, is_inferred=general.is_inferred)
    return time


def _in_view_of(time: Time, later: Time) -> Time:
    """What "the prior year" and "the same period of 2023" are, seen from the later period."""
    if time.is_odd:
        return time
    if time.day is None and time.months in (None, later.months) and not time.quarter:
        time = replace(time, months=later.months, quarter=later.quarter)
        time = replace(time, day=later.day if later.months else None)
    if time.year is None and later.year:
        time = replace(time, year=later.year - (time.years_back or 0), years_back=None)
    return replace(time, is_odd=later.is_odd and time.year is None)
