"""The periods of a filing that may state quarters, and more than two years."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Literal

from finspan.figures.figure import Figure, Period
from finspan.figures.periods import (
    DAY,
    DRIFT,
    YEAR,
    is_real,
    prior_year,
    same_year,
    tagged_fiscal_year,
    year_before,
)

Role = Literal["current", "prior", "other"]
Length = Literal["instant", "quarter", "year_to_date", "year"]

# Retailers divide a year into quarters of 12, 12, 12 and 16 or 17 weeks.
_LONGEST_QUARTER = timedelta(weeks=17)
_SHORTEST_QUARTER = timedelta(weeks=12) - DAY
_SHORTEST_YEAR = timedelta(weeks=52) - DRIFT


@dataclass(frozen=True, slots=True)
class FilingPeriods:
    """What each period is to an annual or interim filing."""

    reported: Period
    """The fiscal year, or for an interim filing the year to date."""
    interim: bool = False

    def classify(self, period: Period) -> tuple[Role, Length]:
        """The prior instant is the last year end; a prior duration is the same a year before.

        A first quarter is a "quarter". A length that has no name is "year_to_date".
        """
        role = self._role(period)
        if period.start is None:
            return role, "instant"
        if role == "current" and not self.interim and self._starts_year(period.start):
            return role, "year"
        length = _length(period.end - period.start)
        if length == "quarter" or role == "other":
            return role, length
        if not self.interim:
            # The year before may have been a short one.
            return role if length == "year" or role == "prior" else "other", length
        first_day = prior_year(self.reported).end + DAY
        start = first_day if role == "current" else year_before(first_day)
        return role if abs(period.start - start) <= DRIFT else "other", length

    def _role(self, period: Period) -> Role:
        """By the end alone. What happened days after the closing date is no closing balance."""
        if period.end == self.reported.end:
            return "current"
        if self.interim and period.start:
            is_prior = same_year(period, Period(year_before(self.reported.end)))
        elif self.reported.start:
            is_prior = period.end == prior_year(self.reported).end
        else:
            is_prior = same_year(period, prior_year(self.reported))
        return "prior" if is_prior else "other"

    def _starts_year(self, day: date) -> bool:
        return self.reported.start is not None and abs(day - self.reported.start) <= DRIFT


def filing_periods(
    figures: Sequence[Figure], stated: Period | None, *, interim: bool | None = None
) -> FilingPeriods | None:
    """What the cover leaves open is told from the periods that the figures have."""
    stated = stated if stated and is_real(stated) else None
    if (reported := stated or tagged_fiscal_year(figures)) is None:
        return None
    end = reported.end
    counts = Counter(figure.period for figure in figures if is_real(figure.period))
    starts = {p.start: n for p, n in counts.items() if p.start and p.end == end}
    if not (stated and stated.start) or (interim and _length(end - stated.start) == "quarter"):
        # The longest span that many facts share. Some interim reports add the last twelve months.
        limit = _SHORTEST_YEAR if interim else timedelta.max
        common = (s for s, n in starts.items() if 4 * n >= max(starts.values()) and end - s < limit)
        reported = Period(end, min(common, default=reported.start))
    if interim is None:
        # A short fiscal year is compared with the year before it, an interim period with its like.
        span = end - reported.start if reported.start else YEAR
        earlier = (p for p in counts if abs(p.end - year_before(end)) <= DRIFT)
        interim = span < _SHORTEST_YEAR and any(
            p.start and abs(p.end - p.start - span) <= DRIFT for p in earlier
        )
    return FilingPeriods(reported, interim)


def _length(span: timedelta) -> Length:
    if _SHORTEST_QUARTER <= span <= _LONGEST_QUARTER:
        return "quarter"
    return "year" if _SHORTEST_YEAR <= span <= YEAR + DRIFT else "year_to_date"
