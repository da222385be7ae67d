"""Read the figures of an XBRL instance, bare or in an ELSTER envelope."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from decimal import Decimal
from pathlib import Path

from lxml import etree

from finspan.errors import InputError
from finspan.figures.figure import Figure, Period, Statement
from finspan.figures.instance import Instance, NilFact, settle_duplicates
from finspan.figures.linkbase import LINK, located_file
from finspan.figures.periods import is_real
from finspan.figures.xbrl_context import (
    XBRLI,
    Context,
    Dimensions,
    Element,
    concept_of,
    parse_date,
    read_context,
    read_currency,
)
from finspan.files import parse_xml, read_bytes

_NIL = "{http://www.w3.org/2001/XMLSchema-instance}nil"
_COMPANY = "de-gcd:genInfo.company.id.name"
_YEAR_BEGIN = "de-gcd:genInfo.report.period.fiscalYearBegin"
_YEAR_ENDS = (
    "de-gcd:genInfo.report.period.fiscalYearEnd",
    "de-gcd:genInfo.report.period.balSheetClosingDate",
    "de-gcd:genInfo.report.id.accordingTo.yearEnd",
)
_STATEMENTS: dict[str, Statement] = {
    "bs.ass.": "assets",
    "bs.eqliab.": "equity_and_liabilities",
    "is.": "income_statement",
    "ismi.": "income_statement",
}
_LONGEST_NUMBER = 200
_decimal = re.compile(r"[+-]?(?:\d+\.?\d*|\.\d+)")
_accuracy = re.compile(r"[+-]?\d{1,3}|INF")


def read_xbrl(path: Path) -> Instance:
    document = parse_xml(read_bytes(path), path)
    roots = list(document.iter(f"{XBRLI}xbrl"))
    if not roots:
        name = etree.QName(document).localname
        raise InputError(path, f"is no XBRL instance: <{name}> neither is nor holds <xbrli:xbrl>")
    if len(roots) > 1:
        raise InputError(path, f"holds {len(roots)} XBRL instances; save each in its own file")
    reader = _Reader(path, roots[0])
    figures, nil, conflicts = settle_duplicates(reader.facts())
    if not figures and not conflicts:
        raise InputError(path, "the XBRL instance holds no monetary figures")
    company = " ".join(reader.texts.get(_COMPANY.lower(), "").split()) or None
    numeric = (item for item, _ in reader.items if item.get("unitRef") is not None)
    namespaces = frozenset(etree.QName(item).namespace or "" for item in numeric)
    schemas = frozenset(map(located_file, roots[0].iterfind(f"{LINK}schemaRef")))
    stated = reader.fiscal_year()
    year = stated if stated and is_real(stated) else None
    return Instance(path, figures, nil, conflicts, company, year, namespaces, schemas)


def read_contexts(parent: Element, path: Path) -> dict[str | None, Context]:
    contexts = {}
    for context in parent.iterfind(f"{XBRLI}context"):
        try:
            contexts[context.get("id")] = read_context(context)
        except (ValueError, OverflowError) as error:
            raise InputError(path, f"context {context.get('id')}: {error}") from error
    return contexts


def statement_of(concept: str, otherwise: Statement = "other") -> Statement:
    name = f"{concept.rpartition(':')[2].lower()}."
    return next(
        (value for start, value in _STATEMENTS.items() if name.startswith(start)), otherwise
    )


class _Reader:
    def __init__(self, path: Path, root: Element) -> None:
        self.path = path
        self.contexts = read_contexts(root, path)
        self.currencies = {
            unit.get("id"): read_currency(unit) for unit in root.iterfind(f"{XBRLI}unit")
        }
        self.items = list(_items(root, ()))
        self.texts = {
            concept_of(item).lower(): item.text
            for item, _ in reversed(self.items)
            if item.get("unitRef") is None and item.text and item.text.strip()
        }

    def facts(self) -> Iterator[Figure | NilFact]:
        for item, tuples in self.items:
            if item.get("unitRef") is None:
                continue
            try:
                fact = self.fact(item, tuples)
            except ValueError as error:
                cause = f"line {item.sourceline}, {concept_of(item)}: {error}"
                raise InputError(self.path, cause) from error
            if fact:
                yield fact

    def fact(self, item: Element, tuples: Dimensions) -> Figure | NilFact | None:
        for attribute, defined in (("contextRef", self.contexts), ("unitRef", self.currencies)):
            if item.get(attribute) not in defined:
                raise ValueError(f'{attribute} "{item.get(attribute)}" is not defined')
        context, currency = (
            self.contexts[item.get("contextRef")],
            self.currencies[item.get("unitRef")],
        )
        if currency is None or context.period is None:
            return None
        concept, dimensions = concept_of(item), context.dimensions + tuples
        source = f"{self.path.name}, {concept}, {context.period.end}"
        if is_nil(item):
            return NilFact(concept, context.period, currency, source, dimensions)
        value = parse_decimal(item.text or "")
        return Figure(
            concept=concept,
            caption=None,
            period=context.period,
            value=value,
            precision=precision_of(item, value, context),
            currency=currency,
            origin="xbrl",
            source=source,
            statement=statement_of(concept),
            dimensions=dimensions,
        )

    def fiscal_year(self) -> Period | None:
        begin, *ends = (self.texts.get(name.lower()) for name in (_YEAR_BEGIN, *_YEAR_ENDS))
        stated_end = next(filter(None, ends), None)
        if stated_end is None:
            return None
        try:
            end = parse_date(stated_end)
            if begin:
                return Period(end, parse_date(begin))
        except ValueError as error:
            raise InputError(self.path, f"fiscal year: {error}") from error
        periods = (context.period for context in self.contexts.values())
        starts = {period.start for period in periods if period and period.end == end} - {None}
        return Period(end, starts.pop() if len(starts) == 1 else None)


def _items(parent: Element, tuples: Dimensions) -> Iterator[tuple[Element, Dimensions]]:
    """Each item with the tuples around it, and each tuple's position among its like."""
    seen: Counter[str] = Counter()
    for child in parent:
        if child.get("contextRef") is not None or child.get("unitRef") is not None:
            yield child, tuples
        elif not child.tag.startswith((XBRLI, LINK)):
            name = concept_of(child)
            seen[name] += 1
            yield from _items(child, (*tuples, (name, str(seen[name]))))


def is_nil(item: Element | Mapping[str, str]) -> bool:
    return item.get(_NIL, "").strip() in ("true", "1")


def parse_decimal(text: str) -> Decimal:
    if len(text := text.strip()) > _LONGEST_NUMBER:
        raise ValueError(f'"{text[:20]}…" is too long for a number')
    if not _decimal.fullmatch(text):
        raise ValueError(f'"{text}" is no number of the form 1234.56')
    return Decimal(text)


def precision_of(item: Element | Mapping[str, str], value: Decimal, context: Context) -> Decimal:
    """What the last reliable digit is worth."""
    written = -int(value.as_tuple().exponent)
    attribute = "precision" if item.get("precision") is not None else "decimals"
    stated = item.get(attribute, str(written)).strip()
    if not _accuracy.fullmatch(stated):
        raise ValueError(f'{attribute} "{stated}" is neither a whole number nor INF')
    if stated == "INF":
        return Decimal(0)
    places = int(stated)
    # The Bundesanzeiger writes precision="2" for cents, where XBRL means two significant digits.
    means_places = places == written or "bundesanzeiger" in context.scheme
    if attribute == "precision" and not means_places:
        if not value:
            return Decimal(0)
        # Precision 0 says that the accuracy is unknown, which leaves the digits as written.
        places = places - value.adjusted() - 1 if places else written
    return Decimal(10) ** -places
