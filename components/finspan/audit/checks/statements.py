"""The statements against themselves: XBRL against print, duplicates, and sums."""

from collections.abc import Iterator

from finspan.audit.causes import likely_cause
from finspan.audit.checks.references import weighted_sum
from finspan.audit.fact import Fact
from finspan.audit.finding import Finding, Kind
from finspan.audit.reasons import Reasons
from finspan.figures.figure import Figure
from finspan.figures.figures import Figures, Line
from finspan.figures.periods import when
from finspan.lang.amount import Amount, Interval, Role


class StatementCheck:
    def __init__(self, figures: Figures, source: str, say: Reasons) -> None:
        self._figures, self._source, self._say = figures, source, say

    def __call__(self) -> Iterator[Finding]:
        for line in self._figures.lines:
            yield from self._sources(line, line.current, line.prior)
            yield from self._sources(line, line.prior, line.current)
        yield from self._conflicts()
        yield from self._sums()

    def _sources(
        self, line: Line, figures: tuple[Figure, ...], other_year: tuple[Figure, ...]
    ) -> Iterator[Finding]:
        """Every statement of a figure against the printed one."""
        printed = next((figure for figure in figures if figure.origin == "table"), None)
        for figure in figures:
            if printed is None or figure is printed or figure.currency != printed.currency:
                continue
            is_tagged = figure.origin == "xbrl"
            stated, right = line.normal(figure), line.normal(printed)
            if not (line.sign_known(figure) and line.sign_known(printed)):
                stated, right = abs(stated), abs(right)
            agrees = stated.agrees(right)
            if is_tagged:
                source = "sheet" if self._figures.from_spreadsheet else "xbrl"
                key = f"{source}_agrees" if agrees else f"{source}_differs"
            elif agrees or figure.computed:
                continue
            else:
                key = "printed_twice"
            swapped = other_year[-1].interval if other_year else None
            kind: Kind = "xbrl" if is_tagged else "repetition"
            yield self._finding(figure, kind, key, stated, right, printed.source, swapped)

    def _conflicts(self) -> Iterator[Finding]:
        say = self._say
        for conflict in self._figures.conflicts:
            first, last = conflict.figures[0], conflict.figures[-1]
            values = [say.money(figure.value, figure.currency) for figure in conflict.figures]
            values += ["nil"] * len(conflict.nil)
            other = next((f for f in conflict.figures if f.value != first.value), last)
            has_other = other is not first
            yield Finding(
                self._fact(first),
                "xbrl",
                "differs",
                say("xbrl_conflict", name=say.name(first), values="; ".join(values)),
                reference=other.value if has_other else None,
                reference_source=other.source if has_other else None,
                difference=first.value - other.value if has_other else None,
            )

    def _sums(self) -> Iterator[Finding]:
        for summation in self._figures.summations:
            total, parts = summation.total, summation.parts
            if parts and not total.computed:
                right = weighted_sum(parts)
                key = "sum_agrees" if total.interval.agrees(right) else "sum_differs"
                source = " … ".join(dict.fromkeys((parts[0][0].source, parts[-1][0].source)))
                yield self._finding(total, "sum", key, total.interval, right, source)

    def _finding(
        self,
        figure: Figure,
        kind: Kind,
        key: str,
        stated: Interval,
        right: Interval,
        source: str,
        other_year: Interval | None = None,
    ) -> Finding:
        say, fact, agrees = self._say, self._fact(figure), stated.agrees(right)
        cause = None if agrees else likely_cause(stated, right, other_year)
        reason = say(
            key,
            name=say.name(figure),
            subject=say("prior" if fact.role == "prior" else "current", name=say.name(figure)),
            stated=say.money(stated.value, figure.currency),
            reference=say.money(right.value, figure.currency),
        )
        finding = say.finding(fact, kind, "agrees" if agrees else "differs", reason, cause)
        return finding.against(stated, right, source)

    def _fact(self, figure: Figure) -> Fact:
        """The figure's row, in the shape of a sentence."""
        name, number = self._say.name(figure), self._say.number(figure.value)
        row = f"{name}: {number} {figure.currency}"
        start = len(name) + 2
        amount = Amount(
            start=start,
            end=start + len(number),
            text=number,
            value=figure.value,
            precision=figure.precision,
            currency=figure.currency,
            phrase_start=start,
            phrase_end=len(row),
        )
        year = self._figures.fiscal_year
        role: Role = (year and when(figure.period, year)) or "other"
        return Fact(
            row,
            amount,
            role,
            confidence=1.0,
            item=name,
            item_span=(0, len(name)),
            concept=figure.concept,
            source=self._source,
            location=figure.source,
        )
