"""The facts of an XBRL report of either kind, with their duplicates settled."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path

from finspan.figures.figure import Figure, Period
from finspan.figures.xbrl_context import Dimensions


@dataclass(frozen=True, slots=True)
class NilFact:
    """Reported as having no value, which is neither zero nor absent."""

    concept: str
    period: Period
    currency: str
    source: str
    dimensions: Dimensions = ()
    per: str | None = None


@dataclass(frozen=True, slots=True)
class Conflict:
    """Facts for one concept, period, currency and set of dimensions that disagree."""

    figures: tuple[Figure, ...]
    nil: tuple[NilFact, ...] = ()


@dataclass(frozen=True, slots=True)
class Instance:
    path: Path
    figures: tuple[Figure, ...]
    """One for each monetary fact, the most precise of duplicates, and none of a conflict."""
    nil: tuple[NilFact, ...] = ()
    conflicts: tuple[Conflict, ...] = ()
    company: str | None = None
    fiscal_year: Period | None = None
    namespaces: frozenset[str] = frozenset()
    """Of its numeric facts."""
    schemas: frozenset[str] = frozenset()
    """The file names of the schemas that it refers to."""


def settle_duplicates(
    facts: Iterable[Figure | NilFact],
) -> tuple[tuple[Figure, ...], tuple[NilFact, ...], tuple[Conflict, ...]]:
    groups: dict[object, list[Figure | NilFact]] = defaultdict(list)
    for fact in facts:
        groups[fact.concept, fact.period, fact.currency, fact.per, fact.dimensions].append(fact)
    figures, nil, conflicts = [], [], []
    for group in groups.values():
        stated = tuple(fact for fact in group if isinstance(fact, Figure))
        unstated = tuple(fact for fact in group if isinstance(fact, NilFact))
        distinct = {(figure.value, figure.precision): figure for figure in stated}.values()
        if not stated:
            nil.append(unstated[0])
        elif unstated or not all(_consistent(*pair) for pair in combinations(distinct, 2)):
            conflicts.append(Conflict(stated, unstated))
        else:
            figures.append(min(stated, key=lambda figure: figure.precision))
    return tuple(figures), tuple(nil), tuple(conflicts)


def _consistent(one: Figure, other: Figure) -> bool:
    if one.precision == other.precision:
        return one.value == other.value
    return one.interval.agrees(other.interval)
