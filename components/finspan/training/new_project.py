"""Lay out a spaCy project that trains finspan's pipelines, away from the library's source."""

import shutil
import tempfile
from pathlib import Path

from finspan.errors import InputError

_PARTS = ("project.yml", "configs", "scripts", "assets/labels")
_PACKAGE = Path(__file__).parents[1]
_IGNORED = """\
/assets/*/
!/assets/labels/
/corpus/
/metrics/
/models/
/packages/
/training/
/workpaper/
/project.lock
"""


def create_project(folder: Path) -> None:
    """Into a new folder, or beside other files; never over one."""
    if folder.exists() and not folder.is_dir():
        raise InputError(folder, "is a file, not a folder to write to")
    if taken := [part for part in _PARTS if (folder / part).exists()]:
        raise InputError(folder, f"already holds {', '.join(taken)}; name another folder")
    # A wheel carries the project's files; an editable install has them in its checkout.
    template = _PACKAGE / "project" if (_PACKAGE / "project").is_dir() else _PACKAGE.parents[1]
    (folder / "assets/reports").mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        for part in _PARTS:
            copy = Path(scratch, part)
            if (template / part).is_dir():
                shutil.copytree(template / part, copy, ignore=shutil.ignore_patterns("__pycache__"))
            else:
                shutil.copyfile(template / part, copy)
        for part in _PARTS:
            Path(scratch, part).rename(folder / part)
    if not (folder / ".gitignore").exists():
        (folder / ".gitignore").write_text(_IGNORED, encoding="utf-8")
