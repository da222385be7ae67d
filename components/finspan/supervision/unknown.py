"""The stretches of an annotated sentence about which the statements say nothing."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from itertools import pairwise

from finspan.lang.amount import Amount
from finspan.lang.outline import Span
from finspan.supervision import german
from finspan.supervision.phrases import Phrases


def unknown_ranges(
    phrases: Phrases, linked: Sequence[Span], unmatched: Sequence[Amount], doubts: Iterable[Span]
) -> tuple[Span, ...]:
    """Each unmatched amount with its clause, and each noun phrase that may be another item."""
    text = phrases.text
    commas = (match.span() for match in german.CLAUSE_END.finditer(text))
    walls = _merged([(0, 0), *linked, *commas, (len(text), len(text))], text)
    ranges = list(doubts)
    for amount in unmatched:
        index = bisect_right(walls, amount.start, key=lambda wall: wall[1])
        clause = phrases.between(walls[index - 1][1], walls[index][0])
        ranges.append((clause[0].start, clause[-1].end) if clause else (amount.start, amount.end))
    for (_, start), (end, _) in pairwise(walls):
        adjective_start = None
        for token in phrases.between(start, end):
            opening = token.start if adjective_start is None else adjective_start
            if token.may_name_item or (unmatched and token.word in german.PRONOUNS):
                ranges.append((opening, token.end))
            is_adjective = token.kind == "word" and german.INFLECTED.fullmatch(token.text)
            adjective_start = opening if is_adjective else None
    return tuple(_merged(ranges, text))


def _merged(ranges: Iterable[Span], text: str) -> list[Span]:
    merged: list[Span] = []
    for start, end in sorted(ranges):
        if merged and not text[merged[-1][1] : start].strip():
            merged[-1] = (merged[-1][0], max(end, merged[-1][1]))
        else:
            merged.append((start, end))
    return merged
