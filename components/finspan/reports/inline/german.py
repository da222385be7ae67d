"""Find the tagged numbers again in a report that the German reader has laid out."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate

from finspan.reports.inline.filing import Position
from finspan.reports.inline.parts import Part, Rows, Text
from finspan.reports.report import Paragraph, Report, Tag

# That reader mends hyphens and drops bullets, but leaves letters and digits as they are.
_kept = re.compile(r"[^\W_]")


def with_tags(report: Report, parts: Sequence[Part]) -> tuple[Report, dict[str, Position]]:
    paragraphs = report.paragraphs
    squeezed = [_squeeze(paragraph.text) for paragraph in paragraphs]
    starts, whole = [0, *accumulate(map(len, squeezed))], "".join(squeezed)
    positions: dict[str, Position] = {}
    tags: dict[str, list[Tag]] = defaultdict(list)
    cursor = 0
    for part in parts:
        if isinstance(part, Rows):
            cells = (cell for row in part.rows for cell in row)
            positions |= {tag.fact_id: Position("table") for cell in cells for tag in cell.tags}
        elif isinstance(part, Text) and part.tags:
            positions |= {tag.fact_id: Position("prose") for tag in part.tags}
            if not (line := _squeeze(part.text)) or (found := whole.find(line, cursor)) < 0:
                continue
            cursor = found + len(line)
            for tag in part.tags:
                at = min(found + len(_squeeze(part.text[: tag.start])), cursor - 1)
                index = bisect_right(starts, at) - 1
                paragraph, printed = paragraphs[index], part.text[tag.start : tag.end]
                if (start := _find(printed, paragraph.text, at - starts[index])) >= 0:
                    tags[paragraph.location].append(Tag(start, start + len(printed), tag.fact_id))
                    positions[tag.fact_id] = Position("prose", paragraph.location)
    blocks = (
        replace(block, tags=tuple(tags[block.location])) if isinstance(block, Paragraph) else block
        for block in report.blocks
    )
    return replace(report, blocks=tuple(blocks)), positions


def _squeeze(text: str) -> str:
    return "".join(_kept.findall(text))


def _find(printed: str, text: str, skipped: int) -> int:
    """Where `printed` stands once so many letters and digits have gone by."""
    ends = [0, *(match.end() for match in _kept.finditer(text))]
    return text.find(printed, ends[skipped])
