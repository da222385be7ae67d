"""Join lines, telling a hyphen that divides a word from one that belongs to it."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise

from finspan.reports.pieces import mend_hyphens

_PUNCTUATION = ".,;:!?()[]\"'„“”‘’"
# "Bodenverwertungs- und -verwaltungs GmbH", and a minus that belongs to the next line.
_BEFORE_PART = (" und -", " oder -", "EUR -", "€ -")
_open_end = re.compile(r"\w[-\u2010\u00ad/]$")


class Joiner:
    def __init__(self, words: Iterable[str]) -> None:
        self.compounds = {_bare(word) for word in words if "-" in word}
        """How the document spells them within a line, such as "long-term"."""

    def __call__(self, lines: Sequence[str]) -> str:
        parts = [lines[0]]
        for before, line in pairwise(lines):
            last, first = before.rpartition(" ")[2], line.partition(" ")[0]
            if last == "-" and before.endswith(_BEFORE_PART):
                parts.append(line)
            elif not _open_end.search(last[-2:]):
                parts.append(f" {line}")
            elif last[-1] == "/":
                parts.append(line)
            else:
                parts[-1] = parts[-1][:-1]
                parts.append(self.hyphen(last[:-1], first) + line)
        return "".join(parts)

    def hyphen(self, stem: str, rest: str) -> str:
        if not rest[:1].islower() or _bare(f"{stem}-{rest}") in self.compounds:
            return "-"
        if mend_hyphens(f"Wort- {rest}") != f"Wort{rest}":
            return "- "  # "Hilfs- und Betriebsstoffe"
        return "" if stem[-1].islower() else "-"


def _bare(word: str) -> str:
    return word.strip(_PUNCTUATION).lower()
