"""Work out the numbers that Word sets before paragraphs: a Bilanz is read by its "A. I. 1."."""

import re
from collections import defaultdict

from finspan.reports.markup import Element
from finspan.reports.word.parts import attribute, find, number, value
from finspan.reports.word.styles import Styles, style_of

BULLET = "•"

_ROMAN = {100: "C", 90: "XC", 50: "L", 40: "XL", 10: "X", 9: "IX", 5: "V", 4: "IV", 1: "I"}
_LAST_SPELLED = 399
_placeholder = re.compile(r"%([1-9])")


class Numbering:
    def __init__(self, root: Element, styles: Styles) -> None:
        self.styles = styles
        self.lists = {attribute(one, "numId"): one for one in root.iterfind("{*}num")}
        self.definitions = {
            attribute(one, "abstractNumId"): one for one in root.iterfind("{*}abstractNum")
        }
        self.counts: dict[Element, dict[int, int]] = defaultdict(dict)
        """By definition and level. The lists of one definition count on together."""
        self.restarted: set[tuple[Element, int]] = set()

    def next_label(self, paragraph: Element) -> str:
        """Counts the paragraph. Empty if it is in no list."""
        instance = self.lists.get(self.styles.of_paragraph(paragraph, "numPr/numId") or "0")
        definition = None if instance is None else self.definition(instance)
        if instance is None or definition is None:
            return ""
        overrides = _by_level(instance, "lvlOverride")
        levels = _by_level(definition, "lvl") | {
            depth: level
            for depth, one in overrides.items()
            if (level := find(one, "lvl")) is not None
        }
        style = style_of(paragraph)
        linked = (at for at, level in levels.items() if style and value(level, "pStyle") == style)
        depth = number(self.styles.of_paragraph(paragraph, "numPr/ilvl"), next(linked, 0))
        if value(levels.get(depth), "numFmt") == "bullet":
            return BULLET
        counts = self.counts[definition]
        restart = value(overrides.get(depth), "startOverride")
        if restart is not None and (instance, depth) not in self.restarted:
            self.restarted.add((instance, depth))
            counts[depth] = number(restart, 1)
        else:
            counts[depth] = counts[depth] + 1 if depth in counts else _start(levels.get(depth))
        for deeper in [at for at in counts if at > depth]:
            # A level restarts after any above it, unless it names the last one that does that.
            if depth < number(value(levels.get(deeper), "lvlRestart"), deeper):
                del counts[deeper]

        def spelled(placeholder: re.Match[str]) -> str:
            at = int(placeholder[1]) - 1
            return _spell(counts.get(at, _start(levels.get(at))), value(levels.get(at), "numFmt"))

        return _placeholder.sub(spelled, value(levels.get(depth), "lvlText") or "")

    def definition(self, instance: Element) -> Element | None:
        definition = self.definitions.get(value(instance, "abstractNumId"))
        if style := value(definition, "numStyleLink"):
            linked = self.lists.get(self.styles.inherited(style, "pPr/numPr/numId"))
            return self.definitions.get(value(linked, "abstractNumId"))
        return definition


def _by_level(parent: Element, tag: str) -> dict[int, Element]:
    return {number(attribute(one, "ilvl"), 0): one for one in parent.iterfind(f"{{*}}{tag}")}


def _start(level: Element | None) -> int:
    return number(value(level, "start"), 0)


def _spell(count: int, form: str | None) -> str:
    if form == "none":
        return ""
    if form and form.endswith(("Letter", "Roman")) and 0 < count <= _LAST_SPELLED:
        rounds, letter = divmod(count - 1, 26)
        text = chr(ord("A") + letter) * (rounds + 1) if form.endswith("Letter") else _roman(count)
        return text.lower() if form.startswith("lower") else text
    return f"{count}." if form == "ordinal" else str(count)


def _roman(count: int) -> str:
    text = ""
    for worth, letters in _ROMAN.items():
        times, count = divmod(count, worth)
        text += letters * times
    return text
