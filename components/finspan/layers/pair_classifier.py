"""Pair: pooled head, pooled child, pooled context, distance, the spans' labels."""

from typing import Literal

import numpy
from spacy.tokens import Doc, Span
from spacy.util import registry
from thinc.api import Model
from thinc.types import Floats2d, Ragged

from finspan.layers.candidate_vectors import (
    NUMBER_VALUES,
    Features,
    batch_offsets,
    build_candidate_classifier,
)
from finspan.layers.range_pooling import Pooling
from finspan.layers.token_vectors import TokenVectors

PAIR_COLUMNS = 8
"""Start, end and label of the head; the same of the child; then how many spans with the
head's label, and how many with the child's, stand between the two."""

_DISTANCES = [1, 2, 3, 4, 5, 6, 8, 10, 13, 16, 20, 26, 34, 48]


@registry.architectures("finspan.PairClassifier.v1")
def build_pair_classifier(
    *,
    tokens: Model[list[Doc], TokenVectors],
    hidden_width: int,
    context: Literal["between", "dependency_path"] = "between",
    pooling: Pooling = "max",
) -> Model[tuple[list[Doc], Ragged], Floats2d]:
    describe = describe_pairs if context == "between" else describe_pairs_by_path
    return build_candidate_classifier(
        tokens, describe, n_ranges=3, n_numbers=5, hidden_width=hidden_width, pooling=pooling
    )


def describe_pairs(docs: list[Doc], pairs: Ragged) -> Features:
    head_start, head_end, head_label, child_start, child_end, child_label, *between = pairs.dataXd.T
    gap_start = numpy.minimum(head_end, child_end)
    gap_end = numpy.maximum(head_start, child_start)
    bounds = numpy.stack([head_start, head_end, child_start, child_end, gap_start, gap_end], axis=1)
    distance = numpy.digitize(gap_end - gap_start, _DISTANCES)
    signed_distance = distance + (child_start < head_start) * (NUMBER_VALUES // 2)
    return Features(
        ranges=(bounds + batch_offsets(docs, pairs)[:, None]).reshape(-1, 3, 2),
        numbers=numpy.stack([signed_distance, head_label, child_label, *between], axis=1),
    )


def describe_pairs_by_path(docs: list[Doc], pairs: Ragged) -> Features:
    paths = [
        dependency_path(doc[row[0] : row[1]], doc[row[3] : row[4]])
        for i, doc in enumerate(docs)
        for row in pairs[i].dataXd.tolist()
    ]
    lengths = numpy.array([len(path) for path in paths], dtype="i")
    tokens = numpy.array([token for path in paths for token in path], dtype="i")
    tokens += batch_offsets(docs, pairs).repeat(lengths)
    return describe_pairs(docs, pairs)._replace(paths=Ragged(tokens, lengths))


def dependency_path(head: Span, child: Span) -> list[int]:
    """The tokens on the shortest path between the two spans' roots, outside both spans."""
    up_from_head, up_from_child = (
        [span.root.i, *(token.i for token in span.root.ancestors)] for span in (head, child)
    )
    shared = [i for i in up_from_head if i in up_from_child]
    path = {*up_from_head, *up_from_child} - set(shared[1:])
    return sorted(path - {*range(head.start, head.end), *range(child.start, child.end)})
