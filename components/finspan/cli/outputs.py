"""Where a command's output goes, and in which format."""

import os
import stat
import sys
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TypeVar

from finspan.errors import InputError

_Format = TypeVar("_Format", bound=str)


def output_file(output: Path | None, inputs: Iterable[Path]) -> Path | None:
    """The file to write, or None for standard output. Refuses what must not be replaced."""
    if output is None or str(output) == "-":
        return None
    refuse_unwritable([output], inputs)
    return output.resolve() if output.is_symlink() else output


def refuse_unwritable(outputs: Iterable[Path], inputs: Iterable[Path]) -> None:
    """Before any work is done, so that none is done in vain."""
    files = (file for path in inputs for file in (path.rglob("*") if path.is_dir() else [path]))
    taken = {_identity(file) for file in files if file.is_file()}
    for output in outputs:
        if output.is_file() and _identity(output) in taken:
            raise InputError(output, "is an input, and would be overwritten")
        if output.exists() and not output.is_file():
            raise InputError(output, "is a folder or a device, not a file to write to")
        if output.exists() and not output.stat().st_mode & stat.S_IWUSR:
            raise InputError(output, "is read-only, and would be replaced")
        folder = next(parent for parent in output.absolute().parents if parent.exists())
        if not folder.is_dir():
            raise InputError(folder, "is a file, not a folder to write to")
        if not os.access(folder, os.W_OK):
            raise InputError(output, f"cannot be written: no permission for {folder}")


def format_of(output: Path | None, by_suffix: Mapping[str, _Format], default: _Format) -> _Format:
    return by_suffix.get(output.suffix.lower(), default) if output else default


def write_text(pieces: Iterable[str], output: Path | None) -> None:
    from finspan.files import write_pieces

    if output is None:
        sys.stdout.writelines(pieces)
    else:
        write_pieces(pieces, output)


def _identity(path: Path) -> tuple[int, int]:
    """The same for every link to a file, and every spelling of its name."""
    status = path.stat()
    return status.st_dev, status.st_ino
