"""Plain words that the encoder reads in place of numbers, units and their many spellings.

Which item an amount belongs to must not depend on its digits, or a wrong amount would be read
differently from a right one. Each stand-in is also a single word piece.
"""

import re

from finspan.lang.de.numbers import CURRENCY, NUMBER, SCALE
from finspan.lang.numbers import MINUS
from finspan.lang.text import replace_word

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
    return replace_word(word, _STAND_INS)
