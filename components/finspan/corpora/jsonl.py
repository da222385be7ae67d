"""Annotation JSONL: character offsets, end exclusive."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from finspan.corpora.annotation import Annotation, LabelledRelation, LabelledSpan
from finspan.errors import InputError
from finspan.files import atomic_path, read_text


def read_records(path: Path) -> Iterator[tuple[dict[str, Any], Annotation]]:
    """Each line as it was written, and as an annotation."""
    for number, line in enumerate(read_text(path).split("\n"), start=1):
        if line.strip():
            try:
                record = json.loads(line)
                annotation = from_record(record)
            except KeyError as error:
                raise InputError(path, f"line {number}: {error} is missing") from None
            except (ValueError, TypeError) as error:
                raise InputError(path, f"line {number}: {error}") from None
            yield record, annotation


def read_jsonl(path: Path) -> Iterator[Annotation]:
    return (annotation for _, annotation in read_records(path))


def write_jsonl(annotations: Iterable[Annotation], path: Path) -> None:
    with atomic_path(path) as scratch, scratch.open("w", encoding="utf-8") as file:
        file.writelines(to_line(to_record(annotation)) for annotation in annotations)


def to_line(record: dict[str, Any]) -> str:
    return json.dumps(record, ensure_ascii=False) + "\n"


def from_record(record: dict[str, Any]) -> Annotation:
    if not isinstance(record, dict) or not isinstance(record["text"], str):
        raise TypeError('expected an object with a string under "text"')
    annotation = Annotation(
        text=record["text"],
        spans=tuple(
            LabelledSpan(span["start"], span["end"], span["label"], span.get("concept"))
            for span in record.get("spans") or ()
        ),
        relations=tuple(
            LabelledRelation(relation["head"], relation["child"], relation["label"])
            for relation in record.get("relations") or ()
        ),
        unknown=tuple((part["start"], part["end"]) for part in record.get("unknown") or ()),
        words=tuple(record["words"]) if record.get("words") else None,
        source=record.get("source"),
    )
    annotation.validate()
    return annotation


def to_record(annotation: Annotation) -> dict[str, Any]:
    optional = {
        "unknown": [{"start": start, "end": end} for start, end in annotation.unknown],
        "words": annotation.words,
        "source": annotation.source,
    }
    return {
        "text": annotation.text,
        "spans": [
            {"start": span.start, "end": span.end, "label": span.label}
            | ({"concept": span.concept} if span.concept else {})
            for span in annotation.spans
        ],
        "relations": [
            {"head": relation.head, "child": relation.child, "label": relation.label}
            for relation in annotation.relations
        ],
    } | {key: value for key, value in optional.items() if value}
