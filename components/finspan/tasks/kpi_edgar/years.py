"""A sentence with its years in the opposite order, and its values' labels with them.

Nearly all sentences of the set name the latest year first, so that a model would learn a value's
period from its position.
"""

import re
from dataclasses import replace

from finspan.corpora.annotation import Annotation

_YEARS_AGO = {"cy": 0, "py": 1, "py1": 2}
_CHANGES = ("increase", "decrease")
_year = re.compile(r"20\d\d")


def reverse_years(sentence: Annotation) -> Annotation:
    """The sentence itself unless it names a year for each period of its values, and no other."""
    words, labels = sentence.words or (), {span.label for span in sentence.spans}
    periods = [label for label in _YEARS_AGO if label in labels]
    years = sorted(set(filter(_year.fullmatch, words)), reverse=True)
    if len(years) != len(periods) or any(label.startswith(_CHANGES) for label in labels):
        return sentence
    if len({int(year) + _YEARS_AGO[p] for year, p in zip(years, periods, strict=True)}) != 1:
        return sentence
    reword, relabel = (dict(zip(each, reversed(each), strict=True)) for each in (years, periods))
    words = tuple(reword.get(word, word) for word in words)
    spans = tuple(replace(s, label=relabel.get(s.label, s.label)) for s in sentence.spans)
    return replace(sentence, text=" ".join(words), words=words, spans=spans)
