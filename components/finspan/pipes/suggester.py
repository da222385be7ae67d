"""Candidate spans: n-grams that stay inside a sentence and hold no amount, and each amount."""

from collections.abc import Iterable
from functools import partial

import numpy
from spacy.pipeline.spancat import Suggester
from spacy.tokens import Doc
from spacy.util import registry
from thinc.api import Ops
from thinc.types import Ragged

from finspan.layers.focus import focus_sentences
from finspan.pipes.amount_finder import AMOUNTS_KEY


@registry.misc("finspan.sentence_ngrams.v1")
def build_suggester(*, max_length: int) -> Suggester:
    return partial(suggest_spans, max_length=max_length)


def suggest_spans(docs: Iterable[Doc], *, max_length: int, ops: Ops | None = None) -> Ragged:
    return stack_candidates([_candidates(doc, max_length) for doc in docs], columns=2)


def stack_candidates(by_doc: list[list[tuple[int, ...]]], *, columns: int) -> Ragged:
    """On the CPU whatever the model runs on: only Python code reads them."""
    rows = numpy.array([row for rows in by_doc for row in rows], dtype="i").reshape(-1, columns)
    return Ragged(rows, numpy.array([len(rows) for rows in by_doc], dtype="i"))


def _candidates(doc: Doc, max_length: int) -> list[tuple[int, ...]]:
    amounts = doc.spans.get(AMOUNTS_KEY, ())
    in_amount = {i for amount in amounts for i in range(amount.start, amount.end)}
    candidates: list[tuple[int, ...]] = [(amount.start, amount.end) for amount in amounts]
    for sentence in focus_sentences(doc):
        starts: list[int] = []
        for token in sentence:
            end = token.i + 1
            if token.i in in_amount:
                starts = []
                continue
            is_word = not (token.is_punct or token.is_space)
            if is_word:
                starts.append(token.i)
            if is_word or token.is_right_punct:
                candidates += [(s, end) for s in starts[-max_length:] if end - s <= max_length]
    return candidates
