"""The Bilanz and GuV as trees of de-gaap-ci concepts, read from chart.txt."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from importlib.resources import files

PREFIX = "de-gaap-ci:"


@dataclass(frozen=True, slots=True)
class Line:
    concept: str
    """Without its prefix."""
    caption: str
    weight: int
    """1 if its total adds it, -1 if it subtracts it."""
    is_result: bool
    chance: float = 0
    size: float = 0
    parts: tuple["Line", ...] = ()

    def walk(self) -> Iterator["Line"]:
        """This line and all below it, totals after their parts."""
        for part in self.parts:
            yield from part.walk()
        yield self

    def leaves(self, weight: int = 1) -> Iterator[tuple["Line", int]]:
        """The lines without parts, each with the weight that it has in this one."""
        if not self.parts:
            yield self, weight
        for part in self.parts:
            yield from part.leaves(weight * part.weight)


def _read_lines(rows: list[str], indent: str = "", total: str = "") -> Iterator[Line]:
    while rows and rows[0].startswith(indent):
        name, caption, *numbers = (cell.strip() for cell in rows.pop(0).split("|"))
        concept = name.removeprefix("-")
        line = Line(
            total + concept if concept.startswith(".") else concept,
            caption.removeprefix("="),
            -1 if name.startswith("-") else 1,
            caption.startswith("="),
        )
        if numbers:
            yield replace(line, chance=float(numbers[0]), size=float(numbers[1]))
        else:
            yield replace(line, parts=tuple(_read_lines(rows, indent + "  ", line.concept)))


def data_rows(name: str) -> list[str]:
    """The rows of one of the generator's data files, without comments and blank rows."""
    text = files(__package__).joinpath(name).read_text(encoding="utf-8")
    return [
        row for row in text.splitlines() if row.strip() and not row.startswith("# ") and row != "#"
    ]


ASSETS, EQUITY_AND_LIABILITIES, INCOME = STATEMENTS = tuple(_read_lines(data_rows("chart.txt")))
LINES = {line.concept: line for statement in STATEMENTS for line in statement.walk()}
