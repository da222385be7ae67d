"""Write a review's work paper: findings.jsonl, workpaper.html and workpaper.xlsx."""

import logging
from datetime import datetime
from hashlib import sha256
from pathlib import Path

from finspan.audit.review import Review
from finspan.audit.tables import write_records
from finspan.audit.workpaper.texts import Texts, load_texts
from finspan.errors import InputError
from finspan.files import atomic_path, read_bytes

_log = logging.getLogger(__name__)


def write_workpaper(review: Review, folder: Path, *, previous: Path | None = None) -> None:
    """Entries in the folder's workbook and in `previous`, a workbook or its folder, carry over."""
    # Imported here, as jinja2 and openpyxl would slow the start of every command.
    from finspan.audit.workpaper.html import render_page

    texts = load_texts(review.report.language)
    page = render_page(review, texts)
    try:
        # First, because it is the one that fails while it is open in Excel.
        _write_workbook(review, folder / "workpaper.xlsx", previous, texts)
        with atomic_path(folder / "workpaper.html") as temporary:
            temporary.write_text(page, encoding="utf-8", newline="\n")
        records = (finding.to_record() for finding in review.findings)
        write_records(records, "jsonl", folder / "findings.jsonl")
    except OSError as error:
        hint = "; is it open in another program?" if error.filename2 else ""
        cause = f"cannot be written: {error.strerror}{hint}"
        raise InputError(error.filename2 or folder, cause) from error


def _write_workbook(review: Review, path: Path, previous: Path | None, texts: Texts) -> None:
    from finspan.audit.workpaper.carry_over import carry_over
    from finspan.audit.workpaper.entries import read_entries
    from finspan.audit.workpaper.identity import finding_ids
    from finspan.audit.workpaper.seal import is_untouched, save_sealed
    from finspan.audit.workpaper.workbook import build_workbook

    workbooks, copy = [], None
    if previous is not None:
        workbooks.append(
            read_entries(previous / path.name if previous.is_dir() else previous, texts)
        )
    if path.exists():
        content = read_bytes(path)
        try:
            workbooks.insert(0, read_entries(path, texts))
        except InputError as error:
            copy = _keep_copy(path, content)
            _log.warning("%s. Nothing was carried over from it; it is kept as %s", error, copy)
        else:
            copy = None if is_untouched(content) else _keep_copy(path, content)
            if sheets := ", ".join(workbooks[0].other_sheets):
                _log.warning("%s: added sheets (%s) are kept only in %s", path, sheets, copy)
    ids = finding_ids(review)
    copy_name = copy.relative_to(path.parent).as_posix() if copy else None
    workbook = build_workbook(review, ids, carry_over(workbooks, ids), texts, copy=copy_name)
    with atomic_path(path) as temporary:
        save_sealed(workbook, temporary)


def _keep_copy(path: Path, content: bytes) -> Path:
    saved = datetime.fromtimestamp(path.stat().st_mtime)
    name = f"{path.stem}-{saved:%Y-%m-%d-%H%M}-{sha256(content).hexdigest()[:8]}{path.suffix}"
    copy = path.parent / "earlier" / name
    with atomic_path(copy) as temporary:
        temporary.write_bytes(content)
    return copy
