"""Join the lines of the tables with each other and with the XBRL's facts, concept by concept."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from finspan.figures.figure import Figure, Period
from finspan.figures.periods import when
from finspan.figures.statements.concepts import COST_OF_SALES
from finspan.figures.statements.line import Line, Scope
from finspan.lang.lexicon import Lexicon


def merge_lines(
    printed: list[Line],
    facts: Sequence[Figure],
    lexicon: Lexicon,
    fiscal_year: Period | None,
    given: Sequence[Line] = (),
) -> tuple[Line, ...]:
    """`given` are the lines of a spreadsheet, which stand where the facts would."""
    tagged = [*fact_lines(facts, lexicon, fiscal_year), *given]
    if len({line.scope for line in tagged}) == 1:
        scope = _scope_of(tagged, printed)
        tagged = [replace(line, scope=scope) for line in tagged]
    lines = [*printed, *tagged]
    keys = _shared_keys(lines, lexicon)
    groups: dict[tuple[Scope, str], list[Line]] = {}
    for line in lines:
        groups.setdefault((line.scope, keys.get(line.key, line.key)), []).append(line)
    merged = []
    for (scope, key), group in groups.items():
        line = _joined(key, group)
        above = (keys.get(parent, parent) for parent in _parents(line, lexicon))
        parent_key = next((k for k in above if k != key and (scope, k) in groups), None)
        merged.append(replace(line, parent_key=parent_key))
    return tuple(merged)


def fact_lines(facts: Sequence[Figure], lexicon: Lexicon, fiscal_year: Period | None) -> list[Line]:
    return [line for fact in facts if fiscal_year and (line := _tagged(fact, lexicon, fiscal_year))]


def _tagged(fact: Figure, lexicon: Lexicon, fiscal_year: Period) -> Line | None:
    year = when(fact.period, fiscal_year)
    if fact.dimensions or fact.concept is None or year is None:
        return None
    entry = lexicon.entry(fact.concept)
    concept = entry.concept if entry else fact.concept
    return Line(
        key=concept,
        concept=concept,
        statement=fact.statement,
        kind=entry.kind if entry else None,
        current=(fact,) if year == "current" else (),
        prior=(fact,) if year == "prior" else (),
    )


def _scope_of(tagged: list[Line], printed: list[Line]) -> Scope:
    """An instance holds one set of statements: of two in the report, the one it agrees with."""
    facts = {line.key: abs(line.current[0].interval) for line in tagged if line.current}
    votes: Counter[Scope] = Counter()
    for line in printed:
        if line.concept and line.current:
            fact = facts.get(line.concept)
            votes[line.scope] += fact is not None and fact.agrees(abs(line.current[0].interval))
    return max(votes, key=lambda scope: (votes[scope], scope == "single"), default="single")


def _shared_keys(lines: list[Line], lexicon: Lexicon) -> dict[str, str]:
    """Equivalent concepts go by the first of them that the lexicon lists, or by their format."""
    present = {line.concept for line in lines}
    keys: dict[str, str] = {}
    for concept, entry in lexicon.entries.items():
        if present.intersection(names := (concept, *entry.equivalents)):
            own_format = (name for name in names if COST_OF_SALES in name and name in present)
            key = keys.get(concept, next(own_format, concept))
            for name in names:
                keys.setdefault(name, key)
    return keys


def _joined(key: str, group: list[Line]) -> Line:
    first = min(group, key=lambda line: (not line.captions, line.key != key))

    def xbrl_first(figures: list[Figure]) -> tuple[Figure, ...]:
        return tuple(sorted(figures, key=lambda figure: (figure.origin != "xbrl", figure.computed)))

    ordered = sorted(group, key=lambda line: line.key != key)
    return replace(
        first,
        key=key,
        concept=key if first.concept else None,
        captions=tuple(dict.fromkeys(caption for line in ordered for caption in line.captions)),
        current=xbrl_first([figure for line in ordered for figure in line.current]),
        prior=xbrl_first([figure for line in ordered for figure in line.prior]),
        flipped=frozenset(figure for line in group for figure in line.flipped),
        unsettled=frozenset(figure for line in group for figure in line.unsettled),
    )


def _parents(line: Line, lexicon: Lexicon) -> list[str]:
    """The printed parent, then the lexicon's, nearest first."""
    parents = [line.parent_key] if line.parent_key else []
    entry = lexicon.entry(line.concept) if line.concept else None
    while entry and entry.parent:
        parents.append(entry.parent)
        entry = lexicon.entry(entry.parent)
    return parents
