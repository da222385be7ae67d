"""The compiled patterns of patterns.toml."""

import re
import tomllib
from importlib.resources import files

_PATTERNS = {
    table: {name: re.compile(pattern, re.IGNORECASE) for name, pattern in patterns.items()}
    for table, patterns in tomllib.loads(
        files("finspan.tasks.roles").joinpath("patterns.toml").read_text("utf-8")
    ).items()
}
ROLES, CUES, NAMES = _PATTERNS["roles"], _PATTERNS["cues"], _PATTERNS["names"]

ROLE_WORD = re.compile(rf"\b(?:{'|'.join(role.pattern for role in ROLES.values())})\b", re.I)


def role_of(word: str) -> str:
    """The singular, in lower case. A role that FEIII does not know stands for itself."""
    return next((role for role, forms in ROLES.items() if forms.fullmatch(word)), word.lower())
