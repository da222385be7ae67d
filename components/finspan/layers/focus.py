"""Which sentences of a Doc the encoder and the heads read."""

from spacy.tokens import Doc, Span

FOCUS_KEY = "focus"


def focus_sentences(doc: Doc) -> list[Span]:
    """The sentences that an earlier component chose, or else all of them."""
    if FOCUS_KEY in doc.spans:
        return list(doc.spans[FOCUS_KEY])
    if not len(doc):
        return []
    return list(doc.sents) if doc.has_annotation("SENT_START") else [doc[:]]
