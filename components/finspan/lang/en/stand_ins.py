"""Plain words that the encoder reads in place of numbers and units, as in `lang/de`."""

import re

from finspan.lang.en.numbers import NUMBER, SCALE, SIGN
from finspan.lang.numbers import MINUS
from finspan.lang.text import replace_word

_STAND_INS = [
    (re.compile(pattern), word)
    for pattern, word in [
        (r"(?:19|20)\d\d", None),
        (rf"[{MINUS}+]?{NUMBER}", "10"),
        (SIGN, "$"),
        (rf"{SCALE}|[mk]\.?", "million"),
        (r"[“”]", '"'),
        (r"’s", "'s"),
        (r"’", "'"),
    ]
]


def stand_in(word: str) -> str:
    return replace_word(word, _STAND_INS)
