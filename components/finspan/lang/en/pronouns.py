"""Pronouns by which a sentence speaks of an item of the sentence before."""

import re

GENDERS: dict[str, tuple[str, ...]] = dict.fromkeys(
    ("it", "they", "this amount", "that amount", "these amounts", "this total", "this balance"), ()
)
"""An English pipeline tags no number or gender, so each can stand for any item."""

_opens_sentence = re.compile(rf"(?i)(?:(?:of|included in) )?(?:{'|'.join(GENDERS)})\b")


def may_refer_back(sentence: str) -> bool:
    return bool(_opens_sentence.match(sentence))
