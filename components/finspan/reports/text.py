"""Read plain text."""

from pathlib import Path

from finspan.files import read_text
from finspan.reports.aligned import aligned_pieces
from finspan.reports.assemble import assemble
from finspan.reports.report import Report


def read_plain_text(path: Path) -> Report:
    return assemble(path, aligned_pieces(read_text(path)))
