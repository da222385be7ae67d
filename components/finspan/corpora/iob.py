"""IOB1 and IOB2: a token to a line, its tag in the last column, a blank line after a sentence.

An export has a column in between, `concept=...|HAS_VALUE->5`, on a span's first token, where 5
counts the sentence's tokens from 1. A comment line before the sentence holds its exact text.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from urllib.parse import quote, unquote

from finspan.corpora.annotation import Annotation, LabelledRelation, LabelledSpan
from finspan.corpora.jsonl import naming_place, to_line
from finspan.corpora.token_labels import TokenLabels, from_tokens, to_tokens
from finspan.data_files import parse_json
from finspan.files import read_text

_extras = re.compile(r"#\s*finspan\s*=\s*(.*)")
_tag = re.compile(r"O|([BI])-(.+)")
_document_start = re.compile(r"-DOCSTART-(?:\s+(?:-X-|O))*")
_concept = re.compile(r"concept=(.+)")
_relation = re.compile(r"(.+)->(\d+)")
_reserved = re.compile(r"[\s|%>]")


def read_iob(path: Path) -> Iterator[Annotation]:
    return (annotation for _, annotation in _read_sentences(path))


def read_iob_documents(path: Path) -> list[list[Annotation]]:
    """The sentences, by the -DOCSTART- lines between them."""
    documents = groupby(_read_sentences(path), lambda numbered: numbered[0])
    return [[annotation for _, annotation in sentences] for _, sentences in documents]


def format_iob(annotations: Iterable[Annotation]) -> Iterator[str]:
    for number, annotation in enumerate(annotations, start=1):
        with naming_place("IOB export", f"sentence {number}"):
            sentence = _format_sentence(to_tokens(annotation))
        yield sentence


def _read_sentences(path: Path) -> Iterator[tuple[int, Annotation]]:
    """Each with the number of its document."""
    lines = enumerate((line.strip() for line in read_text(path).split("\n")), start=1)
    document = 0
    for is_gap, block in groupby(lines, lambda numbered: _is_gap(numbered[1])):
        if is_gap:
            document += any(line for _, line in block)
        elif annotation := _read_sentence(path, list(block)):
            yield document, annotation


def _is_gap(line: str) -> bool:
    return not line or bool(_document_start.fullmatch(line))


def _read_sentence(path: Path, lines: list[tuple[int, str]]) -> Annotation | None:
    labels = TokenLabels([], [], [], {})
    notes = []
    for number, line in lines:
        with naming_place(path, f"line {number}"):
            columns = [cell.strip() for cell in line.split("\t")] if "\t" in line else line.split()
            if extras := _extras.fullmatch(line):
                if labels.tokens:
                    raise ValueError("a blank line must come before the next sentence")
                labels.extras.update(parse_json(extras[1]))
            elif labels.tokens or not line.startswith("#") or _tag.fullmatch(columns[-1]):
                _add_token(labels, columns)
                if len(columns) == 3:
                    notes += [(number, len(labels.tokens) - 1, n) for n in columns[1].split("|")]
    for number, token, note in notes:
        with naming_place(path, f"line {number}"):
            _add_note(labels, token, note)
    with naming_place(path, f"line {lines[0][0]}"):
        return from_tokens(labels) if labels.tokens or labels.extras else None


def _add_token(labels: TokenLabels, columns: list[str]) -> None:
    tag = _tag.fullmatch(columns[-1])
    if len(columns) < 2 or not tag:
        raise ValueError(f"expected a token and then O, B-LABEL or I-LABEL, not {columns[-1]!r}")
    index, spans = len(labels.tokens), labels.spans
    labels.tokens.append(columns[0])
    if tag[1]:
        label = unquote(tag[2])
        if tag[1] == "I" and spans and (spans[-1].end, spans[-1].label) == (index, label):
            spans[-1] = replace(spans[-1], end=index + 1)
        else:
            spans.append(LabelledSpan(index, index + 1, label))


def _add_note(labels: TokenLabels, token: int, note: str) -> None:
    """Anything but a concept or a relation is another tool's column, such as a POS tag."""

    def span_at(index: int) -> int:
        for position, span in enumerate(labels.spans):
            if span.start <= index < span.end:
                return position
        raise ValueError(f"{note} needs a span at token {index + 1}")

    if concept := _concept.fullmatch(note):
        own = span_at(token)
        labels.spans[own] = replace(labels.spans[own], concept=unquote(concept[1]))
    elif relation := _relation.fullmatch(note):
        head, child = span_at(token), span_at(int(relation[2]) - 1)
        labels.relations.append(LabelledRelation(head, child, unquote(relation[1])))


def _format_sentence(labels: TokenLabels) -> str:
    tags = ["O"] * len(labels.tokens)
    notes: list[list[str]] = [[] for _ in labels.tokens]
    for span in labels.spans:
        for index in range(span.start, span.end):
            if tags[index] != "O":
                raise ValueError("IOB cannot hold spans that overlap; choose another format")
            tags[index] = f"{'I' if index > span.start else 'B'}-{_escape(span.label)}"
        if span.concept:
            notes[span.start].append(f"concept={_escape(span.concept)}")
    for relation in labels.relations:
        head, child = labels.spans[relation.head], labels.spans[relation.child]
        notes[head.start].append(f"{_escape(relation.label)}->{child.start + 1}")
    comment = f"# finspan = {to_line(labels.extras)}" if labels.extras else ""
    rows = zip(labels.tokens, ("|".join(own) or "_" for own in notes), tags, strict=True)
    return comment + "".join("\t".join(row) + "\n" for row in rows) + "\n"


def _escape(name: str) -> str:
    return _reserved.sub(lambda found: quote(found[0]), name)
