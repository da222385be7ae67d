"""Rewrite a document's body as HTML, as it stands once all tracked changes are accepted."""

from collections.abc import Iterator
from itertools import count

from lxml import etree

from finspan.reports.markup import Element
from finspan.reports.word.numbering import BULLET, Numbering
from finspan.reports.word.parts import Parts, attribute, find, is_on, name, number, value
from finspan.reports.word.styles import Styles, style_of
from finspan.reports.word.tabbed import set_tabbed_tables

_REMOVED = ("del", "moveFrom")
_CHARACTERS = {"tab": "\t", "ptab": "\t", "noBreakHyphen": "-"}
_UNSEEN = ("vanish", "strike", "dstrike")
_SYMBOLS = {"F02D": "-", "F0A0": "€", "F02B": "+"}
"""Of the font Symbol."""
_PICTURES = ("{*}blip", "{*}imagedata", "{*}chart", "{*}relIds", "{*}OLEObject")
_LEVELS = 6
_RAISED = 5
"""In half points."""


def as_html(parts: Parts) -> Element:
    root = etree.Element("div")
    _Writer(parts).blocks(parts.body, root)
    set_tabbed_tables(root)
    return root


def _accepted(parent: Element, *names: str) -> Iterator[Element]:
    """Looks through insertions, content controls, links and whatever else wraps content."""
    for child in parent:
        kind = name(child)
        if kind in names:
            yield child
        elif kind == "AlternateContent":
            # Its other branches repeat the first for older programs.
            yield from (one for branch in list(child)[:1] for one in _accepted(branch, *names))
        elif kind not in _REMOVED and not kind.endswith("Pr"):
            yield from _accepted(child, *names)


class _Writer:
    def __init__(self, parts: Parts) -> None:
        self.styles = Styles(parts.styles)
        self.numbering = Numbering(parts.numbering, self.styles)
        self.notes = {
            (f"{name(note)}Reference", attribute(note, "id")): note
            for note in (*parts.footnotes, *parts.endnotes)
        }
        self.marks = count(1)
        self.fields: list[bool] = []
        """For each open field, whether its instruction is over and its result has begun."""
        self.asides: list[tuple[str, Element]] = []
        """The text boxes and notes, with their marks, that follow the current block."""

    def blocks(self, parent: Element, target: Element, *, in_cell: bool = False) -> None:
        joined: list[Element] = []
        blocks = list(_accepted(parent, "p", "tbl", "altChunk"))
        for block, following in zip(blocks, [*blocks[1:], None], strict=False):
            if name(block) == "tbl":
                self.table(block, target)
            elif name(block) == "altChunk":
                etree.SubElement(target, "img", alt="embedded document")
            else:
                joined.append(block)
                # Without its mark, a paragraph runs on into the next one.
                runs_on = any(find(block, f"pPr/rPr/{kind}") is not None for kind in _REMOVED)
                if not (runs_on and following is not None and name(following) == "p"):
                    self.paragraph(joined, target)
                    joined = []
            if not in_cell:
                self.write_asides(target)

    def write_asides(self, target: Element) -> None:
        asides, self.asides = self.asides, []
        for mark, content in asides:
            box = etree.SubElement(target, "li" if mark else "div")
            self.blocks(content, box)
            if mark and len(box):
                box[0].insert(0, _element("sup", mark))

    def table(self, table: Element, target: Element) -> None:
        grid = etree.SubElement(target, "table")
        for row in _accepted(table, "tr"):
            if find(row, "trPr/del") is not None:
                continue
            cells = etree.SubElement(grid, "tr")
            if skipped := number(value(row, "trPr/gridBefore"), 0):
                etree.SubElement(cells, "td", colspan=str(skipped))
            for cell in _accepted(row, "tc"):
                if find(cell, "tcPr/cellDel") is not None:
                    continue
                box = etree.SubElement(cells, "td", colspan=value(cell, "tcPr/gridSpan") or "1")
                merges = {value(cell, "tcPr/vMerge"), value(cell, "tcPr/hMerge")}
                if merges.isdisjoint(("", "continue")):
                    self.blocks(cell, box, in_cell=True)

    def paragraph(self, joined: list[Element], target: Element) -> None:
        """The last mark holds the properties."""
        last = joined[-1]
        html = etree.Element("p")
        for paragraph in joined:
            for run in _accepted(paragraph, "r"):
                self.run(run, style_of(last), html)
        removed = not len(html) and any(find(last, f"pPr/rPr/{k}") is not None for k in _REMOVED)
        if removed or self.styles.is_contents(last):
            return
        label = self.numbering.next_label(last)
        if level := self.styles.level(last):
            html.tag = f"h{min(level, _LEVELS)}"
        elif label == BULLET or (label and html.find("span") is not None):
            html.tag = "li"
        if label and label != BULLET:
            html.text = f"{label} "
        target.append(html)

    def run(self, run: Element, style: str | None, target: Element) -> None:
        shown = not any(is_on(self.styles.of_run(run, style, key)) for key in _UNSEEN)
        tag = self.tag(run, style)
        for child in run:
            kind = name(child)
            if kind == "fldChar":
                self.field(attribute(child, "fldCharType"))
            elif not shown or not all(self.fields):
                continue
            elif text := _text(child, kind):
                # Word cuts runs anywhere, even within a footnote mark.
                if len(target) and target[-1].tag == tag:
                    target[-1].text = f"{target[-1].text}{text}"
                else:
                    target.append(_element(tag, text))
            elif kind in ("br", "cr"):
                etree.SubElement(target, "br")
            elif (note := self.notes.pop((kind, attribute(child, "id")), None)) is not None:
                self.asides.append((mark := str(next(self.marks) % 100), note))
                target.append(_element("sup", mark))
            elif kind in ("drawing", "pict", "object", "AlternateContent"):
                self.drawing(child, target)

    def tag(self, run: Element, style: str | None) -> str:
        raised = number(self.styles.of_run(run, style, "position"), 0) >= _RAISED
        if raised or self.styles.of_run(run, style, "vertAlign") == "superscript":
            return "sup"
        emphases = (key for key in "biu" if is_on(self.styles.of_run(run, style, key)))
        return next(emphases, "span")

    def field(self, step: str | None) -> None:
        if step == "begin":
            self.fields.append(False)
        elif self.fields:
            self.fields[-1:] = [True] if step == "separate" else []

    def drawing(self, drawing: Element, target: Element) -> None:
        shown = drawing[0] if name(drawing) == "AlternateContent" and len(drawing) else drawing
        boxes = list(_accepted(shown, "txbxContent"))
        self.asides += [("", box) for box in boxes]
        if not boxes and next(shown.iter(*_PICTURES), None) is not None:
            names = (
                one.get("name") or one.get("ProgID")
                for one in shown.iter("{*}docPr", "{*}OLEObject")
            )
            etree.SubElement(target, "img", alt=next(filter(None, names), ""))


def _text(child: Element, kind: str) -> str | None:
    if kind == "sym":
        is_symbol = attribute(child, "font") == "Symbol"
        return _SYMBOLS.get((attribute(child, "char") or "").upper(), " ") if is_symbol else " "
    return child.text if kind == "t" else _CHARACTERS.get(kind)


def _element(tag: str, text: str) -> Element:
    element = etree.Element(tag)
    element.text = text
    return element
