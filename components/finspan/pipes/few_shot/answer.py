"""The JSON that a model answers with: writing it for the examples, and reading it."""

import json
import re
from dataclasses import dataclass
from typing import Any

from spacy.tokens import Doc

from finspan.pipes.relations import SPANS_KEY, get_relations

# Models wrap their JSON in a code fence, and some think aloud before it.
_wrapped = re.compile(r"(?:<think>.*?</think>)?(?:[^`{]*```(?:json)?(.*?)```.*|(.*))", re.DOTALL)


class InvalidAnswerError(Exception):
    """Its message is the kind of fault, by which invalid answers are counted."""


@dataclass(frozen=True, slots=True)
class Mention:
    label: str
    text: str


@dataclass(frozen=True, slots=True)
class Link:
    head: Mention
    child: Mention
    label: str


@dataclass(frozen=True, slots=True)
class Answer:
    links: tuple[Link, ...]
    mentions: tuple[Mention, ...]


def relation_type(head_label: str, child_label: str, label: str) -> str:
    """One name for all three, so that a JSON schema can list the allowed pairs."""
    return f"{head_label} {label} {child_label}"


def write_answer(doc: Doc) -> dict[str, list[dict[str, str]]]:
    """The right answer for a labelled text."""
    relations = sorted(get_relations(doc), key=lambda r: (r.head.start, r.child.start))
    linked = {(s.start, s.end, s.label) for r in relations for s in (r.head, r.child)}
    return {
        "relations": [
            {
                "type": relation_type(relation.head.label_, relation.child.label_, relation.label),
                "head": relation.head.text,
                "child": relation.child.text,
            }
            for relation in relations
        ],
        "spans": [
            {"label": span.label_, "text": span.text}
            for span in sorted(doc.spans.get(SPANS_KEY, ()), key=lambda span: span.start)
            if (span.start, span.end, span.label) not in linked
        ],
    }


def answer_schema(labels: list[str], allowed: list[list[str]]) -> dict[str, Any]:
    def record(**fields: Any) -> dict[str, Any]:
        return {
            "type": "object",
            "properties": fields,
            "required": list(fields),
            "additionalProperties": False,
        }

    text = {"type": "string"}
    types = [relation_type(*triple) for triple in allowed]
    lists = {"relations": record(type=text | {"enum": types}, head=text, child=text)}
    lists = (lists if allowed else {}) | {"spans": record(label=text | {"enum": labels}, text=text)}
    return record(**{key: {"type": "array", "items": items} for key, items in lists.items()})


def read_answer(content: str, labels: list[str], allowed: list[list[str]]) -> Answer:
    wrapped = _wrapped.fullmatch(content.strip())
    assert wrapped
    try:
        # Numbers stay as they were written: 5.10 is not to become 5.1.
        answer = json.loads(wrapped[1] or wrapped[2] or "", parse_float=str, parse_int=str)
    except (ValueError, RecursionError):
        raise InvalidAnswerError("no JSON") from None
    if not (isinstance(answer, dict) and answer and answer.keys() <= {"relations", "spans"}):
        raise InvalidAnswerError("wrong shape")
    types = {relation_type(*triple): triple for triple in allowed}
    links = []
    for name, head, child in _rows(answer.get("relations", []), "type", "head", "child"):
        if name not in types:
            raise InvalidAnswerError("relation not allowed")
        head_label, child_label, label = types[name]
        links.append(Link(Mention(head_label, head), Mention(child_label, child), label))
    mentions = [Mention(*row) for row in _rows(answer.get("spans", []), "label", "text")]
    if any(mention.label not in labels for mention in mentions):
        raise InvalidAnswerError("unknown label")
    return Answer(tuple(links), tuple(mentions))


def _rows(records: Any, *fields: str) -> list[list[str]]:
    if not isinstance(records, list) or not all(
        isinstance(record, dict) and all(isinstance(record.get(field), str) for field in fields)
        for record in records
    ):
        raise InvalidAnswerError("wrong shape")
    return [[record[field] for field in fields] for record in records]
