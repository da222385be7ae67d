"""Split the labels by report, augment the training part alone, and write both as DocBin."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

import spacy

from finspan.corpora.annotation import Annotation
from finspan.corpora.docs import write_docbin
from finspan.corpora.jsonl import write_jsonl
from finspan.lang.lexicon import Lexicon
from finspan.progress import progress
from finspan.supervision.augment import augment
from finspan.training.sources import is_synthetic

_DEVELOPMENT_SHARE = 0.05
_DEVELOPMENT_REPORTS = 3
_MOST_REPEATS = 3


@dataclass(frozen=True, slots=True)
class Augmentation:
    copies_single: int
    copies_multi: int
    per_concept: int
    limit: int
    """The most sentences to write: training reads no more than its steps allow."""


def write_corpus(
    train: Sequence[Annotation],
    development: Sequence[Annotation],
    folder: Path,
    language: str = "de",
) -> None:
    nlp = spacy.blank(
        language, config={"nlp": {"tokenizer": {"@tokenizers": "finspan.Tokenizer.v1"}}}
    )
    write_docbin(nlp, progress(train, "sentences written"), folder / "train.spacy")
    write_docbin(nlp, development, folder / "dev.spacy")
    write_jsonl(development, folder / "dev.jsonl")


def split_by_report(
    annotations: Sequence[Annotation], *, seed: int
) -> tuple[list[Annotation], list[Annotation]]:
    """Training and development sentences. Of a user's first 19 reports, all are trained on."""
    rng = Random(seed)
    names = sorted({annotation.source or "" for annotation in annotations})
    held_out: set[str] = set()
    for synthetic in (True, False):
        group = [name for name in names if is_synthetic(name) == synthetic]
        count = min(int(len(group) * _DEVELOPMENT_SHARE), _DEVELOPMENT_REPORTS)
        held_out.update(rng.sample(group, count))
    if not held_out and len(names) > 1:
        held_out.add(rng.choice([name for name in names if is_synthetic(name)] or names))
    development = [each for each in annotations if each.source in held_out]
    # Companies repeat their sentences from year to year.
    seen = {each.text for each in development}
    return [each for each in annotations if each.text not in seen], development


def training_mix(
    annotations: Sequence[Annotation], lexicon: Lexicon, settings: Augmentation, *, seed: int
) -> list[Annotation]:
    """The sentences and their augmented copies.

    A few real sentences are repeated, so that the sample does not drown them. Very many are
    drawn from, so that they do not drown the sample, which alone shows items of no statement.
    """
    rng = Random(seed)
    synthetic = [each for each in annotations if is_synthetic(each.source)]
    real = [each for each in annotations if not is_synthetic(each.source)]
    real *= max(1, min(_MOST_REPEATS, len(synthetic) // (2 * len(real) or 1)))
    synthetic = _at_most(synthetic, settings.limit // 2 if real else settings.limit, rng)
    originals = synthetic + _at_most(real, settings.limit - len(synthetic), rng)
    copies = augment(
        originals,
        lexicon,
        seed=seed,
        copies_single=settings.copies_single,
        copies_multi=settings.copies_multi,
        per_concept=settings.per_concept,
    )
    return originals + _at_most(list(copies), settings.limit - len(originals), rng)


def _at_most(annotations: list[Annotation], count: int, rng: Random) -> list[Annotation]:
    return rng.sample(annotations, count) if len(annotations) > count else annotations
