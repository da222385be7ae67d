from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date


@dataclass(frozen=True, slots=True)
class Note:
    """Something that was not read, or read on an assumption. The work paper puts it into words."""

    key: str
    """Of its wording, under [note] in the work paper's catalogues."""
    location: str
    values: Mapping[str, str | date] = field(default_factory=dict, hash=False)
