"""Give each value the period of its own year.

Nearly all sentences of the set name the latest year first, so the span categorizer learns a
value's period from its position, and errs where a filer counts upwards.
"""

import re
from itertools import cycle

from spacy.language import Language
from spacy.tokens import Doc, Span, SpanGroup

from finspan.layers.focus import focus_sentences
from finspan.pipes.relations import SPANS_KEY

_PERIODS = ("cy", "py", "py1")
_year = re.compile(r"20\d\d")


@Language.component("finspan_kpi_periods", requires=["doc.spans"], assigns=["doc.spans"])
def date_values(doc: Doc) -> Doc:
    spans = doc.spans[SPANS_KEY]
    labels: dict[int, str] = {}
    for sentence in focus_sentences(doc):
        own = [span for span in spans if sentence.start <= span.start < sentence.end]
        labels |= _periods(sentence, [span for span in own if span.label_ in _PERIODS])
    dated = [Span(doc, s.start, s.end, labels.get(s.start, s.label_)) for s in spans]
    doc.spans[SPANS_KEY] = SpanGroup(doc, name=SPANS_KEY, spans=dated, attrs=spans.attrs)
    return doc


def _periods(sentence: Span, values: list[Span]) -> dict[int, str]:
    """By a value's first token. Empty unless two or three years in a row take turns."""
    years = [int(token.text) for token in sentence if _year.fullmatch(token.text)]
    distinct = list(dict.fromkeys(years))
    in_a_row = 2 <= len(distinct) <= len(_PERIODS) and max(years) - min(years) < len(distinct)
    order = years if len(years) == len(values) else distinct
    if not (in_a_row and values and len(values) % len(order) == 0):
        return {}
    # Whether the latest of them is the filing's own year, only the model can guess.
    latest = min(len(_PERIODS) - len(distinct), *(_PERIODS.index(v.label_) for v in values))
    return {
        value.start: _PERIODS[latest + max(years) - year]
        for value, year in zip(values, cycle(order))
    }
