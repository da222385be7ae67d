"""Resolve a pronoun that stands for an item of the sentence before, where that is clear."""

from collections.abc import Sequence

from spacy.tokens import Span

from finspan.lang.de.pronouns import GENDERS, PERSONAL


def is_pronoun(item: Span) -> bool:
    return item.text.lower() in GENDERS


def antecedent(pronoun: Span, earlier_items: Sequence[Span]) -> Span | None:
    """The only item that agrees with it; for "er", "sie" and "es", else the only such subject."""
    word = pronoun.text.lower()
    fitting = [item for item in earlier_items if _gender(item) in (*GENDERS[word], None)]
    if len(fitting) > 1 and word in PERSONAL:
        fitting = [item for item in fitting if item.root.dep_ == "sb"]
    return fitting[0] if len(fitting) == 1 else None


def _gender(item: Span) -> str | None:
    noun = next((token for token in item if token.pos_ in ("NOUN", "PROPN")), item.root)
    features = noun.morph.to_dict()
    if features.get("Number") == "Plur" or any(token.text == "und" for token in item):
        return "Plur"
    return features.get("Gender")
