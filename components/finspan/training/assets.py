"""Fetch the public files that project.yml lists as extra assets."""

import hashlib
import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from urllib.request import urlopen

from finspan.errors import InputError
from finspan.files import atomic_path

_PUBLIC = Path("assets/public")
_TIMEOUT_SECONDS = 60


def fetch_assets(assets: list[dict[str, Any]], group: str, local: Path | None) -> Iterator[str]:
    """Yields a line for each asset. Unlike `spacy project assets`, stops at the first fault."""
    for asset in assets:
        target = Path(asset["dest"])
        if not target.is_relative_to(_PUBLIC / group):
            continue
        if target.exists() and _md5(target) == asset["checksum"]:
            yield f"{target}: there already"
        elif local or asset.get("url"):
            source = (local / target.relative_to(_PUBLIC)).resolve().as_uri() if local else None
            _fetch(source or asset["url"], target, asset["checksum"])
            yield f"{target}: fetched"
        else:
            yield f"{target}: skipped, as it has no URL and no local folder is given"


def _fetch(url: str, target: Path, checksum: str) -> None:
    with atomic_path(target) as scratch:
        try:
            with urlopen(url, timeout=_TIMEOUT_SECONDS) as response, scratch.open("wb") as file:
                shutil.copyfileobj(response, file)
        except OSError as error:
            raise InputError(url, f"could not be fetched: {error}") from error
        if (found := _md5(scratch)) != checksum:
            raise InputError(url, f"has the checksum {found}, not {checksum}")


def _md5(path: Path) -> str:
    return hashlib.md5(path.read_bytes(), usedforsecurity=False).hexdigest()
