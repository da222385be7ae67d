from collections.abc import Mapping
from dataclasses import dataclass

from finspan.audit.finding import Finding
from finspan.figures.figures import Figures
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
