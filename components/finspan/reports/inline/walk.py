"""Walk a styled page into texts and tables, and keep track of where each tagged number stands."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from finspan.reports.aligned import aligned_pieces
from finspan.reports.inline import patterns
from finspan.reports.inline.loose_rows import with_loose_rows
from finspan.reports.inline.parts import PageBreak, Part, Text, as_part
from finspan.reports.inline.style import Font, Style, Styles
from finspan.reports.inline.tables import Box, table_parts
from finspan.reports.inline.tags import ix
from finspan.reports.markup import (
    HTML_KINDS,
    Element,
    all_text,
    cell_spans,
    footnote_mark,
    image_name,
)
from finspan.reports.pieces import Image, clean
from finspan.reports.report import Tag

_XHTML = "{http://www.w3.org/1999/xhtml}"
_KINDS = HTML_KINDS | dict.fromkeys(("head", *ix("header")), "skip")
_FLOWING = ("inline", "bold", "italic", "raised")
_GAP = 2.0
"""In points: a margin that parts two words."""
_SPACE_WIDTH = 3.0
_word = re.compile(r"[^\W\d_]{2}")


class _Run(NamedTuple):
    text: str
    font: Font
    facts: tuple[str, ...]


def page_parts(root: Element, fact_ids: Mapping[Element, str]) -> list[Part]:
    return with_loose_rows(_Walker(Styles(root), fact_ids).read(root, Font(), 0.0))


class _Walker:
    def __init__(self, styles: Styles, ids: Mapping[Element, str], in_cell: bool = False) -> None:
        self.styles, self.ids, self.in_cell = styles, ids, in_cell
        self.parts: list[Part] = []
        self.runs: list[_Run] = []
        self.facts: tuple[str, ...] = ()
        self.indent = 0.0
        self.marked = self.listed = self.wrapped = False

    def read(self, element: Element, font: Font, indent: float) -> list[Part]:
        self.indent = indent
        self.descend(element, font)
        self.end_line()
        return self.parts

    def descend(self, element: Element, font: Font) -> None:
        if text := element.text:
            self.runs.append(_Run(text, font, self.facts))
        for child in element:
            self.visit(child, font)
            if tail := child.tail:
                self.runs.append(_Run(tail, font, self.facts))

    def look_at(self, element: Element, font: Font) -> tuple[str, Style]:
        tag = str(element.tag).removeprefix(_XHTML)
        style = self.styles.of(element, tag, font)
        hidden = style.display == "none" or element.get("hidden") is not None
        return "skip" if hidden else _KINDS.get(tag, "inline"), style

    def visit(self, element: Element, font: Font) -> None:
        kind, style = self.look_at(element, font)
        if kind == "skip":
            return
        if style.breaks_before:
            self.end_page()
        if kind == "image":
            self.parts.append(Image(image_name(element)))
        elif kind == "break":
            self.end_line(wrapped=any(not run.text.isspace() for run in self.runs))
        elif kind == "pre" and not len(element):
            self.end_line()
            self.parts += map(as_part, aligned_pieces(element.text or ""))
        elif kind == "table":
            self.end_line()
            self.parts += table_parts(list(self.rows(element, style.font)))
        elif (kind in _FLOWING and style.display != "block") or style.display.startswith("inline"):
            self.flow(element, style)
        else:
            self.block(element, kind, style)
        if style.breaks_after:
            self.end_page()

    def flow(self, element: Element, style: Style) -> None:
        if style.indent >= _GAP or style.positioned:
            self.runs.append(_Run(" ", style.font, ()))
        if style.raised and (mark := self.mark(element)):
            self.runs.append(_Run(mark, style.font, ()))
        elif fact_id := self.ids.get(element):
            around, self.facts = self.facts, (*self.facts, fact_id)
            self.descend(element, style.font)
            self.facts = around
        else:
            self.descend(element, style.font)

    def mark(self, element: Element) -> str | None:
        if self.facts or any(inner in self.ids for inner in element.iter()):
            return None
        before = "".join(run.text for run in self.runs[-3:])
        return footnote_mark(clean(all_text(element)), before, in_cell=self.in_cell)

    def block(self, element: Element, kind: str, style: Style) -> None:
        self.end_line(wrapped=style.positioned)
        outer = self.indent, self.marked
        self.indent += style.indent
        self.marked |= kind.startswith("h")
        self.listed |= kind == "item"
        self.descend(element, style.font)
        self.end_line()
        self.indent, self.marked = outer

    def rows(self, parent: Element, font: Font) -> Iterator[list[Box]]:
        """Whatever stands in a table but in no row, such as its caption, is a row of its own."""
        # HTML 4 puts the foot of a table before its body.
        for child in sorted(parent, key=lambda child: str(child.tag).endswith("tfoot")):
            kind, style = self.look_at(child, font)
            if kind == "row":
                yield list(self.boxes(child, style.font))
            elif kind == "inline" and len(child):
                yield from self.rows(child, style.font)
            elif kind != "skip":
                yield [self.box(child, style)]

    def boxes(self, row: Element, font: Font) -> Iterator[Box]:
        for child in row:
            kind, style = self.look_at(child, font)
            if kind == "inline" and len(child) and child not in self.ids:
                yield from self.boxes(child, style.font)
            elif kind != "skip":
                yield self.box(child, style)

    def box(self, cell: Element, style: Style) -> Box:
        parts: Sequence[Part] = ()
        if len(cell) or cell.text:
            parts = _Walker(self.styles, self.ids, True).read(cell, style.font, style.indent)
        return Box(parts, **cell_spans(cell))

    def end_page(self) -> None:
        self.end_line()
        self.parts.append(PageBreak())

    def end_line(self, *, wrapped: bool = False) -> None:
        if self.runs:
            text, tags = _text_and_tags(self.runs)
            if text and (tags or not patterns.RULE.fullmatch(text)):
                spaces = self.runs[0].text.count("\xa0", 0, _leading(self.runs[0].text))
                indent = self.indent + _SPACE_WIDTH * spaces
                font = _common_font(self.runs)
                self.parts.append(
                    Text(text, tags, font, indent, self.marked, self.listed, self.wrapped)
                )
                self.listed = False
            self.runs = []
        self.wrapped = wrapped


def _text_and_tags(runs: Sequence[_Run]) -> tuple[str, tuple[Tag, ...]]:
    """With single plain spaces, counted as they go so that the offsets stay true."""
    pieces: list[str] = []
    spans: dict[str, tuple[int, int]] = {}
    length, gap = 0, False
    for raw, _, facts in runs:
        # Word by word, since `clean` would take "one- to three-year" for a hyphenated word.
        words = raw.split() if raw.isascii() else filter(None, map(_clean_word, raw.split()))
        if not (text := " ".join(words)):
            gap = gap or any(map(str.isspace, raw))
            continue
        if pieces and (gap or raw[0].isspace()):
            pieces.append(" ")
            length += 1
        for fact_id in facts:
            spans[fact_id] = spans.get(fact_id, (length,))[0], length + len(text)
        pieces.append(text)
        length, gap = length + len(text), raw[-1].isspace()
    return "".join(pieces), tuple(Tag(*span, fact_id) for fact_id, span in spans.items())


def _clean_word(word: str) -> str:
    return word if word.isascii() else clean(word)


def _leading(text: str) -> int:
    return len(text) - len(text.lstrip())


def _common_font(runs: Sequence[_Run]) -> Font:
    fonts = {run.font for run in runs if _word.search(run.text)} or {runs[0].font}
    if len(fonts) == 1:
        return fonts.pop()
    sizes, *flags = zip(*fonts, strict=True)
    return Font(max(sizes), *map(all, flags))
