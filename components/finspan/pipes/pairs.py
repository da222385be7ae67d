"""Candidate pairs for the relation component."""

import random
from bisect import bisect_right
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from spacy.tokens import Doc, Span

from finspan.layers.focus import focus_sentences
from finspan.pipes.relations import overlap


class Pair(NamedTuple):
    head: Span
    child: Span
    heads_between: int
    children_between: int
    """How many spans with the head's label, and with the child's, stand between the two."""


def candidate_pairs(
    doc: Doc, spans: Sequence[Span], allowed: Collection[tuple[str, str]], max_distance: int
) -> Iterator[Pair]:
    """Both orders of any two spans of a sentence that are near enough and whose labels may pair."""
    sentences = focus_sentences(doc)
    sentence_ends = [sentence.end for sentence in sentences]
    ordered = sorted(spans, key=lambda span: (span.start, span.end))
    labels = [span.label_ for span in ordered]
    for i, first in enumerate(ordered):
        sentence = bisect_right(sentence_ends, first.start)
        if sentence == len(sentences) or first.start < sentences[sentence].start:
            continue
        last_start = min(sentence_ends[sentence] - 1, first.end + max_distance)
        between: Counter[str] = Counter()
        for j in range(i + 1, len(ordered)):
            if ordered[j].start > last_start:
                break
            for head, child in ((i, j), (j, i)):
                if (labels[head], labels[child]) in allowed:
                    counts = between[labels[head]], between[labels[child]]
                    yield Pair(ordered[head], ordered[child], *counts)
            between[labels[j]] += 1


def wrong_spans(doc: Doc, taken: Sequence[Span], labels: Sequence[str], count: int) -> list[Span]:
    """Up to `count` random spans beside the taken ones, as the span categorizer may err."""
    wrong: list[Span] = []
    for _ in range(count if len(doc) and labels else 0):
        start = random.randrange(len(doc))
        span = Span(doc, start, min(len(doc), start + random.randint(1, 3)), random.choice(labels))
        if not any(overlap(span, other) for other in [*taken, *wrong]):
            wrong.append(span)
    return wrong
