"""What the page and the workbook both say: the order of findings, the header and the counts."""

from collections import Counter
from dataclasses import dataclass
from datetime import date
from typing import get_args

from finspan.audit.finding import VERDICTS, Finding, Kind, Verdict
from finspan.audit.review import Review
from finspan.audit.workpaper.texts import (
    Texts,
    format_date,
    format_note,
    format_number,
    format_period,
)

SYMBOLS: dict[Verdict, str] = {"differs": "≠", "uncertain": "?", "unchecked": "○", "agrees": "✓"}


@dataclass(frozen=True, slots=True)
class Summary:
    company: str
    report: str
    period: str
    created: str
    conclusion: str
    coverage: str
    counts: dict[Kind, Counter[Verdict]]
    """Always for the amounts of the prose, and for each other kind of check that was made."""
    totals: Counter[Verdict]
    unread: tuple[str, ...]


def by_urgency(review: Review) -> list[tuple[int, Finding]]:
    """Differences first. A finding's number is its line in findings.jsonl."""
    numbered = enumerate(review.findings, start=1)
    return sorted(numbered, key=lambda pair: VERDICTS.index(pair[1].verdict))


def summarize(review: Review, texts: Texts) -> Summary:
    report, figures = review.report, review.figures
    counts = {
        kind: Counter(finding.verdict for finding in review.findings if finding.kind == kind)
        for kind in get_args(Kind)
    }
    totals = Counter(finding.verdict for finding in review.findings)
    words, prose = texts["conclusion"], counts["prose"]
    conclusion = words[{0: "none", 1: "one"}.get(totals["differs"], "many")]
    coverage = words["coverage" if prose else "no_amounts"].format(
        total=format_number(prose.total(), texts),
        agrees=format_number(prose["agrees"], texts),
        differs=format_number(prose["differs"], texts),
        open=format_number(prose["uncertain"] + prose["unchecked"], texts),
    )
    return Summary(
        company=report.company or figures.company or report.path.stem,
        report=report.title or report.path.name,
        period=format_period(figures.fiscal_year, texts),
        created=format_date(date.today(), texts),
        conclusion=conclusion.format(count=format_number(totals["differs"], texts)),
        coverage=coverage if figures.figures else f"{coverage} {words['no_figures']}",
        counts={kind: count for kind, count in counts.items() if count or kind == "prose"},
        totals=totals,
        unread=tuple(format_note(note, texts) for note in review.unread),
    )
