from pathlib import Path

import pytest

from finspan.audit.workpaper.texts import format_note, load_texts
from finspan.figures.figures import load_figures
from finspan.lang.lexicon import load_lexicon
from finspan.reports.report import Paragraph, Report, Table


class Reading:
    """The figures of a report, in a form that reads well in an assertion."""

    def __init__(self, figures):
        self.figures = figures
        self.unread = "\n".join(format_note(note, load_texts("en")) for note in figures.unread)

    def line(self, name, **where):
        (found,) = (
            line
            for line in self.figures.lines
            if (name in line.captions or line.concept == f"de-gaap-ci:{name}")
            and all(getattr(line, key) == value for key, value in where.items())
        )
        return found

    def values(self, name, **where):
        line = self.line(name, **where)
        return tuple(line.normal(f[0]).value if f else None for f in (line.current, line.prior))

    def totals(self, *, holding):
        def holds(summation):
            parts = [f.interval if weight > 0 else -f.interval for f, weight in summation.parts]
            return sum(parts[1:], parts[0]).agrees(summation.total.interval)

        return [s.total.value for s in self.figures.summations if holds(s) == holding]


@pytest.fixture
def read():
    """Each block is "headings\\nrow\\nrow", with "|" between cells and " > " between headings."""

    def read(*texts, title="Jahresabschluss zum 31.12.2023", xbrl=None):
        blocks = []
        for number, text in enumerate(texts, 1):
            path, *lines = (line.strip() for line in text.strip().splitlines())
            headings = tuple(path.split(" > "))
            blocks += [Paragraph(line, line, headings) for line in lines if "|" not in line]
            rows = [tuple(c.strip() for c in line.split("|")) for line in lines if "|" in line]
            width = max(map(len, rows))
            grid = tuple(row + ("",) * (width - len(row)) for row in rows)
            blocks.append(Table(grid, f"table {number}", headings))
        report = Report(Path("report.md"), tuple(blocks), title=title)
        return Reading(load_figures(report, load_lexicon(), xbrl))

    return read
