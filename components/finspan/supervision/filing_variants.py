"""Turn a filing's labelled sentences into what a model that reads one sentence can learn."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from finspan.corpora.annotation import Annotation, LabelledRelation, LabelledSpan
from finspan.lang.en.amounts import find_amounts
from finspan.lang.labels import ITEM, ROLE_LABELS, VALUE
from finspan.supervision.swap import Swap, apply_swaps

_CURRENT, _PRIOR = ROLE_LABELS["current"], ROLE_LABELS["prior"]
_SHIFTS = range(-9, 4)
_SWAP_SHARE = 0.25
_BRACKET_SHARE = 0.2

_year = re.compile(r"(?<![\d$€£,.])20[0-2]\d\b(?![,.]\d)")


def undated(annotation: Annotation) -> Annotation:
    """With roles counted from the sentence's own latest period.

    Only the filing knows that 2023 was its prior year; extraction looks that up afterwards.
    """
    spans = annotation.spans
    has_current = any(relation.label == _CURRENT for relation in annotation.relations)
    relations = [
        replace(relation, label=_CURRENT)
        if relation.label == _PRIOR and not has_current
        else relation
        for relation in annotation.relations
    ]
    heads, children = {r.head for r in relations}, {r.child for r in relations}
    unknown = list(annotation.unknown)
    for head, item in enumerate(spans):
        if item.label == ITEM and item.concept and not (has_current and head in heads):
            older = [
                index
                for index, span in enumerate(spans)
                if (span.label, span.concept) == (VALUE, item.concept) and index not in children
            ]
            if len(older) == 1:
                label = _PRIOR if head in heads else _CURRENT
                relations.append(LabelledRelation(head, older[0], label))
                children.add(older[0])
            else:
                unknown += [(spans[index].start, spans[index].end) for index in older]
    return replace(annotation, relations=tuple(relations), unknown=tuple(unknown))


def variants(annotations: Sequence[Annotation], copies: int, seed: int) -> Iterator[Annotation]:
    """Copies in other years, with some other items, and with prior years as Europe writes them."""
    random = Random(seed)
    items = [a.text[s.start : s.end] for a in annotations for s in a.spans if s.label == ITEM]
    for annotation in annotations:
        for _ in range(copies):
            swaps = _item_swaps(annotation, items, random) + _year_swaps(annotation, random)
            copy = apply_swaps(annotation, swaps, {})
            yield _with_bracket(copy, random) if random.random() < _BRACKET_SHARE else copy


def _item_swaps(annotation: Annotation, items: Sequence[str], random: Random) -> list[Swap]:
    swaps = []
    for span in annotation.spans:
        if span.label == ITEM and random.random() < _SWAP_SHARE:
            item = random.choice(items)
            if span.start == 0 or item[1:2].islower():
                item = (item[0].lower() if span.start else item[0].upper()) + item[1:]
            swaps.append(Swap(span.start, span.end, item))
    return swaps


def _year_swaps(annotation: Annotation, random: Random) -> list[Swap]:
    shift = random.choice(_SHIFTS)
    return [
        Swap(*year.span(), str(int(year[0]) + shift))
        for year in _year.finditer(annotation.text)
        if not any(span.start <= year.start() < span.end for span in annotation.spans)
    ]


def _with_bracket(annotation: Annotation, random: Random) -> Annotation:
    """Adds "(2019: £10 million)" after each amount, if all are of the period reported on."""
    amounts = find_amounts(annotation.text)
    heads = {
        annotation.spans[r.child].start: r.head for r in annotation.relations if r.label == _CURRENT
    }
    if any(amount.start not in heads for amount in amounts):
        return annotation
    year = int(min(_year.findall(annotation.text), default=2020 + random.choice(_SHIFTS))) - 1
    opening, closing = random.choice(
        [(f" ({year}: £", "m)"), (f" ({year} - £", ")"), (f" ({year}: $", " million)")]
    )
    for amount in reversed(amounts):
        at = amount.phrase_end
        annotation = apply_swaps(annotation, [Swap(at, at, f"{opening}10{closing}")], {})
        value = LabelledSpan(at + len(opening), at + len(opening) + 2, VALUE)
        relation = LabelledRelation(heads[amount.start], len(annotation.spans), _PRIOR)
        annotation = replace(
            annotation,
            spans=(*annotation.spans, value),
            relations=(*annotation.relations, relation),
        )
    return annotation
