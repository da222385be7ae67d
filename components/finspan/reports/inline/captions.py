"""What the rows of a printed table are called, and under which section rows they stand."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from finspan.reports.inline import patterns
from finspan.reports.inline.filing import Position, Statement
from finspan.reports.inline.parts import Text
from finspan.reports.inline.tables import is_figure

_TITLE_ROWS = 4


@dataclass(slots=True)
class _Section:
    caption: str
    indent: float
    outer: bool
    """Another section follows at once, as "Current assets" does "ASSETS"."""
    indents_rows: bool = False


class Sides:
    """The statement that each caption under a title is in. One may run over several tables."""

    def __init__(self, title: str) -> None:
        self._side: Statement = "other"
        if patterns.BALANCE_SHEET.fullmatch(title):
            self._side = "assets"
        elif patterns.INCOME_STATEMENT.fullmatch(title):
            self._side = "income_statement"

    def read(self, caption: str) -> Statement:
        if self._side in ("other", "income_statement"):
            return self._side
        if patterns.OTHER_SIDE.match(caption):
            self._side = "equity_and_liabilities"
        elif patterns.ASSETS_SIDE.fullmatch(caption):
            self._side = "assets"
        side = self._side
        if patterns.LAST_ASSET.match(caption):
            self._side = "equity_and_liabilities"
        return "other" if patterns.NEITHER_SIDE.match(caption) else side


def cell_positions(
    rows: Sequence[Sequence[Text]], location: str, statement: Sides
) -> Iterator[tuple[str, Position]]:
    """The position of each fact, by its id."""
    labels = [_label(row) for row in rows]
    sides = [statement.read(label.text if label else "") for label in labels]
    for number, (row, label, parents, side) in enumerate(
        zip(rows, labels, _parents(rows, labels), sides, strict=True), start=1
    ):
        for column, cell in enumerate(row, start=1):
            for tag in cell.tags:
                source = f"{location}, row {number}, column {column}"
                caption = label.text.rstrip(": ") if label else None
                yield tag.fact_id, Position("table", source, caption, parents, side)


def title_within(rows: Sequence[Sequence[Text]]) -> str | None:
    """A table of contents names statements too, but beside their pages."""
    heads = (row for row in rows[:_TITLE_ROWS] if not any(map(is_figure, row)))
    texts = (cell.text for row in heads for cell in row)
    return next(filter(patterns.STATEMENT.fullmatch, texts), None)


def _label(row: Sequence[Text]) -> Text | None:
    """The first cell, unless it is an amount. A year or an interest rate may be a caption."""
    for column, cell in enumerate(row):
        if cell.text:
            is_amount = column or (cell.tags and not cell.text.endswith("%"))
            return None if is_amount and is_figure(cell) else cell
    return None


def _parents(
    rows: Sequence[Sequence[Text]], labels: Sequence[Text | None]
) -> Iterator[tuple[str, ...]]:
    alone = [
        bool(row[0].text or (len(row) > 2 and row[1].text))
        and sum(bool(cell.text) for cell in row) == 1
        and label is not None
        and not patterns.SUBTITLE.match(label.text)
        and not patterns.NO_SECTION.match(label.text)
        for row, label in zip(rows, labels, strict=True)
    ]
    above: list[_Section] = []
    for index, label in enumerate(labels):
        if label and alone[index]:
            section = _Section(
                label.text.rstrip(": "), label.indent, any(alone[index + 1 : index + 2])
            )
            while above and not alone[index - 1] and _gives_way(above[-1], section):
                above.pop()
            yield tuple(other.caption for other in above)
            above.append(section)
            continue
        is_total = label is None or bool(patterns.TOTAL.match(label.text))
        if label and not is_total:
            while above and above[-1].indents_rows and label.indent <= above[-1].indent:
                above.pop()
            if above and label.indent > above[-1].indent:
                above[-1].indents_rows = True
        closed = _closed_by(label.text, above) if label and is_total else None
        if closed is not None:
            del above[closed + 1 :]
        yield tuple(section.caption for section in above)
        if closed is not None:
            above.pop()


def _gives_way(section: _Section, new: _Section) -> bool:
    return new.indent <= section.indent and (new.outer or not section.outer)


def _closed_by(total: str, above: Sequence[_Section]) -> int | None:
    """The section that a total names, or else the innermost."""
    name = total.lower().rstrip(": ")
    named = (i for i in reversed(range(len(above))) if name == f"total {above[i].caption.lower()}")
    innermost = len(above) - 1 if above and not above[-1].outer else None
    return next(named, innermost)
