"""JSON and TOML. What users write is read within the limit on nesting."""

import json
import re
import tomllib
from pathlib import Path
from typing import Any

from finspan.errors import InputError
from finspan.files import MAX_DEPTH, read_text, write_pieces

_TOO_DEEP = f"values are nested too deeply (over {MAX_DEPTH} levels)"
_surrogate = re.compile(r"\\u[dD][89a-fA-F]")


def parse_json(text: str) -> Any:
    """Raises ValueError, so that the caller can name the line."""
    try:
        value = json.loads(text)
    except RecursionError:
        raise ValueError(_TOO_DEEP) from None
    _check_depth(value)
    if _surrogate.search(text):
        try:
            json.dumps(value, ensure_ascii=False).encode()
        except UnicodeEncodeError as error:
            half = error.object[error.start]
            raise ValueError(f"{half!a} is half of a character, as of a cut emoji") from None
    return value


def write_json(value: Any, path: Path) -> None:
    write_pieces([json.dumps(value, indent=1)], path)


def read_toml(path: Path) -> dict[str, Any]:
    try:
        settings = tomllib.loads(read_text(path))
        _check_depth(settings)
    except RecursionError:
        raise InputError(path, f"not valid TOML: {_TOO_DEEP}") from None
    except ValueError as error:
        raise InputError(path, f"not valid TOML: {error}") from None
    return settings


def _check_depth(value: Any) -> None:
    level = [value]
    for _ in range(MAX_DEPTH + 1):
        if not (level := [one for one in level if isinstance(one, dict | list)]):
            return
        level = [part for one in level for part in (one.values() if isinstance(one, dict) else one)]
    raise ValueError(_TOO_DEEP)
