"""The summary of `check` across reports: one row each."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from finspan.audit.finding import VERDICTS
from finspan.audit.review import Review
from finspan.audit.tables import write_records
from finspan.batch.jobs import WORK_PAPER, Job

Row = dict[str, Any]

SUMMARIES = ("summary.xlsx", "summary.jsonl")
_COLUMNS = (
    *("source", "status", "company", "period_end", "amounts", *VERDICTS),
    *("other_checks", "other_differences", "not_read", "workpaper", "reason"),
)


def summary_row(job: Job, review: Review) -> Row:
    prose = Counter(finding.verdict for finding in review.findings if finding.kind == "prose")
    other = Counter(finding.verdict for finding in review.findings if finding.kind != "prose")
    figures, reason = review.figures, None
    if scans := [note.location for note in review.unread if note.key == "scanned_page"]:
        reason = f"needs OCR, as it has only a picture on {', '.join(scans)}; the rest was checked"
    elif not prose:
        reason = "no money amount was found in its prose"
    elif not figures.figures:
        is_german = review.report.language == "de"
        lacking = "no statement tables and no XBRL" if is_german else "English reports need XBRL"
        reason = f"no figures were found to check against: {lacking}"
    status = "not checked" if reason else "nothing differs"
    return {
        "source": job.source,
        "status": "differs" if prose["differs"] or other["differs"] else status,
        "company": review.report.company or figures.company,
        "period_end": figures.fiscal_year and figures.fiscal_year.end.isoformat(),
        "amounts": prose.total(),
        **{verdict: prose[verdict] for verdict in VERDICTS},
        "other_checks": other.total(),
        "other_differences": other["differs"],
        "not_read": len(review.unread),
        "workpaper": Path(job.folder, WORK_PAPER[0]).as_posix(),
        "reason": reason and f"{job.source}: {reason}",
    }


def failed_row(job: Job, error: str) -> Row:
    return dict.fromkeys(_COLUMNS) | {"source": job.source, "status": "failed", "reason": error}


def write_summary(rows: Sequence[Row], folder: Path) -> None:
    for path in map(folder.joinpath, SUMMARIES):
        write_records(rows, path.suffix[1:], path)
