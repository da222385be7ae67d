"""Read the labels and calculations of a taxonomy, and apply its calculations to figures."""

import zipfile
import zlib
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal, InvalidOperation
from pathlib import Path, PurePath
from typing import TypeVar

from finspan.errors import InputError
from finspan.figures.figure import Figure, Summation
from finspan.figures.linkbase import (
    LINK,
    XLINK,
    Arc,
    arcs,
    declared_concepts,
    located_concept,
    located_id,
)
from finspan.figures.xbrl import Conflict, settle_duplicates
from finspan.figures.xbrl_context import Element
from finspan.files import parse_xml, read_bytes

Parts = tuple[tuple[str, int], ...]
_Key = TypeVar("_Key", bound=Hashable)

_SUFFIXES = (".xml", ".xsd")
_LANGUAGE = "{http://www.w3.org/XML/1998/namespace}lang"
_STANDARD_LABEL = "http://www.xbrl.org/2003/role/label"
_NOT_NAMES = ("documentation", "guidance", "deprecated")


@dataclass(frozen=True, slots=True)
class Taxonomy:
    labels: Mapping[str, tuple[str, ...]]
    """Each concept's names, the standard label first."""
    calculations: Mapping[str, Mapping[str, Parts]]
    """By link role, each total's parts with their weights, in the linkbase's order."""


def read_taxonomy(paths: Iterable[Path], language: str = "de") -> Taxonomy:
    """Read the linkbases in files, folders and zipped packages. No reference is followed."""
    documents: list[Element] = []
    for path in paths:
        found = list(_documents(path))
        is_schema = path.suffix.lower() == ".xsd"
        if not is_schema and not any(
            next(root.iter(f"{LINK}linkbase"), None) is not None for root in found
        ):
            raise InputError(path, "holds no XBRL linkbase")
        for root in found:
            _check_numbers(root, path)
        documents += found
    declared = declared_concepts(documents)
    return Taxonomy(_labels(documents, declared, language), _calculations(documents, declared))


def summations(
    figures: Iterable[Figure], taxonomy: Taxonomy, conflicts: Iterable[Conflict] = ()
) -> list[Summation]:
    """The calculations that bind (XBRL 2.1, 5.2.5.2): a stated total with at least one stated part.

    A calculation that involves one of an instance's `conflicts` does not bind.
    """
    settled, _, found = settle_duplicates(figure for figure in figures if figure.concept)
    stated = {_place(figure, figure.concept): figure for figure in settled}
    disputed = {
        _place(conflict.figures[0], conflict.figures[0].concept)
        for conflict in (*conflicts, *found)
    }
    rules = defaultdict(list)
    for totals in taxonomy.calculations.values():
        for concept, parts in totals.items():
            rules[concept.lower()].append(parts)
    bound: dict[object, Summation] = {}
    for total in settled:
        for parts in rules[(total.concept or "").lower()]:
            places = [(_place(total, concept), weight) for concept, weight in parts]
            terms = tuple((stated[place], weight) for place, weight in places if place in stated)
            if terms and not any(place in disputed for place, _ in places):
                bound.setdefault((total, frozenset(terms)), Summation(total, terms))
    return list(bound.values())


def _place(figure: Figure, concept: str | None) -> Hashable:
    # Filers and taxonomy versions differ in the letter case of ids.
    return (concept or "").lower(), figure.period, figure.currency, figure.dimensions


def _documents(path: Path) -> Iterator[Element]:
    if path.is_dir():
        for file in sorted(path.rglob("*")):
            if file.is_file() and _is_wanted(file.relative_to(path), (*_SUFFIXES, ".zip")):
                yield from _documents(file)
    elif path.suffix.lower() == ".zip":
        try:
            with zipfile.ZipFile(path) as package:
                for name in sorted(package.namelist()):
                    if _is_wanted(PurePath(name), _SUFFIXES):
                        yield parse_xml(package.read(name), f"{path}/{name}")
        except (OSError, RuntimeError, zipfile.BadZipFile, zlib.error) as error:
            raise InputError(path, f"cannot be read as a zip archive: {error}") from error
    else:
        yield parse_xml(read_bytes(path), path)


def _is_wanted(name: PurePath, suffixes: Sequence[str]) -> bool:
    return name.suffix.lower() in suffixes and not any(part[0] == "." for part in name.parts)


def _check_numbers(document: Element, path: Path) -> None:
    for arc in document.iter(f"{LINK}calculationArc", f"{LINK}labelArc"):
        try:
            weight, _, _ = (_number(arc, name) for name in ("weight", "order", "priority"))
        except InvalidOperation:
            cause = f"line {arc.sourceline}: an arc's weight, order or priority is no number"
            raise InputError(path, cause) from None
        if weight != weight.to_integral_value():
            raise InputError(path, f"line {arc.sourceline}: weight {weight} is no whole number")


def _number(arc: Element, attribute: str) -> Decimal:
    return Decimal(arc.get(attribute, "0" if attribute == "priority" else "1"))


def _in_force(keyed: Iterable[tuple[_Key, Arc]]) -> dict[_Key, Arc]:
    """Of equivalent arcs the highest priority counts, and it may prohibit (XBRL 2.1, 3.5.3.9.7)."""
    ranked: dict[_Key, list[Arc]] = defaultdict(list)
    for key, arc in keyed:
        ranked[key].append(arc)
    winners = {
        key: max(rivals, key=lambda arc: (_number(arc.element, "priority"), arc.prohibits))
        for key, rivals in ranked.items()
    }
    return {key: arc for key, arc in winners.items() if not arc.prohibits}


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
    labels: dict[str, list[str]] = defaultdict(list)
    for (concept, _), arc in _in_force(keyed).items():
        role = arc.target.get(f"{XLINK}role", _STANDARD_LABEL)
        text = " ".join("".join(map(str, arc.target.itertext())).split())
        in_language = arc.target.get(_LANGUAGE, "").lower().partition("-")[0] == language
        if text and in_language and not any(word in role.lower() for word in _NOT_NAMES):
            labels[concept].insert(0 if role == _STANDARD_LABEL else len(labels[concept]), text)
    return {concept: tuple(dict.fromkeys(texts)) for concept, texts in labels.items()}


def _calculations(
    documents: Sequence[Element], declared: Mapping[str, str]
) -> dict[str, dict[str, Parts]]:
    in_force = _in_force(
        (
            (
                arc.role,
                located_concept(arc.source, declared),
                _number(arc.element, "order"),
                located_concept(arc.target, declared),
                int(_number(arc.element, "weight")),
            ),
            arc,
        )
        for document in documents
        for arc in arcs(document, "calculation")
    )
    roles: dict[str, dict[str, dict[str, int]]] = {}
    for role, total, _, part, weight in sorted(in_force, key=lambda key: key[2]):
        roles.setdefault(role, {}).setdefault(total, {})[part] = weight
    return {
        role: {total: tuple(parts.items()) for total, parts in totals.items()}
        for role, totals in roles.items()
    }
