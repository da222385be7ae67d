"""All that the checks ask of a language."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from finspan.lang.direction import Signs
from finspan.lang.outline import Outliner
from finspan.lang.qualifiers import Companies, Qualifiers
from finspan.lang.times import Setting, Time, When


@dataclass(frozen=True, slots=True)
class Cues:
    outline: Outliner
    qualifiers: Qualifiers
    companies: Companies
    signs: Signs
    stated_period: Callable[[Setting], When | Time | None]


@cache
def cues_for(code: str) -> Cues:
    """German, unless the code is "en"."""
    if code == "en":
        from finspan.lang.en.cues import CUES
    else:
        from finspan.lang.de.cues import CUES
    return CUES
