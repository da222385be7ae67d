"""From the definitions of datapoints to what `spacy train` reads."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any

import spacy
from spacy.language import Language
from spacy.tokens import Doc, DocBin, Span

from finspan.corpora.annotation import Annotation
from finspan.corpora.docs import to_doc
from finspan.files import atomic_path, write_pieces
from finspan.layers.tagging.keywords import KEYWORDS_KEY
from finspan.pipes.relations import UNKNOWN_KEY
from finspan.pipes.word_tokenizer import configure_word_tokenizer
from finspan.tasks.mention_swap import mention, swap_mentions
from finspan.tasks.prospectus.definition import LOOK_ALIKE, Definition

_SWAPPED_COPIES = 5


def write_corpus(definitions: Sequence[Definition], folder: Path, *, seed: int) -> None:
    """keywords.json; dev.spacy, the examples as written; train.spacy, also with other values."""
    nlp = spacy.blank("en")
    nlp.tokenizer = configure_word_tokenizer()(nlp)
    patterns = [pattern for each in definitions for pattern in keyword_patterns(nlp, each)]
    ruler: Any = nlp.add_pipe("span_ruler", config={"spans_key": KEYWORDS_KEY})
    ruler.add_patterns(patterns)
    write_pieces([json.dumps(patterns)], folder / "keywords.json")
    for part, copies in (("train", _SWAPPED_COPIES), ("dev", 0)):
        docs = DocBin(attrs=["ORTH"])
        for definition in definitions:
            for example in _with_copies(definition, copies, Random(seed)):
                docs.add(_judged_for(definition.name, nlp(to_doc(nlp, example))))
        with atomic_path(folder / f"{part}.spacy") as scratch:
            docs.to_disk(scratch)


def keyword_patterns(nlp: Language, definition: Definition) -> Iterator[dict[str, Any]]:
    """A keyword matches in any case, with either apostrophe, and with a plural s."""
    for keyword in definition.keywords:
        words = [token.lower_ for token in nlp.make_doc(keyword)]
        forms = [["'", "’"] if word in ("'", "’") else [word] for word in words]
        forms[-1].append(f"{words[-1]}s")
        yield {"label": definition.name, "pattern": [{"LOWER": {"IN": each}} for each in forms]}


def _with_copies(definition: Definition, copies: int, rng: Random) -> Iterator[Annotation]:
    """Values and look-alikes change places, so that only their context tells them apart."""
    names = [mention(example, span) for example in definition.examples for span in example.spans]
    pools = dict.fromkeys((definition.name, LOOK_ALIKE), names)
    for example in definition.examples:
        for copy in [example, *(swap_mentions(example, pools, rng) for _ in range(copies))]:
            yield replace(copy, spans=tuple(s for s in copy.spans if s.label != LOOK_ALIKE))


def _judged_for(name: str, doc: Doc) -> Doc:
    """An example marks one datapoint. Where it has another's keyword, it says nothing of that."""
    others = sorted({keyword.label_ for keyword in doc.spans.pop(KEYWORDS_KEY)} - {name})
    unjudged = [Span(doc, 0, len(doc), label) for label in others]
    doc.spans[UNKNOWN_KEY] = [*doc.spans.get(UNKNOWN_KEY, ()), *unjudged]
    return doc
