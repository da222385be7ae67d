"""Annotation JSONL: character offsets, end exclusive."""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from finspan.corpora.annotation import Annotation, LabelledRelation, LabelledSpan
from finspan.data_files import parse_json
from finspan.errors import InputError
from finspan.files import read_text, write_pieces


@contextmanager
def naming_place(path: Path | str, place: str) -> Iterator[None]:
    """Report a record that cannot be used as an InputError, such as "line 3: ..."."""
    try:
        yield
    except KeyError as error:
        raise InputError(path, f"{place}: {error} is missing") from None
    except json.JSONDecodeError as error:
        raise InputError(path, f"{place}: {error.msg} (JSON, column {error.colno})") from None
    except (ValueError, TypeError) as error:
        raise InputError(path, f"{place}: {error}") from None


def read_json_lines(path: Path) -> Iterator[tuple[str, Any]]:
    """The place and the value of each line that is not blank."""
    for number, line in enumerate(read_text(path).split("\n"), start=1):
        if line.strip():
            place = f"line {number}"
            with naming_place(path, place):
                if line.strip() == "[":
                    raise ValueError("a list opens here, but JSONL has one object to a line")
                value = parse_json(line)
            yield place, value


def read_records(path: Path) -> Iterator[tuple[dict[str, Any], Annotation]]:
    """Each line as it was written, and as an annotation."""
    for place, record in read_json_lines(path):
        with naming_place(path, place):
            annotation = from_record(record)
        yield record, annotation


def read_jsonl(path: Path) -> Iterator[Annotation]:
    return (annotation for _, annotation in read_records(path))


def format_jsonl(annotations: Iterable[Annotation]) -> Iterator[str]:
    return (to_line(to_record(annotation)) for annotation in annotations)


def write_jsonl(annotations: Iterable[Annotation], path: Path) -> None:
    write_pieces(format_jsonl(annotations), path)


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
        source=None if record.get("source") is None else str(record["source"]),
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
