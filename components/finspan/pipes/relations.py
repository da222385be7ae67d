"""`doc._.relations`: typed views of primitives that survive DocBin and `to_bytes`."""

from collections.abc import Iterable
from dataclasses import dataclass

from spacy.tokens import Doc, Span

SPANS_KEY = "sc"
UNKNOWN_KEY = "unknown"
_STORE = "finspan.relations"


@dataclass(frozen=True, slots=True)
class Relation:
    head: Span
    child: Span
    label: str
    score: float = 1.0


def get_relations(doc: Doc) -> list[Relation]:
    return [
        Relation(Span(doc, *head), Span(doc, *child), label, score)
        for head, child, label, score in doc.user_data.get(_STORE, ())
    ]


def set_relations(doc: Doc, relations: Iterable[Relation]) -> None:
    doc.user_data[_STORE] = [
        (_stored(relation.head), _stored(relation.child), relation.label, relation.score)
        for relation in relations
    ]


def _stored(span: Span) -> tuple[int, int, str]:
    return span.start, span.end, span.label_


def overlap(first: Span, second: Span) -> bool:
    """By characters, so that the two may come from differently tokenised copies of a text."""
    return first.start_char < second.end_char and second.start_char < first.end_char


Doc.set_extension("relations", getter=get_relations, setter=set_relations, force=True)
