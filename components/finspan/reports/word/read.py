"""Read a Word document, with its tracked changes accepted."""

from pathlib import Path

from finspan.reports.assemble import assemble
from finspan.reports.markup import HTML_KINDS, markup_pieces
from finspan.reports.report import Report
from finspan.reports.word.body import as_html
from finspan.reports.word.parts import read_parts


def read_docx(path: Path) -> Report:
    html = as_html(read_parts(path))
    pieces = markup_pieces(html, lambda element: HTML_KINDS.get(element.tag, "inline"))
    return assemble(path, pieces, paged=False)
