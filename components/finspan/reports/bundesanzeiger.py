"""Read the XML in which the Bundesanzeiger delivers annual reports."""

from pathlib import Path

from lxml import etree

from finspan.errors import InputError
from finspan.files import parse_xml, read_bytes
from finspan.reports.assemble import assemble
from finspan.reports.markup import Element, kinds, markup_pieces
from finspan.reports.pieces import Line, clean
from finspan.reports.report import Report

IS_XBRL = "is an XBRL instance, which holds figures but no report text"
_XBRL_ROOT = "{http://www.xbrl.org/2003/instance}xbrl"

_KINDS = kinds(
    {
        "h1": "berichtsteil",
        "h2": "z-titel",
        "block": "a la ul ol sign sod o-name u-zeichner titel l-titel caption bek-kopf",
        "item": "li fn",
        "break": "nz br",
        "bold": "b",
        "italic": "i u",
        "raised": "ex sup fnz fnr",
        "image": "grafik",
        "table": "table",
        "row": "tr",
        "cell": "td th",
        "skip": "colgroup col pub_un_logo_kopf unternehmens-kopf",
    }
)


def read_bundesanzeiger(path: Path) -> Report:
    root = parse_xml(read_bytes(path), path)
    bodies = list(root.iter("{*}Bek-Text"))
    if not bodies and etree.QName(root).localname.startswith("BA-"):
        bodies = [root]
    if not bodies:
        if next(root.iter(_XBRL_ROOT), None) is not None:
            raise InputError(path, IS_XBRL)
        name = etree.QName(root).localname
        raise InputError(path, f"is no Bundesanzeiger report: <{name}> has no <Bek-Text>")
    company = _first_text(root, "pub_un_name") or _first_text(root, "Bek-Kopf/{*}Z-Titel")
    title = _first_text(root, "L-Titel") or clean(root.get("pub_ktitel", "")) or None
    # The masthead names company, seat and title, and is no heading over the text.
    for masthead in root.findall(".//{*}Bek-Kopf"):
        etree.strip_elements(masthead, "{*}Z-Titel", "{*}Titel", with_tail=False)
    pieces = [piece for body in bodies for piece in markup_pieces(body, _classify)]
    return assemble(path, pieces, company=company, title=title, paged=False)


def _classify(element: Element) -> str:
    return _KINDS.get(element.tag.rpartition("}")[2].lower(), "inline")


def _first_text(root: Element, name: str) -> str | None:
    element = root.find(f".//{{*}}{name}")
    pieces = markup_pieces(element, _classify) if element is not None else []
    return " ".join(piece.text for piece in pieces if isinstance(piece, Line)) or None
