"""What a filing's facts say about an amount of its prose."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from finspan.figures.figure import Figure
from finspan.figures.figures import Figures
from finspan.lang.amount import Amount, Interval, Role
from finspan.lang.en.meaning import words_of
from finspan.lang.lexicon import Lexicon
from finspan.reports.report import Tag
from finspan.supervision.filing_items import Name, name_of


@dataclass(frozen=True, slots=True)
class Reading:
    """What an amount is, or may be."""

    concept: str
    role: Role


@dataclass(frozen=True)
class FilingFigures:
    figures: Figures
    lexicon: Lexicon

    def tagged(self, amount: Amount, tags: Iterable[Tag], offset: int) -> Reading | None:
        """By the filer's own tag. The amount's sentence starts at `offset` in the paragraph."""
        for tag in tags:
            figure = self._by_id.get(tag.fact_id)
            covers = tag.start < offset + amount.end and offset + amount.start < tag.end
            if covers and figure and figure.concept:
                return Reading(figure.concept, self.role(figure))
        return None

    def in_tables(self, amount: Amount, *, is_change: bool) -> set[Reading]:
        """Every figure of a table, or every change of one, that rounds to the amount."""
        stated = abs(amount.interval)
        return {
            reading
            for reading, interval, currency in (self._changes if is_change else self._levels)
            if currency == amount.currency and stated.agrees(interval)
        }

    def role(self, figure: Figure) -> Role:
        periods = self.figures.periods
        return periods.classify(figure.period)[0] if periods else "other"

    def names(self, concept: str) -> set[Name]:
        """Its id, its labels, the lexicon's wordings and the captions of its rows."""
        entry = self.lexicon.entry(concept)
        texts = {
            words_of(concept),
            *self.figures.labels.get(concept, ()),
            *(wording.text for wording in (entry.wordings if entry else ())),
            *self._captions.get(concept, ()),
        }
        return set(filter(None, map(name_of, texts)))

    @cached_property
    def _by_id(self) -> dict[str | None, Figure]:
        return {figure.fact_id: figure for figure in self.figures.figures}

    @cached_property
    def _printed(self) -> list[tuple[str, Figure]]:
        return [(f.concept, f) for f in self.figures.figures if f.concept and f.place != "prose"]

    @cached_property
    def _captions(self) -> dict[str, set[str]]:
        captions = defaultdict(set)
        for concept, figure in self._printed:
            # Beside a dimension, the caption mostly names the segment.
            if figure.caption and not figure.dimensions:
                captions[concept].add(figure.caption)
        return captions

    @cached_property
    def _levels(self) -> set[tuple[Reading, Interval, str]]:
        return {
            (Reading(concept, self.role(figure)), abs(figure.interval), figure.currency)
            for concept, figure in self._printed
        }

    @cached_property
    def _changes(self) -> set[tuple[Reading, Interval, str]]:
        periods = self.figures.periods
        lines: dict[tuple, dict[Role, Interval]] = defaultdict(dict)
        for concept, figure in self._printed if periods else ():
            assert periods
            role, length = periods.classify(figure.period)
            lines[concept, figure.currency, figure.dimensions, length][role] = figure.interval
        return {
            (Reading(concept, "change"), abs(line["current"] - line["prior"]), currency)
            for (concept, currency, *_), line in lines.items()
            if "current" in line and "prior" in line
        }
