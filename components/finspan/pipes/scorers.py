"""End-to-end scores: predicted spans, and every labelled span and pair counted."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import Any, Literal

from spacy.pipeline.spancat import Suggester
from spacy.scorer import PRFScore
from spacy.tokens import Span
from spacy.training import Example
from spacy.util import registry

from finspan.pipes.relations import SPANS_KEY, UNKNOWN_KEY, Relation, get_relations, overlap

Outcome = Literal["tp", "fp", "fn"]


def score_spans(examples: Iterable[Example], suggester: Suggester) -> dict[str, Any]:
    spans, suggested = PRFScore(), PRFScore()
    for example in examples:
        doc, reference = example.predicted, example.reference
        labelled = list(reference.spans.get(SPANS_KEY, ()))
        judged = [
            span
            for span in doc.spans.get(SPANS_KEY, ())
            if any(overlap(span, gold) for gold in labelled) or not _is_unknown(span, example)
        ]
        spans.score_set(set(map(_identity, judged)), set(map(_identity, labelled)))
        candidates = [doc[start:end] for start, end in suggester([doc]).dataXd.tolist()]
        suggested.score_set(
            *({_identity(s)[:2] for s in group} for group in (candidates, labelled))
        )
    return _prf("spans_sc_", spans) | {"spans_sc_suggester_r": suggested.recall}


@registry.scorers("finspan.relation_scorer.v1")
def make_relation_scorer() -> Callable[..., dict[str, Any]]:
    return score_relations


def score_relations(examples: Iterable[Example], **kwargs: Any) -> dict[str, Any]:
    """Strict needs both spans exact; overlap needs both to overlap. Labels must be equal."""
    strict: dict[str, PRFScore] = defaultdict(PRFScore)
    loose: dict[str, PRFScore] = defaultdict(PRFScore)
    for example in examples:
        for by_label, exact in ((strict, True), (loose, False)):
            for outcome, relation in compare_relations(example, exact=exact):
                by_label[relation.label] += PRFScore(**{outcome: 1})
    return _prf("rel_", sum(strict.values(), PRFScore())) | {
        "rel_overlap_f": sum(loose.values(), PRFScore()).fscore,
        "rel_per_type": {
            label: _prf("", score) | {"overlap_f": loose[label].fscore}
            for label, score in sorted(strict.items())
        },
    }


def compare_relations(example: Example, *, exact: bool) -> Iterator[tuple[Outcome, Relation]]:
    """Each labelled relation is found at most once."""
    missed = get_relations(example.reference)
    linked = [relation.child for relation in missed]
    for predicted in get_relations(example.predicted):
        if found := next((gold for gold in missed if _same(predicted, gold, exact)), None):
            missed.remove(found)
            yield "tp", predicted
        elif any(overlap(predicted.child, child) for child in linked) or not (
            _is_unknown(predicted.child, example) or _is_unknown(predicted.head, example)
        ):
            yield "fp", predicted
    for gold in missed:
        yield "fn", gold


def _same(predicted: Relation, gold: Relation, exact: bool) -> bool:
    return predicted.label == gold.label and all(
        _identity(ours) == _identity(theirs)
        if exact
        else ours.label == theirs.label and overlap(ours, theirs)
        for ours, theirs in ((predicted.head, gold.head), (predicted.child, gold.child))
    )


def _is_unknown(span: Span, example: Example) -> bool:
    return any(overlap(span, part) for part in example.reference.spans.get(UNKNOWN_KEY, ()))


def _identity(span: Span) -> tuple[int, int, str]:
    return span.start_char, span.end_char, span.label_


def _prf(prefix: str, score: PRFScore) -> dict[str, float]:
    return {f"{prefix}{key}": value for key, value in score.to_dict().items()}
