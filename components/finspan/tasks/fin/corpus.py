"""Split FIN5 by agreement, and draw what training reads."""

import re
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random

from finspan.corpora.annotation import Annotation
from finspan.corpora.iob import read_iob
from finspan.files import read_text
from finspan.tasks.mention_swap import mention, swap_mentions

# More often than this, a mention is a defined term such as "Borrower", and soon learnt.
_MOST_USES_OF_A_NAME = 12
_SHARE_WITHOUT_A_NAME = 0.2
_SHARE_SWAPPED = 0.4


def read_documents(path: Path) -> list[list[Annotation]]:
    """The sentences of an IOB file, by the -DOCSTART- lines between them."""
    list(read_iob(path))  # So that a fault is reported with this file's name and line.
    with tempfile.TemporaryDirectory() as scratch:
        documents, part = [], Path(scratch, "part.iob")
        for text in re.split(r"(?m)^(?=-DOCSTART-)", read_text(path)):
            part.write_text(text, encoding="utf-8")
            documents.append(list(read_iob(part)))
    return [document for document in documents if document]


def draw_passes(sentences: Sequence[Annotation], passes: int, rng: Random) -> Iterator[Annotation]:
    """Each pass has every sentence with a name, some with other names, and a few of the rest."""
    uses = Counter(mention(each, span).lower() for each in sentences for span in each.spans)
    names: dict[str, list[str]] = defaultdict(list)
    named: list[Annotation] = []
    others: list[Annotation] = []
    for sentence in sentences:
        found = [(span.label, mention(sentence, span)) for span in sentence.spans]
        found = [pair for pair in found if uses[pair[1].lower()] <= _MOST_USES_OF_A_NAME]
        (named if found else others).append(sentence)
        for label, name in found:
            if name[0].isupper() and name not in names[label]:
                names[label].append(name)
    for _ in range(passes):
        for sentence in named:
            yield swap_mentions(sentence, names, rng) if rng.random() < _SHARE_SWAPPED else sentence
        yield from rng.sample(others, round(_SHARE_WITHOUT_A_NAME * len(others)))
