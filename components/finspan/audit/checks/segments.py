"""The segments, regions and products by which a filing's tags break its figures down."""

import re

from finspan.audit.checks.claim import Claim
from finspan.figures.figures import Figures
from finspan.lang.en.meaning import words_of
from finspan.lang.outline import Span
from finspan.lang.qualifiers import Qualifier
from finspan.reports.report import Report

_axis = re.compile(r"Segment|Geograph|ProductOrService|ProductsAndServices")
_generic = re.compile(r"(?i)\b(?:other|total|corporate|consolidated|revenues?|sales)\b|^\W*$")
_suffix = re.compile(r"(?: Segments?)?(?: \[?[Mm]ember\]?)?$")
_LONGEST_TITLE = 60
_SECTION_DEPTH = 2


class Segments:
    def __init__(self, report: Report, figures: Figures) -> None:
        split = [(f, m) for f in figures.figures for axis, m in f.dimensions if _axis.search(axis)]
        self._split = {figure.concept for figure, _ in split}
        members = {member for _, member in split}
        names = {
            _suffix.sub("", name)
            for member in members
            for name in (words_of(member), *figures.labels.get(member, ()))
        }
        patterns = (
            r"\W+(?:and\W+)?".join(re.findall(r"\w+", re.sub(r"(?i)\band\b", "", name)))
            for name in sorted(names, key=lambda name: (-len(name), name))
            if not _generic.search(name)
        )
        # In lower case, "services" or "advertising" is just a word.
        self._name = re.compile(rf"\b(?=[A-Z])(?i:{'|'.join(patterns) or '(?!)'})\b")
        self._below_a_name = self._paragraphs_below(report) if members else set()

    def names_in(self, text: str) -> list[Span]:
        return [match.span() for match in self._name.finditer(text)]

    def of_passage(self, claim: Claim, earlier_text: str) -> Qualifier | None:
        if self._name.search(earlier_text):
            return Qualifier("segment")
        line = claim.link.lines[0] if claim.link else None
        may_split = not line or line.statement == "income_statement" or line.key in self._split
        return (
            Qualifier("section")
            if may_split and claim.fact.location in self._below_a_name
            else None
        )

    def _paragraphs_below(self, report: Report) -> set[str]:
        """A page tells little of a heading's rank, so a name holds to the end of its section."""
        below: set[str] = set()
        section, is_below = None, False
        for paragraph in report.paragraphs:
            if paragraph.headings[:_SECTION_DEPTH] != section:
                section, is_below = paragraph.headings[:_SECTION_DEPTH], False
            titles = (*paragraph.headings[1:], paragraph.text)
            short = (title for title in titles if len(title) <= _LONGEST_TITLE)
            is_below = is_below or any(map(self._name.match, short))
            if is_below:
                below.add(paragraph.location)
        return below
