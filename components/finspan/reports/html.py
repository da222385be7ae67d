"""Read HTML pages and fragments, such as those of the Bundesanzeiger and Unternehmensregister."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from lxml import etree

from finspan.errors import InputError
from finspan.files import TOO_DEEP, check_depth, read_text
from finspan.lang.de.amounts import find_amounts
from finspan.reports.assemble import assemble
from finspan.reports.inline.filing import Position
from finspan.reports.inline.outline import Outline
from finspan.reports.inline.parts import Part
from finspan.reports.inline.walk import page_parts
from finspan.reports.language import language_of
from finspan.reports.markup import HTML_KINDS, Element, markup_pieces
from finspan.reports.pieces import Line, Piece, clean
from finspan.reports.report import Report

_FURNITURE_ROLES = {"navigation", "banner", "contentinfo", "search", "dialog"}
_FURNITURE_CLASSES = {"breadcrumb", "breadcrumbs", "navbar", "navigation", "scroll-info"}
_page_end = re.compile(r"</(?:body|html)\s*>", re.IGNORECASE)
_styles = {
    "skip": re.compile(r"display\s*:\s*none"),
    "raised": re.compile(r"vertical-align\s*:\s*super"),
    "bold": re.compile(r"font-weight\s*:\s*(?:bold|[6-9]00)"),
}


def read_html(path: Path) -> Report:
    root = parse_html(read_text(path), path)
    if language_of(_words(root)) == "en":
        return english_report(path, page_parts(root, {}), root)[0]
    return german_report(path, root)


def english_report(
    path: Path, parts: Sequence[Part], root: Element
) -> tuple[Report, dict[str, Position]]:
    """English reports are styled, not structured, with tags or without."""
    outline = Outline(parts)
    if not outline.blocks:
        raise InputError(path, "holds only images" if outline.unread else "holds no text")
    title = clean(root.findtext("{*}head/{*}title") or "") or None
    report = Report(path, tuple(outline.blocks), None, title, "en", tuple(outline.unread))
    return report, outline.positions


def german_report(path: Path, root: Element) -> Report:
    publication = root.find(".//*[@class='publication_container']")
    content = root if publication is None else publication
    company = title = None
    # The registers open with company, seat and title, which are no headings over the text.
    if (masthead := content.find(".//*[@class='l_titel']")) is not None:
        names = [
            name for name in masthead.itersiblings(preceding=True) if name.get("class") == "z_titel"
        ]
        company, title = _text(names[-1]) if names else None, _text(masthead)
        for element in (masthead, *names):
            element.set("hidden", "")
    page_title = clean(root.findtext("head/title") or "") or None
    return assemble(path, html_pieces(content), company=company, title=title, page_title=page_title)


def parse_html(text: str, path: Path) -> Element:
    parser = etree.HTMLParser(
        encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True
    )
    # Browsers read on after the end of the page, and libxml2 does not.
    root = etree.fromstring(_page_end.sub("", text).encode(), parser)
    if root is None:
        raise InputError(path, "holds no text")
    # Old pages never close these, which nests each paragraph in the one before.
    etree.strip_tags(root, "font")
    if parser.error_log.filter_from_fatals():
        raise InputError(path, TOO_DEEP)
    check_depth(root, path)
    return root


def html_pieces(root: Element) -> list[Piece]:
    return markup_pieces(root, _classify)


def _words(root: Element) -> Iterator[str]:
    """A site's menus may be in another language than the report."""
    for element in root:
        if HTML_KINDS.get(element.tag) != "skip" and element.get("role") not in _FURNITURE_ROLES:
            yield element.text or ""
            yield from _words(element)
        yield element.tail or ""


def _text(element: Element) -> str:
    return " ".join(piece.text for piece in html_pieces(element) if isinstance(piece, Line))


def _classify(element: Element) -> str:
    kind = HTML_KINDS.get(element.tag, "inline")
    if element.tag in ("header", "footer") and _frames_page(element):
        return "skip"
    if not element.attrib:
        return kind
    if (
        element.get("hidden") is not None
        or element.get("role") in _FURNITURE_ROLES
        or not _FURNITURE_CLASSES.isdisjoint(element.get("class", "").split())
    ):
        return "skip"
    style = element.get("style", "")
    for styled, pattern in _styles.items():
        if (kind == "inline" or styled == "skip") and pattern.search(style):
            return styled
    return kind


def _frames_page(element: Element) -> bool:
    """True for the site's header or footer, as opposed to the report's title or footnotes."""
    if next(element.iterancestors("article", "main", "section"), None) is not None:
        return False
    if element.tag == "header" and next(element.iter("h1", "h2"), None) is not None:
        return False
    return not find_amounts(" ".join(map(str, element.itertext())))
