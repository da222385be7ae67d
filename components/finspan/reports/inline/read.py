"""Read inline XBRL: a page, a document set or a report package."""

from dataclasses import replace
from pathlib import Path

from lxml import etree

from finspan.errors import InputError
from finspan.reports.html import english_report, german_report, read_html
from finspan.reports.inline import tags
from finspan.reports.inline.filing import Filing
from finspan.reports.inline.german import with_tags
from finspan.reports.inline.parts import PageBreak, Part, Text
from finspan.reports.inline.walk import page_parts
from finspan.reports.language import language_of
from finspan.reports.markup import Element
from finspan.reports.package import Package, open_folder, open_package
from finspan.reports.report import Report

_LANGUAGE = "{http://www.w3.org/XML/1998/namespace}lang"
_FEW_WORDS = 200


def read_page(path: Path) -> Report:
    """Inline XBRL is told from plain HTML by its namespace."""
    package = open_folder(path)
    return _read(path, package) if package else read_html(path)


def read_package(path: Path) -> Report:
    return _read(path, open_package(path))


def _read(path: Path, package: Package) -> Report:
    found = tags.Tags(package.documents)
    numbers, cover, resources = found.numbers(), found.cover(), found.resources()
    if numbers and not resources:
        cause = "has tags but no ix:resources; if it is one of several files, zip them together"
        raise InputError(path, cause)
    parts: list[Part] = []
    for root in package.documents:
        parts += [*page_parts(root, found.ids), PageBreak()]
    if _is_english(parts, package.documents[0], tags.FORM in cover):
        report, positions = english_report(path, parts, package.documents[0])
    else:
        report, positions = with_tags(german_report(path, _as_html(package.documents)), parts)
    said = {name: fact.text for name, fact in cover.items()}
    form = [said.get(name) for name in (tags.FORM, tags.PART_OF_YEAR, tags.YEAR)]
    return replace(
        report,
        company=next((said[name] for name in tags.COMPANY if name in said), report.company),
        title=" ".join(filter(None, form)) if form[0] else report.title,
        filing=Filing(numbers, cover, positions, resources, package.taxonomy),
    )


def _is_english(parts: list[Part], root: Element, is_sec_form: bool) -> bool:
    """By its prose, since tools declare English by default. With little prose, as declared."""
    texts = [part.text for part in parts if isinstance(part, Text)]
    if is_sec_form or language_of(texts) == "en":
        return True
    declared = root.get(_LANGUAGE) or root.get("lang") or ""
    return declared.lower().startswith("en") and sum(t.count(" ") for t in texts) < _FEW_WORDS


def _as_html(documents: list[Element]) -> Element:
    """One tree with the tag names that an HTML parser gives. The documents are used up."""
    for root in documents:
        etree.strip_elements(root, *tags.ix("header"), with_tail=False)
        for element in root.iter("{http://www.w3.org/1999/xhtml}*"):
            element.tag = etree.QName(element).localname
    documents[0].extend(documents[1:])
    return documents[0]
