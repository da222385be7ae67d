"""Numbers that describe a snippet without a model: its shape and its cues.

Counts are logarithms, since one snippet may be a line and the next a whole table.
"""

import re
from collections import Counter
from math import log1p

from finspan.tasks.roles.patterns import CUES
from finspan.tasks.roles.table import Mention


def shape(mention: Mention) -> dict[str, float]:
    """Those of Repke's syntax features that need no tagger."""
    text = mention.snippet
    words = text.split()
    capitals = sum(map(str.isupper, text))
    capitalized = sum(word[0].isupper() for word in words)
    repeated = sum(count > 1 for count in Counter(map(str.lower, words)).values())
    numbers = re.findall(r"\d+", text)
    digits = sum(map(len, numbers))
    roles, entities = _offsets(mention.role_word, text), _offsets(mention.entity, text)
    distance = min((role - entity for role in roles for entity in entities), key=abs)
    return {
        "characters": log1p(len(text)),
        "words": log1p(len(words)),
        "capitals": log1p(capitals),
        "capitalized_words": log1p(capitalized),
        "repeated_words": log1p(repeated),
        "dollar_signs": log1p(text.count("$")),
        "numbers": log1p(len(numbers)),
        "digits": log1p(digits),
        "role_mentions": log1p(len(roles)),
        "role_distance": log1p(abs(distance)),
        "role_side": (distance > 0) - (distance < 0),
        "word_length": len(text) / len(words),
        "share_of_capitals": capitals / len(text),
        "share_of_capitalized_words": capitalized / len(words),
        "share_of_repeated_words": repeated / len(words),
        "share_of_numbers": len(numbers) / len(words),
        "share_of_digits": digits / len(text),
    }


def cues(mention: Mention) -> dict[str, float]:
    return {name: log1p(len(cue.findall(mention.snippet))) for name, cue in CUES.items()}


def _offsets(phrase: str, text: str) -> list[int]:
    """Where it stands; a phrase that is missing counts as standing at the start."""
    matches = re.finditer(re.escape(phrase), text, re.IGNORECASE) if phrase else ()
    return [match.start() for match in matches] or [0]
