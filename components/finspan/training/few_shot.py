"""Make a few-shot pipeline from labelled files. No model is asked."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import spacy
from spacy.language import Language
from spacy.training import Example

from finspan.corpora.docs import to_doc
from finspan.corpora.formats import read_labelled
from finspan.data_files import read_toml
from finspan.errors import InputError


def build_few_shot(
    language: str,
    labelled: Sequence[Path],
    settings: dict[str, Any],
    *,
    shots: int,
    descriptions: Path | None,
) -> Language:
    try:
        nlp = spacy.blank(language)
    except ImportError as error:
        raise InputError(language, "is no language code that spaCy can load here") from error
    extractor: Any = nlp.add_pipe("finspan_few_shot", config=settings)
    docs = [to_doc(nlp, annotation) for path in labelled for annotation in read_labelled(path)]
    extractor.initialize(
        lambda: (Example(doc, doc) for doc in docs),
        shots=shots,
        descriptions=read_toml(descriptions) if descriptions else None,
    )
    return nlp


def save_few_shot(nlp: Language, folder: Path) -> None:
    """The scores of the pipeline that was there before go."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "scores.json").unlink(missing_ok=True)
        nlp.to_disk(folder)
    except OSError as error:
        raise InputError(folder, f"cannot be written: {error.strerror}") from error
