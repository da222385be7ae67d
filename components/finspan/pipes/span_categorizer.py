"""spaCy's span categorizer, taught to sample negatives and to ignore what nobody has judged."""

from collections.abc import Callable, Iterable
from typing import Any

import numpy
from spacy.language import Language
from spacy.pipeline.spancat import SpanCategorizer, Suggester
from spacy.tokens import Doc, Span, SpanGroup
from spacy.training import Example
from thinc.api import Model
from thinc.types import Ragged

from finspan.layers.candidate_vectors import batch_offsets
from finspan.pipes.amount_finder import AMOUNTS_KEY
from finspan.pipes.gold import gold_spans, unknown_ranges
from finspan.pipes.head import CandidateHead
from finspan.pipes.relations import SPANS_KEY
from finspan.pipes.scorers import score_spans
from finspan.pipes.suggester import stack_candidates


@Language.factory(
    "finspan_spancat",
    assigns=["doc.spans"],
    default_config={
        "threshold": 0.2,
        "negatives": 100,
        "amount_label": None,
        "suggester": {"@misc": "finspan.sentence_ngrams.v1", "max_length": 24},
        "model": {
            "@architectures": "finspan.SpanClassifier.v1",
            "hidden_width": 96,
            "tokens": {"@architectures": "finspan.TokenVectors.v1", "width": 96},
        },
    },
    default_score_weights={"spans_sc_f": 0.2, "spans_sc_suggester_r": 0.0},
)
def make_span_categorizer(
    nlp: Language,
    name: str,
    model: Model,
    suggester: Suggester,
    threshold: float,
    negatives: int,
    amount_label: str | None,
) -> "SampledSpanCategorizer":
    component = SampledSpanCategorizer(
        nlp.vocab,
        model,
        suggester,
        name,
        add_negative_label=True,
        spans_key=SPANS_KEY,
        allow_overlap=False,
        max_positive=1,
        threshold=threshold,
    )
    component.cfg |= {"negatives": negatives, "amount_label": amount_label}
    return component


class SampledSpanCategorizer(CandidateHead, SpanCategorizer):
    def initialize(
        self,
        get_examples: Callable[[], Iterable[Example]],
        *,
        nlp: Language | None = None,
        labels: list[str] | None = None,
    ) -> None:
        found = labels or {span.label_ for eg in get_examples() for span in gold_spans(eg)}
        for label in sorted(found):
            self.add_label(label)
        self._require_labels()
        self.model.get_ref("output_layer").set_dim("nO", self._n_labels)
        self.model.initialize()

    def predict(self, docs: Iterable[Doc]) -> tuple[Ragged, numpy.ndarray]:
        docs = list(docs)
        candidates = self.suggester(docs)
        if not len(candidates.dataXd):
            return candidates, numpy.zeros((0, self._n_labels), dtype="f")
        ops = self.model.ops
        scores = ops.to_numpy(ops.softmax(self.model.predict((docs, candidates))))
        if label := self.cfg["amount_label"]:
            # The rules know what is money better than a model that never sees the digits.
            is_amount = _are_amounts(docs, candidates)
            scores[is_amount] = 0
            scores[:, self._label_map[label]] = is_amount
        return candidates, scores

    def set_annotations(self, docs: Iterable[Doc], indices_scores: Any) -> None:
        candidates, scores = indices_scores
        cuts = candidates.lengths.cumsum()[:-1]
        by_doc = zip(numpy.split(candidates.dataXd, cuts), numpy.split(scores, cuts), strict=True)
        for doc, (bounds, doc_scores) in zip(docs, by_doc, strict=True):
            doc.spans[self.key] = self._best_spans(doc, bounds, doc_scores[:, :-1])

    def _best_spans(self, doc: Doc, bounds: numpy.ndarray, scores: numpy.ndarray) -> SpanGroup:
        """The likeliest spans that do not overlap, in reading order."""
        best = scores.max(axis=1)
        likely = numpy.flatnonzero(best >= self.cfg["threshold"])
        taken = numpy.zeros(len(doc), dtype=bool)
        kept = []
        for row in likely[numpy.argsort(-best[likely], kind="stable")]:
            start, end = bounds[row].tolist()
            if not taken[start:end].any():
                taken[start:end] = True
                kept.append((start, end, self.labels[scores[row].argmax()], float(best[row])))
        kept.sort()
        spans = [Span(doc, start, end, label) for start, end, label, _ in kept]
        return SpanGroup(doc, name=self.key, spans=spans, attrs={"scores": [k[3] for k in kept]})

    def training_candidates(self, examples: list[Example]) -> tuple[Ragged, Ragged]:
        sampled = stack_candidates([self._sample(example) for example in examples], columns=2)
        return sampled, sampled

    def _sample(self, example: Example) -> list[tuple[int, ...]]:
        """Every labelled candidate, and negatives, first those that overlap a labelled span."""
        bounds = self.suggester([example.predicted]).dataXd
        gold = gold_spans(example)
        is_gold = numpy.zeros(len(bounds), dtype=bool)
        for span in gold:
            is_gold |= (bounds == (span.start, span.end)).all(axis=1)
        is_near = _overlaps(bounds, gold)
        is_judged = is_near | ~_overlaps(bounds, unknown_ranges(example))
        negatives = numpy.flatnonzero(is_judged & ~is_gold)
        order = numpy.argsort(numpy.random.random(len(negatives)) - 0.5 * is_near[negatives])
        rows = [*numpy.flatnonzero(is_gold), *negatives[order][: self.cfg["negatives"]]]
        return list(map(tuple, bounds[rows].tolist()))

    def get_loss(self, examples: Iterable[Example], spans_scores: Any) -> tuple[float, Any]:
        candidates, logits = spans_scores
        ops, columns = self.model.ops, self._label_map
        classes = []
        for i, example in enumerate(examples):
            gold = {(span.start, span.end): columns[span.label_] for span in gold_spans(example)}
            classes += [gold.get((s, e), len(columns)) for s, e in candidates[i].dataXd.tolist()]
        target = ops.asarray2f(numpy.eye(self._n_labels, dtype="f")[classes])
        d_logits = ops.softmax(logits) - target if classes else logits
        return float((d_logits**2).sum()), d_logits / len(candidates)

    def score(self, examples: Iterable[Example], **kwargs: Any) -> dict[str, Any]:
        return score_spans(examples, self.suggester)


def _are_amounts(docs: list[Doc], candidates: Ragged) -> numpy.ndarray:
    """No other candidate starts where an amount does."""
    starts_amount = []
    for doc in docs:
        starts_amount.append(numpy.zeros(len(doc), dtype=bool))
        starts_amount[-1][[amount.start for amount in doc.spans.get(AMOUNTS_KEY, ())]] = True
    starts = candidates.dataXd[:, 0] + batch_offsets(docs, candidates)
    return numpy.concatenate(starts_amount)[starts]


def _overlaps(bounds: numpy.ndarray, spans: list[Span]) -> numpy.ndarray:
    hit = numpy.zeros(len(bounds), dtype=bool)
    for span in spans:
        hit |= (bounds[:, 0] < span.end) & (span.start < bounds[:, 1])
    return hit
