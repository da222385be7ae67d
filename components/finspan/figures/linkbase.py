"""Follow the arcs of XBRL linkbases from concept to label, and from total to part."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from urllib.parse import unquote

from finspan.figures.xbrl_context import Element, concept_id

LINK = "{http://www.xbrl.org/2003/linkbase}"
XLINK = "{http://www.w3.org/1999/xlink}"
_SCHEMA = "{http://www.w3.org/2001/XMLSchema}"


@dataclass(frozen=True, slots=True)
class Arc:
    role: str
    """The role of the link that holds the arc."""
    source: Element
    target: Element
    element: Element

    @property
    def prohibits(self) -> bool:
        return self.element.get("use") == "prohibited"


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


def located_id(locator: Element) -> str:
    return unquote(locator.get(f"{XLINK}href", "").partition("#")[2])


def located_concept(locator: Element, declared: Mapping[str, str]) -> str:
    """Without its schema, an id is read by the convention "prefix_name"."""
    identifier = located_id(locator)
    return declared.get(identifier) or identifier.replace("_", ":", 1)
