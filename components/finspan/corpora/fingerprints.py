"""Labels for sentences that may not be redistributed: offsets, and a hash in place of the text."""

import hashlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from finspan.corpora.annotation import Annotation
from finspan.corpora.jsonl import from_record, naming_place, read_json_lines
from finspan.errors import InputError
from finspan.lang.rules import rules_for
from finspan.reports.read import read_report
from finspan.reports.report import Report


@dataclass(frozen=True, slots=True)
class _Line:
    place: str
    source: str
    sentence: str
    record: dict[str, Any]


def fingerprint(sentence: str) -> str:
    return hashlib.sha256(sentence.encode("utf-8")).hexdigest()[:16]


def labelled_reports(labels: Path) -> frozenset[str]:
    """The file names of the reports that the labelled sentences come from."""
    return frozenset(line.source for line in _read_lines(labels))


def resolve_labels(labels: Path, reports: Iterable[Path | Report]) -> tuple[list[Annotation], int]:
    """The annotations whose sentence is found, in the file's order, and how many are not.

    Each line is annotation JSONL with `source`, a report's file name, and `sentence`, a
    fingerprint, in place of `text`. Reports that no line names are not opened.
    """
    lines = list(_read_lines(labels))
    named = {line.source for line in lines}
    texts = {
        (report.path.name, fingerprint(sentence)): sentence
        for report in _read(reports, named)
        for sentence in _sentences(report)
    }
    annotations = []
    for line in lines:
        if text := texts.get((line.source, line.sentence)):
            with naming_place(labels, line.place):
                annotations.append(from_record(line.record | {"text": text}))
    return annotations, len(lines) - len(annotations)


def _read(reports: Iterable[Path | Report], named: set[str]) -> Iterator[Report]:
    for report in reports:
        path = report.path if isinstance(report, Report) else report
        if path.name in named:
            yield report if isinstance(report, Report) else read_report(path)


def _sentences(report: Report) -> Iterator[str]:
    for paragraph in report.paragraphs:
        for start, end in rules_for(report.language).split_sentences(paragraph.text):
            yield paragraph.text[start:end]


def _read_lines(labels: Path) -> Iterator[_Line]:
    for place, record in read_json_lines(labels):
        match record:
            case {"source": str(source), "sentence": str(sentence)}:
                yield _Line(place, source, sentence, record)
            case _:
                raise InputError(labels, f'{place}: expected strings under "source" and "sentence"')
