"""Read HTML pages and fragments, such as those of the Bundesanzeiger and Unternehmensregister."""

import re
from pathlib import Path

from lxml import etree

from finspan.errors import InputError
from finspan.files import read_text
from finspan.lang.de.amounts import find_amounts
from finspan.reports.assemble import assemble
from finspan.reports.markup import Element, kinds, markup_pieces
from finspan.reports.pieces import Line, Piece, clean
from finspan.reports.report import Report

_KINDS = kinds(
    {
        **{f"h{level}": f"h{level}" for level in range(1, 7)},
        "block": "address article aside blockquote body caption center dd details div dl dt"
        " fieldset figcaption figure footer form header hr main ol p section summary ul",
        "item": "li",
        "break": "br",
        "bold": "b strong",
        "italic": "i em u",
        "raised": "sup",
        "image": "img object embed iframe canvas",
        "table": "table",
        "row": "tr",
        "cell": "td th",
        "pre": "pre",
        "skip": "button col colgroup del nav noscript s script select strike style svg template"
        " title ix:header",
    }
)
_FURNITURE_ROLES = {"navigation", "banner", "contentinfo", "search", "dialog"}
_FURNITURE_CLASSES = {"breadcrumb", "breadcrumbs", "navbar", "navigation", "scroll-info"}
_MAX_DEPTH = 200
_page_end = re.compile(r"</(?:body|html)\s*>", re.IGNORECASE)
_styles = {
    "skip": re.compile(r"display\s*:\s*none"),
    "raised": re.compile(r"vertical-align\s*:\s*super"),
    "bold": re.compile(r"font-weight\s*:\s*(?:bold|[6-9]00)"),
}


def read_html(path: Path) -> Report:
    root = parse_html(read_text(path), path)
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
    if parser.error_log.filter_from_fatals() or root.xpath("/*" * _MAX_DEPTH):
        raise InputError(path, "elements are nested too deeply; closing tags are missing")
    return root


def html_pieces(root: Element) -> list[Piece]:
    return markup_pieces(root, _classify)


def _text(element: Element) -> str:
    return " ".join(piece.text for piece in html_pieces(element) if isinstance(piece, Line))


def _classify(element: Element) -> str:
    kind = _KINDS.get(element.tag, "inline")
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
