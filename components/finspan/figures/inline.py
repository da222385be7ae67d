"""The figures of an inline XBRL report."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date
from pathlib import Path

from finspan.errors import InputError
from finspan.figures.calculations import printed_summations
from finspan.figures.figure import Figure, Period, Summation
from finspan.figures.filing_periods import FilingPeriods, filing_periods
from finspan.figures.inline_transforms import UnknownTransformError, number_of, transformed
from finspan.figures.instance import Instance, NilFact, settle_duplicates
from finspan.figures.taxonomy import parse_taxonomy
from finspan.figures.xbrl import is_nil, precision_of, read_contexts, statement_of
from finspan.figures.xbrl_context import (
    XBRLI,
    Context,
    concept_id,
    parse_date,
    read_currency,
    read_rate,
)
from finspan.files import parse_xml
from finspan.reports.inline import tags
from finspan.reports.inline.filing import Filing, InlineFact, Position
from finspan.reports.note import Note
from finspan.reports.read import read_report
from finspan.reports.report import Report

_HIDDEN = Position("hidden")


@dataclass(frozen=True, slots=True)
class Tagged:
    """What XBRL of either kind states."""

    figures: tuple[Figure, ...]
    """Every monetary fact, also duplicates and those of a conflict."""
    instance: Instance
    """One figure for each total that is stated outside the prose, which cannot confirm itself."""
    periods: FilingPeriods | None
    summations: tuple[Summation, ...] = ()
    labels: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    unread: tuple[Note, ...] = ()


def from_instance(instance: Instance) -> Tagged:
    periods = filing_periods(instance.figures, instance.fiscal_year)
    return Tagged(instance.figures, instance, periods)


def with_instance(own: Tagged, instance: Instance) -> Tagged:
    """Without the instance's copies of the report's own facts, which would confirm themselves."""

    def fact(figure: Figure) -> object:
        return figure.concept, figure.period, figure.dimensions, figure.currency, figure.value

    stated = set(map(fact, own.figures))
    further = [figure for figure in instance.figures if fact(figure) not in stated]
    return replace(
        own,
        figures=(*own.figures, *further),
        instance=replace(instance, figures=(*own.instance.figures, *further)),
        periods=own.periods or from_instance(instance).periods,
    )


def read_inline_file(path: Path) -> Tagged:
    """The facts of one file, for a report in another."""
    return read_inline(read_report(path), elsewhere=True)


def read_inline(report: Report, *, elsewhere: bool = False) -> Tagged:
    if (filing := report.filing) is None:
        raise InputError(report.path, "is no XBRL: the page has no inline XBRL tags")
    reader = _Reader(report.path, filing, elsewhere)
    facts = [fact for number in filing.numbers if (fact := reader.read(number))]
    figures = tuple(fact for fact in facts if isinstance(fact, Figure))
    _, nil, conflicts = settle_duplicates(facts)
    totals, _, _ = settle_duplicates(f for f in figures if f.place != "prose" and not f.per)
    part_of_year = filing.cover.get(tags.PART_OF_YEAR)
    interim = part_of_year.text != "FY" if part_of_year else None
    periods = filing_periods(figures, reader.stated_period(), interim=interim)
    instance = Instance(
        report.path,
        totals,
        nil,
        conflicts,
        report.company,
        periods.reported if periods else None,
        frozenset(number.name.namespace or "" for number in filing.numbers),
    )
    taxonomy = parse_taxonomy(filing.taxonomy, report.language)
    sums = printed_summations(instance, taxonomy.calculations, figures)
    return Tagged(figures, instance, periods, tuple(sums), taxonomy.labels, tuple(reader.unread))


class _Reader:
    def __init__(self, path: Path, filing: Filing, elsewhere: bool) -> None:
        self.path, self.filing, self.elsewhere = path, filing, elsewhere
        self.unread: list[Note] = []
        self.contexts: dict[str | None, Context] = {}
        self.units: dict[str | None, tuple[str, str | None] | None] = {}
        """The currency, and what it is divided by; None for a unit that is no money."""
        for content in filing.resources:
            resources = parse_xml(content, path)
            self.contexts |= read_contexts(resources, path)
            for unit in resources.iterfind(f"{XBRLI}unit"):
                currency = read_currency(unit)
                self.units[unit.get("id")] = (currency, None) if currency else read_rate(unit)

    def read(self, fact: InlineFact) -> Figure | NilFact | None:
        """A fault in one fact is noted, and leaves the others usable."""
        try:
            return self._read(fact)
        except ValueError as error:
            key = "unknown_transform" if isinstance(error, UnknownTransformError) else "bad_fact"
            location = self.filing.positions.get(fact.id, _HIDDEN).location
            values = {"concept": concept_id(*fact.name), "text": fact.text, "cause": str(error)}
            self.unread.append(Note(key, self._source(location, self.path.name), values))
            return None

    def _read(self, fact: InlineFact) -> Figure | NilFact | None:
        attributes = fact.attributes
        for attribute, defined in (("contextRef", self.contexts), ("unitRef", self.units)):
            if attributes.get(attribute) not in defined:
                raise ValueError(f'{attribute} "{attributes.get(attribute)}" is not defined')
        context = self.contexts[attributes.get("contextRef")]
        if (unit := self.units[attributes.get("unitRef")]) is None or context.period is None:
            return None
        concept, (currency, per) = concept_id(*fact.name), unit
        tuples = tuple((concept_id(*name), str(ordinal)) for name, ordinal in fact.tuples)
        position = self.filing.positions.get(fact.id, _HIDDEN)
        unplaced = f"{self.path.name}, {concept}, {context.period.end}"
        source = self._source(position.location, unplaced)
        dimensions = context.dimensions + tuples
        if is_nil(attributes):
            return NilFact(concept, context.period, currency, source, dimensions, per)
        value = number_of(fact)
        return Figure(
            concept=concept,
            caption=position.caption,
            period=context.period,
            value=value,
            precision=precision_of(attributes, value, context),
            currency=currency,
            origin="xbrl",
            source=source,
            statement=statement_of(concept, position.statement),
            parents=position.parents,
            dimensions=dimensions,
            fact_id=None if self.elsewhere else fact.id,
            place=position.place,
            per=per,
        )

    def _source(self, location: str | None, otherwise: str) -> str:
        # With the name after it, a location cannot be taken for one in the report that is checked.
        if location and self.elsewhere:
            return f"{location} ({self.path.name})"
        return location or otherwise

    def stated_period(self) -> Period | None:
        """The SEC has the form's name tagged with the period that it covers."""
        if form := self.filing.cover.get(tags.FORM):
            context = self.contexts.get(form.attributes.get("contextRef"))
            return context.period if context else None
        end = self._date(tags.LAST_DAY)
        return Period(end, self._date(tags.FIRST_DAY)) if end else None

    def _date(self, names: tuple[str, ...]) -> date | None:
        for fact in filter(None, map(self.filing.cover.get, names)):
            # The figures' own dates stand in for one that cannot be read.
            with suppress(ValueError):
                return parse_date(transformed(fact))
        return None
