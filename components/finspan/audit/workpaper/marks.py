"""The report's text, cut into plain pieces and amounts with their findings."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile

from finspan.audit.finding import Finding
from finspan.audit.review import Review
from finspan.reports.report import Paragraph, Table

Numbered = tuple[int, Finding]

_position = re.compile(r"¶ \d+$")


@dataclass(frozen=True, slots=True)
class Piece:
    text: str
    findings: tuple[Numbered, ...] = ()
    """The amount's own finding first, then those of other checks."""


@dataclass(frozen=True, slots=True)
class Passage:
    headings: tuple[tuple[int, str], ...]
    """The depth and text of each heading that starts here."""
    pieces: tuple[Piece, ...] = ()
    position: str = ""
    table: Table | None = None
    findings: tuple[Numbered, ...] = ()
    """Those of the table."""


def passages(review: Review) -> Iterator[Passage]:
    located: dict[str, list[Numbered]] = defaultdict(list)
    tables = review.report.tables
    for number, finding in enumerate(review.findings, start=1):
        location = finding.fact.location or ""
        # A figure's location goes on after its table's, with the row.
        inside = (t.location for t in tables if location.startswith(f"{t.location},"))
        located[next(inside, location)].append((number, finding))
    above: tuple[str, ...] = ()
    for block in review.report.blocks:
        pairs = zip(above, block.headings, strict=False)
        shared = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
        headings, above = tuple(enumerate(block.headings))[shared:], block.headings
        findings = located[block.location]
        if isinstance(block, Table):
            yield Passage(headings, table=block, findings=tuple(findings))
        else:
            position = _position.search(block.location)
            yield Passage(
                headings, tuple(_pieces(block, findings)), position[0] if position else ""
            )


def _pieces(paragraph: Paragraph, findings: list[Numbered]) -> Iterator[Piece]:
    by_start: dict[int, list[Numbered]] = defaultdict(list)
    for number, finding in sorted(findings, key=lambda pair: pair[1].kind != "prose"):
        start = finding.fact.offset + finding.fact.amount.start
        # A verdict on the wrong number would be worse than none in the text.
        if paragraph.text.startswith(finding.fact.amount_text, start):
            by_start[start].append((number, finding))
    starts, done = sorted(by_start), 0
    for start, following in zip(starts, [*starts[1:], len(paragraph.text)], strict=False):
        fact = by_start[start][0][1].fact
        first = max(fact.offset + fact.amount.phrase_start, done)
        last = min(fact.offset + fact.amount.phrase_end, following)
        yield Piece(paragraph.text[done:first])
        yield Piece(paragraph.text[first:last], tuple(by_start[start]))
        done = last
    yield Piece(paragraph.text[done:])
