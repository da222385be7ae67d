"""Plain words that the encoder reads in place of numbers, units and their many spellings.

Which item an amount belongs to must not depend on its digits, or a wrong amount would be read
differently from a right one. Each stand-in is also a single word piece.
"""

import re

from finspan.lang.de.numbers import CURRENCY, MINUS, NUMBER, SCALE

_STAND_INS = [
    (re.compile(pattern), word)
    for pattern, word in [
        (r"(?:19|20)\d\d", None),
        (r"\d\d?\.\d\d?\.(?:\d\d|\d{4})?\.?", "Jahresende"),
        (rf"[{MINUS}+]?{NUMBER}", "100"),
        (rf"(?:{SCALE})?{CURRENCY}\.?", "Euro"),
        (SCALE, "Millionen"),
        (r"V[Jj]\.?|Vorj\.?", "Vorjahr"),
        (r"[„“”»«]", '"'),
    ]
]


def stand_in(word: str) -> str:
    for pattern, replacement in _STAND_INS:
        if pattern.fullmatch(word):
            return replacement or word
    return word
