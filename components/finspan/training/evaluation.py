"""Score a pipeline on labelled sentences, from their bare text."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from spacy.language import Language
from spacy.training import Example

from finspan.corpora.annotation import Annotation
from finspan.corpora.docs import to_doc, tokenize
from finspan.data_files import write_json
from finspan.pipes.relations import get_relations, set_relations
from finspan.pipes.scorers import score_relations, score_spans
from finspan.training.evaluation_page import write_evaluation_page


def evaluate_sets(
    nlp: Language, sets: Mapping[str, Sequence[Annotation]], output: Path
) -> Iterator[str]:
    """Yields each set's table. Writes a page for each set, and scores.json at the end."""
    results = {}
    for number, (name, annotations) in enumerate(sets.items(), start=1):
        examples = predict_examples(nlp, annotations)
        results[name] = score_examples(nlp, examples)
        write_evaluation_page(examples, results[name], page := output / f"errors-{number}.html")
        yield f"{format_scores(name, results[name])}\nSentence by sentence: {page}\n"
    write_json(results, output / "scores.json")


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
    suggester = getattr(dict(nlp.pipeline).get("spancat"), "suggester", None)
    spans = score_spans(examples, suggester)
    return {"sentences": len(examples)} | spans | score_relations(examples)


def format_scores(name: str, scores: dict[str, Any]) -> str:
    rows = list(scores["rel_per_type"].items())
    if rows:
        totals = {key: scores[f"rel_{key}"] for key in ("p", "r", "f", "overlap_f")}
        rows += [("all relations", totals), ("adjusted by words", {"f": scores["rel_adjusted_f"]})]
    rows += scores["spans_sc_per_type"].items()
    rows.append(("all spans", {key: scores[f"spans_sc_{key}"] for key in "prf"}))
    if "spans_sc_suggester_r" in scores:
        rows.append(("suggester", {"r": scores["spans_sc_suggester_r"]}))
    lines = [
        f"{name}, {scores['sentences']} sentences",
        f"{'':22}{'P':>8}{'R':>8}{'F1':>8}{'overlap F1':>12}",
    ]
    for label, row in rows:
        p, r, f, loose = (
            f"{100 * row[key]:.1f}" if key in row else "" for key in ("p", "r", "f", "overlap_f")
        )
        lines.append(f"{label:22}{p:>8}{r:>8}{f:>8}{loose:>12}".rstrip())
    return "\n".join(lines)
