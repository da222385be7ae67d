"""SpERT's JSON: one list of sentences, with token offsets, end exclusive."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from finspan.corpora.annotation import Annotation, LabelledRelation, LabelledSpan
from finspan.corpora.jsonl import naming_place
from finspan.corpora.token_labels import TokenLabels, from_tokens, to_tokens
from finspan.data_files import parse_json
from finspan.errors import InputError
from finspan.files import read_text


def read_spert(path: Path) -> Iterator[Annotation]:
    try:
        sentences = parse_json(read_text(path))
    except json.JSONDecodeError as error:
        with naming_place(path, f"line {error.lineno}"):
            raise
    except ValueError as error:
        raise InputError(path, str(error)) from None
    if not isinstance(sentences, list):
        raise InputError(path, "is no list of sentences, as SpERT's JSON is")
    for number, sentence in enumerate(sentences, start=1):
        with naming_place(path, f"sentence {number}"):
            annotation = _from_sentence(sentence)
        yield annotation


def format_spert(annotations: Iterable[Annotation]) -> Iterator[str]:
    yield "["
    for index, annotation in enumerate(annotations):
        with naming_place("SpERT export", f"sentence {index + 1}"):
            sentence = _to_sentence(annotation)
        yield (",\n" if index else "\n") + json.dumps(sentence, ensure_ascii=False)
    yield "\n]\n"


def _from_sentence(sentence: Any) -> Annotation:
    if not isinstance(sentence, dict):
        raise TypeError('expected an object with "tokens" and "entities"')
    tokens = sentence["tokens"]
    spans = [
        LabelledSpan(entity["start"], entity["end"], entity["type"], entity.get("concept"))
        for entity in sentence["entities"]
    ]
    relations = [
        LabelledRelation(relation["head"], relation["tail"], relation["type"])
        for relation in sentence.get("relations") or ()
    ]
    return from_tokens(TokenLabels(tokens, spans, relations, extras=sentence))


def _to_sentence(annotation: Annotation) -> dict[str, Any]:
    labels = to_tokens(annotation)
    return {
        "tokens": labels.tokens,
        "entities": [
            {"type": span.label, "start": span.start, "end": span.end}
            | ({"concept": span.concept} if span.concept else {})
            for span in labels.spans
        ],
        "relations": [
            {"type": relation.label, "head": relation.head, "tail": relation.child}
            for relation in labels.relations
        ],
    } | labels.extras
