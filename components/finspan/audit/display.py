"""A notebook view of a Doc: each sentence with its spans marked, and their arrows below it."""

from collections.abc import Sequence
from dataclasses import dataclass
from html import escape
from itertools import pairwise
from textwrap import wrap

from spacy.tokens import Doc, Span

from finspan.lang.labels import ITEM, VALUE
from finspan.pipes.relations import SPANS_KEY, Relation, get_relations

_FILLS = {ITEM: "#d6e6f7", VALUE: "#fde9b8"}
_OTHER_FILL = "#e2e0f3"
_INK = "#1c2733"
_LINE_CHARACTERS, _CHARACTER_WIDTH, _LINE_HEIGHT = 22, 7.6, 16
_MIN_BOX_WIDTH, _GAP, _LEVEL_HEIGHT = 104, 22, 24


@dataclass(frozen=True, slots=True)
class View:
    html: str

    def _repr_html_(self) -> str:
        return self.html


def render(doc: Doc) -> View:
    spans = sorted(doc.spans.get(SPANS_KEY, ()), key=_key)
    relations = get_relations(doc)
    parts = []
    for sentence in doc.sents if doc.has_annotation("SENT_START") else [doc[:]]:
        tokens = range(sentence.start, sentence.end)
        inside = [span for span in spans if span.start in tokens]
        # An arrow from the sentence before is drawn with the later of its ends.
        arrows = [r for r in relations if max(r.head.start, r.child.start) in tokens]
        parts.append(f'<p style="margin:10px 0;line-height:2">{_marked(sentence, inside)}</p>')
        if arrows:
            parts.append(f'<div style="overflow-x:auto">{_diagram(arrows)}</div>')
    style = f"font:14px sans-serif;color:{_INK};background:#fff;padding:4px 14px"
    # The classes keep notebooks from reading "$ 5 … $ 6" as mathematics.
    return View(
        f'<div class="tex2jax_ignore mathjax_ignore" style="{style}">{"".join(parts)}</div>'
    )


def _key(span: Span) -> tuple[int, int, str]:
    return span.start, span.end, span.label_


def _marked(sentence: Span, spans: Sequence[Span]) -> str:
    """Cut at every span's edge, so that spans may overlap."""
    edges = {edge for span in (sentence, *spans) for edge in (span.start_char, span.end_char)}
    text, offset = sentence.text, sentence.start_char
    pieces = []
    for start, end in pairwise(sorted(edges)):
        piece = escape(text[start - offset : end - offset])
        if covering := [s for s in spans if s.start_char <= start and end <= s.end_char]:
            labels = " ".join(escape(span.label_) for span in covering if span.end_char == end)
            fill = _FILLS.get(covering[-1].label_, _OTHER_FILL)
            piece = (
                f'<mark style="background:{fill};color:inherit;padding:3px 5px;border-radius:4px">'
                f'{piece}&nbsp;<b style="font-size:10px">{labels}</b></mark>'
            )
        pieces.append(piece)
    return "".join(pieces)


def _diagram(relations: Sequence[Relation]) -> str:
    """Only the related spans are drawn, so that a long sentence still fits the page."""
    spans = {_key(span): span for r in relations for span in (r.head, r.child)}
    order = sorted(spans)
    ends = [(order.index(_key(r.head)), order.index(_key(r.child))) for r in relations]
    levels = _levels(ends)
    top = (max(levels) + 1) * _LEVEL_HEIGHT
    shapes, boxes, left, height = [], [], 1.0, 0
    for key in order:
        lines = wrap(spans[key].text, _LINE_CHARACTERS) or [""]
        width = max(_MIN_BOX_WIDTH, max(map(len, lines)) * _CHARACTER_WIDTH + 16)
        shapes.append(_box(lines, spans[key].label_, left, top, width))
        boxes.append(left + width / 2)
        left += width + _GAP
        height = max(height, top + (len(lines) + 1) * _LINE_HEIGHT + 10)
    for relation, (head, child), level in zip(relations, ends, levels, strict=True):
        # Higher arrows start nearer the middle of a box, and so cross no lower one.
        inset = min(6 + 7 * (max(levels) - level), 44) * (1 if head < child else -1)
        shapes.append(_arrow(relation, boxes[head] + inset, boxes[child] - inset, top, level))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{left:.0f}" height="{height}" '
        f'style="max-width:none" text-anchor="middle" fill="{_INK}">{"".join(shapes)}</svg>'
    )


def _levels(ends: Sequence[tuple[int, int]]) -> list[int]:
    """For each arrow, a height above the shorter arrows that it overlaps."""
    reaches = [set(range(min(pair), max(pair))) for pair in ends]
    levels = [0] * len(ends)
    for index in sorted(range(len(ends)), key=lambda index: len(reaches[index])):
        below = (levels[other] for other, reach in enumerate(reaches) if reach & reaches[index])
        levels[index] = max(below, default=0) + 1
    return levels


def _box(lines: list[str], label: str, left: float, top: int, width: float) -> str:
    middle, bottom = left + width / 2, top + (len(lines) + 1) * _LINE_HEIGHT
    texts = "".join(
        f'<text x="{middle:.0f}" y="{top + row * _LINE_HEIGHT + 2}" font-size="13">'
        f"{escape(line)}</text>"
        for row, line in enumerate(lines, start=1)
    )
    return (
        f'<rect x="{left:.0f}" y="{top}" width="{width:.0f}" height="{bottom - top + 8}" rx="4" '
        f'fill="{_FILLS.get(label, _OTHER_FILL)}"/>{texts}'
        f'<text x="{middle:.0f}" y="{bottom}" font-size="10" font-weight="bold">'
        f"{escape(label)}</text>"
    )


def _arrow(relation: Relation, start: float, end: float, top: int, level: int) -> str:
    y = top - level * _LEVEL_HEIGHT
    label = escape(relation.label)
    return (
        f"<g><title>{label} {relation.score:.2f}</title>"
        f'<path d="M{start:.0f} {top}V{y}H{end:.0f}V{top - 6}" fill="none" stroke="#66727f"/>'
        f'<path d="M{end:.0f} {top}l-4 -8h8z"/>'
        f'<text x="{(start + end) / 2:.0f}" y="{y - 4}" font-size="10">{label}</text></g>'
    )
