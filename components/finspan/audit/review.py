from collections.abc import Mapping
from dataclasses import dataclass, field

from finspan.audit.finding import Finding
from finspan.figures.figures import Figures
from finspan.lang.lexicon import Lexicon
from finspan.reports.note import Note
from finspan.reports.report import Report


@dataclass(frozen=True, slots=True)
class Review:
    """A checked report: all that its work paper shows."""

    report: Report
    figures: Figures
    findings: tuple[Finding, ...]
    file_hashes: Mapping[str, str]
    """The SHA-256 of each input, by file name."""
    versions: Mapping[str, str]
    """Of the library and the pipeline, by name."""
    lexicon: Lexicon = field(repr=False)
    """The one that it was checked with."""

    @property
    def unread(self) -> tuple[Note, ...]:
        return tuple(dict.fromkeys((*self.report.unread, *self.figures.unread)))
