"""Follow the arcs of XBRL linkbases from concept to label, and from total to part."""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple, TypeVar
from urllib.parse import unquote

from finspan.figures.xbrl_context import Element, concept_id

LINK = "{http://www.xbrl.org/2003/linkbase}"
XLINK = "{http://www.w3.org/1999/xlink}"
_SCHEMA = "{http://www.w3.org/2001/XMLSchema}"
_number = re.compile(r"[+-]?(?:\d{1,30}(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d{1,2})?")
_Key = TypeVar("_Key", bound=Hashable)


@dataclass(frozen=True, slots=True)
class Arc:
    role: str
    """The role of the link that holds the arc."""
    source: Element
    target: Element
    element: Element

    @property
    def rank(self) -> "Rank":
        return Rank(number(self.element, "priority"), self.element.get("use") == "prohibited")


class Rank(NamedTuple):
    priority: Decimal
    prohibits: bool


def number(arc: Element, attribute: str) -> Decimal:
    """Raises ValueError for what is no xs:decimal. Some tools add a small exponent."""
    text = arc.get(attribute, "0" if attribute == "priority" else "1").strip()
    if not _number.fullmatch(text):
        raise ValueError("an arc's weight, order or priority is no number")
    return Decimal(text)


def in_force(ranked: Iterable[tuple[_Key, Rank]]) -> list[_Key]:
    """Of equivalent arcs the highest priority counts, and it may prohibit (XBRL 2.1, 3.5.3.9.7)."""
    highest: dict[_Key, Rank] = {}
    for key, rank in ranked:
        highest[key] = max(rank, highest.get(key, rank))
    return [key for key, rank in highest.items() if not rank.prohibits]


def arcs(document: Element, kind: str) -> Iterator[Arc]:
    """The arcs of kind "label" or "calculation". One XLink label may name several ends."""
    for link in document.iter(f"{LINK}{kind}Link"):
        ends = defaultdict(list)
        for child in link:
            ends[child.get(f"{XLINK}label")].append(child)
        role = link.get(f"{XLINK}role", "")
        for arc in link.iterfind(f"{LINK}{kind}Arc"):
            for source in ends[arc.get(f"{XLINK}from", "")]:
                for target in ends[arc.get(f"{XLINK}to", "")]:
                    yield Arc(role, source, target, arc)


def count_relationships(document: Element) -> int:
    """How many `arcs` would yield of both kinds, without following them."""
    count = 0
    for link in document.iter(f"{LINK}labelLink", f"{LINK}calculationLink"):
        ends = Counter(child.get(f"{XLINK}label") for child in link)
        for arc in link.iterchildren(f"{LINK}labelArc", f"{LINK}calculationArc"):
            count += ends[arc.get(f"{XLINK}from", "")] * ends[arc.get(f"{XLINK}to", "")]
    return count


def declared_concepts(documents: Iterable[Element]) -> dict[str, str]:
    """The concept that each element id of the schemas stands for."""
    concepts = {}
    for schema in documents:
        namespace = schema.get("targetNamespace")
        prefixes = (key for key, value in schema.nsmap.items() if key and value == namespace)
        prefix = next(prefixes, None)
        for element in schema.iterfind(f"{_SCHEMA}element[@id][@name]"):
            concept = concept_id(namespace, prefix, element.get("name", ""))
            if ":" in concept:
                concepts[element.get("id", "")] = concept
    return concepts


def located_file(locator: Element) -> str:
    return unquote(locator.get(f"{XLINK}href", "").partition("#")[0].rpartition("/")[2])


def located_id(locator: Element) -> str:
    return unquote(locator.get(f"{XLINK}href", "").partition("#")[2])


def located_concept(locator: Element, declared: Mapping[str, str]) -> str:
    """Without its schema, an id is read by the convention "prefix_name"."""
    identifier = located_id(locator)
    return declared.get(identifier) or identifier.replace("_", ":", 1)
