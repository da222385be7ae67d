"""Augment labelled sentences by exchanging their mentions for others of the same label."""

from collections.abc import Mapping, Sequence
from random import Random

from finspan.corpora.annotation import Annotation, LabelledSpan
from finspan.supervision.swap import Swap, apply_swaps


def mention(annotation: Annotation, span: LabelledSpan) -> str:
    return annotation.text[span.start : span.end]


def swap_mentions(
    annotation: Annotation, pools: Mapping[str, Sequence[str]], rng: Random
) -> Annotation:
    """Each mention that is in its label's pool gives way to one drawn from there."""
    swaps = []
    for span in annotation.spans:
        if mention(annotation, span) in (pool := pools.get(span.label, ())):
            text = rng.choice(pool)
            swaps.append(Swap(span.start, span.end, text))
    return apply_swaps(annotation, swaps, {}) if swaps else annotation
