"""Labels by token, as SpERT's JSON and IOB hold them."""

import re
from bisect import bisect_left
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any

from finspan.corpora.annotation import Annotation, LabelledRelation, LabelledSpan, check_range
from finspan.corpora.jsonl import from_record, to_record

# Only for whoever corrects the labels: training tokenises the text anew.
_token = re.compile(r"\d+(?:[.,]\d+)+|\w+(?:-\w+)*|\S")


@dataclass(frozen=True, slots=True)
class TokenLabels:
    tokens: list[str]
    spans: list[LabelledSpan]
    """Their offsets count tokens."""
    relations: list[LabelledRelation]
    extras: dict[str, Any]
    """What tokens cannot say, as in annotation JSONL: text, words, unknown, source."""


def to_tokens(annotation: Annotation) -> TokenLabels:
    bounds = _token_bounds(annotation)
    tokens = [annotation.text[start:end] for start, end in bounds]
    starts = [start for start, _ in bounds]
    spans = [
        replace(span, start=bisect_left(starts, span.start), end=bisect_left(starts, span.end))
        for span in annotation.spans
    ]
    if any(span.start == span.end for span in spans):
        raise ValueError("a span holds nothing but white space")
    extras = to_record(annotation)
    del extras["spans"], extras["relations"]
    if annotation.words == tuple(tokens) and annotation.text == " ".join(tokens):
        del extras["text"], extras["words"]
    return TokenLabels(tokens, spans, list(annotation.relations), extras)


def from_tokens(labels: TokenLabels) -> Annotation:
    """Without a text, the tokens are the words, and a space stands between them."""
    tokens, extras = labels.tokens, labels.extras
    if not (isinstance(tokens, list) and all(isinstance(token, str) for token in tokens)):
        raise TypeError("the tokens must be a list of strings")
    spelled = {} if "text" in extras else {"text": " ".join(tokens), "words": tokens}
    bare = from_record(extras | spelled | {"spans": (), "relations": ()})
    bounds = _locate(tokens, bare.text)
    spans = []
    for span in labels.spans:
        start, end = span.start, span.end
        check_range(start, end, len(tokens), f"{len(tokens)} tokens")
        spans.append(replace(span, start=bounds[start][0], end=bounds[end - 1][1]))
    annotation = replace(bare, spans=tuple(spans), relations=tuple(labels.relations))
    annotation.validate()
    return annotation


def _token_bounds(annotation: Annotation) -> list[tuple[int, int]]:
    """The words, cut at white space and wherever a span starts or ends."""
    text = annotation.text
    words = "\n".join(annotation.words).split() if annotation.words else _token.findall(text)
    cuts = {cut for bounds in _locate(words, text) for cut in bounds}
    cuts |= {cut for span in annotation.spans for cut in (span.start, span.end)}
    return [(start, end) for start, end in pairwise(sorted(cuts)) if text[start:end].strip()]


def _locate(tokens: list[str], text: str) -> list[tuple[int, int]]:
    bounds, end = [], 0
    for token in tokens:
        start = text.find(token, end)
        if start < 0 or text[end:start].strip():
            raise ValueError(f"the token {token!r} is not the next word of the text")
        end = start + len(token)
        bounds.append((start, end))
    if rest := text[end:].split():
        raise ValueError(f"the tokens stop before {rest[0]!r} in the text")
    return bounds
