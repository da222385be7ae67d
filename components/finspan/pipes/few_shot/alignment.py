"""Turn an answer's strings into spans and relations, choosing among repeated words."""

from functools import cache
from itertools import product

from spacy.tokens import Span

from finspan.pipes.few_shot.answer import Answer, InvalidAnswerError, Mention
from finspan.pipes.few_shot.words import find_wording
from finspan.pipes.relations import Relation, overlap

Place = tuple[int, int, str]
"""A span's first token, end and label."""


def align(answer: Answer, sentence: Span) -> tuple[dict[Place, float], list[Relation]]:
    """Each span with the share of its words that were found, and the relations."""
    spans: dict[Place, float] = {}
    relations: dict[tuple[Place, Place, str], Relation] = {}

    @cache
    def find(mention: Mention) -> tuple[list[Span], float]:
        found, share = find_wording(mention.text, sentence)
        if not found:
            raise InvalidAnswerError("not in the text")
        return [Span(span.doc, span.start, span.end, mention.label) for span in found], share

    def clashes(span: Span) -> bool:
        others = (place for place in spans if place != _place(span))
        return any(start < span.end and span.start < end for start, end, _ in others)

    def unlikeliness(pair: tuple[Span, Span]) -> tuple[int, ...]:
        head, child = pair
        return (
            overlap(head, child) + clashes(head) + clashes(child),
            any(_place(child) == taken for _, taken, _ in relations),
            _place(head) not in spans,
            head.start > child.start,
            abs(head.start - child.start),
        )

    for link in answer.links:
        (heads, head_share), (children, child_share) = find(link.head), find(link.child)
        pairs = [(h, c) for h, c in product(heads, children) if _place(h)[:2] != _place(c)[:2]]
        if not pairs:
            raise InvalidAnswerError("span related to itself")
        head, child = min(pairs, key=unlikeliness)
        spans |= {_place(head): head_share, _place(child): child_share}
        relation = Relation(head, child, link.label, head_share * child_share)
        relations[_place(head), _place(child), link.label] = relation
    linked = {mention for link in answer.links for mention in (link.head, link.child)}
    for mention in answer.mentions:
        if mention not in linked:
            found, share = find(mention)
            span = min(found, key=lambda span: (clashes(span), _place(span) in spans))
            spans[_place(span)] = share
    return spans, list(relations.values())


def _place(span: Span) -> Place:
    return span.start, span.end, span.label_
