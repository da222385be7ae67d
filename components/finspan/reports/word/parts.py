"""The XML parts of a Word document (ECMA-376), and how their properties are written."""

import posixpath
from dataclasses import dataclass
from pathlib import Path
from zipfile import ZipFile

from lxml import etree

from finspan.errors import InputError
from finspan.files import parse_xml
from finspan.office import open_office
from finspan.reports.markup import Element


@dataclass(frozen=True, slots=True)
class Parts:
    body: Element
    styles: Element
    numbering: Element
    footnotes: Element
    endnotes: Element


def read_parts(path: Path) -> Parts:
    with open_office(path) as archive:
        main = _related(archive, path, "").get("officeDocument", "")
        body = _part(archive, path, main).find("{*}body")
        if body is None:
            raise InputError(path, "is no Word document, despite its name")
        related = _related(archive, path, main)
        kinds = ("styles", "numbering", "footnotes", "endnotes")
        return Parts(body, *(_part(archive, path, related.get(kind, "")) for kind in kinds))


def name(element: Element) -> str:
    """Without its namespace, which differs between the strict and the transitional format."""
    return str(element.tag).rpartition("}")[2]


def attribute(element: Element, key: str = "val") -> str | None:
    return element.get(f"{str(element.tag).rpartition('}')[0]}}}{key}")


def find(element: Element | None, path: str) -> Element | None:
    return None if element is None else element.find("{*}" + path.replace("/", "/{*}"))


def value(element: Element | None, path: str) -> str | None:
    """Of the property at that path. Empty if it has none, which switches it on."""
    found = find(element, path)
    return None if found is None else attribute(found) or ""


def number(text: str | None, default: int) -> int:
    return int(text) if text and text.isdecimal() and len(text) < 10 else default


def is_on(text: str | None) -> bool:
    return text not in (None, "0", "false", "off", "none")


def _related(archive: ZipFile, path: Path, part: str) -> dict[str, str]:
    """The parts that a part refers to, by their kind."""
    folder, file = posixpath.split(part)
    return {
        link.get("Type", "").rpartition("/")[2]: posixpath.normpath(
            posixpath.join("/", folder, link.get("Target", ""))
        ).lstrip("/")
        for link in _part(archive, path, posixpath.join(folder, "_rels", f"{file}.rels"))
        if link.get("TargetMode") != "External"
    }


def _part(archive: ZipFile, path: Path, part: str) -> Element:
    if part not in archive.namelist():
        return etree.Element("missing")
    return parse_xml(archive.read(part), path)
