"""What a language lends to the readers, for telling headings, figures and broken lines."""

from dataclasses import dataclass
from re import Pattern


@dataclass(frozen=True, slots=True)
class Layout:
    month: str
    """A pattern. "1. Januar" is no numbering."""
    unit: str
    """A pattern for a currency with its scale."""
    figure: Pattern[str]
    """A table cell that holds a number."""
    column_head: Pattern[str]
    part: Pattern[str]
    """The name of a part of the report."""
    side: Pattern[str]
    """The name of a side of the balance sheet."""
    unfinished: Pattern[str]
    """How a heading cannot end."""
    sentence_end: Pattern[str]
    """How a line of a title page cannot end."""
    goes_on: Pattern[str]
    """The end of a line whose sentence must go on."""
    page_label: Pattern[str]
    """A page number that says it is one, in group 1 or 2."""
    company: Pattern[str]
    """A line that names the company, in group 1."""
    title: Pattern[str]
