"""Score a pipeline on labelled sentences, from their bare text."""

from collections.abc import Sequence
from typing import Any

from spacy.language import Language
from spacy.training import Example

from finspan.corpora.annotation import Annotation
from finspan.corpora.docs import to_doc, tokenize
from finspan.pipes.relations import get_relations, set_relations
from finspan.pipes.scorers import score_relations


def predict_examples(nlp: Language, annotations: Sequence[Annotation]) -> list[Example]:
    """Keeps only the kinds of relation that the set labels at all."""
    labelled = {relation.label for each in annotations for relation in each.relations}
    docs = nlp.pipe(tokenize(nlp, annotation) for annotation in annotations)
    examples = []
    for doc, annotation in zip(docs, annotations, strict=True):
        set_relations(doc, [r for r in get_relations(doc) if r.label in labelled])
        examples.append(Example(doc, to_doc(nlp, annotation)))
    return examples


def score_examples(nlp: Language, examples: list[Example]) -> dict[str, Any]:
    spancat: Any = nlp.get_pipe("spancat")
    return {"sentences": len(examples)} | spancat.score(examples) | score_relations(examples)


def format_scores(name: str, scores: dict[str, Any]) -> str:
    rows = scores["rel_per_type"] | {
        "all relations": {key: scores[f"rel_{key}"] for key in ("p", "r", "f", "overlap_f")},
        "spans": {key: scores[f"spans_sc_{key}"] for key in "prf"},
        "suggester": {"r": scores["spans_sc_suggester_r"]},
    }
    lines = [
        f"{name}, {scores['sentences']} sentences",
        f"{'':18}{'P':>8}{'R':>8}{'F1':>8}{'overlap F1':>12}",
    ]
    for label, row in rows.items():
        p, r, f, loose = (
            f"{100 * row[key]:.1f}" if key in row else "" for key in ("p", "r", "f", "overlap_f")
        )
        lines.append(f"{label:18}{p:>8}{r:>8}{f:>8}{loose:>12}".rstrip())
    return "\n".join(lines)
