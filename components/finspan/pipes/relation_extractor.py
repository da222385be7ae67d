"""Classify pairs of the span categorizer's spans into `doc._.relations`."""

from collections.abc import Callable, Iterable
from typing import Any

import numpy
from spacy.language import Language
from spacy.tokens import Doc, Span
from spacy.training import Example
from spacy.vocab import Vocab
from thinc.api import Model
from thinc.types import Ragged

from finspan.layers.pair_classifier import PAIR_COLUMNS
from finspan.pipes.gold import gold_relations, gold_spans, unknown_ranges
from finspan.pipes.head import CandidateHead
from finspan.pipes.pairs import Pair, candidate_pairs, wrong_spans
from finspan.pipes.relations import SPANS_KEY, Relation, get_relations, overlap, set_relations
from finspan.pipes.suggester import stack_candidates


@Language.factory(
    "finspan_relations",
    requires=["doc.spans"],
    assigns=["doc._.relations"],
    default_config={
        "threshold": 0.3,
        "max_distance": 80,
        "wrong_spans": 1,
        "single_head": [],
        "scorer": {"@scorers": "finspan.relation_scorer.v1"},
        "model": {
            "@architectures": "finspan.PairClassifier.v1",
            "hidden_width": 256,
            "tokens": {"@architectures": "finspan.TokenVectors.v1", "width": 192},
        },
    },
    default_score_weights={"rel_f": 0.8, "rel_p": 0.0, "rel_r": 0.0, "rel_per_type": None},
)
def make_relation_extractor(
    nlp: Language,
    name: str,
    model: Model,
    threshold: float,
    max_distance: int,
    wrong_spans: int,
    single_head: list[str],
    scorer: Callable | None,
) -> "RelationExtractor":
    settings = {
        "threshold": threshold,
        "max_distance": max_distance,
        "wrong_spans": wrong_spans,
        "single_head": single_head,
    }
    return RelationExtractor(nlp.vocab, model, name, settings=settings, scorer=scorer)


class RelationExtractor(CandidateHead):
    def __init__(
        self,
        vocab: Vocab,
        model: Model,
        name: str,
        *,
        settings: dict[str, Any],
        scorer: Callable | None = None,
    ) -> None:
        self.vocab = vocab
        self.model = model
        self.name = name
        self.scorer = scorer
        self.settings = settings
        self.cfg: dict[str, list] = {"labels": [], "span_labels": [], "allowed": []}

    @property
    def labels(self) -> tuple[str, ...]:
        return tuple(self.cfg["labels"])

    def initialize(
        self,
        get_examples: Callable[[], Iterable[Example]],
        *,
        nlp: Language | None = None,
        allowed: list[list[str]] | None = None,
    ) -> None:
        """`allowed` lists [head label, child label, relation]; else the examples show them."""
        allowed = allowed or [
            [relation.head.label_, relation.child.label_, relation.label]
            for example in get_examples()
            for relation in get_relations(example.reference)
        ]
        if not allowed:
            raise ValueError(f"The training data holds no relation for '{self.name}' to learn.")
        self.cfg["allowed"] = sorted(map(list, set(map(tuple, allowed))))
        self.cfg["labels"] = sorted({label for _, _, label in allowed})
        self.cfg["span_labels"] = sorted({label for triple in allowed for label in triple[:2]})
        self.model.get_ref("output_layer").set_dim("nO", len(self.labels))
        self.model.initialize()

    def predict(self, docs: Iterable[Doc]) -> tuple[list[list[Pair]], numpy.ndarray]:
        docs = list(docs)
        pairs = [self._pairs(doc, list(doc.spans.get(SPANS_KEY, ()))) for doc in docs]
        if not any(pairs):
            return pairs, numpy.zeros((0, len(self.labels)), dtype="f")
        ops = self.model.ops
        logits = self.model.predict((docs, self._to_array(pairs)))
        return pairs, ops.to_numpy(ops.sigmoid(logits)) * self._allowed_mask(pairs)

    def set_annotations(self, docs: Iterable[Doc], predictions: Any) -> None:
        pairs, scores = predictions
        by_doc = numpy.split(scores, numpy.cumsum([len(doc_pairs) for doc_pairs in pairs])[:-1])
        for doc, doc_pairs, doc_scores in zip(docs, pairs, by_doc, strict=True):
            set_relations(doc, self._decode(doc_pairs, doc_scores))

    def _decode(self, pairs: list[Pair], scores: numpy.ndarray) -> list[Relation]:
        likely = [
            Relation(*pairs[row][:2], self.labels[column], float(scores[row, column]))
            for row, column in numpy.argwhere(scores >= self.settings["threshold"]).tolist()
        ]
        kept, has_head = [], set()
        for relation in sorted(likely, key=lambda relation: -relation.score):
            if relation.child.start not in has_head:
                kept.append(relation)
            if relation.child.label_ in self.settings["single_head"]:
                has_head.add(relation.child.start)
        return sorted(kept, key=lambda relation: (relation.child.start, relation.head.start))

    def training_candidates(self, examples: list[Example]) -> tuple[list[list[Pair]], Ragged]:
        pairs = [self._judged_pairs(example) for example in examples]
        return pairs, self._to_array(pairs)

    def _judged_pairs(self, example: Example) -> list[Pair]:
        doc, gold, unknown = example.predicted, gold_spans(example), unknown_ranges(example)
        heads = [head for head, _, _ in self.cfg["allowed"]]
        wrong = wrong_spans(doc, [*gold, *unknown], heads, self.settings["wrong_spans"])
        pairs = self._pairs(doc, [*gold, *wrong])
        if not unknown:
            return pairs
        linked = {(r.head.start, r.child.start) for r in gold_relations(example)}
        has_head = {child for _, child in linked}

        def is_judged(pair: Pair) -> bool:
            if pair.child.label_ not in self.settings["single_head"]:
                return (pair.head.start, pair.child.start) in linked
            is_unknown = any(overlap(span, part) for span in pair[:2] for part in unknown)
            return pair.child.start in has_head or not is_unknown

        return list(filter(is_judged, pairs))

    def get_loss(self, examples: Iterable[Example], scores: Any) -> tuple[float, Any]:
        pairs, logits = scores
        target = []
        for example, doc_pairs in zip(examples, pairs, strict=True):
            gold = {(_key(r.head), _key(r.child), r.label) for r in gold_relations(example)}
            target += [
                [(_key(pair.head), _key(pair.child), label) in gold for label in self.labels]
                for pair in doc_pairs
            ]
        if not target:
            return 0.0, logits
        ops = self.model.ops
        d_logits = ops.sigmoid(logits) - ops.asarray2f(numpy.array(target, dtype="f"))
        d_logits *= ops.asarray2f(self._allowed_mask(pairs))
        return float((d_logits**2).sum()), d_logits / len(pairs)

    def _pairs(self, doc: Doc, spans: list[Span]) -> list[Pair]:
        allowed = {(head, child) for head, child, _ in self.cfg["allowed"]}
        return list(candidate_pairs(doc, spans, allowed, self.settings["max_distance"]))

    def _to_array(self, pairs: list[list[Pair]]) -> Ragged:
        ids = {label: i for i, label in enumerate(self.cfg["span_labels"])}

        def row(pair: Pair) -> tuple[int, ...]:
            head, child = ((s.start, s.end, ids[s.label_]) for s in pair[:2])
            return (*head, *child, pair.heads_between, pair.children_between)

        return stack_candidates([list(map(row, by_doc)) for by_doc in pairs], columns=PAIR_COLUMNS)

    def _allowed_mask(self, pairs: list[list[Pair]]) -> numpy.ndarray:
        masks: dict[tuple[str, str], list[bool]] = {}
        for head, child, _ in self.cfg["allowed"]:
            masks[head, child] = [
                [head, child, label] in self.cfg["allowed"] for label in self.labels
            ]
        rows = [masks[pair.head.label_, pair.child.label_] for by_doc in pairs for pair in by_doc]
        return numpy.array(rows, dtype="f")


def _key(span: Span) -> tuple[int, int]:
    return span.start, span.end
