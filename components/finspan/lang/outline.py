"""A sentence cut down to what bears on one amount, for the cue patterns to read.

"Our inventories rose during the year from $4 million to $5 million" becomes
"■ rose from ○ to ●": ■ is the item, ● the amount and ○ any other amount.
"""

import re
from collections.abc import Iterable, Mapping

from finspan.lang.amount import Amount

Span = tuple[int, int]

# Reading no further than this keeps the work per amount constant.
_REACH = 350


class Outliner:
    def __init__(self, *rewrites: tuple[str, str]) -> None:
        """In order. Each keeps the meaning and leaves fewer shapes to tell apart."""
        rewrites += ((r"\s+", " "), (r"^ | (?=[,.;])", ""))
        self._rewrites = [(re.compile(pattern), replacement) for pattern, replacement in rewrites]

    def __call__(
        self,
        sentence: str,
        amount: Amount,
        amounts: Iterable[Amount],
        item: Span | None,
        names: Mapping[Span, str],
    ) -> str:
        """`names` are marked ◇ for another company, ▲ for a segment, or ◆ to be dropped."""
        first, last = max(0, amount.start - _REACH), amount.end + _REACH
        marks = [(a.phrase_start, a.phrase_end, "●" if a == amount else "○") for a in amounts]
        marks += [(*item, "■")] if item else []
        marks += [(*at, mark) for at, mark in names.items() if not (item and overlap(at, item))]
        pieces, position = [] if item and item[0] >= first else ["■ "], first
        for start, end, mark in sorted(marks):
            if position <= start < last:
                pieces += [sentence[position:start], mark]
                position = end
            elif mark == "●":
                pieces.append(mark)
        return self.simplified("".join(pieces) + sentence[position:last])

    def simplified(self, text: str) -> str:
        for pattern, replacement in self._rewrites:
            text = pattern.sub(replacement, text)
        return text


def overlap(one: Span, other: Span) -> bool:
    return one[0] < other[1] and other[0] < one[1]
