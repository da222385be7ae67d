"""One HTML file that shows, sentence by sentence, which relations a pipeline got right."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any

from jinja2 import StrictUndefined, Template
from spacy.tokens import Doc, Span
from spacy.training import Example

from finspan.files import write_pieces
from finspan.pipes.relations import SPANS_KEY, UNKNOWN_KEY, Relation
from finspan.pipes.scorers import Outcome, compare_relations

_TEMPLATE = Path(__file__).with_suffix(".html")


@dataclass(frozen=True, slots=True)
class _Piece:
    text: str
    label: str | None
    is_unknown: bool


@dataclass(frozen=True, slots=True)
class _Entry:
    number: int
    labelled: list[_Piece]
    predicted: list[_Piece]
    outcomes: list[tuple[Outcome, Relation]]

    def is_wrong(self, *, by_spans: bool) -> bool:
        if by_spans:
            return _marked(self.labelled) != _marked(self.predicted)
        return any(outcome != "tp" for outcome, _ in self.outcomes)


def _marked(pieces: list[_Piece]) -> list[_Piece]:
    return [piece for piece in pieces if piece.label]


def write_evaluation_page(examples: list[Example], scores: dict[str, Any], path: Path) -> None:
    """The examples must hold predictions: `nlp.evaluate` predicts on copies and leaves none."""
    entries = [_entry(number, example) for number, example in enumerate(examples, start=1)]
    by_label: dict[str, Counter[Outcome]] = defaultdict(Counter)
    for entry in entries:
        for outcome, relation in entry.outcomes:
            by_label[relation.label][outcome] += 1
    template = Template(
        _TEMPLATE.read_text("utf-8"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    # A task without relations is judged by its spans.
    page = template.render(
        wrong=[entry for entry in entries if entry.is_wrong(by_spans=not by_label)],
        right=[entry for entry in entries if not entry.is_wrong(by_spans=not by_label)],
        counts=dict(sorted(by_label.items())),
        totals=sum(by_label.values(), Counter[Outcome]()),
        scores=scores,
    )
    write_pieces([page], path)


def _entry(number: int, example: Example) -> _Entry:
    outcomes = sorted(
        compare_relations(example, exact=True),
        key=lambda each: (each[0] == "tp", each[1].child.start_char, each[0]),
    )
    return _Entry(
        number, list(_pieces(example.reference)), list(_pieces(example.predicted)), outcomes
    )


def _pieces(doc: Doc) -> Iterator[_Piece]:
    """The text, cut wherever a span or an unknown range starts or ends."""
    text = doc.text
    spans, unknown = (list(doc.spans.get(key, ())) for key in (SPANS_KEY, UNKNOWN_KEY))
    cuts = {cut for span in spans + unknown for cut in (span.start_char, span.end_char)}
    for start, end in pairwise(sorted({0, len(text), *cuts})):
        labels = ", ".join(span.label_ for span in _covering(spans, start))
        yield _Piece(text[start:end], labels or None, bool(_covering(unknown, start)))


def _covering(spans: list[Span], offset: int) -> list[Span]:
    return [span for span in spans if span.start_char <= offset < span.end_char]
