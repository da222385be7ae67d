"""Replace stretches of an annotated text, and move its labels along."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from finspan.corpora.annotation import Annotation, LabelledSpan


@dataclass(frozen=True, slots=True)
class Swap:
    start: int
    end: int
    text: str
    core: tuple[int, int] | None = None
    """Offsets in the new text of what a label marks, if not all: the number without its unit."""


def apply_swaps(
    annotation: Annotation, swaps: Iterable[Swap], concepts: Mapping[int, str | None]
) -> Annotation:
    """The swaps must not overlap. `concepts` gives new concepts by the index of their span."""
    ordered = sorted(swaps, key=lambda swap: (swap.start, swap.end))
    pieces, position = [], 0
    for swap in ordered:
        pieces += [annotation.text[position : swap.start], swap.text]
        position = swap.end
    spans = tuple(
        LabelledSpan(
            *moved_span(span.start, span.end, ordered), span.label, concepts.get(i, span.concept)
        )
        for i, span in enumerate(annotation.spans)
    )
    return replace(
        annotation,
        text="".join(pieces) + annotation.text[position:],
        spans=spans,
        unknown=tuple(_moved_range(start, end, ordered) for start, end in annotation.unknown),
        words=None,
    )


def moved_span(start: int, end: int, swaps: Iterable[Swap]) -> tuple[int, int]:
    """Where a span stands after the swaps. One inside a swap becomes that swap's core."""
    shift, core = 0, None
    for swap in swaps:
        if swap.end <= start:
            shift += len(swap.text) - (swap.end - swap.start)
        elif swap.start < end:
            first, last = swap.core or (0, len(swap.text))
            core = swap.start + first, swap.start + last
    start, end = core or (start, end)
    return start + shift, end + shift


def _moved_range(start: int, end: int, swaps: Iterable[Swap]) -> tuple[int, int]:
    """A range that touches a swap takes in all of it, so that nothing unjudged slips out."""
    before = inside = 0
    for swap in swaps:
        growth = len(swap.text) - (swap.end - swap.start)
        if swap.end <= start:
            before += growth
        elif swap.start < end:
            start, end = min(start, swap.start), max(end, swap.end)
            inside += growth
    return start + before, end + before + inside
