"""The scale that a report declares for the amounts of its prose."""

from collections.abc import Iterator, Sequence

from finspan.lang.amount import Amount
from finspan.lang.en.amounts import find_amounts
from finspan.lang.en.scale_notes import ends_note, noted_power
from finspan.lang.rules import rules_for
from finspan.reports.report import Paragraph, Report, Table


def scaled_paragraphs(report: Report) -> Iterator[tuple[Paragraph, int]]:
    """Each paragraph, with the power of ten of the amounts in it that state none.

    A note such as "(Dollars in millions)" holds to the end of its part of the filing. Right above
    a table it is that table's own. German prose always states its scale.
    """
    if report.language != "en":
        yield from ((paragraph, 0) for paragraph in report.paragraphs)
        return
    power = 0
    above: tuple[str, ...] = ()
    for block, following in zip(report.blocks, [*report.blocks[1:], None], strict=True):
        for heading in block.headings:
            if heading not in above:
                power = 0 if ends_note(heading) else power
                if isinstance(block, Paragraph):
                    power = noted_power(heading) or power
        above = block.headings
        if isinstance(block, Paragraph):
            if not isinstance(following, Table) or following.headings != above:
                power = noted_power(block.text) or power
            yield block, power


def amounts_in_scale(sentence: str, power: int, language: str) -> Sequence[Amount]:
    """The amounts of a sentence whose paragraph has this power of ten."""
    return find_amounts(sentence, power) if power else rules_for(language).find_amounts(sentence)
