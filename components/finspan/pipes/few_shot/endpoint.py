"""Where a language model is reached. The user names it; no saved pipeline can."""

import os
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from finspan.errors import InputError

_URL, _MODEL, _KEY, _CACHE = (f"FINSPAN_LLM_{name}" for name in ("URL", "MODEL", "KEY", "CACHE"))
_EXAMPLE = "http://127.0.0.1:8080/v1"


@dataclass(frozen=True, slots=True)
class Endpoint:
    url: str
    model: str
    key_variable: str | None = None
    """The name of the environment variable that holds the key."""
    cache: Path | None = None

    def __post_init__(self) -> None:
        # Neither message repeats the address, which may hold a secret.
        if any(mark in self.url for mark in "@?#"):
            raise InputError(_URL, f"may hold no password or query; a key goes in {_KEY}")
        if not _is_address(self.url):
            raise InputError(_URL, f"must be an address such as {_EXAMPLE}")

    @classmethod
    def from_environment(cls) -> "Endpoint":
        url, model, key, cache = (
            os.environ.get(name, "").strip() for name in (_URL, _MODEL, _KEY, _CACHE)
        )
        if not url:
            cause = f"is not set; name the endpoint that may read the text, such as {_EXAMPLE}"
            raise InputError(_URL, cause)
        if not model:
            raise InputError(_MODEL, "is not set; name the model that the endpoint is to use")
        home = Path(os.environ.get("XDG_CACHE_HOME") or "~/.cache")
        folder = Path(cache or home / "finspan" / "few-shot").expanduser()
        return cls(url, model, _KEY if key else None, None if cache == "off" else folder)

    def key(self) -> str | None:
        if self.key_variable is None:
            return None
        key = os.environ.get(self.key_variable, "").strip()
        if not (key and key.isascii() and key.isprintable()):
            raise InputError(self.key_variable, "must hold a key, as one line of ASCII")
        return key


def _is_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
        complete = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        return False
    return bool(complete) and url.isprintable() and " " not in url
