"""The lines of a report whose statements are read from their tags, one for each concept."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from finspan.figures.figure import Figure, Statement
from finspan.figures.filing_periods import FilingPeriods
from finspan.figures.statements.line import Line
from finspan.lang.en.meaning import words_of
from finspan.lang.lexicon import Kind, Lexicon
from finspan.reports.report import TABLE_PLACE

_KINDS: dict[Statement, Kind] = {"assets": "asset"}
_says_its_kind = re.compile(
    r"(?i)income|revenue|sales|gain|loss|profit|earning|expense|cost|\bnet\b"
)
# Such a row says nothing without the table around it.
_no_name = re.compile(
    r"(?i)(?:total |net )?(?:others?|current|deferred|operating|finance|foreign|domestic|federal"
    r"|international|state|u\.s\.|net|gross|total|thereafter|basic|diluted|[\W\d]*)(?:,? net)?"
    r"|.*\b(?:(?:beginning|opening|ending|closing) balance|(?:beginning|end) of).*"
    r"|(?:balances?|at|as)\b.*"
)


def is_reference(figure: Figure) -> bool:
    """Whether prose may be checked against it: it stands in a table, or in a file of its own."""
    return figure.place in ("table", None)


def tagged_lines(
    figures: Iterable[Figure],
    periods: FilingPeriods,
    labels: Mapping[str, Sequence[str]],
    lexicon: Lexicon,
) -> tuple[Line, ...]:
    """In `current` and `prior`, the year or the year to date comes before the quarter."""
    by_concept: dict[str, list[Figure]] = {}
    # The statements come first, since the notes may caption a concept as just "Total".
    for figure in sorted(figures, key=lambda figure: figure.statement == "other"):
        if figure.concept and is_reference(figure) and not (figure.dimensions or figure.per):
            by_concept.setdefault(figure.concept, []).append(figure)
    lines = [
        _line(concept, stated, periods, labels.get(concept, ()), lexicon)
        for concept, stated in by_concept.items()
    ]
    keys = {name: line.key for line in reversed(lines) for name in lexicon.ids(line.key)}
    return tuple(replace(line, parent_key=_parent(line.key, keys, lexicon)) for line in lines)


def _line(
    concept: str,
    figures: list[Figure],
    periods: FilingPeriods,
    labels: Sequence[str],
    lexicon: Lexicon,
) -> Line:
    first, entry = figures[0], lexicon.entry_or_equivalent(concept)
    by_role: dict[str, list[Figure]] = {}
    for figure in sorted(figures, key=lambda f: periods.classify(f.period)[1] == "quarter"):
        by_role.setdefault(periods.classify(figure.period)[0], []).append(figure)
    rows = (f for f in figures if f.statement == first.statement and not _is_in_caption(f))
    printed = (figure.caption for figure in rows if figure.caption)
    captions = [caption for caption in printed if not _no_name.fullmatch(caption)]
    # A statement has one row for a concept; a later one is that of some other breakdown.
    captions = captions if first.statement == "other" else captions[:1]
    if first.statement == "income_statement" and not entry:
        captions += [f"{name} expense" for name in captions if not _says_its_kind.search(name)]
    captions += labels or ([] if captions or entry else [words_of(concept).capitalize()])
    return Line(
        key=concept,
        concept=concept,
        captions=tuple(dict.fromkeys(captions)),
        parents=first.parents,
        statement=first.statement,
        kind=entry.kind if entry else _KINDS.get(first.statement),
        current=tuple(by_role.get("current", ())),
        prior=tuple(by_role.get("prior", ())),
    )


def _is_in_caption(figure: Figure) -> bool:
    """The allowance of "Receivables, net of an allowance of $5" is not the row's item."""
    place = TABLE_PLACE.search(figure.source)
    return place is not None and place["column"] == "1"


def _parent(concept: str, keys: Mapping[str, str], lexicon: Lexicon) -> str | None:
    """The nearest of the lexicon's wholes that the report states."""
    entry = lexicon.entry_or_equivalent(concept)
    while entry and entry.parent and entry.parent not in keys:
        entry = lexicon.entry(entry.parent)
    return keys[entry.parent] if entry and entry.parent else None
