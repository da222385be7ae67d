"""The texts of a news file that the pipeline reads one by one, each with its location."""

from collections.abc import Iterator
from itertools import groupby

from finspan.files import read_text
from finspan.reports.report import Paragraph, Report

# In fewer lines, wrapped prose may happen to start each with a capital.
_TELLING_LINES = 8


def passages(report: Report) -> Iterator[tuple[str, str]]:
    if lines := _item_lines(report):
        yield from ((line, f"line {n}") for n, line in enumerate(lines, start=1) if line)
        return
    above: tuple[str, ...] = ()
    # A reader hands on a line that turns out to head nothing as both.
    prose = {paragraph.text for paragraph in report.paragraphs}
    for block in report.blocks:
        # The headline is often all there is of a rating.
        for heading in block.headings:
            if heading not in above and heading not in prose:
                yield heading, f"{block.location}, heading"
        above = block.headings
        if isinstance(block, Paragraph):
            yield block.text, block.location


def _item_lines(report: Report) -> list[str]:
    """The lines of a text file with an item to a line, which a report's reader would join."""
    if report.path.suffix.lower() != ".txt" or not report.path.is_file():
        return []
    lines = [" ".join(line.split()) for line in read_text(report.path).split("\n")]
    blocks = (list(block) for is_text, block in groupby(lines, bool) if is_text)
    return [] if any(map(_is_wrapped, blocks)) else lines


def _is_wrapped(block: list[str]) -> bool:
    running_on = sum(line[0].islower() for line in block[1:])
    if len(block) >= _TELLING_LINES:
        return running_on > len(block) / 10
    return bool(running_on) or (len(block) > 1 and block[-1].rstrip("\"'”“").endswith("."))
