"""A report as sentences, each with the short texts that may say what it is about."""

from collections.abc import Iterator
from dataclasses import dataclass

from finspan.lang.rules import rules_for
from finspan.reports.report import Paragraph, Report, Table

_WORDS_OF_A_CAPTION = 12
_SENTENCES_UNDER_A_CAPTION = 2


@dataclass(frozen=True, slots=True)
class Passage:
    sentence: str
    location: str
    captions: tuple[str, ...]
    """Nearest first: the line or heading above it; for a cell, those to its left and above."""


def read_passages(report: Report) -> Iterator[Passage]:
    """Headings are passages too: a directory sets its firms in bold."""
    headings: tuple[str, ...] = ()
    lines: list[str] = []
    for block in report.blocks:
        texts = _opened(block.headings, headings)
        headings = block.headings
        for text in [*texts, block.text] if isinstance(block, Paragraph) else texts:
            yield from _sentences(text, block.location, _captions(lines))
            lines = [] if text.endswith(".") else [*lines[-1:], text]
        if isinstance(block, Table):
            yield from _cells(block, _captions(lines))
            lines = []


def _opened(headings: tuple[str, ...], before: tuple[str, ...]) -> list[str]:
    return [text for depth, text in enumerate(headings, 1) if headings[:depth] != before[:depth]]


def _captions(lines: list[str]) -> list[str]:
    """The last line, then both lines, since a heading may run over two."""
    return [*lines[-1:], " ".join(lines)]


def _cells(table: Table, above: list[str]) -> Iterator[Passage]:
    for number, row in enumerate(table.rows):
        left = ""
        for column, cell in enumerate(row):
            if cell:
                over = [table.rows[number - 1][column], table.rows[0][column]] if number else above
                location = f"{table.location}, row {number + 1}, column {column + 1}"
                yield from _sentences(cell, location, [left, *over])
                left = cell


def _sentences(text: str, location: str, nearby: list[str]) -> Iterator[Passage]:
    captions = tuple(
        " ".join(words).rstrip(": ")
        for words in map(str.split, dict.fromkeys(nearby))
        if 0 < len(words) <= _WORDS_OF_A_CAPTION
    )
    for number, (start, end) in enumerate(rules_for("en").split_sentences(text)):
        own = captions if number < _SENTENCES_UNDER_A_CAPTION else ()
        yield Passage(" ".join(text[start:end].split()), location, own)
