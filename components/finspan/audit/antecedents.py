"""Resolve a pronoun that stands for an item of the sentence before, where that is clear."""

from collections.abc import Sequence

from spacy.tokens import Span

from finspan.lang.rules import rules_for


def is_pronoun(item: Span) -> bool:
    return item.text.lower() in rules_for(item.doc.lang_).pronouns


def antecedent(pronoun: Span, earlier_items: Sequence[Span]) -> Span | None:
    """The only item that agrees with it; for "er", "sie" and "es", else the only such subject."""
    word, rules = pronoun.text.lower(), rules_for(pronoun.doc.lang_)
    fitting = [item for item in earlier_items if _gender(item) in (*rules.pronouns[word], None)]
    if len(fitting) > 1 and word in rules.personal_pronouns:
        fitting = [item for item in fitting if item.root.dep_ == "sb"]
    return fitting[0] if len(fitting) == 1 else None


def _gender(item: Span) -> str | None:
    noun = next((token for token in item if token.pos_ in ("NOUN", "PROPN")), item.root)
    features = noun.morph.to_dict()
    if features.get("Number") == "Plur" or any(token.text == "und" for token in item):
        return "Plur"
    return features.get("Gender")
