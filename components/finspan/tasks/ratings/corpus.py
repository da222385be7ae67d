"""The training and development data: generated, written, public and the user's own."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from random import Random

import spacy
from spacy.language import Language

from finspan.corpora.annotation import Annotation
from finspan.corpora.docs import from_doc, to_doc, write_docbin
from finspan.corpora.fingerprints import fingerprint
from finspan.corpora.formats import read_labelled
from finspan.corpora.jsonl import naming_place
from finspan.errors import InputError
from finspan.files import read_text
from finspan.pipes.relations import get_relations, set_relations
from finspan.tasks.ratings.generate import generate
from finspan.tasks.ratings.items import labelled_items
from finspan.tasks.ratings.markup import from_markup
from finspan.tasks.ratings.precedence import settle
from finspan.tasks.ratings.renaming import renamed
from finspan.tasks.ratings.scheme import ALLOWED, ENTITIES
from finspan.tasks.ratings.tokenizer import TOKENIZER

_RENAMED_COPIES = 5
_HELD_OUT = 10
"""One in so many of the user's texts goes to development."""


def write_corpus(assets: Path, output: Path, *, generated: int, seed: int) -> Counter[str]:
    """Writes train.spacy and dev.spacy, and returns how many texts came from where."""
    nlp = spacy.blank("xx", config={"nlp": {"tokenizer": {"@tokenizers": TOKENIZER}}})
    rng, counts = Random(seed), Counter({"generated": generated})
    train = list(generate(generated, seed))
    dev: list[Annotation] = []
    for name, part in (("train", train), ("dev", dev)):
        for origin, texts in labelled_sets(assets, name).items():
            counts[f"{origin}, {name}"] = len(texts)
            part += texts
    rated = [text for text in train[generated:] if text.spans]
    train += [renamed(text, rng) for text in rated for _ in range(_RENAMED_COPIES)]

    for text in read_own(assets / "ratings"):
        # By its hash, so that a text stays on its side when files are added.
        is_held_out = int(fingerprint(text.text), 16) % _HELD_OUT == 0
        counts[f"own, {'dev' if is_held_out else 'train'}"] += 1
        (dev if is_held_out else train).extend([text] * (1 if is_held_out else 1 + _RENAMED_COPIES))

    write_docbin(nlp, (_settled(nlp, text) for text in train), output / "train.spacy")
    write_docbin(nlp, dev, output / "dev.spacy")
    return counts


def labelled_sets(assets: Path, part: str) -> dict[str, list[Annotation]]:
    """The project's texts for "train", "dev" or "test", as far as they are at hand."""
    labels = assets / "labels" / "ratings"
    sets: dict[str, list[Annotation]] = {}
    if (written := labels / f"written-{part}.txt").exists():
        sets["written"] = [from_markup(line) for line in read_text(written).splitlines()]
    if (offsets := labels / f"{part}.jsonl").exists():
        for item in labelled_items(offsets, assets / "public"):
            sets.setdefault(
                "German news" if item.source == "german" else "English news", []
            ).append(item)
    return sets


def read_own(folder: Path) -> Iterator[Annotation]:
    for path in sorted(folder.rglob("*")):
        hidden = any(part.startswith(".") for part in path.relative_to(folder).parts)
        if path.is_dir() or hidden:
            continue
        texts = list(read_labelled(path))
        if not any(text.spans for text in texts):
            raise InputError(path, "holds no labelled entity")
        has_relations = any(text.relations for text in texts)
        for number, text in enumerate(texts, start=1):
            with naming_place(path, f"text {number}"):
                _check_labels(text)
            # Plain IOB cannot state relations, so their absence teaches nothing.
            unjudged = () if has_relations else ((span.start, span.end) for span in text.spans)
            yield replace(text, words=None, unknown=(*text.unknown, *unjudged))


def _check_labels(text: Annotation) -> None:
    for span in text.spans:
        if span.label not in ENTITIES:
            raise ValueError(f"{span.label} is none of {', '.join(ENTITIES)}")
    for relation in text.relations:
        head, child = text.spans[relation.head].label, text.spans[relation.child].label
        if (head, child, relation.label) not in ALLOWED:
            raise ValueError(f"{relation.label} cannot lead from {head} to {child}")


def _settled(nlp: Language, text: Annotation) -> Annotation:
    doc = to_doc(nlp, text)
    set_relations(doc, settle(get_relations(doc)))
    return from_doc(doc)
