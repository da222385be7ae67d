"""The little of CSS that tells headings, indents and page ends."""

import re
from collections import defaultdict
from dataclasses import dataclass
from typing import Any, NamedTuple

from finspan.reports.markup import Element

_POINTS = {"pt": 1.0, "px": 0.75, "in": 72.0, "cm": 28.35, "mm": 2.835, "em": 10.0, "%": 1.0}
_TAG_STYLES = {
    "b": "font-weight:bold",
    "strong": "font-weight:bold",
    "i": "font-style:italic",
    "em": "font-style:italic",
    "u": "text-decoration:underline",
    "center": "text-align:center",
    "sup": "vertical-align:super",
    **{f"h{level}": f"font-weight:bold;font-size:{26 - 2 * level}pt" for level in range(1, 7)},
}
_NEW_PAGE = ("always", "page", "left", "right")
_length = re.compile(r"(-?(?:\d{1,6}(?:\.\d*)?|\.\d+))(pt|px|in|cm|mm|em|%)")
_bold = re.compile(r"\b(?:bold|bolder|[6-9]00)\b(?!p)")
_class_selector = re.compile(r"\w*\.([\w-]+)")
_comment = re.compile(r"/\*.*?(?:\*/|\Z)", re.DOTALL)


class Font(NamedTuple):
    """What text inherits. Of two fonts, the greater is the more prominent."""

    size: float = 0.0
    bold: bool = False
    centred: bool = False
    underlined: bool = False
    italic: bool = False


@dataclass(frozen=True, slots=True)
class Style:
    font: Font
    display: str
    raised: bool
    positioned: bool
    """Set at fixed coordinates, as each line of a converted PDF is."""
    indent: float
    breaks_before: bool
    breaks_after: bool


class Styles:
    """Reads style attributes, and the rules of a document that select by a single class."""

    def __init__(self, root: Element) -> None:
        self._classes: dict[str, dict[str, str]] = defaultdict(dict)
        self._known: dict[object, Style] = {}
        for sheet in root.iter("{*}style"):
            for rule in _comment.sub("", sheet.text or "").split("}"):
                selectors, _, body = rule.rpartition("{")
                for selector in selectors.rpartition("{")[2].split(","):
                    if match := _class_selector.fullmatch(selector.strip()):
                        self._classes[match[1]] |= _declarations(body)
        for declared in self._classes.values():
            # Viewers hide pages by class until a script or another rule shows them.
            if declared.get("display") == "none":
                del declared["display"]

    def of(self, element: Element, tag: str, inherited: Font) -> Style:
        classes, own = element.get("class", ""), element.get("style", "")
        key = tag, classes, own, inherited
        if (style := self._known.get(key)) is None:
            declared = _declarations(_TAG_STYLES.get(tag, ""))
            for name in classes.split():
                declared |= self._classes.get(name, {})
            style = self._known[key] = _style(declared | _declarations(own), inherited)
        return style


def _declarations(text: str) -> dict[str, str]:
    pairs = (part.partition(":") for part in text.split(";"))
    return {name.strip().lower(): value[:80].strip().lower() for name, _, value in pairs}


def _style(declared: dict[str, str], inherited: Font) -> Style:
    def breaks(side: str) -> bool:
        return declared.get(f"page-break-{side}", declared.get(f"break-{side}")) in _NEW_PAGE

    position = declared.get("position")
    lifted = position == "relative" and _points(declared.get("top", "")) < 0
    return Style(
        font=_font(declared, inherited),
        display=declared.get("display", ""),
        raised=lifted or declared.get("vertical-align") in ("super", "top"),
        positioned=position == "absolute",
        indent=_left(declared, "margin")
        + _left(declared, "padding")
        + _points(declared.get("text-indent", "")),
        breaks_before=breaks("before"),
        breaks_after=breaks("after"),
    )


def _font(declared: dict[str, str], inherited: Font) -> Font:
    shorthand = declared.get("font")
    changes: dict[str, Any] = {}
    if weight := declared.get("font-weight", shorthand):
        changes["bold"] = bool(_bold.search(weight))
    if slant := declared.get("font-style", shorthand):
        changes["italic"] = "italic" in slant
    if size := _length.search(declared.get("font-size", shorthand or "")):
        relative = {"em": inherited.size or 10, "%": (inherited.size or 10) / 100}
        changes["size"] = round(float(size[1]) * (_POINTS | relative)[size[2]], 1)
    if alignment := declared.get("text-align"):
        changes["centred"] = alignment == "center"
    if "underline" in declared.get("text-decoration", ""):
        changes["underlined"] = True
    return inherited._replace(**changes)


def _left(declared: dict[str, str], box: str) -> float:
    sides = declared.get(box, "").split() or [""]
    return _points(declared.get(f"{box}-left", sides[{1: 0, 4: 3}.get(len(sides), 1)]))


def _points(length: str) -> float:
    match = _length.match(length)
    return float(match[1]) * _POINTS[match[2]] if match else 0.0
