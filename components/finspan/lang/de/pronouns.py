"""Pronouns by which a sentence speaks of an item of the sentence before."""

import re

PERSONAL = frozenset({"er", "sie", "es", "ihm", "ihr", "ihnen"})
GENDERS = {
    "er": ("Masc",),
    "sie": ("Fem", "Plur"),
    "es": ("Neut",),
    "ihm": ("Masc", "Neut"),
    "ihr": ("Fem",),
    "ihnen": ("Plur",),
    "dies": (),
    "diese": ("Fem", "Plur"),
    "dieser": ("Masc", "Fem"),
    "dieses": ("Neut",),
    "diesem": ("Masc", "Neut"),
    "diesen": ("Masc", "Plur"),
    "letztere": ("Fem", "Plur"),
    "letzterer": ("Masc",),
    "letzteres": ("Neut",),
}
"""What each can stand for, in the words of Universal Dependencies."""

_without_noun = re.compile(rf"\b(?i:{'|'.join(GENDERS)})[ ,]+(?:[a-zäöü(]|\d|T?EUR|T?€)")


def may_refer_back(sentence: str) -> bool:
    return bool(_without_noun.search(sentence))
