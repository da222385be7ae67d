"""Read the labels and calculations of a taxonomy."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from finspan.errors import InputError
from finspan.figures.calculations import Calculations, Term
from finspan.figures.linkbase import (
    LINK,
    XLINK,
    Arc,
    arcs,
    count_relationships,
    declared_concepts,
    in_force,
    located_concept,
    located_file,
    located_id,
    number,
)
from finspan.figures.xbrl_context import Element
from finspan.files import open_archive, parse_xml, read_bytes
from finspan.reports.package import is_wanted

MAX_RELATIONSHIPS = 1_000_000

_SUFFIXES = (".xml", ".xsd")
_LANGUAGE = "{http://www.w3.org/XML/1998/namespace}lang"
_STANDARD_LABEL = "http://www.xbrl.org/2003/role/label"
_NOT_NAMES = ("documentation", "guidance", "deprecated")


@dataclass(frozen=True, slots=True)
class Taxonomy:
    labels: Mapping[str, tuple[str, ...]]
    """Each concept's names, the standard label first."""
    calculations: tuple[Calculations, ...]
    """Kept apart by file, since each applies only to instances of its own schemas."""


def read_taxonomy(paths: Iterable[Path], language: str = "de") -> Taxonomy:
    """Read the linkbases in files, folders and zipped packages. No reference is followed."""
    documents: list[tuple[str, Element]] = []
    for path in paths:
        found = list(_documents(path))
        is_schema = path.suffix.lower() == ".xsd"
        if not is_schema and not any(
            next(root.iter(f"{LINK}linkbase"), None) is not None for _, root in found
        ):
            raise InputError(path, "holds no XBRL linkbase")
        for _, root in found:
            _check_arcs(root, path)
        documents += found
    return _taxonomy(documents, language)


def parse_taxonomy(files: Mapping[str, bytes], language: str) -> Taxonomy:
    """The linkbases that came with a report, by path."""
    documents = []
    for path, content in files.items():
        _check_arcs(root := parse_xml(content, path), path)
        documents.append((Path(path).name, root))
    return _taxonomy(documents, language)


def _taxonomy(documents: Sequence[tuple[str, Element]], language: str) -> Taxonomy:
    roots = [root for _, root in documents]
    declared = declared_concepts(roots)
    return Taxonomy(_labels(roots, declared, language), tuple(_calculations(documents, declared)))


def _documents(path: Path) -> Iterator[tuple[str, Element]]:
    """Each file's name and root."""
    if path.is_dir():
        for file in sorted(path.rglob("*")):
            if file.is_file() and is_wanted(file.relative_to(path), (*_SUFFIXES, ".zip")):
                yield from _documents(file)
    elif path.suffix.lower() == ".zip":
        with open_archive(path) as package:
            for name in sorted(package.namelist()):
                if is_wanted(member := PurePosixPath(name), _SUFFIXES):
                    yield member.name, parse_xml(package.read(name), f"{path}/{name}")
    else:
        yield path.name, parse_xml(read_bytes(path), path)


def _check_arcs(document: Element, path: Path | str) -> None:
    if (count := count_relationships(document)) > MAX_RELATIONSHIPS:
        raise InputError(path, f"has {count:,} relationships; the limit is {MAX_RELATIONSHIPS:,}")
    for arc in document.iter(f"{LINK}calculationArc", f"{LINK}labelArc"):
        try:
            weight, _, _ = (number(arc, name) for name in ("weight", "order", "priority"))
        except ValueError as error:
            raise InputError(path, f"line {arc.sourceline}: {error}") from None
        if weight != weight.to_integral_value():
            raise InputError(path, f"line {arc.sourceline}: weight {weight} is no whole number")


def _labels(
    documents: Sequence[Element], declared: Mapping[str, str], language: str
) -> dict[str, tuple[str, ...]]:
    found = [arc for document in documents for arc in arcs(document, "label")]
    # An arc that prohibits a label reaches it through a locator, and so by its id.
    referenced = {located_id(arc.target) for arc in found}
    keyed = []
    for arc in found:
        identifier = located_id(arc.target) or arc.target.get("id")
        label = identifier if identifier in referenced else arc.target
        keyed.append(((located_concept(arc.source, declared), label), arc))
    kept = set(in_force((key, arc.rank) for key, arc in keyed))
    labels: dict[str, list[str]] = defaultdict(list)
    for concept, arc in ((key[0], arc) for key, arc in keyed if key in kept):
        role = arc.target.get(f"{XLINK}role", _STANDARD_LABEL)
        text = " ".join("".join(map(str, arc.target.itertext())).split())
        in_language = arc.target.get(_LANGUAGE, "").lower().partition("-")[0] == language
        if text and in_language and not any(word in role.lower() for word in _NOT_NAMES):
            labels[concept].insert(0 if role == _STANDARD_LABEL else len(labels[concept]), text)
    return {concept: tuple(dict.fromkeys(texts)) for concept, texts in labels.items()}


def _calculations(
    documents: Sequence[tuple[str, Element]], declared: Mapping[str, str]
) -> Iterator[Calculations]:
    namespaces = {name: root.get("targetNamespace") for name, root in documents}
    for name, root in documents:
        if found := list(arcs(root, "calculation")):
            files = sorted({located_file(end) for arc in found for end in (arc.source, arc.target)})
            # A schema may hold the linkbase itself, and then its locators name no file.
            schemas = {file or name: namespaces.get(file or name) for file in files}
            terms = tuple((_term(arc, declared), arc.rank) for arc in found)
            yield Calculations(name, schemas, terms)


def _term(arc: Arc, declared: Mapping[str, str]) -> Term:
    total, part = (located_concept(end, declared) for end in (arc.source, arc.target))
    order, weight = (number(arc.element, name) for name in ("order", "weight"))
    return Term(arc.role, total, order, part, int(weight))
