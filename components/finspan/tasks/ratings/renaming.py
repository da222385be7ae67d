"""Copies of a labelled text about other companies, so that no name is learnt by heart."""

import re
from random import Random

from finspan.corpora.annotation import Annotation, LabelledSpan
from finspan.supervision.swap import Swap, apply_swaps
from finspan.tasks.ratings import records
from finspan.tasks.ratings.names import LEGAL_FORM
from finspan.tasks.ratings.scheme import COMPANY, FIRM, HAS_TICKER

_symbol = re.compile("[A-Z]{1,5}")


def renamed(annotation: Annotation, rng: Random) -> Annotation:
    """The same name is replaced alike throughout. Spans must not overlap."""
    text, spans = annotation.text, annotation.spans
    drawn: dict[str, str] = {}

    def other_name(span: LabelledSpan) -> str:
        name = text[span.start : span.end]
        stem = LEGAL_FORM.sub("", name)
        if span.label == FIRM:
            return drawn.setdefault(name, records.draw_firm(rng, "en"))
        if span.label != COMPANY:
            return name
        new = (
            records.draw_letters(rng)
            if _symbol.fullmatch(stem)
            else records.draw_company(rng, "en")
        )
        return drawn.setdefault(stem, new) + name[len(stem) :]

    names = list(map(other_name, spans))
    for relation in annotation.relations:
        if relation.label == HAS_TICKER:
            names[relation.child] = records.draw_ticker(rng, names[relation.head])

    swaps = (Swap(span.start, span.end, name) for span, name in zip(spans, names, strict=True))
    return apply_swaps(Annotation(text, spans, annotation.relations), swaps, {})
