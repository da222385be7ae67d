"""Score the rows of a table or of a filing."""

from dataclasses import replace
from pathlib import Path

from finspan.errors import InputError
from finspan.files import read_text
from finspan.reports.read import read_report
from finspan.tabular import SPREADSHEETS
from finspan.tasks.roles.folder import RECOGNIZER, find_ranker
from finspan.tasks.roles.table import SNIPPET, RoleTable, read_table

# /dev/stdin has no suffix.
_TABLES = (*SPREADSHEETS, "")


def rank(file: str | Path, *, model: str | Path | None = None) -> RoleTable:
    """The rows of an FEIII table, in its order, or those found in a filing, with SCORE filled in.

    The default model is `training/roles/model-best` under the current folder.
    """
    path, folder = Path(file), find_ranker(model)
    if path.is_dir():
        raise InputError(path, "is a folder; name one table or filing")
    table = read_table(path) if _is_table(path) else _read_filing(path, folder)

    from finspan.tasks.roles.ranker import load_ranker

    mentions = table.mentions
    readable = [mention for mention in mentions if mention.snippet]
    scores = dict(zip(readable, load_ranker(folder).score(readable).tolist(), strict=True))
    if empty := len(mentions) - len(readable):
        note = f"{path}: {empty} row(s) have no {SNIPPET}, and so no score"
        table = replace(table, notes=(*table.notes, note))
    return table.with_scores([scores.get(mention) for mention in mentions])


def _is_table(path: Path) -> bool:
    suffix = path.suffix.lower()
    if suffix == ".txt":  # Spreadsheets save tab-separated text under this name too.
        return SNIPPET in read_text(path).upper()
    return suffix in _TABLES


def _read_filing(path: Path, folder: Path) -> RoleTable:
    report = read_report(path)

    from finspan.tasks.roles.candidates import find_candidates, load_recognizer

    return find_candidates(report, load_recognizer(folder / RECOGNIZER))
