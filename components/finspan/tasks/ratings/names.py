"""Tell whether two mentions name the same person, firm or company."""

import re
from functools import lru_cache

from finspan.tasks.ratings.scheme import ANALYST, COMPANY

LEGAL_FORM = re.compile(
    r"(?i)(?:,? (?:[&+] |and )?(?:inc|incorporated|corp|corporation|co|company|ltd|limited|plc"
    r"|nv|sa|lp|ag|se|kg|kgaa)\.?)+$"
)


def same_name(label: str, first: str, second: str) -> bool:
    """A surname stands for a person, "Goldman" for its firm, but "Zenit Energy" is no "Zenit"."""
    short, full = sorted(map(_words, (first, second)), key=len)
    if label == COMPANY:
        return short == full
    return short == (full[-len(short) :] if label == ANALYST else full[: len(short)])


@lru_cache(maxsize=1024)
def _words(name: str) -> list[str]:
    return LEGAL_FORM.sub("", name).casefold().removeprefix("the ").split()
