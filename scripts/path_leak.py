"""A deliberate fault, to explain how a dependency-path context can collapse.

If training builds the path for labelled pairs only and leaves the others their full context,
the classifier learns that a path means a relation. At prediction every pair has one.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from unittest.mock import patch

from spacy.tokens import Span
from spacy.training import Example

from finspan.layers import pair_classifier
from finspan.pipes.gold import gold_relations
from finspan.pipes.pairs import Pair
from finspan.pipes.relation_extractor import RelationExtractor

_LABELLED = "finspan.labelled_pairs"


@contextmanager
def paths_for_labelled_pairs_only() -> Iterator[None]:
    judged_pairs, true_path = RelationExtractor._judged_pairs, pair_classifier.dependency_path

    def remember_labels(component: RelationExtractor, example: Example) -> list[Pair]:
        labelled = [(r.head.start, r.child.start) for r in gold_relations(example)]
        example.predicted.user_data[_LABELLED] = labelled
        return judged_pairs(component, example)

    def leaky_path(head: Span, child: Span) -> list[int]:
        labelled = head.doc.user_data.get(_LABELLED)
        if labelled is None or (head.start, child.start) in labelled:
            return true_path(head, child)
        return list(range(min(head.end, child.end), max(head.start, child.start)))

    with (
        patch.object(RelationExtractor, "_judged_pairs", remember_labels),
        patch.object(pair_classifier, "dependency_path", leaky_path),
    ):
        yield
