"""Find the figures of the period that the words name, among quarters and several years."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import date, timedelta

from finspan.audit.checks.claim import Claim, Dated
from finspan.figures.figure import Figure, Period
from finspan.figures.figures import Figures, Line
from finspan.figures.filing_periods import FilingPeriods
from finspan.figures.tagged_lines import is_reference
from finspan.lang.amount import Interval, Role
from finspan.lang.lexicon import Lexicon
from finspan.lang.qualifiers import Qualifier
from finspan.lang.times import YEAR_TO_DATE, Time

_MONTH = timedelta(days=30.44)
# Years of 52 or 53 weeks drift by a week, and months are of unequal length.
_SLACK = timedelta(days=10)


def months_of(period: Period) -> int | None:
    return round((period.end - period.start) / _MONTH) if period.start else None


class Calendar:
    def __init__(
        self, figures: Figures, periods: FilingPeriods, year_name: str, lexicon: Lexicon
    ) -> None:
        self._periods, self._lexicon = periods, lexicon
        self._end, self._is_interim = periods.reported.end, periods.interim
        self._months = (months_of(periods.reported) or 12) if periods.interim else 12
        self._year_end = self._end + (12 - self._months) * _MONTH
        # A retailer's "fiscal 2024" may end in February 2025.
        year = (self._year_end - _SLACK).year
        self._year = year - 1 if year_name == str(year - 1) else year
        self._figures: dict[str | None, list[Figure]] = {}
        for figure in figures.figures:
            if is_reference(figure) and not figure.per:
                self._figures.setdefault(figure.concept, []).append(figure)

    def __call__(self, claim: Claim, time: Time) -> Claim:
        """The claim with its period, and with lines that hold the figures for it."""
        if claim.tags and claim.role != "change":
            period = claim.tags[0].period
            tagged = Dated(period.end, months_of(period), period.end == self._end)
            return replace(claim, role=self._periods.classify(period)[0], dated=tagged)
        stated = self._totals(claim.links[0].lines[0]) if claim.links else []
        is_flow = any(figure.period.start for figure in stated)
        # A passage that compares two quarters says nothing of how it compares balances.
        base = time.against if claim.role == "change" else None
        base = None if base and base.is_inferred and not is_flow else base
        dated, against = self._dated(time), self._dated(base) if base else None
        if dated is None or (base and against is None):
            role: Role = "change" if claim.role == "change" else "other"
            return replace(claim, role=role, qualifier=Qualifier("dates", firm=True))
        doubt = claim.qualifier
        if self._is_interim and is_flow and dated.months is None:
            lengths = {months_of(f.period) for f in self._at(stated, dated)}
            if len(lengths) > 1:
                return replace(claim, dated=dated, qualifier=Qualifier("length", firm=True))
            doubt = doubt if self._months == 3 and dated.is_latest else Qualifier("period")
        is_unsaid = claim.role == "change" and self._is_interim and not (is_flow or against)
        if is_unsaid or (time.is_inferred and not dated.is_latest):
            doubt = Qualifier("period")
        role = "change" if claim.role == "change" else self._role(dated)
        links = tuple(
            replace(link, lines=tuple(self._line(x, role, dated, against) for x in link.lines))
            for link in claim.links
        )
        claim = replace(claim, role=role, links=links, dated=dated, qualifier=doubt)
        return replace(claim, lookalikes=tuple(self._lookalikes(claim, dated, time)))

    def _dated(self, time: Time) -> Dated | None:
        if time.is_odd:
            return None
        months = self._months if time.months == YEAR_TO_DATE else time.months
        back = self._year - time.year if time.year else time.years_back or 0
        if time.day:
            try:
                end = date(time.year or self._end.year - back, *time.day)
            except ValueError:
                return None
        else:
            # Where in its fiscal year the period ends.
            month = 3 * time.quarter if time.quarter else months
            month = self._months if month is None or (month == 3 and not time.quarter) else month
            end = self._year_end - (12 * back + 12 - month) * _MONTH
        is_latest = abs(end - self._end) <= _SLACK
        months = months or (None if self._is_interim else 12)
        return Dated(self._end if is_latest else end, months, is_latest)

    def _role(self, dated: Dated) -> Role:
        earlier = (self._end - 12 * _MONTH, self._year_end - 12 * _MONTH)
        is_prior = any(abs(dated.end - end) <= _SLACK for end in earlier)
        return "current" if dated.is_latest else "prior" if is_prior else "other"

    def _totals(self, line: Line) -> list[Figure]:
        return [f for f in self._figures.get(line.concept, ()) if not f.dimensions]

    def _line(self, line: Line, role: Role, dated: Dated, against: Dated | None) -> Line:
        figures = sorted(self._totals(line), key=lambda figure: figure.statement == "other")
        own = self._at(figures, dated)
        if role == "prior":
            later = replace(dated, end=self._end)
            return replace(line, current=self._at(figures, later), prior=own)
        return replace(line, current=own, prior=self._before(figures, own, dated, against))

    def _at(self, figures: Iterable[Figure], dated: Dated) -> tuple[Figure, ...]:
        found = [
            figure
            for figure in figures
            if abs(figure.period.end - dated.end) <= _SLACK and self._lasts(figure.period, dated)
        ]
        # Of balances a few days apart, the nearest is meant.
        distance = min((abs(figure.period.end - dated.end) for figure in found), default=None)
        return tuple(figure for figure in found if abs(figure.period.end - dated.end) == distance)

    def _lasts(self, period: Period, dated: Dated) -> bool:
        if period.start is None or dated.months in (None, months_of(period)):
            return True
        return dated.months == 12 and self._periods.classify(period)[1] == "year"

    def _before(
        self, figures: list[Figure], own: tuple[Figure, ...], dated: Dated, against: Dated | None
    ) -> tuple[Figure, ...]:
        """Unless the text says otherwise: the last year end, or the same period a year before."""
        if not own:
            return ()
        months = months_of(own[0].period)
        since = self._months if months is None and dated.is_latest else 12
        end = against.end if against else dated.end - since * _MONTH
        found = self._at(figures, Dated(end, dated.months or months, False))
        return tuple(figure for figure in found if figure.period.end < own[0].period.end)

    def _lookalikes(self, claim: Claim, dated: Dated, time: Time) -> Iterator[Interval]:
        """The concept for a segment, for another length, and for any year if none is named."""
        for line in claim.link.lines[:1] if claim.link else ():
            series: dict[object, list[Figure]] = {}
            for concept in self._lexicon.ids(line.key):
                for figure in self._figures.get(concept, ()):
                    key = concept, figure.dimensions, months_of(figure.period)
                    series.setdefault(key, []).append(figure)
            for figures in series.values():
                is_open = not (time.year or time.years_back) or time.is_inferred
                any_year = is_open and not figures[0].dimensions
                own = figures if any_year else self._at(figures, replace(dated, months=None))
                for figure in own:
                    if claim.role != "change":
                        yield figure.interval
                        continue
                    earlier = (f for f in figures if f.period.end < figure.period.end)
                    yield from (figure.interval - other.interval for other in earlier)
