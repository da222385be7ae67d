"""The report's text, cut into plain pieces and amounts with their findings."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile

from finspan.audit.finding import Finding
from finspan.audit.review import Review
from finspan.reports.report import TABLE_PLACE, Paragraph, Table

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
    rows: tuple["TableRow", ...] = ()

    @property
    def needs_attention(self) -> bool:
        verdicts = {finding.verdict for row in self.rows for _, finding in row.findings}
        return not verdicts.isdisjoint(("differs", "uncertain"))


@dataclass(frozen=True, slots=True)
class TableRow:
    anchor: str | None
    cells: tuple[str, ...]
    findings: tuple[Numbered, ...]


def row_anchor(location: str) -> str | None:
    """The page's id for the table row that a figure's location names, if it names one."""
    place = TABLE_PLACE.search(location)
    return f"t{place['table']}r{place['row']}" if place and place["row"] else None


def passages(review: Review) -> Iterator[Passage]:
    located: dict[str | None, list[Numbered]] = defaultdict(list)
    for number, finding in enumerate(review.findings, start=1):
        # An XBRL fact is not in the report, but the row that it was compared with is.
        location = finding.reference_source if finding.kind == "xbrl" else finding.fact.location
        if location:
            located[row_anchor(location) or location].append((number, finding))
    above: tuple[str, ...] = ()
    for block in review.report.blocks:
        pairs = zip(above, block.headings, strict=False)
        shared = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
        headings, above = tuple(enumerate(block.headings))[shared:], block.headings
        if isinstance(block, Table):
            rows = []
            for number, cells in enumerate(block.rows, start=1):
                anchor = row_anchor(f"{block.location}, row {number}")
                rows.append(TableRow(anchor, cells, tuple(located[anchor])))
            yield Passage(headings, table=block, rows=tuple(rows))
        else:
            position = _position.search(block.location)
            pieces = tuple(_pieces(block, located[block.location]))
            yield Passage(headings, pieces, position[0] if position else "")


def _pieces(paragraph: Paragraph, findings: list[Numbered]) -> Iterator[Piece]:
    by_start: dict[int, list[Numbered]] = defaultdict(list)
    for number, finding in sorted(findings, key=lambda pair: pair[1].kind != "prose"):
        start, _ = finding.fact.amount_span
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
