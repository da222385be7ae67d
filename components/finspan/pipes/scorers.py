"""End-to-end scores: predicted spans, and every labelled span and pair counted."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import Any, Literal

from spacy.pipeline.spancat import Suggester
from spacy.scorer import PRFScore
from spacy.tokens import Span
from spacy.training import Example
from spacy.util import registry

from finspan.pipes.adjusted_f1 import score_adjusted
from finspan.pipes.relations import SPANS_KEY, UNKNOWN_KEY, Relation, get_relations, overlap

Outcome = Literal["tp", "fp", "fn"]


def score_spans(examples: Iterable[Example], suggester: Suggester | None = None) -> dict[str, Any]:
    by_label: dict[str, PRFScore] = defaultdict(PRFScore)
    suggested = PRFScore()
    for example in examples:
        doc, reference = example.predicted, example.reference
        labelled = list(reference.spans.get(SPANS_KEY, ()))
        judged = [
            span
            for span in doc.spans.get(SPANS_KEY, ())
            if any(overlap(span, gold) for gold in labelled) or not _is_unknown(span, example)
        ]
        for label in {span.label_ for span in [*judged, *labelled]}:
            by_label[label].score_set(
                *({_bounds(s) for s in group if s.label_ == label} for group in (judged, labelled))
            )
        if suggester:
            candidates = [doc[start:end] for start, end in suggester([doc]).dataXd.tolist()]
            suggested.score_set(set(map(_bounds, candidates)), set(map(_bounds, labelled)))
    scores: dict[str, Any] = _prf("spans_sc_", sum(by_label.values(), PRFScore()))
    scores["spans_sc_per_type"] = {label: _prf("", by_label[label]) for label in sorted(by_label)}
    return scores | ({"spans_sc_suggester_r": suggested.recall} if suggester else {})


@registry.scorers("finspan.relation_scorer.v1")
def make_relation_scorer() -> Callable[..., dict[str, Any]]:
    return score_relations


def score_relations(examples: Iterable[Example], **kwargs: Any) -> dict[str, Any]:
    """Strict needs both spans exact; overlap needs both to overlap. Labels must be equal."""
    examples = list(examples)
    strict: dict[str, PRFScore] = defaultdict(PRFScore)
    loose: dict[str, PRFScore] = defaultdict(PRFScore)
    for example in examples:
        for by_label, exact in ((strict, True), (loose, False)):
            for outcome, relation in compare_relations(example, exact=exact):
                by_label[relation.label] += PRFScore(**{outcome: 1})
    return _prf("rel_", sum(strict.values(), PRFScore())) | {
        "rel_overlap_f": sum(loose.values(), PRFScore()).fscore,
        "rel_adjusted_f": score_adjusted(examples).fscore,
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
        ours.label == theirs.label
        and (_bounds(ours) == _bounds(theirs) if exact else overlap(ours, theirs))
        for ours, theirs in ((predicted.head, gold.head), (predicted.child, gold.child))
    )


def _is_unknown(span: Span, example: Example) -> bool:
    return any(overlap(span, part) for part in example.reference.spans.get(UNKNOWN_KEY, ()))


def _bounds(span: Span) -> tuple[int, int]:
    return span.start_char, span.end_char


def _prf(prefix: str, score: PRFScore) -> dict[str, float]:
    return {f"{prefix}{key}": value for key, value in score.to_dict().items()}
