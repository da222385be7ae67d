"""The properties that a paragraph or a run has, directly or from its styles."""

import re
from collections.abc import Iterator

from finspan.reports.markup import Element
from finspan.reports.word.parts import attribute, find, number, value

_BODY_TEXT = 9
_MAX_INHERITANCE = 20
# Word stores the names of its own styles in English, whatever language it shows.
_heading = re.compile(r"heading ([1-9])")
_contents = re.compile(r"toc [1-9]")


class Styles:
    def __init__(self, root: Element) -> None:
        self.styles = {attribute(style, "styleId"): style for style in root.iterfind("{*}style")}
        self.known: dict[tuple[str | None, str], str | None] = {}

    def inherited(self, style: str | None, path: str) -> str | None:
        if (style, path) not in self.known:
            found = (value(one, path) for one in self.lineage(style))
            self.known[style, path] = next((text for text in found if text is not None), None)
        return self.known[style, path]

    def lineage(self, key: str | None) -> Iterator[Element]:
        for _ in range(_MAX_INHERITANCE):
            if key is None or key not in self.styles:
                return
            yield self.styles[key]
            key = value(self.styles[key], "basedOn")

    def of_paragraph(self, paragraph: Element, path: str) -> str | None:
        own = value(paragraph, f"pPr/{path}")
        return self.inherited(style_of(paragraph), f"pPr/{path}") if own is None else own

    def of_run(self, run: Element, paragraph_style: str | None, key: str) -> str | None:
        properties = find(run, "rPr")
        found = value(properties, key)
        for style in (value(properties, "rStyle"), paragraph_style):
            if found is None:
                found = self.inherited(style, f"rPr/{key}")
        return found

    def level(self, paragraph: Element) -> int | None:
        """Of a heading; 1 is outermost."""
        outline = self.of_paragraph(paragraph, "outlineLvl")
        if outline is not None:
            return level + 1 if (level := number(outline, _BODY_TEXT)) < _BODY_TEXT else None
        heading = _heading.fullmatch(self.name(paragraph))
        return int(heading[1]) if heading else None

    def is_contents(self, paragraph: Element) -> bool:
        return bool(_contents.fullmatch(self.name(paragraph)))

    def name(self, paragraph: Element) -> str:
        return (self.inherited(style_of(paragraph), "name") or "").lower()


def style_of(paragraph: Element) -> str | None:
    return value(paragraph, "pPr/pStyle")
