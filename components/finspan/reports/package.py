"""Gather the files of an inline XBRL report, from a zip archive or from around a file."""

import glob
import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import count, takewhile
from pathlib import Path, PurePosixPath

from finspan.errors import InputError
from finspan.files import open_archive, parse_xml, read_bytes
from finspan.reports.inline.tags import NAMESPACES, is_inline, schema_references
from finspan.reports.markup import Element

PAGE_SUFFIXES = (".html", ".htm", ".xhtml")
PACKAGE_SUFFIXES = (".zip", ".xbri")
_TAXONOMY_SUFFIXES = (".xsd", ".xml")
_CONTEXT = "{http://www.xbrl.org/2003/instance}context"
_LINKBASE = "http://www.xbrl.org/2003/linkbase"
_taxonomy_name = re.compile(
    r"(?:[_-](?:cal|def|lab|pre|ref|htm)(?:-[a-z]+)?|\.xsd|^catalog|^taxonomyPackage)$"
)
_later_part = re.compile(r"(.+)_d\d+")
"""EDGAR names the files of a document set "x.htm", "x_d2.htm" and so on."""


@dataclass(frozen=True, slots=True)
class Package:
    documents: list[Element]
    """In reading order."""
    taxonomy: dict[str, bytes]
    """The schemas and the label and calculation linkbases, by path."""


def open_folder(path: Path) -> Package | None:
    """A page with the files beside it that belong to it; None if it is no inline XBRL."""
    if (root := _inline_document(read_bytes(path), path)) is None:
        return None
    later = (path.with_stem(f"{path.stem}_d{number}") for number in count(2))
    roots = [_inline_document(read_bytes(part), part) for part in takewhile(Path.is_file, later)]
    files = ((str(file), read_bytes(file)) for file in _taxonomy_files(path, root))
    return Package([root, *(part for part in roots if part is not None)], _usable(files))


def is_no_report(path: Path) -> bool:
    """True for a file in a folder that is read with another, or is a zip of something else."""
    suffix = path.suffix.lower()
    try:
        if suffix == ".zip":
            return not _holds_tagged_page(path)
        if suffix == ".xml" and _taxonomy_name.search(path.stem):
            return "META-INF" in path.parts or _holds(read_bytes(path), _LINKBASE)
        first = _later_part.fullmatch(path.stem) if suffix in PAGE_SUFFIXES else None
        is_later = first is not None and path.with_stem(first[1]).is_file()
        return is_later and _holds(read_bytes(path), *NAMESPACES)
    except InputError:
        # Its reader will name the fault.
        return False


def open_package(path: Path) -> Package:
    with open_archive(path) as archive:

        def members(suffixes: tuple[str, ...]) -> Iterator[tuple[str, bytes]]:
            for name in sorted(set(archive.namelist()), key=_natural_order):
                if is_wanted(PurePosixPath(name), suffixes):
                    yield f"{path}/{name}", archive.read(name)

        pages = {name: _inline_document(content, name) for name, content in members(PAGE_SUFFIXES)}
        documents = {name: root for name, root in pages.items() if root is not None}
        if not documents:
            raise InputError(path, "holds no inline XBRL report; unpack it and name the reports")
        _check_one_report(documents, path)
        ordered = sorted(documents.values(), key=lambda root: not schema_references(root))
        return Package(ordered, _usable(members(_TAXONOMY_SUFFIXES)))


def _holds_tagged_page(path: Path) -> bool:
    with open_archive(path) as archive:
        names = (n for n in archive.namelist() if is_wanted(PurePosixPath(n), PAGE_SUFFIXES))
        return any(_holds(archive.read(name), *NAMESPACES) for name in names)


def is_wanted(name: PurePosixPath | Path, suffixes: Iterable[str]) -> bool:
    hidden = any(part.startswith(".") and part != ".." for part in name.parts)
    return name.suffix.lower() in suffixes and not hidden


def _inline_document(content: bytes, source: Path | str) -> Element | None:
    # A page whose tags were removed may still declare their namespace, and need not be XML.
    if not (_holds(content, *NAMESPACES) and _holds(content, "contextRef", "contextref", "xbrli:")):
        return None
    root = parse_xml(content.lstrip() if content[:2] != b"\xff\xfe" else content, source)
    return root if is_inline(root) else None


def _holds(content: bytes, *texts: str) -> bool:
    return any(text.encode(code) in content for code in ("utf-8", "utf-16-le") for text in texts)


def _check_one_report(documents: dict[str, Element], path: Path) -> None:
    """The files of one set define no context twice (Inline XBRL 1.1 has ids unique in a set)."""
    ids = Counter(
        name for root in documents.values() for name in {c.get("id") for c in root.iter(_CONTEXT)}
    )
    schemas = {
        frozenset(found) for root in documents.values() if (found := schema_references(root))
    }
    if len(schemas) > 1 or max(ids.values(), default=1) > 1:
        names = ", ".join(PurePosixPath(name).name for name in list(documents)[:5])
        raise InputError(path, f"holds several reports ({names}); unpack it and name them")


def _taxonomy_files(path: Path, root: Element) -> list[Path]:
    """Those named after the report's schema: beside it, or anywhere in its unpacked package."""
    folder = path.absolute().parent
    tops = [top for top in folder.parents[:2] if (top / "META-INF").is_dir()]
    files: set[Path] = set()
    for reference in schema_references(root):
        schema = PurePosixPath(reference)
        pattern = f"{glob.escape(schema.stem)}[._-]*"
        if schema.stem and tops:
            files.update(tops[0].rglob(pattern))
        # A published schema, as at Companies House, is not worth listing a large folder for.
        elif schema.stem and ("://" not in reference or os.path.isfile(folder / schema.name)):
            files.update(folder.glob(pattern))
    return sorted(f for f in files if f.suffix.lower() in _TAXONOMY_SUFFIXES and f.is_file())


def _usable(files: Iterable[tuple[str, bytes]]) -> dict[str, bytes]:
    wanted = "labelLink", "calculationLink", "targetNamespace"
    return {name: content for name, content in files if _holds(content, *wanted)}


def _natural_order(name: str) -> str:
    return re.sub(r"\d+", lambda digits: digits[0].zfill(12), name.rpartition(".")[0])
