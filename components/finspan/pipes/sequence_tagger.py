"""Spans from one tag per token, decoded by a CRF."""

from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy
from spacy.language import Language
from spacy.pipeline import TrainablePipe
from spacy.tokens import Doc, Span, SpanGroup
from spacy.training import Example
from spacy.util import filter_spans, load_model
from spacy.vocab import Vocab
from thinc.api import Model

from finspan.errors import InputError
from finspan.layers.focus import focus_sentences
from finspan.layers.tagging.crf import begin_tag, best_tags, crf_loss
from finspan.layers.tagging.features import sentences_of
from finspan.pipes.gold import gold_spans, unknown_ranges
from finspan.pipes.relations import SPANS_KEY
from finspan.pipes.scorers import score_spans

_BY_LABEL = frozenset({"projection", "crf"})
"""Layers that bring their labels along when they are transferred."""


@Language.factory(
    "finspan_tagger",
    assigns=["doc.spans"],
    default_config={
        "threshold": 0.0,
        "model": {
            "@architectures": "finspan.TransformerTagger.v1",
            "hidden_width": 128,
            "tokens": {"@architectures": "finspan.TokenVectors.v1", "width": 128, "tags": []},
        },
    },
    default_score_weights={"spans_sc_f": 1.0, "spans_sc_p": 0.0, "spans_sc_r": 0.0},
)
def make_sequence_tagger(
    nlp: Language, name: str, model: Model, threshold: float
) -> "SequenceTagger":
    return SequenceTagger(nlp.vocab, model, name, threshold=threshold)


class SequenceTagger(TrainablePipe):
    def __init__(self, vocab: Vocab, model: Model, name: str, *, threshold: float) -> None:
        self.vocab, self.model, self.name = vocab, model, name
        self.threshold = threshold
        self.cfg: dict[str, Any] = {"labels": []}

    @property
    def labels(self) -> tuple[str, ...]:
        return tuple(self.cfg["labels"])

    def initialize(
        self,
        get_examples: Callable[[], Iterable[Example]],
        *,
        nlp: Language | None = None,
        labels: list[str] | None = None,
        source: Path | None = None,
        transfer: Sequence[str] = (),
    ) -> None:
        """The layers named in `transfer` start from those of the pipeline in `source`."""
        found = labels or {span.label_ for eg in get_examples() for span in gold_spans(eg)}
        donor = _load_tagger(source) if transfer else None
        if donor is not None and _BY_LABEL.intersection(transfer):
            if lacking := sorted(set(found) - set(donor.labels)):
                raise InputError(str(source), f"has no scores for the label {lacking[0]!r}")
            found = set(donor.labels)
        self.cfg["labels"] = sorted(found)
        self._require_labels()
        self.model.set_dim("nO", begin_tag(len(self.labels)))
        self.model.initialize()
        if donor is not None:
            self._transfer(donor, transfer, str(source))

    def _transfer(self, donor: "SequenceTagger", layers: Sequence[str], source: str) -> None:
        shared = [name for name in self.model.ref_names if name in donor.model.ref_names]
        for name in layers:
            if name not in shared:
                raise InputError(source, f"shares no layer {name!r}, only {', '.join(shared)}")
            ours, theirs = self.model.get_ref(name), donor.model.get_ref(name)
            if _widths(ours) != _widths(theirs):
                raise InputError(source, f"its layer {name!r} has other widths")
            ours.from_bytes(theirs.to_bytes())

    def predict(self, docs: Iterable[Doc]) -> tuple[numpy.ndarray, numpy.ndarray]:
        """The tag of each token in focus, and its probability."""
        docs = list(docs)
        if not sentences_of(docs):
            return numpy.zeros(0, dtype="i"), numpy.zeros(0, dtype="f")
        return best_tags(self.model.get_ref("crf"), self.model.predict(docs))

    def set_annotations(self, docs: Iterable[Doc], predictions: Any) -> None:
        tags, probabilities = predictions
        row = 0
        for doc in docs:
            group = SpanGroup(doc, name=SPANS_KEY, attrs={"scores": []})
            for sentence in focus_sentences(doc):
                own = tags[row : row + len(sentence)]
                cuts = numpy.flatnonzero((own == 0) | (own % 2 == 1)).tolist()
                for start, end in pairwise([*cuts, len(own)]):
                    score = float(probabilities[row + start : row + end].min())
                    if own[start] and score >= self.threshold:
                        label = self.labels[own[start] // 2]
                        group.append(Span(doc, sentence.start + start, sentence.start + end, label))
                        group.attrs["scores"].append(score)
                row += len(sentence)
            doc.spans[SPANS_KEY] = group

    def update(self, examples: Iterable[Example], **options: Any) -> dict[str, float]:
        examples = list(examples)
        has_focus = sentences_of([example.predicted for example in examples])
        return super().update(examples if has_focus else [], **options)

    def get_loss(self, examples: Iterable[Example], scores: Any) -> tuple[float, Any]:
        allowed = [rows for example in examples for rows in self._allowed_tags(example)]
        return crf_loss(self.model.get_ref("crf"), scores, numpy.concatenate(allowed))

    def _allowed_tags(self, example: Example) -> list[numpy.ndarray]:
        """By sentence and token. An unknown range allows its label's tags too, or with none, all.

        Of labelled spans that overlap, the longest is learnt.
        """
        begins = {label: begin_tag(index) for index, label in enumerate(self.labels)}
        allowed = numpy.zeros((len(example.predicted), self.model.get_dim("nO")), dtype=bool)
        allowed[:, 0] = True
        for span in unknown_ranges(example):
            if not span.label_:
                allowed[span.start : span.end] = True
            elif begin := begins.get(span.label_):
                allowed[span.start : span.end, begin : begin + 2] = True
        sentences = focus_sentences(example.predicted)
        starts = {sentence.start for sentence in sentences}
        for span in filter_spans(gold_spans(example)):
            allowed[span.start : span.end] = False
            for i in range(span.start, span.end):
                allowed[i, begins[span.label_] + (i > span.start and i not in starts)] = True
        return [allowed[sentence.start : sentence.end] for sentence in sentences]

    def score(self, examples: Iterable[Example], **kwargs: Any) -> dict[str, Any]:
        return score_spans(examples)


def _load_tagger(source: Path | None) -> SequenceTagger:
    if source is None or not Path(source, "config.cfg").is_file():
        raise InputError(source or "source", "must be the folder of a pipeline to transfer from")
    for _, component in load_model(source, exclude=["vocab"]).components:
        if isinstance(component, SequenceTagger):
            return component
    raise InputError(source, "has no sequence tagger")


def _widths(layer: Model) -> list[int | None]:
    return [node.maybe_get_dim(name) for node in layer.walk() for name in node.dim_names]
