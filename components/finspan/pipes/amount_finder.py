"""Mark sentences and money amounts by rule, and choose the sentences worth a model's time."""

from bisect import bisect_left
from collections.abc import Callable

import numpy
from spacy.language import Language
from spacy.tokens import Doc, Span
from spacy.util import registry

from finspan.lang.rules import rules_for
from finspan.layers.focus import FOCUS_KEY

AMOUNTS_KEY = "amounts"


@Language.component("finspan_amounts", assigns=["token.is_sent_start", "doc.spans"])
def mark_amounts(doc: Doc) -> Doc:
    text, rules = doc.text, rules_for(doc.lang_)
    offsets = doc.to_array("IDX").tolist()
    starts = sorted(
        {0, *(bisect_left(offsets, start) for start, _ in rules.split_sentences(text)[1:])}
    )
    sentences = [doc[a:b] for a, b in zip(starts, [*starts[1:], len(doc)], strict=True) if a < b]
    if not doc.has_annotation("DEP"):
        opens = numpy.full(len(doc), -1)
        opens[[sentence.start for sentence in sentences]] = 1
        doc.from_array(["SENT_START"], opens.astype("uint64"))
    amounts: list[Span | None] = []
    in_focus = set()
    for i, sentence in enumerate(sentences):
        start = sentence.start_char
        wording = text[start : sentence.end_char]
        if found := rules.find_amounts(wording):
            amounts += (
                doc.char_span(start + amount.start, start + amount.end, alignment_mode="expand")
                for amount in found
            )
            in_focus |= {i - 1, i} if i and rules.may_refer_back(wording) else {i}
    doc.spans[AMOUNTS_KEY] = [span for span in amounts if span]
    doc.spans[FOCUS_KEY] = [sentences[i] for i in sorted(in_focus)]
    return doc


@registry.misc("finspan.german_stand_ins.v1")
def configure_stand_ins() -> Callable[[str], str]:
    return rules_for("de").stand_in


@registry.misc("finspan.english_stand_ins.v1")
def configure_english_stand_ins() -> Callable[[str], str]:
    return rules_for("en").stand_in
