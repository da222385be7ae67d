"""An example's labels, on the tokens that the model sees."""

from spacy.tokens import Span
from spacy.training import Example

from finspan.pipes.relations import SPANS_KEY, UNKNOWN_KEY, Relation, get_relations


def gold_spans(example: Example) -> list[Span]:
    return _moved(example, SPANS_KEY)


def unknown_ranges(example: Example) -> list[Span]:
    return _moved(example, UNKNOWN_KEY)


def gold_relations(example: Example) -> list[Relation]:
    return [
        Relation(_move(example, relation.head), _move(example, relation.child), relation.label)
        for relation in get_relations(example.reference)
    ]


def _moved(example: Example, key: str) -> list[Span]:
    return [_move(example, span) for span in example.reference.spans.get(key, ())]


def _move(example: Example, span: Span) -> Span:
    moved = example.predicted.char_span(
        span.start_char, span.end_char, span.label, alignment_mode="expand"
    )
    if moved is None:
        raise ValueError(f"The predicted text does not hold the labelled span {span.text!r}.")
    return moved
