"""One job for each report that a command was given."""

import os
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from finspan.errors import InputError
from finspan.reports.read import find_reports, xbrl_beside

WORK_PAPER = ("workpaper.html", "workpaper.xlsx", "findings.jsonl")


@dataclass(frozen=True, slots=True)
class Job:
    report: Path
    xbrl: Path | None
    """Both absolute, since a cluster's workers run in folders of their own."""
    source: str
    """The report as the user wrote it."""
    name: str
    """Its path below the folder that holds everything the user named."""
    folder: str
    """Where its work paper goes below the output folder. Empty for a report that came alone."""

    @property
    def inputs(self) -> list[Path]:
        return [self.report, self.xbrl] if self.xbrl else [self.report]


def plan_jobs(paths: Sequence[Path], xbrl: Path | None = None) -> list[Job]:
    named = set(paths)
    reports = [path for path in find_reports(paths) if path in named or not _is_work_paper(path)]
    if not reports:
        raise InputError(paths[0], "holds work papers, but no report")
    if xbrl and len(reports) > 1:
        advice = "for several reports, put each instance beside its report under the same name"
        raise InputError(xbrl, f"can belong to one report only; {advice}")
    root = os.path.commonpath([os.path.abspath(p if p.is_dir() else p.parent) for p in paths])
    names = [Path(os.path.relpath(report, root)) for report in reports]
    alone = len(paths) == 1 and not paths[0].is_dir()
    jobs = []
    for report, name, folder in zip(reports, names, _folders(names), strict=True):
        instance = xbrl or xbrl_beside(report)
        jobs.append(
            Job(
                report=report.absolute(),
                xbrl=instance and instance.absolute(),
                source=_writable(str(report)),
                name=_writable(name.as_posix()),
                folder="" if alone else _writable(folder),
            )
        )
    return jobs


def _is_work_paper(path: Path) -> bool:
    return path.name == WORK_PAPER[0] and path.with_name(WORK_PAPER[1]).exists()


def _folders(names: Sequence[Path]) -> list[str]:
    """Each name without its suffix. No two are alike, even where letter case does not count."""
    stems = [name.with_suffix("").as_posix() for name in names]
    counts = Counter(stem.casefold() for stem in stems)
    taken, folders = set(counts), []
    for name, folder in zip(names, stems, strict=True):
        if counts[folder.casefold()] > 1:
            while folder.casefold() in taken:
                folder += f"-{name.suffix[1:]}"
            taken.add(folder.casefold())
        folders.append(folder)
    return folders


def _writable(name: str) -> str:
    """With an escape for each byte of a file name that is not UTF-8."""
    return os.fsencode(name).decode("utf-8", "backslashreplace")
