"""Split FIN5 by agreement, and draw what training reads."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path
from random import Random

import spacy

from finspan.corpora.annotation import Annotation
from finspan.corpora.docs import write_docbin
from finspan.corpora.iob import read_iob_documents
from finspan.corpora.jsonl import write_jsonl
from finspan.errors import InputError
from finspan.tasks.mention_swap import mention, swap_mentions

_HELD_OUT = (2, 5)
"""The agreements for development, counted from 1."""
_HELD_OUT_ARTICLES = 5
# More often than this, a mention is a defined term such as "Borrower", and soon learnt.
_MOST_USES_OF_A_NAME = 12
_SHARE_WITHOUT_A_NAME = 0.6
_SHARE_SWAPPED = 0.4


def write_corpus(
    fin5: Path, wikigold: Path, output: Path, *, passes: int, seed: int
) -> dict[str, int]:
    """Returns how many sentences each part has."""
    agreements, articles = read_iob_documents(fin5), read_iob_documents(wikigold)
    for path, documents, least in (
        (fin5, agreements, max(_HELD_OUT)),
        (wikigold, articles, _HELD_OUT_ARTICLES + 1),
    ):
        if len(documents) < least:
            raise InputError(path, f"needs at least {least} documents, parted by -DOCSTART-")
    dev = [each for number in _HELD_OUT for each in agreements[number - 1]]
    train = [each for n, own in enumerate(agreements, 1) if n not in _HELD_OUT for each in own]
    parts = {
        "train": draw_passes(train, passes, Random(seed)),
        "dev": dev,
        "all": draw_passes(train + dev, passes, Random(seed)),
        "wikigold-train": chain(*articles[:-_HELD_OUT_ARTICLES]),
        "wikigold-dev": chain(*articles[-_HELD_OUT_ARTICLES:]),
    }
    nlp = spacy.blank("en", config={"nlp.tokenizer": {"@tokenizers": "finspan.WordTokenizer.v1"}})
    write_jsonl(dev, output / "dev.jsonl")
    return {name: write_docbin(nlp, part, output / f"{name}.spacy") for name, part in parts.items()}


def draw_passes(sentences: Sequence[Annotation], passes: int, rng: Random) -> Iterator[Annotation]:
    """Each pass has every sentence with a name, some with other names, and most of the rest."""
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
