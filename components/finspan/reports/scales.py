"""The scale that a report declares for the amounts of its prose."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from finspan.lang.amount import Amount
from finspan.lang.en.amounts import find_amounts
from finspan.lang.en.numbers import parse_unit
from finspan.lang.en.scale_notes import ends_note, is_footnote, noted_power
from finspan.lang.rules import rules_for
from finspan.reports.report import Paragraph, Report, Table

_HEAD_ROWS = 4


def scaled_paragraphs(report: Report) -> Iterator[tuple[Paragraph, int]]:
    """Each paragraph, with the power of ten of the amounts in it that state none.

    A note such as "(Dollars in millions)" holds to the end of its part of the filing. A table's
    footnotes have that table's scale. German prose always states its scale.
    """
    if report.language != "en":
        yield from ((paragraph, 0) for paragraph in report.paragraphs)
        return
    power = table_power = 0
    above: tuple[str, ...] = ()
    for block in report.blocks:
        for parent, heading in pairwise(("", *block.headings)):
            if heading not in above:
                power = noted_power(heading, parent) or (0 if ends_note(heading) else power)
        above = block.headings
        if isinstance(block, Table):
            table_power = _power_of(block)
            continue
        if not is_footnote(block.text):
            table_power = 0
        power = noted_power(block.text, above[-1] if above else "") or power
        yield block, table_power or power


def _power_of(table: Table) -> int:
    heads = (cell for row in table.rows[:_HEAD_ROWS] for cell in row)
    return max((parse_unit(cell)[1] or 0 for cell in heads), default=0)


def amounts_in_scale(sentence: str, power: int, language: str) -> Sequence[Amount]:
    """The amounts of a sentence whose paragraph has this power of ten."""
    return find_amounts(sentence, power) if power else rules_for(language).find_amounts(sentence)
