"""Collect the ix: elements of a document set."""

from collections import Counter
from collections.abc import Iterator, Sequence

from lxml import etree

from finspan.reports.inline.filing import InlineFact, Name
from finspan.reports.markup import Element

NAMESPACES = ("http://www.xbrl.org/2013/inlineXBRL", "http://www.xbrl.org/2008/inlineXBRL")
COMPANY = (
    "EntityRegistrantName",
    "EntityCurrentLegalOrRegisteredName",
    "NameOfReportingEntityOrOtherMeansOfIdentification",
    "genInfo.company.id.name",
)
FORM, YEAR, PART_OF_YEAR = "DocumentType", "DocumentFiscalYearFocus", "DocumentFiscalPeriodFocus"
FIRST_DAY = ("StartDateForPeriodCoveredByReport", "genInfo.report.period.fiscalYearBegin")
LAST_DAY = ("EndDateForPeriodCoveredByReport", "genInfo.report.period.fiscalYearEnd")
_COVER = {*COMPANY, FORM, YEAR, PART_OF_YEAR, *FIRST_DAY, *LAST_DAY}
_SCHEMA_REF = "{http://www.xbrl.org/2003/linkbase}schemaRef"
_HREF = "{http://www.w3.org/1999/xlink}href"


def ix(*names: str) -> tuple[str, ...]:
    """The tags of these elements in Inline XBRL 1.1 and 1.0."""
    return tuple(f"{{{namespace}}}{name}" for namespace in NAMESPACES for name in names)


def is_inline(root: Element) -> bool:
    return next(root.iter(*ix("header", "nonFraction", "nonNumeric")), None) is not None


def schema_references(root: Element) -> list[str]:
    return [reference.get(_HREF, "") for reference in root.iter(_SCHEMA_REF)]


class Tags:
    def __init__(self, roots: Sequence[Element]) -> None:
        self.roots = roots
        self.ids = self._unique_ids()
        """Of each ix:nonFraction."""
        self._continuations = {part.get("id"): part for part in self._all("continuation")}
        self._tuples = {element.get("tupleID"): element for element in self._all("tuple")}
        self._ordinals: dict[Element, int] = {}
        seen: Counter[object] = Counter()
        for element in self._all("tuple"):
            seen[key := (self._holder(element), element.get("name"))] += 1
            self._ordinals[element] = seen[key]

    def numbers(self) -> tuple[InlineFact, ...]:
        return tuple(self._fact(element, fact_id) for element, fact_id in self.ids.items())

    def cover(self) -> dict[str, InlineFact]:
        found: dict[str, InlineFact] = {}
        for element in self._all("nonNumeric"):
            name = element.get("name", "").strip().rpartition(":")[2]
            if name in _COVER and name not in found and (fact := self._fact(element, "")).text:
                found[name] = fact
        return found

    def resources(self) -> tuple[bytes, ...]:
        return tuple(etree.tostring(part, with_tail=False) for part in self._all("resources"))

    def _all(self, name: str) -> Iterator[Element]:
        return (element for root in self.roots for element in root.iter(*ix(name)))

    def _unique_ids(self) -> dict[Element, str]:
        ids: dict[Element, str] = {}
        taken = {""}
        for number, element in enumerate(self._all("nonFraction"), start=1):
            # No XML id holds a "#", so a made-up one is nobody else's.
            own = element.get("id", "").replace("#", "")
            ids[element] = f"#{number}" if own in taken else own
            taken.add(own)
        return ids

    def _fact(self, element: Element, fact_id: str) -> InlineFact:
        text = " ".join("".join(map(_included_text, self._chain(element))).split())
        transform = _name(element, "format") if element.get("format") else None
        attributes = {str(key): str(value).strip() for key, value in element.items()}
        name = _name(element, "name")
        return InlineFact(fact_id, name, text, transform, attributes, self._tuples_of(element))

    def _chain(self, first: Element) -> list[Element]:
        chain = {first: None}
        element: Element | None = first
        while element is not None and (following := element.get("continuedAt")):
            element = self._continuations.get(following)
            if element is None or element in chain:
                break
            chain[element] = None
        return list(chain)

    def _holder(self, element: Element) -> Element | None:
        if reference := element.get("tupleRef"):
            return self._tuples.get(reference)
        return next(element.iterancestors(*ix("tuple")), None)

    def _tuples_of(self, element: Element) -> tuple[tuple[Name, int], ...]:
        holders: dict[Element, int] = {}
        holder = self._holder(element) if self._tuples else None
        while holder is not None and holder not in holders:
            holders[holder] = self._ordinals[holder]
            holder = self._holder(holder)
        return tuple((_name(holder, "name"), holders[holder]) for holder in reversed(holders))


_EXCLUDE = ix("exclude")


def _included_text(element: Element) -> str:
    inner = (
        ("" if child.tag in _EXCLUDE else _included_text(child)) + (child.tail or "")
        for child in element
    )
    return (element.text or "") + "".join(inner)


def _name(element: Element, attribute: str) -> Name:
    prefix, _, local = element.get(attribute, "").strip().rpartition(":")
    return Name(element.nsmap.get(prefix or None), prefix, local)
