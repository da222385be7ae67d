"""KPI-EDGAR's adjusted F1: a relation counts by the share of its words that were found."""

from collections.abc import Iterable
from statistics import fmean

from spacy.scorer import PRFScore
from spacy.tokens import Doc, Span
from spacy.training import Example

from finspan.pipes.relations import Relation, get_relations


def score_adjusted(examples: Iterable[Example]) -> PRFScore:
    true = false = missed = 0.0
    for example in examples:
        predicted = get_relations(example.predicted)
        taken = set()
        for gold in get_relations(example.reference):
            eligible = [
                (*_shares(gold, relation), i)
                for i, relation in enumerate(predicted)
                if _kind(relation) == _kind(gold)
            ]
            covered, outside, best = max(eligible, key=lambda each: each[0], default=(0, 0, 0))
            missed += 1 - covered
            if covered:
                true, false = true + covered, false + outside
                taken.add(best)
        false += len(predicted) - len(taken)
    return PRFScore(tp=true, fp=false, fn=missed)  # type: ignore[arg-type]


def _kind(relation: Relation) -> tuple[str, ...]:
    return relation.label, *sorted((relation.head.label_, relation.child.label_))


def _shares(gold: Relation, predicted: Relation) -> tuple[float, float]:
    """The mean share of the gold arguments covered, and of the predicted ones outside them."""
    doc = gold.head.doc
    offered = [_words(span, doc) for span in (predicted.head, predicted.child)]
    covered, outside = [], []
    for wanted in (_words(span, doc) for span in (gold.head, gold.child)):
        found = max(offered, key=lambda words: len(words & wanted))
        covered.append(len(found & wanted) / len(wanted))
        outside.append(len(found - wanted) / len(found))
    return fmean(covered), fmean(outside)


def _words(span: Span, reference: Doc) -> set[int]:
    words = reference.char_span(span.start_char, span.end_char, alignment_mode="expand")
    assert words is not None
    return set(range(words.start, words.end))
