"""How far long work has come, on standard error."""

import sys
from collections.abc import Iterable
from contextlib import AbstractContextManager, nullcontext
from typing import Any

from tqdm import tqdm

_SECONDS_BETWEEN_LINES = 10


def progress(items: Iterable[Any] | None, unit: str, total: int | None = None) -> tqdm:
    """On a terminal, one line that is redrawn. In a log, a new line now and then."""
    is_counted = total is not None or hasattr(items, "__len__")
    line = "{n}/{total} {unit}, {remaining} left" if is_counted else "{n} {unit}"
    in_log = not sys.stderr.isatty()
    return tqdm(
        items,
        total=total,
        unit=unit,
        bar_format=f"{line}\n" if in_log else line,
        delay=_SECONDS_BETWEEN_LINES if in_log else 0,
        mininterval=_SECONDS_BETWEEN_LINES if in_log else 0.1,
        miniters=1,
        leave=in_log,
        disable=total == 1,
    )


def progress_hidden() -> AbstractContextManager[None]:
    """For other output to the terminal."""
    return tqdm.external_write_mode() if sys.stderr.isatty() else nullcontext()
