"""Find reports, and read each with the reader for its format."""

import os
from collections.abc import Callable, Iterable
from itertools import product
from pathlib import Path

from finspan.errors import InputError, LimitError
from finspan.reports.bundesanzeiger import IS_XBRL, read_bundesanzeiger
from finspan.reports.inline.read import read_package, read_page
from finspan.reports.markdown import read_markdown
from finspan.reports.package import PACKAGE_SUFFIXES, PAGE_SUFFIXES, is_no_report
from finspan.reports.report import Report
from finspan.reports.text import read_plain_text


def _read_pdf(path: Path) -> Report:
    from finspan.reports.pdf.read import read_pdf

    return read_pdf(path)


def _read_docx(path: Path) -> Report:
    from finspan.reports.word.read import read_docx

    return read_docx(path)


READERS: dict[str, Callable[[Path], Report]] = {
    ".xml": read_bundesanzeiger,
    **dict.fromkeys(PAGE_SUFFIXES, read_page),
    ".md": read_markdown,
    ".markdown": read_markdown,
    ".txt": read_plain_text,
    ".pdf": _read_pdf,
    ".docx": _read_docx,
    **dict.fromkeys(PACKAGE_SUFFIXES, read_package),
}
_XBRL_SUFFIXES = tuple(map("".join, product(".", "xX", "bB", "rR", "lL")))


def read_report(path: Path) -> Report:
    suffix = path.suffix.lower()
    if suffix == ".xbrl":
        raise InputError(path, IS_XBRL)
    if suffix == ".doc":
        raise InputError(path, "is in the format of Word 97 to 2003; save it as .docx")
    if suffix not in READERS:
        raise InputError(path, f"unsupported file type; reports are {', '.join(READERS)}")
    try:
        return READERS[suffix](path)
    except LimitError as error:
        raise InputError(path, str(error)) from None


def find_reports(paths: Iterable[Path]) -> list[Path]:
    """Files as given, and each folder's reports in sorted order. No file is listed twice."""
    found: dict[Path, Path] = {}
    for path in paths:
        if not path.exists():
            raise InputError(path, "no such file or folder")
        for report in _reports_under(path) if path.is_dir() else [path]:
            found.setdefault(report.resolve(), report)
    return list(found.values())


def xbrl_beside(report_path: Path) -> Path | None:
    """The .xbrl file that has the report's name."""
    # Each spelling is asked for, since listing the folder for each report of an archive is slow.
    candidates = (report_path.parent / (report_path.stem + suffix) for suffix in _XBRL_SUFFIXES)
    return next(filter(os.path.isfile, candidates), None)


def _reports_under(folder: Path) -> list[Path]:
    reports = sorted(
        path
        for path in folder.rglob("*")
        if path.suffix.lower() in READERS
        and not path.is_dir()
        and not any(part.startswith((".", "~$")) for part in path.relative_to(folder).parts)
        and not is_no_report(path)
    )
    if not reports:
        raise InputError(folder, f"holds no report ({', '.join(READERS)})")
    return reports
