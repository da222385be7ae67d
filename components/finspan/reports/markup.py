"""Walk an element tree. Bundesanzeiger XML, HTML and Markdown differ only in their tags."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from lxml import etree

from finspan.reports.aligned import aligned_pieces
from finspan.reports.grid import Cell, is_figure, is_layout, spread, take_notes
from finspan.reports.pieces import Emphasis, Grid, Image, Line, Piece, clean

Element = etree._Element
Classify = Callable[[Element], str]
"""Names what an element is: "h1" to "h6", "block", "item", "break", "bold", "italic", "raised",
"image", "table", "row", "cell", "pre", "skip" or "inline"."""

_LEVELS = {f"h{level}": level for level in range(1, 7)}
_RAISED = str.maketrans("0123456789()abcdefgh", "⁰¹²³⁴⁵⁶⁷⁸⁹⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰ")
_footnote_mark = re.compile(r"(?:[(\[]?(?:\d{1,2}|[a-h]|\*+)[)\]]?[, ]*)+")
_word = re.compile(r"[^\W\d_]{2}")
_length_unit = re.compile(r"(?<![^\W\d])[kcd]?m$")


def kinds(tags: Mapping[str, str]) -> dict[str, str]:
    """Turn "kind: its tags" round."""
    return {tag: kind for kind, names in tags.items() for tag in names.split()}


HTML_KINDS = kinds(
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


def markup_pieces(root: Element, classify: Classify) -> list[Piece]:
    walker = _Walker(classify, {})
    walker.visit(root, None)
    walker.end_line(opens_block=True)
    return walker.pieces


@dataclass(slots=True)
class _Run:
    text: str
    emphasis: Emphasis | None


class _Walker:
    """Gathers inline text into lines, and ends a line wherever a block begins or ends."""

    def __init__(
        self, classify: Classify, contents: dict[Element, list[Piece]], *, in_cell: bool = False
    ) -> None:
        self.classify = classify
        self.contents = contents
        """Of the cells read so far. Else each table around a table would double its work."""
        self.in_cell = in_cell
        self.pieces: list[Piece] = []
        self.runs: list[_Run] = []
        self.opens_block = True
        self.listed = False

    def visit(self, element: Element, emphasis: Emphasis | None) -> None:
        match kind := self.classify(element):
            case "skip":
                pass
            case "inline":
                self.descend(element, emphasis)
            case "bold":
                self.descend(element, "bold")
            case "italic":
                self.descend(element, emphasis or "italic")
            case "raised":
                self.raised(clean(all_text(element)))
            case "break":
                self.end_line(opens_block=self.is_blank())
            case "image":
                self.pieces.append(Image(image_name(element)))
            case _:
                self.end_line(opens_block=True)
                self.block(element, kind, emphasis)
                self.end_line(opens_block=True)

    def block(self, element: Element, kind: str, emphasis: Emphasis | None) -> None:
        if kind in _LEVELS:
            if text := self.flat_text(element):
                self.pieces.append(Line(text, level=_LEVELS[kind]))
        elif kind == "pre":
            self.pieces += aligned_pieces(all_text(element))
        elif kind == "table":
            self.table(element)
        else:
            self.listed = self.listed or kind == "item"
            self.descend(element, emphasis)

    def descend(self, element: Element, emphasis: Emphasis | None) -> None:
        if element.text:
            self.runs.append(_Run(element.text, emphasis))
        for child in element:
            self.visit(child, emphasis)
            if child.tail:
                self.runs.append(_Run(child.tail, emphasis))

    def raised(self, text: str) -> None:
        before = "".join(run.text for run in self.runs[-3:])
        text = footnote_mark(text, before, in_cell=self.in_cell) or f" {text} "
        self.runs.append(_Run(text, self.runs[-1].emphasis if self.runs else None))

    def is_blank(self) -> bool:
        return all(run.text.isspace() for run in self.runs)

    def end_line(self, *, opens_block: bool) -> None:
        if self.runs and (text := clean("".join(run.text for run in self.runs))):
            emphases = {run.emphasis for run in self.runs if _word.search(run.text)}
            emphasis = emphases.pop() if len(emphases) == 1 else None
            self.pieces.append(Line(text, None, emphasis, self.opens_block, self.listed))
            self.listed = False
        self.runs.clear()
        self.opens_block = opens_block

    def flat_text(self, element: Element) -> str:
        """A cell's or heading's text on one line."""
        if not len(element):
            return clean(element.text or "")
        if (pieces := self.contents.get(element)) is None:
            inner = _Walker(self.classify, self.contents, in_cell=True)
            inner.descend(element, None)
            inner.end_line(opens_block=True)
            pieces = self.contents[element] = inner.pieces
        self.pieces += [piece for piece in pieces if isinstance(piece, Image)]
        return clean(" ".join(map(_piece_text, pieces)))

    def table(self, table: Element) -> None:
        rows = self.rows(table)
        cells = [[cell for cell in row if self.classify(cell) == "cell"] for row in rows]
        if self.frames_content([cell for row in cells for cell in row]):
            self.descend(table, None)
            return
        mark = len(self.pieces)
        grid = spread([[self.cell(cell) for cell in row] for row in cells])
        if is_layout(grid):
            del self.pieces[mark:]
            self.descend(table, None)
            return
        # What stands in a table but in no cell, such as its caption, is shown above it.
        inside = {cell for row in cells for cell in row}
        around = _Walker(lambda one: "skip" if one in inside else self.classify(one), self.contents)
        around.descend(table, "bold")
        around.end_line(opens_block=True)
        notes = take_notes(grid)
        self.pieces += [*around.pieces, Grid(grid), *(Line(note, listed=True) for note in notes)]

    def rows(self, parent: Element) -> list[Element]:
        rows = []
        # HTML 4 puts the foot of a table before its body.
        for child in sorted(parent, key=lambda child: str(child.tag).lower() == "tfoot"):
            kind = self.classify(child)
            if kind == "row":
                rows.append(child)
            elif kind not in ("skip", "table"):
                rows += self.rows(child)
        return rows

    def frames_content(self, cells: Sequence[Element]) -> bool:
        """Pages wrap whole reports in a table; statements only set a side's name as a heading."""
        inner = {self.classify(element) for cell in cells for element in cell.iterdescendants()}
        if inner.isdisjoint(("table", *_LEVELS)):
            return False
        return sum(is_figure(clean(all_text(cell))) for cell in cells) < 2

    def cell(self, cell: Element) -> Cell:
        return Cell(self.flat_text(cell), **cell_spans(cell))


def footnote_mark(text: str, before: str, *, in_cell: bool) -> str | None:
    """A raised mark stays raised, or in a cell goes, so that it cannot extend a number."""
    if text in ("2", "3") and _length_unit.search(before[-4:]):
        return text.translate(_RAISED)
    if not _footnote_mark.fullmatch(text):
        return None
    if in_cell and before.strip():
        return " "
    return f" {text.translate(_RAISED)}" + ("" if before.strip() else " ")


def all_text(element: Element) -> str:
    return etree.tostring(element, method="text", encoding="unicode", with_tail=False)


def _piece_text(piece: Piece) -> str:
    if isinstance(piece, Grid):
        return " ".join(cell for row in piece.rows for cell in row)
    return piece.text if isinstance(piece, Line) else ""


def cell_spans(cell: Element) -> dict[str, int]:
    return {"columns": _span(cell, "colspan"), "rows": _span(cell, "rowspan")}


def _span(cell: Element, attribute: str) -> int:
    value = cell.get(attribute, "").strip()
    return min(max(int(value[:9]), 1), 1000) if value.isdecimal() else 1


def image_name(element: Element) -> str:
    name = element.get("alt") or element.get("Datei") or element.get("src") or ""
    return "" if name.startswith("data:") else clean(name)
